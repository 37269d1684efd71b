//! What earlier releases had, and this one has not. Only `upgrade` needs to know.

/// Files and folders that were all the grader's.
pub const PATHS: [&str; 13] = [
    "crates/answer-key/examples/benchmark",
    "crates/answer-key/examples/benchmark.rs",
    "crates/answer-key/src/answers.rs",
    "crates/answer-key/src/apart.rs",
    "crates/answer-key/src/check.rs",
    "crates/answer-key/src/generate.rs",
    "crates/answer-key/src/key.rs",
    "crates/answer-key/tests/course",
    "crates/harness",
    "xtask/keys",
    "xtask/launcher",
    "xtask/student",
    "xtask/trace",
];

/// A file that may as well be the course's own, and what it held when it was the grader's.
pub const RUSTFMT: (&str, &str) = ("rustfmt.toml", "use_small_heuristics = \"Max\"\n");

/// Keys, and items of lists, in the manifests.
pub const SETTINGS: [&str; 7] = [
    "crates/harness/base",
    "kata-base",
    "xtask-keys",
    "xtask/keys",
    "xtask/launcher",
    "xtask/student",
    "xtask/trace",
];

/// The table in which `debug = false` kept debug information from the katas too.
pub const PROFILE_WITHOUT_DEBUG: [&str; 2] = ["profile", "dev"];

/// The paths that a key's module may import, and what each is now.
pub const IMPORTS: [(&str, &str); 3] = [
    ("kata_harness::text", "kata_harness::support::text"),
    ("language::Prose;", "language::LocalizedText as Prose;"),
    ("xtask_keys::", "xtask::key::"),
];
