//! Finds a course and loads its `cases/` folder. Bad files give every problem, never a panic.

mod catalogue;
mod fields;
mod group;
mod literal;
mod spec;
#[cfg(test)]
mod tests;
mod yaml;

use std::path::{Path, PathBuf};

pub use catalogue::{Catalogue, Fingerprint, Mistake};
pub use group::{Case, Group, Row, question};
pub use literal::typed_input;
pub use spec::{Limits, Spec};

use crate::digest::Digest;
use crate::error::{Complaint, Error, Result};
use crate::{files, parallel, text};
use fields::{Document, Problems};

/// A folder with `cases/` in it.
#[derive(Debug, Clone)]
pub struct Course {
    root: PathBuf,
    names: Vec<String>,
}

/// Everything needed to grade one kata.
#[derive(Debug, Clone, PartialEq)]
pub struct Kata {
    /// What the kata is.
    pub spec: Spec,
    /// Its cases: the visible groups, then any hidden ones.
    pub groups: Vec<Group>,
    /// Its known mistakes, unless the sweep was edited after they were catalogued.
    pub catalogue: Option<Catalogue>,
    /// The digest of all that decides a visible score, however the files are laid out.
    pub digest: Digest,
}

impl Course {
    /// The course in `folder`.
    pub fn at(folder: &Path) -> Result<Self> {
        let root = std::path::absolute(folder).map_err(Error::io("find", folder))?;
        let folders = files::list_visible(&root.join("cases"))?.into_iter();
        let names: Vec<String> = folders
            .filter(|it| it.is_dir())
            .map(|it| files::name(&it))
            .collect();
        if names.is_empty() {
            return Err(Error::new(
                format!(
                    "{} is not a course: it has no katas under cases/",
                    folder.display()
                ),
                "go to the course's folder, or name it with --course DIR",
            ));
        }
        Ok(Self { root, names })
    }

    /// The course that the current folder is in.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().map_err(Error::io("find", Path::new(".")))?;
        let is_course = |folder: &&Path| {
            let katas = files::list(&folder.join("cases")).unwrap_or_default();
            katas.iter().any(|kata| kata.join("kata.yaml").exists())
        };
        Self::at(here.ancestors().find(is_course).unwrap_or(&here))
    }

    /// The course's folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The katas' names, in alphabetical order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The folder that holds a kata's case files.
    pub fn cases_folder(&self, name: &str) -> PathBuf {
        self.root.join("cases").join(name)
    }

    /// The kata that someone meant: any letter case, and `_` for `-`.
    pub fn resolve(&self, typed: &str) -> Result<&str> {
        let plain = |name: &str| name.to_lowercase().replace('_', "-");
        // Tab completion gives `crates/NAME/`.
        let last = files::name(Path::new(typed));
        let found = self.names.iter().find(|name| plain(name) == plain(&last));
        found.map(String::as_str).ok_or_else(|| {
            let help = text::suggest(&plain(typed), &self.names);
            Error::new(
                format!("there is no kata called `{}`", text::one_line(typed)),
                help,
            )
        })
    }

    /// One kata's `kata.yaml`, without its cases.
    pub fn spec(&self, typed: &str) -> Result<Spec> {
        let problems = Problems::default();
        let spec = self.read_spec(self.resolve(typed)?, &problems)?;
        problems.or(spec)
    }

    /// One kata.
    pub fn kata(&self, typed: &str) -> Result<Kata> {
        self.read_kata(self.resolve(typed)?, None)
    }

    /// The katas called `typed`, or all of them if it is empty, in the course's order.
    ///
    /// The case files under `hidden/<kata>/` are added as hidden groups.
    pub fn katas(&self, typed: &[String], hidden: Option<&Path>) -> Result<Vec<Kata>> {
        let wanted: Vec<&str> = typed
            .iter()
            .map(|it| self.resolve(it))
            .collect::<Result<_>>()?;
        let mut names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        names.retain(|name| wanted.is_empty() || wanted.contains(name));

        let problems = Problems::default();
        if let Some(hidden) = hidden {
            self.check_hidden(hidden, &names, &problems)?;
        }
        let mut katas = Vec::new();
        for loaded in parallel::map(&names, names.len(), |name| self.read_kata(name, hidden)) {
            match loaded {
                Err(Error::Problems(found)) => found.into_iter().for_each(|it| problems.add(it)),
                loaded => katas.push(loaded?),
            }
        }
        katas.sort_by_key(|kata| kata.spec.order.unwrap_or(u32::MAX));
        problems.or(Some(katas))
    }

    fn check_hidden(&self, hidden: &Path, graded: &[&str], problems: &Problems) -> Result<()> {
        for folder in files::list_visible(hidden)?
            .into_iter()
            .filter(|path| path.is_dir())
        {
            let name = files::name(&folder);
            if !self.names.contains(&name) {
                let help = text::suggest(&name, &self.names);
                problems.add(Complaint::new("no kata has this name", help).at(folder.display()));
            }
        }
        if !graded.iter().any(|name| hidden.join(name).is_dir()) {
            let what = match hidden.is_dir() {
                true => format!("there are no hidden cases for {}", graded.join(", ")),
                false => "there is no such folder".to_owned(),
            };
            let help =
                "put them in DIR/<kata>/*.yaml, or run `cargo xtask generate --seed N --out DIR`";
            problems.add(Complaint::new(what, help).at(hidden.display()));
        }
        Ok(())
    }

    fn read_spec(&self, name: &str, problems: &Problems) -> Result<Option<Spec>> {
        let shown = format!("cases/{name}");
        let files = yaml_files(&self.cases_folder(name))?;
        let Some((_, path)) = files.iter().find(|(stem, _)| stem == "kata") else {
            let help = "add one with a `title` and a `signature`";
            problems.add(Complaint::new("there is no kata.yaml", help).at(shown));
            return Ok(None);
        };
        let document = Document::read(path, format!("{shown}/{}", files::name(path)), problems)?;
        Ok(document.and_then(|document| Spec::read(name, &document)))
    }

    fn read_kata(&self, name: &str, hidden: Option<&Path>) -> Result<Kata> {
        let problems = Problems::default();
        let spec = self.read_spec(name, &problems)?;
        let (folder, shown) = (self.cases_folder(name), format!("cases/{name}"));
        let mut groups = read_groups(&folder, &shown, spec.as_ref(), &problems)?;

        let mut catalogue = None;
        if let Some((_, path)) = yaml_files(&folder)?
            .iter()
            .find(|(stem, _)| stem == "mistakes")
        {
            let file = format!("{shown}/{}", files::name(path));
            catalogue = Document::read(path, file, &problems)?.and_then(|it| Catalogue::read(&it));
        }
        if let Some(folder) = hidden
            .map(|it| it.join(name))
            .filter(|folder| folder.is_dir())
        {
            let shown = folder.display().to_string();
            let found = read_groups(&folder, &shown, spec.as_ref(), &problems)?;
            groups.extend(found.into_iter().map(|group| Group {
                hidden: true,
                ..group
            }));
        }
        problems
            .or(spec)
            .map(|spec| Kata::new(spec, groups, catalogue))
    }
}

