//! Merges the files that hold both the grader's settings and a course's own.

use anyhow::Result;
use toml_edit::{Array, DocumentMut, Item, Table};

use super::earlier;

/// What says something about the course, and nothing to the grader.
const COURSES_OWN: [&str; 2] = ["description", "license"];

/// Our TOML, with whatever `theirs` has added. Without any additions, that is ours to the letter.
pub fn merged_toml(ours: &[u8], theirs: &[u8]) -> Result<Vec<u8>> {
    let mut merged: DocumentMut = str::from_utf8(ours)?.parse()?;
    let mut theirs: DocumentMut = str::from_utf8(theirs)?.parse()?;
    let [outer, inner] = earlier::PROFILE_WITHOUT_DEBUG;
    let profiles = theirs
        .as_table_mut()
        .get_mut(outer)
        .and_then(Item::as_table_mut);
    if let Some(Item::Table(profile)) = profiles.and_then(|profiles| profiles.get_mut(inner))
        && profile.get("debug").and_then(Item::as_bool) == Some(false)
    {
        profile.remove("debug");
    }
    add_table(&mut merged, &theirs);
    Ok(merged.to_string().into())
}

fn add_table(ours: &mut Table, theirs: &Table) {
    for (name, their_item) in theirs
        .iter()
        .filter(|(name, _)| !earlier::SETTINGS.contains(name))
    {
        let Some(our_item) = ours.get_mut(name) else {
            let key = theirs.key(name).expect("it comes from that table");
            ours.insert_formatted(key, their_item.clone());
            continue;
        };
        if COURSES_OWN.contains(&name) {
            *our_item = their_item.clone();
        } else if let (Item::Table(ours), Item::Table(theirs)) = (&mut *our_item, their_item) {
            add_table(ours, theirs);
        } else if let (Some(ours), Some(theirs)) = (our_item.as_array_mut(), their_item.as_array())
        {
            add_texts(ours, theirs);
        }
    }
}

fn add_texts(ours: &mut Array, theirs: &Array) {
    for text in theirs.iter().filter_map(|item| item.as_str()) {
        let is_there = ours.iter().any(|item| item.as_str() == Some(text));
        if !is_there && !earlier::SETTINGS.contains(&text) {
            ours.push(text);
        }
    }
}

/// `first`, followed by each line of `second` that it lacks, apart from comments.
pub fn with_lines(first: &[u8], second: &[u8]) -> Vec<u8> {
    let first = String::from_utf8_lossy(first);
    let mut lines: Vec<&str> = first.lines().collect();
    let second = String::from_utf8_lossy(second);
    for line in second.lines() {
        if !lines.contains(&line) && !line.starts_with('#') {
            lines.push(line);
        }
    }
    (lines.join("\n") + "\n").into()
}

#[test]
fn a_course_keeps_its_own_settings_and_loses_the_old_graders() {
    let ours = "[workspace]\nmembers = [\"xtask\"]\n\n[workspace.package]\nversion = \"2\"\nlicense = \"MIT\"\n\n\
                [workspace.dependencies]\nserde = { features = [\"alloc\"] }\n";
    let theirs = "[workspace]\nmembers = [\"xtask/keys\", \"tools\"]\n[workspace.package]\nversion = \"1\"\nlicense = \"CC0-1.0\"\n\
                  [workspace.dependencies]\nkata-base = \"1\"\nserde = \"1\"\n# For week 3.\nrand = \"0.9\"\n\n[patch.crates-io]\nrand.path = \"r\"\n";
    let merged = merged_toml(ours.as_bytes(), theirs.as_bytes()).unwrap();
    expect_test::expect![[r#"
        [workspace]
        members = ["xtask", "tools"]

        [workspace.package]
        version = "2"
        license = "CC0-1.0"

        [workspace.dependencies]
        serde = { features = ["alloc"] }
        # For week 3.
        rand = "0.9"

        [patch.crates-io]
        rand.path = "r"
    "#]]
    .assert_eq(str::from_utf8(&merged).unwrap());
    assert_eq!(merged_toml(ours.as_bytes(), &merged).unwrap(), merged);
    assert_eq!(
        merged_toml(ours.as_bytes(), ours.as_bytes()).unwrap(),
        ours.as_bytes()
    );
}
