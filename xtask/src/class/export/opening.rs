//! What a student's report opens with: the mark that is in the gradebook, and how it came about.
//!
//! It is written apart from the rest, since an adjustment changes it without any grading.

use kata_harness::model::language::{Language, LocalizedText};
use kata_harness::render::markdown;
use kata_harness::support::error::Result;
use kata_harness::support::ledger::Ledger;
use kata_harness::support::text::count;
use serde_json::json;

use super::results::REPORTS;
use crate::class::mark::Mark;
use crate::class::mark::score::Score;
use crate::class::mark::store::{Class, Entry};

/// An opening is one bold line, perhaps more, and then this. No line of a comment can end so.
const RULE: &str = "\n\n---\n\n";

/// In JSON, it is the first field, on a line that starts so.
const MARK_FIELD: &str = "  \"mark\": ";

/// Brings the opening of each report in a `folder` up to date.
pub fn write_all(folder: &Ledger, class: &Class, language: Language) -> Result<()> {
    for entry in &class.entries {
        let opening = opening(class, &entry.mark, language);
        rewrite(folder, entry, "md", |page| {
            Some(format!(
                "{}{}",
                start(&entry.mark, opening.as_deref()),
                body_of_page(page)?
            ))
        })?;
        rewrite(folder, entry, "json", |text| {
            let total = entry.mark.total().points();
            let mark = json!({
                "total": total.map(|points| points.hundredths as f64 / 100.0),
                "max": class.max_score(),
                "status": entry.mark.status(),
                "comments": entry.mark.by_hand.comments,
            });
            let line = opening.as_ref().map(|_| format!("{MARK_FIELD}{mark},\n"));
            Some(format!(
                "{{\n{}{}",
                line.unwrap_or_default(),
                body_of_json(text)?
            ))
        })?;
    }
    Ok(())
}

/// A Markdown report after its title and its opening.
pub fn body_of_page(page: &str) -> Option<&str> {
    let (_, rest) = page.split_once("\n\n")?;
    match rest.split_once(RULE) {
        Some((_, body)) if rest.starts_with("**") => Some(body),
        _ => Some(rest),
    }
}

/// A JSON report after its first brace and its mark.
pub fn body_of_json(report: &str) -> Option<&str> {
    let rest = report.strip_prefix("{\n")?;
    match rest.strip_prefix(MARK_FIELD) {
        Some(mark) => Some(mark.split_once('\n')?.1),
        None => Some(rest),
    }
}

/// Whether a `page` is this student's, and agrees with their mark.
pub fn is_current(page: &str, class: &Class, mark: &Mark) -> bool {
    let page = page.replace("\r\n", "\n");
    let mut languages = [Language::English, Language::Spanish].into_iter();
    languages
        .any(|language| page.starts_with(&start(mark, opening(class, mark, language).as_deref())))
}

/// A report under a former name moves to today's.
fn rewrite(
    folder: &Ledger,
    entry: &Entry,
    extension: &str,
    change: impl Fn(&str) -> Option<String>,
) -> Result<()> {
    let name = |stem: &str| format!("{REPORTS}{stem}.{extension}");
    let mut content = folder.read(&name(&entry.file_stem))?;
    for former in &entry.former {
        content = content.or(folder.read(&name(&former.file_stem))?);
        // The two may differ only in letter case, and then be one file.
        folder.remove(&name(&former.file_stem))?;
    }
    let Some(content) = content else {
        return Ok(());
    };
    let changed = change(&String::from_utf8_lossy(&content).replace("\r\n", "\n"));
    match changed.map(String::into_bytes) {
        Some(changed) if changed != content => folder.write(&name(&entry.file_stem), changed),
        // What the teacher has edited stays theirs, and is backed up when it is replaced.
        _ if entry.former.is_empty() => Ok(()),
        _ => folder.write(&name(&entry.file_stem), content),
    }
}

fn start(mark: &Mark, opening: Option<&str>) -> String {
    let opening = opening.map(|opening| format!("{opening}{RULE}"));
    format!(
        "# {}\n\n{}",
        markdown::escape(&mark.student),
        opening.unwrap_or_default()
    )
}

/// `None` if the report's own score says it all, or there is none yet.
fn opening(class: &Class, mark: &Mark, language: Language) -> Option<String> {
    let is_plain = class.assignment.is_none()
        && !mark.is_held()
        && mark.katas.iter().all(|kata| kata.adjusted.is_none());
    if is_plain || mark.is_pending() || mark.is_an_error() {
        return None;
    }
    let say = |english: String, spanish: String| {
        LocalizedText::both(english, spanish)
            .get(language)
            .to_owned()
    };
    let max = class.max_score();
    let mut text = match mark.total() {
        Score::Points(total) => say(
            format!("**Mark: {total}/{max}**"),
            format!("**Nota: {total}/{max}**"),
        ),
        Score::Excused => say("**Excused**".into(), "**Dispensa**".into()),
        Score::Empty => say(
            "**No mark yet: your teacher has still to look at this.**".into(),
            "**Aún no hay nota: tu docente tiene que revisarlo.**".into(),
        ),
    };
    let steps = steps(mark);
    if !steps.is_empty() {
        text += "\n";
    }
    for step in steps {
        text += &format!("\n- {}", step.get(language));
    }
    if !mark.by_hand.comments.is_empty() {
        let heading = say("From your teacher:".into(), "De tu docente:".into());
        let comments = markdown::fence(&mark.by_hand.comments.join("\n"));
        text += &format!(
            "\n\n{heading}\n{}",
            comments.trim_end().replace("\n---\n", "\n--- \n")
        );
    }
    Some(text)
}

fn steps(mark: &Mark) -> Vec<LocalizedText> {
    let mut steps = Vec::new();
    let mut add =
        |english: String, spanish: String| steps.push(LocalizedText::both(english, spanish));
    let timing = &mark.timing;
    if let Score::Points(_) = mark.total() {
        if let Some(points) = mark.adjusted {
            add(
                format!("Your teacher has set {points}, in place of what the code earned."),
                format!("Tu docente ha puesto {points}, en lugar de lo que obtuvo el código."),
            );
        } else if timing.late_days > 0 || mark.by_hand.added.is_some() {
            let earned = mark.earned();
            add(
                format!("The code earned {earned}."),
                format!("El código obtuvo {earned}."),
            );
        }
        for kata in &mark.katas {
            if let Some(Score::Points(points)) = kata.adjusted {
                let name = &kata.name;
                add(
                    format!("Your teacher has set {points} for {name}."),
                    format!("Tu docente ha puesto {points} en {name}."),
                );
            }
        }
        if timing.late_days > 0 && mark.adjusted.is_none() {
            let (days, penalty) = (timing.late_days as usize, timing.penalty);
            add(
                format!("It is {} late, which costs {penalty}.", count(days, "day")),
                format!(
                    "Llega {} tarde, lo que resta {penalty}.",
                    count(days, "día")
                ),
            );
        }
        if let Some(added) = mark.by_hand.added {
            add(format!("By hand: {added}."), format!("A mano: {added}."));
        }
    }
    if let Some(left) = timing.free_days_left {
        let used = timing.free_days;
        add(
            format!("Free late days: {used} used here, {left} left."),
            format!("Días de retraso gratuitos: {used} gastados aquí, quedan {left}."),
        );
    }
    steps
}
