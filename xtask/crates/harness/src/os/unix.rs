//! Linux and macOS: process groups, resource limits, signals and the terminal.

use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::{Once, OnceLock};
use std::time::Duration;

#[cfg(not(target_os = "macos"))]
use super::linux::{Members, census, cpu_time, cpu_time_of_children, is_kept_waiting};
#[cfg(target_os = "macos")]
use super::macos::{Members, census, cpu_time, cpu_time_of_children, is_kept_waiting};
use super::process::{Kind, Launch};
use super::{Census, Resource, ResourceLimits};

/// Whether a build that has written its last file may be killed, to spare waiting for its exit.
pub const CAN_CUT_BUILDS_SHORT: bool = true;

/// The signals that ask a program to terminate.
pub(super) const SIGNALS: [libc::c_int; 4] =
    [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// The ids of the live process groups, where a signal handler can read them. Zero is a free slot.
static GROUPS: [AtomicI32; 1024] = [const { AtomicI32::new(0) }; 1024];
/// The terminal's settings from before [`SingleKeys`] changed them.
static TERMINAL: OnceLock<libc::termios> = OnceLock::new();

/// A child process and everything that it starts.
pub struct ProcessGroup {
    leader: libc::pid_t,
    /// Set if more than the leader is measured.
    members: Option<Members>,
}

impl ProcessGroup {
    /// Makes `command` start a process group of its own, with its limits.
    pub fn prepare(command: &mut Command, launch: &Launch) {
        clean_up_on_signals();
        if is_limited_afterwards(launch) {
            command.process_group(0);
            return;
        }
        let resource_limits = launch.resource_limits;
        // SAFETY: the closure runs between fork and exec, and is async-signal-safe.
        unsafe {
            command.pre_exec(move || {
                // With no controlling terminal, a password prompt fails instead of waiting.
                check(libc::setsid())?;
                #[cfg(target_os = "linux")]
                check(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL))?;
                resource_limits.map_or(Ok(()), |resource_limits| {
                    apply(THIS_PROCESS, resource_limits)
                })
            });
        }
    }

    /// Takes charge of a child that was started after [`ProcessGroup::prepare`].
    pub fn adopt(child: &mut Child, launch: &Launch) -> io::Result<Self> {
        let leader = child.id() as libc::pid_t;
        if let Some(resource_limits) = launch
            .resource_limits
            .filter(|_| is_limited_afterwards(launch))
            && let Err(cause) = apply(leader, resource_limits)
        {
            let _ = child.kill().and_then(|()| child.wait());
            return Err(cause);
        }
        swap_group(0, leader);
        let members = launch.measures_group.then(Members::default);
        Ok(Self { leader, members })
    }

    /// Kills every process in the group.
    pub fn kill(&self) {
        // SAFETY: `killpg` takes no pointers.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
    }

    /// Ends what a process that has exited left running, which could keep its pipe open.
    pub fn tidy_up(&self, _: Kind) {
        self.kill();
    }

    /// The CPU time of the processes that are measured.
    pub fn cpu_time(&mut self) -> Option<Duration> {
        let Some(members) = &mut self.members else {
            return cpu_time(self.leader);
        };
        let with_children = |process| Some(cpu_time(process)? + cpu_time_of_children(process));
        let processes = members.of(self.leader).into_iter();
        Some(processes.filter_map(with_children).sum())
    }

    /// Whether one of them is runnable, or is blocked on disk I/O.
    pub fn is_kept_waiting(&mut self) -> bool {
        self.measured().into_iter().any(is_kept_waiting)
    }

    /// What they hold.
    pub fn census(&mut self) -> Census {
        let mut total = Census::default();
        for one in self.measured().into_iter().map(census) {
            total.tasks += one.tasks;
            total.memory_bytes += one.memory_bytes;
        }
        total
    }

    fn measured(&mut self) -> Vec<libc::pid_t> {
        match &mut self.members {
            Some(members) => members.of(self.leader),
            None => vec![self.leader],
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        swap_group(self.leader, 0);
    }
}

fn swap_group(old: libc::pid_t, new: libc::pid_t) {
    for slot in &GROUPS {
        if slot.compare_exchange(old, new, SeqCst, SeqCst).is_ok() {
            return;
        }
    }
}

/// `pre_exec` forces fork() in place of posix_spawn(). A worker blocks on its input, so on Linux
/// we avoid that and set its rlimits afterwards, with prlimit().
fn is_limited_afterwards(launch: &Launch) -> bool {
    cfg!(target_os = "linux") && launch.kind == Kind::Worker && launch.jail.is_none()
}

const THIS_PROCESS: libc::pid_t = 0;

fn apply(process: libc::pid_t, resource_limits: ResourceLimits) -> io::Result<()> {
    let lower_rlimit = |limit: RlimitId, max: u64| lower_rlimit(process, limit, max);
    lower_rlimit(libc::RLIMIT_CORE as RlimitId, 0)?;
    lower_rlimit(libc::RLIMIT_FSIZE as RlimitId, resource_limits.file_size)?;
    lower_rlimit(
        libc::RLIMIT_CPU as RlimitId,
        resource_limits.cpu.as_secs() + 5,
    )?;
    if let Some(files) = resource_limits.open_files {
        lower_rlimit(libc::RLIMIT_NOFILE as RlimitId, files)?;
    }
    if cfg!(target_os = "linux") {
        lower_rlimit(libc::RLIMIT_DATA as RlimitId, resource_limits.memory)?;
    }
    Ok(())
}

/// An `RLIMIT_*` constant. Each C library has another type for it.
type RlimitId = u8;

#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
fn lower_rlimit(process: libc::pid_t, limit: RlimitId, max: u64) -> io::Result<()> {
    let max = hard_limit(limit).min(max) as libc::rlim_t;
    let rlimit = libc::rlimit {
        rlim_cur: max,
        rlim_max: max,
    };
    // SAFETY: the pointer is to a live `rlimit`.
    #[cfg(target_os = "linux")]
    let result = unsafe { libc::prlimit(process, limit.into(), &rlimit, std::ptr::null_mut()) };
    // SAFETY: the pointer is to a live `rlimit`.
    #[cfg(not(target_os = "linux"))]
    let result = unsafe { libc::setrlimit(limit.into(), &rlimit) };
    check(result)
}

/// Our own hard limit, above which no child's can be set.
fn hard_limit(limit: RlimitId) -> u64 {
    let mut rlimit = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::getrlimit(limit.into(), &mut rlimit) };
    if rlimit.rlim_max == libc::RLIM_INFINITY {
        u64::MAX
    } else {
        rlimit.rlim_max as _
    }
}

