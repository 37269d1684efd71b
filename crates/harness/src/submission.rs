//! Takes a kata's source files out of a checkout. Nothing else in a checkout is ever used.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::course::Spec;
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::report::{CompileError, Location};
use crate::{files, text};

const MOST_FILES: usize = 100;
const MOST_BYTES: u64 = 1 << 20;
/// How many files and folders of any kind one walk looks at.
const MOST_ENTRIES: usize = 2000;
const LONGEST_PATH: usize = 200;

/// What a name in a folder is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// A regular file of this many bytes.
    File(u64),
    /// A folder.
    Folder,
    /// A symbolic link, a device, a submodule: nothing that we follow.
    Other,
}

/// A checkout: a folder on disk, or a commit. Paths are relative to its top and use `/`.
pub trait Tree {
    /// The names in `folder`, which is empty for the top, and otherwise ends in `/`.
    fn entries(&self, folder: &str) -> Result<Vec<(String, Kind)>>;

    /// The contents of regular files.
    fn read(&self, paths: &[&str]) -> Result<Vec<Vec<u8>>>;
}

/// A checkout on disk.
#[derive(Debug, Clone)]
pub struct Folder(pub PathBuf);

impl Tree for Folder {
    fn entries(&self, folder: &str) -> Result<Vec<(String, Kind)>> {
        let mut entries = Vec::new();
        for path in files::list(&self.0.join(folder))? {
            let kind = match path.symlink_metadata() {
                // An editor's temporary file may be gone by now.
                Err(cause) if cause.kind() == ErrorKind::NotFound => continue,
                Err(cause) => return Err(Error::io("read", &path)(cause)),
                // A name that is not Unicode could not be opened again by the name we give it.
                _ if path.file_name().and_then(|name| name.to_str()).is_none() => Kind::Other,
                Ok(found) if found.is_file() => Kind::File(found.len()),
                Ok(found) if found.is_dir() => Kind::Folder,
                Ok(_) => Kind::Other,
            };
            entries.push((files::name(&path), kind));
        }
        Ok(entries)
    }

    fn read(&self, paths: &[&str]) -> Result<Vec<Vec<u8>>> {
        paths
            .iter()
            .map(|path| files::read(&self.0.join(path)))
            .collect()
    }
}

/// Everything at or under `path` but the folders and dot files, without following any link.
///
/// What it will not look into, because it is a link or too big, comes back as [`Kind::Other`].
pub fn walk(tree: &dyn Tree, path: &str) -> Result<Vec<(String, Kind)>> {
    let (mut reached, mut kind) = (String::new(), Kind::Folder);
    for step in path.split('/') {
        match kind {
            Kind::Folder if reached.is_empty() => {}
            Kind::Folder => reached.push('/'),
            Kind::File(_) => return Ok(Vec::new()),
            Kind::Other => break,
        }
        let found = tree
            .entries(&reached)?
            .into_iter()
            .find(|(name, _)| name == step);
        let Some((_, found)) = found else {
            return Ok(Vec::new());
        };
        (reached, kind) = (reached + step, found);
    }
    let (mut to_visit, mut found, mut seen) = (vec![(reached, kind)], Vec::new(), 0);
    while let Some((next, kind)) = to_visit.pop() {
        seen += 1;
        match kind {
            _ if seen > MOST_ENTRIES => return Ok(vec![(path.to_owned(), Kind::Other)]),
            _ if next.len() > LONGEST_PATH => found.push((next, Kind::Other)),
            Kind::Folder => {
                let inside = tree.entries(&format!("{next}/"))?.into_iter().rev();
                let visible = inside.filter(|(name, _)| !name.starts_with('.'));
                to_visit.extend(visible.map(|(name, kind)| (format!("{next}/{name}"), kind)));
            }
            _ => found.push((next, kind)),
        }
    }
    Ok(found)
}

