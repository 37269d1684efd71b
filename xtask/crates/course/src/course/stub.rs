//! What a student starts from: the kata's starter, or else a stub derived from its signature.

use super::{Spec, layout};
use crate::model::location::Location;
use crate::model::signature::{Parameter, Signature};
use crate::model::sources::Sources;
use crate::model::tokens;
use crate::support::text::wrap;

fn stub(spec: &Spec) -> String {
    let mut text = format!("//! {}\n//!\n", spec.title.english);
    text += &format!("//! Read the task:     `cargo xtask show {}`\n", spec.name);
    text += &format!(
        "//! Check your answer: `cargo xtask grade {}`\n\n",
        spec.name
    );
    text += &spec.signature.as_ref().map(imports).unwrap_or_default();
    for line in wrap(&spec.summary.english, 76) {
        text += &format!("/// {line}\n");
    }
    text + &spec.signature.as_ref().map(definition).unwrap_or_default()
}

/// The kata's `src/` before anyone has worked on it.
pub fn sources(spec: &Spec) -> Sources {
    match &spec.starter {
        Some(starter) => starter.clone(),
        None => Sources::single(&layout::root_file(&spec.name), &stub(spec)),
    }
}

/// Whether nobody has worked on these sources.
///
/// A starter may have been laid out anew. A stub that has is found out by running it.
pub fn is_untouched(spec: &Spec, work: &Sources) -> bool {
    match &spec.starter {
        Some(starter) => work.is_same_code_as(starter),
        None => *work == sources(spec),
    }
}

/// Whether these sources have code of the student's own, beyond a function that is only `todo!()`.
pub fn has_work(spec: &Spec, work: &Sources) -> bool {
    let code = String::from_utf8_lossy(work.root_code());
    let words = tokens::meaningful(&code)
        .into_iter()
        .map(|token| token.text);
    let body: String = words.skip_while(|word| *word != "{").collect();
    let is_bare = ["{todo!()}", "{unimplemented!()}"].contains(&body.as_str())
        || tokens::same_code(&code, &stub(spec));
    let is_alone = work.files.len() == 1;
    !(is_bare && is_alone || work.is_same_code_as(&sources(spec)))
}

/// Where the stub's `todo!()` is: on its last line but one.
pub fn todo_location(spec: &Spec) -> Location {
    let lines = stub(spec).lines().count() as u32;
    Location::new(&layout::root_file(&spec.name), lines - 1)
}

/// The function with nothing in it but `todo!()`, after the imports that it needs.
pub fn function(signature: &Signature) -> String {
    imports(signature) + &definition(signature)
}

fn imports(signature: &Signature) -> String {
    match signature.imports().as_slice() {
        [] => String::new(),
        [only] => format!("use std::collections::{only};\n\n"),
        names => format!("use std::collections::{{{}}};\n\n", names.join(", ")),
    }
}

/// The function alone, laid out as rustfmt would.
fn definition(signature: &Signature) -> String {
    let mut text = format!("pub {signature} {{\n");
    if text.trim_end().len() > 100 {
        text = format!("pub {}(\n", signature.opening());
        for declaration in signature.declarations() {
            text += &format!("    {declaration},\n");
        }
        text += &format!("){} {{\n", signature.ending());
    }
    text += "    // Replace this function's body with your solution.\n";
    let mut uses = Vec::new();
    for parameter in &signature.parameters {
        uses.push(harmless_use(parameter, signature));
    }
    match uses.as_slice() {
        [] => {}
        [only] => text += &format!("    let _ = {only};\n"),
        several => text += &format!("    let _ = ({});\n", several.join(", ")),
    }
    text + "    todo!()\n}\n"
}

/// Keeps the compiler from warning of an unused parameter or `mut`, and moves nothing.
fn harmless_use(parameter: &Parameter, signature: &Signature) -> String {
    let name = &parameter.name;
    if parameter.is_mut {
        format!("&mut {name}")
    } else if parameter.ty.is_copy() || signature.is_of_first_release() {
        // Stored stubs are known by their text, so theirs stays as it is.
        name.clone()
    } else {
        format!("&{name}")
    }
}
