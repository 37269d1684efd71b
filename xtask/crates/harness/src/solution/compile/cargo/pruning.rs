//! Disables what does not compile in the course's tests, so that a test fails alone.
//!
//! The compiler decides: each round disables the smallest thing that an error lies in, and what
//! needed that shows in the next. Nothing that is disabled can let a test pass.
//!
//! | The error is in | Which becomes |
//! |---|---|
//! | A function's body | One that ends the process, and says which error it stands for |
//! | An import, or another item | An item of the same name that nothing can use, so that the name cannot fall to the student's |
//! | A macro's call | The call without that test's entry, or else nothing |

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::assembly::Assembly;
use super::guards::imported_names;
use crate::model::items::{self, Item, ItemKind};
use crate::model::refusal::{Reason, Refusal};
use crate::model::tokens::{self, Token};
use crate::solution::compile::diagnostics::{Diagnostic, Place};

/// Past this, a test's further errors are only counted.
const MAX_QUOTED_BYTES: usize = 4000;

/// Why something was disabled.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Cause {
    /// The error.
    pub refusal: Refusal,
    /// The names in what was removed, among which are those of any tests that went with it.
    pub words: BTreeSet<String>,
}

/// What has been disabled so far.
#[derive(Default)]
pub struct Pruning {
    /// A disabled body names one of these by its index.
    pub causes: Vec<Cause>,
    /// The last part of the name of each test.
    test_names: BTreeSet<String>,
    stand_ins: Vec<StandIn>,
    /// The changes of this round.
    edits: Vec<Edit>,
    /// The bodies among those: the file, where it starts, and the index of its cause.
    bodies: Vec<(String, usize, usize)>,
}

struct StandIn {
    file: String,
    scope: Vec<String>,
    name: String,
    /// The index of its cause.
    cause: usize,
}

struct Edit {
    file: String,
    bytes: Range<usize>,
    text: String,
}

/// One error, and the item that it lies in.
struct Site<'a> {
    secret: &'a str,
    file: &'a str,
    code: &'a str,
    item: &'a Item,
    byte: usize,
    cause: usize,
}

/// What a disabled body prints, before the index of its cause.
pub fn signal(secret: &str) -> String {
    format!("{secret} does not compile: ")
}

