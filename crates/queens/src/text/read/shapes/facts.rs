//! Logic facts, as answer-set and Prolog programs take and give them: `num(1..8). block(1,2).`
//! and `queen(1,3)`, row then column. A solver's answers share the size and the blocked squares
//! that stand above them, and may show other atoms beside the queens.

use super::gather::{Gather, push, require_few};
use super::shape::Shape;
use crate::board::Base;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::ledger::{Form, Ledger, Spot, put, require_size, span};
use crate::text::read::room;
use crate::text::read::settings::{InputFormat, Mark, Purpose};
use crate::text::read::square::number;
use crate::text::read::tokens::{At, BLOCK, INDEX, Kind, Line, QUEEN, SIZE, is_among, is_near};

#[derive(Default)]
pub struct Facts {
    /// The runs of numbers that index facts name.
    indices: Vec<(usize, usize)>,
    size: Option<usize>,
    /// The name of the first fact that spoke of the size. If it starts afresh, so does the puzzle.
    sizer: Option<String>,
    blocks: Vec<Spot>,
    queens: Gather,
    first_line: Option<usize>,
    /// The error for the board's first unknown atom, to give if it has no queens.
    unknown: Option<ReadError>,
}

/// Whether the line holds a fact about a board.
pub fn is_sure(line: &Line) -> bool {
    line.all().any(At::is_sure_fact)
}

/// Whether it holds one among words.
pub fn is_likely(line: &Line) -> bool {
    line.all().any(|at| at.is_known_fact() && at.text().contains([',', '.']))
}

impl Shape for Facts {
    fn form(&self) -> Form {
        Form::by_square("logic facts", InputFormat::Facts)
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        let (is_puzzle, is_rule) = (ledger.purpose == Purpose::Puzzle, line.text.contains(":-"));
        require_plain(line, is_rule)?;
        // The rules of a program are passed over, unless they start as a fact would.
        let is_own = |at: &At| {
            at.is(Kind::Fact) && (at.index == 0 || !is_rule && (!line.worded || at.is_known_fact()))
        };
        let facts: Vec<usize> = line.all().filter(is_own).map(|at| at.index).collect();
        if facts.is_empty() {
            line.take(0..line.len() * usize::from(is_rule));
            // An empty line parts two answers, but not the facts of a puzzle.
            let may_end = line.len() > 0 || !is_puzzle && self.queens.is_whole(ledger);
            let ends = self.queens.is_ended_by(line) && may_end && !self.queens.spots.is_empty();
            return if ends && !is_rule { self.end(ledger) } else { Ok(()) };
        }
        let queens = facts
            .iter()
            .map(|&index| line.at(index))
            .filter(|at| at.fact().is_some_and(|(name, _)| is_among(name, QUEEN)));
        let queens: Vec<Spot> = queens.filter_map(|at| spot(at, ledger)).collect();
        if !queens.is_empty() && self.queens.is_another(line, &queens, !is_puzzle, ledger)? {
            self.end(ledger)?;
        }
        for index in facts {
            self.add(line.at(index), ledger)?;
            line.take(index..index + 1);
        }
        self.queens.extend(&queens)?;
        require_few(&self.queens.spots, ledger)
    }

    fn end(&mut self, ledger: &mut Ledger) -> Result<()> {
        let (queens, unknown) = (self.queens.take(), self.unknown.take());
        let Some(line) = self.first_line.take() else { return Ok(()) };
        if let Some(error) = unknown.filter(|_| queens.is_empty()) {
            return Err(error);
        }
        let board = self.board(ledger, line, &queens)?;
        ledger.board(board)
    }

    /// `#const n = 8.` may stand anywhere among the facts of its board.
    fn end_for_size(&mut self, line: &Line, ledger: &mut Ledger) -> Result<()> {
        let is_first = line.at(0).text() == "#const" || self.queens.spots.is_empty();
        if is_first && ledger.size().is_none() { Ok(()) } else { self.end(ledger) }
    }
}

/// Fails on the start of a fact without its end, and on a fact that a rule or a `not` turns round.
fn require_plain(line: &Line, is_rule: bool) -> Result<()> {
    for at in line.all() {
        let is_start = !at.word().is_empty()
            && ["queen", "block", "num"].iter().any(|name| name.starts_with(at.word()));
        let is_cut = matches!(at.prev().kind(), Kind::Fact | Kind::Cells | Kind::Edge)
            && at.next().every(1).all(|at| at.is(Kind::Dress));
        let is_turned =
            at.is_known_fact() && at.text().contains(',') && (is_rule || at.prev().says("not"));
        let cause = match is_start && (is_cut || at.next().text() == "(" && !is_rule) {
            true => "is not a whole fact",
            false if is_turned => "is in a rule, and only facts are read",
            false => continue,
        };
        return Err(ReadError::at(
            line.number,
            format!("{} {cause}", excerpt(line.span(at.index..line.len()))),
        ));
    }
    Ok(())
}

