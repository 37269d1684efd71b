//! Measures a solution for code golf. The size never changes a score.

use crate::model::sources::Sources;
use crate::model::tokens::{self, TokenKind};

/// The solution's bytes, without comments, blank lines, indentation or each file's last newline.
pub fn size(sources: &Sources) -> usize {
    sources
        .files
        .values()
        .map(|code| file_size(&String::from_utf8_lossy(code)))
        .sum()
}

fn file_size(code: &str) -> usize {
    let mut kept = String::new();
    for token in tokens::all(code.trim_start_matches('\u{feff}')) {
        match token.kind {
            TokenKind::Comment => {}
            // White space inside a literal counts, so it must not look like white space below.
            TokenKind::Literal => kept += &"x".repeat(token.text.len()),
            TokenKind::Space | TokenKind::Word | TokenKind::Symbol => kept += token.text,
        }
    }
    let lines: Vec<&str> = kept
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    lines.join("\n").len()
}

#[test]
fn only_code_counts() {
    for (code, counted) in [
        (
            "/// Doc.\nfn f() {\n\n    g(); // why\n}\n",
            "fn f() {\ng();\n}",
        ),
        ("r#\" never  // ends", "r#\" never  // ends"),
        ("a/* one /* two */ still */b", "ab"),
        ("f(\"// \\\" kept\n  \")", "f(\"// \\\" kept\n  \")"),
        ("f('\"', '\\'') // \"", "f('\"', '\\'')"),
        ("fn f<'a>(x: &'a u8) // it's", "fn f<'a>(x: &'a u8)"),
        ("r#\"ñ\" // \"# // gone", "r#\"ñ\" // \"#"),
    ] {
        assert_eq!(file_size(code), counted.len(), "{code}");
    }
}
