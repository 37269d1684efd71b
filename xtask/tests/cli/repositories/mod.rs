//! Which commit of a student's repository is graded, and what is said when git fails.

#[cfg(unix)]
mod failures;
#[cfg(unix)]
mod logins;
mod merges;
#[cfg(unix)]
pub mod server;
mod shapes;

use expect_test::expect;

use crate::class::{class, hand_in};
use crate::support::{Place, THEIRS, run};
use crate::toy::{self, HALF_RIGHT, RIGHT};

const EARLY: &str = "2026-12-01T10:00:00Z";
const LATE: &str = "2026-12-03T10:00:00Z";
const BEFORE: &str = "--before 2026-12-02T00:00:00Z";

/// Each student's row of the gradebook, without its commit.
fn rows(course: &Place) -> Vec<String> {
    let gradebook = course.read("out/gradebook.csv");
    let rows = gradebook.lines().skip(1);
    rows.map(|row| row.rsplit_once(',').unwrap().0.to_owned())
        .collect()
}

/// The notes in a student's report.
fn notes(course: &Place, student: &str) -> String {
    let report = course.read(&format!("out/reports/{student}.json"));
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    report["notes"].to_string()
}

#[test]
fn refs_and_deadlines_choose_the_commit() {
    let course = toy::course();
    hand_in(&course, "a", "todo!()");
    course.commit("forks/a", "2026-11-01T10:00:00Z");
    hand_in(&course, "a", HALF_RIGHT);
    let early = course.commit("forks/a", EARLY);
    course.git("forks/a", "update-ref refs/pull/7/head HEAD");
    course.git("forks/a", "branch draft");
    hand_in(&course, "a", RIGHT);
    let late = course.commit("forks/a", "2026-12-01T10:00:01Z");
    hand_in(&course, "a", "this is not committed");

    // A branch that is named like the pinned commit must not replace it.
    course.git("forks/a", &format!("branch {}", &early[..8]));

    let refs = ["", "draft", "refs/pull/7/head", &early, &early[..8]];
    let rows = refs
        .iter()
        .enumerate()
        .map(|(index, reference)| format!("s{index},forks/a,{reference}\n"));
    course.write(
        "roster.csv",
        format!("student,repository,ref\n{}", rows.collect::<String>()),
    );
    class(&course, "roster.csv").ok();
    expect![[r#"
        student,gap,total,max,status,commit
        s0,100,100,100,graded,LATE
        s1,40,40,100,graded,EARLY
        s2,40,40,100,graded,EARLY
        s3,40,40,100,graded,EARLY
        s4,40,40,100,graded,EARLY
    "#]]
    .assert_eq(
        &course
            .read("out/gradebook.csv")
            .replace(&early, "EARLY")
            .replace(&late, "LATE"),
    );

    let graded = |before: &str, zone: &str| {
        let mut command = course.command(&format!("class forks --out out {THEIRS} --before"));
        run(command.arg(before).env("TZ", zone), "").ok();
        course
            .read("out/gradebook.csv")
            .lines()
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        graded(EARLY, "UTC"),
        format!("a,40,40,100,graded: late commits ignored,{early}")
    );
    assert_eq!(
        graded("2026-12-01 11:00:01+01:00", "UTC"),
        format!("a,100,100,100,graded,{late}")
    );
    assert_eq!(
        graded("2026-12-01 12:00:00", "EET-2"),
        format!("a,40,40,100,graded: late commits ignored,{early}")
    );
    // A time without seconds includes its minute, and a far year is not taken for this one.
    for before in ["2026-12-01 12:00", "2100-01-01 9:00"] {
        assert_eq!(
            graded(before, "EET-2"),
            format!("a,100,100,100,graded,{late}")
        );
    }
    assert_eq!(
        graded("2026-10-01 00:00Z", "UTC"),
        "a,0,0,100,missing: no commit before the deadline,"
    );
    class(&course, "forks --before friday").refuses("write a date and a time");
}

#[test]
fn a_folder_of_clones_names_a_commit_only_if_that_is_what_was_graded() {
    let course = toy::course();
    hand_in(&course, "clean", HALF_RIGHT);
    let id = course.commit("forks/clean", EARLY);
    for clone in [
        "--bare clean bare",
        "--no-checkout clean unopened",
        "clean edited",
    ] {
        course.git("forks", &format!("clone --quiet {clone}"));
    }
    hand_in(&course, "edited", RIGHT);
    class(&course, "forks").ok();
    assert_eq!(
        course.read("out/gradebook.csv").replace(&id, "ID"),
        "student,gap,total,max,status,commit\nbare,40,40,100,graded,ID\nclean,40,40,100,graded,ID\n\
         edited,100,100,100,graded,\nunopened,40,40,100,graded,ID\n"
    );
}

#[test]
fn a_failed_fetch_is_an_error_with_no_score_and_nothing_is_an_option() {
    let course = toy::course();
    hand_in(&course, "a", RIGHT);
    course.commit("forks/a", EARLY);
    course.write(
        "roster.csv",
        "student,repository,ref\nfine,forks/a,\nblank,,\nlost,forks/b,\nbranch,forks/a,nope\n\
         dash,--upload-pack=touch x:y,\noption,forks/a,--upload-pack=touch\nhelper,ext::touch x,\n",
    );
    class(&course, "roster.csv").refuses("6 students could not be graded");
    let commit = course.git("forks/a", "rev-parse HEAD");
    expect![[r#"
        student,gap,total,max,status,commit
        fine,100,100,100,graded,COMMIT
        blank,,,100,error: the roster gives no repository,
        lost,,,100,"error: ""forks/b"" is neither a URL nor a path that exists",
        branch,,,100,error: git fetch failed: couldn't find remote ref nope,
        dash,,,100,"error: ""--upload-pack=touch x:y"" is neither a URL nor a path that exists",
        option,,,100,error: `--upload-pack=touch` is not a ref,
        helper,,,100,error: git fetch failed: transport 'ext' not allowed,
    "#]]
    .assert_eq(&course.read("out/gradebook.csv").replace(&commit, "COMMIT"));
    assert!(!course.root.join("x").exists());
}
