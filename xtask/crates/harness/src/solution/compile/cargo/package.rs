//! Builds a solution with the course's tests and programs, and runs one of them at a time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::assembly::Assembly;
use super::build::Build;
use super::expansion::Test;
use super::guards::{first_test, last_test};
use super::kept::{restore, store};
use super::listing::test_files;
use super::metadata::TargetKind;
use super::pruning;
use super::rounds::{Outcome, Products};
use super::workspace::Workspace;
use crate::course::{Kata, ProgramInput, TestFile, layout};
use crate::model::outcome::{CallFailure, Panic};
use crate::model::refusal::{Reason, Refusal};
use crate::model::sources::Sources;
use crate::os;
use crate::solution::compile::{Builder, Built, Warning};
use crate::solution::libtest::{Ending, Executable, Selection, TestRun};
use crate::solution::program::{self, ProgramRun};
use crate::solution::site::Site;
use crate::solution::usage::Usage;
use crate::support::digest::Digest;
use crate::support::error::Result;
use crate::support::files;

/// The visible tests of a kata, or else its hidden ones, ready to run on one solution.
pub struct BuiltPackage<'a> {
    workspace: Workspace<'a>,
    assembly: Assembly,
    /// The file of each unit, and the greatest name of a test in it.
    units: Vec<(TestFile, String)>,
    products: Products,
    site: Site,
    /// The names of the tests in each executable. `None` for one that cannot say, or has none.
    names: Vec<Option<Vec<String>>>,
}

/// What became of one test.
pub enum TestOutcome {
    /// It ran.
    Ran(TestRun),
    /// It, or something that it calls, does not compile against the solution.
    DoesNotCompile(Refusal),
    /// The kata's total time was used up.
    NotRun,
}

impl Builder {
    /// Builds the kata's `hidden` tests, or else its visible ones. `lists` is from [`Self::list_tests`].
    ///
    /// Drop one program before building another: the user's own work has one folder for both.
    pub fn build_tests(
        &self,
        kata: &Kata,
        hidden: bool,
        lists: &[Vec<Test>],
        sources: &Sources,
    ) -> Result<Built<BuiltPackage<'_>>> {
        let has_programs = !hidden && kata.groups.iter().any(|group| group.program().is_some());
        self.build_package(kata, test_files(kata, hidden), has_programs, lists, sources)
    }

    /// Builds the kata's programs alone.
    pub fn build_programs(
        &self,
        kata: &Kata,
        sources: &Sources,
    ) -> Result<Built<BuiltPackage<'_>>> {
        self.build_package(kata, Vec::new(), true, &[], sources)
    }

    fn build_package(
        &self,
        kata: &Kata,
        files: Vec<&TestFile>,
        has_programs: bool,
        lists: &[Vec<Test>],
        sources: &Sources,
    ) -> Result<Built<BuiltPackage<'_>>> {
        let spec = &kata.spec;
        let names_in = |file: &TestFile| {
            let mut groups = kata.groups.iter();
            let index = groups
                .position(|group| group.test_file().is_some_and(|own| own.is_same_unit(file)));
            index
                .into_iter()
                .flat_map(|index| &lists[index])
                .map(|test| test.name.as_str())
        };
        let greatest: Vec<String> = files
            .iter()
            .map(|file| names_in(file).max().unwrap_or_default().to_owned())
            .collect();
        let mut assembly = Assembly::new(spec, sources, self.is_for_own_work);
        assembly.has_programs = has_programs;
        assembly.add_tests(&files);
        assembly.add_guards(spec, sources, &greatest);

        let job = Digest::of([
            assembly.digest().as_str(),
            sources.digest().as_str(),
            &format!("{:?} {}", spec.allow, assembly.has_programs),
        ]);
        let workspace = Workspace::claim(self, spec, &job)?;
        let outcome = match restore(&workspace)? {
            Some(outcome) => outcome,
            None => {
                let base = workspace.fill()?;
                let names = files.iter().flat_map(|file| names_in(file));
                let outcome =
                    Build::new(&workspace, &base, sources)?.tests(&mut assembly, names)?;
                store(&workspace, &outcome)?;
                outcome
            }
        };
        let products = match outcome {
            Outcome::Built(products) => products,
            Outcome::Refused(refusal) => return Ok(Built::Refused(refusal)),
        };
        let mut program = BuiltPackage {
            site: site(&workspace, &products)?,
            units: files.into_iter().cloned().zip(greatest).collect(),
            workspace,
            assembly,
            products,
            names: Vec::new(),
        };
        program.ask_for_names()?;
        Ok(Built::Ready(program))
    }
}

