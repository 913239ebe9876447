//! `queens merge`.

mod account;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use queens::Counter;
use queens::job::{Comparison, Damage, Merger, Standing};
use serde_json::json;

use crate::amounts::MemoryFlag;
use crate::engine::parse_threads;
use crate::outcome::{Label, Outcome, Status, note};
use crate::progress::Bar;
use crate::signals::cancel_on_signal;

const EXAMPLES: &str = "Examples:
  queens merge shards/
  queens merge a.journal b.journal --audit 20
  queens merge first/ --compare second/";
/// The damaged records that are named. The rest are counted.
const DAMAGE_SHOWN: usize = 5;

/// Add up journals and print the count
///
/// Each unit of work counts once, however the journals overlap. If any is lacking there is no
/// total: the share that is done and the shards to run again are named, and the status is 3.
/// A total that cannot be right is refused. Standard error says how the count was made and checked.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Journals, or folders of them (- for standard input)
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Add up these journals too, in any numbering, and fail if the two counts disagree
    #[arg(long, value_name = "PATH", num_args = 1..)]
    compare: Vec<PathBuf>,
    /// Print an object, with the count as a decimal string or else how the count stands
    #[arg(long)]
    json: bool,
    /// Count solutions that rotations and reflections take into each other as one
    #[arg(long)]
    unique: bool,
    /// Recount K records, chosen at random, by another method or on another kernel; the count
    /// need not be finished
    #[arg(long, value_name = "K", value_parser = parse_audit, allow_negative_numbers = true)]
    audit: Option<usize>,
    /// Make the audit choose the same records each time
    #[arg(long, value_name = "S", requires = "audit")]
    seed: Option<u64>,
    /// The threads to recount on [default: one for each CPU that the process may use]
    #[arg(long, value_name = "T", value_parser = parse_threads, allow_negative_numbers = true)]
    threads: Option<usize>,
    #[command(flatten)]
    memory: MemoryFlag,
}

pub fn run(args: Args) -> Outcome {
    let bar = Bar::new();
    cancel_on_signal(&bar.control())?;
    let counter = args.memory.memory.into_iter().fold(Counter::new(), Counter::memory);
    let counter = counter.unique(args.unique).control(bar.control());
    let counter = args.threads.into_iter().fold(counter, Counter::threads);
    let merger = Merger::new().counter(counter).audit(args.audit.unwrap_or(0));
    let (merger, damaged) = gather(args.seed.into_iter().fold(merger, Merger::seed), &args.paths)?;
    let mut object;
    if args.compare.is_empty() {
        let standing = bar.during(|_| merger.survey())?;
        object = account::tell(&standing, args.unique, Label(None));
    } else {
        let (other, damaged) = gather(Merger::new(), &args.compare)?;
        let Comparison { counts, confirmed, .. } = bar.during(|_| merger.compare(other))?;
        let tell =
            |at: usize| account::tell(&counts[at], args.unique, Label(Some(("count", at + 1))));
        object = tell(0);
        object["compared"] = tell(1);
        object["compared"]["damaged"] = json!(damaged);
        object["share_compared"] = json!(confirmed.fraction());
        let is_whole = counts.iter().all(|count| matches!(count, Standing::Finished(_)));
        note(match (is_whole, confirmed.percent()) {
            (true, _) if confirmed.done == confirmed.total => "the two counts agree".into(),
            (true, share) => format!(
                "warning: the totals are equal, but the counts have records in common, as copies \
                 do; separate runs confirm {share} of the work"
            ),
            (false, share) => {
                format!("no disagreement so far: {share} of the work could be compared")
            }
        });
    }
    object["damaged"] = json!(damaged);
    let is_whole = object["lacking"].is_null() && object["compared"]["lacking"].is_null();
    let count = object["count"].as_str().filter(|_| is_whole).map(String::from);
    if let Some(line) = if args.json { Some(object.to_string()) } else { count } {
        writeln!(io::stdout(), "{line}").context("cannot write the count")?;
    }
    Ok(if is_whole { Status::Done } else { Status::Unfinished })
}

/// Reads the journals of one count, and gives the number of damaged records too.
fn gather(mut merger: Merger, paths: &[PathBuf]) -> anyhow::Result<(Merger, usize)> {
    for path in paths {
        match path.as_os_str() == "-" {
            true => merger.add_reader("standard input", io::stdin().lock())?,
            false => merger.add_path(path)?,
        }
    }
    if merger.is_empty() {
        let names: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        bail!("there is no journal to merge in {}", names.join(", "));
    }
    report_damage(merger.damage());
    let damaged = merger.damage().len();
    Ok((merger, damaged))
}

pub fn report_damage(damage: &[Damage]) {
    damage.iter().take(DAMAGE_SHOWN).for_each(note);
    if damage.len() > DAMAGE_SHOWN {
        note(format_args!("{} records are damaged in all", damage.len()));
    }
}

fn parse_audit(text: &str) -> Result<usize, &'static str> {
    let records = text.parse().ok().filter(|&records| records > 0);
    records.ok_or("the number of records to recount is a whole number, at least 1")
}
