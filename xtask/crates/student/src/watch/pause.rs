//! Waits between two looks at the files, but no longer than until the likeliest one is saved.

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use super::Event;

/// When a file was saved. Asking is far cheaper than a look at every kata's sources.
pub fn saved(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

/// Waits for an event, for `pause` to pass, or for `file` to be saved at another time than `before`.
pub fn until_saved(
    events: &Receiver<Event>,
    pause: Duration,
    file: &Path,
    before: Option<SystemTime>,
) -> Option<Event> {
    let start = Instant::now();
    loop {
        let event = events.recv_timeout(pause / 10).ok();
        if event.is_some() || start.elapsed() >= pause || saved(file) != before {
            return event;
        }
    }
}
