//! The arguments of `cargo test`. Cargo gives the same ones to libtest, which runs a student's
//! own `#[test]`s, and libtest-mimic knows only some of them.

use libtest_mimic::{Arguments, Conclusion, Trial};

/// libtest-mimic's options whose value may be the next word.
const WITH_VALUE: [&str; 6] = [
    "--color",
    "--format",
    "--logfile",
    "--skip",
    "--test-threads",
    "-Z",
];
/// libtest's flags that change nothing here, where every verdict is known before a trial runs.
const WITHOUT_EFFECT: [&str; 6] = [
    "--ensure-time",
    "--exclude-should-panic",
    "--fail-fast",
    "--force-run-in-process",
    "--report-time",
    "--shuffle",
];
/// No case has this name.
const UNWANTED: &str = "";

/// Which trials to run, and how to show them.
pub struct Request {
    options: Arguments,
    /// A trial is wanted if it matches any of these, or if there are none.
    filters: Vec<String>,
}

impl Request {
    /// Reads a command line, from the program's name on. Ends the program if it is wrong.
    pub fn parse(mut words: impl Iterator<Item = String>) -> Self {
        let mut options = Vec::from_iter(words.next());
        let mut filters = Vec::new();
        let mut is_quiet = false;
        while let Some(word) = words.next() {
            match word.as_str() {
                "--" => filters.extend(words.by_ref()),
                "-q" | "--quiet" => is_quiet = true,
                "--no-capture" => options.push("--nocapture".to_owned()),
                "--shuffle-seed" => {
                    words.next();
                }
                option if option.starts_with("--shuffle-seed=") => {}
                option if WITHOUT_EFFECT.contains(&option) => {}
                option if WITH_VALUE.contains(&option) => {
                    options.push(word);
                    options.extend(words.next());
                }
                option if option.starts_with('-') && option != "-" => options.push(word),
                _ => filters.push(word),
            }
        }
        let mut options = Arguments::from_iter(options);
        // `cargo test -q` adds this flag, and libtest lets `--format` override it.
        options.quiet = is_quiet && options.format.is_none();
        Self { options, filters }
    }

    /// Whether the trials are to be listed instead of run.
    pub fn only_lists(&self) -> bool {
        self.options.list
    }

    /// Whether all that the solution prints is to be shown.
    pub fn shows_output(&self) -> bool {
        let by_variable = std::env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|value| value != "0");
        !self.only_lists() && (self.options.nocapture || self.options.show_output || by_variable)
    }

    /// Whether `trial` passes the filters, `--skip` and `--ignored`.
    pub fn wants(&self, trial: &Trial) -> bool {
        let matches = |filter: &String| {
            if self.options.exact {
                trial.name() == filter
            } else {
                trial.name().contains(filter)
            }
        };
        let is_named = self.filters.is_empty() || self.filters.iter().any(matches);
        is_named && !self.options.is_filtered_out(trial)
    }

    /// Runs or lists the trials that are wanted.
    pub fn run(&self, mut trials: Vec<Trial>) -> Conclusion {
        // libtest-mimic counts as filtered out only what it skips itself.
        for trial in &mut trials {
            if !self.wants(trial) {
                *trial = Trial::test(UNWANTED, || Ok(()));
            }
        }
        let options = Arguments {
            exact: true,
            skip: vec![UNWANTED.to_owned()],
            ..self.options.clone()
        };
        libtest_mimic::run(&options, trials)
    }
}
