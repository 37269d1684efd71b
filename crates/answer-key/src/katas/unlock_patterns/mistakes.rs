//! Wrong solutions to `unlock-patterns`, each with the hint that its author needs.
//!
//! A name takes an exact match, and people who get the search wrong often leave out the check of the
//! length too. So each wrong search is listed with that check and without it.

mod backtracking;
mod counting;
mod dots;
mod lengths;
mod lines;
mod tables;

use std::ops::RangeInclusive;
use std::rc::Rc;

use xtask::key::translation;

use super::Function;
use crate::key::{Encode, Mistake, Solver};

pub fn all() -> Vec<Mistake<Solver>> {
    let mut searches = tables::single_omissions();
    for list in [
        tables::MISTAKES,
        lines::MISTAKES,
        dots::MISTAKES,
        dots::UNMARKED_START,
        backtracking::MISTAKES,
    ] {
        searches.extend(list.iter().map(Known::of));
    }

    let mut all: Vec<Known> = lengths::MISTAKES.iter().map(Known::of).collect();
    for search in searches {
        let checked = search.only_for(1..=9, "");
        let unchecked = checked.panicking_at_zero();
        all.extend([checked, unchecked]);
    }
    for search in dots::UNMARKED_START.iter().map(Known::of) {
        let past_nine = search.only_for(1..=10, "-past-nine");
        let unchecked = past_nine.panicking_at_zero();
        all.extend([past_nine, unchecked]);
    }
    all.into_iter().map(Known::into_mistake).collect()
}

/// A mistake that others can be made from.
struct Known {
    id: String,
    hint: String,
    counter: Rc<dyn Fn(char, usize) -> u64>,
}

impl Known {
    fn new(id: &str, hint: &str, counter: impl Fn(char, usize) -> u64 + 'static) -> Self {
        Self {
            id: id.to_owned(),
            hint: hint.to_owned(),
            counter: Rc::new(counter),
        }
    }

    fn of(mistake: &Mistake<Function>) -> Self {
        Self::new(mistake.id, mistake.hint, mistake.function)
    }

    /// The same search, with 0 for any length outside `lengths`. Its id ends in `suffix`.
    fn only_for(&self, lengths: RangeInclusive<usize>, suffix: &str) -> Self {
        let counter = Rc::clone(&self.counter);
        let id = format!("{}{suffix}", self.id);
        Self::new(&id, &self.hint, move |first, length| {
            if lengths.contains(&length) {
                counter(first, length)
            } else {
                0
            }
        })
    }

    /// The same search, when it subtracts from a length that nobody has checked for 0.
    fn panicking_at_zero(&self) -> Self {
        let counter = Rc::clone(&self.counter);
        let id = format!("{}-zero-panics", self.id);
        // The failure shown is then the one at length 0, so the hint starts with that.
        let hint = translation::split(&self.hint);
        let hint = format!(
            "Length 0 panics, and there is more. {}\nes: La longitud 0 provoca un pánico, y hay más. {}",
            hint.english,
            hint.spanish.unwrap_or_default()
        );
        Self::new(&id, &hint, move |first, length| {
            assert!(length > 0, "attempt to subtract with overflow");
            counter(first, length)
        })
    }

    /// A key's texts are `'static`. They are made once in a run, so leaking them costs nothing.
    fn into_mistake(self) -> Mistake<Solver> {
        let counter = self.counter;
        Mistake {
            id: self.id.leak(),
            hint: self.hint.leak(),
            function: Solver::Linked(Box::new(move |wire| {
                counter(wire.argument(), wire.argument()).to_wire()
            })),
        }
    }
}
