//! Compiles a solution into a [`Worker`] by calling `rustc` directly, which is several times
//! faster than cargo and uses nothing of the student's but their source.
//!
//! There are two calls. The first compiles the solution alone, as a library, so its messages and
//! `crate::` paths are the student's own. The second links it to a generated `main`.

mod cache;
mod diagnostics;
mod toolchain;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::course::{Course, Spec};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::files::{self, Scratch};
use crate::platform::{self, Caps, Jail, Role};
use crate::process::{Cancel, Child, Finished, Launch, Spent};
use crate::report::{CompileError, Lint};
use crate::signature::Signature;
use crate::submission::Sources;
use crate::worker::Worker;
use crate::{stub, text};
use cache::Cache;
use diagnostics::Diagnostic;
use toolchain::Toolchain;

/// What the compiler may use on one solution.
pub(crate) const COMPILER_CAPS: Caps =
    Caps { memory: 768 << 20, file_size: 64 << 20, cpu: Duration::from_secs(10) };
/// The linker gets more: it starts a thread, with a stack, for each core.
const LINKER_CAPS: Caps = Caps { memory: 4 << 30, ..COMPILER_CAPS };
const MOST_COMPILER_OUTPUT: usize = 8 << 20;

/// For every call. A small function is compiled again where it is inlined, so checks that were
/// on for the student's library alone would be lost.
const FLAGS: &str = "--edition=2024 -Copt-level=1 -Ccodegen-units=1 -Cembed-bitcode=no \
    -Coverflow-checks=on -Cdebug-assertions=on --error-format=json --diagnostic-width=78";
/// Warnings never cost points, even under `#![deny(warnings)]`. Capping lints would also switch
/// off `--forbid=unsafe_code`, so that one is forced to speak instead.
const SOLUTION_FLAGS: &str = "--crate-type=rlib --crate-name=kata --emit=link,dep-info \
    --cap-lints=allow --force-warn=unsafe_code";
const RUNTIME_FLAGS: &str = "--crate-type=rlib --crate-name=runtime --cap-lints=allow lib.rs";
const LINK_FLAGS: &str = "--crate-name=worker --cap-lints=allow -Cstrip=symbols \
    --extern=kata=libkata.rlib --extern=runtime=libruntime.rlib main.rs";
const LINT_FLAGS: &str = "--crate-type=rlib --crate-name=kata --emit=metadata --cap-lints=warn";

const RUNTIME: [(&str, &str); 3] = [
    (
        "lib.rs",
        "pub mod runtime; pub mod wire;
         #[global_allocator] static ALLOCATOR: runtime::Capped = runtime::Capped;",
    ),
    ("runtime.rs", include_str!("../worker/runtime.rs")),
    ("wire.rs", include_str!("../worker/wire.rs")),
];
/// Compile errors are cached as worded, so their wording is part of the key.
const WORDING: [&str; 2] = [include_str!("mod.rs"), include_str!("diagnostics.rs")];
const REFUSAL_FILE: &str = "refusal.json";

/// Whose code is being built.
#[derive(Debug, Clone)]
pub enum Trust {
    /// The user's own, or code they vouch for. It runs with limits, but unconfined.
    Trusted,
    /// Someone else's. It is confined, and must not be able to read these paths or the course.
    Confined(Vec<PathBuf>),
}

/// Builds solutions. Clones share one cache.
#[derive(Debug, Clone)]
pub struct Builder {
    toolchain: Toolchain,
    cache: Cache,
    confined: bool,
    /// Whether the standard library is linked dynamically.
    dynamic: bool,
    /// The digest of all that every build has in common.
    recipe: Digest,
    /// Stops this builder's compilers and workers.
    pub cancel: Cancel,
}

impl Builder {
    /// Finds the compiler and the cache, and checks that `trust` can be enforced.
    pub fn new(course: &Course, trust: Trust) -> Result<Self> {
        let cache = Cache::of(course.root())?;
        let toolchain = Toolchain::find(course.root(), &cache)?;
        let confined = matches!(trust, Trust::Confined(_));
        if let Trust::Confined(mut secrets) = trust {
            secrets.extend([course.root().to_owned(), cache.root().to_owned()]);
            platform::check_sandbox(&toolchain.folders(), &secrets)?;
        }
        let is_shared_std = |name: String| name.starts_with("libstd-") && name.ends_with(".so");
        let libraries = files::list(&toolchain.libraries)?;
        let dynamic =
            platform::DYNAMIC_STD && libraries.iter().any(|path| is_shared_std(files::name(path)));
        let settings = format!("{} {libraries:?} {confined} {dynamic}", toolchain.identity);
        let sources = RUNTIME.map(|(_, code)| code).into_iter().chain(WORDING);
        let recipe = Digest::of(sources.chain([settings.as_str()]));
        Ok(Self { toolchain, cache, confined, dynamic, recipe, cancel: Cancel::default() })
    }

