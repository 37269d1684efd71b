//! Reads what rustlings' `info.toml` says of an exercise.

use anyhow::Result;
use toml::Value;

use super::exercise::Exercise;
use super::manifest::Manifest;

#[derive(Default)]
pub struct Info {
    pub hint: Option<String>,
    /// Whether it is solved only once clippy has no warning.
    pub requires_clippy: bool,
}

pub fn find(exercise: &Exercise) -> Result<Info> {
    let folders = exercise.path.ancestors().take(4);
    let lists = folders.flat_map(|folder| {
        ["info.toml", "rustlings-macros/info.toml"].map(|name| folder.join(name))
    });
    for list in lists.filter(|list| list.is_file()) {
        let info = Manifest::read(&list, exercise.folder())?;
        let mut entries = info.targets("exercises").iter();
        let entry = entries.find(|entry| entry.get("name") == Some(&exercise.name.as_str().into()));
        if let Some(entry) = entry {
            return Ok(Info {
                hint: entry.get("hint").and_then(Value::as_str).map(str::to_owned),
                requires_clippy: entry.get("strict_clippy") == Some(&true.into()),
            });
        }
    }
    Ok(Info::default())
}
