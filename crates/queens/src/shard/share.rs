//! A shard, as a plain value.

use std::sync::Arc;

use crate::{Board, Error};

/// One of several equal shares of a count.
///
/// It is no more than a board and two numbers, so it can be sent anywhere and rebuilt with
/// [`new`](Self::new). Count every shard of a board by the same method and in the same
/// [`Numbering`](crate::Numbering); kernel, threads and memory may differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    board: Arc<Board>,
    index: usize,
    shards: usize,
}

impl Shard {
    /// The most shards that a count can be split into.
    pub const MAX_SHARDS: usize = 1_000_000;

    /// Share number `index`, from 0, of `shards` shares.
    pub fn new(board: Board, index: usize, shards: usize) -> Result<Self, Error> {
        Self::require_shards(shards)?;
        if index >= shards {
            let last = shards - 1;
            let cause = format!("there is no shard {index} of {shards}: they run from 0 to {last}");
            return Err(Error::Setting(cause));
        }
        Ok(Self { board: Arc::new(board), index, shards })
    }

    /// The whole of a count, as shard 0 of 1.
    pub fn whole(board: Board) -> Self {
        Self { board: Arc::new(board), index: 0, shards: 1 }
    }

    /// Every one of `shards` shares, in order.
    pub fn split(board: &Board, shards: usize) -> Result<Vec<Self>, Error> {
        let first = Self::new(board.clone(), 0, shards)?;
        Ok((0..shards).map(|index| Self { index, ..first.clone() }).collect())
    }

    /// The board whose solutions are counted.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Which share this is, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// How many shares there are.
    pub fn shards(&self) -> usize {
        self.shards
    }

    fn require_shards(shards: usize) -> Result<(), Error> {
        let most = Self::MAX_SHARDS;
        let cause = || format!("{shards} shards is out of range: choose from 1 to {most}");
        if (1..=most).contains(&shards) { Ok(()) } else { Err(Error::Setting(cause())) }
    }
}
