//! Calls `rustc` directly, which is several times faster than cargo and uses nothing of the
//! student's but their source.
//!
//! What compiles is decided by two calls. The first builds the solution alone, as a library, so
//! its messages and `crate::` paths are the student's own; the second links it to a generated
//! `main`. A shortcut does both in one call, and gives way to them whenever it is not sure.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::Builder;
use super::diagnostics::{self, Diagnostic};
use crate::error::{Error, Result};
use crate::platform::{self, Caps, Jail, Role};
use crate::process::{Child, Finished, Launch};
use crate::report::{CompileError, Lint};
use crate::signature::Signature;
use crate::submission::Sources;
use crate::{files, stub, text};

/// What one call of the compiler may use. The linker's thread for each core counts too.
pub(crate) const COMPILER_CAPS: Caps = Caps {
    memory: 1536 << 20,
    file_size: 64 << 20,
    cpu: Duration::from_secs(10),
};
const MOST_COMPILER_OUTPUT: usize = 8 << 20;

/// For every call. A small function is compiled again where it is inlined, so checks that were
/// on for the student's library alone would be lost.
const FLAGS: &str = "--edition=2024 -Copt-level=1 -Ccodegen-units=1 -Cembed-bitcode=no -Clto=off \
    -Coverflow-checks=on -Cdebug-assertions=on --error-format=json --diagnostic-width=78";
/// Warnings never cost points, even under `#![deny(warnings)]`. Capping lints would also switch
/// off `--forbid=unsafe_code`, so that one is forced to speak instead.
const RULE_FLAGS: &str = "--emit=link,dep-info --cap-lints=allow --force-warn=unsafe_code";
const LIBRARY_FLAGS: &str = "--crate-type=rlib --crate-name=kata";
const PROGRAM_FLAGS: &str =
    "--crate-type=bin --crate-name=worker -Cstrip=symbols --extern=kata_runtime=libruntime.rlib";
const MAIN_FLAGS: &str = "--cap-lints=allow --extern=kata=libkata.rlib main.rs";
const RUNTIME_FLAGS: &str = "--crate-type=rlib --crate-name=runtime --cap-lints=allow lib.rs";
const LINT_FLAGS: &str = "--emit=metadata --cap-lints=warn";

pub(super) const RUNTIME: [(&str, &str); 3] = [
    (
        "lib.rs",
        "pub mod runtime; pub mod wire;
         #[global_allocator] static ALLOCATOR: runtime::Capped = runtime::Capped;",
    ),
    ("runtime.rs", include_str!("../worker/runtime.rs")),
    ("wire.rs", include_str!("../worker/wire.rs")),
];

impl Builder {
    /// Clippy's and the compiler's advice on a solution that compiles.
    pub fn lint(&self, sources: &Sources) -> Result<Vec<Lint>> {
        let scratch = self.cache.scratch()?;
        sources.write_to(scratch.path())?;
        let mut clippy = command(&self.toolchain.clippy()?, &[LIBRARY_FLAGS, LINT_FLAGS]);
        clippy
            .arg(&sources.root)
            .arg("--sysroot")
            .arg(&self.toolchain.sysroot);
        // Clippy would otherwise search the folders above for its settings.
        files::write(&scratch.path().join("clippy.toml"), "")?;
        let finished = self.run(clippy, Role::Compiler, scratch.path())?;
        let advice = Diagnostic::parse_all(&finished.output)
            .into_iter()
            .filter_map(|it| {
                let message = text::shorten(&text::printable(it.rendered.trim_end()), 2000);
                Some(Lint {
                    location: it.location(sources)?,
                    message,
                })
            });
        Ok(advice.take(20).collect())
    }

