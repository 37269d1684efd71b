//! The key to `unlock-patterns`.

mod mistakes;
mod solution;

use fastrand::Rng;
use kata_harness::support::text::thousands;

use crate::key::{Draft, Encode, Key, Reader};
use solution::count_patterns_from;

type Function = fn(char, usize) -> u64;

/// The patterns of each length from 1 to 9, over all starts (OEIS A163889).
const TOTALS: [usize; 9] = [9, 56, 320, 1_624, 7_152, 26_016, 72_912, 140_704, 140_704];

pub fn key() -> Key {
    Key {
        mistakes: mistakes::all(),
        generated,
        proves: "right for all 9 starts at every length from 0 to 10\n\
                 es: correcta desde los 9 inicios con cada longitud de 0 a 10",
        random,
        ..Key::new("unlock-patterns", call, count_patterns_from, &[])
    }
}

fn call(function: Function, wire: &mut Reader) -> String {
    function(wire.argument(), wire.argument()).to_wire()
}

fn generated() -> Vec<Draft> {
    let mut sweep = Draft::new("05-sweep", 30);
    for length in 0..=10_usize {
        let case = match length {
            1..=9 => {
                let total = thousands(TOTALS[length - 1]);
                // In Spanish, a comma would be read as a decimal point.
                let spanish = if total.len() > 5 {
                    total.replace(',', " ")
                } else {
                    total.replace(',', "")
                };
                format!(
                    "length {length} ({total} in all)\nes: longitud {length} ({spanish} en total)"
                )
            }
            _ => format!("length {length}\nes: longitud {length}"),
        };
        for start in 'A'..='I' {
            sweep.add(&case, &[&start, &length]);
        }
    }
    vec![sweep]
}

fn random(rng: &mut Rng) -> Vec<Draft> {
    let mut group = Draft::new("random-patterns", 20);
    for length in 1..=9 {
        group.add("random starts", &[&rng.char('A'..='I'), &length]);
    }
    for _ in 0..3 {
        group.add(
            "random long lengths",
            &[&rng.char('A'..='I'), &rng.u32(11..1_000_000)],
        );
    }
    vec![group]
}

#[cfg(test)]
mod tests {
    use kata_harness::course::{Course, Reason};
    use kata_harness::model::language::LocalizedText;
    use kata_harness::model::value::Value;

    use super::*;

    /// Spells out every pattern, with a written list of the lines that pass over a dot.
    fn spelled_out() -> Vec<Vec<String>> {
        let lines = ["ABC", "DEF", "GHI", "ADG", "BEH", "CFI", "AEI", "CEG"].map(str::as_bytes);
        let may_follow = |pattern: &[u8], next: u8| {
            let ends = [*pattern.last().unwrap(), next];
            let blocks = |line: &&[u8]| {
                ends.contains(&line[0]) && ends.contains(&line[2]) && !pattern.contains(&line[1])
            };
            !pattern.contains(&next) && !lines.iter().any(blocks)
        };
        let mut by_length = vec![vec![], ('A'..='I').map(String::from).collect()];
        for length in 2..=10 {
            let mut longer = Vec::new();
            for pattern in &by_length[length - 1] {
                let next = (b'A'..=b'I').filter(|&next| may_follow(pattern.as_bytes(), next));
                longer.extend(next.map(|next| format!("{pattern}{}", next as char)));
            }
            by_length.push(longer);
        }
        by_length
    }

    #[test]
    fn the_solution_agrees_with_spelling_out_every_pattern() {
        let by_length = spelled_out();
        assert!(by_length[7].iter().any(|pattern| pattern == "ABIEDGC"));
        for (length, patterns) in by_length.iter().enumerate() {
            for start in 'A'..='I' {
                let spelled = patterns
                    .iter()
                    .filter(|pattern| pattern.starts_with(start))
                    .count() as u64;
                assert_eq!(
                    count_patterns_from(start, length),
                    spelled,
                    "{start} {length}"
                );
            }
        }
    }

    #[test]
    fn the_reasons_list_exactly_the_patterns_of_up_to_three_dots() {
        let by_length = spelled_out();
        let mut expected = Vec::new();
        for length in 1..=3_u8 {
            for start in 'A'..='I' {
                let mut patterns = by_length[usize::from(length)].clone();
                patterns.retain(|pattern| pattern.starts_with(start));
                expected.push(Reason {
                    input: vec![Value::Char(start), Value::Natural(length.into())],
                    text: LocalizedText::english(patterns.join(" ")),
                });
            }
        }
        let spec = Course::find().unwrap().spec("unlock-patterns").unwrap();
        assert_eq!(spec.reasons, expected);
    }

    #[test]
    fn the_solution_gives_the_published_answers() {
        let starts = "CAAEBEDEE".chars().zip([2, 0, 10, 14, 1, 2, 3, 4, 8]);
        let counts: Vec<u64> = starts
            .map(|(start, length)| count_patterns_from(start, length))
            .collect();
        assert_eq!(counts, [5, 0, 0, 0, 1, 8, 37, 256, 23_280]);

        let total = |length| {
            ('A'..='I')
                .map(|start| count_patterns_from(start, length) as usize)
                .sum()
        };
        let totals: Vec<usize> = (1..=9).map(total).collect();
        assert_eq!(totals, TOTALS);
        assert_eq!(totals[3..].iter().sum::<usize>(), 389_112);
    }
}
