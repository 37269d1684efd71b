//! Lets `watch` stop grading a file that has been saved again.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::support::error::{Error, Result};

/// A flag with which one thread stops the children of another.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes all work that holds a clone of this flag end with [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Fails if the flag has been set.
    pub fn check(&self) -> Result<()> {
        if self.0.load(Ordering::Relaxed) {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    }
}