    /// Builds the worker in `folder`, and says why if the solution makes that impossible.
    pub(super) fn refusal(
        &self,
        signature: &Signature,
        sources: &Sources,
        folder: &Path,
    ) -> Result<Option<CompileError>> {
        let mut compiled = match self.shortcut(signature, sources, folder)? {
            Some(compiled) => compiled,
            None => self.compile(signature, sources, folder)?,
        };
        if let Compiled::Failed(first) = &compiled {
            // The compiler blamed no line. The machine is at fault, which must not cost points,
            // unless it builds the stub and then fails on the solution again.
            let control = Sources::single("stub.rs", &stub::function(signature));
            let control = self.compile(signature, &control, self.scratch()?.path())?;
            let said = last_words(first);
            let disk_is_full = said.contains("No space left") || said.contains("quota exceeded");
            if disk_is_full || !matches!(control, Compiled::Done) {
                return Err(broken_toolchain(&said));
            } else if first.status.is_some() {
                compiled = self.compile(signature, sources, folder)?;
            }
        }
        let said = match compiled {
            Compiled::Done => return Ok(None),
            Compiled::Refused(refusal) => return Ok(Some(refusal)),
            Compiled::Failed(finished) => last_words(&finished),
        };
        if said.contains("#[global_allocator]") {
            let rule = "Solutions may not set a `#[global_allocator]`: the grader counts memory with its own.";
            return Ok(Some(CompileError::new(rule, None)));
        }
        let rule = format!(
            "The compiler gave up on this solution. It may use {} s of CPU time and {} MiB, and \
             write {} MiB. Look for a huge array, or a constant or macro that never ends.",
            COMPILER_CAPS.cpu.as_secs(),
            COMPILER_CAPS.memory >> 20,
            COMPILER_CAPS.file_size >> 20,
        );
        // Only whole errors are quoted: a crash's last words differ from run to run.
        let quoted = if said.starts_with("error") && !said.contains("linking") {
            &said
        } else {
            ""
        };
        Ok(Some(CompileError::new(&rule, None).quoting(quoted)))
    }

    /// Tries to build the worker in one call, with `main` added to the end of the student's file.
    ///
    /// This saves a third of the time. Its messages are never shown: they could quote our code,
    /// and this call may read what the linker needs, which is more than a solution may.
    fn shortcut(
        &self,
        signature: &Signature,
        sources: &Sources,
        folder: &Path,
    ) -> Result<Option<Compiled>> {
        let code = &sources.files[&sources.root];
        // After a stray `pub` or doc comment, our code would make a broken file whole.
        let last_line = code
            .trim_ascii_end()
            .rsplit(|&byte| byte == b'\n')
            .next()
            .unwrap_or(&[]);
        let ends_cleanly =
            matches!(last_line.last(), Some(b'}' | b';')) && !last_line.contains(&b'/');
        // In one crate with our code, a solution could use or replace it.
        let names_ours = |code: &Vec<u8>| {
            ["kata_runtime", "kata_worker"]
                .iter()
                .any(|name| memchr::memmem::find(code, name.as_bytes()).is_some())
        };
        if !ends_cleanly || sources.files.values().any(names_ours) {
            return Ok(None);
        }
        let main = format!(
            "\nmod kata_worker {{ {} }}\nuse kata_worker::main;",
            entry_point(signature, "crate")
        );
        sources.write_to(folder)?;
        files::write(
            &folder.join(&sources.root),
            [code, main.as_bytes()].concat(),
        )?;
        let finished = self.link(&[RULE_FLAGS], Some(&sources.root), folder)?;
        let dep_info = dep_info(&folder.join("worker.d"));
        let said = Diagnostic::parse_all(&finished.output);
        let kept_the_rules = diagnostics::refusal(&said, &dep_info, sources).is_none();
        Ok(if !kept_the_rules || dep_info.contains("# env-dep") {
            None
        } else if finished.status.is_none() {
            // It was stopped at a limit, which the two calls would only reach again.
            Some(Compiled::Failed(Finished {
                output: Vec::new(),
                ..finished
            }))
        } else {
            finished.succeeded().then_some(Compiled::Done)
        })
    }

    fn compile(&self, signature: &Signature, sources: &Sources, folder: &Path) -> Result<Compiled> {
        sources.write_to(folder)?;
        let mut rustc = command(&self.toolchain.rustc, &[LIBRARY_FLAGS, RULE_FLAGS]);
        rustc.arg(&sources.root);
        let finished = self.run(rustc, Role::Compiler, folder)?;
        let said = Diagnostic::parse_all(&finished.output);
        if let Some(refusal) =
            diagnostics::refusal(&said, &dep_info(&folder.join("kata.d")), sources)
        {
            return Ok(Compiled::Refused(refusal));
        } else if !finished.succeeded() {
            return Ok(Compiled::Failed(finished));
        }

        files::write(&folder.join("main.rs"), entry_point(signature, "kata"))?;
        let finished = self.link(&[MAIN_FLAGS], None, folder)?;
        let said = Diagnostic::parse_all(&finished.output);
        Ok(if finished.succeeded() {
            Compiled::Done
        } else if let Some(first) = said.iter().find(|it| it.blames_code()) {
            let (root, name) = (&sources.root, &signature.name);
            let rule = if first.is("E0432") {
                format!("There is no function `{name}` in {root}. It needs this one:")
            } else if first.is("E0603") {
                format!("`{name}` is private. It must start with `pub`:")
            } else {
                format!("The parameters or the return type of `{name}` have changed. They must be:")
            };
            let error = CompileError::new(&rule, Some(sources.locate(&signature.name)));
            Compiled::Refused(error.quoting(&format!("pub {signature}")))
        } else {
            Compiled::Failed(finished)
        })
    }

