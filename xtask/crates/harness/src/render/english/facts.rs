//! A sentence for each fact. None quotes a text that the solution returned.

use crate::grading::facts::{Condition, Fact, Fault};

pub fn fact(fact: &Fact) -> String {
    match fact {
        Fact::NeedsLowerCase => {
            "It passes when the letters are lower case, but they come in upper case.".into()
        }
        Fact::Always(answer) if answer.holds_no_text() => {
            format!("It answers {answer} for every input.")
        }
        Fact::Always(_) => "It gives the same answer for every input.".into(),
        Fact::Opposite => "Every answer is the opposite of the right one.".into(),
        Fact::Ignores(what) => format!("Changing only {} never changes its answer.", what.english),
        Fact::RightUpTo(size, most) => {
            format!("It is right as long as {} is at most {most}.", size.english)
        }
        Fact::OnlyWhen {
            fault,
            conditions,
            is_exact,
        } => {
            let how = if *is_exact { "exactly" } else { "only" };
            let each: Vec<String> = conditions.iter().map(condition).collect();
            format!(
                "It {} {how} when {}.",
                goes_wrong(*fault),
                each.join(", and ")
            )
        }
        Fact::OnlyInCases {
            fault,
            group,
            cases,
        } => {
            let each: Vec<String> = cases
                .iter()
                .map(|name| format!("\"{}\"", name.english))
                .collect();
            format!(
                "In {group}, it {} only in {}.",
                goes_wrong(*fault),
                each.join(" and ")
            )
        }
        Fact::Says(answer) if answer.holds_no_text() => format!("Every wrong answer is {answer}."),
        Fact::Says(_) => "Every wrong answer is the same value.".into(),
        Fact::AnswersFor(argument, step) => {
            let sign = if *step > 0 { '+' } else { '-' };
            format!(
                "Every wrong answer is the right one for `{argument} {sign} {}`.",
                step.abs()
            )
        }
        Fact::OffBy(by @ 0..) => format!("Every wrong answer is too high by {by}."),
        Fact::OffBy(by) => format!("Every wrong answer is too low by {}.", by.unsigned_abs()),
        Fact::Multiple(factor) => format!("Every wrong answer is the right one times {factor}."),
        Fact::Fraction(divisor) => {
            format!("Every wrong answer is the right one divided by {divisor}.")
        }
        Fact::TooHigh => "Every wrong answer is too high.".into(),
        Fact::TooLow => "Every wrong answer is too low.".into(),
        Fact::Panics(Some(line)) => format!("Every failure is a panic at line {line}."),
        Fact::Panics(None) => "Every failure is a panic.".into(),
        Fact::DoesNotPanic => "It only ever errs by answering where it should panic.".into(),
    }
}

fn goes_wrong(fault: Fault) -> String {
    match fault {
        Fault::Any => "fails".into(),
        Fault::Panic => "wrongly panics".into(),
        Fault::WrongAnswer => "gives a wrong answer".into(),
        Fault::Says(answer) => format!("wrongly says {answer}"),
    }
}

fn condition(condition: &Condition) -> String {
    match condition {
        Condition::Has(property) => property.english.clone(),
        Condition::Is(size, number) => format!("{} is {number}", size.english),
        Condition::AtLeast(size, least) => format!("{} is at least {least}", size.english),
        Condition::Within(size, least, most) => {
            format!("{} is from {least} to {most}", size.english)
        }
        Condition::AtMost(size, most) => format!("{} is at most {most}", size.english),
    }
}