/// Whether this account allows a child less of `resource` than `resource_limits` would.
pub fn is_held_below(resource_limits: ResourceLimits, resource: Resource) -> bool {
    match resource {
        // Any limit on address space counts, as programs reserve far more than they use.
        Resource::Memory => {
            hard_limit(libc::RLIMIT_DATA as RlimitId) < resource_limits.memory
                || hard_limit(libc::RLIMIT_AS as RlimitId) < (1 << 40)
        }
        Resource::FileSize => {
            hard_limit(libc::RLIMIT_FSIZE as RlimitId) < resource_limits.file_size
        }
        Resource::OpenFiles => {
            hard_limit(libc::RLIMIT_NOFILE as RlimitId) < resource_limits.open_files.unwrap_or(0)
        }
    }
}

/// Whether the system ended the process for writing too large a file.
pub fn wrote_too_much(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGXFSZ)
}

/// Restores a program's execute permission, which copying a folder can lose.
pub fn make_runnable(path: &Path) -> io::Result<()> {
    if path.metadata()?.permissions().mode() & 0o100 != 0 {
        return Ok(());
    }
    std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755))
}

fn check(result: libc::c_int) -> io::Result<()> {
    if result == -1 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// Ctrl-C does not reach other process groups and runs no destructors, so a handler cleans up.
fn clean_up_on_signals() {
    extern "C" fn handler(signal: libc::c_int) {
        restore_terminal();
        // SAFETY: these calls are all async-signal-safe.
        unsafe {
            for group in GROUPS
                .iter()
                .map(|slot| slot.load(SeqCst))
                .filter(|&group| group != 0)
            {
                libc::killpg(group, libc::SIGKILL);
            }
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        for signal in SIGNALS {
            // SAFETY: `handler` has the type that `signal` expects.
            unsafe {
                // A signal that we were told to ignore, as under `nohup`, stays ignored.
                if libc::signal(signal, handler as *const () as usize) == libc::SIG_IGN {
                    libc::signal(signal, libc::SIG_IGN);
                }
            }
        }
    });
}

/// The code that a process passed to `exit`, or `None` if it died some other way.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code()
}

/// Whether something outside killed the process, as the OOM killer does.
pub fn was_killed(status: ExitStatus) -> bool {
    matches!(status.signal(), Some(libc::SIGKILL | libc::SIGTERM))
}

/// Passes on no environment variable that a program can do without.
pub fn clear_environment(command: &mut Command) {
    command.env_clear();
}

/// Tells a worker where the shared standard library is.
pub fn find_libraries_in(command: &mut Command, folder: &Path) {
    if super::DYNAMIC_STD {
        command.env("LD_LIBRARY_PATH", folder);
    }
}

/// Opens a file so that its times can be set, but not for writing: it may be a running program.
pub fn open_to_set_time(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// Execs `command`, so that signals reach it. Returns only on failure.
pub fn hand_over_to(command: &mut Command) -> io::Error {
    command.exec()
}

/// Enables ANSI escape codes, which these terminals always understand.
pub fn enable_escape_codes() {}

/// While this lives, the terminal is in non-canonical mode, without echo.
pub struct SingleKeys(());

impl SingleKeys {
    /// Changes the terminal's mode. `None` if standard input is not a terminal.
    pub fn enable() -> Option<Self> {
        clean_up_on_signals();
        let mut settings = MaybeUninit::<libc::termios>::uninit();
        // SAFETY: the pointer is valid, and `settings` is read only once it has been filled.
        let mut settings = unsafe {
            check(libc::tcgetattr(libc::STDIN_FILENO, settings.as_mut_ptr())).ok()?;
            settings.assume_init()
        };
        TERMINAL.get_or_init(|| settings);
        settings.c_lflag &= !(libc::ICANON | libc::ECHO);
        settings.c_cc[libc::VMIN] = 1;
        settings.c_cc[libc::VTIME] = 0;
        // Ctrl-Z would hand the shell a terminal in this mode.
        settings.c_cc[libc::VSUSP] = libc::_POSIX_VDISABLE;
        // SAFETY: the pointer is to live settings.
        check(unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &settings) }).ok()?;
        Some(Self(()))
    }
}

impl Drop for SingleKeys {
    fn drop(&mut self) {
        restore_terminal();
    }
}

fn restore_terminal() {
    if let Some(settings) = TERMINAL.get() {
        // SAFETY: the pointer is to live settings.
        unsafe { libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, settings) };
    }
}
