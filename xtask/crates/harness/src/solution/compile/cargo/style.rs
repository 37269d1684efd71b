//! Has rustfmt and clippy judge a student's files, with the course's configuration.

use std::path::Path;
use std::process::Command;

use super::assembly::Assembly;
use super::base::Base;
use super::build::Build;
use super::metadata::TargetKind;
use super::suppressions;
use super::workspace::Workspace;
use crate::course::{Spec, StyleTool, stub};
use crate::model::location::Location;
use crate::model::sources::Sources;
use crate::os;
use crate::solution::compile::rustc::machine_error;
use crate::solution::compile::{Builder, Lint};
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::text::{printable, shorten};

const MAX_FINDINGS: usize = 100;

impl Builder {
    /// What `tool` objects to in a solution that compiles.
    pub fn check_style(
        &self,
        spec: &Spec,
        sources: &Sources,
        tool: StyleTool,
    ) -> Result<Vec<Lint>> {
        let program = match tool {
            StyleTool::Rustfmt => self.toolchain()?.rustfmt()?,
            StyleTool::Clippy => self.toolchain()?.clippy()?,
        };
        let mut assembly = Assembly::new(spec, sources, self.is_for_own_work);
        let starter = stub::sources(spec).files;
        for path in assembly
            .students
            .iter()
            .filter(|path| path.ends_with(".rs"))
        {
            let given = String::from_utf8_lossy(starter.get(path).map_or(&[], Vec::as_slice));
            if let Some(content) = assembly.compiled.get_mut(path)
                && let Ok(code) = str::from_utf8(content)
            {
                *content = suppressions::disarm(code, &given, tool).into_bytes();
            }
        }
        let rules = format!("{tool:?} {:?} {:?}", spec.style_configs, spec.allow);
        let job = Digest::of([assembly.digest().as_str(), &rules]);
        let workspace = Workspace::claim(self, spec, &job)?;
        self.cached_value("style", &workspace.key, |_| {
            let base = workspace.fill()?;
            let mut findings = match tool {
                StyleTool::Rustfmt => rustfmt(&program, &workspace, &base, &assembly)?,
                StyleTool::Clippy => clippy(
                    &program,
                    &Build::new(&workspace, &base, sources)?,
                    &assembly,
                )?,
            };
            findings.truncate(MAX_FINDINGS);
            for finding in &mut findings {
                finding.message = shorten(&printable(finding.message.trim_end()), 2000);
            }
            Ok(findings)
        })
    }
}

fn clippy(program: &Path, build: &Build, assembly: &Assembly) -> Result<Vec<Lint>> {
    let attempt = build.run(assembly, &[], Some(program))?;
    let mut findings = Vec::new();
    for message in build.shown(assembly, &attempt, &|_| true) {
        // Only we ask for that lint, and the kata's rule on it is not one of style.
        if let Some(location) = message
            .location(build.sources)
            .filter(|_| !message.is("unsafe_code"))
        {
            let message = message.rendered;
            findings.push(Lint { message, location });
        }
    }
    if findings.is_empty() && !attempt.finished.succeeded() {
        let error = cannot_run(StyleTool::Clippy, &attempt.messages.last_words());
        return Err(machine_error(&attempt.finished).unwrap_or(error));
    }
    Ok(findings)
}

/// As `cargo fmt` does, this names each target's root, and rustfmt finds the modules.
fn rustfmt(
    program: &Path,
    workspace: &Workspace,
    base: &Base,
    assembly: &Assembly,
) -> Result<Vec<Lint>> {
    workspace.set_package(&assembly.with_manifest(&base.manifest))?;
    let is_a_root = |path: &&String| {
        let is_of_another_crate = path.ends_with("/src/lib.rs") || path.ends_with("/src/main.rs");
        is_of_another_crate || base.targets.iter().any(|target| target.root() == **path)
    };
    let main_target = base
        .targets
        .iter()
        .find(|target| target.kind() != TargetKind::BuildScript);
    let mut command = Command::new(program);
    os::clear_environment(&mut command);
    command
        .current_dir(&workspace.root)
        .args([
            "--check",
            "--color=never",
            "--edition",
            main_target.map_or("2024", |target| &target.edition),
        ])
        .arg("--config-path")
        .arg(workspace.write_config(StyleTool::Rustfmt)?)
        .args(assembly.students.iter().filter(is_a_root));
    let finished = workspace
        .builder
        .run_confined(command, base, &workspace.root)?;

    let output = format!(
        "\n{}",
        workspace.without_root(&String::from_utf8_lossy(&finished.output))
    );
    let mut findings = Vec::new();
    for hunk in output.split("\nDiff in ").skip(1) {
        let (place, diff) = hunk.split_once(":\n").unwrap_or((hunk, ""));
        let (file, start) = place.rsplit_once(':').unwrap_or((place, ""));
        let context = diff
            .lines()
            .take_while(|line| !line.starts_with(['-', '+']))
            .count();
        let location = Location::new(
            &file.replace('\\', "/"),
            start.parse().unwrap_or(1) + context as u32,
        );
        if assembly.students.contains(&location.file) {
            let location = assembly.shown_location(&location).unwrap_or(location);
            let message = format!("{location}\n{}", suppressions::as_written(diff));
            findings.push(Lint { message, location });
        }
    }
    if findings.is_empty() && !finished.succeeded() && !output.contains("\nDiff in ") {
        // It can give up on a student's file, as on spaces at the end of a line that it cannot lay out.
        let Some(file) = assembly
            .students
            .iter()
            .find(|file| output.contains(file.as_str()))
        else {
            return Err(
                machine_error(&finished).unwrap_or(cannot_run(StyleTool::Rustfmt, output.trim()))
            );
        };
        findings.push(Lint {
            message: assembly.shown(output.trim()),
            location: Location::new(&assembly.shown(file), 1),
        });
    }
    Ok(findings)
}

fn cannot_run(tool: StyleTool, said: &str) -> Error {
    let name = tool.name();
    let what = format!(
        "{name} cannot run, so nothing was graded\n{}",
        shorten(&printable(said), 4000)
    );
    Error::new(
        what,
        format!("correct what it names, such as the course's {name}.toml"),
    )
}
