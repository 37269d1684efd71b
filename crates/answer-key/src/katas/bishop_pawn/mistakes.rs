//! Wrong solutions to `bishop-pawn`, each with the hint that its author needs.

use super::{Function, gap, place};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "one-diagonal",
        hint: "A bishop stands on two diagonals. Your code finds the one that rises to the \
               right (/), but not the one that falls (\\).",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files == ranks
        },
    },
    Mistake {
        id: "one-diagonal-falling",
        hint: "A bishop stands on two diagonals. Your code finds the one that falls to the \
               right (\\), but not the one that rises (/).",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files == -ranks
        },
    },
    Mistake {
        id: "only-to-the-right",
        hint: "Your bishop only captures towards file H. If swapping the two pieces changes \
               your answer, a sign has been kept somewhere.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files == ranks.abs()
        },
    },
    Mistake {
        id: "only-to-the-left",
        hint: "Your bishop only captures towards file A. If swapping the two pieces changes \
               your answer, a sign has been kept somewhere.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            -files == ranks.abs()
        },
    },
    Mistake {
        id: "only-upwards",
        hint: "Your bishop only captures towards rank 8. Unlike a pawn, a bishop may also move \
               backwards.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files.abs() == ranks
        },
    },
    Mistake {
        id: "only-downwards",
        hint: "Your bishop only captures towards rank 1. A bishop moves up the board as well as \
               down.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files.abs() == -ranks
        },
    },
    Mistake {
        id: "same-colour",
        hint: "A bishop stays on its colour, but it cannot reach every square of that colour in \
               one move.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (files + ranks) % 2 == 0
        },
    },
    Mistake {
        id: "same-colour-other-file",
        hint: "Being on the same colour and on another file is not enough: some of those \
               squares take a bishop two moves.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (files + ranks) % 2 == 0 && files != 0
        },
    },
    Mistake {
        id: "same-colour-off-the-lines",
        hint: "Being on the same colour, on another file and on another rank is not enough: \
               some of those squares take two moves.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (files + ranks) % 2 == 0 && files != 0 && ranks != 0
        },
    },
    Mistake {
        id: "anything-off-the-lines",
        hint: "Ruling out the same file and the same rank leaves more than the diagonals. Think \
               of where a knight lands.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files != 0 && ranks != 0
        },
    },
    Mistake {
        id: "queen",
        hint: "Your piece also moves along files and ranks, as a queen does. A bishop keeps to \
               the diagonals.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files == 0 || ranks == 0 || files.abs() == ranks.abs()
        },
    },
    Mistake {
        id: "one-step",
        hint: "Your bishop only reaches the squares next to it. It may slide any distance.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files.abs() == 1 && ranks.abs() == 1
        },
    },
    Mistake {
        id: "rounded-slope",
        hint: "Dividing integers drops the remainder, so 3 / 2 is 1, and a line that is nearly \
               diagonal looks diagonal.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            files != 0 && (ranks / files).abs() == 1
        },
    },
    Mistake {
        id: "rounded-inverse-slope",
        hint: "Dividing integers drops the remainder, so 3 / 2 is 1, and a line that is nearly \
               diagonal looks diagonal.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            ranks != 0 && (files / ranks).abs() == 1
        },
    },
    Mistake {
        id: "slope-divides-by-zero",
        hint: "A slope does not exist for two squares on one file, and dividing integers \
               rounds. Can you compare without dividing?",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (ranks / files).abs() == 1
        },
    },
    Mistake {
        id: "inverse-slope-divides-by-zero",
        hint: "Your ratio does not exist for two squares on one rank, and dividing integers \
               rounds. Can you compare without dividing?",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            (files / ranks).abs() == 1
        },
    },
    Mistake {
        id: "packed-in-base-ten",
        hint: "Packing a square into one number hides the board's edges: your diagonals leave \
               at one side and come back at the other.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            let difference = 10 * files + ranks;
            difference % 9 == 0 || difference % 11 == 0
        },
    },
    Mistake {
        id: "flat-index",
        hint: "Numbering the squares 0 to 63 hides the board's edges: steps of 7 or 9 leave at \
               one side and come back at the other.",
        function: |bishop, pawn| {
            let (files, ranks) = gap(bishop, pawn);
            let difference = 8 * ranks + files;
            difference % 7 == 0 || difference % 9 == 0
        },
    },
    Mistake {
        id: "mirrored-diagonals",
        hint: "Dropping the sign of each square's own file-minus-rank confuses a diagonal with \
               its mirror image across A1-H8.",
        function: |bishop, pawn| {
            let ((a, b), (c, d)) = (place(bishop), place(pawn));
            (a - b).abs() == (c - d).abs() || a + b == c + d
        },
    },
    Mistake {
        id: "unsigned-subtraction",
        hint: "Your subtraction only works while the bishop is above and to the right of the \
               pawn. Either piece can have the larger coordinate.",
        function: |bishop, pawn| {
            let (bishop, pawn) = (bishop.as_bytes(), pawn.as_bytes());
            bishop[0] - pawn[0] == bishop[1] - pawn[1]
        },
    },
    Mistake {
        id: "unsigned-subtraction-reversed",
        hint: "Your subtraction only works while the pawn is above and to the right of the \
               bishop. Either piece can have the larger coordinate.",
        function: |bishop, pawn| {
            let (bishop, pawn) = (bishop.as_bytes(), pawn.as_bytes());
            pawn[0] - bishop[0] == pawn[1] - bishop[1]
        },
    },
];
