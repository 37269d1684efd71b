//! `send`: makes each student's report a message, for the teacher's own mail program to send.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use email_address::{EmailAddress, Options};
use kata_harness::output::{Exit, print_stderr, print_stdout};
use kata_harness::support::digest::Digest;
use kata_harness::support::{files, text};
use mail_builder::MessageBuilder;

use super::export::opening;
use super::export::results::{self, REPORTS, Results, SENT};
use super::mark::score::Score;
use super::mark::store::{Class, Entry};
use super::roster::identity;
use super::table::shown;

const OUTBOX: &str = "outbox";

#[derive(clap::Args)]
pub struct Args {
    /// The folder that `class` wrote
    #[arg(value_name = "RESULTS")]
    results: PathBuf,
    /// The assignment whose reports to send, if the results are a term's
    #[arg(long, value_name = "NAME")]
    assignment: Option<String>,
    /// Your address, such as "Your Name <you@example.edu>"
    #[arg(long, value_name = "ADDRESS")]
    from: EmailAddress,
    /// Pipe each message to this command, such as "msmtp -t" [default: only write outbox/*.eml]
    #[arg(long, value_name = "COMMAND")]
    via: Option<String>,
}

/// The digest of the last report that went to each address.
type Sent = BTreeMap<String, Digest>;

pub fn run(args: &Args) -> Result<Exit> {
    ensure!(
        results::has_marks(&args.results),
        "{} has no marks\nhelp: name the folder that `cargo xtask class` wrote",
        shown(&args.results)
    );
    let top = Results::open(&args.results)?;
    let folder = folder(args)?;
    let own = (folder != args.results)
        .then(|| Results::open(&folder))
        .transpose()?;
    let own = own.as_ref().unwrap_or(&top);
    let class = own
        .stored()?
        .context("its marks are damaged\nhelp: run `cargo xtask class` again")?;
    let damaged = || {
        format!(
            "{} is damaged\nhelp: delete it, to send every report again",
            shown(&folder.join(SENT))
        )
    };
    let mut sent: Sent = match own.ledger.read(SENT)? {
        Some(log) => serde_json::from_slice(&log).with_context(damaged)?,
        None => Sent::new(),
    };
    for path in files::list_visible(&top.ledger.path(OUTBOX))? {
        top.ledger
            .remove(&format!("{OUTBOX}/{}", files::name(&path)))?;
    }

    let (mut done, mut unchanged, mut failed) = (0, 0, 0);
    for (entry, address) in class.entries.iter().zip(addresses(&class)?) {
        let name = text::one_line(&entry.label);
        let ready = address.and_then(|address| Ok((address, report(own, &class, entry)?)));
        let (address, report) = match ready {
            Ok(ready) => ready,
            Err(why) => {
                print_stdout(&format!("Skipped {name}: {why}\n"))?;
                continue;
            }
        };
        let (key, digest) = (address.to_lowercase(), Digest::of([&report]));
        if sent.get(&key) == Some(&digest) {
            unchanged += 1;
            continue;
        }
        let message = message(args, &class, entry, &address, &report)?;
        match &args.via {
            None => top
                .ledger
                .write(&format!("{OUTBOX}/{}.eml", entry.file_stem), message)?,
            Some(command) => {
                if let Err(error) = pipe(command, &message) {
                    print_stderr(&format!("{name}: {error:#}"));
                    failed += 1;
                    continue;
                }
                sent.insert(key, digest);
                let log = serde_json::to_vec_pretty(&sent)?;
                files::write(&folder.join(SENT), &log)?;
                own.ledger.claim(SENT, &log);
            }
        }
        done += 1;
    }
    top.save()?;
    own.save()?;

    let messages = text::count(done, "report");
    let mut line = match args.via {
        Some(_) => format!("Sent {messages}"),
        None => format!(
            "Wrote {messages} in {}, to read first; --via writes them afresh, and sends them",
            shown(&top.ledger.path(OUTBOX))
        ),
    };
    if unchanged > 0 {
        line += &format!("; {unchanged} had been sent already");
    }
    print_stdout(&format!("{line}\n"))?;
    ensure!(
        failed == 0,
        "{} could not be sent\nhelp: run this again, which sends only those",
        text::count(failed, "report")
    );
    Ok(Exit::Success)
}

