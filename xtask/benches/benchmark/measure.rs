//! Clocks.

use std::time::Instant;

use anyhow::{Context, Result};

/// What a piece of work took.
pub struct Cost {
    pub wall_seconds: f64,
    cpu_seconds: Option<f64>,
}

impl Cost {
    /// The CPU time of the processes that the work waited for.
    pub fn cpu_seconds(&self) -> Result<f64> {
        self.cpu_seconds
            .context("this benchmark measures CPU time; run it on Linux")
    }
}

pub fn measure(work: impl FnOnce() -> Result<()>) -> Result<Cost> {
    let cpu_before = cpu_seconds_of_children();
    let start = Instant::now();
    work()?;
    let wall_seconds = start.elapsed().as_secs_f64();
    let cpu_seconds = match (cpu_before, cpu_seconds_of_children()) {
        (Some(before), Some(after)) => Some(after - before),
        _ => None,
    };
    Ok(Cost {
        wall_seconds,
        cpu_seconds,
    })
}

fn cpu_seconds_of_children() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let (_, after_name) = stat.rsplit_once(") ")?;
    let fields: Vec<&str> = after_name.split(' ').collect();
    // `cutime` and `cstime`, in hundredths of a second.
    let user: f64 = fields.get(13)?.parse().ok()?;
    let kernel: f64 = fields.get(14)?.parse().ok()?;
    Some((user + kernel) / 100.0)
}

/// The middle one of an odd number of values.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
