//! The katas' sources in one commit or snapshot, as they are saved.

use std::collections::BTreeMap;

use kata_harness::course::{Spec, layout};
use kata_harness::model::refusal::Refusal;
use kata_harness::model::sources::Sources;
use kata_harness::solution::submission::Submission;
use kata_harness::solution::tree::Tree;
use kata_harness::support::error::Result;
use serde::{Deserialize, Serialize};

use crate::checkout::Grader;
use crate::checkout::notes::Whereabouts;

#[derive(Default, Serialize, Deserialize)]
pub struct Version {
    /// Against the course as it was when this was first graded.
    pub ignored_changes: Option<Vec<String>>,
    katas: BTreeMap<String, Taken>,
}

#[derive(Serialize, Deserialize)]
struct Taken {
    /// What decided which files were taken.
    rule: Vec<String>,
    work: Saved,
    whereabouts: Whereabouts,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Saved {
    Files(BTreeMap<String, Content>),
    Missing,
    Refused(Refusal),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

fn rule(spec: &Spec) -> Vec<String> {
    let work = spec.work_paths();
    [vec![work.root], work.paths, spec.was.clone()].concat()
}

impl Version {
    /// Whether it has the kata, as that would be taken today.
    pub fn has(&self, spec: &Spec) -> bool {
        self.katas
            .get(&spec.name)
            .is_some_and(|taken| taken.rule == rule(spec))
    }

    /// Takes these katas out of `tree`.
    pub fn add(&mut self, grader: &Grader, tree: &dyn Tree, katas: &[&Spec]) -> Result<()> {
        for (spec, (submission, whereabouts)) in katas.iter().zip(grader.take(tree, katas)?) {
            let taken = Taken {
                rule: rule(spec),
                work: Saved::of(submission),
                whereabouts,
            };
            self.katas.insert(spec.name.clone(), taken);
        }
        Ok(())
    }

    /// The work on a kata, under any name that it has had.
    pub fn work(&self, spec: &Spec) -> (Submission, Whereabouts) {
        match spec.names().find_map(|name| self.katas.get_key_value(name)) {
            Some((name, taken)) => (taken.work.submission(name, spec), taken.whereabouts.clone()),
            None => (Submission::Missing, Whereabouts::default()),
        }
    }
}

impl Saved {
    fn of(submission: Submission) -> Self {
        let content = |code: Vec<u8>| match String::from_utf8(code) {
            Ok(text) => Content::Text(text),
            Err(not_text) => Content::Bytes(not_text.into_bytes()),
        };
        match submission {
            Submission::Found(sources) => {
                let files = sources.files.into_iter();
                Self::Files(files.map(|(path, code)| (path, content(code))).collect())
            }
            Submission::Missing => Self::Missing,
            Submission::Refused(refusal) => Self::Refused(refusal),
        }
    }

    /// The work on a kata that had this `name` when it was saved.
    pub fn submission(&self, name: &str, spec: &Spec) -> Submission {
        let saved = match self {
            Self::Files(saved) => saved,
            Self::Missing => return Submission::Missing,
            Self::Refused(refusal) => return Submission::Refused(refusal.clone()),
        };
        let (then, now) = (layout::kata_crate(name), layout::kata_crate(&spec.name));
        let mut files = BTreeMap::new();
        for (path, content) in saved {
            let code = match content {
                Content::Text(text) => text.clone().into_bytes(),
                Content::Bytes(bytes) => bytes.clone(),
            };
            files.insert(path.replacen(&then, &now, 1), code);
        }
        let root = spec.root_file();
        if !files.contains_key(&root) {
            return Submission::Missing;
        }
        Submission::Found(Sources { root, files })
    }
}
