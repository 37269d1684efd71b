//! Confines a process on Linux: Landlock decides which files it sees, and seccomp its syscalls.
//!
//! Neither needs root. If either cannot be applied, the process must not start.

// System calls need `unsafe`.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::ffi::CString;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::{SystemSandbox, no_sandbox};
use kata_harness::os::confinement::{Jail, Role, Sandbox};
use kata_harness::support::error::{Error, Result};

/// The first ABI that can also stop a file from being truncated. It came with Linux 6.2.
const LANDLOCK: ABI = ABI::V3;

/// 9p, the file system through which WSL shows Windows' drives, such as `/mnt/c`.
const V9FS_MAGIC: u32 = 0x0102_1997;

/// What any program needs in order to start.
const LIBRARIES: [&str; 6] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
];
/// Where the linker and its helpers are.
const TOOLS: [&str; 2] = ["/usr", "/bin"];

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

/// What the compiler and linker may not do. No student code runs in them, and their needs change
/// with each release, so this is a denylist rather than an allowlist.
#[rustfmt::skip]
const COMPILER_DENYLIST: &[c_long] = &[
    libc::SYS_socket, libc::SYS_connect, libc::SYS_io_uring_setup, libc::SYS_kill, libc::SYS_tkill,
    libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_send_signal, libc::SYS_ptrace, libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev, libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_unshare,
    libc::SYS_setns, libc::SYS_mount, libc::SYS_bpf, libc::SYS_keyctl,
];

impl Sandbox for SystemSandbox {
    fn check(&self, toolchain: &[PathBuf], secrets: &[PathBuf]) -> Result<()> {
        ruleset().map_err(|_| no_sandbox("this kernel's Landlock is missing, off or too old"))?;
        filter(Role::Worker).map_err(no_sandbox)?;
        // SAFETY: this call only asks a question, and takes no pointers.
        if unsafe { libc::prctl(libc::PR_GET_SECCOMP) } == -1 {
            return Err(no_sandbox("this kernel has no seccomp"));
        }
        let open = LIBRARIES
            .iter()
            .map(PathBuf::from)
            .chain(toolchain.iter().cloned());
        for open in open.filter_map(|folder| folder.canonicalize().ok()) {
            let exposed = |path: &&PathBuf| {
                path.canonicalize()
                    .is_ok_and(|real| real.starts_with(&open))
            };
            if let Some(secret) = secrets.iter().find(exposed) {
                return Err(Error::new(
                    format!("confined code could read {}", secret.display()),
                    format!(
                        "move it out of {}, which every program needs to read",
                        open.display()
                    ),
                ));
            }
        }
        Ok(())
    }

    fn check_disk(&self, cache: &Path) -> Result<()> {
        if file_system_of(cache) != Some(V9FS_MAGIC) {
            return Ok(());
        }
        Err(Error::new(
            format!(
                "cannot confine other people's code in {}, as Landlock does not work on that disk",
                cache.display()
            ),
            "set KATA_CACHE_DIR to a folder on a Linux disk, such as ~/.cache/katas",
        ))
    }

    fn confine(&self, command: &mut Command, jail: &Jail) -> Result<()> {
        let mut files = Some(file_rules(jail).map_err(no_sandbox)?);
        let syscalls = filter(jail.role).map_err(no_sandbox)?;
        let no_ops = no_op_filter().map_err(no_sandbox)?;
        let is_worker = jail.role == Role::Worker;
        // SAFETY: everything is prepared before the fork; the closure only makes system calls.
        unsafe {
            command.pre_exec(move || {
                // Whatever started the grader may have leaked file descriptors to it.
                let cloexec = libc::CLOSE_RANGE_CLOEXEC;
                let confined = libc::syscall(libc::SYS_close_range, 3, u32::MAX, cloexec) == 0
                    && files
                        .take()
                        .is_some_and(|files| files.restrict_self().is_ok())
                    && (!is_worker || seccompiler::apply_filter(&no_ops).is_ok())
                    && seccompiler::apply_filter(&syscalls).is_ok();
                if confined {
                    Ok(())
                } else {
                    Err(io::Error::last_os_error())
                }
            });
        }
        Ok(())
    }
}

