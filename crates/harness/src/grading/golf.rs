//! Measures a solution for code golf. The size never changes a score.

use crate::model::sources::Sources;

/// The solution's bytes, without comments, blank lines, indentation or each file's last newline.
pub fn size(sources: &Sources) -> usize {
    sources
        .files
        .values()
        .map(|code| file_size(&String::from_utf8_lossy(code)))
        .sum()
}

fn file_size(code: &str) -> usize {
    let mut rest = code.trim_start_matches('\u{feff}');
    let mut kept = String::new();
    while let Some(first) = rest.chars().next() {
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            block_comment(rest)
        } else if let Some(length) = literal(rest) {
            // White space inside a literal counts, so it must not look like white space below.
            kept += &"x".repeat(length);
            length
        } else {
            kept.push(first);
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    let lines: Vec<&str> = kept
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    lines.join("\n").len()
}

/// The length of the comment that `code` starts with. Such comments nest.
fn block_comment(code: &str) -> usize {
    let mut at = 2;
    let mut depth = 1;
    while depth > 0 && at < code.len() {
        let rest = &code.as_bytes()[at..];
        if rest.starts_with(b"/*") {
            depth += 1;
            at += 2;
        } else if rest.starts_with(b"*/") {
            depth -= 1;
            at += 2;
        } else {
            at += 1;
        }
    }
    at
}

/// The length of the string or character literal that `code` starts with, if it starts with one.
/// One that never ends takes the rest, so that no text is searched twice.
fn literal(code: &str) -> Option<usize> {
    if let Some(after) = code.strip_prefix('r') {
        let hashes = after.len() - after.trim_start_matches('#').len();
        let body = after[hashes..].strip_prefix('"')?;
        let end = body.find(&format!("\"{}", &after[..hashes]));
        return Some(end.map_or(code.len(), |end| end + 2 * hashes + 3));
    }
    let mut characters = code.char_indices();
    let (_, quote) = characters.next().filter(|(_, c)| matches!(c, '"' | '\''))?;
    let is_lifetime = !code.starts_with("'\\") && code.chars().nth(2) != Some('\'');
    if quote == '\'' && is_lifetime {
        return None;
    }
    while let Some((at, c)) = characters.next() {
        if c == quote {
            return Some(at + 1);
        } else if c == '\\' {
            characters.next();
        }
    }
    Some(code.len())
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
