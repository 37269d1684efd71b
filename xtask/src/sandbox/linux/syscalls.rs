//! Which system calls a confined process may make, by seccomp.

use std::collections::BTreeMap;
use std::sync::Mutex;

use libc::{c_int, c_long};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use kata_harness::model::permission::{Permission, Permissions};
use kata_harness::os::confinement::Role;

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

/// All that a worker may do, beside the syscalls in [`worker_rules`]: compute, use threads, sleep,
/// and use the files that Landlock allows. `execve` is how the worker itself starts.
#[rustfmt::skip]
const WORKER_ALLOWLIST: &[c_long] = &[
    libc::SYS_brk, libc::SYS_mmap, libc::SYS_mprotect, libc::SYS_mremap, libc::SYS_munmap,
    libc::SYS_madvise, libc::SYS_futex, libc::SYS_rseq, libc::SYS_set_robust_list,
    libc::SYS_set_tid_address, libc::SYS_sched_getaffinity, libc::SYS_sched_yield,
    libc::SYS_getpid, libc::SYS_gettid, libc::SYS_getrandom, libc::SYS_clock_gettime,
    libc::SYS_clock_nanosleep, libc::SYS_nanosleep, libc::SYS_restart_syscall,
    libc::SYS_rt_sigaction, libc::SYS_rt_sigprocmask, libc::SYS_rt_sigreturn,
    libc::SYS_sigaltstack, libc::SYS_openat, libc::SYS_close, libc::SYS_read, libc::SYS_readv,
    libc::SYS_pread64, libc::SYS_write, libc::SYS_writev, libc::SYS_lseek, libc::SYS_fstat,
    libc::SYS_newfstatat, libc::SYS_statx, libc::SYS_getcwd, libc::SYS_unlinkat, libc::SYS_ppoll,
    libc::SYS_execve, libc::SYS_exit, libc::SYS_exit_group, libc::SYS_mkdirat, libc::SYS_renameat2,
    libc::SYS_getdents64, libc::SYS_ftruncate, libc::SYS_fsync, libc::SYS_fdatasync,
    libc::SYS_pwrite64, libc::SYS_readlinkat, libc::SYS_chdir, libc::SYS_flock, libc::SYS_fchmod,
    libc::SYS_faccessat, libc::SYS_pipe2,
    #[cfg(not(target_arch = "riscv64"))] libc::SYS_renameat,
    #[cfg(target_arch = "x86_64")] libc::SYS_readlink,
    #[cfg(target_arch = "x86_64")] libc::SYS_rename,
    #[cfg(target_arch = "x86_64")] libc::SYS_rmdir,
    #[cfg(target_arch = "x86_64")] libc::SYS_arch_prctl,
    #[cfg(target_arch = "x86_64")] libc::SYS_open,
    #[cfg(target_arch = "x86_64")] libc::SYS_poll,
    #[cfg(target_arch = "x86_64")] libc::SYS_unlink,
    #[cfg(target_arch = "x86_64")] libc::SYS_mkdir,
    #[cfg(target_arch = "x86_64")] libc::SYS_stat,
    #[cfg(target_arch = "x86_64")] libc::SYS_lstat,
    #[cfg(target_arch = "x86_64")] libc::SYS_access,
    #[cfg(target_arch = "x86_64")] libc::SYS_pipe,
];

/// What a test may do beside that: all that async runtimes, timers, pipes and temporary files need.
/// The sockets here are pairs, which reach nothing else.
#[rustfmt::skip]
const TEST_ALLOWLIST: &[c_long] = &[
    libc::SYS_epoll_create1, libc::SYS_epoll_ctl, libc::SYS_epoll_pwait, libc::SYS_epoll_pwait2,
    libc::SYS_eventfd2, libc::SYS_timerfd_create, libc::SYS_timerfd_settime,
    libc::SYS_timerfd_gettime, libc::SYS_pselect6, libc::SYS_dup, libc::SYS_dup3,
    libc::SYS_sendto, libc::SYS_recvfrom, libc::SYS_sendmsg, libc::SYS_recvmsg, libc::SYS_shutdown,
    libc::SYS_getsockopt, libc::SYS_setsockopt, libc::SYS_getsockname, libc::SYS_getpeername,
    libc::SYS_symlinkat, libc::SYS_linkat, libc::SYS_fchdir, libc::SYS_faccessat2,
    libc::SYS_copy_file_range, libc::SYS_splice, libc::SYS_preadv, libc::SYS_pwritev,
    libc::SYS_statfs, libc::SYS_fstatfs, libc::SYS_msync, libc::SYS_membarrier, libc::SYS_umask,
    libc::SYS_getuid, libc::SYS_geteuid, libc::SYS_getgid, libc::SYS_getegid, libc::SYS_getgroups,
    libc::SYS_getppid, libc::SYS_getpgid, libc::SYS_getrusage, libc::SYS_getcpu, libc::SYS_uname,
    libc::SYS_sysinfo, libc::SYS_times, libc::SYS_gettimeofday, libc::SYS_clock_getres,
    libc::SYS_setitimer, libc::SYS_rt_sigsuspend, libc::SYS_rt_sigtimedwait, libc::SYS_wait4,
    libc::SYS_waitid, libc::SYS_close_range, libc::SYS_socket,
    #[cfg(target_arch = "x86_64")] libc::SYS_epoll_wait,
    #[cfg(target_arch = "x86_64")] libc::SYS_select,
    #[cfg(target_arch = "x86_64")] libc::SYS_dup2,
    #[cfg(target_arch = "x86_64")] libc::SYS_symlink,
    #[cfg(target_arch = "x86_64")] libc::SYS_link,
    #[cfg(target_arch = "x86_64")] libc::SYS_creat,
    #[cfg(target_arch = "x86_64")] libc::SYS_getpgrp,
    #[cfg(target_arch = "x86_64")] libc::SYS_alarm,
    #[cfg(target_arch = "x86_64")] libc::SYS_pause,
];

