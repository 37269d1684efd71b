use crate::{Answered, Claim, check, is_true, text};

/// A mark is a row and a column. `a` comes first in the text.
#[derive(Debug)]
struct Row {
    a: (i32, i32),
    b: (i32, i32),
    size: (i32, i32),
    right: bool,
    given: Option<bool>,
}

impl Row {
    fn says(&self, answer: bool) -> bool {
        self.given == Some(answer)
    }

    fn panics_if(&self, condition: bool) -> bool {
        self.given.is_none() == condition
    }

    fn a_mark(&self, is_there: impl Fn((i32, i32)) -> bool) -> bool {
        is_there(self.a) || is_there(self.b)
    }

    fn share(&self, number: fn((i32, i32)) -> i32) -> bool {
        number(self.a) == number(self.b)
    }

    fn level(&self) -> bool {
        self.share(|at| at.0)
    }

    fn upright(&self) -> bool {
        self.share(|at| at.1)
    }

    fn diagonal(&self) -> bool {
        self.share(|at| at.0 + at.1) || self.share(|at| at.0 - at.1)
    }

    fn rises(&self) -> bool {
        self.share(|at| (at.0 + at.1).div_euclid(2))
    }

    fn falls(&self) -> bool {
        self.share(|at| (at.0 - at.1).div_euclid(2))
    }

    /// It answers as it should if each mark's column were what `moved` makes of the mark.
    fn sees(&self, moved: impl Fn((i32, i32)) -> i32) -> bool {
        let (a, b) = ((self.a.0, moved(self.a)), (self.b.0, moved(self.b)));
        let seen = Self { a, b, ..*self };
        self.says(seen.level() || seen.rises() || seen.falls())
    }
}

fn read(row: Answered) -> Row {
    let (mut marks, mut size) = (Vec::new(), (0, 0));
    for (y, line) in (0..).zip(text(&row.input[0]).lines()) {
        size = (y + 1, line.len() as i32);
        marks.extend(line.match_indices('#').map(|(x, _)| (y, x as i32)));
    }
    Row {
        a: marks[0],
        b: marks[1],
        size,
        right: is_true(&row.right),
        given: row.given.as_ref().map(is_true),
    }
}

#[rustfmt::skip]
const CLAIMS: &[Claim<Row>] = &[
    ("Both slanting directions work", |r, _| r.says(true) || !(r.rises() || r.falls())),
    ("a shared column in place of a shared row", |r, _| r.says(r.upright() || r.rises() || r.falls())),
    ("you allow a step to either side", |r, _| {
        r.says(r.level() || ((r.a.0 - r.b.0).abs() - (r.a.1 - r.b.1).abs()).abs() <= 1)
    }),
    ("You find those that rise", |r, _| r.says(r.level() || r.rises())),
    ("You find those that fall", |r, _| r.says(r.level() || r.falls())),
    ("You treat the cells as squares", |r, _| r.says(r.level() || r.upright())),
    ("rows, columns and a chessboard's diagonals", |r, _| r.says(r.level() || r.upright() || r.diagonal())),
    ("only a chessboard's diagonals", |r, _| r.says(r.diagonal())),
    ("one diagonal of a grid of squares (\\)", |r, _| r.says(r.level() || r.share(|at| at.0 - at.1))),
    ("one diagonal of a grid of squares (/)", |r, _| r.says(r.level() || r.share(|at| at.0 + at.1))),
    ("falling strips (\\) are one triangle wide", |r, _| r.says(r.level() || r.rises() || r.share(|at| at.0 - at.1))),
    ("rising strips (/) are one triangle wide", |r, _| r.says(r.level() || r.falls() || r.share(|at| at.0 + at.1))),
    ("those of the upside-down grid", |r, _| r.sees(|at| at.1 + 1)),
    ("right for the grid flipped over its diagonal", |r, _| {
        let flipped = Row { a: (r.a.1, r.a.0), b: (r.b.1, r.b.0), ..*r };
        flipped.sees(|at| at.1)
    }),
    ("false whenever both marks are on the same line", |r, _| r.says(r.right && !r.level())),
    ("accept any two triangles that point the same way", |r, _| r.says(r.level() || r.share(|at| (at.0 + at.1) % 2))),
    ("exactly when both triangles point the same way", |r, _| r.says(r.share(|at| (at.0 + at.1) % 2))),
    ("only accept two triangles that share a base", |r, _| r.says(r.level() || r.right && r.upright())),
    ("is the opposite of the right one", |r, _| r.says(!r.right)),
    ("You answer true for every small grid", |r, _| r.says(true)),
    ("panic when a mark is above the diagonal", |r, _| r.given.is_some() || r.a_mark(|at| at.1 > at.0)),
    ("panic when a mark is below the diagonal", |r, _| r.given.is_some() || r.a_mark(|at| at.1 < at.0)),
    ("panics when the lower mark is left of the upper one", |r, _| r.panics_if(r.b.1 < r.a.1)),
    ("a single row panics", |r, _| r.panics_if(r.size.0 == 1)),
    ("panics exactly when the grid has one row", |r, _| r.panics_if(r.size.0 == 1)),
    ("false for a grid of one row, and are right", |r, _| r.says(r.right && r.size.0 > 1)),
    ("exactly when a mark is in the last row", |r, _| r.panics_if(r.a_mark(|at| at.0 == r.size.0 - 1))),
    ("exactly when a mark is in the last column", |r, _| r.panics_if(r.a_mark(|at| at.1 == r.size.1 - 1))),
    ("exactly when a mark is in the first row", |r, _| r.panics_if(r.a_mark(|at| at.0 == 0))),
    ("exactly when a mark is in the first column", |r, _| r.panics_if(r.a_mark(|at| at.1 == 0))),
    ("your marks are one column too far right", |r, _| r.sees(|at| at.1 + at.0.min(1))),
    ("your marks are much too far right", |r, _| {
        r.sees(|at| at.1 + at.0 * r.size.1) || r.sees(|at| at.1 + at.0 * (r.size.1 + 1))
    }),
];

#[test]
fn every_claim_holds() {
    check("trigrid", read, CLAIMS);
}
