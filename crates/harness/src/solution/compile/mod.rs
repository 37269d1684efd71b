//! Turns a solution into a [`Worker`], from the cache if it can.
//!
//! It calls `rustc` directly, which is several times faster than cargo and uses nothing of the
//! student's but their source.

mod blame;
mod cache;
mod diagnostics;
mod flags;
mod glue;
mod linker;
mod lint;
mod rustc;
mod steps;
mod toolchain;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::worker::{Program, Worker};
use crate::course::{Course, Spec};
use crate::model::refusal::{Reason, Refusal};
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::os;
use crate::os::cancel::Cancel;
use crate::os::confinement::Sandbox;
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files::{self, Scratch};
use cache::Cache;
pub use lint::Lint;
pub use rustc::COMPILER_CAPS;
use steps::Compiled;
use toolchain::Toolchain;

const REFUSAL_FILE: &str = "refusal.json";

/// Whose code is being built.
#[derive(Debug, Clone)]
pub enum Trust {
    /// The user's own, or code they vouch for. It runs with limits, but unconfined.
    Trusted,
    /// Someone else's.
    Confined {
        /// What confines it.
        sandbox: &'static dyn Sandbox,
        /// What it must not be able to read, beside the course.
        secrets: Vec<PathBuf>,
    },
}

/// What became of a solution.
pub enum Built {
    /// It can be run.
    Ready(Worker),
    /// It does not compile, or breaks a rule.
    Refused(Refusal),
}

/// Builds solutions. Clones share one cache.
#[derive(Debug, Clone)]
pub struct Builder {
    course: PathBuf,
    /// Found when first needed: listing a course of stubs needs no compiler.
    toolchain: Arc<OnceLock<Toolchain>>,
    cache: Cache,
    sandbox: Option<&'static dyn Sandbox>,
    /// Stops this builder's compilers and workers.
    pub cancel: Cancel,
}

impl Builder {
    /// Finds the cache, and checks that `trust` can be enforced.
    pub fn new(course: &Course, trust: Trust) -> Result<Self> {
        let mut builder = Self {
            course: course.root().to_owned(),
            toolchain: Arc::default(),
            cache: Cache::of(course)?,
            sandbox: None,
            cancel: Cancel::default(),
        };
        if let Trust::Confined {
            sandbox,
            mut secrets,
        } = trust
        {
            secrets.push(course.root().to_owned());
            secrets.push(builder.cache.root().to_owned());
            sandbox.check(&builder.toolchain()?.folders(), &secrets)?;
            builder.sandbox = Some(sandbox);
        }
        Ok(builder)
    }

    /// The compiler's version.
    pub fn compiler_version(&self) -> Result<&str> {
        Ok(&self.toolchain()?.version)
    }

    /// A private folder beside the cache.
    pub fn scratch(&self) -> Result<Scratch> {
        self.cache.scratch()
    }

    /// Compiles a solution to the kata's function.
    pub fn build(&self, spec: &Spec, sources: &Sources) -> Result<Built> {
        let signature = &spec.signature;
        let key = self.worker_key(signature, sources)?;
        let home = self.scratch()?;
        let folder = home.path();
        let make = || match self.compile(signature, sources, folder)? {
            Compiled::Done => Ok(folder
                .join("worker")
                .with_extension(env::consts::EXE_EXTENSION)),
            Compiled::Refused(refusal) => save_refusal(&refusal, folder),
        };
        let path = self
            .cache
            .fetch("worker", &key, folder, &self.cancel, make)?;
        if path.ends_with(REFUSAL_FILE) || path.ends_with(cache::NOT_KEPT) {
            return Ok(Built::Refused(load_refusal(&path)?));
        }
        os::make_runnable(&path).map_err(Error::io("repair", &path))?;
        let program = Program {
            path,
            home,
            libraries: self.toolchain()?.libraries.clone(),
            source_folder: sources.folder().to_owned(),
            sandbox: self.sandbox,
        };
        Ok(Built::Ready(Worker::new(
            program,
            spec.limits,
            self.cancel.clone(),
        )))
    }

    fn toolchain(&self) -> Result<&Toolchain> {
        if let Some(toolchain) = self.toolchain.get() {
            return Ok(toolchain);
        }
        let found = Toolchain::find(&self.course, &self.cache)?;
        Ok(self.toolchain.get_or_init(|| found))
    }

    /// The digest of all that every build has in common.
    fn recipe(&self) -> Result<Digest> {
        let toolchain = self.toolchain()?;
        let mut parts = vec![
            toolchain.identity.to_string(),
            self.sandbox.is_some().to_string(),
        ];
        for step in flags::Step::ALL {
            parts.push(step.flags(toolchain).join(" "));
        }
        for file in glue::RUNTIME {
            parts.push(file.code.to_owned());
        }
        Ok(Digest::of(parts))
    }

    /// The digest of all that goes into one worker, or into its refusal.
    fn worker_key(&self, signature: &Signature, sources: &Sources) -> Result<Digest> {
        Ok(Digest::of([
            self.recipe()?.as_str(),
            blame::RULES,
            &signature.to_string(),
            &glue::main_file(signature),
            &glue::appended_main(signature),
            &sources.root,
            sources.digest().as_str(),
        ]))
    }
}

fn save_refusal(refusal: &Refusal, folder: &Path) -> Result<PathBuf> {
    // A faster or quieter machine might finish in time.
    let depends_on_the_machine = matches!(refusal.reason, Reason::CompilerGaveUp(_));
    let path = folder.join(if depends_on_the_machine {
        cache::NOT_KEPT
    } else {
        REFUSAL_FILE
    });
    let json = serde_json::to_vec(refusal).expect("a refusal is plain data");
    files::write(&path, json)?;
    Ok(path)
}

fn load_refusal(path: &Path) -> Result<Refusal> {
    let json = files::read(path)?;
    serde_json::from_slice(&json).map_err(|cause| Error::io("read", path)(cause.into()))
}
