//! What the answer key knows about one kata, in a form that is the same for every signature.
//!
//! In a hint, in `proves` and in the name of a case, a line that starts with `es:` begins the Spanish.

use fastrand::Rng;
use kata_harness::model::wire::{Encode, Reader};

/// A kata's function, right or wrong, behind encoded arguments and answers.
pub enum Solver {
    /// It is compiled into this program.
    Linked(Box<dyn Fn(&mut Reader) -> String>),
    /// It is the key's `solution.rs` or `solution/`, which the ordinary worker runs.
    Plain,
}

/// A wrong solution that students are likely to write.
#[derive(Clone)]
pub struct Mistake<F> {
    /// Its short name, for the class summary.
    pub id: &'static str,
    /// Points at the idea that was missed, without giving the solution away.
    pub hint: &'static str,
    /// A solution with this mistake and no other.
    pub function: F,
}

/// One kata's solution, mistakes and input generators.
pub struct Key {
    /// The kata's name.
    pub name: &'static str,
    /// The reference solution.
    pub solution: Solver,
    /// The linked mistakes. Those in the key's `mistakes/` need no mention here.
    pub mistakes: Vec<Mistake<Solver>>,
    /// The groups to write under `cases/`. The last is the sweep.
    pub generated: fn() -> Vec<Draft>,
    /// What passing the sweep proves.
    pub proves: &'static str,
    /// Fresh groups for `generate --seed`.
    pub random: fn(&mut Rng) -> Vec<Draft>,
}

impl Key {
    /// A key without generators, whose solution and mistakes are plain files.
    pub fn plain(name: &'static str) -> Self {
        Self {
            name,
            solution: Solver::Plain,
            mistakes: Vec::new(),
            generated: Vec::new,
            proves: "right on every input in the sweep",
            random: |_| Vec::new(),
        }
    }

    /// A key without generators, whose functions are linked into this program.
    /// `call` decodes the arguments for a function and encodes its answer.
    pub fn new<F: Copy + 'static>(
        name: &'static str,
        call: fn(F, &mut Reader) -> String,
        solution: F,
        mistakes: &[Mistake<F>],
    ) -> Self {
        let solver = |function: F| Solver::Linked(Box::new(move |wire| call(function, wire)));
        let mistakes = mistakes
            .iter()
            .map(|&Mistake { id, hint, function }| Mistake {
                id,
                hint,
                function: solver(function),
            });
        Self {
            solution: solver(solution),
            mistakes: mistakes.collect(),
            ..Self::plain(name)
        }
    }
}

/// A group's inputs. The reference solution supplies the answers.
pub struct Draft {
    /// The file's name, without `.yaml`.
    pub name: &'static str,
    /// The group's points.
    pub points: u32,
    /// Each case's name and encoded inputs.
    pub cases: Vec<(String, Vec<String>)>,
}

impl Draft {
    /// A group with no cases yet.
    pub fn new(name: &'static str, points: u32) -> Self {
        Self {
            name,
            points,
            cases: Vec::new(),
        }
    }

    /// Adds a row to the case called `case`. Add the smallest inputs first.
    pub fn add(&mut self, case: &str, arguments: &[&dyn Encode]) {
        let question: String = arguments
            .iter()
            .map(|argument| argument.to_wire())
            .collect();
        match self.cases.iter_mut().find(|(name, _)| name == case) {
            Some((_, questions)) => questions.push(question),
            None => self.cases.push((case.to_owned(), vec![question])),
        }
    }
}
