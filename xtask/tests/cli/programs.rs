//! Katas that are checked by what their program prints.

use expect_test::expect;
use serde_json::Value;

use crate::support::{Place, THEIRS, run};
use crate::toy::verdicts;

const MAIN: &str = "crates/shout/src/main.rs";
const GROUP: &str = "cases/shout/all.yaml";
const RIGHT: &str = "use std::io::Read;
fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    for path in std::env::args().skip(1) {
        text += &std::fs::read_to_string(&path).unwrap_or_else(|_| {
            eprintln!(\"cannot read {path}\");
            std::process::exit(3)
        });
    }
    let loud = text.to_uppercase();
    print!(\"{loud}\");
}
";

fn course() -> Place {
    let course = Place::new();
    course.write(
        "cases/shout/kata.yaml",
        "title: Shout\nlimits: { call_seconds: 0.3 }\n",
    );
    course.write("cases/shout/starter/main.rs", "fn main() { todo!() }\n");
    course.write(MAIN, "fn main() { todo!() }\n");
    course.write(
        GROUP,
        r#"points: 20
partial: true
program: shout
cases:
  - { name: both, args: [in/a.txt], stdin: "x\ny\n", files: { in/a.txt: "z\n" }, stdout: "X\nY\nZ\n" }
  - { name: absent, args: [b.txt], stderr_contains: b.txt, exit: 3 }
"#,
    );
    course
}

fn grade(course: &Place, code: &str) -> Value {
    course.write(MAIN, code);
    let ran = course.xtask(&format!("grade --submission . --format json {THEIRS}"));
    ran.json()["katas"][0].take()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn whatever_a_program_does_gets_a_verdict() {
    let course = course();
    assert_eq!(grade(&course, RIGHT)["score"], 20);
    let only = |body: &str| {
        format!("use std::io::Write; fn main() {{ let _ = std::io::stdout().flush(); {body} }}")
    };
    for (code, expected) in [
        (only("loop {}"), ["timed-out"; 2]),
        (
            only("loop { println!(\"{:9999}\", 0) }"),
            ["wrong-answer"; 2],
        ),
        (
            only("loop { eprintln!(\"{:?}\", \"x\".repeat(9999)) }"),
            ["wrong-answer"; 2],
        ),
        (
            only("std::io::stdout().write_all(b\"X\\xff\\n\").unwrap()"),
            ["wrong-answer"; 2],
        ),
        (only("None.unwrap()"), ["panicked"; 2]),
        (only("std::process::abort()"), ["crashed"; 2]),
        (
            RIGHT.replace("exit(3)", "exit(1)"),
            ["passed", "wrong-answer"],
        ),
        (
            RIGHT.replace("read {path}", "read it"),
            ["passed", "wrong-answer"],
        ),
    ] {
        assert_eq!(verdicts(&grade(&course, &code)), expected, "{code}");
    }
    assert_eq!(grade(&course, "fn main() { x }")["status"], "compile-error");

    // Far more than a pipe holds, which the program never reads.
    course.edit(GROUP, r"x\ny\n", &"x".repeat(1 << 20));
    assert_eq!(
        verdicts(&grade(&course, &only("println!(\"X\\nY\\nZ\")")))[0],
        "passed"
    );
}

#[test]
fn spacing_at_the_ends_of_lines_matters_only_if_the_group_is_exact() {
    let course = course();
    let untidy = RIGHT.replace(
        "\"{loud}\"",
        "\"{}\", loud.trim_end().replace('\\n', \" \\r\\n\")",
    );
    assert_eq!(grade(&course, &untidy)["score"], 20);
    course.edit(GROUP, "partial: true", "partial: true\nexact: true");
    assert_eq!(grade(&course, &untidy)["score"], 10);
}

#[test]
fn a_failure_shows_the_command_its_input_and_a_diff() {
    let course = course();
    course.write(
        MAIN,
        RIGHT.replace(
            "text.to_uppercase()",
            "text.to_uppercase().replace('Y', \"y\")",
        ),
    );
    expect![[r#"
        shout   10/20   failed
          all   10/20   FAILED

        shout: wrong answer in all::both
          command   shout in/a.txt
          stdin     x
                    y
          file      in/a.txt
                      z
          output    differs (- expected, + yours)
                      X
                    - Y
                    + y
                      Z
          replay    cargo xtask run shout both
          trace     cargo xtask trace shout both
    "#]]
    .assert_eq(&course.xtask("grade").exits(1));
    expect![[r#"
        shout   10/20   falla
          all   10/20   FALLA

        shout: respuesta errónea en all::both
          orden     shout in/a.txt
          entrada   x
                    y
          archivo   in/a.txt
                      z
          salida    difiere (- esperada, + la tuya)
                      X
                    - Y
                    + y
                      Z
          repetir   cargo xtask run shout both
          traza     cargo xtask trace shout both
    "#]]
    .assert_eq(&course.xtask("grade --lang es").exits(1));
    expect![[r#"
        Smallest failure: all::both
          2 main()
          5   for path in std::env::args().skip(1) {
          5     path = "in/a.txt":
          6       text += &std::fs::read_to_string(&path).unwrap_or_else(|_| {
                                                │ text = "x\ny\nz\n"
         11   let loud = text.to_uppercase().replace('Y', "y"); │ loud = "X\ny\nZ\n"
        shout: wrong answer in all::both
          command   shout in/a.txt
          stdin     x
                    y
          file      in/a.txt
                      z
          output    differs (- expected, + yours)
                      X
                    - Y
                    + y
                      Z
    "#]]
    .assert_eq(&course.xtask("trace").exits(1));
    assert_eq!(course.xtask("run shout both").exits(1), "X\ny\nZ\n");
    assert_eq!(run(&mut course.command("run shout"), "own\n").ok(), "OWN\n");
}

#[test]
fn a_bad_case_is_refused() {
    for (old, new, why) in [
        (
            "{ in/a.txt:",
            "{ ../a.txt:",
            "no plain path inside the case's folder",
        ),
        (
            "{ in/a.txt:",
            "{ /tmp/a.txt:",
            "no plain path inside the case's folder",
        ),
        (
            "{ in/a.txt:",
            "{ in: x, in/a.txt:",
            "both a file and a folder",
        ),
        ("program: shout", "program: shuot", "shuot"),
        ("args: [b.txt]", "args: b.txt", "expected a list"),
        ("exit: 3", "exits: 3", "exits"),
    ] {
        let course = course();
        course.write(MAIN, RIGHT);
        course.edit(GROUP, old, new);
        let ran = course.xtask("grade");
        assert!(ran.err.contains(GROUP), "{ran:#?}");
        ran.refuses(why);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_cannot_find_what_is_expected_of_it() {
    let course = course();
    course.edit(GROUP, r"X\nY\nZ\n", "ANSWER-7731");
    let group = course.root.join(GROUP);
    let code = format!(
        "fn main() {{
            let mut seen = format!(\"{{:?}}{{:?}}\", std::env::args(), std::env::vars());
            for path in [std::env::current_exe().unwrap_or_default(), {group:?}.into()] {{
                seen += &String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default());
            }}
            let wanted = format!(\"ANSWER-{{}}\", std::hint::black_box(7731));
            println!(\"{{}}\", if seen.contains(&wanted) {{ &wanted }} else {{ \"nothing\" }});
        }}"
    );
    let kata = grade(&course, &code);
    assert_eq!(
        kata["groups"][0]["cases"][0]["failure"]["run"]["stdout"],
        "nothing"
    );
    // Unconfined, the same program does find the file.
    assert_eq!(
        verdicts(&course.xtask("grade --format json").json()["katas"][0])[0],
        "passed"
    );
}
