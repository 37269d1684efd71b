//! Gives a test its own processes and its own loopback, in user, PID and network namespaces.
//!
//! Everything here runs between fork and exec, so it only makes system calls. Unlike bubblewrap,
//! they leave nothing to install.
//!
//! ```text
//! keeper          the grader's child; ends as the test did
//! ├── init        PID 1 in there; when it dies, the kernel kills all the rest
//! └── the test
//! ```

use std::ffi::CStr;
use std::io;
use std::ptr;

use libc::{c_int, pid_t};

/// What a child needs in order to enter namespaces of its own.
pub struct Namespaces {
    user_map: String,
    group_map: String,
}

impl Namespaces {
    /// Call this before the fork. The child keeps the ids that we have.
    pub fn prepare() -> Self {
        // SAFETY: these calls only ask a question, and take no pointers.
        let (user, group) = unsafe { (libc::geteuid(), libc::getegid()) };
        Self {
            user_map: format!("{user} {user} 1"),
            group_map: format!("{group} {group} 1"),
        }
    }

    /// Enters them. Only the process that is to become the test returns.
    pub fn enter(&self) -> io::Result<()> {
        // SAFETY: `unshare` takes no pointers.
        check(unsafe {
            libc::unshare(libc::CLONE_NEWUSER | libc::CLONE_NEWPID | libc::CLONE_NEWNET)
        })?;
        write_to(c"/proc/self/setgroups", "deny")?;
        write_to(c"/proc/self/uid_map", &self.user_map)?;
        write_to(c"/proc/self/gid_map", &self.group_map)?;
        raise_loopback()?;
        die_with_parent();

        let init = fork()?;
        if init == 0 {
            reap_orphans();
        }
        match fork()? {
            0 => Ok(()),
            test => keep(init, test),
        }
    }
}

fn check(result: c_int) -> io::Result<c_int> {
    if result == -1 {
        Err(io::Error::last_os_error())
    } else {
        Ok(result)
    }
}

fn fork() -> io::Result<pid_t> {
    // SAFETY: this process has one thread, and the copy only makes system calls too.
    check(unsafe { libc::fork() })
}

fn write_to(path: &CStr, text: &str) -> io::Result<()> {
    // SAFETY: the path ends in NUL, and the pointer and length describe `text`.
    unsafe {
        let file = check(libc::open(path.as_ptr(), libc::O_WRONLY | libc::O_CLOEXEC))?;
        check(libc::write(file, text.as_ptr().cast(), text.len()) as c_int)?;
        libc::close(file);
    }
    Ok(())
}

fn raise_loopback() -> io::Result<()> {
    // SAFETY: zero is a valid `ifreq`, and the pointer is to that live value.
    unsafe {
        let mut request: libc::ifreq = std::mem::zeroed();
        request.ifr_name[..2].copy_from_slice(&[b'l' as _, b'o' as _]);
        request.ifr_ifru.ifru_flags = libc::IFF_UP as _;
        let socket = check(libc::socket(
            libc::AF_INET,
            libc::SOCK_DGRAM | libc::SOCK_CLOEXEC,
            0,
        ))?;
        check(libc::ioctl(socket, libc::SIOCSIFFLAGS as _, &request))?;
        libc::close(socket);
    }
    Ok(())
}

fn die_with_parent() {
    // SAFETY: this option takes one number, and no pointers.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) };
}

/// Drops what a copy of the grader has, and a test must not reach: its files and signal handlers.
/// The grader also waits for one of those files to close.
fn detach() {
    // SAFETY: these calls take no pointers, and nothing here uses a file afterwards.
    unsafe {
        libc::syscall(libc::SYS_close_range, 0, u32::MAX, 0);
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT] {
            libc::signal(signal, libc::SIG_IGN);
        }
    }
}

fn reap_orphans() -> ! {
    die_with_parent();
    detach();
    loop {
        // SAFETY: `wait` accepts a null pointer, and `usleep` takes none.
        unsafe {
            if libc::wait(ptr::null_mut()) == -1 {
                libc::usleep(20_000);
            }
        }
    }
}

fn keep(init: pid_t, test: pid_t) -> ! {
    detach();
    let mut status = 0;
    // SAFETY: the pointer is to a live number, or null, and the other calls take none.
    unsafe {
        while libc::waitpid(test, &mut status, 0) == -1 {}
        libc::kill(init, libc::SIGKILL);
        libc::waitpid(init, ptr::null_mut(), 0);
        if libc::WIFSIGNALED(status) {
            libc::signal(libc::WTERMSIG(status), libc::SIG_DFL);
            libc::kill(libc::getpid(), libc::WTERMSIG(status));
            libc::abort();
        }
        libc::_exit(libc::WEXITSTATUS(status))
    }
}
