//! Which work counts, whatever happens to a repository afterwards.

use std::process::Stdio;
use std::time::Duration;

use super::{commit, course, grade, redate, rows};
use crate::class::hand_in;
use crate::support::THEIRS;
use crate::toy::{HALF_RIGHT, RIGHT};

#[test]
fn what_was_on_time_is_fixed_while_the_late_days_go_on() {
    let course = course(30);
    for student in ["backdates", "deletes", "improves"] {
        commit(&course, student, HALF_RIGHT, 40);
    }
    commit(&course, "rebases", RIGHT, 40);
    commit(&course, "rebases-late", RIGHT, 3);
    commit(&course, "spoils", RIGHT, 3);
    let names = "backdates deletes improves rebases rebases-late spoils".split(' ');
    let roster: String = names.map(|name| format!("{name},forks/{name}\n")).collect();
    course.write("roster.csv", format!("student,repository\n{roster}"));
    grade(&course, "").ok();
    assert_eq!(
        rows(&course, "gradebook.csv")[5],
        "spoils,80,,80,100,graded: one (2 days late)"
    );

    commit(&course, "backdates", RIGHT, 35);
    std::fs::remove_dir_all(course.root.join("forks/deletes")).unwrap();
    commit(&course, "improves", RIGHT, 1);
    redate(&course, "rebases", 40, 1);
    redate(&course, "rebases-late", 3, -100);
    commit(&course, "spoils", HALF_RIGHT, 1);
    let said = grade(&course, "").ok();
    assert!(
        said.contains("deletes: graded: one (only the saved work counts"),
        "{said}"
    );
    let marks = rows(&course, "gradebook.csv");
    let marks = marks.iter().map(|row| row.split_once(",,").unwrap().0);
    assert_eq!(
        marks.collect::<Vec<_>>(),
        [
            "backdates,80",
            "deletes,40",
            "improves,80",
            "rebases,100",
            "rebases-late,80",
            "spoils,32"
        ]
    );
}

#[test]
fn doubtful_dates_are_flagged_and_change_no_mark() {
    let course = course(200);
    commit(&course, "backdated", HALF_RIGHT, 50);
    let backdated = commit(&course, "backdated", RIGHT, 210);
    commit(&course, "rebased", RIGHT, 210);
    let rebased = redate(&course, "rebased", 210, 190);
    commit(&course, "tidy", RIGHT, 210);
    course.write(
        "forks/tidy/notes.txt",
        "a late commit, but not to the sources",
    );
    commit(&course, "tidy", RIGHT, 190);
    hand_in(&course, "zipped", RIGHT);
    course.git(".", "init --quiet --bare forks/empty");

    let said = grade(&course, "").ok();
    assert_eq!(
        rows(&course, "gradebook.csv"),
        [
            format!(
                "backdated,100,,100,100,graded: one (commit {backdated:.8} is older than its parent)"
            ),
            "empty,0,,0,100,graded: one (missing: no kata sources under crates/)".to_owned(),
            format!(
                "rebased,90,,90,100,\"graded: one (1 day late, commit {rebased:.8} was written on time but committed late)\""
            ),
            "tidy,100,,100,100,graded".to_owned(),
            "zipped,100,,100,100,\"graded: one (not a git repository, so taken as on time)\""
                .to_owned(),
        ]
    );
    let to_check = said.split_once("To look into").unwrap().1;
    assert!(to_check.contains("backdated: ") && to_check.contains("rebased: "));
    assert!(!to_check.contains("tidy"));
}

#[test]
fn collecting_again_takes_the_new_work_and_keeps_the_old() {
    let course = course(200);
    let first = commit(&course, "a", HALF_RIGHT, 220);
    commit(&course, "b", HALF_RIGHT, 220);
    grade(&course, "").ok();
    commit(&course, "a", RIGHT, 210);
    commit(&course, "b", RIGHT, 210);

    let said = grade(&course, "--collect-again --only A").ok();
    assert!(said.contains("a: one 40 -> 100, total 40 -> 100"), "{said}");
    assert_eq!(
        rows(&course, "gradebook.csv"),
        ["a,100,,100,100,graded", "b,40,,40,100,graded"]
    );
    let replaced = course.root.join("out/collected/one/replaced");
    let old = kata_harness::support::files::list(&replaced)
        .unwrap()
        .remove(0);
    assert!(std::fs::read_to_string(old).unwrap().contains(&first));

    course.write("out/collected/one/b.json", "{");
    grade(&course, "").refuses("1 student could not be graded");
    assert!(
        course
            .read("out/one/reports/b.md")
            .contains("--collect-again")
    );
    grade(&course, "--collect-again").ok();

    course.write("roster.csv", "student,repository\na,forks/b\nbee,forks/b\n");
    let ran = grade(&course, "");
    assert!(
        ran.err.contains("b.json is of nobody in the class"),
        "{}",
        ran.err
    );
    assert!(
        ran.ok()
            .contains("a: graded: one (saved from another repository")
    );
}

