//! Machines with tight limits, odd linkers and damaged caches.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use kata_harness::support::files;

use crate::XTASK;
use crate::support::{Place, Ran, run};
use crate::toy::{self, LIB, RIGHT, gap};

/// `xtask`, with a cache of the course's own.
fn xtask(course: &Place, arguments: &str) -> Command {
    let mut command = course.command(arguments);
    command.env_remove("KATA_CACHE_DIR");
    command
}

fn grade_under(course: &Place, limit: &str) -> Ran {
    let mut bash = course.program("bash");
    bash.args(["-c", &format!("ulimit {limit} && exec \"$0\" grade")])
        .arg(XTASK);
    run(bash.env_remove("KATA_CACHE_DIR"), "")
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_limit_below_the_budget_is_an_error_and_is_not_remembered() {
    for (limit, work) in [
        (
            "-f 2000",
            "static T: [u8; 4 << 20] = [1; 4 << 20]; std::hint::black_box(&T)",
        ),
        (
            "-f 900",
            "std::fs::write(\"log\", vec![0; 1_000_000]).unwrap()",
        ),
        (
            "-n 60",
            "let _all: Vec<_> = (0..80).map(|_| std::fs::File::create(\"log\").unwrap()).collect()",
        ),
        (
            "-d 1000000",
            "std::thread::Builder::new().stack_size(1 << 30).spawn(|| ()).unwrap().join().unwrap()",
        ),
    ] {
        let course = toy::course();
        course.write(LIB, gap(&format!("{work}; {RIGHT}")));
        grade_under(&course, limit).refuses("this account's limits");
        run(&mut xtask(&course, "grade"), "").ok();
    }
}

#[test]
fn memory_that_the_machine_refuses_is_not_the_solutions_fault() {
    let course = toy::course();
    course.edit("cases/gap/kata.yaml", "memory_mib: 32", "memory_mib: 4000");
    course.write(
        LIB,
        gap(&format!(
            "std::hint::black_box(vec![0_u8; 2 << 30]); {RIGHT}"
        )),
    );
    run(&mut xtask(&course, "grade"), "").ok();
    grade_under(&course, "-d 1000000").refuses("this machine ran out");
}

#[test]
fn a_cached_program_that_may_not_run_is_repaired() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    run(&mut xtask(&course, "grade"), "").ok();
    for (_, entry) in toy::builds(&course, "target/kata-cache") {
        let file = &files::list(&entry).unwrap()[0];
        std::fs::set_permissions(file, Permissions::from_mode(0o644)).unwrap();
    }
    run(&mut xtask(&course, "grade"), "").ok();
}

/// Writes a script that needs a file of its own, and then runs the system's `cc`.
fn write_wrapper(tools: &Place, name: &str) {
    tools.write("etc/settings", "PATH=/usr/bin:/bin\n");
    let settings = tools.root.join("etc/settings");
    tools.write(
        name,
        format!("#!/bin/sh\n. '{}'\nexec cc \"$@\"\n", settings.display()),
    );
    std::fs::set_permissions(tools.root.join(name), Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_cc_that_is_a_wrapper_links_confined_code() {
    let (course, tools) = (toy::course(), Place::new());
    write_wrapper(&tools, "bin/cc");
    let grade = || {
        run(
            xtask(&course, "grade --submission .").env("PATH", tools.root.join("bin")),
            "",
        )
    };
    course.write(LIB, gap(RIGHT));
    grade().ok();

    // What the linker may read, the solution still may not.
    course.write(
        LIB,
        gap(&format!(
            "panic!(include_str!({:?}))",
            tools.root.join("etc/settings")
        )),
    );
    let report = grade().exits(1);
    assert!(
        report.contains("only their own") && !report.contains("PATH="),
        "{report}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_courses_linker_is_used_and_a_submissions_is_not() {
    let tools = Place::new();
    write_wrapper(&tools, "bin/my-cc");
    let linker = tools.root.join("bin/my-cc");
    for settings in [
        format!("[target.'cfg(unix)']\nlinker = {linker:?}"),
        format!(
            "[build]\nrustflags = ['-C', 'linker={}', '-Coverflow-checks=off']",
            linker.display()
        ),
    ] {
        let course = toy::course();
        course.write(".cargo/config.toml", settings);
        course.write(LIB, gap(RIGHT));
        course.write(&format!("fork/{LIB}"), gap("a - b"));
        course.write(
            "fork/.cargo/config.toml",
            "[target.'cfg(unix)']\nlinker = 'false'",
        );
        let grade = |arguments| {
            let mut command = xtask(&course, arguments);
            let rustc = std::path::Path::new(env!("CARGO")).with_file_name("rustc");
            command.env("CARGO", env!("CARGO")).env("RUSTC", rustc);
            run(command.env("PATH", tools.root.join("bin")), "")
        };
        grade("grade").ok();
        assert!(
            grade("grade --submission fork")
                .exits(1)
                .contains("subtract with overflow")
        );
    }
}
