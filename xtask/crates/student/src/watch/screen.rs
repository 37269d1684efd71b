//! What `watch` shows. Whatever else has to go to a later page, the result's heading stays.

use std::slice;

use colored::Colorize;
use kata_harness::grading::report::KataReport;
use kata_harness::model::verdict::Status;
use kata_harness::output::bar;
use kata_harness::render::terminal;
use kata_harness::support::text::printable;

use super::actions::KEYS;
use super::tracked::Tracked;
use super::{Prompt, Watch};
use crate::window::Window;
use crate::words::Line;
use crate::{ending, list};

/// Below this many rows, the result needs the room of the progress bar and the keys.
const MIN_ROWS_FOR_KEYS: usize = 8;

impl Watch {
    /// Never more rows than the window has. The last line has no newline.
    pub(super) fn screen(&self, window: Window) -> String {
        let status = match &self.prompt {
            Prompt::Number(typed) => Line::TypeANumber(typed).localize(self.language),
            Prompt::None | Prompt::Reset => self.progress(),
        };
        let mut footer = format!("{status}\n{}", self.keys(window));
        if window.rows < MIN_ROWS_FOR_KEYS {
            footer.clear();
        }
        // One row above the footer is blank, or says which page this is.
        let rows = window
            .rows
            .saturating_sub(window.height(&footer) + 1)
            .max(1);
        let pages = self.pages(Window { rows, ..window });
        let index = self.page % pages.len();
        let mut page_label = String::new();
        if pages.len() > 1 {
            let words = Line::Page(index + 1, pages.len()).localize(self.language);
            page_label = console::truncate_str(&words, window.columns, "").into_owned();
        }
        format!("{}{page_label}\n{footer}", pages[index])
            .trim_end()
            .to_owned()
    }

    /// The panel and the result together if they fit, and else one after the other.
    fn pages(&self, area: Window) -> Vec<String> {
        let layouts = self.layouts(self.current());
        let fits = |text: &String| area.height(text) <= area.rows;
        let panel = self.panel();
        let with_panel = |result: &String| match panel.as_str() {
            "" => result.clone(),
            panel => format!("{result}\n{panel}"),
        };
        if let Some(all) = layouts.iter().map(with_panel).find(fits) {
            return area.pages(&all);
        }
        // The last layout starts with the heading.
        let shortest = layouts.last().map_or("", String::as_str);
        let (heading, rest) = shortest.split_once('\n').unwrap_or((shortest, ""));
        let heading = Window {
            rows: area.rows.div_ceil(2),
            ..area
        }
        .pages(heading)
        .remove(0);
        let rows = area.rows.saturating_sub(area.height(&heading)).max(1);
        let under_heading = |text: &str| -> Vec<String> {
            let pages = Window { rows, ..area }.pages(text);
            pages
                .iter()
                .map(|page| format!("{heading}{page}"))
                .collect()
        };
        let mut pages = Vec::new();
        if !panel.is_empty() {
            pages = under_heading(&format!("\n{panel}"));
        }
        match layouts.iter().find(|layout| fits(layout)) {
            Some(result) => pages.extend(area.pages(result)),
            None => pages.extend(under_heading(rest)),
        }
        pages
    }

    /// The list is written anew each time, as results and commits come in.
    pub(super) fn panel(&self) -> String {
        match self.prompt {
            Prompt::Number(_) => self.list(),
            Prompt::None | Prompt::Reset => self.panel.clone(),
        }
    }

    fn list(&self) -> String {
        let (repository, language) = (self.repository.as_ref(), self.language);
        let width = self.katas.len().to_string().len();
        let mut lines = Vec::new();
        for (number, tracked) in (1..).zip(&self.katas) {
            let kata = tracked.name.clone();
            let line = match tracked.report() {
                Some(report) => list::line(&self.course, report, repository, language),
                None => format!("{kata}  {}\n", Line::NotGradedYet.localize(language)),
            };
            let line = format!("{number:>width$} {line}");
            lines.push(list::Listed { kata, line });
        }
        // Once all pass, the result has that advice.
        let reports = self
            .katas
            .iter()
            .filter_map(Tracked::report)
            .filter(|_| !self.all_pass());
        match self.course.term() {
            Ok(term) => {
                list::arrange(&lines, term.as_ref(), language)
                    + &list::advice(reports, repository, language)
            }
            Err(error) => printable(&format!("error: {error}\n")),
        }
    }

    /// A kata's result in full.
    pub(super) fn result(&self, index: usize) -> String {
        self.layouts(index).remove(0)
    }

    /// Ways to show a kata's result, from the longest to the shortest.
    fn layouts(&self, index: usize) -> Vec<String> {
        let language = self.language;
        let tracked = &self.katas[index];
        let line = |line: Line| line.localize(language) + "\n";
        let explain = |kata: &KataReport, packed: bool| {
            terminal::explanation(kata, &self.run, packed, language)
        };
        if let Some(first) = tracked.timed_out() {
            return vec![format!(
                "{}\n{}",
                explain(first, false),
                line(Line::StillGrading)
            )];
        }
        let kata = match tracked.graded() {
            None => return vec![line(Line::Grading(&tracked.name))],
            Some(Err(error)) => return vec![printable(&format!("error: {error}\n"))],
            Some(Ok(kata)) => kata,
        };
        let table = |packed: bool| terminal::table(slice::from_ref(kata), packed, language);
        let mut explanation = explain(kata, false);
        match kata.status {
            _ if kata.is_untouched() => {
                vec![explanation + &line(Line::EachSaveIsGraded)]
            }
            Status::NotStarted | Status::Missing | Status::CompileError => vec![explanation],
            Status::Failed => vec![
                format!("{}\n{explanation}", table(false)),
                format!("{}\n{explanation}", table(true)),
                format!("{}\n{}", table(true), explain(kata, true)),
                format!("{explanation}\n{}", table(true)),
            ],
            Status::Passed => {
                let next = if self.all_pass() {
                    ending::all_pass(&self.course, self.repository.as_ref(), language)
                } else {
                    line(Line::PressForNext)
                };
                explanation +=
                    &format!("\n{}\n{next}", ending::offers(&self.course, kata, language));
                vec![
                    format!("{}\n{explanation}", table(false)),
                    format!("{}\n{explanation}", table(true)),
                    explanation,
                ]
            }
        }
    }

    pub(super) fn progress(&self) -> String {
        let reports = self.katas.iter().filter_map(Tracked::report);
        let score: u32 = reports.map(|report| report.score).sum();
        let max_score: u32 = self.katas.iter().map(|kata| kata.max_score).sum();
        let passed = self.katas.iter().filter(|kata| kata.has_passed()).count();
        let bar = bar(score as usize, max_score as usize);
        let left = self
            .katas
            .iter()
            .filter(|kata| kata.graded().is_none())
            .count();
        let katas = self.katas.len();
        let words = match left {
            0 => Line::Progress {
                score,
                max_score,
                passed,
                katas,
            },
            left => Line::ProgressSoFar {
                score,
                max_score,
                left,
            },
        };
        format!("[{bar:.<30}] {}", words.localize(self.language))
    }

    fn keys(&self, window: Window) -> String {
        let each = KEYS.map(|(letter, key)| {
            format!(
                "{} {}",
                letter.to_string().bold(),
                Line::Key(key).localize(self.language)
            )
        });
        let roomy = each.join("   ");
        if window.height(&roomy) == 1 {
            roomy
        } else {
            each.join("  ")
        }
    }
}
