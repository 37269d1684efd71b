//! The languages that students read, and text that a course has written in them.

use std::env;
use std::str::FromStr;

use crate::support::error::Problem;

/// A language that the grader speaks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Language {
    /// Also the language of JSON, of errors, and of whatever has no translation.
    #[default]
    English,
    /// `es`.
    Spanish,
}

impl Language {
    /// The two letters that stand for it.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// The language of a report that others may read: `--lang`, else `KATA_LANG`, else English.
    pub fn for_reports(flag: Option<&str>) -> Result<Self, Problem> {
        Ok(Self::asked_for(flag)?.unwrap_or_default())
    }

    /// The language of text for a terminal: `--lang`, else `KATA_LANG`, else the locale's.
    pub fn for_terminal(flag: Option<&str>) -> Result<Self, Problem> {
        if let Some(language) = Self::asked_for(flag)? {
            return Ok(language);
        }
        // POSIX gives these their order. The first that is set decides.
        let mut names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        let locale = names.find_map(variable).unwrap_or_default();
        Ok(locale.parse().unwrap_or_default())
    }

    fn asked_for(flag: Option<&str>) -> Result<Option<Self>, Problem> {
        let (place, name) = match (flag, variable("KATA_LANG")) {
            (Some(name), _) => ("--lang", name.to_owned()),
            (None, Some(name)) => ("KATA_LANG", name),
            (None, None) => return Ok(None),
        };
        name.parse()
            .map(Some)
            .map_err(|problem: Problem| problem.at(place))
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.trim().is_empty())
}

impl FromStr for Language {
    type Err = Problem;

    /// Takes a code, a name, or a locale such as `es_MX.UTF-8`.
    fn from_str(name: &str) -> Result<Self, Problem> {
        let name = name.trim().to_lowercase();
        match name.split(['_', '-', '.', '@']).next().unwrap_or_default() {
            "en" | "english" => Ok(Self::English),
            "es" | "spanish" | "español" | "espanol" => Ok(Self::Spanish),
            _ => Err(Problem::new(
                format!("the grader does not speak `{name}`"),
                "use `en` for English or `es` for Spanish",
            )),
        }
    }
}

/// Text for students, in English and perhaps in Spanish.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct LocalizedText {
    /// The English, which is also what JSON and the names of tests use.
    pub english: String,
    /// The Spanish, if someone has written it.
    pub spanish: Option<String>,
}

impl LocalizedText {
    /// Text without a translation.
    pub fn english(english: impl Into<String>) -> Self {
        Self {
            english: english.into(),
            spanish: None,
        }
    }

    /// Text in both languages.
    pub fn both(english: impl Into<String>, spanish: impl Into<String>) -> Self {
        Self {
            english: english.into(),
            spanish: Some(spanish.into()),
        }
    }

    /// The text in `language`, or else in English.
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Spanish => self.spanish.as_ref().unwrap_or(&self.english),
        }
    }
}

#[test]
fn a_language_is_known_by_its_code_name_or_locale() {
    for name in ["es", " ES ", "es_MX.UTF-8", "es-419", "Español"] {
        assert_eq!(name.parse(), Ok(Language::Spanish), "{name}");
    }
    assert_eq!("en_GB".parse(), Ok(Language::English));
    assert!("et_EE".parse::<Language>().is_err());
    assert!("est".parse::<Language>().is_err());
}
