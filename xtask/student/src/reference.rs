//! Reads reference solutions from the answer key, which is never linked and may be absent.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::model::sources::Sources;
use kata_harness::support::error::{self, Error};
use kata_harness::support::files;

/// Fails, with the reason, in a course that was handed out without its key.
pub fn require_key(course: &Course) -> Result<()> {
    ensure!(
        course.path(layout::KEYS).is_dir(),
        "this copy of the course has no answer key\n\
         help: it stays with your instructor; `cargo xtask hint KATA` works without it"
    );
    Ok(())
}

/// A kata's reference solution: `solution.rs` or the folder `solution/`, laid over its starter.
pub fn solution(course: &Course, kata: &str) -> error::Result<Sources> {
    let single = layout::solution(kata);
    let mut folder = layout::solution_folder(kata);
    let mut own_files = course.rust_files_under(&folder)?;
    let mut root = format!("{folder}/{}", layout::ROOT_NAME);
    if own_files.is_empty() {
        folder = layout::key(kata);
        own_files.push(files::name(Path::new(&single)));
        root = single;
    }

    let mut solution = Sources {
        root,
        files: BTreeMap::new(),
    };
    if let Some(starter) = course.spec(kata)?.starter {
        for (path, code) in &starter.files {
            let name = &path[starter.folder().len()..];
            let path = if *path == starter.root {
                solution.root.clone()
            } else {
                format!("{folder}{name}")
            };
            solution.files.insert(path, code.clone());
        }
    }
    for name in own_files {
        let path = format!("{folder}/{name}");
        let code = files::read_text(&course.path(&path))?;
        solution.files.insert(path, code.into_bytes());
    }
    if !solution.files.contains_key(&solution.root) {
        return Err(Error::new(
            format!("{} is missing", solution.root),
            "write the solution's main file there",
        ));
    }
    Ok(solution)
}
