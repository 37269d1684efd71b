//! A course in the cache, on which one draft at a time is tried.

use anyhow::Result;
use kata_harness::course::{Course, layout};
use kata_harness::os::interrupt::Postponed;
use kata_harness::solution::compile::{Builder, Trust};
use kata_harness::support::files::{self, Scratch};
use toml::Value;

use super::draft::Draft;
use super::install;
use super::manifest::Manifest;
use super::profile;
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
    /// The katas that have been accepted. They stay, so that Cargo finds versions that suit them all.
    accepted: Vec<String>,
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
            accepted: Vec::new(),
        })
    }

    /// Makes `draft` the kata that is tried here, and has Cargo choose the versions of its crates.
    pub fn enter(&self, draft: &Draft) -> Result<Course> {
        let root = self.folder.path();
        for (name, copy) in &draft.support {
            files::remove_all(&root.join(layout::support(name)))?;
            install::write_support(root, name, copy)?;
        }
        let course = self.set(draft)?;
        let members = self.accepted.iter().chain([&draft.name]);
        let manifest = workspace(
            &self.course,
            members.map(|kata| layout::kata_crate(kata)).collect(),
        )?;
        files::write(&root.join(layout::MANIFEST), manifest)?;
        profile::write(&root.join(layout::MANIFEST), &draft.name, &draft.profile)?;
        lockfile::update(root, &Postponed::begin())?;
        Ok(course)
    }

    /// Writes `draft` again, after a change to its groups or its `kata.yaml`.
    pub fn set(&self, draft: &Draft) -> Result<Course> {
        let root = self.folder.path();
        for folder in layout::kata_folders(&draft.name) {
            files::remove_all(&root.join(folder))?;
        }
        install::write_kata(root, draft)?;
        Ok(Course::at(root)?)
    }

    pub fn accept(&mut self, draft: &Draft) {
        self.accepted.push(draft.name.clone());
    }

    pub fn builder(&self, staged: &Course) -> Result<Builder> {
        Ok(Builder::new(staged, self.trust.clone())?)
    }
}

/// The course's own manifest, for a workspace that has only these `members` and is in another folder.
fn workspace(course: &Course, members: Vec<String>) -> Result<String> {
    let mut table = Manifest::of_package(course.root())?.table;
    if let Some(Value::Table(workspace)) = table.get_mut("workspace") {
        workspace.remove("default-members");
        workspace.insert("members".to_owned(), members.into());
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
