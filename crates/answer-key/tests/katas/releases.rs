//! The course and the handout of each release, taken from git's history and brought up to date.

#![cfg(unix)]

use crate::cargo::Cargo;
use crate::copies::{self, lib};
use crate::support::{Place, repository, run};

const RELEASES: [&str; 2] = ["56fbd50", "116d38c"];
const DAY: &str = "2026-12-01T10:00:00Z";

fn clone_of(source: &std::path::Path) -> Place {
    let place = Place::new();
    run(
        place.git_command(".", "clone --quiet").arg(source).arg("."),
        "",
    )
    .ok();
    place
}

fn course_at(release: &str) -> Place {
    let course = clone_of(&repository());
    course.git(".", &format!("checkout --quiet -B main {release}"));
    course
}

/// Removes a kata as the manual says, and edits the README.
fn make_it_their_own(course: &Place) {
    let key = format!("{}/trigrid", copies::KEYS);
    course.git(
        ".",
        &format!("rm -r --quiet cases/trigrid crates/trigrid {key}"),
    );
    let list = format!("{}/mod.rs", copies::KEYS);
    course.edit(&list, "mod trigrid;\n", "");
    course.edit(&list, "trigrid::key(),", "");
    course.edit("README.md", "# Rust katas", "# Our course");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn each_release_takes_upgrade_and_a_student_pulls_and_goes_on() {
    for release in RELEASES {
        let course = course_at(release);
        make_it_their_own(&course);
        // The release writes its own handout. Its build must not be taken for today's.
        let handout = Place::new();
        let mut old = course.program(env!("CARGO"));
        old.env(
            "CARGO_TARGET_DIR",
            format!("{}/{release}", env!("CARGO_TARGET_TMPDIR")),
        );
        old.env("KATA_CACHE_DIR", course.root.join("../cache"));
        run(old.args(["xtask", "handout"]).arg(&handout.root), "").ok();
        handout.commit(".", DAY);
        let student = clone_of(&handout.root);
        student.write(
            &lib("bishop-pawn"),
            copies::reference(&course, "bishop-pawn"),
        );
        student.commit(".", DAY);

        let cargo = Cargo::lock();
        for place in [&course, &handout] {
            let readme = place.read("README.md");
            run(place.command("upgrade . --course").arg(repository()), "").ok();
            assert_eq!(place.read("README.md"), readme);
            assert_eq!(
                place.read("Cargo.toml"),
                copies::course().read("Cargo.toml")
            );
        }
        // Cargo is to see these as newer than any other test's key.
        let main = "crates/answer-key/src/main.rs";
        course.write(main, course.read(main));
        let verdict = cargo.xtask(&course, "verify --stubs").ok();
        assert!(
            verdict.starts_with("The course is sound: 2 katas"),
            "{verdict}"
        );
        let update = run(course.command("handout --update").arg(&handout.root), "");
        // Nothing says that the first release's README is unedited, and `upgrade` leaves it alone.
        let mut edited = update
            .err
            .lines()
            .filter(|line| line.contains("has been edited"));
        assert!(edited.all(|line| line.contains("README.md")), "{update:?}");
        update.ok();
        handout.commit(".", DAY);

        student.git(".", "pull --quiet --no-edit --no-rebase");
        let graded = cargo.run(&student, "xtask grade").ok();
        assert!(graded.contains("100/200"), "{graded}");
        assert_eq!(student.git(".", "status --porcelain"), "");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_fork_conflicts_only_in_its_lock_file_and_in_a_kata_that_it_removed() {
    let fork = course_at(RELEASES[1]);
    make_it_their_own(&fork);
    fork.write(&lib("bishop-pawn"), copies::reference(&fork, "bishop-pawn"));
    fork.xtask("new our-own").ok();
    fork.commit(".", DAY);

    let cargo = Cargo::lock();
    let head = fork.git(".", "rev-parse origin/HEAD");
    run(
        &mut fork.git_command(".", &format!("merge --no-commit {head}")),
        "",
    );
    // Git always asks about a file that one side has edited and the other has removed.
    fork.git(
        ".",
        "rm -r --quiet --ignore-unmatch cases/trigrid crates/trigrid",
    );
    let conflicts = fork.git(".", "diff --name-only --diff-filter=U");
    assert!(
        ["", "Cargo.lock"].contains(&conflicts.as_str()),
        "{conflicts}"
    );
    fork.git(".", &format!("checkout {head} -- Cargo.lock"));
    let graded = cargo.run(&fork, "xtask grade").ok();
    assert!(graded.contains("100/300"), "{graded}");
}
