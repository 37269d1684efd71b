points: 20
tests: many.rs
