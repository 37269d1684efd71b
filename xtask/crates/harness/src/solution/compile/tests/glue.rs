//! The code that we add to a file of tests, and to the solution around it, to make a program.

use std::collections::BTreeMap;

use super::attribute_file;
use crate::course::{TestFile, layout};
use crate::model::signature::identifier;
use crate::model::sources::Sources;
use crate::model::tokens::{self, Token};
use crate::support::digest::Digest;

/// The macros that a solution could replace with ones that let a test pass.
const DECIDING_MACROS: [&str; 8] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "format",
    "matches",
    "panic",
    "unreachable",
    "vec",
];

pub struct Glue<'a> {
    kata: &'a str,
    file: &'a TestFile,
    /// Where the tests are in the scratch folder, which is what messages call them.
    pub path: String,
    /// Our runtime's name. It holds the solution's digest, so the solution cannot hold the name.
    pub runtime: String,
}

impl<'a> Glue<'a> {
    pub fn new(kata: &'a str, file: &'a TestFile, solution: &Digest) -> Self {
        Self {
            kata,
            file,
            path: Self::path_of(kata, file),
            runtime: format!("kata_{}", &solution.as_str()[..20]),
        }
    }

    /// A hidden file is given the place of a visible one, as its own can be anywhere.
    fn path_of(kata: &str, file: &TestFile) -> String {
        let name = file.path.rsplit('/').next().unwrap_or_default();
        format!("{}/{name}", layout::cases(kata))
    }

    /// The crates that the tests can name.
    pub fn flags(&self) -> Vec<String> {
        let runtime = &self.runtime;
        let mut flags = vec![
            format!("--extern={runtime}=libruntime.rlib"),
            self.attribute_flag(),
        ];
        if let Ok(name) = identifier(&layout::module(self.kata))
            && self.file.inside.is_none()
        {
            flags.push(format!("--extern={name}=libkata.rlib"));
        }
        flags
    }

    pub fn attribute_flag(&self) -> String {
        format!("--extern={}_attribute={}", self.runtime, attribute_file())
    }

    /// The file, with our attribute for each `#[test]`, and with `cfg(test)` made true.
    ///
    /// The compiler is not given `--cfg test`, which would bring in the student's own tests.
    pub fn marked_code(&self) -> String {
        let code = &self.file.code;
        let tokens = tokens::meaningful(code);
        let mut marked = String::new();
        let mut copied = 0;
        let in_a_condition = conditions(&tokens);
        for (index, token) in tokens.iter().enumerate() {
            if token.text != "test" {
                continue;
            }
            let replacement = match (
                neighbour(&tokens, index, -2),
                neighbour(&tokens, index, -1),
                neighbour(&tokens, index, 1),
            ) {
                ("#", "[", "]") => self.attribute(),
                (_, "(" | ",", ")" | ",") if in_a_condition[index] => "true".to_owned(),
                _ => continue,
            };
            marked += &code[copied..token.start];
            marked += &replacement;
            copied = token.end();
        }
        marked + &code[copied..]
    }

    fn attribute(&self) -> String {
        format!("::{}_attribute::test", self.runtime)
    }

    /// The crate to compile: the tests' `code` alone, or the solution with them inside.
    pub fn crate_with(&self, code: &str, solution: &Sources) -> Sources {
        let Some(inside) = &self.file.inside else {
            return Sources::single(&self.path, code);
        };
        let mut files: BTreeMap<String, Vec<u8>> = solution.files.clone();
        files.insert(self.path.clone(), code.into());
        // The reference solution's files are in another folder than a student's.
        let from_src = inside
            .strip_prefix(&layout::sources(self.kata))
            .unwrap_or(inside);
        let is_root = from_src == "/lib.rs";
        let parent = if is_root {
            solution.root.clone()
        } else {
            format!("{}{from_src}", solution.folder())
        };
        if let Some(parent_code) = files.get_mut(&parent) {
            let way_up = "../".repeat(parent.matches('/').count());
            parent_code.extend(self.child_module(&way_up).into_bytes());
        }
        Sources {
            root: solution.root.clone(),
            files,
        }
    }

