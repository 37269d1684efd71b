//! Splits Rust code into its words, literals and symbols. It never fails, whatever the text is.

/// What a piece of code is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TokenKind {
    /// White space.
    Space,
    /// A comment of any kind.
    Comment,
    /// A string or a character, with its quotes.
    Literal,
    /// A name, a keyword or a number.
    Word,
    /// Any other single character.
    Symbol,
}

/// One piece of code.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Token<'a> {
    /// What it is.
    pub kind: TokenKind,
    /// Its text.
    pub text: &'a str,
    /// The byte at which it starts.
    pub start: usize,
}

impl Token<'_> {
    /// The byte after its last.
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Every piece of `code`, in order.
pub fn all(code: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = code[start..].chars().next() {
        let rest = &code[start..];
        let (kind, length) = if first.is_whitespace() || first == '\u{feff}' {
            (TokenKind::Space, first.len_utf8())
        } else if rest.starts_with("//") {
            (TokenKind::Comment, rest.find('\n').unwrap_or(rest.len()))
        } else if rest.starts_with("/*") {
            (TokenKind::Comment, block_comment(rest))
        } else if let Some(length) = raw_string(rest).or_else(|| quoted(rest)) {
            (TokenKind::Literal, length)
        } else if is_in_a_word(first) {
            (
                TokenKind::Word,
                rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len()),
            )
        } else {
            (TokenKind::Symbol, first.len_utf8())
        };
        tokens.push(Token {
            kind,
            text: &rest[..length],
            start,
        });
        start += length;
    }
    tokens
}

/// The pieces that the compiler cares about: no white space, and no comments.
pub fn meaningful(code: &str) -> Vec<Token<'_>> {
    let mut tokens = all(code);
    tokens.retain(|token| !matches!(token.kind, TokenKind::Space | TokenKind::Comment));
    tokens
}

/// How many tokens there are up to and including the bracket that closes the first one.
pub fn bracketed(tokens: &[Token]) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return index + 1;
        }
    }
    tokens.len()
}

/// Whether two texts are the same code, apart from layout and comments.
pub fn same_code(first: &str, second: &str) -> bool {
    without_layout(first) == without_layout(second)
}

fn without_layout(code: &str) -> Vec<&str> {
    let mut kept: Vec<&str> = Vec::new();
    for token in meaningful(code) {
        // rustfmt adds or removes a comma at the end of a list.
        if matches!(token.text, ")" | "]" | "}") && kept.last() == Some(&",") {
            kept.pop();
        }
        kept.push(token.text);
    }
    kept
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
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

/// The length of the raw string that `code` starts with, if it starts with one.
/// One that never ends takes the rest, so that no text is searched twice.
fn raw_string(code: &str) -> Option<usize> {
    let after_prefix = ["r", "br", "cr"]
        .iter()
        .find_map(|prefix| code.strip_prefix(prefix))?;
    let after_hashes = after_prefix.trim_start_matches('#');
    let body = after_hashes.strip_prefix('"')?;
    let closing = format!("\"{}", "#".repeat(after_prefix.len() - after_hashes.len()));
    match body.find(&closing) {
        Some(end) => Some(code.len() - body.len() + end + closing.len()),
        None => Some(code.len()),
    }
}

/// The same for a plain string or a character.
fn quoted(code: &str) -> Option<usize> {
    let mut characters = code.char_indices();
    let (_, quote) = characters.next()?;
    let is_a_character =
        code.starts_with("'\\") || (quote == '\'' && code.chars().nth(2) == Some('\''));
    if quote != '"' && !is_a_character {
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
fn layout_and_comments_are_not_code() {
    let code = "fn f<'a>(x: &'a str) { g(x, \"a b\") }";
    assert!(same_code(
        code,
        "/// Doc.\nfn f<'a>(\n    x: &'a str,\n) {\n    g(x, /* c */ \"a b\")\n}\n"
    ));
    for other in ["\"a  b\"", "\"a b\" // )", "r\"a b\""] {
        assert!(!same_code(code, &code.replace("\"a b\"", other)), "{other}");
    }
}
