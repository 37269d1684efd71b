//! Holds a process group to its budgets from outside, for code that cannot be trusted to count.
//!
//! It samples, so code can pass a budget for a moment. Rlimits are the backstop meanwhile.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::model::budget::{Budget, MAX_TEST_DISK_BYTES, MAX_TEST_FILES, MAX_TEST_TASKS};
use crate::model::outcome::CallFailure;
use crate::os::process::Child;

const CENSUS_EVERY: Duration = Duration::from_millis(5);
const DISK_EVERY: Duration = Duration::from_millis(100);
/// What a program holds before it has done anything: its code, and the system's libraries.
const PROGRAM_BYTES: u64 = 16 << 20;

/// The budgets of one child, and what it started with.
pub struct Watchdog {
    memory_bytes: u64,
    /// The folders that it may write in.
    folders: Vec<PathBuf>,
    disk_at_start: Disk,
    last_census: Instant,
    last_walk: Instant,
}

#[derive(Clone, Copy, Default)]
struct Disk {
    files: u64,
    bytes: u64,
}

impl Watchdog {
    /// Make this before the child starts.
    pub fn new(memory_bytes: u64, folders: Vec<PathBuf>) -> Self {
        Self {
            memory_bytes,
            disk_at_start: measure(&folders).unwrap_or_default(),
            folders,
            last_census: Instant::now(),
            last_walk: Instant::now(),
        }
    }

    /// The budget that `child` is past, if any.
    pub fn check(&mut self, child: &mut Child) -> Option<CallFailure> {
        if self.last_census.elapsed() >= CENSUS_EVERY {
            let census = child.census();
            self.last_census = Instant::now();
            if census.tasks > MAX_TEST_TASKS {
                return Some(CallFailure::OverBudget(Budget::TestTasks));
            }
            if census.memory_bytes > self.memory_bytes + PROGRAM_BYTES {
                return Some(CallFailure::OutOfMemory(self.memory_bytes));
            }
        }
        if self.last_walk.elapsed() >= DISK_EVERY {
            let is_within = measure(&self.folders).is_some_and(|now| {
                now.files <= self.disk_at_start.files + MAX_TEST_FILES
                    && now.bytes <= self.disk_at_start.bytes + MAX_TEST_DISK_BYTES
            });
            self.last_walk = Instant::now();
            if !is_within {
                return Some(CallFailure::OverBudget(Budget::TestDisk));
            }
        }
        None
    }
}

/// All that is under the `folders`. `None` if one cannot be searched, as it could hold anything.
fn measure(folders: &[PathBuf]) -> Option<Disk> {
    let mut disk = Disk::default();
    let mut to_visit = folders.to_vec();
    while let Some(folder) = to_visit.pop() {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(cause)
                if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                continue;
            }
            Err(_) => return None,
        };
        for entry in entries.flatten() {
            let Ok(metadata) = entry.metadata() else {
                continue;
            };
            disk.files += 1;
            disk.bytes += metadata.len();
            if metadata.is_dir() {
                to_visit.push(entry.path());
            }
        }
    }
    Some(disk)
}
