//! Has Cargo build a student's code, and decides whose fault a failure is.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::assembly::Assembly;
use super::base::Base;
use super::messages::{Artifact, Messages};
use super::metadata::{Target, TargetKind, real_path};
use super::workspace::Workspace;
use crate::course::{Spec, StyleTool, layout};
use crate::model::permission::Permission;
use crate::model::refusal::{Reason, Refusal};
use crate::model::sources::Sources;
use crate::os::process::Finished;
use crate::solution::compile::diagnostics::{Diagnostic, Inputs};
use crate::solution::compile::rustc::machine_error;
use crate::solution::compile::{Builder, blame};
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files;

/// One solution in its workspace.
pub struct Build<'a> {
    pub workspace: &'a Workspace<'a>,
    pub base: &'a Base,
    pub sources: &'a Sources,
    /// When it began, by the disk's clock.
    began: SystemTime,
}

/// How one call of Cargo ended.
pub struct Attempt {
    pub messages: Messages,
    pub finished: Finished,
}

impl<'a> Build<'a> {
    pub fn new(workspace: &'a Workspace<'a>, base: &'a Base, sources: &'a Sources) -> Result<Self> {
        let stamp = workspace.root.join("began");
        files::write(&stamp, "")?;
        let began = stamp.metadata().and_then(|file| file.modified());
        Ok(Self {
            workspace,
            base,
            sources,
            began: began.map_err(Error::io("read", &stamp))?,
        })
    }

    /// Writes the package, and runs `cargo build` for these `targets`, perhaps through a `wrapper`.
    pub fn run(
        &self,
        assembly: &Assembly,
        targets: &[String],
        wrapper: Option<&Path>,
    ) -> Result<Attempt> {
        let Workspace {
            builder,
            spec,
            root,
            ..
        } = self.workspace;
        self.workspace
            .set_package(&assembly.with_manifest(&self.base.manifest))?;
        let mut cargo = builder.compiling("build", spec, root)?;
        cargo
            .args(["--keep-going", "--message-format=json"])
            .args(targets);
        if let Some(wrapper) = wrapper {
            cargo.env("RUSTC_WORKSPACE_WRAPPER", wrapper);
            cargo.env(
                "CLIPPY_CONF_DIR",
                self.workspace.write_config(StyleTool::Clippy)?,
            );
        }
        let finished = builder.run_confined(cargo, self.base, root)?;
        let messages = Messages::read(&finished.output, root);
        Ok(Attempt { messages, finished })
    }

    /// The path of an executable, unless it is no plain file in the workspace. A student's macro
    /// can print what looks like a message of Cargo's.
    pub fn executable_of(&self, artifact: &Artifact) -> Option<PathBuf> {
        let path = artifact.executable.as_ref()?;
        let target = self.workspace.root.join("target");
        let is_inside =
            path.starts_with(&target) && real_path(path).starts_with(real_path(&target));
        (is_inside && path.symlink_metadata().ok()?.is_file()).then(|| path.clone())
    }

    /// The messages about these targets, as people know their files.
    pub fn shown(
        &self,
        assembly: &Assembly,
        attempt: &Attempt,
        is_wanted: &dyn Fn(&Target) -> bool,
    ) -> Vec<Diagnostic> {
        let all = attempt.messages.diagnostics.iter();
        let wanted = all.filter(|(target, _)| is_wanted(target));
        let mut shown: Vec<Diagnostic> = wanted
            .map(|(_, message)| message.renamed(&|text| assembly.shown(text)))
            .collect();
        let is_allowed = self.workspace.spec.allow.contains(&Permission::Unsafe);
        shown.retain(|message| {
            !message.is("unsafe_code")
                || !(is_allowed || blame::is_others_unsafe(message, self.sources))
        });
        shown
    }

    /// Why the solution is refused whole, if it is: it breaks a rule, or its library does not compile.
    pub fn refusal(&self, assembly: &Assembly, attempt: &Attempt) -> Result<Option<Refusal>> {
        let spec = &self.workspace.spec;
        let is_needed = |target: &Target| {
            (target.is_library() || target.kind() == TargetKind::BuildScript)
                && !attempt.messages.has_built(target, false)
        };
        let mut diagnostics = self.shown(assembly, attempt, &is_needed);
        let is_the_courses =
            |error: &Diagnostic| error.blames_code() && error.location(self.sources).is_none();
        // A library is also compiled with the course's tests inside it.
        if diagnostics
            .iter()
            .any(|error| error.blames_code() && !is_the_courses(error))
        {
            diagnostics.retain(|error| !is_the_courses(error));
        }
        let everything = self.shown(assembly, attempt, &|_| true);
        diagnostics.extend(
            everything
                .into_iter()
                .filter(|message| message.is("unsafe_code") && !message.blames_code()),
        );

        let inputs = self.forbidden_inputs(assembly);
        let mut refusal =
            blame::in_solution(&diagnostics, &inputs, self.sources, &self.base.dependencies);
        if let Some(name) = inputs.variables.first() {
            let reason = Reason::ReadsEnvironment(format!("env!({name:?})"));
            refusal = refusal.or(Some(Refusal {
                reason,
                location: None,
            }));
        }
        if !spec.allow.contains(&Permission::Unsafe) {
            refusal = refusal.or_else(|| blame::unsafe_in_a_macro(self.sources));
        }
        let is_unexplained =
            !attempt.finished.succeeded() && attempt.messages.errors().next().is_none();
        if refusal.is_none() && (is_unexplained || attempt.finished.status.is_none()) {
            return self.blame_without_a_line(assembly, attempt).map(Some);
        }
        Ok(refusal)
    }