impl Pruning {
    pub fn new<'a>(test_names: impl Iterator<Item = &'a str>) -> Self {
        let last_part = |name: &str| name.rsplit("::").next().unwrap_or_default().to_owned();
        Self {
            test_names: test_names.map(last_part).collect(),
            ..Self::default()
        }
    }

    /// Plans the change that `error` calls for, if it is in anything that may be changed.
    pub fn consider(
        &mut self,
        assembly: &Assembly,
        error: &Diagnostic,
        refusal: Refusal,
        is_untouched: bool,
    ) {
        let primary = error.primary_places();
        let lines: Vec<&str> = primary.iter().flatten().map(|place| place.line).collect();
        let is_in_tests = |chain: &Vec<Place>| {
            chain
                .iter()
                .any(|place| is_a_test_file(assembly, &place.file))
        };
        // An error in the student's generic code names the test that used it only in a note.
        let mentioned = error.other_places().into_iter().find(is_in_tests);
        let chains = match mentioned {
            Some(chain) if !primary.iter().any(is_in_tests) && error.lint().is_none() => {
                vec![chain]
            }
            _ => primary,
        };

        let cause = self.causes.len();
        let refusal = self.earlier_refusal(&lines).unwrap_or(refusal);
        self.causes.push(Cause {
            refusal,
            words: BTreeSet::new(),
        });
        for chain in &chains {
            let Some(place) = chain
                .iter()
                .rfind(|place| assembly.compiled.contains_key(&place.file))
            else {
                continue;
            };
            let code = &String::from_utf8_lossy(&assembly.compiled[&place.file]);
            let all = items::all(code);
            let around: Vec<&Item> = all
                .iter()
                .filter(|item| item.bytes.contains(&place.byte))
                .collect();
            let Some(item) = around.last() else {
                continue;
            };
            let site = Site {
                secret: &assembly.secret,
                file: &place.file,
                code,
                item,
                byte: place.byte,
                cause,
            };
            let is_ours = around.iter().any(|item| item.name.contains(site.secret))
                || code[item.bytes.clone()].contains(site.secret);
            let is_test_code = is_a_test_file(assembly, site.file)
                || around.iter().any(|item| item.has_cfg_test());
            match error.lint() {
                // Our own changes leave things unused, and the package may deny that.
                Some(lint) if is_ours || !is_untouched => {
                    self.edit(
                        site.file,
                        item.bytes.start..item.bytes.start,
                        format!("#[allow({lint})] "),
                    );
                }
                // A `forbid` in the manifest has overruled our `allow`.
                _ if is_ours && error.is("E0453") => self.blank(&site, item.bytes.clone()),
                _ if is_test_code => self.disable(&site, chain),
                _ => {}
            }
        }
    }

    /// Plans to turn each `forbid` that overrules an `allow` in the tests into `deny`, which holds
    /// the student's code to the same. Says whether there is one: other errors may go with it.
    pub fn soften_forbids(&mut self, assembly: &Assembly, errors: &[&Diagnostic]) -> bool {
        let is_in_tests = |place: &Place| is_a_test_file(assembly, &place.file);
        for error in errors.iter().filter(|error| error.is("E0453")) {
            let places = error.other_places();
            if error.primary_places().iter().flatten().any(is_in_tests)
                && let Some(place) = places.iter().flatten().next()
                && let Some(code) = assembly.compiled.get(&place.file)
                && let Some(before) = code.get(..place.byte)
                && let Some(start) = memchr::memmem::rfind(before, b"forbid")
            {
                self.edit(
                    &place.file,
                    start..start + "forbid".len(),
                    "deny  ".to_owned(),
                );
            }
        }
        !self.edits.is_empty()
    }

    /// An error on a line that uses a stand-in is told as the error that the stand-in is there for.
    fn earlier_refusal(&self, lines: &[&str]) -> Option<Refusal> {
        let tokens: Vec<Token> = lines
            .iter()
            .flat_map(|line| tokens::meaningful(line))
            .collect();
        let is_used = |stand_in: &&StandIn| tokens.iter().any(|token| token.text == stand_in.name);
        let stand_in = self.stand_ins.iter().find(is_used)?;
        Some(self.causes[stand_in.cause].refusal.clone())
    }

    fn disable(&mut self, site: &Site, chain: &[Place]) {
        let Site { code, item, .. } = *site;
        let bodies = items::function_bodies(code);
        let body_at = |byte: usize| {
            bodies
                .iter()
                .find(|body| (body.start..=body.end).contains(&byte))
        };
        let mut inwards = chain
            .iter()
            .filter(|place| place.file == site.file)
            .map(|place| place.byte);
        let in_the_item = inwards
            .clone()
            .find(|byte| item.bytes.contains(byte))
            .unwrap_or(site.byte);
        // A body in a macro's definition is the same in each call, unless it uses an argument.
        let in_a_definition = inwards
            .next()
            .and_then(body_at)
            .filter(|body| !code[(*body).clone()].contains('$'));
        let body =
            body_at(in_the_item).or(in_a_definition.filter(|_| item.kind == ItemKind::MacroCall));

        match (body, item.kind) {
            (Some(body), _) if !code[body.clone()].contains(&signal(site.secret)) => {
                let library = format!("{}_std", site.secret);
                let text = format!(
                    "extern crate std as {library}; {library}::eprintln!(\"\\n{}{}\"); {library}::process::exit(101){}",
                    signal(site.secret),
                    site.cause,
                    items::blank(code, body.clone()),
                );
                self.edit(site.file, body.clone(), text);
                self.note_error_in_body(site, body.start);
            }
            (_, ItemKind::Import) => {
                let part = entry_at(code, item, site.byte, &[","]).unwrap_or(item.bytes.clone());
                self.blank(site, part.clone());
                for name in imported_names(&tokens::meaningful(&code[part])) {
                    self.add_stand_in(site, name);
                }
            }
            (_, ItemKind::MacroCall) => {
                // Without the name of a test in it, an entry could be one of that test's checks.
                let names_a_test = |part: &Range<usize>| {
                    let tokens = tokens::meaningful(&code[part.clone()]);
                    tokens
                        .iter()
                        .any(|token| self.test_names.contains(token.text))
                };
                let mut entries = [&[",", ";"][..], &[";"]]
                    .into_iter()
                    .flat_map(|separators| entry_at(code, item, in_the_item, separators));
                let part = entries.find(names_a_test).unwrap_or(item.bytes.clone());
                self.blank(site, part);
            }
            _ => {
                self.blank(site, item.bytes.clone());
                self.add_stand_in(site, item.name.clone());
            }
        }
    }

    /// A body names only its first error's cause, so that gets the others too, unless they repeat it.
    fn note_error_in_body(&mut self, site: &Site, start: usize) {
        let is_same =
            |(file, other, _): &&(String, usize, usize)| file == site.file && *other == start;
        let Some(&(_, _, first)) = self.bodies.iter().find(is_same) else {
            self.bodies.push((site.file.to_owned(), start, site.cause));
            return;
        };
        let later = self.causes[site.cause].refusal.reason.clone();
        if let Reason::Errors { quoted: later, .. } = later
            && let Reason::Errors { quoted, more, .. } = &mut self.causes[first].refusal.reason
            && !quoted.contains(later.lines().next().unwrap_or_default())
        {
            if quoted.len() < MAX_QUOTED_BYTES {
                quoted.push_str(&later);
            } else {
                *more += 1;
            }
        }
    }

    fn blank(&mut self, site: &Site, bytes: Range<usize>) {
        let tokens = tokens::meaningful(&site.code[bytes.clone()]);
        self.causes[site.cause]
            .words
            .extend(tokens.iter().map(|token| token.text.to_owned()));
        self.edit(site.file, bytes.clone(), items::blank(site.code, bytes));
    }

    fn add_stand_in(&mut self, site: &Site, name: String) {
        let scope = site.item.scope.clone();
        let is_there = |other: &StandIn| {
            (other.file.as_str(), &other.scope, &other.name) == (site.file, &scope, &name)
        };
        if name.is_empty() || name == "_" || self.stand_ins.iter().any(is_there) {
            return;
        }
        // A module of a lower-case name could hide a crate, and a function would let a pattern bind.
        let mut text = if name.starts_with(char::is_uppercase) {
            format!(" pub mod {name} {{}} pub static {name}: [(); 7] = [(); 7];")
        } else {
            format!(" pub fn {name}<T>(_: [(); 7]) {{}}")
        };
        if site.code.contains(&format!("{name}!")) {
            text += &format!(" macro_rules! {name} {{ ({}) => {{}} }}", site.secret);
        }
        self.edit(site.file, site.item.bytes.end..site.item.bytes.end, text);
        self.stand_ins.push(StandIn {
            file: site.file.to_owned(),
            scope,
            name,
            cause: site.cause,
        });
    }

    /// Plans a change, unless it overlaps another. Such an error comes back in the next round.
    fn edit(&mut self, file: &str, bytes: Range<usize>, text: String) {
        let clashes = |other: &Edit| {
            let overlaps = other.bytes.start < bytes.end && bytes.start < other.bytes.end;
            other.file == file && (overlaps || (other.bytes == bytes && other.text == text))
        };
        if !self.edits.iter().any(clashes) {
            self.edits.push(Edit {
                file: file.to_owned(),
                bytes,
                text,
            });
        }
    }

    /// Makes the planned changes, and says whether there were any.
    pub fn apply(&mut self, assembly: &mut Assembly) -> bool {
        let has_edits = !self.edits.is_empty();
        self.bodies.clear();
        self.edits
            .sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
        for Edit { file, bytes, text } in self.edits.drain(..).rev() {
            if let Some(code) = assembly.compiled.get_mut(&file) {
                code.splice(bytes, text.into_bytes());
            }
        }
        has_edits
    }
}

