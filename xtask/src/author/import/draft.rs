//! A kata in memory, and the files that it becomes.

use kata_harness::course::{Limits, StyleTool, layout};
use kata_harness::model::permission::{self, Permissions};
use kata_harness::support::files::Files;
use kata_harness::support::text;
use toml::Table;

use super::crates::Support;
use super::exercise::tidy;
use super::groups::{self, Check, Group, POINTS};
use super::package::Package;
use super::statement;

/// What a group of style gets of a kata's points.
const STYLE_POINTS: usize = 10;

pub struct Draft {
    pub name: String,
    /// The exercise's own name.
    pub title: String,
    pub order: u32,
    pub package: Package,
    pub support: Support,
    pub profile: Table,
    pub statement: Option<String>,
    pub hints: Vec<String>,
    pub groups: Vec<Group>,
    /// The tools of its group of style, if it has one.
    pub style: Vec<StyleTool>,
    pub style_configs: Files,
    pub limits: Limits,
    pub allow: Permissions,
    /// What the instructor should know about it.
    pub notes: Vec<String>,
}

impl Draft {
    pub fn only_builds(&self) -> bool {
        self.groups.iter().all(Group::only_builds)
    }

    /// A line about the kata, and one for each note.
    pub fn describe(&self) -> String {
        let graded_by = match self.groups.iter().map(|group| group.tests.len()).sum() {
            0 if !self.style.is_empty() => "no tests".to_owned(),
            0 => "no tests, so it only has to build".to_owned(),
            tests => text::count(tests, "test"),
        };
        let checked = match self.package.solution {
            Some(_) => format!("its solution scores {POINTS}"),
            None => "unchecked, as no solution was found".to_owned(),
        };
        let mut lines = vec![format!("taken as {}: {graded_by}; {checked}", self.name)];
        lines.extend(self.notes.iter().map(|note| text::one_line(note)));
        if !self.package.left_out.is_empty() {
            let names = text::shorten(&self.package.left_out.join(", "), 300);
            lines.push(text::one_line(&format!(
                "left out, as no code asks for it: {names}"
            )));
        }
        if !self.package.student_paths.is_empty() {
            lines.push(format!(
                "students also write {}",
                self.package.student_paths.join(", ")
            ));
        }
        if !self.style.is_empty() {
            lines.push(format!("it requires: {}", self.tools()));
        }
        if !self.allow.is_empty() {
            lines.push(format!("it allows: {}", permission::list(&self.allow)));
        }
        if !self.profile.is_empty() {
            lines.push(format!(
                "its profile is now in the course's {}",
                layout::MANIFEST
            ));
        }
        if self.limits != Limits::default() {
            lines.push(format!("it has higher limits: {}", self.limits_as_yaml()));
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
    pub fn files(&self) -> Files {
        let name = &self.name;
        let mut files = Files::new();
        let configs = self.style_configs.iter().filter(|_| !self.style.is_empty());
        for (path, content) in self
            .package
            .own
            .iter()
            .chain(&self.package.starter)
            .chain(configs)
        {
            let kept = match path.strip_prefix("src/") {
                Some(inner) => format!("{}/{inner}", layout::starter(name)),
                None => format!("{}/{path}", layout::package(name)),
            };
            files.insert(kept, content.clone());
            files.insert(
                format!("{}/{path}", layout::kata_crate(name)),
                content.clone(),
            );
        }
        let page = statement::page(self.statement.as_deref(), name, &self.title());
        files.insert(layout::statement(name), page.into());
        files.insert(
            format!("{}/kata.yaml", layout::cases(name)),
            self.spec().into(),
        );
        self.add_groups(&mut files);
        self.add_solution(&mut files);
        files
    }

    fn tools(&self) -> String {
        Vec::from_iter(self.style.iter().map(|tool| tool.name())).join(", ")
    }

    fn title(&self) -> String {
        let mut words = tidy(&self.title).replace('-', " ");
        if words.is_empty() {
            words = self.name.replace('-', " ");
        }
        words[..1].to_uppercase() + &words[1..]
    }

    fn spec(&self) -> String {
        let mut yaml = format!("title: {}\norder: {}\n", quoted(&self.title()), self.order);
        if !self.package.student_paths.is_empty() {
            yaml += &format!(
                "student_paths: {}\n",
                quoted_list(&self.package.student_paths)
            );
        }
        if !self.allow.is_empty() {
            yaml += &format!("allow: [{}]\n", permission::list(&self.allow));
        }
        if self.limits != Limits::default() {
            yaml += &format!("limits: {{ {} }}\n", self.limits_as_yaml());
        }
        if !self.hints.is_empty() {
            yaml += "hints:\n";
        }
        for hint in &self.hints {
            yaml += &format!("  - {}\n", quoted(hint));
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

    fn add_groups(&self, files: &mut Files) {
        let cases = layout::cases(&self.name);
        let mut to_share = POINTS;
        if !self.style.is_empty() {
            let points = STYLE_POINTS.min(POINTS - self.groups.len());
            to_share -= points;
            let yaml = format!(
                "points: {points}\nstyle: [{}]\nrequired: true\n",
                self.tools()
            );
            files.insert(format!("{cases}/style.yaml"), yaml.into());
        }
        let points = groups::share_points(&self.groups, to_share);
        for (index, group) in self.groups.iter().enumerate() {
            let inside = format!(
                "inside: {}\n",
                quoted(group.origin.trim_start_matches("src/"))
            );
            let mut yaml = format!("points: {}\n", points[index]);
            match &group.check {
                Check::Tests { file, copy, only } => {
                    yaml += &format!("partial: true\ntests: {}\n", quoted(file));
                    if let Some(code) = copy {
                        yaml += &inside;
                        files.insert(format!("{cases}/{file}"), code.clone().into());
                    }
                    yaml.extend(
                        only.iter()
                            .map(|start| format!("only: {}\n", quoted(start))),
                    );
                }
                Check::Builds { keeps, runs_main } => {
                    yaml += &format!("builds: true\n{inside}");
                    if !keeps.is_empty() {
                        yaml += &format!("keeps: {}\n", quoted_list(keeps));
                    }
                    if !runs_main {
                        yaml += "main: false\n";
                    }
                }
            }
            let width = self.groups.len().to_string().len().max(2);
            files.insert(
                format!("{cases}/{:0width$}-{}.yaml", index + 1, group.name),
                yaml.into(),
            );
        }
    }

    fn add_solution(&self, files: &mut Files) {
        let Some(solution) = &self.package.solution else {
            return;
        };
        let root = ["src/lib.rs", "src/main.rs"]
            .into_iter()
            .find(|root| self.package.starter.contains_key(*root));
        for (path, code) in solution {
            let place = match path.strip_prefix("src/") {
                Some(_) if solution.len() == 1 && Some(path.as_str()) == root => {
                    layout::solution(&self.name)
                }
                Some(inner) => format!("{}/{inner}", layout::solution_folder(&self.name)),
                None => format!("{}/{path}", layout::solution_package(&self.name)),
            };
            files.insert(place, code.clone());
        }
    }
}

/// JSON's strings are YAML's too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn quoted_list(texts: &[String]) -> String {
    let each: Vec<String> = texts.iter().map(|text| quoted(text)).collect();
    format!("[{}]", each.join(", "))
}
