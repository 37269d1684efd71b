//! Finds each kata's sources in an upload, which may have been handed in at the wrong depth.
//!
//! The upload is walked at most once, and only if some work is not where it belongs.

use std::cell::OnceCell;
use std::collections::{BTreeMap, VecDeque};

use kata_harness::course::{Course, layout};
use kata_harness::model::sources::MAX_BYTES;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::{Entry, Kind, Tree};
use kata_harness::support::error::{Error, Result};
use kata_harness::support::{files, text};

use super::subtree::{Subtree, join, strip_suffix};

const MAX_ENTRIES: usize = 5000;
/// How many root files outside a kata's crate are read to see which kata they solve.
const MAX_LOOSE_FILES: usize = 20;
/// What build tools leave, and the tests that come with each kata.
const SKIPPED: [&str; 3] = ["target", "node_modules", "tests"];
/// Where the grader is in a fork that has not pulled since 0.3.0.
const OLD_GRADER: &str = "crates/harness";

/// A checkout, and where its katas are.
pub struct Upload<'a> {
    pub tree: &'a dyn Tree,
    course: &'a Course,
    /// The root files that could be each kata's. Empty if any kata is where it belongs.
    candidates: BTreeMap<String, Vec<String>>,
    listing: OnceCell<Listing>,
}

struct Listing {
    /// Everything but folders, debris and the grader's own files, nearest to the top first.
    files: Vec<Entry>,
    /// Whether the walk ended within [`MAX_ENTRIES`] names.
    is_complete: bool,
}

impl<'a> Upload<'a> {
    pub fn search(course: &'a Course, tree: &'a dyn Tree) -> Result<Self> {
        let mut upload = Self {
            tree,
            course,
            candidates: BTreeMap::new(),
            listing: OnceCell::new(),
        };
        for kata in course.names() {
            if tree.kind(&upload.root_file(kata))?.is_some() {
                return Ok(upload);
            }
        }
        let listing = upload.listing()?;
        let candidates = find_candidates(course, tree, &listing.files)?;
        if !listing.is_complete && candidates.len() < course.names().len() {
            let limit = text::count(MAX_ENTRIES, "name");
            return Err(Error::new(
                format!(
                    "crates/ is not at the top, and the search for it reached the limit of {limit}"
                ),
                "hand in the folder that has crates/ in it, or delete what is not needed",
            ));
        }
        upload.candidates = candidates;
        Ok(upload)
    }

    /// Whether no kata has been looked for in another place than its own.
    pub fn is_in_place(&self) -> bool {
        self.candidates.is_empty()
    }

    /// Whether the file is in the crate of any of the course's katas.
    pub fn is_in_a_kata(&self, file: &Entry) -> bool {
        let mut parts = file.path.split('/');
        let (top, name) = (parts.next(), parts.next().unwrap_or_default());
        top == Some(layout::CRATES) && self.course.names().iter().any(|kata| kata == name)
    }

    /// Every file that could be a student's work, wherever it is.
    pub fn files(&self) -> Result<&[Entry]> {
        Ok(&self.listing()?.files)
    }

    fn listing(&self) -> Result<&Listing> {
        if let Some(listing) = self.listing.get() {
            return Ok(listing);
        }
        let listing = walk(self.tree)?;
        Ok(self.listing.get_or_init(|| listing))
    }

    /// The files in other places that could be the kata's root file.
    pub fn candidates(&self, kata: &str) -> &[String] {
        self.candidates.get(kata).map_or(&[], Vec::as_slice)
    }

    /// Where the kata's root file belongs.
    pub fn root_file(&self, kata: &str) -> String {
        root_file(self.course, kata)
    }

    /// The folder that the kata's sources are taken from. Among several, none is guessed.
    pub fn sources(&self, kata: &str) -> String {
        let usual = layout::sources(kata);
        match self.candidates(kata) {
            [only] => {
                let name = &self.root_file(kata)[usual.len() + 1..];
                strip_suffix(only, name).unwrap_or("").to_owned()
            }
            _ => usual,
        }
    }

    /// The folder that stands for the top of the checkout.
    pub fn top(&self) -> &str {
        for (kata, candidates) in &self.candidates {
            if let [only] = &candidates[..]
                && let Some(top) = strip_suffix(only, &self.root_file(kata))
            {
                return top;
            }
        }
        ""
    }

    /// The work on a kata that is still under a name that it has had.
    pub fn take_as(&self, former: &str, kata: &str) -> Result<Submission> {
        let from = join(self.top(), &layout::kata_crate(former));
        let to = layout::kata_crate(kata);
        Submission::take(
            &Subtree::new(self.tree, &from, &to),
            &self.course.work_paths(kata)?,
        )
    }

