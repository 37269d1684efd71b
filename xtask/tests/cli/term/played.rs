//! A term in which students hand in every which way, and the teacher renames things.

use std::fs;

use super::{ago, grade, totals};
use crate::class::hand_in;
use crate::support::{Place, run};
use crate::toy::{self, HALF_RIGHT, RIGHT};

const ECHO: &str = "pub fn echo(text: &str) -> String { text.into() }";
const STUDENTS: [&str; 10] = [
    "main", "branch", "each", "merge", "rebase", "folder", "idle", "copies", "upload", "moves",
];

fn git(course: &Place, who: &str, hours_ago: i64, arguments: &str) {
    let folder = if who == "teacher" {
        "../handout".into()
    } else {
        format!("forks/{who}")
    };
    let mut git = course.git_command(&folder, arguments);
    git.env("GIT_AUTHOR_EMAIL", format!("{who}@example.com"));
    git.env("GIT_AUTHOR_DATE", ago(hours_ago));
    run(git.env("GIT_COMMITTER_DATE", ago(hours_ago)), "").ok();
}

fn commit(course: &Place, who: &str, hours_ago: i64) {
    git(course, who, hours_ago, "add --all");
    git(course, who, hours_ago, "commit --quiet --message=work");
}

fn solve_echo(course: &Place, who: &str) {
    course.write(&format!("forks/{who}/crates/echo/src/lib.rs"), ECHO);
}

/// Both katas are the assignment `one`, which was due 200 hours ago.
fn term(name: &str, due: &str, katas: &str) -> String {
    let late = "{ percent_per_day: 10, days: 2 }";
    format!(
        "timezone: UTC\nassignments:\n- {{ name: {name}, katas: [{katas}], due: {due}, late: {late} }}\n"
    )
}

/// The course, once everyone has handed in and the solutions are out.
fn course(due: &str) -> Place {
    let course = toy::course();
    toy::add_echo(&course);
    course.write("cases/course.yaml", term("one", due, "gap, echo"));
    for path in [toy::LIB, "crates/echo/src/lib.rs"] {
        course.write(&format!("../handout/{path}"), course.read(path));
    }
    git(
        &course,
        "teacher",
        400,
        "init --quiet --initial-branch=main",
    );
    commit(&course, "teacher", 400);
    let mut roster = "student,repository\n".to_owned();
    for who in STUDENTS {
        course.git(".", &format!("clone --quiet ../handout forks/{who}"));
        roster += &format!("{who},forks/{who}\n");
    }
    course.write("roster.csv", roster);

    for who in ["branch", "each", "merge"] {
        git(&course, who, 300, "switch --quiet --create work");
    }
    for who in ["main", "branch", "each", "merge", "rebase", "moves"] {
        hand_in(&course, who, RIGHT);
        commit(&course, who, 300);
    }
    git(&course, "each", 290, "switch --quiet --create second main");
    solve_echo(&course, "each");
    commit(&course, "each", 290);
    for who in ["branch", "each", "merge"] {
        git(&course, who, 280, "switch --quiet main");
    }
    git(
        &course,
        "merge",
        100,
        "merge --quiet --no-ff --no-edit work",
    );
    git(&course, "merge", 100, "branch -D work");
    for who in ["folder", "upload"] {
        hand_in(&course, who, HALF_RIGHT);
    }
    fs::remove_dir_all(course.root.join("forks/folder/.git")).unwrap();

    course.write("../handout/NEWS.md", "The next release");
    commit(&course, "teacher", 120);
    git(&course, "rebase", 110, "pull --quiet --rebase");
    // It was committed before the deadline, and is published after it.
    git(
        &course,
        "teacher",
        250,
        "switch --quiet --create solutions main~",
    );
    course.write(
        &format!("../handout/{}", toy::LIB),
        toy::gap("a.abs_diff(b)"),
    );
    commit(&course, "teacher", 250);
    for who in ["idle", "copies"] {
        git(&course, who, 90, "pull --quiet --ff-only origin solutions");
    }
    hand_in(&course, "copies", "b.abs_diff(a)");
    commit(&course, "copies", 190);
    course
}

const MARKS: &str = "main 100, branch 100, each 110, merge 100, rebase held, folder 40, idle 0, \
                     copies 0, upload held, moves 100";

