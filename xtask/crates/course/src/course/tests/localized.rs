//! Text in two languages, and `reasons`.

use expect_test::expect;

use super::{CHESS, CLEAN, load, load_one};
use crate::course::Reason;
use crate::model::language::LocalizedText;
use crate::model::value::Value;

#[test]
fn any_text_for_students_may_have_spanish_and_no_digest_changes() {
    let spec = CHESS.replace("title: T", "title: { es: Té, en: Tea }")
        + "hints:\n  - Alone.\n  - en: Why?\n    es: ¿Por\n      qué?\n";
    let group = CLEAN.replace(
        "name: one",
        "name: { en: one, es: uno }\n    hint: { en: 'Yes, so', es: 'Sí, así' }",
    ) + "hint: { en: Only English }\n";
    let kata = load_one(&spec, &group).unwrap();
    assert_eq!(kata.spec.title, LocalizedText::both("Tea", "Té"));
    assert_eq!(
        kata.spec.hints,
        [
            LocalizedText::english("Alone."),
            LocalizedText::both("Why?", "¿Por qué?")
        ]
    );
    assert_eq!(
        kata.groups[0].hint,
        Some(LocalizedText::english("Only English"))
    );
    let case = &kata.groups[0].cases()[0];
    assert_eq!(case.name, LocalizedText::both("one", "uno"));
    assert_eq!(case.hint, Some(LocalizedText::both("Yes, so", "Sí, así")));
    assert_eq!(kata.digest, load_one(CHESS, CLEAN).unwrap().digest);
}

#[test]
fn a_bad_translation_is_refused_with_its_remedy() {
    let mut errors = Vec::new();
    for hint in [
        "{ es: Uno }",
        "{ en: One, fr: Un }",
        "{ en: One, two, es: Uno }",
        "{ en: One, es: Uno, es: Dos }",
        "{ en: One, es: '' }",
        "{ en: One, es: [Uno] }",
    ] {
        errors.push(load_one(CHESS, &format!("hint: {hint}\n{CLEAN}")).unwrap_err());
    }
    expect![[r#"
        cases/toy/g.yaml:1: `hint`: `en` is missing
        help: write `{ en: "...", es: "..." }`, or one text; put text with a `:` or a `,` in quotes
        cases/toy/g.yaml:1: `hint`: expected text, found a mapping with the key `fr`
        help: write `{ en: "...", es: "..." }`, or one text; put text with a `:` or a `,` in quotes
        cases/toy/g.yaml:1: `hint`: expected text, found a mapping with the key `two`
        help: write `{ en: "...", es: "..." }`, or one text; put text with a `:` or a `,` in quotes
        cases/toy/g.yaml:1: `hint`: duplicate key `es`
        help: keep only one of them
        cases/toy/g.yaml:1: `hint`: expected text, found ""
        help: write it in quotes
        cases/toy/g.yaml:1: `hint`: expected text, found a list of 1
        help: write it in quotes"#]]
    .assert_eq(&errors.join("\n"));
}

#[test]
fn cases_are_told_apart_by_their_english_names() {
    let group = CLEAN.replace("name: many", "name: { en: one, es: otro }");
    let error = load_one(CHESS, &group).unwrap_err();
    assert!(error.contains("duplicate case name"), "{error}");
}

#[test]
fn a_reasons_input_is_tidied_as_a_rows_is() {
    let spec = format!("{CHESS}reasons:\n- [a1, B2, A1 B2]\n- [A1, A2, {{ en: Up, es: Sube }}]\n");
    let reason = |squares: [&str; 2], text| Reason {
        input: squares.map(|square| Value::Text(square.into())).to_vec(),
        text,
    };
    assert_eq!(
        load_one(&spec, CLEAN).unwrap().spec.reasons,
        [
            reason(["A1", "B2"], LocalizedText::english("A1 B2")),
            reason(["A1", "A2"], LocalizedText::both("Up", "Sube")),
        ]
    );
}

#[test]
fn a_bad_reason_is_refused_with_its_row() {
    let mut errors = Vec::new();
    for reasons in [
        "because",
        "[because]",
        "[[A1, B2, fine], [A1, short]]",
        "[[A1, Z9, off the board]]",
        "[[A1, B2, { es: Sube }]]",
    ] {
        errors.push(load_one(&format!("{CHESS}reasons: {reasons}\n"), CLEAN).unwrap_err());
    }
    let built: [(&str, &[u8]); 2] = [
        ("starter/lib.rs", b""),
        ("g.yaml", b"points: 1\nbuilds: true\n"),
    ];
    errors.push(load("title: T\nreasons: [[why]]\n", &built).unwrap_err());
    expect![[r#"
        cases/toy/kata.yaml:4: `reasons`: expected a list, found "because"
        help: put each item on a line of its own, starting with `- `
        cases/toy/kata.yaml:4: `reasons`: row 1: expected a list of 3, found "because"
        help: write [a, b, "text"]
        cases/toy/kata.yaml:4: `reasons`: row 2: expected a list of 3, found a list of 2
        help: write [a, b, "text"]
        cases/toy/kata.yaml:4: `reasons`: row 1: "Z9" is not a square
        help: write a file from A to H, then a rank from 1 to 8
        cases/toy/kata.yaml:4: `reasons`: row 1: `en` is missing
        help: write `{ en: "...", es: "..." }`, or one text; put text with a `:` or a `,` in quotes
        cases/toy/kata.yaml:2: `reasons`: row 1: a reason is about a function's input
        help: add a `signature`, or remove `reasons`"#]]
    .assert_eq(&errors.join("\n"));
}
