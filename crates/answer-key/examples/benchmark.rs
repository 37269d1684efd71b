//! Measures the grader beside bare `rustc` and plain `cargo test`, in a temporary copy.
//!
//! `cargo run -p answer-key --example benchmark` measures the student's loop; add `-- class` for
//! a class. CPU times come from Linux's `/proc`, and are left out elsewhere.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use kata_harness::course::Course;
use kata_harness::support::files::{self, Scratch};

const ROUNDS: usize = 31;
const BISHOP: &str = "bishop-pawn";
/// Each kata, with a call that keeps its function from being left out of a bare program.
const KATAS: [(&str, &str); 3] = [
    (BISHOP, r#"can_capture("A1", "C3")"#),
    ("unlock-patterns", "count_patterns_from('C', 2)"),
    ("trigrid", r###"is_aligned("##")"###),
];

struct Bench {
    scratch: Scratch,
    course: PathBuf,
    /// The compiler itself. Going through rustup's stand-in would flatter our ratios.
    rustc: PathBuf,
}

fn main() -> Result<()> {
    let scratch = Scratch::inside(&std::env::temp_dir())?;
    let course = scratch.path().join("course");
    for part in [
        ".cargo",
        "Cargo.lock",
        "Cargo.toml",
        "cases",
        "crates",
        "xtask",
    ] {
        copy(&Course::find()?.root().join(part), &course.join(part))?;
    }
    let sysroot = Command::new("rustc")
        .args(["--print", "sysroot"])
        .output()?
        .stdout;
    let rustc = Path::new(String::from_utf8(sysroot)?.trim()).join("bin/rustc");
    let bench = Bench {
        scratch,
        course,
        rustc,
    };

    if let (_, Some(cpu)) = measure(|| run(&bench.course, "cargo", "xtask grade --min-score 0"))? {
        println!("first `cargo xtask grade`      {cpu:6.1} CPU s");
    }
    match std::env::args().nth(1).as_deref() {
        None => bench.edit_loop(),
        Some("class") => bench.class(),
        Some(other) => anyhow::bail!("`{other}` is not a benchmark; pass nothing, or `class`"),
    }
}

impl Bench {
    /// A right solution that no cache has seen, as long as `version` is new.
    fn solution(&self, kata: &str, version: usize) -> Result<String> {
        let path = format!(
            "crates/answer-key/src/katas/{}/solution.rs",
            kata.replace('-', "_")
        );
        Ok(
            files::read_text(&self.course.join(path))?
                + &format!("pub const V: u32 = {version};\n"),
        )
    }

    fn solve(&self, checkout: &Path, kata: &str, version: usize) -> Result<()> {
        let path = checkout.join(format!("crates/{kata}/src/lib.rs"));
        Ok(files::write(&path, self.solution(kata, version)?)?)
    }

    fn bare_rustc(&self, (kata, call): (&str, &str), version: usize) -> Result<()> {
        let code =
            self.solution(kata, version)? + &format!("fn main() {{ println!(\"{{}}\", {call}); }}");
        files::write(&self.scratch.path().join("bare.rs"), code)?;
        run(self.scratch.path(), &self.rustc, "--edition=2024 bare.rs")
    }

    /// A crate without a grader, whose eight tests are in `tests/` or else `inline`.
    fn plain_cargo_test(&self, version: usize, inline: bool) -> Result<()> {
        let plain = self.scratch.path().join(format!("plain-{inline}"));
        let test = |n| {
            format!(
                "#[test] fn t{n}() {{ assert_eq!(can_capture(\"A1\", \"B{n}\"), {}); }}\n",
                n == 2
            )
        };
        let tests: String = (1..=8).map(test).collect();
        if !plain.exists() {
            files::write(
                &plain.join("Cargo.toml"),
                "[package]\nname = 'plain'\nedition = '2024'",
            )?;
            if !inline {
                files::write(
                    &plain.join("tests/cases.rs"),
                    format!("use plain::*;\n{tests}"),
                )?;
            }
        }
        files::write(
            &plain.join("src/lib.rs"),
            self.solution(BISHOP, version)? + if inline { &tests } else { "" },
        )?;
        run(&plain, "cargo", "test")
    }

    fn xtask(&self) -> PathBuf {
        self.course.join("target/debug/xtask")
    }

    fn edit_loop(&self) -> Result<()> {
        // `watch` gets a course of its own, or it would grade the other rows' edits too.
        let watched = self.scratch.path().join("watched");
        copy(&self.course.join("cases"), &watched.join("cases"))?;
        for (kata, _) in KATAS {
            self.solve(&self.course, kata, 0)?;
            self.solve(&watched, kata, 0)?;
        }
        let mut watch = Command::new(self.xtask());
        watch
            .arg("watch")
            .current_dir(&watched)
            .env_remove("KATA_CACHE_DIR");
        let mut watch = watch.stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(watch.stdout.take().context("no pipe")?).lines();
        let mut verdict = || lines.find(|it| it.as_ref().is_ok_and(|it| it.contains("300/300")));
        verdict().context("watch ended")??;

        let mut times: [Vec<f64>; 7] = Default::default();
        let rounds = (1..=ROUNDS + 1).try_for_each(|version| -> Result<()> {
            let rows: [&mut dyn FnMut() -> Result<()>; 7] = [
                &mut || self.bare_rustc(KATAS[0], version),
                &mut || self.plain_cargo_test(version, false),
                &mut || self.plain_cargo_test(version, true),
                &mut || run(&self.course, "cargo", "xtask --version"),
                &mut || {
                    self.solve(&watched, BISHOP, version)?;
                    Ok(verdict().context("watch ended")?.map(drop)?)
                },
                &mut || {
                    self.solve(&self.course, BISHOP, version)?;
                    run(&self.course, "cargo", "xtask grade bishop-pawn")
                },
                &mut || run(&self.course, "cargo", "xtask grade"),
            ];
            for (row, times) in rows.into_iter().zip(&mut times) {
                times.push(measure(row)?.0.as_secs_f64() * 1000.0);
            }
            Ok(())
        });
        watch.kill().and_then(|()| watch.wait())?;
        rounds?;

        // The first round only warms things up.
        let [bare, plain, inline, start, watch, edit, same] = times.map(|mut times| {
            times[1..].sort_by(f64::total_cmp);
            times[1 + ROUNDS / 2]
        });
        println!("medians of {ROUNDS} interleaved rounds:");
        for (row, time) in [
            ("bare rustc", bare),
            ("plain `cargo test`, tests/", plain),
            ("plain `cargo test`, inline", inline),
            ("`cargo xtask --version`", start),
            ("save to verdict in `watch`", watch),
            ("edit, then `grade bishop-pawn`", edit),
            ("no change, `grade`, all solved", same),
        ] {
            println!("{row:30} {time:6.1} ms  {:.2}x bare rustc", time / bare);
        }
        let (plain, inline) = (edit / plain, edit / inline);
        println!(
            "edit, then `grade`: {plain:.2}x plain `cargo test` (tests/), {inline:.2}x (inline)"
        );
        Ok(())
    }

    /// Grades new students with an empty cache, and returns the wall and CPU seconds for each.
    fn grade_class(&self, students: usize, cores: &str) -> Result<(f64, f64)> {
        let class = Scratch::inside(self.scratch.path())?;
        for student in 0..students {
            let checkout = class.path().join(format!("forks/{student}"));
            // A real fork has the cases and the grader too, and they are compared with ours.
            for part in ["cases", "crates/harness", "xtask"] {
                copy(&self.course.join(part), &checkout.join(part))?;
            }
            KATAS
                .iter()
                .try_for_each(|(kata, _)| self.solve(&checkout, kata, student))?;
        }
        std::fs::remove_dir_all(self.course.join("target/kata-cache"))?;
        let mut command = Command::new("taskset");
        command
            .args(["--cpu-list", cores])
            .arg(self.xtask())
            .arg("--course")
            .arg(&self.course);
        command
            .args(["class", "forks", "--out", "out"])
            .current_dir(class.path());
        let (wall, cpu) = measure(|| succeed(&mut command))?;
        let gradebook = files::read_text(&class.path().join("out/gradebook.csv"))?;
        ensure!(
            gradebook.matches(",300,300,").count() == students,
            "not everyone got full marks"
        );
        Ok((
            wall.as_secs_f64() / students as f64,
            cpu.context("needs Linux")? / students as f64,
        ))
    }

    fn class(&self) -> Result<()> {
        let compile = |student| {
            KATAS
                .into_iter()
                .try_for_each(|kata| self.bare_rustc(kata, student))
        };
        // Half before and half after, in case the machine's speed drifts.
        let half = |from: usize| {
            measure(|| (from..from + 50).try_for_each(compile))?
                .1
                .context("needs Linux")
        };
        let (before, (two, cpu), after) = (half(0)?, self.grade_class(100, "0,1")?, half(50)?);
        let bare = (before + after) / 100.0;
        let (one, _) = self.grade_class(100, "0")?;
        let (large, _) = self.grade_class(1000, "0,1")?;

        println!("for each student, with three katas, confined:");
        println!(
            "bare rustc                     {:6.1} CPU ms",
            bare * 1000.0
        );
        println!(
            "100 students, two cores        {:6.1} CPU ms  {:.2}x bare rustc",
            cpu * 1000.0,
            cpu / bare
        );
        println!("100 students, one core         {:6.1} ms", one * 1000.0);
        println!(
            "100 students, two cores        {:6.1} ms      {:.2}x faster",
            two * 1000.0,
            one / two
        );
        println!(
            "1,000 students, two cores      {:6.1} ms      {:.2}x that of 100",
            large * 1000.0,
            large / two
        );
        Ok(())
    }
}

/// The wall time of `work`, and the CPU seconds of the processes that it waited for.
fn measure(work: impl FnOnce() -> Result<()>) -> Result<(Duration, Option<f64>)> {
    let children_cpu = || -> Option<f64> {
        let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
        // `cutime` and `cstime`, in hundredths of a second.
        let ticks = stat.rsplit_once(") ")?.1.split(' ').skip(13).take(2);
        ticks
            .map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0))
            .sum()
    };
    let (cpu, start) = (children_cpu(), Instant::now());
    work()?;
    Ok((
        start.elapsed(),
        children_cpu()
            .zip(cpu)
            .map(|(after, before)| after - before),
    ))
}

fn run(folder: &Path, program: impl AsRef<Path>, arguments: &str) -> Result<()> {
    succeed(
        Command::new(program.as_ref())
            .args(arguments.split(' '))
            .current_dir(folder),
    )
}

fn succeed(command: &mut Command) -> Result<()> {
    let output = command
        .env_remove("CARGO_TARGET_DIR")
        .env_remove("KATA_CACHE_DIR")
        .output()?;
    ensure!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        return Ok(files::write(to, files::read(from)?)?);
    }
    files::list(from)?
        .iter()
        .try_for_each(|path| copy(path, &to.join(files::name(path))))
}
