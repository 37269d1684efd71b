//! Finds what a checkout has changed that grading does not use.

use std::collections::BTreeMap;

use kata_harness::course::{Course, layout};
use kata_harness::solution::tree::{Entry, Folder, Kind, Tree, walk};
use kata_harness::support::error::Result;
use xtask_student::package::working_copy;

const MAX_LISTED: usize = 100;

/// The course's own copy of what decides a grade in a student's checkout.
pub struct Originals {
    /// The files and folders that are compared.
    compared: Vec<String>,
    files: BTreeMap<String, Vec<u8>>,
}

impl Originals {
    pub fn read(course: &Course) -> Result<Self> {
        let mut compared = vec![layout::CASES.to_owned()];
        for part in layout::PARTS.iter().filter(|part| part.shapes_grades) {
            compared.push(part.path.to_owned());
        }
        for kata in course.names() {
            compared.extend(layout::cargo_files(kata));
            // A kata that does not load is reported by whoever grades it.
            if course.has_package(kata)
                && let Ok(spec) = course.spec(kata)
            {
                compared.extend(working_copy(&spec).into_keys());
                let work = spec.work_paths();
                compared.retain(|path| !work.has(path));
            }
        }
        let tree = Folder::of(course);
        let mut files = BTreeMap::new();
        for entry in walk_all(&tree, &compared)? {
            if let Kind::File(_) = entry.kind {
                let content = tree.read(&[&entry.path])?.concat();
                files.insert(entry.path, content);
            }
        }
        Ok(Self { compared, files })
    }

    /// The grader's files that `tree` has added or changed. Line ends do not count.
    pub fn changes(&self, tree: &dyn Tree) -> Result<Vec<String>> {
        let mut found = walk_all(tree, &self.compared)?;
        // A handout has only the assignments that are released, and no score depends on them.
        found.retain(|entry| entry.path != layout::TERM);
        let mut changed: Vec<&str> = Vec::new();
        let mut to_compare: Vec<&str> = Vec::new();
        for entry in &found {
            match (entry.kind, self.files.get(&entry.path)) {
                // Anything longer than CRLF could make it is not worth reading.
                (Kind::File(size), Some(ours)) if size <= 2 * ours.len() as u64 => {
                    to_compare.push(&entry.path)
                }
                _ => changed.push(&entry.path),
            }
        }
        for (path, theirs) in to_compare.iter().zip(tree.read(&to_compare)?) {
            if !same_text(&theirs, &self.files[*path]) {
                changed.push(path);
            }
        }
        changed.sort_unstable();
        changed.dedup();
        Ok(changed
            .into_iter()
            .take(MAX_LISTED)
            .map(str::to_owned)
            .collect())
    }
}

fn same_text(first: &[u8], second: &[u8]) -> bool {
    first == second
        || String::from_utf8_lossy(first)
            .lines()
            .eq(String::from_utf8_lossy(second).lines())
}

fn walk_all(tree: &dyn Tree, paths: &[String]) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for path in paths {
        entries.extend(walk(tree, path)?);
    }
    Ok(entries)
}
