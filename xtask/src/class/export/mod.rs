//! All that `class` writes: each student's reports and sources, the sheets and the summary.

pub mod opening;
pub mod reports;
pub mod results;
pub mod sources;
pub mod summary;
