//! `watch` without a terminal, where it prints plain lines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::support::Place;
use crate::toy::{self, HALF_RIGHT, LIB, RIGHT, gap};

struct Watcher {
    child: Child,
    lines: Receiver<String>,
}

impl Watcher {
    fn start(course: &Place) -> Self {
        let mut child = course
            .command("watch")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// Everything up to the first line with `text` in it.
    #[track_caller]
    fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(text) {
            let line = self.lines.recv_timeout(Duration::from_secs(120));
            seen += &(line.unwrap_or_else(|_| panic!("no `{text}` after:\n{seen}")) + "\n");
        }
        assert!(!seen.contains('\x1b'));
        seen
    }

    fn press(&mut self, key: &str) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(key.as_bytes())
            .unwrap();
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn saves_are_graded_and_keys_answered() {
    let course = toy::course();
    toy::add_echo(&course);
    let mut watch = Watcher::start(&course);
    watch.until("gap: not started");
    course.write(LIB, gap("a +"));
    watch.until("gap: compile error");
    course.write(LIB, gap("x;\ny;\nz;\nw"));
    watch.until("cannot find value `z`");

    // Some editors move the old file away before they write the new one.
    std::fs::rename(course.root.join(LIB), course.root.join("lib.rs~")).unwrap();
    std::fs::write(course.root.join(LIB), gap(HALF_RIGHT)).unwrap();
    assert!(!watch.until("gap: wrong answer").contains("missing"));
    watch.press("h");
    watch.until("Hint 1/3  Subtract.");
    course.write(LIB, gap(RIGHT));
    watch.until("100/110 points, 1 of 2 katas passed");
    watch.press("l");
    watch.until("gap   100/100  passed         Gap");
    watch.press("n");
    watch.until("echo: not started");

    course.edit("cases/gap/2-up.yaml", "points: 60", "points: sixty");
    watch.until("error: cases/gap/2-up.yaml:1");
    course.edit("cases/gap/2-up.yaml", "points: sixty", "points: 10");
    watch.until("50/60 points");
    watch.press("q");
    assert!(watch.child.wait().unwrap().success());
}

#[test]
fn a_save_or_quitting_interrupts_a_loop() {
    let course = toy::course();
    // With these limits the loop would outlast the test, unless it is interrupted.
    toy::limit_time(&course, 999.0, 999.0);
    let mut watch = Watcher::start(&course);
    let start_looping = |name: &str| {
        let note = course.root.join(name);
        course.write(
            LIB,
            gap(&format!(
                "std::fs::write({note:?}, \"\").unwrap(); loop {{}}"
            )),
        );
        toy::eventually(|| note.exists().then_some(()));
    };
    start_looping("first");
    course.write(LIB, gap(RIGHT));
    watch.until("Every kata passes");
    start_looping("second");
    watch.press("q");
    assert!(toy::eventually(|| watch.child.try_wait().unwrap()).success());
}

#[test]
fn a_key_that_sends_an_escape_sequence_is_not_a_letter() {
    let course = toy::course();
    let mut watch = Watcher::start(&course);
    watch.until("gap: not started");
    // Home in its two forms, F2 and Alt-h, and then a plain `l`.
    watch.press("\x1b[H\x1bOH\x1bOQ\x1bhl");
    assert!(!watch.until("not started    Gap").contains("Hint"));
}

#[cfg(unix)]
#[test]
fn a_pipe_among_the_cases_is_reported() {
    let course = toy::course();
    let watch = Watcher::start(&course);
    watch.until("gap: not started");
    crate::support::run(course.program("mkfifo").arg("cases/gap/3.yaml"), "").ok();
    watch.until("error: cases/gap/3.yaml: this is a folder, a pipe or a device");
}

#[cfg(target_os = "linux")]
mod standby {
    use super::*;
    use std::fs;

    /// The id of the compiler that waits for the next save.
    fn waiting_compiler(watch: &Watcher) -> String {
        let id = watch.child.id();
        toy::eventually(|| {
            let children = fs::read_to_string(format!("/proc/{id}/task/{id}/children")).ok()?;
            let mut children = children.split_whitespace().map(str::to_owned);
            children.find(|child| is_waiting(child))
        })
    }

    fn is_waiting(id: &str) -> bool {
        fs::read_to_string(format!("/proc/{id}/cmdline")).is_ok_and(|line| line.contains("@/dev/"))
    }

    /// Saves a right solution that starts with `code`. The folder's name keeps it out of the cache.
    #[track_caller]
    fn passes_after(course: &Place, watch: &Watcher, code: &str) {
        course.write(LIB, gap(&format!("{code} {RIGHT} // {:?}", course.root)));
        let said = watch.until("points");
        assert!(said.contains("100/100"), "{said}");
    }

    #[test]
    fn a_save_is_built_by_the_compiler_that_was_waiting() {
        let course = toy::course();
        let watch = Watcher::start(&course);
        watch.until("points");
        let input = format!("/proc/{}/fd/0", waiting_compiler(&watch));
        fs::write(input, "--cfg=waited\n").unwrap();
        passes_after(&course, &watch, "assert!(cfg!(waited));");
    }

    #[test]
    fn losing_that_compiler_or_its_folder_changes_no_verdict() {
        let course = toy::course();
        let watch = Watcher::start(&course);
        watch.until("points");
        let compiler = waiting_compiler(&watch);
        crate::support::run(
            course
                .program("sh")
                .args(["-c", "kill -KILL $0", &compiler]),
            "",
        )
        .ok();
        passes_after(&course, &watch, "");

        // `cargo clean` does this.
        let folder = fs::read_link(format!("/proc/{}/cwd", waiting_compiler(&watch))).unwrap();
        fs::remove_dir(folder).unwrap();
        passes_after(&course, &watch, "let _ = 1;");
    }

    #[test]
    fn it_ends_with_a_watch_that_is_killed() {
        let course = toy::course();
        let watch = Watcher::start(&course);
        let compiler = waiting_compiler(&watch);
        // While we hold its input open, it cannot end merely for lack of a file to compile.
        let input = fs::File::create(format!("/proc/{compiler}/fd/0")).unwrap();
        drop(watch);
        toy::eventually(|| (!is_waiting(&compiler)).then_some(()));
        drop(input);
    }
}

#[test]
fn it_opens_on_the_last_edited_and_lets_one_choose_and_reset() {
    let course = toy::course();
    toy::add_echo(&course);
    course.write("cases/fix/kata.yaml", "title: Fix\n");
    course.write("cases/fix/all.yaml", "points: 1\nbuilds: true\n");
    for path in ["cases/fix/starter/lib.rs", "crates/fix/src/lib.rs"] {
        course.write(path, "fn main() { x = 5; }\n");
    }
    let work = "pub fn echo(_: &str) -> String { String::new() }";
    course.write("crates/echo/src/lib.rs", work);
    let mut watch = Watcher::start(&course);
    assert!(!watch.until("0 of 3 katas passed").contains("E0425"));

    watch.press("rn");
    watch.until("Start echo again?");
    assert_eq!(course.read("crates/echo/src/lib.rs"), work);
    watch.press("ry");
    watch.until("crates/echo/src/lib.rs is the stub again");
    assert_eq!(course.read(".kata/backups/echo/1/lib.rs"), work);

    watch.press("l");
    watch.until("3 fix ");
    watch.press("9\n3\n");
    watch.until("cannot find value `x`");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_kata_that_is_added_meanwhile_is_watched_too() {
    let course = toy::course();
    let watch = Watcher::start(&course);
    watch.until("0 of 1 katas passed");
    toy::add_echo(&course);
    watch.until("0 of 2 katas passed");
}
