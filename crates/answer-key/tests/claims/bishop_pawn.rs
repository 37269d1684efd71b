use crate::{Answered, Claim, check, is_true, text};

/// Squares are a file and a rank, from 1. `x` and `y` lead from the bishop to the pawn.
#[derive(Debug)]
struct Row {
    bishop: (i32, i32),
    pawn: (i32, i32),
    x: i32,
    y: i32,
    right: bool,
    given: Option<bool>,
}

impl Row {
    fn says(&self, answer: bool) -> bool {
        self.given == Some(answer)
    }

    /// It captures where a bishop does, but only if `allowed`.
    fn only_if(&self, allowed: bool) -> bool {
        self.says(self.right && allowed)
    }

    fn panics_if(&self, condition: bool) -> bool {
        self.given.is_none() == condition
    }

    fn a_piece(&self, is_there: fn((i32, i32)) -> bool) -> bool {
        is_there(self.bishop) || is_there(self.pawn)
    }

    fn steps(&self) -> i32 {
        self.x.abs().max(self.y.abs())
    }
}

fn read(row: Answered) -> Row {
    let square = |index: usize| {
        let bytes = text(&row.input[index]).as_bytes();
        (i32::from(bytes[0] - b'@'), i32::from(bytes[1] - b'0'))
    };
    let (bishop, pawn) = (square(0), square(1));
    Row {
        bishop,
        pawn,
        x: pawn.0 - bishop.0,
        y: pawn.1 - bishop.1,
        right: is_true(&row.right),
        given: row.given.as_ref().map(is_true),
    }
}

fn is_multiple(a: i32, b: i32) -> bool {
    b != 0 && a % b == 0
}

