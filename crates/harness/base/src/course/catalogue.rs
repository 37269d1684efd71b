//! `mistakes.yaml`: how known mistakes behave on a kata's sweep, and the hint for each.

use super::fields::{Document, Fields, items, prose};
use super::yaml::Node;
use crate::support::digest::Digest;
use crate::support::error::Problem;

/// A misconception that has a name.
#[derive(Debug, Clone, PartialEq)]
pub struct Mistake {
    /// Its short name.
    pub id: String,
    /// What a student who makes it is told.
    pub hint: String,
    /// How it answers the sweep.
    pub fingerprint: Digest,
}

/// The content of `mistakes.yaml`.
#[derive(Debug, Clone, PartialEq)]
pub struct Catalogue {
    /// The name of the group that is the sweep.
    pub sweep: String,
    /// That group's rows when this was written. If they differ now, none of this holds.
    pub sweep_digest: Digest,
    /// What passing the sweep proves.
    pub proves: String,
    /// The known mistakes.
    pub mistakes: Vec<Mistake>,
}

impl Catalogue {
    pub(super) fn read(document: &Document) -> Option<Self> {
        let fields = document.fields(&["sweep", "sweep_digest", "proves", "mistakes"])?;
        let sweep = fields.required("sweep", prose);
        let sweep_digest = fields.required("sweep_digest", digest);
        let proves = fields.required("proves", prose);
        let mut mistakes = Vec::new();
        let nodes = fields.optional("mistakes", items).unwrap_or_default();
        for (index, node) in nodes.iter().enumerate() {
            mistakes.extend(read_mistake(&fields, index, node));
        }
        Some(Self {
            sweep: sweep?,
            sweep_digest: sweep_digest?,
            proves: proves?,
            mistakes,
        })
    }
}

fn read_mistake<'a>(file: &Fields<'a>, index: usize, node: &'a Node) -> Option<Mistake> {
    let label = format!("mistake {}", index + 1);
    let fields = file.nested(node, Some(label), &["id", "hint", "fingerprint"])?;
    let id = fields.required("id", prose);
    let hint = fields.required("hint", prose);
    let fingerprint = fields.required("fingerprint", digest);
    Some(Mistake {
        id: id?,
        hint: hint?,
        fingerprint: fingerprint?,
    })
}

fn digest(node: &Node) -> Result<Digest, Problem> {
    Digest::parse(&prose(node)?).ok_or_else(|| {
        Problem::new(
            format!("{node} is not a digest"),
            "run `cargo xtask generate`",
        )
    })
}

/// Sums up how a function differs from the right answers on a sweep.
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
