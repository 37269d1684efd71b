//! Counts the solution's heap memory, and none of the grader's.
//!
//! Arguments are decoded, and answers encoded, while metering is off. So when a solution frees
//! a `Vec` argument of 800 bytes, its budget grows by 800 that it never paid. `GIVEN` remembers
//! that amount, and it is taken back when the call ends.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::channel::{self, Kind};
use super::metering;

/// How many more bytes the solution may allocate.
static LEFT: AtomicIsize = AtomicIsize::new(isize::MAX / 2);

thread_local! {
    /// The bytes that we have allocated for the argument in hand.
    static ARGUMENT: Cell<isize> = const { Cell::new(0) };
    /// The bytes of all the arguments that this call owns.
    static GIVEN: Cell<isize> = const { Cell::new(0) };
}

pub(super) fn set_budget(bytes: isize) {
    LEFT.store(bytes, Relaxed);
}

pub(super) fn begin_call() {
    ARGUMENT.set(0);
}

/// The argument that was just decoded is borrowed, so the solution never frees it.
pub fn lend_argument() {
    ARGUMENT.set(0);
}

/// The argument that was just decoded is the solution's to keep or free.
pub fn give_argument() {
    GIVEN.set(GIVEN.get() + ARGUMENT.replace(0));
}

/// Takes back what freeing the call's own arguments has added to the budget.
pub(super) fn end_call() {
    metering::set(false);
    LEFT.fetch_sub(GIVEN.replace(0), Relaxed);
}

/// The system's allocator with a cap, which makes the memory limit the same on every system.
pub struct Capped;

/// Counts `bytes` more, or fewer, and says whether the budget allows that.
fn spend(bytes: isize) -> bool {
    if !metering::is_on() {
        ARGUMENT.set(ARGUMENT.get().wrapping_add(bytes));
        return true;
    }
    let spent = LEFT.fetch_update(Relaxed, Relaxed, |left| {
        (bytes <= 0 || bytes <= left).then(|| left - bytes)
    });
    spent.is_ok()
}

fn allocate(bytes: isize, from_system: impl FnOnce() -> *mut u8) -> *mut u8 {
    if !spend(bytes) {
        return ptr::null_mut();
    }
    let memory = from_system();
    if memory.is_null() {
        channel::give_up(Kind::Shortage);
    }
    memory
}

// SAFETY: each method hands its arguments to `System` unchanged, or reports failure with null.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: our caller's promises are the ones that `System` needs.
        allocate(layout.size() as isize, || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        allocate(layout.size() as isize, || unsafe {
            System.alloc_zeroed(layout)
        })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let growth = size as isize - layout.size() as isize;
        // SAFETY: as in `alloc`.
        allocate(growth, || unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        spend(-(layout.size() as isize));
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}
