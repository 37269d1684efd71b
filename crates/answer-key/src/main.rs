//! The course's answer keys, as a program. `cargo xtask generate` and `cargo xtask verify` run it.

mod katas;

// Each key's module starts from `crate::key`.
use xtask::key;

fn main() -> std::process::ExitCode {
    key::main(katas::all)
}
