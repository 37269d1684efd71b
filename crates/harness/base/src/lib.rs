//! The lower half of the grader: small tools, plain data, and the loader of a course's files.
//!
//! It is a crate of its own so that it alone is built with optimisation: every grading loads
//! thousands of rows. `kata_harness` has these modules too, and the tour starts there. Nothing
//! here is promised to other programs.

pub mod course;
pub mod model;
pub mod support;