    /// The compiler's version.
    pub fn toolchain(&self) -> &str {
        &self.toolchain.version
    }

    /// A private folder beside the cache.
    pub fn scratch(&self) -> Result<Scratch> {
        self.cache.scratch()
    }

    /// The solution as a worker, or why it does not compile.
    pub fn build(&self, spec: &Spec, sources: &Sources) -> Result<Result<Worker, CompileError>> {
        let (signature, digest) = (spec.signature.to_string(), sources.digest());
        let key = Digest::of([self.recipe.as_str(), &signature, &sources.root, digest.as_str()]);
        let home = self.cache.scratch()?;
        let folder = home.path();
        let program = self.cache.fetch("worker", &key, folder, &self.cancel, || {
            let Some(refusal) = self.refusal(&spec.signature, sources, folder)? else {
                return Ok(folder.join("worker").with_extension(env::consts::EXE_EXTENSION));
            };
            let json = serde_json::to_vec(&refusal).expect("a compile error is plain data");
            files::write(&folder.join(REFUSAL_FILE), json)?;
            Ok(folder.join(REFUSAL_FILE))
        })?;
        if program.ends_with(REFUSAL_FILE) {
            let refusal = serde_json::from_slice(&files::read(&program)?);
            return refusal.map(Err).map_err(|cause| Error::io("read", &program)(cause.into()));
        }
        Ok(Ok(Worker {
            program,
            home,
            libraries: self.toolchain.libraries.clone(),
            source_folder: sources.folder().to_owned(),
            confined: self.confined,
            cancel: self.cancel.clone(),
            limits: spec.limits,
            spent: Spent::default(),
            out_of_time: false,
        }))
    }

    /// Clippy's and the compiler's advice on a solution that compiles.
    pub fn lint(&self, sources: &Sources) -> Result<Vec<Lint>> {
        let scratch = self.cache.scratch()?;
        sources.write_to(scratch.path())?;
        let mut clippy = command(&self.toolchain.clippy()?, LINT_FLAGS);
        clippy.arg(&sources.root).arg("--sysroot").arg(&self.toolchain.sysroot);
        // Clippy would otherwise search the folders above for its settings.
        files::write(&scratch.path().join("clippy.toml"), "")?;
        let finished = self.run(clippy, Role::Compiler, scratch.path())?;
        let advice = Diagnostic::parse_all(&finished.output).into_iter().filter_map(|it| {
            let message = text::shorten(&text::printable(it.rendered.trim_end()), 2000);
            Some(Lint { location: it.location(sources)?, message })
        });
        Ok(advice.take(20).collect())
    }

    /// Builds the worker in `folder`, and says why if the solution makes that impossible.
    fn refusal(
        &self,
        signature: &Signature,
        sources: &Sources,
        folder: &Path,
    ) -> Result<Option<CompileError>> {
        let mut compiled = self.compile(signature, sources, folder)?;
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
        let rule = format!(
            "The compiler gave up on this solution. It may use {} s of CPU time and {} MiB, and \
             write {} MiB. Look for a huge array or constant, or a macro that never ends.",
            COMPILER_CAPS.cpu.as_secs(),
            COMPILER_CAPS.memory >> 20,
            COMPILER_CAPS.file_size >> 20,
        );
        // Only whole errors are quoted: a crash's last words differ from run to run.
        let quoted =
            if said.starts_with("error") && !said.contains("linking") { &said } else { "" };
        Ok(Some(CompileError::new(&rule, None).quoting(quoted)))
    }

