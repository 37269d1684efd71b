//! `new`: scaffolds a kata. If anything goes wrong, nothing is left behind.

use std::fs;

use anyhow::{Result, ensure};
use kata_harness::course::Course;
use kata_harness::signature::{Signature, Type, identifier};
use kata_harness::value::Value;
use kata_harness::{files, stub};

use crate::answer_key::{self, KATAS};
use crate::{Exit, say};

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
    answer_key::require(course)?;
    let (name, signature): (&str, Signature) = (&args.name, args.signature.parse()?);
    let key = format!("{KATAS}/{}", answer_key::module(name));
    let folders = [
        format!("cases/{name}"),
        format!("crates/{name}"),
        key.clone(),
    ];
    let edited =
        [format!("{KATAS}/mod.rs"), "Cargo.lock".to_owned()].map(|it| course.root().join(it));
    let before = [files::read_text(&edited[0])?, files::read_text(&edited[1])?];
    check_name(course, name, &folders, &before[1])?;
    let registry = register(&before[0], &answer_key::module(name))?;

    let written = write_kata(course, name, &signature, &key)
        .and_then(|()| Ok(files::write(&edited[0], registry)?))
        .and_then(|()| super::update_lockfile(course.root()));
    if written.is_err() {
        for folder in folders {
            let _ = fs::remove_dir_all(course.root().join(folder));
        }
        edited
            .iter()
            .zip(before)
            .try_for_each(|(path, text)| files::write(path, text))?;
    }
    written?;
    say(&format!(
        "Created {name}. Now fill in:
  1. crates/{name}/README.md: the statement
  2. cases/{name}/kata.yaml: the summary and hints
  3. cases/{name}/01-examples.yaml: the cases; add more files for more groups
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

fn check_name(course: &Course, name: &str, folders: &[String], lockfile: &str) -> Result<()> {
    let module = answer_key::module(name);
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
        "{KATAS}/mod.rs has lost its marker\nhelp: put this line back in the list: {LIST_MARKER}"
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

fn write_kata(course: &Course, name: &str, signature: &Signature, key: &str) -> Result<()> {
    let list = |each: &dyn Fn(&str, &Type) -> String| -> String {
        signature
            .parameters
            .iter()
            .map(|it| each(&it.name, &it.ty))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let blanks = [
        ("{{name}}", name.to_owned()),
        (
            "{{title}}",
            name[..1].to_uppercase() + &name[1..].replace('-', " "),
        ),
        ("{{signature}}", signature.to_string()),
        ("{{function}}", signature.name.clone()),
        ("{{types}}", list(&|_, ty| ty.to_string())),
        ("{{returns}}", signature.answer_type()),
        (
            "{{wire}}",
            if signature.parameters.is_empty() {
                "_"
            } else {
                "wire"
            }
            .to_owned(),
        ),
        ("{{arguments}}", list(&|_, _| "wire.argument()".to_owned())),
        (
            "{{input}}",
            list(&|name, ty| format!("{name}: {}", example(ty).to_yaml())),
        ),
        ("{{expected}}", example(&signature.returns).to_yaml()),
        ("{{stub}}", stub::function(signature)),
    ];
    for (path, template) in [
        (
            format!("cases/{name}/kata.yaml"),
            include_str!("../../templates/kata.yaml"),
        ),
        (
            format!("cases/{name}/01-examples.yaml"),
            include_str!("../../templates/examples.yaml"),
        ),
        (
            format!("crates/{name}/Cargo.toml"),
            include_str!("../../templates/manifest.toml"),
        ),
        (
            format!("crates/{name}/README.md"),
            include_str!("../../templates/statement.md"),
        ),
        (
            format!("crates/{name}/tests/cases.rs"),
            include_str!("../../templates/trials.rs"),
        ),
        (
            format!("{key}/mod.rs"),
            include_str!("../../templates/key.rs.txt"),
        ),
        (
            format!("{key}/solution.rs"),
            "//! {{title}}: the reference solution.\n\n{{stub}}",
        ),
    ] {
        let text = blanks
            .iter()
            .fold(template.to_owned(), |text, (blank, value)| {
                text.replace(blank, value)
            });
        files::write(&course.root().join(path), text)?;
    }
    let spec = Course::at(course.root())?.spec(name)?;
    Ok(files::write(
        &course.root().join(spec.source_folder()).join("lib.rs"),
        stub::stub(&spec),
    )?)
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
