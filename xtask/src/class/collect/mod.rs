//! Gets hold of each student's work, chooses the commit that counts, and grades it.

mod branches;
pub mod fetched;
pub mod graded;
pub mod on_time;
pub mod work;