#[test]
fn an_extension_that_is_still_running_leaves_the_mark_empty() {
    let course = course(30);
    commit(&course, "a", RIGHT, 1);
    let roster = |cell| format!("student,repository,Extension One\na,forks/a,{cell}\n");
    let mark = |cell| {
        course.write("roster.csv", roster(cell));
        grade(&course, "").ok();
        rows(&course, "gradebook.csv")[0]
            .split(',')
            .nth(2)
            .unwrap()
            .to_owned()
    };
    assert_eq!(mark("2 days"), "");
    assert!(!course.root.join("out/collected/one/a.json").exists());
    assert_eq!(mark("1"), "90");
    assert_eq!(mark(""), "80");
    assert_eq!(mark(&super::ago(0).replace("Z", "+00:01")), "100");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_run_that_is_killed_at_any_point_is_finished_by_the_next() {
    let course = course(200);
    for (student, hours_ago) in [("a", 210), ("b", 190), ("c", 160), ("d", 20)] {
        commit(&course, student, HALF_RIGHT, 220);
        commit(&course, student, RIGHT, hours_ago);
    }
    grade(&course, "").ok();
    let gradebooks =
        || ["out/gradebook.csv", "out/one/gradebook.csv"].map(|file| course.read(file));
    let whole = gradebooks();

    // It is killed ever later, until it is no longer there to be killed.
    let mut delay = Duration::from_millis(4);
    loop {
        std::fs::remove_dir_all(course.root.join("out")).unwrap();
        let mut class = course.command(&format!("class forks --out out {THEIRS}"));
        let mut class = class
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(delay);
        class.kill().unwrap();
        let has_finished = class.wait().unwrap().success();
        // A child that was being started can hold the folder's lock for a moment longer.
        let ran = crate::toy::eventually(|| {
            Some(grade(&course, "")).filter(|ran| !ran.err.contains("another `class`"))
        });
        ran.ok();
        assert_eq!(gradebooks(), whole, "killed after {delay:?}");
        if has_finished {
            break;
        }
        delay = delay * 5 / 4;
    }
}

#[test]
fn late_work_that_earns_nothing_is_still_explained() {
    let course = course(200);
    commit(&course, "a", "a +", 190);
    grade(&course, "").ok();
    let status = "graded: one (1 day late, gap compile error)";
    assert_eq!(
        rows(&course, "gradebook.csv"),
        [format!("a,0,,0,100,\"{status}\"")]
    );
}

#[test]
fn an_extension_takes_a_plain_folder_again() {
    let course = course(200);
    let status = |days: &str, body: &str| {
        hand_in(&course, "a", body);
        let roster = format!("student,repository,extension one\na,forks/a,{days}\n");
        course.write("roster.csv", roster);
        grade(&course, "").ok();
        rows(&course, "gradebook.csv").remove(0)
    };
    let row = |days, mark| {
        let status = "graded: one (not a git repository, so taken as on time)";
        format!("a,{days},{mark},,{mark},100,\"{status}\"")
    };
    assert_eq!(status("", HALF_RIGHT), row("", 40));
    assert_eq!(status("", RIGHT), row("", 40));
    assert_eq!(status("1", HALF_RIGHT), row("1", 40));
    assert_eq!(status("2", RIGHT), row("2", 100));
}

#[test]
fn late_commits_do_not_hide_work_on_another_branch() {
    let course = course(200);
    commit(&course, "a", "todo!()", 220);
    commit(&course, "a", RIGHT, 210);
    course.git("forks/a", "branch my-work");
    course.git("forks/a", "reset --hard HEAD~");
    commit(&course, "a", HALF_RIGHT, 1);
    grade(&course, "").ok();
    let status = "graded: one (late commits and work on another branch ignored, gap not started)";
    assert_eq!(
        rows(&course, "gradebook.csv"),
        [format!("a,0,,0,100,\"{status}\"")]
    );
}
