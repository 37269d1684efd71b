//! What a process and its group have used, on Linux.

use std::collections::BTreeMap;
use std::fs;
use std::mem::MaybeUninit;
use std::time::Duration;

use super::Census;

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
    let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else {
        return false;
    };
    threads.flatten().any(|thread| {
        let stat = fs::read_to_string(thread.path().join("stat")).unwrap_or_default();
        // The state follows the thread's name, which is in parentheses.
        stat.rsplit_once(") ")
            .is_some_and(|(_, state)| state.starts_with(['R', 'D']))
    })
}

/// Finds the processes of one group. Not every kernel lists a process's children, so this reads
/// `/proc`, and asks each process for its group only once.
#[derive(Default)]
pub struct Members {
    is_member: BTreeMap<libc::pid_t, bool>,
}

impl Members {
    /// The live processes of the `group`.
    pub fn of(&mut self, group: libc::pid_t) -> Vec<libc::pid_t> {
        let known = std::mem::take(&mut self.is_member);
        for entry in fs::read_dir("/proc").into_iter().flatten().flatten() {
            if let Ok(process) = entry.file_name().to_string_lossy().parse() {
                // SAFETY: `getpgid` takes no pointers.
                let ask = || unsafe { libc::getpgid(process) } == group;
                let is_member = known.get(&process).copied().unwrap_or_else(ask);
                self.is_member.insert(process, is_member);
            }
        }
        let members = self.is_member.iter().filter(|(_, is_member)| **is_member);
        members.map(|(process, _)| *process).collect()
    }
}

/// The CPU time of the children that a process has waited for.
pub fn cpu_time_of_children(process: libc::pid_t) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let after_name = stat.rsplit_once(") ").unwrap_or_default().1;
    // These are `cutime` and `cstime`, in hundredths of a second.
    let fields = after_name.split(' ').skip(13).take(2);
    Duration::from_millis(10 * fields.flat_map(str::parse::<u64>).sum::<u64>())
}

/// What one process holds. A fork of the grader, which only minds a namespace, counts for nothing.
pub fn census(process: libc::pid_t) -> Census {
    let program = fs::read_link(format!("/proc/{process}/exe")).ok();
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let field = |name: &str| -> Option<u64> {
        let value = status.lines().find_map(|line| line.strip_prefix(name))?;
        value.trim().trim_end_matches(" kB").parse().ok()
    };
    let is_ours = program.is_none() || program == fs::read_link("/proc/self/exe").ok();
    Census {
        tasks: field("Threads:").unwrap_or(0) as usize,
        memory_bytes: field("VmHWM:").filter(|_| !is_ours).unwrap_or(0) << 10,
    }
}
