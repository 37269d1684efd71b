//! Writes the log, at a bounded cost however long the solution runs.
//!
//! Each line is a thread's number, a word, and that word's fields, with tabs between them.
//! Lines go straight to a file, so that they outlive a crash. Two things keep the log short:
//! late iterations that are like earlier ones are dropped, and deep scopes run out of budget first.

use std::fs::File;
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Each copy has its log's path written in here.
const PATH: &str = "KATA_TRACE_LOG";
/// A worker is ended if a file of its reaches 1 MiB.
const MAX_FILE_BYTES: usize = 1_000_000;
/// What may be kept, and what may be looked at, by the deepest scopes. Outer ones get more.
const BYTES_BUDGET: usize = 300_000;
const LINES_BUDGET: usize = 150_000;
const MAX_DEPTH: usize = 120;
/// A scope keeps this many inner scopes, and after them only those with a rare coverage.
const ALWAYS_KEPT: usize = 24;
const KEPT_PER_COVERAGE: usize = 3;

static FILE: OnceLock<Option<File>> = OnceLock::new();
static FILE_BYTES: AtomicUsize = AtomicUsize::new(0);
static LINES: AtomicUsize = AtomicUsize::new(0);
static THREADS: AtomicUsize = AtomicUsize::new(0);

/// The file that every thread writes to.
fn file() -> Option<&'static File> {
    let open = || File::options().append(true).create(true).open(PATH).ok();
    FILE.get_or_init(open).as_ref()
}

/// One thread's part of the log.
pub struct Log {
    thread: usize,
    /// The open scopes, outermost first.
    scopes: Vec<Scope>,
}

#[derive(Default)]
struct Scope {
    /// Its lines, while it is not yet known whether they are worth keeping.
    buffer: Option<String>,
    /// A bit for each site that it reached, and for which way each condition went.
    coverage: u128,
    /// The coverages of the inner scopes that were kept.
    inner_coverages: Vec<u128>,
    /// How many inner scopes were dropped since the last that was kept.
    dropped: usize,
    /// The latest of those. A loop's last iteration is always worth showing.
    last_dropped: String,
}

impl Log {
    /// The part of the next thread.
    pub fn begin() -> Self {
        Self {
            thread: THREADS.fetch_add(1, Relaxed),
            scopes: Vec::new(),
        }
    }

    /// Whether the innermost scope has budget left. If not, this says so in the log.
    pub fn has_budget(&mut self) -> bool {
        // Other threads count as deeper, so that they leave some budget for the first.
        let depth = self.scopes.len() + if self.thread == 0 { 0 } else { 4 };
        let allowed = |budget: usize| budget + 2 * budget / (depth + 1);
        if depth < MAX_DEPTH
            && FILE_BYTES.load(Relaxed) < allowed(BYTES_BUDGET)
            && LINES.fetch_add(1, Relaxed) < allowed(LINES_BUDGET)
        {
            return true;
        }
        // This may be an endless loop, in which case no open scope will ever close.
        for level in 0..self.scopes.len() {
            if let Some(buffer) = self.scopes[level].buffer.take() {
                self.note_dropped(level);
                self.write(level, &buffer);
            }
        }
        self.note_dropped(self.scopes.len());
        self.add("cut", &[]);
        false
    }

    /// Adds a step to the innermost scope.
    pub fn step(&mut self, site: usize, values: &[String]) {
        self.restore_last_dropped();
        let last = values.last().map_or("", String::as_str);
        let holds = last == "vtrue" || last.starts_with("vSome");
        if let Some(scope) = self.scopes.last_mut() {
            scope.coverage |= 1 << ((2 * site + usize::from(holds)) % 128);
        }
        self.add(&format!("step\t{site}"), values);
    }

    /// Begins a scope.
    pub fn open(&mut self, site: usize, values: &[String]) {
        let siblings = self
            .scopes
            .last()
            .map_or(0, |outer| outer.inner_coverages.len());
        self.scopes.push(Scope {
            buffer: (siblings >= ALWAYS_KEPT).then(String::new),
            coverage: 1 << (2 * site % 128),
            ..Scope::default()
        });
        self.add(&format!("open\t{site}"), values);
    }

    /// Ends the innermost scope, and keeps or drops it.
    pub fn close(&mut self) {
        self.restore_last_dropped();
        let is_panicking = std::thread::panicking();
        let coverage = self.scopes.last().map_or(0, |scope| scope.coverage);
        let word = if is_panicking { "unwind" } else { "close" };
        self.add(&format!("{word}\t{coverage}"), &[]);

        let buffer = self.scopes.pop().and_then(|scope| scope.buffer);
        let Some(outer) = self.scopes.last_mut() else {
            return;
        };
        outer.coverage |= coverage;
        let alike = outer
            .inner_coverages
            .iter()
            .filter(|other| **other == coverage);
        let is_common = alike.count() >= KEPT_PER_COVERAGE;
        match buffer {
            Some(buffer) if is_common && !is_panicking => {
                outer.dropped += 1;
                outer.last_dropped = buffer;
            }
            _ => {
                outer.inner_coverages.push(coverage);
                self.note_dropped(self.scopes.len());
                self.write(self.scopes.len(), &buffer.unwrap_or_default());
            }
        }
    }

    fn restore_last_dropped(&mut self) {
        if let Some(scope) = self.scopes.last_mut().filter(|scope| scope.dropped > 0) {
            scope.dropped -= 1;
            let last = std::mem::take(&mut scope.last_dropped);
            self.note_dropped(self.scopes.len());
            self.write(self.scopes.len(), &last);
        }
    }

    /// Writes how many inner scopes the scope at `depth` has dropped, if any.
    fn note_dropped(&mut self, depth: usize) {
        let innermost = self.scopes[..depth].last_mut();
        if let Some(scope) = innermost.filter(|scope| scope.dropped > 0) {
            let count = std::mem::take(&mut scope.dropped);
            self.write(depth, &format!("{}\tdropped\t{count}\n", self.thread));
        }
    }

    fn add(&mut self, start: &str, values: &[String]) {
        let mut line = format!("{}\t{start}", self.thread);
        for value in values {
            line.push('\t');
            line.push_str(value);
        }
        line.push('\n');
        self.write(self.scopes.len(), &line);
    }

    /// Adds lines to the scope at `depth`.
    fn write(&mut self, depth: usize, lines: &str) {
        for scope in self.scopes[..depth].iter_mut().rev() {
            if let Some(buffer) = &mut scope.buffer {
                return buffer.push_str(lines);
            }
        }
        let has_room = FILE_BYTES.fetch_add(lines.len(), Relaxed) + lines.len() < MAX_FILE_BYTES;
        if let Some(mut file) = file().filter(|_| has_room) {
            // A log that cannot be written must not change what the solution does.
            let _ = file.write_all(lines.as_bytes());
        }
    }
}
