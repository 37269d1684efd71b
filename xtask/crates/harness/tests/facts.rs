//! Seeded solutions, wrong in random ways: each sentence is read back and checked on every row.

use std::collections::BTreeSet;

use fastrand::Rng;
use kata_harness::course::{Course, Kata};
use kata_harness::grading::facts::{RowResult, WrongOutcome, find};
use kata_harness::model::language::Language;
use kata_harness::model::value::Value;
use kata_harness::render::phrase::Phrase;
use kata_harness::support::files::{self, Scratch};

/// One call of `f(a, b, text)`. An answer of `None` is a panic.
#[derive(Clone, Copy)]
struct Sample<'a> {
    a: i128,
    b: i128,
    text: &'a str,
    right: i128,
    given: Option<i128>,
}

const TEXTS: [&str; 5] = ["", "ab", "A c", "ñ12", "x, y, z"];

fn right(a: i128, b: i128, text: &str, is_bool: bool) -> i128 {
    let number = 6 * (a * a + 3 * b + text.len() as i128);
    if is_bool {
        (number % 7 < 3).into()
    } else {
        number
    }
}

fn kata(is_bool: bool) -> Kata {
    let folder = Scratch::inside(&std::env::temp_dir()).unwrap();
    let returns = if is_bool { "bool" } else { "i32" };
    let spec = format!("title: F\nsignature: 'fn f(a: i32, b: i32, text: &str) -> {returns}'");
    let mut cases = "points: 1\ncases:\n- name: all\n  rows:\n".to_owned();
    for (a, b) in (-3..6).flat_map(|a| (0..6).map(move |b| (a, b))) {
        for text in TEXTS {
            let answer = value(right(a, b, text, is_bool), is_bool);
            cases += &format!("  - [{a}, {b}, \"{text}\", {answer}]\n");
        }
    }
    files::write(&folder.path().join("cases/f/kata.yaml"), spec).unwrap();
    files::write(&folder.path().join("cases/f/all.yaml"), cases).unwrap();
    Course::at(folder.path()).unwrap().kata("f").unwrap()
}

fn value(number: i128, is_bool: bool) -> Value {
    match u128::try_from(number) {
        _ if is_bool => Value::Bool(number % 2 != 0),
        Ok(natural) => Value::Natural(natural),
        Err(_) => Value::Negative(number),
    }
}

/// A bug is a place where it strikes, and what it does there.
fn with_bug(sample: Sample, [place, effect, k]: [i128; 3], is_bool: bool) -> Option<i128> {
    let Sample {
        a, b, text, given, ..
    } = sample;
    let strikes = match place {
        0 | 1 => true,
        2 => a > k,
        3 => a < 0 && b == k,
        4 => b <= k && text.contains(' '),
        5 => a == b,
        6 => (1..=k).contains(&b),
        7 => !text.is_ascii() || text.is_empty(),
        _ => (a * 7 + b * 5 + text.len() as i128) % 11 == k,
    };
    let wrong = match effect {
        0 => None,
        1 => Some(k),
        2 => given.map(|given| given + k - 2),
        3 => given.map(|given| given * 2),
        4 => given.map(|given| given / 3),
        5 => given.map(|given| given + b + 1),
        6 => Some(right(a, k, text, is_bool)),
        _ => Some(right(a, b + 1, text, is_bool)),
    };
    let answer = if strikes { wrong } else { given };
    answer.map(|answer| {
        if is_bool {
            answer.rem_euclid(2)
        } else {
            answer
        }
    })
}

fn number(word: &str) -> i128 {
    match word {
        "true" => 1,
        "false" => 0,
        _ => word.parse().unwrap(),
    }
}

/// What a condition means, going by its words alone.
fn meets(sample: Sample, condition: &str) -> bool {
    let condition = condition.replace("the length of `text`", "`length`");
    let size = |name: &str| match name {
        "`a`" => sample.a,
        "`b`" => sample.b,
        "`length`" => sample.text.chars().count() as i128,
        _ => number(name),
    };
    let has = |kind: fn(char) -> bool| sample.text.chars().any(kind);
    match condition.split(' ').collect::<Vec<_>>()[..] {
        ["`text`", "is", "empty"] => sample.text.is_empty(),
        ["`text`", "has", "white", "space"] => has(|c| c == ' '),
        ["`text`", "has", "punctuation"] => has(|c| c == ','),
        ["`text`", "has", "a", "digit"] => has(|c| c == '1'),
        ["`text`", "has", "a", "capital", "letter"] => has(|c| c == 'A'),
        ["`text`", "has", .., "outside", "ASCII"] => has(|c| c == 'ñ'),
        [x, "is", "negative"] => size(x) < 0,
        [x, "is", "even"] => size(x) % 2 == 0,
        [x, "is", "odd"] => size(x) % 2 != 0,
        [x, "is" | "equals", y] => size(x) == size(y),
        [x, "is", "less", "than", y] => size(x) < size(y),
        [x, "is", "greater", "than", y] => size(x) > size(y),
        [x, "is", "at", "least", y] => size(x) >= size(y),
        [x, "is", "at", "most", y] => size(x) <= size(y),
        [x, "is", "from", y, "to", z] => (size(y)..=size(z)).contains(&size(x)),
        _ => panic!("an unknown condition: {condition}"),
    }
}

