//! Turns a file that a spreadsheet or an editor saved into text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use kata_harness::support::error::{Error, Problem, Result};

use super::shown;

const MOST_MIB: usize = 16;
const MOST_BYTES: usize = MOST_MIB << 20;
/// How much the detector sees, from the first byte that is not ASCII. More only takes longer.
const SAMPLE_BYTES: usize = 32 << 10;
/// How `.xlsx`, `.ods` and `.zip` files start, and how `.xls` files do.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

pub struct Saved {
    /// With `\n` line ends.
    pub text: String,
    /// The name of the encoding, if it is not Unicode and so had to be guessed.
    pub guessed: Option<&'static str>,
}

pub fn read(path: &Path) -> Result<Saved> {
    // A pipe or a device does not say how long it is, so the reading itself has to stop.
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(Error::io("read", path))?;
    file.take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::io("read", path))?;

    let refuse = |what: &str, help: &str| {
        let problem = Problem::new(format!("{} {what}", shown(path)), help);
        Err(problem.into())
    };
    if WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start)) {
        return refuse("is a spreadsheet or an archive", "save it as CSV");
    }
    if bytes.len() > MOST_BYTES {
        return refuse(
            &format!("is larger than the limit of {MOST_MIB} MiB"),
            "check that it is the right file, or split it",
        );
    }
    let (text, encoding, is_damaged) = encoding_of(&bytes).decode(&bytes);
    if is_damaged || text.contains('\0') {
        return refuse(
            &format!("is not valid {} text", encoding.name()),
            "save it as CSV in UTF-8",
        );
    }
    let is_unicode = [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    let text = text.trim_start_matches('\u{feff}');
    Ok(Saved {
        text: text.replace("\r\n", "\n").replace('\r', "\n"),
        guessed: (!is_unicode).then(|| encoding.name()),
    })
}

/// A byte-order mark overrules this when the bytes are decoded.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // chardetng does not look for UTF-16, and rosters saved without the mark must keep loading.
        [1..=0xFF, 0, ..] => UTF_16LE,
        [0, 1..=0xFF, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => {
            let end = bytes
                .len()
                .min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
            let mut detector = EncodingDetector::new();
            detector.feed(&bytes[..end], end == bytes.len());
            detector.guess(None, false)
        }
    }
}
