//! Says what a result means to the student. Every format lays out these same words.

use super::help::help;
use crate::board::Board;
use crate::report::{CaseReport, Failure, GroupReport, KataReport, Leaning, Status, Verdict};
use crate::text::{count, shorten, thousands, wrap};
use crate::value::Value;

/// The command that replays an input against the student's own code.
pub const RUN: &str = "cargo xtask run";
/// The columns that an explanation may use, once it is indented by two on a screen of 80.
const WIDTH: usize = 78;
/// The columns for a label such as `expected`, and the space after it.
const LABEL: usize = 10;
const MOST_PRINTED_LINES: usize = 5;

/// One kata's or case's result, in words and pictures.
#[derive(Debug, Default)]
pub struct Explanation {
    /// The result in one line.
    pub heading: String,
    /// The failing input, drawn.
    picture: Vec<String>,
    /// What happened, for a fixed-width font. These lines may hold the student's text.
    facts: Vec<String>,
    /// Labelled sentences, written by the course. They never hold the student's text.
    pub advice: Vec<(&'static str, String)>,
    /// The command that calls the solution on the failing input.
    pub replay: Option<String>,
}

impl Explanation {
    /// The picture and the facts, without the advice.
    pub fn evidence(&self) -> Vec<String> {
        beside(&self.picture, &self.facts).unwrap_or([&self.picture[..], &self.facts].concat())
    }

    /// All of it, as plain text.
    pub fn plain(&self) -> String {
        self.frame([self.evidence(), self.advice_lines(WIDTH)].concat())
    }

    /// Like [`Explanation::plain`], but shorter: the advice goes beside the picture if it fits.
    pub fn packed(&self) -> String {
        let narrowed = |width| {
            beside(
                &self.picture,
                &[self.facts.clone(), self.advice_lines(width)].concat(),
            )
        };
        (WIDTH / 2..=WIDTH)
            .rev()
            .find_map(narrowed)
            .map_or_else(|| self.plain(), |it| self.frame(it))
    }

    fn advice_lines(&self, width: usize) -> Vec<String> {
        self.advice
            .iter()
            .flat_map(|(label, text)| labelled(label, wrap(text, width - LABEL)))
            .collect()
    }

