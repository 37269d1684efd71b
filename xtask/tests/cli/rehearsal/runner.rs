//! Just enough of a GitHub Actions runner for the course's workflows. It runs their real `run`
//! steps, and stops the test at any action or expression that it does not know.

use std::cell::RefCell;
use std::collections::HashMap;

use serde_json::Value;

use super::cache;

use crate::support::{Place, run};

/// Where the repository is, from the rehearsal's folder.
pub const ORIGIN: &str = "server/school/course";

pub struct Trigger<'a> {
    pub event_name: &'a str,
    pub event: Value,
    /// What `actions/checkout` takes when it is given no ref.
    pub sha: &'a str,
    pub api_url: &'a str,
    /// Whose caches it may write: a branch's, or a pull request's.
    pub cache_scope: &'a str,
}

/// What a workflow's run left behind.
#[derive(Debug, Default)]
pub struct Outcome {
    pub green: bool,
    pub log: String,
    pub summary: String,
    /// How many things the grader compiled that no cache held.
    pub builds: usize,
}

/// Runs the workflow in `file`, as it is in the commit `version`.
pub fn run_workflow(place: &Place, file: &str, version: &str, trigger: &Trigger) -> Outcome {
    let yaml = place.git(ORIGIN, &format!("show {version}:.github/workflows/{file}"));
    let workflow: serde_yaml::Value = serde_yaml::from_str(&yaml).unwrap();
    assert!(workflow["on"].get(trigger.event_name).is_some());
    let mut outcome = Outcome {
        green: true,
        ..Outcome::default()
    };
    let (mut artifact, mut skipped) = (None, false);
    for job in workflow["jobs"].as_mapping().unwrap().values() {
        let job = serde_json::to_value(job).unwrap();
        skipped = match job["if"].as_str() {
            None => false,
            Some("github.event.workflow_run.event == 'pull_request'") => {
                trigger.event["workflow_run"]["event"] != "pull_request"
            }
            Some("${{ !cancelled() && needs.regrade.result != 'skipped' }}") => skipped,
            Some(unknown) => panic!("unknown condition: {unknown}"),
        };
        if !skipped {
            outcome.green &= run_job(place, &job, trigger, &mut artifact, &mut outcome);
        }
    }
    outcome
}

fn run_job(
    place: &Place,
    job: &Value,
    trigger: &Trigger,
    artifact: &mut Option<(String, String)>,
    outcome: &mut Outcome,
) -> bool {
    let machine = Place::new();
    machine.write("temp/event.json", trigger.event.to_string());
    machine.write("temp/summary.md", "");
    let temp = machine.root.join("temp").display().to_string();
    let permissions = job["permissions"].as_object().unwrap().iter();
    let token: String = permissions
        .map(|(scope, level)| format!("{scope}={},", level.as_str().unwrap()))
        .collect();
    let base = trigger.event["pull_request"]["base"]["ref"].as_str();
    // What earlier steps have said, by the expression that asks for it.
    let outputs: RefCell<HashMap<String, String>> = RefCell::default();
    let set_output = |step: &Value, name: &str, value: &str| {
        let id = step["id"].as_str().unwrap();
        let expression = format!("steps.{id}.outputs.{name}");
        outputs.borrow_mut().insert(expression, value.to_owned());
    };
    let expand = |value: &Value| {
        let text = value
            .as_str()
            .unwrap()
            .replace("${{ github.token }}", &token);
        let mut text = text.replace("${{ runner.temp }}", &temp);
        for (expression, value) in outputs.borrow().iter() {
            text = text.replace(&format!("${{{{ {expression} }}}}"), value);
        }
        let text = text.replace(
            "${{ github.base_ref || github.sha }}",
            base.unwrap_or(trigger.sha),
        );
        assert!(!text.contains("${{"), "unknown expression: {text}");
        text
    };

    let run_step = |step: &Value| {
        if let Some(condition) = step["if"].as_str() {
            let expression = condition.strip_suffix(" != 'true'").unwrap();
            if outputs.borrow()[expression] == "true" {
                return true;
            }
        }
        let with = &step["with"];
        let entry = || cache::Entry {
            server: place,
            machine: &machine,
            scope: trigger.cache_scope,
            key: expand(&with["key"]),
            paths: expand(&with["path"]),
        };
        let done = match step["uses"]
            .as_str()
            .map(|action| action.split_once('@').unwrap().0)
        {
            Some("actions/checkout") => {
                let wanted = with.get("ref").map_or(trigger.sha.to_owned(), expand);
                machine.git(".", "init --quiet work");
                let mut fetch = machine.git_command("work", "fetch --quiet");
                run(fetch.arg(place.root.join(ORIGIN)).arg(wanted), "").ok();
                machine.git("work", "checkout --quiet FETCH_HEAD");
                true
            }
            Some("actions/cache/restore") => {
                set_output(step, "cache-hit", &entry().restore().to_string());
                true
            }
            Some("actions/cache/save") => {
                entry().save();
                true
            }
            Some("actions/upload-artifact") => {
                let path = expand(&with["path"]);
                *artifact = Some((
                    path.rsplit_once('/').unwrap().1.to_owned(),
                    machine.read(&path),
                ));
                true
            }
            Some("actions/download-artifact") => {
                let save = |(name, text): &(String, String)| {
                    machine.write(&format!("{}/{name}", expand(&with["path"])), text)
                };
                artifact.as_ref().map(save).is_some()
            }
            Some(unknown) => panic!("unknown action: {unknown}"),
            None => {
                let mut bash = machine.program("bash");
                bash.args(["-e", "-c", &expand(&step["run"])])
                    .current_dir(machine.root.join("work"));
                bash.env_remove("CARGO_TARGET_DIR")
                    .env_remove("GITHUB_TOKEN")
                    .env("NO_PROXY", "127.0.0.1");
                bash.env("GITHUB_EVENT_NAME", trigger.event_name)
                    .env("RUNNER_TEMP", &temp);
                bash.env("GITHUB_EVENT_PATH", format!("{temp}/event.json"));
                bash.env("GITHUB_RUN_ID", "77").env_remove("KATA_CACHE_DIR");
                machine.write("temp/output", "");
                bash.env("GITHUB_OUTPUT", format!("{temp}/output"));
                bash.env("GITHUB_STEP_SUMMARY", format!("{temp}/summary.md"));
                bash.env("GITHUB_SERVER_URL", place.root.join("server"));
                bash.env("GITHUB_REPOSITORY", "school/course")
                    .env("GITHUB_API_URL", trigger.api_url);
                bash.envs(
                    step["env"]
                        .as_object()
                        .into_iter()
                        .flatten()
                        .map(|(name, value)| (name, expand(value))),
                );
                let ran = run(&mut bash, "");
                outcome.log += &(ran.out + &ran.err);
                for line in machine.read("temp/output").lines() {
                    let (name, value) = line.split_once('=').unwrap();
                    set_output(step, name, value);
                }
                ran.code == 0
            }
        };
        done || step["continue-on-error"] == true
    };
    let green = job["steps"].as_array().unwrap().iter().all(run_step);
    outcome.builds += cache::new_builds(&machine);
    outcome.summary += &machine.read("temp/summary.md");
    green
}
