//! Turns a solution into a [`Worker`] or into test executables, from the cache if it can.
//!
//! For a function that needs only the standard library, it calls `rustc` directly, which is several
//! times faster than Cargo. Cargo builds everything else.
//!
//! A [`Builder`] is a toolchain and a cache. Each way of building is a plan that borrows it.
//!
//! | Part | Files |
//! |---|---|
//! | The toolchain | `toolchain.rs` and `linker.rs` find it, and `rustc.rs` calls it with `flags.rs` |
//! | The cache | `cache.rs` stores results, and `recipe.rs` is what all of their keys share |
//! | The plans | `steps.rs` for a function, [`cargo`], `warnings.rs` and `lint.rs` |
//! | Reading the compiler | `diagnostics.rs` parses its output, and `blame.rs` makes a refusal of that |

mod blame;
mod cache;
pub mod cargo;
mod diagnostics;
mod flags;
mod glue;
mod linker;
mod lint;
mod recipe;
mod rustc;
mod standby;
mod steps;
mod toolchain;
mod warnings;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::worker::{Program, Worker};
use crate::course::{Course, Kata, Spec, layout};
use crate::model::refusal::Refusal;
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::os;
use crate::os::cancel::Cancel;
use crate::os::confinement::Sandbox;
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files::{self, Scratch};
use cache::Cache;
use standby::Standby;
use steps::{Compiled, Plan};
use toolchain::Toolchain;
pub use warnings::{Lint, Warning};

const REFUSAL_FILE: &str = "refusal.json";

/// Whose code is being built.
#[derive(Debug, Clone)]
pub enum Trust {
    /// The user's own. It runs with limits, but unconfined.
    Trusted,
    /// Other people's, which the user vouches for. It runs so too, but each is built apart.
    Unconfined,
    /// Someone else's.
    Confined {
        /// What confines it.
        sandbox: &'static dyn Sandbox,
        /// What it must not be able to read, beside the course.
        secrets: Vec<PathBuf>,
    },
}

/// What became of a solution.
pub enum Built<T = Worker> {
    /// It compiled.
    Ready(T),
    /// It does not compile, or breaks a rule.
    Refused(Refusal),
}

/// A toolchain and a cache, with which solutions are built. Clones share both.
#[derive(Debug, Clone)]
pub struct Builder {
    course: Course,
    /// Found when first needed: listing a course of stubs needs no compiler.
    toolchain: Arc<OnceLock<Toolchain>>,
    recipe: Arc<OnceLock<Digest>>,
    cache: Cache,
    sandbox: Option<&'static dyn Sandbox>,
    /// What confined code must not be able to read.
    secrets: Vec<PathBuf>,
    /// Whether all that it builds is the user's own, so that one build may follow another.
    is_for_own_work: bool,
    standby: Standby,
    /// Stops this builder's compilers and workers.
    pub cancel: Cancel,
}

impl Builder {
    /// What `make` gives, from the cache if this `key` is there. It gets a scratch folder.
    fn cached_value<T: Serialize + DeserializeOwned>(
        &self,
        kind: &str,
        key: &Digest,
        make: impl FnOnce(&Path) -> Result<T>,
    ) -> Result<T> {
        let scratch = self.scratch()?;
        let folder = scratch.path();
        let make = || save(&make(folder)?, folder.join("made.json"));
        load(&self.cache.fetch(kind, key, folder, &self.cancel, make)?)
    }

    /// Finds the cache, and checks that `trust` can be enforced.
    pub fn new(course: &Course, trust: Trust) -> Result<Self> {
        let mut builder = Self {
            course: course.clone(),
            toolchain: Arc::default(),
            recipe: Arc::default(),
            cache: Cache::of(course)?,
            sandbox: None,
            secrets: Vec::new(),
            is_for_own_work: matches!(trust, Trust::Trusted),
            standby: Standby::default(),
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
            sandbox.check_disk(builder.cache.root())?;
            builder.sandbox = Some(sandbox);
            builder.secrets = secrets;
        }
        Ok(builder)
    }

    /// The compiler's version.
    pub fn compiler_version(&self) -> Result<&str> {
        Ok(&self.toolchain()?.version)
    }

    /// Whether all that it builds is the user's own.
    pub fn is_for_own_work(&self) -> bool {
        self.is_for_own_work
    }

    /// A private folder beside the cache.
    pub fn scratch(&self) -> Result<Scratch> {
        self.cache.scratch()
    }

