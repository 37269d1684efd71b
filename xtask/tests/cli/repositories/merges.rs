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
        assert!(notes(&course, "a").contains("on the branch side"));
    }
}

/// Makes `handout` a repository that has only this branch of the fork.
fn publish(course: &Place, branch: &str) {
    course.git(
        ".",
        &format!("clone --quiet --single-branch --branch={branch} forks/a handout"),
    );
}

#[test]
fn a_late_merge_of_a_deleted_branch_is_held_unless_the_handout_is_known() {
    let course = course_with_a_fork();
    publish(&course, "main");
    work_on(&course, "side", STUDENT, EARLY, RIGHT);
    course.git("forks/a", "checkout --quiet main");
    git_as(&course, STUDENT, LATE, "merge --no-ff side");
    course.git("forks/a", "branch -D side");
    let said = class(&course, &format!("forks {BEFORE}")).ok();
    assert!(rows(&course)[0].starts_with("a,,,100,held: gap at commit"));
    assert!(
        said.starts_with("Held") && said.contains("to count it: a,gap,accept"),
        "{said}"
    );

    course.write("out/adjustments.csv", "student,assignment,mark\na,gap,70\n");
    class(&course, &format!("forks {BEFORE}")).ok();
    assert!(rows(&course)[0].starts_with("a,70,70,100,\"graded: adjusted"));

    for (word, start) in [("Accept", "a,100,100,100,graded"), ("reject", "a,0,0,100,")] {
        course.write(
            "out/adjustments.csv",
            format!("student,assignment,mark\na,gap,{word}\n"),
        );
        class(&course, &format!("forks {BEFORE}")).ok();
        assert!(rows(&course)[0].starts_with(start), "{:?}", rows(&course));
    }

    course.write("out/adjustments.csv", "");
    class(&course, &format!("forks {BEFORE} --handout handout")).ok();
    assert_eq!(rows(&course), ["a,100,100,100,graded"]);
    assert!(notes(&course, "a").contains("made on time, and merged later"));
}

#[test]
fn the_courses_solution_is_never_taken_for_the_students_work() {
    for (teachers, students) in [("side", "main"), ("main", "side")] {
        let course = course_with_a_fork();
        work_on(&course, teachers, TEACHER, LATER, RIGHT);
        work_on(&course, students, STUDENT, EARLY, HALF_RIGHT);
        course.git("forks/a", "checkout --quiet main");
        publish(&course, teachers);
        git_as(&course, STUDENT, LATE, "merge --no-ff -X theirs side");

        // Its author alone does not tell.
        course.write(".gitignore", "forks\nhandout\nout");
        course.commit(".", START);
        class(&course, &format!("forks {BEFORE}")).ok();
        assert!(
            rows(&course)[0].starts_with("a,,,100,\"held: "),
            "{:?}",
            rows(&course)
        );

        class(&course, &format!("forks {BEFORE} --handout handout")).ok();
        assert_eq!(rows(&course), ["a,40,40,100,graded"]);
        assert!(notes(&course, "a").contains("that the course has published"));
    }
}

#[test]
fn a_pull_request_that_the_teacher_has_checked_out_is_never_a_zero() {
    let course = course_with_a_fork();
    publish(&course, "main");
    work_on(&course, "main", STUDENT, EARLY, RIGHT);
    course.git("handout", "fetch --quiet ../forks/a main:review");
    class(&course, "forks --handout handout").ok();
    assert!(rows(&course)[0].contains("held: "));
}
