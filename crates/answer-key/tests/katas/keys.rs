//! `generate` and `verify`, on keys whose functions are linked into the key's program.

use expect_test::expect;

use crate::cargo::Cargo;
use crate::copies::{self, lib};
use crate::support::{contents, run};

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_mistakes_file_joins_the_linked_ones() {
    let cargo = Cargo::lock();
    let course = copies::course();
    let catalogue = "cases/bishop-pawn/mistakes.yaml";
    let before = course.read(catalogue);
    let wrong = "pub fn can_capture(bishop: &str, _: &str) -> bool { bishop == \"A1\" }";
    course.write(
        "crates/answer-key/src/katas/bishop_pawn/mistakes/corner.rs",
        format!("//! Not only from the corner.\n{wrong}"),
    );
    cargo.xtask(&course, "generate").ok();
    let after = course.read(catalogue);
    let added = after.strip_prefix(&before).unwrap();
    assert!(added.starts_with("  - id: \"corner\"\n"), "{added}");

    course.write(&lib("bishop-pawn"), wrong);
    let report = course.xtask("grade bishop-pawn --format json").json();
    assert_eq!(
        report["katas"][0]["mistake"]["hint"],
        "Not only from the corner."
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn generate_removes_only_the_groups_that_it_wrote() {
    let cargo = Cargo::lock();
    let course = copies::course();
    let exists = |name: &str| course.root.join("cases/bishop-pawn").join(name).exists();
    let sweep = course.read("cases/bishop-pawn/05-sweep.yaml");
    let case = "{ name: mine, input: { bishop: A1, pawn: C3 }, expected: true }";
    let mine = format!(
        "{}\npoints: 0\ncases: [{case}]\n",
        sweep.lines().next().unwrap()
    );
    course.write("cases/bishop-pawn/06-by-hand.yaml", &mine);
    let ran = cargo.xtask(&course, "generate");
    assert!(
        ran.err
            .contains("06-by-hand.yaml starts like a generated file"),
        "{ran:?}"
    );

    let key = "crates/answer-key/src/katas/bishop_pawn/mod.rs";
    course.edit(key, "05-sweep", "05-all-pairs");
    cargo.xtask(&course, "generate").ok();
    assert!(exists("05-all-pairs.yaml") && !exists("05-sweep.yaml"));
    assert_eq!(course.read("cases/bishop-pawn/06-by-hand.yaml"), mine);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn verify_lists_every_problem_in_one_run() {
    let cargo = Cargo::lock();
    let course = copies::course();
    course.edit("cases/bishop-pawn/02-rising.yaml", "false]", "true]");
    course.write("cases/bishop-pawn/06-more.yam", "");
    course.edit(
        "crates/bishop-pawn/README.md",
        "pawn: &str)",
        "\n    pawn: &str,\n)",
    );
    course.edit(
        "crates/unlock-patterns/README.es.md",
        "length: usize",
        "length: u8",
    );
    course.edit("cases/trigrid/02-rows.yaml", "points", "pints");
    course.edit(
        "cases/unlock-patterns/05-sweep.yaml",
        "points: 30",
        "points: 31",
    );
    course.write(
        &lib("unlock-patterns"),
        copies::reference(&course, "unlock-patterns"),
    );
    let mut verify = course.command("verify --stubs");
    verify.envs(
        cargo
            .command(&course, "")
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    let problems = run(&mut verify, "").exits(2);
    let firsts = problems
        .split("\n\n")
        .map(|problem| problem.lines().next().unwrap());
    expect![[r#"
        cases/trigrid/02-rows.yaml:1: unknown key `pints`
        cases/trigrid/02-rows.yaml: `points` is missing
        cases/bishop-pawn/06-more.yam is not graded; name it *.yaml, or remove it
        bishop-pawn: always answering true earns the points of 02-rising; add a case with another answer
        bishop-pawn: the reference solution disagrees with a case; fix one of them
        unlock-patterns: src/ is not the stub; run `cargo xtask reset unlock-patterns`
        unlock-patterns: crates/unlock-patterns/README.es.md shows another signature; write
        unlock-patterns: 05-sweep.yaml is out of date; run `cargo xtask generate`
        8 problems"#]].assert_eq(&firsts.collect::<Vec<_>>().join("\n"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_stale_file_a_twin_and_a_harmless_mistake_are_all_reported() {
    let cargo = Cargo::lock();
    let course = copies::course();
    let spoilt = "{ let (mut all, spare) = (mistakes::all(), mistakes::all());
                    all[1].function = spare[0].function; all[2].function = solution::can_capture; all }";
    let key = "crates/answer-key/src/katas/bishop_pawn/mod.rs";
    course.edit(key, "&mistakes::all())", &format!("&{spoilt})"));
    expect![[r#"
        bishop-pawn: mistakes.yaml is out of date; run `cargo xtask generate`

        bishop-pawn: the mistakes `one-diagonal` and `one-diagonal-falling` are alike; merge them

        bishop-pawn: the sweep does not catch the mistake `only-to-the-right`; extend the sweep

        bishop-pawn: only the sweep catches the mistake `only-to-the-right`; add a case for it

        4 problems
    "#]]
    .assert_eq(&cargo.xtask(&course, "verify").exits(1));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_function_of_the_key_that_never_answers_is_reported() {
    let cargo = Cargo::lock();
    let course = copies::course();
    let mut mistakes = "Mistake<Function>] = &[".to_owned();
    for (id, body) in [
        ("loops", "loop { print!(\"again\") }"),
        ("sleeps", "loop { std::thread::park() }"),
        ("exits", "std::process::exit(0)"),
        (
            "recurses",
            "fn on(n: u64) -> u64 { std::hint::black_box(on(n + 1)) + 1 } on(0) > 0",
        ),
        (
            "hoards",
            "std::hint::black_box(vec![0_u8; 1 << 60]).is_empty()",
        ),
    ] {
        mistakes +=
            &format!("Mistake {{ id: {id:?}, hint: \"?\", function: |_, _| {{ {body} }} }},");
    }
    let key = "crates/answer-key/src/katas/bishop_pawn";
    course.edit(
        &format!("{key}/mistakes.rs"),
        "Mistake<Function>] = &[",
        &mistakes,
    );
    let start = "-> bool {";
    let looping = "-> bool { while std::hint::black_box(true) {}";
    course.edit(
        "crates/answer-key/src/katas/trigrid/solution.rs",
        start,
        looping,
    );

    let problems = cargo.xtask(&course, "verify").exits(1);
    let stopped = problems.lines().filter(|line| line.contains("; help: "));
    let causes: Vec<&str> = stopped
        .filter_map(|line| line.split("; help").next())
        .collect();
    expect![[r##"
        bishop-pawn: the mistake `loops` stops on ["A1", "A2"] (its 1 s ran out here, and as much again for printing), so no student would get its hint
        bishop-pawn: the mistake `sleeps` stops on ["A1", "A2"] (no answer within 1 s), so no student would get its hint
        bishop-pawn: the mistake `exits` stops on ["A1", "A2"] (the program exited with code 0), so no student would get its hint
        bishop-pawn: the mistake `recurses` stops on ["A1", "A2"] (the stack is full), so no student would get its hint
        bishop-pawn: the mistake `hoards` stops on ["A1", "A2"] (asked for over 256 MiB), so no student would get its hint
        trigrid: the reference solution stops on ["#.....................................................................................................................................................................................................: no answer within 1 s"##]].assert_eq(&causes.join("\n"));

    let before = contents(&course.root.join("cases"));
    cargo
        .xtask(&course, "generate")
        .refuses("(the stack is full)");
    assert!(contents(&course.root.join("cases")) == before);
    cargo
        .xtask(&course, "generate --seed 1 --out hidden")
        .refuses("the reference solution stops on");
}