    /// What this build has read that another machine would not give it.
    fn forbidden_inputs(&self, assembly: &Assembly) -> Inputs {
        let Workspace { builder, root, .. } = self.workspace;
        let mut allowed = vec![
            real_path(root),
            real_path(&self.base.root.join(layout::SUPPORT)),
        ];
        allowed.extend(self.base.downloads.iter().cloned());
        let is_new = |file: &fs::Metadata| {
            file.is_file() && file.modified().is_ok_and(|time| time >= self.began)
        };
        let mut forbidden = Inputs::default();
        for path in files::list(&root.join("target/debug/deps")).unwrap_or_default() {
            if path.extension() != Some("d".as_ref())
                || !path.symlink_metadata().is_ok_and(|file| is_new(&file))
            {
                continue;
            }
            let inputs = Inputs::read(&path);
            if !inputs
                .files
                .iter()
                .any(|file| assembly.students.contains(file))
            {
                continue;
            }
            for file in inputs.files {
                let real = real_path(&root.join(&file));
                let is_elsewhere =
                    real.exists() && !allowed.iter().any(|folder| real.starts_with(folder));
                // Some file systems open `Helper.rs` when asked for `helper.rs`.
                let is_misspelt = !assembly.compiled.contains_key(&file)
                    && assembly
                        .students
                        .iter()
                        .any(|own| own.eq_ignore_ascii_case(&file));
                if is_elsewhere || is_misspelt {
                    forbidden.files.push(file);
                }
            }
            // Confined, there are no variables but Cargo's.
            let is_the_users =
                |name: &String| !name.starts_with("CARGO") && env::var_os(name).is_some();
            let variables = inputs.variables.into_iter().filter(is_the_users);
            forbidden
                .variables
                .extend(variables.filter(|name| builder.sandbox.is_none() || name == "PATH"));
        }
        forbidden
    }

    /// A failure with no line is the solution's fault only if Cargo can build the package without it.
    fn blame_without_a_line(&self, assembly: &Assembly, attempt: &Attempt) -> Result<Refusal> {
        let spec = &self.workspace.spec;
        if let Some(error) = machine_error(&attempt.finished) {
            return Err(error);
        }
        let said = assembly.shown(&attempt.messages.last_words());
        let said = self.workspace.without_root(&said);
        if !self.base.runs_student_code && said.contains("failed to run custom build command") {
            let what = format!(
                "the build script of {} fails, so nothing was graded\n{said}",
                spec.name
            );
            return Err(Error::new(what, "correct it; it may write only in OUT_DIR"));
        }
        let mut control = Assembly::new(spec, self.sources, true);
        control.compiled = self.base.skeleton(spec);
        let control = self.run(&control, &["--tests".to_owned()], None)?;
        if !control.finished.succeeded() {
            let said = control.messages.last_words();
            return Err(machine_error(&control.finished).unwrap_or(Error::new(
                format!("cargo cannot build {} on this machine, so nothing was graded\n{said}", spec.name),
                "check that the disk has room and that a linker is installed (`cc`, or Visual Studio's C++ tools)",
            )));
        }
        Ok(Refusal {
            reason: Reason::CargoGaveUp(said),
            location: None,
        })
    }
}

impl Builder {
    /// What the compiler, or a `wrapper` such as clippy, says of a solution without its tests.
    pub(in crate::solution::compile) fn diagnose(
        &self,
        spec: &Spec,
        sources: &Sources,
        wrapper: Option<PathBuf>,
    ) -> Result<Vec<Diagnostic>> {
        let assembly = Assembly::new(spec, sources, self.is_for_own_work);
        let job = Digest::of([assembly.digest().as_str(), "diagnose"]);
        let workspace = Workspace::claim(self, spec, &job)?;
        let base = workspace.fill()?;
        let build = Build::new(&workspace, &base, sources)?;
        let attempt = build.run(&assembly, &[], wrapper.as_deref())?;
        Ok(build.shown(&assembly, &attempt, &|_| true))
    }
}
