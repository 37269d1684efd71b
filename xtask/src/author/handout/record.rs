//! The list that a handout keeps of what was written into it.

use std::collections::BTreeSet;
use std::path::{Component, Path};

use anyhow::{Result, bail};
use kata_harness::course::Kata;
use kata_harness::course::layout::{self, HANDOUT_RECORD};
use kata_harness::support::files;
use kata_harness::support::ledger::{self, Digests};
use serde::{Deserialize, Serialize};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The last assignment that is released. `None` if nothing was left out.
    pub through: Option<String>,
    pub katas: BTreeSet<String>,
    pub files: Digests,
}

impl Record {
    /// The record of a handout that has just been written into `folder`.
    pub fn of(folder: &Path, katas: &[Kata], through: Option<String>) -> Result<Self> {
        let names = katas.iter().map(|kata| kata.spec.name.clone());
        let mut record = Self {
            through,
            katas: names.collect(),
            files: Digests::new(),
        };
        record.add_files(folder, "")?;
        Ok(record)
    }

    fn add_files(&mut self, folder: &Path, start: &str) -> Result<()> {
        for path in files::list(folder)? {
            let name = format!("{start}{}", files::name(&path));
            if path.is_dir() {
                self.add_files(&path, &format!("{name}/"))?;
            } else {
                self.files
                    .insert(name, ledger::digest(&files::read(&path)?));
            }
        }
        Ok(())
    }

    /// The files that are this kata's, or that any kata may use.
    pub fn paths_for(&self, kata: &str) -> Vec<&str> {
        let folders = [
            layout::cases(kata),
            layout::kata_crate(kata),
            layout::SUPPORT.to_owned(),
        ];
        let is_in_one = |path: &&str| {
            folders
                .iter()
                .any(|folder| Path::new(path).starts_with(folder))
        };
        self.files
            .keys()
            .map(String::as_str)
            .filter(is_in_one)
            .collect()
    }

    pub fn exists(handout: &Path) -> bool {
        handout.join(HANDOUT_RECORD).is_file()
    }

    pub fn read(handout: &Path) -> Result<Self> {
        let path = handout.join(HANDOUT_RECORD);
        if !Self::exists(handout) {
            bail!(
                "{} has no {HANDOUT_RECORD}, so it is not known which of its files are the handout's\n\
                 help: if it is a handout of the first release, run `cargo xtask upgrade` on it first",
                handout.display()
            );
        }
        let is_inside = |name: &String| {
            let mut parts = Path::new(name).components();
            parts.all(|part| matches!(part, Component::Normal(_)))
        };
        match serde_json::from_slice::<Self>(&files::read(&path)?) {
            Ok(record) if record.files.keys().all(is_inside) => Ok(record),
            _ => bail!("{} is damaged\nhelp: restore it from git", path.display()),
        }
    }

    pub fn write(&self, handout: &Path) -> Result<()> {
        let json = serde_json::to_string_pretty(self)? + "\n";
        Ok(files::write(&handout.join(HANDOUT_RECORD), json)?)
    }
}
