//! Each report format: its shape, and that a student's text stays text in it.

use expect_test::expect;

use crate::support::Place;
use crate::toy::{self, HALF_RIGHT, LIB, gap};

const FORMATS: [&str; 6] = ["text", "json", "markdown", "github", "junit", "gradescope"];

fn report(course: &Place, format: &str) -> String {
    course.xtask(&format!("grade --format {format}")).exits(1)
}

fn half_right() -> Place {
    let course = toy::course();
    course.write(LIB, gap(HALF_RIGHT));
    course
}

#[test]
fn json_has_the_promised_fields() {
    let course = half_right();
    let json = report(&course, "json");
    assert_eq!(json, report(&course, "json"));
    let toolchain = json
        .lines()
        .find(|line| line.contains("\"toolchain\": \"rustc 1."))
        .unwrap();
    expect![[r#"
        {
          "format": 1,
          "score": 40,
          "max_score": 100,
          "toolchain": ...
          "ignored_changes": [],
          "katas": [
            {
              "name": "gap",
              "status": "failed",
              "score": 40,
              "max_score": 100,
              "mistake": null,
              "warnings": [],
              "facts": [
                "Every wrong answer is 0."
              ],
              "location": {
                "file": "crates/gap/src/lib.rs",
                "line": 1
              },
              "compile_error": null,
              "proved": null,
              "golf_bytes": null,
              "lints": null,
              "sources_digest": "c3b051a9877348ba88a5b6ffd62a2da367fce0b390e0dc2701ff31678651b550",
              "cases_digest": "aaa216f59309fa59388e8a68036513fd86eb210600fb06feed17f64c25679e02",
              "groups": [
                {
                  "name": "1-down",
                  "hidden": false,
                  "passed": true,
                  "score": 40,
                  "max_score": 40,
                  "cases": [
                    {
                      "name": "first",
                      "verdict": "passed",
                      "rows": 1,
                      "failed_rows": 0,
                      "failure": null
                    },
                    {
                      "name": "more",
                      "verdict": "passed",
                      "rows": 2,
                      "failed_rows": 0,
                      "failure": null
                    }
                  ]
                },
                {
                  "name": "2-up",
                  "hidden": false,
                  "passed": false,
                  "score": 0,
                  "max_score": 60,
                  "cases": [
                    {
                      "name": "rising",
                      "verdict": "wrong-answer",
                      "rows": 2,
                      "failed_rows": 2,
                      "failure": {
                        "input": {
                          "a": 2,
                          "b": 3
                        },
                        "expected": 1,
                        "actual": 0,
                        "message": null,
                        "location": null,
                        "printed": ""
                      }
                    }
                  ]
                }
              ]
            }
          ]
        }
    "#]]
    .assert_eq(&json.replace(toolchain, "  \"toolchain\": ..."));
}

#[test]
fn the_other_formats_show_the_same_result() {
    let course = half_right();
    toy::add_echo(&course);
    expect![[r#"
        ## Score: 40/110

        | Kata | Points | Result |
        |---|--:|---|
        | **gap** | **40/100** | **failed** |
        | &emsp;1-down | 40/40 | ok |
        | &emsp;2-up | 0/60 | failed |
        | **echo** | **0/10** | **not started** |

        ### Gap

        ```text
        gap: wrong answer in 2-up::rising
        call      gap(2, 3)
        expected  1
        actual    0
        ```

        **Fact:** Every wrong answer is 0.

        Replay it:

        ```text
        cargo xtask run gap 2 3
        ```

        ### Echo

        ```text
        echo: not started, open crates/echo/src/lib.rs:1
        ```
    "#]]
    .assert_eq(&report(&course, "markdown"));
    expect![[r#"
        ::error file=crates/gap/src/lib.rs,line=1,title=gap%3A 40/100::gap: wrong answer in 2-up::rising%0A  call      gap(2, 3)%0A  expected  1%0A  actual    0%0A  fact      Every wrong answer is 0.%0A  replay    cargo xtask run gap 2 3%0A  trace     cargo xtask trace gap 2 3
        ::notice title=echo%3A 0/10::echo: not started, open crates/echo/src/lib.rs:1
        Score: 40/110
    "#]].assert_eq(&report(&course, "github"));
    expect![[r#"
        <?xml version="1.0" encoding="UTF-8"?>
        <testsuites time="0">
          <testsuite name="gap" tests="3" failures="1" errors="0" skipped="0" time="0">
            <testcase classname="gap" name="1-down::first" file="crates/gap/src/lib.rs" time="0"></testcase>
            <testcase classname="gap" name="1-down::more" file="crates/gap/src/lib.rs" time="0"></testcase>
            <testcase classname="gap" name="2-up::rising" file="crates/gap/src/lib.rs" time="0"><failure message="gap: wrong answer in 2-up::rising">gap: wrong answer in 2-up::rising
          call      gap(2, 3)
          expected  1
          actual    0
          fact      Every wrong answer is 0.
          replay    cargo xtask run gap 2 3
          trace     cargo xtask trace gap 2 3</failure></testcase>
            <system-out>40/100 points</system-out>
          </testsuite>
          <testsuite name="echo" tests="1" failures="0" errors="0" skipped="1" time="0">
            <testcase classname="echo" name="all::two" file="crates/echo/src/lib.rs" time="0"><skipped message="echo: not started, open crates/echo/src/lib.rs:1">echo: not started, open crates/echo/src/lib.rs:1</skipped></testcase>
            <system-out>0/10 points</system-out>
          </testsuite>
        </testsuites>
    "#]].assert_eq(&report(&course, "junit"));
    expect![[r#"
        {
          "output": "gap: wrong answer in 2-up::rising\n  call      gap(2, 3)\n  expected  1\n  actual    0\n  fact      Every wrong answer is 0.\n  replay    cargo xtask run gap 2 3\n  trace     cargo xtask trace gap 2 3\n\necho: not started, open crates/echo/src/lib.rs:1\n",
          "output_format": "text",
          "score": 40,
          "stdout_visibility": "hidden",
          "tests": [
            {
              "max_score": 40,
              "name": "gap: 1-down",
              "name_format": "text",
              "output": "",
              "output_format": "text",
              "score": 40,
              "status": "passed",
              "visibility": "visible"
            },
            {
              "max_score": 60,
              "name": "gap: 2-up",
              "name_format": "text",
              "output": "gap: wrong answer in 2-up::rising\n  call      gap(2, 3)\n  expected  1\n  actual    0\n  fact      Every wrong answer is 0.\n  replay    cargo xtask run gap 2 3\n  trace     cargo xtask trace gap 2 3",
              "output_format": "text",
              "score": 0,
              "status": "failed",
              "visibility": "visible"
            },
            {
              "max_score": 10,
              "name": "echo: all",
              "name_format": "text",
              "output": "not started",
              "output_format": "text",
              "score": 0,
              "status": "failed",
              "visibility": "visible"
            }
          ]
        }
    "#]].assert_eq(&report(&course, "gradescope"));
}

#[test]
fn a_students_text_stays_text() {
    let hostile = "\x1b[2J\0\u{9b}\r\n`````\n@all <b>]]>&\n::add-mask::x ##[error]%0A\u{ffff}";
    let course = toy::course();
    for body in [
        format!("print!({hostile:?}); 0"),
        format!("panic!({hostile:?})"),
        format!("compile_error!({hostile:?})"),
    ] {
        course.write(LIB, gap(&body));
        for format in FORMATS {
            let text = report(&course, format);
            assert!(text.contains("@all"), "{format}: {text}");
            assert!(
                !text.contains(['\x1b', '\0', '\u{9b}', '\r', '\u{ffff}']),
                "{format}: {text}"
            );
        }

        let markdown = report(&course, "markdown");
        let (before, rest) = markdown.split_once("\n``````text\n").unwrap();
        let (_, after) = rest.split_once("\n``````\n").unwrap();
        assert!(
            !before.contains("@all") && !after.contains("@all"),
            "{markdown}"
        );

        let github = report(&course, "github");
        assert!(
            github.starts_with("::error file=") && github.lines().count() == 2,
            "{github}"
        );
        assert!(
            !github.contains("##[") && github.contains("%250A"),
            "{github}"
        );

        let xml = report(&course, "junit");
        let xml = roxmltree::Document::parse(&xml).unwrap();
        let failure = xml
            .descendants()
            .find(|node| node.has_tag_name("failure"))
            .unwrap();
        assert!(failure.text().unwrap().contains("<b>]]>&"));
    }
}

#[test]
fn a_long_report_stays_within_each_readers_limits() {
    let course = toy::course();
    for number in 0..14 {
        course.write(
            &format!("cases/k{number}/kata.yaml"),
            course.read("cases/gap/kata.yaml"),
        );
        course.write(
            &format!("cases/k{number}/g.yaml"),
            course.read("cases/gap/2-up.yaml"),
        );
        course.write(
            &format!("crates/k{number}/src/lib.rs"),
            format!("compile_error!({:?});", "x".repeat(50_000)),
        );
    }
    let markdown = report(&course, "markdown");
    assert!(markdown.len() <= 60_000 && markdown.contains("The rest does not fit"));
    assert_eq!(markdown.matches("```").count() % 2, 0);
    let github = report(&course, "github");
    assert_eq!(github.matches("::error").count(), 10);
    assert!(github.lines().all(|line| line.len() < 4200));
}

#[test]
fn nothing_of_a_hidden_case_reaches_any_format() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write(
        "private/echo/extra.yaml",
        "points: 7\nhint: SECRET\ncases: [{ name: SECRET, hint: SECRET, rows: [[SECRET, SECRET]] }]",
    );
    course.write(
        "private/echo/fair.yaml",
        "points: 3\ncases: [{ name: SECRET, rows: [[z, z]] }]",
    );
    for leak in [
        "format!(\"{text}!\")",
        "panic!(\"{text}\")",
        "std::process::exit(text.len() as i32)",
    ] {
        let body = format!(
            "println!(\"{{text}}\"); if text.len() > 5 {{ {leak} }} else {{ text.into() }}"
        );
        course.write(
            "crates/echo/src/lib.rs",
            format!("pub fn echo(text: &str) -> String {{ {body} }}"),
        );
        for format in FORMATS {
            let ran = course.xtask(&format!("grade --hidden private --format {format}"));
            assert!(
                ran.code == 1 && !ran.out.contains("SECRET") && ran.err.is_empty(),
                "{ran:#?}"
            );
        }
        expect![[r#"
            echo               13/20   failed
              all              10/10   ok
              extra (hidden)    0/7    FAILED
              fair (hidden)     3/3    ok

            echo: every visible case passes, but a hidden group does not
              help      Hidden cases are not shown. Check that your solution follows the
                        statement for every input that it allows, the largest ones included.
        "#]]
        .assert_eq(&course.xtask("grade echo --hidden private").exits(1));
    }
    course
        .xtask("grade gap --hidden private")
        .refuses("there are no hidden cases for gap");
    course
        .xtask("grade --hidden nowhere")
        .refuses("there is no such folder");
    course.write("private/gpa/extra.yaml", "");
    course
        .xtask("grade --hidden private")
        .refuses("did you mean `gap`?");
}

#[test]
fn junit_skips_a_missing_kata_and_gives_every_element_a_time() {
    let course = toy::course();
    std::fs::remove_file(course.root.join(LIB)).unwrap();
    let xml = report(&course, "junit");
    let xml = roxmltree::Document::parse(&xml).unwrap();
    let named = |name: &'static str| {
        xml.descendants()
            .filter(move |node| node.has_tag_name(name))
    };
    assert_eq!(named("skipped").count(), 3);
    assert_eq!(named("failure").count(), 0);
    for name in ["testsuites", "testsuite", "testcase"] {
        assert!(named(name).all(|node| node.attribute("time") == Some("0")));
    }
}
