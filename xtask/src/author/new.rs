//! `new`: scaffolds a kata. If anything goes wrong, nothing is left behind.

use std::fs;

use anyhow::{Result, ensure};
use kata_harness::course::layout::{self, KEY_LIST};
use kata_harness::course::{Course, stub};
use kata_harness::model::signature::{Signature, identifier};
use kata_harness::model::types::Type;
use kata_harness::model::value::Value;
use kata_harness::os::interrupt::Postponed;
use kata_harness::support::files;
use xtask_student::output::{Exit, say};
use xtask_student::reference::require_key;

/// Names that Rust, Windows, this workspace or the gradebook already give a meaning.
const RESERVED: &str = "std core alloc test proc-macro harness cases key con prn aux nul \
                        student total max status commit";
/// The line of the answer key's list that a new kata goes under.
const LIST_MARKER: &str = "// `cargo xtask new` adds keys below this line.\n";

#[derive(clap::Args)]
pub struct Args {
    /// The kata's name, such as `second-largest`
    name: String,
    /// The function that students write, such as `fn second(numbers: &[i32]) -> Option<i32>`
    #[arg(long, value_name = "FN")]
    signature: String,
}

pub fn run(course: &Course, args: Args) -> Result<Exit> {
    require_key(course)?;
    let name = &args.name;
    let signature: Signature = args.signature.parse()?;
    signature.check_lifetimes()?;
    let cases = layout::cases(name);
    let key = layout::key(name);
    let folders = [cases.clone(), layout::kata_crate(name), key.clone()];
    let old_list = files::read_text(&course.path(KEY_LIST))?;
    let old_lockfile = files::read_text(&course.path("Cargo.lock"))?;
    check_name(course, name, &folders, &old_lockfile)?;
    let new_list = register(&old_list, &layout::module(name))?;

    let interruption = Postponed::begin();
    let write_all = || -> Result<()> {
        write_kata(course, name, &signature)?;
        files::write(&course.path(KEY_LIST), new_list)?;
        super::lockfile::update(course.root(), &interruption)
    };
    if let Err(error) = write_all() {
        for folder in folders {
            let _ = fs::remove_dir_all(course.path(&folder));
        }
        files::write(&course.path(KEY_LIST), old_list)?;
        files::write(&course.path("Cargo.lock"), old_lockfile)?;
        return Err(error);
    }
    drop(interruption);

    let statement = layout::statement(name);
    say(&format!(
        "Created {name}. Now fill in:
  1. {statement}: the statement
  2. {cases}/kata.yaml: the summary and hints
  3. {cases}/01-examples.yaml: the cases; add more files for more groups
  4. {key}/solution.rs: the reference solution
  5. {key}/mod.rs: a sweep and known mistakes, if you like
Then run:
  cargo xtask reset {name}    (puts the new summary into the stub)
  cargo xtask generate
  cargo xtask verify
"
    ))?;
    Ok(Exit::Success)
}

pub(super) fn check_name(
    course: &Course,
    name: &str,
    folders: &[String],
    lockfile: &str,
) -> Result<()> {
    let module = layout::module(name);
    ensure!(
        identifier(&module).is_ok_and(|tidy| tidy == module)
            && !name.contains('_')
            && name.len() <= 40
            && !name.split('-').any(str::is_empty),
        "`{name}` cannot be a kata's name\n\
         help: use up to 40 lower-case letters, digits and `-`, and avoid Rust's keywords"
    );
    for folder in folders {
        let free = course.root().join(folder).symlink_metadata().is_err();
        ensure!(free, "{folder} already exists\nhelp: choose another name");
    }
    let is_package = lockfile
        .replace('-', "_")
        .contains(&format!("name = \"{module}\"\n"));
    ensure!(
        !is_package && !RESERVED.split(' ').any(|reserved| reserved == name),
        "the name `{name}` is taken by a crate or has a special meaning\nhelp: choose another name"
    );
    Ok(())
}

/// Adds a module to the answer key's two lists, keeping the order that rustfmt wants.
fn register(registry: &str, module: &str) -> Result<String> {
    ensure!(
        registry.contains(LIST_MARKER),
        "{KEY_LIST} has lost its marker\nhelp: put this line back in the list: {LIST_MARKER}"
    );
    let registry = registry.replace(
        LIST_MARKER,
        &format!("{LIST_MARKER}        {module}::key(),\n"),
    );
    let declaration = format!("mod {module};");
    let mut lines: Vec<&str> = registry.lines().collect();
    let is_module = |line: &&str| line.starts_with("mod ");
    let later = lines
        .iter()
        .position(|line| is_module(line) && *line > declaration.as_str());
    let after_all = lines.iter().rposition(is_module).map_or(2, |last| last + 1);
    lines.insert(later.unwrap_or(after_all), &declaration);
    Ok(lines.join("\n") + "\n")
}

fn write_kata(course: &Course, name: &str, signature: &Signature) -> Result<()> {
    let cases = layout::cases(name);
    let templates = [
        (
            format!("{cases}/kata.yaml"),
            include_str!("../../templates/kata.yaml"),
        ),
        (
            format!("{cases}/01-examples.yaml"),
            include_str!("../../templates/examples.yaml"),
        ),
        (
            layout::manifest(name),
            include_str!("../../templates/manifest.toml"),
        ),
        (
            layout::statement(name),
            include_str!("../../templates/statement.md"),
        ),
        (
            layout::trials(name),
            include_str!("../../templates/trials.rs"),
        ),
        (
            format!("{}/mod.rs", layout::key(name)),
            include_str!("../../templates/key.rs.txt"),
        ),
        (
            layout::solution(name),
            "//! {{title}}: the reference solution.\n\n{{stub}}",
        ),
    ];
    for (path, template) in templates {
        files::write(&course.path(&path), fill_in(template, name, signature))?;
    }
    let spec = Course::at(course.root())?.spec(name)?;
    files::write(
        &course.path(&layout::root_file(name)),
        stub::sources(&spec).root_code(),
    )?;
    Ok(())
}

fn fill_in(template: &str, name: &str, signature: &Signature) -> String {
    let mut types = Vec::new();
    let mut input = Vec::new();
    for parameter in &signature.parameters {
        types.push(parameter.ty.to_string());
        input.push(format!(
            "{}: {}",
            parameter.name,
            example(&parameter.ty).to_yaml()
        ));
    }
    let title = name[..1].to_uppercase() + &name[1..].replace('-', " ");
    template
        .replace("{{name}}", name)
        .replace("{{title}}", &title)
        .replace("{{signature}}", &signature.to_string())
        .replace("{{function}}", &signature.name)
        .replace("{{types}}", &types.join(", "))
        .replace("{{returns}}", &signature.answer_type())
        .replace("{{wire}}", if types.is_empty() { "_" } else { "wire" })
        .replace(
            "{{arguments}}",
            &vec!["wire.argument()"; types.len()].join(", "),
        )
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
    }
}
