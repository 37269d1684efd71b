//! What the probes call. Once a scope's budget is spent, its thread's probes are disabled.

use std::cell::{Cell, RefCell};

use super::log::Log;

thread_local! {
    static IS_ENABLED: Cell<bool> = const { Cell::new(true) };
    static LOG: RefCell<Log> = RefCell::new(Log::begin());
}

/// Whether this thread's probes record anything. While they do not, this is all that they cost.
#[inline(always)]
pub fn is_enabled() -> bool {
    IS_ENABLED.get()
}

/// Turns this thread's probes on or off, and says whether they were on.
pub fn set_enabled(on: bool) -> bool {
    IS_ENABLED.replace(on)
}

/// Records one step.
pub fn step(site: usize, values: &[String]) {
    with_log(|log| {
        if has_budget(log) {
            log.step(site, values);
        }
    });
}

/// Records a call's result, whatever the budget says.
pub fn result(site: usize, value: String) {
    with_log(|log| log.step(site, &[value]));
}

/// Begins a scope: a call, a loop or one iteration of a loop.
pub fn open(site: usize, values: &[String]) -> Guard {
    let mut guard = Guard::unrecorded();
    with_log(|log| {
        if has_budget(log) {
            log.open(site, values);
            guard.is_recorded = true;
        }
    });
    guard
}

/// Ends its scope when it is dropped, which `return`, `?`, `break` and a panic all do.
pub struct Guard {
    is_recorded: bool,
}

impl Guard {
    /// The guard of a scope that is not in the log.
    #[inline(always)]
    pub fn unrecorded() -> Self {
        Self { is_recorded: false }
    }

    /// Whether its scope is in the log.
    #[inline(always)]
    pub fn is_recorded(&self) -> bool {
        self.is_recorded
    }
}

impl Drop for Guard {
    #[inline(always)]
    fn drop(&mut self) {
        if self.is_recorded {
            close();
        }
    }
}

#[inline(never)]
fn close() {
    with_log(Log::close);
    // The scope around this one was being recorded, and may have budget left.
    set_enabled(true);
}

fn with_log(work: impl FnOnce(&mut Log)) {
    // A student's `drop` can run after the thread-locals are destroyed.
    let _ = LOG.try_with(|log| work(&mut log.borrow_mut()));
}

fn has_budget(log: &mut Log) -> bool {
    let is_left = log.has_budget();
    set_enabled(is_left);
    is_left
}
