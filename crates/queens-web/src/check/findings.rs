//! What a check has found, and that as a reply with a picture of each board shown.

use queens::check::{Cause, Checker, Coverage, Placement, Total, TotalVerdict, Verdict};
use queens::picture::Picture;
use queens::rules::Puzzle;
use queens::{Board, Solution};
use serde_json::{Value, json};

use crate::request::{MAX_SIZE, places};

/// Of each kind: the wrong boards, the missing, the repeated, and the boards that repeat one.
pub const SHOWN: usize = 12;

#[derive(Default)]
pub struct Findings {
    pub boards: u64,
    /// The least and the greatest size of a board.
    pub sizes: Option<[usize; 2]>,
    wrong_count: u64,
    /// Each with its number, from 1.
    wrong: Vec<(u64, Placement, Verdict)>,
    pub totals: Vec<(Total, TotalVerdict)>,
    pub coverage: Option<Coverage>,
    pub cause: Option<Cause>,
    pub assumption: Option<String>,
}

impl Findings {
    pub fn add(&mut self, answer: Placement, verdict: Verdict) {
        let [least, most] = self.sizes.unwrap_or([usize::MAX, 0]);
        self.sizes = Some([least.min(answer.size()), most.max(answer.size())]);
        self.boards += 1;
        self.wrong_count += u64::from(!verdict.is_solution());
        if !verdict.is_solution() && self.wrong.len() < SHOWN {
            self.wrong.push((self.boards, answer, verdict));
        }
    }

    /// Whether the text gives a count and no board.
    pub fn is_count(&self) -> bool {
        self.boards == 0 && !self.totals.is_empty()
    }

    fn verdict(&self) -> &'static str {
        let has_total = |kind| self.totals.iter().any(|(_, verdict)| verdict.kind() == kind);
        let is_covered = self.coverage.as_ref().is_none_or(Coverage::is_exact);
        if self.wrong_count > 0 || !is_covered || has_total("wrong") {
            "wrong"
        } else if self.is_count() && has_total("unchecked") {
            "unchecked"
        } else {
            "ok"
        }
    }

    pub fn into_reply(self, checker: &Checker) -> Value {
        let wrong = self.wrong.iter().map(|(number, answer, verdict)| {
            let faults: Vec<_> = verdict.faults().iter().map(ToString::to_string).collect();
            json!({
                "number": number,
                "line": answer.line(),
                "faults": faults,
                "faultCount": verdict.fault_count(),
                "board": exhibit(answer, checker),
            })
        });
        let totals = self.totals.iter().map(|(total, verdict)| {
            json!({
                "line": total.line(),
                "size": total.size(),
                "value": total.value().to_string(),
                "verdict": verdict.kind(),
                "count": match verdict {
                    TotalVerdict::Wrong { count, .. } => Some(count.to_string()),
                    _ => None,
                },
            })
        });
        json!({
            "verdict": self.verdict(),
            "boards": self.boards,
            "sizes": self.sizes,
            "wrongCount": self.wrong_count,
            "wrong": wrong.collect::<Vec<_>>(),
            "totals": totals.collect::<Vec<_>>(),
            "coverage": self.coverage.as_ref().map(|it| coverage(it, checker)),
            "cause": self.cause.map(|cause| cause.to_string()),
            "assumption": self.assumption,
        })
    }
}

fn coverage(coverage: &Coverage, checker: &Checker) -> Value {
    let board = |solution: &Solution| exhibit(&solution.clone().into(), checker);
    let repeated = coverage.repeated().iter().map(|repeat| {
        let numbers: Vec<_> = repeat.answers.iter().take(SHOWN).map(|index| index + 1).collect();
        json!({ "board": board(&repeat.solution), "numbers": numbers, "times": repeat.answers.len() })
    });
    json!({
        "distinct": coverage.distinct(),
        "missingCount": coverage.missing_count().map(|count| count.to_string()),
        "missing": coverage.missing().iter().map(board).collect::<Vec<_>>(),
        "repeatedCount": coverage.repeated_count(),
        "repeated": repeated.collect::<Vec<_>>(),
    })
}

/// A board with its picture, unless the page could not hold it.
fn exhibit(answer: &Placement, checker: &Checker) -> Option<Value> {
    let size = Some(answer.size()).filter(|&size| size <= MAX_SIZE)?;
    let puzzle = match checker.puzzle().filter(|puzzle| puzzle.size() == size) {
        Some(puzzle) => puzzle.clone(),
        None => Puzzle::new(Board::new(size).ok()?, checker.rules()).ok()?,
    };
    let svg = Picture::of_answer(&puzzle, answer.queens()).ok()?.to_svg();
    Some(json!({ "size": size, "queens": places(answer.queens(), size), "svg": svg }))
}
