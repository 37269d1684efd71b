//! Fits a statement's Markdown to a width. Code, pictures and tables stay as they are.

use console::measure_text_width;
use kata_harness::support::text::wrap;

/// Wraps anew each paragraph or list item that has a line wider than `columns`.
pub fn reflow(markdown: &str, columns: usize) -> String {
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
        if is_prose {
            paragraph.push(line);
        } else {
            text += &format!("{line}\n");
        }
        is_code ^= is_fence;
    }
    text + &fit(&paragraph, columns)
}

/// Whether it is blank, a heading, a row of a table, or a link's address.
fn stands_alone(line: &str) -> bool {
    let line = line.trim_start();
    line.is_empty()
        || line.starts_with(['#', '|'])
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
        return paragraph.iter().map(|line| format!("{line}\n")).collect();
    }
    let joined = paragraph.join(" ");
    let (marker, words) = joined.split_at(marker_width(paragraph[0]));
    let lines = wrap(words, columns.saturating_sub(marker.len()));
    format!(
        "{marker}{}\n",
        lines.join(&format!("\n{}", " ".repeat(marker.len())))
    )
}

#[test]
fn only_prose_that_is_too_wide_is_wrapped() {
    let kept =
        "# A long heading\n\nshort\nlines\n\n```\ncode that is wide\n```\n| a wide | table |\n";
    assert_eq!(reflow(kept, 10), kept);
    assert_eq!(
        reflow(
            "one two three\nfour\n- five six seven\n  eight\n10. nine ten\n",
            10
        ),
        "one two\nthree four\n- five six\n  seven\n  eight\n10. nine\n    ten\n"
    );
}
