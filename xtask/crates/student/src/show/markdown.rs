//! Lays out a statement's Markdown for a terminal. Code, pictures and tables keep their shape.

use colored::Colorize;
use console::measure_text_width;
use kata_harness::support::text::wrap;

/// Drops the marks of headings, fences and bold text, and wraps what is wider than `columns`.
pub fn for_terminal(markdown: &str, columns: usize) -> String {
    let mut text = String::new();
    let mut paragraph: Vec<&str> = Vec::new();
    let mut is_code = false;
    for line in markdown.lines() {
        let is_fence = ["```", "~~~"]
            .iter()
            .any(|fence| line.trim_start().starts_with(fence));
        let is_indented_code = paragraph.is_empty() && line.starts_with("    ");
        let is_prose = !is_code && !is_fence && !is_indented_code && !stands_alone(line);
        if !is_prose || marker_width(line) > 0 {
            text += &fit(&paragraph, columns);
            paragraph.clear();
        }
        if is_fence {
            is_code = !is_code;
        } else if is_code {
            // Even an empty line is indented, so that no page ends there.
            text += &format!("  {line}\n");
        } else if is_prose {
            paragraph.push(line);
        } else if let Some(heading) = heading(line) {
            text += &format!("{}\n", heading.bold().underline());
        } else {
            text += &format!("{line}\n");
        }
    }
    text + &fit(&paragraph, columns)
}

/// Shows `**this**` in bold, and `*this*` in italics. Code is left alone, and so is a lone `*`.
fn emphasised(text: &str) -> String {
    let mut shown = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(['`', '*']) {
        shown += &rest[..start];
        rest = &rest[start..];
        let mark = if rest.starts_with("**") {
            "**"
        } else {
            &rest[..1]
        };
        rest = &rest[mark.len()..];
        let is_tight = |(inside, _): &(&str, &str)| mark == "`" || inside.trim() == *inside;
        let Some((inside, after)) = rest.split_once(mark).filter(is_tight) else {
            shown += mark;
            continue;
        };
        shown += &match mark {
            "`" => format!("`{inside}`"),
            // In `2*a*b` the stars are not marks.
            _ if shown.ends_with(char::is_alphanumeric) => format!("{mark}{inside}{mark}"),
            "**" => inside.bold().to_string(),
            _ => inside.italic().to_string(),
        };
        rest = after;
    }
    shown + rest
}

/// The words of a heading. `#[derive(Debug)]` is none.
fn heading(line: &str) -> Option<&str> {
    let words = line.strip_prefix('#')?.trim_start_matches('#');
    words.starts_with(' ').then(|| words.trim_start())
}

/// Whether it is blank, a heading, a row of a table, or a link's address.
fn stands_alone(line: &str) -> bool {
    let line = line.trim_start();
    line.is_empty()
        || heading(line).is_some()
        || line.starts_with('|')
        || (line.starts_with('[') && line.contains("]: "))
}

/// How wide the `- `, `1. ` or `> ` is that starts an item, with its indentation. 0 if none does.
fn marker_width(line: &str) -> usize {
    let item = line.trim_start_matches(' ');
    let after_number = item.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = after_number.len() < item.len() && after_number.starts_with(". ");
    let is_marked = ["- ", "* ", "+ ", "> "]
        .iter()
        .any(|marker| item.starts_with(marker));
    if is_numbered || is_marked {
        line.len() - after_number.len() + 2
    } else {
        0
    }
}

fn fit(paragraph: &[&str], columns: usize) -> String {
    if paragraph
        .iter()
        .all(|line| measure_text_width(line) <= columns)
    {
        return emphasised(&String::from_iter(
            paragraph.iter().flat_map(|line| [line, "\n"]),
        ));
    }
    let joined = paragraph.join(" ");
    let (marker, words) = joined.split_at(marker_width(paragraph[0]));
    let lines = wrap(words, columns.saturating_sub(marker.len()));
    let wrapped = lines.join(&format!("\n{}", " ".repeat(marker.len())));
    format!("{marker}{}\n", emphasised(&wrapped))
}

#[test]
fn marks_go_and_only_prose_that_is_too_wide_is_wrapped() {
    let plain = |markdown: &str, columns| {
        console::strip_ansi_codes(&for_terminal(markdown, columns)).into_owned()
    };
    assert_eq!(
        plain(
            "# A long heading\n\nshort\nlines\n\n```\n# code *is* wide\n\n```\n| a wide | table |\n",
            10
        ),
        "A long heading\n\nshort\nlines\n\n  # code *is* wide\n  \n| a wide | table |\n"
    );
    assert_eq!(
        plain(
            "one two three\nfour\n- five six seven\n  eight\n10. nine ten\n",
            10
        ),
        "one two\nthree four\n- five six\n  seven\n  eight\n10. nine\n    ten\n"
    );
    assert_eq!(plain("#[test] goes first", 12), "#[test] goes\nfirst\n");
    assert_eq!(
        plain("* A *strip*, **two** `*a* b`, 2 * 3 * 4, 2*a*b", 80),
        "* A strip, two `*a* b`, 2 * 3 * 4, 2*a*b\n"
    );
}
