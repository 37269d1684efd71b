//! Which targets a kata's package has, and that each group's program is among them.

use super::metadata::{Target, TargetKind};
use super::workspace::Workspace;
use crate::course::{Kata, Spec, layout};
use crate::solution::compile::Builder;
use crate::support::digest::Digest;
use crate::support::error::{Problem, Result};

impl Builder {
    /// The targets of a kata's package that its default features let Cargo build.
    pub fn targets(&self, spec: &Spec) -> Result<Vec<Target>> {
        let workspace = Workspace::claim(self, spec, &Digest::of(["targets"]))?;
        Ok(workspace.fill()?.targets)
    }

    /// The names of a kata's programs.
    pub fn programs(&self, spec: &Spec) -> Result<Vec<String>> {
        let key = Digest::of([self.ingredients(spec)?.key.as_str(), "programs"]);
        self.cached_value("listing", &key, |_| {
            let mut targets = self.targets(spec)?;
            targets.retain(|target| target.kind() == TargetKind::Binary);
            Ok(targets.into_iter().map(|target| target.name).collect())
        })
    }

    /// A group that names no program of the kata's is the author's error.
    pub(super) fn check_programs(&self, kata: &Kata, hidden: bool) -> Result<()> {
        for group in kata.groups.iter().filter(|group| group.hidden == hidden) {
            let Some(cases) = group.program() else {
                continue;
            };
            let names = self.programs(&kata.spec)?;
            if !names.contains(&cases.program) {
                let help = match &names[..] {
                    [] => format!(
                        "give {}/ a main.rs, which has the kata's name",
                        layout::starter(&kata.spec.name)
                    ),
                    _ => format!("use one of: {}", names.join(", ")),
                };
                let what = format!("the kata has no program called `{}`", cases.program);
                return Err(Problem::new(what, help).at(&cases.file).into());
            }
        }
        Ok(())
    }
}
