//! `queens solve`.

use std::time::Duration;

use anyhow::Context;
use queens::{Error, Solver};

use crate::amounts::{parse_seed, parse_timeout};
use crate::input::{ANY_SIZE, BoardArgs, RulesFlag};
use crate::outcome::{Outcome, Status};
use crate::progress::Bar;
use crate::solution_format::FormatFlags;

const EXAMPLES: &str = "Examples:
  queens solve 8 --queen b4 --queen d5
  queens solve 1000000 --seed 7
  queens solve puzzle.param --timeout 60
  queens solve map.txt --rules regions";

/// Print one solution, fast at any size
///
/// The exit status is 1 if a board is proved to have no solution, and 3 if time ran out on one.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    format: FormatFlags,
    /// Find a random solution, the same for the same seed
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Give up on a board after so long
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    #[arg(allow_negative_numbers = true)]
    timeout: Option<Duration>,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: Args) -> Outcome {
    let puzzles = args.board.puzzles(args.rules.rules, ANY_SIZE)?;
    let largest = puzzles.largest;
    let solver = args.seed.into_iter().fold(Solver::new(), Solver::seed);
    let solver = args.timeout.into_iter().fold(solver, Solver::timeout);
    puzzles.answer_each(|puzzle, label| {
        let bar = Bar::new();
        let answer = puzzle.solve(&solver.clone().control(bar.control()));
        drop(bar);
        let mut writer = args.format.writer(largest);
        let status = match answer {
            Ok(Some(solution)) => writer.write(&solution).map(|()| Status::Done),
            Ok(None) => Ok(label.no_solution(puzzle)),
            Err(error @ Error::TimedOut) => {
                label.note(error);
                return Ok(Status::Unfinished);
            }
            Err(error) => return Err(error.into()),
        };
        status
            .and_then(|status| writer.finish().map(|_| status))
            .context("cannot write the solution")
    })
}
