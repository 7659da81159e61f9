//! `crossgrain merge FILES`: adding up the shares of one search.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use crossgrain::crossword::Format;
use crossgrain::text::Text;
use crossgrain::{Error, Part};
use serde_json::{Value, json};

use crate::exit::{Exit, Failure};
use crate::output::Output;
use crate::{arguments, console, session};

pub(crate) const NAME: &str = "merge";

/// How many missing shares a message names.
const MISSING_SHOWN: usize = 20;

pub(crate) fn command() -> Command {
    let help = "What --part K/N --json printed; a folder of .json or .jsonl files; or -";
    Command::new(NAME)
        .about("Add up the shares of one search; --json also passes on their solutions")
        .arg(arguments::path("files", "FILES", help).required(true).num_args(1..))
        .args(arguments::output_options())
}

pub(crate) fn run(matches: &ArgMatches) -> Result<Exit, Failure> {
    let destination = matches.get_one::<PathBuf>("output").map(PathBuf::as_path);
    let extension = destination.and_then(Path::extension).unwrap_or_default();
    let extension = extension.to_string_lossy().to_lowercase();
    if matches!(&*extension, "svg" | "pdf") || Format::from_extension(&extension).is_some() {
        return Err(Error::Usage(format!("{NAME} cannot write .{extension}, only text")).into());
    }
    // Nothing is printed until all is checked, and the solutions may not fit in memory.
    let spool = matches.get_flag("json").then(tempfile::tempfile).transpose().map_err(unspooled)?;
    let mut tally = Tally { spool: spool.map(BufWriter::new), ..Tally::default() };
    for path in matches.get_many::<PathBuf>("files").into_iter().flatten() {
        for file in files_at(path)? {
            tally.read(&Text::decode_owned(session::read(&file)?)?)?;
        }
    }
    let summary = tally.summary()?;
    let output = Output::open(destination)?;
    match tally.spool {
        Some(spool) => {
            pass_on(spool, &output)?;
            output.json(&summary)?;
        }
        None => output.text(&format!("{}\n", summary["count"]))?,
    }
    output.commit()?;
    if !matches.get_flag("quiet") {
        console::note(format_args!("Merged {0} of {0} shares.", summary["parts"]));
    }
    Ok(Exit::Answered)
}

/// A folder stands for its files, since not every shell expands `*.json`.
fn files_at(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let Ok(entries) = fs::read_dir(path) else { return Ok(vec![path.to_owned()]) };
    let is_json =
        |file: &PathBuf| file.extension().is_some_and(|end| end == "json" || end == "jsonl");
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_json).collect();
    files.sort();
    if files.is_empty() {
        return Err(Error::in_file(path.display(), "the folder has no .json or .jsonl file"));
    }
    Ok(files)
}

fn unspooled(error: io::Error) -> Failure {
    Failure::Write { name: "a temporary file".into(), error }
}

fn pass_on(spool: BufWriter<File>, output: &Output) -> Result<(), Failure> {
    let mut file = spool.into_inner().map_err(|error| unspooled(error.into_error()))?;
    file.rewind().map_err(unspooled)?;
    BufReader::new(file)
        .lines()
        .try_for_each(|line| output.text(&(line.map_err(unspooled)? + "\n")))
}

/// A finished share's summary.
struct Share {
    /// Its file and line.
    place: String,
    part: Part,
    fingerprint: String,
    count: u64,
    nodes: u64,
    failures: u64,
    load_seconds: f64,
    search_seconds: f64,
}

impl Share {
    fn read(line: &Value, place: String) -> Result<Self, String> {
        let part = line["part"].as_str().ok_or("this is not a share: it was run without --part")?;
        let part: Part = part.parse().map_err(|error: Error| error.to_string())?;
        if line["complete"] != true {
            return Err(format!("share {part} is unfinished; run it again to its end"));
        }
        let lacks = |name| format!("the summary has no valid '{name}'");
        let whole = |name| line[name].as_u64().ok_or_else(|| lacks(name));
        let seconds = |name| line[name].as_f64().ok_or_else(|| lacks(name));
        Ok(Self {
            place,
            part,
            fingerprint: line["fingerprint"].as_str().ok_or_else(|| lacks("fingerprint"))?.into(),
            count: whole("count")?,
            nodes: whole("nodes")?,
            failures: whole("failures")?,
            load_seconds: seconds("load_seconds")?,
            search_seconds: seconds("search_seconds")?,
        })
    }
}

