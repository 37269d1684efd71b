title: "First above"
order: 1
signature: "fn first_above(numbers: &[i32], limit: i32) -> Option<usize>"
summary: The position of the first of `numbers` that is greater than `limit`.
limits: { call_seconds: 2, total_seconds: 20, memory_mib: 64 }
golf: true
hints:
  - Look at the numbers in order, and stop early.
