//! Keeps to `--jobs` students at work, without counting those who only wait for a remote.

use std::cell::Cell;
use std::sync::{Condvar, Mutex, MutexGuard};

/// A counting semaphore.
pub struct Semaphore {
    free: Mutex<usize>,
    freed: Condvar,
}

/// The right to work. Dropping it lets the next student start.
pub struct Permit<'a> {
    semaphore: &'a Semaphore,
    is_held: Cell<bool>,
}

impl Semaphore {
    pub fn new(count: usize) -> Self {
        Self {
            free: Mutex::new(count),
            freed: Condvar::new(),
        }
    }

    /// Waits until a permit is free, and takes it.
    pub fn acquire(&self) -> Permit<'_> {
        let permit = Permit {
            semaphore: self,
            is_held: Cell::new(false),
        };
        permit.reacquire();
        permit
    }

    fn free(&self) -> MutexGuard<'_, usize> {
        self.free.lock().expect("counting does not panic")
    }
}

impl Permit<'_> {
    /// Lets someone else work until [`Permit::reacquire`].
    pub fn release(&self) {
        if self.is_held.replace(false) {
            *self.semaphore.free() += 1;
            self.semaphore.freed.notify_one();
        }
    }

    /// Waits for the permit to come back, if it was given up.
    pub fn reacquire(&self) {
        if !self.is_held.replace(true) {
            let waited = self
                .semaphore
                .freed
                .wait_while(self.semaphore.free(), |free| *free == 0);
            *waited.expect("counting does not panic") -= 1;
        }
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.release();
    }
}
