//! An instructor's whole job, as docs/authoring.md tells it.

use expect_test::expect;
use kata_harness::support::files;

use super::{empty_course, lib, reference};
use crate::cargo::Cargo;
use crate::support::{Place, THEIRS, contents, run};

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

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_struct_and_a_trait_are_added_verified_handed_out_and_solved() {
    let cargo = Cargo::lock();
    let course = empty_course();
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
    assert_eq!(verified.err, "");
    assert!(verified.ok().contains("1 kata, 0 rows, 4 tests, "));

    let solution = reference(&course, "shopping-cart");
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
#[ignore = "slow: .ci/run runs it"]
fn a_program_with_a_style_gate_is_added_verified_handed_out_and_marked() {
    const MAIN: &str = "crates/count-lines/src/main.rs";
    let cargo = Cargo::lock();
    let course = empty_course();
    course.xtask("new count-lines --program").ok();
    course.write("crates/count-lines/README.md", "# Count lines\n");
    course.write("cases/count-lines/kata.yaml", "title: Count lines\n");
    for path in [
        "cases/count-lines/01-examples.yaml",
        "cases/count-lines/02-style.yaml",
        "crates/answer-key/src/katas/count_lines/solution.rs",
    ] {
        write_from_the_manual(&course, path);
    }
    course.write(
        "hidden/count-lines/more.yaml",
        "points: 20\nprogram: count-lines\ncases: [{ name: SECRET, stdin: \"SECRET\", stdout: 1 }]",
    );
    cargo.xtask(&course, "generate").ok();
    cargo.xtask(&course, "verify --stubs --hidden hidden").ok();

    let right = reference(&course, "count-lines");
    let handout = super::handout_of(&course);
    assert!(handout.xtask("grade").ok().contains("not started"));
    handout.write(MAIN, right.replace("{}", "{} lines"));
    assert!(handout.xtask("grade").exits(1).contains(" 40/100"));
    let tested = cargo
        .run(
            &handout,
            "test --locked -p count-lines --test cases -- --nocapture",
        )
        .exits(101);
    assert!(
        tested.starts_with("2 lines\n1 lines\n") && tested.contains("3 passed; 2 failed"),
        "{tested}"
    );

    let untidy = right.replace("Ok(())", "Ok( () )");
    for (student, code) in [
        ("right", &right),
        ("newlines", &right.replace("lines()", "matches('\\n')")),
        ("untidy", &untidy),
    ] {
        course.write(&format!("forks/{student}/{MAIN}"), code);
    }
    course
        .xtask(&format!(
            "class forks --out results --hidden hidden {THEIRS}"
        ))
        .ok();
    let gradebook = course.read("results/gradebook.csv");
    for row in ["right,120,", "newlines,100,", "untidy,0,"] {
        assert!(gradebook.contains(row), "{gradebook}");
    }
    assert!(
        contents(&course.root.join("results"))
            .iter()
            .all(|(_, text)| !text.contains("SECRET"))
    );

    // These two formats are a pull request's comment and its annotations.
    let report = |format: &str| {
        course
            .xtask(&format!(
                "grade --submission forks/untidy --format {format} {THEIRS}"
            ))
            .exits(1)
    };
    assert!(report("github").contains(&format!("file={MAIN},line=9")));
    expect![[r###"
        ## Score: 0/100

        | Kata | Points | Result |
        |---|--:|---|
        | **count-lines** | **0/100** | **failed** |
        | &emsp;01-examples | 0/90 | ok |
        | &emsp;02-style | 0/10 | failed |

        ### Count lines

        ```text
        count-lines: style to mend in 02-style::rustfmt
        crates/count-lines/src/main.rs:9
                 None => io::read_to_string(io::stdin()).map_err(|why| why.to_string())?,
             };
             println!("{}", text.lines().count());
        -    Ok( () )
        +    Ok(())
         }
        ```

        **Help:** `cargo fmt -p count-lines` lays it out for you.

        **Help:** The kata earns nothing until 02-style passes.

        Replay it:

        ```text
        cargo xtask run count-lines rustfmt
        ```
    "###]]
    .assert_eq(&report("markdown"));
    assert!(report("markdown --lang es").contains("no puntúa hasta que pase 02-style"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_function_is_added_verified_handed_out_and_solved() {
    let cargo = Cargo::lock();
    let course = empty_course();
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
          trace     cargo xtask trace second-largest "[7, 7]"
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
    let course = super::course();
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
        ("gap", SIGNATURE, "already exists"),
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
    course.write("crates/gap/Cargo.toml", "not a manifest");
    let before = contents(&course.root);
    run(course.command("new mean --signature").arg(SIGNATURE), "")
        .refuses("cannot update Cargo.lock");
    assert!(contents(&course.root) == before && !course.root.join("cases/mean").exists());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn cargo_test_passes_in_a_fresh_handout() {
    let cargo = Cargo::lock();
    let (course, handout) = (super::course(), Place::new());
    run(course.command("handout").arg(&handout.root), "").ok();
    cargo.run(&handout, "test --locked --workspace").ok();
}
