//! Groups the students whose wrong answers are identical, but have no name.

use std::collections::BTreeMap;

use crate::class::mark::store::{Class, Entry};
use crate::class::mark::unnamed::Unnamed;

pub struct SharedBug<'a> {
    pub kata: &'a str,
    pub students: Vec<&'a str>,
    /// The student who stands for the others. Their solution is one file, if anyone's is.
    pub sample: &'a Entry,
    pub unnamed: &'a Unnamed,
}

/// The bugs in `kata` that at least two students have.
pub fn shared_in<'a>(class: &'a Class, kata: &'a str) -> Vec<SharedBug<'a>> {
    let mut bugs: BTreeMap<&str, SharedBug> = BTreeMap::new();
    for entry in &class.entries {
        let Some(unnamed) = entry.mark.kata(kata).and_then(|mark| mark.unnamed.as_ref()) else {
            continue;
        };
        let bug = bugs.entry(&unnamed.fingerprint).or_insert(SharedBug {
            kata,
            students: Vec::new(),
            sample: entry,
            unnamed,
        });
        bug.students.push(&entry.label);
        if unnamed.is_one_file && !bug.unnamed.is_one_file {
            (bug.sample, bug.unnamed) = (entry, unnamed);
        }
    }
    bugs.retain(|_, bug| bug.students.len() > 1);
    bugs.into_values().collect()
}
