//! Asks git about the student's own checkout.

use std::process::Command;

use kata_harness::course::Course;

/// What git prints. `None` if it is not installed, or fails.
pub fn output(course: &Course, arguments: &[&str]) -> Option<Vec<u8>> {
    let output = Command::new("git")
        .current_dir(course.root())
        // The student may be running git at this moment.
        .arg("--no-optional-locks")
        .args(arguments)
        .output()
        .ok()?;
    output.status.success().then_some(output.stdout)
}

/// The same, as text.
pub fn text(course: &Course, arguments: &[&str]) -> Option<String> {
    Some(String::from_utf8_lossy(&output(course, arguments)?).into_owned())
}
