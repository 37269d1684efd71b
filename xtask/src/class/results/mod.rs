//! The one way out for results: which files a results folder holds, and in what order they are
//! written, so that stopping at any point loses no mark.

mod canvas;
pub mod changes;
mod folder;
mod gradebook;
mod moodle;
mod sheet;

use std::fs;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Result, ensure};
use kata_harness::support::{files, text};
use xtask_student::output::tell;

use super::book::Book;
use super::roster::Student;
use super::sources;
use super::store::Class;
use super::summary::{self, Summary};
use super::table::shown;
use changes::Earlier;
use folder::Folder;
use sheet::Sheet;

const MARKS: &str = "marks.json";
const GRADEBOOK: &str = "gradebook.csv";
const PREVIOUS: &str = "gradebook.previous.csv";
const EXCEL: &str = "excel.csv";
const CANVAS: &str = "canvas.csv";
const MOODLE: &str = "moodle.csv";
pub const SUMMARY: &str = "summary.html";
pub const REPORTS: &str = "reports/";
/// Without this in front, Excel takes UTF-8 for the system's old encoding.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A results folder that this run has to itself.
pub struct Results {
    folder: Folder,
    /// The reports that this run writes.
    reports: Vec<String>,
}

/// What a run left in the folder.
pub struct Written {
    pub files: Vec<&'static str>,
    /// The dated copy of the marks that were replaced, if they were different.
    pub backup: Option<String>,
}

/// Refuses to put the results where the roster or the students' folders are.
pub fn check_apart(students: &Path, out: &Path) -> Result<()> {
    let Ok(students) = students.canonicalize() else {
        return Ok(());
    };
    let names = [
        "",
        GRADEBOOK,
        PREVIOUS,
        EXCEL,
        CANVAS,
        MOODLE,
        REPORTS,
        sources::FOLDER,
    ];
    let mut taken = names.iter().flat_map(|name| out.join(name).canonicalize());
    ensure!(
        taken.all(|path| path != students),
        "the results would be written over {}\nhelp: give --out a folder of its own",
        shown(&students)
    );
    Ok(())
}

/// Whether `class` has stored marks in this folder.
pub fn has_marks(folder: &Path) -> bool {
    folder.join(MARKS).is_file()
}

impl Results {
    /// Locks the folder, and makes it safe to write these students' reports.
    pub fn open(out: &Path, students: &[&Student]) -> Result<Self> {
        let folder = Folder::lock(out)?;
        if !students.is_empty() {
            files::create_folder(&folder.path(REPORTS))?;
        }
        let mut reports = Vec::new();
        for student in students {
            reports.push(format!("{REPORTS}{}.json", student.file_stem));
            reports.push(format!("{REPORTS}{}.md", student.file_stem));
        }
        for name in &reports {
            if let Some(old) = folder.read(name)?
                && !folder.is_ours(name, &old)
            {
                folder.keep(name, &old)?;
            }
        }
        Ok(Self { folder, reports })
    }

    pub fn reports_folder(&self) -> PathBuf {
        self.folder.path(REPORTS)
    }

    /// The marks of the last run, if they are stored.
    pub fn stored(&self) -> Result<Option<Class>> {
        let stored = self.folder.read(MARKS)?;
        Ok(stored.and_then(|bytes| Class::from_json(&bytes)))
    }

    /// Gives `class` the marks of the last run, for those who are not graded again.
    pub fn keep_marks_in(&self, class: &mut Class) -> Result<()> {
        let gradebook = self.folder.path(GRADEBOOK);
        let Some(stored) = self.stored()? else {
            ensure!(
                !gradebook.exists(),
                "the other rows of {} cannot be kept, as there is no {MARKS} of theirs beside it\n\
                 help: grade everyone once, without --only",
                shown(&gradebook)
            );
            return Ok(());
        };
        ensure!(
            stored.is_on_the_scale_of(class),
            "the other rows of {} cannot be kept, as they are for other katas, groups or points\n\
             help: give the same --assignment and --hidden as then, or grade everyone, without --only",
            shown(&gradebook)
        );
        class.keep_marks_of(stored);
        Ok(())
    }

