//! Who is in the class, and where each one's work is.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use kata_harness::course::layout;
use kata_harness::support::digest::Digest;
use kata_harness::support::error::{Error, Problem};
use kata_harness::support::files;
use xtask_student::output::tell;

use super::table::{Table, cell};

pub struct Roster {
    /// The names of the columns that are carried into the gradebook.
    pub columns: Vec<String>,
    pub students: Vec<Student>,
}

pub struct Student {
    pub name: String,
    /// The name of their report files. It is safe on every system, and nobody else's.
    pub file_stem: String,
    pub work: Work,
    /// A branch, commit or other ref.
    pub reference: Option<String>,
    /// One cell for each of the roster's `columns`.
    pub carried: Vec<String>,
}

pub enum Work {
    /// A folder, graded as it is unless a ref or a deadline asks for a commit.
    Checkout(PathBuf),
    /// A git URL or absolute path.
    Repository(String),
    /// Why there is nothing to fetch.
    Nowhere(String),
}

impl Roster {
    /// Reads a roster file, or a folder with one checkout for each student. `out` is no student.
    pub fn read(path: &Path, out: &Path) -> Result<Self> {
        let path = &std::path::absolute(path)?;
        let mut roster = if path.is_dir() {
            from_folder(path, out)?
        } else {
            from_file(path)?
        };
        ensure!(
            !roster.students.is_empty(),
            "there are no students in {}\nhelp: give each a row in the roster, or a folder",
            path.display()
        );
        // Windows and macOS take `Ana` and `ana` for one file.
        let mut uses: HashMap<String, usize> = HashMap::new();
        for student in &roster.students {
            *uses.entry(student.name.to_lowercase()).or_default() += 1;
        }
        for student in &mut roster.students {
            student.file_stem = file_stem(&student.name, uses[&student.name.to_lowercase()] > 1);
        }
        Ok(roster)
    }
}

impl Student {
    fn new(name: &str, work: Work) -> Self {
        Self {
            name: name.into(),
            file_stem: String::new(),
            work,
            reference: None,
            carried: vec![],
        }
    }
}

fn from_folder(folder: &Path, out: &Path) -> Result<Roster> {
    ensure!(
        !layout::is_checkout(folder),
        "{} is one checkout, not a folder of them\nhelp: use `cargo xtask grade --submission DIR`",
        folder.display()
    );
    let out = out.canonicalize().ok();
    let mut students = Vec::new();
    for path in files::list_visible(folder)? {
        if path.is_file() {
            tell(&format!(
                "note: {} is not a folder, so it is not graded",
                path.display()
            ));
        } else if out.is_none() || path.canonicalize().ok() != out {
            let name = files::name(&path);
            // A bare clone, or one that was never checked out, has its work only in its commits.
            let work = match is_repository(&path) && !layout::is_checkout(&path) {
                true => Work::Repository(path.display().to_string()),
                false => Work::Checkout(path),
            };
            students.push(Student::new(&name, work));
        }
    }
    Ok(Roster {
        columns: Vec::new(),
        students,
    })
}

fn from_file(path: &Path) -> Result<Roster> {
    let table = Table::read(path, &["student", "repository"])?;
    let known = ["student", "repository", "ref"];
    let [name, repository, reference] = known.map(|name| table.column(name));
    let is_carried = |index: &usize| ![name, repository, reference].contains(&Some(*index));
    let has_content = |index: &usize| {
        let filled = |row: &[String]| !cell(row, Some(*index)).is_empty();
        filled(&table.header) || table.rows.iter().any(|(_, row)| filled(row))
    };
    let carried: Vec<usize> = (0..table.header.len())
        .filter(is_carried)
        .filter(has_content)
        .collect();

    let mut problems: Vec<Problem> = Vec::new();
    for title in carried.iter().map(|&index| &table.header[index]) {
        if known.iter().any(|name| title.eq_ignore_ascii_case(name)) {
            let what = format!("there are two columns called `{title}`");
            problems.push(Problem::new(what, "remove or rename one").at(path.display()));
        }
    }
    let (mut students, mut seen) = (Vec::new(), HashSet::new());
    let mut owners: HashMap<(&str, &str), &str> = HashMap::new();
    for title in ["branch", "commit", "tag"]
        .into_iter()
        .filter(|title| table.column(title).is_some())
    {
        tell(&format!(
            "note: the column `{title}` is only carried along; call it `ref` to grade by it"
        ));
    }
    // Canvas puts a row of maximum points under the header of its exports.
    for (line, row) in table
        .rows
        .iter()
        .filter(|(_, row)| cell(row, name) != "Points Possible")
    {
        let name = cell(row, name);
        let problem = if row
            .iter()
            .skip(table.header.len())
            .any(|cell| !cell.is_empty())
        {
            Problem::new(
                "the row has more cells than the header",
                "quote any cell with a comma",
            )
        } else if name.is_empty() {
            Problem::new(
                "the `student` cell is empty",
                "fill it in, or delete the row",
            )
        } else if !seen.insert(name) {
            Problem::new(
                format!("{name:?} is listed twice"),
                "make each name different",
            )
        } else {
            let work = (cell(row, repository), cell(row, reference));
            if let Some(other) = owners.insert(work, name).filter(|_| !work.0.is_empty()) {
                tell(&format!(
                    "note: {other:?} and {name:?} have the same repository"
                ));
            }
            students.push(Student {
                reference: Some(cell(row, reference).to_owned()).filter(|text| !text.is_empty()),
                carried: carried
                    .iter()
                    .map(|&index| cell(row, Some(index)).to_owned())
                    .collect(),
                ..Student::new(name, locate(cell(row, repository), path))
            });
            continue;
        };
        problems.push(problem.at(format!("{}:{line}", path.display())));
    }
    ensure!(problems.is_empty(), Error::Problems(problems));
    Ok(Roster {
        columns: carried
            .iter()
            .map(|&index| table.header[index].clone())
            .collect(),
        students,
    })
}

fn is_repository(folder: &Path) -> bool {
    folder.join(".git").exists() || folder.join("HEAD").is_file()
}

/// Paths are relative to the roster. Made absolute, they cannot be taken for an option.
fn locate(repository: &str, roster: &Path) -> Work {
    let path = roster.with_file_name(repository);
    if repository.is_empty() {
        Work::Nowhere("the roster gives no repository".to_owned())
    } else if path.is_file() || is_repository(&path) {
        Work::Repository(path.display().to_string())
    } else if path.is_dir() {
        Work::Checkout(path)
    } else if repository.contains(':') && !repository.starts_with('-') {
        Work::Repository(repository.to_owned())
    } else {
        Work::Nowhere(format!(
            "{repository:?} is neither a URL nor a path that exists"
        ))
    }
}

/// The name itself if it is safe; otherwise a safe likeness of it, made unique by a digest.
fn file_stem(name: &str, is_shared: bool) -> String {
    let keep = |c: char| {
        if c.is_alphanumeric() || "-_.@ ".contains(c) {
            c
        } else {
            '_'
        }
    };
    let safe: String = name.chars().map(keep).take(50).collect();
    let safe = safe.trim_matches(['.', '-', ' ']);
    let start = safe.split('.').next().unwrap_or_default().to_lowercase();
    let is_device = ["con", "prn", "aux", "nul"].contains(&start.as_str())
        || matches!(
            start.as_bytes(),
            [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
        );
    if safe == name && !is_shared && !is_device {
        return name.to_owned();
    }
    format!(
        "{}~{}",
        safe.replace('.', "_"),
        &Digest::of([name]).as_str()[..8]
    )
}
