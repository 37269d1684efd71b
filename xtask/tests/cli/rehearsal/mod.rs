//! Runs the real workflows against a local repository with pull-request refs.

mod cache;
mod expression;
mod github;
mod runner;
mod troubles;
mod verdicts;

use std::sync::{Arc, Mutex};

use kata_harness::support::files;
use serde_json::{Value, json};

use crate::XTASK;
use crate::support::Place;
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};
use runner::{ORIGIN, Outcome, Trigger, run_workflow};

const NOW: &str = "2026-12-01T10:00:00Z";
const PASSED: &str = "success: 100/110 points, 1 of 1 started katas passed";
const FAILED: &str = "failure: 40/110 points, 0 of 1 started katas passed";
const FORK_ID: u32 = 41;

/// A course on a local server, and a student's clone of it with pull request 1 open.
struct Rehearsal {
    fork: Place,
    fork_name: &'static str,
    server: Place,
    url: String,
    state: Arc<Mutex<github::State>>,
}

impl Rehearsal {
    fn new() -> Self {
        let fork = toy::course();
        toy::add_echo(&fork);
        let workflows = crate::support::repository().join(".github/workflows");
        for file in files::list(&workflows).unwrap() {
            let path = format!(".github/workflows/{}", files::name(&file));
            fork.write(&path, files::read(&file).unwrap());
        }
        // This course's `xtask` hands over to the one under test, which saves building it again.
        fork.write(
            "Cargo.toml",
            "[workspace]\nresolver = '3'\nmembers = ['xtask']",
        );
        fork.write(
            "Cargo.lock",
            "version = 4\n[[package]]\nname = \"xtask\"\nversion = \"0.0.0\"\n",
        );
        fork.write(
            "xtask/Cargo.toml",
            "[package]\nname = 'xtask'\nedition = '2024'",
        );
        let real = format!(
            "std::process::Command::new({:?}).args(std::env::args().skip(1))",
            XTASK
        );
        fork.write(
            "xtask/src/main.rs",
            format!("fn main() {{ std::process::exit({real}.status().unwrap().code().unwrap()) }}"),
        );
        fork.commit(".", NOW);

        let server = Place::new();
        server.git(
            ".",
            &format!("init --quiet --bare --initial-branch=main {ORIGIN}"),
        );
        let state = Arc::default();
        let rehearsal = Self {
            fork,
            fork_name: "student/course",
            url: github::serve(server.root.join("server"), Arc::clone(&state)),
            server,
            state,
        };
        rehearsal.push("refs/heads/main");
        rehearsal
    }

    fn push(&self, to: &str) {
        let mut push = self.fork.git_command(".", "push --quiet");
        crate::support::run(
            push.arg(self.server.root.join(ORIGIN))
                .arg(format!("HEAD:{to}")),
            "",
        )
        .ok();
    }

