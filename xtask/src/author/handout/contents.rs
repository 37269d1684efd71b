//! What goes into a handout.
//!
//! Files are chosen by listing what goes in, never what stays out, so that a stray solution or a
//! folder of hidden cases cannot slip in.

use std::path::Path;

use anyhow::Result;
use kata_harness::course::{Course, Term, layout, stub};
use kata_harness::solution::compile::Builder;
use kata_harness::solution::tree::{Folder, walk};
use serde_json::json;
use xtask_student::package::working_copy;

use super::Release;
use crate::author::grader;

const README: &str = include_str!("../../../templates/handout/README.md");

/// Writes all of it into an empty `folder`.
pub fn write(course: &Course, builder: &Builder, release: &Release, folder: &Path) -> Result<()> {
    let mut listed = Vec::new();
    let mut names = Vec::new();
    for kata in &release.katas {
        names.push(kata.spec.name.as_str());
        listed.extend(course.kata_files(kata)?);
    }
    listed.extend(builder.support_files(&names)?);

    let mut all = grader::for_students(course)?;
    for path in listed {
        grader::add(&mut all, course, &path)?;
    }
    for kata in &release.katas {
        all.extend(working_copy(&kata.spec));
        all.extend(stub::sources(&kata.spec).files);
    }
    if let Some(term) = &release.term {
        all.insert(layout::TERM.to_owned(), term_yaml(term).into());
    }
    all.insert("README.md".to_owned(), README.into());
    grader::write(&all, folder)
}

/// The files in the released katas' own folders that the handout in `folder` did not get.
pub fn left_out(course: &Course, release: &Release, folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for kata in &release.katas {
        let name = &kata.spec.name;
        for own in [layout::cases(name), layout::kata_crate(name)] {
            let entries = walk(&Folder::of(course), &own)?;
            paths.extend(entries.into_iter().map(|entry| entry.path));
        }
    }
    paths.retain(|path| !folder.join(path).exists());
    Ok(paths)
}

/// The file is written anew, since the course's own has later assignments, and comments on them.
fn term_yaml(term: &Term) -> String {
    let mut yaml = String::new();
    if let Some(zone) = &term.timezone {
        yaml += &format!("timezone: {}\n", json!(zone));
    }
    if !term.practice.is_empty() {
        yaml += &format!("practice: {}\n", json!(term.practice));
    }
    if term.late_days > 0 {
        yaml += &format!("late_days: {}\n", term.late_days);
    }
    yaml += "assignments:\n";
    for assignment in &term.assignments {
        yaml += &format!("  - name: {}\n", json!(assignment.name));
        yaml += &format!("    katas: {}\n", json!(assignment.katas));
        yaml += &format!("    due: {}\n", json!(assignment.due));
        if assignment.by_hand > 0 {
            yaml += &format!("    by_hand: {}\n", assignment.by_hand);
        }
        if let Some(late) = assignment.late {
            let (percent, days) = (late.percent_per_day, late.days);
            yaml += &format!("    late: {{ percent_per_day: {percent}, days: {days} }}\n");
        }
    }
    yaml
}
