//! A course in the cache, on which one draft at a time is tried.

use std::fs;

use anyhow::Result;
use kata_harness::course::{Course, layout};
use kata_harness::os::interrupt::Postponed;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::support::files::{self, Scratch};
use toml::Value;

use super::draft::Draft;
use super::install;
use super::manifest::Manifest;
use crate::author::lockfile;

/// The files that choose the compiler, and the crates' versions and sources.
const SETTINGS: [&str; 4] = [
    layout::LOCK_FILE,
    "rust-toolchain.toml",
    "rust-toolchain",
    ".cargo/config.toml",
];

pub struct Stage {
    /// The real course.
    course: Course,
    folder: Scratch,
    trust: Trust,
}

impl Stage {
    pub fn new(course: &Course, trust: Trust) -> Result<Self> {
        let folder = Builder::new(course, trust.clone())?.scratch()?;
        for name in SETTINGS {
            if course.path(name).is_file() {
                files::write(&folder.path().join(name), files::read(&course.path(name))?)?;
            }
        }
        Ok(Self {
            course: course.clone(),
            folder,
            trust,
        })
    }

    /// Makes `draft` the only kata here.
    pub fn set(&self, draft: &Draft) -> Result<Course> {
        let root = self.folder.path();
        for folder in [layout::CASES, layout::CRATES, layout::SUPPORT] {
            let _ = fs::remove_dir_all(root.join(folder));
        }
        install::write_kata(root, draft)?;
        for (name, copy) in &draft.crates.support {
            install::write_support(root, name, copy)?;
        }
        if !draft.crates.is_empty() {
            let manifest = workspace(&self.course, &draft.name)?;
            files::write(&root.join(layout::MANIFEST), manifest)?;
            lockfile::update(root, &Postponed::begin())?;
        }
        Ok(Course::at(root)?)
    }

    pub fn builder(&self, staged: &Course) -> Result<Builder> {
        Ok(Builder::new(staged, self.trust.clone())?)
    }
}

/// The course's own manifest, for a workspace that has only one kata and is in another folder.
fn workspace(course: &Course, kata: &str) -> Result<String> {
    let mut table = Manifest::of_package(course.root())?.table;
    if let Some(Value::Table(workspace)) = table.get_mut("workspace") {
        workspace.remove("default-members");
        workspace.insert("members".to_owned(), vec![layout::kata_crate(kata)].into());
        if let Some(Value::Table(dependencies)) = workspace.get_mut("dependencies") {
            for (_, dependency) in dependencies.iter_mut() {
                if let Some(Value::String(path)) = dependency.get_mut("path") {
                    *path = course.path(path).display().to_string();
                }
            }
        }
    }
    Ok(table.to_string())
}
