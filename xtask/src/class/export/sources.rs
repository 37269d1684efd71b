//! `sources/<kata>/<student>/`: the code that was graded, as similarity checkers read it.

use std::fs;

use kata_harness::course::layout;
use kata_harness::grading::report::KataReport;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::{Folder, walk};
use kata_harness::support::error::Result;
use kata_harness::support::ledger::Ledger;

pub const FOLDER: &str = "sources";

/// Where one student's work on a kata goes, from the top of the results.
pub fn folder(kata: &str, file_stem: &str) -> String {
    format!("{FOLDER}/{kata}/{file_stem}")
}

/// Makes that folder hold just this work. An untouched stub is left out: all of those are alike.
pub fn write(top: &Ledger, file_stem: &str, report: &KataReport, work: &Submission) -> Result<()> {
    let folder = folder(report.name(), file_stem);
    let mut written = Vec::new();
    if let Submission::Found(sources) = work
        && !report.is_untouched()
    {
        for (path, code) in &sources.files {
            let package = layout::kata_crate(report.name());
            let inner = path
                .strip_prefix(sources.folder())
                .or(path.strip_prefix(&package));
            let name = format!("{folder}{}", inner.unwrap_or_default());
            top.write(&name, code)?;
            written.push(name);
        }
    }
    for entry in walk(&Folder(top.path("")), &folder)? {
        if (entry.path.ends_with(".rs") || top.is_ours(&entry.path))
            && !written.contains(&entry.path)
        {
            top.remove(&entry.path)?;
        }
    }
    if written.is_empty() {
        // This removes only an empty folder, which a checker would complain of.
        let _ = fs::remove_dir(top.path(&folder));
    }
    Ok(())
}