    fn compile(&self, signature: &Signature, sources: &Sources, folder: &Path) -> Result<Compiled> {
        sources.write_to(folder)?;
        let mut rustc = command(&self.toolchain.rustc, SOLUTION_FLAGS);
        rustc.arg(&sources.root);
        let finished = self.run(rustc, Role::Compiler, folder)?;
        let dep_info = std::fs::read(folder.join("kata.d")).unwrap_or_default();
        let said = Diagnostic::parse_all(&finished.output);
        if let Some(refusal) =
            diagnostics::refusal(&said, &String::from_utf8_lossy(&dep_info), sources)
        {
            return Ok(Compiled::Refused(refusal));
        } else if !finished.succeeded() {
            return Ok(Compiled::Failed(finished));
        }

        self.fetch_runtime(folder)?;
        files::write(&folder.join("main.rs"), entry_point(signature))?;
        let mut rustc = command(&self.toolchain.rustc, LINK_FLAGS);
        rustc.args(self.dynamic.then_some("-Cprefer-dynamic"));
        let finished = self.run(rustc, Role::Linker, folder)?;
        Ok(if finished.succeeded() {
            Compiled::Done
        } else if Diagnostic::parse_all(&finished.output).iter().any(Diagnostic::blames_code) {
            let rule = format!(
                "{} must have this public function, with this name and these types:",
                sources.root
            );
            let error = CompileError::new(&rule, Some(sources.locate(&signature.name)));
            Compiled::Refused(error.quoting(&format!("pub {signature}")))
        } else {
            Compiled::Failed(finished)
        })
    }

    /// Puts the compiled runtime into `folder`.
    fn fetch_runtime(&self, folder: &Path) -> Result<PathBuf> {
        self.cache.fetch("runtime", &self.recipe, folder, &self.cancel, || {
            for (name, code) in RUNTIME {
                files::write(&folder.join(name), code)?;
            }
            let rustc = command(&self.toolchain.rustc, RUNTIME_FLAGS);
            match self.run(rustc, Role::Compiler, folder)? {
                finished if finished.succeeded() => Ok(folder.join("libruntime.rlib")),
                finished => Err(broken_toolchain(&last_words(&finished))),
            }
        })
    }

    fn run(&self, mut command: Command, role: Role, folder: &Path) -> Result<Finished> {
        // `env!` would let a solution read the environment. The linker may need all of it, and
        // expands none of the student's code.
        if role != Role::Linker || self.confined {
            platform::clear_environment(&mut command);
        }
        if role == Role::Linker {
            command.envs(env::var_os("PATH").map(|path| ("PATH", path))).env("TMPDIR", folder);
        }
        // This makes a nightly compiler refuse `#![feature]`, as the instructor's will.
        command.env("RUSTC_BOOTSTRAP", "-1").current_dir(folder);
        let caps = if role == Role::Linker { LINKER_CAPS } else { COMPILER_CAPS };
        let readable = self.toolchain.folders();
        let jail = self.confined.then(|| Jail { role, readable, writable: folder.to_owned() });
        let child = Child::spawn(command, Launch { caps: Some(caps), jail, ..Launch::default() })?;
        let finished = child.finish(caps.cpu, MOST_COMPILER_OUTPUT, &self.cancel)?;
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

fn command(compiler: &Path, flags: &str) -> Command {
    let mut command = Command::new(compiler);
    command.args(FLAGS.split_whitespace()).args(flags.split_whitespace());
    command
}

fn last_words(finished: &Finished) -> String {
    let said = Diagnostic::parse_all(&finished.output).into_iter().next().map(|it| it.rendered);
    let said = said.unwrap_or_else(|| String::from_utf8_lossy(&finished.output).into_owned());
    text::shorten(&text::printable(said.trim()), 4000)
}

fn broken_toolchain(said: &str) -> Error {
    Error::new(
        format!("the compiler does not work on this machine, so nothing was graded\n{said}"),
        "check that the disk has room and that a linker is installed (`cc`, or Visual Studio's C++ tools)",
    )
}

/// The worker's `main`: it decodes the arguments, calls the solution and encodes the answer.
fn entry_point(signature: &Signature) -> String {
    let arguments = signature.parameters.iter().map(|it| format!("wire.argument::<{}>()", it.ty));
    format!(
        "fn main() {{
            runtime::runtime::serve(|wire| {{
                let answer: {} = kata::{}({});
                runtime::wire::Encode::to_wire(&answer)
            }});
        }}",
        signature.returns,
        signature.name,
        arguments.collect::<Vec<String>>().join(", "),
    )
}
