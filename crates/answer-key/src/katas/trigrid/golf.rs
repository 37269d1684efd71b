//! Triangular grid, as short as we could make it. Its size is the par.
//!
//! This is no module of the key, so only the grader compiles it, and rustfmt leaves it alone.
//! The idea is that of `solution.rs`. Adding 9999 keeps the difference from going below zero.

pub fn is_aligned(g:&str)->bool{let mut v=vec![];for(l,r)in g.lines().zip(0..){for(c,_)in l.match_indices('#'){v.extend([r,(r+c)/2,(c+9999-r)/2])}}(0..3).any(|i|v[i]==v[i+3])}
