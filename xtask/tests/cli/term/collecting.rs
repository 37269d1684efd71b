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
fn doubtful_dates_are_flagged_or_held() {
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
                "rebased,,,,100,\"held: one (gap at commit {rebased:.8}: written on time but committed late, as by a rebase)\""
            ),
            "tidy,100,,100,100,graded".to_owned(),
            "zipped,100,,100,100,\"graded: one (not a git repository, so taken as on time)\""
                .to_owned(),
        ]
    );
    let to_check = said.split_once("To look into").unwrap().1;
    assert!(to_check.contains("backdated: "));
    assert!(
        said.contains("to count it: rebased,one,accept\n         not to: rebased,one,reject\n"),
        "{said}"
    );
    assert!(!to_check.contains("tidy"));
}

#[test]
fn collecting_again_trusts_the_dates_anew() {
    let course = course(200);
    commit(&course, "a", HALF_RIGHT, 220);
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
    grade(&course, "").ok();
    assert_eq!(rows(&course, "gradebook.csv")[0], "a,100,,100,100,graded");
}

#[test]
fn saved_work_that_is_gone_or_damaged_changes_no_mark_in_silence() {
    let course = course(200);
    commit(&course, "a", HALF_RIGHT, 220);
    grade(&course, "").ok();
    commit(&course, "a", RIGHT, 210);
    let store = course.root.join("out/collected/looks.v1");
    let record = store
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .find(|path| path.is_dir());
    let record = record.unwrap();
    std::fs::write(record.join("looks.json"), "{").unwrap();
    grade(&course, "").refuses("1 student could not be graded");
    assert!(course.read("out/one/reports/a.md").contains("is damaged"));
    std::fs::remove_dir_all(record).unwrap();
    grade(&course, "").refuses("is gone, so no mark was changed");
    grade(&course, "--collect-again").ok();

    std::fs::remove_dir_all(course.root.join("out/collected")).unwrap();
    grade(&course, "").refuses("is gone, so no mark was changed");
    assert_eq!(rows(&course, "gradebook.csv"), ["a,100,,100,100,graded"]);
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
fn a_plain_folder_counts_as_the_first_look_found_it() {
    let course = course(200);
    for (student, body) in [
        ("half", HALF_RIGHT),
        ("idle", "todo!()"),
        ("lazy", "todo!()"),
    ] {
        hand_in(&course, student, body);
    }
    grade(&course, "").ok();
    let marks = |arguments| {
        grade(&course, arguments).ok();
        super::totals(&course)
    };
    for student in ["half", "idle", "new"] {
        hand_in(&course, student, RIGHT);
    }
    assert_eq!(marks(""), "half 40, idle held, lazy 0, new held");
    assert_eq!(
        marks("--collect-again --only new"),
        "half 40, idle held, lazy 0, new 100"
    );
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
    assert_eq!(
        rows(&course, "gradebook.csv"),
        ["a,100,,100,100,graded: one (late commits ignored)"]
    );
}
