//! What can be said of an input in words: its sizes and its properties.
//!
//! Facts about a failing solution are built from these. Each board has a [`Table`] of them, and
//! each common type of argument has one too.

mod arguments;

use std::ops::Range;

use super::Spec;
use crate::model::language::LocalizedText;
use crate::model::value::Value;

/// An input, reduced to the numbers that its table needs.
pub type Numbers = [i128; 6];

/// Something that an input has, which can be counted or is true or false.
pub struct InputFeature<T> {
    /// For a number, its name. Otherwise, the sentence that is true. `{0}` is the first argument's name.
    pub english: &'static str,
    /// The same in Spanish.
    pub spanish: &'static str,
    /// Finds it for one input.
    pub of: fn(Numbers) -> T,
}

/// All that can be said of one kind of input.
pub struct Table {
    /// Reduces the arguments to numbers, if they fit.
    pub read: fn(&[Value]) -> Option<Numbers>,
    /// Numbers that together tell every input from every other, if there are such.
    pub parts: &'static [InputFeature<i128>],
    /// Numbers that say how large or how far.
    pub sizes: &'static [InputFeature<i128>],
    /// Properties, the simplest first.
    pub properties: &'static [InputFeature<bool>],
}

/// A table, applied to some of a function's arguments.
pub struct View {
    /// What can be said.
    pub table: &'static Table,
    /// Which arguments it is said of.
    pub arguments: Range<usize>,
    names: Vec<String>,
}

impl View {
    /// A feature's words, with the arguments' names in them.
    pub fn words<T>(&self, of: &InputFeature<T>) -> LocalizedText {
        let fill = |template: &str| {
            let mut text = template.to_owned();
            for (index, name) in self.names.iter().enumerate() {
                text = text.replace(&format!("{{{index}}}"), &format!("`{name}`"));
            }
            text
        };
        LocalizedText::both(fill(of.english), fill(of.spanish))
    }
}

/// The ways to look at a kata's inputs.
pub fn views(spec: &Spec) -> Vec<View> {
    let Some(signature) = &spec.signature else {
        return Vec::new();
    };
    let parameters = &signature.parameters;
    let view = |table: &'static Table, arguments: Range<usize>| View {
        table,
        names: parameters[arguments.clone()]
            .iter()
            .map(|parameter| parameter.name.clone())
            .collect(),
        arguments,
    };
    if let Some(board) = spec.board {
        return vec![view(board.features(), 0..parameters.len())];
    }
    let mut views = Vec::new();
    for (index, parameter) in parameters.iter().enumerate() {
        if let Some(table) = arguments::of_one(&parameter.ty) {
            views.push(view(table, index..index + 1));
        }
    }
    for (index, pair) in parameters.windows(2).enumerate() {
        if let Some(table) = arguments::of_two(&pair[0].ty, &pair[1].ty) {
            views.push(view(table, index..index + 2));
        }
    }
    views
}

/// A row of a table.
pub const fn row<T>(
    english: &'static str,
    spanish: &'static str,
    of: fn(Numbers) -> T,
) -> InputFeature<T> {
    InputFeature {
        english,
        spanish,
        of,
    }
}
