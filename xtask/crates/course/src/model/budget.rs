//! What every solution may use, beside the time and memory that its kata sets.

/// How many threads it may have running at once.
pub const MAX_THREADS: usize = 64;
/// How many files it may have open at once.
pub const MAX_OPEN_FILES: u64 = 100;
/// How many files and folders it may keep in its folder.
pub const MAX_FILES: usize = 100;
/// How large each of those may be.
pub const MAX_FILE_BYTES: u64 = 1 << 20;
/// How many threads and processes a test may have at once.
pub const MAX_TEST_TASKS: usize = 512;
/// How many files and folders a test may add.
pub const MAX_TEST_FILES: u64 = 10_000;
/// How large those may be together.
pub const MAX_TEST_DISK_BYTES: u64 = 256 << 20;
/// Printing this much is forgiven a second of time, until the limit has doubled.
pub const PRINTED_BYTES_PER_SECOND: u64 = 1_000_000;

/// One of those budgets.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Budget {
    /// [`MAX_THREADS`].
    Threads,
    /// [`MAX_OPEN_FILES`].
    OpenFiles,
    /// [`MAX_FILES`].
    Files,
    /// [`MAX_FILE_BYTES`].
    FileSize,
    /// [`MAX_TEST_TASKS`].
    TestTasks,
    /// [`MAX_TEST_FILES`] or [`MAX_TEST_DISK_BYTES`].
    TestDisk,
}
