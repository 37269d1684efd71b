//! Runs each kind of group on one solution, within the kata's total time.

use std::slice;

use super::facts::RowResult;
use super::judge::{Judge, Judgement};
use super::lower_case;
use super::report::{CaseReport, Failure, GroupReport};
use super::test_judge::TestCase;
use crate::course::{DataCases, Group, GroupKind, Kata, Spec, TestFile, stub};
use crate::model::outcome::{Call, CallFailure, Outcome, Panic};
use crate::model::sources::Sources;
use crate::model::verdict::Verdict;
use crate::model::wire::Encode;
use crate::solution::compile::tests::{Test, TestProgram};
use crate::solution::compile::{Builder, Built, Library};
use crate::solution::worker::{Usage, Worker};
use crate::support::error::Result;

/// Says whether the case of this name, in this group, is to be run.
pub type Wanted<'a> = &'a dyn Fn(&Group, &str) -> bool;

/// A solution that compiles.
pub struct Runner<'a> {
    builder: &'a Builder,
    sources: &'a Sources,
    function: Function,
    /// The solution alone, once a group of tests has needed it.
    library: Option<Library>,
    usage: Usage,
    /// Called at a group's first time-out, as the rest of the group may take long.
    pub on_time_out: Option<Box<dyn FnOnce(GroupReport) + Send + 'a>>,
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
    /// Compiles the solution as far as every group needs.
    pub fn new(builder: &'a Builder, spec: &Spec, sources: &'a Sources) -> Result<Built<Self>> {
        let mut runner = Self::with_nothing_built(builder, sources);
        match &spec.signature {
            Some(_) if stub::is_untouched(spec, sources) => {
                let panic = Panic::new(Panic::TODO.to_owned(), Some(stub::todo_location(spec)));
                let outcome = Outcome::Failed(CallFailure::Panicked(panic));
                runner.function = Function::Stub(Call {
                    outcome,
                    printed: Vec::new(),
                });
            }
            Some(signature) => match builder.build(spec, signature, sources)? {
                Built::Ready(worker) => runner.function = Function::Worker(Box::new(worker)),
                Built::Refused(refusal) => return Ok(Built::Refused(refusal)),
            },
            None => match builder.library(spec, sources)? {
                Built::Ready(library) => runner.library = Some(library),
                Built::Refused(refusal) => return Ok(Built::Refused(refusal)),
            },
        }
        Ok(Built::Ready(runner))
    }

    /// The same for a kata of tests, whose first group may spare compiling the solution alone.
    pub fn for_tests(
        builder: &'a Builder,
        kata: &Kata,
        sources: &'a Sources,
    ) -> Result<Built<Self>> {
        let spec = &kata.spec;
        if let Some(GroupKind::Tests(file)) = kata.groups.first().map(|group| &group.kind)
            && file.inside.is_some()
        {
            let tests = builder.list_tests(spec, file)?;
            if builder
                .build_in_one_go(spec, file, &tests, sources)?
                .is_some()
            {
                return Ok(Built::Ready(Self::with_nothing_built(builder, sources)));
            }
        }
        Self::new(builder, spec, sources)
    }

    fn with_nothing_built(builder: &'a Builder, sources: &'a Sources) -> Self {
        Self {
            builder,
            sources,
            function: Function::None,
            library: None,
            usage: Usage::default(),
            on_time_out: None,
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

    /// Runs a group. `None` if none of its cases is wanted.
    pub fn run<'g>(
        &mut self,
        spec: &Spec,
        group: &'g Group,
        wanted: Wanted,
    ) -> Result<Option<Judgement<'g>>> {
        match &group.kind {
            GroupKind::Data(data) if has_wanted_data(group, wanted) => {
                self.run_rows(group, data).map(Some)
            }
            GroupKind::Data(_) => Ok(None),
            GroupKind::Tests(_) if matches!(self.function, Function::Stub(_)) => Ok(None),
            GroupKind::Tests(file) => self.run_tests(spec, group, file, wanted),
        }
    }

    /// Each group gets a new process, so neither a crash nor a remembered input reaches the next.
    fn run_rows<'g>(&mut self, group: &'g Group, data: &'g DataCases) -> Result<Judgement<'g>> {
        let mut judge = Judge::new(group, data);
        match &mut self.function {
            Function::Worker(worker) => {
                worker.usage = self.usage;
                worker.ask(&group.questions(), |call| judge.record(&call))?;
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
        wanted: Wanted,
    ) -> Result<Option<Judgement<'g>>> {
        let tests = self.builder.list_tests(spec, file)?;
        let is_wanted = |test: &Test| file.has(&test.name) && wanted(group, &test.name);
        if !tests.iter().any(is_wanted) {
            return Ok(None);
        }
        let mut program = self.test_program(spec, file, &tests)?;

        if let Some(worker) = &mut program.worker {
            let will_run = |test: &&Test| is_wanted(test) && !program.broken.contains_key(&test.id);
            worker.asks_to_come = tests.iter().filter(will_run).count();
        }

        let mut cases = Vec::new();
        for test in tests.iter().filter(|test| file.has(&test.name)) {
            let case = TestCase { group, file, test };
            let mut report = case.not_run();
            if let Some(why) = program.broken.get(&test.id) {
                report = case.broken(why);
            } else if let Some(worker) = &mut program.worker
                && wanted(group, &test.name)
            {
                worker.usage = self.usage;
                worker.ask(&[&test.id.to_wire()], |call| report = case.judge(&call))?;
                self.usage = worker.usage;
            }
            self.notify_if_timed_out(group, slice::from_ref(&report));
            cases.push(report);
        }
        let mut have_run = cases
            .iter()
            .filter(|case| wanted(group, &case.name.english));
        let only_todo = have_run.all(ended_in_todo);
        Ok(Some(Judgement::of_tests(
            GroupReport::new(group, cases),
            only_todo,
        )))
    }

    fn test_program(
        &mut self,
        spec: &Spec,
        file: &TestFile,
        tests: &[Test],
    ) -> Result<TestProgram> {
        let (builder, sources) = (self.builder, self.sources);
        if let Some(program) = builder.build_in_one_go(spec, file, tests, sources)? {
            return Ok(program);
        }
        let library = match self.library.take() {
            Some(library) => library,
            None => match builder.library(spec, sources)? {
                Built::Ready(library) => library,
                // A library also compiles the code that no program so far has called.
                Built::Refused(refusal) => return Ok(TestProgram::refused(tests, &refusal)),
            },
        };
        let program = builder.build_tests(spec, file, tests, sources, &library);
        self.library = Some(library);
        program
    }
}

fn has_wanted_data(group: &Group, wanted: Wanted) -> bool {
    let mut cases = group.cases().iter();
    cases.any(|case| wanted(group, &case.name.english))
}

fn ended_in_todo(case: &CaseReport) -> bool {
    let call_failure = case.failure.as_ref().and_then(Failure::call_failure);
    matches!(call_failure, Some(CallFailure::Panicked(panic)) if !panic.is_real())
}