/// The magic number of the file system that `path` is on.
fn file_system_of(path: &Path) -> Option<u32> {
    let path = CString::new(path.as_os_str().as_bytes()).ok()?;
    let mut statfs = MaybeUninit::<libc::statfs>::uninit();
    // SAFETY: both pointers are valid, and `statfs` is read only once it has been filled.
    unsafe {
        let is_filled = libc::statfs(path.as_ptr(), statfs.as_mut_ptr()) == 0;
        is_filled.then(|| statfs.assume_init().f_type as u32)
    }
}

fn ruleset() -> Result<RulesetCreated, RulesetError> {
    let for_files = || {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(LANDLOCK))
    };
    // Newer kernels can also scope signals, as seccomp already does. RHEL 9 says that it can,
    // and then refuses.
    for_files()?
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::from_all(ABI::V6))?
        .create()
        .or_else(|_| {
            for_files()?
                .set_compatibility(CompatLevel::BestEffort)
                .create()
        })
}

fn file_rules(jail: &Jail) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(LANDLOCK);
    let write = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    let scratch = match jail.role {
        Role::Worker => {
            let folders = AccessFs::ReadDir | AccessFs::MakeDir | AccessFs::RemoveDir;
            write | folders | AccessFs::MakeReg | AccessFs::RemoveFile | AccessFs::Refer
        }
        Role::Compiler | Role::Linker => AccessFs::from_all(LANDLOCK),
    };
    let tools: &[&str] = if jail.role == Role::Linker {
        &TOOLS
    } else {
        &[]
    };
    ruleset()?
        .add_rules(path_beneath_rules(LIBRARIES.iter().chain(tools), read))?
        .add_rules(path_beneath_rules(&jail.readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?
        .add_rules(path_beneath_rules([&jail.writable], scratch))
}

fn filter(role: Role) -> Result<BpfProgram, BackendError> {
    // `ENOSYS` makes the C library fall back, as from `clone3` to the `clone` we can inspect.
    let (allow, deny) = (
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
    );
    let (rules, listed, others) = match role {
        Role::Worker => (worker_rules()?, allow, deny),
        Role::Compiler | Role::Linker => (unconditional_rules(COMPILER_DENYLIST), deny, allow),
    };
    SeccompFilter::new(rules, others, listed, std::env::consts::ARCH.try_into()?)?.try_into()
}

/// Syscalls that report success and do nothing. Landlock does not guard a file's permissions or
/// locks, yet `fs::copy` and `File::lock` should work.
fn no_op_filter() -> Result<BpfProgram, BackendError> {
    let syscalls = unconditional_rules(&[libc::SYS_fchmod, libc::SYS_flock]);
    let system = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(
        syscalls,
        SeccompAction::Allow,
        SeccompAction::Errno(0),
        system,
    )?
    .try_into()
}

fn unconditional_rules(syscalls: &[c_long]) -> BTreeMap<i64, Vec<SeccompRule>> {
    syscalls
        .iter()
        .map(|&syscall| (syscall, Vec::new()))
        .collect()
}

fn worker_rules() -> Result<BTreeMap<i64, Vec<SeccompRule>>, BackendError> {
    let thread = libc::CLONE_THREAD as u64;
    let mut rules = unconditional_rules(WORKER_ALLOWLIST);
    for (syscall, argument, test, value) in [
        // Threads, but not processes.
        (libc::SYS_clone, 0, SeccompCmpOp::MaskedEq(thread), thread),
        // Reading a limit, but not setting one.
        (libc::SYS_prlimit64, 2, SeccompCmpOp::Eq, 0),
        // A file's flags, but not its owner: the owner can be sent signals.
        (libc::SYS_fcntl, 1, SeccompCmpOp::Le, libc::F_GETFL as u64),
    ] {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Qword, test, value)?;
        rules.insert(syscall, vec![SeccompRule::new(vec![condition])?]);
    }
    Ok(rules)
}