/// The folder that has the wanted reports.
fn folder(args: &Args) -> Result<PathBuf> {
    let wanted = args
        .assignment
        .as_ref()
        .map(|name| name.trim().to_lowercase());
    let mut folders = vec![args.results.clone()];
    folders.extend(files::list_visible(&args.results)?);
    let mut names = Vec::new();
    for folder in folders {
        let Some(class) = results::marks_in(&folder) else {
            continue;
        };
        let name = class.assignment.as_ref().map(|name| name.to_lowercase());
        if name == wanted || (wanted.is_none() && folder == args.results) {
            return Ok(folder);
        }
        names.extend(class.assignment);
    }
    if names.is_empty() {
        bail!("these results are for no assignment\nhelp: leave out --assignment");
    }
    bail!(
        "name an assignment that has marks here\nhelp: give --assignment one of: {}",
        names.join(", ")
    )
}

/// Each student's address, or why they have none that is theirs alone.
fn addresses(class: &Class) -> Result<Vec<Result<String, String>>> {
    let mut columns = identity::columns(&class.columns);
    columns.retain(|&column| class.columns[column].to_lowercase().contains("mail"));
    ensure!(
        !columns.is_empty(),
        "the roster has no addresses\nhelp: give it a column `Email`, and run `cargo xtask class` again"
    );
    let cell = |entry: &Entry| identity::of(&entry.carried, &columns).into_iter().next();
    let mut uses: HashMap<String, usize> = HashMap::new();
    for address in class.entries.iter().filter_map(cell) {
        *uses.entry(address.to_lowercase()).or_default() += 1;
    }
    let is_plain = |address: &str| {
        let options = Options::default()
            .without_display_text()
            .without_domain_literal();
        EmailAddress::parse_with_options(address, options).is_ok() && !address.contains('"')
    };
    let check = |entry: &Entry| match cell(entry) {
        None => Err("no address".to_owned()),
        Some(address) if uses[&address.to_lowercase()] > 1 => {
            Err("someone else has the same address".to_owned())
        }
        Some(address) if !is_plain(&address) => Err(format!("{address:?} is not one address")),
        Some(address) => Ok(address),
    };
    Ok(class.entries.iter().map(check).collect())
}

/// A student's report, or why it is not to be sent.
fn report(results: &Results, class: &Class, entry: &Entry) -> Result<String, String> {
    let mark = &entry.mark;
    if mark.total() == Score::Empty || mark.is_pending() {
        return Err(format!(
            "no final mark ({})",
            text::one_line(&mark.status())
        ));
    }
    let page = files::read_text(
        &results
            .ledger
            .path(&format!("{REPORTS}{}.md", entry.file_stem)),
    );
    match page {
        Ok(page) if opening::is_current(&page, class, mark) => Ok(page),
        _ => {
            Err("their report is missing or out of date; run `cargo xtask class` again".to_owned())
        }
    }
}

fn message(
    args: &Args,
    class: &Class,
    entry: &Entry,
    address: &str,
    report: &str,
) -> Result<Vec<u8>> {
    let mut builder = MessageBuilder::new()
        .message_id(format!(
            "{:032x}@{}",
            fastrand::u128(..),
            args.from.domain()
        ))
        .to((text::one_line(&entry.mark.student), address.to_owned()))
        .subject(
            class
                .assignment
                .as_ref()
                .map_or("Rust katas".to_owned(), |name| {
                    format!("Rust katas: {name}")
                }),
        )
        .text_body(report);
    builder = match args.from.display_part().trim_matches('"') {
        "" => builder.from(args.from.email()),
        name => builder.from((text::one_line(name), args.from.email().to_owned())),
    };
    Ok(builder.write_to_vec()?)
}

/// The command is the teacher's own, and holds nothing of a student's.
fn pipe(command: &str, message: &[u8]) -> Result<()> {
    let (shell, flag) = if cfg!(windows) {
        ("cmd", "/C")
    } else {
        ("sh", "-c")
    };
    let mut child = Command::new(shell)
        .args([flag, command])
        .stdin(Stdio::piped())
        .spawn()?;
    let written = child.stdin.take().expect("it is piped").write_all(message);
    let status = child.wait()?;
    ensure!(status.success(), "the command of --via ended with {status}");
    written.context("the command of --via did not read the message")
}
