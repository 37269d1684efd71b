//! Where the results go, and what each part of a run keeps of the others.

use expect_test::expect;

use super::{commit, course, grade, rows};
use crate::class::hand_in;
use crate::support::contents;
use crate::toy::{self, HALF_RIGHT, RIGHT};

#[test]
fn one_assignment_has_its_results_at_the_top() {
    let course = course(200);
    let late = commit(&course, "a", RIGHT, 190);
    course.write(
        "roster.csv",
        "student,repository,SIS User ID\na,forks/a,7\n",
    );
    grade(&course, "--assignment one").ok();
    assert_eq!(
        course.read("out/gradebook.csv"),
        format!(
            "student,SIS User ID,gap,total,max,status,commit,late_days,penalty\n\
             a,7,100,90,100,graded: 1 day late,{late},1,10\n"
        )
    );
    assert_eq!(
        rows(&course, "canvas.csv"),
        ["Points Possible,,,,,100", "a,,7,,,90"]
    );

    // The term then grades what that run has saved.
    commit(&course, "a", "a.abs_diff(b)", 210);
    grade(&course, "").ok();
    assert_eq!(
        rows(&course, "gradebook.csv"),
        ["a,7,90,,90,100,graded: one (1 day late)"]
    );
    assert!(!course.root.join("out/two").exists());
    grade(&course, "--assignment three").refuses("no assignment called `three`");
}

#[test]
fn a_preview_is_neither_saved_nor_counted() {
    let course = course(200);
    commit(&course, "a", RIGHT, 210);
    grade(&course, "").ok();
    let before = course.read("out/gradebook.csv");
    let saved = contents(&course.root.join("out/collected")).len();
    course.write(
        "forks/a/crates/echo/src/lib.rs",
        "pub fn echo(text: &str) -> String { text.into() }",
    );
    commit(&course, "a", RIGHT, 1);
    grade(&course, "--assignment two").ok();
    assert!(rows(&course, "two/gradebook.csv")[0].starts_with("a,10,10,10,graded: not due yet"));
    assert_eq!(course.read("out/gradebook.csv"), before);
    assert_eq!(contents(&course.root.join("out/collected")).len(), saved);
}

#[test]
fn only_keeps_the_other_rows_of_a_course_without_assignments() {
    let course = toy::course();
    hand_in(&course, "a", HALF_RIGHT);
    hand_in(&course, "b", HALF_RIGHT);
    grade(&course, "").ok();
    hand_in(&course, "a", RIGHT);
    hand_in(&course, "b", RIGHT);
    course.write(
        "roster.csv",
        "student,repository,group\nb,forks/b,x\nc,forks/a,y\n",
    );
    grade(&course, "--only b").ok();
    assert_eq!(
        rows(&course, "gradebook.csv"),
        [
            "b,x,100,100,100,graded,",
            "c,y,,,100,not graded yet,",
            "a,,40,40,100,graded,"
        ]
    );

    grade(&course, "--only d").refuses("there is no student");
    grade(&course, "--assignment one").refuses("this course has none");
    course.edit("cases/gap/2-up.yaml", "points: 60", "points: 70");
    grade(&course, "--only b").refuses("other katas, groups or points");
    std::fs::remove_file(course.root.join("out/marks.json")).unwrap();
    grade(&course, "--only b").refuses("grade everyone once");
}

#[test]
fn the_sources_are_those_that_were_graded() {
    let course = toy::course();
    hand_in(&course, "idle", "todo!()");
    hand_in(&course, "a", RIGHT);
    course.write("forks/a/crates/gap/src/old/part.rs", "");
    grade(&course, "").ok();
    let exists = |path: &str| course.root.join("out/sources/gap").join(path).exists();
    assert!(exists("a/old/part.rs") && !exists("idle"));

    std::fs::remove_dir_all(course.root.join("forks/a")).unwrap();
    hand_in(&course, "a", HALF_RIGHT);
    grade(&course, "").ok();
    assert_eq!(
        course.read("out/sources/gap/a/lib.rs"),
        toy::gap(HALF_RIGHT)
    );
    assert!(!exists("a/old/part.rs"));
}