    fn child_module(&self, way_up: &str) -> String {
        let runtime = &self.runtime;
        let tokens = tokens::meaningful(&self.file.code);
        let mut text = String::from("\n");
        for name in DECIDING_MACROS {
            // The tests may import a macro of that name themselves.
            let is_imported = (0..tokens.len())
                .any(|index| tokens[index].text == name && is_in_an_import(&tokens, index));
            if !is_imported {
                text += &format!(
                    "#[allow(unused)] macro_rules! {name} {{ ($($all:tt)*) => {{ ::{runtime}::runtime::tests::{name}!($($all)*) }} }}\n"
                );
            }
        }
        text + &format!(
            "#[allow(unused)] #[path = {:?}] mod {runtime}_tests;\n",
            format!("{way_up}{}", self.path)
        )
    }

    /// A `main` that runs whichever of these tests it is asked for. Tests can be private, so it
    /// reaches each one by the name that our attribute has exported it under.
    pub fn main(&self, ids: &[&str]) -> String {
        let runtime = &self.runtime;
        let mut declarations = String::new();
        let mut table = String::new();
        for id in ids {
            declarations += &format!("safe fn {runtime}_{id}() -> bool;");
            table += &format!("tests::Test(\"{id}\", {runtime}_{id}),");
        }
        format!(
            "\nmod {runtime}_main {{
                use ::{runtime}::runtime::{{serve, tests}};
                unsafe extern \"Rust\" {{ {declarations} }}
                pub fn main() {{ serve(|question, reply| tests::answer(question, reply, &[{table}])) }}
            }}
            use {runtime}_main::main;"
        )
    }

    /// A message of the compiler's, as it would be without our additions.
    pub fn without_traces(&self, message: &str) -> String {
        let mut lines = Vec::new();
        for line in message.lines() {
            let mut line = line.replace(&self.attribute(), "test");
            line = line.replace(&format!("::{}::runtime::tests::", self.runtime), "");
            line = line
                .replace(&format!("{}_tests::", self.runtime), "")
                .replace(&self.runtime, "kata");
            // The path of tests that are inside the solution starts from one of its files.
            if let Some(file) = line.replace('\\', "/").find(&format!("../{}", self.path))
                && let Some(space) = line[..file].rfind(' ')
            {
                line.replace_range(space + 1..file + "../".len(), "");
            }
            lines.push(line);
        }
        lines.join("\n")
    }
}

fn neighbour<'a>(tokens: &[Token<'a>], index: usize, step: isize) -> &'a str {
    let token = index
        .checked_add_signed(step)
        .and_then(|index| tokens.get(index));
    token.map_or("", |token| token.text)
}

/// For each token, whether it is in the condition of a `cfg`, `cfg!` or `cfg_attr`.
pub fn conditions(tokens: &[Token]) -> Vec<bool> {
    #[derive(Clone, Copy, PartialEq)]
    enum Inside {
        Condition,
        /// What follows the first comma of a `cfg_attr` is attributes.
        ConditionUntilComma,
        Other,
    }
    let mut open = Vec::new();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let here = open.last().copied().unwrap_or(Inside::Other);
        found.push(here != Inside::Other);
        let before = (neighbour(tokens, index, -2), neighbour(tokens, index, -1));
        match (before, token.text) {
            (("cfg", "!") | ("[" | "," | "(", "cfg"), "(") => open.push(Inside::Condition),
            ((_, "cfg_attr"), "(") => open.push(Inside::ConditionUntilComma),
            (_, "(") if here == Inside::Other => open.push(Inside::Other),
            (_, "(") => open.push(Inside::Condition),
            (_, ")") => drop(open.pop()),
            (_, ",") if here == Inside::ConditionUntilComma => {
                open.pop();
                open.push(Inside::Other);
            }
            _ => {}
        }
    }
    found
}

/// Whether the name at `index` ends a path in a `use`.
fn is_in_an_import(tokens: &[Token], index: usize) -> bool {
    if !matches!(neighbour(tokens, index, 1), ";" | "," | "}") {
        return false;
    }
    let mut statement = tokens[..index]
        .iter()
        .rev()
        .take(100)
        .take_while(|token| token.text != ";");
    // `use std::panic` and `use std::vec` are for the modules.
    statement.any(|token| token.text == "use") && neighbour(tokens, index, -3) != "std"
}
