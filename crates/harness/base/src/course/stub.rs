//! What a student starts from: the kata's starter, or else a stub derived from its signature.

use super::{Spec, layout};
use crate::model::location::Location;
use crate::model::signature::Signature;
use crate::model::sources::Sources;
use crate::support::text::wrap;

fn stub(spec: &Spec) -> String {
    let mut text = format!("//! {}\n//!\n", spec.title);
    text += &format!("//! Read the task:     `cargo xtask show {}`\n", spec.name);
    text += &format!(
        "//! Check your answer: `cargo xtask grade {}`\n\n",
        spec.name
    );
    for line in wrap(&spec.summary, 76) {
        text += &format!("/// {line}\n");
    }
    text + &spec.signature.as_ref().map(function).unwrap_or_default()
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

/// Where the stub's `todo!()` is: on its last line but one.
pub fn todo_location(spec: &Spec) -> Location {
    let lines = stub(spec).lines().count() as u32;
    Location::new(&layout::root_file(&spec.name), lines - 1)
}

/// The function with nothing in it but `todo!()`, laid out as rustfmt would.
pub fn function(signature: &Signature) -> String {
    let mut text = format!("pub {signature} {{\n");
    if text.trim_end().len() > 100 {
        text = format!("pub fn {}(\n", signature.name);
        for declaration in signature.declarations() {
            text += &format!("    {declaration},\n");
        }
        text += &format!(") -> {} {{\n", signature.answer_type());
    }
    text += "    // Replace this function's body with your solution.\n";
    match signature.names().as_slice() {
        [] => {}
        [only] => text += &format!("    let _ = {only};\n"),
        names => text += &format!("    let _ = ({});\n", names.join(", ")),
    }
    text + "    todo!()\n}\n"
}
