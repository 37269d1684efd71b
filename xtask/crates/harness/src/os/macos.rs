//! A process's CPU time, on macOS.

use std::mem::MaybeUninit;
use std::time::Duration;

use super::Census;

/// The CPU time of all of a process's threads.
pub fn cpu_time(process: libc::pid_t) -> Option<Duration> {
    let mut usage = MaybeUninit::<libc::rusage_info_v2>::uninit();
    // SAFETY: the pointer is valid, and `usage` is read only once it has been filled.
    let usage = unsafe {
        if libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V2, usage.as_mut_ptr().cast()) != 0 {
            return None;
        }
        usage.assume_init()
    };
    let ticks = usage.ri_user_time + usage.ri_system_time;
    Duration::try_from_secs_f64(ticks as f64 / ticks_per_second()? as f64).ok()
}

/// The hardware's own rate. Under Rosetta, `mach_timebase_info` gives that of an Intel processor
/// while the kernel still counts Apple's ticks, as psutil found (its pull request 2728).
fn ticks_per_second() -> Option<u64> {
    let mut rate: u64 = 0;
    let mut size = size_of_val(&rate);
    let (name, into) = (c"hw.tbfrequency".as_ptr(), (&raw mut rate).cast());
    // SAFETY: the name is NUL-terminated, and the pointer and size describe `rate`.
    let failed = unsafe { libc::sysctlbyname(name, into, &mut size, std::ptr::null_mut(), 0) };
    (failed == 0).then_some(rate)
}

/// This is not known here, so only the clock tells a busy machine from a sleeper.
pub fn is_kept_waiting(_: libc::pid_t) -> bool {
    false
}

/// Only a group's leader is known here.
#[derive(Default)]
pub struct Members {}

impl Members {
    /// The leader of the `group`.
    pub fn of(&mut self, group: libc::pid_t) -> Vec<libc::pid_t> {
        vec![group]
    }
}

/// This is not known here.
pub fn cpu_time_of_children(_: libc::pid_t) -> Duration {
    Duration::ZERO
}

/// This is not known here.
pub fn census(_: libc::pid_t) -> Census {
    Census::default()
}
