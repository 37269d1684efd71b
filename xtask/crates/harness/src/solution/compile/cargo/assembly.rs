//! Lays out a package: the course's files, the student's over them, and the course's tests in
//! place of the student's own.

use std::collections::BTreeSet;

use super::guards::{self, Guards};
use super::manifest;
use crate::course::{Spec, TestFile, layout};
use crate::model::items;
use crate::model::location::Location;
use crate::model::sources::Sources;
use crate::support::digest::Digest;
use crate::support::files::Files;
use crate::support::text::splice;

/// The files of one build, by their paths in the workspace.
pub struct Assembly {
    kata: String,
    /// Starts each name that we add. It holds the solution's digest, so the solution cannot hold it.
    pub secret: String,
    /// The package as a student has it, which is what tests see while they run.
    pub plain: Files,
    /// The package as it is compiled.
    pub compiled: Files,
    /// The paths that are the student's.
    pub students: BTreeSet<String>,
    /// One for each file of tests that has been added.
    pub units: Vec<Unit>,
    /// Whether the package's programs are wanted, even if no test starts them.
    pub has_programs: bool,
    /// What the manifest gains.
    targets: String,
    /// What messages call each of our names and paths.
    renames: Vec<(String, String)>,
}

/// A file of tests in its place.
pub struct Unit {
    /// Its path in the workspace.
    pub path: String,
    /// Its name as a module, if it is inside a source. Otherwise it is the root of a crate.
    pub module: Option<String>,
    /// The name of that crate's target, if the package did not have it.
    pub target: Option<String>,
}

impl Assembly {
    /// The package with `sources` in it, and no tests of ours yet.
    pub fn new(spec: &Spec, sources: &Sources, is_own_work: bool) -> Self {
        // With the same names at each save, the compiler can reuse its work.
        let salt = if is_own_work {
            Digest::of([""])
        } else {
            sources.digest()
        };
        let mut assembly = Self {
            kata: spec.name.clone(),
            secret: format!("kata_{}", &salt.as_str()[..16]),
            plain: Files::new(),
            compiled: Files::new(),
            students: BTreeSet::new(),
            units: Vec::new(),
            has_programs: false,
            targets: String::new(),
            renames: Vec::new(),
        };
        for (path, code) in &sources.files {
            let place = place_of(path, spec, sources);
            if place != *path {
                assembly.renames.push((place.clone(), path.clone()));
            }
            assembly.students.insert(place.clone());
            assembly.plain.insert(place, code.clone());
        }
        if let Some(package) = &spec.package {
            assembly.plain.extend(package.files.clone());
        }
        assembly.compiled = assembly.plain.clone();
        assembly
    }

    /// Adds each of the `files` as a unit, and takes the student's own tests out.
    pub fn add_tests(&mut self, files: &[&TestFile]) {
        for path in self.students.iter().filter(|path| path.ends_with(".rs")) {
            let has_ours = files.iter().any(|file| file.inside.as_ref() == Some(path));
            edit(&mut self.compiled, path, |code| {
                without_inline_tests(code, has_ours)
            });
        }
        for file in files {
            let unit = self.place(file);
            self.compiled
                .insert(unit.path.clone(), file.code.clone().into());
            self.renames.push((unit.path.clone(), file.path.clone()));
            self.units.push(unit);
        }
    }

    fn place(&mut self, file: &TestFile) -> Unit {
        let name = format!("{}_{}", self.secret, self.units.len());
        if let Some(path) = &file.in_package {
            return Unit {
                path: path.clone(),
                module: None,
                target: None,
            };
        }
        let Some(host) = &file.inside else {
            let path = format!("tests/{name}.rs");
            let target = format!("kata-tests-{}", self.units.len());
            self.add_target(&target, &path, true);
            let path = format!("{}/{path}", layout::kata_crate(&self.kata));
            return Unit {
                path,
                module: None,
                target: Some(target),
            };
        };
        // Beside its host, so that `include_str!` finds what it would find from there. In
        // `src/bin/`, Cargo would take a `.rs` file for one more program.
        let folder = host.rsplit_once('/').unwrap_or_default().0;
        edit(&mut self.compiled, host, |code| {
            if guards::ends_with_an_attribute(code) {
                return code.to_owned();
            }
            format!("{code}\n#[cfg(test)] #[path = \"{name}.in\"] mod {name};\n")
        });
        self.renames.push((format!("{name}::"), String::new()));
        Unit {
            path: format!("{folder}/{name}.in"),
            module: Some(name),
            target: None,
        }
    }

