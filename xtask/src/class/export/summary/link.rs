//! Links from the summary page, whose paths hold students' names.

use kata_harness::render::escape_markup;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// What has to be escaped in a path, for it to be an address.
const IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-');

/// A link to a file of the results.
pub fn link(path: &str, text: &str) -> String {
    let address = utf8_percent_encode(path, IN_A_PATH);
    format!("<a href=\"{address}\">{}</a>", escape_markup(text))
}
