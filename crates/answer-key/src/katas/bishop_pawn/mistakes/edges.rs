//! Ranges and bounds that are off by one.

use super::super::solution::can_capture;
use super::{Function, gap};
use crate::key::Mistake;

pub const MISTAKES: &[Mistake<Function>] = &[
    Mistake {
        id: "stops-one-short",
        hint: "Your bishop reaches up to 6 squares, but from corner to corner is 7. If you use a \
               range, mind that `a..b` leaves out `b`.\n\
               es: Tu alfil avanza hasta 6 casillas, pero de esquina a esquina hay 7. Si usas un \
               rango, recuerda que `a..b` no incluye `b`.",
        function: |bishop, pawn| can_capture(bishop, pawn) && gap(bishop, pawn).0.abs() < 7,
    },
    Mistake {
        id: "skips-the-first-step",
        hint: "Your bishop captures at every distance but 1. Check where your steps start, or \
               the smallest distance that you accept.\n\
               es: Tu alfil captura a cualquier distancia menos a 1. Revisa dónde empiezan tus \
               pasos, o la menor distancia que aceptas.",
        function: |bishop, pawn| can_capture(bishop, pawn) && gap(bishop, pawn).0.abs() > 1,
    },
    Mistake {
        id: "never-reaches-the-far-edges",
        hint: "Your bishop never takes a pawn on file H or rank 8. A bound is probably off by \
               one: `a..b` and `< b` leave out `b`.\n\
               es: Tu alfil nunca captura un peón en la columna H o la fila 8. Quizá un límite \
               falla por uno: `a..b` y `< b` no incluyen `b`.",
        function: |bishop, pawn| can_capture(bishop, pawn) && !pawn.contains(['H', '8']),
    },
    Mistake {
        id: "rejects-the-far-edges",
        hint: "You answer false whenever a piece is on file H or rank 8. A bound is probably off \
               by one: `a..b` and `< b` leave out `b`.\n\
               es: Respondes false siempre que hay una pieza en la columna H o la fila 8. Quizá \
               un límite falla por uno: `a..b` y `< b` no incluyen `b`.",
        function: |bishop, pawn| {
            can_capture(bishop, pawn) && ![bishop, pawn].concat().contains(['H', '8'])
        },
    },
    Mistake {
        id: "never-reaches-the-near-edges",
        hint: "Your bishop never takes a pawn on file A or rank 1. A bound is probably off by \
               one: do you count from 0 or from 1?\n\
               es: Tu alfil nunca captura un peón en la columna A o la fila 1. Quizá un límite \
               falla por uno: ¿cuentas desde 0 o desde 1?",
        function: |bishop, pawn| can_capture(bishop, pawn) && !pawn.contains(['A', '1']),
    },
    Mistake {
        id: "rejects-the-near-edges",
        hint: "You answer false whenever a piece is on file A or rank 1. A bound is probably off \
               by one: do you count from 0 or from 1?\n\
               es: Respondes false siempre que hay una pieza en la columna A o la fila 1. Quizá \
               un límite falla por uno: ¿cuentas desde 0 o desde 1?",
        function: |bishop, pawn| {
            can_capture(bishop, pawn) && ![bishop, pawn].concat().contains(['A', '1'])
        },
    },
    Mistake {
        id: "never-reaches-rank-8",
        hint: "Your bishop never takes a pawn on rank 8. A bound is probably off by one: `a..b` \
               and `< b` leave out `b`.\n\
               es: Tu alfil nunca captura un peón en la fila 8. Quizá un límite falla por uno: \
               `a..b` y `< b` no incluyen `b`.",
        function: |bishop, pawn| can_capture(bishop, pawn) && !pawn.contains('8'),
    },
    Mistake {
        id: "rejects-rank-8",
        hint: "You answer false whenever a piece is on rank 8. A bound is probably off by one: \
               `a..b` and `< b` leave out `b`.\n\
               es: Respondes false siempre que hay una pieza en la fila 8. Quizá un límite falla \
               por uno: `a..b` y `< b` no incluyen `b`.",
        function: |bishop, pawn| {
            can_capture(bishop, pawn) && ![bishop, pawn].concat().contains('8')
        },
    },
    Mistake {
        id: "never-reaches-file-h",
        hint: "Your bishop never takes a pawn on file H. A bound is probably off by one: `a..b` \
               and `< b` leave out `b`.\n\
               es: Tu alfil nunca captura un peón en la columna H. Quizá un límite falla por \
               uno: `a..b` y `< b` no incluyen `b`.",
        function: |bishop, pawn| can_capture(bishop, pawn) && !pawn.contains('H'),
    },
    Mistake {
        id: "rejects-file-h",
        hint: "You answer false whenever a piece is on file H. A bound is probably off by one: \
               `a..b` and `< b` leave out `b`.\n\
               es: Respondes false siempre que hay una pieza en la columna H. Quizá un límite \
               falla por uno: `a..b` y `< b` no incluyen `b`.",
        function: |bishop, pawn| {
            can_capture(bishop, pawn) && ![bishop, pawn].concat().contains('H')
        },
    },
    Mistake {
        id: "never-reaches-rank-1",
        hint: "Your bishop never takes a pawn on rank 1. A bound is probably off by one: do you \
               count from 0 or from 1?\n\
               es: Tu alfil nunca captura un peón en la fila 1. Quizá un límite falla por uno: \
               ¿cuentas desde 0 o desde 1?",
        function: |bishop, pawn| can_capture(bishop, pawn) && !pawn.contains('1'),
    },
    Mistake {
        id: "rejects-rank-1",
        hint: "You answer false whenever a piece is on rank 1. A bound is probably off by one: \
               do you count from 0 or from 1?\n\
               es: Respondes false siempre que hay una pieza en la fila 1. Quizá un límite falla \
               por uno: ¿cuentas desde 0 o desde 1?",
        function: |bishop, pawn| {
            can_capture(bishop, pawn) && ![bishop, pawn].concat().contains('1')
        },
    },
    Mistake {
        id: "never-reaches-file-a",
        hint: "Your bishop never takes a pawn on file A. A bound is probably off by one: do you \
               count from 0 or from 1?\n\
               es: Tu alfil nunca captura un peón en la columna A. Quizá un límite falla por \
               uno: ¿cuentas desde 0 o desde 1?",
        function: |bishop, pawn| can_capture(bishop, pawn) && !pawn.contains('A'),
    },
    Mistake {
        id: "rejects-file-a",
        hint: "You answer false whenever a piece is on file A. A bound is probably off by one: \
               do you count from 0 or from 1?\n\
               es: Respondes false siempre que hay una pieza en la columna A. Quizá un límite \
               falla por uno: ¿cuentas desde 0 o desde 1?",
        function: |bishop, pawn| {
            can_capture(bishop, pawn) && ![bishop, pawn].concat().contains('A')
        },
    },
];
