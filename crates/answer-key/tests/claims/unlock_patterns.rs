use crate::{Answered, Claim, check};

#[derive(Debug)]
struct Row {
    first: u8,
    length: u64,
    right: u64,
    given: Option<u64>,
}

impl Row {
    fn is_right(&self) -> bool {
        self.given == Some(self.right)
    }

    fn is_short(&self) -> bool {
        (1..=9).contains(&self.length)
    }

    /// The right count for another start and length.
    fn gives_that_of(&self, first: u8, length: u64, all: &[Self]) -> bool {
        let other = all
            .iter()
            .find(|row| (row.first, row.length) == (first, length));
        self.given == Some(other.map_or(0, |row| row.right))
    }
}

fn read(row: Answered) -> Row {
    let number = |value: &kata_harness::model::value::Value| value.to_string().parse().unwrap();
    Row {
        first: row.input[0].to_string().as_bytes()[1],
        length: number(&row.input[1]),
        right: number(&row.right),
        given: row.given.as_ref().map(number),
    }
}

#[rustfmt::skip]
const CLAIMS: &[Claim<Row>] = &[
    ("counts are too low", |r, _| r.given.is_none_or(|given| given <= r.right)),
    ("ength 0 panics", |r, _| r.length != 0 || r.given.is_none()),
    ("Length 1 panics", |r, _| r.length != 1 || r.given.is_none()),
    ("but a length of 0, which panics", |r, _| r.given == (r.length > 0).then_some(r.right)),
    ("Everything is right but the shortest length", |r, _| r.is_right() == (r.length > 0)),
    ("Everything is right but length 1", |r, _| r.is_right() == (r.length != 1)),
    ("Lengths up to 9 are right, but 10 panics", |r, _| r.given == (r.length <= 9).then_some(r.right)),
    ("1 to 9 are right, but 0 and 10 panic", |r, _| r.given == r.is_short().then_some(r.right)),
    ("Every length from 1 to 9 panics", |r, _| !r.is_short() || r.given.is_none()),
    ("Length 1 is right, but you find no longer", |r, _| !r.is_short() || r.given == Some(u64::from(r.length == 1))),
    ("exactly one pattern of each length", |r, _| !r.is_short() || r.given == Some(1)),
    ("For length 10 you give the count for 9", |r, all| r.gives_that_of(r.first, r.length.min(9), all)),
    ("the count for one dot more", |r, all| {
        !(2..=9).contains(&r.length) || r.gives_that_of(r.first, r.length + 1, all)
    }),
    ("the count for one dot fewer", |r, all| {
        !(2..=9).contains(&r.length) || r.gives_that_of(r.first, r.length - 1, all)
    }),
    ("You also count the shorter patterns", |r, all| {
        let shorter = all.iter().filter(|row| row.first == r.first && row.length <= r.length);
        let all_of_them: u64 = shorter.map(|row| row.right).sum();
        // One of these mistakes leaves out the lone first dot.
        !(2..=9).contains(&r.length) || [Some(all_of_them), Some(all_of_them - 1)].contains(&r.given)
    }),
    ("Every start gets the counts of a corner", |r, all| !r.is_short() || r.gives_that_of(b'A', r.length, all)),
    ("You add up the patterns from all nine dots", |r, all| {
        let alike = all.iter().filter(|row| row.length == r.length);
        !r.is_short() || r.given == Some(alike.map(|row| row.right).sum())
    }),
    ("the counts of the next letter, and I panics", |r, all| match (r.first, r.length) {
        (_, 0 | 1 | 10) => true,
        (b'I', _) => r.given.is_none(),
        _ => r.gives_that_of(r.first + 1, r.length, all),
    }),
    ("You only join dots that touch", |r, _| {
        r.length != 2 || r.given == Some([3, 5, 3, 5, 8, 5, 3, 5, 3][usize::from(r.first - b'A')])
    }),
    ("You only step up, down, left and right", |r, _| {
        r.length != 2 || r.given == Some([2, 3, 2, 3, 4, 3, 2, 3, 2][usize::from(r.first - b'A')])
    }),
    ("You let any unused dot come next", |r, _| !r.is_short() || r.given == Some((10 - r.length..=8).product())),
];

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_claim_holds() {
    check("unlock-patterns", read, CLAIMS);
}
