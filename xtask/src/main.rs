//! The grader's whole command line, as a program.

fn main() -> std::process::ExitCode {
    xtask::main()
}
