//! What only Linux does in this way.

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
