//! Small tools that know nothing about katas: errors, files, digests, text and threads.

pub mod digest;
pub mod error;
pub mod files;
pub mod ledger;
pub mod parallel;
pub mod text;
