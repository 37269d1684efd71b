//! The lower half of the grader: small tools, plain data, and the loader of a course's files.
//!
//! It is a crate of its own so that these layers cannot reach a process or a compiler, and so that
//! cargo builds them while it builds the harness's other dependencies. `kata_harness` re-exports
//! these modules, and the tour starts there. Nothing here is promised to other programs.

pub mod course;
pub mod model;
pub mod support;
