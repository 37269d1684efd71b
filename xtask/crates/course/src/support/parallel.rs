//! Spreads work over threads.

use std::collections::BTreeMap;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// How many threads this machine runs at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Applies `work` to each item on up to `jobs` threads, and keeps the items' order.
///
/// On a machine that is short of threads it uses fewer.
pub fn map<T: Sync, R: Send>(items: &[T], jobs: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let drain_queue = || {
        let mut done = BTreeMap::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else {
                return done;
            };
            done.insert(index, work(item));
        }
    };
    thread::scope(|scope| {
        let mut others = Vec::new();
        for _ in 1..jobs.min(items.len()) {
            others.extend(thread::Builder::new().spawn_scoped(scope, drain_queue));
        }
        let mut done = drain_queue();
        for other in others {
            done.extend(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        done.into_values().collect()
    })
}

/// Does two things at once, or in turn on a machine that is short of threads.
pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(
        |scope| match thread::Builder::new().spawn_scoped(scope, &second) {
            Ok(other) => (
                first(),
                other.join().unwrap_or_else(|panic| resume_unwind(panic)),
            ),
            Err(_) => (first(), second()),
        },
    )
}
