//! The student's loop, beside bare `rustc` and plain `cargo test`.

use anyhow::Result;

use crate::checkout::Checkout;
use crate::rows::{ROUNDS, Row, Timer};

pub fn run(checkout: &Checkout) -> Result<()> {
    let mut timer = Timer::new(checkout)?;
    for round in 0..=ROUNDS {
        for row in Row::ALL {
            timer.time(row, round)?;
        }
    }

    println!("medians of {ROUNDS} interleaved rounds:");
    let bare = timer.median_milliseconds(Row::BareRustc);
    for row in Row::ALL {
        let label = row.label();
        let time = timer.median_milliseconds(row);
        println!("{label:30} {time:6.1} ms  {:.2}x bare rustc", time / bare);
    }
    let edit = timer.median_milliseconds(Row::EditAndGrade);
    let apart = edit / timer.median_milliseconds(Row::TestsApart);
    let inline = edit / timer.median_milliseconds(Row::TestsInline);
    println!("edit, then `grade`: {apart:.2}x plain `cargo test` (tests/), {inline:.2}x (inline)");
    Ok(())
}
