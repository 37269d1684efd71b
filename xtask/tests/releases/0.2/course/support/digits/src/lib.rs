pub fn of(number: u32) -> Vec<u8> {
    let mut buffer = itoa::Buffer::new();
    buffer.format(number).bytes().map(|digit| digit - b'0').collect()
}