#[test]
fn honest_work_gets_its_mark_and_only_the_doubtful_is_held() {
    let due = ago(200);
    let course = course(&due);
    let said = grade(&course, "--handout ../handout").ok();
    assert_eq!(totals(&course), MARKS);
    let page = course.read("out/summary.html");
    for part in [
        "<td>second</td>",
        "counts: on time",
        "the course's solution",
        "uncommitted work",
    ] {
        assert!(page.contains(part), "{part}: {page}");
    }

    let header = course.read("out/adjustments.csv");
    course.write(
        "out/adjustments.csv",
        format!("{header}upload,one,reject\n"),
    );
    grade(&course, "--only upload").ok();
    let report = course.read("out/one/reports/upload.md");
    assert!(
        report.contains("Mark: 0/110") && report.contains("decided that it does not"),
        "{report}"
    );

    let rows = said
        .lines()
        .filter_map(|line| line.trim().strip_prefix("to count it: "));
    let adjustments = header + &rows.collect::<Vec<_>>().join("\n");
    course.write("out/adjustments.csv", adjustments);
    let settled = MARKS
        .replace("rebase held", "rebase 100")
        .replace("upload held", "upload 40");

    // The repositories change or go, and an assignment, a kata and a student are renamed.
    solve_echo(&course, "main");
    commit(&course, "main", 299);
    for folder in ["forks/branch", "../handout"] {
        fs::remove_dir_all(course.root.join(folder)).unwrap();
    }
    course.git(".", "init --quiet forks/moved");
    course.edit("roster.csv", "forks/moves", "forks/moved");
    course.edit("roster.csv", "rebase,", "Re Base,");
    fs::rename(
        course.root.join("cases/echo"),
        course.root.join("cases/repeat"),
    )
    .unwrap();
    fs::rename(
        course.root.join("crates/echo"),
        course.root.join("crates/repeat"),
    )
    .unwrap();
    course.write("cases/course.yaml", term("Week 1", &due, "gap, repeat"));
    grade(&course, "").refuses("add `was: [echo]`");
    course.edit("cases/repeat/kata.yaml", "title:", "was: [echo]\ntitle:");
    grade(&course, "").ok();
    assert_eq!(totals(&course), settled.replace("rebase", "Re Base"));
    assert!(
        course
            .read("out/Week 1/reports/Re Base.md")
            .contains("Mark: 100/110")
    );
    for stale in ["one", "Week 1/reports/rebase.md", "sources/gap/rebase"] {
        assert!(!course.root.join("out").join(stale).exists(), "{stale}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn no_edit_of_names_or_dates_changes_a_mark_once_it_is_undone() {
    let due = ago(200);
    let course = course(&due);
    grade(&course, "--handout ../handout").ok();
    let gradebook = course.read("out/gradebook.csv");
    let mut rng = fastrand::Rng::with_seed(7);
    for round in 0..12 {
        let who = rng
            .choice(["main", "branch", "idle", "rebase", "folder"])
            .unwrap();
        hand_in(&course, who, &format!("{RIGHT} // {round}"));
        solve_echo(&course, who);
        if who != "folder" {
            commit(&course, who, rng.i64(150..350));
        }
        let name = rng.choice(["one", "One", "other"]).unwrap();
        let katas = rng.choice(["gap", "echo", "echo, gap"]).unwrap();
        course.write(
            "cases/course.yaml",
            term(name, &ago(rng.i64(-20..320)), katas),
        );
        grade(&course, "").ok();
        course.write("cases/course.yaml", term("one", &due, "gap, echo"));
        grade(&course, "").ok();
        assert_eq!(totals(&course), MARKS, "round {round}");
    }
    assert_eq!(
        gradebook.lines().next(),
        course.read("out/gradebook.csv").lines().next()
    );
}

#[test]
fn swapped_repositories_are_put_right_by_the_roster_alone() {
    let course = super::course(200);
    super::commit(&course, "a", RIGHT, 210);
    super::commit(&course, "b", HALF_RIGHT, 210);
    course.write("roster.csv", "student,repository\na,forks/b\nb,forks/a\n");
    grade(&course, "").ok();
    course.write(
        "roster.csv",
        "student,repository\na,./forks/a/\nb,forks/b\n",
    );
    super::commit(&course, "b", RIGHT, 205);
    grade(&course, "").ok();
    assert_eq!(totals(&course), "a 100, b 40");
}
