//! Runs each case in this kata's folder under `cases/` as a test of `src/`.

fn main() -> std::process::ExitCode {
    kata_harness::test_kata(env!("CARGO_PKG_NAME"))
}
