//! The nine dots of a phone's lock screen.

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

#[test]
fn the_start_is_marked() {
    assert_eq!(
        draw('C'),
        [" A   B  [C]", "", " D   E   F", "", " G   H   I"]
    );
}
