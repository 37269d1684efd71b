//! The terminal's size, and how to make text fit it.

use console::{Term, measure_text_width, truncate_str};

/// A number of rows and columns.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    pub rows: usize,
    pub columns: usize,
}

impl Window {
    /// The terminal that standard output goes to. One that will not say has the usual size.
    pub fn of_terminal() -> Self {
        let (rows, columns) = Term::stdout().size_checked().unwrap_or((24, 80));
        Self {
            rows: rows.into(),
            columns: columns.into(),
        }
    }

    /// How many rows `text` takes, once the terminal has wrapped its lines.
    pub fn height(self, text: &str) -> usize {
        let rows = |line: &str| measure_text_width(line).div_ceil(self.usable(line)).max(1);
        text.lines().map(rows).sum()
    }

    /// A character that is two columns wide can leave a row's last column empty.
    fn usable(self, line: &str) -> usize {
        let has_wide = line.chars().any(|c| c >= '\u{1100}');
        self.columns.saturating_sub(has_wide.into()).max(1)
    }

    /// Cuts `text` into pages that each fit. There is always at least one.
    ///
    /// What stands between two empty lines, such as a picture, stays on one page if it can.
    pub fn pages(self, text: &str) -> Vec<String> {
        let mut pages = Vec::new();
        let mut page = String::new();
        let mut used = 0;
        for block in text.replace('\t', "    ").split_inclusive("\n\n") {
            let whole = self.height(block.trim_end_matches('\n'));
            let mut keeps_whole = whole <= self.rows && used + whole > self.rows;
            for line in block.lines() {
                let line =
                    truncate_str(line, self.rows * self.usable(line), "...").into_owned() + "\n";
                let height = self.height(&line);
                let is_full = used + height > self.rows && used > 0;
                if is_full && line == "\n" {
                    continue;
                }
                if is_full || keeps_whole {
                    pages.push(std::mem::take(&mut page));
                    (used, keeps_whole) = (0, false);
                }
                page += &line;
                used += height;
            }
        }
        pages.push(page);
        pages
    }
}

#[test]
fn pages_count_wrapped_lines_and_not_colours() {
    let window = Window {
        rows: 3,
        columns: 5,
    };
    assert_eq!(
        window.height("\u{1b}[31mñññññ\u{1b}[0m\n\nabcdef\n日本語"),
        6
    );
    assert_eq!(window.pages("abcdef\ng\nh\n"), ["abcdef\ng\n", "h\n"]);
    assert_eq!(
        window.pages("a\n\nb\n \nc\n\nd\n"),
        ["a\n\n", "b\n \nc\n", "d\n"]
    );
    assert_eq!(window.pages(&"x".repeat(99)), ["xxxxxxxxxxxx...\n"]);
}
