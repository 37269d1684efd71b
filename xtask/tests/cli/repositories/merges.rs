//! Work that was on time, in a history with a merge after the deadline.

use super::{BEFORE, EARLY, LATE, notes, rows};
use crate::class::{class, hand_in};
use crate::support::{Place, run};
use crate::toy::{self, HALF_RIGHT, RIGHT};

const START: &str = "2026-11-01T10:00:00Z";
const LATER: &str = "2026-12-01T11:00:00Z";
/// The author of every commit that `Place::commit` makes.
const TEACHER: &str = "test@example.com";
const STUDENT: &str = "student@example.com";

fn git_as(course: &Place, author: &str, time: &str, arguments: &str) {
    let mut git = course.git_command("forks/a", arguments);
    git.env("GIT_AUTHOR_EMAIL", author);
    run(git.env("GIT_COMMITTER_DATE", time), "").ok();
}

/// Starts `branch` at the course's first commit, and commits a solution there.
fn work_on(course: &Place, branch: &str, author: &str, time: &str, body: &str) {
    course.git("forks/a", &format!("checkout --quiet -B {branch} start"));
    hand_in(course, "a", body);
    git_as(course, author, time, "commit --all --message=work");
}

fn course_with_a_fork() -> Place {
    let course = toy::course();
    hand_in(&course, "a", "todo!()");
    course.commit("forks/a", START);
    course.git("forks/a", "tag start");
    course
}

fn merge_late_and_grade(course: &Place, merger: &str) -> Vec<String> {
    git_as(course, merger, LATE, "merge --no-ff --strategy=ours side");
    class(course, &format!("forks {BEFORE}")).ok();
    rows(course)
}

#[test]
fn on_time_work_on_a_second_parent_is_found() {
    // One person may well be both, and either may do the merging.
    for (student, merger) in [(STUDENT, STUDENT), (STUDENT, TEACHER), (TEACHER, TEACHER)] {
        let course = course_with_a_fork();
        work_on(&course, "side", student, EARLY, HALF_RIGHT);
        hand_in(&course, "a", RIGHT);
        git_as(&course, student, LATE, "commit --all --message=late");
        work_on(
            &course,
            "main",
            TEACHER,
            LATER,
            "todo!() // A clearer stub.",
        );
        assert_eq!(
            merge_late_and_grade(&course, merger),
            ["a,40,40,100,graded: late commits ignored"]
        );
        assert!(notes(&course, "a").contains("made on time, and merged later"));
    }
}

#[test]
fn the_teachers_update_is_never_taken_for_the_students_work() {
    let half = ["a,40,40,100,graded: late commits ignored"];
    let course = course_with_a_fork();
    work_on(&course, "side", TEACHER, LATER, RIGHT);
    work_on(&course, "main", STUDENT, EARLY, HALF_RIGHT);
    assert_eq!(merge_late_and_grade(&course, STUDENT), half);
    assert!(notes(&course, "a").contains("an update of the course"));

    // The course's own history tells who the teacher is, whoever merges and on whichever side.
    for (teachers, students) in [("side", "main"), ("main", "side")] {
        let course = course_with_a_fork();
        course.write(".gitignore", "forks");
        course.commit(".", START);
        work_on(&course, teachers, TEACHER, LATER, RIGHT);
        work_on(&course, students, STUDENT, EARLY, HALF_RIGHT);
        course.git("forks/a", "checkout --quiet main");
        assert_eq!(merge_late_and_grade(&course, TEACHER), half);
    }
}
