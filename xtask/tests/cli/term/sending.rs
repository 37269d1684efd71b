//! `send`, with a shell command in place of a mail program.

use super::{commit, course, grade, redate};
use crate::support::{Place, Ran, contents, run};
use crate::toy::{HALF_RIGHT, RIGHT};

fn send(course: &Place, via: Option<&str>) -> Ran {
    let mut command = course.command("send out --assignment one --from teacher@example.edu");
    run(
        command.args(via.into_iter().flat_map(|via| ["--via", via])),
        "",
    )
}

/// The address that each message so far has gone to.
fn recipients(course: &Place) -> Vec<String> {
    let mail = course.read("mail");
    let headers = mail.lines().filter(|line| line.starts_with("To: "));
    headers
        .map(|line| {
            line.rsplit_once('<')
                .unwrap()
                .1
                .replace("@example.edu>", "")
        })
        .collect()
}

fn graded_course() -> Place {
    let course = course(200);
    commit(&course, "a", RIGHT, 210);
    commit(&course, "b", HALF_RIGHT, 210);
    commit(&course, "held", RIGHT, 210);
    redate(&course, "held", 210, 20);
    course.write(
        "roster.csv",
        "student,repository,E-mail\n\"A \"\" <x@y.z>,\",forks/a,a@example.edu\nb,forks/b,b@example.edu\n\
         c,forks/b,c@example.edu\nheld,forks/held,held@example.edu\nnone,forks/a,\n\
         twin,forks/a,twin@example.edu\ntwin 2,forks/b,Twin@example.edu\n\
         two,forks/a,\"d@example.edu, e@example.edu\"\n",
    );
    let group = "points: 5\ncases: [{ name: secret, rows: [[0, 213, 213]] }]";
    course.write("hidden/gap/far.yaml", group);
    let rows = "student,assignment,comment,note\nb,one,\"Fine.\nBcc: x@y.z\",private\n";
    course.write("out/adjustments.csv", rows);
    grade(&course, "--hidden hidden").ok();
    course
}

#[test]
fn each_gets_their_own_report_once_and_the_rest_are_named() {
    let course = graded_course();
    let said = send(&course, None).ok();
    for part in [
        "Skipped held: no final mark",
        "Skipped none: no address",
        "Skipped twin: someone else has the same",
        "Skipped two: \"d@example.edu, e@example.edu\" is not one",
        "Wrote 3 reports",
    ] {
        assert!(said.contains(part), "{part}: {said}");
    }
    assert_eq!(contents(&course.root.join("out/outbox")).len(), 3);
    let message = course.read("out/outbox/b.eml");
    let (headers, body) = message.split_once("\n\n").unwrap();
    assert!(headers.contains("<b@example.edu>") && !headers.contains("Bcc"));
    assert!(
        body.contains("Mark: 40/105") && body.contains("Fine."),
        "{body}"
    );
    assert!(
        ["private", "secret", "213,", "213)"]
            .iter()
            .all(|word| !body.contains(word))
    );

    send(&course, Some("exit 1")).refuses("3 reports could not be sent");
    send(&course, Some("cat >>mail")).ok();
    assert!(
        course
            .read("mail")
            .contains(r#"To: "A \" <x@y.z>," <a@example.edu>"#)
    );
    course.write(
        "out/adjustments.csv",
        course.read("out/adjustments.csv") + "c,one,Again.\n",
    );
    grade(&course, "").ok();
    assert!(
        send(&course, Some("cat >>mail"))
            .ok()
            .contains("2 had been sent already")
    );
    assert_eq!(recipients(&course), ["a", "b", "c", "c"]);

    // A report that is not this student's, as it stands in the gradebook, is not sent.
    course.write("out/one/reports/b.md", course.read("out/one/reports/c.md"));
    assert!(
        send(&course, None)
            .ok()
            .contains("Skipped b: their report is")
    );
    course.xtask("send out --from a@b.c").refuses("one of: one");
}

#[test]
fn a_run_that_is_killed_repeats_only_the_report_in_flight() {
    let course = graded_course();
    for fatal in ["a", "b", "c"] {
        let _ = std::fs::remove_file(course.root.join("out/one/sent.json"));
        course.write("mail", "");
        let via = format!("cat >>mail; ! grep -q '<{fatal}@' mail || kill -9 $PPID");
        let mut command = course.command("send out --assignment one --from t@example.edu --via");
        assert!(!command.arg(via).output().unwrap().status.success());
        send(&course, Some("cat >>mail")).ok();
        let mut expected = vec!["a", "b", "c", fatal];
        expected.sort();
        assert_eq!(recipients(&course), expected);
    }
}
