//! Each message says only what is true of what happened.

use expect_test::expect;
use serde_json::Value;

use crate::toy::{self, LIB, RIGHT, gap, grade};

fn compile_error(kata: &Value) -> String {
    let message = kata["compile_error"]["message"].as_str();
    let words: Vec<&str> = message
        .unwrap_or_else(|| panic!("{kata:#}"))
        .split_whitespace()
        .collect();
    words.join(" ")
}

#[test]
fn the_compilers_default_errors_are_errors_and_denied_warnings_are_not() {
    let course = toy::course();
    for (top, first, status) in [
        ("", "let _x: u8 = 300", "compile-error"),
        (
            "",
            "if a > b && b > a { let _ = 255_u8 + 1; }",
            "compile-error",
        ),
        (
            "",
            "if a > b && b > a { let _ = [1][a.min(0) as usize] / 0; }",
            "compile-error",
        ),
        ("#![allow(warnings)]", "let _x: u8 = 300", "compile-error"),
        ("#![deny(warnings)]", "let x: u8 = 300", "compile-error"),
        (
            "#![allow(overflowing_literals)]",
            "let _x: u8 = 300",
            "passed",
        ),
        (
            "#![warn(overflowing_literals)]",
            "let _x: u8 = 300",
            "passed",
        ),
        ("#![forbid(unused, missing_docs)]", "let x = 1", "passed"),
        (
            "#![deny(clippy::all, non_snake_case)]",
            "let _X = 1; let Y = 1",
            "passed",
        ),
    ] {
        let kata = grade(
            &course,
            &format!("{top}\n{}", gap(&format!("{first}; {RIGHT}"))),
        );
        assert_eq!(kata["status"], status, "{top} {first}");
        assert!(!kata.to_string().contains("unused variable"), "{kata:#}");
    }
}

#[test]
fn an_error_inside_a_macro_is_placed_on_the_students_line() {
    let course = toy::course();
    for line in [
        "println!(\"{}\", vec![a]);",
        "let _: u8 = vec![a];",
        "assert_eq!(a, \"a\");",
        "struct S; dbg!(S);",
    ] {
        let kata = grade(&course, &gap(&format!("let _ = b;\n{line}\na")));
        assert_eq!(kata["compile_error"]["location"]["line"], 3, "{line}");
    }
}

#[test]
fn only_a_name_that_could_be_a_crate_is_called_one() {
    let course = toy::course();
    course.write("crates/gap/src/helper.rs", "pub fn same(x: u8) -> u8 { x }");
    for (body, could_be) in [
        ("cmp::max(a, b)", false),
        ("use cmp::max; max(a, b)", false),
        ("use std::colections::HashMap; a", false),
        ("helper::same(a)", false),
        ("u23::MAX", false),
        ("Unknown::new()", false),
        ("rand::random()", true),
    ] {
        let message = compile_error(&grade(&course, &gap(body)));
        assert_eq!(message.contains("standard library"), could_be, "{message}");
    }
    let message = compile_error(&grade(
        &course,
        &gap("env!(\"CARGO_PKG_NAME\").len() as u8"),
    ));
    assert!(
        message.contains("no environment variable ") && !message.contains("help:"),
        "{message}"
    );
}

