//! Whether a thread's allocations and printing are charged to the solution. Ours are not.

use std::cell::Cell;

thread_local! {
    /// On from the start, since any thread but ours was spawned by the solution.
    static IS_ON: Cell<bool> = const { Cell::new(true) };
}

/// Turns metering on or off for this thread, and says whether it was on.
pub fn set(on: bool) -> bool {
    IS_ON.replace(on)
}

pub(super) fn is_on() -> bool {
    IS_ON.get()
}
