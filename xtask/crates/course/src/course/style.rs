//! A group that rustfmt and clippy judge, and the course's configuration for them.

use super::fields::{items, words};
use super::yaml::{self, Node};
use super::{Course, layout};
use crate::support::error::{Problem, Result};
use crate::support::{files, text};

/// A tool that judges style. Each is one case of its group.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StyleTool {
    /// As `cargo fmt --check`.
    Rustfmt,
    /// As `cargo clippy -- -D warnings`.
    Clippy,
}

/// One tool's configuration file.
#[derive(Debug, Clone, PartialEq)]
pub struct StyleConfig {
    /// Whose it is.
    pub tool: StyleTool,
    /// Where it is in the course.
    pub path: String,
    /// What it says.
    pub text: String,
}

impl StyleTool {
    /// All that there are.
    pub const ALL: [Self; 2] = [Self::Rustfmt, Self::Clippy];

    /// Its name in a case file, and as a component of Rust.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rustfmt => "rustfmt",
            Self::Clippy => "clippy",
        }
    }

    /// The names that its configuration file can have.
    pub fn config_names(self) -> [String; 2] {
        [
            format!("{}.toml", self.name()),
            format!(".{}.toml", self.name()),
        ]
    }
}

/// Reads `style`.
pub(super) fn tools(node: &Node) -> Result<Vec<StyleTool>, Problem> {
    let nodes = match node {
        Node::Text(_) => std::slice::from_ref(node),
        _ => items(node)?,
    };
    let mut tools = Vec::new();
    for node in nodes {
        let name = words(node)?.to_lowercase();
        let Some(tool) = StyleTool::ALL.into_iter().find(|tool| tool.name() == name) else {
            let help = text::suggest(&name, &StyleTool::ALL.map(StyleTool::name));
            return Err(Problem::new(
                format!("there is no tool called {node}"),
                help,
            ));
        };
        if !tools.contains(&tool) {
            tools.push(tool);
        }
    }
    Ok(tools)
}

impl Course {
    /// Each tool's file that is nearest to a kata's manifest: beside that, or at the course's top.
    pub fn style_configs(&self, kata: &str) -> Result<Vec<StyleConfig>> {
        let own = if self.has_package(kata) {
            layout::package(kata)
        } else {
            layout::kata_crate(kata)
        };
        let mut found = Vec::new();
        for tool in StyleTool::ALL {
            let names = tool.config_names();
            let mut paths = names
                .iter()
                .map(|name| format!("{own}/{name}"))
                .chain(names.clone());
            if let Some(path) = paths.find(|path| self.path(path).is_file()) {
                let text = files::read_saved(&self.path(&path), &path, yaml::MAX_BYTES)?;
                found.push(StyleConfig { tool, path, text });
            }
        }
        Ok(found)
    }
}
