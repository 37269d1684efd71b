//! An instructor's whole job, as docs/authoring.md tells it.

use expect_test::expect;
use kata_harness::solution::tree::{Folder, walk};
use kata_harness::support::files;

use crate::copies::{self, Cargo, KATAS, lib};
use crate::support::{Place, run};

const SIGNATURE: &str = "fn second_largest(numbers: &[i32]) -> Option<i32>";
const KEY: &str = "crates/answer-key/src/katas/second_largest";

/// Writes the code block that the manual gives for `path`.
fn write_from_the_manual(course: &Place, path: &str) {
    let manual = course.read("docs/authoring.md");
    let (_, rest) = manual.split_once(&format!("`{path}`:\n")).unwrap();
    let block = rest.split("```").nth(1).unwrap();
    let (_language, code) = block.split_once('\n').unwrap();
    course.write(path, code);
}

/// Every file under `folder`, with its content.
fn contents(folder: &std::path::Path) -> Vec<(String, String)> {
    let tree = Folder(folder.to_owned());
    let tops = files::list(folder).unwrap().into_iter();
    let paths = tops.flat_map(|top| walk(&tree, &files::name(&top)).unwrap());
    paths
        .map(|entry| {
            (
                entry.path.clone(),
                files::read_text(&folder.join(entry.path)).unwrap(),
            )
        })
        .collect()
}

#[test]
fn a_struct_and_a_trait_are_added_verified_handed_out_and_solved() {
    let cargo = Cargo::lock();
    let course = copies::course();
    course.xtask("new shopping-cart").ok();
    let scaffold = course.xtask("grade shopping-cart --reference").ok();
    assert!(scaffold.contains("100/100"), "{scaffold}");
    for path in [
        "crates/shopping-cart/README.md",
        "cases/shopping-cart/kata.yaml",
        "cases/shopping-cart/starter/lib.rs",
        "cases/shopping-cart/basics.rs",
        "cases/shopping-cart/01-basics.yaml",
        "crates/answer-key/src/katas/shopping_cart/solution.rs",
    ] {
        write_from_the_manual(&course, path);
    }
    cargo.xtask(&course, "generate").ok();
    let starter = course.read("cases/shopping-cart/starter/lib.rs");
    assert_eq!(course.read(&lib("shopping-cart")), starter);
    let verified = cargo.xtask(&course, "verify --stubs");
    assert_eq!(
        verified.err,
        "note: shopping-cart: a barely edited starter earns 0 of 100 points\n"
    );
    assert!(verified.ok().contains(" rows, 4 tests, "));

    let solution = copies::reference(&course, "shopping-cart");
    course.write(&lib("shopping-cart"), &solution);
    let handout = Place::new();
    run(course.command("handout").arg(&handout.root), "").ok();
    assert_eq!(handout.read(&lib("shopping-cart")), starter);
    let test = |filter: &str| {
        let arguments = format!("test --locked -p shopping-cart --test cases -- {filter}");
        cargo.run(&handout, &arguments)
    };
    assert!(test("").ok().contains("0 passed; 0 failed; 4 ignored"));

    let (without_display, _) = solution.split_once("impl fmt::Display").unwrap();
    handout.write(&lib("shopping-cart"), without_display);
    let graded = handout.xtask("grade shopping-cart").exits(1);
    assert!(graded.contains("75/100"), "{graded}");
    assert!(test("").exits(101).contains("3 passed; 1 failed"));
    let filtered = test("01-basics::prices").ok();
    assert!(filtered.contains("1 passed; 0 failed; 0 ignored; 0 measured; 3 filtered out"));

    handout.write(&lib("shopping-cart"), &solution);
    assert!(test("").ok().contains("4 passed; 0 failed; 0 ignored"));
}

