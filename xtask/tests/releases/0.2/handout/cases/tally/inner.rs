use super::*;

#[test]
fn the_field_is_the_count() {
    assert_eq!(Tally { marks: 7 }.count(), 7);
}

#[test]
#[should_panic(expected = "overflow")]
fn a_full_tally_panics() {
    Tally { marks: u32::MAX }.add();
}
