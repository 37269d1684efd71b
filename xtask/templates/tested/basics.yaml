# TODO: write the tests in basics.rs, then delete this line.
points: 100
tests: basics.rs
# Each test earns its share. Without this, the group earns all of its points or none.
partial: true