    /// Adds an integration test whose root is at `path`, from the package's folder.
    pub fn add_target(&mut self, name: &str, path: &str, uses_libtest: bool) {
        self.targets += &manifest::test_target(name, path, uses_libtest);
    }

    /// Adds the guards to the course's tests. `last_names` has the greatest name in each unit.
    pub fn add_guards(&mut self, spec: &Spec, sources: &Sources, last_names: &[String]) {
        let guards = Guards::new(&self.secret, spec, sources);
        let helpers = format!("{}/tests", layout::kata_crate(&self.kata));
        let mut guarded: BTreeSet<String> = self.compiled.keys().cloned().collect();
        guarded.retain(|path| {
            layout::is_within(path, &helpers)
                && path.ends_with(".rs")
                && !self.students.contains(path)
        });
        guarded.extend(self.units.iter().map(|unit| unit.path.clone()));
        for path in &guarded {
            let is_inside = self
                .units
                .iter()
                .any(|unit| unit.path == *path && unit.module.is_some());
            edit(&mut self.compiled, path, |code| {
                guards.with_real_macros(code, is_inside)
            });
        }
        for (unit, last) in self.units.iter().zip(last_names) {
            edit(&mut self.compiled, &unit.path, |code| {
                code.to_owned() + &guards.sentinels(last)
            });
        }
        self.renames
            .push((format!("self::{}::", guards.library()), String::new()));
    }

    /// All that is compiled, with the package's `manifest`.
    pub fn with_manifest(&self, manifest: &str) -> Files {
        let mut all = self.compiled.clone();
        let text = format!("{manifest}{}", self.targets);
        all.insert(layout::manifest(&self.kata), text.into());
        all
    }

    /// The digest of all that is compiled, and of what messages call it.
    pub fn digest(&self) -> Digest {
        let mut parts: Vec<&[u8]> = vec![self.targets.as_bytes()];
        for (path, code) in &self.compiled {
            parts.extend([path.as_bytes(), code]);
        }
        for (from, to) in &self.renames {
            parts.extend([from.as_bytes(), to.as_bytes()]);
        }
        Digest::of(parts)
    }

    /// `text`, with the paths that people know, and without the names that we have added.
    pub fn shown(&self, text: &str) -> String {
        let mut shown = text.to_owned();
        for (from, to) in &self.renames {
            shown = shown.replace(from, to);
        }
        shown.replace(&self.secret, "kata")
    }

    /// The same for a place that the compiler or a panic names, unless it is outside the package.
    pub fn shown_location(&self, location: &Location) -> Option<Location> {
        let is_here = self.compiled.contains_key(&location.file);
        is_here.then(|| Location::new(&self.shown(&location.file), location.line))
    }
}

/// Where one of the `sources` goes. Those of an answer key are in another folder than a student's.
fn place_of(path: &str, spec: &Spec, sources: &Sources) -> String {
    if layout::is_within(path, &layout::kata_crate(&spec.name)) {
        path.to_owned()
    } else if path == sources.root {
        spec.root_file()
    } else {
        path.replacen(sources.folder(), &layout::sources(&spec.name), 1)
    }
}

/// Changes the Rust file at `path`, if there is one. What is not UTF-8 is the compiler's to refuse.
fn edit(files: &mut Files, path: &str, change: impl FnOnce(&str) -> String) {
    if let Some(content) = files.get_mut(path)
        && let Ok(code) = str::from_utf8(content)
    {
        *content = change(code).into_bytes();
    }
}

/// A `#[cfg(test)] impl` goes only if the course's tests take its place, as they bring their own.
fn without_inline_tests(code: &str, has_ours: bool) -> String {
    let all = items::all(code);
    let mut tests = items::inline_tests(&all);
    tests.retain(|item| has_ours || item.kind != items::ItemKind::Impl);
    let blanked =
        |item: &&items::Item| (item.bytes.clone(), items::blank(code, item.bytes.clone()));
    splice(code, tests.iter().map(blanked))
}
