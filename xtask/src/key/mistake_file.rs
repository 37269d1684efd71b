//! `mistakes/<id>.rs`: a wrong solution, with its hint as its doc comment.

use anyhow::{Result, bail, ensure};
use kata_harness::course::reference::{self, KeyFiles};
use kata_harness::course::{Course, Spec, layout, stub};
use kata_harness::model::language::LocalizedText;
use kata_harness::model::sources::Sources;
use kata_harness::model::tokens;
use kata_harness::support::{files, text};

use super::hint::{self, Hint};

/// A known mistake, as its author wrote it.
pub struct MistakeFile {
    /// The file's name, without `.rs`.
    pub id: String,
    /// What a student who makes it is told.
    pub hint: LocalizedText,
    /// The whole wrong solution.
    pub sources: Sources,
}

/// The names of the files and folders in a kata's `mistakes/` that are meant as mistakes.
pub fn names(course: &Course, kata: &str) -> Result<Vec<String>> {
    let modules = linked_modules(course, kata);
    let mut names = Vec::new();
    for path in files::list_visible(&course.path(&layout::mistakes(kata)))? {
        let name = files::name(&path);
        let is_harmless = layout::has_extension(&name, &["md"]) || name.ends_with(['~', '#']);
        let is_linked = modules.contains(&id_of(&name));
        if !is_harmless && !is_linked {
            names.push(name);
        }
    }
    Ok(names)
}

/// A key's module can have a `mod mistakes`, whose own modules are kept in the same folder.
fn linked_modules(course: &Course, kata: &str) -> Vec<String> {
    let folder = layout::mistakes(kata);
    let mut modules = vec!["mod".to_owned()];
    for path in [format!("{folder}.rs"), format!("{folder}/mod.rs")] {
        let code = files::read_text(&course.path(&path)).unwrap_or_default();
        for three in tokens::meaningful(&code).windows(3) {
            if three[0].text == "mod" && three[2].text == ";" {
                modules.push(three[1].text.to_owned());
            }
        }
    }
    modules
}

fn id_of(name: &str) -> String {
    text::one_line(name.strip_suffix(".rs").unwrap_or(name))
}

impl MistakeFile {
    /// Reads one of the [`names`]. It is laid over the starter, as the solution is.
    pub fn read(course: &Course, spec: &Spec, name: &str) -> Result<Self> {
        let path = format!("{}/{name}", layout::mistakes(&spec.name));
        let shown = text::one_line(&path);
        let own = if course.path(&path).is_dir() {
            KeyFiles::of_folder(course, &spec.name, &path)?
        } else {
            ensure!(
                name.ends_with(".rs"),
                "{shown} is not used\nhelp: name it *.rs, or remove it"
            );
            KeyFiles::of_file(course, &spec.name, &path)?
        };
        let sources = own.over_starter(spec)?;
        let code = String::from_utf8_lossy(sources.root_code());
        let shown = text::one_line(&sources.root);
        let help = "help: start the file with the hint, in lines that begin with `//!`";
        let hint = match hint::read(&code, &originals(course, spec)?) {
            Hint::Written(hint) => hint,
            Hint::Copied => bail!(
                "{shown} has no hint: its doc comment is still the stub's or the solution's\n{help}"
            ),
            Hint::Absent => bail!("{shown} has no hint: it has no doc comment\n{help}"),
        };
        Ok(Self {
            id: id_of(name),
            hint,
            sources,
        })
    }
}

/// The code that a mistake is likely to have been copied from.
fn originals(course: &Course, spec: &Spec) -> Result<Vec<String>> {
    let stub = stub::sources(spec);
    let mut originals = vec![String::from_utf8_lossy(stub.root_code()).into_owned()];
    if let Some(solution) = reference::solution_files(course, &spec.name)? {
        originals.extend(solution.files.into_iter().map(|file| file.code));
    }
    Ok(originals)
}