/// Whether the file at `path` is the course's, and is there only for tests.
fn is_a_test_file(assembly: &Assembly, path: &str) -> bool {
    let is_a_helper = path.contains("/tests/") && assembly.compiled.contains_key(path);
    !assembly.students.contains(path)
        && (is_a_helper || assembly.units.iter().any(|unit| unit.path == path))
}

/// The entry that `byte` is in, with its separator, in the list between an item's brackets. For an
/// import that is the innermost list, and for a macro's call the outermost.
fn entry_at(code: &str, item: &Item, byte: usize, separators: &[&str]) -> Option<Range<usize>> {
    let tokens = tokens::meaningful(&code[item.bytes.clone()]);
    let byte = byte.checked_sub(item.bytes.start)?;
    let mut entry = None;
    let mut list = &tokens[..];
    loop {
        let (mut at, mut start) = (0, 0);
        let mut inner = None;
        while at < list.len() {
            let next = at + tokens::bracketed(&list[at..]);
            if next - at > 2 && list[at].start < byte && byte < list[next - 1].start {
                inner = Some(&list[at + 1..next - 1]);
            }
            if separators.contains(&list[at].text) && list[at].start >= byte {
                break;
            } else if separators.contains(&list[at].text) {
                start = next;
            }
            at = next;
        }
        let is_outermost = list.len() == tokens.len();
        if !is_outermost {
            let last = list.get(at).or(list.last())?;
            entry = Some(item.bytes.start + list.get(start)?.start..item.bytes.start + last.end());
        }
        match inner {
            Some(inner) if is_outermost || item.kind == ItemKind::Import => list = inner,
            _ => return entry,
        }
    }
}

#[test]
fn the_entry_of_a_list_is_found() {
    for (code, separators, entry) in [
        (
            "#[allow(a, b)] use k::{one, m::{HERE, three}};",
            &[","][..],
            Some("HERE,"),
        ),
        (
            "use k::{one, HERE::{two, three}};",
            &[","],
            Some("HERE::{two, three}"),
        ),
        ("#[allow(a, b)] use k::HERE;", &[","], None),
        ("use HERE::{one, two};", &[","], None),
        (
            "m! { a: f(1, 2), b: f(3, HERE), c: 4 }",
            &[",", ";"],
            Some("b: f(3, HERE),"),
        ),
        ("m!(a, 1; b, HERE; c, 3);", &[";"], Some("b, HERE;")),
    ] {
        let found = entry_at(
            code,
            &items::all(code)[0],
            code.find("HERE").unwrap(),
            separators,
        );
        assert_eq!(found.map(|bytes| &code[bytes]), entry, "{code}");
    }
}
