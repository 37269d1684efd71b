//! A kata in memory, and the files that it becomes.

use anyhow::Result;
use kata_harness::course::{Limits, layout};
use kata_harness::support::text;
use xtask_student::package::{MANIFEST, TRIALS};

use super::crates::{self, Crates};
use super::exercise::{Exercise, Solution, tidy};
use super::groups::{self, Group, POINTS};
use super::{Code, rules, statement};

pub struct Draft {
    pub name: String,
    order: u32,
    pub exercise: Exercise,
    pub solution: Option<Solution>,
    pub crates: Crates,
    statement: Option<String>,
    /// With none, the kata only has to build.
    pub groups: Vec<Group>,
    pub limits: Limits,
    /// What the instructor should know about it.
    notes: Vec<String>,
}

impl Draft {
    pub fn new(
        name: String,
        order: u32,
        exercise: Exercise,
        solution: Option<Solution>,
        crates: Crates,
        statement: Option<String>,
    ) -> Result<Self> {
        let all_groups = groups::gather(&exercise, &name)?;
        rules::check(&exercise, solution.as_ref(), &all_groups)?;
        let mut notes = rules::left_out(&exercise);
        for file in &exercise.strays {
            notes.push(format!("left out: {file}, which no `mod` line asks for"));
        }
        let groups = groups::keep_runnable(all_groups, &mut notes)?;
        // Grading the solution would not show that the task is in test code that is left out.
        if let Some(solution) = &solution
            && groups.is_empty()
        {
            rules::check_same_tests(&exercise, solution)?;
        }
        Ok(Self {
            name,
            order,
            exercise,
            solution,
            crates,
            statement,
            groups,
            limits: Limits::default(),
            notes,
        })
    }

    /// A line about the kata, and one for each note.
    pub fn describe(&self) -> String {
        let tests = self.groups.iter().map(|group| group.tests).sum();
        let graded_by = match tests {
            0 => "no tests, so it only has to build".to_owned(),
            _ => text::count(tests, "test"),
        };
        let checked = match self.solution {
            Some(_) => format!("its solution scores {POINTS}"),
            None => "unchecked, as no solution was found".to_owned(),
        };
        let mut lines = vec![format!("taken as {}: {graded_by}; {checked}", self.name)];
        lines.extend(self.notes.iter().map(|note| text::one_line(note)));
        if self.limits != Limits::default() {
            lines.push(format!(
                "its solution needs higher limits: {}",
                self.limits_as_yaml()
            ));
        }
        match &self.statement {
            None => lines.push("no statement was found, so it points to the starter".to_owned()),
            Some(text) if text.contains("TODO") => {
                lines.push(
                    "the statement's `TODO` is now `todo`, which `verify` accepts".to_owned(),
                );
            }
            Some(_) => {}
        }
        lines.join("\n")
    }

    /// Every file, by its path in the course.
    pub fn files(&self) -> Code {
        let name = &self.name;
        let page = statement::page(self.statement.as_deref(), name, &self.title());
        let mut files = Code::from([
            (format!("{}/kata.yaml", layout::cases(name)), self.spec()),
            (layout::manifest(name), self.manifest()),
            (layout::trials(name), TRIALS.to_owned()),
            (layout::statement(name), page),
        ]);
        for (file, code) in &self.exercise.sources.code {
            files.insert(format!("{}/{file}", layout::starter(name)), code.clone());
            files.insert(format!("{}/{file}", layout::sources(name)), code.clone());
        }
        self.add_groups(&mut files);
        self.add_solution(&mut files);
        files
    }

    fn title(&self) -> String {
        let mut words = tidy(&self.exercise.name).replace('-', " ");
        if words.is_empty() {
            words = self.name.replace('-', " ");
        }
        words[..1].to_uppercase() + &words[1..]
    }

    fn spec(&self) -> String {
        let mut yaml = format!("title: {}\norder: {}\n", quoted(&self.title()), self.order);
        let mut test_crates = self.crates.for_tests.clone();
        test_crates.retain(|name, _| !self.crates.for_solutions.contains_key(name));
        for (key, crates) in [
            ("crates", &self.crates.for_solutions),
            ("test_crates", &test_crates),
        ] {
            let names: Vec<String> = crates.keys().map(|name| quoted(name)).collect();
            if !names.is_empty() {
                yaml += &format!("{key}: [{}]\n", names.join(", "));
            }
        }
        if self.limits != Limits::default() {
            yaml += &format!("limits: {{ {} }}\n", self.limits_as_yaml());
        }
        yaml
    }

    fn limits_as_yaml(&self) -> String {
        format!(
            "call_seconds: {}, total_seconds: {}, memory_mib: {}",
            self.limits.call.as_secs(),
            self.limits.total.as_secs(),
            self.limits.memory_bytes >> 20
        )
    }

    fn manifest(&self) -> String {
        let heading = "[dev-dependencies]\n";
        let mut sections = String::new();
        if !self.crates.for_solutions.is_empty() {
            sections = format!(
                "[dependencies]\n{}\n",
                crates::lines(&self.crates.for_solutions)
            );
        }
        sections += heading;
        sections += &crates::lines(&self.crates.for_tests);
        let template = MANIFEST.replace("\r\n", "\n");
        template
            .replace("{{name}}", &self.name)
            .replace(heading, &sections)
    }

    fn add_groups(&self, files: &mut Code) {
        let cases = layout::cases(&self.name);
        if self.groups.is_empty() {
            let yaml = format!("points: {POINTS}\nbuilds: true\n");
            files.insert(format!("{cases}/01-builds.yaml"), yaml);
        }
        let points = groups::share_points(&self.groups);
        for (index, group) in self.groups.iter().enumerate() {
            let name = &group.name;
            let mut yaml = format!(
                "points: {}\npartial: true\ntests: {name}.rs\n",
                points[index]
            );
            if let Some(inside) = &group.inside {
                yaml += &format!("inside: {}\n", quoted(inside));
            }
            files.insert(format!("{cases}/{:02}-{name}.yaml", index + 1), yaml);
            files.insert(format!("{cases}/{name}.rs"), group.code.clone());
        }
    }

    fn add_solution(&self, files: &mut Code) {
        let Some(solution) = &self.solution else {
            return;
        };
        for (file, code) in &solution.sources.code {
            let path = match solution.sources.code.len() {
                1 => layout::solution(&self.name),
                _ => format!("{}/{file}", layout::solution_folder(&self.name)),
            };
            files.insert(path, code.clone());
        }
    }
}

/// JSON's strings are YAML's too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
