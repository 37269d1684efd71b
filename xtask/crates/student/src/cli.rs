//! The part of the command line that our programs share: its options, its help and its exit.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue};
use clap::{ArgMatches, Subcommand, value_parser};
use kata_harness::course::Course;
use kata_harness::model::language::Language;
use kata_harness::output::{Exit, print_stderr, set_up_colour};
use kata_harness::solution::compile::Trust;
use kata_harness::support::text;

use crate::words::help;
use crate::{grade, hint, list, reset, run, show, solution, trace, watch};

const ABOUT: &str = "Grades Rust katas, and helps to solve, write and hand them out";
const EXIT_CODES: &str = "Exit codes: 0 nothing failed, 1 something lost points, 2 could not grade.
`cargo xtask help COMMAND` tells more about one command.";

#[allow(missing_docs)] // clap would show the comment as the whole program's description.
#[derive(Subcommand)]
pub enum StudentCommand {
    /// List the katas, and how far you are
    List,
    /// Print a kata's statement
    Show(show::Args),
    /// Grade your solutions, and explain the smallest failure
    Grade(grade::Args),
    /// Grade again each time you save
    Watch(watch::Args),
    /// Call your function on one input, or run one test or your program
    Run(run::Args),
    /// Show the values in your code, line by line, on one input or test
    Trace(trace::Args),
    /// Get the next hint for a kata
    Hint(hint::Args),
    /// Start a kata again, keeping a backup of your work
    Reset(reset::Args),
    /// Print the reference solution, once yours passes
    Solution(solution::Args),
}

/// A command that only the package `xtask` has, as the help lists it.
pub struct Listed {
    /// What one types.
    pub name: &'static str,
    /// What it does.
    pub about: &'static str,
}

/// The instructor's commands.
pub const INSTRUCTOR_COMMANDS: [Listed; 10] = [
    Listed {
        name: "init",
        about: "Start a course that has this grader, and no kata yet",
    },
    Listed {
        name: "new",
        about: "Scaffold a new kata",
    },
    Listed {
        name: "import",
        about: "Turn Cargo exercises, or single .rs files, into katas",
    },
    Listed {
        name: "generate",
        about: "Rewrite the generated case files, or write random hidden cases",
    },
    Listed {
        name: "verify",
        about: "Check that the course is sound",
    },
    Listed {
        name: "handout",
        about: "Write the repository that students fork, without the answer key",
    },
    Listed {
        name: "class",
        about: "Grade a whole class, from a folder or a roster",
    },
    Listed {
        name: "send",
        about: "Mail each student their report",
    },
    Listed {
        name: "upgrade",
        about: "Put this grader into a course or a handout of any release",
    },
    Listed {
        name: "ci",
        about: "The steps of the GitHub workflows",
    },
];

impl StudentCommand {
    /// Whether it names someone else's checkout. Only the package `xtask` can confine that.
    pub fn runs_other_peoples_code(&self) -> bool {
        match self {
            Self::Grade(args) => args.which.submission.is_some(),
            Self::Run(args) => args.which.submission.is_some(),
            _ => false,
        }
    }

    /// Hands the command to `work`. If that fails, any file named with `--output` says so.
    pub fn reporting_failure(
        self,
        matches: &ArgMatches,
        work: impl FnOnce(Self) -> Result<Exit>,
    ) -> Result<Exit> {
        if let Self::Grade(args) = &self
            && let Some(file) = args.report_file(lang(matches), || course(matches).ok())
        {
            return file.guard(|| work(self));
        }
        work(self)
    }

    /// Runs it on the user's own code.
    pub fn run(self, course: &Course, lang: Option<&str>) -> Result<Exit> {
        assert!(!self.runs_other_peoples_code(), "this would be unconfined");
        let language = || Language::for_terminal(lang);
        match self {
            Self::List => list::run(course, language()?),
            Self::Show(args) => show::run(course, args, lang),
            Self::Grade(args) => {
                let language = args.language(lang)?;
                let report = grade::report(course, &args, Trust::Trusted, language)?;
                grade::deliver(course, &args, &report, language)
            }
            Self::Watch(args) => watch::run(course, args, language()?),
            Self::Run(args) => run::run(course, args, Trust::Trusted, language()?),
            Self::Trace(_) => unreachable!("each program hands this to the package `xtask-trace`"),
            Self::Hint(args) => hint::run(course, args, language()?),
            Self::Reset(args) => reset::run(course, args, language()?),
            Self::Solution(args) => solution::run(course, args, language()?),
        }
    }
}

