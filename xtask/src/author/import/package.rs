//! Copies an exercise as a kata's package, starter and solution.
//!
//! Only what the code asks for goes in, since any other file may be a solution.

use std::path::Path;

use anyhow::{Result, ensure};
use kata_harness::course::layout::{self, is_within};
use kata_harness::model::items::{self, ItemKind};
use kata_harness::model::tokens::{self, TokenKind};
use kata_harness::support::files::Files;
use toml::{Table, Value};

use super::crates::Crates;
use super::exercise::{Exercise, Version, read_file};
use super::manifest::table_in;
use crate::author::modules::{is_a_program, is_declared};

/// Each of these has files by their paths in the package.
pub struct Package {
    /// The course's files.
    pub own: Files,
    /// What students start from, in `src/` and the `student_paths`.
    pub starter: Files,
    /// The files of the solution that differ from those.
    pub solution: Option<Files>,
    pub student_paths: Vec<String>,
    /// The exercise's files that nothing asks for.
    pub left_out: Vec<String>,
}

/// What an exercise comes with.
pub enum Counterpart {
    None,
    Solution(Version),
    /// Then the exercise itself is the solution.
    Starter(Version),
}

impl Package {
    pub fn new(
        kata: &str,
        exercise: &Exercise,
        counterpart: &Counterpart,
        crates: &Crates,
    ) -> Result<Self> {
        let nested: Vec<String> = crates
            .nested
            .keys()
            .map(|folder| format!("{folder}/src"))
            .collect();
        let is_a_source = |name: &str| {
            is_within(name, "src") || nested.iter().any(|folder| is_within(name, folder))
        };
        let mut starter = exercise.version.contents(&is_a_source)?;
        let mut solution = match counterpart {
            Counterpart::None => None,
            Counterpart::Solution(version) => Some(version.contents(&is_a_source)?),
            Counterpart::Starter(version) => {
                let is_the_starters = |name: &str| {
                    let mut own = exercise.version.files.iter().filter(|(own, _)| own == name);
                    own.any(|(_, path)| version.files.iter().any(|(_, theirs)| theirs == path))
                };
                starter.retain(|name, _| !is_the_starters(name));
                let solved = starter.clone();
                starter.extend(version.contents(&is_a_source)?);
                Some(solved)
            }
        };

        // A task can be to add a `mod` line, so the solution's count too, unless it is the exercise.
        let mut texts = vec![crates.manifest.to_string()];
        texts.extend(rust_texts(&starter));
        if let (Counterpart::Solution(_), Some(solved)) = (counterpart, &solution) {
            texts.extend(rust_texts(solved));
        }
        let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
        let mut left_out: Vec<String> = starter.keys().cloned().collect();
        left_out.retain(|name| {
            let inner = name.rsplit_once("src/").map_or("", |(_, inner)| inner);
            name.ends_with(".rs")
                && name != exercise.root()
                && !is_a_program(inner)
                && !is_declared(inner, &texts)
        });
        starter.retain(|name, _| !left_out.contains(name));

        let is_for_tests = |name: &str| is_within(name, "tests") || is_build_script(name, crates);
        let mut own = exercise.version.contents(&is_for_tests)?;
        let mut data: Vec<_> = exercise.version.files.iter().collect();
        data.retain(|(name, _)| {
            !(is_for_tests(name)
                || name.ends_with(layout::MANIFEST)
                || is_a_source(name) && name.ends_with(".rs"))
        });
        let mut mentions = Mentions::default();
        mentions.add(layout::MANIFEST, crates.manifest.to_string().as_bytes());
        for (name, content) in own.iter().chain(&starter).chain(solution.iter().flatten()) {
            if name.ends_with(".rs") {
                mentions.add(name, content);
            }
        }
        while let Some(index) = data.iter().position(|(name, _)| mentions.asks_for(name)) {
            let (name, path) = data.remove(index);
            let content = read_file(path)?;
            mentions.add(name, &content);
            if !is_a_source(name) {
                own.insert(name.clone(), content);
            }
        }
        for (name, _) in data {
            starter.remove(name);
            solution
                .iter_mut()
                .for_each(|solved| drop(solved.remove(name)));
            left_out.extend((!name.to_lowercase().starts_with("readme")).then(|| name.clone()));
        }
        if let Some(solved) = &mut solution {
            solved.retain(|name, content| starter.get(name) != Some(content));
            left_out.retain(|name| !solved.contains_key(name));
            ensure!(
                !solved.is_empty(),
                "its solution is the same code as its starter, which never earns points\n\
                 help: leave it out, or give it a task in its sources"
            );
        }

        // With no solution to say which crates are the task, the student may change them all.
        let mut student_paths = nested;
        student_paths.retain(|folder| {
            solution
                .as_ref()
                .is_none_or(|solved| solved.keys().any(|name| is_within(name, folder)))
        });
        let is_the_students = |name: &str| {
            is_within(name, "src") || student_paths.iter().any(|folder| is_within(name, folder))
        };
        own.extend(
            starter
                .iter()
                .filter(|(name, _)| !is_the_students(name))
                .map(|(name, content)| (name.clone(), content.clone())),
        );
        starter.retain(|name, _| is_the_students(name));
        for (folder, table) in &crates.nested {
            own.insert(
                format!("{folder}/{}", layout::MANIFEST),
                table.to_string().into(),
            );
        }
        let manifest = manifest(kata, exercise, crates.manifest.clone(), &starter);
        own.insert(layout::MANIFEST.to_owned(), manifest.to_string().into());
        Ok(Self {
            own,
            starter,
            solution,
            student_paths,
            left_out,
        })
    }
}

