//! A class given as a folder, with one checkout for each student.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::layout;
use kata_harness::output::print_stderr;
use kata_harness::support::files;

use super::{Roster, Student, Work};
use crate::class::table::shown;
use crate::git::is_repository;

pub fn read(folder: &Path, out: &Path) -> Result<Roster> {
    ensure!(
        !layout::is_checkout(folder),
        "{} is one checkout, not a folder of them\nhelp: use `cargo xtask grade --submission DIR`",
        shown(folder)
    );
    let out = out.canonicalize().ok();
    let mut students = Vec::new();
    for path in files::list(folder)? {
        let name = name_of(&path);
        let is_out = out.is_some() && path.canonicalize().ok() == out;
        if is_out || files::is_debris(&name) {
            continue;
        }
        if name.starts_with('.') {
            if path.is_dir() {
                skip(&path, "starts with a dot");
            }
        } else if path.is_file() {
            skip(&path, "is not a folder");
        } else if is_repository(&path) && !layout::is_checkout(&path) {
            // A bare clone, or one that was never checked out, has its work only in its commits.
            let source = path.display().to_string();
            students.push(Student::new(name, Work::Repository(source)));
        } else {
            students.push(Student::new(name, Work::Checkout(path)));
        }
    }
    Ok(Roster {
        columns: Vec::new(),
        students,
        is_from_canvas: false,
    })
}

fn skip(path: &Path, why: &str) {
    print_stderr(&format!("note: {} {why}, so it is not graded", shown(path)));
}

/// An old archive can unpack to names that are not Unicode. Spelled out, they stay different.
fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    match name.to_str() {
        Some(name) => name.to_owned(),
        None => name.as_encoded_bytes().escape_ascii().to_string(),
    }
}
