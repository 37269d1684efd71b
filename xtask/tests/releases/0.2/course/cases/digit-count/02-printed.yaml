points: 30
tests: printed.rs