/// The ways to start a process, beside `clone`.
#[rustfmt::skip]
const FORKS: &[c_long] = &[
    #[cfg(target_arch = "x86_64")] libc::SYS_fork,
    #[cfg(target_arch = "x86_64")] libc::SYS_vfork,
];

/// In a PID namespace, these reach only a test's own processes.
const SIGNALS: &[c_long] = &[libc::SYS_kill, libc::SYS_tgkill, libc::SYS_tkill];

/// In a network namespace, these reach only a test's own loopback.
#[rustfmt::skip]
const LOOPBACK: &[c_long] = &[
    libc::SYS_bind, libc::SYS_listen, libc::SYS_accept, libc::SYS_accept4, libc::SYS_connect,
    libc::SYS_sendmmsg, libc::SYS_recvmmsg,
];

/// These report success and do nothing. Landlock does not guard a file's permissions, times or
/// locks, yet `fs::copy` and `File::lock` should work.
#[rustfmt::skip]
const NO_OPS: &[c_long] = &[
    libc::SYS_fchmod, libc::SYS_flock, libc::SYS_fchmodat, libc::SYS_utimensat,
    #[cfg(target_arch = "x86_64")] libc::SYS_chmod,
];

/// What the compiler, the linker and Cargo may not do while no student code runs in them. Their
/// needs change with each release, so this is a denylist rather than an allowlist.
#[rustfmt::skip]
const COMPILER_DENYLIST: &[c_long] = &[
    libc::SYS_socket, libc::SYS_connect, libc::SYS_io_uring_setup, libc::SYS_kill, libc::SYS_tkill,
    libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_send_signal, libc::SYS_ptrace, libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev, libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_unshare,
    libc::SYS_setns, libc::SYS_mount, libc::SYS_bpf, libc::SYS_keyctl,
];

/// The filters for `role`, to be applied in order. The last forbids applying any more.
pub fn filters(role: &Role) -> Result<Vec<BpfProgram>, BackendError> {
    // Compiling them for each of a class's workers would be 3% of its time.
    static COMPILED: Mutex<Vec<(Role, Vec<BpfProgram>)>> = Mutex::new(Vec::new());
    let mut compiled = COMPILED.lock().expect("no holder panics");
    if let Some((_, programs)) = compiled.iter().find(|(known, _)| known == role) {
        return Ok(programs.clone());
    }
    let programs = compile(role)?;
    compiled.push((role.clone(), programs.clone()));
    Ok(programs)
}

fn compile(role: &Role) -> Result<Vec<BpfProgram>, BackendError> {
    let mut programs = Vec::new();
    let allowed = match role {
        Role::Compiler | Role::Linker | Role::Cargo => {
            let mut denied = always(COMPILER_DENYLIST);
            if *role == Role::Cargo {
                // Its jobserver wakes a thread with a signal, and would otherwise wait a second.
                denied.remove(&libc::SYS_tgkill);
            }
            return Ok(vec![failing(denied, libc::ENOSYS)?]);
        }
        Role::Worker => worker_rules()?,
        Role::CargoWithStudentCode => {
            programs.push(failing(always(&[libc::SYS_socket]), libc::EAFNOSUPPORT)?);
            test_rules()?
        }
        Role::Test(permissions) => {
            programs.extend(refusals(permissions)?);
            let mut rules = test_rules()?;
            if permissions.contains(&Permission::Processes) {
                rules.extend(always(SIGNALS));
            }
            if permissions.contains(&Permission::Loopback) {
                rules.extend(always(LOOPBACK));
            }
            rules
        }
    };
    programs.push(failing(always(NO_OPS), 0)?);
    // `ENOSYS` makes the C library fall back, as from `clone3` to the `clone` we can inspect.
    let unknown = SeccompAction::Errno(libc::ENOSYS as u32);
    programs.push(program(allowed, SeccompAction::Allow, unknown)?);
    Ok(programs)
}

