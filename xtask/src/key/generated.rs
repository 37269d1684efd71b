//! All that one kata's key generates, and what is wrong with it.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_harness::course::{
    Catalogue, Course, Coverage, Fingerprint, Group, Mistake, Spec, layout,
};
use kata_harness::output::print_stderr;
use kata_harness::solution::compile::Builder;
use kata_harness::support::{files, parallel};

use super::mistake_file::{self, MistakeFile};
use super::trial::{self, Trial};
use super::writer::{self, File, HEADER};
use super::{golf, output, translation};

/// The generated groups and the known mistakes of one kata.
pub struct Generated {
    /// What the kata is.
    pub spec: Spec,
    /// The groups that its key's module generates. The last is the sweep.
    pub groups: Vec<Group>,
    /// What belongs in `mistakes.yaml`.
    pub catalogue: Catalogue,
    /// Why some mistakes could not be tried, or there is no par. Nothing is written while there are any.
    pub failures: Vec<String>,
    /// What the cases should catch and do not.
    pub gaps: Vec<String>,
    /// What the author should know, though nothing is wrong.
    pub notes: Vec<String>,
}

impl Generated {
    /// Starts without mistakes. `proves` is what passing the last of `groups` proves.
    pub fn new(spec: Spec, groups: Vec<Group>, proves: &str) -> Self {
        let coverage = match groups.last() {
            Some(sweep) => Coverage::Sweep {
                group: sweep.name.clone(),
                proves: translation::split(proves),
            },
            None => Coverage::Cases,
        };
        Self {
            spec,
            catalogue: empty_catalogue(coverage, &groups),
            groups,
            failures: Vec::new(),
            gaps: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// All that comes of a key without a module.
    pub fn of_plain_key(course: &Course, builder: &Builder, kata: &str) -> Result<Self> {
        let mut generated = Self::new(course.spec(kata)?, Vec::new(), "");
        generated.add_plain_files(course, builder)?;
        Ok(generated)
    }

    /// Runs the key's `golf.rs` and the files in its `mistakes/`, and catalogues them.
    pub fn add_plain_files(&mut self, course: &Course, builder: &Builder) -> Result<()> {
        self.add_golf_par(course, builder)?;
        self.add_mistake_files(course, builder)
    }

    fn add_golf_par(&mut self, course: &Course, builder: &Builder) -> Result<()> {
        let path = layout::golf(&self.spec.name);
        if !course.path(&path).is_file() {
            return Ok(());
        }
        if !self.spec.golf {
            let note = format!("{path} sets no par, as kata.yaml has no `golf: true`");
            self.notes.push(note);
            return Ok(());
        }
        let groups = self.all_groups(course)?;
        self.cover(&groups);
        match golf::par(course, builder, &self.spec, groups) {
            Ok(par) => self.catalogue.golf_par = Some(par),
            Err(error) => self.failures.push(format!("{}: {error}", self.spec.name)),
        }
        Ok(())
    }

    /// Ties the catalogue to its rows, which may be in written groups too.
    fn cover(&mut self, groups: &[Group]) {
        let coverage = self.catalogue.coverage.clone();
        self.catalogue.rows_digest = empty_catalogue(coverage, groups).rows_digest;
    }

    fn add_mistake_files(&mut self, course: &Course, builder: &Builder) -> Result<()> {
        let names = mistake_file::names(course, &self.spec.name)?;
        if names.is_empty() {
            return Ok(());
        }
        let groups = self.all_groups(course)?;
        let coverage = self.catalogue.coverage.clone();
        self.cover(&groups);
        let spec = self.spec.clone();
        let try_one = |name: &String| -> Result<(MistakeFile, Trial)> {
            let mistake = MistakeFile::read(course, &spec, name)?;
            let trial = trial::run(builder, &spec, &mistake, &groups, &coverage)?;
            Ok((mistake, trial))
        };
        for tried in parallel::map(&names, parallel::cores(), try_one) {
            match tried {
                Ok((mistake, trial)) => self.add(mistake, trial),
                Err(error) => self.failures.push(format!("{}: {error}", spec.name)),
            }
        }
        Ok(())
    }

    /// The kata's visible groups, as they will be once the generated ones are written.
    fn all_groups(&self, course: &Course) -> Result<Vec<Group>> {
        let name = &self.spec.name;
        let mut groups = match course.kata(name) {
            Ok(kata) => kata.groups,
            // The fault may be in an old sweep, and the new one is all that fingerprints need.
            Err(_) if !self.groups.is_empty() => Vec::new(),
            Err(error) => return Err(error.into()),
        };
        if course.has_key_module(name) {
            groups.retain(|group| {
                let is_replaced = self.groups.iter().any(|new| new.name == group.name);
                !is_replaced && !writer::is_ours(course, &self.path(course, &group.name))
            });
        }
        groups.extend(self.groups.iter().cloned());
        Ok(groups)
    }

    fn add(&mut self, mistake: MistakeFile, trial: Trial) {
        let id = mistake.id;
        let has_sweep = !self.groups.is_empty();
        let Some(fingerprint) = trial.fingerprint else {
            if has_sweep {
                self.gaps.push(not_in_the_sweep(&id));
            } else if trial.fails_elsewhere {
                self.notes.push(format!(
                    "the mistake `{id}` fails, but only tests, so no student gets its hint; \
                     only data cases can name a mistake"
                ));
            } else {
                self.gaps.push(format!(
                    "no case catches the mistake `{id}`; add one that it fails"
                ));
            }
            return;
        };
        if has_sweep && !trial.fails_elsewhere {
            self.gaps.push(only_in_the_sweep(&id));
        }
        self.catalogue.mistakes.push(Mistake {
            id,
            hint: mistake.hint,
            fingerprint,
        });
    }

    fn path(&self, course: &Course, stem: &str) -> PathBuf {
        let folder = course.cases_folder(&self.spec.name);
        folder.join(format!("{stem}.yaml"))
    }

    /// The files under `cases/`.
    fn files(&self, course: &Course) -> Vec<File> {
        let file = |stem: &str, yaml: String| File {
            path: self.path(course, stem),
            content: HEADER.to_owned() + &yaml,
        };
        let mut all = Vec::new();
        for group in &self.groups {
            all.push(file(&group.name, output::group_yaml(group)));
        }
        let has_par = self.catalogue.golf_par.is_some();
        if !self.groups.is_empty() || !self.catalogue.mistakes.is_empty() || has_par {
            all.push(file("mistakes", output::catalogue_yaml(&self.catalogue)));
        }
        all
    }

    /// The files with our header that are not among the `wanted` any more.
    fn leftovers(&self, course: &Course, wanted: &[File]) -> Result<Vec<PathBuf>> {
        let mut paths = files::list(&course.cases_folder(&self.spec.name))?;
        paths.retain(|path| wanted.iter().all(|file| file.path != *path));
        paths.retain(|path| writer::starts_with(path, HEADER));
        // A sweep whose module is gone could never be written again, so it stays.
        if !course.has_key_module(&self.spec.name) {
            paths.retain(|path| writer::is_catalogue_of_cases(path));
        }
        Ok(paths)
    }

    /// Everything that `verify` has to say against it, each with the kata's name.
    pub fn problems(&self, course: &Course) -> Result<Vec<String>> {
        let mut found = Vec::new();
        // Otherwise the advice would be to run `generate`, which fails in the same way.
        if self.failures.is_empty() {
            found.extend(self.stale_files(course)?);
        }
        found.extend(self.indistinct_mistakes());
        found.extend(self.gaps.iter().cloned());
        let mut problems = self.failures.clone();
        for problem in found {
            problems.push(format!("{}: {problem}", self.spec.name));
        }
        Ok(problems)
    }

    /// Says the notes on standard error.
    pub fn print_notes(&self) {
        for note in &self.notes {
            print_stderr(&format!("note: {}: {note}", self.spec.name));
        }
    }

    fn stale_files(&self, course: &Course) -> Result<Vec<String>> {
        let wanted = self.files(course);
        let mut stale = self.leftovers(course, &wanted)?;
        let kept = stale.extract_if(.., |path| !is_removable(course, path));
        let mut problems: Vec<String> = kept.map(|path| writer::kept_group(&path)).collect();
        for file in wanted {
            if !file.is_current() {
                stale.push(file.path);
            }
        }
        for path in stale {
            let name = files::name(&path);
            problems.push(format!("{name} is out of date; run `cargo xtask generate`"));
        }
        Ok(problems)
    }

    fn indistinct_mistakes(&self) -> Vec<String> {
        let nothing_wrong = Fingerprint::default().finish();
        let mistakes = &self.catalogue.mistakes;
        let mut problems = Vec::new();
        for (index, mistake) in mistakes.iter().enumerate() {
            let id = &mistake.id;
            let is_twin =
                |other: &&Mistake| other.id == *id || other.fingerprint == mistake.fingerprint;
            if mistake.fingerprint == nothing_wrong {
                problems.push(not_in_the_sweep(id));
            } else if let Some(twin) = mistakes[..index].iter().find(is_twin) {
                problems.push(format!(
                    "the mistakes `{}` and `{id}` are alike; merge them",
                    twin.id
                ));
            }
        }
        problems
    }
}

/// A group that is not ours may have begun as a copy of one. A catalogue holds no cases.
fn is_removable(course: &Course, leftover: &Path) -> bool {
    leftover.ends_with("mistakes.yaml") || writer::is_ours(course, leftover)
}

fn empty_catalogue(coverage: Coverage, groups: &[Group]) -> Catalogue {
    let covered = groups.iter().filter(|group| coverage.includes(group));
    let digests: Vec<_> = covered.map(Group::rows_digest).collect();
    Catalogue {
        rows_digest: coverage.combine(&digests),
        coverage,
        mistakes: Vec::new(),
        golf_par: None,
    }
}

fn not_in_the_sweep(id: &str) -> String {
    format!("the sweep does not catch the mistake `{id}`; extend the sweep")
}

/// The problem with a mistake that passes every case outside the sweep.
pub fn only_in_the_sweep(id: &str) -> String {
    format!("only the sweep catches the mistake `{id}`; add a case for it")
}

/// Fails, with all of the reasons, if some mistake could not be tried or some `golf.rs` fails.
pub fn require_no_failures(all: &[Generated]) -> Result<()> {
    let mut failures = Vec::new();
    for generated in all {
        failures.extend(generated.failures.iter().cloned());
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n\n"));
    Ok(())
}

/// Rewrites the generated files under `cases/`, and removes the ones that are no longer generated.
pub fn rewrite(course: &Course, all: &[Generated]) -> Result<()> {
    require_no_failures(all)?;
    let mut wanted = Vec::new();
    let mut leftovers = Vec::new();
    for generated in all {
        let files = generated.files(course);
        leftovers.extend(generated.leftovers(course, &files)?);
        wanted.extend(files);
    }
    writer::write_all(course, &wanted, HEADER)?;
    for path in leftovers {
        if is_removable(course, &path) {
            writer::remove(course, &path)?;
        } else {
            print_stderr(&format!("warning: {}", writer::kept_group(&path)));
        }
    }
    for generated in all {
        generated.print_notes();
        for gap in &generated.gaps {
            print_stderr(&format!("warning: {}: {gap}", generated.spec.name));
        }
    }
    Ok(())
}
