//! Every type, through a case file, the wire and back.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt::Debug;

use fastrand::Rng;

use super::parse_group;
use crate::course::{literal, yaml};
use crate::model::float::{Float, Precision};
use crate::model::outcome::Outcome;
use crate::model::signature::Signature;
use crate::model::types::Type;
use crate::model::value::{Entry, Value};
use crate::model::wire::{Decode, Encode, Reader};

const PLAIN: [&str; 11] = [
    "bool", "i8", "u64", "i128", "u128", "char", "&'a str", "String", "()", "f32", "f64",
];

/// A key has no floats and no hashed collections in it.
fn random_type(rng: &mut Rng, depth: usize, is_key: bool) -> String {
    if depth == 0 {
        let choices = if is_key { 9 } else { 11 };
        return PLAIN[rng.usize(..choices)].to_owned();
    }
    let item = random_type(rng, depth - 1, is_key);
    let other = random_type(rng, depth - 1, is_key);
    let key = random_type(rng, depth - 1, true);
    let kind = if is_key || rng.bool() {
        "BTree"
    } else {
        "Hash"
    };
    match rng.usize(..11) {
        0 => random_type(rng, 0, is_key),
        1 => format!("Vec<{item}>"),
        2 => format!("&'a [{item}]"),
        3 if !item.contains("Option") => format!("Option<{item}>"),
        4 => format!("[{item}; {}]", rng.usize(..3)),
        5 => format!("({item}, {other})"),
        6 => format!("({item},)"),
        7 => format!("Result<{item}, {other}>"),
        8 => format!("{kind}Map<{key}, {item}>"),
        9 => format!("{kind}Set<{key}>"),
        _ => format!("&'a {item}"),
    }
}

fn random_char(rng: &mut Rng) -> char {
    if rng.bool() {
        rng.char(..)
    } else {
        rng.char('\0'..='\u{a0}')
    }
}

fn random_float(rng: &mut Rng, precision: Precision) -> Float {
    let edges = [
        0.0,
        -0.0,
        0.1,
        1e16,
        5e-324,
        f64::NAN,
        f64::INFINITY,
        f64::MIN,
    ];
    let number = match rng.usize(..3) {
        0 => rng.choice(edges).unwrap(),
        1 => f64::from(f32::from_bits(rng.u32(..))),
        _ => f64::from_bits(rng.u64(..)),
    };
    Float::new(number, precision)
}

fn random_values(rng: &mut Rng, ty: &Type) -> Vec<Value> {
    let length = rng.usize(..4);
    (0..length).map(|_| random_value(rng, ty)).collect()
}

fn random_keys(rng: &mut Rng, ty: &Type) -> Vec<Value> {
    let mut keys = random_values(rng, ty);
    keys.sort();
    keys.dedup();
    keys
}

fn random_value(rng: &mut Rng, ty: &Type) -> Value {
    match ty {
        Type::Bool => Value::Bool(rng.bool()),
        Type::Integer(ty) if ty.min < 0 && rng.bool() => Value::Negative(rng.i128(ty.min..0)),
        Type::Integer(ty) => Value::Natural(rng.u128(..=ty.max)),
        Type::Float(precision) => Value::Float(random_float(rng, *precision)),
        Type::Char => Value::Char(random_char(rng)),
        Type::Str | Type::String => {
            Value::Text((0..rng.usize(..6)).map(|_| random_char(rng)).collect())
        }
        Type::Slice(item) | Type::Vec(item) => Value::List(random_values(rng, item)),
        Type::Array(item, length) => {
            Value::List((0..*length).map(|_| random_value(rng, item)).collect())
        }
        Type::Tuple(types) => Value::Tuple(types.iter().map(|ty| random_value(rng, ty)).collect()),
        Type::Option(item) => {
            Value::Optional(rng.bool().then(|| Box::new(random_value(rng, item))))
        }
        Type::Result(ok, _) if rng.bool() => Value::Ok(Box::new(random_value(rng, ok))),
        Type::Result(_, err) => Value::Err(Box::new(random_value(rng, err))),
        Type::Set(_, item) => Value::Set(random_keys(rng, item)),
        Type::Map(_, key, item) => {
            let mut entries = Vec::new();
            for key in random_keys(rng, key) {
                let value = random_value(rng, item);
                entries.push(Entry { key, value });
            }
            Value::Map(entries)
        }
        Type::Reference(target) => random_value(rng, target),
    }
}

