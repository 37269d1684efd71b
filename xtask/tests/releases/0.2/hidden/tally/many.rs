#[test]
fn counts_to_a_thousand() {
    let mut tally = tally::Tally::default();
    (0..1000).for_each(|_| tally.add());
    assert_eq!(tally.count(), 1000);
}
