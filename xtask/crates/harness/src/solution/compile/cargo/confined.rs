//! Calls Cargo on a student's code, within its limits and its confinement.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::base::Base;
use super::command::MAX_OUTPUT;
use super::metadata::real_path;
use crate::course::layout;
use crate::os;
use crate::os::clock::Spent;
use crate::os::confinement::{Jail, Role};
use crate::os::process::{Child, Event, Finished, Kind, Launch};
use crate::solution::compile::Builder;
use crate::solution::compile::linker::cargo_config_files;
use crate::solution::limits::CARGO_LIMITS;
use crate::solution::watchdog::Watchdog;
use crate::support::error::{Error, Result};

impl Builder {
    /// Runs `cargo` on a student's code, in the copy of `base` at `root`.
    pub(super) fn run_confined(
        &self,
        cargo: Command,
        base: &Base,
        root: &Path,
    ) -> Result<Finished> {
        let writable = vec![root.join("target")];
        let mut watchdog = base
            .runs_student_code
            .then(|| Watchdog::new(CARGO_LIMITS.memory, writable.clone()));
        let mut jail = None;
        if let Some(sandbox) = self.sandbox {
            let mut readable = self.readable_by_cargo(base)?;
            readable.extend([root.to_owned(), PathBuf::from(cargo.get_program())]);
            let role = match watchdog {
                Some(_) => Role::CargoWithStudentCode,
                None => Role::Cargo,
            };
            jail = Some(Jail {
                sandbox,
                role,
                readable,
                writable,
            });
        }
        let launch = Launch {
            resource_limits: Some(CARGO_LIMITS),
            jail,
            kind: Kind::Build,
            measures_group: true,
            ..Launch::default()
        };
        let mut child = Child::spawn(cargo, launch)?;

        let (mut output, mut spent) = (Vec::new(), Spent::default());
        let status = loop {
            match child.next_event(&self.cancel)? {
                Event::Output(more) => output.extend(more),
                Event::Quiet => {}
                Event::Ended(status) => break Some(status),
            }
            spent += child.lap();
            let overrun = watchdog
                .as_mut()
                .and_then(|watchdog| watchdog.check(&mut child));
            if overrun.is_some() || output.len() > MAX_OUTPUT || spent.exceeds(CARGO_LIMITS.cpu) {
                break None;
            }
        };
        // Only a student's macro can be blamed for sleeping.
        let stalled = watchdog.is_none()
            && spent.exceeds(CARGO_LIMITS.cpu)
            && !spent.has_worked_past(CARGO_LIMITS.cpu);
        if stalled || status.is_some_and(os::was_killed) {
            return Err(Error::shortage("cargo stalled or was killed"));
        }
        Ok(Finished {
            status,
            stalled,
            output,
        })
    }

    fn readable_by_cargo(&self, base: &Base) -> Result<Vec<PathBuf>> {
        let toolchain = self.toolchain()?;
        let mut folders = toolchain.folders();
        // A macro in `support/` knows its own files by the path that it was built at.
        folders.push(base.root.join(layout::SUPPORT));
        // Cargo lists the whole folder that a crate is vendored in.
        folders.extend(
            base.downloads
                .iter()
                .filter_map(|folder| Some(folder.parent()?.to_owned())),
        );
        if let Some(home) = os::cargo_home() {
            folders.extend([home.join("registry"), home.join("git")]);
        }
        if !toolchain.linker.is_plain {
            // There is no telling what such a linker needs, but it is installed as programs are.
            let mut programs =
                Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
            let named = toolchain
                .linker
                .flags
                .iter()
                .filter_map(|flag| flag.strip_prefix("-Clinker="));
            programs
                .extend(named.filter_map(|linker| Some(Path::new(linker).parent()?.to_owned())));
            for folder in programs.into_iter().filter(|folder| folder.is_absolute()) {
                folders.extend(["lib", "libexec"].map(|name| folder.with_file_name(name)));
                folders.push(folder);
            }
            folders.push(toolchain.sysroot.clone());
        }
        folders.sort();
        folders.dedup();
        let secrets: Vec<PathBuf> = self.secrets.iter().map(|path| real_path(path)).collect();
        folders.retain(|folder| {
            let folder = real_path(folder);
            !secrets.iter().any(|secret| secret.starts_with(&folder))
        });

        let mut configs = cargo_config_files(self.course.root());
        let checkouts = os::cargo_home().map(|home| real_path(&home.join("git")));
        if checkouts.is_some_and(|git| base.downloads.iter().any(|folder| folder.starts_with(&git)))
        {
            // Cargo opens no repository while this file is there and cannot be read.
            configs.push("/etc/gitconfig".into());
        }
        for config in configs {
            let text = fs::read_to_string(&config).unwrap_or_default();
            if base.runs_student_code && has_credentials(&text) {
                return Err(Error::new(
                    format!(
                        "a student's macro could read the login in {}",
                        config.display()
                    ),
                    "move it to credentials.toml, or set CARGO_HOME to a folder without it",
                ));
            }
            folders.push(config);
        }
        Ok(folders)
    }
}

/// Whether a config file has a token, a header or a URL with a login.
fn has_credentials(config: &str) -> bool {
    config.lines().any(|line| {
        let key = line
            .split('=')
            .next()
            .unwrap_or_default()
            .trim()
            .to_lowercase();
        let (_, url) = line.split_once("://").unwrap_or_default();
        let host = url.split('/').next().unwrap_or_default();
        key.ends_with("token") || key == "extraheader" || host.contains('@')
    })
}

#[test]
fn a_login_in_cargos_config_is_noticed() {
    assert!(has_credentials("[registry]\ntoken = 'a'"));
    assert!(has_credentials("index = 'https://me:pw@mirror.example/'"));
    assert!(has_credentials("[url \"https://secret@host.example/\"]"));
    assert!(!has_credentials(
        "index = 'https://mirror.example/a@b'\nxtask = 'run'"
    ));
}
