//! A login in a repository's URL reaches its server, and nothing else.

use std::sync::atomic::{AtomicUsize, Ordering};

use kata_harness::solution::tree::{Folder, walk};

use super::server::{Response, serve};
use super::{EARLY, rows};
use crate::class::hand_in;
use crate::support::{Place, Ran, THEIRS, run};
use crate::toy::{self, RIGHT};

const SECRET: &str = "s3cret";
const WHO_IS_IT: &str = "401 Unauthorized\r\nWWW-Authenticate: Basic";
const GRADED: &str = "100,100,100,graded";

fn course_with_a_fork() -> Place {
    let course = toy::course();
    hand_in(&course, "a", RIGHT);
    course.commit("forks/a", EARLY);
    course
}

/// Runs `class` on a student for each address, and checks that the secret has gone nowhere.
fn class(course: &Place, addresses: &[String]) -> Ran {
    let mut roster = "student,repository\n".to_owned();
    for (index, address) in addresses.iter().enumerate() {
        roster += &format!("s{index},{address}\n");
    }
    course.write("roster.csv", roster);
    course.write("ask", "#!/bin/sh\ntouch asked\n");
    run(course.program("chmod").args(["+x", "ask"]), "").ok();

    let mut command = course.command(&format!("class roster.csv --out out {THEIRS}"));
    for (variable, file) in [
        // git writes down its own command line, and that of each program that it starts.
        ("GIT_TRACE2", "trace"),
        ("GIT_CONFIG_GLOBAL", "gitconfig"),
        ("GIT_ASKPASS", "ask"),
        ("SSH_ASKPASS", "ask"),
    ] {
        command.env(variable, course.root.join(file));
    }
    command.envs([
        ("GIT_TRACE2_REDACT", "0"),
        ("GIT_CONFIG_NOSYSTEM", "1"),
        ("GIT_SSH_COMMAND", "false"),
        ("no_proxy", "*"),
    ]);
    let ran = run(&mut command, "");

    let trace = course.read("trace");
    let command_lines = trace.lines().filter(|line| line.contains("start"));
    let mut everything = format!("{ran:?}\n{}", Vec::from_iter(command_lines).join("\n"));
    assert!(everything.contains("ls-remote"));
    for file in walk(&Folder(course.root.clone()), "out").unwrap() {
        everything += &course.read(&file.path);
    }
    let leak = everything.lines().find(|line| line.contains(SECRET));
    assert_eq!(leak, None);
    assert!(!course.root.join("asked").exists());
    ran
}

#[test]
fn a_login_works_and_is_on_no_command_line() {
    let course = course_with_a_fork();
    let forks = course.root.join("forks");
    let host = serve(move |request| {
        if let Some(path) = request.path.strip_prefix("/renamed") {
            let moved = format!("301 Moved\r\nLocation: /a{path}?{}", request.query);
            return Response::new(&moved, "");
        }
        match request.login().as_deref() {
            Some("me:s3cret" | "s3cret:" | "me:s3cret/@\\n $x" | "known:kept") => {
                Response::from_git(&forks, request)
            }
            _ => Response::new(WHO_IS_IT, ""),
        }
    });
    // The teacher's own credential helper knows one password, and must learn no other.
    let kept = format!("http://known:kept@{host}\n");
    course.write("kept", &kept);
    let store = format!("store --file '{}'", course.root.join("kept").display());
    course.write("gitconfig", format!("[credential]\nhelper = {store}\n"));

    let addresses = [
        format!("http://me:s3cret@{host}/a"),
        format!("http://s3cret@{host}/a"),
        format!("http://me:s3cret%2F%40%5Cn%20$x@{host}/a"),
        format!("http://me:s3cret@{host}/renamed"),
        format!("http://known@{host}/a"),
        format!("http://{host}/a?tab=s3cret"),
        format!("http://{host}/a#s3cret"),
    ];
    class(&course, &addresses).ok();
    let graded = (0..addresses.len()).map(|index| format!("s{index},{GRADED}"));
    assert_eq!(rows(&course), graded.collect::<Vec<_>>());
    assert_eq!(course.read("kept").replace("%3a", ":"), kept);
}

#[test]
fn a_login_that_is_refused_or_mistyped_is_shown_nowhere() {
    let course = toy::course();
    // This server repeats what it is told.
    let host = serve(|request| {
        let head = format!("{WHO_IS_IT}\r\nContent-Type: text/plain");
        Response::new(&head, format!("{} {:?}", request.path, request.login()))
    });
    let addresses = [
        format!("http://me:s3cret@{host}/a"),
        format!("http://s3cret@{host}/a"),
        format!("http://{host}/a?token=s3cret"),
        format!("http://{host}/a#s3cret"),
        format!("http://127.0.0.1:s3cret/x@{host}/a"),
        format!("http://me:s3cret%0Ahost=x@{host}/a"),
        format!("htp://s3cret@{host}/a"),
        format!("http:/s3cret@{host}/a"),
        format!("ssh://me:s3cret@{host}/a"),
        "localhost:s3cret@localhost/a".to_owned(),
        "s3cret@localhost/a".to_owned(),
        "git@localhost:a#s3cret".to_owned(),
    ];
    class(&course, &addresses).refuses("12 students could not be graded");
    assert!(rows(&course)[0].contains("Authentication failed"));
    let report = course.read("out/reports/s1.md");
    assert!(report.contains("credential helper"), "{report}");
    let report = course.read("out/reports/s6.md");
    assert!(report.contains("help: use an https address"), "{report}");
}

#[test]
fn a_login_reaches_no_other_host() {
    let course = toy::course();
    let other = serve(|request| match request.login() {
        Some(_) => Response::new("418 Got it", ""),
        None => Response::new(WHO_IS_IT, ""),
    });
    let target = other.clone();
    let host = serve(move |request| {
        let (path, query) = (&request.path, &request.query);
        let moved = format!("301 Moved\r\nLocation: http://{target}{path}?{query}");
        Response::new(&moved, "")
    });
    let paths = ["/a", &format!("/a@{other}/a"), &format!("#@{other}/a")];
    let addresses = paths.map(|path| format!("http://me:s3cret@{host}{path}"));
    class(&course, &addresses).refuses("3 students could not be graded");
    for row in rows(&course) {
        let was_asked =
            row.contains("could not read Username") || row.contains("Authentication failed");
        assert!(was_asked, "{row}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_server_that_stumbles_is_asked_again() {
    let course = course_with_a_fork();
    let forks = course.root.join("forks");
    let requests = AtomicUsize::new(0);
    let host = serve(
        move |request| match requests.fetch_add(1, Ordering::Relaxed) {
            0 => Response::new("429 Too Many Requests", ""),
            3 => Response::new("502 Bad Gateway", ""),
            _ => Response::from_git(&forks, request),
        },
    );
    class(&course, &[format!("http://{host}/a")]).ok();
    assert_eq!(rows(&course), [format!("s0,{GRADED}")]);
}

#[test]
fn a_login_is_sent_unasked() {
    let course = course_with_a_fork();
    // Older versions of git cannot, and send it when they are asked, as they always did.
    let can = course
        .git(".", "help --config")
        .contains("http.proactiveAuth");
    let forks = course.root.join("forks");
    let host = serve(move |request| match request.login() {
        Some(_) => Response::from_git(&forks, request),
        None if can => Response::new("403 Forbidden", ""),
        None => Response::new(WHO_IS_IT, ""),
    });
    class(&course, &[format!("http://me:s3cret@{host}/a")]).ok();
    assert_eq!(rows(&course), [format!("s0,{GRADED}")]);
}
