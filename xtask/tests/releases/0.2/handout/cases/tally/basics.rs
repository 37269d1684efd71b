use tally::Tally;

#[test]
fn starts_at_zero() {
    assert_eq!(Tally::default().count(), 0);
}

#[test]
fn counts() {
    let mut tally = Tally::default();
    tally.add();
    tally.add();
    assert_eq!(tally.count(), 2);
}

mod display {
    #[test]
    fn names_the_marks() {
        assert_eq!(tally::Tally::default().to_string(), "0 marks");
    }
}
