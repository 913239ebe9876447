//! `queens list`.

use std::io::{self, IsTerminal};

use queens::text::{Base, Format};
use queens::{Board, Error, Lister};

use crate::engine::EngineFlags;
use crate::input::BoardArgs;
use crate::outcome::{Outcome, Status, note};
use crate::progress::Bar;

const EXAMPLES: &str = "Examples:
  queens list 4 --format leetcode
  queens list 24 --format columns --limit 3
  queens list 8 --queen b4 --queen d5";

/// Print every solution, in lexicographic order
///
/// The order goes by the queens' columns from the top row down. An open board may have up to 32
/// rows. Any other may have up to 64 rows still without a queen.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// grid, leetcode, columns, jsonl, fen or rows
    #[arg(long, value_name = "F", default_value_t)]
    format: Format,
    /// Where numbered columns and rows start
    #[arg(long, value_name = "0|1", default_value_t)]
    base: Base,
    /// Stop after K solutions of each board
    #[arg(long, value_name = "K", value_parser = parse_limit, allow_negative_numbers = true)]
    limit: Option<u64>,
    /// Keep only the first of the solutions that rotations and reflections take into each other
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args) -> Outcome {
    let lister = args.limit.into_iter().fold(args.engine.lister(), Lister::limit);
    for board in &args.board.boards_up_to(Board::MAX_SIZE_TO_ENUMERATE, "listing an open board")? {
        board.conflict().into_iter().for_each(note);
        let (bar, mut lister) = (Bar::new(), lister.clone().unique(args.unique));
        // A bar would be drawn across the solutions, and knows nothing of a limit.
        if !io::stdout().is_terminal() && args.limit.is_none() {
            lister = lister.control(bar.control());
        }
        lister.write(board, io::stdout().lock(), args.format, args.base).map_err(|error| {
            // The library adds words of its own only to a thread that cannot be started.
            let is_write = matches!(&error, Error::Io(io) if io.get_ref().is_none());
            let error = anyhow::Error::new(error);
            if is_write { error.context("cannot write the solutions") } else { error }
        })?;
    }
    Ok(Status::Done)
}

fn parse_limit(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a limit is a whole number from 0 to {}", u64::MAX))
}
