//! GitHub's cache, by its documented rules: a run reads its own scope and the default branch's,
//! writes only its own, and never replaces an entry. A `workflow_run` cannot write at all.

use std::path::{Path, PathBuf};

use kata_harness::support::files;

use crate::support::{Place, run};

const DEFAULT_SCOPE: &str = "main";

pub struct Entry<'a> {
    pub server: &'a Place,
    pub machine: &'a Place,
    pub event_name: &'a str,
    pub key: String,
    /// One on each line.
    pub paths: String,
}

impl Entry<'_> {
    fn scope(&self) -> &str {
        match self.event_name {
            "pull_request" => "pull-1",
            _ => DEFAULT_SCOPE,
        }
    }

    fn archive(&self, scope: &str) -> PathBuf {
        self.server
            .root
            .join(format!("cache-{scope}-{}.tar", self.key))
    }

    fn tar(&self, action: &str, archive: &Path) {
        let mut tar = self.machine.program("tar");
        tar.args(["-C", "work", action]).arg(archive);
        run(tar.args(self.paths.lines()), "").ok();
    }

    pub fn restore(&self) -> bool {
        let archives = [self.scope(), DEFAULT_SCOPE].map(|scope| self.archive(scope));
        let Some(archive) = archives.iter().find(|archive| archive.exists()) else {
            return false;
        };
        self.tar("-xf", archive);
        self.machine
            .write("temp/restored", format!("{:?}", builds(self.machine)));
        true
    }

    pub fn save(&self) {
        if self.event_name != "workflow_run" && !self.archive(self.scope()).exists() {
            self.tar("-cf", &self.archive(self.scope()));
        }
    }
}

/// The names of the programs and libraries in the grader's own cache.
fn builds(machine: &Place) -> Vec<String> {
    let mut paths = vec![machine.root.join("work/target/kata-cache/entries")];
    for _shelf_then_entry_then_file in 0..3 {
        paths = paths
            .iter()
            .flat_map(|path| files::list(path).unwrap())
            .collect();
    }
    let mut names: Vec<String> = paths.iter().map(|path| files::name(path)).collect();
    names.retain(|name| name.ends_with("worker") || name.ends_with(".rlib"));
    names
}

pub fn new_builds(machine: &Place) -> usize {
    let restored = files::read_text(&machine.root.join("temp/restored")).unwrap_or_default();
    let builds = builds(machine);
    builds
        .iter()
        .filter(|name| !restored.contains(*name))
        .count()
}
