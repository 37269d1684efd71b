//! Reads the log into a tree for each thread. The log was written beside the student's code, and
//! may stop anywhere, so a line that makes no sense is passed over.

use std::collections::{BTreeMap, HashMap};

use crate::site::{Kind, Name, Site};

/// The log is never this deep, and what walks the tree recurses.
const MAX_DEPTH: usize = 200;

/// What one thread did.
pub type Thread = Vec<Node>;

/// One thing that happened.
pub enum Node {
    Step(Step),
    Scope(Scope),
    /// This many iterations or calls were like earlier ones, and were not kept.
    Dropped(usize),
    /// The rest of the scope was not recorded, apart from its result.
    Cut,
}

/// One visit to a site.
pub struct Step {
    /// An index into the sites.
    pub site: usize,
    /// `None` stands for a value that has not changed.
    pub values: Vec<Option<Recorded>>,
}

/// A value, as `{:?}` wrote it.
#[derive(Clone, PartialEq)]
pub struct Recorded {
    pub text: String,
    /// Whether it is a `u8`, or a list of them.
    pub is_bytes: bool,
}

/// A call, a loop or one iteration of a loop.
pub struct Scope {
    /// Its site, with the arguments or the loop's variables.
    pub start: Step,
    pub children: Vec<Node>,
    /// A bit mask. Scopes that took the same branches have the same coverage.
    pub coverage: u128,
    pub end: End,
}

/// How a scope ended.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Finished,
    Panicked,
    /// The process was ended inside it.
    Never,
}

impl Node {
    pub fn scope(&self) -> Option<&Scope> {
        match self {
            Self::Scope(scope) => Some(scope),
            _ => None,
        }
    }
}

/// Each thread that recorded anything, in the order that they began to.
pub fn read(log: &str, sites: &[Site]) -> Vec<Thread> {
    let mut threads: BTreeMap<usize, TreeBuilder> = BTreeMap::new();
    for line in log.lines() {
        if let Some((thread, rest)) = line.split_once('\t')
            && let Ok(thread) = thread.parse()
        {
            threads.entry(thread).or_default().read_line(rest, sites);
        }
    }
    threads.into_values().map(TreeBuilder::finish).collect()
}

#[derive(Default)]
struct TreeBuilder {
    top: Thread,
    /// The scopes that have not ended, outermost first.
    open: Vec<Scope>,
    /// For each function among those, the value that each name last had.
    known: Vec<HashMap<String, Recorded>>,
}

impl TreeBuilder {
    fn read_line(&mut self, line: &str, sites: &[Site]) -> Option<()> {
        let mut fields = line.split('\t');
        match fields.next()? {
            "step" => {
                let mut step = read_step(fields, sites)?;
                self.blank_unchanged(&mut step, sites);
                self.add(Node::Step(step));
            }
            "open" if self.open.len() < MAX_DEPTH => {
                let mut start = read_step(fields, sites)?;
                if let Kind::Function(_) = sites[start.site].kind {
                    self.known.push(HashMap::new());
                }
                self.blank_unchanged(&mut start, sites);
                self.open.push(Scope {
                    start,
                    children: Vec::new(),
                    coverage: 0,
                    end: End::Never,
                });
            }
            word @ ("close" | "unwind") => {
                let coverage = fields.next()?.parse().ok()?;
                let mut scope = self.open.pop()?;
                scope.coverage = coverage;
                scope.end = if word == "close" {
                    End::Finished
                } else {
                    End::Panicked
                };
                if let Kind::Function(_) = sites[scope.start.site].kind {
                    self.known.pop();
                }
                self.add(Node::Scope(scope));
            }
            "dropped" => self.add(Node::Dropped(fields.next()?.parse::<u32>().ok()? as usize)),
            "cut" => self.add(Node::Cut),
            _ => {}
        }
        Some(())
    }

    /// Blanks each variable that a call borrowed mutably and left unchanged.
    fn blank_unchanged(&mut self, step: &mut Step, sites: &[Site]) {
        let Some(known) = self.known.last_mut() else {
            return;
        };
        for (name, value) in sites[step.site].names.iter().zip(&mut step.values) {
            if let Some(code) = name.code()
                && let Some(new) = value
            {
                let old = known.insert(code.to_owned(), new.clone());
                if matches!(name, Name::MutBorrowed(_)) && old == *value {
                    *value = None;
                }
            }
        }
    }

    fn add(&mut self, node: Node) {
        match self.open.last_mut() {
            Some(outer) => outer.children.push(node),
            None => self.top.push(node),
        }
    }

    fn finish(mut self) -> Thread {
        while let Some(scope) = self.open.pop() {
            self.add(Node::Scope(scope));
        }
        self.top
    }
}

fn read_step<'a>(mut fields: impl Iterator<Item = &'a str>, sites: &[Site]) -> Option<Step> {
    let site = fields.next()?.parse().ok()?;
    let values = fields.map(read_value).collect();
    (site < sites.len()).then_some(Step { site, values })
}

fn read_value(field: &str) -> Option<Recorded> {
    let (mark, text) = field.split_at_checked(1)?;
    Some(Recorded {
        text: text.to_owned(),
        is_bytes: mark == "b",
    })
}