fn value(text: &str, ledger: &Ledger) -> Option<usize> {
    if text.trim() == "n" { ledger.size() } else { number(text.trim()) }
}

fn spot(fact: At, ledger: &Ledger) -> Option<Spot> {
    let (row, column) = fact.fact()?.1.split_once(',')?;
    Some(Spot { line: fact.line.number, row: value(row, ledger)?, column: value(column, ledger)? })
}

impl Facts {
    /// Notes a fact. The queens of a line are gathered together afterwards.
    fn add(&mut self, at: At, ledger: &mut Ledger) -> Result<()> {
        let (line, (name, arguments)) = (at.line, at.fact().unwrap_or_default());
        let (first, last) = arguments.split_once("..").unwrap_or((arguments, arguments));
        let run = value(first, ledger).zip(value(last, ledger));
        let run = run.filter(|_| is_among(name, INDEX) || is_among(name, SIZE));
        let (spot, is_block) = (spot(at, ledger), is_among(name, BLOCK));
        let is_size = is_among(name, SIZE) && !arguments.contains("..");
        let starts_afresh = run.is_some_and(|(first, _)| {
            is_size || self.indices.first().is_some_and(|run| run.0 == first)
        });
        if starts_afresh && self.sizer.as_deref() == Some(name) {
            self.end(ledger)?;
        }
        // A later board that starts with more than queens is a new puzzle.
        if self.first_line.is_none() && (run.is_some() || is_block) {
            *self = Self::default();
        }
        self.first_line.get_or_insert(line.number);
        match (run, spot) {
            (Some(run), _) => {
                self.sizer.get_or_insert_with(|| name.into());
                room::reserve(&mut self.indices, 1, line.number)?;
                if is_size { self.size = Some(run.0) } else { self.indices.push(run) }
            }
            (_, Some(spot)) if is_block => push(&mut self.blocks, &[spot])?,
            (_, Some(_)) if is_among(name, QUEEN) => {}
            _ => {
                let known = "num(I), board(N), block(ROW,COLUMN) and queen(ROW,COLUMN)";
                let cause = format!("unknown fact {}: the facts are {known}", excerpt(at.text()));
                let error = ReadError::at(line.number, cause);
                let is_slip =
                    is_near(name, "queen") || is_near(name, "block") || is_among(name, QUEEN);
                if is_slip || ledger.purpose == Purpose::Puzzle {
                    return Err(error);
                }
                self.unknown.get_or_insert(error);
            }
        }
        Ok(())
    }

    /// The size that the index facts give, which must leave no number out.
    fn indexed_size(&mut self, line: usize, base: Base) -> Result<Option<usize>> {
        self.indices.sort_unstable();
        let mut next = base as usize;
        for &(first, last) in &self.indices {
            if first > next {
                return Err(ReadError::at(
                    line,
                    format!("the facts that number the rows leave out {next}"),
                ));
            }
            next = next.max(last.saturating_add(1));
        }
        Ok((!self.indices.is_empty()).then_some(next - base as usize))
    }

    fn board(&mut self, ledger: &mut Ledger, line: usize, queens: &[Spot]) -> Result<Placement> {
        let (least, most) = span(queens);
        let from_zero = match self.indices.iter().min() {
            Some(&(first, _)) => first == 0,
            None => least == 0 && self.size.is_none(),
        };
        ledger.base = ledger.base.or(from_zero.then_some(Base::Zero));
        let base = ledger.base.unwrap_or(Base::One);
        let size = match self.size.or(self.indexed_size(line, base)?) {
            Some(size) => size,
            None => {
                let most = most.max(span(&self.blocks).1);
                ledger.size_of(line, queens.len(), most.saturating_add(1 - base as usize))?
            }
        };
        require_size(line, size)?;
        let mut placement = Placement::empty(size, line);
        for (spots, mark) in [(queens, Mark::Queen), (&self.blocks, Mark::Blocked)] {
            for spot in spots {
                put(&mut placement, spot.square(size, base)?, mark)?;
            }
        }
        Ok(placement)
    }
}
