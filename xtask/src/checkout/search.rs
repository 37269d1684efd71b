//! Lists the files of a checkout that could be a student's work, wherever they are.

use std::collections::VecDeque;

use kata_harness::course::layout;
use kata_harness::solution::tree::{Entry, Kind, Tree};
use kata_harness::support::error::Result;
use kata_harness::support::files;

use super::moved::{before, join};

pub const MAX_ENTRIES: usize = 5000;
/// What build tools leave, and the tests that come with each kata.
const NEVER_WORK: [&str; 3] = ["target", "node_modules", "tests"];

/// What a search has seen.
pub struct Found {
    /// Everything but folders, debris and the grader's own files, nearest to the top first.
    pub files: Vec<Entry>,
    /// Whether it got through the whole checkout within [`MAX_ENTRIES`] names.
    pub is_complete: bool,
}

pub fn search(tree: &dyn Tree) -> Result<Found> {
    let mut found = Vec::new();
    let mut folders = VecDeque::from([String::new()]);
    let mut visited = 0;
    while let Some(folder) = folders.pop_front() {
        for name in tree.names(&folder)? {
            visited += 1;
            if visited > MAX_ENTRIES {
                return Ok(Found {
                    files: found,
                    is_complete: false,
                });
            }
            let path = join(&folder, &name);
            if !files::is_visible(&name) || NEVER_WORK.contains(&name.as_str()) || is_ours(&path) {
                continue;
            }
            match tree.kind(&path)? {
                Some(Kind::Folder) => folders.push_back(path),
                Some(kind) => found.push(Entry { path, kind }),
                None => {}
            }
        }
    }
    Ok(Found {
        files: found,
        is_complete: true,
    })
}

fn is_ours(path: &str) -> bool {
    let is_a_part = |part: &layout::Part| before(path, part.path).is_some();
    layout::PARTS.iter().any(is_a_part) || before(path, layout::KEYS).is_some()
}

/// A path as it would be without the usual slips: capitals, and `_` or a space for `-`.
pub fn loosely(path: &str) -> String {
    path.to_lowercase().replace(['_', ' '], "-")
}

/// Whether `path` would end in the kata's root file, but for such slips.
pub fn is_near_miss(path: &str, kata: &str) -> bool {
    let root = layout::root_file(kata);
    before(path, &root).is_none() && before(&loosely(path), &loosely(&root)).is_some()
}
