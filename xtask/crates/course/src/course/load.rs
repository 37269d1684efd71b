//! Reads the files of a course's katas, and collects all that is wrong with them.

use std::path::{Path, PathBuf};

use super::fields::{Document, Problems};
use super::group::Beside;
use super::{Catalogue, Course, Group, Kata, Spec, layout};
use crate::support::error::{Error, Problem, Result};
use crate::support::{files, parallel, text};

impl Course {
    /// One kata's `kata.yaml`, without its cases.
    pub fn spec(&self, typed: &str) -> Result<Spec> {
        let name = self.resolve(typed)?;
        let problems = Problems::default();
        let spec = self.read_spec(name, &self.case_files(name)?, &problems)?;
        problems.or(spec)
    }

    /// One kata, with its visible cases.
    pub fn kata(&self, typed: &str) -> Result<Kata> {
        self.kata_with_hidden(typed, None)
    }

    /// One kata. The case files under `hidden/<kata>/` are added as hidden groups.
    pub fn kata_with_hidden(&self, typed: &str, hidden: Option<&Path>) -> Result<Kata> {
        let name = self.resolve(typed)?;
        let problems = Problems::default();
        let visible = self.case_files(name)?;
        let spec = self.read_spec(name, &visible, &problems)?;
        let mut groups = visible.groups(spec.as_ref(), &problems)?;
        let catalogue = visible.catalogue(&problems)?;

        if let Some(hidden) = hidden
            && hidden.join(name).is_dir()
        {
            let folder = hidden.join(name);
            let secret = CaseFiles::list(&folder, folder.display().to_string())?;
            for group in secret.groups(spec.as_ref(), &problems)? {
                groups.push(Group {
                    hidden: true,
                    ..group
                });
            }
        }
        Ok(Kata::new(problems.or(spec)?, groups, catalogue))
    }

    /// The katas called `typed`, or all of them if it is empty, in the course's order.
    pub fn katas(&self, typed: &[String], hidden: Option<&Path>) -> Result<Vec<Kata>> {
        self.for_each_kata(typed, hidden, |name| self.kata_with_hidden(name, hidden))
    }

    /// Does `work` for the name of each of those katas, on all cores, and gives the results in
    /// the course's order. The problems in all of their files come back together.
    ///
    /// A `work` that drops its kata keeps this process small, and so quick to fork(), which copies
    /// its page tables.
    pub fn for_each_kata<R: Send>(
        &self,
        typed: &[String],
        hidden: Option<&Path>,
        work: impl Fn(&str) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        let names = self.select(typed)?;
        let problems = Problems::default();
        if let Some(hidden) = hidden {
            self.check_hidden(hidden, &names, &problems)?;
        }
        // Each job also waits for its children, so one more keeps every core busy.
        let outcomes = parallel::map(&names, parallel::cores() + 1, |name| {
            let result = work(name)?;
            Ok((self.spec(name)?.order.unwrap_or(u32::MAX), result))
        });
        let mut results = Vec::new();
        for outcome in outcomes {
            match outcome {
                Ok(in_order) => results.push(in_order),
                Err(Error::Problems(found)) => problems.add_all(found),
                Err(error) => return Err(error),
            }
        }
        results.sort_by_key(|(order, _)| *order);
        problems.or(Some(
            results.into_iter().map(|(_, result)| result).collect(),
        ))
    }

    /// The names that `typed` stands for, each once, in alphabetical order.
    pub fn select(&self, typed: &[String]) -> Result<Vec<&str>> {
        if self.names.is_empty() {
            let help = "add one with `cargo xtask new` or `cargo xtask import`";
            return Err(Error::new("this course has no katas yet", help));
        }
        let typed = if typed.is_empty() { &self.names } else { typed };
        let mut names = Vec::new();
        for name in typed {
            names.push(self.resolve(name)?);
        }
        names.sort_unstable();
        names.dedup();
        Ok(names)
    }

    fn check_hidden(&self, hidden: &Path, graded: &[&str], problems: &Problems) -> Result<()> {
        for folder in files::list_visible(hidden)? {
            let name = files::name(&folder);
            if folder.is_dir() && !self.names.contains(&name) {
                let likely = text::suggest(&name, &self.names);
                let help = format!("move it away if its kata is removed or not released; {likely}");
                problems.add(Problem::new("no kata has this name", help).at(folder.display()));
            } else if layout::is_yaml(&name) {
                let help = "move it into a folder named after its kata";
                problems.add(Problem::new("this group is of no kata", help).at(folder.display()));
            }
        }
        if !graded.iter().any(|name| hidden.join(name).is_dir()) {
            let what = if hidden.is_dir() {
                format!("there are no hidden cases for {}", graded.join(", "))
            } else {
                "there is no such folder".to_owned()
            };
            let help =
                "put them in DIR/<kata>/*.yaml, or run `cargo xtask generate --seed N --out DIR`";
            problems.add(Problem::new(what, help).at(hidden.display()));
        }
        Ok(())
    }

