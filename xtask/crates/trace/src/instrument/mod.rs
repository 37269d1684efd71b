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
use kata_harness::model::signature::Signature;
use kata_harness::model::sources::Sources;
use syn::visit::Visit;

use crate::site::Site;
use editor::Editor;
use functions::Rewriter;

/// The function that opens the log and then calls the student's.
const ENTRY: &str = "kata_trace_entry";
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

/// The kata's signature under another name, with the log's path as a first parameter.
pub fn entry(signature: &Signature) -> String {
    let mut entry = signature.clone();
    entry.name = ENTRY.to_owned();
    let mut parameters = vec!["kata_trace_log: String".to_owned()];
    parameters.extend(entry.declarations());
    format!(
        "{}({}){}",
        entry.opening(),
        parameters.join(", "),
        entry.ending()
    )
}

/// Puts probes into every file that can take them.
pub fn instrument(original: &Sources, signature: &Signature, plan: &Plan) -> Instrumented {
    let mut sources = original.clone();
    let mut survey = Survey::default();
    for (path, code) in &mut sources.files {
        match rewrite(path, code, plan, &mut survey) {
            Some(rewritten) => *code = rewritten.into_bytes(),
            None => survey.uninstrumented.push(path.clone()),
        }
    }
    let mut root = sources.root_code().to_vec();
    root.extend(ending(signature).bytes());
    sources.files.insert(sources.root.clone(), root);
    for (name, code) in RUNTIME {
        let path = format!("{}/kata_trace/{name}", original.folder());
        sources.files.insert(path, code.into());
    }
    Instrumented { sources, survey }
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

/// What is added to the end of the root file.
fn ending(signature: &Signature) -> String {
    format!(
        "
        mod kata_trace;
        mod {ENTRY} {{
            use ::std::collections::*;
            pub {} {{
                crate::kata_trace::recorder::start(&kata_trace_log);
                crate::{}({})
            }}
        }}
        pub use {ENTRY}::{ENTRY};",
        entry(signature),
        signature.name,
        signature.names().join(", ")
    )
}