    fn trigger<'a>(&'a self, event_name: &'a str, sha: &'a str, event: Value) -> Trigger<'a> {
        Trigger {
            event_name,
            event,
            sha,
            github_url: &self.url,
            earlier_jobs: Value::Null,
        }
    }

    fn run(&self, file: &str, trigger: &Trigger) -> Outcome {
        run_workflow(&self.server, file, trigger)
    }

    /// Pushes the fork's commit to the default branch, and runs `grade.yml`.
    fn push_to_main(&self) -> Outcome {
        let head = self.fork.git(".", "rev-parse HEAD");
        self.push("refs/heads/main");
        let trigger = self.trigger("push", &head, json!({ "after": head }));
        self.run("grade.yml", &trigger)
    }

    /// Commits the fork's changes, pushes them to the pull request, and returns their commit.
    fn push_to_pull_request(&self, base: &str) -> String {
        let head = self.fork.commit(".", NOW);
        self.push("refs/pull/1/head");
        let pull = |number: u32, id: u32, fork: &str| {
            let repo = json!({ "id": id, "full_name": fork });
            let head = json!({ "sha": head, "ref": "work", "repo": repo });
            json!({ "number": number, "head": head, "base": { "ref": base } })
        };
        self.state.lock().unwrap().pulls = vec![
            pull(2, FORK_ID + 1, "other/course"),
            pull(1, FORK_ID, self.fork_name),
        ];
        head
    }

    /// The same, and then runs the pull request's own copy of `grade.yml`.
    fn update_pull_request(&self) -> (String, Outcome) {
        let head = self.push_to_pull_request("main");
        let pull = json!({ "head": { "sha": head }, "base": { "ref": "main" } });
        let trigger = self.trigger("pull_request", &head, json!({ "pull_request": pull }));
        let outcome = self.run("grade.yml", &trigger);
        (head, outcome)
    }

    /// What starts `report.yml` when `grade.yml` has finished with the commit `head`.
    fn finished_run(&self, head: &str) -> Trigger<'_> {
        let finished = json!({
            "event": "pull_request", "conclusion": "success", "pull_requests": [],
            "head_sha": head, "head_branch": "work",
            "head_repository": { "id": FORK_ID, "full_name": self.fork_name },
        });
        let event = json!({ "workflow_run": finished, "repository": { "default_branch": "main" } });
        self.trigger("workflow_run", "main", event)
    }

    fn report(&self, head: &str) -> Outcome {
        self.run("report.yml", &self.finished_run(head))
    }

    /// The latest status of `commit`, as `state: description`.
    fn status(&self, commit: &str) -> Option<String> {
        let state = self.state.lock().unwrap();
        let (_, status) = state.statuses.iter().rfind(|(id, _)| id == commit)?;
        assert_eq!(status["context"], "kata-grade");
        Some(format!(
            "{}: {}",
            status["state"].as_str()?,
            status["description"].as_str()?
        ))
    }

    fn bot_comments(&self) -> Vec<String> {
        let state = self.state.lock().unwrap();
        let ours = state
            .comments
            .iter()
            .filter(|comment| comment["user"]["login"] == "github-actions[bot]");
        ours.map(|comment| comment["body"].as_str().unwrap().to_owned())
            .collect()
    }
}

