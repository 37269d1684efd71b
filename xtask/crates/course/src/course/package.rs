//! `package/`: all of a kata's Cargo package but its `src/`, and which paths are the student's.

use super::fields::{Problems, items, words};
use super::starter::read_source;
use super::yaml::{self, Node};
use super::{Course, Spec, layout};
use crate::support::digest::Digest;
use crate::support::error::{Problem, Result};
use crate::support::files::{self, Files};

const MAX_FILES: usize = 2000;
const MAX_BYTES: usize = 64 << 20;

/// The course's files in a kata's package: its manifest, tests, data and build script.
#[derive(Debug, PartialEq)]
pub struct Package {
    /// By the paths that they get in a checkout.
    pub files: Files,
    /// The digest of those.
    pub digest: Digest,
}

/// Where a student's work on a kata is, from the top of their checkout.
#[derive(Debug, Clone, PartialEq)]
pub struct WorkPaths {
    /// The file that it starts in.
    pub root: String,
    /// Its `src/`, and then the kata's `student_paths`.
    pub paths: Vec<String>,
    /// Whether files of any kind count there, and not only Rust files.
    pub takes_any_file: bool,
}

impl WorkPaths {
    /// Whether the file at `path` is the student's.
    pub fn has(&self, path: &str) -> bool {
        self.paths.iter().any(|own| layout::is_within(path, own))
    }

    fn new(kata: &str, root: String, student_paths: &[String], has_package: bool) -> Self {
        let mut paths = vec![layout::sources(kata)];
        for path in student_paths {
            paths.push(format!("{}/{path}", layout::kata_crate(kata)));
        }
        Self {
            root,
            paths,
            takes_any_file: has_package,
        }
    }
}

impl Spec {
    /// Where a student's work on this kata is.
    pub fn work_paths(&self) -> WorkPaths {
        let has_package = self.package.is_some();
        WorkPaths::new(
            &self.name,
            self.root_file(),
            &self.student_paths,
            has_package,
        )
    }
}

impl Course {
    /// Whether the kata has a `package/`.
    pub fn has_package(&self, kata: &str) -> bool {
        self.path(&layout::package(kata)).is_dir()
    }

    /// [`Spec::work_paths`], without loading the kata. `watch` asks this many times a second.
    pub fn work_paths(&self, kata: &str) -> Result<WorkPaths> {
        let has_package = self.has_package(kata);
        let mut listed = Vec::new();
        if has_package {
            // What is wrong with this file is for the loader to say.
            let spec = self.cases_folder(kata).join("kata.yaml");
            let text = files::read_saved(&spec, "", yaml::MAX_BYTES).unwrap_or_default();
            if let Ok(document) = yaml::parse(&text)
                && let Some(node) = document.get("student_paths")
            {
                listed = student_paths(node).unwrap_or_default();
            }
        }
        Ok(WorkPaths::new(
            kata,
            self.root_file(kata)?,
            &listed,
            has_package,
        ))
    }

    /// Gives `spec` its package, if it has one. What is under its `student_paths` joins its starter.
    pub(super) fn add_package(&self, spec: &mut Spec, problems: &Problems) -> Result<()> {
        let folder = layout::package(&spec.name);
        let refuse = |what: &str, help: &str| {
            problems.add(Problem::new(what, help).at(&folder));
            Ok(())
        };
        if !self.has_package(&spec.name) {
            if spec.student_paths.is_empty() {
                return Ok(());
            }
            return refuse(
                "`student_paths` needs this folder",
                "add it, or remove that key",
            );
        }
        if !spec.crates.is_empty() || !spec.test_crates.is_empty() {
            let help = "remove `crates` and `test_crates` from kata.yaml";
            return refuse("its Cargo.toml decides which crates may be used", help);
        }
        let work = spec.work_paths();
        let Some(starter) = &mut spec.starter else {
            return refuse(
                "a package needs a starter",
                "put its src/ beside it, as starter/",
            );
        };

        let mut own = Files::new();
        let mut bytes = 0;
        for (count, name) in self.files_under(&folder)?.into_iter().enumerate() {
            let content = read_source(&self.path(&format!("{folder}/{name}")))?;
            bytes += content.len();
            let place = format!("{}/{name}", layout::kata_crate(&spec.name));
            if count == MAX_FILES || bytes > MAX_BYTES {
                let help = format!(
                    "keep it within {MAX_FILES} files and {} MiB",
                    MAX_BYTES >> 20
                );
                return refuse("it is too large", &help);
            } else if layout::is_within(&name, "src") {
                return refuse("it has a src/", "move those files to starter/, beside it");
            } else if !work.has(&place) {
                own.insert(place, content);
            } else if name.ends_with(layout::MANIFEST) {
                let help = "in `student_paths`, name only the src/ of that crate";
                return refuse(&format!("{name} cannot be the student's"), help);
            } else {
                starter.files.insert(place, content);
            }
        }
        if !own.contains_key(&layout::manifest(&spec.name)) {
            return refuse("there is no Cargo.toml", "add the package's manifest");
        }
        let parts = own
            .iter()
            .flat_map(|(path, content)| [path.as_bytes(), content]);
        let digest = Digest::of(parts);
        spec.package = Some(Package { files: own, digest }.into());
        Ok(())
    }
}

/// Reads `student_paths`.
pub(super) fn student_paths(node: &Node) -> Result<Vec<String>, Problem> {
    let mut paths = Vec::new();
    for item in items(node)? {
        let path = words(item)?
            .replace('\\', "/")
            .trim_end_matches('/')
            .to_owned();
        let is_plain = |part: &str| !part.is_empty() && files::is_visible(part);
        if !path.split('/').all(is_plain) || path.contains(':') {
            let help = "write a path inside the package, such as `derive/src`";
            return Err(Problem::new(format!("cannot use {item}"), help));
        }
        if !layout::is_within(&path, "src") {
            paths.push(path);
        }
    }
    Ok(paths)
}
