//! Windows: job objects and the console.

use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::ptr;
use std::sync::OnceLock;
use std::time::Duration;

use windows_sys::Win32::System::Console::{
    CONSOLE_MODE, ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT, GetConsoleMode, SetConsoleCtrlHandler,
    SetConsoleMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::core::BOOL;

use super::process::{Kind, Launch};
use super::{Census, Resource, ResourceLimits};

/// A killed build would take its shared helpers with it, and hold its folder for a while longer.
pub const CAN_CUT_BUILDS_SHORT: bool = false;

/// The console's mode from before [`SingleKeys`] changed it.
static CONSOLE: OnceLock<CONSOLE_MODE> = OnceLock::new();

/// A child process and everything that it starts. They end with the grader, however it ends,
/// because Windows then closes the job.
pub struct ProcessGroup {
    job: OwnedHandle,
}

impl ProcessGroup {
    /// Does nothing: limits are set after the start, in [`ProcessGroup::adopt`].
    pub fn prepare(_: &mut Command, _: &Launch) {}

    /// Puts a child in a job. A worker waits for its input, so no student code has run yet.
    pub fn adopt(child: &mut Child, launch: &Launch) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(resource_limits) = launch.resource_limits {
            limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
            limits.ProcessMemoryLimit =
                usize::try_from(resource_limits.memory).unwrap_or(usize::MAX);
        }
        // SAFETY: the handles are live, and the pointer and size describe `limits`.
        let adopted = unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            check(BOOL::from(!job.is_null())).and_then(|()| {
                let group = Self {
                    job: OwnedHandle::from_raw_handle(job),
                };
                group.set_limits(&limits)?;
                // A process that has already ended cannot join a job, and does not need to.
                match check(AssignProcessToJobObject(job, child.as_raw_handle())) {
                    Err(cause) if child.try_wait()?.is_none() => Err(cause),
                    _ => Ok(group),
                }
            })
        };
        if adopted.is_err() {
            let _ = child.kill();
        }
        adopted
    }

    /// Kills every process in the group.
    pub fn kill(&self) {
        // SAFETY: the handle is live.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Ends what a process that has exited left running. A build's helpers are spared, as cargo
    /// spares them: all of Microsoft's linkers share one `mspdbsrv.exe`, whoever started it.
    pub fn tidy_up(&self, kind: Kind) {
        if kind == Kind::Build {
            // With no limits, closing the job ends nothing.
            let _ = self.set_limits(&JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default());
        } else {
            self.kill();
        }
    }

    fn set_limits(&self, limits: &JOBOBJECT_EXTENDED_LIMIT_INFORMATION) -> io::Result<()> {
        let (class, size) = (
            JobObjectExtendedLimitInformation,
            size_of_val(limits) as u32,
        );
        let (job, limits) = (self.job.as_raw_handle(), ptr::from_ref(limits).cast());
        // SAFETY: the handle is live, and the pointer and size describe `limits`.
        check(unsafe { SetInformationJobObject(job, class, limits, size) })
    }

    /// This is not known here, so only the clock tells a busy machine from a sleeper.
    pub fn is_kept_waiting(&self) -> bool {
        false
    }

    /// This is not known here. The job's own limit holds the memory.
    pub fn census(&self) -> Census {
        Census::default()
    }

    /// The CPU time of the whole group.
    pub fn cpu_time(&self) -> Option<Duration> {
        let mut usage = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (class, size) = (
            JobObjectBasicAccountingInformation,
            size_of_val(&usage) as u32,
        );
        let (job, into) = (self.job.as_raw_handle(), ptr::from_mut(&mut usage).cast());
        // SAFETY: the handle is live, and the pointer and size describe `usage`.
        check(unsafe { QueryInformationJobObject(job, class, into, size, ptr::null_mut()) })
            .ok()?;
        Some(Duration::from_nanos(
            100 * (usage.TotalUserTime + usage.TotalKernelTime) as u64,
        ))
    }
}

fn check(result: BOOL) -> io::Result<()> {
    if result == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// Accounts have no limits of their own here.
pub fn is_held_below(_: ResourceLimits, _: Resource) -> bool {
    false
}

/// There is no limit on a file's size here.
pub fn wrote_too_much(_: ExitStatus) -> bool {
    false
}

/// Does nothing: Windows has no execute permission.
pub fn make_runnable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// The code that a process passed to `exit`, or `None` if it died some other way.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    // A crash shows as an NTSTATUS of the form 0xC.......
    status.code().filter(|&code| code as u32 >> 28 != 0xC)
}

/// Whether something outside ended the process: here, Ctrl-C, which reaches the whole console.
pub fn was_killed(status: ExitStatus) -> bool {
    status.code() == Some(windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT)
}

/// Passes on no environment variable that a program can do without.
pub fn clear_environment(command: &mut Command) {
    let needed = ["SystemRoot", "PATH"].map(|name| Some(name).zip(std::env::var_os(name)));
    command.env_clear().envs(needed.into_iter().flatten());
}

/// Does nothing: workers link the standard library statically here.
pub fn find_libraries_in(_: &mut Command, _: &Path) {}

/// Opens a file so that its times can be set, but not for writing: it may be a running program.
pub fn open_to_set_time(path: &Path) -> io::Result<File> {
    const FILE_WRITE_ATTRIBUTES: u32 = 0x100;
    File::options()
        .access_mode(FILE_WRITE_ATTRIBUTES)
        .open(path)
}

/// Runs `command`, and ends this process with its exit code. Returns only on failure.
pub fn hand_over_to(command: &mut Command) -> io::Error {
    match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(2)),
        Err(cause) => cause,
    }
}

/// Enables ANSI escape codes, which the console otherwise prints as text.
pub fn enable_escape_codes() {
    let _ = colored::control::set_virtual_terminal(true);
}

/// While this lives, the console has neither line buffering nor echo.
pub struct SingleKeys(());

impl SingleKeys {
    /// Changes the console's mode. `None` if standard input is not a console.
    pub fn enable() -> Option<Self> {
        extern "system" fn on_ctrl_c(_: u32) -> BOOL {
            restore_console();
            // "Not handled": Windows goes on to end the process.
            0
        }
        let input = io::stdin().as_raw_handle();
        let mut mode: CONSOLE_MODE = 0;
        // SAFETY: the handle is standard input's, and the pointer is to a live mode.
        unsafe {
            check(GetConsoleMode(input, &mut mode)).ok()?;
            CONSOLE.get_or_init(|| mode);
            SetConsoleCtrlHandler(Some(on_ctrl_c), 1);
            check(SetConsoleMode(
                input,
                mode & !(ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT),
            ))
            .ok()?;
        }
        Some(Self(()))
    }
}

impl Drop for SingleKeys {
    fn drop(&mut self) {
        restore_console();
    }
}

fn restore_console() {
    if let Some(&mode) = CONSOLE.get() {
        // SAFETY: the handle is standard input's.
        unsafe { SetConsoleMode(io::stdin().as_raw_handle(), mode) };
    }
}