    /// The scores of the last run. A folder without stored marks has them only in its gradebook.
    pub fn earlier(&self) -> Result<Earlier> {
        Ok(match self.stored()? {
            Some(class) => Earlier::from_book(&Book::of_katas(&class)),
            None => Earlier::from_gradebook(&self.folder.path(GRADEBOOK)),
        })
    }

    /// Writes everything of a class but the reports, which are there already.
    pub fn write(self, class: &Class, summary: &Summary) -> Result<Written> {
        // A penalty or an adjustment is for a whole assignment, so that is what is imported.
        let to_import = match class.assignment {
            Some(_) => Book::of_assignments(slice::from_ref(class)),
            None => Book::of_katas(class),
        };
        let marks = serde_json::to_vec_pretty(class)?;
        let mut written =
            self.write_all(&marks, &gradebook::of_class(class), &to_import, summary)?;
        written.files.push(REPORTS);
        Ok(written)
    }

    /// Writes what sums up a term. Its marks are stored with each assignment.
    pub fn write_term(self, book: &Book, summary: &Summary) -> Result<Written> {
        let marks = serde_json::json!({ "assignments": book.item_names() }).to_string();
        self.write_all(marks.as_bytes(), &gradebook::of_term(book), book, summary)
    }

    fn write_all(
        mut self,
        marks: &[u8],
        gradebook: &Sheet,
        to_import: &Book,
        summary: &Summary,
    ) -> Result<Written> {
        let gradebook = sheet::to_csv(gradebook)?;
        let backup = self.back_up(marks, &gradebook)?;
        self.folder.write(MARKS, marks)?;
        self.folder.write(GRADEBOOK, &gradebook)?;
        let excel = [BYTE_ORDER_MARK, &gradebook].concat();
        self.folder.write(EXCEL, &excel)?;

        let mut files = vec![GRADEBOOK, EXCEL];
        let imports = [
            (CANVAS, canvas::sheet(to_import)),
            (MOODLE, moodle::sheet(to_import)),
        ];
        for (name, sheet) in imports {
            if let Some(sheet) = sheet {
                self.folder.write(name, &sheet::to_csv(&sheet)?)?;
                files.push(name);
            } else {
                self.folder.withdraw(name)?;
            }
        }
        let page = summary::page::render(summary);
        self.folder.write(SUMMARY, page.as_bytes())?;
        files.push(SUMMARY);

        self.claim_reports()?;
        self.folder.remember()?;
        Ok(Written { files, backup })
    }

    /// The old gradebook may hold students whom this run lacks, marks that it could not fetch, or
    /// the instructor's own edits.
    fn back_up(&mut self, marks: &[u8], gradebook: &[u8]) -> Result<Option<String>> {
        let old_gradebook = self.folder.read(GRADEBOOK)?;
        let mut backup = None;

        // If the gradebook was deleted or edited, only the stored marks have what it held.
        let is_intact = old_gradebook
            .as_ref()
            .is_some_and(|old| self.folder.is_ours(GRADEBOOK, old));
        if let Some(old) = self.folder.read(MARKS)?
            && old != marks
            && !is_intact
        {
            backup = Some(self.folder.keep(MARKS, &old)?);
        }

        if let Some(old) = old_gradebook.filter(|old| old != gradebook) {
            backup = Some(self.folder.keep(GRADEBOOK, &old)?);
            self.folder.write(PREVIOUS, &old)?;
        }
        Ok(backup)
    }

    /// Records the new reports as ours, and drops the copies of old ones that turned out the same.
    fn claim_reports(&mut self) -> Result<()> {
        let mut kept = 0;
        for name in &self.reports {
            let new = self.folder.read(name)?.unwrap_or_default();
            self.folder.claim(name, &new);
            let copy = self.folder.dated(name);
            match self.folder.read(&copy)? {
                Some(old) if old == new => files::remove(&self.folder.path(&copy))?,
                Some(_) => kept += 1,
                None => {}
            }
        }
        let copies = self.folder.dated(REPORTS);
        if kept == 0 {
            // This removes only an empty folder, and there is usually none.
            let _ = fs::remove_dir(self.folder.path(&copies));
        } else {
            let kept = text::count(kept, "replaced report");
            tell(&format!(
                "note: {copies} keeps {kept}, which may hold someone's work"
            ));
        }
        Ok(())
    }
}
