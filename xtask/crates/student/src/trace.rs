//! The command line of `trace`. Its work is done by the package `xtask-trace`, which needs a
//! parser of Rust and so stays out of a student's first build.

use crate::input::Input;

/// The arguments of `trace`.
#[derive(clap::Args)]
#[command(after_help = "With no input or test, it traces the smallest one that fails.")]
pub struct Args {
    /// The kata's name [default: the one that you are working on]
    pub kata: Option<String>,
    /// The input to trace.
    #[command(flatten)]
    pub input: Input,
    /// Use the answer key's solution
    #[arg(long)]
    pub reference: bool,
}
