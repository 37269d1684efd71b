//! How a child's time is counted.

use std::ops::{AddAssign, Sub};
use std::time::Duration;

/// Time that a child has used.
#[derive(Debug, Clone, Copy, Default)]
pub struct Spent {
    pub(super) cpu: Duration,
    pub(super) wall: Duration,
}

impl Spent {
    /// Whether this is past a limit on CPU time, or the child has mostly slept for longer.
    ///
    /// Each second of CPU time earns twenty on the wall clock. So a child that competes for a
    /// busy machine is judged on CPU time alone, while a sleeper ends at 1.5 times the limit.
    pub fn exceeds(self, limit: Duration) -> bool {
        self.cpu > limit || self.wall > limit * 3 / 2 + self.cpu * 20
    }

    /// Whether the CPU time alone is past `limit`.
    pub fn has_worked_past(self, limit: Duration) -> bool {
        self.cpu > limit
    }
}

impl Sub for Spent {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            cpu: self.cpu - earlier.cpu,
            wall: self.wall - earlier.wall,
        }
    }
}

impl AddAssign for Spent {
    fn add_assign(&mut self, more: Self) {
        self.cpu += more.cpu;
        self.wall += more.wall;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_machine_changes_no_verdict_but_a_sleeper_ends() {
        let exceeds = |cpu, wall| {
            let (cpu, wall) = (Duration::from_millis(cpu), Duration::from_millis(wall));
            Spent { cpu, wall }.exceeds(Duration::from_secs(1))
        };
        assert!(!exceeds(900, 900 * 16));
        assert!(exceeds(1001, 1001));
        assert!(!exceeds(0, 1400));
        assert!(exceeds(1, 1600));
    }
}
