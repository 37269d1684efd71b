//! What an instructor made with a release keeps working. `release-0.1/README.md` lists the files.

mod key;
mod results;
mod subset;

use crate::copies;
use crate::support::Place;

/// The release's files, from the top of the repository.
const RELEASE: &str = "crates/answer-key/tests/course/compatibility/release-0.1";

/// A copy of the release's course, hidden cases, roster, students and results.
fn release() -> Place {
    let place = Place::new();
    copies::copy_as(RELEASE, &place, ".");
    place
}
