//! Runs each kind of group on one solution, within the kata's total time.

use std::slice;

use super::facts::RowResult;
use super::failure::{Evidence, Failure, RunFault};
use super::judge::{Judge, Judgement};
use super::lower_case;
use super::program_judge;
use super::report::{CaseReport, GroupReport};
use super::test_judge::TestCase;
use crate::course::{
    DataCases, Group, GroupKind, Kata, ProgramCase, ProgramCases, Spec, StyleTool, TestFile, stub,
};
use crate::model::language::LocalizedText;
use crate::model::outcome::{Call, CallFailure, Outcome, Panic};
use crate::model::refusal::Refusal;
use crate::model::sources::Sources;
use crate::model::verdict::Verdict;
use crate::solution::compile::cargo::{BuiltPackage, Test, TestOutcome};
use crate::solution::compile::{Builder, Built, Warning};
use crate::solution::usage::Usage;
use crate::solution::worker::Worker;
use crate::support::error::Result;

/// Says whether the case of this name, in this group, is to be run.
pub type Wanted<'a> = &'a dyn Fn(&Group, &str) -> bool;

/// Takes standard output and standard error. A test has only the first.
pub type OnPrinted<'a> = Box<dyn FnMut(&[u8], &str) + Send + 'a>;

/// A solution that compiles.
pub struct Runner<'a> {
    builder: &'a Builder,
    sources: &'a Sources,
    function: Function,
    /// The tests that were built last, and whether they are the hidden ones.
    tests: Option<(bool, Built<BuiltPackage<'a>>)>,
    /// What the compiler warned of while it built the visible tests.
    warnings: Vec<Warning>,
    usage: Usage,
    /// Called at a group's first time-out, as the rest of the group may take long.
    pub on_time_out: Option<Box<dyn FnOnce(GroupReport) + Send + 'a>>,
    /// Called after each call, test, or run of a program.
    pub on_printed: Option<OnPrinted<'a>>,
}

/// What answers the rows of data cases.
enum Function {
    /// The kata has no signature, and so no such cases.
    None,
    Worker(Box<Worker>),
    /// The untouched stub. We know what it does with any input, so it needs no compiler.
    Stub(Call),
}

impl<'a> Runner<'a> {
    /// Compiles the solution's function, if the kata has one.
    pub fn new(builder: &'a Builder, spec: &Spec, sources: &'a Sources) -> Result<Built<Self>> {
        let function = match &spec.signature {
            None => Function::None,
            Some(_) if spec.starter.is_none() && stub::is_untouched(spec, sources) => {
                let panic = Panic::new(Panic::TODO.to_owned(), Some(stub::todo_location(spec)));
                Function::Stub(Call {
                    outcome: Outcome::Failed(CallFailure::Panicked(panic)),
                    printed: Vec::new(),
                })
            }
            Some(signature) => match builder.build(spec, signature, sources)? {
                Built::Ready(worker) => Function::Worker(Box::new(worker)),
                Built::Refused(refusal) => return Ok(Built::Refused(refusal)),
            },
        };
        Ok(Built::Ready(Self {
            builder,
            sources,
            function,
            tests: None,
            warnings: Vec::new(),
            usage: Usage::default(),
            on_time_out: None,
            on_printed: None,
        }))
    }

    /// Builds the visible tests of a kata that has no function, since only that compiles its solution.
    pub fn with_tests(mut self, kata: &Kata, lists: &[Vec<Test>]) -> Result<Built<Self>> {
        if matches!(self.function, Function::None) {
            self.build_tests(kata, false, lists)?;
        }
        Ok(match &self.tests {
            Some((_, Built::Refused(refusal))) => Built::Refused(refusal.clone()),
            _ => Built::Ready(self),
        })
    }

    fn build_tests(&mut self, kata: &Kata, hidden: bool, lists: &[Vec<Test>]) -> Result<()> {
        if self
            .tests
            .as_ref()
            .is_some_and(|(built, _)| *built == hidden)
        {
            return Ok(());
        }
        self.tests = None;
        let built = self
            .builder
            .build_tests(kata, hidden, lists, self.sources)?;
        if let Built::Ready(program) = &built
            && !hidden
        {
            self.warnings = program.warnings().to_vec();
        }
        self.tests = Some((hidden, built));
        Ok(())
    }

