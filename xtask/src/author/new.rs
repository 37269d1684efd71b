//! `new`: scaffolds a kata. If anything goes wrong, nothing is left behind.

use anyhow::Result;
use kata_harness::course::reference::require_key;
use kata_harness::course::{Course, layout, stub};
use kata_harness::model::float::Float;
use kata_harness::model::signature::Signature;
use kata_harness::model::types::Type;
use kata_harness::model::value::{Entry, Value};
use kata_harness::output::{Exit, print_stdout};
use kata_harness::support::files;
use xtask_student::package::{MANIFEST, TRIALS};

use super::adding;

/// One file of a new kata.
struct Template {
    path: String,
    text: &'static str,
    /// What the author puts there, if anything.
    to_fill_in: Option<&'static str>,
}

impl Template {
    fn new(path: String, text: &'static str, to_fill_in: &'static str) -> Self {
        Self {
            path,
            text,
            to_fill_in: Some(to_fill_in),
        }
    }

    fn finished(path: String, text: &'static str) -> Self {
        Self {
            path,
            text,
            to_fill_in: None,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name, such as `second-largest`
    name: String,
    /// The function that students write, such as `fn second(numbers: &[i32]) -> Option<i32>`
    /// [default: none, and the kata has a starter and a file of tests]
    #[arg(long, value_name = "FN")]
    signature: Option<String>,
    /// Have students write a program, which is checked by what it prints
    #[arg(long, conflicts_with = "signature")]
    program: bool,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    require_key(course)?;
    let name = &args.name;
    let signature: Option<Signature> = args.signature.as_deref().map(str::parse).transpose()?;
    if let Some(signature) = &signature {
        signature.check_lifetimes()?;
    }
    let folders = layout::kata_folders(name);
    let lockfile = files::read_text(&course.path(layout::LOCK_FILE))?;
    adding::check_name(course, name, &folders, &lockfile)?;
    let mut templates = match signature {
        Some(_) => templates_with_cases(name),
        None if args.program => templates_with_a_program(name),
        None => templates_with_tests(name),
    };
    templates.push(Template::finished(layout::manifest(name), MANIFEST));
    templates.push(Template::finished(layout::trials(name), TRIALS));

    adding::all_or_none(course, &[name], folders.to_vec(), |_| {
        for template in &templates {
            let text = fill_in(template.text, name, signature.as_ref());
            files::write(&course.path(&template.path), text)?;
        }
        let spec = Course::at(course.root())?.spec(name)?;
        for (path, code) in stub::sources(&spec).files {
            files::write(&course.path(&path), code)?;
        }
        Ok(())
    })?;

    print_stdout(&next_steps(name, &templates))?;
    Ok(Exit::Success)
}

fn next_steps(name: &str, templates: &[Template]) -> String {
    let mut text = format!("Created {name}. Now fill in:\n");
    for (number, template) in (1..).zip(templates) {
        if let Some(what) = template.to_fill_in {
            text += &format!("  {number}. {}: {what}\n", template.path);
        }
    }
    text + "Then run:\n  cargo xtask generate\n  cargo xtask verify\n"
}

fn templates_with_cases(name: &str) -> Vec<Template> {
    let cases = layout::cases(name);
    vec![
        Template::new(
            layout::statement(name),
            include_str!("../../templates/statement.md"),
            "the statement",
        ),
        Template::new(
            format!("{cases}/kata.yaml"),
            include_str!("../../templates/kata.yaml"),
            "the summary and hints",
        ),
        Template::new(
            format!("{cases}/01-examples.yaml"),
            include_str!("../../templates/examples.yaml"),
            "the cases; add more files for more groups",
        ),
        Template::new(
            layout::solution(name),
            "//! {{title}}: the reference solution.\n\n{{stub}}",
            "the reference solution",
        ),
    ]
}

fn templates_with_tests(name: &str) -> Vec<Template> {
    let cases = layout::cases(name);
    vec![
        Template::new(
            layout::statement(name),
            include_str!("../../templates/tested/statement.md"),
            "the statement",
        ),
        Template::new(
            format!("{cases}/kata.yaml"),
            include_str!("../../templates/tested/kata.yaml"),
            "the title and hints",
        ),
        Template::new(
            format!("{}/{}", layout::starter(name), layout::ROOT_NAME),
            include_str!("../../templates/tested/starter.rs.txt"),
            "what students start from",
        ),
        Template::new(
            format!("{cases}/basics.rs"),
            include_str!("../../templates/tested/basics.rs.txt"),
            "the tests",
        ),
        Template::new(
            format!("{cases}/01-basics.yaml"),
            include_str!("../../templates/tested/basics.yaml"),
            "their points; add more files for more groups",
        ),
        Template::new(
            layout::solution(name),
            include_str!("../../templates/tested/solution.rs.txt"),
            "the reference solution",
        ),
    ]
}

fn templates_with_a_program(name: &str) -> Vec<Template> {
    let cases = layout::cases(name);
    vec![
        Template::new(
            layout::statement(name),
            include_str!("../../templates/program/statement.md"),
            "the statement",
        ),
        Template::new(
            format!("{cases}/kata.yaml"),
            include_str!("../../templates/tested/kata.yaml"),
            "the title and hints",
        ),
        Template::new(
            format!("{}/main.rs", layout::starter(name)),
            include_str!("../../templates/program/starter.rs.txt"),
            "what students start from",
        ),
        Template::new(
            format!("{cases}/01-examples.yaml"),
            include_str!("../../templates/program/examples.yaml"),
            "the cases; add more files for more groups",
        ),
        Template::new(
            layout::solution(name),
            include_str!("../../templates/program/solution.rs.txt"),
            "the reference solution",
        ),
    ]
}

fn fill_in(template: &str, name: &str, signature: Option<&Signature>) -> String {
    let title = name[..1].to_uppercase() + &name[1..].replace('-', " ");
    let text = template
        .replace("{{name}}", name)
        .replace("{{crate}}", &layout::module(name))
        .replace("{{title}}", &title);
    let Some(signature) = signature else {
        return text;
    };
    let mut input = Vec::new();
    for parameter in &signature.parameters {
        input.push(format!(
            "{}: {}",
            parameter.name,
            example(&parameter.ty).to_yaml()
        ));
    }
    text.replace("{{signature}}", &signature.to_string())
        .replace("{{input}}", &input.join(", "))
        .replace("{{expected}}", &example(&signature.returns).to_yaml())
        .replace("{{stub}}", &stub::function(signature))
}

/// A value that shows how this type is written in a case file.
fn example(ty: &Type) -> Value {
    match ty {
        Type::Bool => Value::Bool(true),
        Type::Integer(_) => Value::Natural(1),
        Type::Char => Value::Char('a'),
        Type::Str | Type::String => Value::Text("text".to_owned()),
        Type::Slice(item) | Type::Vec(item) => Value::List(vec![example(item)]),
        Type::Option(_) => Value::Optional(None),
        Type::Float(precision) => Value::Float(Float::new(1.5, *precision)),
        Type::Array(item, length) => Value::List(vec![example(item); *length]),
        Type::Tuple(fields) => Value::Tuple(fields.iter().map(example).collect()),
        Type::Result(ok, _) => Value::Ok(Box::new(example(ok))),
        Type::Map(_, key, value) => Value::Map(vec![Entry {
            key: example(key),
            value: example(value),
        }]),
        Type::Set(_, item) => Value::Set(vec![example(item)]),
        Type::Reference(target) => example(target),
    }
}
