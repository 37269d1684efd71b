//! Finds each kata's sources in a checkout that was handed in at the wrong depth.

use std::collections::BTreeMap;

use kata_harness::course::{Course, layout};
use kata_harness::model::sources::MAX_BYTES;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::{Entry, Kind, Tree};
use kata_harness::support::error::{Error, Result};
use kata_harness::support::text;

use super::moved::{Moved, before};
use super::search;

/// How many root files outside a kata's crate are read to see which kata they solve.
const MAX_LOOSE_FILES: usize = 20;

/// The root files that could be each kata's. Empty if any kata is where it belongs.
#[derive(Default)]
pub struct Places(BTreeMap<String, Vec<String>>);

impl Places {
    pub fn find(course: &Course, tree: &dyn Tree) -> Result<Self> {
        let mut places = Self::default();
        for kata in course.names() {
            if tree.kind(&layout::root_file(kata))?.is_some() {
                return Ok(places);
            }
        }
        let mut loose = Vec::new();
        let found = search::search(tree)?;
        for entry in found.files {
            let mut katas = course.names().iter();
            if katas.any(|kata| search::is_near_miss(&entry.path, kata)) {
                continue;
            }
            let mut katas = course.names().iter();
            match katas.find(|kata| is_in_crate_of(&entry.path, kata)) {
                Some(kata) => places.add(kata, entry.path),
                None if is_loose_root_file(&entry) => loose.push(entry.path),
                None => {}
            }
        }
        for path in loose.into_iter().take(MAX_LOOSE_FILES) {
            let code = tree.read(&[&path])?.concat();
            if let [kata] = katas_solved_by(course, &String::from_utf8_lossy(&code))[..] {
                places.add(kata, path);
            }
        }
        if !found.is_complete && places.0.len() < course.names().len() {
            let limit = text::count(search::MAX_ENTRIES, "name");
            return Err(Error::new(
                format!(
                    "crates/ is not at the top, and the search for it reached the limit of {limit}"
                ),
                "hand in the folder that has crates/ in it, or delete what is not needed",
            ));
        }
        Ok(places)
    }

    fn add(&mut self, kata: &str, root_file: String) {
        self.0.entry(kata.to_owned()).or_default().push(root_file);
    }

    /// The files in other places that could be the kata's root file.
    pub fn candidates(&self, kata: &str) -> &[String] {
        self.0.get(kata).map_or(&[], Vec::as_slice)
    }

    /// The folder that the kata's sources are taken from. Among several, none is guessed.
    pub fn sources(&self, kata: &str) -> String {
        match self.candidates(kata) {
            [only] => before(only, layout::ROOT_NAME).unwrap_or("").to_owned(),
            _ => layout::sources(kata),
        }
    }

    /// The folder that stands for the top of the checkout.
    pub fn top(&self) -> &str {
        for (kata, candidates) in &self.0 {
            if let [only] = &candidates[..]
                && let Some(top) = before(only, &layout::root_file(kata))
            {
                return top;
            }
        }
        ""
    }

    /// The work on one kata.
    pub fn take(&self, tree: &dyn Tree, kata: &str) -> Result<Submission> {
        if self.candidates(kata).len() != 1 {
            return Submission::take(tree, kata);
        }
        let found = self.sources(kata);
        let usual = layout::sources(kata);
        Submission::take(&Moved::new(tree, &found, &usual), kata)
    }
}

/// Whether `path` is the root file of a crate that is named after `kata`, wherever that is.
pub fn is_in_crate_of(path: &str, kata: &str) -> bool {
    let root = layout::root_file(kata);
    let from_crate = root.trim_start_matches(layout::CRATES);
    before(path, from_crate.trim_start_matches('/')).is_some()
}

/// Whether it is a root file that was handed in without the folders that name its kata.
fn is_loose_root_file(entry: &Entry) -> bool {
    let mut parts = entry.path.split('/');
    matches!(entry.kind, Kind::File(..=MAX_BYTES))
        && before(&entry.path, layout::ROOT_NAME).is_some()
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
