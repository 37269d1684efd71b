//! Runs a mistake's file as a student's solution is run.

use anyhow::{Result, bail};
use kata_harness::course::{Coverage, Group, Kata, Spec};
use kata_harness::grading::failure::Evidence;
use kata_harness::grading::report::GroupReport;
use kata_harness::grading::runner::Runner;
use kata_harness::model::verdict::Verdict;
use kata_harness::render::{english, refusal};
use kata_harness::solution::compile::{Builder, Built};
use kata_harness::support::digest::Digest;

use super::mistake_file::MistakeFile;

/// How a mistake did.
pub struct Trial {
    /// How it answers the covered rows, unless it gets them all right.
    pub fingerprint: Option<Digest>,
    /// Whether it fails a group that the fingerprint does not cover.
    pub fails_elsewhere: bool,
}

/// Runs a mistake on `groups`. One that does not compile, or leaves a covered row open, is an error.
pub fn run(
    builder: &Builder,
    spec: &Spec,
    mistake: &MistakeFile,
    groups: &[Group],
    coverage: &Coverage,
) -> Result<Trial> {
    let id = &mistake.id;
    let mut runner = match Runner::new(builder, spec, &mistake.sources)? {
        Built::Ready(runner) => runner,
        Built::Refused(refusal) => bail!(
            "the mistake `{id}` does not compile\n{}\nhelp: make it work as a student's lib.rs",
            refusal::in_english(&refusal.reason).trim_end()
        ),
    };
    let mut fingerprints = Vec::new();
    let mut fails_covered = false;
    let mut fails_elsewhere = false;
    let kata = Kata::new(spec.clone(), groups.to_vec(), None);
    let lists = builder.list_tests(&kata)?;
    for (index, group) in groups.iter().enumerate() {
        let is_covered = coverage.includes(group);
        if !is_covered && fails_elsewhere {
            continue;
        }
        let Some(judgement) = runner.run(&kata, index, &lists, &|_, _| true)? else {
            continue;
        };
        if !is_covered {
            fails_elsewhere = !judgement.report.passed;
            continue;
        }
        let Some(fingerprint) = judgement.fingerprint else {
            bail!(
                "the mistake `{id}` {}, so no student would get its hint\n\
                 help: make it answer or panic on every row, or remove it",
                how_it_stopped(&judgement.report)
            );
        };
        fingerprints.push(fingerprint);
        fails_covered |= !judgement.report.passed;
    }
    Ok(Trial {
        fingerprint: fails_covered.then(|| coverage.combine(&fingerprints)),
        fails_elsewhere,
    })
}

/// A report keeps only each case's first failure, which need not be the one that stopped it.
fn how_it_stopped(group: &GroupReport) -> String {
    for case in &group.cases {
        if let Some(failure) = &case.failure
            && let Evidence::Row(row) = &failure.evidence
            && !matches!(case.verdict, Verdict::WrongAnswer | Verdict::Panicked)
        {
            let verdict = english::verdict(case.verdict);
            return format!("stops on row {} of {} ({verdict})", row.number, group.name);
        }
    }
    format!("passes a limit or ends the program in {}", group.name)
}
