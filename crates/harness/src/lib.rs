//! The grader behind `cargo xtask grade` and `cargo test -p KATA`.
//!
//! Work flows one way: `course` loads the cases, `submission` takes the student's files, `build`
//! compiles them, `worker` runs them, `judge` compares, and `render` shows the `report`.
//!
//! [`test_kata`] is the whole public interface. The hidden modules serve this workspace's `xtask`
//! and `answer-key`, and may change with them; other programs use the command line and its JSON.

mod board;
mod golf;
mod trials;

pub use trials::test_kata;

#[doc(hidden)]
pub mod build;
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod digest;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod grade;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod parallel;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod process;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod signature;
#[doc(hidden)]
pub mod stub;
#[doc(hidden)]
pub mod submission;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod value;
#[doc(hidden)]
pub mod worker;
