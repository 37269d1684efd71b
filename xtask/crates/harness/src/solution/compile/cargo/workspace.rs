//! The folder in which one solution is built and tested.
//!
//! The user's own work is built in the kata's base, one save after another. Anyone else's gets a
//! copy, with no hard links, so that no student can change what another's build sees.

use std::fs::File;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::base::{Base, Ingredients};
use super::folders::{copy_folder, sync};
use super::metadata::real_path;
use crate::course::{Kata, Spec, StyleTool, layout};
use crate::solution::compile::Builder;
use crate::support::digest::Digest;
use crate::support::error::Result;
use crate::support::files::{self, Files, Scratch};

/// A workspace that nobody else uses while this lives.
pub struct Workspace<'a> {
    pub builder: &'a Builder,
    pub spec: Spec,
    pub root: PathBuf,
    /// The digest of all that goes into the build, for the cache.
    pub key: Digest,
    ingredients: Ingredients,
    /// Removes a copy. It is dropped before the lock is.
    _copy: Option<Scratch>,
    _lock: Option<File>,
}

impl<'a> Workspace<'a> {
    /// Claims the folder for the `job` with this digest. Nothing is put there yet.
    ///
    /// The same job always gets the same path, since `env!` can put that into an executable.
    pub fn claim(builder: &'a Builder, spec: &Spec, job: &Digest) -> Result<Self> {
        if let Some(sandbox) = builder.sandbox {
            sandbox.check_for_cargo(&spec.allow, &builder.secrets)?;
        }
        let ingredients = builder.ingredients(spec)?;
        let cache = &builder.cache;
        let base = builder.base_folder(spec);
        let place = if builder.is_for_own_work {
            &base
        } else {
            cache.root()
        };
        let place = place.display().to_string();
        let key = Digest::of([ingredients.key.as_str(), job.as_str(), &place]);

        let (lock, copy) = if builder.is_for_own_work {
            (lock_base(builder, spec)?, None)
        } else {
            let lock = cache.lock(&format!("copy-{}", &key.as_str()[..3]), &builder.cancel)?;
            (
                lock,
                Some(Scratch::for_key(&cache.root().join("tmp"), &key)?),
            )
        };
        Ok(Self {
            builder,
            spec: spec.clone(),
            root: copy.as_ref().map_or(base, |copy| copy.path().to_owned()),
            key,
            ingredients,
            _copy: copy,
            _lock: lock,
        })
    }

    /// Puts the built dependencies here, so that Cargo can be called.
    pub fn fill(&self) -> Result<Base> {
        let Self { builder, spec, .. } = self;
        if builder.is_for_own_work {
            return builder.base(spec, &self.ingredients);
        }
        let _lock = lock_base(builder, spec)?;
        let base = builder.base(spec, &self.ingredients)?;
        files::remove_all(&self.root)?;
        copy_folder(&base.root, &self.root)?;
        Ok(base)
    }

    /// Writes the course's configuration of a tool, or an empty one, and names its folder. The tool
    /// then searches for no other.
    pub fn write_config(&self, tool: StyleTool) -> Result<PathBuf> {
        let config = self
            .spec
            .style_configs
            .iter()
            .find(|config| config.tool == tool);
        let text = config.map(|config| config.text.clone()).unwrap_or_default();
        let file = format!("{0}/{0}.toml", tool.name());
        sync(&self.root, tool.name(), &Files::from([(file, text.into())]))?;
        Ok(self.root.join(tool.name()))
    }

    /// `text` with paths that start here. No report may depend on the folder that we worked in.
    pub fn without_root(&self, text: &str) -> String {
        if !text.contains(MAIN_SEPARATOR) {
            return text.to_owned();
        }
        let prefix = |root: &Path| format!("{}{MAIN_SEPARATOR}", root.display());
        text.replace(&prefix(&real_path(&self.root)), "")
            .replace(&prefix(&self.root), "")
    }

    /// Makes the kata's folder hold exactly these files.
    pub fn set_package(&self, wanted: &Files) -> Result<()> {
        sync(&self.root, &layout::kata_crate(&self.spec.name), wanted)
    }
}

impl Builder {
    /// Builds the kata's dependencies, if Cargo has any part in it.
    pub(in crate::solution::compile) fn prepare_dependencies(&self, kata: &Kata) -> Result<()> {
        if kata.spec.may_have_dependencies() {
            let _lock = lock_base(self, &kata.spec)?;
            self.base(&kata.spec, &self.ingredients(&kata.spec)?)?;
        }
        Ok(())
    }
}

fn lock_base(builder: &Builder, spec: &Spec) -> Result<Option<File>> {
    let name = files::name(&builder.base_folder(spec));
    builder.cache.lock(&format!("base-{name}"), &builder.cancel)
}
