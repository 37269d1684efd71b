//! An untouched stub is known by its text, so a course of them needs no compiler.

use crate::support::{Place, Ran, run};
use crate::toy::{RIGHT, gap};

/// Runs `list` with an empty cache, where every way of finding a compiler fails.
fn list_without_a_compiler(course: &Place) -> Ran {
    let nothing = Place::new();
    let mut list = course.command("list");
    list.env("RUSTC", nothing.root.join("no-such-rustc"));
    list.env("PATH", &nothing.root);
    list.env_remove("CARGO");
    list.env("KATA_CACHE_DIR", nothing.root.join("cache"));
    run(&mut list, "")
}

#[test]
fn list_starts_no_compiler_for_stubs() {
    let course = Place::new();
    let mut expected = String::new();
    for number in 100..200 {
        let kata = format!("gap-{number}");
        let spec = "title: Gap\nsignature: 'fn gap(a: u8, b: u8) -> u8'\n";
        let group = "points: 100\ncases: [{ name: two, rows: [[5, 2, 3], [1, 1, 0]] }]\n";
        course.write(&format!("cases/{kata}/kata.yaml"), spec);
        course.write(&format!("cases/{kata}/all.yaml"), group);
        course.xtask(&format!("reset {kata}")).ok();
        expected += &format!("{kata}    0/100  not started    Gap\n");
    }
    assert_eq!(course.xtask("list").ok(), expected);
    assert_eq!(list_without_a_compiler(&course).ok(), expected);

    // A solution does need the compiler, which shows that it was really out of reach.
    course.write("crates/gap-150/src/lib.rs", gap(RIGHT));
    let solved = list_without_a_compiler(&course);
    assert!(solved.err.contains("no-such-rustc"), "{solved:?}");
    solved.exits(2);
}
