//! Turns a solution's calls into verdicts, and verdicts into a report. Nothing is worded here.
//!
//! A worker reports each call's `Outcome`: an encoded answer, or the `CallFailure` that came
//! instead. If that is not what was expected, the judge records a `Failure`. Its `Evidence` is the
//! row with its `Actual` answer, or the test with its `TestFault`. The `Verdict` is that in one
//! word.

pub mod facts;
pub mod failure;
mod golf;
pub mod grade;
pub mod judge;
mod lower_case;
mod program_judge;
pub mod report;
pub mod runner;
pub mod score;
mod test_judge;
