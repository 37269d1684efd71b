//! What only macOS does in this way.

use std::mem::MaybeUninit;
use std::time::Duration;

unsafe extern "C" {
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> libc::c_int;
}

/// The CPU time of all of a process's threads.
pub fn cpu_time(process: libc::pid_t) -> Option<Duration> {
    let mut usage = MaybeUninit::<libc::rusage_info_v2>::uninit();
    // The times come in ticks, which are longer than a nanosecond on Apple's own processors.
    let mut tick: [u32; 2] = [1, 1];
    // SAFETY: both pointers are valid, and `usage` is read only once it has been filled.
    let usage = unsafe {
        mach_timebase_info(&mut tick);
        if libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V2, usage.as_mut_ptr().cast()) != 0 {
            return None;
        }
        usage.assume_init()
    };
    let [nanoseconds, per_ticks] = tick.map(u64::from);
    let ticks = usage.ri_user_time + usage.ri_system_time;
    Some(Duration::from_nanos(ticks * nanoseconds / per_ticks))
}

/// This is not known here, so only the clock tells a busy machine from a sleeper.
pub fn is_kept_waiting(_: libc::pid_t) -> bool {
    false
}
