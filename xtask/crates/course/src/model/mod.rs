//! Plain data that the other layers hand to each other. Nothing here reads a file or starts a
//! process, and no verdict is put into words here.

pub mod budget;
pub mod difference;
pub mod expectation;
pub mod float;
pub mod items;
pub mod language;
pub mod location;
pub mod outcome;
mod pairing;
pub mod permission;
pub mod refusal;
pub mod signature;
pub mod sources;
pub mod tokens;
pub mod types;
pub mod value;
pub mod verdict;
pub mod wire;

/// The text of [`wire`], which is also compiled into every worker.
pub const WIRE_SOURCE: &str = include_str!("wire.rs");

/// The code that reads Rust's items and tokens, for the key of a cache whose entries depend on it.
pub const ITEMS_SOURCE: &str = concat!(include_str!("items.rs"), include_str!("tokens.rs"));
