//! A machine that has kept the grader's cache, and got everything else anew, as a CI runner does.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::time::{Duration, UNIX_EPOCH};

use crate::support::{Place, run};
use crate::toy::{self, LIB, RIGHT, gap};

/// Installs a script in `rust/` that hands over to the real compiler, and has the time `seconds`.
fn install_compiler(course: &Place, version: &str, seconds: u64) {
    let sysroot = run(course.program("rustc").arg("--print=sysroot"), "").ok();
    let (sysroot, home) = (sysroot.trim(), course.root.join("rust"));
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in\n\
         '--print sysroot') echo '{}' ;;\n\
         -vV) '{sysroot}/bin/rustc' -vV | /bin/sed '1s/$/ {version}/' ;;\n\
         *) exec '{sysroot}/bin/rustc' \"$@\" ;;\nesac\n",
        home.display()
    );
    course.write("rust/bin/rustc", script);
    let _ = symlink(format!("{sysroot}/lib"), home.join("lib"));
    let rustc = File::open(home.join("bin/rustc")).unwrap();
    rustc
        .set_permissions(PermissionsExt::from_mode(0o755))
        .unwrap();
    let time = UNIX_EPOCH + Duration::from_secs(seconds);
    rustc.set_modified(time).unwrap();
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_compiler_is_known_by_its_version() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    course.commit(".", "2026-12-01T10:00:00Z");
    let bin = course.root.join("rust/bin");
    // The name of the workflows' cache entry, and how many workers have been built so far.
    let grade_with = |version: &str, seconds: u64| {
        install_compiler(&course, version, seconds);
        let mut grade = course.command("grade");
        grade.env_remove("KATA_CACHE_DIR");
        run(grade.env("RUSTC", bin.join("rustc")), "").ok();
        let mut find = course.program("find");
        let workers = run(find.args(["target", "-name", "*worker"]), "").ok();

        course.write("output", "");
        let script = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../.github/workflows/grader.sh"
        );
        let mut bash = course.program("bash");
        bash.args([script, "key"]).env("GITHUB_OUTPUT", "output");
        let path = format!("{}:{}", bin.display(), env!("PATH"));
        run(bash.env("PATH", path), "").ok();
        (course.read("output"), workers.lines().count())
    };
    let (key, workers) = grade_with("a", 1);
    assert_eq!(workers, 1);
    assert_eq!(grade_with("a", 2), (key.clone(), 1));
    let (other_key, workers) = grade_with("b", 3);
    assert!(other_key != key && workers == 2);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_sources_of_cached_crates_are_fetched_again() {
    let library = Place::new();
    library.write(
        "Cargo.toml",
        "[package]\nname = 'zero'\nedition = '2024'\n[lib]\nproc-macro = true\n",
    );
    library.write("zero.txt", "0");
    library.write(
        "src/lib.rs",
        r#"#[proc_macro]
        pub fn zero(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
            let file = concat!(env!("CARGO_MANIFEST_DIR"), "/zero.txt");
            std::fs::read_to_string(file).unwrap().parse().unwrap()
        }"#,
    );
    library.commit(".", "2026-12-01T10:00:00Z");
    let repository = library.root.with_file_name("zero");
    fs::rename(&library.root, &repository).unwrap();

    let course = toy::course();
    let workspace = "[workspace]\nresolver = '3'\nmembers = ['crates/*']\n";
    course.write("Cargo.toml", workspace);
    let manifest = format!(
        "[package]\nname = 'gap'\nversion = '0.1.0'\nedition = '2024'\n\
         [dependencies]\nzero.git = 'file://{}'\n",
        repository.display()
    );
    course.write("crates/gap/Cargo.toml", manifest);
    course.edit("cases/gap/kata.yaml", "limits:", "crates: [zero]\nlimits:");
    course.write(LIB, gap(&format!("zero::zero!() + {{ {RIGHT} }}")));
    let succeed = |mut command: std::process::Command, cargo_home: &str| {
        command.env("CARGO_HOME", course.root.join(cargo_home));
        command.env("CARGO_NET_OFFLINE", "false");
        run(command.env_remove("KATA_CACHE_DIR"), "").ok();
    };
    let mut lock = course.program(env!("CARGO"));
    lock.arg("generate-lockfile");
    succeed(lock, "home");
    succeed(course.command("ci prepare"), "home");

    let compiled = || {
        let mut find = course.program("find");
        let arguments = ["target", "-name", "libzero*.so", "-printf", "%p %T@\n"];
        run(find.args(arguments), "").ok()
    };
    let before = compiled();
    assert!(before.contains("libzero"));
    fs::remove_dir_all(course.root.join("home")).unwrap();
    succeed(course.command("grade --submission ."), "home");
    assert_eq!(compiled(), before);

    // With the sources in another place, only a new build can find them.
    fs::remove_dir_all(course.root.join("home")).unwrap();
    course.edit(LIB, "zero::zero!()", "2 * zero::zero!()");
    succeed(course.command("grade --submission ."), "other-home");
}
