//! Counts a kata's inputs. One that is listed in several cases counts once.

use std::collections::HashSet;

/// A set of encoded inputs.
#[derive(Debug, Default)]
pub struct Inputs<'a>(HashSet<&'a str>);

impl<'a> Inputs<'a> {
    /// Adds an input, unless it is there already.
    pub fn add(&mut self, question: &'a str) {
        self.0.insert(question);
    }

    /// Adds all of another set's.
    pub fn merge(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// How many different inputs there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl super::Kata {
    /// How many different inputs the visible cases have.
    pub fn input_count(&self) -> usize {
        let mut inputs = Inputs::default();
        for group in self.groups.iter().filter(|group| !group.hidden) {
            for row in group.rows() {
                inputs.add(&row.question);
            }
        }
        inputs.count()
    }
}