    /// Ends the run, and gives the few warnings that are likeliest to explain a failure.
    pub fn into_warnings(mut self, spec: &Spec) -> Result<Vec<Warning>> {
        self.tests = None;
        match self.function {
            Function::None => Ok(self.warnings),
            Function::Worker(_) | Function::Stub(_) => self.builder.warnings(spec, self.sources),
        }
    }

    /// Whether the solution would pass all of these rows if their letters were in lower case.
    pub fn would_pass_in_lower_case(&mut self, rows: &[RowResult]) -> Result<bool> {
        let Function::Worker(worker) = &mut self.function else {
            return Ok(false);
        };
        if lower_case::knows_of_capitals(self.sources) {
            return Ok(false);
        }
        // Time that hidden groups have used must not show in the report.
        worker.usage = Usage::default();
        lower_case::would_pass(worker, rows)
    }

    /// Says which groups are about to be run, so that each one's process can be started ahead.
    pub fn expect_groups(&mut self, groups: &[Group], wanted: Wanted) {
        if let Function::Worker(worker) = &mut self.function {
            let to_run = groups.iter().filter(|group| has_wanted_data(group, wanted));
            worker.asks_to_come = to_run.count();
        }
    }

    /// Runs the kata's group at `index`. `None` if none of its cases is wanted.
    pub fn run<'g>(
        &mut self,
        kata: &'g Kata,
        index: usize,
        lists: &[Vec<Test>],
        wanted: Wanted,
    ) -> Result<Option<Judgement<'g>>> {
        let group = &kata.groups[index];
        match &group.kind {
            GroupKind::Data(data) if has_wanted_data(group, wanted) => {
                self.run_rows(group, data).map(Some)
            }
            GroupKind::Data(_) => Ok(None),
            GroupKind::Tests(file) => {
                let is_wanted = |test: &Test| file.has(&test.name) && wanted(group, &test.name);
                if matches!(self.function, Function::Stub(_)) || !lists[index].iter().any(is_wanted)
                {
                    return Ok(None);
                }
                self.build_tests(kata, group.hidden, lists)?;
                self.run_tests(&kata.spec, group, file, &lists[index], wanted)
                    .map(Some)
            }
            _ if matches!(self.function, Function::Stub(_)) => Ok(None),
            GroupKind::Program(program) => {
                if !program
                    .cases
                    .iter()
                    .any(|case| wanted(group, &case.name.english))
                {
                    return Ok(None);
                }
                // The same programs serve the hidden cases.
                self.build_tests(kata, false, lists)?;
                self.run_program(group, program, wanted).map(Some)
            }
            GroupKind::Style(tools) => {
                // Style shows that a kata is started only if nothing else could.
                let only_todo = kata.visible_groups().any(|other| !other.is_style());
                let report = self.check_style(&kata.spec, group, tools, wanted)?;
                Ok(Some(Judgement::of_tests(report, only_todo)))
            }
        }
    }

    fn run_program<'g>(
        &mut self,
        group: &Group,
        program: &ProgramCases,
        wanted: Wanted,
    ) -> Result<Judgement<'g>> {
        let mut cases = Vec::new();
        for case in &program.cases {
            let mut report = CaseReport::without_failure(case.name.clone(), Verdict::NotRun);
            if wanted(group, &case.name.english) {
                report = self.run_case(group, program, case)?.unwrap_or(report);
            }
            self.notify_if_timed_out(group, slice::from_ref(&report));
            cases.push(report);
        }
        Ok(judgement_of(group, cases, wanted))
    }

    /// `None` if the kata's total time is used up.
    fn run_case(
        &mut self,
        group: &Group,
        program: &ProgramCases,
        case: &ProgramCase,
    ) -> Result<Option<CaseReport>> {
        let refused = |why: &Refusal| {
            let fault = RunFault::DoesNotCompile(why.clone());
            Ok(Some(program_judge::report(
                group,
                program,
                case,
                Some(fault),
                "",
            )))
        };
        let built = match &self.tests {
            Some((_, Built::Ready(built))) => built,
            Some((_, Built::Refused(why))) => return refused(why),
            None => return Ok(None),
        };
        let run = match built.binary(&program.program) {
            Built::Ready(path) => built.run_program(path, &case.input, &mut self.usage)?,
            Built::Refused(why) => return refused(&why),
        };
        Ok(run.map(|run| {
            if let Some(notify) = &mut self.on_printed {
                notify(&run.stdout, &run.stderr);
            }
            let fault = program_judge::fault(program, case, &run);
            program_judge::report(group, program, case, fault, &run.stderr)
        }))
    }

    fn check_style(
        &mut self,
        spec: &Spec,
        group: &Group,
        tools: &[StyleTool],
        wanted: Wanted,
    ) -> Result<GroupReport> {
        let mut cases = Vec::new();
        for &tool in tools {
            let name = LocalizedText::english(tool.name());
            if !wanted(group, tool.name()) {
                cases.push(CaseReport::without_failure(name, Verdict::NotRun));
                continue;
            }
            // The user's own work has one folder for all that Cargo does.
            self.tests = None;
            let findings = self.builder.check_style(spec, self.sources, tool)?;
            cases.push(if findings.is_empty() {
                CaseReport::without_failure(name, Verdict::Passed)
            } else {
                let failure = Failure {
                    evidence: Evidence::Style(tool, findings),
                    printed: String::new(),
                    hint: group.hint.clone(),
                };
                CaseReport::failed(name, Verdict::WrongAnswer, failure)
            });
        }
        Ok(GroupReport::new(group, cases))
    }

    /// Each group gets a new process, so neither a crash nor a remembered input reaches the next.
    fn run_rows<'g>(&mut self, group: &'g Group, data: &'g DataCases) -> Result<Judgement<'g>> {
        let mut judge = Judge::new(group, data);
        match &mut self.function {
            Function::Worker(worker) => {
                worker.usage = self.usage;
                worker.ask(&group.questions(), |call| {
                    judge.record(&call);
                    if let Some(notify) = &mut self.on_printed {
                        notify(&call.printed, "");
                    }
                })?;
                self.usage = worker.usage;
            }
            Function::Stub(call) => {
                for _ in group.rows() {
                    judge.record(call);
                }
            }
            Function::None => {}
        }
        let judgement = judge.finish();
        self.notify_if_timed_out(group, &judgement.report.cases);
        Ok(judgement)
    }

    fn notify_if_timed_out(&mut self, group: &Group, cases: &[CaseReport]) {
        if !group.hidden
            && cases.iter().any(|case| case.verdict == Verdict::TimedOut)
            && let Some(notify) = self.on_time_out.take()
        {
            notify(GroupReport::new(group, cases.to_vec()));
        }
    }

    /// Each test gets a process of its own.
    fn run_tests<'g>(
        &mut self,
        spec: &Spec,
        group: &Group,
        file: &TestFile,
        tests: &[Test],
        wanted: Wanted,
    ) -> Result<Judgement<'g>> {
        let mut cases = Vec::new();
        for test in tests.iter().filter(|test| file.has(&test.name)) {
            let outcome = match &self.tests {
                Some((_, Built::Refused(refusal))) => TestOutcome::DoesNotCompile(refusal.clone()),
                Some((_, Built::Ready(program))) if wanted(group, &test.name) => {
                    program.run(file, test, &mut self.usage)?
                }
                _ => TestOutcome::NotRun,
            };
            if let (TestOutcome::Ran(run), Some(notify)) = (&outcome, &mut self.on_printed) {
                notify(&run.printed, "");
            }
            let report = TestCase { group, file, test }.judge(outcome, &spec.allow);
            self.notify_if_timed_out(group, slice::from_ref(&report));
            cases.push(report);
        }
        Ok(judgement_of(group, cases, wanted))
    }
}

/// The judgement on a group of tests, or of a program's cases.
fn judgement_of<'g>(group: &Group, cases: Vec<CaseReport>, wanted: Wanted) -> Judgement<'g> {
    let mut have_run = cases
        .iter()
        .filter(|case| wanted(group, &case.name.english));
    let only_todo = have_run.all(ended_in_todo);
    Judgement::of_tests(GroupReport::new(group, cases), only_todo)
}

fn has_wanted_data(group: &Group, wanted: Wanted) -> bool {
    let mut cases = group.cases().iter();
    cases.any(|case| wanted(group, &case.name.english))
}

fn ended_in_todo(case: &CaseReport) -> bool {
    let call_failure = case.failure.as_ref().and_then(Failure::call_failure);
    matches!(call_failure, Some(CallFailure::Panicked(panic)) if !panic.is_real())
}
