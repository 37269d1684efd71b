//! The loader, on files as people really save them, and on files that are wrong.

mod localized;
mod match_options;
mod values;

use expect_test::expect;
use fastrand::Rng;

use super::fields::{Document, Problems};
use super::group::Beside;
use super::*;
use crate::model::value::Value;
use crate::model::wire::Encode;
use crate::support::files::Scratch;

const CHESS: &str = "title: T\nsignature: 'fn f(a: &str, b: &str) -> bool'\nboard: chessboard\n";
const GRID: &str = "title: T\nsignature: 'fn f(grid: &str) -> bool'\nboard: triangles\n";
const CLEAN: &str = "points: 5\ncases:\n  - name: one\n    input: { a: A1, b: B1 }\n    \
                     expected: true\n  - name: many\n    rows:\n      - [C2, D7, false]\n";

fn load(spec: &str, case_files: &[(&str, &[u8])]) -> Result<Kata, String> {
    let home = Scratch::inside(&std::env::temp_dir()).unwrap();
    for (name, content) in [("kata.yaml", spec.as_bytes())].iter().chain(case_files) {
        files::write(&home.path().join("cases/toy").join(name), content).unwrap();
    }
    Course::at(home.path())
        .unwrap()
        .kata("toy")
        .map_err(|error| error.to_string())
}

fn load_one(spec: &str, group: &str) -> Result<Kata, String> {
    load(spec, &[("g.yaml", group.as_bytes())])
}

/// One group, read in memory: with a folder for each, thousands of them would wait for the disk.
fn parse_group(spec: &str, content: &[u8]) -> Result<Group, String> {
    let problems = Problems::default();
    let parse = |name: &str, content: &[u8]| {
        Document::parse(content, format!("cases/toy/{name}"), &problems)
    };
    let spec = parse("kata.yaml", spec.as_bytes()).unwrap();
    let spec = Spec::read("toy", None, &spec).unwrap();
    let beside = Beside {
        path: Path::new("cases/toy"),
        shown: "cases/toy",
    };
    let group = parse("g.yaml", content)
        .and_then(|document| Group::read("g".to_owned(), Some(&spec), &document, beside));
    problems.or(group).map_err(|error| error.to_string())
}

fn grid_case(grid: &str) -> String {
    format!("points: 1\ncases:\n  - name: c\n    expected: true\n    input:\n      grid: {grid}\n")
}

#[test]
fn untidy_case_files_equal_the_clean_one() {
    let clean = load_one(CHESS, CLEAN).unwrap();
    assert_eq!(
        clean.groups[0].cases()[1].rows[0].input,
        ["C2", "D7"].map(|square| Value::Text(square.into()))
    );
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{CLEAN}");
    let variants: [Vec<u8>; 14] = [
        marked.clone().into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        utf16(CLEAN, u16::to_be_bytes),
        CLEAN.replace("points: 5", "points: \"5\"").into(),
        format!("---\n{CLEAN}---\n").into(),
        format!("# it's [[[ a comment\n{}", CLEAN.replace('\n', "  # why\n")).into(),
        CLEAN
            .replace("true", "True")
            .replace("false", "FALSE")
            .into(),
        CLEAN.replace("true", "yes").replace("false", "no").into(),
        CLEAN.to_lowercase().into(),
        CLEAN.replace("A1", "' A1 '").into(),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(
            load(CHESS, &[("g.yaml", variant)]).as_ref(),
            Ok(&clean),
            "variant {index}"
        );
    }
    let beside_junk = [
        ("g.yml", CLEAN.as_bytes()),
        ("._g.yaml", b"\0"),
        ("notes.txt", b"["),
    ];
    assert_eq!(load(CHESS, &beside_junk), Ok(clean));
}

#[test]
fn untidy_grids_equal_the_clean_one() {
    for grid in [
        r##""#..\n.#.""##,
        r##""#..\r\n.#.\r\n""##,
        r##""\n\n#..  \n.#. \n\n""##,
        "|\n        #..\n        .#.\n",
        r##"["#..", ".#."]"##,
    ] {
        let kata = load_one(GRID, &grid_case(grid)).unwrap();
        assert_eq!(
            kata.groups[0].cases()[0].rows[0].input,
            [Value::Text("#..\n.#.".into())],
            "{grid}"
        );
    }
}

#[test]
fn a_grid_row_lost_to_a_comment_says_to_quote_it() {
    for grid in [
        "#.#",
        "\n        - #..\n        - .#.",
        "\n        .#.\n        #..",
        "[#.., .#.]",
    ] {
        let error = load_one(GRID, &grid_case(grid)).unwrap_err();
        assert!(
            error.contains("quote") && error.contains("`#`"),
            "{grid}: {error}"
        );
    }
}

