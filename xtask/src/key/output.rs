//! Spells generated groups and catalogues as YAML.

use kata_harness::course::{Catalogue, Coverage, Group};
use kata_harness::model::language::LocalizedText;
use kata_harness::model::value::Value;

fn quoted(text: &str) -> String {
    Value::Text(text.to_owned()).to_yaml()
}

/// Text without Spanish is one string, spelled as stored files have it.
fn localized_yaml(localized: &LocalizedText) -> String {
    match &localized.spanish {
        None => quoted(&localized.english),
        Some(spanish) => format!(
            "{{ en: {}, es: {} }}",
            readable(&localized.english),
            readable(spanish)
        ),
    }
}

/// Like [`quoted`], but signs such as `¿` stay as they are.
fn readable(text: &str) -> String {
    let mut yaml = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => yaml.extend(['\\', c]),
            // YAML refuses these, or takes them for the end of a line.
            '\0'..='\u{1f}'
            | '\u{7f}'..='\u{9f}'
            | '\u{2028}'
            | '\u{2029}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => {
                yaml += &format!("\\u{:04x}", u32::from(c));
            }
            _ => yaml.push(c),
        }
    }
    yaml + "\""
}

/// A group of data cases, as a case file.
pub fn group_yaml(group: &Group) -> String {
    let mut text = format!("points: {}\ncases:\n", group.points);
    for case in group.cases() {
        text += &format!("  - name: {}\n    rows:\n", localized_yaml(&case.name));
        for row in &case.rows {
            let values = [row.input.clone(), vec![row.expected.value().clone()]].concat();
            text += &format!("      - {}\n", Value::List(values).to_yaml());
        }
    }
    text
}

/// The text of `mistakes.yaml`.
pub fn catalogue_yaml(catalogue: &Catalogue) -> String {
    let digest = &catalogue.rows_digest;
    let mut text = match &catalogue.coverage {
        Coverage::Sweep { group, proves } => format!(
            "sweep: {}\nsweep_digest: \"{digest}\"\nproves: {}\n",
            quoted(group),
            localized_yaml(proves)
        ),
        Coverage::Cases => format!("cases_digest: \"{digest}\"\n"),
    };
    if let Some(par) = catalogue.golf_par {
        text += &format!("golf_par: {par}\n");
    }
    if !catalogue.mistakes.is_empty() {
        text += "mistakes:\n";
    }
    for mistake in &catalogue.mistakes {
        text += &format!("  - id: {}\n", quoted(&mistake.id));
        text += &format!("    hint:{}\n", hint_yaml(&mistake.hint));
        text += &format!("    fingerprint: \"{}\"\n", mistake.fingerprint);
    }
    text
}

/// A line for each language. Hundreds of braces would have the loader check how deeply they nest.
fn hint_yaml(hint: &LocalizedText) -> String {
    match &hint.spanish {
        None => format!(" {}", localized_yaml(hint)),
        Some(spanish) => format!(
            "\n      en: {}\n      es: {}",
            readable(&hint.english),
            readable(spanish)
        ),
    }
}

#[test]
fn spanish_stays_readable_and_english_alone_is_spelled_as_in_stored_files() {
    assert_eq!(
        localized_yaml(&LocalizedText::english("a — b")),
        r#""a \U00002014 b""#
    );
    assert_eq!(
        localized_yaml(&LocalizedText::both("\"\\\"?", "¿«ñ»\u{7}?")),
        r#"{ en: "\"\\\"?", es: "¿«ñ»\u0007?" }"#
    );
}
