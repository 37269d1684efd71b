//! The one way out for results: which files a results folder holds, and in what order they are
//! written, so that stopping at any point loses no mark.

mod canvas;
pub mod changes;
mod gradebook;
mod lock;
mod moodle;
mod sheet;

use std::fs::File;
use std::path::Path;
use std::slice;

use anyhow::{Result, ensure};
use kata_harness::course::layout;
use kata_harness::output::note_backups;
use kata_harness::support::files;
use kata_harness::support::ledger::{self, Backups, Ledger};

use super::sources;
use crate::class::mark::gradebook::Gradebook;
use crate::class::mark::store::Class;
use crate::class::table::shown;
use changes::Earlier;
use sheet::Sheet;
pub use sheet::to_csv;

/// The digests of the files that `class` wrote.
const RECORD: &str = ".class-files.json";
pub const MARKS: &str = "marks.json";
const GRADEBOOK: &str = "gradebook.csv";
const PREVIOUS: &str = "gradebook.previous.csv";
const EXCEL: &str = "excel.csv";
const CANVAS: &str = "canvas.csv";
const MOODLE: &str = "moodle.csv";
pub const SUMMARY: &str = "summary.html";
pub const REPORTS: &str = "reports/";
/// What `send` has sent.
pub const SENT: &str = "sent.json";
/// Without this in front, Excel takes UTF-8 for the system's old encoding.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A results folder that this run has to itself.
pub struct Results {
    pub ledger: Ledger,
    _lock: File,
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

/// Refuses to put the results where the next commit would publish them.
pub fn check_private(out: &Path) -> Result<()> {
    let out = std::path::absolute(out)?;
    let existing = out
        .ancestors()
        .find_map(|folder| folder.canonicalize().ok());
    let mut folders = existing.iter().flat_map(|folder| folder.ancestors());
    ensure!(
        !folders.any(|folder| folder.join(layout::HANDOUT_RECORD).is_file()),
        "{} is inside a handout, which students get\nhelp: give --out a folder outside it",
        shown(&out)
    );
    Ok(())
}

/// Whether `class` has stored marks in this folder.
pub fn has_marks(folder: &Path) -> bool {
    folder.join(MARKS).is_file()
}

/// The marks of the last run into a folder, if they are stored.
pub fn marks_in(folder: &Path) -> Option<Class> {
    Class::from_json(&files::read(&folder.join(MARKS)).ok()?)
}

impl Results {
    /// Moves one assignment's marks and reports from the top of the results into its own folder.
    pub fn move_into(&self, own: &Self) -> Result<()> {
        let mut names = self.reports()?;
        names.extend([SENT, MARKS].map(str::to_owned));
        for name in &names {
            if let Some(content) = self.ledger.read(name)? {
                own.ledger.write(name, content)?;
            }
        }
        own.save()?;
        for name in names.iter().filter(|name| *name != MARKS) {
            self.ledger.remove(name)?;
        }
        // This removes only an empty folder.
        let _ = std::fs::remove_dir(self.ledger.path(REPORTS));
        Ok(())
    }

    /// The names that the ledger knows this folder's reports by.
    fn reports(&self) -> Result<Vec<String>> {
        let paths = files::list_visible(&self.ledger.path(REPORTS))?;
        let names = paths
            .iter()
            .map(|path| format!("{REPORTS}{}", files::name(path)));
        Ok(names.collect())
    }

    /// Records which files are ours.
    pub fn save(&self) -> Result<()> {
        note_backups(&self.ledger);
        Ok(self.ledger.save(&self.ledger.path(RECORD))?)
    }

    pub fn open(out: &Path) -> Result<Self> {
        files::create_folder(out)?;
        let lock = lock::take(out)?;
        let now = jiff::Timestamp::now().strftime("%Y-%m-%dT%H%M%SZ");
        let backups = Backups::labelled(out, &now.to_string());
        Ok(Self {
            ledger: Ledger::new(out, ledger::load(&out.join(RECORD)), backups),
            _lock: lock,
        })
    }

    /// The marks of the last run, if they are stored.
    pub fn stored(&self) -> Result<Option<Class>> {
        let stored = self.ledger.read(MARKS)?;
        Ok(stored.and_then(|bytes| Class::from_json(&bytes)))
    }

