//! Keeps what cargo has built, and finds it again without cargo.
//!
//! Katas share one of cargo's target folders, so a crate that several use is built once. Beside
//! it, a list for each kata names that kata's files.

use std::fs;
use std::path::Path;

use super::build::{self, BuiltFile};
use super::{Contents, support};
use crate::course::{Spec, layout};
use crate::os;
use crate::solution::compile::{Builder, load, save};
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files;

/// A store that has grown past this is emptied before the next build.
const MAX_BYTES: u64 = 2 << 30;
/// What is kept must be built again whenever the code that builds it changes.
const RULES: [&str; 4] = [
    include_str!("build.rs"),
    include_str!("cargo.rs"),
    include_str!("package.rs"),
    include_str!("store.rs"),
];

/// Puts the files of a kata's crates into `home`, where emptying the store cannot take them away.
pub fn fetch(builder: &Builder, spec: &Spec, home: &Path) -> Result<Contents> {
    let store = builder.cache.root().join("built-crates");
    let folder = store.join(&shared_key(builder)?.as_str()[..16]);
    let list = folder.join(&kata_key(builder, spec)?.as_str()[..32]);
    if let Some(contents) = take(&list, home).filter(Contents::has_sources) {
        return Ok(contents);
    }
    let _lock = builder.cache.lock("crates", &builder.cancel)?;
    if let Some(contents) = take(&list, home) {
        if !contents.has_sources() {
            build::fetch_sources(builder, spec)?;
        }
        // If cargo now keeps them in another place, only a new build will look there.
        if contents.has_sources() {
            return Ok(contents);
        }
    }
    if size(&store) > MAX_BYTES {
        let _ = fs::remove_dir_all(&store);
    }
    // Cargo would not notice that one of its files is damaged.
    if list.exists() {
        let _ = fs::remove_dir_all(&folder);
    }
    let mut contents = build::build(builder, spec, &folder.join("target"))?;
    for file in &mut contents.files {
        *file = file.keep_in(&folder.join("kept"))?;
    }
    link(&contents, home)?;
    save(&contents, list)?;
    Ok(contents)
}

/// Cargo tells changes to the course's own crates by time, so other content gets another folder.
fn shared_key(builder: &Builder) -> Result<Digest> {
    let toolchain = builder.toolchain()?;
    Ok(Digest::of([
        Digest::of(RULES).to_string(),
        toolchain.identity.to_string(),
        toolchain.linker.flags.join(" "),
        builder.course.display().to_string(),
        support::digest(&builder.course)?.to_string(),
    ]))
}

fn kata_key(builder: &Builder, spec: &Spec) -> Result<Digest> {
    let mut parts = vec![
        spec.name.clone().into_bytes(),
        spec.crates.join(" ").into_bytes(),
        spec.test_crates.join(" ").into_bytes(),
    ];
    let manifest = layout::manifest(&spec.name);
    for path in [&manifest, layout::MANIFEST, layout::LOCK_FILE] {
        // If a file is missing and needed, the build will say so.
        parts.push(fs::read(builder.course.join(path)).unwrap_or_default());
    }
    Ok(Digest::of(parts))
}

fn take(list: &Path, home: &Path) -> Option<Contents> {
    let contents: Contents = load(list).ok()?;
    link(&contents, home).ok()?;
    let is_damaged = contents.files.iter().any(BuiltFile::is_changed);
    (!is_damaged).then_some(contents)
}

fn link(contents: &Contents, home: &Path) -> Result<()> {
    for file in &contents.files {
        let link = home.join(files::name(&file.path));
        os::share_file(&file.path, &link).map_err(Error::io("copy", &file.path))?;
    }
    Ok(())
}

/// The bytes in all the files under `path`.
fn size(path: &Path) -> u64 {
    match path.symlink_metadata() {
        Ok(folder) if folder.is_dir() => {
            let inside = files::list(path).unwrap_or_default();
            inside.iter().map(|path| size(path)).sum()
        }
        Ok(file) => file.len(),
        Err(_) => 0,
    }
}
