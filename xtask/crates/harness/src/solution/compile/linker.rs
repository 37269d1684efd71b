//! Links as cargo would in the course's folder. A submission's own settings are never looked at.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::cache::Cache;
use crate::os;
use crate::os::cancel::Cancel;
use crate::os::process::{Child, Kind, Launch};
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files;

/// A crate whose build script writes down what cargo has told it.
const PROBE_MANIFEST: &str = "[package]\nname = 'probe'\nedition = '2024'\n[workspace]\n";
const PROBE_SCRIPT: &str = r#"fn main() {
    let linker = std::env::var("RUSTC_LINKER").map(|path| format!("-Clinker={path}"));
    let flags = std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    std::fs::write("flags", format!("{}\x1f{flags}", linker.unwrap_or_default())).unwrap();
}"#;

/// How programs are linked on this machine.
#[derive(Debug, Clone)]
pub struct Linker {
    /// What cargo's settings add to the compiler's flags.
    pub flags: Vec<String>,
    /// Whether it is the system's own `cc`. There is no telling what any other needs to read.
    pub is_plain: bool,
}

impl Linker {
    pub fn find(course: &Path, cache: &Cache) -> Result<Self> {
        let settings = cargo_settings(course);
        // Asking cargo takes a second, and few machines set a linker.
        if !settings.to_lowercase().contains("link") {
            return Ok(Self {
                flags: Vec::new(),
                is_plain: cc_is_the_systems(),
            });
        }
        let scratch = cache.scratch()?;
        let folder = scratch.path();
        let key = Digest::of([&settings, PROBE_SCRIPT]);
        let answer = cache.fetch("linker", &key, folder, &Cancel::default(), || {
            ask_cargo(course, folder)
        })?;
        let flags = flags_for_linking(&files::read_text(&answer)?);
        Ok(Self {
            is_plain: flags.is_empty() && cc_is_the_systems(),
            flags,
        })
    }
}

/// The config files that cargo reads when it runs in the course's folder.
pub fn cargo_config_files(course: &Path) -> Vec<PathBuf> {
    let above = course.ancestors().map(|above| above.join(".cargo"));
    let folders = above.chain(os::cargo_home());
    let paths = folders.flat_map(|folder| ["config.toml", "config"].map(|name| folder.join(name)));
    paths.filter(|path| path.is_file()).collect()
}

/// The text of all the files and variables from which cargo could take a linker.
fn cargo_settings(course: &Path) -> String {
    let mut settings = String::new();
    for path in cargo_config_files(course) {
        let text = fs::read_to_string(&path).unwrap_or_default();
        settings += &format!("{}\n{text}\n", Digest::of([path.display().to_string()]));
    }
    for (name, value) in env::vars_os() {
        let name = name.to_string_lossy();
        if name.ends_with("RUSTFLAGS") || (name.starts_with("CARGO_") && name.ends_with("_LINKER"))
        {
            settings += &format!("{name}={}\n", value.display());
        }
    }
    settings
}

/// Builds the probe in `folder`, and returns the file that it wrote.
fn ask_cargo(course: &Path, folder: &Path) -> Result<PathBuf> {
    files::write(&folder.join("Cargo.toml"), PROBE_MANIFEST)?;
    files::write(&folder.join("build.rs"), PROBE_SCRIPT)?;
    files::write(&folder.join("src/lib.rs"), "")?;
    let mut cargo = os::cargo();
    cargo
        .current_dir(course)
        .args(["check", "--quiet", "--offline"]);
    cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
    cargo.arg("--target-dir").arg(folder.join("target"));
    let launch = Launch {
        kind: Kind::Build,
        ..Launch::default()
    };
    let child = Child::spawn(cargo, launch)?;
    let finished = child.finish(Duration::from_secs(120), 1 << 20, &Cancel::default())?;
    if !finished.succeeded() {
        let output = String::from_utf8_lossy(&finished.output);
        return Err(Error::new(
            format!("cargo cannot link a program here\n{}", output.trim()),
            "check that the linker in cargo's settings is installed",
        ));
    }
    Ok(folder.join("flags"))
}

/// Of cargo's flags, those that are about linking. The others could change a verdict.
fn flags_for_linking(encoded: &str) -> Vec<String> {
    let joined = encoded.replace("-C\x1f", "-C").replace("-L\x1f", "-L");
    let joined = joined
        .replace("--codegen\x1f", "-C")
        .replace("--codegen=", "-C");
    let wanted = joined
        .split('\x1f')
        .filter(|flag| flag.starts_with("-Clink") || flag.starts_with("-L"));
    wanted.map(str::to_owned).collect()
}

/// Whether the first `cc` on `PATH`, if there is one, is a program under `/usr/bin`.
fn cc_is_the_systems() -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut candidates = env::split_paths(&path).map(|folder| folder.join("cc"));
    let Some(Ok(cc)) = candidates.find(|cc| cc.exists()).map(fs::canonicalize) else {
        return true;
    };
    let mut start = [0; 2];
    let read = fs::File::open(&cc).and_then(|mut file| std::io::Read::read(&mut file, &mut start));
    let is_script = read.is_ok() && start == *b"#!";
    cc.starts_with("/usr/bin") && !is_script
}
