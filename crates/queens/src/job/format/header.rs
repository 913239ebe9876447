//! The first line of a journal, which says what its records are records of.

use std::ops::Range;

use super::record::{checksum, seal, unseal};
use crate::count::{Numbering, Work};
use crate::error::Fault;
use crate::job::shard::Shard;
use crate::job::stripes::Stripes;
use crate::rules::{Puzzle, Rules};
use crate::{Board, Counter, Error, Square};

/// How every journal starts, whatever its version.
pub(crate) const MAGIC: &str = "queens-journal ";
/// Format 2 is format 1 with a rule. A classic count is written in format 1, which every release
/// reads, and a release that knows no rules refuses any other.
const NEWEST_FORMAT: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub shard: Shard,
    pub numbering: Numbering,
    /// The units of the whole count.
    pub units: u64,
}

impl Header {
    pub fn new(shard: &Shard, work: &Work) -> Self {
        Self { shard: shard.clone(), numbering: work.numbering, units: work.units() }
    }

    /// The units of the shard.
    pub fn stripes(&self) -> Vec<Range<u64>> {
        Stripes::new(self.units, self.shard.shards()).of_shard(self.shard.index())
    }

    /// The units that the journal speaks of, to be counted with these settings. What they leave open
    /// follows the journal, whatever a new count would choose.
    pub fn work(&self, name: &str, counter: &Counter) -> Result<Work, Error> {
        let own = self.numbering.suits(counter.settings.method).then_some(self.numbering);
        let counter = Counter { numbering: counter.numbering.or(own), ..counter.clone() };
        let work = counter.work(self.shard.puzzle())?;
        self.require_count_of(name, &Self::new(&self.shard, &work))?;
        Ok(work)
    }

    /// Fails unless the records under both headers are of the same units.
    pub fn require_count_of(&self, name: &str, wanted: &Self) -> Result<(), Fault> {
        self.require_puzzle(name, wanted.shard.puzzle())?;
        let [holds, wanted] = if self.numbering.methods() != wanted.numbering.methods() {
            [self, wanted].map(|header| format!("a count by {}", header.numbering.description()))
        } else if self.numbering != wanted.numbering {
            [self, wanted].map(|header| format!("a count in the numbering {}", header.numbering))
        } else if self.units != wanted.units {
            [self, wanted].map(|header| format!("a count in {} units", header.units))
        } else {
            return Ok(());
        };
        Err(Fault::Mismatch { name: name.into(), holds, wanted })
    }

    pub fn require_shard(&self, name: &str, wanted: &Shard) -> Result<(), Fault> {
        self.require_puzzle(name, wanted.puzzle())?;
        let [holds, wanted] = [&self.shard, wanted].map(|shard| match shard.shards() {
            1 => "the whole count".into(),
            shards => format!("shard {}/{shards}", shard.index()),
        });
        if holds == wanted {
            Ok(())
        } else {
            Err(Fault::Mismatch { name: name.into(), holds, wanted })
        }
    }

    pub fn require_puzzle(&self, name: &str, puzzle: &Puzzle) -> Result<(), Fault> {
        if self.shard.puzzle() == puzzle {
            return Ok(());
        }
        let [holds, wanted] = [self.shard.puzzle(), puzzle].map(describe);
        let wanted = if holds == wanted { "this one, whose squares differ".into() } else { wanted };
        Err(Fault::Mismatch {
            name: name.into(),
            holds: format!("another board ({holds})"),
            wanted,
        })
    }

    /// Where the checksums of the records start from. It ties each to its puzzle and numbering, but
    /// not to its shard, so journals of one count can be joined end to end.
    pub fn seed(&self) -> u32 {
        checksum(&self.subject(), 0)
    }

    pub fn line(&self) -> String {
        let (index, shards) = (self.shard.index(), self.shard.shards());
        seal(&format!("{} shard={index}/{shards}", self.subject()), 0)
    }

    fn subject(&self) -> String {
        let Self { numbering, units, .. } = self;
        let puzzle = self.shard.puzzle();
        let (size, queens, blocked) =
            (puzzle.size(), list(puzzle.queens()), list(puzzle.blocked()));
        let format =
            puzzle.classic().map_or_else(|| format!("2 rules={}", puzzle.rules()), |_| "1".into());
        format!(
            "{MAGIC}{format} size={size} queens={queens} blocked={blocked} \
             numbering={numbering} units={units}"
        )
    }

    /// Reads a line that starts with [`MAGIC`]. Words with other keys are passed over.
    pub fn parse(name: &str, line: &[u8]) -> Result<Self, Fault> {
        let newer = |unknown| Fault::Newer { name: name.into(), unknown };
        let cause = "the header is damaged, so the records cannot be trusted";
        let damaged = || Fault::Damaged { name: name.into(), line: 1, cause };
        let digits = line[MAGIC.len()..].split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let format = match String::from_utf8_lossy(digits).parse::<u32>() {
            Ok(format @ 1..=NEWEST_FORMAT) => format,
            Ok(format) if format > 0 => return Err(newer(format!("format {format}"))),
            _ => return Err(damaged()),
        };
        let words = unseal(line, 0).ok_or_else(damaged)?.split(' ');
        let field = |key: &str| words.clone().find_map(|word| word.strip_prefix(key));
        let rules = if format == 1 { Some("classic") } else { field("rules=") };
        let (rules, numbering) = rules.zip(field("numbering=")).ok_or_else(damaged)?;
        let rules: Rules = rules.parse().map_err(|_| newer(format!("the rule {rules:?}")))?;
        let unknown = |_| newer(format!("the numbering {numbering:?}"));
        let numbering = numbering.parse().map_err(unknown)?;
        let header = || {
            let board = board(field("size=")?, field("queens=")?, field("blocked=")?)?;
            let (index, shards) = pair(field("shard=")?, '/')?;
            let shard = Shard::new(Puzzle::new(board, rules).ok()?, index, shards).ok()?;
            Some(Self { shard, numbering, units: field("units=")?.parse().ok()? })
        };
        header().ok_or_else(damaged)
    }
}

fn describe(puzzle: &Puzzle) -> String {
    let rule = puzzle.classic().map_or_else(|| format!(", {} rule", puzzle.rules()), |_| "".into());
    match (puzzle.size(), puzzle.queens().len(), puzzle.blocked().count()) {
        (size, 0, 0) => format!("size {size}{rule}"),
        (size, queens, blocked) => format!("size {size}{rule}, {queens} given, {blocked} blocked"),
    }
}

fn list(squares: impl Iterator<Item = Square>) -> String {
    let mut text = String::new();
    for Square { row, column } in squares {
        text += &format!("{}{},{}", if text.is_empty() { "" } else { ";" }, row + 1, column + 1);
    }
    text
}

fn board(size: &str, queens: &str, blocked: &str) -> Option<Board> {
    let square = |text: &str| {
        let (row, column) = pair(text, ',')?;
        Some(Square::new(row.checked_sub(1)?, column.checked_sub(1)?))
    };
    let mut board = Board::new(size.parse().ok()?).ok()?;
    for text in queens.split_terminator(';') {
        board.add_queen(square(text)?).ok()?;
    }
    for text in blocked.split_terminator(';') {
        board.block(square(text)?).ok()?;
    }
    Some(board)
}

fn pair(text: &str, between: char) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(between)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}
