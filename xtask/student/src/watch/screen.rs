//! What `watch` shows.

use std::slice;

use colored::Colorize;
use kata_harness::course::layout;
use kata_harness::model::verdict::Status;
use kata_harness::render::terminal;
use kata_harness::support::text::printable;

use super::Watch;
use super::tracked::Tracked;
use crate::list;
use crate::output::bar;

/// Any more would push the first error, the one that matters, off a screen of 24 lines.
const MOST_ERROR_LINES: usize = 19;

impl Watch<'_> {
    pub(super) fn screen(&self) -> String {
        let mut text = self.result(self.current()) + "\n";
        if !self.panel.is_empty() {
            text += &format!("{}\n", self.panel);
        }
        let keys =
            ["hint", "list", "next", "quit"].map(|word| format!("{} {word}", word[..1].bold()));
        text + &format!("{}\n{}\n", self.progress(), keys.join("   "))
    }

    pub(super) fn list(&self) -> String {
        let line = |kata: &Tracked| match kata.report() {
            Some(report) => list::line(self.course, report),
            None => format!("{}  not graded yet\n", kata.name),
        };
        self.katas.iter().map(line).collect()
    }

    pub(super) fn result(&self, index: usize) -> String {
        let name = &self.katas[index].name;
        let kata = match self.katas[index].graded() {
            None => return format!("grading {name}...\n"),
            Some(Err(error)) => return printable(&format!("error: {error}\n")),
            Some(Ok(kata)) => kata,
        };
        let explanation = terminal::explanation(kata, &self.run, false);
        let table = terminal::table(slice::from_ref(kata), false);
        match kata.status {
            Status::NotStarted => {
                let statement = layout::statement(name);
                format!("{explanation}Read the task in {statement}. Each save is graded here.\n")
            }
            Status::CompileError if explanation.lines().count() > MOST_ERROR_LINES => {
                let start: String = explanation
                    .split_inclusive('\n')
                    .take(MOST_ERROR_LINES)
                    .collect();
                format!("{start}`cargo xtask grade {name}` shows the rest.\n")
            }
            Status::Missing | Status::CompileError => explanation,
            Status::Failed => format!("{table}\n{explanation}"),
            Status::Passed => format!("{table}\n{explanation}{}\n", self.after_a_pass()),
        }
    }

    fn after_a_pass(&self) -> &'static str {
        if self.katas.iter().all(Tracked::has_passed) {
            "Every kata passes. Commit, push and open a pull request."
        } else {
            "Press n for the next kata."
        }
    }

    pub(super) fn progress(&self) -> String {
        let reports = self.katas.iter().filter_map(Tracked::report);
        let score: u32 = reports.map(|report| report.score).sum();
        let most: u32 = self.katas.iter().map(|kata| kata.max_score).sum();
        let passed = self.katas.iter().filter(|kata| kata.has_passed()).count();
        let bar = bar(score as usize, most as usize);
        format!(
            "[{bar:.<30}] {score}/{most} points, {passed} of {} katas passed",
            self.katas.len()
        )
    }
}
