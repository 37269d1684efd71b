//! Under default settings, nothing leaks to students and nothing of the user's is lost.

mod handouts;
mod leaks;
mod losses;
