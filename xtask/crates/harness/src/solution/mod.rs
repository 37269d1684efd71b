//! A student's code, from files to answers: taking it, compiling it and running it.
//!
//! Nothing here knows a right answer.

pub mod compile;
pub mod libtest;
pub mod limits;
pub mod program;
pub mod site;
pub mod submission;
pub mod tree;
pub mod usage;
mod watchdog;
pub mod worker;