#[test]
fn the_summary_groups_an_unnamed_bug_and_its_file_gives_it_a_name() {
    let course = course(200);
    commit(&course, "a&b", HALF_RIGHT, 210);
    commit(&course, "c", "if a > b { a - b } else { 0 }", 210);
    commit(&course, "d", "if a > b { a - b } else { 1 }", 210);
    grade(&course, "").ok();
    let page = course.read("out/one/summary.html");
    let bugs = page.split_once("<section><h3>gap</h3>").unwrap().1;
    let bugs = bugs.split_once("<h2>Commits").unwrap().0;
    expect![[r##"
        <p>Every wrong answer is 0.</p><pre>call      gap(2, 3)
        expected  1
        actual    0</pre><p>Copy <a href="../sources/gap/a%5Fb%7E8db9a24a/lib.rs">sources/gap/a_b~8db9a24a/lib.rs</a> to <code>crates/answer-key/src/katas/gap/mistakes/</code></p><details open><summary>2 students</summary>a&amp;b; c</details></section>
        <h2>Students</h2>
        <div class="wide"><table class="students">
        <thead><tr><th>Student</th><th class="number">gap</th><th class="number">Total</th><th>Status</th></tr></thead>
        <tr><td><a href="reports/a%5Fb%7E8db9a24a.md">a&amp;b</a></td><td class="number">40</td><td class="number"><b>40</b><small>/100</small></td><td class="status">graded <a href="#commits-0">commits</a></td></tr>
        <tr><td><a href="reports/c.md">c</a></td><td class="number">40</td><td class="number"><b>40</b><small>/100</small></td><td class="status">graded <a href="#commits-1">commits</a></td></tr>
        <tr><td><a href="reports/d.md">d</a></td><td class="number">0</td><td class="number"><b>0</b><small>/100</small></td><td class="status">graded <a href="#commits-2">commits</a></td></tr>
        </table></div>
    "##]].assert_eq(bugs);
    let link = "<a href=\"one/reports/c.md\">40</a>";
    assert!(course.read("out/summary.html").contains(link));

    let key = "crates/answer-key/src/katas/gap";
    course.write(&format!("{key}/solution.rs"), toy::gap(RIGHT));
    let copy = format!(
        "//! Which is larger?\n{}",
        course.read("out/sources/gap/c/lib.rs")
    );
    course.write(&format!("{key}/mistakes/one-way.rs"), copy);
    course.xtask("generate").ok();
    grade(&course, "").ok();
    let page = course.read("out/one/summary.html");
    assert!(
        page.contains("one-way") && !page.contains("without a name"),
        "{page}"
    );
}

#[test]
fn an_error_in_a_preview_leaves_the_terms_marks_alone() {
    let course = course(200);
    commit(&course, "a", RIGHT, 210);
    course.write(
        "roster.csv",
        "student,repository,email\na,forks/a,a@example.com\n",
    );
    grade(&course, "").ok();
    let sheets = || ["out/gradebook.csv", "out/moodle.csv"].map(|file| course.read(file));
    let before = sheets();
    std::fs::remove_dir_all(course.root.join("forks/a")).unwrap();
    grade(&course, "--assignment two").refuses("1 student could not be graded");
    assert_eq!(sheets(), before);
}

#[test]
fn damaged_marks_are_never_taken_for_none() {
    let course = course(200);
    commit(&course, "a", RIGHT, 210);
    grade(&course, "").ok();
    course.write("out/one/marks.json", "{");
    grade(&course, "--assignment two").refuses("are damaged");
    assert_eq!(rows(&course, "gradebook.csv"), ["a,100,,100,100,graded"]);
    grade(&course, "").ok();
    grade(&course, "--assignment two").ok();
}

#[test]
fn a_second_assignment_keeps_the_first_and_exports_only_itself() {
    let course = course(200);
    course.edit("cases/course.yaml", "2999-01-01 12:00", &super::ago(100));
    commit(&course, "a", RIGHT, 210);
    let roster = "student,repository,SIS User ID,extension two\na,forks/a,1,\nb,forks/a,2,30\n";
    course.write("roster.csv", roster);
    grade(&course, "--assignment one").ok();
    grade(&course, "--assignment two").ok();
    assert_eq!(super::totals(&course), "a 100, b 100");
    assert!(
        course
            .read("out/one/reports/a.md")
            .contains("Mark: 100/100")
    );
    assert!(!course.root.join("out/reports").exists());
    assert_eq!(
        rows(&course, "canvas.csv"),
        ["Points Possible,,,,,10", "a,,1,,,0"]
    );

    // No cell is empty, and a pair's code is there once.
    assert!(grade(&course, "").err.contains("lack some of its marks"));
    assert_eq!(rows(&course, "canvas.csv")[1..], ["a,,1,,,100,0"]);
    assert!(!course.root.join("out/sources/gap/b").exists());
}

#[test]
fn hidden_cases_are_remembered() {
    let course = course(200);
    commit(&course, "a", RIGHT, 210);
    let group = "points: 50\ncases: [{ name: far, rows: [[0, 200, 200]] }]";
    course.write("hidden/gap/far.yaml", group);
    grade(&course, "--hidden hidden").ok();
    grade(&course, "").ok();
    assert_eq!(super::totals(&course), "a 150");
    std::fs::remove_file(course.root.join("out/options.json")).unwrap();
    grade(&course, "").refuses("give --hidden once more");
}

#[test]
fn a_fork_without_the_latest_assignment_is_told_to_merge_it() {
    let course = course(200);
    let other_kata = "forks/a/crates/echo/src/lib.rs";
    course.write(other_kata, "");
    course.commit("forks/a", &super::ago(210));
    let ran = grade(&course, "");
    for part in [
        "No work was found in crates/gap/src/lib.rs. Hand in",
        "merge the course's latest release",
    ] {
        assert!(ran.err.contains(part), "{ran:#?}");
    }
}
