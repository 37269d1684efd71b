//! Keeps the outcome of a build in the cache, with its executables.

use std::path::Path;

use super::rounds::Outcome;
use super::workspace::Workspace;
use crate::os;
use crate::solution::compile::{load, save};
use crate::support::digest::Digest;
use crate::support::error::{Error, Result};
use crate::support::files;

fn executable_key(workspace: &Workspace, index: usize) -> Digest {
    Digest::of([workspace.key.as_str(), &index.to_string()])
}

pub fn store(workspace: &Workspace, outcome: &Outcome) -> Result<()> {
    let cache = &workspace.builder.cache;
    match outcome {
        Outcome::Refused(refusal) if refusal.depends_on_the_machine() => return Ok(()),
        Outcome::Refused(_) => {}
        Outcome::Built(products) => {
            for (index, product) in products.executables.iter().enumerate() {
                os::make_runnable(&product.path).map_err(Error::io("repair", &product.path))?;
                cache.put(&executable_key(workspace, index), &product.path);
            }
        }
    }
    let scratch = cache.scratch()?;
    cache.put(
        &workspace.key,
        &save(outcome, scratch.path().join("outcome.json"))?,
    );
    Ok(())
}

/// The outcome of an earlier build, with its executables back in the workspace.
pub fn restore(workspace: &Workspace) -> Result<Option<Outcome>> {
    let cache = &workspace.builder.cache;
    let scratch = cache.scratch()?;
    let Some(mut outcome) = cache
        .get(&workspace.key, scratch.path())
        .and_then(|path| load(&path).ok())
    else {
        return Ok(None);
    };
    if let Outcome::Built(products) = &mut outcome {
        for (index, product) in products.executables.iter_mut().enumerate() {
            let Some(kept) = cache.get(&executable_key(workspace, index), scratch.path()) else {
                return Ok(None);
            };
            // Cargo links each program into place at every build, but trusts a test that is there.
            if product.is_test {
                product
                    .path
                    .set_file_name(format!("kept-{index}{}", std::env::consts::EXE_SUFFIX));
            }
            files::create_folder(product.path.parent().unwrap_or(Path::new("")))?;
            os::share_file(&kept, &product.path)
                .and_then(|()| os::make_runnable(&product.path))
                .map_err(Error::io("write", &product.path))?;
        }
    }
    Ok(Some(outcome))
}
