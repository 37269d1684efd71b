//! A class given as a folder: what is a student, and what its name can do.

use super::{assert_has, class, hand_in, rows};
use crate::toy::{self, RIGHT};

#[test]
fn a_hidden_folder_is_named_in_a_note() {
    let course = toy::course();
    hand_in(&course, "bo", RIGHT);
    hand_in(&course, ".ana", RIGHT);
    let ran = class(&course, "forks");
    assert_has(&ran.err, ".ana starts with a dot, so it is not graded");
    assert_has(&ran.ok(), "1 of 1 student graded");
}

#[test]
fn debris_is_not_a_student() {
    let course = toy::course();
    hand_in(&course, "ana", RIGHT);
    for debris in [
        "__MACOSX/ana/._crates",
        "$RECYCLE.BIN/desktop.ini",
        "@eaDir/index",
        ".git/HEAD",
        ".DS_Store",
        "Thumbs.db",
        "PaxHeaders.123/ana",
    ] {
        course.write(&format!("forks/{debris}"), "");
    }
    let ran = class(&course, "forks");
    assert!(!ran.err.contains("note"), "{ran:?}");
    assert_eq!(rows(&course, "gradebook.csv"), ["ana,100,100,100,graded,"]);
}

#[cfg(unix)]
#[test]
fn an_escape_character_in_a_name_stays_text() {
    let course = toy::course();
    hand_in(&course, "a\x1b[2J", RIGHT);
    course.write("forks/b\x1b[2J\n::error::x/README.md", "");
    course.write("forks/file\x1b[2J", "");
    course.write("forks/.hidden\x1b[2J/README.md", "");
    let ran = class(&course, "forks");
    assert!(!super::all_output(&course, &ran).contains('\x1b'));
    assert_has(&ran.ok(), "\n  b\\u{1b}[2J\\n::error::x: missing");
    let row = "a\\u{1b}[2J,100,100,100,graded,";
    assert_eq!(rows(&course, "gradebook.csv")[0], row);
    assert!(!class(&course, "forks").ok().contains("since the last run"));
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_unicode_stay_different() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let course = toy::course();
    let forks = course.root.join("forks");
    for name in [b"Ren\xe8", b"Ren\xe9"] {
        hand_in(&course, "new", RIGHT);
        std::fs::rename(forks.join("new"), forks.join(OsStr::from_bytes(name))).unwrap();
    }
    class(&course, "forks").ok();
    assert_eq!(
        rows(&course, "gradebook.csv"),
        [
            "Ren\\xe8,100,100,100,graded,",
            "Ren\\xe9,100,100,100,graded,"
        ]
    );
}
