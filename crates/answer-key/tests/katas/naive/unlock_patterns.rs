//! Right, but as slow as a beginner makes it: a map rebuilt and a set cloned at every step.

use std::collections::{HashMap, HashSet};

pub fn count_patterns_from(first_point: char, length: usize) -> u64 {
    extend(first_point, length, HashSet::from([first_point]))
}

fn extend(last: char, length: usize, used: HashSet<char>) -> u64 {
    if used.len() == length {
        return 1;
    }
    let mut blockers = HashMap::new();
    for line in ["ABC", "DEF", "GHI", "ADG", "BEH", "CFI", "AEI", "CEG"] {
        let dots: Vec<char> = line.chars().collect();
        blockers.insert((dots[0], dots[2]), dots[1]);
        blockers.insert((dots[2], dots[0]), dots[1]);
    }
    let mut count = 0;
    for next in "ABCDEFGHI".chars() {
        let blocked = blockers.get(&(last, next)).is_some_and(|dot| !used.contains(dot));
        if !used.contains(&next) && !blocked {
            let mut used = used.clone();
            used.insert(next);
            count += extend(next, length, used);
        }
    }
    count
}
