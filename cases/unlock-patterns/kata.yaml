title: Unlock patterns
order: 2
signature: "fn count_patterns_from(first_point: char, length: usize) -> u64"
summary: >
  How many unlock patterns of exactly `length` dots start at `first_point`, a letter from `'A'`
  to `'I'`?
board: keypad
hints:
  - Start with one question. Given the last dot and the dots used so far, which dots may come next?
  - Only eight pairs of dots have another dot between them. A line between such a pair is allowed
    only when that middle dot is already used.
  - Write a function that calls itself. Mark the current dot as used, add up the counts from every
    dot that may come next, then unmark it before you return.
