//! What a kata's `allow` lets its solution and its tests do.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use crate::support::error::Problem;

/// The permissions of one kata.
pub type Permissions = BTreeSet<Permission>;

/// Something that code may do only if its kata says so.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Permission {
    /// Use `unsafe`.
    Unsafe,
    /// Start programs.
    Processes,
    /// Listen and connect on a loopback interface of its own.
    Loopback,
}

impl Permission {
    /// Every one.
    pub const ALL: [Self; 3] = [Self::Unsafe, Self::Processes, Self::Loopback];
}

impl fmt::Display for Permission {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Unsafe => "unsafe",
            Self::Processes => "processes",
            Self::Loopback => "loopback",
        })
    }
}

impl FromStr for Permission {
    type Err = Problem;

    fn from_str(word: &str) -> Result<Self, Problem> {
        let mut all = Self::ALL.into_iter();
        all.find(|known| known.to_string() == word).ok_or_else(|| {
            Problem::new(
                format!("there is no permission called {word:?}"),
                "use `unsafe`, `processes` or `loopback`",
            )
        })
    }
}

/// The words for `permissions`, with commas between them.
pub fn list(permissions: &Permissions) -> String {
    let words: Vec<String> = permissions.iter().map(Permission::to_string).collect();
    words.join(", ")
}
