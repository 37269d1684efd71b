//! Confines a process on Linux: Landlock decides which files it sees, and seccomp its syscalls.
//!
//! Neither needs root. If either cannot be applied, the process must not start.

// System calls need `unsafe`.
#![allow(unsafe_code)]

mod files;
mod namespaces;
mod syscalls;

use std::ffi::CString;
use std::io;
use std::mem::MaybeUninit;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use super::{SystemSandbox, no_sandbox};
use kata_harness::model::permission::{Permission, Permissions};
use kata_harness::os::confinement::{Jail, Role, Sandbox};
use kata_harness::support::error::{Error, Result};
use namespaces::Namespaces;

/// 9p, the file system through which WSL shows Windows' drives, such as `/mnt/c`.
const V9FS_MAGIC: u32 = 0x0102_1997;

impl Sandbox for SystemSandbox {
    fn check(&self, toolchain: &[PathBuf], secrets: &[PathBuf]) -> Result<()> {
        files::ruleset()
            .map_err(|_| no_sandbox("this kernel's Landlock is missing, off or too old"))?;
        syscalls::filters(&Role::Worker).map_err(no_sandbox)?;
        // SAFETY: this call only asks a question, and takes no pointers.
        if unsafe { libc::prctl(libc::PR_GET_SECCOMP) } == -1 {
            return Err(no_sandbox("this kernel has no seccomp"));
        }
        check_hidden_from(&files::LIBRARIES.map(PathBuf::from), secrets)?;
        check_hidden_from(toolchain, secrets)
    }

    fn check_for_cargo(&self, permissions: &Permissions, secrets: &[PathBuf]) -> Result<()> {
        check_hidden_from(&files::PROGRAMS.map(PathBuf::from), secrets)?;
        let Some(permission) = needs_namespaces(permissions) else {
            return Ok(());
        };
        static REFUSAL: OnceLock<Option<io::Error>> = OnceLock::new();
        match REFUSAL.get_or_init(|| try_namespaces().err()) {
            None => Ok(()),
            Some(cause) => Err(Error::new(
                format!(
                    "cannot confine a kata that allows `{permission}`, as this machine refuses \
                     unprivileged user namespaces: {cause}"
                ),
                "on Ubuntu, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`; \
                 in a container, allow `unshare`; or pass --no-sandbox if you trust the code",
            )),
        }
    }

    fn check_disk(&self, cache: &Path) -> Result<()> {
        if file_system_of(cache) != Some(V9FS_MAGIC) {
            return Ok(());
        }
        Err(Error::new(
            format!(
                "cannot confine other people's code in {}, as Landlock does not work on that disk",
                cache.display()
            ),
            "set KATA_CACHE_DIR to a folder on a Linux disk, such as ~/.cache/katas",
        ))
    }

    fn confine(&self, command: &mut Command, jail: &Jail) -> Result<()> {
        let mut files = Some(files::rules(jail).map_err(no_sandbox)?);
        let filters = syscalls::filters(&jail.role).map_err(no_sandbox)?;
        let namespaces = match &jail.role {
            Role::Test(permissions) => needs_namespaces(permissions).map(|_| Namespaces::prepare()),
            _ => None,
        };
        // SAFETY: everything is prepared before the fork; the closure only makes system calls.
        unsafe {
            command.pre_exec(move || {
                if let Some(namespaces) = &namespaces {
                    namespaces.enter()?;
                }
                // Whatever started the grader may have leaked file descriptors to it.
                let cloexec = libc::CLOSE_RANGE_CLOEXEC;
                let confined = libc::syscall(libc::SYS_close_range, 3, u32::MAX, cloexec) == 0
                    && files
                        .take()
                        .is_some_and(|files| files.restrict_self().is_ok())
                    && filters
                        .iter()
                        .all(|filter| seccompiler::apply_filter(filter).is_ok());
                if confined {
                    Ok(())
                } else {
                    Err(io::Error::last_os_error())
                }
            });
        }
        Ok(())
    }
}

/// The magic number of the file system that `path` is on.
fn file_system_of(path: &Path) -> Option<u32> {
    let path = CString::new(path.as_os_str().as_bytes()).ok()?;
    let mut statfs = MaybeUninit::<libc::statfs>::uninit();
    // SAFETY: both pointers are valid, and `statfs` is read only once it has been filled.
    unsafe {
        let is_filled = libc::statfs(path.as_ptr(), statfs.as_mut_ptr()) == 0;
        is_filled.then(|| statfs.assume_init().f_type as u32)
    }
}

/// Fails if one of the `secrets` lies in one of the folders that are `open` to confined code.
fn check_hidden_from(open: &[PathBuf], secrets: &[PathBuf]) -> Result<()> {
    for open in open.iter().filter_map(|folder| folder.canonicalize().ok()) {
        let exposed = |path: &&PathBuf| {
            path.canonicalize()
                .is_ok_and(|real| real.starts_with(&open))
        };
        if let Some(secret) = secrets.iter().find(exposed) {
            return Err(Error::new(
                format!("confined code could read {}", secret.display()),
                format!(
                    "move it out of {}, which every program needs to read",
                    open.display()
                ),
            ));
        }
    }
    Ok(())
}

