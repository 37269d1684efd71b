//! Chooses each kata's name.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::support::files;

use super::crates::Crates;
use super::exercise::tidy;
use crate::author::adding::check_name;

/// Goes before a name that a kata cannot have, such as `match`, `01-hello` or `serde`.
const WAY_OUT: &str = "kata";

pub struct Names<'a> {
    course: &'a Course,
    lockfile: String,
    chosen: Option<&'a str>,
    prefix: &'a str,
    /// The katas of this import, which are not in the course yet.
    kept: HashSet<String>,
    /// The crates that those depend on.
    kept_crates: HashSet<String>,
}

impl<'a> Names<'a> {
    pub fn new(
        course: &'a Course,
        chosen: Option<&'a str>,
        prefix: Option<&'a str>,
    ) -> Result<Self> {
        Ok(Self {
            course,
            lockfile: files::read_text(&course.path(layout::LOCK_FILE))?,
            chosen,
            prefix: prefix.unwrap_or_default(),
            kept: HashSet::new(),
            kept_crates: HashSet::new(),
        })
    }

    /// The name for the exercise that calls itself `own`.
    pub fn choose(&self, own: &str, crates: &Crates) -> Result<String> {
        for name in crates.support.keys() {
            ensure!(
                !self.is_a_kata(name),
                "it depends on a crate `{name}`, and a kata has that name\nhelp: rename one of them"
            );
        }
        for name in crates.nested_names() {
            let is_a_member = |entry: &str| {
                entry.contains(&format!("name = \"{name}\"\n")) && !entry.contains("source = ")
            };
            ensure!(
                !self.lockfile.split("[[package]]").any(is_a_member),
                "it has a crate `{name}`, and so does the course\nhelp: rename one of them"
            );
        }
        if let Some(name) = self.chosen {
            self.check_usable(name, crates)?;
            self.check_free(name)?;
            return Ok(name.to_owned());
        }
        let plain = tidy(&format!("{}-{own}", self.prefix));
        for name in [plain.clone(), format!("{WAY_OUT}-{plain}")] {
            self.check_free(&name)?;
            if self.check_usable(&name, crates).is_ok() {
                return Ok(name);
            }
        }
        bail!("`{own}` makes no name that a kata can have\nhelp: choose a short one with --name")
    }

    pub fn keep(&mut self, name: &str, crates: &Crates) {
        self.kept.insert(name.to_owned());
        self.kept_crates.extend(crates.modules.iter().cloned());
    }

    fn check_usable(&self, name: &str, crates: &Crates) -> Result<()> {
        let module = layout::module(name);
        ensure!(
            !crates.modules.contains(&module) && !self.kept_crates.contains(&module),
            "the name `{name}` is taken by a crate\nhelp: choose another name"
        );
        check_name(
            self.course,
            name,
            &[layout::kata_crate(name)],
            &self.lockfile,
        )
    }

    fn is_a_kata(&self, name: &str) -> bool {
        let is_used = |folder: String| self.course.path(&folder).symlink_metadata().is_ok();
        let exists = is_used(layout::cases(name)) || is_used(layout::key(name));
        !name.is_empty() && (exists || self.kept.contains(name))
    }

    fn check_free(&self, name: &str) -> Result<()> {
        ensure!(
            !self.is_a_kata(name),
            "there is already a kata called `{name}`\nhelp: give this one another name with --name or --prefix"
        );
        Ok(())
    }
}
