//! The first line of a journal, which says what its records are records of.

use std::ops::Range;

use super::record::{checksum, seal, unseal};
use super::share::Shard;
use super::stripes::Stripes;
use crate::count::{Numbering, Work};
use crate::error::Fault;
use crate::{Board, Error, Method, Square};

/// How every journal starts, whatever its version.
pub(crate) const MAGIC: &str = "queens-journal ";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub shard: Shard,
    pub numbering: Numbering,
    /// The units of the whole count.
    pub units: u64,
}

impl Header {
    pub fn new(shard: &Shard, work: &Work) -> Self {
        Self { shard: shard.clone(), numbering: work.numbering(), units: work.units() }
    }

    /// The units of the shard.
    pub fn stripes(&self) -> Vec<Range<u64>> {
        Stripes::new(self.units, self.shard.shards()).of_shard(self.shard.index())
    }

    /// The units that the journal speaks of, to be counted by `method`. What the method and the
    /// numbering leave open follows the journal, whatever a new count would choose.
    pub fn work(
        &self,
        name: &str,
        method: Method,
        numbering: Option<Numbering>,
    ) -> Result<Work, Error> {
        let own = self.numbering.suits(method).then_some(self.numbering);
        let work = Work::chosen(self.shard.board(), method, numbering.or(own))?;
        self.require_count_of(name, &Self::new(&self.shard, &work))?;
        Ok(work)
    }

    /// Fails unless the records under both headers are of the same units.
    pub fn require_count_of(&self, name: &str, wanted: &Self) -> Result<(), Fault> {
        self.require_board(name, wanted.shard.board())?;
        let [holds, wanted] = if self.numbering.method() != wanted.numbering.method() {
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
        self.require_board(name, wanted.board())?;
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

    fn require_board(&self, name: &str, board: &Board) -> Result<(), Fault> {
        if self.shard.board() == board {
            return Ok(());
        }
        let [holds, wanted] = [self.shard.board(), board].map(describe);
        let wanted = if holds == wanted { "this one, whose squares differ".into() } else { wanted };
        Err(Fault::Mismatch {
            name: name.into(),
            holds: format!("another board ({holds})"),
            wanted,
        })
    }

    /// Where the checksums of the records start from. It ties each to its board and numbering, but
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
        let board = self.shard.board();
        let (size, queens, blocked) = (board.size(), list(board.queens()), list(board.blocked()));
        format!(
            "{MAGIC}{VERSION} size={size} queens={queens} blocked={blocked} \
             numbering={numbering} units={units}"
        )
    }

    /// Reads a line that starts with [`MAGIC`].
    pub fn parse(name: &str, line: &[u8]) -> Result<Self, Fault> {
        let newer = |unknown| Fault::Newer { name: name.into(), unknown };
        let cause = "the header is damaged, so the records cannot be trusted";
        let damaged = || Fault::Damaged { name: name.into(), line: 1, cause };
        let digits = line[MAGIC.len()..].split(u8::is_ascii_whitespace).next().unwrap_or_default();
        match String::from_utf8_lossy(digits).parse::<u32>() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(newer(format!("format {version}"))),
            _ => return Err(damaged()),
        }
        let mut words = unseal(line, 0).ok_or_else(damaged)?.split(' ').skip(2);
        let keys = ["size=", "queens=", "blocked=", "numbering=", "units=", "shard="];
        let fields = keys.map(|key| words.next()?.strip_prefix(key));
        let [Some(size), Some(queens), Some(blocked), Some(numbering), Some(units), Some(shard)] =
            fields
        else {
            return Err(damaged());
        };
        let unknown = |_| newer(format!("the numbering {numbering:?}"));
        let numbering = numbering.parse().map_err(unknown)?;
        let header = || {
            let (board, (index, shards)) = (board(size, queens, blocked)?, pair(shard, '/')?);
            let shard = Shard::new(board, index, shards).ok()?;
            Some(Self { shard, numbering, units: units.parse().ok()? })
        };
        header().ok_or_else(damaged)
    }
}

fn describe(board: &Board) -> String {
    match (board.size(), board.queens().len(), board.blocked().count()) {
        (size, 0, 0) => format!("size {size}"),
        (size, queens, blocked) => format!("size {size}, {queens} given, {blocked} blocked"),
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
