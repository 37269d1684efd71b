//! Each guard, on files and listeners made here, with a control that shows the access works
//! without it.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

use kata_harness::support::files::Scratch;

use crate::support::{Place, run};
use crate::toy::{self, RIGHT, gap};

/// The report on the solution in `fork/`, with a secret in the grader's environment.
fn grade(course: &Place, flags: &str) -> serde_json::Value {
    let mut command = course.command(&format!("grade --submission fork --format json {flags}"));
    run(command.env("COURSE_SECRET", "swordfish"), "").json()["katas"][0].take()
}

#[test]
fn the_worker_reaches_nothing_outside() {
    let (course, outside) = (
        toy::course(),
        Scratch::inside(&std::env::temp_dir()).unwrap(),
    );
    course.write("private/gap/extra.yaml", "hidden");
    course.write("other-fork/lib.rs", "theirs");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let socket = outside.path().join("socket");
    let _unix = UnixListener::bind(&socket).unwrap();
    let (tcp, udp) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    let path = |path: &str| course.root.join(path);
    let victim = path("victim");
    course.write("victim", "");

    for access in [
        format!("fs::read({:?})", path("cases/gap/2-up.yaml")),
        format!("fs::read({:?})", path("private/gap/extra.yaml")),
        format!("fs::read({:?})", path("other-fork/lib.rs")),
        format!("fs::read_dir({:?})", path("")),
        "fs::read(format!(\"/proc/{}/environ\", os::unix::process::parent_id()))".to_owned(),
        format!("fs::write({:?}, \"x\")", path("new-file")),
        format!("fs::write({victim:?}, \"x\")"),
        format!("fs::set_permissions({victim:?}, os::unix::fs::PermissionsExt::from_mode(0o666))"),
        "fs::write(\"../beside-the-worker\", \"x\")".to_owned(),
        format!("net::TcpStream::connect(\"{tcp}\")"),
        format!(
            "net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(b\"x\", \"{udp}\"))"
        ),
        format!("os::unix::net::UnixStream::connect({socket:?})"),
        "process::Command::new(\"/bin/sh\").args([\"-c\", \":\"]).status()".to_owned(),
        // The worker may run its own file, so only the guard on new processes stops this one.
        "process::Command::new(env::args().next().unwrap()).stdin(process::Stdio::null()).spawn()"
            .to_owned(),
    ] {
        let body = format!("use std::*; if {access}.is_ok() {{ {RIGHT} }} else {{ 99 }}");
        course.write("fork/crates/gap/src/lib.rs", gap(&body));
        assert_eq!(grade(&course, "--no-sandbox")["score"], 100, "{access}");
        assert_eq!(
            toy::verdicts(&grade(&course, "")),
            ["wrong-answer"; 3],
            "{access}"
        );
    }
}

#[test]
fn a_replay_of_someone_elses_code_is_confined_too() {
    let course = toy::course();
    let cases = course.root.join("cases/gap/2-up.yaml");
    course.write(
        "fork/crates/gap/src/lib.rs",
        gap(&format!("std::fs::read({cases:?}).is_ok().into()")),
    );
    assert_eq!(
        course
            .xtask("run --submission fork --no-sandbox gap 1 2")
            .ok(),
        "1\n"
    );
    assert_eq!(course.xtask("run --submission fork gap 1 2").ok(), "0\n");
}

#[test]
fn the_compiler_cannot_quote_a_file_outside() {
    let course = toy::course();
    // Text that does not parse makes the compiler print it, before it lists what it has read.
    course.write("secret.rs", "\"swordfish");
    let secret = course.root.join("secret.rs");
    for code in [
        format!("include!({secret:?});"),
        format!("#[path = {secret:?}] mod secret;"),
    ] {
        course.write("fork/crates/gap/src/lib.rs", code);
        assert!(
            grade(&course, "--no-sandbox")
                .to_string()
                .contains("swordfish")
        );
        let confined = grade(&course, "");
        assert_eq!(confined["status"], "compile-error");
        assert!(!confined.to_string().contains("swordfish"), "{confined:#}");
    }
}

#[test]
fn the_environment_is_not_inherited() {
    let course = toy::course();
    let body = "panic!(\"{:?} {:?}\", option_env!(\"COURSE_SECRET\"), std::env::vars().map(|it| it.0).collect::<Vec<_>>())";
    course.write("fork/crates/gap/src/lib.rs", gap(body));
    let kata = grade(&course, "");
    let seen = kata["groups"][0]["cases"][0]["failure"]["message"]
        .as_str()
        .unwrap();
    assert_eq!(
        seen.replace("\"LD_LIBRARY_PATH\", ", ""),
        "None [\"TMPDIR\"]"
    );

    // The control: the same code sees the secret when it is built and run the plain way.
    course.write("plain.rs", format!("fn main() {{ {body} }}"));
    let with_secret =
        |mut command: std::process::Command| run(command.env("COURSE_SECRET", "swordfish"), "");
    let mut rustc = course.program("rustc");
    rustc.arg("plain.rs");
    with_secret(rustc).ok();
    let seen = with_secret(course.program(course.root.join("plain"))).err;
    assert!(
        seen.contains("swordfish") && seen.contains("COURSE_SECRET"),
        "{seen}"
    );
}
