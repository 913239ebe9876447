//! Long counts: shards, journals, merging and planning. What the tests share is here.

mod history;
mod hopeless;
mod journals;
mod merging;
mod numbering;
mod planning;
#[path = "../api/published.rs"]
#[expect(dead_code, reason = "only the totals are needed here")]
mod published;
mod rules;
mod streams;
mod totals;

use std::ops::Range;

use queens::job::{Fault, Merged, Merger, Shard, ShardCount};
use queens::rules::{Puzzle, Rules};
use queens::{Board, Counter, Error};

fn open(size: usize) -> Board {
    Board::new(size).unwrap()
}

fn constrained(size: usize) -> Board {
    let mut board = open(size);
    board.add_queen((3, 1)).unwrap().block((0, 5)).unwrap().block((6, 6)).unwrap();
    board
}

fn shard(board: &Board, index: usize, shards: usize) -> Shard {
    Shard::new(board.clone(), index, shards).unwrap()
}

fn under(rules: Rules, board: Board) -> Puzzle {
    Puzzle::new(board, rules).unwrap()
}

fn count_shards(board: impl Into<Puzzle>, shards: usize, counter: &Counter) -> Vec<ShardCount> {
    let shards = Shard::split(board, shards).unwrap();
    shards.iter().map(|shard| counter.count_shard(shard).unwrap()).collect()
}

fn text(count: &ShardCount) -> String {
    String::from_utf8(count.to_bytes()).unwrap()
}

fn merge_texts(mut merger: Merger, journals: &[&str]) -> Result<Merged, Error> {
    for (number, journal) in journals.iter().enumerate() {
        merger.add_reader(&format!("j{number}"), journal.as_bytes())?;
    }
    merger.finish()
}

fn fault<T: std::fmt::Debug>(outcome: Result<T, Error>) -> Fault {
    match outcome {
        Err(Error::Job(fault)) => fault,
        other => panic!("expected a fault, but got {other:?}"),
    }
}

/// Writes a journal of a whole count from the format's description alone.
fn by_hand(subject: &str, records: &[(Range<u64>, u128)]) -> String {
    sealed(
        subject,
        records
            .iter()
            .map(|(units, value)| format!("{} {} {value} bitmask", units.start, units.end)),
    )
}

fn sealed(subject: &str, records: impl Iterator<Item = String>) -> String {
    let header = format!("{subject} shard=0/1");
    let mut journal = format!("{header} {:08x}\n", crc32fast::hash(header.as_bytes()));
    for record in records {
        let checksum = crc32fast::hash(format!("{subject}{record}").as_bytes());
        journal += &format!("{record} {checksum:08x}\n");
    }
    journal
}

const EIGHT: &str = "queens-journal 1 size=8 queens= blocked= numbering=openings-1 units=64";
