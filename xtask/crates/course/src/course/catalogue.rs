//! `mistakes.yaml`: how known mistakes behave on a kata's rows, and the hint for each.

use super::fields::{Document, Fields, items, localized, parse_u32, words};
use super::yaml::Node;
use super::{Group, GroupKind};
use crate::model::language::LocalizedText;
use crate::support::digest::Digest;
use crate::support::error::Problem;

/// A misconception that has a name.
#[derive(Debug, Clone, PartialEq)]
pub struct Mistake {
    /// Its short name.
    pub id: String,
    /// What a student who makes it is told.
    pub hint: LocalizedText,
    /// How it answers the rows that the catalogue covers.
    pub fingerprint: Digest,
}

/// The rows that fingerprints are taken on.
#[derive(Debug, Clone, PartialEq)]
pub enum Coverage {
    /// Those of one group, which lists every input up to some size.
    Sweep {
        /// The group's name.
        group: String,
        /// What passing it proves.
        proves: LocalizedText,
    },
    /// Those of all the visible data cases.
    Cases,
}

impl Coverage {
    /// Whether this group's rows are among them.
    pub fn includes(&self, group: &Group) -> bool {
        if group.hidden {
            return false;
        }
        match self {
            Self::Sweep { group: name, .. } => *name == group.name,
            Self::Cases => matches!(group.kind, GroupKind::Data(_)),
        }
    }

    /// Makes one digest out of one for each included group, in the groups' order.
    ///
    /// Stored in courses, so the recipe must not change.
    pub fn combine(&self, digests: &[Digest]) -> Digest {
        match (self, digests) {
            (Self::Sweep { .. }, [only]) => only.clone(),
            _ => Digest::of(digests.iter().map(Digest::as_str)),
        }
    }
}

/// The content of `mistakes.yaml`.
#[derive(Debug, Clone, PartialEq)]
pub struct Catalogue {
    /// The rows that it is about.
    pub coverage: Coverage,
    /// Those rows when this was written. If they differ now, none of this holds.
    pub rows_digest: Digest,
    /// The known mistakes.
    pub mistakes: Vec<Mistake>,
    /// The size in bytes of the key's shortest passing solution, in a golf kata.
    pub golf_par: Option<u32>,
}

impl Catalogue {
    pub(super) fn read(document: &Document) -> Option<Self> {
        let keys = [
            "sweep",
            "sweep_digest",
            "proves",
            "cases_digest",
            "golf_par",
            "mistakes",
        ];
        let fields = document.fields(&keys)?;
        let coverage;
        let rows_digest;
        if fields.get("cases_digest").is_some() && fields.get("sweep").is_none() {
            coverage = Some(Coverage::Cases);
            rows_digest = fields.required("cases_digest", digest);
        } else {
            let group = fields.required("sweep", words);
            rows_digest = fields.required("sweep_digest", digest);
            let proves = fields.required("proves", localized);
            coverage = group
                .zip(proves)
                .map(|(group, proves)| Coverage::Sweep { group, proves });
        }
        let mut mistakes = Vec::new();
        let nodes = fields.optional("mistakes", items).unwrap_or_default();
        for (index, node) in nodes.iter().enumerate() {
            mistakes.extend(read_mistake(&fields, index, node));
        }
        Some(Self {
            golf_par: fields.optional("golf_par", |node| parse_u32(node, 1, u32::MAX)),
            coverage: coverage?,
            rows_digest: rows_digest?,
            mistakes,
        })
    }

    /// The mistake that has exactly these fingerprints, one for each included group.
    pub fn recognise(&self, fingerprints: &[Digest]) -> Option<&Mistake> {
        let fingerprint = self.coverage.combine(fingerprints);
        self.mistakes
            .iter()
            .find(|mistake| mistake.fingerprint == fingerprint)
    }
}

fn read_mistake<'a>(file: &Fields<'a>, index: usize, node: &'a Node) -> Option<Mistake> {
    let label = format!("mistake {}", index + 1);
    let fields = file.nested(node, Some(label), &["id", "hint", "fingerprint"])?;
    let id = fields.required("id", words);
    let hint = fields.required("hint", localized);
    let fingerprint = fields.required("fingerprint", digest);
    Some(Mistake {
        id: id?,
        hint: hint?,
        fingerprint: fingerprint?,
    })
}

fn digest(node: &Node) -> Result<Digest, Problem> {
    Digest::parse(&words(node)?).ok_or_else(|| {
        Problem::new(
            format!("{node} is not a digest"),
            "run `cargo xtask generate`",
        )
    })
}

/// Sums up how a function differs from the right answers on one group.
///
/// Stored in courses, so the recipe must not change.
#[derive(Debug, Default)]
pub struct Fingerprint(String);

impl Fingerprint {
    /// Records the encoded answer to the row at `index`, which was wrong. `None` is a panic.
    pub fn add_wrong(&mut self, index: usize, answer: Option<&str>) {
        self.0.push_str(&index.to_string());
        self.0.push('=');
        self.0.push_str(answer.unwrap_or("panic"));
        self.0.push('\n');
        // Folding keeps memory flat, however long the answers are.
        if self.0.len() > 1 << 16 {
            self.0 = self.finish().to_string();
        }
    }

    /// The fingerprint of everything recorded.
    pub fn finish(&self) -> Digest {
        Digest::of([&self.0])
    }
}
