//! Defers Ctrl-C until half-written files are cleaned up. A signal runs no destructors.

use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

use crate::support::error::{Error, Result};

/// The pending signal, or zero.
static PENDING: AtomicI32 = AtomicI32::new(0);

/// While this lives, an interruption only makes [`Postponed::check`] fail. It ends the program
/// when this is dropped, so make this before whatever has to clean up.
///
/// Start no [`Child`](super::process::Child) meanwhile: that sets its own signal handlers.
pub struct Postponed(system::Handlers);

impl Postponed {
    /// Installs handlers that only record the signal.
    pub fn begin() -> Self {
        Self(system::Handlers::install())
    }

    /// Fails once the program has been sent a signal to terminate.
    pub fn check(&self) -> Result<()> {
        match PENDING.load(SeqCst) {
            0 => Ok(()),
            _ => Err(Error::Cancelled),
        }
    }
}

impl Drop for Postponed {
    fn drop(&mut self) {
        self.0.remove();
        match PENDING.load(SeqCst) {
            0 => {}
            signal => system::reraise(signal),
        }
    }
}

#[cfg(unix)]
mod system {
    use super::{PENDING, SeqCst};
    use crate::os::unix::SIGNALS;

    pub struct Handlers {
        previous: [libc::sighandler_t; SIGNALS.len()],
    }

    extern "C" fn record_signal(signal: libc::c_int) {
        PENDING.store(signal, SeqCst);
    }

    impl Handlers {
        pub fn install() -> Self {
            // SAFETY: `record_signal` has the type that `signal` expects, and only stores to an
            // atomic.
            let previous = SIGNALS.map(|signal| unsafe {
                let previous = libc::signal(signal, record_signal as *const () as usize);
                // A signal that we were told to ignore, as under `nohup`, stays ignored.
                if previous == libc::SIG_IGN {
                    libc::signal(signal, libc::SIG_IGN);
                }
                previous
            });
            Self { previous }
        }

        pub fn remove(&self) {
            for (signal, previous) in SIGNALS.into_iter().zip(self.previous) {
                // SAFETY: the handler is the one that `signal` gave us.
                unsafe { libc::signal(signal, previous) };
            }
        }
    }

    pub fn reraise(signal: libc::c_int) {
        // SAFETY: `raise` takes no pointers.
        unsafe { libc::raise(signal) };
    }
}

#[cfg(windows)]
mod system {
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
    use windows_sys::core::BOOL;

    use super::{PENDING, SeqCst};

    pub struct Handlers;

    extern "system" fn record_signal(_: u32) -> BOOL {
        PENDING.store(1, SeqCst);
        // "Handled": Windows leaves the process running.
        1
    }

    impl Handlers {
        pub fn install() -> Self {
            // SAFETY: `record_signal` has the type that Windows expects.
            unsafe { SetConsoleCtrlHandler(Some(record_signal), 1) };
            Self
        }

        pub fn remove(&self) {
            // SAFETY: as above.
            unsafe { SetConsoleCtrlHandler(Some(record_signal), 0) };
        }
    }

    pub fn reraise(_: i32) {
        std::process::exit(STATUS_CONTROL_C_EXIT);
    }
}