    fn frame(&self, body: Vec<String>) -> String {
        let lines = body
            .into_iter()
            .chain(labelled("replay", self.replay.clone()));
        lines.fold(self.heading.clone(), |text, line| {
            text + "\n" + format!("  {line}").trim_end()
        })
    }
}

/// Two columns of lines, if they fit side by side.
fn beside(left: &[String], right: &[String]) -> Option<Vec<String>> {
    let width = |lines: &[String]| lines.iter().map(|it| it.chars().count()).max().unwrap_or(0);
    // Only the lines that have something to their right need to leave room.
    let column = width(&left[..left.len().min(right.len())]) + 4;
    let line = |lines: &[String], index: usize| lines.get(index).cloned().unwrap_or_default();
    let both = |at| {
        format!("{:column$}{}", line(left, at), line(right, at))
            .trim_end()
            .to_owned()
    };
    let fits = !left.is_empty() && column + width(right) <= WIDTH;
    fits.then(|| (0..left.len().max(right.len())).map(both).collect())
}

/// Explains a kata by its smallest failing input. `run` starts the replay command.
pub fn kata(report: &KataReport, run: &str) -> Explanation {
    let KataReport { name, location, .. } = report;
    let only = |heading: String| Explanation {
        heading,
        ..Explanation::default()
    };
    match report.status {
        Status::NotStarted => only(format!("{name}: not started, open {location}")),
        Status::Missing => Explanation {
            advice: vec![(
                "help",
                format!("In your own checkout, `cargo xtask reset {name}` writes a new stub."),
            )],
            ..only(format!("{name}: {} is missing", location.file))
        },
        Status::CompileError => {
            let message = report
                .compile_error
                .iter()
                .flat_map(|error| error.message.lines());
            let heading = format!("{name}: compile error at {location}");
            Explanation {
                facts: message.map(str::to_owned).collect(),
                ..only(heading)
            }
        }
        Status::Passed => {
            let golf = |bytes| ("golf", format!("{} (not scored)", count(bytes, "byte")));
            let heading = format!("{name}: {}", report.proved.as_deref().unwrap_or("passed"));
            Explanation {
                advice: Vec::from_iter(report.golf_bytes.map(golf)),
                ..only(heading)
            }
        }
        Status::Failed => match report.smallest_failure() {
            Some((group, case)) => {
                let mut explanation = failed_case(report, group, case, run);
                if let Some(pattern) = pattern(report).filter(|_| report.mistake.is_none()) {
                    explanation.advice.insert(0, ("pattern", pattern));
                }
                explanation
            }
            None => Explanation {
                advice: vec![("help", HIDDEN.to_owned())],
                ..only(format!(
                    "{name}: every visible case passes, but a hidden group does not"
                ))
            },
        },
    }
}

const HIDDEN: &str = "Hidden cases are not shown. Check that your solution follows the statement \
                      for every input that it allows, the largest ones included.";

/// Explains one case that did not pass.
pub fn case(report: &KataReport, group: &GroupReport, case: &CaseReport) -> Explanation {
    match report.status {
        Status::Failed => failed_case(report, group, case, RUN),
        _ => kata(report, RUN),
    }
}

fn failed_case(
    kata: &KataReport,
    group: &GroupReport,
    case: &CaseReport,
    run: &str,
) -> Explanation {
    let heading = format!(
        "{}: {} in {}::{}",
        kata.name, case.verdict, group.name, case.name
    );
    let Some(failure) = &case.failure else {
        let why = "An earlier case timed out or ended the program. Fix that one first.".to_owned();
        return Explanation {
            heading,
            advice: vec![("help", why)],
            ..Explanation::default()
        };
    };
    let help = help(case.verdict, failure.message.as_deref().unwrap_or_default());
    // A hint about the rules would only distract from a loop or a crash.
    let general_hint = failure
        .hint
        .clone()
        .filter(|_| case.verdict == Verdict::WrongAnswer);
    let hint = kata
        .mistake
        .as_ref()
        .map(|mistake| mistake.hint.clone())
        .or(general_hint);
    let advice = [("help", help.map(str::to_owned)), ("hint", hint)];
    Explanation {
        heading,
        picture: kata
            .spec
            .board
            .map_or(Vec::new(), |board| board.draw(&failure.input.values)),
        facts: facts(kata, case.verdict, failure),
        advice: advice
            .into_iter()
            .filter_map(|(label, text)| Some((label, text?)))
            .collect(),
        replay: Some(format!(
            "{run} {}{}",
            kata.name,
            replay_arguments(kata, group, failure)
        )),
    }
}

fn facts(kata: &KataReport, verdict: Verdict, failure: &Failure) -> Vec<String> {
    let brief = |value: &Value| shorten(&value.to_string(), WIDTH - LABEL);
    let arguments: Vec<String> = failure.input.values.iter().map(Value::to_string).collect();
    let function = &kata.spec.signature.name;
    let room = (WIDTH - LABEL - 2).saturating_sub(function.len()).max(20);
    let mut facts = vec![format!(
        "{:LABEL$}{function}({})",
        "call",
        shorten(&arguments.join(", "), room)
    )];
    facts.extend(labelled("expected", [brief(&failure.expected)]));
    facts.extend(labelled("actual", failure.actual.as_ref().map(brief)));
    if let Some(message) = &failure.message {
        let label = if verdict == Verdict::Panicked {
            "panic"
        } else {
            "actual"
        };
        facts.extend(labelled(
            label,
            excerpt(message.lines().flat_map(|it| wrap(it, WIDTH - LABEL))),
        ));
    }
    facts.extend(labelled(
        "at",
        failure.location.as_ref().map(|at| at.to_string()),
    ));
    facts.extend(labelled(
        "printed",
        excerpt(failure.printed.lines().map(str::to_owned)),
    ));
    facts
}

/// The first few lines, each cut to fit.
fn excerpt(lines: impl Iterator<Item = String>) -> Vec<String> {
    let fit = |line: String| shorten(&line.replace('\t', " "), WIDTH - LABEL);
    let mut lines: Vec<String> = lines.take(MOST_PRINTED_LINES + 1).map(fit).collect();
    if let Some(extra) = lines.get_mut(MOST_PRINTED_LINES) {
        *extra = "...".to_owned();
    }
    lines
}

fn labelled(label: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    labels
        .zip(lines)
        .map(|(label, line)| format!("{label:LABEL$}{line}"))
        .collect()
}

/// What the failures have in common. There is no telling if some rows never ran.
fn pattern(kata: &KataReport) -> Option<String> {
    let cases: Vec<&CaseReport> = kata.cases().map(|(_, case)| case).collect();
    let ran_on = |it: &&CaseReport| {
        matches!(
            it.verdict,
            Verdict::Passed | Verdict::WrongAnswer | Verdict::Panicked
        )
    };
    if !cases.iter().all(ran_on) {
        return None;
    }
    let mut failed: Vec<&CaseReport> = cases
        .iter()
        .copied()
        .filter(|it| it.failed_rows > 0)
        .collect();
    failed.sort_by_key(|case| std::cmp::Reverse(case.failed_rows));
    let failed_rows: usize = failed.iter().map(|case| case.failed_rows).sum();
    let rows: usize = cases.iter().map(|case| case.rows).sum();

    let names: Vec<String> = failed
        .iter()
        .take(3)
        .map(|it| format!("\"{}\"", it.name))
        .collect();
    let place = match failed.len() {
        all if all == cases.len() => "every case".to_owned(),
        0..=3 => names.join(", "),
        more => format!("{} and {}", names.join(", "), count(more - 3, "more case")),
    };
    let leaning = match kata.leaning.as_ref().filter(|_| failed_rows > 1) {
        Some(Leaning::Says(Value::Bool(true))) => " It only ever errs by saying true.",
        Some(Leaning::Says(Value::Bool(false))) => " It only ever errs by saying false.",
        Some(Leaning::Says(_)) => " Every wrong answer is the same value.",
        Some(Leaning::TooHigh) => " Every wrong answer is too high.",
        Some(Leaning::TooLow) => " Every wrong answer is too low.",
        Some(Leaning::Panics) => " Every failure is a panic.",
        None => "",
    };
    Some(format!(
        "Fails {} of {}, in {place}.{leaning}",
        thousands(failed_rows),
        count(rows, "input")
    ))
}

/// The input as arguments that mean the same in sh, PowerShell and cmd; or else its row number.
fn replay_arguments(kata: &KataReport, group: &GroupReport, failure: &Failure) -> String {
    let is_grid = kata.spec.board == Some(Board::Triangles);
    let argument = |value: &Value| match value {
        Value::Char(c) => quote(&c.to_string()).filter(|_| *c != '\\'),
        // `run` reads `\n` as a new line in a grid only.
        Value::Text(text) if is_grid => quote(&text.replace('\n', "\\n")),
        Value::Text(text) => quote(text).filter(|_| !text.contains('\\')),
        _ => quote(&value.to_yaml()),
    };
    let spelled: Option<String> = failure.input.values.iter().map(argument).collect();
    let row = format!("{}:{}", group.name, failure.row);
    let by_row = || format!(" --row{}", quote(&row).unwrap_or(format!(" '{row}'")));
    spelled
        .filter(|arguments| arguments.len() <= 42)
        .unwrap_or_else(by_row)
}

/// A space and then `word` as one argument, unless shells would disagree on how to write it.
fn quote(word: &str) -> Option<String> {
    let made_of = |extra: &str| {
        word.chars()
            .all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
    };
    if word.is_empty() || (word.starts_with('-') && word.parse::<i128>().is_err()) {
        None
    } else if made_of("-_:") {
        Some(format!(" {word}"))
    } else {
        made_of("-_:.,#[]()+ \\").then(|| format!(" \"{word}\""))
    }
}
