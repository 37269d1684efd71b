//! Builds the course's tests against a solution, in rounds, until all that is left compiles.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::assembly::Assembly;
use super::build::{Attempt, Build};
use super::metadata::{Target, TargetKind};
use super::pruning::{Cause, Pruning};
use crate::model::refusal::{Reason, Refusal};
use crate::solution::compile::diagnostics::Diagnostic;
use crate::solution::compile::warnings::{self, Warning};
use crate::solution::compile::{Built, blame};
use crate::support::error::{Error, Result};

/// Each round disables all that the compiler has found, so few are ever needed.
const MAX_ROUNDS: usize = 16;

/// What came of the build. The cache keeps this, and each executable beside it.
#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Built(Products),
    Refused(Refusal),
}

#[derive(Serialize, Deserialize)]
pub struct Products {
    pub executables: Vec<Product>,
    /// The root of each target that does not compile, and why.
    pub failures: Vec<(String, Refusal)>,
    pub causes: Vec<Cause>,
    pub warnings: Vec<Warning>,
    /// The package's version.
    pub version: String,
}

#[derive(Serialize, Deserialize)]
pub struct Product {
    pub target: Target,
    /// Whether libtest is its `main`.
    pub is_test: bool,
    pub path: PathBuf,
}

impl Build<'_> {
    /// Builds the units of `assembly`, whose tests have these `names`.
    pub fn tests<'n>(
        &self,
        assembly: &mut Assembly,
        names: impl Iterator<Item = &'n str>,
    ) -> Result<Outcome> {
        let flags = self.flags(assembly)?;
        let mut pruning = Pruning::new(names);
        let mut warnings = Vec::new();
        let mut is_untouched = true;
        for round in 1.. {
            let attempt = self.run(assembly, &flags, None)?;
            if let Some(refusal) = self.refusal(assembly, &attempt)? {
                return Ok(Outcome::Refused(
                    self.as_the_student_sees_it(assembly, refusal)?,
                ));
            }
            let errors: Vec<&Diagnostic> = attempt
                .messages
                .errors()
                .filter(|(target, _)| is_graded(assembly, target))
                .map(|(_, error)| error)
                .collect();
            if !pruning.soften_forbids(assembly, &errors) {
                // Only before anything is disabled is the student's code used as the tests mean to.
                if is_untouched {
                    let mut all = self.shown(assembly, &attempt, &|_| true);
                    // What is dead depends on which tests are built, and on whether `main` is one.
                    all.retain(|message| !message.is("dead_code"));
                    warnings = warnings::choose(&all, self.sources);
                }
                for error in errors {
                    pruning.consider(
                        assembly,
                        error,
                        self.refusal_for(assembly, error),
                        is_untouched,
                    );
                }
                is_untouched = false;
            }
            if round == MAX_ROUNDS || !pruning.apply(assembly) {
                return Ok(
                    match self.products(assembly, &attempt, pruning.causes, warnings)? {
                        Built::Ready(products) => Outcome::Built(products),
                        Built::Refused(refusal) => Outcome::Refused(refusal),
                    },
                );
            }
        }
        unreachable!("the last round returns")
    }

    /// The flags that choose the targets. Cargo adds the programs that an integration test may start.
    fn flags(&self, assembly: &Assembly) -> Result<Vec<String>> {
        let mut flags = Vec::from_iter(self.base.library().map(|_| "--lib".to_owned()));
        flags.extend(assembly.has_programs.then(|| "--bins".to_owned()));
        if assembly.units.iter().any(|unit| unit.module.is_some()) {
            flags.push("--tests".to_owned());
            return Ok(flags);
        }
        for unit in &assembly.units {
            let mut targets = self.base.targets.iter();
            let own = targets
                .find(|target| target.root() == unit.path)
                .map(|target| &target.name);
            let Some(name) = unit.target.as_ref().or(own) else {
                let what = format!(
                    "Cargo does not take {} for a test",
                    assembly.shown(&unit.path)
                );
                return Err(Error::new(
                    what,
                    "name the root file of one of the package's tests",
                ));
            };
            flags.push(format!("--test={name}"));
        }
        Ok(flags)
    }

    fn products(
        &self,
        assembly: &Assembly,
        attempt: &Attempt,
        causes: Vec<Cause>,
        warnings: Vec<Warning>,
    ) -> Result<Built<Products>> {
        let mut executables = Vec::new();
        for artifact in &attempt.messages.artifacts {
            if let Some(path) = self.executable_of(artifact)
                && (is_graded(assembly, &artifact.target) || !artifact.is_test)
            {
                executables.push(Product {
                    target: artifact.target.clone(),
                    is_test: artifact.is_test,
                    path,
                });
            }
        }
        let mut failures: Vec<(String, Refusal)> = Vec::new();
        let mut in_a_program = None;
        for (target, first) in attempt.messages.errors() {
            if failures.iter().any(|(root, _)| *root == target.root()) {
                continue;
            }
            let mut refusal = self.refusal_for(assembly, first);
            let mut errors = self.shown(assembly, attempt, &|other| other == target);
            errors.retain(|error| error.location(self.sources).is_some());
            if target.kind() == TargetKind::Binary
                && let Some(own) = blame::in_solution(
                    &errors,
                    &Default::default(),
                    self.sources,
                    &self.base.dependencies,
                )
            {
                refusal = own;
                in_a_program.get_or_insert(refusal.clone());
            }
            failures.push((target.root(), refusal));
        }
        // With no library, only this says that the solution itself does not compile.
        if let Some(refusal) = in_a_program
            && !executables
                .iter()
                .any(|product| product.is_test || assembly.has_programs)
        {
            return Ok(Built::Refused(
                self.as_the_student_sees_it(assembly, refusal)?,
            ));
        }
        let version = self.base.version.clone();
        Ok(Built::Ready(Products {
            executables,
            failures,
            causes,
            warnings,
            version,
        }))
    }

    fn refusal_for(&self, assembly: &Assembly, error: &Diagnostic) -> Refusal {
        let error = error.renamed(&|text| assembly.shown(text));
        Refusal {
            location: error.location(self.sources),
            reason: Reason::Errors {
                quoted: error.rendered,
                repeats: Vec::new(),
                more: 0,
                unknown_crate: None,
            },
        }
    }

    /// An unclosed bracket runs into the line that we add, so such code is compiled again without it.
    fn as_the_student_sees_it(&self, assembly: &Assembly, refusal: Refusal) -> Result<Refusal> {
        let line_of_ours = assembly.shown(&format!("mod {}_", assembly.secret));
        if !matches!(&refusal.reason, Reason::Errors { quoted, .. } if quoted.contains(&line_of_ours))
        {
            return Ok(refusal);
        }
        let plain = Assembly::new(&self.workspace.spec, self.sources, true);
        let errors = self.shown(&plain, &self.run(&plain, &[], None)?, &|_| true);
        let again = blame::in_solution(
            &errors,
            &Default::default(),
            self.sources,
            &self.base.dependencies,
        );
        Ok(again.unwrap_or(refusal))
    }
}

/// Whether the tests of `target` can be any unit's.
fn is_graded(assembly: &Assembly, target: &Target) -> bool {
    assembly.units.iter().any(|unit| match unit.module {
        Some(_) => target.is_library() || target.kind() == TargetKind::Binary,
        None => unit.path == target.root(),
    })
}
