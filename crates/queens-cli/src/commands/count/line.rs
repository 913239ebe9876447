//! A finished count as a line of output.

use std::time::Duration;

use queens::Count;
use queens::rules::Puzzle;
use serde_json::json;

pub const CANNOT_WRITE: &str = "cannot write the count";

#[derive(Clone, Copy)]
pub struct Style {
    pub json: bool,
    pub unique: bool,
}

impl Style {
    pub fn line(self, puzzle: &Puzzle, count: &Count, time: Duration) -> String {
        if !self.json {
            return count.solutions.to_string();
        }
        json!({
            "size": puzzle.size(),
            "rules": puzzle.rules().to_string(),
            "count": count.solutions.to_string(),
            "unique": self.unique,
            "method": count.method.to_string(),
            "kernel": count.kernel.to_string(),
            "threads": count.threads,
            "seconds": time.as_secs_f64(),
        })
        .to_string()
    }
}
