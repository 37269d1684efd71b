//! `class`: folders, rosters, results, and everything that can go wrong with one student.

mod folders;
mod imports;
mod results;
mod rosters;

use expect_test::expect;
use kata_harness::support::files;

use crate::support::{Place, Ran, THEIRS, run};
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

pub fn hand_in(course: &Place, student: &str, body: &str) {
    course.write(&format!("forks/{student}/{LIB}"), gap(body));
}

pub fn class(course: &Place, arguments: &str) -> Ran {
    course.xtask(&format!("class {arguments} --out out {THEIRS}"))
}

/// The toy course, with right work in the folder `a` and half right work in `b`.
pub fn two_checkouts() -> Place {
    let course = toy::course();
    course.write(&format!("a/{LIB}"), gap(RIGHT));
    course.write(&format!("b/{LIB}"), gap(HALF_RIGHT));
    course
}

pub fn grade_roster(course: &Place, roster: impl AsRef<[u8]>) -> Ran {
    course.write("roster.csv", roster);
    class(course, "roster.csv")
}

/// A CSV file of the results, without its header.
fn rows(course: &Place, file: &str) -> Vec<String> {
    let text = course.read(&format!("out/{file}"));
    text.lines().skip(1).map(str::to_owned).collect()
}

/// Everything that a run showed or wrote, and the names of its files.
pub fn all_output(course: &Place, ran: &Ran) -> String {
    let mut text = format!("{}{}", ran.out, ran.err);
    for folder in ["out", "out/reports"] {
        for path in files::list(&course.root.join(folder)).unwrap() {
            text += &files::name(&path);
            if path.is_file() {
                text += &std::fs::read_to_string(path).unwrap();
            }
        }
    }
    text
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[test]
fn one_students_trouble_stops_nobody_else() {
    let course = toy::course();
    toy::hurry(&course);
    hand_in(&course, "right", RIGHT);
    hand_in(&course, "half", HALF_RIGHT);
    hand_in(&course, "hangs", "loop {}");
    hand_in(&course, "idle", "todo!()");
    hand_in(&course, "typo", "a +");
    course.write("forks/empty/README.md", "");
    let summary = class(&course, "forks").ok();
    expect![[r#"
        student,gap,total,max,status,commit
        empty,0,0,100,missing: no kata sources under crates/,
        half,40,40,100,graded,
        hangs,0,0,100,graded: gap timed out,
        idle,0,0,100,graded: gap not started,
        right,100,100,100,graded,
        typo,0,0,100,graded: gap compile error,
    "#]]
    .assert_eq(&course.read("out/gradebook.csv"));
    expect![[r#"
        6 of 6 students graded, median 0/100

        Scores
            0-9%     4 ##############################
          10-19%     0
          20-29%     0
          30-39%     0
          40-49%     1 #######
          50-59%     0
          60-69%     0
          70-79%     0
          80-89%     0
          90-99%     0
            100%     1 #######

        Pass rate in gap
          1-down   33% ##########
          2-up     16% #####

        To look into
          empty: missing: no kata sources under crates/

        Wrote gradebook.csv, excel.csv, summary.html, reports/ in out
    "#]]
    .assert_eq(&summary);

    let alone = course.xtask(&format!(
        "grade --submission forks/half --format json {THEIRS}"
    ));
    assert_eq!(course.read("out/reports/half.json"), alone.exits(1));
    assert!(
        course
            .read("out/reports/half.md")
            .starts_with("# half\n\n## Score: 40/100")
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn exhausting_the_compiler_costs_one_student_but_a_broken_machine_costs_nobody() {
    let course = toy::course();
    hand_in(
        &course,
        "bomb",
        "static S: [u8; 1 << 27] = [1; 1 << 27]; std::hint::black_box(&S)[0]",
    );
    hand_in(&course, "right", RIGHT);
    let mut no_linker = course.command("class forks --out out");
    no_linker
        .env_remove("KATA_CACHE_DIR")
        .env("PATH", course.root.join("empty"));
    run(&mut no_linker, "").refuses("2 students could not be graded");
    expect![[r#"
        student,gap,total,max,status,commit
        bomb,,,100,"error: the compiler does not work on this machine, so nothing was graded",
        right,,,100,"error: the compiler does not work on this machine, so nothing was graded",
    "#]]
    .assert_eq(&course.read("out/gradebook.csv"));
    assert!(
        course
            .read("out/reports/right.json")
            .contains("\"score\": null")
    );

    class(&course, "forks").ok();
    expect![[r#"
        student,gap,total,max,status,commit
        bomb,0,0,100,graded: gap compile error,
        right,100,100,100,graded,
    "#]]
    .assert_eq(&course.read("out/gradebook.csv"));
    assert!(
        course
            .read("out/reports/bomb.md")
            .contains("The compiler gave up")
    );
}

#[test]
fn untidy_rosters_equal_the_clean_one() {
    let course = toy::course();
    hand_in(&course, "a", RIGHT);
    hand_in(&course, "b", HALF_RIGHT);
    let clean = "student,Canvas ID,repository\nJosé O’Neil,007,forks/a\nZoë,8,forks/b\n";
    let latin = |c: char| if c == '’' { 0x92 } else { c as u8 };
    let variants: [Vec<u8>; 10] = [
        clean.into(),
        format!("```csv\n{clean}```\n").into(),
        clean.replace(',', ";").into(),
        clean.replace(',', "\t").replace('\n', "\r\n").into(),
        format!("\u{feff}{clean}").into(),
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        clean.chars().map(latin).collect(),
        format!("Rust 101; autumn\n\n{}", clean.replace('\n', ",\n,,,\n")).into(),
        clean
            .replace("student", " Student ")
            .replace("repository", "REPOSITORY")
            .into(),
        clean.replace("007,", "\"007\", ").into(),
    ];
    for variant in variants {
        course.write("roster.csv", variant);
        class(&course, "roster.csv").ok();
        assert_eq!(
            course.read("out/gradebook.csv"),
            "student,Canvas ID,gap,total,max,status,commit\n\
             José O’Neil,007,100,100,100,graded,\nZoë,8,40,40,100,graded,\n"
        );
    }
    expect![[r#"
        Student,ID,SIS User ID,SIS Login ID,Section,gap
        Points Possible,,,,,100
        José O’Neil,007,,,,100
        Zoë,8,,,,40
    "#]]
    .assert_eq(&course.read("out/canvas.csv"));
    class(&course, "forks").ok();
    assert!(!course.root.join("out/canvas.csv").exists());
}

#[test]
fn a_shared_repository_is_pointed_out() {
    let course = toy::course();
    hand_in(&course, "a", RIGHT);
    hand_in(&course, "b", RIGHT);
    course.write(
        "roster.csv",
        "student,repository,Team\nx,forks/a,work\ny,forks/a,\nz,forks,\n",
    );
    let ran = class(&course, "roster.csv");
    assert!(ran.err.contains("\"x\" and \"y\" have the same"));
    assert!(ran.ok().contains("\n  z: missing: no kata sources"));
}

#[test]
fn a_bad_roster_is_refused_before_anything_is_graded() {
    let course = toy::course();
    for (roster, why) in [
        ("name,url\na,b\n", "has no header row"),
        ("student,repository\n", "there are no students"),
        (
            "student,repository\na,x\na,y\n",
            "roster.csv:3: \"a\" is listed twice",
        ),
        (
            "student,repository\n,x\n",
            "roster.csv:2: the `student` cell is empty",
        ),
        (
            "student,repository\nLast, First,x\n",
            "more cells than the header",
        ),
        (
            "student,repository,note\na,x,\"oops\nb,y,\n",
            "a quote is never closed",
        ),
        (
            "student,repository,note\na,x,\"late\nb,y,\nc,z,\"ill\n",
            "roster.csv:2: a quote is never closed",
        ),
        (
            "student,repository,Repository\na,x,y\n",
            "two columns called",
        ),
    ] {
        course.write("roster.csv", roster);
        class(&course, "roster.csv").refuses(why);
    }
    assert!(!course.root.join("out").exists());
}

#[test]
fn names_stay_text_and_stay_in_the_output_folder() {
    let course = toy::course();
    hand_in(&course, "a", RIGHT);
    let rows = ["=SUM(A1)", "../x", "José", "josé", "NUL", "plain"]
        .map(|name| format!("{name},forks/a,@x\n"));
    course.write(
        "roster.csv",
        format!("student,repository,total\n{}<b>,,-1\n", rows.concat()),
    );
    class(&course, "roster.csv").exits(2);
    expect![[r#"
        student,roster total,gap,total,max,status,commit
        '=SUM(A1),'@x,100,100,100,graded,
        ../x,'@x,100,100,100,graded,
        José,'@x,100,100,100,graded,
        josé,'@x,100,100,100,graded,
        NUL,'@x,100,100,100,graded,
        plain,'@x,100,100,100,graded,
        <b>,-1,,,100,error: the roster gives no repository,
    "#]]
    .assert_eq(&course.read("out/gradebook.csv"));
    let names: Vec<String> = files::list(&course.root.join("out/reports"))
        .unwrap()
        .iter()
        .map(|path| files::name(path))
        .collect();
    expect![
        "José~a05276b7 NUL~6f140bf8 _SUM_A1_~439e4932 _b_~715a4825 _x~2c397b9e josé~91ea9926 plain"
    ]
    .assert_eq(
        &names
            .iter()
            .filter_map(|name| name.strip_suffix(".md"))
            .collect::<Vec<_>>()
            .join(" "),
    );
    assert!(course.read("out/summary.html").contains("<b>&lt;b&gt;</b>"));
    assert!(!class(&course, "roster.csv").exits(2).contains("Changed"));
}

#[test]
fn a_killed_run_resumes_and_an_edited_case_compiles_nothing() {
    let course = toy::course();
    hand_in(&course, "0-broken", "a +");
    hand_in(&course, "1-half", HALF_RIGHT);
    for number in 2..8 {
        hand_in(
            &course,
            &number.to_string(),
            &format!("/* {number} */ {RIGHT}"),
        );
    }
    let command = || {
        let mut command = course.command(&format!("class forks --out out --jobs 1 {THEIRS}"));
        command.env_remove("KATA_CACHE_DIR");
        command
    };
    let builds = || toy::builds(&course, "target/kata-cache");
    let mut first = command()
        .stderr(std::process::Stdio::null())
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    toy::eventually(|| course.root.join("out/reports/2.md").exists().then_some(()));
    first.kill().and_then(|()| first.wait()).unwrap();
    let halfway = builds();

    run(&mut command(), "").ok();
    let (finished, gradebook) = (builds(), course.read("out/gradebook.csv"));
    assert!(halfway.len() >= 5 && halfway.iter().all(|build| finished.contains(build)));
    assert_eq!(gradebook.matches(",100,100,100,graded,").count(), 6);

    course.edit(
        "cases/gap/2-up.yaml",
        "[[2, 3, 1], [0, 9, 9]]",
        "[[3, 2, 1], [9, 0, 9]]",
    );
    let summary = run(&mut command(), "").ok();
    assert!(
        summary
            .contains("Changed since the last run\n  1-half: gap 40 -> 100, total 40 -> 100\n\n"),
        "{summary}"
    );
    assert_eq!(builds(), finished);
    assert_eq!(course.read("out/gradebook.previous.csv"), gradebook);
}