impl Kata {
    fn new(spec: Spec, groups: Vec<Group>, catalogue: Option<Catalogue>) -> Self {
        let Limits {
            call,
            total,
            memory_bytes,
        } = spec.limits;
        let mut parts = vec![format!(
            "{} {call:?} {total:?} {memory_bytes}",
            spec.signature
        )];
        let mut sweep_is_intact = false;
        // Hidden groups stay out: their digest would let a student check guesses at the seed.
        for group in groups.iter().filter(|group| !group.hidden) {
            let rows = group.rows_digest();
            let is_sweep = |it: &Catalogue| it.sweep == group.name && it.sweep_digest == rows;
            sweep_is_intact |= catalogue.as_ref().is_some_and(is_sweep);
            parts.push(format!("{} {} {rows}", group.name, group.points));
        }
        let catalogue = catalogue.filter(|_| sweep_is_intact);
        Self {
            spec,
            groups,
            catalogue,
            digest: Digest::of(parts),
        }
    }

    /// The points of all groups together.
    pub fn max_score(&self) -> u32 {
        self.groups.iter().map(|group| group.points).sum()
    }
}

/// The YAML files in a folder, each with its stem, in file-name order.
fn yaml_files(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let stem = |path: PathBuf| {
        let name = files::name(&path);
        let (stem, extension) = name.rsplit_once('.')?;
        ["yaml", "yml"]
            .contains(&extension.to_lowercase().as_str())
            .then(|| (stem.into(), path))
    };
    Ok(files::list_visible(folder)?
        .into_iter()
        .filter_map(stem)
        .collect())
}

/// Without a usable `spec` there are no types to check against, so only the YAML is checked.
fn read_groups(
    folder: &Path,
    shown: &str,
    spec: Option<&Spec>,
    problems: &Problems,
) -> Result<Vec<Group>> {
    let all = yaml_files(folder)?;
    let is_group = |stem: &str| stem != "kata" && stem != "mistakes";
    if !all.iter().any(|(stem, _)| is_group(stem)) {
        let help = format!("add a YAML file of cases under {shown}/");
        problems.add(Complaint::new("this kata has no cases", help).at(shown));
    }
    let mut groups = Vec::new();
    for (index, (stem, path)) in all.iter().enumerate() {
        let file = format!("{shown}/{}", files::name(path));
        if all[..index].iter().any(|(earlier, _)| earlier == stem) {
            let what = format!("another file is also called `{stem}`");
            problems.add(Complaint::new(what, "rename or delete one of them").at(file));
        } else if is_group(stem) {
            let document = Document::read(path, file, problems)?;
            let read = |(spec, document)| Group::read(text::one_line(stem), spec, &document);
            groups.extend(spec.zip(document).and_then(read));
        }
    }
    Ok(groups)
}
