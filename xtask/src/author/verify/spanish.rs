//! A kata that has begun to speak Spanish must not fall back to English halfway.

use crate::key::writer;
use anyhow::Result;
use kata_harness::course::{Course, Coverage, Kata, layout};
use kata_harness::model::language::{Language, LocalizedText};
use kata_harness::support::{files, text};

/// Something that a student reads.
struct Text<'a> {
    /// The name of its YAML file, without the extension.
    stem: &'a str,
    /// What a message calls it.
    label: String,
    localized: &'a LocalizedText,
}

/// Each translation that is missing, unless the kata's YAML has none at all.
pub fn problems(course: &Course, kata: &Kata) -> Result<Vec<String>> {
    let name = &kata.spec.name;
    let mut texts = spec_texts(kata);
    texts.extend(group_texts(kata));
    texts.extend(catalogue_texts(kata));
    let is_translated = |text: &Text| text.localized.spanish.is_some();
    if !texts.iter().any(is_translated) && kata.spec.summary.spanish.is_none() {
        return Ok(Vec::new());
    }

    let mut problems = Vec::new();
    for text in texts.iter().filter(|text| !is_translated(text)) {
        let path = file(course, name, text.stem)?;
        let remedy = if writer::starts_with(&course.path(&path), writer::HEADER) {
            "add a line that starts with `es:` to it in the key, and run `cargo xtask generate`"
        } else {
            "write it as `{ en: \"...\", es: \"...\" }`"
        };
        problems.push(format!("{path}: {} has no Spanish; {remedy}", text.label));
    }
    let statements = course.statements(name)?;
    let mut languages = statements.iter().map(|statement| &statement.language);
    if !languages.any(|language| language.eq_ignore_ascii_case(Language::Spanish.code())) {
        problems.push(format!(
            "{}/README.es.md is missing, though the cases have Spanish; translate README.md",
            layout::kata_crate(name)
        ));
    }
    Ok(problems)
}

/// The summary is left out: it only goes into the stub, which is in English.
fn spec_texts(kata: &Kata) -> Vec<Text<'_>> {
    let stem = "kata";
    let mut texts = Vec::new();
    let mut add = |label, localized| {
        texts.push(Text {
            stem,
            label,
            localized,
        })
    };
    add("the title".to_owned(), &kata.spec.title);
    for (index, hint) in kata.spec.hints.iter().enumerate() {
        add(format!("hint {}", index + 1), hint);
    }
    for (index, reason) in kata.spec.reasons.iter().enumerate() {
        // Numbers, signs and labels in capitals read the same in both languages.
        let has_words = reason.text.english.contains(char::is_lowercase);
        if has_words || reason.text.spanish.is_some() {
            add(format!("reason {}", index + 1), &reason.text);
        }
    }
    texts
}

/// No text of a hidden group reaches a student.
fn group_texts(kata: &Kata) -> Vec<Text<'_>> {
    let mut texts = Vec::new();
    for group in kata.groups.iter().filter(|group| !group.hidden) {
        let stem = &group.name;
        let mut add = |label, localized| {
            texts.push(Text {
                stem,
                label,
                localized,
            })
        };
        if let Some(hint) = &group.hint {
            add("the group's hint".to_owned(), hint);
        }
        let calls = group.cases().iter().map(|case| (&case.name, &case.hint));
        let runs = group
            .program()
            .into_iter()
            .flat_map(|program| &program.cases);
        for (localized, hint) in calls.chain(runs.map(|case| (&case.name, &case.hint))) {
            let name = &localized.english;
            add(format!("the name of case \"{name}\""), localized);
            if let Some(hint) = hint {
                add(format!("the hint of case \"{name}\""), hint);
            }
        }
    }
    texts
}

fn catalogue_texts(kata: &Kata) -> Vec<Text<'_>> {
    let stem = "mistakes";
    let mut texts = Vec::new();
    let mut add = |label, localized| {
        texts.push(Text {
            stem,
            label,
            localized,
        })
    };
    if let Some(catalogue) = &kata.catalogue {
        if let Coverage::Sweep { proves, .. } = &catalogue.coverage {
            add("`proves`".to_owned(), proves);
        }
        for mistake in &catalogue.mistakes {
            let label = format!("the hint of the mistake `{}`", mistake.id);
            add(label, &mistake.hint);
        }
    }
    texts
}

/// The path of a kata's YAML file, whichever extension it has.
fn file(course: &Course, kata: &str, stem: &str) -> Result<String> {
    for path in files::list_visible(&course.cases_folder(kata))? {
        let name = text::one_line(&files::name(&path));
        if layout::is_yaml(&name) && name.rsplit_once('.').is_some_and(|(own, _)| own == stem) {
            return Ok(format!("{}/{name}", layout::cases(kata)));
        }
    }
    Ok(layout::cases(kata))
}
