//! Pull requests into other branches, and an API that has a bad day.

use super::github::Mishap;
use super::{FAILED, PASSED, Rehearsal};
use crate::repositories::server::{self, Response};
use crate::toy::{HALF_RIGHT, LIB, RIGHT, gap};

fn mishap(request: &'static str, answer: &'static str) -> Mishap {
    Mishap {
        request,
        answer,
        body: "{}",
        takes_effect: false,
    }
}

/// A pull request with a right solution, whose report will meet the `mishaps`.
fn pull_request(github: &Rehearsal, mishaps: Vec<Mishap>) -> String {
    github.fork.write(LIB, gap(RIGHT));
    github.state.lock().unwrap().mishaps = mishaps;
    github.push_to_pull_request("main")
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn changes_are_measured_from_the_pull_requests_own_base() {
    let github = Rehearsal::new();
    github.push("refs/heads/feedback");
    github.fork.write(LIB, gap(HALF_RIGHT));
    let head = github.push_to_pull_request("feedback");
    github.push("refs/heads/main");
    assert!(github.report(&head).green);
    assert_eq!(github.status(&head).unwrap(), FAILED);

    // The base has the commit too by now, which does not make it right.
    github.push("refs/heads/feedback");
    assert!(github.report(&head).green);
    assert_eq!(github.status(&head).unwrap(), FAILED);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn redirects_outages_and_rate_limits_are_ridden_out() {
    let github = Rehearsal::new();
    github.state.lock().unwrap().is_renamed = true;
    let used_up = "403 No\r\nx-ratelimit-remaining: 0\r\nx-ratelimit-reset: 1";
    let mishaps = vec![
        mishap("GET pulls", "502 Bad Gateway"),
        mishap("POST statuses", "429 Slow down\r\nRetry-After: 0"),
        mishap("GET issues", used_up),
        Mishap {
            takes_effect: true,
            ..mishap("POST issues", "502 Bad Gateway")
        },
    ];
    let head = pull_request(&github, mishaps);
    let report = github.report(&head);
    assert!(report.green, "{report:#?}");
    assert!(report.summary.starts_with("## Score: 100/110"));
    assert_eq!(github.status(&head).unwrap(), PASSED);
    assert_eq!(github.bot_comments().len(), 1);
    let state = github.state.lock().unwrap();
    let link = state.statuses[0].1["target_url"].as_str().unwrap();
    assert!(link.ends_with("/school/course/actions/runs/77"));
    assert!(state.mishaps.is_empty());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_comment_that_cannot_be_posted_keeps_no_status_back() {
    let outage = mishap("POST issues", "503 Down\r\nRetry-After: 0");
    let long_wait = mishap("POST issues", "403 No\r\nRetry-After: 1800");
    for (mishaps, help) in [
        (vec![outage; 4], "help: GitHub or the network is in trouble"),
        (vec![long_wait], "run this job again in 30 min"),
    ] {
        let github = Rehearsal::new();
        let head = pull_request(&github, mishaps);
        let report = github.report(&head);
        assert!(!report.green && report.log.contains(help), "{report:#?}");
        assert_eq!(github.status(&head).unwrap(), PASSED);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_wait_doubles_while_a_secondary_rate_limit_lasts() {
    for (answer, waits) in [
        ("403 Forbidden", ["60 s", "120 s"]),
        ("403 Forbidden\r\nRetry-After: 2", ["2 s", "4 s"]),
    ] {
        let github = Rehearsal::new();
        let limit = Mishap {
            body: r#"{ "message": "You have exceeded a secondary rate limit." }"#,
            ..mishap("POST statuses", answer)
        };
        let head = pull_request(&github, vec![limit; 2]);
        let log = github.report(&head).log;
        let waited = log
            .lines()
            .filter_map(|line| line.split_once("trying again in "));
        assert_eq!(waited.map(|(_, wait)| wait).collect::<Vec<_>>(), waits);
        assert_eq!(github.status(&head).unwrap(), PASSED);
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_public_course_is_fetched_with_the_token() {
    let github = Rehearsal::new();
    github.state.lock().unwrap().is_throttling = true;
    github.fork.write(LIB, gap(RIGHT));
    let (head, check) = github.update_pull_request();
    assert!(check.green, "{check:#?}");
    assert!(github.report(&head).green);
    assert_eq!(github.status(&head).unwrap(), PASSED);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_fetch_that_fails_is_tried_again() {
    let github = Rehearsal::new();
    let mishaps = vec![
        mishap("GET info/refs", "503 Down"),
        mishap("POST git-upload-pack", "502 Bad Gateway"),
    ];
    let head = pull_request(&github, mishaps);
    github.report(&head);
    assert_eq!(github.status(&head).unwrap(), PASSED);
    assert!(github.state.lock().unwrap().mishaps.is_empty());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_token_follows_no_redirect_to_another_host() {
    let github = Rehearsal::new();
    let elsewhere = server::serve(|_| Response::new("418 Got it", "{}"));
    let moved = format!("307 Moved\r\nLocation: http://{elsewhere}/statuses").leak();
    let head = pull_request(&github, vec![mishap("POST statuses", moved)]);
    let report = github.report(&head);
    assert!(
        !report.green && report.log.contains("with 307"),
        "{report:#?}"
    );
}
