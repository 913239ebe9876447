//! `queens count`: its arguments, and the choice among the kinds of count.

mod journal;
mod line;
mod plain;
mod stats;
mod symmetry;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use queens::ask::Symmetry;
use queens::job::Shard;
use queens::{Board, Counter, Method, Numbering};

use crate::engine::EngineFlags;
use crate::forecast::Forecast;
use crate::input::{BoardArgs, Puzzles, RulesFlag, enumerable};
use crate::outcome::Outcome;

const EXAMPLES: &str = "Examples:
  queens count 16
  queens count 4..12 --unique
  queens count 1..16 --with-sizes
  queens count 13 --rules torus
  queens count 8 --queen b4 --queen d5
  queens count 8 --method flags --stats
  queens count boards.txt --mark '*=blocked'
  queens count 23 --journal 23.journal
  queens count 25 --shard 0/8 --journal shards/0.journal --memory 8G";
const LONG: &str = "Long counts";

/// Print the number of solutions
///
/// BOARD may also be a range of sizes, such as 4..12. An open board may have up to 32 rows. Any other
/// may have up to 64 rows still without a queen.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print an object for each board, with the count as a decimal string and how it was made
    #[arg(long)]
    json: bool,
    /// Print each board's size before its count, as in an OEIS b-file
    #[arg(long, conflicts_with_all = ["json", "stats", "shard"])]
    with_sizes: bool,
    /// Count solutions that rotations and reflections take into each other as one
    #[arg(long)]
    unique: bool,
    /// Count only the solutions that a half-turn or a quarter-turn of an open board keeps, up to
    /// size 64
    #[arg(long, value_name = "half-turn|quarter-turn")]
    #[arg(conflicts_with_all = ["unique", "stats", "journal", "shard", "numbering"])]
    symmetry: Option<Symmetry>,
    /// Add the tries, the backtracks and the queens placed at each depth, for a textbook --method
    /// (bitmask unless one is given)
    #[arg(long, conflicts_with_all = ["unique", "journal", "shard", "numbering"])]
    stats: bool,
    #[command(flatten)]
    rules: RulesFlag,
    /// Record finished work in this file, and resume from it if it exists
    #[arg(long, value_name = "FILE", help_heading = LONG)]
    journal: Option<PathBuf>,
    /// Count only share I of K, from 0, into the journal; `queens merge` adds the journals up
    #[arg(long, value_name = "I/K", value_parser = parse_shard, allow_hyphen_values = true)]
    #[arg(help_heading = LONG)]
    shard: Option<(usize, usize)>,
    /// How the count is cut into units: halves-1, halves-2, halves-3, cover-1 or openings-1, or under
    /// other rules lanes-1 or cover-2 [default: that of the journal, or of the journals beside a new
    /// shard, or else the fastest]
    #[arg(long, value_name = "NAME", help_heading = LONG)]
    numbering: Option<Numbering>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args) -> Outcome {
    args.check()?;
    let rules = args.rules.rules;
    let open = match args.symmetry {
        Some(_) => (Symmetry::MAX_SIZE, "counting symmetric solutions"),
        None => enumerable("counting an open board"),
    };
    let range = args.board.range(rules, open)?;
    let puzzles = match &range {
        Some(range) => Puzzles::of_range(range)?,
        None => args.board.puzzles(rules, open)?,
    };
    let counter = args.engine.builder::<Counter>().unique(args.unique);
    let counter = args.numbering.into_iter().fold(counter, Counter::numbering);
    let style = line::Style { json: args.json, unique: args.unique, with_sizes: args.with_sizes };

    if let Some(symmetry) = args.symmetry {
        symmetry::run(puzzles, &args.engine.builder(), symmetry, style)
    } else if args.stats {
        stats::run(puzzles, &counter, style)
    } else if let Some(path) = &args.journal {
        let puzzle = puzzles.only("a journal records one board", &args.board.name())?;
        journal::run(&puzzle, path, args.shard, counter, style)
    } else {
        // The sizes of a range are known at the start, so the warning need not wait for the last.
        let whole = range.filter(|range| range.len() > 1).map(|range| {
            let (counter, advice) = (counter.clone(), "each count is printed as it ends");
            Forecast::start("these counts", advice, move || {
                let add = |sum: Duration, time| Ok(sum.saturating_add(time?));
                range.iter().map(|puzzle| counter.rough_time(puzzle)).try_fold(Duration::ZERO, add)
            })
        });
        plain::run(puzzles, counter, style, whole)
    }
}

impl Args {
    /// Refuses flags that do not go together, before anything is read, counted or written.
    fn check(&self) -> anyhow::Result<()> {
        let has_method = self.symmetry.is_some() && self.engine.method != Method::Auto;
        ensure!(
            !has_method,
            "--method does not apply to --symmetry, which has a search of its own"
        );
        if let Some((index, shards)) = self.shard {
            Shard::new(Board::new(1)?, index, shards)?;
            ensure!(self.journal.is_some(), "--shard needs --journal FILE, to keep its result in");
            ensure!(
                !self.unique,
                "a shard has no count of its own: give --unique to `queens merge`"
            );
        }
        let is_piped = self.journal.as_ref().is_some_and(|journal| journal.as_os_str() == "-");
        ensure!(!is_piped, "--journal needs a file, not standard input");
        Ok(())
    }
}

fn parse_shard(text: &str) -> Result<(usize, usize), &'static str> {
    let pair = text.split_once('/').and_then(|(i, k)| i.parse().ok().zip(k.parse().ok()));
    pair.ok_or("write the shard's number and the number of shards, as in 0/8")
}
