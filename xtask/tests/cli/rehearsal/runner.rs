//! Just enough of a GitHub Actions runner for the course's workflows. It runs their real `run`
//! steps, and stops the test at any action that it does not know.

use serde_json::{Value, json};

use super::cache;
use super::expression::{expand, is_wanted};
use crate::support::{Place, run};

/// Where the repository is, from the rehearsal's folder.
pub const ORIGIN: &str = "server/school/course";

pub struct Trigger<'a> {
    pub event_name: &'a str,
    pub event: Value,
    /// The commit that the workflow is read from, and that `actions/checkout` takes by default.
    pub sha: &'a str,
    pub github_url: &'a str,
    /// When only some jobs are run again, the [`Outcome::jobs`] of the others.
    pub earlier_jobs: Value,
}

/// What a workflow's run left behind.
#[derive(Debug, Default)]
pub struct Outcome {
    pub green: bool,
    pub log: String,
    pub summary: String,
    /// How many things the grader compiled that no cache held.
    pub builds: usize,
    /// A run cancels any other of the same group.
    pub concurrency_group: String,
    /// The result and the outputs of each job.
    pub jobs: Value,
}

/// Runs the workflow in `file`.
pub fn run_workflow(server: &Place, file: &str, trigger: &Trigger) -> Outcome {
    let show = format!("show {}:.github/workflows/{file}", trigger.sha);
    let workflow: serde_yaml::Value = serde_yaml::from_str(&server.git(ORIGIN, &show)).unwrap();
    assert!(workflow["on"].get(trigger.event_name).is_some());
    let mut context = json!({
        "github": {
            "event": trigger.event,
            "sha": trigger.sha,
            "base_ref": trigger.event["pull_request"]["base"]["ref"],
        },
        "env": workflow["env"],
        "needs": trigger.earlier_jobs,
    });
    let mut outcome = Outcome {
        green: true,
        concurrency_group: expand(&json!(workflow["concurrency"]["group"]), &context),
        ..Outcome::default()
    };
    for (name, job) in workflow["jobs"].as_mapping().unwrap() {
        let (name, job) = (name.as_str().unwrap(), json!(job));
        if !is_wanted(&job, &context) {
            context["needs"][name] = json!({ "result": "skipped" });
        } else if trigger.earlier_jobs[name].is_null() {
            let runner = Runner {
                server,
                machine: Place::new(),
                trigger,
                context: context.clone(),
                outcome: &mut outcome,
            };
            context["needs"][name] = runner.run_job(&job);
        }
    }
    outcome.jobs = context["needs"].take();
    outcome
}

/// A new machine, for one job.
struct Runner<'a> {
    server: &'a Place,
    machine: Place,
    trigger: &'a Trigger<'a>,
    /// What expressions can name.
    context: Value,
    outcome: &'a mut Outcome,
}

impl Runner<'_> {
    /// Returns what later jobs learn of it.
    fn run_job(mut self, job: &Value) -> Value {
        let event = self.trigger.event.to_string();
        self.machine.write("temp/event.json", event);
        self.machine.write("temp/summary.md", "");
        // Waits are in the log, and take no time.
        let no_sleep = "import time\ntime.sleep = lambda seconds: None\n";
        self.machine.write("temp/sitecustomize.py", no_sleep);
        let permissions = job["permissions"].as_object().unwrap().iter();
        let token: String = permissions
            .map(|(scope, level)| format!("{scope}={},", level.as_str().unwrap()))
            .collect();
        self.context["github"]["token"] = token.into();

        let mut steps = job["steps"].as_array().unwrap().iter();
        let green = steps.all(|step| !is_wanted(step, &self.context) || self.run_step(step));
        self.outcome.green &= green;
        self.outcome.builds += cache::new_builds(&self.machine);
        self.outcome.summary += &self.machine.read("temp/summary.md");

        let mut finished = json!({ "result": if green { "success" } else { "failure" } });
        for (name, value) in job["outputs"].as_object().into_iter().flatten() {
            finished["outputs"][name] = expand(value, &self.context).into();
        }
        finished
    }

    fn run_step(&mut self, step: &Value) -> bool {
        let Some(action) = step["uses"].as_str() else {
            return self.run_script(step);
        };
        let input = |name: &str| Some(expand(step["with"].get(name)?, &self.context));
        let entry = || cache::Entry {
            server: self.server,
            machine: &self.machine,
            event_name: self.trigger.event_name,
            key: input("key").unwrap(),
            paths: input("path").unwrap(),
        };
        match action.split_once('@').unwrap().0 {
            "actions/checkout" => {
                let wanted = input("ref").unwrap_or(self.trigger.sha.to_owned());
                self.machine.git(".", "init --quiet work");
                let mut fetch = self.machine.git_command("work", "fetch --quiet");
                run(fetch.arg(self.server.root.join(ORIGIN)).arg(wanted), "").ok();
                self.machine.git("work", "checkout --quiet FETCH_HEAD");
            }
            "actions/cache/restore" => {
                let is_hit = entry().restore();
                self.set_output(step, "cache-hit", &is_hit.to_string());
            }
            "actions/cache/save" => entry().save(),
            unknown => panic!("unknown action: {unknown}"),
        }
        true
    }

    fn run_script(&mut self, step: &Value) -> bool {
        let temp = self.machine.root.join("temp");
        self.machine.write("temp/output", "");
        let mut bash = self.machine.program("bash");
        bash.args(["-e", "-c", &expand(&step["run"], &self.context)])
            .current_dir(self.machine.root.join("work"));
        for inherited in ["CARGO_TARGET_DIR", "GITHUB_TOKEN", "KATA_CACHE_DIR"] {
            bash.env_remove(inherited);
        }
        bash.envs([
            ("GITHUB_EVENT_NAME", self.trigger.event_name),
            ("GITHUB_RUN_ID", "77"),
            ("GITHUB_REPOSITORY", "school/course"),
            ("GITHUB_SERVER_URL", self.trigger.github_url),
            ("GITHUB_API_URL", self.trigger.github_url),
            ("no_proxy", "127.0.0.1"),
        ]);
        bash.envs([
            ("GITHUB_EVENT_PATH", temp.join("event.json")),
            ("GITHUB_OUTPUT", temp.join("output")),
            ("GITHUB_STEP_SUMMARY", temp.join("summary.md")),
            ("PYTHONPATH", temp),
        ]);
        let variables = [&self.context["env"], &step["env"]];
        for (name, value) in variables.into_iter().filter_map(Value::as_object).flatten() {
            bash.env(name, expand(value, &self.context));
        }
        let ran = run(&mut bash, "");
        self.outcome.log += &(ran.out + &ran.err);
        for line in self.machine.read("temp/output").lines() {
            let (name, value) = line.split_once('=').unwrap();
            self.set_output(step, name, value);
        }
        ran.code == 0
    }

    fn set_output(&mut self, step: &Value, name: &str, value: &str) {
        let id = step["id"].as_str().unwrap();
        self.context["steps"][id]["outputs"][name] = value.into();
    }
}
