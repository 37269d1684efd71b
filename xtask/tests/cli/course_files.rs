//! A course's files as people save them, and those that cannot be used.

use expect_test::expect;

use crate::support::{Place, run};
use crate::toy::{self, LIB, RIGHT, gap};

/// What `verify` says of the lines of `folder`'s files. The toy course has other problems too.
fn slips(course: &Place, arguments: &str, folder: &str) -> String {
    course.write("crates/answer-key/src/katas/mod.rs", "");
    let said = course.xtask(&format!("verify {arguments}")).exits(1);
    let is_wanted = |problem: &&str| problem.contains(folder) && problem.contains("\nhelp: ");
    let problems: Vec<&str> = said.split("\n\n").filter(is_wanted).collect();
    problems.join("\n")
}

fn with_optional_text(cases: &str) -> Place {
    let course = toy::course();
    let spec = "title: Pick\nsignature: 'fn pick(text: &str) -> Option<String>'\n";
    course.write("cases/pick/kata.yaml", spec);
    course.write("cases/pick/g.yaml", cases);
    course
}

#[test]
fn ambiguous_values_do_not_load_and_verify_gives_the_quoting_of_hints() {
    let course = with_optional_text(
        "points: 1
hint: Use #[derive(Debug)]
cases:
  - name: sign
    hint: &str is a slice
    input: { text: “ñ” }
    expected: >
  - name: colour
    hint: Count the # marks
    input: { text: a }
    expected: #fff
  - name: as in Rust
    rows:
      - [a, None]
      - [b, Some(b)]
",
    );
    expect![[r##"
        error: 5 problems

        cases/pick/g.yaml:6: the curly quotes of “ñ” are read as part of the text
        help: write "ñ", or "“ñ”" to keep them

        cases/pick/g.yaml:7: `>` starts a block of lines, so it is read as an empty text
        help: write ">", or "" for an empty text

        cases/pick/g.yaml:11: `#` starts a comment, so the value is read as None
        help: write "#fff", or null for None

        cases/pick/g.yaml:14: `None` is read as Some("None")
        help: write null, or "None" for that very text

        cases/pick/g.yaml:15: `Some(b)` is read as Some("Some(b)")
        help: write "b", or "Some(b)" for that very text
    "##]]
    .assert_eq(&course.xtask("grade").err);

    for (slip, meant) in [
        ("“ñ”", "ñ"),
        (": >", ": '>'"),
        ("#fff", "'#fff'"),
        ("None", "null"),
        ("Some(b)", "b"),
    ] {
        course.edit("cases/pick/g.yaml", slip, meant);
    }
    course.xtask("list").ok();
    expect![[r##"
        pick: cases/pick/g.yaml:2: `#` starts a comment, so the text is only "Use"
        help: write "Use #[derive(Debug)]", or "Use" before a comment
        pick: cases/pick/g.yaml:5: `&str` is read as an anchor, and left out
        help: write "&str is a slice"
        pick: cases/pick/g.yaml:9: `#` starts a comment, so the text is only "Count the"
        help: write "Count the # marks", or "Count the" before a comment"##]]
    .assert_eq(&slips(&course, "", "cases/pick/"));
}

#[test]
fn an_ambiguous_argument_is_refused_whatever_its_parameter_is_called() {
    let course = toy::course();
    let spec = "title: Greet\nsignature: 'fn greet(name: Option<&str>) -> String'\n";
    course.write("cases/greet/kata.yaml", spec);
    let cases =
        "points: 1\ncases:\n  - input:\n      name: None\n    expected: No. #1\n    name: None\n";
    course.write("cases/greet/g.yaml", cases);
    let ran = course.xtask("grade greet");
    assert!(ran.err.starts_with("error: 2 problems"), "{ran:?}");
    assert!(ran.err.contains("g.yaml:4: `None` is read as"), "{ran:?}");
    ran.refuses("g.yaml:5: `#` starts a comment");
}

#[test]
fn a_copy_of_a_group_is_refused_and_a_tier_is_not() {
    let edited = |yaml: String| yaml + "- { name: added, rows: [[3, 1, 2]] }\n";
    for (name, is_edited) in [
        ("1-down 2.yaml", false),
        ("1-down-LAPTOP.yaml", false),
        ("1-down (conflicted copy).yaml", true),
        ("1-down.sync-conflict-20261201.yaml", true),
    ] {
        let course = toy::course();
        let yaml = course.read("cases/gap/1-down.yaml");
        course.write(
            &format!("cases/gap/{name}"),
            if is_edited { edited(yaml) } else { yaml },
        );
        course.xtask("grade").refuses("which would count twice");
    }
    let course = toy::course();
    let yaml = course.read("cases/gap/1-down.yaml");
    course.write("cases/gap/3-bonus.yaml", format!("partial: true\n{yaml}"));
    course.write("cases/gap/4-harder.yaml", edited(yaml));
    assert_eq!(course.xtask("grade --format json").json()["max_score"], 180);
}

#[test]
fn verify_accepts_comments_and_quoted_text_and_reads_hidden_cases_too() {
    let course = with_optional_text(
        r##"points: 1 #one
hint: Mind the order. # a remark
cases: #all
  - name: None # a remark
    hint: Works in C#      # a remark
    input: &first { text: "#a" } #first
    expected: "None"
  - name: block
    input: *first
    expected: |
      # kept
  - name: nothing
    input: { text: Some(a) }
    expected: # a remark
"##,
    );
    assert_eq!(slips(&course, "", "cases/pick/"), "");
    let hidden = "points: 1\ncases: [{ name: a, rows: [[a, None]] }]";
    course.write("private/pick/h.yaml", hidden);
    let said = course.xtask("verify --hidden private").exits(2);
    assert!(said.contains("h.yaml:2: `None` is read as"), "{said}");
}

#[test]
fn an_answer_with_no_lifetime_is_refused_for_a_new_kata_and_loads_for_a_stored_one() {
    let signature = "fn longer(a: &str, b: &str) -> &str";
    let course = toy::course();
    course.write("crates/answer-key/src/katas/mod.rs", "");
    run(course.command("new longer --signature").arg(signature), "")
        .refuses("missing lifetime specifier");
    assert!(!course.root.join("cases/longer").exists());

    let cases = "points: 1\ncases: [{ name: a, rows: [[a, bb, bb]] }]";
    course.write("cases/longer/g.yaml", cases);
    let digest = |signature: &str| {
        let spec = format!("title: Longer\nsignature: \"{signature}\"");
        course.write("cases/longer/kata.yaml", spec);
        course.xtask("grade longer --format json").json()["katas"][0]["cases_digest"].take()
    };
    let spelled_out = "fn longer(a: &str, b: &str) -> &'static str";
    assert_eq!(digest(spelled_out), digest(signature));
    course.xtask("reset longer").ok();
    assert!(
        course
            .read("crates/longer/src/lib.rs")
            .contains(spelled_out)
    );
    assert!(slips(&course, "", "longer: kata.yaml").contains(spelled_out));
}

#[test]
fn grade_names_the_files_that_it_passes_over() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    for path in [
        "cases/gap/more/4.yaml",
        "cases/gap/notes.md",
        "cases/gap/2-up.yaml~",
        "cases/gap/Thumbs.db",
        "private/gap/a.yaml",
        "private/gap/b",
    ] {
        course.write(path, course.read("cases/gap/2-up.yaml"));
    }
    let ran = course.xtask("grade --hidden private --format json");
    expect![[r#"
        note: cases/gap/more is not graded; name it *.yaml, or remove it
        note: private/gap/b is not graded; name it *.yaml, or remove it
    "#]]
    .assert_eq(&ran.err.replace('\\', "/"));
    assert_eq!(ran.json()["score"], 160);
    assert!(!ran.ok().contains("private"));

    course.write("private/c.yaml", "points: 1");
    course
        .xtask("grade --hidden private")
        .refuses("c.yaml: this group is of no kata");
    course.write("cases/gap/3.yaml.txt", "points: 1");
    course
        .xtask("grade")
        .refuses("3.yaml.txt: this may be a group");
}

#[cfg(unix)]
#[test]
fn a_case_file_that_is_a_device_a_pipe_or_a_folder_is_refused() {
    let course = toy::course();
    std::os::unix::fs::symlink("/dev/null", course.root.join("cases/gap/3.yaml")).unwrap();
    run(course.program("mkfifo").arg("cases/gap/4.yaml"), "").ok();
    course.write("cases/gap/5.yaml/inside", "");
    let ran = course.xtask("grade");
    assert_eq!(
        ran.err.matches("a device, not a file").count(),
        3,
        "{ran:?}"
    );
    ran.refuses("cases/gap/4.yaml");
}

#[test]
fn a_statement_is_read_however_it_was_saved_and_stays_text() {
    let course = toy::course();
    let path = "crates/gap/README.md";
    let marked = "\u{feff}¿Qué?\r\n";
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [marked.as_bytes(), &utf16] {
        course.write(path, saved);
        assert_eq!(course.xtask("show gap").ok(), "¿Qué?\n");
    }
    course.write(path, "\x1b[2J");
    assert_eq!(course.xtask("show gap").ok(), "\\u{1b}[2J");
    course.write(path, b"Qu\xe9");
    course.xtask("show gap").refuses("save it as UTF-8");
}

#[test]
fn statements_and_standard_input_have_a_limit() {
    let course = toy::course();
    toy::add_echo(&course);
    let too_long = "a".repeat((16 << 20) + 1);
    course.write("crates/gap/README.md", &too_long);
    course.xtask("show gap").refuses("larger than 16 MiB");
    run(&mut course.command("run echo"), &too_long).refuses("longer than 16 MiB");
}

#[test]
fn an_invalid_kata_yaml_hides_no_other_problem() {
    let course = toy::course();
    course.edit("cases/gap/kata.yaml", "title: Gap\n", "");
    course.edit("cases/gap/2-up.yaml", "[0, 9, 9]", "[0, 256, 9]");
    course.xtask("grade").refuses("expected u8, found 256");
    course.write("cases/gap/kata.yaml", "[");
    course.edit("cases/gap/1-down.yaml", "points", "pionts");
    course.xtask("grade").refuses("did you mean `points`?");
}