/// Safe Rust cannot send a signal, and none runs in the compiler, so these tests use a shell.
#[cfg(test)]
mod tests {
    use super::*;
    use kata_harness::os::cancel::Cancel;
    use kata_harness::os::process::{Child, Launch};
    use kata_harness::support::files::Scratch;
    use std::time::Duration;

    fn succeeds(script: &str, role: Option<Role>) -> bool {
        let scratch = Scratch::inside(&std::env::temp_dir()).unwrap();
        let writable = scratch.path().to_owned();
        let jail = role.map(|role| Jail {
            sandbox: &SystemSandbox,
            role,
            readable: vec!["/bin/bash".into()],
            writable,
        });
        let mut bash = Command::new("/bin/bash");
        bash.args(["--norc", "-c", &format!("echo started; {script}")])
            .current_dir(scratch.path());
        let child = Child::spawn(
            bash,
            Launch {
                jail,
                ..Launch::default()
            },
        )
        .unwrap();
        let finished = child
            .finish(Duration::from_secs(20), 1 << 16, &Cancel::default())
            .unwrap();
        assert!(
            String::from_utf8_lossy(&finished.output).contains("started"),
            "{role:?}"
        );
        finished.succeeded()
    }

    #[test]
    fn no_role_can_signal_the_grader_connect_or_write_outside() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let outside = Scratch::inside(&std::env::temp_dir()).unwrap();
        for script in [
            // This test is the grader here. The signal is one that does nothing.
            format!("kill -CONT {}", std::process::id()),
            format!(
                ": <>/dev/tcp/127.0.0.1/{}",
                listener.local_addr().unwrap().port()
            ),
            format!("exec 7>'{}/file'", outside.path().display()),
        ] {
            assert!(succeeds(&script, None), "{script}");
            for role in [Role::Compiler, Role::Linker, Role::Worker] {
                assert!(!succeeds(&script, Some(role)), "{role:?} could: {script}");
            }
        }
    }

    /// musl makes these older calls, where glibc makes `mkdirat`, `newfstatat` and their like.
    #[cfg(target_arch = "x86_64")]
    #[test]
    fn a_worker_may_make_the_calls_that_musl_makes() {
        use libc::{
            EFAULT, ENOSYS, SYS_access, SYS_chmod, SYS_lstat, SYS_mkdir, SYS_pipe, SYS_stat,
        };

        let syscalls = [
            SYS_mkdir, SYS_stat, SYS_lstat, SYS_access, SYS_pipe, SYS_chmod,
        ];
        // A filter binds only the thread that applies it.
        let errors = std::thread::spawn(move || {
            seccompiler::apply_filter(&filter(Role::Worker).unwrap()).unwrap();
            syscalls.map(|syscall| {
                // SAFETY: given a null pointer, each of these calls fails and does nothing.
                unsafe { libc::syscall(syscall, 0_usize, 0_usize) };
                io::Error::last_os_error().raw_os_error().unwrap()
            })
        });
        let expected = [EFAULT, EFAULT, EFAULT, EFAULT, EFAULT, ENOSYS];
        assert_eq!(errors.join().unwrap(), expected);
    }

    #[test]
    fn a_secret_among_the_libraries_is_refused() {
        let open = Scratch::inside(&std::env::temp_dir()).unwrap();
        let secret = Scratch::inside(open.path()).unwrap();
        let (open, secret) = ([open.path().to_owned()], [secret.path().to_owned()]);
        assert!(SystemSandbox.check(&secret, &open).is_ok());
        let error = SystemSandbox.check(&open, &secret).unwrap_err().to_string();
        assert!(error.starts_with("confined code could read"), "{error}");
    }
}
