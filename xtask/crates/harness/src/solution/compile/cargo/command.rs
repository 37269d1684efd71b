//! Makes one call of Cargo: a plain one on the course's files, or one on a student's code, within
//! its limits and its confinement.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::base::Base;
use super::build::Messages;
use super::listing;
use super::metadata::real_path;
use crate::course::{Spec, layout};
use crate::os;
use crate::os::clock::Spent;
use crate::os::confinement::{Jail, Role};
use crate::os::process::{Child, Event, Finished, Kind, Launch};
use crate::solution::compile::Builder;
use crate::solution::compile::linker::cargo_config_files;
use crate::solution::limits::CARGO_LIMITS;
use crate::solution::watchdog::Watchdog;
use crate::support::error::{Error, Result};
use crate::support::files;

/// For a call that has none of a student's code.
const MAX_TIME: Duration = Duration::from_secs(1200);
const MAX_OUTPUT: usize = 64 << 20;

/// What a call of cargo is for, in the words of its error.
pub struct Purpose<'a> {
    /// Goes after "cargo cannot".
    pub task: &'a str,
    pub help: &'a str,
}

impl Builder {
    /// A call of Cargo with the course's settings, and with the compiler that builds solutions.
    pub(super) fn cargo(&self, subcommand: &str, manifest: &Path) -> Result<Command> {
        let toolchain = self.toolchain()?;
        let mut cargo = toolchain.cargo();
        cargo
            .args([subcommand, "--quiet", "--color=never", "--manifest-path"])
            .arg(manifest)
            .current_dir(self.course.root())
            .env("RUSTC", &toolchain.rustc);
        Ok(cargo)
    }

    /// A call that compiles the kata in the workspace at `root`. Every such call has the same
    /// settings, so that none builds the dependencies again.
    pub(super) fn compiling(&self, subcommand: &str, spec: &Spec, root: &Path) -> Result<Command> {
        let toolchain = self.toolchain()?;
        let mut cargo = self.cargo(subcommand, &root.join(layout::manifest(&spec.name)))?;
        cargo.args(["--offline", "--profile=test"]);
        if self.sandbox.is_some() {
            os::clear_environment(&mut cargo);
            cargo.envs(Some("PATH").zip(env::var_os("PATH")));
            cargo.envs(Some("CARGO_HOME").zip(os::cargo_home()));
            cargo.env("RUSTC", &toolchain.rustc);
        }
        // These replace the user's own flags, which could change a verdict.
        let mut flags = vec![
            "--force-warn=unsafe_code".to_owned(),
            "--diagnostic-width=78".into(),
        ];
        flags.extend(toolchain.link_flags().into_iter().map(str::to_owned));
        // Messages about a dependency's code must not show this machine's folders.
        flags.extend(
            os::cargo_home().map(|home| format!("--remap-path-prefix={}=", home.display())),
        );
        let target = root.join("target");
        cargo
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .env("CARGO_TARGET_DIR", &target)
            .env("CARGO_BUILD_BUILD_DIR", &target)
            .env("CARGO_PROFILE_TEST_DEBUG", "false")
            .env(
                "CARGO_INCREMENTAL",
                if self.is_for_own_work { "1" } else { "0" },
            )
            .env("RUSTC_WRAPPER", "")
            .env("RUSTC_WORKSPACE_WRAPPER", "")
            .env("RUSTC_BOOTSTRAP", listing::CRATE_NAME)
            .env("LC_ALL", "C")
            .env("CCACHE_DISABLE", "1");
        if spec.signature.is_some() {
            // As `rustc` alone does it. Without this, a plain but right function could time out.
            cargo.env("CARGO_PROFILE_TEST_OPT_LEVEL", "1");
        }
        files::create_folder(&target.join("tmp"))?;
        os::set_temporary_folder(&mut cargo, &target.join("tmp"));
        Ok(cargo)
    }

    /// Runs `cargo` on the course's own files, and returns its standard output.
    pub(super) fn run_unconfined(&self, cargo: Command, purpose: &Purpose) -> Result<Vec<u8>> {
        let scratch = self.scratch()?;
        let log = scratch.path().join("log");
        let launch = Launch {
            stderr: Some(File::create(&log).map_err(Error::io("write", &log))?),
            kind: Kind::Build,
            ..Launch::default()
        };
        let finished = Child::spawn(cargo, launch)?.finish(MAX_TIME, MAX_OUTPUT, &self.cancel)?;
        if finished.succeeded() {
            return Ok(finished.output);
        }
        let output = [finished.output, files::read(&log)?].concat();
        let said = Messages::read(&output, self.course.root()).last_words();
        let what = format!("cargo cannot {}\n{said}", purpose.task);
        Err(Error::new(what, purpose.help))
    }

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

        for config in cargo_config_files(self.course.root()) {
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

/// Whether one of Cargo's config files has a `token`, or a URL with a login.
fn has_credentials(config: &str) -> bool {
    config.lines().any(|line| {
        let (key, value) = line.split_once('=').unwrap_or_default();
        let host = value
            .split_once("://")
            .unwrap_or_default()
            .1
            .split('/')
            .next();
        key.trim().ends_with("token") || host.is_some_and(|host| host.contains('@'))
    })
}

#[test]
fn a_login_in_cargos_config_is_noticed() {
    assert!(has_credentials("[registry]\ntoken = 'a'"));
    assert!(has_credentials("index = 'https://me:pw@mirror.example/'"));
    assert!(!has_credentials(
        "index = 'https://mirror.example/a@b'\nxtask = 'run'"
    ));
}