#[test]
fn any_value_survives_a_case_file_and_the_wire() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let takes = random_type(rng, 2, false);
        let gives = random_type(rng, 3, false);
        let text = format!("fn f<'a>(x: {takes}) -> {gives}");
        let signature: Signature = text.parse().unwrap();
        assert_eq!(signature.to_string(), text);
        let input = random_value(rng, &signature.parameters[0].ty);
        let expected = random_value(rng, &signature.returns);
        let row = Value::List(vec![input.clone(), expected.clone()]).to_yaml();

        let spec = format!("title: T\nsignature: \"{text}\"");
        let group = format!("points: 1\ncases:\n- name: c\n  rows:\n  - {row}");
        let group = parse_group(&spec, group.as_bytes()).unwrap();
        let row = &group.cases()[0].rows[0];
        assert_eq!(row.question, input.to_wire(), "seed {seed}");
        assert_eq!(*row.expected.value(), expected, "seed {seed}");

        let wire = expected.to_wire();
        let read = |wire: &str| Value::read(&signature.returns, &mut Reader(wire));
        assert_eq!(read(&wire), Some(expected), "seed {seed}");
        let (cut, _) = rng.choice(wire.char_indices().collect::<Vec<_>>()).unwrap();
        assert_eq!(read(&wire[..cut]), None, "seed {seed}");
        assert!(
            row.expected.accepts(&Outcome::Answered(wire)),
            "seed {seed}"
        );
    }
}

fn read(ty: &str, written: &str) -> Result<Value, String> {
    let signature: Signature = format!("fn f(x: {ty})").parse().unwrap();
    let node = yaml::parse(written).unwrap();
    literal::value(&node, &signature.parameters[0].ty).map_err(|problem| problem.what)
}

#[track_caller]
fn means<T: Encode + Decode + PartialEq + Debug>(ty: &str, written: &str, rust: T) {
    let wire = read(ty, written).unwrap().to_wire();
    assert_eq!(wire, rust.to_wire());
    assert_eq!(Reader(&wire).argument::<T>(), rust);
}

#[test]
fn a_case_file_and_rust_agree_on_each_type() {
    for unit in ["[]", "()", "null"] {
        means("()", unit, ());
    }
    means("(u8, &str)", "[1, a]", (1_u8, "a"));
    means::<&[i8; 2]>("&[i8; 2]", "[1, -1]", &[1_i8, -1]);
    means(
        "[f64; 4]",
        "[2, 1_000.5, -.inf, 1e-9]",
        [2.0, 1000.5, f64::NEG_INFINITY, 1e-9],
    );
    // Rounding the second to an f64 first would give its neighbour.
    means(
        "Vec<f32>",
        "[0.1, 7.038531e-26, 16777217]",
        vec![0.1_f32, 7.038531e-26, 16777216.0],
    );
    means("Result<u8, &str>", "{ ok: 3 }", Ok::<u8, &str>(3));
    means(
        "Result<u8, &str>",
        "{ err: empty }",
        Err::<u8, &str>("empty"),
    );
    means(
        "HashSet<u8>",
        "[10, 9, 100]",
        HashSet::from([9_u8, 10, 100]),
    );
    means("BTreeSet<i8>", "[1, -10]", BTreeSet::from([-10_i8, 1]));
    means(
        "HashMap<u8, bool>",
        "{ 10: no, '9': yes }",
        HashMap::from([(9_u8, true), (10, false)]),
    );
    means(
        "BTreeMap<(u8, u8), char>",
        "{ [1, 2]: a }",
        BTreeMap::from([((1_u8, 2_u8), 'a')]),
    );

    let long_key = Value::Map(vec![Entry {
        key: Value::Text("k".repeat(2000)),
        value: Value::Bool(true),
    }]);
    assert_eq!(
        read("HashMap<String, bool>", &long_key.to_yaml()),
        Ok(long_key)
    );
}

#[test]
fn a_value_of_the_wrong_shape_is_refused() {
    for (ty, written, what) in [
        ("(u8, u8)", "[1]", "expected (u8, u8), found a list of 1"),
        ("[u8; 1]", "[1, 2]", "expected [u8; 1], found a list of 2"),
        ("f32", "1e39", "expected f32, found 1e39"),
        ("f64", "1e400", "expected f64"),
        ("f64", "1,5", "expected f64"),
        ("Result<u8, u8>", "{ ok: 1, err: 2 }", "expected Result"),
        ("Result<u8, u8>", "1", "expected Result"),
        ("HashSet<u8>", "[1, 2, 01]", "duplicate item 1"),
        ("HashMap<u8, u8>", "{ 1: 1, '1': 2 }", "duplicate key 1"),
        (
            "HashMap<String, u8>",
            "{ 0x1F: 1 }",
            "expected String, found 31",
        ),
    ] {
        let error = read(ty, written).unwrap_err();
        assert!(error.contains(what), "{written}: {error}");
    }
}