fn rust_texts(files: &Files) -> Vec<String> {
    let rust = files.iter().filter(|(name, _)| name.ends_with(".rs"));
    rust.map(|(_, code)| String::from_utf8_lossy(code).into_owned())
        .collect()
}

fn is_build_script(name: &str, crates: &Crates) -> bool {
    let folder = name.strip_suffix("/build.rs");
    name == "build.rs" || folder.is_some_and(|folder| crates.nested.contains_key(folder))
}

/// The texts in which a file could be named.
#[derive(Default)]
struct Mentions {
    strings: Vec<String>,
    /// The `mod` lines of a build script.
    modules: Vec<String>,
}

impl Mentions {
    fn add(&mut self, name: &str, content: &[u8]) {
        let text = String::from_utf8_lossy(content);
        // Rust's lexer finds the strings of a manifest and of C's `#include` too.
        if layout::has_extension(name, &["rs", "toml", "c", "h", "cc", "cpp", "hpp"]) {
            let literals = tokens::all(&text)
                .into_iter()
                .filter(|token| token.kind == TokenKind::Literal);
            self.strings
                .extend(literals.map(|token| token.text.to_owned()));
        }
        if name.ends_with("build.rs") {
            let modules = items::all(&text)
                .into_iter()
                .filter(|item| item.kind == ItemKind::Module);
            self.modules
                .extend(modules.map(|item| format!("{}.rs", item.name)));
        }
    }

    /// Whether a string has the file's name. For data, its folder's will do, or a pattern such as
    /// `input{n}.txt`.
    fn asks_for(&self, path: &str) -> bool {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        if layout::has_extension(name, &["rs", "md"]) {
            return self.modules.iter().any(|module| module == path) || self.has_path(path);
        }
        let extension = name.rfind('.').map(|dot| &name[dot..]);
        let is_a_pattern = |part: &str| {
            part.contains(['{', '*'])
                && extension.is_some_and(|extension| part.ends_with(extension))
        };
        let is_its_folder =
            |part: &str| !["", "src"].contains(&part) && folder.split('/').any(|own| own == part);
        self.parts()
            .any(|part| part == name || is_a_pattern(part) || is_its_folder(part))
    }

    /// Whether a string has the end of `path`, and some string its top folder. So `src/lib.rs` asks
    /// for neither `lib.rs` nor `solution/src/lib.rs`.
    fn has_path(&self, path: &str) -> bool {
        let is_its_end = |end: &str| !end.is_empty() && Path::new(path).ends_with(end);
        let mut words = self
            .strings
            .iter()
            .flat_map(|string| string.split(['"', '\'', ' ']));
        let has_end = words.any(|word| is_its_end(word.trim_start_matches(['.', '/'])));
        let top = path
            .split_once('/')
            .map(|(top, _)| top)
            .filter(|top| *top != "src");
        has_end && top.is_none_or(|top| self.parts().any(|part| part == top))
    }

    fn parts(&self) -> impl Iterator<Item = &str> {
        self.strings
            .iter()
            .flat_map(|string| string.split(['"', '/', '\\', ' ']))
    }
}

/// The exercise's manifest under the kata's name. Its crates keep theirs, so its code needs no change.
fn manifest(kata: &str, exercise: &Exercise, mut table: Table, starter: &Files) -> Table {
    let name = &exercise.name;
    let was_a_package = exercise.version.manifest.table.contains_key("package");
    let has_no_list = |section: &str| exercise.version.manifest.targets(section).is_empty();
    let root = String::from_utf8_lossy(starter.get(exercise.root()).map_or(&[], Vec::as_slice));
    let is_a_lone_program =
        exercise.path.is_file() && items::all(&root).iter().any(|item| item.name == "main");

    let package = table_in(&mut table, "package");
    package.insert("name".to_owned(), kata.into());
    package.insert("publish".to_owned(), false.into());
    if !was_a_package {
        package.insert("edition".to_owned(), "2024".into());
    }
    // In edition 2015, listing one target would hide those that Cargo finds by itself.
    for (section, key) in [("test", "autotests"), ("bin", "autobins")] {
        if has_no_list(section)
            && package
                .get("edition")
                .is_none_or(|edition| edition.as_str() == Some("2015"))
        {
            package.entry(key).or_insert(true.into());
        }
    }
    let finds_programs = package.get("autobins") != Some(&false.into());
    let mut programs = exercise.version.manifest.targets("bin").to_vec();
    let program = |name: &str, path: &str| {
        Value::from(Table::from_iter([
            ("name".to_owned(), name.into()),
            ("path".to_owned(), path.into()),
        ]))
    };
    if is_a_lone_program {
        package.insert("autolib".to_owned(), false.into());
        programs.push(program(kata, exercise.root()));
    } else if was_a_package && name != kata {
        if starter.contains_key("src/lib.rs") || table.contains_key("lib") {
            table_in(&mut table, "lib")
                .entry("name")
                .or_insert(layout::module(name).into());
        }
        let is_it = |own: &Value| {
            own.get("name") == Some(&name.as_str().into())
                || own.get("path") == Some(&"src/main.rs".into())
        };
        match programs
            .iter_mut()
            .find(|own| is_it(own))
            .and_then(Value::as_table_mut)
        {
            _ if !starter.contains_key("src/main.rs") => {}
            Some(own) => drop(own.entry("path").or_insert("src/main.rs".into())),
            None if finds_programs => programs.push(program(name, "src/main.rs")),
            None => {}
        }
    }
    if !programs.is_empty() {
        table.insert("bin".to_owned(), programs.into());
    }
    table.retain(|_, section| section.as_table().is_none_or(|section| !section.is_empty()));
    table
}
