//! Finds how an exercise has configured rustfmt and clippy.

use anyhow::Result;
use kata_harness::course::StyleTool;
use kata_harness::support::files::{self, Files};

use super::exercise::Exercise;

/// The nearest file of each tool, up to the top of the exercise's repository, by its name in a package.
pub fn configs(exercise: &Exercise) -> Result<Files> {
    let mut found = Files::new();
    for tool in StyleTool::ALL {
        let names = tool.config_names();
        for folder in exercise.path.ancestors() {
            if let Some(path) = names
                .iter()
                .map(|name| folder.join(name))
                .find(|path| path.is_file())
            {
                found.insert(names[0].clone(), files::read_text(&path)?.into());
                break;
            } else if folder.join(".git").exists() {
                break;
            }
        }
    }
    Ok(found)
}
