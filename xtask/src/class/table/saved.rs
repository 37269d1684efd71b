//! Turns a file that a spreadsheet or an editor saved into text.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use kata_harness::support::error::{Error, Problem, Result};

use super::shown;

const MAX_MIB: usize = 16;
const MAX_BYTES: usize = MAX_MIB << 20;
/// How much the detector sees, from the first byte that is not ASCII. More only takes longer.
const SAMPLE_BYTES: usize = 32 << 10;
/// A guess other than the commonest encoding must rest on this many different letters.
const MIN_LETTERS: usize = 5;
/// How `.xlsx`, `.ods` and `.zip` files start, and how `.xls` files do.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// Reads the name that follows `--encoding`.
pub fn parse_encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label(name.as_bytes()).ok_or("write a name such as windows-1252 or shift_jis")
}

/// The text, with `\n` line ends. A `named` encoding is used only if the file is not Unicode.
pub fn read(path: &Path, named: Option<&'static Encoding>) -> Result<String> {
    // A pipe or a device does not say how long it is, so the reading itself has to stop.
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(Error::io("read", path))?;
    file.take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::io("read", path))?;

    let refuse = |what: &str, help: &str| {
        let problem = Problem::new(format!("{} {what}", shown(path)), help);
        Err(problem.into())
    };
    if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return refuse("is a spreadsheet or an archive", "save it as CSV");
    }
    if bytes.len() > MAX_BYTES {
        return refuse(
            &format!("is larger than the limit of {MAX_MIB} MiB"),
            "check that it is the right file, or split it",
        );
    }
    let known = unicode_of(&bytes).or(named);
    let (text, encoding, is_damaged) = known.unwrap_or_else(|| guess(&bytes)).decode(&bytes);
    if is_damaged || text.contains('\0') {
        return refuse(
            &format!("is not valid {} text", encoding.name()),
            "save it as CSV in UTF-8",
        );
    }
    if known.is_none() && encoding != WINDOWS_1252 && !has_enough_letters(&text) {
        return refuse(
            "is not Unicode, and has too few accents to tell its encoding",
            &format!(
                "save it as CSV in UTF-8, or add --encoding windows-1252, or --encoding {}, \
                 whichever it is",
                encoding.name()
            ),
        );
    }
    let text = text.trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn unicode_of(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        // chardetng does not look for UTF-16, and rosters saved without the mark must keep loading.
        [1..=0xFF, 0, ..] => Some(UTF_16LE),
        [0, 1..=0xFF, ..] => Some(UTF_16BE),
        _ if str::from_utf8(bytes).is_ok() => Some(UTF_8),
        _ => Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new();
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, false)
}

fn has_enough_letters(text: &str) -> bool {
    let mut letters = HashSet::new();
    let mut beyond_ascii = text.chars().filter(|letter| !letter.is_ascii());
    beyond_ascii.any(|letter| letters.insert(letter) && letters.len() == MIN_LETTERS)
}
