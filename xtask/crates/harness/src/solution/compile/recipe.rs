//! What every cache key covers, whatever is being built: the toolchain, the flags and our own code.

use super::flags::Step;
use super::glue;
use super::toolchain::Toolchain;
use crate::support::digest::Digest;

/// Refusals and warnings are cached too, so a change to the code that decides them must miss.
///
/// This is every file of this folder, which spares judging which of them matter.
const OWN_SOURCES: &[&str] = &[
    include_str!("blame.rs"),
    include_str!("cache.rs"),
    include_str!("cargo/assembly.rs"),
    include_str!("cargo/base.rs"),
    include_str!("cargo/build.rs"),
    include_str!("cargo/command.rs"),
    include_str!("cargo/confined.rs"),
    include_str!("cargo/expansion.rs"),
    include_str!("cargo/folders.rs"),
    include_str!("cargo/function.rs"),
    include_str!("cargo/guards.rs"),
    include_str!("cargo/kept.rs"),
    include_str!("cargo/listing.rs"),
    include_str!("cargo/manifest.rs"),
    include_str!("cargo/messages.rs"),
    include_str!("cargo/metadata.rs"),
    include_str!("cargo/mod.rs"),
    include_str!("cargo/package.rs"),
    include_str!("cargo/pruning.rs"),
    include_str!("cargo/rounds.rs"),
    include_str!("cargo/runtime.rs"),
    include_str!("cargo/style.rs"),
    include_str!("cargo/support.rs"),
    include_str!("cargo/suppressions.rs"),
    include_str!("cargo/targets.rs"),
    include_str!("cargo/workspace.rs"),
    include_str!("diagnostics.rs"),
    include_str!("flags.rs"),
    include_str!("glue.rs"),
    include_str!("linker.rs"),
    include_str!("lint.rs"),
    include_str!("mod.rs"),
    include_str!("recipe.rs"),
    include_str!("rustc.rs"),
    include_str!("standby.rs"),
    include_str!("steps.rs"),
    include_str!("toolchain.rs"),
    include_str!("warnings.rs"),
    crate::solution::libtest::SENTINEL_SOURCE,
    crate::model::ITEMS_SOURCE,
];

/// The digest of all that every build has in common.
pub fn digest(toolchain: &Toolchain, is_confined: bool) -> Digest {
    let mut parts = vec![toolchain.identity.to_string(), is_confined.to_string()];
    for step in Step::ALL {
        parts.push(step.flags(toolchain).join(" "));
    }
    // Every command pays for this, and no student writes these files, so a CRC is enough.
    let runtime = glue::RUNTIME.map(|file| file.code);
    for code in OWN_SOURCES.iter().chain(&runtime) {
        parts.push(crc32fast::hash(code.as_bytes()).to_string());
    }
    Digest::of(parts)
}

#[test]
fn every_file_of_this_folder_is_in_the_recipe() {
    use crate::support::files;

    let package = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = package.join("src/solution/compile");
    let mut paths = files::list_visible(&folder).unwrap();
    paths.extend(files::list_visible(&folder.join("cargo")).unwrap());
    paths.retain(|path| path.extension() == Some("rs".as_ref()));
    assert!(!paths.is_empty(), "this folder has moved");
    for path in paths {
        let code = files::read(&path).unwrap();
        let is_listed = OWN_SOURCES.iter().any(|own| own.as_bytes() == code);
        assert!(is_listed, "add {} to OWN_SOURCES", path.display());
    }
}
