//! What happens to a grading from outside: missing tools, and signals.

#[cfg(target_os = "linux")]
use crate::support::run;
use crate::toy::{self, LIB, RIGHT, gap};

#[cfg(target_os = "linux")]
#[test]
fn a_missing_linker_or_compiler_is_an_error_and_never_a_zero() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    let grade = || {
        let mut command = course.command("grade");
        command.env_remove("KATA_CACHE_DIR");
        command
    };
    run(grade().env("PATH", course.root.join("empty")), "").refuses("a linker is installed");
    run(grade().env("RUSTC", "no-such-rustc"), "").refuses("cannot find the program");
    run(&mut grade(), "").ok();
}

#[test]
fn a_worker_that_is_killed_from_outside_is_an_error_and_never_a_zero() {
    let course = toy::course();
    // The shell stands in for a system that is short of memory. Its parent is the worker.
    let kill = "std::process::Command::new(\"/bin/sh\").args([\"-c\", \"kill -9 $PPID\"]).status()";
    course.write(LIB, gap(&format!("let _ = {kill}; {RIGHT}")));
    course.xtask("grade").refuses("killed the running solution");
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_outlives_an_interrupted_grader() {
    let course = toy::course();
    toy::limit_time(&course, 999.0, 999.0);
    let note = course.root.join("pids");
    course.write(
        LIB,
        gap(&format!(
            "let child = std::process::Command::new(\"/bin/sleep\").arg(\"200\").spawn().unwrap();
             std::fs::write({note:?}, format!(\"{{}} {{}}\\n\", std::process::id(), child.id())).unwrap();
             loop {{ std::thread::park() }}"
        )),
    );
    let mut grader = course.command("grade").spawn().unwrap();
    let pids = toy::eventually(|| {
        std::fs::read_to_string(&note)
            .ok()
            .filter(|text| text.ends_with('\n'))
    });
    let is_running = |pid| {
        std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|text| !text.contains(") Z"))
    };
    assert!(pids.split_whitespace().all(is_running));
    run(
        course
            .program("sh")
            .args(["-c", &format!("kill -TERM {}", grader.id())]),
        "",
    )
    .ok();
    assert!(!grader.wait().unwrap().success());
    toy::eventually(|| (!pids.split_whitespace().any(is_running)).then_some(()));
}