/// The Rust files of one solution.
#[derive(Debug, Clone, PartialEq)]
pub struct Sources {
    /// The path of the crate's root file.
    pub root: String,
    /// Each file's content, by the path that messages call it.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Sources {
    /// A solution that is a single file.
    pub fn single(path: &str, code: &str) -> Self {
        Self {
            root: path.to_owned(),
            files: BTreeMap::from([(path.to_owned(), code.into())]),
        }
    }

    /// The folder that the root file is in.
    pub fn folder(&self) -> &str {
        self.root.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// The digest of the paths and contents.
    pub fn digest(&self) -> Digest {
        Digest::of(
            self.files
                .iter()
                .flat_map(|(path, code)| [path.as_bytes(), code]),
        )
    }

    /// Writes the files under `folder`.
    pub fn write_to(&self, folder: &Path) -> Result<()> {
        self.files
            .iter()
            .try_for_each(|(path, code)| files::write(&folder.join(path), code))
    }

    /// Where a function seems to be defined; failing that, the top of the root file.
    pub fn locate(&self, function: &str) -> Location {
        let definition = format!("fn {function}");
        let find = |(path, code): (&String, &Vec<u8>)| {
            let code = String::from_utf8_lossy(code);
            let defines = |line: &str| {
                let (before, after) = line.split_once(&definition)?;
                (!before.contains("//") && after.starts_with(['(', '<', ' '])).then_some(())
            };
            let index = code.lines().position(|line| defines(line).is_some())?;
            Some(Location::new(path, index as u32 + 1))
        };
        self.files
            .iter()
            .find_map(find)
            .unwrap_or_else(|| Location::new(&self.root, 1))
    }
}

/// What a checkout holds for one kata.
#[derive(Debug, Clone, PartialEq)]
pub enum Submission {
    /// Files that can be compiled.
    Found(Sources),
    /// No `src/lib.rs`.
    Missing,
    /// Files that break a rule.
    Refused(CompileError),
}

impl Submission {
    /// Takes the regular `.rs` files under the kata's `src/`.
    pub fn take(tree: &dyn Tree, spec: &Spec) -> Result<Self> {
        let folder = spec.source_folder();
        let root = format!("{folder}/lib.rs");
        let refuse = |what: &str| {
            let message = format!(
                "{what}.\nA submission is at most {MOST_FILES} regular `.rs` files under {folder}/, \
                 of {} MiB in all. Links are not followed.",
                MOST_BYTES >> 20
            );
            Ok(Self::Refused(CompileError::new(
                &message,
                Some(Location::new(&root, 1)),
            )))
        };
        let entries = walk(tree, &folder)?;
        let (mut paths, mut bytes): (Vec<&str>, u64) = (Vec::new(), 0);
        for (path, kind) in &entries {
            let is_rust = path.ends_with(".rs");
            // Such a path would mean another place on Windows, or break a list of paths.
            let plain = !path.contains(['\\', ':', '\n', '\r']);
            match kind {
                Kind::File(size) if is_rust && plain => {
                    paths.push(path);
                    bytes += size;
                }
                // A link without an extension may stand for a folder of modules.
                _ if is_rust || (*kind == Kind::Other && Path::new(path).extension().is_none()) => {
                    let path = text::one_line(path);
                    return refuse(&format!(
                        "{path} is a link, oddly named or too big to search"
                    ));
                }
                _ => {}
            }
        }
        if !paths.contains(&root.as_str()) {
            return Ok(Self::Missing);
        } else if paths.len() > MOST_FILES || bytes > MOST_BYTES {
            return refuse(&format!(
                "There are {} files, of {bytes} bytes in all",
                paths.len()
            ));
        }
        // The compiler reads CRLF as LF, so a Windows checkout should get the same digest.
        let unix_lines = |code: Vec<u8>| match String::from_utf8(code) {
            Ok(code) => code.replace("\r\n", "\n").into_bytes(),
            Err(not_text) => not_text.into_bytes(),
        };
        let contents = tree.read(&paths)?.into_iter().map(unix_lines);
        let files = paths.into_iter().map(str::to_owned).zip(contents).collect();
        Ok(Self::Found(Sources { root, files }))
    }
}
