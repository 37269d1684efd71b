//! The options that a results folder remembers, so that a run which omits one changes no mark.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use kata_harness::output::print_stderr;
use kata_harness::support::files;
use serde::{Deserialize, Serialize};

use super::export::results;
use super::table::shown;
use crate::git::without_login;

const FILE: &str = "options.json";

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub hidden: Option<PathBuf>,
    /// A URL or an absolute path.
    pub handout: Option<String>,
    pub encoding: Option<String>,
}

impl Options {
    /// These, and for each that is not given, what `out` remembers.
    pub fn with_those_of(mut self, out: &Path) -> Result<Self> {
        let path = out.join(FILE);
        let mut earlier = Self::default();
        if path.is_file() {
            let help = || {
                format!(
                    "{} is damaged\nhelp: delete it, and give your options again",
                    shown(&path)
                )
            };
            earlier = serde_json::from_str(&files::read_text(&path)?).with_context(help)?;
        } else if self.hidden.is_none() {
            let mut folders = files::list_visible(out).unwrap_or_default();
            folders.push(out.to_owned());
            ensure!(
                !folders
                    .iter()
                    .filter_map(|folder| results::marks_in(folder))
                    .any(|class| class.has_hidden_groups()),
                "the marks in {} are with hidden cases\nhelp: give --hidden once more, and it is remembered",
                shown(out)
            );
        }
        if let (None, Some(folder)) = (&self.hidden, &earlier.hidden) {
            ensure!(
                folder.is_dir(),
                "these results are with the hidden cases in {}, which is gone\n\
                 help: give --hidden, or to grade without them, remove `hidden` from {}",
                folder.display(),
                shown(&path)
            );
            print_stderr(&format!(
                "With the hidden cases in {}, as before",
                shown(folder)
            ));
        }
        if let Some(handout) = self
            .handout
            .as_mut()
            .filter(|handout| Path::new(handout).exists())
        {
            *handout = path::absolute(&handout)?.display().to_string();
        }
        Ok(Self {
            hidden: self.hidden.or(earlier.hidden),
            handout: self.handout.or(earlier.handout),
            encoding: self.encoding.or(earlier.encoding),
        })
    }

    pub fn encoding(&self) -> Option<&'static Encoding> {
        Encoding::for_label(self.encoding.as_ref()?.as_bytes())
    }

    pub fn save(&self, out: &Path) -> Result<()> {
        let to_save = Self {
            hidden: self.hidden.as_ref().map(path::absolute).transpose()?,
            handout: self.handout.as_deref().map(without_login),
            encoding: self.encoding.clone(),
        };
        if to_save != Self::default() {
            files::write(&out.join(FILE), serde_json::to_vec_pretty(&to_save)?)?;
        }
        Ok(())
    }
}
