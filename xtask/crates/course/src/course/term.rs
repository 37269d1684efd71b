//! `cases/course.yaml`: which katas make up each assignment, and when it is due.
//!
//! Times stay text here. Reading them needs every time zone's rules, which students do not build.

use std::ops::RangeInclusive;

use super::fields::{Document, Fields, Problems, items, parse_u32, words};
use super::yaml::{self, Node};
use super::{Course, layout};
use crate::support::error::{Error, Problem, Result};
use crate::support::{files, text};

/// An assignment's name is also that of a folder and a column, beside these.
const RESERVED: [&str; 9] = [
    "collected",
    "feedback",
    "max",
    "outbox",
    "reports",
    "sources",
    "status",
    "student",
    "total",
];
const MAX_NAME_LENGTH: usize = 50;
/// They look like part of the letter before them, but would make another folder's name.
const COMBINING_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
const MAX_LATE_DAYS: u32 = 365;
const MAX_BY_HAND: u32 = 1_000_000;

/// A course's assignments.
#[derive(Debug, Clone)]
pub struct Term {
    /// The zone of each time that names none.
    pub timezone: Option<String>,
    /// In the order in which they are released.
    pub assignments: Vec<Assignment>,
    /// The katas that every handout has, and that earn no mark.
    pub practice: Vec<String>,
    /// How many late days cost each student nothing, in the whole term.
    pub late_days: u32,
}

/// Katas that are due together.
#[derive(Debug, Clone)]
pub struct Assignment {
    /// Such as `week-1`.
    pub name: String,
    /// The katas' names.
    pub katas: Vec<String>,
    /// The deadline, as it was written.
    pub due: String,
    /// Without this, late work earns nothing.
    pub late: Option<Late>,
    /// The points that the teacher gives by hand, beside the katas'.
    pub by_hand: u32,
}

/// What late work costs.
#[derive(Debug, Clone, Copy)]
pub struct Late {
    /// How much of the score each started day takes.
    pub percent_per_day: f64,
    /// For how many days late work counts.
    pub days: u32,
}

impl Late {
    /// The points that `days` of lateness take from `score`, rounded down.
    pub fn penalty(self, score: u32, days: u32) -> u32 {
        // In whole numbers, since 29% of 100 is 28.999... in floating point.
        let per_ten_thousand = (self.percent_per_day * 100.0).round() as u64 * u64::from(days);
        (u64::from(score) * per_ten_thousand.min(10_000) / 10_000) as u32
    }
}

impl Term {
    /// The place of the assignment that someone meant, in any letter case.
    pub fn position(&self, typed: &str) -> Result<usize, Problem> {
        let names: Vec<&str> = self.assignments.iter().map(|one| &*one.name).collect();
        let wanted = typed.trim().to_lowercase();
        let found = names.iter().position(|name| name.to_lowercase() == wanted);
        found.ok_or_else(|| {
            let what = format!("there is no assignment called `{}`", text::one_line(typed));
            Problem::new(what, text::suggest(&wanted, &names))
        })
    }

    /// Whether a kata is in an assignment, or is for practice.
    pub fn lists(&self, kata: &str) -> bool {
        self.assignment_of(kata).is_some() || self.practice.iter().any(|name| name == kata)
    }

    /// The assignment that a kata is in.
    pub fn assignment_of(&self, kata: &str) -> Option<&Assignment> {
        let has_it = |one: &&Assignment| one.katas.iter().any(|name| name == kata);
        self.assignments.iter().find(has_it)
    }
}

impl Course {
    /// The course's assignments, if it has any.
    pub fn term(&self) -> Result<Option<Term>> {
        self.checked_term(|_| Vec::new())
    }

    /// The same. What `check` finds in it is listed together with the file's other problems.
    pub fn checked_term(&self, check: impl FnOnce(&Term) -> Vec<Problem>) -> Result<Option<Term>> {
        let Some(path) = self.term_file()? else {
            return Ok(None);
        };
        let problems = Problems::default();
        let document = Document::read(&self.path(&path), path.clone(), &problems)?;
        let term = document.and_then(|document| read(self, &document));
        for problem in term.as_ref().map(check).unwrap_or_default() {
            problems.add(problem.at(&path));
        }
        problems.or(term).map(Some)
    }

    /// A file with nearly the right name must not leave a class without its deadlines.
    fn term_file(&self) -> Result<Option<String>> {
        let mut found = Vec::new();
        for path in files::list_visible(&self.path(layout::CASES))? {
            let name = files::name(&path);
            let plain = name.to_lowercase();
            if ["course.yaml", "course.yml"].contains(&plain.trim_end_matches(".txt")) {
                found.push(format!("{}/{name}", layout::CASES));
            }
        }
        if found.len() > 1 {
            let what = format!("there are both {}", found.join(" and "));
            let help = format!("keep only {}", layout::TERM);
            return Err(Error::Problems(vec![Problem::new(what, help)]));
        }
        if found.is_empty() {
            self.refuse_misplaced_term()?;
        }
        Ok(found.pop())
    }

    fn refuse_misplaced_term(&self) -> Result<()> {
        for folder in [self.root().to_owned(), self.path(layout::CASES)] {
            for path in files::list_visible(&folder)? {
                if layout::is_yaml(&files::name(&path))
                    && let Ok(text) = files::read_saved(&path, "", yaml::MAX_BYTES)
                    && text.lines().any(|line| line.starts_with("assignments:"))
                {
                    let what = format!("{} lists assignments, but is not read", path.display());
                    let help = format!("move it to {}, or out of the course", layout::TERM);
                    return Err(Error::Problems(vec![Problem::new(what, help)]));
                }
            }
        }
        Ok(())
    }
}

