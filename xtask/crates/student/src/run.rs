//! `run`: calls a solution on one input, or runs one of its cases. Only the answer goes to stdout.

use anyhow::{Context, Result};
use kata_harness::course::{self, Course, Row, Spec};
use kata_harness::model::language::Language;
use kata_harness::model::outcome::{Actual, Call};
use kata_harness::model::signature::Signature;
use kata_harness::model::value::Value;
use kata_harness::output::{Exit, print_stderr, print_stdout};
use kata_harness::render::explain_row;
use kata_harness::render::explanation::{TEXT_WIDTH, labelled};
use kata_harness::render::phrase::{Label, Phrase};
use kata_harness::render::refusal;
use kata_harness::solution::compile::{Builder, Built, Trust};
use kata_harness::solution::submission::{Submission, near_miss};
use kata_harness::solution::tree::Folder;
use kata_harness::solution::worker::{Worker, keep_all_printing, printed_limit};
use kata_harness::support::{parallel, text};

use crate::input::Input;
use crate::run_case;
use crate::which::{SandboxFlag, WhichSolutions};
use crate::words::Line;

/// The arguments of `run`.
#[derive(clap::Args)]
pub struct Args {
    /// The kata's name
    pub kata: String,
    #[command(flatten)]
    input: Input,
    /// Whose solution to call.
    #[command(flatten)]
    pub which: WhichSolutions,
    /// Whether to confine it.
    #[command(flatten)]
    pub sandbox: SandboxFlag,
}

/// Builds the solution and calls it.
pub fn run(course: &Course, args: Args, trust: Trust, language: Language) -> Result<Exit> {
    let spec = course.spec(&args.kata)?;
    keep_all_printing();
    let is_a_call = spec.signature.is_some() && !args.input.names_a_case(course, &spec);
    let input = is_a_call
        .then(|| args.input.read(course, &spec))
        .transpose()?;
    args.which.check(course)?;
    let sources = match args.which.take(course, &spec.name)? {
        Submission::Found(sources) => sources,
        Submission::Refused(why) => {
            print_stderr(&refusal::text(&why.reason, language));
            return Ok(Exit::Failure);
        }
        Submission::Missing => return missing(course, &spec, &args.which, language),
    };
    let builder = Builder::new(course, trust)?;
    let Some(input) = input else {
        let kata = course.kata(&spec.name)?;
        return run_case::run(&builder, &kata, &sources, &args.input, language);
    };
    let signature = spec.function()?;
    // A call needs no cases, so broken ones only leave the expected answer out.
    let known_row = || course.kata(&spec.name).ok()?.row_with(&input).cloned();
    let (built, row) = parallel::both(|| builder.build(&spec, signature, &sources), known_row);
    let mut worker = match built? {
        Built::Ready(worker) => worker,
        Built::Refused(why) => {
            print_stderr(&refusal::text(&why.reason, language));
            return Ok(Exit::Failure);
        }
    };

    print_labelled(
        Label::Call,
        vec![explain_row::call(signature, &input)],
        language,
    );
    let exit = show(signature, &call_once(&mut worker, &input)?, language)?;
    if let Some(Row { expected, .. }) = &row {
        print_labelled(
            Label::Expected,
            explain_row::expectation(expected, language),
            language,
        );
    }
    if let Some(reason) = spec.reason_for(&input) {
        print_labelled(
            Label::Because,
            text::wrap(reason.get(language), TEXT_WIDTH),
            language,
        );
    }
    Ok(exit)
}

/// Calls the function on one input.
pub fn call_once(worker: &mut Worker, input: &[Value]) -> Result<Call> {
    let mut called = None;
    worker.ask(&[&course::question(input)], |call| called = Some(call))?;
    called.context("the solution was not called\nhelp: try again")
}

fn print_labelled(label: Label, lines: Vec<String>, language: Language) {
    print_stderr(&labelled(label, lines, language).join("\n"));
}

/// Says that the solution's main file is not there, and what to do.
pub fn missing(
    course: &Course,
    spec: &Spec,
    which: &WhichSolutions,
    language: Language,
) -> Result<Exit> {
    print_stderr(&Phrase::IsMissing(&spec.root_file()).localize(language));
    if which.are_own() {
        let mut help = Phrase::ResetHelp(&spec.name);
        if let Some(path) = near_miss(&Folder::of(course), &spec.root_file())? {
            print_labelled(Label::Found, vec![text::one_line(&path)], language);
            help = Phrase::RenameHelp;
        }
        print_labelled(
            Label::Help,
            text::wrap(&help.localize(language), TEXT_WIDTH),
            language,
        );
    }
    Ok(Exit::Failure)
}

fn show(signature: &Signature, call: &Call, language: Language) -> Result<Exit> {
    if !call.printed.is_empty() {
        let printed = text::printable_bytes(&call.printed);
        print_stderr(printed.trim_end());
        if call.printed.len() == printed_limit() {
            print_stderr(&Line::PrintingCut(printed_limit()).localize(language));
        }
    }
    let call_failure = match Actual::read(&call.outcome, &signature.returns, usize::MAX) {
        Actual::Answer(answer) => {
            print_stdout(&format!("{answer}\n"))?;
            return Ok(Exit::Success);
        }
        Actual::CallFailure(call_failure) => call_failure,
    };
    print_stderr(&explain_row::call_failure_in_a_line(
        &call_failure,
        language,
    ));
    let help = Phrase::Help(&call_failure).localize(language);
    if !help.is_empty() {
        print_labelled(Label::Help, text::wrap(&help, TEXT_WIDTH), language);
    }
    Ok(Exit::Failure)
}