    /// Puts into the cache what any solution to this kata is built on.
    pub fn prepare(&self, kata: &Kata) -> Result<()> {
        self.fetch_runtime(self.scratch()?.path())?;
        self.list_tests(kata)?;
        self.prepare_dependencies(kata)
    }

    /// Compiles a solution into a worker that calls the function `signature`.
    pub fn build(&self, spec: &Spec, signature: &Signature, sources: &Sources) -> Result<Built> {
        let (home, built) = if cargo::builds_the_function(spec) {
            let home = self.scratch()?;
            let built = self.build_function(spec, signature, sources, &worker_file(home.path()))?;
            (home, built)
        } else {
            let glue = [
                signature.to_string(),
                glue::main_file(signature, "kata"),
                glue::appended_main(signature),
            ];
            let key = self.key(sources, &glue)?;
            let (home, waiting) = self.home_for_a_build()?;
            let plan = Plan::new(self, sources, home.path());
            let compile = || plan.worker(signature, waiting);
            let built = self.cached(&key, &worker_file(home.path()), compile)?;
            (home, built)
        };
        Ok(match built {
            Built::Refused(refusal) => Built::Refused(refusal),
            Built::Ready(path) => {
                let own_paths = vec![sources.folder().to_owned(), layout::sources(&spec.name)];
                Built::Ready(self.worker(spec, path, home, own_paths)?)
            }
        })
    }

    /// Puts the file `output` in place: from the cache, or else by `compile`.
    fn cached(
        &self,
        key: &Digest,
        output: &Path,
        compile: impl FnOnce() -> Result<Compiled>,
    ) -> Result<Built<PathBuf>> {
        let folder = output.parent().unwrap_or(output);
        let make = || match compile()? {
            Compiled::Done => Ok(output.to_owned()),
            Compiled::Refused(refusal) => save_refusal(&refusal, folder),
        };
        let path = self
            .cache
            .fetch("solution", key, folder, &self.cancel, make)?;
        if path == output {
            Ok(Built::Ready(path))
        } else {
            Ok(Built::Refused(load(&path)?))
        }
    }

    fn worker(
        &self,
        spec: &Spec,
        path: PathBuf,
        home: Scratch,
        own_paths: Vec<String>,
    ) -> Result<Worker> {
        os::make_runnable(&path).map_err(Error::io("repair", &path))?;
        let libraries = self.toolchain()?.libraries.clone();
        let program = Program {
            path,
            arguments: Vec::new(),
            home,
            libraries,
            own_paths,
            sandbox: self.sandbox,
        };
        Ok(Worker::new(program, spec.limits, self.cancel.clone()))
    }

    fn toolchain(&self) -> Result<&Toolchain> {
        if let Some(toolchain) = self.toolchain.get() {
            return Ok(toolchain);
        }
        let found = Toolchain::find(self.course.root(), &self.cache)?;
        Ok(self.toolchain.get_or_init(|| found))
    }

    /// The digest of all that every build has in common.
    fn recipe(&self) -> Result<&Digest> {
        if let Some(recipe) = self.recipe.get() {
            return Ok(recipe);
        }
        let digest = recipe::digest(self.toolchain()?, self.sandbox.is_some());
        Ok(self.recipe.get_or_init(|| digest))
    }

    /// The digest of all that goes into one build of `sources`, or into its refusal.
    fn key(&self, sources: &Sources, glue: &[String]) -> Result<Digest> {
        Ok(Digest::of([
            self.recipe()?.as_str(),
            Digest::of(glue).as_str(),
            &sources.root,
            sources.digest().as_str(),
        ]))
    }
}

fn worker_file(folder: &Path) -> PathBuf {
    folder
        .join("worker")
        .with_extension(env::consts::EXE_EXTENSION)
}

fn save_refusal(refusal: &Refusal, folder: &Path) -> Result<PathBuf> {
    let path = folder.join(if refusal.depends_on_the_machine() {
        cache::NOT_KEPT
    } else {
        REFUSAL_FILE
    });
    save(refusal, path)
}

fn save(data: &impl Serialize, path: PathBuf) -> Result<PathBuf> {
    files::write(&path, serde_json::to_vec(data).expect("plain data"))?;
    Ok(path)
}

fn load<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let json = files::read(path)?;
    serde_json::from_slice(&json).map_err(|cause| Error::io("read", path)(cause.into()))
}
