title: Digit count
order: 2
signature: "fn digit_count(number: u32) -> usize"
summary: How many digits `number` has.
crates: [digits]
test_crates: [itoa]
hints:
  - Zero has a digit too.
