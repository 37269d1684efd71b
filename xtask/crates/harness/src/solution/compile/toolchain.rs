//! Finds the compiler, and tells one version of it from another without running it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::cache::Cache;
use super::linker::Linker;
use crate::os;
use crate::os::cancel::Cancel;
use crate::os::process::{Child, Launch};
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files;

/// An installed Rust compiler.
#[derive(Debug, Clone)]
pub struct Toolchain {
    /// The compiler itself, rather than rustup's proxy.
    pub rustc: PathBuf,
    /// The folder that it is installed in.
    pub sysroot: PathBuf,
    /// The folder of its standard library.
    pub libraries: PathBuf,
    /// Whether workers can link that library dynamically.
    pub has_shared_std: bool,
    /// Such as `rustc 1.95.0 (59807616e 2026-04-14) x86_64-unknown-linux-gnu`.
    pub version: String,
    /// The lints that are errors unless the code allows them.
    pub denied_lints: Vec<String>,
    /// How it links.
    pub linker: Linker,
    /// Changes with its version or its place, but not when the same one is installed again.
    pub identity: Digest,
}

impl Toolchain {
    /// The compiler that cargo would use in `folder`.
    pub fn find(folder: &Path, cache: &Cache) -> Result<Self> {
        let sysroot = find_sysroot(folder)?;
        let rustc = tool(&sysroot, "rustc");

        // This only decides when to ask the compiler about itself again.
        let program = rustc.metadata().map_err(Error::io("find", &rustc))?;
        let own_libraries = files::list(&sysroot.join("lib"))?;
        let stamp = format!(
            "{rustc:?} {} {:?} {own_libraries:?}",
            program.len(),
            program.modified()
        );

        let scratch = cache.scratch()?;
        let make = || {
            let path = scratch.path().join("facts");
            files::write(&path, ask_for_facts(&rustc, folder)?)?;
            Ok(path)
        };
        let key = Digest::of([&stamp, "version, libraries, lints"]);
        let facts = cache.fetch("toolchain", &key, scratch.path(), &Cancel::default(), make)?;
        let facts = files::read_text(&facts)?;
        let mut facts = facts.lines();
        let version = facts.next().unwrap_or_default();
        let libraries = facts.next().unwrap_or_default();

        // These files carry a hash of the compiler's build in their names.
        let std_files = files::list(Path::new(libraries))?;
        let identity = Digest::of([version, &format!("{rustc:?} {std_files:?}")]);
        Ok(Self {
            rustc,
            sysroot,
            libraries: libraries.into(),
            has_shared_std: os::DYNAMIC_STD && std_files.iter().any(|path| is_shared_std(path)),
            version: version.into(),
            denied_lints: facts.map(str::to_owned).collect(),
            linker: Linker::find(folder, cache)?,
            identity,
        })
    }

    /// What the compiler must be able to read. Not the whole sysroot, which may be all of `/usr`.
    pub fn folders(&self) -> Vec<PathBuf> {
        vec![self.sysroot.join("bin"), self.sysroot.join("lib")]
    }

    /// The compiler's flags for a call that links.
    pub fn link_flags(&self) -> Vec<&str> {
        let mut flags: Vec<&str> = self.linker.flags.iter().map(String::as_str).collect();
        if self.version.ends_with("-msvc") {
            // Without debug info, the link needs no helper that a newer save could kill.
            flags.push("-Clink-arg=/DEBUG:NONE");
        }
        flags
    }

    /// Cargo itself, rather than rustup's proxy, if it came with the compiler.
    pub fn cargo(&self) -> Command {
        let beside = tool(&self.sysroot, "cargo");
        if beside.is_file() {
            Command::new(beside)
        } else {
            os::cargo()
        }
    }

    /// Clippy's compiler, if that component is installed.
    pub fn clippy(&self) -> Result<PathBuf> {
        self.component("clippy", "clippy-driver")
    }

    /// The same for rustfmt.
    pub fn rustfmt(&self) -> Result<PathBuf> {
        self.component("rustfmt", "rustfmt")
    }

    fn component(&self, name: &str, program: &str) -> Result<PathBuf> {
        let path = tool(&self.sysroot, program);
        if !path.is_file() {
            let help = format!("run `rustup component add {name}`");
            return Err(Error::new(format!("{name} is not installed"), help));
        }
        Ok(path)
    }
}

fn find_sysroot(folder: &Path) -> Result<PathBuf> {
    if let Some(chosen) = env::var_os("RUSTC") {
        return Ok(print(Path::new(&chosen), "sysroot", folder)?.into());
    }
    // Under cargo, the compiler is next door, which saves asking rustup for it.
    if let Some(cargo) = env::var_os("CARGO")
        && let Some(sysroot) = Path::new(&cargo).ancestors().nth(2)
        && sysroot.join("lib/rustlib").is_dir()
        && tool(sysroot, "rustc").is_file()
    {
        return Ok(sysroot.to_owned());
    }
    Ok(print(Path::new("rustc"), "sysroot", folder)?.into())
}

fn tool(sysroot: &Path, name: &str) -> PathBuf {
    sysroot
        .join("bin")
        .join(name)
        .with_extension(env::consts::EXE_EXTENSION)
}

fn is_shared_std(path: &Path) -> bool {
    let name = files::name(path);
    name.starts_with("libstd-") && name.ends_with(".so")
}

/// A line each: the compiler's version, the folder of its standard library, and its denied lints.
fn ask_for_facts(rustc: &Path, folder: &Path) -> Result<String> {
    let details = ask(rustc, &["-vV"], folder)?;
    let name = details.lines().next().unwrap_or_default();
    let host = details.lines().find_map(|line| line.strip_prefix("host: "));
    let libraries = print(rustc, "target-libdir", folder)?;
    let mut facts = format!("{name} {}\n{libraries}\n", host.unwrap_or_default());
    for line in ask(rustc, &["--edition=2024", "-Whelp"], folder)?.lines() {
        let columns: Vec<&str> = line.split_whitespace().collect();
        if let [lint, "deny", ..] = columns[..] {
            facts += &format!("{}\n", lint.replace('-', "_"));
        }
    }
    Ok(facts)
}

/// The last line that `rustc --print` gives: rustup may first tell of installing a toolchain.
fn print(rustc: &Path, what: &str, folder: &Path) -> Result<String> {
    let output = ask(rustc, &["--print", what], folder)?;
    Ok(output.lines().last().unwrap_or_default().to_owned())
}

fn ask(rustc: &Path, arguments: &[&str], folder: &Path) -> Result<String> {
    let mut command = Command::new(rustc);
    command.args(arguments).current_dir(folder);
    let child = Child::spawn(command, Launch::default())?;
    let finished = child.finish(Duration::from_secs(300), 1 << 20, &Cancel::default())?;
    let output = String::from_utf8_lossy(&finished.output);
    if !finished.succeeded() {
        return Err(Error::new(
            format!(
                "`{} {}` failed: {}",
                rustc.display(),
                arguments.join(" "),
                output.trim()
            ),
            "install Rust from https://rustup.rs, or set RUSTC to the compiler",
        ));
    }
    Ok(output.into_owned())
}
