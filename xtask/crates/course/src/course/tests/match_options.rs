//! `tolerance`, `any_order` and `panics`.

use super::load_one;
use crate::course::Kata;
use crate::model::expectation::{Expectation, common_answer};
use crate::model::outcome::{CallFailure, Outcome, Panic};
use crate::model::wire::Encode;

fn load(returns: &str, group_keys: &str, cases: &str) -> Result<Kata, String> {
    let spec = format!("title: T\nsignature: 'fn f() -> {returns}'");
    load_one(&spec, &format!("points: 1\n{group_keys}\ncases: [{cases}]"))
}

fn expectation(returns: &str, group_keys: &str, case_keys: &str) -> Expectation {
    let case = format!("{{ name: c, input: {{}}, {case_keys} }}");
    let kata = load(returns, group_keys, &case).unwrap();
    kata.groups[0].cases()[0].rows[0].expected.clone()
}

fn answered(answer: impl Encode) -> Outcome {
    Outcome::Answered(answer.to_wire())
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_a_case_may_change_it() {
    for (group, case, answer, is_right) in [
        ("", "expected: 0.3", 0.1 + 0.2, false),
        ("", "expected: 0", -0.0, true),
        ("", "expected: -0.0", 0.0, true),
        ("", "expected: .nan", -f64::NAN, true),
        ("tolerance: 1e-9", "expected: 0.3", 0.1 + 0.2, true),
        (
            "tolerance: 1e-9",
            "expected: 0.3, tolerance: 0",
            0.1 + 0.2,
            false,
        ),
        ("tolerance: 0.01", "expected: 0", -0.009, true),
        ("tolerance: 0.01", "expected: 0", 0.011, false),
        ("", "expected: -1000, tolerance: 0.01", -1009.0, true),
        ("", "expected: -1000, tolerance: 0.01", -1011.0, false),
        ("tolerance: 0.01", "expected: 1", f64::NAN, false),
        ("tolerance: 0.01", "expected: .inf", f64::MAX, false),
        ("tolerance: 2", "expected: 1e308", f64::INFINITY, false),
    ] {
        let accepted = expectation("f64", group, case).accepts(&answered(answer));
        assert_eq!(accepted, is_right, "{group} {case} {answer}");
    }
}

#[test]
fn any_order_frees_only_the_outermost_list_and_counts_repeats() {
    let returns = "Option<Vec<[u8; 2]>>";
    let expected = expectation(
        returns,
        "any_order: true",
        "expected: [[1, 2], [3, 4], [1, 2]]",
    );
    assert!(expected.accepts(&answered(Some([[3, 4], [1, 2], [1, 2]]))));
    assert!(!expected.accepts(&answered(Some([[4, 3], [1, 2], [1, 2]]))));
    assert!(!expected.accepts(&answered(Some([[3, 4], [3, 4], [1, 2]]))));
    assert!(!expected.accepts(&answered(Some([[3, 4], [1, 2]]))));

    let both = "any_order: true\ntolerance: 0.01";
    let points = expectation("Vec<(f64, f64)>", both, "expected: [[1, 2], [1, 3]]");
    assert!(points.accepts(&answered([(0.999, 3.0), (1.001, 2.0)])));
    assert!(!points.accepts(&answered([(0.999, 3.0), (1.001, 3.0)])));
}

#[test]
fn digests_and_fingerprints_see_only_what_decides_a_verdict() {
    let list = |keys: &str| expectation("Vec<f64>", "", keys);
    let free = list("expected: [0, 1], any_order: true");
    assert_eq!(
        free.encoded(),
        list("expected: [1, -0.0], any_order: true").encoded()
    );
    assert_ne!(free.encoded(), list("expected: [0, 1]").encoded());
    assert_ne!(
        list("expected: [1], tolerance: 0.1").encoded(),
        list("expected: [1], tolerance: 0.2").encoded()
    );

    let wrong = [-0.0, 5.0].to_wire();
    let turned = [5.0, 0.0].to_wire();
    assert_eq!(free.canonical(&wrong), free.canonical(&turned));
    let fixed = list("expected: [0, 1]");
    assert_ne!(fixed.canonical(&wrong), fixed.canonical(&turned));
}

#[test]
fn only_a_real_panic_is_a_panic() {
    let panicked = |message: &str| {
        Outcome::Failed(CallFailure::Panicked(Panic::new(message.to_owned(), None)))
    };
    let expected = expectation("()", "", "panics: true");
    assert!(expected.accepts(&panicked("no such hour")));
    assert!(!expected.accepts(&panicked("not yet implemented: later")));
    assert!(!expected.accepts(&panicked("not implemented")));
    assert!(!expected.accepts(&answered(())));
    assert!(!expected.accepts(&Outcome::Failed(CallFailure::StackOverflow)));
}

#[test]
fn a_constant_between_the_answers_is_found() {
    let common = |cases: [&str; 2]| {
        let [first, second] = cases.map(|keys| expectation("f64", "tolerance: 0.25", keys));
        common_answer(&[&first, &second]).map(|answer| answer.to_string())
    };
    assert_eq!(common(["expected: 0", "expected: 0.5"]).unwrap(), "0.25");
    assert_eq!(common(["expected: 0", "expected: 0.6"]), None);
    assert_eq!(common(["expected: 0", "panics: true"]), None);
}

#[test]
fn keys_that_cannot_apply_are_refused() {
    for (returns, group, case, what) in [
        ("u8", "tolerance: 0.1", "rows: [[1]]", "has no f32 or f64"),
        ("u8", "", "rows: [[1]], tolerance: 0.1", "has no f32 or f64"),
        ("f64", "tolerance: -1", "rows: [[1]]", "cannot use -1"),
        ("f64", "tolerance: .nan", "rows: [[1]]", "cannot use NaN"),
        (
            "(u8, u8)",
            "any_order: true",
            "rows: [[[1, 2]]]",
            "is not a list",
        ),
        (
            "u8",
            "",
            "panics: true, input: {}, expected: 1",
            "both `panics` and `expected`",
        ),
        (
            "u8",
            "",
            "panics: true, rows: [[1]]",
            "expected a list of 0",
        ),
        (
            "u8",
            "",
            "panics: false, input: {}",
            "`expected` is missing",
        ),
    ] {
        let error = load(returns, group, &format!("{{ name: c, {case} }}")).unwrap_err();
        assert!(error.contains(what) && error.contains("help: "), "{error}");
    }
    let spec = "title: T\nsignature: 'fn f() -> f64'";
    let error = load_one(spec, "points: 1\nbuilds: true\ntolerance: 0.1").unwrap_err();
    assert!(error.contains("only for a group with `cases`"), "{error}");
}
