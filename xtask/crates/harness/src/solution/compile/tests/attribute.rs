//! The attribute that takes the place of `#[test]` in a course's tests.
//!
//! The grader embeds this file, and compiles it once per toolchain as a procedural macro. Rust's
//! own test runner believes a process that exits with 0, and cannot leave out a test that does
//! not compile, so it is not used.

use std::collections::BTreeMap;
use std::sync::Mutex;

use proc_macro::{Delimiter, Span, TokenStream, TokenTree};

/// How many tests have had their name at each place. A macro can make several from one name.
static NAMES_SEEN: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());

/// A test, taken apart.
struct Test {
    /// The function, without the attributes that only Rust's own runner knows.
    function: TokenStream,
    name: String,
    /// Where its name is.
    start: Span,
    /// Where its body is.
    end: Span,
    /// With `#[should_panic]`, the literal that the message must contain.
    should_panic: Option<String>,
}

/// The grader's file `task` says what to do: `list`, or the runtime's name and the ids to keep.
#[cfg_attr(not(test), proc_macro_attribute)]
pub fn test(_: TokenStream, item: TokenStream) -> TokenStream {
    let Some(test) = take_apart(item) else {
        return code("compile_error!(\"kata-test is not a plain function\");");
    };
    let place = format!("{}_{}", test.start.line(), test.start.column());
    let mut seen = NAMES_SEEN.lock().expect("nothing panics under this lock");
    let count = seen.entry(place.clone()).or_default();
    *count += 1;
    let id = format!("{place}_{count}");

    let task = std::fs::read_to_string("task").expect("the grader's task");
    let mut words = task.split(' ');
    let runtime = words.next().unwrap_or_default();
    if runtime == "list" {
        return describe(&test, &id);
    }
    if !words.any(|kept| kept == id) {
        return TokenStream::new();
    }
    let name = &test.name;
    let mut output = code(&format!(
        "const _: () = {{
            #[unsafe(export_name = \"{runtime}_{id}\")]
            fn {runtime}() -> ::{runtime}::runtime::tests::Bool {{
                ::{runtime}::runtime::tests::succeeded({name}())
            }}
        }};"
    ));
    output.extend(test.function);
    output
}

/// An error that describes the test. Errors get out even where the solution's crate is absent,
/// and only `module_path!` knows which module a test is in.
fn describe(test: &Test, id: &str) -> TokenStream {
    let Test {
        name, start, end, ..
    } = test;
    let end = end.end();
    let mut words = String::new();
    collect_words(test.function.clone(), &mut words);
    let should_panic = match &test.should_panic {
        Some(literal) => format!(", \"|\", {literal}"),
        None => String::new(),
    };
    code(&format!(
        "::core::compile_error!(concat!(\"kata-test|{id}|\", module_path!(), \"::{name}|{} {} {} {}|{words}\"{should_panic}));",
        start.line(),
        start.column(),
        end.line(),
        end.column(),
    ))
}

fn take_apart(item: TokenStream) -> Option<Test> {
    let mut tokens: Vec<TokenTree> = Vec::new();
    let mut should_panic = None;
    for token in item {
        let follows_a_hash = tokens.last().is_some_and(|last| last.to_string() == "#");
        if follows_a_hash && let TokenTree::Group(attribute) = &token {
            let text = attribute.stream().to_string();
            if text.starts_with("should_panic") {
                should_panic = Some(first_literal(attribute.stream()).unwrap_or("\"\"".to_owned()));
            }
            if text.starts_with("should_panic") || text.starts_with("ignore") {
                tokens.pop();
                continue;
            }
        }
        tokens.push(token);
    }
    let is = |token: &TokenTree, word: &str| matches!(token, TokenTree::Ident(own) if own.to_string() == word);
    let keyword = tokens.iter().position(|token| is(token, "fn"))?;
    let name = tokens.get(keyword + 1)?;
    let TokenTree::Group(parameters) = tokens.get(keyword + 2)? else {
        return None;
    };
    let takes_nothing =
        parameters.delimiter() == Delimiter::Parenthesis && parameters.stream().is_empty();
    if !takes_nothing || tokens[..keyword].iter().any(|token| is(token, "async")) {
        return None;
    }
    Some(Test {
        name: name.to_string(),
        start: name.span(),
        end: tokens.last()?.span(),
        should_panic,
        function: tokens.into_iter().collect(),
    })
}

fn first_literal(tokens: TokenStream) -> Option<String> {
    tokens.into_iter().find_map(|token| match token {
        TokenTree::Literal(literal) => Some(literal.to_string()),
        TokenTree::Group(group) => first_literal(group.stream()),
        TokenTree::Ident(_) | TokenTree::Punct(_) => None,
    })
}

fn collect_words(tokens: TokenStream, words: &mut String) {
    for token in tokens {
        match token {
            TokenTree::Ident(word) => *words += &format!("{word} "),
            TokenTree::Group(group) => collect_words(group.stream(), words),
            TokenTree::Literal(_) | TokenTree::Punct(_) => {}
        }
    }
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("code of our own")
}
