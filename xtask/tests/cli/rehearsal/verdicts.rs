//! The newest commit of every pull request gets its verdict, and no other is graded.

use serde_json::json;

use super::{FAILED, NOW, PASSED, Rehearsal};
use crate::toy::{HALF_RIGHT, LIB, RIGHT, gap};

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_fork_under_another_name_is_found_among_many_pull_requests() {
    let mut github = Rehearsal::new();
    github.fork_name = "student/my-katas";
    github.fork.write(LIB, gap(RIGHT));
    let head = github.push_to_pull_request("main");
    // More than a page of others, whose forks have been deleted.
    let orphan = json!({ "number": 3, "head": { "sha": head, "ref": "work", "repo": null } });
    let others = vec![orphan; 120];
    github.state.lock().unwrap().pulls.splice(0..0, others);
    // The event keeps the name that the fork had when it was pushed to.
    for name in ["student/my-katas", "student/earlier-name"] {
        github.fork_name = name;
        github.state.lock().unwrap().statuses.clear();
        assert!(github.report(&head).green);
        assert_eq!(github.status(&head).as_deref(), Some(PASSED), "{name}");
        assert_eq!(github.bot_comments().len(), 1);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_older_commit_is_not_graded_and_cancels_nothing() {
    let github = Rehearsal::new();
    github.fork.write(LIB, gap(HALF_RIGHT));
    let older = github.push_to_pull_request("main");
    github.fork.write(LIB, gap(RIGHT));
    let newest = github.push_to_pull_request("main");

    let (current, late) = (github.report(&newest), github.report(&older));
    assert_ne!(late.concurrency_group, current.concurrency_group);
    assert!(late.green && !late.log.contains("Compiling"), "{late:#?}");
    assert_eq!(github.status(&older), None);
    assert_eq!(github.status(&newest).unwrap(), PASSED);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_newest_commit_is_graded_however_its_run_ended_but_not_before_approval() {
    let github = Rehearsal::new();
    github.fork.write(LIB, gap(RIGHT));
    let head = github.push_to_pull_request("main");
    for (conclusion, status) in [("action_required", None), ("cancelled", Some(PASSED))] {
        let mut trigger = github.finished_run(&head);
        trigger.event["workflow_run"]["conclusion"] = conclusion.into();
        assert!(github.run("report.yml", &trigger).green);
        assert_eq!(github.status(&head).as_deref(), status, "{conclusion}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn posting_again_later_keeps_the_score_and_spares_a_newer_comment() {
    let github = Rehearsal::new();
    github.fork.write(LIB, gap(HALF_RIGHT));
    let head = github.push_to_pull_request("main");
    let mut post_alone = github.finished_run(&head);
    post_alone.earlier_jobs = json!({ "regrade": github.report(&head).jobs["regrade"] });
    let comments = github.bot_comments();
    assert!(github.run("report.yml", &post_alone).green);
    assert_eq!(github.status(&head).unwrap(), FAILED);
    assert_eq!(github.bot_comments(), comments);

    github.fork.write(LIB, gap(RIGHT));
    github.report(&github.push_to_pull_request("main"));
    let comments = github.bot_comments();
    assert!(comments[0].contains("100/110"));
    assert!(github.run("report.yml", &post_alone).green);
    assert_eq!(github.bot_comments(), comments);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_grader_that_cannot_be_built_is_an_error() {
    let english = "The grader could not run. This is not a score; tell your instructor";
    let spanish = "El corrector no pudo ejecutarse. Esto no es una nota; avisa a tu docente";
    for (broken, language, why) in [
        ("xtask/src/main.rs", "en", english),
        ("Cargo.toml", "es", spanish),
    ] {
        let github = Rehearsal::new();
        let settings = format!("env: {{ KATA_LANG: {language} }}\njobs:");
        github
            .fork
            .edit(".github/workflows/report.yml", "jobs:", &settings);
        github.fork.write(broken, "not what it should be");
        github.fork.commit(".", NOW);
        github.push("refs/heads/main");
        github.fork.write(LIB, gap(RIGHT));
        let head = github.push_to_pull_request("main");
        assert!(!github.report(&head).green);
        assert_eq!(github.status(&head), Some(format!("error: {why}")));
        assert!(github.bot_comments()[0].contains(why));
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_report_that_is_run_again_has_the_mended_course() {
    let github = Rehearsal::new();
    let cases = github.fork.read("cases/gap/2-up.yaml");
    github.fork.write("cases/gap/2-up.yaml", "points: [");
    let broken = github.fork.commit(".", NOW);
    github.push("refs/heads/main");
    github.fork.write(LIB, gap(RIGHT));
    let head = github.push_to_pull_request("main");
    let mut trigger = github.finished_run(&head);
    trigger.sha = &broken;
    assert!(!github.run("report.yml", &trigger).green);
    let status = github.status(&head).unwrap();
    assert!(status.starts_with("error: The grader could not run"));

    github.fork.git(".", &format!("checkout --quiet {broken}"));
    github.fork.write("cases/gap/2-up.yaml", cases);
    github.fork.commit(".", NOW);
    github.push("refs/heads/main");
    github.run("report.yml", &trigger);
    assert_eq!(github.status(&head).unwrap(), PASSED);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_cold_report_builds_the_grader_once() {
    let github = Rehearsal::new();
    github.fork.write(LIB, gap(RIGHT));
    let head = github.push_to_pull_request("main");
    let report = github.report(&head);
    assert_eq!(report.log.matches("Compiling xtask").count(), 1);
    assert_eq!(github.status(&head).unwrap(), PASSED);
}
