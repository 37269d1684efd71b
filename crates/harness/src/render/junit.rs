//! The report as JUnit XML: a suite for each kata, a test for each case or hidden group.

use super::{escape_markup, explain};
use crate::report::{KataReport, Report, Status, Verdict};

/// After this much, failures lose their long text. GitLab reads files of up to 30 MB.
const MOST_DETAILED_BYTES: usize = 10 << 20;

/// A whole XML document.
pub fn render(report: &Report) -> String {
    let mut xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n".to_owned();
    let mut room = MOST_DETAILED_BYTES;
    for kata in &report.katas {
        xml += &suite(report, kata, &mut room);
    }
    xml + "</testsuites>\n"
}

fn suite(report: &Report, kata: &KataReport, room: &mut usize) -> String {
    let not_started = kata.status == Status::NotStarted;
    let (name, file) = (
        escape_markup(&kata.name),
        escape_markup(&kata.location.file),
    );
    let (mut tests, mut unpassed) = (Vec::new(), 0);
    let mut add = |test: String, failure: Option<(String, String)>| {
        let result = failure.map(|(message, text)| {
            unpassed += 1;
            let (message, mut text) = (escape_markup(&message), escape_markup(&text));
            *room = room.saturating_sub(text.len());
            if *room == 0 {
                text.clone_from(&message);
            }
            let element = if not_started { "skipped" } else { "failure" };
            format!("<{element} message=\"{message}\">{text}</{element}>")
        });
        let (test, result) = (escape_markup(&test), result.unwrap_or_default());
        tests.push(format!(
            "    <testcase classname=\"{name}\" name=\"{test}\" file=\"{file}\">{result}</testcase>\n"
        ));
    };
    for (group, case) in kata.cases() {
        let why = (case.verdict != Verdict::Passed).then(|| explain::case(kata, group, case));
        add(
            format!("{}::{}", group.name, case.name),
            why.map(|it| (it.heading.clone(), it.plain())),
        );
    }
    for group in kata.groups.iter().filter(|group| group.hidden) {
        let points = format!("{}/{} points", group.score, group.max_score);
        add(
            group.label(),
            (!group.passed).then(|| (points.clone(), points)),
        );
    }
    let (skipped, failures) = if not_started {
        (unpassed, 0)
    } else {
        (0, unpassed)
    };
    let score = format!("{}/{} points", kata.score, kata.max_score);
    let notes = escape_markup(
        &[vec![score], super::ignored_changes(report)]
            .concat()
            .join("\n"),
    );
    format!(
        "  <testsuite name=\"{name}\" tests=\"{}\" failures=\"{failures}\" errors=\"0\" \
         skipped=\"{skipped}\">\n{}    <system-out>{notes}</system-out>\n  </testsuite>\n",
        tests.len(),
        tests.concat(),
    )
}