    /// The work on one kata.
    pub fn take(&self, kata: &str) -> Result<Submission> {
        let work = self.course.work_paths(kata)?;
        if self.candidates(kata).len() != 1 {
            return Submission::take(self.tree, &work);
        }
        let (mut found, mut usual) = (self.sources(kata), layout::sources(kata));
        // The student's other paths are beside their src/.
        if let Some(package) = strip_suffix(&found, "src") {
            (found, usual) = (package.to_owned(), layout::kata_crate(kata));
        }
        Submission::take(&Subtree::new(self.tree, &found, &usual), &work)
    }
}

/// A starter that cannot be read is reported by whoever grades its kata.
fn root_file(course: &Course, kata: &str) -> String {
    course.root_file(kata).unwrap_or(layout::root_file(kata))
}

/// A path in lower case, with `-` for `_` and for a space.
pub fn normalize(path: &str) -> String {
    path.to_lowercase().replace(['_', ' '], "-")
}

/// Breadth first, so that the limit cuts off the deepest files.
fn walk(tree: &dyn Tree) -> Result<Listing> {
    let mut listing = Listing {
        files: Vec::new(),
        is_complete: false,
    };
    let mut folders = VecDeque::from([String::new()]);
    let mut visited = 0;
    while let Some(folder) = folders.pop_front() {
        for name in tree.names(&folder)? {
            visited += 1;
            if visited > MAX_ENTRIES {
                return Ok(listing);
            }
            let path = join(&folder, &name);
            if !files::is_visible(&name) || SKIPPED.contains(&name.as_str()) || is_ours(&path) {
                continue;
            }
            match tree.kind(&path)? {
                Some(Kind::Folder) => folders.push_back(path),
                Some(kind) => listing.files.push(Entry { path, kind }),
                None => {}
            }
        }
    }
    listing.is_complete = true;
    Ok(listing)
}

fn is_ours(path: &str) -> bool {
    let mut ours = layout::PARTS
        .iter()
        .map(|part| part.path)
        .chain([layout::KEYS, OLD_GRADER]);
    ours.any(|part| strip_suffix(path, part).is_some())
}

fn find_candidates(
    course: &Course,
    tree: &dyn Tree,
    files: &[Entry],
) -> Result<BTreeMap<String, Vec<String>>> {
    let mut candidates: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut add = |kata: &str, path: &str| {
        let paths = candidates.entry(kata.to_owned()).or_default();
        paths.push(path.to_owned());
    };
    let roots: Vec<(&String, String)> = course
        .names()
        .iter()
        .map(|kata| (kata, root_file(course, kata)))
        .collect();
    let mut loose = Vec::new();
    for entry in files {
        if roots
            .iter()
            .any(|(_, root)| is_near_miss(&entry.path, root))
        {
            continue;
        }
        match roots
            .iter()
            .find(|(_, root)| is_in_crate_of(&entry.path, root))
        {
            Some((kata, _)) => add(kata, &entry.path),
            None if is_loose_root_file(entry) => loose.push(&entry.path),
            None => {}
        }
    }
    for path in loose.into_iter().take(MAX_LOOSE_FILES) {
        let code = tree.read(&[path])?.concat();
        if let [kata] = katas_solved_by(course, &String::from_utf8_lossy(&code))[..] {
            add(kata, path);
        }
    }
    Ok(candidates)
}

/// Whether `path` ends in a kata's `root` file only once both are normalized.
fn is_near_miss(path: &str, root: &str) -> bool {
    strip_suffix(path, root).is_none() && strip_suffix(&normalize(path), &normalize(root)).is_some()
}

/// Whether `path` is the `root` file of a crate that is named after its kata, wherever that is.
fn is_in_crate_of(path: &str, root: &str) -> bool {
    let from_crate = root.trim_start_matches(layout::CRATES);
    strip_suffix(path, from_crate.trim_start_matches('/')).is_some()
}

/// Whether it is a root file that was handed in without the folders that name its kata.
fn is_loose_root_file(entry: &Entry) -> bool {
    let mut parts = entry.path.split('/');
    matches!(entry.kind, Kind::File(..=MAX_BYTES))
        && strip_suffix(&entry.path, layout::ROOT_NAME).is_some()
        && !parts.any(|part| part.eq_ignore_ascii_case(layout::CRATES))
}

/// The katas whose function `code` defines.
fn katas_solved_by<'a>(course: &'a Course, code: &str) -> Vec<&'a str> {
    let words: Vec<&str> = code
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect();
    let mut katas = Vec::new();
    for kata in course.names() {
        // A kata that does not load is reported by whoever grades it.
        if let Ok(spec) = course.spec(kata)
            && let Some(signature) = &spec.signature
            && words.windows(2).any(|pair| pair == ["fn", &signature.name])
        {
            katas.push(kata.as_str());
        }
    }
    katas
}
