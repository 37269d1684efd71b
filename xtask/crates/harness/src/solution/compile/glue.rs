//! The code that we add to a solution to make a program of it.

use crate::model::WIRE_SOURCE;
use crate::model::signature::Signature;
use crate::model::sources::Sources;

/// A file that we write out and compile.
pub struct File {
    pub name: &'static str,
    pub code: &'static str,
}

/// The crate `kata_runtime`, whose root is the first file.
pub const RUNTIME: [File; 8] = [
    File {
        name: "lib.rs",
        code: "pub mod runtime; pub mod wire; pub use std::collections;
               #[global_allocator]
               static ALLOCATOR: runtime::memory::Capped = runtime::memory::Capped;",
    },
    File {
        name: "runtime/mod.rs",
        code: include_str!("../worker/runtime/mod.rs"),
    },
    File {
        name: "runtime/budgets.rs",
        code: include_str!("../worker/runtime/budgets.rs"),
    },
    File {
        name: "runtime/channel.rs",
        code: include_str!("../worker/runtime/channel.rs"),
    },
    File {
        name: "runtime/memory.rs",
        code: include_str!("../worker/runtime/memory.rs"),
    },
    File {
        name: "runtime/metering.rs",
        code: include_str!("../worker/runtime/metering.rs"),
    },
    File {
        name: "runtime/panics.rs",
        code: include_str!("../worker/runtime/panics.rs"),
    },
    File {
        name: "wire.rs",
        code: WIRE_SOURCE,
    },
];

/// A whole `main.rs`, for a solution that was built as the `library`.
pub fn main_file(signature: &Signature, library: &str) -> String {
    entry_point(signature, library)
}

/// The same, to go at the end of the student's own file.
pub fn appended_main(signature: &Signature) -> String {
    let entry_point = entry_point(signature, "crate");
    format!("\n#[allow(unused)] mod kata_worker {{ {entry_point} }}\nuse kata_worker::main;")
}

/// Whether [`appended_main`] would leave the meaning of these sources as it is.
pub fn can_append_to(sources: &Sources) -> bool {
    if !ends_with_a_whole_item(sources.root_code()) {
        return false;
    }
    // In one crate with our code, a solution could use or replace it.
    !sources.files.values().any(|code| {
        let code = String::from_utf8_lossy(code);
        code.contains("kata_runtime") || code.contains("kata_worker")
    })
}

/// After a stray `pub` or doc comment, code that we add would make a broken file whole.
fn ends_with_a_whole_item(code: &[u8]) -> bool {
    let code = String::from_utf8_lossy(code);
    let last_line = code
        .trim_ascii_end()
        .lines()
        .next_back()
        .unwrap_or_default();
    last_line.ends_with(['}', ';']) && !last_line.contains('/')
}

/// The worker's `main`: it decodes the arguments, calls the function in the crate `home` and
/// encodes the answer. The `pub use` compiles only if that function is public.
fn entry_point(signature: &Signature, home: &str) -> String {
    let Signature { name, returns, .. } = signature;
    let mut decoding = String::new();
    let mut arguments = String::new();
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let ty = &parameter.ty;
        let handing = if ty.borrows() { "lend" } else { "give" };
        decoding += &format!("let argument{index}: {ty} = wire.argument();");
        decoding += &format!("memory::{handing}_argument();");
        arguments += &format!("argument{index},");
    }
    format!(
        "pub use {home}::{name} as solution;
        use ::kata_runtime::collections::{{BTreeMap, BTreeSet, HashMap, HashSet}};
        use ::kata_runtime::runtime::{{memory, metering, serve}};
        pub fn main() {{
            serve(|wire, reply| {{
                {decoding}
                metering::set(true);
                let answer: {returns} = solution({arguments});
                metering::set(false);
                ::kata_runtime::wire::Encode::encode(&answer, reply);
                metering::set(true);
            }});
        }}"
    )
}
