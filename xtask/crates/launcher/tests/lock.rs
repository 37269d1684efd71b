//! `cargo xtask` while an editor's `cargo check` holds Cargo's lock. Cargo, the alias and the
//! launcher are the real ones, and the grader is an empty stand-in.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Only keeps a failure from hanging.
const TIMEOUT: Duration = Duration::from_secs(30);
const GRADER: &str = "xtask/crates/student/src/main.rs";

/// Keeps `cargo check` running for as long as the test has the file `gate` locked.
const BUILD_SCRIPT: &str = r#"fn main() {
    std::fs::write("../started", "").unwrap();
    std::fs::File::open("../gate").unwrap().lock().unwrap();
}"#;

struct Workspace(PathBuf);

impl Workspace {
    fn new() -> Self {
        let workspace = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("launcher-lock"));
        let _ = fs::remove_dir_all(&workspace.0);
        let members = "[workspace]\nresolver = '3'\nmembers = ['kata', 'xtask/crates/*']";
        workspace.write("Cargo.toml", members);
        for (folder, name) in [
            ("kata", "kata"),
            ("xtask/crates/launcher", "xtask-launcher"),
            ("xtask/crates/student", "xtask-student"),
        ] {
            let manifest = format!("[package]\nname = '{name}'\nedition = '2024'");
            workspace.write(&format!("{folder}/Cargo.toml"), &manifest);
        }
        workspace.write(
            ".cargo/config.toml",
            include_str!("../../../../.cargo/config.toml"),
        );
        let launcher = include_str!("../src/main.rs");
        workspace.write("xtask/crates/launcher/src/main.rs", launcher);
        workspace.write(GRADER, r#"fn main() { println!("graded") }"#);
        workspace.write("kata/src/lib.rs", "");
        workspace.write("kata/build.rs", BUILD_SCRIPT);
        workspace
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn cargo(&self, arguments: &[&str]) -> Child {
        Command::new(env!("CARGO"))
            .args(arguments)
            .current_dir(&self.0)
            .env("CARGO_TARGET_DIR", self.0.join("target"))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }
}

fn first_line(output: Option<impl Read + Send + 'static>) -> String {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        for line in BufReader::new(output.unwrap()).lines() {
            let _ = sender.send(line.unwrap());
        }
    });
    lines.recv_timeout(TIMEOUT).expect("a line in time")
}

#[test]
fn it_goes_on_or_says_why_it_waits() {
    let workspace = Workspace::new();
    assert!(workspace.cargo(&["xtask"]).wait().unwrap().success());

    let gate = File::create(workspace.0.join("gate")).unwrap();
    gate.lock().unwrap();
    let mut check = workspace.cargo(&["check", "--quiet", "--package=kata"]);
    while !workspace.0.join("started").exists() {
        assert_eq!(check.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }

    let mut fresh = workspace.cargo(&["xtask"]);
    assert_eq!(first_line(fresh.stdout.take()), "graded");

    workspace.write(GRADER, r#"fn main() { println!("rebuilt") }"#);
    let mut stale = workspace.cargo(&["xtask"]);
    let waiting = first_line(stale.stderr.take());
    assert!(waiting.contains("waiting for file lock"), "{waiting}");
    drop(gate);
    assert_eq!(first_line(stale.stdout.take()), "rebuilt");

    for mut child in [check, fresh, stale] {
        assert!(child.wait().unwrap().success());
    }
}