    /// Builds the program `worker`, with the runtime in it.
    fn link(&self, flags: &[&str], root: Option<&str>, folder: &Path) -> Result<Finished> {
        self.fetch_runtime(folder)?;
        let mut rustc = command(&self.toolchain.rustc, &[&[PROGRAM_FLAGS], flags].concat());
        rustc
            .args(root)
            .args(self.dynamic.then_some("-Cprefer-dynamic"));
        self.run(rustc, Role::Linker, folder)
    }

    /// Puts the compiled runtime into `folder`.
    fn fetch_runtime(&self, folder: &Path) -> Result<PathBuf> {
        self.cache
            .fetch("runtime", &self.recipe, folder, &self.cancel, || {
                for (name, code) in RUNTIME {
                    files::write(&folder.join(name), code)?;
                }
                let rustc = command(&self.toolchain.rustc, &[RUNTIME_FLAGS]);
                match self.run(rustc, Role::Compiler, folder)? {
                    finished if finished.succeeded() => Ok(folder.join("libruntime.rlib")),
                    finished => Err(broken_toolchain(&last_words(&finished))),
                }
            })
    }

    fn run(&self, mut command: Command, role: Role, folder: &Path) -> Result<Finished> {
        // `env!` would let a solution read the environment, but the linker may need all of it.
        if role != Role::Linker || self.confined {
            platform::clear_environment(&mut command);
        }
        if role == Role::Linker {
            command.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        }
        // Confined, there is nowhere else for temporary files.
        command.env("TMPDIR", folder);
        // This makes a nightly compiler refuse `#![feature]`, as the instructor's will.
        command.env("RUSTC_BOOTSTRAP", "-1").current_dir(folder);
        let readable = self.toolchain.folders();
        let jail = self.confined.then(|| Jail {
            role,
            readable,
            writable: folder.to_owned(),
        });
        let child = Child::spawn(
            command,
            Launch {
                caps: Some(COMPILER_CAPS),
                jail,
                ..Launch::default()
            },
        )?;
        let finished = child.finish(COMPILER_CAPS.cpu, MOST_COMPILER_OUTPUT, &self.cancel)?;
        if finished.stalled || finished.status.is_some_and(platform::was_killed) {
            return Err(Error::new(
                "the compiler stalled or was killed",
                "check that this machine has memory to spare and a working disk, then try again",
            ));
        }
        Ok(finished)
    }
}

/// How an attempt to build a worker ended.
enum Compiled {
    Done,
    /// The solution is at fault.
    Refused(CompileError),
    /// It is not yet known who is at fault.
    Failed(Finished),
}

fn command(compiler: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(compiler);
    command
        .args(FLAGS.split_whitespace())
        .args(flags.iter().flat_map(|it| it.split_whitespace()));
    command
}

/// The compiler's list of what it read. It writes none if it stops early.
fn dep_info(path: &Path) -> String {
    String::from_utf8_lossy(&std::fs::read(path).unwrap_or_default()).into_owned()
}

fn last_words(finished: &Finished) -> String {
    let said = Diagnostic::parse_all(&finished.output)
        .into_iter()
        .next()
        .map(|it| it.rendered);
    let said = said.unwrap_or_else(|| String::from_utf8_lossy(&finished.output).into_owned());
    text::shorten(&text::printable(said.trim()), 4000)
}

fn broken_toolchain(said: &str) -> Error {
    Error::new(
        format!("the compiler does not work on this machine, so nothing was graded\n{said}"),
        "check that the disk has room and that a linker is installed (`cc`, or Visual Studio's C++ tools)",
    )
}

/// The worker's `main`: it decodes the arguments, calls the function in the crate `home` and
/// encodes the answer. The `pub use` compiles only if that function is public.
fn entry_point(signature: &Signature, home: &str) -> String {
    let Signature {
        name,
        parameters,
        returns,
        ..
    } = signature;
    let arguments = parameters
        .iter()
        .map(|it| format!("wire.argument::<{}>()", it.ty));
    format!(
        "pub use {home}::{name} as solution;
        pub fn main() {{
            ::kata_runtime::runtime::serve(|wire, reply| {{
                let answer: {returns} = solution({});
                ::kata_runtime::wire::Encode::encode(&answer, reply);
            }});
        }}",
        arguments.collect::<Vec<String>>().join(", "),
    )
}
