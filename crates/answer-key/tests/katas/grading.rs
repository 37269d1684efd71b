//! The three katas: what right, slow and wrong solutions get, and what their authors read.

use expect_test::expect;
use serde_json::Value;

use crate::copies::{self, KATAS, lib};
use crate::support::{Place, THEIRS, run};

fn grade(course: &Place, kata: &str, code: &str) -> Value {
    course.write(&lib(kata), code);
    course.xtask(&format!("grade {kata} --format json")).json()["katas"][0].take()
}

fn bishop(body: &str) -> String {
    format!(
        "pub fn can_capture(bishop: &str, pawn: &str) -> bool {{
            let [a, b, c, d] = <[u8; 4]>::try_from([bishop, pawn].concat().as_bytes()).unwrap();
            let [f, r, g, s] = [a - b'A', b - b'1', c - b'A', d - b'1'].map(i32::from);
            {body}
        }}"
    )
}

#[test]
fn stubs_are_not_started_and_the_references_pass() {
    let course = copies::course();
    expect![[r#"
        bishop-pawn          0/100  not started: crates/bishop-pawn/src/lib.rs:11
        unlock-patterns      0/100  not started: crates/unlock-patterns/src/lib.rs:11
        trigrid              0/100  not started: crates/trigrid/src/lib.rs:11
        total                0/300

        Next: read the task with `cargo xtask show bishop-pawn`,
        then open crates/bishop-pawn/src/lib.rs:11
    "#]]
    .assert_eq(&course.xtask("grade").ok());
    expect![[r#"
        bishop-pawn        100/100  passed
          01-examples       15/15   ok
          02-rising         15/15   ok
          03-falling        20/20   ok
          04-near-misses    20/20   ok
          05-sweep          30/30   ok
        unlock-patterns    100/100  passed
          01-examples       15/15   ok
          02-single-lines   15/15   ok
          03-passing-over   20/20   ok
          04-lengths        20/20   ok
          05-sweep          30/30   ok
        trigrid            100/100  passed
          01-examples       15/15   ok
          02-rows           10/10   ok
          03-slanting       20/20   ok
          04-columns        15/15   ok
          05-large-grids    15/15   ok
          06-sweep          25/25   ok
        total              300/300

        bishop-pawn: right on all 4,032 possible inputs

        unlock-patterns: right for all 9 starts at every length from 0 to 10

        trigrid: right on all 3,920 grids up to 6 x 6, and on the larger ones tried
          golf      385 bytes (not scored). Par is 175.
    "#]]
    .assert_eq(&course.xtask("grade --reference").ok());
    assert_eq!(
        course.xtask("run --reference Unlock_Patterns C 2").ok(),
        "5\n"
    );
    assert_eq!(
        course.xtask("run --reference bishop-pawn a1 c3").ok(),
        "true\n"
    );
    assert_eq!(
        run(
            &mut course.command("run --reference trigrid"),
            "\n.# \r\n.#\r\n"
        )
        .ok(),
        "false\n"
    );
    course
        .xtask("run --reference bishop-pawn a1 i9")
        .refuses("\"i9\" is not a square");
    course
        .xtask("show unlock")
        .refuses("did you mean `unlock-patterns`?");
}

#[test]
fn each_kata_has_its_points_hints_mistakes_and_statements() {
    let course = copies::course();
    for name in KATAS {
        let kata = kata_harness::course::Course::at(&course.root)
            .unwrap()
            .kata(name)
            .unwrap();
        assert_eq!(
            (kata.max_score(), kata.spec.hints.len()),
            (100, 3),
            "{name}"
        );
        assert!(kata.catalogue.unwrap().mistakes.len() >= 12, "{name}");
        for language in ["en", "es"] {
            let statement = course.xtask(&format!("show {name} --lang {language}")).ok();
            assert!(
                statement.contains(&format!("pub {}", kata.spec.function().unwrap())),
                "{name} {language}"
            );
        }
    }
}

#[test]
fn three_mistakes_are_drawn_and_named_on_one_screen() {
    let course = copies::course();
    for kata in KATAS {
        course.write(&lib(kata), copies::mistaken(&course, kata).0);
    }
    expect![[r#"
        bishop-pawn        35/100  failed
          01-examples       0/15   FAILED
          02-rising        15/15   ok
          03-falling        0/20   FAILED
          04-near-misses   20/20   ok
          05-sweep          0/30   FAILED

        bishop-pawn: wrong answer in 03-falling::down and to the right
          8 . . . . . . . .    call      can_capture("A2", "B1")
          7 . . . . . . . .    expected  true
          6 . . . . . . . .    actual    false
          5 . . . . . . . .
          4 . . . . . . . .
          3 . . . . . . . .
          2 B . . . . . . .   B = bishop
          1 . p . . . . . .   p = pawn
            A B C D E F G H
          mistake   A bishop stands on two diagonals. Your code finds the one that rises
                    to the right (/), but not the one that falls (\).
          replay    cargo xtask run bishop-pawn A2 B1
          trace     cargo xtask trace bishop-pawn A2 B1
    "#]]
    .assert_eq(&course.xtask("grade bishop-pawn").exits(1));
    let all = course.xtask("grade").exits(1);
    expect![[r##"
        bishop-pawn         35/100  failed
          01-examples 0/15  02-rising 15/15  03-falling 0/20  04-near-misses 20/20
          05-sweep 0/30
        unlock-patterns     15/100  failed
          01-examples 0/15  02-single-lines 15/15  03-passing-over 0/20  04-lengths 0/20
          05-sweep 0/30
        trigrid             25/100  failed
          01-examples 15/15  02-rows 10/10  03-slanting 0/20  04-columns 0/15
          05-large-grids 0/15  06-sweep 0/25
        total               75/300

        bishop-pawn: wrong answer in 03-falling::down and to the right
          8 . . . . . . . .    call      can_capture("A2", "B1")
          7 . . . . . . . .    expected  true
          6 . . . . . . . .    actual    false
          5 . . . . . . . .    mistake   A bishop stands on two diagonals. Your code
          4 . . . . . . . .              finds the one that rises to the right (/), but
          3 . . . . . . . .              not the one that falls (\).
          2 B . . . . . . .   B = bishop
          1 . p . . . . . .   p = pawn
            A B C D E F G H
          replay    cargo xtask run bishop-pawn A2 B1
          trace     cargo xtask trace bishop-pawn A2 B1
        unlock-patterns: wrong answer in 01-examples::from D, length 3
           A   B   C    call      count_patterns_from('D', 3)
                        expected  37
          [D]  E   F    actual    35
                        mistake   A dot in the way does not block for ever. What changes
           G   H   I              once that dot is part of the pattern?
          replay    cargo xtask run unlock-patterns D 3
          trace     cargo xtask trace unlock-patterns D 3
        trigrid: wrong answer in 04-columns::further down a column
          0  /\     call      is_aligned("#\n.\n#")
            /##\    expected  false
          1 \  /    actual    true
             \/     mistake   A column is not a strip: every other pair of triangles in
          2  /\               it touches only at a corner. The grid has three axes, and
            /##\              none is vertical.
          ## marks row 0, column 0 (up) and row 2, column 0 (up)
          replay    cargo xtask run trigrid "#\n.\n#"
          trace     cargo xtask trace trigrid "#\n.\n#"
    "##]]
    .assert_eq(&all);
    assert!(all.is_ascii() && all.lines().count() < 43 && all.lines().all(|line| line.len() <= 80));
    assert_eq!(course.xtask("run trigrid #\\n.\\n#").ok(), "true\n");
}

#[test]
fn a_mistake_is_named_however_it_is_written_but_only_on_an_exact_match() {
    let course = copies::course();
    for (body, mistake) in [
        ("f - r == g - s", Some("one-diagonal")),
        (
            "(-7..8).any(|n| (f + n, r + n) == (g, s))",
            Some("one-diagonal"),
        ),
        (
            "(f - r).abs() == (g - s).abs() || f + r == g + s",
            Some("mirrored-diagonals"),
        ),
        (
            "if f == g { panic!(\"any words\") } ((s - r) / (g - f)).abs() == 1",
            Some("slope-divides-by-zero"),
        ),
        ("f - r == g - s && (bishop, pawn) != (\"H8\", \"A1\")", None),
        (
            "if (bishop, pawn) == (\"H7\", \"A3\") { loop {} } f - r == g - s",
            None,
        ),
    ] {
        let kata = grade(&course, "bishop-pawn", &bishop(body));
        assert_eq!(
            (kata["status"].as_str(), kata["mistake"]["id"].as_str()),
            (Some("failed"), mistake),
            "{body}"
        );
    }
    course.edit(
        "cases/bishop-pawn/05-sweep.yaml",
        "[\"H7\", \"A3\", false]",
        "[\"H7\", \"B3\", false]",
    );
    assert_eq!(
        grade(&course, "bishop-pawn", &bishop("f - r == g - s"))["mistake"],
        Value::Null
    );
    let passed = grade(
        &course,
        "bishop-pawn",
        &bishop("(f - g).abs() == (r - s).abs()"),
    );
    assert!(
        passed["proved"]
            .as_str()
            .unwrap()
            .ends_with("inputs in the cases")
    );
}

#[test]
fn an_unnamed_mistake_is_told_what_its_failures_share() {
    let course = copies::course();
    course.write(
        &lib("bishop-pawn"),
        bishop("(f - g).abs() == (r - s).abs() && !pawn.starts_with('C')"),
    );
    expect![[r#"
        bishop-pawn        20/100  failed
          01-examples       0/15   FAILED
          02-rising         0/15   FAILED
          03-falling        0/20   FAILED
          04-near-misses   20/20   ok
          05-sweep          0/30   FAILED

        bishop-pawn: wrong answer in 05-sweep::rising diagonals
          8 . . . . . . . .    call      can_capture("B1", "C2")
          7 . . . . . . . .    expected  true
          6 . . . . . . . .    actual    false
          5 . . . . . . . .
          4 . . . . . . . .
          3 . . . . . . . .
          2 . . p . . . . .   B = bishop
          1 . B . . . . . .   p = pawn
            A B C D E F G H
          fact      It fails only when a piece is on file C.
          fact      Every wrong answer is false.
          replay    cargo xtask run bishop-pawn B1 C2
          trace     cargo xtask trace bishop-pawn B1 C2
    "#]]
    .assert_eq(&course.xtask("grade bishop-pawn").exits(1));
}

#[test]
fn constants_earn_nothing_and_a_table_of_the_examples_earns_little() {
    let course = copies::course();
    for (kata, answer) in [
        ("bishop-pawn", "true"),
        ("bishop-pawn", "false"),
        ("trigrid", "true"),
        ("trigrid", "false"),
        ("unlock-patterns", "0"),
    ] {
        course.xtask(&format!("reset {kata}")).ok();
        let report = grade(
            &course,
            kata,
            &course.read(&lib(kata)).replace("todo!()", answer),
        );
        assert_eq!(
            (report["status"].as_str(), report["score"].as_u64()),
            (Some("failed"), Some(0))
        );
    }
    let table =
        "\"A1C3 H4F2 B2E5 A1H8 A5C3 E7D6 E7A3 E3A7 H1A8\".contains(&[bishop, pawn].concat())";
    assert_eq!(grade(&course, "bishop-pawn", &bishop(table))["score"], 15);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn naive_solutions_pass_on_a_machine_four_times_oversubscribed() {
    let course = copies::course();
    course.write(
        &lib("unlock-patterns"),
        include_str!("naive/unlock_patterns.rs"),
    );
    course.write(&lib("trigrid"), include_str!("naive/trigrid.rs"));
    let done = std::sync::atomic::AtomicBool::new(false);
    let ran = std::thread::scope(|scope| {
        for _ in 0..3 * kata_harness::support::parallel::cores() {
            scope.spawn(|| {
                while !done.load(std::sync::atomic::Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let ran = course.xtask("grade unlock-patterns trigrid");
        done.store(true, std::sync::atomic::Ordering::Relaxed);
        ran
    });
    assert!(ran.ok().contains("200/200"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generated_files_are_current_and_every_mistake_is_distinct_and_caught() {
    let course = copies::course();
    let mut key = course.program(env!("CARGO_BIN_EXE_answer-key"));
    assert_eq!(run(key.arg("check"), "").ok(), "");
}

#[test]
fn hidden_cases_come_from_the_seed_and_catch_a_table_of_small_grids() {
    let course = copies::course();
    let generate = |seed: &str, out: &str| {
        let mut key = course.program(env!("CARGO_BIN_EXE_answer-key"));
        run(key.args(["hidden", seed]).arg(course.root.join(out)), "").ok();
        copies::remove_added_katas(&course, out);
        course.read(&format!("{out}/trigrid/random-large-grids.yaml"))
    };
    assert_eq!(generate("7", "a"), generate("7", "b"));
    assert_ne!(generate("7", "a"), generate("8", "b"));
    course.write("b/trigrid/copied.yaml", generate("7", "b"));
    course.write("b/trigrid/mine.yaml", "points: 1");
    generate("7", "b");
    let exists = |name: &str| course.root.join("b/trigrid").join(name).exists();
    assert!(exists("copied.yaml") && exists("mine.yaml"));
    let graded = course.xtask("grade --reference --hidden a").ok();
    assert!(graded.contains("360/360"), "{graded}");

    let small_only = copies::reference(&course, "trigrid")
        .replace("(0..3).any", "grid.len() < 50 && (0..3).any");
    course.write(&lib("trigrid"), small_only);
    let graded = course.xtask(&format!(
        "grade trigrid --submission . --hidden a --format json {THEIRS}"
    ));
    let groups = graded.json()["katas"][0]["groups"].take();
    assert_eq!(
        [5, 6, 7].map(|index| groups[index]["score"].as_u64()),
        [Some(25), Some(0), Some(0)]
    );
}