fn site(workspace: &Workspace, products: &Products) -> Result<Site> {
    let Workspace {
        builder,
        spec,
        root,
        ..
    } = workspace;
    let folder = root.join(layout::kata_crate(&spec.name));
    let libraries = builder.toolchain()?.libraries.clone();
    let mut environment: Vec<(String, OsString)> = vec![
        ("CARGO_MANIFEST_DIR".into(), folder.clone().into()),
        ("CARGO_PKG_NAME".into(), spec.name.clone().into()),
        ("CARGO_PKG_VERSION".into(), products.version.clone().into()),
    ];
    let mut readable: Vec<PathBuf> = vec![libraries.clone()];
    for product in &products.executables {
        readable.push(product.path.clone());
        if !product.is_test {
            environment.push((
                format!("CARGO_BIN_EXE_{}", product.target.name),
                product.path.clone().into(),
            ));
        }
    }
    Ok(Site {
        folder,
        temporary: root.join("target/tmp"),
        readable,
        environment,
        libraries,
        limits: spec.limits,
        permissions: spec.allow.clone(),
        sandbox: builder.sandbox,
        cancel: builder.cancel.clone(),
    })
}

impl BuiltPackage<'_> {
    /// The few warnings that are likeliest to explain why the solution fails.
    pub fn warnings(&self) -> &[Warning] {
        &self.products.warnings
    }

    /// Runs one `test` of `file`, in a process of its own.
    pub fn run(&self, file: &TestFile, test: &Test, usage: &mut Usage) -> Result<TestOutcome> {
        let unit = self.unit_of(file);
        let Some((index, prefix)) = self.find(unit) else {
            return Ok(self.why_absent(unit));
        };
        let secret = &self.assembly.secret;
        let selection = Selection {
            first: format!("{prefix}{}", first_test(secret)),
            test: format!("{prefix}{}", test.name),
            last: format!("{prefix}{}", last_test(secret, &self.units[unit].1)),
        };
        if !self.names[index]
            .iter()
            .flatten()
            .any(|name| *name == selection.test)
        {
            return Ok(TestOutcome::DoesNotCompile(self.why_removed(file, test)));
        }
        self.reset_files()?;
        let Some(mut run) = self.executable(index).run(&selection, usage)? else {
            return Ok(TestOutcome::NotRun);
        };
        if let Some((_, after)) = run.last_words.rsplit_once(&pruning::signal(secret))
            && let Ok(cause) = after.lines().next().unwrap_or_default().parse::<usize>()
            && let Some(cause) = self.products.causes.get(cause)
        {
            return Ok(TestOutcome::DoesNotCompile(cause.refusal.clone()));
        }
        run.printed = self
            .shown(&String::from_utf8_lossy(&run.printed))
            .into_bytes();
        let fatal = match &mut run.ending {
            Ending::Died(CallFailure::Panicked(panic)) => Some(panic),
            _ => None,
        };
        for panic in run
            .panic
            .iter_mut()
            .chain(&mut run.other_panic)
            .chain(fatal)
        {
            self.show(panic);
        }
        Ok(TestOutcome::Ran(run))
    }

    /// Where the program called `name` is, or why it does not compile.
    pub fn binary(&self, name: &str) -> Built<&Path> {
        let mut programs = self
            .products
            .executables
            .iter()
            .filter(|product| !product.is_test);
        if let Some(product) = programs.find(|product| product.target.name == name) {
            return Built::Ready(&product.path);
        }
        let failures = &self.products.failures;
        let is_its = |root: &str| {
            root.trim_end_matches("/main.rs")
                .trim_end_matches(".rs")
                .ends_with(name)
        };
        let failure = failures
            .iter()
            .find(|(root, _)| is_its(root))
            .or(failures.first());
        Built::Refused(failure.map_or(
            Refusal {
                reason: Reason::CargoGaveUp(format!("error: no bin target named `{name}`")),
                location: None,
            },
            |(_, refusal)| refusal.clone(),
        ))
    }

    /// How to start the program at `path`, with no limit and no confinement.
    pub fn command(&self, path: &Path) -> Command {
        let mut command = Command::new(path);
        os::find_libraries_in(&mut command, &self.site.libraries);
        command
    }

    /// Runs the program at `path` on one `input`. `None` if the kata's total time is used up.
    pub fn run_program(
        &self,
        path: &Path,
        input: &ProgramInput,
        usage: &mut Usage,
    ) -> Result<Option<ProgramRun>> {
        let log = self.workspace.root.join("stderr");
        let Some(mut run) = program::run(path, &self.site, &log, input, usage)? else {
            return Ok(None);
        };
        run.stderr = self.shown(&run.stderr);
        if let Some(panic) = &mut run.panic {
            self.show(panic);
        }
        Ok(Some(run))
    }

    /// The tests that `file` has beside this solution, and that are not `listed`. A macro of the
    /// solution's can make them, and they are never graded.
    pub fn unlisted(&self, file: &TestFile, listed: &[Test]) -> Vec<String> {
        let Some((index, prefix)) = self.find(self.unit_of(file)) else {
            return Vec::new();
        };
        let names = self.names[index]
            .iter()
            .flatten()
            .filter_map(|name| name.strip_prefix(&prefix));
        let is_unknown = |name: &&str| {
            !name.contains(&self.assembly.secret) && !listed.iter().any(|test| test.name == *name)
        };
        names.filter(is_unknown).map(str::to_owned).collect()
    }

    /// `text` with the paths and names that people know.
    fn shown(&self, text: &str) -> String {
        self.assembly.shown(&self.workspace.without_root(text))
    }

    fn show(&self, panic: &mut Panic) {
        panic.message = self.shown(&panic.message);
        panic.location = panic
            .location
            .as_ref()
            .and_then(|at| self.assembly.shown_location(at));
    }

    fn unit_of(&self, file: &TestFile) -> usize {
        let unit = self
            .units
            .iter()
            .position(|(own, _)| own.is_same_unit(file));
        unit.expect("the file is of a group that this was built for")
    }

    fn executable(&self, index: usize) -> Executable<'_> {
        Executable {
            path: &self.products.executables[index].path,
            site: &self.site,
        }
    }

    /// Each test starts from the package as the student has it, whatever the last one wrote.
    fn reset_files(&self) -> Result<()> {
        self.workspace.set_package(&self.assembly.plain)?;
        files::remove_all(&self.site.temporary)?;
        files::create_folder(&self.site.temporary)
    }

    fn ask_for_names(&mut self) -> Result<()> {
        self.reset_files()?;
        for (index, product) in self.products.executables.iter().enumerate() {
            let names = if product.is_test {
                self.executable(index).list()?
            } else {
                None
            };
            self.names.push(names);
        }
        Ok(())
    }

    /// The executable that has a unit, and how the names of the unit's tests start there.
    fn find(&self, unit: usize) -> Option<(usize, String)> {
        let unit = &self.assembly.units[unit];
        let first = first_test(&self.assembly.secret);
        for (index, product) in self.products.executables.iter().enumerate() {
            let mut prefixes = self.names[index]
                .iter()
                .flatten()
                .filter_map(|name| name.strip_suffix(&first));
            let found = match &unit.module {
                Some(module) => prefixes.find(|prefix| prefix.ends_with(&format!("{module}::"))),
                None => {
                    prefixes.find(|prefix| prefix.is_empty() && product.target.root() == unit.path)
                }
            };
            if let Some(prefix) = found {
                return Some((index, prefix.to_owned()));
            }
        }
        None
    }

    fn why_absent(&self, unit: usize) -> TestOutcome {
        let Products {
            executables,
            failures,
            ..
        } = &self.products;
        let (file, _) = &self.units[unit];
        let root = file
            .inside
            .as_ref()
            .unwrap_or(&self.assembly.units[unit].path);
        let is_its_own = |kind: TargetKind| (kind == TargetKind::Test) == file.inside.is_none();
        let mut mute = executables
            .iter()
            .zip(&self.names)
            .filter(|(product, names)| product.is_test && names.is_none());
        let own_failure = failures.iter().find(|(failed, _)| failed == root);
        if own_failure.is_none() && mute.any(|(product, _)| is_its_own(product.target.kind())) {
            return TestOutcome::Ran(TestRun {
                ending: Ending::Died(CallFailure::Crashed),
                panic: None,
                other_panic: None,
                printed: Vec::new(),
                last_words: String::new(),
            });
        }
        let mut of_the_students = failures
            .iter()
            .filter(|(failed, _)| self.assembly.students.contains(failed));
        TestOutcome::DoesNotCompile(match own_failure.or(of_the_students.next()) {
            Some((_, refusal)) => refusal.clone(),
            None => no_place_for(file),
        })
    }

    fn why_removed(&self, file: &TestFile, test: &Test) -> Refusal {
        let mut causes = self
            .products
            .causes
            .iter()
            .filter(|cause| !cause.words.is_empty());
        // The most particular name is the one that tells this test from its siblings.
        let names_it = |part: &str| causes.clone().find(|cause| cause.words.contains(part));
        let cause = test.name.rsplit("::").find_map(names_it).or(causes.next());
        cause.map_or_else(|| no_place_for(file), |cause| cause.refusal.clone())
    }
}

fn no_place_for(file: &TestFile) -> Refusal {
    Refusal {
        reason: Reason::NoPlaceForTests(file.inside.clone().unwrap_or(file.path.clone())),
        location: None,
    }
}
