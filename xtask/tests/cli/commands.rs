//! The student's commands: what they print, and how they exit.

use expect_test::expect;

use crate::support::{Place, run};
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

#[test]
fn help_tells_students_from_instructors() {
    expect![[r#"
        Grades Rust katas, and helps to solve, write and hand them out

        Usage: cargo xtask [OPTIONS] <COMMAND>

        For students:
          list      List the katas, and how far you are
          show      Print a kata's statement
          grade     Grade your solutions, and explain the smallest failure
          watch     Grade again each time you save
          run       Call your function on one input, or run one test or your program
          trace     Show the values in your code, line by line, on one input or test
          hint      Get the next hint for a kata
          reset     Start a kata again, keeping a backup of your work
          solution  Print the reference solution, once yours passes

        For instructors:
          init      Start a course that has this grader, and no kata yet
          new       Scaffold a new kata
          import    Turn Cargo exercises, or single .rs files, into katas
          generate  Rewrite the generated case files, or write random hidden cases
          verify    Check that the course is sound
          handout   Write the repository that students fork, without the answer key
          class     Grade a whole class, from a folder or a roster
          send      Mail each student their report
          upgrade   Put this grader into a course or a handout of any release
          ci        The steps of the GitHub workflows

        Options:
              --course <DIR>  The course's folder [default: the one around the current folder]
              --lang <LANG>   The language: `en` or `es` [default: KATA_LANG, or else the terminal's]
          -h, --help          Print help
          -V, --version       Print version

        Exit codes: 0 nothing failed, 1 something lost points, 2 could not grade.
        `cargo xtask help COMMAND` tells more about one command.
    "#]]
    .assert_eq(&Place::new().xtask("--help").ok());
}

#[test]
fn exit_codes_follow_the_contract() {
    let course = toy::course();
    toy::add_echo(&course);
    for (body, arguments, code) in [
        ("todo!()", "", 0),
        ("todo!()", "gap", 1),
        ("todo!()", "--min-score 1", 1),
        ("todo!()", "gap --min-score 0", 0),
        (RIGHT, "", 0),
        (RIGHT, "crates/gap/", 0),
        (RIGHT, "--min-score 100", 1),
        (RIGHT, "GAP gap --min-score 100%", 0),
        (HALF_RIGHT, "", 1),
        (HALF_RIGHT, "gap --min-score 40", 0),
        (HALF_RIGHT, "gap --min-score 40.1", 1),
        (RIGHT, "--min-score 101", 2),
        (RIGHT, "--format pdf", 2),
    ] {
        course.write(LIB, gap(body));
        assert_eq!(
            course.xtask(&format!("grade {arguments}")).code,
            code,
            "{body}: {arguments}"
        );
    }
    std::fs::remove_file(course.root.join(LIB)).unwrap();
    expect![[r#"
        gap         0/100  missing
        echo        0/10   not started: crates/echo/src/lib.rs:1
        total       0/110

        gap: crates/gap/src/lib.rs is missing
          help      In your own checkout, `cargo xtask reset gap` writes a new stub.
    "#]]
    .assert_eq(&course.xtask("grade").exits(1));
}

#[test]
fn the_course_is_found_from_a_subfolder_or_by_name() {
    let (course, elsewhere) = (toy::course(), Place::new());
    course.write(LIB, gap(RIGHT));
    let report = course.xtask("grade").ok();
    expect![[r#"
        gap       100/100  passed
          1-down   40/40   ok
          2-up     60/60   ok

        gap: right on the 5 inputs in the cases

        Advice on style:    cargo xtask grade gap --lint

        Every kata passes. To hand in your work:
          git add crates cases Cargo.lock
          git commit -m "Katas"
          git push -u origin HEAD
        If you have no pull request yet, open one from your fork's page on GitHub.
        To go on, `import` more exercises: docs/students.md shows how.
    "#]]
    .assert_eq(&report);
    assert_eq!(
        run(
            course
                .command("grade")
                .current_dir(course.root.join("crates/gap/src")),
            ""
        )
        .ok(),
        report
    );
    assert_eq!(
        run(elsewhere.command("grade --course").arg(&course.root), "").ok(),
        report
    );
    elsewhere.xtask("grade").refuses("is not a course");
    course.xtask("grade gpa").refuses("did you mean `gap`?");
}

#[test]
fn bad_files_in_several_katas_are_reported_together() {
    let course = toy::course();
    toy::add_echo(&course);
    course.edit("cases/gap/2-up.yaml", "[0, 9, 9]", "[0, 256, 9]");
    course.edit("cases/echo/all.yaml", "points", "pionts");
    let ran = course.xtask("grade");
    expect![[r#"
        error: 3 problems

        cases/echo/all.yaml:1: unknown key `pionts`
        help: did you mean `points`?

        cases/echo/all.yaml: `points` is missing
        help: add `points: ...`

        cases/gap/2-up.yaml, case "rising": row 2: `b`: expected u8, found 256
        help: write a whole number from 0 to 255
    "#]]
    .assert_eq(&ran.err);
    assert_eq!(ran.exits(2), "");
}

#[test]
fn colour_follows_the_environment_but_never_reaches_a_file() {
    let course = toy::course();
    let forced = |arguments| run(course.command(arguments).env("CLICOLOR_FORCE", "1"), "").ok();
    assert!(forced("grade").contains('\x1b'));
    assert!(
        !run(course.command("grade").env_remove("NO_COLOR"), "")
            .ok()
            .contains('\x1b')
    );
    assert_eq!(forced("grade --output new/report.txt"), "");
    assert_eq!(course.read("new/report.txt"), course.xtask("grade").ok());
}

#[test]
fn run_prints_only_the_answer() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write(LIB, gap("println!(\"thinking\"); a - b"));
    let ran = course.xtask("run gap 7 3");
    assert_eq!(ran.err, "call      gap(7, 3)\nthinking\n");
    assert_eq!(ran.ok(), "4\n");
    assert!(course.xtask("run gap 5 2").err.ends_with("expected  3\n"));
    assert_eq!(course.xtask("run gap --row 1-down:3").ok(), "7\n");

    let ran = course.xtask("run gap 3 7");
    expect![[r#"
        call      gap(3, 7)
        thinking
        panicked at crates/gap/src/lib.rs:2: attempt to subtract with overflow
        help      A subtraction's result did not fit its type. An unsigned type, such
                  as u8 or usize, cannot go below zero: deal with this input before
                  you subtract. A signed type must be wider.
    "#]]
    .assert_eq(&ran.err);
    assert_eq!(ran.exits(1), "");
    course
        .xtask("run gap 3")
        .refuses("takes 2 arguments, but got 1");
    course.xtask("run gap -1 3").refuses("from 0 to 255");
    course
        .xtask("run gap --row 1-down:4")
        .refuses("1-down:1 to 3");

    course.write(
        "crates/echo/src/lib.rs",
        "pub fn echo(text: &str) -> String { text.into() }",
    );
    assert_eq!(
        run(&mut course.command("run echo"), "\u{feff}a\r\nb\r\n").ok(),
        "\"a\\nb\"\n"
    );
}

#[test]
fn every_supported_type_reaches_the_function_and_comes_back() {
    let course = toy::course();
    let signature = "fn all(a: &[&str], b: Vec<Vec<i128>>, c: Option<char>, d: String, e: bool, f: u128) -> Vec<Option<String>>";
    course.write(
        "cases/all/kata.yaml",
        format!("title: All\nsignature: '{signature}'"),
    );
    course.write(
        "crates/all/src/lib.rs",
        format!("pub {signature} {{ vec![None, Some(format!(\"{{:?}}\", (a, b, c, d, e, f)))] }}"),
    );
    let most = u128::MAX.to_string();
    let ran = run(
        course
            .command("run all")
            .args(["[x, 'y z']", "[[-1], []]", "ñ", "7", "yes", &most]),
        "",
    );
    expect![[r#"
        [None, Some("([\"x\", \"y z\"], [[-1], []], Some('ñ'), \"7\", true, 340282366920938463463374607431768211455)")]
    "#]].assert_eq(&ran.ok());
}

#[cfg(unix)]
#[test]
fn a_replay_command_works_when_pasted() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write(
        "crates/echo/src/lib.rs",
        "pub fn echo(text: &str) -> String { format!(\"{text}!\") }",
    );
    for text in [
        "plain",
        "two words",
        "#.[1]",
        "$HOME `x` 'q'",
        "",
        "-v",
        "a\nb",
        "a\\nb",
        &"long".repeat(40),
    ] {
        course.write(
            "cases/echo/all.yaml",
            format!("points: 1\ncases: [{{ name: c, rows: [[{text:?}, x]] }}]"),
        );
        let report = course.xtask("grade echo").exits(1);
        let replay = report.split_once("replay    cargo xtask").unwrap().1;
        let replay = replay.lines().next().unwrap();
        let mut shell = course.program("sh");
        shell
            .args(["-c", &format!("\"$0\" {replay}")])
            .arg(crate::XTASK);
        assert_eq!(
            run(&mut shell, "").ok(),
            format!("{:?}\n", format!("{text}!")),
            "{replay}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_replay_command_calls_the_solution_that_was_graded() {
    let (course, elsewhere) = (toy::course(), Place::new());
    let fork = "it's $HOME";
    course.write(LIB, gap("77"));
    elsewhere.write(&format!("{fork}/{LIB}"), gap("88"));
    let replay = |flags: &[&str]| {
        let mut grade = elsewhere.command("grade --course");
        let report = run(grade.arg(&course.root).args(flags), "").exits(1);
        let command = report
            .lines()
            .find_map(|line| line.strip_prefix("  replay"))
            .unwrap();
        run(elsewhere.program("sh").args(["-c", command]), "").ok()
    };
    assert_eq!(replay(&[]), "77\n");
    assert_eq!(replay(&["--submission", fork, "--no-sandbox"]), "88\n");
    if cfg!(target_os = "linux") {
        assert_eq!(replay(&["--submission", fork]), "88\n");
    }
}

#[test]
fn list_show_and_hint() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write(LIB, gap(HALF_RIGHT));
    expect![[r#"
        gap    40/100  failed         Gap
        echo    0/10   not started    Echo
    "#]]
    .assert_eq(&course.xtask("list").ok());

    course.write("crates/gap/README.md", "How far?");
    course.write("crates/gap/README.es.md", "¿A qué distancia?");
    assert_eq!(course.xtask("show gap").ok(), "How far?");
    assert_eq!(course.xtask("show gap --lang es").ok(), "¿A qué distancia?");
    course
        .xtask("show gap --lang fr")
        .refuses("use --lang es or --lang en");

    expect![[r#"
        Hint 1/3  Subtract.
        Ask again for the next one.
        --
        Hint 1/3  Subtract.
        Hint 2/3  Mind the order.
        Ask again for the next one.
        --
        Hint 1/3  Subtract.
        Hint 2/3  Mind the order.
        Hint 3/3  Compare first.
        --
        Hint 1/3  Subtract.
        Hint 2/3  Mind the order.
        Hint 3/3  Compare first.
    "#]]
    .assert_eq(&[(); 4].map(|()| course.xtask("hint gap").ok()).join("--\n"));
}

#[test]
fn a_hint_keeps_its_list_and_its_code() {
    let course = toy::course();
    let hint = r"  - 'Two ways:'
  - |
    Either:
    - subtract, or
    - compare:
    ```rust
    if a < b {
        b - a
    }
    ```
";
    toy::add_echo(&course);
    let spec = course.read("cases/echo/kata.yaml");
    course.write("cases/echo/kata.yaml", format!("{spec}\nhints:\n{hint}"));
    course.xtask("hint echo").ok();
    expect![[r#"
        Hint 1/2  Two ways:
        Hint 2/2  Either:
                  - subtract, or
                  - compare:
                    if a < b {
                        b - a
                    }
    "#]]
    .assert_eq(&course.xtask("hint echo").ok());
}

#[test]
fn reset_keeps_every_version_of_the_work() {
    let course = toy::course();
    course.write("crates/gap/src/notes/idea.txt", "subtract");
    for (number, body) in [(1, HALF_RIGHT), (2, RIGHT)] {
        course.write(LIB, gap(body));
        course.xtask("reset gap").ok();
        assert_eq!(
            course.read(&format!(".kata/backups/gap/{number}/lib.rs")),
            gap(body)
        );
    }
    assert_eq!(
        course.read(".kata/backups/gap/1/notes/idea.txt"),
        "subtract"
    );
    expect![[r#"
        //! Gap
        //!
        //! Read the task:     `cargo xtask show gap`
        //! Check your answer: `cargo xtask grade gap`

        /// Gap
        pub fn gap(a: u8, b: u8) -> u8 {
            // Replace this function's body with your solution.
            let _ = (a, b);
            todo!()
        }
    "#]]
    .assert_eq(&course.read(LIB));
    assert_eq!(
        course.xtask("reset gap").ok(),
        format!("{LIB} is already the stub.\n")
    );
}

#[test]
fn the_solution_is_earned_or_forced() {
    let course = toy::course();
    for command in [
        "solution gap --force",
        "grade --reference",
        "generate",
        "verify",
    ] {
        course.xtask(command).refuses("has no answer key");
    }
    course.write("crates/answer-key/src/katas/gap/solution.rs", gap(RIGHT));
    assert_eq!(course.xtask("solution gap").exits(1), "");
    assert_eq!(course.xtask("solution gap --force").ok(), gap(RIGHT));
    course.write(LIB, gap("a.max(b) - a.min(b)"));
    assert_eq!(course.xtask("solution gap").ok(), gap(RIGHT));
}

#[cfg(unix)]
#[test]
fn a_handout_is_not_made_from_behind_a_link() {
    for folder in ["cases", "crates"] {
        let course = toy::course();
        std::fs::rename(course.root.join(folder), course.root.join("elsewhere")).unwrap();
        std::os::unix::fs::symlink("elsewhere", course.root.join(folder)).unwrap();
        course
            .xtask("handout out")
            .refuses(&format!("{folder} is a link"));
        assert!(!course.root.join("out").exists());
    }
}

#[test]
fn lints_are_advice_and_cost_nothing() {
    let course = toy::course();
    course.write(LIB, gap("return a.max(b) - a.min(b);"));
    let ran = course.xtask("grade --lint --format json");
    if ran.err.contains("clippy is not installed") {
        return ran.refuses("rustup component add clippy");
    }
    let kata = &ran.json()["katas"][0];
    assert_eq!(
        (
            ran.code,
            &kata["score"],
            &kata["lints"][0]["location"]["line"]
        ),
        (0, &100.into(), &2.into())
    );
    assert!(
        course
            .xtask("grade --lint")
            .ok()
            .contains("unneeded `return` statement")
    );
}
