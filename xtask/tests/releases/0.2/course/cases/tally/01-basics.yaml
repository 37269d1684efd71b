points: 60
tests: basics.rs
partial: true