/// Whether a sentence about where it fails is true of one sample.
fn holds_when(sample: Sample, subject: &str, conditions: &str) -> bool {
    let (subject, how) = subject.rsplit_once(' ').unwrap();
    let shows = sample.given != Some(sample.right)
        && match subject {
            "It fails" => true,
            "It wrongly panics" => sample.given.is_none(),
            "It gives a wrong answer" => sample.given.is_some(),
            _ => sample.given == Some(number(subject.strip_prefix("It wrongly says ").unwrap())),
        };
    let is_met = conditions
        .split(", and ")
        .all(|condition| meets(sample, condition));
    if how == "exactly" {
        shows == is_met
    } else {
        !shows || is_met
    }
}

/// Whether a sentence is true of one sample among `all`.
fn holds(sentence: &str, sample: Sample, all: &[Sample]) -> bool {
    let sentence = sentence.trim_end_matches('.');
    let Sample {
        a,
        b,
        text,
        right,
        given,
    } = sample;
    if let Some((subject, conditions)) = sentence.split_once(" when ") {
        return holds_when(sample, subject, conditions);
    }
    if let Some(condition) = sentence.strip_prefix("It is right as long as ") {
        return given == Some(right) || !meets(sample, condition);
    }
    let wrong_answers =
        |is_so: &dyn Fn(i128) -> bool| given.is_none_or(|given| given == right || is_so(given));
    let right_at = |a, b| {
        all.iter()
            .find(|other| (other.a, other.b, other.text) == (a, b, text))
            .unwrap()
            .right
    };
    match sentence
        .trim_start_matches("Every wrong answer is ")
        .split(' ')
        .collect::<Vec<_>>()[..]
    {
        ["It", "answers", k, "for", "every", "input"] => given == Some(number(k)),
        ["Every", "answer", "is", "the", "opposite", ..] => given == Some(1 - right),
        ["Every", "failure", "is", "a", "panic"] => given.is_none_or(|given| given == right),
        ["Changing", "only", name, ..] => all.iter().all(|other| {
            let same = [
                ("`a`", other.a == a),
                ("`b`", other.b == b),
                ("`text`", other.text == text),
            ];
            other.given == given
                || same
                    .iter()
                    .any(|(which, is_same)| *which != name && !is_same)
        }),
        [k] => wrong_answers(&|given| given == number(k)),
        ["too", "high"] => wrong_answers(&|given| given > right),
        ["too", "low"] => wrong_answers(&|given| given < right),
        ["too", "high", "by", k] => wrong_answers(&|given| given == right + number(k)),
        ["too", "low", "by", k] => wrong_answers(&|given| given == right - number(k)),
        [.., "times", k] => wrong_answers(&|given| given == right * number(k)),
        [.., "divided", "by", k] => wrong_answers(&|given| given * number(k) == right),
        [.., "`a", sign, "1`"] => {
            wrong_answers(&|given| given == right_at(a + number(&format!("{sign}1")), b))
        }
        [.., "`b", sign, "1`"] => {
            wrong_answers(&|given| given == right_at(a, b + number(&format!("{sign}1"))))
        }
        _ => panic!("an unknown sentence: {sentence}"),
    }
}

#[test]
fn every_stated_fact_is_true_of_every_row() {
    let katas = [kata(false), kata(true)];
    let mut kinds = BTreeSet::new();
    for seed in 0..600 {
        let mut rng = Rng::with_seed(seed);
        let is_bool = seed % 3 == 0;
        let kata = &katas[usize::from(is_bool)];
        let bugs: Vec<[i128; 3]> = (0..rng.usize(1..=2))
            .map(|_| [rng.i128(0..9), rng.i128(0..8), rng.i128(0..5)])
            .collect();
        let (mut samples, mut rows) = (Vec::new(), Vec::new());
        let (group, case) = (&kata.groups[0], &kata.groups[0].cases()[0]);
        for row in &case.rows {
            let [a, b, Value::Text(text)] = &row.input[..] else {
                unreachable!()
            };
            let (a, b) = (a.integer().unwrap(), b.integer().unwrap());
            let right = right(a, b, text, is_bool);
            let mut sample = Sample {
                a,
                b,
                text,
                right,
                given: Some(right),
            };
            for bug in &bugs {
                sample.given = with_bug(sample, *bug, is_bool);
            }
            let outcome = sample.given.map_or(WrongOutcome::Panic(None), |given| {
                WrongOutcome::Answer(value(given, is_bool))
            });
            let wrong = (sample.given != Some(right)).then_some(outcome);
            rows.push(RowResult {
                group,
                case,
                row,
                wrong,
            });
            samples.push(sample);
        }
        let facts = find(kata, &rows);
        assert!(facts.len() <= 2);
        for fact in facts {
            let sentence = Phrase::Fact(&fact).localize(Language::English);
            let is_true = samples
                .iter()
                .all(|sample| holds(&sentence, *sample, &samples));
            assert!(is_true, "seed {seed}: {sentence}");
            kinds.insert(
                format!("{fact:?}")
                    .split(['(', ' '])
                    .next()
                    .unwrap()
                    .to_owned(),
            );
        }
    }
    let kinds = Vec::from_iter(kinds).join(" ");
    assert_eq!(
        kinds,
        "Always Fraction Ignores Multiple OffBy OnlyWhen Opposite Panics RightUpTo Says TooHigh TooLow"
    );
}
