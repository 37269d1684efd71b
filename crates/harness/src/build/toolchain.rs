//! Finds the compiler, and tells one version of it from another without running it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::cache::Cache;
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::files;
use crate::process::{Cancel, Child, Launch};

/// An installed Rust compiler.
#[derive(Debug, Clone)]
pub struct Toolchain {
    /// The compiler itself, rather than rustup's stand-in for it.
    pub rustc: PathBuf,
    /// The folder that it is installed in.
    pub sysroot: PathBuf,
    /// The folder of its standard library.
    pub libraries: PathBuf,
    /// Such as `rustc 1.95.0 (59807616e 2026-04-14) x86_64-unknown-linux-gnu`.
    pub version: String,
    /// Changes whenever the installation does.
    pub identity: Digest,
}

impl Toolchain {
    /// The compiler that cargo would use in `folder`.
    pub fn find(folder: &Path, cache: &Cache) -> Result<Self> {
        let chosen = env::var_os("RUSTC").map(PathBuf::from);
        // Under cargo, the compiler is next door, which saves asking rustup for it.
        let beside_cargo = env::var_os("CARGO")
            .filter(|_| chosen.is_none())
            .map(PathBuf::from);
        let beside_cargo =
            beside_cargo.and_then(|cargo| Some(cargo.parent()?.parent()?.to_owned()));
        let is_sysroot =
            |it: &PathBuf| it.join("lib/rustlib").is_dir() && tool(it, "rustc").is_file();
        let sysroot = match beside_cargo.filter(is_sysroot) {
            Some(sysroot) => sysroot,
            None => ask(
                &chosen.unwrap_or("rustc".into()),
                &["--print", "sysroot"],
                folder,
            )?
            .into(),
        };
        let rustc = tool(&sysroot, "rustc");

        // The compiler's libraries carry a hash of its version in their names.
        let program = rustc.metadata().map_err(Error::io("find", &rustc))?;
        let libraries = files::list(&sysroot.join("lib"))?;
        let stamp = format!(
            "{rustc:?} {} {:?} {libraries:?}",
            program.len(),
            program.modified()
        );
        let identity = Digest::of([stamp]);

        let scratch = cache.scratch()?;
        let facts = cache.fetch(
            "toolchain",
            &identity,
            scratch.path(),
            &Cancel::default(),
            || {
                let version = ask(&rustc, &["-vV"], folder)?;
                let host = version.lines().find_map(|line| line.strip_prefix("host: "));
                let name = version.lines().next().unwrap_or_default();
                let libraries = ask(&rustc, &["--print", "target-libdir"], folder)?;
                let path = scratch.path().join("facts");
                files::write(
                    &path,
                    format!("{name} {}\n{libraries}", host.unwrap_or_default()),
                )?;
                Ok(path)
            },
        )?;
        let facts = files::read_text(&facts)?;
        let (version, libraries) = facts.split_once('\n').unwrap_or_default();
        Ok(Self {
            rustc,
            sysroot,
            libraries: libraries.into(),
            version: version.into(),
            identity,
        })
    }

    /// What the compiler must be able to read. Not the whole sysroot, which may be all of `/usr`.
    pub fn folders(&self) -> Vec<PathBuf> {
        vec![self.sysroot.join("bin"), self.sysroot.join("lib")]
    }

    /// Clippy's compiler, if that component is installed.
    pub fn clippy(&self) -> Result<PathBuf> {
        Some(tool(&self.sysroot, "clippy-driver"))
            .filter(|path| path.is_file())
            .ok_or_else(|| {
                Error::new(
                    "clippy is not installed",
                    "run `rustup component add clippy`, or drop --lint",
                )
            })
    }
}

fn tool(sysroot: &Path, name: &str) -> PathBuf {
    sysroot
        .join("bin")
        .join(name)
        .with_extension(env::consts::EXE_EXTENSION)
}

/// The last thing that `rustc` says: rustup may first tell of installing a toolchain.
fn ask(rustc: &Path, arguments: &[&str], folder: &Path) -> Result<String> {
    let mut command = Command::new(rustc);
    command.args(arguments).current_dir(folder);
    let child = Child::spawn(command, Launch::default())?;
    let finished = child.finish(Duration::from_secs(300), 1 << 20, &Cancel::default())?;
    let said = String::from_utf8_lossy(&finished.output);
    if !finished.succeeded() {
        return Err(Error::new(
            format!(
                "`{} {}` failed: {}",
                rustc.display(),
                arguments.join(" "),
                said.trim()
            ),
            "install Rust from https://rustup.rs, or set RUSTC to the compiler",
        ));
    }
    let wanted = if arguments[0] == "--print" {
        said.lines().last()
    } else {
        Some(&*said)
    };
    Ok(wanted.unwrap_or_default().to_owned())
}
