//! Learns which tests a kata has, from the course's files alone, so that no solution changes that.

use super::assembly::Assembly;
use super::expansion::{Lister, Test};
use super::workspace::Workspace;
use crate::course::{Kata, Spec, TestFile, stub};
use crate::solution::compile::Builder;
use crate::support::digest::Digest;
use crate::support::error::{Error, Problem, Result};

/// The different files that a kata's visible groups, or else its hidden ones, have tests in.
pub fn test_files(kata: &Kata, hidden: bool) -> Vec<&TestFile> {
    let mut found: Vec<&TestFile> = Vec::new();
    for group in kata.groups.iter().filter(|group| group.hidden == hidden) {
        if let Some(file) = group.test_file()
            && !found.iter().any(|other| other.is_same_unit(file))
        {
            found.push(file);
        }
    }
    found
}

impl Builder {
    /// For each of the kata's groups, all the tests of its file, in order. A file that has none is
    /// the author's error.
    pub fn list_tests(&self, kata: &Kata) -> Result<Vec<Vec<Test>>> {
        let mut lists = vec![Vec::new(); kata.groups.len()];
        self.check_programs(kata, false)?;
        self.check_programs(kata, true)
            .map_err(Error::about_hidden_cases)?;
        self.list_groups(kata, false, &mut lists)?;
        self.list_groups(kata, true, &mut lists)
            .map_err(Error::about_hidden_cases)?;
        Ok(lists)
    }

    fn list_groups(&self, kata: &Kata, hidden: bool, lists: &mut [Vec<Test>]) -> Result<()> {
        let files = test_files(kata, hidden);
        if files.is_empty() {
            return Ok(());
        }
        let listed = self.list_checked(&kata.spec, &files, true)?;
        let mut problems = Vec::new();
        for (group, list) in kata.groups.iter().zip(lists) {
            if let Some(file) = group.test_file().filter(|_| group.hidden == hidden)
                && let Some(unit) = files.iter().position(|other| other.is_same_unit(file))
            {
                problems.extend(unmatched_only(file, &listed[unit]));
                list.clone_from(&listed[unit]);
            }
        }
        if problems.is_empty() {
            Ok(())
        } else {
            Err(Error::Problems(problems))
        }
    }

    /// The tests in each of the `files`. One may have none.
    pub fn list_files(&self, spec: &Spec, files: &[&TestFile]) -> Result<Vec<Vec<Test>>> {
        self.list_checked(spec, files, false)
    }

    fn list_checked(
        &self,
        spec: &Spec,
        files: &[&TestFile],
        needs_tests: bool,
    ) -> Result<Vec<Vec<Test>>> {
        let mut assembly = Assembly::new(spec, &stub::sources(spec), true);
        assembly.add_tests(files);
        let job = Digest::of([assembly.digest().as_str(), "list", &needs_tests.to_string()]);
        let key = Digest::of([self.ingredients(spec)?.key.as_str(), job.as_str()]);
        self.cached_value("listing", &key, |_| {
            let workspace = Workspace::claim(self, spec, &job)?;
            let base = workspace.fill()?;
            let mut lister = Lister::new(&workspace, &base, &assembly);
            let (mut lists, mut problems) = (Vec::new(), Vec::new());
            for (file, unit) in files.iter().zip(&assembly.units) {
                match lister.list(file, unit) {
                    Ok(tests) if needs_tests && tests.is_empty() => {
                        let help = "add a function with `#[test]` above it; one behind a feature that is off does not count";
                        problems
                            .push(Problem::new("there are no tests in it", help).at(&file.path));
                    }
                    Ok(tests) => lists.push(tests),
                    Err(Error::Problems(found)) => problems.extend(found),
                    Err(error) => return Err(error),
                }
            }
            if !problems.is_empty() {
                return Err(Error::Problems(problems));
            }
            Ok(lists)
        })
    }
}

fn unmatched_only(file: &TestFile, tests: &[Test]) -> Option<Problem> {
    let mut starts = file.only.iter();
    let start = starts.find(|start| !tests.iter().any(|test| test.name.starts_with(*start)))?;
    let some: Vec<&str> = tests
        .iter()
        .take(5)
        .map(|test| test.name.as_str())
        .collect();
    let help = format!(
        "in `only`, write how names start, such as: {}",
        some.join(", ")
    );
    Some(Problem::new(format!("no test's name starts with `{start}`"), help).at(&file.path))
}
