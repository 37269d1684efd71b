//! Chooses the language in which a [`Phrase`] is worded.

use super::phrase::Phrase;
use super::{english, spanish};
use crate::model::language::Language;

impl Phrase<'_> {
    /// Its words.
    pub fn localize(self, language: Language) -> String {
        match language {
            Language::English => english::localize(self),
            Language::Spanish => spanish::localize(self),
        }
    }
}
