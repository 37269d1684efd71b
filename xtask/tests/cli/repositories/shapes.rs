//! Every valid shape of repository is graded, or is missing if it holds nothing.

use super::{BEFORE, EARLY, LATE, notes, rows};
use crate::class::{class, hand_in};
use crate::support::{Place, run};
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

/// A course, and a student's repository `forks/a` with a right solution.
fn course_with_a_fork() -> Place {
    let course = toy::course();
    hand_in(&course, "a", "todo!()");
    course.commit("forks/a", "2026-11-01T10:00:00Z");
    hand_in(&course, "a", RIGHT);
    course.commit("forks/a", EARLY);
    course
}

#[test]
fn a_branch_comes_before_a_tag_of_the_same_name() {
    let course = course_with_a_fork();
    course.git("forks/a", "tag main HEAD~");
    let roster = "student,repository,ref\nbranch,forks/a,main\ntag,forks/a,refs/tags/main\n";
    course.write("roster.csv", roster);
    class(&course, "roster.csv").ok();
    assert_eq!(
        rows(&course),
        [
            "branch,100,100,100,graded",
            "tag,0,0,100,graded: gap not started"
        ]
    );
}

#[test]
fn a_shallow_clone_is_graded_as_far_back_as_it_goes() {
    let course = course_with_a_fork();
    course.git("forks", "clone --no-local --depth=1 a on-time");
    hand_in(&course, "a", HALF_RIGHT);
    course.commit("forks/a", LATE);
    course.git("forks", "clone --no-local --depth=2 a reaches");
    course.git("forks", "clone --no-local --depth=1 a too-short");
    class(&course, &format!("forks {BEFORE}")).refuses("1 student could not be graded");
    assert_eq!(
        rows(&course)[1..],
        [
            "on-time,100,100,100,graded",
            "reaches,100,100,100,graded: late commits ignored",
            "too-short,,,100,\"error: this is a shallow clone, and its history does not reach back \
             to the deadline\""
        ]
    );
}

#[test]
fn a_deadline_holds_where_the_whole_history_arrives_at_once() {
    let course = course_with_a_fork();
    hand_in(&course, "a", HALF_RIGHT);
    let late = course.commit("forks/a", LATE);
    course.git("forks/a", "bundle create ../bundle HEAD");
    let short = &late[..8];
    let roster = format!("student,repository,ref\nbundle,forks/bundle,\nshort,forks/a,{short}\n");
    course.write("roster.csv", roster);
    class(&course, &format!("roster.csv {BEFORE}")).ok();
    assert_eq!(
        rows(&course),
        [
            "bundle,100,100,100,graded: late commits ignored",
            "short,100,100,100,graded: late commits ignored"
        ]
    );
}

#[test]
fn unusual_repositories_are_graded_with_or_without_a_deadline() {
    let course = course_with_a_fork();
    course.git("forks", "clone --bare a headless");
    course.git("forks/headless", "symbolic-ref HEAD refs/heads/trunk");
    course.git("forks", "clone headless headless-clone");
    course.git("forks", "init empty");
    course.git("forks/a", "worktree add --detach ../worktree");
    course.git("forks/a", "bundle create ../bundle main");
    course.git("forks", "init --object-format=sha256 sha256");
    hand_in(&course, "sha256", RIGHT);
    course.commit("forks/sha256", EARLY);
    course.git("forks", "clone a zipped/katas");
    let graded = [
        "headless",
        "headless-clone",
        "worktree",
        "bundle",
        "sha256",
        "zipped",
    ];
    let mut roster = "student,repository\nempty,forks/empty\n".to_owned();
    let mut expected = vec!["empty,0,0,100,missing: no kata sources under crates/".to_owned()];
    for name in graded {
        roster += &format!("{name},forks/{name}\n");
        expected.push(format!("{name},100,100,100,graded"));
    }
    course.write("roster.csv", roster);
    for deadline in ["", BEFORE] {
        class(&course, &format!("roster.csv {deadline}")).ok();
        assert_eq!(rows(&course), expected);
        assert!(notes(&course, "headless").contains("so refs/heads/main was graded"));
        assert!(notes(&course, "empty").contains("has no commits"));
    }
}

#[test]
fn a_committed_target_folder_of_any_size_is_passed_over() {
    let course = course_with_a_fork();
    let make_tree = |entries: &str| {
        let made = run(&mut course.git_command("forks/a", "mktree"), entries);
        made.ok().trim().to_owned()
    };
    // 400 folders that share the same 400 files.
    let file = course.git("forks/a", &format!("rev-parse HEAD:{LIB}"));
    let mut entry = format!("100644 blob {file}");
    for _ in 0..2 {
        let lines: Vec<String> = (0..400).map(|n| format!("{entry}\t{n:030}\n")).collect();
        entry = format!("040000 tree {}", make_tree(&lines.concat()));
    }
    let own = course.git("forks/a", "ls-tree HEAD");
    let top = make_tree(&format!("{own}\n{entry}\ttarget\n"));
    let commit = course.git("forks/a", &format!("commit-tree -m all -p HEAD {top}"));
    course.git("forks/a", &format!("update-ref HEAD {commit}"));
    course.write("roster.csv", "student,repository\na,forks/a\n");
    for students in ["roster.csv", "forks"] {
        class(&course, students).ok();
        let gradebook = course.read("out/gradebook.csv");
        assert!(gradebook.ends_with(&format!("a,100,100,100,graded,{commit}\n")));
    }
}

#[test]
fn work_on_any_branch_counts() {
    let course = course_with_a_fork();
    course.git("forks/a", "branch my-work");
    course.git("forks/a", "reset --hard HEAD~");
    course.git("forks", "clone a clone");
    course.git("forks", "clone --single-branch a idle");
    course.git("forks/idle", "checkout -b old-stub");
    course.write(&format!("forks/idle/{LIB}"), gap("todo!() // Soon."));
    course.commit("forks/idle", EARLY);
    course.git("forks/idle", "checkout main");
    let roster = "student,repository\na,forks/a\nclone,forks/clone\nidle,forks/idle\n";
    course.write("roster.csv", roster);
    let explained = "100,100,100,graded";
    for students in ["roster.csv", "forks", &format!("forks {BEFORE}")] {
        let ran = class(&course, students);
        assert!(ran.err.contains("on the branch my-work"), "{ran:#?}");
        assert_eq!(
            rows(&course),
            [
                format!("a,{explained}"),
                format!("clone,{explained}"),
                "idle,0,0,100,graded: gap not started".to_owned()
            ]
        );
        assert!(notes(&course, "clone").contains("on the branch origin/my-work"));
    }
}

#[test]
fn work_in_the_wrong_place_is_pointed_out() {
    let course = toy::course();
    for (student, path) in [("top", "lib.rs"), ("main", "crates/gap/src/main.rs")] {
        hand_in(&course, student, "todo!()");
        course.write(&format!("forks/{student}/{path}"), gap(RIGHT));
        course.commit(&format!("forks/{student}"), EARLY);
    }
    hand_in(&course, "nested", RIGHT);
    course.commit("forks/nested/crates/gap", EARLY);
    course.commit("forks/nested", EARLY);
    class(&course, &format!("forks {BEFORE}")).ok();
    assert!(notes(&course, "top").contains("Not graded: lib.rs."));
    assert!(notes(&course, "main").contains("Not graded: crates/gap/src/main.rs."));
    assert!(course.read("out/reports/nested.json").contains("git init"));
}
