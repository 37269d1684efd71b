//! The commands that write and check a course.

mod adding;
mod answer_key;
mod destination;
pub mod generate;
mod grader;
pub mod handout;
pub mod import;
pub mod init;
mod key_list;
mod lockfile;
mod modules;
pub mod new;
mod stubs;
pub mod upgrade;
pub mod verify;
