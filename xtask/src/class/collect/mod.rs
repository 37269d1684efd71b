//! The record of what each student has handed in. It knows no deadline, and holds no mark.
//!
//! | Under `collected/looks.v1/` | Holds |
//! |---|---|
//! | `index.json` | Whose each address has been, and the course's own commits |
//! | `ADDRESS/looks.json` | When that address was looked at, and what was there |
//! | `ADDRESS/git/` | Every commit that was seen |
//! | `ADDRESS/versions/` | The katas' sources: of each snapshot, and of each commit that was needed |
//!
//! The other folders in `collected/` are as the second release wrote them, and are only read.

pub mod archive;
pub mod course_commits;
pub mod index;
pub mod look;
pub mod record;
pub mod released;
pub mod version;

use kata_harness::support::error::Result;

pub const FOLDER: &str = "collected";
/// No assignment's name has a dot.
pub const LOOKS: &str = "looks.v1";
pub const AGAIN: &str = "run this again with --collect-again, which trusts the commits' dates; \
                         with --assignment and --only, it leaves all other saved work as it is";

/// Lets any error go but the machine's own shortage.
pub fn if_readable<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is_shortage() => Err(error),
        result => Ok(result.ok()),
    }
}
