pub fn first_above(numbers: &[i32], limit: i32) -> Option<usize> {
    println!("looking at {numbers:?}");
    for (index, number) in numbers.iter().enumerate() {
        if *number > limit {
            return Some(index);
        }
    }
    panic!("nothing is above {limit}")
}
