//! Kernels and disks on which Landlock is not what it seems. A library stands in for each.

use crate::support::{Place, Ran, run};
use crate::toy::{self, LIB, RIGHT, gap};

/// RHEL 9 says that its Landlock is version 6, and refuses that version's scopes.
const NO_SCOPES: &str = r#"
#include <dlfcn.h>
#include <errno.h>
long syscall(long call, long a, long b, long c, long d, long e, long f) {
    if (call == 444 && c == 1) return 6;
    if (call == 444 && ((long *)a)[2] != 0) { errno = E2BIG; return -1; }
    long (*real)() = dlsym(RTLD_NEXT, "syscall");
    return real(call, a, b, c, d, e, f);
}"#;

/// Under WSL, every folder on a Windows drive is on the file system 9p.
const WINDOWS_DRIVE: &str = "int statfs(char *path, long *kind) { *kind = 0x01021997; return 0; }";

fn grade_with(course: &Place, library: &str, arguments: &str) -> Ran {
    // The list of libraries to load first is split at spaces, and the course's folder has one.
    let path = course.root.with_file_name("stand-in.so");
    let mut cc = course.program("cc");
    cc.args("-shared -fPIC -std=gnu11 -D_GNU_SOURCE -x c - -o".split(' '));
    run(cc.arg(&path), library).ok();
    run(course.command(arguments).env("LD_PRELOAD", path), "")
}

#[test]
fn a_kernel_that_refuses_scopes_still_confines() {
    let course = toy::course();
    let cases = course.root.join("cases/gap/kata.yaml");
    let body = format!("assert!(std::fs::read({cases:?}).is_err()); {RIGHT}");
    course.write(LIB, gap(&body));
    grade_with(&course, NO_SCOPES, "grade --submission .").ok();
    grade_with(&course, NO_SCOPES, "grade --submission . --no-sandbox").exits(1);
}

#[test]
fn a_cache_on_a_windows_drive_is_refused_only_for_confined_code() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    grade_with(&course, WINDOWS_DRIVE, "grade --submission .").refuses("set KATA_CACHE_DIR");
    grade_with(&course, WINDOWS_DRIVE, "grade").ok();
}

#[test]
fn a_kernel_without_a_usable_landlock_is_named_in_a_sentence() {
    let course = toy::course();
    course.write(LIB, gap(RIGHT));
    // As gVisor answers, a kernel with Landlock turned off, and Linux 6.1.
    for answer in ["errno = ENOSYS, -1", "errno = EOPNOTSUPP, -1", "2"] {
        let library = NO_SCOPES.replace("return 6", &format!("return {answer}"));
        let arguments = "grade --submission . --format json --output result.json";
        grade_with(&course, &library, arguments).exits(2);
        let result: serde_json::Value = serde_json::from_str(&course.read("result.json")).unwrap();
        assert_eq!(
            result["error"].as_str().unwrap().lines().next().unwrap(),
            "cannot confine other people's code: this kernel's Landlock is missing, off or too old"
        );
    }
}