#[test]
fn a_number_may_be_quoted_padded_or_grouped_as_in_rust() {
    let spec = |seconds: &str| {
        format!("title: T\nsignature: 'fn f(a: i32) -> u32'\nlimits: {{ call_seconds: {seconds} }}")
    };
    let group = |rows: &str| format!("points: 1\ncases: [{{ name: c, rows: [{rows}] }}]");
    let clean = load_one(&spec("0.5"), &group("[-7, 1000], [10, 0]")).unwrap();
    let untidy = load_one(&spec("'0.5'"), &group("['-7', 1_000], [010, '-0']"));
    assert_eq!(untidy, Ok(clean));
    for unclear in ["'1.000'", "'1,000'", "'1 000'", "'-1'", "_1"] {
        let error = load_one(&spec("1"), &group(&format!("[1, {unclear}]"))).unwrap_err();
        assert!(error.contains("expected u32"), "{error}");
    }
}

#[test]
fn an_empty_file_and_a_pasted_fence_are_named() {
    let error = load_one(CHESS, "# later\n").unwrap_err();
    assert!(error.contains("the file is empty"), "{error}");
    let error = load_one(CHESS, &format!("```yaml\n{CLEAN}```\n")).unwrap_err();
    assert!(error.contains("Markdown and not YAML"), "{error}");
}

#[test]
fn a_no_break_space_is_named() {
    let error = load_one(CHESS, &CLEAN.replace("points: ", "points:\u{a0}")).unwrap_err();
    assert!(error.contains("no-break space"), "{error}");
}

