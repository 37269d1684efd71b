//! Starts a compiler before there is anything to compile, as loading it is a sixth of a short build.
//!
//! It has all the flags of [`Step::Shortcut`], and waits to read its last argument, the file to
//! compile, from its standard input. Whatever becomes of it meanwhile, the build is still made.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use super::Builder;
use super::flags::Step;
use super::rustc::MAX_OUTPUT;
use crate::os;
use crate::os::process::{Child, Finished};
use crate::support::error::Result;
use crate::support::files::Scratch;

/// A compiler that has not been told what to compile.
struct Waiting {
    compiler: Child,
    /// The empty folder that it runs in.
    home: Scratch,
}

/// The place for one waiting compiler. Clones share it.
#[derive(Clone, Default)]
pub struct Standby(Arc<Mutex<Option<Waiting>>>);

impl Standby {
    fn place(&self) -> MutexGuard<'_, Option<Waiting>> {
        self.0.lock().expect("nothing panics under this lock")
    }
}

impl fmt::Debug for Standby {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Standby")
    }
}

impl Builder {
    /// Has a compiler wait for the next build, unless one does already. It ends with this thread.
    pub fn stand_by(&self) {
        let Some(arguments) = os::STANDARD_INPUT.map(|path| format!("@{path}")) else {
            return;
        };
        if self.standby.place().is_none()
            && let Ok(home) = self.scratch()
            && let Ok(compiler) = self.start_rustc(Step::Shortcut, &arguments, home.path(), &[])
        {
            *self.standby.place() = Some(Waiting { compiler, home });
        }
    }

    /// An empty folder for a build, with the compiler that is waiting in it, if there is one.
    pub(super) fn home_for_a_build(&self) -> Result<(Scratch, Option<Child>)> {
        if let Some(Waiting { compiler, home }) = self.standby.place().take() {
            return Ok((home, Some(compiler)));
        }
        Ok((self.scratch()?, None))
    }

    /// Makes the call [`Step::Shortcut`] in `folder`, by the compiler that is `waiting` there.
    pub(super) fn shortcut(
        &self,
        waiting: Option<Child>,
        root: &str,
        folder: &Path,
    ) -> Result<Finished> {
        if let Some(mut compiler) = waiting {
            compiler.feed(root.into())?;
            match self.finish_rustc(compiler) {
                Ok(finished) if finished.output.len() <= MAX_OUTPUT => return Ok(finished),
                // It may have been killed while it waited. The usual call deals with the rest.
                _ => self.cancel.check()?,
            }
        }
        self.rustc(Step::Shortcut, root, folder)
    }
}