    fn read_spec(
        &self,
        name: &str,
        files: &CaseFiles,
        problems: &Problems,
    ) -> Result<Option<Spec>> {
        let Some(file) = files.find("kata") else {
            let help = "add one with a `title` and a `signature`";
            problems.add(Problem::new("there is no kata.yaml", help).at(&files.shown));
            return Ok(None);
        };
        let starter = self.starter(name, problems)?;
        let document = file.read(problems)?;
        let mut spec = document.and_then(|document| Spec::read(name, starter, &document));
        if let Some(spec) = &mut spec {
            self.add_package(spec, problems)?;
            spec.style_configs = self.style_configs(name)?;
        }
        Ok(spec)
    }

    fn case_files(&self, name: &str) -> Result<CaseFiles> {
        CaseFiles::list(&self.cases_folder(name), layout::cases(name))
    }
}

/// The YAML files in one folder, in file-name order.
struct CaseFiles {
    folder: PathBuf,
    /// The folder, as messages call it.
    shown: String,
    files: Vec<CaseFile>,
}

struct CaseFile {
    /// The name without its extension.
    stem: String,
    path: PathBuf,
    /// The path, as messages call it.
    shown: String,
}

impl CaseFile {
    fn is_group(&self) -> bool {
        self.stem != "kata" && self.stem != "mistakes"
    }

    fn read<'a>(&self, problems: &'a Problems) -> Result<Option<Document<'a>>> {
        Document::read(&self.path, self.shown.clone(), problems)
    }
}

impl CaseFiles {
    fn list(folder: &Path, shown: String) -> Result<Self> {
        let mut found = Vec::new();
        for path in files::list_visible(folder)? {
            let name = files::name(&path);
            // Notepad adds this ending, and Windows hides it.
            if name.strip_suffix(".txt").is_some_and(layout::is_yaml) {
                let problem = Problem::new("this may be a group", "name it *.yaml, or remove it");
                let place = text::one_line(&format!("{shown}/{name}"));
                return Err(Error::Problems(vec![problem.at(place)]));
            }
            if let Some((stem, _)) = name.rsplit_once('.')
                && layout::is_yaml(&name)
            {
                found.push(CaseFile {
                    stem: stem.to_owned(),
                    path,
                    shown: text::one_line(&format!("{shown}/{name}")),
                });
            }
        }
        Ok(Self {
            folder: folder.to_owned(),
            shown,
            files: found,
        })
    }

    fn find(&self, stem: &str) -> Option<&CaseFile> {
        self.files.iter().find(|file| file.stem == stem)
    }

    fn catalogue(&self, problems: &Problems) -> Result<Option<Catalogue>> {
        let Some(file) = self.find("mistakes") else {
            return Ok(None);
        };
        let document = file.read(problems)?;
        Ok(document.and_then(|document| Catalogue::read(&document)))
    }

    /// Without a usable `spec` there are no types to check against, so all but the values is checked.
    fn groups(&self, spec: Option<&Spec>, problems: &Problems) -> Result<Vec<Group>> {
        if !self.files.iter().any(CaseFile::is_group) {
            let help = format!("add a YAML file of cases under {}/", self.shown);
            problems.add(Problem::new("this kata has no cases", help).at(&self.shown));
        }
        let mut groups = Vec::new();
        let beside = Beside {
            path: &self.folder,
            shown: &self.shown,
        };
        let mut stems = std::collections::HashSet::new();
        for file in &self.files {
            if !stems.insert(&file.stem) {
                let what = format!("another file is also called `{}`", file.stem);
                problems.add(Problem::new(what, "rename or delete one of them").at(&file.shown));
            } else if file.is_group()
                && let Some(document) = file.read(problems)?
            {
                groups.extend(Group::read(
                    text::one_line(&file.stem),
                    spec,
                    &document,
                    beside,
                ));
            }
        }
        for (index, later) in groups.iter().enumerate() {
            if let Some(earlier) = groups[..index].iter().find(|other| other.is_copy_of(later)) {
                let what = format!(
                    "the group `{}` has the cases of `{}`, which would count twice",
                    later.name, earlier.name
                );
                let help = "delete the copy, or give each group cases of its own";
                problems.add(Problem::new(what, help).at(&self.shown));
            }
        }
        Ok(groups)
    }
}
