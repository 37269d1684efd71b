//! A process's CPU time and state, on Linux.

use std::mem::MaybeUninit;
use std::time::Duration;

/// The CPU time of all of a process's threads.
pub fn cpu_time(process: libc::pid_t) -> Option<Duration> {
    let mut clock: libc::clockid_t = 0;
    let mut time = MaybeUninit::<libc::timespec>::uninit();
    // SAFETY: both pointers are valid, and `time` is read only once it has been filled.
    let time = unsafe {
        if libc::clock_getcpuclockid(process, &mut clock) != 0
            || libc::clock_gettime(clock, time.as_mut_ptr()) != 0
        {
            return None;
        }
        time.assume_init()
    };
    Some(Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

/// Whether one of a process's threads is runnable (`R`), or in uninterruptible sleep (`D`), as on
/// disk I/O.
pub fn is_kept_waiting(process: libc::pid_t) -> bool {
    let Ok(threads) = std::fs::read_dir(format!("/proc/{process}/task")) else {
        return false;
    };
    threads.flatten().any(|thread| {
        let stat = std::fs::read_to_string(thread.path().join("stat")).unwrap_or_default();
        // The state follows the thread's name, which is in parentheses.
        stat.rsplit_once(") ")
            .is_some_and(|(_, state)| state.starts_with(['R', 'D']))
    })
}