/// The options and the student's commands. Its help lists the instructor's too.
pub fn command_line() -> clap::Command {
    let course = clap::Arg::new("course")
        .long("course")
        .value_name("DIR")
        .value_parser(value_parser!(PathBuf))
        .help("The course's folder [default: the one around the current folder]")
        .global(true)
        .display_order(100);
    let lang = clap::Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .help("The language: `en` or `es` [default: KATA_LANG, or else the terminal's]")
        .global(true)
        .display_order(101);
    let command = StudentCommand::augment_subcommands(clap::Command::new("xtask"));
    let template = help_template(&command);
    let command = command
        .bin_name("cargo xtask")
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .after_help(EXIT_CODES)
        .help_template(template)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(course)
        .arg(lang)
        // Where `CI` is set, clap takes even a dumb terminal for one with colour.
        .color(if kata_harness::output::term_forbids_colour() {
            clap::ColorChoice::Never
        } else {
            clap::ColorChoice::Auto
        });
    match language_of_help() {
        Language::English => command,
        Language::Spanish => help::in_spanish(command),
    }
}

/// Reads the program's arguments. It ends the program if they are wrong, or ask for help.
pub fn matches(command_line: clap::Command) -> ArgMatches {
    command_line.try_get_matches().unwrap_or_else(|mut error| {
        // By its spelling, clap would take `test` for `reset`.
        if let Some(ContextValue::String(typed)) = error.get(ContextKind::InvalidSubcommand)
            && ["test", "tests", "check"].contains(&typed.as_str())
        {
            let grade = ContextValue::Strings(vec!["grade".to_owned()]);
            error.insert(ContextKind::SuggestedSubcommand, grade);
        }
        error.exit()
    })
}

/// clap prints its help while it reads the arguments, so `--lang` has to be found before that.
fn language_of_help() -> Language {
    let words: Vec<String> = env::args_os()
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let separate = words.windows(2).find(|pair| pair[0] == "--lang");
    let joined = words.iter().find_map(|word| word.strip_prefix("--lang="));
    Language::for_terminal(separate.map(|pair| pair[1].as_str()).or(joined)).unwrap_or_default()
}

/// clap lists all commands under one heading; this lists them under two.
fn help_template(students: &clap::Command) -> String {
    let mut text = "{about}\n\n{usage-heading} {usage}\n\nFor students:\n".to_owned();
    for command in students.get_subcommands() {
        let about = command.get_about().cloned().unwrap_or_default();
        text += &format!("  {:10}{about}\n", command.get_name());
    }
    text += "\nFor instructors:\n";
    for command in INSTRUCTOR_COMMANDS {
        text += &format!("  {:10}{}\n", command.name, command.about);
    }
    text + "\nOptions:\n{options}{after-help}"
}

/// The course that `--course` names, or else the one around the current folder.
pub fn course(matches: &ArgMatches) -> Result<Course> {
    match matches.get_one::<PathBuf>("course") {
        Some(folder) => Ok(Course::at(folder)?),
        None => Ok(Course::find()?),
    }
}

/// What was typed after `--lang`.
pub fn lang(matches: &ArgMatches) -> Option<&str> {
    matches.get_one::<String>("lang").map(String::as_str)
}

/// Runs a whole program, and turns how it went into the exit code.
pub fn main(run: impl FnOnce() -> Result<Exit>) -> ExitCode {
    set_up_colour();
    match run() {
        Ok(Exit::Success) => ExitCode::SUCCESS,
        Ok(Exit::Failure) => ExitCode::FAILURE,
        Err(error) => {
            print_stderr(&text::printable(&format!("error: {error:#}")));
            ExitCode::from(2)
        }
    }
}

#[test]
fn every_command_and_argument_has_its_spanish() {
    let english = StudentCommand::augment_subcommands(clap::Command::new("xtask"));
    let names: Vec<&str> = english
        .get_subcommands()
        .map(clap::Command::get_name)
        .collect();
    assert_eq!(names, help::COMMANDS.map(|(name, _)| name));
    help::in_spanish(english.version("1")).debug_assert();
}
