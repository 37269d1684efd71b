//! The launcher asks cargo exactly when the grader may have changed. A script stands in for cargo.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

const CARGO: &str = r#"#!/bin/sh
echo built
[ ! -e broken ] || exit 101
printf '#!/bin/sh\necho "ran $*"; exit 1' > debug/xtask-student
chmod +x debug/xtask-student
"#;

#[test]
fn it_builds_after_each_change_and_only_then() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("launcher");
    let _ = fs::remove_dir_all(&root);
    let write = |path: &str, text: &str| {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    };
    write("xtask/crates/launcher/Cargo.toml", "");
    write("debug/.cargo-lock", "");
    write("launcher/.cargo-lock", "");
    let launcher = root.join("launcher/xtask-launcher");
    write("cargo", CARGO);
    fs::set_permissions(root.join("cargo"), fs::Permissions::from_mode(0o755)).unwrap();
    fs::copy(env!("CARGO_BIN_EXE_xtask-launcher"), &launcher).unwrap();
    let launch = || {
        let output = Command::new(&launcher)
            .arg("grade")
            .current_dir(&root)
            .env("CARGO", root.join("cargo"))
            .env("CARGO_MANIFEST_DIR", root.join("xtask/crates/launcher"))
            .output()
            .unwrap();
        let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        format!("{printed}{}", output.status.code().unwrap())
    };

    assert!(launch().starts_with("Building the grader."));
    write("crates/kata/src/lib.rs", "a student's work");
    assert_eq!(launch(), "ran grade\n1");
    for (path, text) in [
        ("xtask/crates/course/src/lib.rs", "new"),
        ("xtask/crates/course/src/lib.rs", "edited"),
        ("xtask/crates/student/Cargo.toml", "new"),
        ("Cargo.lock", "new"),
        ("Cargo.toml", "new"),
        ("debug/xtask-student", "another copy's build"),
    ] {
        write(path, text);
        assert_eq!(launch(), "built\nran grade\n1", "{path}");
        assert_eq!(launch(), "ran grade\n1", "{path}");
    }

    write("broken", "");
    write("Cargo.toml", "broken");
    let failure = "error: cannot build the grader, so nothing was graded\n\
                   help: correct what cargo names above; `git status` lists the files that you changed\n\
                   built\n2";
    assert_eq!(launch(), failure);
    assert_eq!(launch(), failure);
}
