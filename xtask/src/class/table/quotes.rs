//! Checks the quotes in CSV. The `csv` crate accepts any: a stray one makes it take the rows that
//! follow for part of a cell, and a space in front of one makes the quote part of the value.

/// A quote that opens a cell, and that nothing closes at the end of a cell.
pub struct StrayQuote {
    /// How many lines of the text come before it.
    pub lines_before: usize,
}

/// The same text without the spaces in front of quoted cells.
pub fn tidy(text: &str, delimiter: char) -> Result<String, StrayQuote> {
    let ends_a_cell = [delimiter, '\n'];
    let mut tidied = String::with_capacity(text.len());
    let mut rest = text;
    // Each turn moves one cell, with its delimiter, from `rest` to `tidied`.
    while !rest.is_empty() {
        let unpadded = rest.trim_start_matches(' ');
        if unpadded.starts_with('"') {
            let Some(length) = quoted_length(unpadded, ends_a_cell) else {
                let lines_before = tidied.matches('\n').count();
                return Err(StrayQuote { lines_before });
            };
            tidied.push_str(&unpadded[..length]);
            rest = &unpadded[length..];
        }
        let length = rest.find(ends_a_cell).map_or(rest.len(), |end| end + 1);
        tidied.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    Ok(tidied)
}

/// The length of the quoted part that `text` starts with, both quotes included.
fn quoted_length(text: &str, ends_a_cell: [char; 2]) -> Option<usize> {
    let mut length = 1;
    loop {
        length += text[length..].find('"')? + 1;
        // Two quotes in a row stand for one, and close nothing.
        if !text[length..].starts_with('"') {
            break;
        }
        length += 1;
    }
    let (quoted, after) = text.split_at(length);
    let after = after.trim_start_matches(' ');
    let is_whole_cell = after.is_empty() || after.starts_with(ends_a_cell);
    // `"Bo" Li` is untidy, but takes nothing from another cell.
    let is_harmless = !quoted.contains(ends_a_cell);
    (is_whole_cell || is_harmless).then_some(length)
}