#[test]
fn every_problem_is_reported_in_one_run() {
    let chess = "points: many\npoint: 1\ncases:\n  - name: a\n    input: { a: I9, b: A1 }\n    expected: 3\n  \
                 - name: a\n    name: b\n    rows: [[A1, a1, true], [A1, true], [A1, 7, true]]\n  \
                 - name: c\n    input: { a: A1, c: A2 }\n  - name: d\n";
    let case_files: [(&str, &[u8]); 6] = [
        ("1.yaml", chess.as_bytes()),
        ("2.yaml", b"points: 1\ncases: []\n"),
        ("2.yml", CLEAN.as_bytes()),
        ("3.yaml", b"points: 1\ncases:\n\t- name: a\n"),
        ("4.yaml", b"points: 1\n---\npoints: 2\n"),
        ("5.yaml", b"hint: caf\xe9"),
    ];
    expect![[r#"
        18 problems

        cases/toy/1.yaml:2: unknown key `point`
        help: did you mean `points`?

        cases/toy/1.yaml:1: `points`: cannot use "many"
        help: write a whole number from 0 to 100000

        cases/toy/1.yaml, case "a": `expected`: expected a bool, found 3
        help: write true or false

        cases/toy/1.yaml, case "a": "I9" is not a square
        help: write a file from A to H, then a rank from 1 to 8

        cases/toy/1.yaml, case "a": duplicate key `name`
        help: keep only one of them

        cases/toy/1.yaml, case "a": duplicate case name
        help: give each case its own

        cases/toy/1.yaml, case "a": row 1: both pieces are on A1
        help: move one of them

        cases/toy/1.yaml, case "a": row 2: expected a list of 3, found a list of 2
        help: write [a, b, answer]

        cases/toy/1.yaml, case "a": row 3: `b`: expected &str, found 7
        help: write it in quotes

        cases/toy/1.yaml, case "c": `expected` is missing
        help: add `expected: ...`

        cases/toy/1.yaml, case "c": unknown key `c`
        help: did you mean `a`?

        cases/toy/1.yaml, case "c": `b` is missing
        help: add `b: ...`

        cases/toy/1.yaml, case "d": it has no rows
        help: give either `input` and `expected`, or `rows`

        cases/toy/2.yaml:2: `cases`: there are none
        help: add at least one

        cases/toy/2.yml: another file is also called `2`
        help: rename or delete one of them

        cases/toy/3.yaml:3: found character that cannot start any token at line 3 column 1, while scanning for the next token
        help: indent with spaces: YAML does not allow tabs there

        cases/toy/4.yaml: the file holds more than one document
        help: remove the `---` between them, or give each its own file

        cases/toy/5.yaml: the file is not Unicode text
        help: save it as UTF-8"#]].assert_eq(&load(CHESS, &case_files).unwrap_err());

    let grids = r##"{ points: 1, cases: [{ name: g, rows: [["#.\n#", no], ["#.\n#.\n.#", no], ["#x#", no]] }] }"##;
    expect![[r#"
        3 problems

        cases/toy/g.yaml, case "g": row 1: the grid is ragged: its line 1 has 2 cells, line 2 has 1
        help: make every row the same length

        cases/toy/g.yaml, case "g": row 2: the grid has 3 marks
        help: mark exactly two cells with `#`

        cases/toy/g.yaml, case "g": row 3: the grid contains 'x'
        help: use only `.` and `#`, with one row on each line"#]]
    .assert_eq(&load_one(GRID, grids).unwrap_err());

    let spec = "title: T\nsignature: fn f(x:u8) -> u8\nboard: keypad\nlimits: { call_seconds: 0, memory: 5 }\n";
    expect![[r#"
        4 problems

        cases/toy/kata.yaml:3: `board`: this board is for functions that take a char and an integer
        help: remove `board`, or fix `signature`

        cases/toy/kata.yaml:4: unknown key `memory`
        help: did you mean `memory_mib`?

        cases/toy/kata.yaml:4: `call_seconds`: cannot use 0
        help: write seconds, from 0.05 to 3600

        cases/toy: this kata has no cases
        help: add a YAML file of cases under cases/toy/"#]]
    .assert_eq(&load(spec, &[]).unwrap_err());
}

#[test]
fn oversized_yaml_is_refused() {
    let list = format!("a: &a [{}]\nb: [{}]", "1,".repeat(3000), "*a,".repeat(3000));
    let text = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(3000));
    let level = |n: usize| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n},").repeat(9));
    let doubling = format!("a0: &a0 x\n{}", (0..12).map(level).collect::<String>());
    for (yaml, reason) in [
        ("#".repeat(yaml::MAX_BYTES + 1), "larger than 2 MiB"),
        (
            format!("a: {}", "[".repeat(100_000)),
            "nested more than 32 deep",
        ),
        (
            format!("a: {}", "[']', ".repeat(100_000)),
            "nested more than 32 deep",
        ),
        (
            format!("{}x", "- ".repeat(10_000)),
            "nested more than 32 deep",
        ),
        (
            format!("hint: a\n  'b\ncases: {}", "[".repeat(100_000)),
            "g.yaml:3: lists and mappings are nested more than 32 deep",
        ),
        (
            format!("hint: a\n  \"b\ncases: {}", "{a: ".repeat(100_000)),
            "g.yaml:3: lists and mappings are nested more than 32 deep",
        ),
        ("\n%TAG !a! b".repeat(101), "more than 100 `%TAG` lines"),
        (list, "once aliases are expanded"),
        (text, "once aliases are expanded"),
        (doubling, "write out any aliases"),
    ] {
        let error = load_one(CHESS, &yaml).unwrap_err();
        assert!(error.contains(reason), "{reason}: {error}");
    }
}

#[test]
fn brackets_in_text_are_not_nesting() {
    let open = "[".repeat(50);
    for text in [
        format!("'{open}'"),
        format!("\"\\\"{open}\""),
        format!("|-\n        {open}"),
        format!("x{open}"),
    ] {
        let kata = load_one(
            "title: T\nsignature: 'fn f(grid: &str) -> bool'",
            &grid_case(&text),
        )
        .unwrap();
        assert!(
            kata.groups[0].cases()[0].rows[0].question.ends_with(&open),
            "{text}"
        );
    }
}

#[test]
fn a_damaged_file_loads_whole_or_names_its_problem() {
    let mut refused = 0;
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let (spec, clean) = if rng.bool() {
            (CHESS, CLEAN.into())
        } else {
            (GRID, grid_case("'#.#'"))
        };
        let mut bytes: Vec<u8> = clean.into();
        for _ in 0..rng.usize(1..4) {
            let (at, byte) = (
                rng.usize(..bytes.len()),
                *rng.choice(b"[]{}:,-#&*!|>'\"\n\t \0\xffa1").unwrap(),
            );
            if rng.bool() {
                bytes[at] = byte
            } else {
                bytes.insert(at, byte)
            }
        }
        match parse_group(spec, &bytes) {
            Ok(group) => {
                assert!(
                    group.cases().iter().all(|case| !case.rows.is_empty()),
                    "seed {seed}"
                )
            }
            Err(error) => {
                assert!(
                    error.contains("cases/toy/g.yaml") && error.contains("\nhelp: "),
                    "{seed}: {error}"
                );
                refused += 1;
            }
        }
    }
    assert!((500..1000).contains(&refused), "{refused}");
}

/// Courses store these digests, so a change here would silence every hint in them.
#[test]
fn stored_digests_keep_their_recipe() {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add_wrong(0, Some(&false.to_wire()));
    fingerprint.add_wrong(7, None);
    let rows = load_one(CHESS, CLEAN).unwrap().groups[0].rows_digest();
    expect![[r#"
        2ee10160d9fe80e547cb31f4c71bfdc87e9d31349c55e726efcaf4b1d2ee36cb
        864a31f25cc3e13eb0f38f2e014cc55c24d69bce708c163d45664730ce90916d"#]]
    .assert_eq(&format!("{rows}\n{}", fingerprint.finish()));
}
