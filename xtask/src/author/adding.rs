//! What `new` and `import` share: they add katas to a course, all of them or none.

use std::fs;

use anyhow::{Result, ensure};
use kata_harness::course::{Course, layout};
use kata_harness::model::signature::identifier;
use kata_harness::os::interrupt::Postponed;
use kata_harness::support::files;
use xtask_student::reset;

use super::lockfile;

/// Names that Rust, this workspace or the gradebook already give a meaning.
const RESERVED: &str = "std core alloc test proc-macro harness cases key \
                        student total max status commit penalty feedback";

/// Has `write` make the `katas` in these `folders`, and updates `Cargo.lock`.
///
/// After a failure or Ctrl-C, the folders that were not there before are gone again.
pub fn all_or_none(
    course: &Course,
    katas: &[&str],
    mut folders: Vec<String>,
    write: impl FnOnce(&Postponed) -> Result<()>,
) -> Result<()> {
    let mut old_files = Vec::new();
    for path in [layout::LOCK_FILE, layout::MANIFEST].map(|name| course.path(name)) {
        old_files.push((files::read(&path)?, path));
    }
    folders.retain(|folder| course.path(folder).symlink_metadata().is_err());

    let interruption = Postponed::begin();
    let add = || -> Result<()> {
        write(&interruption)?;
        lockfile::update(course.root(), &interruption)?;
        let course = Course::at(course.root())?;
        for kata in katas {
            reset::remember_stub(&course, &course.spec(kata)?)?;
        }
        Ok(())
    };
    let added = add();
    if added.is_err() {
        for folder in folders {
            let _ = fs::remove_dir_all(course.path(&folder));
        }
        for (content, path) in old_files {
            files::write(&path, content)?;
        }
    }
    added
}

/// Refuses a name that cannot be used, or for which one of the `folders` exists already.
pub fn check_name(course: &Course, name: &str, folders: &[String], lockfile: &str) -> Result<()> {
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
    let is_reserved = RESERVED.split(' ').any(|reserved| reserved == name);
    ensure!(
        !is_package && !is_reserved && !files::is_device_on_windows(name),
        "the name `{name}` is taken by a crate or has a special meaning\nhelp: choose another name"
    );
    Ok(())
}