/// Each missing permission has an error of its own, by which a report can name the rule.
fn refusals(permissions: &Permissions) -> Result<Vec<BpfProgram>, BackendError> {
    let mut sockets = always(&[libc::SYS_socket]);
    if permissions.contains(&Permission::Loopback) {
        // A Unix socket is a file, and no namespace hides it.
        let is_not = |family: c_int| condition(0, SeccompCmpOp::Ne, family as u64);
        let is_not_ip = SeccompRule::new(vec![is_not(libc::AF_INET)?, is_not(libc::AF_INET6)?])?;
        sockets.insert(libc::SYS_socket, vec![is_not_ip]);
    }
    let mut programs = vec![failing(sockets, libc::EAFNOSUPPORT)?];
    if !permissions.contains(&Permission::Processes) {
        let mut forks = always(FORKS);
        let is_no_thread = SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64);
        add_rule(&mut forks, libc::SYS_clone, 0, is_no_thread, 0)?;
        programs.push(failing(forks, libc::EPERM)?);
    }
    Ok(programs)
}

fn worker_rules() -> Result<Rules, BackendError> {
    let thread = libc::CLONE_THREAD as u64;
    let mut rules = always(WORKER_ALLOWLIST);
    // Threads, but not processes.
    add_rule(
        &mut rules,
        libc::SYS_clone,
        0,
        SeccompCmpOp::MaskedEq(thread),
        thread,
    )?;
    // A file's flags, but not its owner: the owner can be sent signals.
    add_rule(
        &mut rules,
        libc::SYS_fcntl,
        1,
        SeccompCmpOp::Le,
        libc::F_GETFL as u64,
    )?;
    // Reading a limit, but not setting one. This argument is a pointer, so all of it counts.
    let is_null = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    rules.insert(libc::SYS_prlimit64, vec![SeccompRule::new(vec![is_null])?]);
    Ok(rules)
}

/// Nothing here leaves the process group, which is how all of a test's processes are found.
fn test_rules() -> Result<Rules, BackendError> {
    let mut rules = worker_rules()?;
    rules.extend(always(&[TEST_ALLOWLIST, FORKS, NO_OPS].concat()));
    let escapes = libc::CLONE_NEWUSER
        | libc::CLONE_NEWNS
        | libc::CLONE_NEWNET
        | libc::CLONE_NEWPID
        | libc::CLONE_PARENT;
    add_rule(
        &mut rules,
        libc::SYS_clone,
        0,
        SeccompCmpOp::MaskedEq(escapes as u64),
        0,
    )?;
    add_rule(
        &mut rules,
        libc::SYS_fcntl,
        1,
        SeccompCmpOp::Le,
        libc::F_SETLKW as u64,
    )?;
    for (syscall, argument, value) in [
        (libc::SYS_fcntl, 1, libc::F_DUPFD_CLOEXEC as u64),
        (libc::SYS_ioctl, 1, libc::FIONBIO as _),
        (libc::SYS_ioctl, 1, libc::FIONREAD as _),
        (libc::SYS_ioctl, 1, libc::FIOCLEX as _),
        (libc::SYS_prctl, 0, libc::PR_SET_NAME as u64),
        (libc::SYS_prctl, 0, libc::PR_GET_NAME as u64),
    ] {
        add_rule(&mut rules, syscall, argument, SeccompCmpOp::Eq, value)?;
    }
    // A pair of datagram sockets could also send to any other.
    for kind in [libc::SOCK_STREAM, libc::SOCK_SEQPACKET] {
        add_rule(
            &mut rules,
            libc::SYS_socketpair,
            1,
            SeccompCmpOp::MaskedEq(0xf),
            kind as u64,
        )?;
    }
    Ok(rules)
}

fn always(syscalls: &[c_long]) -> Rules {
    syscalls
        .iter()
        .map(|&syscall| (syscall, Vec::new()))
        .collect()
}

/// Adds a rule for the calls whose `argument` passes a `test`.
fn add_rule(
    rules: &mut Rules,
    syscall: c_long,
    argument: u8,
    test: SeccompCmpOp,
    value: u64,
) -> Result<(), BackendError> {
    let rule = SeccompRule::new(vec![condition(argument, test, value)?])?;
    rules.entry(syscall).or_default().push(rule);
    Ok(())
}

/// The kernel reads only the low half of these arguments, so the filter must too.
fn condition(
    argument: u8,
    test: SeccompCmpOp,
    value: u64,
) -> Result<SeccompCondition, BackendError> {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)
}

/// A filter under which the listed calls return `errno`, and all others are allowed.
fn failing(rules: Rules, errno: c_int) -> Result<BpfProgram, BackendError> {
    program(
        rules,
        SeccompAction::Errno(errno as u32),
        SeccompAction::Allow,
    )
}

fn program(
    rules: Rules,
    listed: SeccompAction,
    others: SeccompAction,
) -> Result<BpfProgram, BackendError> {
    SeccompFilter::new(rules, others, listed, std::env::consts::ARCH.try_into()?)?.try_into()
}
