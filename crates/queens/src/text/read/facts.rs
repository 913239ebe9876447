//! Logic facts, as answer-set and Prolog programs take and give them: `num(1..8). block(1,2).`
//! and `queen(1,3)`, row then column. A solver's answers share the size and the blocked squares
//! that stand above them.

use super::headings::require_size;
use super::prose::{self, excerpt};
use super::sniff::Family;
use super::source::{Purpose, Source};
use super::spots::{self, Spot};
use super::square::number;
use super::{Mark, ReadError, Result, Shape, put};
use crate::check::Placement;
use crate::text::Base;

const QUEEN: [&str; 3] = ["queen", "queens", "q"];
const BLOCK: [&str; 2] = ["block", "blocked"];
/// Facts that name each row or column.
const INDEX: [&str; 6] = ["num", "number", "row", "col", "column", "d"];
/// Facts that state the size.
const SIZE: [&str; 4] = ["board", "size", "dim", "n"];

#[derive(Default)]
pub struct Facts {
    /// The runs of numbers that index facts name.
    indices: Vec<(usize, usize)>,
    size: Option<usize>,
    blocks: Vec<Spot>,
}

pub fn recognises(text: &str) -> bool {
    let known = [&QUEEN[..], &BLOCK, &INDEX, &SIZE].concat();
    fact(text).is_some_and(|(name, arguments, _)| {
        known.contains(&name.as_str())
            && arguments.trim_start().starts_with(|c: char| c.is_ascii_digit())
    })
}

fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '\t' | '.' | ',' | ';' | '[' | ']' | '{' | '}' | '"')
}

/// The name and the arguments of the fact that starts the text, and what follows it.
fn fact(text: &str) -> Option<(String, &str, &str)> {
    let (name, rest) = text.trim_start_matches(is_gap).split_once('(')?;
    let (arguments, rest) = rest.split_once(')')?;
    let is_name = !name.is_empty() && name.bytes().all(|b| b.is_ascii_alphabetic() || b == b'_');
    is_name.then(|| (name.to_ascii_lowercase(), arguments, rest))
}

/// The size in `#const n = 8.`
fn constant(text: &str) -> Option<usize> {
    prose::stated_size(text.trim().strip_prefix("#const")?.trim_end_matches('.'))
}

impl Shape for Facts {
    fn next(&mut self, source: &mut Source) -> Result<Option<Placement>> {
        let (mut queens, mut first_line) = (Vec::new(), None);
        // Whether one line held a whole answer, so that further queens are another's.
        let mut whole = false;
        while let Some(line) = source.next()? {
            let (at, mut rest) = (line.number, line.text.split('%').next().unwrap_or(""));
            if rest.trim_matches(is_gap).is_empty() {
                continue;
            }
            let opening = fact(rest).map(|(name, ..)| name);
            let ends = opening
                .as_ref()
                .map_or(!queens.is_empty(), |name| whole && QUEEN.contains(&name.as_str()));
            if ends {
                source.put_back(line);
                break;
            }
            if let Some(size) = constant(rest) {
                source.headings.state_size(at, size)?;
                continue;
            }
            let stub = rest.trim().split('(').next().unwrap_or("");
            if opening.is_none()
                && !["queen", "block", "num"].iter().any(|name| name.starts_with(stub))
            {
                source.pass_over(&line, Family::Facts)?;
                continue;
            }
            // A later board that states more than queens is a new puzzle.
            if first_line.is_none() && opening.is_some_and(|name| !QUEEN.contains(&name.as_str())) {
                *self = Self::default();
            }
            first_line.get_or_insert(at);
            let before = queens.len();
            while !rest.trim_start_matches(is_gap).is_empty() {
                let (name, arguments, after) = fact(rest).ok_or_else(|| {
                    ReadError::at(
                        at,
                        format!("{} is not a whole fact", excerpt(rest.trim_start_matches(is_gap))),
                    )
                })?;
                self.add(source, at, &name, arguments, &mut queens).ok_or_else(|| {
                    let fact = excerpt(&format!("{name}({arguments})"));
                    let known = "num(I), board(N), block(ROW,COLUMN) and queen(ROW,COLUMN)";
                    ReadError::at(at, format!("unknown fact {fact}: the facts are {known}"))
                })?;
                rest = after;
            }
            let added = &queens[before..];
            whole = source.purpose != Purpose::Puzzle && added.len() >= spots::span(added).1.max(2);
        }
        first_line.map(|line| self.board(source, line, &queens)).transpose()
    }
}

impl Facts {
    fn add(
        &mut self,
        source: &Source,
        line: usize,
        name: &str,
        arguments: &str,
        queens: &mut Vec<Spot>,
    ) -> Option<()> {
        let value =
            |text: &str| if text.trim() == "n" { source.size() } else { number(text.trim()) };
        if let Some((row, column)) = arguments.split_once(',') {
            let spot = Spot { line, row: value(row)?, column: value(column)? };
            let list = if QUEEN.contains(&name) {
                queens
            } else {
                BLOCK.contains(&name).then_some(&mut self.blocks)?
            };
            list.push(spot);
        } else if SIZE.contains(&name) && !arguments.contains("..") {
            self.size = Some(value(arguments)?);
        } else {
            let (first, last) = arguments.split_once("..").unwrap_or((arguments, arguments));
            let run = (value(first)?, value(last)?);
            (INDEX.contains(&name) || SIZE.contains(&name)).then(|| self.indices.push(run))?;
        }
        Some(())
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

    fn board(&mut self, source: &mut Source, line: usize, queens: &[Spot]) -> Result<Placement> {
        let (least, most) = spots::span(queens);
        let from_zero = match self.indices.iter().min() {
            Some(&(first, _)) => first == 0,
            None => least == 0 && self.size.is_none(),
        };
        source.base = source.base.or(from_zero.then_some(Base::Zero));
        let base = source.base.unwrap_or(Base::One);
        let size = match self.size.or(self.indexed_size(line, base)?) {
            Some(size) => size,
            None => {
                let most = most.max(spots::span(&self.blocks).1);
                spots::size(source, line, queens.len(), most.saturating_add(1 - base as usize))?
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