/// The first of the `permissions` that is safe to give only in namespaces.
fn needs_namespaces(permissions: &Permissions) -> Option<Permission> {
    permissions
        .iter()
        .copied()
        .find(|permission| *permission != Permission::Unsafe)
}

/// Some systems let a process make a namespace, and refuse only what it then does there.
fn try_namespaces() -> io::Result<()> {
    let namespaces = Namespaces::prepare();
    let mut probe = Command::new("/");
    // SAFETY: the closure only makes system calls, and ends the process in place of exec.
    unsafe {
        probe.pre_exec(move || namespaces.enter().map(|()| libc::_exit(0)));
    }
    probe.status().map(drop)
}

/// Safe Rust cannot send a signal, and none runs in the compiler, so these tests use a shell.
#[cfg(test)]
mod tests {
    use super::*;
    use kata_harness::os::cancel::Cancel;
    use kata_harness::os::process::{Child, Launch};
    use kata_harness::support::files::Scratch;
    use std::time::Duration;

    fn succeeds(script: &str, role: Option<Role>) -> bool {
        let scratch = Scratch::inside(&std::env::temp_dir()).unwrap();
        let writable = vec![scratch.path().to_owned()];
        let jail = role.clone().map(|role| Jail {
            sandbox: &SystemSandbox,
            role,
            readable: vec!["/bin/bash".into()],
            writable,
        });
        let mut bash = Command::new("/bin/bash");
        bash.args(["--norc", "-c", &format!("echo started; {script}")])
            .current_dir(scratch.path());
        let child = Child::spawn(
            bash,
            Launch {
                jail,
                ..Launch::default()
            },
        )
        .unwrap();
        let finished = child
            .finish(Duration::from_secs(20), 1 << 16, &Cancel::default())
            .unwrap();
        assert!(
            String::from_utf8_lossy(&finished.output).contains("started"),
            "{role:?}"
        );
        finished.succeeded()
    }

    #[test]
    fn no_role_can_signal_the_grader_connect_or_write_outside() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let outside = Scratch::inside(&std::env::temp_dir()).unwrap();
        for script in [
            // This test is the grader here. The signal is one that does nothing.
            format!("kill -CONT {}", std::process::id()),
            format!(
                ": <>/dev/tcp/127.0.0.1/{}",
                listener.local_addr().unwrap().port()
            ),
            format!("exec 7>'{}/file'", outside.path().display()),
        ] {
            assert!(succeeds(&script, None), "{script}");
            for role in [
                Role::Compiler,
                Role::Linker,
                Role::Worker,
                Role::Cargo,
                Role::CargoWithStudentCode,
                Role::Test(Permissions::new()),
                Role::Test(Permission::ALL.into()),
            ] {
                assert!(
                    !succeeds(&script, Some(role.clone())),
                    "{role:?} could: {script}"
                );
            }
        }
    }

    /// musl makes these older calls, where glibc makes `mkdirat`, `newfstatat` and their like.
    #[cfg(target_arch = "x86_64")]
    #[test]
    fn a_worker_may_make_the_calls_that_musl_makes() {
        use libc::{
            EFAULT, ENOSYS, SYS_access, SYS_chmod, SYS_lstat, SYS_mkdir, SYS_pipe, SYS_stat,
        };

        let syscalls = [
            SYS_mkdir, SYS_stat, SYS_lstat, SYS_access, SYS_pipe, SYS_chmod,
        ];
        // A filter binds only the thread that applies it.
        let errors = std::thread::spawn(move || {
            for filter in syscalls::filters(&Role::Worker).unwrap() {
                seccompiler::apply_filter(&filter).unwrap();
            }
            syscalls.map(|syscall| {
                // SAFETY: given a null pointer, each of these calls fails and does nothing.
                unsafe { libc::syscall(syscall, 0_usize, 0_usize) };
                io::Error::last_os_error().raw_os_error().unwrap()
            })
        });
        let expected = [EFAULT, EFAULT, EFAULT, EFAULT, EFAULT, ENOSYS];
        assert_eq!(errors.join().unwrap(), expected);
    }

    #[test]
    fn a_secret_among_the_libraries_is_refused() {
        let open = Scratch::inside(&std::env::temp_dir()).unwrap();
        let secret = Scratch::inside(open.path()).unwrap();
        let (open, secret) = ([open.path().to_owned()], [secret.path().to_owned()]);
        assert!(SystemSandbox.check(&secret, &open).is_ok());
        let error = SystemSandbox.check(&open, &secret).unwrap_err().to_string();
        assert!(error.starts_with("confined code could read"), "{error}");
    }
}
