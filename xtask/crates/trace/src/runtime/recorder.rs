//! What the probes call. Once a scope's budget is spent, its thread stops listening to them.

use std::cell::{Cell, RefCell};

use super::log::{self, Log};

thread_local! {
    static IS_LISTENING: Cell<bool> = const { Cell::new(true) };
    static LOG: RefCell<Log> = RefCell::new(Log::begin());
}

/// Opens the log. The thread that calls this is number 0.
pub fn start(path: &str) {
    log::create(path);
    with_log(|_| {});
}

/// Whether this thread's probes record anything. While they do not, this is all that they cost.
#[inline(always)]
pub fn is_listening() -> bool {
    IS_LISTENING.get()
}

/// Turns this thread's probes on or off, and says whether they were on.
pub fn listen(on: bool) -> bool {
    IS_LISTENING.replace(on)
}

/// Records one step.
pub fn step(site: usize, values: &[String]) {
    with_log(|log| {
        if can_go_on(log) {
            log.step(site, values);
        }
    });
}

/// Records a call's result, whatever the budget says.
pub fn result(site: usize, value: String) {
    with_log(|log| log.step(site, &[value]));
}

/// Begins a scope: a call, a loop or one turn of a loop.
pub fn open(site: usize, values: &[String]) -> Guard {
    let mut guard = Guard::unrecorded();
    with_log(|log| {
        if can_go_on(log) {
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
    listen(true);
}

fn with_log(work: impl FnOnce(&mut Log)) {
    // A student's `drop` can run after the thread's own variables are gone.
    let _ = LOG.try_with(|log| work(&mut log.borrow_mut()));
}

fn can_go_on(log: &mut Log) -> bool {
    let has_budget = log.can_go_on();
    listen(has_budget);
    has_budget
}
