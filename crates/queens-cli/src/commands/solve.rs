//! `queens solve`.

use std::io;
use std::time::Duration;

use anyhow::Context;
use queens::text::{Base, Format, Writer};
use queens::{Board, Error, Solver};

use crate::amounts::parse_timeout;
use crate::input::BoardArgs;
use crate::outcome::{Outcome, Status, note};
use crate::progress::Bar;

/// The largest board that is drawn as a grid unless a format is asked for.
const LARGEST_GRID: usize = 100;

const EXAMPLES: &str = "Examples:
  queens solve 8 --queen b4 --queen d5
  queens solve 1000000 --seed 7
  queens solve puzzle.param --timeout 60";

/// Print one solution, fast at any size
///
/// The exit status is 1 if a board is proved to have no solution, and 3 if time ran out on one.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// grid, leetcode, columns, jsonl, fen or rows [default: grid, or columns above size 100]
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    /// Where numbered columns and rows start
    #[arg(long, value_name = "0|1", default_value_t)]
    base: Base,
    /// Find a random solution, the same for the same seed
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Give up on a board after so long
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    #[arg(allow_negative_numbers = true)]
    timeout: Option<Duration>,
    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: Args) -> Outcome {
    let boards = args.board.boards()?;
    // One format serves all the boards, so that the output can be read back.
    let fit_grids = boards.iter().all(|board| board.size() <= LARGEST_GRID);
    let format = args.format.unwrap_or(if fit_grids { Format::Grid } else { Format::Columns });
    let solver = args.seed.into_iter().fold(Solver::new(), Solver::seed);
    let solver = args.timeout.into_iter().fold(solver, Solver::timeout);

    let mut status = Status::Done;
    for (number, board) in (1..).zip(&boards) {
        let label = if boards.len() > 1 { format!("board {number}: ") } else { String::new() };
        let bar = Bar::new();
        let answer = solver.clone().control(bar.control()).solve(board);
        drop(bar);
        let mut writer = Writer::new(io::stdout().lock(), format, args.base);
        match answer {
            Ok(Some(solution)) => writer.write(&solution).context(CANNOT_WRITE)?,
            Ok(None) => {
                note(format_args!("{label}no solution{}", reason(board)));
                status = status.max(Status::No);
            }
            Err(error @ Error::TimedOut) => {
                note(format_args!("{label}{error}"));
                status = status.max(Status::Unfinished);
                continue;
            }
            Err(error) => return Err(error.into()),
        }
        writer.finish().map(drop).context(CANNOT_WRITE)?;
    }
    Ok(status)
}

const CANNOT_WRITE: &str = "cannot write the solution";

fn reason(board: &Board) -> String {
    board.conflict().map(|conflict| format!(": {conflict}")).unwrap_or_default()
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}
