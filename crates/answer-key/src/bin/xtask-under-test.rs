//! The grader, for this package's tests. Cargo gives a test only its own package's programs.

fn main() -> std::process::ExitCode {
    xtask::main()
}
