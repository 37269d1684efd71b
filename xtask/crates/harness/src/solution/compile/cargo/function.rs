//! Has Cargo build the worker for a function that uses crates.
//!
//! The worker is one more test target.

use std::path::{Path, PathBuf};

use super::assembly::Assembly;
use super::build::Build;
use super::metadata::TargetKind;
use super::workspace::Workspace;
use crate::course::{Spec, layout};
use crate::model::refusal::{Reason, Refusal};
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::os;
use crate::solution::compile::steps::Compiled;
use crate::solution::compile::{Builder, Built, blame, glue};
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};

const TARGET: &str = "kata-worker";

impl Builder {
    /// Puts the worker that calls `signature` at `output`.
    pub(in crate::solution::compile) fn build_function(
        &self,
        spec: &Spec,
        signature: &Signature,
        sources: &Sources,
        output: &Path,
    ) -> Result<Built<PathBuf>> {
        let mut assembly = Assembly::new(spec, sources, self.is_for_own_work);
        let rules = format!("{:?} {}", spec.allow, glue::main_file(signature, ""));
        let job = Digest::of([assembly.digest().as_str(), &rules]);
        let workspace = Workspace::claim(self, spec, &job)?;
        self.cached(&workspace.key, output, || {
            let base = workspace.fill()?;
            let Some(library) = base.library() else {
                let what = format!("{} has a `signature`, and no library to call", spec.name);
                return Err(Error::new(what, "call its starter's main file lib.rs"));
            };
            let path = format!("tests/{}.rs", assembly.secret);
            let main = glue::main_file(signature, &library.name);
            let place = format!("{}/{path}", layout::kata_crate(&spec.name));
            assembly
                .compiled
                .insert(place, format!("#![allow(warnings)] {main}").into());
            assembly.add_target(TARGET, &path, false);

            let build = Build::new(&workspace, &base, sources)?;
            let attempt = build.run(&assembly, &[format!("--test={TARGET}")], None)?;
            if let Some(refusal) = build.refusal(&assembly, &attempt)? {
                return Ok(Compiled::Refused(refusal));
            }
            let mut artifacts = attempt.messages.artifacts.iter();
            let worker = artifacts.find(|artifact| artifact.target.name == TARGET);
            if let Some(path) = worker.and_then(|artifact| build.executable_of(artifact)) {
                self.keep_warnings(sources, &build.shown(&assembly, &attempt, &|_| true))?;
                os::share_file(&path, output).map_err(Error::io("copy", &path))?;
                return Ok(Compiled::Done);
            }
            let of_kind = |kind| build.shown(&assembly, &attempt, &|target| target.kind() == kind);
            let in_a_program = blame::in_solution(
                &of_kind(TargetKind::Binary),
                &Default::default(),
                sources,
                &[],
            );
            let refusal = in_a_program
                .or_else(|| blame::in_glue(&of_kind(TargetKind::Test), signature, sources));
            Ok(Compiled::Refused(refusal.unwrap_or(Refusal {
                reason: Reason::CargoGaveUp(String::new()),
                location: None,
            })))
        })
    }
}