#[derive(Default)]
struct Tally {
    /// By number.
    shares: BTreeMap<u32, Share>,
    solution_lines: u64,
    spool: Option<BufWriter<File>>,
}

impl Tally {
    /// A file may hold several shares, one after another.
    fn read(&mut self, text: &Text) -> Result<(), Failure> {
        let mut ends_in_summary = false;
        for (number, line) in text.lines().filter(|(_, line)| !line.trim().is_empty()) {
            let fault = |cause| Error::at_line(text.name(), number, cause);
            let not_json = "this is no whole line of JSON; shares need --json, and must finish";
            let value = serde_json::from_str(line).ok().filter(Value::is_object);
            let value = value.ok_or_else(|| fault(not_json.to_owned()))?;
            ends_in_summary = value["type"] == "summary";
            if ends_in_summary {
                let place = format!("{}:{number}", text.name());
                Share::read(&value, place).and_then(|share| self.add(share)).map_err(fault)?;
            } else if value["type"] == "solution" {
                self.solution_lines += 1;
                let spooled = self.spool.as_mut().map(|spool| writeln!(spool, "{line}"));
                spooled.transpose().map_err(unspooled)?;
            }
        }
        if !ends_in_summary {
            let cause = "it does not end with a summary, so its share is unfinished";
            return Err(Error::in_file(text.name(), cause).into());
        }
        Ok(())
    }

    fn add(&mut self, share: Share) -> Result<(), String> {
        let part = share.part;
        if let Some(Share { place, fingerprint, part: other, .. }) = self.shares.values().next() {
            if *fingerprint != share.fingerprint {
                return Err(format!(
                    "share {part} is from another search than {place}: \
                     the puzzle, list, settings or version differ"
                ));
            }
            if other.parts() != part.parts() {
                return Err(format!("share {part} is from another split than {other} in {place}"));
            }
        }
        match self.shares.insert(part.number(), share) {
            Some(twin) => Err(format!("share {part} is doubled: it is also in {}", twin.place)),
            None => Ok(()),
        }
    }

    fn summary(&self) -> Result<Value, Error> {
        let shares = || self.shares.values();
        let first = shares().next().expect("every file has a summary");
        let parts = first.part.parts();
        self.refuse_gaps(parts)?;
        let sum = |field: fn(&Share) -> u64| {
            let sum = shares().map(field).try_fold(0, u64::checked_add);
            sum.ok_or_else(|| Error::Usage("the shares add up to more than 64 bits hold".into()))
        };
        let (count, listed) = (sum(|share| share.count)?, self.solution_lines);
        if listed != 0 && listed != count {
            return Err(Error::Usage(format!(
                "the shares count {count} solutions but list {listed}; \
                 run them all with solve --all, or all with count"
            )));
        }
        Ok(json!({
            "type": "summary",
            "status": if count == 0 { "unsolvable" } else { "solved" },
            "count": count,
            "complete": true,
            "nodes": sum(|share| share.nodes)?,
            "failures": sum(|share| share.failures)?,
            "load_seconds": shares().map(|share| share.load_seconds).sum::<f64>(),
            "search_seconds": shares().map(|share| share.search_seconds).sum::<f64>(),
            "parts": parts,
            "fingerprint": first.fingerprint,
        }))
    }

    fn refuse_gaps(&self, parts: u32) -> Result<(), Error> {
        let count = parts as usize - self.shares.len();
        if count == 0 {
            return Ok(());
        }
        let missing = (1..=parts).filter(|number| !self.shares.contains_key(number));
        let shown: Vec<_> = missing.take(MISSING_SHOWN).map(|number| number.to_string()).collect();
        let verb = if count == 1 { "is" } else { "are" };
        let more = if count > shown.len() { ",..." } else { "" };
        let shown = shown.join(",");
        Err(Error::Usage(format!("{count} of {parts} shares {verb} missing: {shown}{more}")))
    }
}
