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

use anyhow::{Result, ensure};
use kata_harness::support::{files, text};
use xtask_student::output::tell;

use super::roster::Student;
use super::store::Class;
use super::summary::{self, Summary};
use super::table::shown;
use changes::Earlier;
use folder::Folder;

const MARKS: &str = "marks.json";
const GRADEBOOK: &str = "gradebook.csv";
const PREVIOUS: &str = "gradebook.previous.csv";
const EXCEL: &str = "excel.csv";
const CANVAS: &str = "canvas.csv";
const MOODLE: &str = "moodle.csv";
const SUMMARY: &str = "summary.html";
const REPORTS: &str = "reports/";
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
    let names = ["", GRADEBOOK, PREVIOUS, EXCEL, CANVAS, MOODLE, REPORTS];
    let mut taken = names.iter().flat_map(|name| out.join(name).canonicalize());
    ensure!(
        taken.all(|path| path != students),
        "the results would be written over {}\nhelp: give --out a folder of its own",
        shown(&students)
    );
    Ok(())
}

impl Results {
    /// Locks the folder, and makes it safe to write these students' reports.
    pub fn open(out: &Path, students: &[Student]) -> Result<Self> {
        let folder = Folder::lock(out)?;
        files::create_folder(&folder.path(REPORTS))?;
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

    /// The scores of the last run. A folder without stored marks has them only in its gradebook.
    pub fn earlier(&self) -> Result<Earlier> {
        let stored = self.folder.read(MARKS)?;
        Ok(match stored.and_then(|bytes| Class::from_json(&bytes)) {
            Some(class) => Earlier::from_class(&class),
            None => Earlier::from_gradebook(&self.folder.path(GRADEBOOK)),
        })
    }

    /// Writes everything but the reports, which are there already.
    pub fn write(mut self, class: &Class, summary: &Summary) -> Result<Written> {
        let marks = serde_json::to_vec_pretty(class)?;
        let gradebook = sheet::to_csv(&gradebook::sheet(class))?;
        let backup = self.back_up(&marks, &gradebook)?;
        self.folder.write(MARKS, &marks)?;
        self.folder.write(GRADEBOOK, &gradebook)?;
        let excel = [BYTE_ORDER_MARK, &gradebook].concat();
        self.folder.write(EXCEL, &excel)?;

        let mut files = vec![GRADEBOOK, EXCEL];
        let imports = [
            (CANVAS, canvas::sheet(class)),
            (MOODLE, moodle::sheet(class)),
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
        files.extend([SUMMARY, REPORTS]);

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
                Some(old) if old == new => fs::remove_file(self.folder.path(&copy))?,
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
