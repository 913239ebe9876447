//! The puzzles of a file, all read before the first is answered, in a few megabytes however many.
//!
//! Scripts rely on that order. A bad board anywhere in the file means no output and no wasted
//! search, and a caller may write all its input before it reads anything. So the puzzles after the
//! first wait here, packed, and overflow into a temporary file.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, Write};

use anyhow::{Context, ensure};
use queens::Board;
use queens::rules::{Map, Puzzle, Rules};

use crate::outcome::{Label, Outcome, Status};

/// The bytes that wait in memory: some 100,000 puzzles of size 8, and little beside `--memory 32M`.
const HELD: usize = 2 << 20;

/// At least one puzzle, and all under the same rules.
pub struct Puzzles {
    first: Option<Puzzle>,
    rest: Box<dyn Read>,
    rules: Rules,
    left: usize,
    /// What messages call the first. The others are numbered on from it.
    first_label: (&'static str, usize),
    /// How many there are in all.
    pub total: usize,
    /// The greatest size among them.
    pub largest: usize,
}

impl Puzzles {
    /// Reads to the end, or fails at the first fault.
    pub fn gather(puzzles: impl Iterator<Item = anyhow::Result<Puzzle>>) -> anyhow::Result<Self> {
        Self::gather_holding(puzzles, HELD)
    }

    /// Puzzles of consecutive sizes, which messages call by their sizes.
    pub fn of_range(puzzles: &[Puzzle]) -> anyhow::Result<Self> {
        let all = Self::gather(puzzles.iter().cloned().map(Ok))?;
        Ok(Self { first_label: ("size", puzzles[0].size()), ..all })
    }

    fn gather_holding(
        mut puzzles: impl Iterator<Item = anyhow::Result<Puzzle>>,
        most: usize,
    ) -> anyhow::Result<Self> {
        let first = puzzles.next().context("there is no board")??;
        let (mut total, mut largest, rules) = (1, first.size(), first.rules());
        let (mut held, mut overflow) = (Vec::new(), None::<Option<File>>);
        for puzzle in puzzles {
            let puzzle = puzzle?;
            (total, largest) = (total + 1, largest.max(puzzle.size()));
            pack(&puzzle, &mut held);
            // Where no file can be made, as in a read-only container, memory has to do.
            if held.len() >= most
                && let Some(file) = overflow.get_or_insert_with(|| tempfile::tempfile().ok())
            {
                file.write_all(&held).context("cannot keep the boards in a temporary file")?;
                held.clear();
            }
        }
        let rest: Box<dyn Read> = match overflow.flatten() {
            Some(mut file) => {
                file.rewind()?;
                Box::new(BufReader::new(file).chain(Cursor::new(held)))
            }
            None => Box::new(Cursor::new(held)),
        };
        Ok(Self {
            first: Some(first),
            rest,
            rules,
            left: total,
            first_label: ("board", 1),
            total,
            largest,
        })
    }

    /// The puzzle, where there may be just one. `rule` says so, and `name` is the file's.
    pub fn only(self, rule: &str, name: &str) -> anyhow::Result<Puzzle> {
        ensure!(self.total == 1, "{rule}, but {name} holds {} boards", self.total);
        self.first.context("there is no board")
    }

    /// Answers each in turn, and gives the gravest status. `answer` is told how a message about the
    /// puzzle starts.
    pub fn answer_each(self, mut answer: impl FnMut(&Puzzle, Label) -> Outcome) -> Outcome {
        let mut status = Status::Done;
        for (label, puzzle) in self.labels().zip(self) {
            status = status.max(answer(&puzzle?, label).map_err(|error| label.blame(error))?);
        }
        Ok(status)
    }

    pub fn labels(&self) -> impl Iterator<Item = Label> + use<> {
        let (is_alone, (noun, first)) = (self.total == 1, self.first_label);
        (first..first + self.total).map(move |number| Label((!is_alone).then_some((noun, number))))
    }
}

impl Iterator for Puzzles {
    type Item = anyhow::Result<Puzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        Some(self.first.take().map_or_else(|| unpack(&mut self.rest, self.rules), Ok))
    }
}

