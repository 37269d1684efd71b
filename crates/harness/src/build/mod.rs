//! Turns a solution into a [`Worker`], from the cache if it can.

mod cache;
mod compile;
mod diagnostics;
mod toolchain;

use std::env;
use std::path::PathBuf;

use crate::course::{Course, Spec};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::files::{self, Scratch};
use crate::platform;
use crate::process::{Cancel, Spent};
use crate::report::CompileError;
use crate::submission::Sources;
use crate::worker::Worker;
use cache::Cache;
pub(crate) use compile::COMPILER_CAPS;
use compile::RUNTIME;
use toolchain::Toolchain;

/// The code that holds the compiler's flags and words its errors is part of every cache key.
const RECIPE: [&str; 2] = [include_str!("compile.rs"), include_str!("diagnostics.rs")];
const REFUSAL_FILE: &str = "refusal.json";

/// Whose code is being built.
#[derive(Debug, Clone)]
pub enum Trust {
    /// The user's own, or code they vouch for. It runs with limits, but unconfined.
    Trusted,
    /// Someone else's. It is confined, and must not be able to read these paths or the course.
    Confined(Vec<PathBuf>),
}

/// Builds solutions. Clones share one cache.
#[derive(Debug, Clone)]
pub struct Builder {
    toolchain: Toolchain,
    cache: Cache,
    confined: bool,
    /// Whether the standard library is linked dynamically.
    dynamic: bool,
    /// The digest of all that every build has in common.
    recipe: Digest,
    /// Stops this builder's compilers and workers.
    pub cancel: Cancel,
}

impl Builder {
    /// Finds the compiler and the cache, and checks that `trust` can be enforced.
    pub fn new(course: &Course, trust: Trust) -> Result<Self> {
        let cache = Cache::of(course.root())?;
        let toolchain = Toolchain::find(course.root(), &cache)?;
        let confined = matches!(trust, Trust::Confined(_));
        if let Trust::Confined(mut secrets) = trust {
            secrets.extend([course.root().to_owned(), cache.root().to_owned()]);
            platform::check_sandbox(&toolchain.folders(), &secrets)?;
        }
        let is_shared_std = |name: String| name.starts_with("libstd-") && name.ends_with(".so");
        let libraries = files::list(&toolchain.libraries)?;
        let dynamic = platform::DYNAMIC_STD
            && libraries
                .iter()
                .any(|path| is_shared_std(files::name(path)));
        let settings = format!("{} {libraries:?} {confined} {dynamic}", toolchain.identity);
        let sources = RUNTIME.map(|(_, code)| code).into_iter().chain(RECIPE);
        let recipe = Digest::of(sources.chain([settings.as_str()]));
        Ok(Self {
            toolchain,
            cache,
            confined,
            dynamic,
            recipe,
            cancel: Cancel::default(),
        })
    }

    /// The compiler's version.
    pub fn toolchain(&self) -> &str {
        &self.toolchain.version
    }

    /// A private folder beside the cache.
    pub fn scratch(&self) -> Result<Scratch> {
        self.cache.scratch()
    }

    /// The solution as a worker, or why it does not compile.
    pub fn build(&self, spec: &Spec, sources: &Sources) -> Result<Result<Worker, CompileError>> {
        let (signature, digest) = (spec.signature.to_string(), sources.digest());
        let key = Digest::of([
            self.recipe.as_str(),
            &signature,
            &sources.root,
            digest.as_str(),
        ]);
        let home = self.cache.scratch()?;
        let folder = home.path();
        let program = self.cache.fetch("worker", &key, folder, &self.cancel, || {
            let Some(refusal) = self.refusal(&spec.signature, sources, folder)? else {
                return Ok(folder
                    .join("worker")
                    .with_extension(env::consts::EXE_EXTENSION));
            };
            let json = serde_json::to_vec(&refusal).expect("a compile error is plain data");
            files::write(&folder.join(REFUSAL_FILE), json)?;
            Ok(folder.join(REFUSAL_FILE))
        })?;
        if program.ends_with(REFUSAL_FILE) {
            let refusal = serde_json::from_slice(&files::read(&program)?);
            return refusal
                .map(Err)
                .map_err(|cause| Error::io("read", &program)(cause.into()));
        }
        Ok(Ok(Worker {
            program,
            home,
            libraries: self.toolchain.libraries.clone(),
            source_folder: sources.folder().to_owned(),
            confined: self.confined,
            cancel: self.cancel.clone(),
            limits: spec.limits,
            spent: Spent::default(),
            out_of_time: false,
        }))
    }
}
