//! File operations whose errors name the path, and which never leave half a file behind.

use std::collections::BTreeMap;
use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::support::digest::{Digest, random_token};
use crate::support::error::{Error, Problem, Result};
use crate::support::text;

/// The contents of some files, by their paths with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The largest statement, or other text with no smaller limit of its own.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// What archivers, file managers, drives and git leave in a folder, in lower case. A `*` stands
/// for any text.
const DEBRIS: [&str; 22] = [
    // macOS
    "__macosx",
    ".ds_store",
    "._*",
    ".appledouble",
    ".fseventsd",
    ".spotlight-v100",
    ".trashes",
    "icon\r",
    // Windows. WSL shows a download's alternate data stream as a file, and may drop the colon.
    "*zone.identifier",
    "$recycle.bin",
    "desktop.ini",
    "ehthumbs.db",
    "thumbs.db",
    "system volume information",
    // Linux, network drives, tar and git
    "lost+found",
    "@eadir",
    "#recycle",
    "*:com.dropbox.attrs",
    "paxheader",
    "paxheaders.*",
    "pax_global_header",
    ".git",
];

/// Reads a whole file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(Error::io("read", path))
}

/// Reads a regular file of up to `max_bytes`, a multiple of 1 MiB. Messages call it `shown`.
///
/// What is wrong with the file itself is an [`Error::Other`].
pub fn read_at_most(path: &Path, shown: &str, max_bytes: usize) -> Result<Vec<u8>> {
    // Even opening a pipe would wait for a writer, so this is asked first.
    let metadata = path.metadata().map_err(Error::io("read", path))?;
    if !metadata.is_file() {
        let what = "this is a folder, a pipe or a device, not a file";
        let help = "replace it with a plain file, or remove it";
        return Err(Problem::new(what, help).at(shown).into());
    }
    let file = fs::File::open(path).map_err(Error::io("read", path))?;
    let mut bytes = Vec::with_capacity(max_bytes.min(metadata.len() as usize) + 1);
    file.take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::io("read", path))?;
    if bytes.len() > max_bytes {
        let what = format!("the file is larger than {} MiB", max_bytes >> 20);
        let help = "shorten it, or split it into several files";
        return Err(Problem::new(what, help).at(shown).into());
    }
    Ok(bytes)
}

/// Like [`read_at_most`], for text that a person saved. See [`text::decode`].
pub fn read_saved(path: &Path, shown: &str, max_bytes: usize) -> Result<String> {
    let bytes = read_at_most(path, shown, max_bytes)?;
    text::decode(&bytes).map_err(|problem| problem.at(shown).into())
}

/// Reads a file that has to be UTF-8, as Rust code does, with `\n` line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let shown = path.display().to_string();
    let bytes = read_at_most(path, &shown, MAX_TEXT_BYTES)?;
    match String::from_utf8(bytes) {
        Ok(text) => Ok(text.replace("\r\n", "\n")),
        Err(_) => Err(Error::new(
            format!("{shown}: the file is not UTF-8"),
            "save it as UTF-8",
        )),
    }
}

/// Like [`read_text`], without a byte-order mark, which rustc takes only at the start of a file.
pub fn read_code(path: &Path) -> Result<String> {
    let code = read_text(path)?;
    Ok(code.trim_start_matches('\u{feff}').to_owned())
}

/// Creates a folder and its parents.
pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(Error::io("create", path))
}

/// Writes a file, creating its folder. The write is atomic: a reader never sees half of it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    // Renaming over a link or a device, such as /dev/stdout, would replace the thing itself.
    if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, content).map_err(Error::io("write", path));
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    create_folder(folder)?;
    let temporary = folder.join(format!(".{}.tmp", random_token()));
    let written = fs::write(&temporary, content).and_then(|()| fs::rename(&temporary, path));
    if written.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    written.map_err(Error::io("write", path))
}

/// Removes a file.
pub fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).map_err(Error::io("remove", path))
}

/// Removes whatever is at `path`, if anything. It follows no link.
pub fn remove_all(path: &Path) -> Result<()> {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path).map_err(Error::io("remove", path)),
        Ok(_) => remove(path),
        Err(_) => Ok(()),
    }
}

/// The paths in a folder, sorted. A folder that does not exist is empty.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(Error::io("list", folder))?,
    };
    let paths: Result<Vec<PathBuf>, _> = entries.map(|entry| Ok(entry?.path())).collect();
    let mut paths = paths.map_err(Error::io("list", folder))?;
    paths.sort();
    Ok(paths)
}

/// Like [`list`], without dot files and debris.
pub fn list_visible(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = list(folder)?;
    paths.retain(|path| is_visible(&name(path)));
    Ok(paths)
}

/// Whether a name is neither a dot file's nor debris.
pub fn is_visible(name: &str) -> bool {
    !name.starts_with('.') && !is_debris(name)
}

/// Whether a system or an archive, and no person, gave a file or folder this name.
pub fn is_debris(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    DEBRIS.iter().any(|pattern| match pattern.split_once('*') {
        Some((prefix, suffix)) => name.starts_with(prefix) && name.ends_with(suffix),
        None => name == *pattern,
    })
}

/// The last component of a path.
pub fn name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Whether Windows takes a file or folder of this name for a device.
pub fn is_device_on_windows(name: &str) -> bool {
    let start = name.split('.').next().unwrap_or_default().to_lowercase();
    let is_port = matches!(
        start.as_bytes(),
        [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    is_port || ["con", "prn", "aux", "nul"].contains(&start.as_str())
}

/// A temporary folder that is removed, with its content, when this is dropped.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    /// Creates a folder with a random name inside `parent`.
    pub fn inside(parent: &Path) -> Result<Self> {
        let path = parent.join(format!("scratch-{}", random_token()));
        create_folder(&path)?;
        Ok(Self(path))
    }

    /// Creates the empty folder that stands for `key` inside `parent`. The caller must keep others
    /// from using that key meanwhile.
    pub fn for_key(parent: &Path, key: &Digest) -> Result<Self> {
        let path = parent.join(format!("scratch-{}", &key.as_str()[..16]));
        remove_all(&path)?;
        create_folder(&path)?;
        Ok(Self(path))
    }

    /// Whether `path` is named as [`Scratch::inside`] names its folders.
    pub fn is_one(path: &Path) -> bool {
        let name = name(path);
        let Some(token) = name.strip_prefix("scratch-") else {
            return false;
        };
        token.len() == 16 && token.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    /// Where the folder is.
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[test]
fn debris_is_known_by_its_whole_name_in_any_case() {
    for (name, expected) in [
        ("__MACOSX", true),
        ("THUMBS.DB", true),
        ("._01-examples.yaml", true),
        ("Icon\r", true),
        ("PaxHeaders.4711", true),
        ("a.yaml:Zone.Identifier", true),
        ("a.yaml\u{f03a}Zone.Identifier", true),
        ("a.yamlZone.Identifier", true),
        ("Icon", false),
        ("thumbs", false),
        ("zone.identifier.yaml", false),
        (".ana", false),
        (".github", false),
    ] {
        assert_eq!(is_debris(name), expected, "{name:?}");
    }
}
