//! The settings of each call of Cargo, and the calls that are on the course's files alone.

use std::env;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::messages::Messages;
use super::metadata::{Metadata, Package};
use crate::course::{Spec, layout};
use crate::os;
use crate::os::process::{Child, Kind, Launch};
use crate::solution::compile::Builder;
use crate::solution::compile::linker::cargo_config_files;
use crate::support::error::{Error, Result};
use crate::support::files;

/// For a call that has none of a student's code.
const MAX_TIME: Duration = Duration::from_secs(1200);
pub const MAX_OUTPUT: usize = 64 << 20;
/// The one crate that may use unstable flags, to be expanded and have its tests listed.
pub const LISTING_CRATE: &str = "kata_listing";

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
            .env("RUSTC_BOOTSTRAP", LISTING_CRATE)
            .env("LC_ALL", "C")
            .env("CCACHE_DISABLE", "1");
        // An empty wrapper overrules the user's, but makes Cargo ask the compiler about itself anew.
        let mut configs = cargo_config_files(self.course.root()).into_iter();
        let has_one =
            configs.any(|path| files::read_text(&path).is_ok_and(|text| text.contains("wrapper")));
        for name in ["RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER"] {
            cargo
                .env_remove(name)
                .env_remove(format!("CARGO_BUILD_{name}"));
            cargo.envs(has_one.then_some((name, "")));
        }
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

    /// Runs a `cargo metadata`.
    pub(super) fn metadata(&self, mut cargo: Command, purpose: &Purpose) -> Result<Metadata> {
        cargo.arg("--format-version=1");
        serde_json::from_slice(&self.run_unconfined(cargo, purpose)?).map_err(|cause| {
            let what = format!("cannot understand `cargo metadata`: {cause}");
            Error::new(what, "use the cargo that came with this compiler")
        })
    }

    /// Reads one of the course's manifests. None of its code has to compile.
    pub(super) fn read_package(&self, manifest: &str) -> Result<Package> {
        let purpose = Purpose {
            task: &format!("read {manifest}"),
            help: "correct the file that cargo names",
        };
        let path = self.course.path(manifest);
        if !path.exists() {
            let help = "add one that has the crates under [dependencies]";
            return Err(Error::new(format!("there is no {manifest}"), help));
        }
        let mut cargo = self.cargo("metadata", &path)?;
        cargo.args(["--no-deps", "--offline"]);
        let package = self.metadata(cargo, &purpose)?.package(&path).cloned();
        package.ok_or_else(|| Error::new(format!("{manifest} is no package"), "add a `[package]`"))
    }
}
