//! The nine dots of a phone's lock screen.

use crate::course::features::{Numbers, Table, row};
use crate::model::value::Value;
use crate::support::error::Problem;

pub fn normalise(start: &mut char) -> Result<(), Problem> {
    if !matches!(start, 'A'..='I' | 'a'..='i') {
        return Err(Problem::new(
            format!("{start:?} is not a dot"),
            "use a letter from A to I",
        ));
    }
    start.make_ascii_uppercase();
    Ok(())
}

/// The starting dot is in brackets.
pub fn draw(start: char) -> Vec<String> {
    let dot = |dot: char| {
        if dot == start {
            format!("[{dot}] ")
        } else {
            format!(" {dot}  ")
        }
    };
    let row = |dots: &str| {
        dots.chars()
            .map(dot)
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    vec![
        row("ABC"),
        String::new(),
        row("DEF"),
        String::new(),
        row("GHI"),
    ]
}

/// The numbers are the start, from 0 for A to 8 for I, and the length.
fn read(input: &[Value]) -> Option<Numbers> {
    let [Value::Char(start), length] = input else {
        return None;
    };
    Some([*start as i128 - 'A' as i128, length.integer()?, 0, 0, 0, 0])
}

#[rustfmt::skip]
pub static FEATURES: Table = Table {
    read,
    parts: &[],
    sizes: &[row("{1}", "{1}", |[_, length, ..]| length)],
    properties: &[
        row("the start is A", "se empieza en A", |[start, ..]| start == 0),
        row("the start is E", "se empieza en E", |[start, ..]| start == 4),
        row("the start is I", "se empieza en I", |[start, ..]| start == 8),
        row("the start is a corner", "se empieza en una esquina", |[start, ..]| matches!(start, 0 | 2 | 6 | 8)),
        row("the start is B, D, F or H", "se empieza en B, D, F o H", |[start, ..]| start % 2 == 1),
        row("the start is not A", "no se empieza en A", |[start, ..]| start != 0),
        row("the start is not E", "no se empieza en E", |[start, ..]| start != 4),
        row("{1} is 0 or over 9", "{1} es 0 o pasa de 9", |[_, length, ..]| length == 0 || length > 9),
    ],
};

#[test]
fn the_start_is_marked() {
    assert_eq!(
        draw('C'),
        [" A   B  [C]", "", " D   E   F", "", " G   H   I"]
    );
}
