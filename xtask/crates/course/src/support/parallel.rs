//! Spreads work over threads.

use std::panic::resume_unwind;
use std::sync::Mutex;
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
    let mut slots = Vec::new();
    slots.resize_with(items.len(), || Mutex::new(None));
    for_each_index(items.len(), jobs, &|index| {
        let result = work(&items[index]);
        *slots[index].lock().expect("only this job has it") = Some(result);
    });
    let mut results = Vec::new();
    for slot in slots {
        results.extend(slot.into_inner().expect("its job has ended"));
    }
    results
}

/// This is not generic, so that it is compiled once.
fn for_each_index(count: usize, jobs: usize, work: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let drain_queue = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= count {
                break;
            }
            work(index);
        }
    };
    thread::scope(|scope| {
        let mut others = Vec::new();
        for _ in 1..jobs.min(count) {
            others.extend(thread::Builder::new().spawn_scoped(scope, drain_queue));
        }
        drain_queue();
        for other in others {
            other.join().unwrap_or_else(|panic| resume_unwind(panic));
        }
    });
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