/// The size; the given queens; a bit for each square up to the last that is blocked; and any map.
fn pack(puzzle: &Puzzle, bytes: &mut Vec<u8>) {
    let (size, mut blocked) = (puzzle.size(), Vec::new());
    for square in puzzle.blocked() {
        let index = square.row * size + square.column;
        blocked.resize(blocked.len().max(index / 8 + 1), 0u8);
        blocked[index / 8] |= 1 << (index % 8);
    }
    let queens = puzzle.queens().flat_map(|queen| [queen.row, queen.column]);
    for number in [size, puzzle.queens().count(), blocked.len()].into_iter().chain(queens) {
        bytes.extend((number as u32).to_le_bytes());
    }
    bytes.extend(blocked);
    if let Some(map) = puzzle.map() {
        let regions = (0..size * size).filter_map(|index| map.region((index / size, index % size)));
        bytes.extend(regions.map(|region| region as u8));
        for label in (0..size).filter_map(|region| map.label(region)) {
            bytes.extend((label.len() as u32).to_le_bytes().into_iter().chain(label.bytes()));
        }
    }
}

fn unpack(bytes: &mut dyn Read, rules: Rules) -> anyhow::Result<Puzzle> {
    let (size, queens, blocked) = (number(bytes)?, number(bytes)?, number(bytes)?);
    let mut board = Board::new(size)?;
    for _ in 0..queens {
        board.add_queen((number(bytes)?, number(bytes)?))?;
    }
    for (start, set) in (0..).step_by(8).zip(run(bytes, blocked)?) {
        for index in (start..start + 8).filter(|index| set >> (index % 8) & 1 == 1) {
            board.block((index / size, index % size))?;
        }
    }
    if rules != Rules::Regions {
        return Ok(Puzzle::new(board, rules)?);
    }
    let (regions, mut labels) = (run(bytes, size * size)?, Vec::new());
    for _ in 0..size {
        let length = number(bytes)?;
        labels.push(String::from_utf8(run(bytes, length)?)?);
    }
    let rows = regions.chunks(size).map(|row| row.iter().map(|&at| &labels[usize::from(at)]));
    Ok(Puzzle::with_map(board, Map::new(rows)?)?)
}

fn number(bytes: &mut dyn Read) -> io::Result<usize> {
    let mut number = [0; 4];
    bytes.read_exact(&mut number).map(|()| u32::from_le_bytes(number) as usize)
}

fn run(bytes: &mut dyn Read, length: usize) -> io::Result<Vec<u8>> {
    let mut run = vec![0; length];
    bytes.read_exact(&mut run).map(|()| run)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn puzzles_come_back_as_they_went_in_from_memory_or_a_file() {
        for &rules in Rules::ALL {
            let puzzle = |seed: usize| {
                let size = 1 + seed % 13;
                let mut board = Board::new(size).unwrap();
                for step in 0..seed % 5 {
                    board.add_queen((step % size, (seed + step) % size)).unwrap();
                }
                for step in 0..seed % 7 {
                    board.block(((seed * step) % size, size - 1 - step % size)).unwrap();
                }
                let map = (0..size).map(|row| (0..size).map(move |at| (at + row * seed) % size));
                match rules {
                    Rules::Regions => Puzzle::with_map(board, Map::new(map).unwrap()).unwrap(),
                    _ => Puzzle::new(board, rules).unwrap(),
                }
            };
            for most in [1, 500, HELD] {
                let puzzles = Puzzles::gather_holding((0..200).map(puzzle).map(Ok), most).unwrap();
                assert_eq!((puzzles.total, puzzles.largest), (200, 13));
                assert!(puzzles.map(Result::unwrap).eq((0..200).map(puzzle)), "{rules}, {most}");
            }
        }
    }
}