#[test]
fn a_badly_saved_or_misnamed_file_is_named() {
    let utf16 = |text: String| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let marked = utf16(format!("\u{feff}{}", gap(RIGHT)));
    let latin = [gap(RIGHT).as_bytes(), b"// a\xf1o"].concat();
    for (file, code, words) in [
        ("lib.rs", marked.clone(), "lib.rs is saved in UTF-16"),
        ("lib.rs", utf16(gap(RIGHT)), "lib.rs is saved in UTF-16"),
        (
            "lib.rs",
            latin.clone(),
            "lib.rs is saved in an older encoding",
        ),
        ("my_help.rs", marked, "my_help.rs is saved in UTF-16"),
        (
            "my_help.rs",
            latin,
            "my_help.rs is saved in an older encoding",
        ),
        (
            "My_Help.rs",
            gap(RIGHT).into(),
            "My_Help.rs to crates/gap/src/my_help.rs",
        ),
        (
            "my-help.rs",
            gap(RIGHT).into(),
            "my-help.rs to crates/gap/src/my_help.rs",
        ),
        (
            "My_help/mod.rs",
            gap(RIGHT).into(),
            "My_help/mod.rs to crates/gap/src/my_help/mod.rs",
        ),
    ] {
        let course = toy::course();
        course.write(LIB, "mod my_help; pub use my_help::gap;");
        course.write(&format!("crates/gap/src/{file}"), code);
        let report = course.xtask("grade --format json").json();
        let message = compile_error(&report["katas"][0]);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn the_panic_that_ended_the_call_is_the_one_shown() {
    let course = toy::course();
    let bomb = "struct D; impl Drop for D { fn drop(&mut self) {\npanic!(\"real\") } }";
    for (body, line) in [
        (
            "let _ = std::panic::catch_unwind(|| panic!(\"caught\"));\npanic!(\"real\")".to_owned(),
            Some(3),
        ),
        (
            "let _ = std::thread::spawn(|| panic!(\"other\")).join();\npanic!(\"real\")".to_owned(),
            Some(3),
        ),
        (
            "std::thread::spawn(|| panic!(\"real\"))\n.join().unwrap()".to_owned(),
            Some(2),
        ),
        (
            "std::thread::scope(|s| {\ns.spawn(|| panic!(\"real\")); }); a".to_owned(),
            Some(3),
        ),
        (format!("{bomb} let _d = D; panic!(\"first\")"), Some(3)),
        (format!("{bomb} let _d = D; a"), Some(3)),
        (
            "panic!(\"real{}\", \"x\".repeat(9 << 20))".to_owned(),
            Some(2),
        ),
        (
            "std::panic::set_hook(Box::new(|_| ())); panic!(\"real\")".to_owned(),
            None,
        ),
    ] {
        let case = &grade(&course, &gap(&body))["groups"][0]["cases"][0];
        assert_eq!(case["verdict"], "panicked", "{body}");
        assert!(
            case["failure"]["message"]
                .as_str()
                .unwrap()
                .starts_with("real"),
            "{body}: {case}"
        );
        assert_eq!(case["failure"]["location"]["line"].as_u64(), line, "{body}");
    }
}

#[test]
fn advice_is_true_of_its_panic() {
    let course = toy::course();
    for (body, words, is_said) in [
        ("(a as i8 + 95 - -100) as u8", "use a signed type", false),
        (
            "(a as i8 + 95 - -100) as u8",
            "A signed type must be wider",
            true,
        ),
        ("1 << (a + 8)", "number of bits", true),
        ("(-(a as i8) + -128) as u8", "too far below zero", true),
        (
            "panic!(\"{a}: my index out of bounds\")",
            "past the end",
            false,
        ),
    ] {
        course.write(LIB, gap(body));
        let text = course.xtask("grade").exits(1);
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(text.contains(words), is_said, "{text}");
    }
}

#[test]
fn every_format_shows_where_long_answers_differ() {
    let course = toy::course();
    let numbers: Vec<u32> = (100..130).collect();
    let letters = "a".repeat(90);
    let mut shown = String::new();
    for (ty, expected, body) in [
        (
            "Vec<u32>",
            format!("{numbers:?}"),
            "(100..129).collect()".to_owned(),
        ),
        (
            "String",
            format!("{letters}bc"),
            format!("\"{letters}xc\".into()"),
        ),
        (
            "Option<Vec<Vec<u32>>>",
            format!("[{numbers:?}]"),
            "Some(vec![(100..131).collect()])".to_owned(),
        ),
    ] {
        course.write(
            "cases/long/kata.yaml",
            format!("title: L\nsignature: 'fn long() -> {ty}'"),
        );
        course.write(
            "cases/long/all.yaml",
            format!("points: 1\ncases: [{{ name: c, rows: [[{expected}]] }}]"),
        );
        course.write(
            "crates/long/src/lib.rs",
            format!("pub fn long() -> {ty} {{ {body} }}"),
        );
        for format in ["text", "json", "markdown", "github", "junit", "gradescope"] {
            let text = course
                .xtask(&format!("grade long --format {format}"))
                .exits(1);
            assert!(
                text.contains("first at [") && text.contains("the length should be"),
                "{text}"
            );
        }
        let report = course.xtask("grade long --format json").json();
        shown += report["katas"][0]["groups"][0]["cases"][0]["failure"]["difference"]
            .as_str()
            .unwrap();
        shown += "\n";
    }
    expect![[r#"
        first at [29]: expected 129; but found nothing more; the length should be 30, and is 29
        first at [90]: expected "bc"; but found "xc"; the length should be 92, and is 92
        first at [0][30]: expected nothing more; but found 130; the length should be 1, and is 1
    "#]]
    .assert_eq(&shown);
}

#[test]
fn an_input_that_is_listed_twice_counts_once() {
    let course = toy::course();
    course.write(
        "cases/gap/3-again.yaml",
        course
            .read("cases/gap/2-up.yaml")
            .replace("rising", "again"),
    );
    course.write(LIB, gap(RIGHT));
    assert!(course.xtask("grade").ok().contains("right on the 5 inputs"));
}

#[test]
fn no_format_lets_a_student_command_a_ci_runner() {
    let course = toy::course();
    let commands = "x\n::error::x\n  ::stop-commands::z\ny ##[error]x";
    for body in [
        format!("print!({commands:?}); 0"),
        format!("panic!({commands:?})"),
        format!("compile_error!({commands:?})"),
    ] {
        course.write(LIB, gap(&body));
        let mut outputs = vec![course.xtask("run gap 1 2").err];
        for format in ["text", "json", "markdown", "junit", "gradescope"] {
            outputs.push(course.xtask(&format!("grade --format {format}")).exits(1));
        }
        for text in outputs {
            let starts_one = text.lines().any(|line| line.trim_start().starts_with("::"));
            assert!(
                text.contains("stop-commands") && !starts_one && !text.contains("##["),
                "{text}"
            );
        }
    }
}

// Other systems take these names for the right one.
#[cfg(target_os = "linux")]
#[test]
fn work_at_nearly_the_right_path_is_named_and_reset_is_not_advised() {
    for path in [
        "crates/gap/src/Lib.rs",
        "crates/Gap/src/lib.rs",
        "crates/gap/src/lib.rs.txt",
    ] {
        let course = toy::course();
        std::fs::remove_file(course.root.join(LIB)).unwrap();
        course.write(path, gap(RIGHT));
        for command in ["grade", "grade --submission ."] {
            let text = course.xtask(command).exits(1);
            assert!(text.contains(path) && !text.contains("reset"), "{text}");
        }
    }
}

#[test]
fn nothing_is_counted_or_shown_as_whole_when_it_is_not() {
    let course = toy::course();
    toy::hurry(&course);
    course.edit("cases/gap/2-up.yaml", "[0, 9, 9]", "[0, 9, 9], [1, 9, 8]");
    course.write(LIB, gap("if a == 0 { loop {} } a.saturating_sub(b)"));
    let text = course.xtask("grade").exits(1);
    assert!(
        text.contains("wrong answer") && !text.contains("Fails"),
        "{text}"
    );

    course.write(LIB, gap("for n in 0..2000 { println!(\"{n}\") } a"));
    assert!(course.xtask("run gap 1 2").err.contains("\n1998\n1999\n"));
}

#[test]
fn an_error_that_is_repeated_is_quoted_once() {
    let course = toy::course();
    course.write(
        LIB,
        gap("let text = \"ab\";\ntext[0];\ntext[1];\ntext[0];\nother"),
    );
    let said = course.xtask("grade").exits(1);
    assert_eq!(
        said.matches("--> crates/gap/src/lib.rs").count(),
        2,
        "{said}"
    );
    assert!(
        said.contains("Also at lib.rs:4, lib.rs:5:\n    error[E0277]"),
        "{said}"
    );
    assert!(said.contains("cannot find value `other`"), "{said}");
}

#[test]
fn the_compilers_three_colons_stay_and_a_workflow_command_does_not() {
    let defused = kata_harness::render::defuse("  ::: src/a.rs:1:1\n::error::x\n");
    assert_eq!(defused, "  ::: src/a.rs:1:1\n: :error::x\n");
}

#[test]
fn a_fact_fits_the_example_above_it() {
    let course = toy::course();
    course.write(
        "cases/gap/kata.yaml",
        "title: Gap\nsignature: 'fn gap(n: u8) -> bool'\n",
    );
    std::fs::remove_file(course.root.join("cases/gap/2-up.yaml")).unwrap();
    let rows = Vec::from_iter((0..60).map(|n| format!("[{n}, {}]", n % 2 == 0))).join(", ");
    course.write(
        "cases/gap/1-down.yaml",
        format!("points: 1\ncases: [{{ name: all, rows: [{rows}] }}]"),
    );
    let kata = toy::grade(
        &course,
        "pub fn gap(n: u8) -> bool { n > 9 && n % 2 == 0 || n > 40 }",
    );
    assert!(
        kata["facts"].to_string().contains("wrongly says true"),
        "{}",
        kata["facts"]
    );
    let said = course.xtask("grade").exits(1);
    assert!(
        said.contains("actual    false") && !said.contains("wrongly says true"),
        "{said}"
    );
}

#[test]
fn run_finds_a_misnamed_file_as_grade_does() {
    let course = toy::course();
    std::fs::rename(
        course.root.join(LIB),
        course.root.join(format!("{LIB}.txt")),
    )
    .unwrap();
    assert!(course.xtask("run gap 1 2").err.contains("lib.rs.txt"));
}