fn read(course: &Course, document: &Document) -> Option<Term> {
    let file = document.fields(&["timezone", "assignments", "practice", "late_days"])?;
    let mut term = Term {
        timezone: file.optional("timezone", words),
        assignments: Vec::new(),
        practice: Vec::new(),
        late_days: file
            .optional("late_days", |node| parse_u32(node, 0, MAX_LATE_DAYS))
            .unwrap_or_default(),
    };
    for (index, node) in file.required("assignments", items)?.iter().enumerate() {
        let label = match node.get("name").map(words) {
            Some(Ok(name)) => format!("assignment \"{}\"", text::shorten(&name, MAX_NAME_LENGTH)),
            _ => format!("assignment {}", index + 1),
        };
        let Some(fields) = file.nested(
            node,
            Some(label),
            &["name", "katas", "due", "late", "by_hand"],
        ) else {
            continue;
        };
        let name = fields.required("name", |node| new_name(node, &term));
        let katas = read_katas(course, &term, &fields, "katas");
        let due = fields.required("due", words);
        let late = fields.get("late").and_then(|node| read_late(&fields, node));
        let by_hand = fields.optional("by_hand", |node| parse_u32(node, 0, MAX_BY_HAND));
        if let (Some(name), Some(due)) = (name, due) {
            term.assignments.push(Assignment {
                name,
                katas,
                due,
                late,
                by_hand: by_hand.unwrap_or_default(),
            });
        }
    }
    if file
        .get("practice")
        .is_some_and(|node| *node != Node::List(Vec::new()))
    {
        term.practice = read_katas(course, &term, &file, "practice");
    }
    Some(term)
}

fn new_name(node: &Node, earlier: &Term) -> Result<String, Problem> {
    let name = words(node)?;
    let is_plain = |c: char| c.is_alphanumeric() || "-_ ".contains(c);
    if name.chars().any(|c| COMBINING_ACCENTS.contains(&c)) {
        let what = "an accent here is a character of its own, as in text copied from a file's name";
        return Err(Problem::new(what, "delete the letter, and type it again"));
    }
    let is_unusable = name.starts_with('-') || files::is_device_on_windows(&name);
    if !name.chars().all(is_plain) || is_unusable || name.chars().count() > MAX_NAME_LENGTH {
        let help =
            format!("use up to {MAX_NAME_LENGTH} letters, digits, `-` and `_`, as in week-1");
        return Err(Problem::new("this cannot be the name of a folder", help));
    }
    if RESERVED.contains(&name.to_lowercase().as_str()) || earlier.position(&name).is_ok() {
        let what = format!("`{name}` is taken, by another assignment or by the results");
        return Err(Problem::new(what, "choose another name"));
    }
    Ok(name)
}

fn read_katas(course: &Course, earlier: &Term, fields: &Fields, key: &str) -> Vec<String> {
    let nodes = fields.required(key, |node| match node {
        Node::Text(_) => Ok(std::slice::from_ref(node)),
        _ => items(node),
    });
    let mut katas = Vec::new();
    for node in nodes.unwrap_or_default() {
        match new_kata(course, earlier, node) {
            Ok(kata) if katas.contains(&kata) => {
                let what = format!("{kata} is listed twice");
                fields.report(key, Problem::new(what, "keep only one of them"));
            }
            Ok(kata) => katas.push(kata),
            Err(problem) => fields.report(key, problem),
        }
    }
    katas
}

fn new_kata(course: &Course, earlier: &Term, node: &Node) -> Result<String, Problem> {
    let kata = course.resolve(&words(node)?)?.to_owned();
    match earlier.assignment_of(&kata) {
        None => Ok(kata),
        Some(other) => Err(Problem::new(
            format!("{kata} is already in {}", other.name),
            "a kata can be in only one assignment; remove it from the other",
        )),
    }
}

fn read_late<'a>(assignment: &Fields<'a>, node: &'a Node) -> Option<Late> {
    let fields = assignment.nested(node, None, &["percent_per_day", "days"])?;
    let percent_per_day = fields.required("percent_per_day", percentage);
    let days = fields.required("days", |node| parse_u32(node, 0, MAX_LATE_DAYS));
    Some(Late {
        percent_per_day: percent_per_day?,
        days: days?,
    })
}

fn percentage(node: &Node) -> Result<f64, Problem> {
    let number = match node {
        Node::Natural(number) => Some(*number as f64),
        Node::Float(number) => Some(*number),
        Node::Text(text) => text.trim_end_matches(['%', ' ']).parse().ok(),
        _ => None,
    };
    let number = number.filter(|number| (0.0..=100.0).contains(number));
    number.ok_or_else(|| Problem::new(format!("cannot use {node}"), "write a number from 0 to 100"))
}

#[test]
fn a_penalty_is_rounded_down_and_never_above_the_score() {
    let penalty = |percent_per_day, score, days| {
        let late = Late {
            percent_per_day,
            days,
        };
        late.penalty(score, days)
    };
    assert_eq!(penalty(10.0, 35, 1), 3);
    assert_eq!(penalty(10.0, 35, 2), 7);
    assert_eq!(penalty(29.0, 100, 1), 29);
    assert_eq!(penalty(2.5, 200, 3), 15);
    assert_eq!(penalty(60.0, 200, 2), 200);
    assert_eq!(penalty(10.0, 200, 0), 0);
}
