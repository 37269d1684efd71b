//! Keeps a solution within its budget of threads and files, on Linux.
//!
//! Safe Rust reaches the system only through the C library. The four functions here interpose on
//! the library's own, and so see each thread started, each file created and each write. They count,
//! and then forward the call; only long printing is replaced by blanks. `RLIMIT_NPROC` and disk
//! quotas would not do: they are per user, so one student could use up another's.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::{c_char, c_int, c_uint, c_void};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, OnceLock};
use std::{fs, ptr, slice};

use super::channel::{Kind, PRINTED, give_up};
use super::{SETTINGS, Settings, metering};

const AT_FDCWD: c_int = -100;
const O_CREAT: c_int = 0o100;
const ENFILE: i32 = 23;
const EMFILE: i32 = 24;
/// Asks `dlsym` for the function that ours interposes on.
const RTLD_NEXT: *mut c_void = ptr::without_provenance_mut(usize::MAX);

/// What is sent in place of each so many bytes that the grader will not show.
static BLANKS: [u8; 16 << 10] = [b' '; 16 << 10];

/// The solution's folder. It is set once the solution is about to run.
static FOLDER: OnceLock<PathBuf> = OnceLock::new();
/// No more files and folders than this are in it.
static FILES_AT_MOST: AtomicUsize = AtomicUsize::new(0);
static THREADS: Mutex<usize> = Mutex::new(0);
static THREAD_ENDED: Condvar = Condvar::new();

type StartRoutine = unsafe extern "C" fn(*mut c_void) -> *mut c_void;
type CreateThread =
    unsafe extern "C" fn(*mut c_void, *const c_void, StartRoutine, *mut c_void) -> c_int;

#[repr(C)]
struct IoVec {
    start: *const u8,
    length: usize,
}

unsafe extern "C" {
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    fn mkdirat(dirfd: c_int, path: *const c_char, mode: c_uint) -> c_int;
    fn openat64(dirfd: c_int, path: *const c_char, flags: c_int, ...) -> c_int;
    fn pthread_attr_getstacksize(attributes: *const c_void, bytes: *mut usize) -> c_int;
    fn writev(fd: c_int, parts: *const IoVec, count: c_int) -> isize;
}

/// From here on, everything is the solution's doing.
pub fn start() {
    FOLDER.get_or_init(|| std::env::current_dir().unwrap_or_default());
}

fn settings() -> Option<&'static Settings> {
    FOLDER.get().and(SETTINGS.get())
}

/// A thread that is about to start.
struct NewThread {
    body: StartRoutine,
    argument: *mut c_void,
}

#[cfg_attr(not(test), unsafe(no_mangle))]
unsafe extern "C" fn pthread_create(
    thread: *mut c_void,
    attributes: *const c_void,
    body: StartRoutine,
    argument: *mut c_void,
) -> c_int {
    // SAFETY: the C library's function of this name has this type, and gets what we were given.
    unsafe {
        let create: CreateThread =
            std::mem::transmute(dlsym(RTLD_NEXT, c"pthread_create".as_ptr()));
        let Some(settings) = settings() else {
            return create(thread, attributes, body, argument);
        };
        wait_for_a_free_thread(settings);
        let new = Box::into_raw(Box::new(NewThread { body, argument }));
        if create(thread, attributes, run_thread, new.cast()) == 0 {
            return 0;
        }
        // Either there is no room for the stack that was asked for, or the machine has no threads.
        let mut bytes = 0;
        pthread_attr_getstacksize(attributes, &mut bytes);
        let stack = Layout::array::<u8>(bytes.saturating_add(1 << 20));
        if stack.is_ok_and(|stack| !std::hint::black_box(System.alloc(stack)).is_null()) {
            give_up(Kind::Shortage)
        }
        give_up(Kind::NoRoomForStack)
    }
}

/// Waiting lets a solution start any number of short threads, however busy the machine is.
fn wait_for_a_free_thread(settings: &Settings) {
    let threads = THREADS.lock().expect("nothing panics under this lock");
    let is_full = |threads: &mut usize| *threads >= settings.threads;
    match THREAD_ENDED.wait_timeout_while(threads, settings.thread_timeout, is_full) {
        Ok((mut threads, wait)) if !wait.timed_out() => *threads += 1,
        _ => give_up(Kind::TooManyThreads),
    }
}