#[test]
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
fn a_fourth_kata_is_added_verified_handed_out_and_solved() {
    let cargo = Cargo::lock();
    let course = copies::course();
    run(
        course
            .command("new second-largest --signature")
            .arg(SIGNATURE),
        "",
    )
    .ok();
    assert!(
        cargo
            .run(&course, "xtask grade")
            .ok()
            .contains("second-largest")
    );
    // Otherwise `verify` would say that it builds this first.
    cargo.run(&course, "build --package xtask").ok();
    let unfinished = cargo.run(&course, "xtask verify");
    assert_eq!(unfinished.err, "");
    expect![[r#"
        second-largest: crates/second-largest/README.md still has a TODO; fill it in

        second-largest: cases/second-largest/01-examples.yaml still has a TODO; fill it in

        second-largest: cases/second-largest/kata.yaml still has a TODO; fill it in

        second-largest: always answering None earns the points of 01-examples; add a case with another answer

        second-largest: the reference solution does not work yet
        second-largest: not started, open crates/answer-key/src/katas/second_largest/solution.rs:6

        5 problems
    "#]].assert_eq(&unfinished.exits(1));

    let too_soon = run(course.command("handout").arg(&Place::new().root), "").err;
    assert!(
        too_soon.starts_with("warning: second-largest is not ready")
            && too_soon.lines().count() == 1
    );

    course.write("crates/second-largest/README.md", "# Second largest\n");
    for path in [
        "cases/second-largest/kata.yaml",
        "cases/second-largest/01-examples.yaml",
    ] {
        write_from_the_manual(&course, path);
    }
    assert_eq!(files::list(&course.root.join(KEY)).unwrap().len(), 1);
    for file in ["solution.rs", "mistakes/repeats-count.rs", "mod.rs"] {
        write_from_the_manual(&course, &format!("{KEY}/{file}"));
    }
    let unlisted = cargo.run(&course, "xtask verify --stubs").exits(1);
    assert!(
        unlisted.ends_with("yet; run `cargo xtask generate`\n\n1 problem\n"),
        "{unlisted}"
    );
    cargo.run(&course, "xtask generate").ok();
    std::fs::remove_file(course.root.join("cases/second-largest/02-sweep.yaml")).unwrap();
    assert!(
        cargo
            .run(&course, "xtask verify")
            .exits(1)
            .contains("02-sweep.yaml is out of date")
    );
    cargo.run(&course, "xtask generate").ok();
    assert!(
        cargo
            .run(&course, "xtask verify --stubs")
            .ok()
            .starts_with("The course is sound")
    );
    cargo
        .run(&course, "xtask generate --seed 7 --out hidden")
        .ok();
    cargo.run(&course, "xtask verify --hidden hidden").ok();

    let handout = Place::new();
    run(course.command("handout").arg(&handout.root), "").ok();
    cargo.run(&handout, "build --locked --package xtask").ok();
    assert!(
        cargo
            .run(&handout, "xtask grade")
            .ok()
            .contains("not started")
    );
    let solve = |body: &str| {
        let code = format!(
            "pub {SIGNATURE} {{ let mut all = numbers.to_vec(); all.sort(); {body} all.pop(); all.pop() }}"
        );
        handout.write(&lib("second-largest"), code);
        cargo.run(&handout, "xtask grade second-largest")
    };
    expect![[r#"
        second-largest    0/100  failed
          01-examples     0/40   FAILED
          02-sweep        0/60   FAILED

        second-largest: wrong answer in 01-examples::too few different values
          call      second_largest([7, 7])
          expected  None
          actual    Some(7)
          mistake   What if the largest value is there twice?
          replay    cargo xtask run second-largest "[7, 7]"
    "#]]
    .assert_eq(&solve("").exits(1));
    assert!(solve("all.dedup();").ok().contains("100/100"));
    assert!(
        cargo
            .run(&handout, "test --locked -p second-largest")
            .ok()
            .contains("0 failed; 0 ignored")
    );
}

#[test]
fn a_refused_kata_leaves_nothing_behind() {
    let course = copies::course();
    let before = contents(&course.root);
    for (name, signature, why) in [
        (
            "mean",
            "fn mean(numbers: &[Money]) -> Money",
            "the type `Money` is not supported",
        ),
        ("mean", "mean", "is not a signature"),
        ("../mean", SIGNATURE, "cannot be a kata's name"),
        ("Mean Value", SIGNATURE, "cannot be a kata's name"),
        ("match", SIGNATURE, "cannot be a kata's name"),
        ("trigrid", SIGNATURE, "already exists"),
        ("serde-json", SIGNATURE, "is taken"),
        ("total", SIGNATURE, "is taken"),
    ] {
        run(
            course.command("new").args([name, "--signature", signature]),
            "",
        )
        .refuses(why);
    }
    assert!(contents(&course.root) == before);

    // This makes the very last step fail.
    course.write("crates/trigrid/Cargo.toml", "not a manifest");
    let before = contents(&course.root);
    run(course.command("new mean --signature").arg(SIGNATURE), "")
        .refuses("cannot update Cargo.lock");
    assert!(contents(&course.root) == before && !course.root.join("cases/mean").exists());
}

#[test]
fn a_handout_holds_no_solution_and_grades_the_same() {
    let (course, handout) = (copies::course(), Place::new());
    for kata in KATAS {
        course.write(&lib(kata), copies::mistaken(&course, kata).0);
        course.write(
            &format!("crates/{kata}/tests/mine.rs"),
            copies::reference(&course, kata),
        );
    }
    course.commit(".", "2026-12-01T10:00:00Z");
    let write = || run(course.command("handout").arg(&handout.root), "");
    write().ok();

    let written = contents(&handout.root);
    for (path, text) in &written {
        assert!(
            !path.contains("answer-key") && !path.starts_with(".git/"),
            "{path}"
        );
        for function in ["can_capture", "count_patterns_from", "is_aligned"] {
            let bodies = text
                .lines()
                .filter(|line| line.contains(&format!("fn {function}(")) && line.ends_with('{'));
            assert_eq!(
                bodies.count() > 0,
                path.ends_with("src/lib.rs") && text.contains(function),
                "{path}"
            );
        }
    }
    assert!(!handout.read("Cargo.lock").contains("answer-key"));
    assert_eq!(
        handout.xtask("grade --format json").json()["katas"][0]["status"],
        "not-started"
    );
    write().refuses("already has content");
    assert!(contents(&handout.root) == written);

    for kata in KATAS {
        handout.write(&lib(kata), course.read(&lib(kata)));
    }
    assert_eq!(
        handout.xtask("grade --format json").out,
        course.xtask("grade --format json").out
    );
}

#[test]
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
        bishop-pawn: the mistake `loops` takes over 1s on ["A1", "A2"], so no student would get its hint
        bishop-pawn: the mistake `sleeps` takes over 1s on ["A1", "A2"], so no student would get its hint
        bishop-pawn: the mistake `exits` ends the program on ["A1", "A2"], so no student would get its hint
        bishop-pawn: the mistake `recurses` overflows its stack on ["A1", "A2"], so no student would get its hint
        bishop-pawn: the mistake `hoards` runs out of memory on ["A1", "A2"], so no student would get its hint
        trigrid: the reference solution takes over 1s on ["#....................................................................................................................................................................................................."##]].assert_eq(&causes.join("\n"));

    let before = contents(&course.root.join("cases"));
    cargo
        .xtask(&course, "generate")
        .refuses("(the stack is full)");
    assert!(contents(&course.root.join("cases")) == before);
    cargo
        .xtask(&course, "generate --seed 1 --out hidden")
        .refuses("the reference solution stops on");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn cargo_test_passes_in_a_fresh_handout() {
    let cargo = Cargo::lock();
    let (course, handout) = (copies::course(), Place::new());
    run(course.command("handout").arg(&handout.root), "").ok();
    cargo.run(&handout, "test --locked --workspace").ok();
}
