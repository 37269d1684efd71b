//! What points to a bug: warnings, facts and the author's hint, each under its own label.

use expect_test::expect;
use serde_json::json;

use crate::support::Place;
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

/// The report's lines from the failure's heading on.
fn explanation(course: &Place, code: &str) -> String {
    course.write(LIB, code);
    let report = course.xtask("grade gap").exits(1);
    report.split_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn a_failure_shows_three_warnings_at_most_and_a_pass_none() {
    let course = toy::course();
    let unused = "let one = 1;\nlet two = 2;\nlet three = 3;\nlet four = 4;\n";
    let wrong = gap(&format!("{unused}{HALF_RIGHT}"));
    expect![[r#"
        gap: wrong answer in 2-up::rising
          call      gap(2, 3)
          expected  1
          actual    0
          warning   lib.rs:2: unused variable: `one`
          warning   lib.rs:3: unused variable: `two`
          warning   lib.rs:4: unused variable: `three`
          fact      Every wrong answer is 0.
          replay    cargo xtask run gap 2 3
          trace     cargo xtask trace gap 2 3
    "#]]
    .assert_eq(&explanation(&course, &wrong));
    // The second time, they come from the cache.
    assert_eq!(
        toy::grade(&course, &wrong)["warnings"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    assert_eq!(
        toy::grade(&course, &gap(&format!("{unused}{RIGHT}")))["warnings"],
        json!([])
    );
}

#[test]
fn a_flood_of_warnings_costs_nothing() {
    let unused: String = (0..3000)
        .map(|n| format!("let unused_{n} = 0;\n"))
        .collect();
    let kata = toy::grade(&toy::course(), &gap(&format!("{unused}{RIGHT}")));
    assert_eq!(kata["status"], "passed");
}

#[test]
fn the_authors_hint_is_marked_as_general_and_gives_way_to_a_fact() {
    let course = toy::course();
    assert!(!explanation(&course, &gap(HALF_RIGHT)).contains("Either can be larger"));
    // One failure shows no pattern.
    let one_failure = gap(&format!("if a == 0 {{ 5 }} else {{ {RIGHT} }}"));
    expect![[r#"
        gap: wrong answer in 2-up::rising
          call      gap(0, 9)
          expected  9
          actual    5
          hint      General, not about your code: Either can be larger.
          replay    cargo xtask run gap 0 9
          trace     cargo xtask trace gap 0 9
    "#]]
    .assert_eq(&explanation(&course, &one_failure));
}

#[test]
fn a_solution_for_lower_case_is_told_so() {
    let course = Place::new();
    course.write(
        "cases/gap/kata.yaml",
        "title: Gap\nsignature: 'fn gap(letter: char) -> u8'",
    );
    course.write(
        "cases/gap/all.yaml",
        "points: 1\ncases: [{ name: all, rows: [[A, 0], [B, 1], [C, 2]] }]",
    );
    let code = "pub fn gap(letter: char) -> u8 { letter as u8 - b'a' }";
    expect![[r#"["It passes when the letters are lower case, but they come in upper case."]"#]]
        .assert_eq(&toy::grade(&course, code)["facts"].to_string());

    // This passes in lower case too, but only because that goes around its bug.
    let either = "pub fn gap(c: char) -> u8 { if c == 'B' { 9 } else { (c as u8 & 31) - 1 } }";
    assert_eq!(toy::grade(&course, either)["facts"], json!([]));

    course.write(LIB, code.replace("b'a'", "b'A'"));
    let ran = course.xtask("run gap 'C'");
    assert_eq!(ran.err, "call      gap('C')\nexpected  2\n");
    assert_eq!(ran.ok(), "2\n");
}

#[test]
fn hidden_cases_shape_no_fact() {
    let course = toy::course();
    course.write(
        "hidden/gap/more.yaml",
        "points: 1\ncases: [{ name: h, rows: [[200, 1, 199], [201, 1, 200]] }]",
    );
    course.write(
        LIB,
        gap(&format!("if a > 99 {{ 7 }} else {{ {HALF_RIGHT} }}")),
    );
    let facts = |arguments| course.xtask(arguments).json()["katas"][0]["facts"].take();
    assert_eq!(
        facts("grade --format json --hidden hidden"),
        json!(["Every wrong answer is 0."])
    );
}

#[test]
fn code_above_a_leftover_todo_is_not_taken_for_a_failed_save() {
    let course = toy::course();
    for call in ["todo!()", "unimplemented!()"] {
        let code = gap(&format!("println!(\"sum {{}}\", a + b);\n{call}"));
        assert_eq!(toy::grade(&course, &code)["status"], "not-started");
        let said = course.xtask("grade").ok();
        let heading = format!("every input still reaches `{call}`");
        for part in [&heading, "lib.rs:3", "printed   sum 7"] {
            assert!(said.contains(part), "{said}");
        }
        assert!(!said.contains("read the task"), "{said}");
    }
}
