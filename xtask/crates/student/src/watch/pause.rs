//! Waits between two polls of the files, but no longer than until the likeliest one is saved.

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use super::Event;

/// A file's modification time. One `stat` is far cheaper than reading every kata's sources.
pub fn modified(file: &Path) -> Option<SystemTime> {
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
        if event.is_some() || start.elapsed() >= pause || modified(file) != before {
            return event;
        }
    }
}
