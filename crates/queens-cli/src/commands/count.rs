//! `queens count`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use queens::job::{Journal, Shard};
use queens::{Board, Count, Counter, Error, Progress};
use serde_json::json;

use crate::amounts::{self, MemoryFlag};
use crate::engine::EngineFlags;
use crate::input::BoardArgs;
use crate::outcome::{Outcome, Status, note};
use crate::progress::Bar;
use crate::signals::cancel_on_signal;

const EXAMPLES: &str = "Examples:
  queens count 16
  queens count 8 --queen b4 --queen d5
  queens count 8 --method flags --stats
  queens count boards.txt --mark '*=blocked'
  queens count 23 --journal 23.journal
  queens count 25 --shard 0/8 --journal shards/0.journal --memory 8G";
const LONG: &str = "Long counts";

/// A count that is over sooner is not asked how long it will take, so it pays nothing for the answer.
const HEAD_START: Duration = Duration::from_millis(250);
/// A rough time above this may be an hour on a slower machine.
const WORTH_A_JOURNAL: Duration = Duration::from_secs(30 * 60);

/// Print the number of solutions
///
/// An open board may have up to 32 rows. Any other may have up to 64 rows still without a queen.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print an object for each board, with the count as a decimal string and how it was made
    #[arg(long)]
    json: bool,
    /// Count solutions that rotations and reflections take into each other as one
    #[arg(long)]
    unique: bool,
    /// Add the tries, the backtracks and the queens placed at each depth, for a textbook --method
    /// (bitmask unless one is given)
    #[arg(long, conflicts_with_all = ["unique", "journal", "shard"])]
    stats: bool,
    #[command(flatten)]
    memory: MemoryFlag,
    /// Record finished work in this file, and resume from it if it exists
    #[arg(long, value_name = "FILE", help_heading = LONG)]
    journal: Option<PathBuf>,
    /// Count only share I of K, from 0, into the journal; `queens merge` adds the journals up
    #[arg(long, value_name = "I/K", value_parser = parse_shard, allow_hyphen_values = true)]
    #[arg(help_heading = LONG)]
    shard: Option<(usize, usize)>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args) -> Outcome {
    let boards = args.board.boards_up_to(Board::MAX_SIZE_TO_ENUMERATE, "counting an open board")?;
    args.check(&boards)?;
    if args.stats {
        return super::stats::run(&boards, &args.memory.apply(args.engine.counter()), args.json);
    }
    for board in &boards {
        board.conflict().into_iter().for_each(note);
        let (bar, started) = (Bar::new(), Instant::now());
        cancel_on_signal(&bar.control())?;
        let counter = args.memory.apply(args.engine.counter()).unique(args.unique);
        let counter = counter.control(bar.control());
        let (index, shards) = args.shard.unwrap_or((0, 1));
        let count = match &args.journal {
            Some(path) => with_journal(path, &Shard::new(board.clone(), index, shards)?, &counter)?,
            None => Some(without_journal(board, &counter)?),
        };
        drop(bar);
        let (size, seconds) = (board.size(), started.elapsed().as_secs_f64());
        let line = match (count.filter(|_| args.shard.is_none()), args.json) {
            (Some(count), false) => count.solutions.to_string(),
            (Some(count), true) => json!({
                "size": size,
                "count": count.solutions.to_string(),
                "unique": args.unique,
                "method": count.method.to_string(),
                "kernel": count.kernel.to_string(),
                "threads": count.threads,
                "seconds": seconds,
            })
            .to_string(),
            (None, true) => {
                json!({ "size": size, "shard": index, "shards": shards, "seconds": seconds })
                    .to_string()
            }
            (None, false) => {
                note(format_args!("shard {index}/{shards} is finished"));
                continue;
            }
        };
        writeln!(io::stdout(), "{line}").context("cannot write the count")?;
    }
    Ok(Status::Done)
}

impl Args {
    /// Refuses flags that do not go together, before anything is counted or written.
    fn check(&self, boards: &[Board]) -> anyhow::Result<()> {
        if let Some((index, shards)) = self.shard {
            Shard::new(boards[0].clone(), index, shards)?;
            ensure!(self.journal.is_some(), "--shard needs --journal FILE, to keep its result in");
            ensure!(
                !self.unique,
                "a shard has no count of its own: give --unique to `queens merge`"
            );
        }
        if let Some(journal) = &self.journal {
            ensure!(journal.as_os_str() != "-", "--journal needs a file, not standard input");
            if boards.len() > 1 {
                let (name, boards) = (self.board.name(), boards.len());
                bail!("a journal records one board, but {name} holds {boards}");
            }
        }
        Ok(())
    }
}

fn with_journal(path: &Path, shard: &Shard, counter: &Counter) -> anyhow::Result<Option<Count>> {
    let journal = Journal::open(path, shard, counter)?;
    super::merge::report_damage(journal.damage());
    if !journal.is_locked() {
        note(format_args!(
            "warning: {} cannot be locked on this file system; a second count in it would go \
             unnoticed, and waste its time",
            path.display()
        ));
    }
    let Progress { done, total, .. } = journal.progress();
    if 0 < done && done < total {
        note(format_args!("resuming {}: {done} of {total} units are done", path.display()));
    }
    let count = journal.finish();
    if let Err(Error::Cancelled) = count {
        note(format_args!("{} holds the finished work; run again to resume", path.display()));
    }
    Ok(count?)
}

/// Counts, while another thread warns if that will be long.
fn without_journal(board: &Board, counter: &Counter) -> Result<Count, Error> {
    thread::scope(|scope| {
        let (counting, ended) = mpsc::channel::<()>();
        // The count can do without the warning, if there is no room for its thread.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            if ended.recv_timeout(HEAD_START) == Err(RecvTimeoutError::Timeout)
                && let Ok(time) = counter.rough_time(board)
                && time >= WORTH_A_JOURNAL
            {
                note(format_args!(
                    "this count will take roughly {}; a count of an hour or more should have \
                     --journal FILE, or an interruption loses all of it",
                    amounts::time(time.as_secs_f64())
                ));
            }
        });
        let count = counter.count(board);
        drop(counting);
        count
    })
}

fn parse_shard(text: &str) -> Result<(usize, usize), &'static str> {
    let pair = text.split_once('/').and_then(|(i, k)| i.parse().ok().zip(k.parse().ok()));
    pair.ok_or("write the shard's number and the number of shards, as in 0/8")
}
