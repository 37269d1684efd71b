//! Gives the verdict on one run of a program. It touches no file, clock or process.

use super::failure::{Evidence, FailedRun, Failure, RunFault};
use super::report::CaseReport;
use crate::course::{Group, ProgramCase, ProgramCases};
use crate::model::outcome::CallFailure;
use crate::model::verdict::Verdict;
use crate::solution::program::ProgramRun;
use crate::solution::worker::printed_limit;
use crate::support::text::{printable, shorten};

/// What went wrong in a `run`, if anything did.
pub fn fault(cases: &ProgramCases, case: &ProgramCase, run: &ProgramRun) -> Option<RunFault> {
    let CallFailure::Exited(code) = run.end else {
        return Some(RunFault::CallFailure(run.end.clone()));
    };
    // Code that is not written yet is never the panic that a case asked for.
    if let Some(panic) = run
        .panic
        .clone()
        .filter(|panic| code != case.exit || !panic.is_real())
    {
        return Some(RunFault::CallFailure(CallFailure::Panicked(panic)));
    }
    if code != case.exit {
        return Some(RunFault::Exit {
            expected: case.exit,
            actual: code,
        });
    }
    if let Some(expected) = &case.stdout {
        let expected = cases.normalized(expected);
        let is_text = str::from_utf8(&run.stdout).is_ok();
        let actual = cases.normalized(&spelt_out(&run.stdout));
        if !is_text || actual != expected {
            // What is far longer than was wanted need not be kept whole.
            let actual = shorten(&actual, 2 * expected.len() + printed_limit());
            return Some(RunFault::Output {
                expected,
                actual,
                is_text,
            });
        }
    }
    let wanted = case.stderr_contains.as_ref()?;
    let has_it = cases
        .normalized(&run.stderr)
        .contains(&cases.normalized(wanted))
        || run.stderr.contains(wanted);
    (!has_it).then(|| RunFault::Stderr(wanted.clone()))
}

/// With each byte that is not text as `\xff`.
fn spelt_out(bytes: &[u8]) -> String {
    let each = bytes.utf8_chunks();
    each.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
        .collect()
}

/// The report on a case that has this `fault`, or none, after the program has `printed` that.
pub fn report(
    group: &Group,
    cases: &ProgramCases,
    case: &ProgramCase,
    fault: Option<RunFault>,
    printed: &str,
) -> CaseReport {
    let Some(fault) = fault else {
        return CaseReport::without_failure(case.name.clone(), Verdict::Passed);
    };
    let verdict = fault.verdict();
    // The fault has the panic's words already.
    let printed = match verdict {
        Verdict::Panicked => printed
            .rsplit_once("\nthread '")
            .map_or(printed, |(before, _)| before),
        _ => printed,
    };
    let failure = Failure {
        evidence: Evidence::Run(FailedRun {
            program: cases.program.clone(),
            input: case.input.clone(),
            fault,
        }),
        printed: printable(&shorten(printed, printed_limit())),
        hint: case.hint.clone().or(group.hint.clone()),
    };
    CaseReport::failed(case.name.clone(), verdict, failure)
}
