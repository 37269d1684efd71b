//! Keeps to `--jobs` students at work, without counting those who only wait for a remote.

use std::cell::Cell;
use std::sync::{Condvar, Mutex, MutexGuard};

/// A number of turns that threads share.
pub struct Turns {
    free: Mutex<usize>,
    freed: Condvar,
}

/// The right to work. Dropping it lets the next student start.
pub struct Turn<'a> {
    turns: &'a Turns,
    is_held: Cell<bool>,
}

impl Turns {
    pub fn new(count: usize) -> Self {
        Self {
            free: Mutex::new(count),
            freed: Condvar::new(),
        }
    }

    /// Waits until a turn is free, and takes it.
    pub fn take(&self) -> Turn<'_> {
        let turn = Turn {
            turns: self,
            is_held: Cell::new(false),
        };
        turn.resume();
        turn
    }

    fn free(&self) -> MutexGuard<'_, usize> {
        self.free.lock().expect("counting does not panic")
    }
}

impl Turn<'_> {
    /// Lets someone else work until [`Turn::resume`].
    pub fn step_aside(&self) {
        if self.is_held.replace(false) {
            *self.turns.free() += 1;
            self.turns.freed.notify_one();
        }
    }

    /// Waits for the turn to come back, if it was given up.
    pub fn resume(&self) {
        if !self.is_held.replace(true) {
            let waited = self
                .turns
                .freed
                .wait_while(self.turns.free(), |free| *free == 0);
            *waited.expect("counting does not panic") -= 1;
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.step_aside();
    }
}
