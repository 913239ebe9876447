//! `queens solve`.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use anyhow::Context;
use queens::rules::Puzzle;
use queens::text::Base;
use queens::{Error, Solution, Solver};
use serde_json::json;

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
    /// Print an object for each board, with its status and its solution's columns or null
    #[arg(long, conflicts_with = "format")]
    json: bool,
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
        let started = Instant::now();
        let answer = Bar::new().during(|control| solver.clone().control(control).solve(puzzle));
        let (status, solution) = match answer {
            Ok(Some(solution)) => (Status::Done, Some(solution)),
            Ok(None) => (label.no_solution(puzzle), None),
            Err(error @ Error::TimedOut) => {
                label.note(error);
                (Status::Unfinished, None)
            }
            Err(error) => return Err(error.into()),
        };
        let written = match status {
            _ if args.json => {
                write_json(puzzle, status, solution, args.format.base, started.elapsed())
            }
            Status::Unfinished => Ok(()),
            _ => {
                let mut writer = args.format.writer(largest);
                solution
                    .iter()
                    .try_for_each(|it| writer.write(it))
                    .and_then(|()| writer.finish().map(drop))
            }
        };
        written.map(|()| status).context("cannot write the solution")
    })
}

/// The columns go straight to the output, since there may be a hundred million.
fn write_json(
    puzzle: &Puzzle,
    status: Status,
    solution: Option<Solution>,
    base: Base,
    time: Duration,
) -> io::Result<()> {
    let head = json!({
        "size": puzzle.size(),
        "rules": puzzle.rules().to_string(),
        "status": match status {
            Status::Done => "solved",
            Status::No => "no-solution",
            _ => "timed-out",
        },
        "seconds": time.as_secs_f64(),
        "base": base as u32,
    });
    let mut columns = solution.map(Solution::into_columns);
    columns.iter_mut().flatten().for_each(|column| *column += base as u32);
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{},\"solution\":", head.to_string().trim_end_matches('}'))?;
    serde_json::to_writer(&mut out, &columns)?;
    writeln!(out, "}}").and_then(|()| out.flush())
}
