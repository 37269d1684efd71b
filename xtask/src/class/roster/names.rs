//! Tells students apart: on the screen, and in the names of their report files.

use std::collections::{HashMap, HashSet};

use kata_harness::support::digest::Digest;
use kata_harness::support::files;

use super::Student;
use super::identity;

/// Adds an id to the label of those who share a name. Those whom no id tells apart keep one label.
pub fn label_namesakes(students: &mut [Student], titles: &[String]) {
    let mut by_name: HashMap<String, Vec<&mut Student>> = HashMap::new();
    for student in students {
        let namesakes = by_name.entry(student.name.clone()).or_default();
        namesakes.push(student);
    }
    let identifiers = identity::columns(titles);
    for namesakes in by_name.into_values().filter(|group| group.len() > 1) {
        let tells_apart = |column: &&usize| {
            let mut seen = HashSet::new();
            let mut ids = namesakes.iter().map(|student| &student.carried[**column]);
            ids.all(|id| !id.is_empty() && seen.insert(id.to_lowercase()))
        };
        if let Some(&column) = identifiers.iter().find(tells_apart) {
            for student in namesakes {
                student.label = format!("{} ({})", student.name, student.carried[column]);
            }
        }
    }
}

pub fn give_file_stems(students: &mut [Student]) {
    // Windows and macOS take `Ana` and `ana` for one file.
    let mut uses: HashMap<String, usize> = HashMap::new();
    for student in students.iter() {
        *uses.entry(student.label.to_lowercase()).or_default() += 1;
    }
    for student in students {
        let is_shared = uses[&student.label.to_lowercase()] > 1;
        student.file_stem = file_stem(&student.label, is_shared);
    }
}

/// The name itself if it is safe; otherwise a safe likeness of it, made unique by a digest.
fn file_stem(name: &str, is_shared: bool) -> String {
    let safe: String = name.chars().map(safe_character).take(50).collect();
    let safe = safe.trim_matches(['.', '-', ' ']);
    if safe == name && !is_shared && !files::is_device_on_windows(safe) {
        return name.to_owned();
    }
    let digest = Digest::of([name]);
    format!("{}~{}", safe.replace('.', "_"), &digest.as_str()[..8])
}

fn safe_character(c: char) -> char {
    if c.is_alphanumeric() || "-_.@ ".contains(c) {
        c
    } else {
        '_'
    }
}
