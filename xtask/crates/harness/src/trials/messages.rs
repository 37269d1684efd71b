//! What each failing trial says. A bug is explained once, on its smallest input.

use crate::grading::failure::Evidence;
use crate::grading::report::{CaseInGroup, KataReport};
use crate::model::language::Language;
use crate::model::location::Location;
use crate::model::verdict::{Status, Verdict};
use crate::render::explain;

/// The failures of one kata.
pub struct Messages<'a> {
    report: &'a KataReport,
    language: Language,
    /// The cases that get a whole explanation.
    explained: Vec<(Symptom<'a>, CaseInGroup<'a>)>,
}

/// Failures that are alike in this are taken for one bug.
#[derive(PartialEq)]
enum Symptom<'a> {
    /// The kata does not compile, or is missing.
    WholeKata,
    /// The data cases behave like a known mistake.
    Named,
    /// This verdict, at this line if there is one.
    Shown(Verdict, Option<&'a Location>),
}

impl<'a> Messages<'a> {
    /// `shown` are the cases that were asked for.
    pub fn new(
        report: &'a KataReport,
        mut shown: Vec<CaseInGroup<'a>>,
        language: Language,
    ) -> Self {
        shown.sort_by_key(|found| report.input_size(found.case));
        let mut explained: Vec<(Symptom, CaseInGroup)> = Vec::new();
        for found in shown {
            if let Some(symptom) = symptom(report, found)
                && explained.iter().all(|(known, _)| *known != symptom)
            {
                explained.push((symptom, found));
            }
        }
        Self {
            report,
            language,
            explained,
        }
    }

    /// `None` if the case passes.
    pub fn of(&self, found: CaseInGroup) -> Option<String> {
        if found.case.verdict == Verdict::Passed {
            return None;
        }
        let own = symptom(self.report, found);
        let first = self
            .explained
            .iter()
            .find(|(known, _)| Some(known) == own.as_ref());
        let explanation = match first {
            Some((_, first)) if first.id() != found.id() => {
                explain::repeated(self.report, found, *first, self.language)
            }
            _ => explain::case(self.report, found, self.language),
        };
        Some(explanation.plain())
    }
}

/// `None` if nothing shows that the case fails for the same reason as another.
fn symptom<'a>(report: &KataReport, found: CaseInGroup<'a>) -> Option<Symptom<'a>> {
    if report.status != Status::Failed {
        return Some(Symptom::WholeKata);
    }
    let failure = found.case.failure.as_ref()?;
    let shown = Symptom::Shown(found.case.verdict, failure.location());
    match &failure.evidence {
        Evidence::Row(_) if report.mistake.is_some() => Some(Symptom::Named),
        Evidence::Row(_) => Some(shown),
        Evidence::Run(_) => failure.call_failure()?.location().map(|_| shown),
        Evidence::Style(..) => None,
        // Tests are alike only if they panic at one line of the student's own.
        Evidence::Test(test) => {
            let line = failure.call_failure()?.location()?;
            (line.file != test.start.file).then_some(shown)
        }
    }
}
