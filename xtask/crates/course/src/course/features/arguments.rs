//! What can be said of the common types of argument, in a kata without a board.

use super::{Numbers, Table, row};
use crate::model::types::Type;
use crate::model::value::Value;

/// The table for an argument of this type.
pub fn of_one(ty: &Type) -> Option<&'static Table> {
    match ty.target() {
        Type::Integer(_) => Some(&INTEGER),
        Type::Bool => Some(&BOOL),
        Type::Str | Type::String => Some(&TEXT),
        Type::Vec(_) | Type::Slice(_) => Some(&LIST),
        _ => None,
    }
}

/// The table that compares two neighbouring arguments.
pub fn of_two(first: &Type, second: &Type) -> Option<&'static Table> {
    matches!((first, second), (Type::Integer(_), Type::Integer(_))).then_some(&TWO_INTEGERS)
}

static INTEGER: Table = Table {
    read: |input| Some([input[0].integer()?, 0, 0, 0, 0, 0]),
    parts: &[],
    sizes: &[row("{0}", "{0}", |[number, ..]| number)],
    properties: &[
        row("{0} is negative", "{0} es negativo", |[number, ..]| {
            number < 0
        }),
        row("{0} is even", "{0} es par", |[number, ..]| number % 2 == 0),
        row("{0} is odd", "{0} es impar", |[number, ..]| number % 2 != 0),
    ],
};

static TWO_INTEGERS: Table = Table {
    read: |input| Some([input[0].integer()?, input[1].integer()?, 0, 0, 0, 0]),
    parts: &[],
    sizes: &[],
    properties: &[
        row("{0} equals {1}", "{0} es igual a {1}", |[a, b, ..]| a == b),
        row(
            "{0} is less than {1}",
            "{0} es menor que {1}",
            |[a, b, ..]| a < b,
        ),
        row(
            "{0} is greater than {1}",
            "{0} es mayor que {1}",
            |[a, b, ..]| a > b,
        ),
    ],
};

static BOOL: Table = Table {
    read: |input| Some([(input[0] == Value::Bool(true)).into(), 0, 0, 0, 0, 0]),
    parts: &[],
    sizes: &[],
    properties: &[
        row("{0} is true", "{0} es true", |[is_true, ..]| is_true == 1),
        row("{0} is false", "{0} es false", |[is_true, ..]| is_true == 0),
    ],
};

static TEXT: Table = Table {
    read: read_text,
    parts: &[],
    sizes: &[row(
        "the length of {0}",
        "la longitud de {0}",
        |[length, ..]| length,
    )],
    properties: &[
        row("{0} is empty", "{0} no tiene nada", |[length, ..]| {
            length == 0
        }),
        row(
            "{0} has a character outside ASCII",
            "{0} tiene un carácter que no es ASCII",
            |[_, foreign, ..]| foreign > 0,
        ),
        row(
            "{0} has a capital letter",
            "{0} tiene una mayúscula",
            |[_, _, capitals, ..]| capitals > 0,
        ),
        row(
            "{0} has white space",
            "{0} tiene espacios",
            |[.., spaces, _, _]| spaces > 0,
        ),
        row(
            "{0} has a digit",
            "{0} tiene un dígito",
            |[.., digits, _]| digits > 0,
        ),
        row(
            "{0} has punctuation",
            "{0} tiene signos de puntuación",
            |[.., punctuation]| punctuation > 0,
        ),
        row(
            "the length of {0} is even",
            "la longitud de {0} es par",
            |[length, ..]| length % 2 == 0,
        ),
        row(
            "the length of {0} is odd",
            "la longitud de {0} es impar",
            |[length, ..]| length % 2 == 1,
        ),
    ],
};

fn read_text(input: &[Value]) -> Option<Numbers> {
    let [Value::Text(text)] = input else {
        return None;
    };
    let [
        mut length,
        mut foreign,
        mut capitals,
        mut spaces,
        mut digits,
        mut punctuation,
    ] = [0; 6];
    for c in text.chars() {
        length += 1;
        foreign += i128::from(!c.is_ascii());
        capitals += i128::from(c.is_uppercase());
        spaces += i128::from(c.is_whitespace());
        digits += i128::from(c.is_ascii_digit());
        punctuation += i128::from(c.is_ascii_punctuation());
    }
    Some([length, foreign, capitals, spaces, digits, punctuation])
}

static LIST: Table = Table {
    read: read_list,
    parts: &[],
    sizes: &[row(
        "the length of {0}",
        "la longitud de {0}",
        |[length, ..]| length,
    )],
    properties: &[
        row("{0} is empty", "{0} no tiene nada", |[length, ..]| {
            length == 0
        }),
        row(
            "{0} has a repeated item",
            "{0} tiene un elemento repetido",
            |[_, repeats, ..]| repeats > 0,
        ),
        row(
            "{0} has a negative number",
            "{0} tiene un número negativo",
            |[_, _, negatives, ..]| negatives > 0,
        ),
        row("{0} has a 0", "{0} tiene un 0", |[.., zeros, _, _]| {
            zeros > 0
        }),
        row(
            "the numbers in {0} are out of order",
            "los números de {0} están desordenados",
            |[.., descents, _]| descents > 0,
        ),
        row(
            "the length of {0} is even",
            "la longitud de {0} es par",
            |[length, ..]| length % 2 == 0,
        ),
        row(
            "the length of {0} is odd",
            "la longitud de {0} es impar",
            |[length, ..]| length % 2 == 1,
        ),
    ],
};

fn read_list(input: &[Value]) -> Option<Numbers> {
    let [Value::List(items)] = input else {
        return None;
    };
    let mut distinct: Vec<&Value> = items.iter().collect();
    distinct.sort();
    distinct.dedup();
    let integers: Vec<i128> = items.iter().filter_map(Value::integer).collect();
    let counts = [
        items.len(),
        items.len() - distinct.len(),
        integers.iter().filter(|&&number| number < 0).count(),
        integers.iter().filter(|&&number| number == 0).count(),
        integers.windows(2).filter(|pair| pair[0] > pair[1]).count(),
        0,
    ];
    Some(counts.map(|count| count as i128))
}
