//! Squares that arrive a few at a time, and the question of where one board of them ends.

use super::columns::not_a_number;
use crate::Board;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::{Ledger, Spot, span};
use crate::text::read::room;
use crate::text::read::settings::Purpose;
use crate::text::read::tokens::{Kind, Line, Sense};
use crate::words::counted;

/// The smallest board with a solution, but for 1.
const SMALLEST: usize = 4;

#[derive(Default)]
pub struct Gather {
    pub spots: Vec<Spot>,
    /// How many rows or columns they reach across.
    extent: usize,
    /// Whether any line held several.
    several: bool,
    /// A line since the last square that may or may not end the board, and whether it says "queen".
    remark: Option<(usize, bool)>,
    /// Whether a remark stood above the board, as one may above each.
    titled: bool,
}

impl Gather {
    /// Notes a line without squares, and says whether it surely ends the board: it is empty, a rule
    /// or a heading.
    pub fn is_ended_by(&mut self, line: &Line) -> bool {
        let is_heading = line.words().take(2).any(heads) && !line.mentions(Sense::Queen)
            || line.words().take(1).any(heads);
        let is_remark = !is_heading
            && line.size().is_none()
            && (line.words().next().is_some() || !line.comment.is_empty() || line.has(Kind::Odd));
        self.remark = is_remark.then(|| (line.number, line.mentions(Sense::Queen)));
        !is_remark && line.size().is_none()
    }

    /// Whether the squares of a line start another board. `by_line` if a line of several is a board,
    /// unless it holds only part of an answer.
    pub fn is_another(
        &self,
        line: &Line,
        more: &[Spot],
        by_line: bool,
        ledger: &Ledger,
    ) -> Result<bool> {
        let is_headed = line
            .words()
            .take(1)
            .any(|word| heads(word) && line.text.trim_start().starts_with(word));
        let is_line = by_line && (self.several || more.len() > 1) && !line.resumes;
        match self.remark {
            _ if self.spots.is_empty() || line.resumes => Ok(false),
            _ if is_headed => Ok(true),
            _ if ledger.purpose != Purpose::Puzzle => {
                let overflows = self.spots.len() + more.len() > self.extent.max(extent(more));
                let is_afresh =
                    self.is_whole(ledger) && (self.titled || extent(more) <= self.extent);
                Ok(is_afresh && self.remark.is_some() || is_line && overflows)
            }
            Some((at, false)) if self.titled && !is_line => {
                let cause = "this may part two boards, or be a remark within one: \
                             put an empty line above it, or take it out";
                Err(ReadError::ambiguous(at, cause))
            }
            _ => Ok(is_line),
        }
    }

    /// Whether there are as many squares as the board has rows.
    pub fn is_whole(&self, ledger: &Ledger) -> bool {
        let size = ledger.size().or(ledger.expected_size).unwrap_or(0);
        self.spots.len() >= size.max(self.extent).max(SMALLEST)
    }

    pub fn extend(&mut self, more: &[Spot]) -> Result<()> {
        let Some(first) = more.first() else { return Ok(()) };
        let remark = self.remark.take();
        self.titled |=
            self.spots.is_empty() && remark.is_some_and(|(line, _)| line + 1 == first.line);
        self.several |= more.len() > 1;
        self.extent = self.extent.max(extent(more));
        push(&mut self.spots, more)
    }

    /// The squares so far, which are then forgotten.
    pub fn take(&mut self) -> Vec<Spot> {
        std::mem::replace(self, Self { remark: self.remark, ..Self::default() }).spots
    }
}

/// Adds squares to a list, unless they are more than any board could use.
pub fn push(spots: &mut Vec<Spot>, more: &[Spot]) -> Result<()> {
    let Some(&Spot { line, .. }) = more.first() else { return Ok(()) };
    if spots.len() + more.len() > Board::MAX_SIZE {
        return Err(ReadError::at(
            line,
            format!("a board lists at most {} squares", Board::MAX_SIZE),
        ));
    }
    room::reserve(spots, more.len(), line)?;
    spots.extend_from_slice(more);
    Ok(())
}

/// Fails if a puzzle has more queens than any could use, before more of them are held.
pub fn require_few(queens: &[Spot], ledger: &Ledger) -> Result<()> {
    let limit = Board::MAX_SIZE_WITH_QUEENS;
    match queens.last().filter(|last| last.row.max(last.column) > limit && queens.len() > limit) {
        Some(last) if ledger.purpose != Purpose::Answer => {
            let cause = format!(
                "too many queens: a board with given queens takes a size from 1 to {limit}"
            );
            Err(ReadError::at(last.line, cause))
        }
        _ => Ok(()),
    }
}

fn heads(word: &str) -> bool {
    matches!(Sense::of(word), Sense::Answer | Sense::Title)
}

fn extent(spots: &[Spot]) -> usize {
    let (least, most) = span(spots);
    most.saturating_add(usize::from(least == 0))
}

/// Fails if the numbers of a line are not in pairs, unless they are part of its words.
pub fn require_pairs(line: &Line) -> Result<()> {
    let has_odd = line.has(Kind::Odd);
    for run in line.runs().into_iter().filter(|run| !line.worded || run.len() == 2) {
        if let Some(token) = line.spoiler(run.clone()) {
            return Err(not_a_number(line.number, token));
        } else if run.len() > 2
            || run.len() == 1 && (line.at(run.start).prev().is(Kind::Open) || has_odd)
        {
            let cause = format!("a pair is expected here, not {}", counted(run.len(), "number"));
            return Err(ReadError::at(line.number, cause));
        }
    }
    Ok(())
}
