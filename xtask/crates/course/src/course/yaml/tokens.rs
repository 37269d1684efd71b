//! A text as YAML's own scanner sees it. Only that can tell a bracket or a `#` from the same
//! character in a text, and only that knows how a value was spelled.

use std::mem::MaybeUninit;
use std::ops::ControlFlow;

use unsafe_libyaml::{
    YAML_ALIAS_TOKEN, YAML_ANCHOR_TOKEN, YAML_BLOCK_END_TOKEN, YAML_BLOCK_ENTRY_TOKEN,
    YAML_BLOCK_MAPPING_START_TOKEN, YAML_BLOCK_SEQUENCE_START_TOKEN, YAML_FLOW_MAPPING_END_TOKEN,
    YAML_FLOW_MAPPING_START_TOKEN, YAML_FLOW_SEQUENCE_END_TOKEN, YAML_FLOW_SEQUENCE_START_TOKEN,
    YAML_KEY_TOKEN, YAML_SCALAR_TOKEN, YAML_STREAM_END_TOKEN, YAML_VALUE_TOKEN, yaml_parser_delete,
    yaml_parser_initialize, yaml_parser_scan, yaml_parser_set_input_string, yaml_parser_t,
    yaml_token_delete, yaml_token_t, yaml_token_type_t,
};

/// One piece of YAML's syntax.
#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// How it is written, with any quotes.
    pub spelling: &'a str,
    /// All of the text after it.
    pub after: &'a str,
}

/// The kinds of token that we tell apart.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// `[` or `{`.
    Open,
    /// `]` or `}`.
    Close,
    /// Comes before a key, and has no spelling.
    Key,
    /// The `:` after a key.
    Colon,
    /// The `-` before an item.
    Dash,
    /// The start of an indented list or mapping.
    BlockStart,
    /// The end of an indented list or mapping.
    BlockEnd,
    /// `&name`
    Anchor,
    /// `*name`
    Alias,
    /// A text, a number or another single value.
    Scalar,
    Other,
}

/// Gives `visit` each token, until it breaks off, the text ends or the scanner finds an error.
///
/// The scanner is written in the style of C, which is why this needs `unsafe`.
#[allow(unsafe_code)]
pub fn scan<'a>(text: &'a str, mut visit: impl FnMut(Token<'a>) -> ControlFlow<()>) {
    let mut parser = MaybeUninit::<yaml_parser_t>::uninit();
    let parser = parser.as_mut_ptr();
    let mut raw = MaybeUninit::<yaml_token_t>::uninit();
    let raw = raw.as_mut_ptr();
    // SAFETY: the parser and each token are filled in before they are read, stay where they are,
    // and are deleted once. `text` outlives the parser.
    unsafe {
        if yaml_parser_initialize(parser).fail {
            return;
        }
        yaml_parser_set_input_string(parser, text.as_ptr(), text.len() as u64);
        while yaml_parser_scan(parser, raw).ok {
            let is_last = (*raw).type_ == YAML_STREAM_END_TOKEN;
            let start = (*raw).start_mark.index as usize;
            let end = (*raw).end_mark.index as usize;
            let token = Token {
                kind: kind((*raw).type_),
                line: (*raw).start_mark.line as usize + 1,
                spelling: text.get(start..end).unwrap_or_default(),
                after: text.get(end..).unwrap_or_default(),
            };
            yaml_token_delete(raw);
            if visit(token).is_break() || is_last {
                break;
            }
        }
        yaml_parser_delete(parser);
    }
}

fn kind(raw: yaml_token_type_t) -> Kind {
    match raw {
        YAML_FLOW_SEQUENCE_START_TOKEN | YAML_FLOW_MAPPING_START_TOKEN => Kind::Open,
        YAML_FLOW_SEQUENCE_END_TOKEN | YAML_FLOW_MAPPING_END_TOKEN => Kind::Close,
        YAML_KEY_TOKEN => Kind::Key,
        YAML_VALUE_TOKEN => Kind::Colon,
        YAML_BLOCK_ENTRY_TOKEN => Kind::Dash,
        YAML_BLOCK_MAPPING_START_TOKEN | YAML_BLOCK_SEQUENCE_START_TOKEN => Kind::BlockStart,
        YAML_BLOCK_END_TOKEN => Kind::BlockEnd,
        YAML_ANCHOR_TOKEN => Kind::Anchor,
        YAML_ALIAS_TOKEN => Kind::Alias,
        YAML_SCALAR_TOKEN => Kind::Scalar,
        _ => Kind::Other,
    }
}
