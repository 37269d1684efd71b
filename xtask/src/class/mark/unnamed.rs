//! What is kept of a bug that has no name, so that students who share it can be found.

use kata_harness::grading::failure::Evidence;
use kata_harness::grading::report::KataReport;
use kata_harness::model::language::Language;
use kata_harness::render::explain_row;
use kata_harness::render::explanation::Explanation;
use kata_harness::render::phrase::Phrase;
use kata_harness::solution::submission::Submission;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Unnamed {
    /// The same for solutions that answer every visible row alike.
    pub fingerprint: String,
    /// The smallest failure, as lines for a fixed-width font.
    pub example: Vec<String>,
    pub facts: Vec<String>,
    /// Whether the solution is one file, which is the easiest to copy into the key.
    pub is_one_file: bool,
}

impl Unnamed {
    /// `None` unless the solution gives wrong answers, and they have no name.
    pub fn of(report: &KataReport, submission: &Submission) -> Option<Self> {
        let (Submission::Found(sources), None) = (submission, &report.mistake) else {
            return None;
        };
        let fingerprint = report.fingerprint.as_ref()?.to_string();
        let mut failures = report.cases().collect::<Vec<_>>();
        failures.sort_by_key(|found| report.input_size(found.case));
        let row =
            failures
                .iter()
                .find_map(|found| match &found.case.failure.as_ref()?.evidence {
                    Evidence::Row(row) => Some(row),
                    _ => None,
                })?;
        let mut explanation = Explanation::default();
        explain_row::describe_row(&mut explanation, row);
        let in_words = |fact| Phrase::Fact(fact).localize(Language::English);
        Some(Self {
            fingerprint,
            example: explanation.details,
            facts: report.facts.iter().map(in_words).collect(),
            is_one_file: sources.files.len() == 1,
        })
    }
}