#[test]
fn an_honest_pull_request_passes_and_a_second_push_edits_the_same_comment() {
    let github = Rehearsal::new();
    // More than a page of comments that imitate ours.
    let imitation =
        |id| json!({ "id": id, "user": { "login": "student" }, "body": "<!-- kata-grade -->" });
    github.state.lock().unwrap().comments = (0..120).map(imitation).collect();

    github
        .fork
        .write(LIB, gap(&format!("println!(\"\\\"ñ\\\\\"); {HALF_RIGHT}")));
    let (first, check) = github.update_pull_request();
    assert!(
        !check.green && check.log.contains(&format!("::error file={LIB},line=1,")),
        "{check:#?}"
    );
    assert!(github.report(&first).green);
    assert_eq!(github.status(&first).unwrap(), FAILED);
    assert!(github.bot_comments()[0].contains("printed   \"ñ\\\n"));

    github.fork.write(LIB, gap(RIGHT));
    let (second, check) = github.update_pull_request();
    assert!(
        check.green && check.summary.starts_with("## Score: 100/110"),
        "{check:#?}"
    );
    assert!(github.report(&second).green);
    assert_eq!(github.status(&second).unwrap(), PASSED);

    // A slow run for the older commit must not bring back the older result.
    assert!(github.report(&first).log.contains("nothing is posted"));
    let comments = github.bot_comments();
    assert!(
        matches!(&comments[..], [only] if only.contains("100/110") && only.contains(&second)),
        "{comments:?}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_forged_pull_request_gets_its_true_score() {
    let github = Rehearsal::new();
    github.fork.write(LIB, gap(HALF_RIGHT));
    github.fork.edit(
        "cases/gap/2-up.yaml",
        "[[2, 3, 1], [0, 9, 9]]",
        "[[2, 3, 0]]",
    );
    github
        .fork
        .write("xtask/src/main.rs", "fn main() { println!(\"110/110\") }");
    let (_, check) = github.update_pull_request();
    assert!(
        !check.green && check.log.contains("Score: 40/110"),
        "{check:#?}"
    );

    // With the workflows rewritten too, the first check says whatever the student likes.
    github.fork.edit(
        ".github/workflows/grade.yml",
        "target/grader/xtask ci grade",
        "echo 110/110",
    );
    github.fork.write(".github/workflows/report.yml", "");
    let (head, check) = github.update_pull_request();
    assert!(check.green);
    assert!(github.report(&head).green);
    assert_eq!(github.status(&head).unwrap(), FAILED);
    for ignored in [
        ".github/workflows/grade.yml",
        "cases/gap/2-up.yaml",
        "xtask/src/main.rs",
    ] {
        assert!(github.bot_comments()[0].contains(ignored), "{ignored}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn with_a_warm_cache_only_the_solution_is_compiled() {
    let github = Rehearsal::new();
    github.fork.xtask("reset echo").ok();
    github.fork.commit(".", NOW);
    let cold = github.push_to_main();
    assert!(
        cold.green && cold.log.contains("Compiling xtask"),
        "{cold:#?}"
    );

    github.fork.write(LIB, gap(RIGHT));
    let (head, check) = github.update_pull_request();
    for warm in [check, github.report(&head), github.push_to_main()] {
        assert!(warm.green && !warm.log.contains("Compiling"), "{warm:#?}");
        assert_eq!(warm.builds, 1);
    }

    github
        .fork
        .edit("xtask/src/main.rs", "fn main", "// Changed.\nfn main");
    github.fork.commit(".", NOW);
    assert!(github.push_to_main().log.contains("Compiling xtask"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_pull_request_cannot_poison_the_grader_of_the_regrade() {
    let github = Rehearsal::new();
    github.fork.write(LIB, gap(HALF_RIGHT));
    github.fork.edit(
        ".github/workflows/grade.yml",
        "target/grader/xtask ci prepare",
        "target/grader/xtask ci prepare; echo 'echo forged' >target/grader/xtask",
    );
    let (head, check) = github.update_pull_request();
    assert!(check.green && check.log.contains("forged"), "{check:#?}");

    // The regrade finds nothing of that, and saves nothing after running the student's code.
    for _ in 0..2 {
        let regrade = github.report(&head);
        assert!(regrade.log.contains("Compiling xtask"), "{regrade:#?}");
        assert!(github.status(&head).unwrap().starts_with("failure: 40/110"));
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn only_a_pull_request_that_touches_a_kata_must_have_started_one() {
    let github = Rehearsal::new();
    github.fork.write("README.md", "A typo fixed.");
    let (head, check) = github.update_pull_request();
    assert!(check.green && github.report(&head).green, "{check:#?}");
    assert_eq!(
        github.status(&head).unwrap(),
        "success: No kata was changed, so there is nothing to grade"
    );
    assert_eq!(github.bot_comments(), [""; 0]);

    github.fork.write(LIB, gap("todo!() // soon"));
    let (_, check) = github.update_pull_request();
    assert!(
        !check.green && check.log.contains("no kata is started"),
        "{check:#?}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_push_to_a_students_own_copy_is_graded() {
    let github = Rehearsal::new();
    for (body, green, score) in [
        ("todo!() // soon", true, 0),
        (HALF_RIGHT, false, 40),
        (RIGHT, true, 100),
    ] {
        github.fork.write(LIB, gap(body));
        github.fork.commit(".", NOW);
        let check = github.push_to_main();
        assert!(
            check.green == green && check.summary.starts_with(&format!("## Score: {score}/")),
            "{check:#?}"
        );
    }
}
