//! Pull requests into other branches, and an API that has a bad day.

use super::Rehearsal;
use super::github::Mishap;
use crate::toy::{HALF_RIGHT, LIB, RIGHT, gap};

const PASSED: &str = "success: 100/110 points, 1 of 1 started katas passed";

fn mishap(request: &'static str, answer: &'static str) -> Mishap {
    Mishap {
        request,
        answer,
        takes_effect: false,
    }
}

/// A pull request with a right solution, whose report will meet the `mishaps`.
fn pull_request(github: &Rehearsal, mishaps: Vec<Mishap>) -> String {
    github.fork.write(LIB, gap(RIGHT));
    github.state.lock().unwrap().mishaps = mishaps;
    github.update_pull_request().0
}

#[test]
fn changes_are_measured_from_the_pull_requests_own_base() {
    let github = Rehearsal::new();
    github.push("refs/heads/feedback");
    github.fork.write(LIB, gap(HALF_RIGHT));
    let (head, _) = github.update_pull_request_into("feedback");
    github.push("refs/heads/main");
    let failed = "failure: 40/110 points, 0 of 1 started katas passed";
    assert!(github.report(&head).green);
    assert_eq!(github.status(&head).unwrap(), failed);

    // The base has the commit too by now, which does not make it right.
    github.push("refs/heads/feedback");
    assert!(github.report(&head).green);
    assert_eq!(github.status(&head).unwrap(), failed);
}

#[test]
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
