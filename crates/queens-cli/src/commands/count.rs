//! `queens count`.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Context;
use serde_json::json;

use crate::engine::EngineFlags;
use crate::input::BoardArgs;
use crate::outcome::{Outcome, Status, note};
use crate::progress::Bar;

const EXAMPLES: &str = "Examples:
  queens count 16
  queens count 8 --queen b4 --queen d5
  queens count boards.txt --mark '*=blocked'";

/// Print the number of solutions
///
/// An open board may have up to 32 rows. Any other may have up to 64 rows still without a queen.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print an object for each board, with the count as a decimal string and how it was made
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineFlags,
}

pub fn run(args: Args) -> Outcome {
    for board in &args.board.boards_up_to(32, "counting an open board")? {
        board.conflict().into_iter().for_each(note);
        let (bar, started) = (Bar::new(), Instant::now());
        let count = args.engine.counter().control(bar.control()).count(board)?;
        drop(bar);
        let line = match args.json {
            false => count.solutions.to_string(),
            true => json!({
                "size": board.size(),
                "count": count.solutions.to_string(),
                "method": count.method.to_string(),
                "kernel": count.kernel.to_string(),
                "threads": count.threads,
                "seconds": started.elapsed().as_secs_f64(),
            })
            .to_string(),
        };
        writeln!(io::stdout(), "{line}").context("cannot write the count")?;
    }
    Ok(Status::Done)
}
