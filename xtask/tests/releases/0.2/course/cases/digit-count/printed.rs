#[test]
fn as_long_as_it_prints() {
    let printed = itoa::Buffer::new().format(90210).len();
    assert_eq!(digit_count::digit_count(90210), printed);
}