unsafe extern "C" fn run_thread(new: *mut c_void) -> *mut c_void {
    // SAFETY: `pthread_create` made this box, and was given this body with this argument.
    let result = unsafe {
        let new = Box::from_raw(new.cast::<NewThread>());
        (new.body)(new.argument)
    };
    *THREADS.lock().expect("nothing panics under this lock") -= 1;
    THREAD_ENDED.notify_one();
    result
}

#[cfg_attr(not(test), unsafe(no_mangle))]
unsafe extern "C" fn open64(path: *const c_char, flags: c_int, mode: c_uint) -> c_int {
    // SAFETY: this call means the same as the one that our caller made.
    let fd = unsafe { openat64(AT_FDCWD, path, flags, mode) };
    if fd < 0 {
        check_failure();
    } else if flags & O_CREAT != 0 {
        count_new_file();
    }
    fd
}

#[cfg_attr(not(test), unsafe(no_mangle))]
unsafe extern "C" fn mkdir(path: *const c_char, mode: c_uint) -> c_int {
    // SAFETY: this call means the same as the one that our caller made.
    let result = unsafe { mkdirat(AT_FDCWD, path, mode) };
    if result < 0 {
        check_failure();
    } else {
        count_new_file();
    }
    result
}

/// Files can be removed or opened again, so the folder is searched before any blame.
fn count_new_file() {
    let (Some(settings), Some(folder)) = (settings(), FOLDER.get()) else {
        return;
    };
    if FILES_AT_MOST.fetch_add(1, Relaxed) >= settings.files {
        let was_metered = metering::set(false);
        let files = files_under(folder);
        metering::set(was_metered);
        if files > settings.files {
            give_up(Kind::TooManyFiles);
        }
        FILES_AT_MOST.store(files, Relaxed);
    }
}

fn files_under(folder: &Path) -> usize {
    let mut count = 0;
    let mut to_visit = vec![folder.to_owned()];
    while let Some(next) = to_visit.pop() {
        let entries = match fs::read_dir(next) {
            Ok(entries) => entries,
            Err(cause) if cause.raw_os_error() == Some(EMFILE) => give_up(Kind::TooManyOpenFiles),
            Err(cause) if cause.kind() == ErrorKind::NotFound => continue,
            // What cannot be searched could hold anything.
            Err(_) => return usize::MAX,
        };
        for entry in entries.flatten() {
            count += 1;
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                to_visit.push(entry.path());
            }
        }
    }
    count
}

#[cfg_attr(not(test), unsafe(no_mangle))]
unsafe extern "C" fn write(fd: c_int, start: *const u8, length: usize) -> isize {
    // SAFETY: our caller promises that these bytes can be read.
    let bytes = unsafe { slice::from_raw_parts(start, length) };
    let is_printing = matches!(fd, 1 | 2) && metering::is_on();
    if is_printing && !is_why_rust_aborts(bytes) {
        let before = PRINTED.fetch_add(length, Relaxed);
        // The grader only counts the rest. A few large writes take a hundredth of the time
        // that `dbg!` would spend on small ones.
        if settings().is_some_and(|settings| before >= settings.printed_bytes) {
            let blocks_sent = before / BLANKS.len();
            let blocks_due = (before + length) / BLANKS.len();
            for _ in blocks_sent..blocks_due {
                write_through(fd, &BLANKS);
            }
            return length as isize;
        }
    }
    write_through(fd, bytes)
}

fn is_why_rust_aborts(bytes: &[u8]) -> bool {
    bytes.ends_with(b"has overflowed its stack\n") || bytes.starts_with(b"memory allocation of ")
}

fn write_through(fd: c_int, bytes: &[u8]) -> isize {
    let part = IoVec {
        start: bytes.as_ptr(),
        length: bytes.len(),
    };
    // SAFETY: the pointer is to one iovec, which describes a live slice.
    let written = unsafe { writev(fd, &part, 1) };
    if written < 0 && fd > 2 {
        check_failure();
    }
    written
}

/// A solution would make a panic or a wrong answer of these failures, hiding whose they are.
fn check_failure() {
    let cause = io::Error::last_os_error();
    let disk_is_full = matches!(
        cause.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded
    );
    if disk_is_full || cause.raw_os_error() == Some(ENFILE) {
        give_up(Kind::Shortage);
    }
    if cause.raw_os_error() == Some(EMFILE) {
        give_up(Kind::TooManyOpenFiles);
    }
}
