//! Turns a solution's calls into verdicts, and verdicts into a report. Nothing is worded here.

mod golf;
pub mod grade;
pub mod judge;
pub mod pattern;
pub mod report;
pub mod runner;
pub mod test_judge;