    /// Gives `class` the marks of the last run, for those who are not graded again.
    pub fn keep_marks_in(&self, class: &mut Class) -> Result<()> {
        let gradebook = self.ledger.path(GRADEBOOK);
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
             help: give the same --assignment as then, or grade everyone, without --only",
            shown(&gradebook)
        );
        class.keep_marks_of(stored);
        Ok(())
    }

    /// The scores of the last run. A folder without stored marks has them only in its gradebook.
    pub fn earlier(&self) -> Result<Earlier> {
        Ok(match self.stored()? {
            Some(class) => Earlier::from_book(&Gradebook::of_katas(&class)),
            None => Earlier::from_gradebook(&self.ledger.path(GRADEBOOK)),
        })
    }

    /// Writes everything of a class but the reports, which are there already.
    pub fn write(self, class: &Class, page: &str) -> Result<Written> {
        // A penalty or an adjustment is for a whole assignment, so that is what is imported.
        let to_import = match class.assignment {
            Some(_) => Gradebook::of_assignments(slice::from_ref(class)),
            None => Gradebook::of_katas(class),
        };
        let marks = serde_json::to_vec_pretty(class)?;
        let mut written = self.write_all(&marks, &gradebook::of_class(class), &to_import, page)?;
        written.files.push(REPORTS);
        Ok(written)
    }

    /// Writes what sums up a term. Its marks are stored with each assignment.
    pub fn write_term(self, book: &Gradebook, page: &str) -> Result<Written> {
        // Those of a run without assignments would contradict this gradebook.
        for name in self.reports()? {
            if self.ledger.is_ours(&name) {
                self.ledger.remove(&name)?;
            }
        }
        let marks = serde_json::json!({ "assignments": book.item_names() }).to_string();
        self.write_all(marks.as_bytes(), &gradebook::of_term(book), book, page)
    }

    fn write_all(
        self,
        marks: &[u8],
        gradebook: &Sheet,
        to_import: &Gradebook,
        page: &str,
    ) -> Result<Written> {
        let gradebook = sheet::to_csv(gradebook)?;
        let backup = self.keep_earlier_marks(marks, &gradebook)?;
        self.ledger.write(MARKS, marks)?;
        self.ledger.write(GRADEBOOK, &gradebook)?;
        let excel = [BYTE_ORDER_MARK, &gradebook].concat();
        self.ledger.write(EXCEL, &excel)?;

        let mut files = vec![GRADEBOOK, EXCEL];
        let imports = [
            (CANVAS, canvas::sheet(to_import)),
            (MOODLE, moodle::sheet(to_import)),
        ];
        for (name, sheet) in imports {
            if let Some(sheet) = sheet {
                self.ledger.write(name, sheet::to_csv(&sheet)?)?;
                files.push(name);
            } else {
                // It would look up to date.
                self.ledger.remove(name)?;
            }
        }
        self.ledger.write(SUMMARY, page)?;
        files.push(SUMMARY);

        self.save()?;
        Ok(Written { files, backup })
    }

    /// Backs up the last run's marks if they change, though we wrote them: they may be of students
    /// whom this run lacks, or of work that it could not fetch. Returns the backup's name.
    fn keep_earlier_marks(&self, marks: &[u8], gradebook: &[u8]) -> Result<Option<String>> {
        let old_gradebook = self.ledger.read(GRADEBOOK)?;
        if let Some(old) = old_gradebook.filter(|old| old != gradebook) {
            self.ledger.write(PREVIOUS, old)?;
        }
        // If the gradebook was deleted or edited, only the stored marks have what it held.
        let (name, new) = if self.ledger.is_ours(GRADEBOOK) || !self.ledger.is_ours(MARKS) {
            (GRADEBOOK, gradebook)
        } else {
            (MARKS, marks)
        };
        if self.ledger.read(name)?.is_none_or(|old| old == new) {
            return Ok(None);
        }
        note_backups(&self.ledger);
        self.ledger.back_up(name)?;
        let backup = self.ledger.take_backups().pop();
        Ok(backup.map(|backup| files::name(&backup.path)))
    }
}
