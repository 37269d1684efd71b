//! Finds brackets that nest too deeply, before the parser sees them.
//!
//! serde_yaml scans a whole file before it looks at its depth, and each token costs it a step for
//! every open bracket. So 100 KB of `[` would take it many seconds.

use std::mem::MaybeUninit;

use unsafe_libyaml::{
    YAML_FLOW_MAPPING_END_TOKEN, YAML_FLOW_MAPPING_START_TOKEN, YAML_FLOW_SEQUENCE_END_TOKEN,
    YAML_FLOW_SEQUENCE_START_TOKEN, YAML_STREAM_END_TOKEN, yaml_parser_delete,
    yaml_parser_initialize, yaml_parser_scan, yaml_parser_set_input_string, yaml_parser_t,
    yaml_token_delete, yaml_token_t,
};

use super::MOST_DEPTH;

/// With no more open brackets than this, the largest file still parses in a moment.
const HARMLESS_BRACKETS: usize = 100;

/// Whether a text has enough brackets to be slow, which spares a sweep a second scan.
pub fn could_be_slow(text: &str) -> bool {
    let mut brackets = 0;
    for line in text.lines() {
        // YAML allows no `- [` inside brackets, so one that starts a row opens no deeper level.
        let line = line.trim_ascii_start();
        let rest = line.strip_prefix("- [").unwrap_or(line);
        brackets += rest
            .bytes()
            .filter(|byte| matches!(byte, b'[' | b'{'))
            .count();
    }
    brackets > HARMLESS_BRACKETS
}

/// The line on which brackets first nest too deeply, counted from 1.
///
/// Only YAML's own scanner can tell a bracket from the same character in a text or a comment.
/// It is written in the style of C, which is why this needs `unsafe`.
#[allow(unsafe_code)]
pub fn first_line_too_deep(text: &str) -> Option<usize> {
    let mut parser = MaybeUninit::<yaml_parser_t>::uninit();
    let parser = parser.as_mut_ptr();
    let mut token = MaybeUninit::<yaml_token_t>::uninit();
    let token = token.as_mut_ptr();
    let mut depth: usize = 0;
    let mut line = 0;
    // SAFETY: the parser and each token are filled in before they are read, stay where they are,
    // and are deleted once. `text` outlives the parser.
    unsafe {
        if yaml_parser_initialize(parser).fail {
            return None;
        }
        yaml_parser_set_input_string(parser, text.as_ptr(), text.len() as u64);
        while depth <= MOST_DEPTH && yaml_parser_scan(parser, token).ok {
            let kind = (*token).type_;
            line = (*token).start_mark.line as usize + 1;
            yaml_token_delete(token);
            match kind {
                YAML_FLOW_SEQUENCE_START_TOKEN | YAML_FLOW_MAPPING_START_TOKEN => depth += 1,
                YAML_FLOW_SEQUENCE_END_TOKEN | YAML_FLOW_MAPPING_END_TOKEN => {
                    depth = depth.saturating_sub(1)
                }
                YAML_STREAM_END_TOKEN => break,
                _ => {}
            }
        }
        yaml_parser_delete(parser);
    }
    (depth > MOST_DEPTH).then_some(line)
}

#[test]
fn deep_brackets_are_found_before_parsing_whatever_comes_first() {
    for start in [
        "",
        "- name: a->b\n  rows: ",
        "a: b-'c\nd: ",
        "a: it's\nb: &x ",
        "a: |\n  '\nb: ",
        "--- ",
        "a: b\n  'c\nd: ",
    ] {
        let text = format!("{start}{}", "[".repeat(MOST_DEPTH + 1));
        assert_eq!(
            first_line_too_deep(&text),
            Some(text.lines().count()),
            "{start}"
        );
    }
}