#[rustfmt::skip]
const CLAIMS: &[Claim<Row>] = &[
    ("finds the one that rises", |r, _| r.says(r.x == r.y)),
    ("finds the one that falls", |r, _| r.says(r.x == -r.y)),
    ("only captures towards file H", |r, _| r.only_if(r.x > 0)),
    ("only captures towards file A", |r, _| r.only_if(r.x < 0)),
    ("only captures towards rank 8", |r, _| r.only_if(r.y > 0)),
    ("only captures towards rank 1", |r, _| r.only_if(r.y < 0)),
    ("only captures up and to the right", |r, _| r.only_if(r.y > 0 && r.x > 0)),
    ("only captures up and to the left", |r, _| r.only_if(r.y > 0 && r.x < 0)),
    ("only captures down and to the right", |r, _| r.only_if(r.y < 0 && r.x > 0)),
    ("only captures down and to the left", |r, _| r.only_if(r.y < 0 && r.x < 0)),
    ("never up and to the right", |r, _| r.only_if(r.y < 0 || r.x < 0)),
    ("never up and to the left", |r, _| r.only_if(r.y < 0 || r.x > 0)),
    ("never down and to the right", |r, _| r.only_if(r.y > 0 || r.x < 0)),
    ("never down and to the left", |r, _| r.only_if(r.y > 0 || r.x > 0)),
    ("one step up and to the right", |r, _| r.says((r.x, r.y) == (1, 1))),
    ("one step down and to the left", |r, _| r.says((r.x, r.y) == (-1, -1))),
    ("one step diagonally upwards", |r, _| r.only_if(r.y == 1)),
    ("only reaches the squares next to it", |r, _| r.only_if(r.steps() == 1)),
    ("reaches up to 6 squares", |r, _| r.only_if(r.steps() <= 6)),
    ("at every distance but 1", |r, _| r.only_if(r.steps() > 1)),
    ("as a queen does", |r, _| r.says(r.right || r.x == 0 || r.y == 0)),
    ("as a rook does", |r, _| r.says(r.x == 0 || r.y == 0)),
    ("as a king does", |r, _| r.says(r.steps() == 1)),
    ("also captures straight up and down", |r, _| r.says(r.right || r.x == 0)),
    ("also captures sideways", |r, _| r.says(r.right || r.y == 0)),
    ("never takes a pawn on file H or rank 8", |r, _| r.only_if(r.pawn.0 < 8 && r.pawn.1 < 8)),
    ("never takes a pawn on file A or rank 1", |r, _| r.only_if(r.pawn.0 > 1 && r.pawn.1 > 1)),
    ("never takes a pawn on rank 8", |r, _| r.only_if(r.pawn.1 < 8)),
    ("never takes a pawn on rank 1", |r, _| r.only_if(r.pawn.1 > 1)),
    ("never takes a pawn on file H.", |r, _| r.only_if(r.pawn.0 < 8)),
    ("never takes a pawn on file A.", |r, _| r.only_if(r.pawn.0 > 1)),
    ("a piece is on file H or rank 8", |r, _| r.only_if(!r.a_piece(|at| at.0 == 8 || at.1 == 8))),
    ("a piece is on file A or rank 1", |r, _| r.only_if(!r.a_piece(|at| at.0 == 1 || at.1 == 1))),
    ("a piece is on rank 8", |r, _| r.only_if(!r.a_piece(|at| at.1 == 8))),
    ("a piece is on rank 1", |r, _| r.only_if(!r.a_piece(|at| at.1 == 1))),
    ("a piece is on file H.", |r, _| r.only_if(!r.a_piece(|at| at.0 == 8))),
    ("a piece is on file A.", |r, _| r.only_if(!r.a_piece(|at| at.0 == 1))),
    ("true exactly when the pieces share a rank", |r, _| r.says(r.y == 0)),
    ("true exactly when the pieces share a file", |r, _| r.says(r.x == 0)),
    ("one rank too low", |r, _| r.says(r.x.abs() == (r.y + 1).abs())),
    ("one rank too high", |r, _| r.says(r.x.abs() == (r.y - 1).abs())),
    ("one file too far left", |r, _| r.says((r.x + 1).abs() == r.y.abs())),
    ("one file too far right", |r, _| r.says((r.x - 1).abs() == r.y.abs())),
    ("works while the bishop is above and to the right", |r, _| r.panics_if(r.x > 0 || r.y > 0)),
    ("works while the pawn is above and to the right", |r, _| r.panics_if(r.x < 0 || r.y < 0)),
    ("true whenever the pawn is above and right", |r, _| r.says(true) || r.x <= 0 || r.y <= 0),
    ("true whenever the pawn is below and left", |r, _| r.says(true) || r.x >= 0 || r.y >= 0),
    ("at least as many files as ranks", |r, _| r.says(r.x.abs() >= r.y.abs())),
    ("at least as many ranks as files", |r, _| r.says(r.y.abs() >= r.x.abs())),
    ("Everything is right, except", |r, _| !r.says(!r.right)),
    ("panics when the pieces share a file", |r, _| r.panics_if(r.x == 0)),
    ("panics when the pieces share a rank", |r, _| r.panics_if(r.y == 0)),
    ("panic on a shared file", |r, _| r.panics_if(r.x == 0)),
    ("panic on a shared rank", |r, _| r.panics_if(r.y == 0)),
    ("falling diagonal", |r, _| r.x != -r.y || r.says(false)),
    ("squares above the diagonal", |r, _| r.given.is_some() || r.a_piece(|at| at.1 > at.0)),
    ("squares below the diagonal", |r, _| r.given.is_some() || r.a_piece(|at| at.1 < at.0)),
    ("a pawn when its distance in files is a multiple", |r, _| r.says(true) || !is_multiple(r.x, r.y)),
    ("a pawn when its distance in ranks is a multiple", |r, _| r.says(true) || !is_multiple(r.y, r.x)),
    ("also accept the squares next to a diagonal", |r, _| r.says((r.x.abs() - r.y.abs()).abs() <= 1)),
    ("Every answer is the opposite", |r, _| r.says(!r.right)),
];

#[test]
fn every_claim_holds() {
    check("bishop-pawn", read, CLAIMS);
}
