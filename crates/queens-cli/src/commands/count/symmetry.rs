//! `queens count --symmetry`: the solutions that a turn of the board keeps.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::Context;
use queens::ask::{Asker, Question, Symmetry};
use serde_json::json;

use super::line::CANNOT_WRITE;
use crate::input::Puzzles;
use crate::inquiry::Inquiry;
use crate::outcome::{Outcome, Status};

pub fn run(puzzles: Puzzles, asker: &Asker, symmetry: Symmetry, json: bool) -> Outcome {
    puzzles.answer_each(|puzzle, _| {
        let (board, started) = (puzzle.require_classic("--symmetry")?, Instant::now());
        let inquiry = Inquiry::new(asker, puzzle, "this count", Question::Symmetric(symmetry));
        let count = inquiry.heed_signals()?.symmetric(board, symmetry)?;
        drop(inquiry);
        let line = match json {
            true => json!({
                "size": board.size(),
                "rules": puzzle.rules().to_string(),
                "count": count.to_string(),
                "unique": false,
                "symmetry": symmetry.to_string(),
                "seconds": started.elapsed().as_secs_f64(),
            })
            .to_string(),
            false => count.to_string(),
        };
        writeln!(io::stdout(), "{line}").context(CANNOT_WRITE)?;
        Ok(Status::Done)
    })
}
