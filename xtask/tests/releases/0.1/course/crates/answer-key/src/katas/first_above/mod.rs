//! The key to `first-above`.

mod solution;

use fastrand::Rng;
use kata_harness::text::thousands;

use crate::key::{Draft, Encode, Key, Mistake, Reader};

type Function = fn(&[i32], i32) -> Option<usize>;

const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "equal-counts",
        hint: "Is a number above itself?",
        function: |numbers, limit| numbers.iter().position(|number| *number >= limit),
    },
    Mistake {
        id: "last-not-first",
        hint: "Which end do you start from?",
        function: |numbers, limit| numbers.iter().rposition(|number| *number > limit),
    },
    Mistake {
        id: "always-one",
        hint: "What if no number is above the limit?",
        function: |numbers, limit| {
            let found = numbers.iter().position(|number| *number > limit);
            Some(found.unwrap())
        },
    },
];

pub fn key() -> Key {
    let key = Key::new("first-above", call, solution::first_above, MISTAKES);
    Key {
        generated,
        proves: "right on every list of up to 3 values next to the limit",
        random,
        ..key
    }
}

fn call(function: Function, wire: &mut Reader) -> String {
    function(wire.argument(), wire.argument()).to_wire()
}

fn generated() -> Vec<Draft> {
    let mut sweep = Draft::new("03-sweep", 40);
    let limit: i32 = 1000;
    let case = format!("around {}", thousands(limit as usize));
    for length in 0..=3 {
        for code in 0..3_i32.pow(length) {
            let number_at = |place| limit - 1 + code / 3_i32.pow(place) % 3;
            let numbers: Vec<i32> = (0..length).map(number_at).collect();
            sweep.add(&case, &[&numbers, &limit]);
        }
    }
    vec![sweep]
}

fn random(rng: &mut Rng) -> Vec<Draft> {
    let mut group = Draft::new("random-lists", 20);
    for length in 0..10 {
        let numbers: Vec<i32> = (0..length).map(|_| rng.i32(-99..99)).collect();
        group.add("random lists", &[&numbers, &rng.i32(-99..99)]);
    }
    vec![group]
}
