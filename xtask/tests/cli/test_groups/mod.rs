//! Katas that are checked by `#[test]` functions, or by compiling.

mod authors;
mod cheats;
#[cfg(target_os = "linux")]
mod confinement;
mod feedback;
mod grading;
#[cfg(target_os = "linux")]
mod limits;
mod pruning;

use serde_json::Value;

use crate::support::{Place, THEIRS};

pub const LIB: &str = "crates/my-stack/src/lib.rs";

pub const STARTER: &str = "pub struct Stack;\n// TODO: keep bytes in it.\n";

pub const RIGHT: &str = "#[derive(Default)]
pub struct Stack { items: Vec<u8> }
impl Stack {
    pub fn push(&mut self, item: u8) { self.items.push(item) }
    pub fn pop(&mut self) -> u8 { self.items.pop().expect(\"it is empty\") }
    pub fn len(&self) -> usize { self.items.len() }
}
impl std::fmt::Display for Stack {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, \"{:?}\", self.items) }
}
";

const TESTS: &str = "use my_stack::Stack;

fn of(items: &[u8]) -> Stack {
    let mut stack = Stack::default();
    items.iter().for_each(|item| stack.push(*item));
    stack
}

fn shown(stack: Stack) -> String {
    stack.to_string()
}

#[test]
fn counts() {
    assert_eq!(of(&[7, 8]).len(), 2);
}

#[test]
#[ignore]
fn pops() -> Result<(), String> {
    (of(&[7, 8]).pop() == 8).then_some(()).ok_or(\"not the last\".to_owned())
}

#[should_panic(expected = \"empty\")]
#[test]
fn pops_nothing() {
    of(&[]).pop();
}

#[cfg(test)]
mod display {
    macro_rules! shows {
        ($($name:ident: $items:expr => $text:expr,)*) => {$(
            #[test]
            fn $name() { assert_eq!(crate::shown(crate::of($items)), $text) }
        )*};
    }
    shows! {
        empty: &[] => \"[]\",
        many: &[10, 20, 30, 40, 50] => \"[10, 20, 30, 40, 50]\",
    }
}
";

const PRIVATE_TESTS: &str = "use super::*;

#[test]
fn keeps_items() {
    let mut stack = Stack::default();
    stack.push(7);
    assert_eq!(stack.items, vec![7]);
}
";

/// A course with the kata `my-stack` alone, not started. Five tests share 50 points, and one
/// inside the solution has the other 50.
pub fn course() -> Place {
    let course = Place::new();
    course.write(
        "cases/my-stack/kata.yaml",
        "title: Stack\nlimits: { call_seconds: 0.3 }\n",
    );
    course.write("cases/my-stack/starter/lib.rs", STARTER);
    course.write(
        "cases/my-stack/1-public.yaml",
        "points: 50\npartial: true\ntests: public.rs\n",
    );
    course.write("cases/my-stack/public.rs", TESTS);
    course.write(
        "cases/my-stack/2-private.yaml",
        "points: 50\ntests: private.rs\ninside: lib.rs\n",
    );
    course.write("cases/my-stack/private.rs", PRIVATE_TESTS);
    course.write(LIB, STARTER);
    course
}

/// The report on `code`, graded as someone else's.
pub fn grade(course: &Place, code: &str) -> Value {
    course.write(LIB, code);
    let ran = course.xtask(&format!("grade --submission . --format json {THEIRS}"));
    ran.json()["katas"][0].take()
}

/// Each case that did not pass, with its verdict.
pub fn failures(kata: &Value) -> String {
    let mut found = Vec::new();
    for group in kata["groups"].as_array().unwrap() {
        for case in group["cases"].as_array().unwrap() {
            if case["verdict"] != "passed" {
                found.push(format!("{} {}", case["name"], case["verdict"]).replace('"', ""));
            }
        }
    }
    found.join(", ")
}

/// The right solution with one change.
#[track_caller]
pub fn changed(old: &str, new: &str) -> String {
    assert!(RIGHT.contains(old), "{old}");
    RIGHT.replace(old, new)
}
