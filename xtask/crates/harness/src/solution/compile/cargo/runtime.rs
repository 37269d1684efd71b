//! The worker's runtime as a package. It is a dev-dependency, which no solution can name.

use crate::course::layout;
use crate::solution::compile::glue;
use crate::support::files::Files;

/// Where the package is in the workspace.
pub const FOLDER: &str = "runtime";

/// The files of the runtime's package.
pub fn package() -> Files {
    let manifest =
        "[package]\nname = 'kata_runtime'\nedition = '2024'\n[lints.rust]\nwarnings = 'allow'\n";
    let mut package = Files::from([(format!("{FOLDER}/{}", layout::MANIFEST), manifest.into())]);
    for file in glue::RUNTIME {
        package.insert(format!("{FOLDER}/src/{}", file.name), file.code.into());
    }
    package
}

/// What the kata's manifest gains for it.
pub fn dependency() -> String {
    format!("\n[dev-dependencies.kata_runtime]\npath = '../../{FOLDER}'\n")
}
