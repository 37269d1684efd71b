//! A key writes both languages in one text: a line that starts with `es:` begins the Spanish.

use kata_harness::model::language::LocalizedText;

const MARK: &str = "es:";

/// The English and the Spanish in `text`. One without a Spanish part is kept exactly as it is.
pub fn split(text: &str) -> LocalizedText {
    let mut lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines.retain(|line| !line.is_empty());
    split_lines(&lines).unwrap_or_else(|| LocalizedText::english(text))
}

/// The same for a text that is already in trimmed lines, if one of them begins a Spanish part.
pub(crate) fn split_lines(lines: &[&str]) -> Option<LocalizedText> {
    // The first line is always English, so that no text is left without any.
    let start = (1..lines.len()).find(|&index| lines[index].starts_with(MARK))?;
    let marked = lines[start..].join(" ");
    let spanish = marked[MARK.len()..].trim();
    Some(LocalizedText {
        english: lines[..start].join(" "),
        spanish: (!spanish.is_empty()).then(|| spanish.to_owned()),
    })
}

#[test]
fn only_a_line_that_starts_with_the_mark_begins_the_spanish() {
    for (text, localized) in [
        ("One.\nes: Uno.", LocalizedText::both("One.", "Uno.")),
        (
            "A\n b\n\n  es:\n c\n d\n",
            LocalizedText::both("A b", "c d"),
        ),
        ("One.\r\nes:Uno.", LocalizedText::both("One.", "Uno.")),
        ("One.\nes: ", LocalizedText::english("One.")),
        (
            "Two\n  lines: es: ",
            LocalizedText::english("Two\n  lines: es: "),
        ),
        ("es: first", LocalizedText::english("es: first")),
    ] {
        assert_eq!(split(text), localized, "{text}");
    }
}
