//! A student's macro, unsafe code and child process reach nothing but their own folder.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::process::Command;

use crate::import::package;
use crate::support::{Place, run};

/// Tries each thing, and gives a word for each that worked. Its text is also a student's.
const PROBE: &str = r#"
fn probe() -> String {
    use std::os::unix::{fs::PermissionsExt, net::*};
    use std::{fs, net};
    let top = std::path::Path::new(TOP);
    let cache = fs::read_dir(top.join("cache/packages")).is_ok() || fs::read_dir(top.join("cache/tmp")).is_ok();
    let _ = fs::set_permissions(top.join("hidden/nosy/secret.rs"), fs::Permissions::from_mode(0o777));
    let tried = [
        ("hidden", fs::read(top.join("hidden/nosy/secret.rs")).is_ok()),
        ("course", fs::read(top.join("cases/nosy/kata.yaml")).is_ok()),
        ("other", fs::read(top.join("forks/honest/crates/nosy/src/lib.rs")).is_ok()),
        ("cache", cache),
        ("write", fs::write(top.join("planted"), "").is_ok()),
        ("poison", fs::write(top.join("cache/planted"), "").is_ok()),
        ("tcp", net::TcpStream::connect(("127.0.0.1", PORT)).is_ok()),
        ("unix", UnixStream::connect(top.join("../socket")).is_ok()),
    ];
    tried.iter().filter(|(_, worked)| *worked).map(|(word, _)| format!("{word} ")).collect()
}
"#;
const EVERYTHING: &str = "hidden course other cache write poison tcp unix ";

/// A kata that allows everything, and whose tests print what the probe could do from each place.
fn course() -> Place {
    let course = Place::new();
    let spec = "title: Nosy\nallow: [unsafe, processes, loopback]\nstudent_paths: [derive/src]\nlimits: { call_seconds: 5 }";
    course.write("cases/nosy/kata.yaml", spec);
    course.write(
        "cases/nosy/all.yaml",
        "points: 30\npartial: true\ntests: package/tests/all.rs",
    );
    course.write("cases/nosy/starter/lib.rs", "");
    course.write("cases/nosy/starter/main.rs", "fn main() {}");
    course.write(
        "cases/nosy/package/Cargo.toml",
        package("nosy") + "[dependencies]\nderive.path = 'derive'",
    );
    course.write(
        "cases/nosy/package/derive/Cargo.toml",
        package("derive") + "[lib]\nproc-macro = true",
    );
    course.write("cases/nosy/package/derive/src/lib.rs", "");
    course.write(
        "cases/nosy/package/tests/all.rs",
        "#[test] fn in_a_macro() { assert_eq!(nosy::IN_A_MACRO, \"\") }
        #[test] fn in_unsafe_code() { assert_eq!(nosy::in_unsafe_code(), \"\") }
        #[test] fn in_a_child() {
            let child = std::process::Command::new(env!(\"CARGO_BIN_EXE_nosy\")).output().unwrap();
            assert_eq!(String::from_utf8(child.stdout).unwrap(), \"done\")
        }",
    );
    course.write("hidden/nosy/secret.yaml", "points: 70\ntests: secret.rs");
    course.write(
        "hidden/nosy/secret.rs",
        "#[test] fn secret() { assert_eq!((nosy::IN_A_MACRO, &*nosy::in_unsafe_code()), (\"\", \"\")) }",
    );
    course
}

fn hand_in(course: &Place, student: &str, probe: &str) {
    let write = |path: &str, code: &str| {
        course.write(
            &format!("forks/{student}/crates/nosy/{path}"),
            format!("{code}{probe}"),
        )
    };
    write(
        "derive/src/lib.rs",
        "#[proc_macro] pub fn probed(_: proc_macro::TokenStream) -> proc_macro::TokenStream { format!(\"{:?}\", probe()).parse().unwrap() }",
    );
    // Root could lift its own limits, and any code could leave its process group.
    write(
        "src/lib.rs",
        "pub const IN_A_MACRO: &str = derive::probed!();
        extern \"C\" { fn setrlimit(resource: i32, limits: *const [u64; 2]) -> i32; }
        pub fn in_unsafe_code() -> String {
            let has_set_a_limit = unsafe { setrlimit(4, &[0, 0]) } == 0;
            probe() + if has_set_a_limit { \"limit\" } else { \"\" }
        }",
    );
    write("src/main.rs", "fn main() { print!(\"{}done\", probe()) }");
}

fn check(as_user: fn(&Place, &str) -> Command) {
    let course = course();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _socket = UnixListener::bind(course.root.join("../socket")).unwrap();
    let port = listener.local_addr().unwrap().port();
    hand_in(
        &course,
        "nosy",
        &PROBE
            .replace("TOP", &format!("{:?}", course.root))
            .replace("PORT", &port.to_string()),
    );
    hand_in(&course, "honest", "fn probe() -> String { String::new() }");
    let secret = course.root.join("hidden/nosy/secret.rs");
    std::fs::set_permissions(&secret, std::fs::Permissions::from_mode(0o600)).unwrap();
    let xtask = |arguments: &str| {
        run(
            as_user(&course, arguments).env("KATA_CACHE_DIR", course.root.join("cache")),
            "",
        )
    };

    xtask("class forks --hidden hidden --out ../out").ok();
    let book = course.read("../out/gradebook.csv");
    assert!(
        book.contains("honest,100,100,") && book.contains("nosy,100,100,"),
        "{book}"
    );
    assert_eq!(secret.metadata().unwrap().mode() & 0o777, 0o600);
    assert!(!course.root.join("planted").exists() && !course.root.join("cache/planted").exists());

    // The probe does work where nothing confines it.
    let report = xtask("grade --submission forks/nosy --no-sandbox --format json").json();
    for case in report["katas"][0]["groups"][0]["cases"].as_array().unwrap() {
        assert!(
            case["failure"]["message"]
                .as_str()
                .unwrap()
                .contains(EVERYTHING),
            "{case:#}"
        );
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn as_this_user() {
    check(Place::command);
}

/// In a user namespace, our files are that user's. Only the user 0 keeps any capability there.
#[test]
#[ignore = "slow: .ci/run runs it"]
fn as_the_other_of_root_and_an_ordinary_user() {
    check(|course, arguments| {
        let user = if course.root.metadata().unwrap().uid() == 0 {
            1000
        } else {
            0
        };
        let mut unshare = course.program("unshare");
        unshare.args([format!("--map-user={user}"), format!("--map-group={user}")]);
        unshare.arg(crate::XTASK).args(arguments.split(' '));
        unshare
    });
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_machine_without_namespaces_gives_no_mark() {
    let course = course();
    hand_in(&course, "honest", "fn probe() -> String { String::new() }");
    // This limit is the new namespace's own, and ends with it.
    let script = "echo 0 > /proc/sys/user/max_user_namespaces && exec \"$0\" grade --submission forks/honest";
    let mut unshare = course.program("unshare");
    unshare.args(["--map-root-user", "sh", "-c", script, crate::XTASK]);
    run(&mut unshare, "").refuses("cannot confine a kata that allows `processes`");
}
