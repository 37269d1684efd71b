//! The words for each rule that a solution can break.

use crate::model::permission::Permission;
use crate::model::refusal::{Mismatch, Reason, UnknownCrate};
use crate::model::sources::{MAX_BYTES, MAX_FILES, MAX_PACKAGE_BYTES, MAX_PACKAGE_FILES};
use crate::solution::limits::{CARGO_LIMITS, COMPILER_LIMITS};
use crate::support::text::one_line;

fn allowed_crates(UnknownCrate { name, allowed }: &UnknownCrate) -> String {
    if allowed.is_empty() {
        return format!(
            "Solutions may use only the standard library, so `{name}` cannot be an outside \
             crate, whatever Cargo.toml says."
        );
    }
    format!(
        "Solutions to this kata may use only the standard library and `{}`, so `{name}` cannot \
         be another crate, whatever Cargo.toml says.",
        allowed.join("`, `")
    )
}

/// The rule, unless the compiler says all there is to say.
pub fn rule(reason: &Reason) -> String {
    match reason {
        Reason::Errors {
            unknown_crate: None,
            ..
        } => String::new(),
        Reason::Errors {
            unknown_crate: Some(unknown),
            ..
        } => allowed_crates(unknown),
        Reason::ReadsEnvironment(_) => {
            "Solutions may count on no environment variable of this machine while compiling. \
             Write the value in place of `env!`."
                .to_owned()
        }
        Reason::NotUtf8 { path, is_utf16 } => {
            let encoding = if *is_utf16 {
                "UTF-16"
            } else {
                "an older encoding, such as Windows-1252"
            };
            format!(
                "{} is saved in {encoding}, and Rust reads only UTF-8. Save it again as UTF-8.",
                one_line(path)
            )
        }
        Reason::MisnamedFile { path, wanted } => format!(
            "A module's file must have exactly the module's name. Rename {} to {}.",
            one_line(path),
            one_line(wanted)
        ),
        Reason::Unsafe(_) => not_allowed(Permission::Unsafe).to_owned(),
        Reason::ReadsOutside(folder) => format!(
            "Solutions may read only their own sources under {folder}/ while compiling. \
             Remove the `include!`, `include_str!`, `include_bytes!` or `#[path]` that names \
             another file."
        ),
        Reason::NoPlaceForTests(path) => {
            format!(
                "These tests are compiled inside {path}. Keep that file, and the `mod` line that names it."
            )
        }
        Reason::OwnAllocator => "Solutions may not set a `#[global_allocator]`: the grader \
                                 counts memory with its own."
            .to_owned(),
        Reason::CompilerGaveUp(_) => format!(
            "The compiler gave up on this solution. It may use {} s of CPU time and {} MiB, and \
             write {} MiB. Look for a huge array, or a constant or macro that never ends.",
            COMPILER_LIMITS.cpu.as_secs(),
            COMPILER_LIMITS.memory >> 20,
            COMPILER_LIMITS.file_size >> 20,
        ),
        Reason::CargoGaveUp(_) => format!(
            "Cargo could not build this solution, and names no line. It may use {} s of CPU time \
             and {} GiB. Look for a huge array, or a constant or macro that never ends.",
            CARGO_LIMITS.cpu.as_secs(),
            CARGO_LIMITS.memory >> 30,
        ),
        Reason::PackageTooLarge { files, bytes } => format!(
            "There are {files} files, of {bytes} bytes in all. A submission to this kata is at \
             most {MAX_PACKAGE_FILES} files, of {} MiB in all.",
            MAX_PACKAGE_BYTES >> 20
        ),
        Reason::WrongFunction {
            mismatch,
            name,
            root,
            ..
        } => wrong_function(*mismatch, name, root),
        Reason::OddFile { path, folder } => {
            let path = one_line(path);
            format!(
                "{path} is a link, a git repository of its own, oddly named or too big to search. \
                 If you ran `git init` there, delete its .git, run `git rm --cached` on it, and \
                 add its files again.\n{}",
                size_rule(folder)
            )
        }
        Reason::TooLarge {
            files,
            bytes,
            folder,
        } => {
            format!(
                "There are {files} files, of {bytes} bytes in all.\n{}",
                size_rule(folder)
            )
        }
    }
}

/// The rule that a kata without this permission has.
pub fn not_allowed(permission: Permission) -> &'static str {
    match permission {
        Permission::Unsafe => "Solutions must be safe Rust: `unsafe` is not allowed.",
        Permission::Processes => "This kata does not allow starting another program.",
        Permission::Loopback => "This kata does not allow network sockets, not even on loopback.",
    }
}

fn wrong_function(mismatch: Mismatch, name: &str, root: &str) -> String {
    match mismatch {
        Mismatch::Absent => format!("There is no function `{name}` in {root}. It needs this one:"),
        Mismatch::Private => format!("`{name}` is private. It must start with `pub`:"),
        Mismatch::Types => {
            format!("The parameters or the return type of `{name}` have changed. They must be:")
        }
    }
}

fn size_rule(folder: &str) -> String {
    format!(
        "A submission is at most {MAX_FILES} regular `.rs` files under {folder}/, of {} MiB in \
         all. Links are not followed.",
        MAX_BYTES >> 20
    )
}
