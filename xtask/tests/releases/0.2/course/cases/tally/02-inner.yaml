points: 40
tests: inner.rs
inside: lib.rs
