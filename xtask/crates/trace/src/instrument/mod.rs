//! Makes a copy of a solution with probes in it. The student's files are never touched.
//!
//! Probes are put into the text, and add no line break. So an error in the copy names the
//! student's own line, and the next attempt can leave that line alone.

mod editor;
mod expressions;
mod flow;
mod functions;
mod syntax;

use std::ops::RangeInclusive;

use kata_harness::model::location::Location;
use kata_harness::model::sources::Sources;
use syn::visit::Visit;

use crate::site::Site;
use editor::Editor;
use functions::Rewriter;

/// What the runtime has in place of its log's path.
const LOG_PATH: &str = "\"KATA_TRACE_LOG\"";
/// Finding where an expression ends takes time for each one inside it, which must stay bounded.
const MAX_FILE_BYTES: usize = 64 << 10;
const RUNTIME: [(&str, &str); 4] = [
    ("mod.rs", include_str!("../runtime/mod.rs")),
    ("log.rs", include_str!("../runtime/log.rs")),
    ("recorder.rs", include_str!("../runtime/recorder.rs")),
    ("value.rs", include_str!("../runtime/value.rs")),
];

/// Where to put more probes than usual, and where none.
#[derive(Default)]
pub struct Plan {
    /// The line that panics, whose operands are worth seeing.
    pub panic: Option<Location>,
    /// Lines that do not compile with probes.
    pub skipped_lines: Vec<Location>,
    /// Functions that do not.
    pub skipped_functions: Vec<Function>,
    /// A probe cannot run at compile time. So `const fn` becomes `fn`, unless this is set.
    pub keeps_const: bool,
}

/// One of the student's functions.
#[derive(Debug, Clone, PartialEq)]
pub struct Function {
    pub name: String,
    pub file: String,
    pub lines: RangeInclusive<u32>,
    pub is_const: bool,
}

impl Function {
    /// Whether this is one of its lines.
    pub fn has(&self, line: &Location) -> bool {
        self.file == line.file && self.lines.contains(&line.line)
    }
}

/// What was found in the student's files.
#[derive(Default)]
pub struct Survey {
    pub sites: Vec<Site>,
    /// The functions that have probes.
    pub functions: Vec<Function>,
    /// The functions, macros and files that have none.
    pub uninstrumented: Vec<String>,
}

/// A solution with probes.
pub struct Instrumented {
    pub sources: Sources,
    pub survey: Survey,
}

/// Puts probes into every file of the package's `src/` that can take them. They write to `log`.
pub fn instrument(original: &Sources, log: &str, plan: &Plan) -> Instrumented {
    let mut sources = original.clone();
    let mut survey = Survey::default();
    let folder = format!("{}/", original.folder());
    for (path, code) in &mut sources.files {
        let Some(inside) = path.strip_prefix(&folder).filter(|_| path.ends_with(".rs")) else {
            continue;
        };
        match rewrite(path, code, plan, &mut survey) {
            Some(rewritten) => *code = rewritten.into_bytes(),
            None => survey.uninstrumented.push(path.clone()),
        }
        if *path == original.root || is_a_program(inside) {
            let up = "../".repeat(inside.matches('/').count());
            code.extend(format!("\n#[path = \"{up}kata_trace/mod.rs\"] mod kata_trace;\n").bytes());
        }
    }
    for (name, code) in RUNTIME {
        let code = code.replace(LOG_PATH, &format!("{log:?}"));
        sources
            .files
            .insert(format!("{folder}kata_trace/{name}"), code.into());
    }
    Instrumented { sources, survey }
}

/// Whether Cargo takes this file of `src/` for the root of a binary.
fn is_a_program(path: &str) -> bool {
    let parts = Vec::from_iter(path.split('/'));
    matches!(parts[..], ["main.rs"] | ["bin", _] | ["bin", _, "main.rs"])
}

fn rewrite(path: &str, code: &[u8], plan: &Plan, survey: &mut Survey) -> Option<String> {
    if code.len() > MAX_FILE_BYTES {
        return None;
    }
    let code = str::from_utf8(code).ok()?.trim_start_matches('\u{feff}');
    let file: syn::File = syn::parse_str(code).ok()?;
    let mut rewriter = Rewriter::new(Editor::new(path, code, plan, survey));
    rewriter.visit_file(&file);
    Some(rewriter.editor.finish())
}
