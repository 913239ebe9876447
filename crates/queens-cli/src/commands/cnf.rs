//! `queens cnf`.

use std::io;

use anyhow::bail;

use crate::input::BoardArgs;
use crate::outcome::{Outcome, Status, note};

/// Write the puzzle as DIMACS CNF, for a SAT solver
///
/// A comment `c square V R C` says that variable V is true when a queen stands in row R and column
/// C, both counted from 1. The formula has one model for each solution. At most 10,000 rows may
/// lack a queen, and at most 1,000,000 squares may be free.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  queens cnf 8 --queen b4 | cadical")]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: Args) -> Outcome {
    let boards = args.board.boards()?;
    let [board] = &boards[..] else {
        bail!("{} holds {} boards, but a formula is for one", args.board.name(), boards.len());
    };
    if let Some(conflict) = board.conflict() {
        note(conflict);
    }
    queens::text::write_cnf(board, io::stdout().lock())?;
    Ok(Status::Done)
}
