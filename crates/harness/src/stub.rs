//! Writes the file that a student starts from.

use crate::course::Spec;
use crate::signature::Signature;
use crate::text::wrap;

/// The kata's `src/lib.rs` before anyone has worked on it.
pub fn stub(spec: &Spec) -> String {
    let mut text = format!("//! {}\n//!\n", spec.title);
    text += &format!("//! Read the task:     `cargo xtask show {}`\n", spec.name);
    text += &format!(
        "//! Check your answer: `cargo xtask grade {}`\n\n",
        spec.name
    );
    for line in wrap(&spec.summary, 76) {
        text += &format!("/// {line}\n");
    }
    text + &function(&spec.signature)
}

/// The function with nothing in it but `todo!()`, laid out as rustfmt would.
pub fn function(signature: &Signature) -> String {
    let mut text = format!("pub {signature} {{\n");
    if text.trim_end().len() > 100 {
        let list: String = signature
            .declarations()
            .iter()
            .map(|d| format!("    {d},\n"))
            .collect();
        text = format!(
            "pub fn {}(\n{list}) -> {} {{\n",
            signature.name,
            signature.answer_type()
        );
    }
    text += "    // Replace this function's body with your solution.\n";
    match signature.names().as_slice() {
        [] => {}
        [only] => text += &format!("    let _ = {only};\n"),
        names => text += &format!("    let _ = ({});\n", names.join(", ")),
    }
    text + "    todo!()\n}\n"
}
