//! The flags that say how to read a file, add squares to its boards, and choose the rules.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use queens::hint::Moves;
use queens::rules::{Puzzle, Rules};
use queens::text::{Base, InputFormat, Mark, Reader, parse_square};

use super::source::{ANY_SIZE, name, size_within};
use crate::outcome::note;

const READING: &str = "Reading files";
const SQUARES: &str = "Squares";

/// The flags that settle what a file leaves open.
#[derive(clap::Args)]
pub struct FileFlags {
    /// What a character in a grid, a label or a key means: queen, blocked, free or ignore, as in
    /// '*=blocked' or 'walls=blocked'; repeatable
    #[arg(long, value_name = "NAME=MEANING", value_parser = parse_mark, allow_hyphen_values = true)]
    #[arg(help_heading = READING)]
    mark: Vec<(String, Mark)>,
    /// How the file is written: grid, columns, rows, pairs, xy, cases, holes, sizes, counted-sizes,
    /// squares, fen, param or facts [default: found from the file]
    #[arg(long, value_name = "F", help_heading = READING)]
    input_format: Option<InputFormat>,
    /// Where the file's numbers for rows and columns start
    #[arg(long, value_name = "0|1", help_heading = READING)]
    input_base: Option<Base>,
    /// The size of the boards, where the file does not state it
    #[arg(long, value_name = "N", value_parser = parse_size, allow_negative_numbers = true)]
    #[arg(help_heading = READING)]
    pub size: Option<usize>,
    /// Of a list of excluded diagonals, use only the first D
    #[arg(long, value_name = "D", help_heading = READING)]
    first: Option<usize>,
    /// Say on standard error what form was found, and what became of each line
    #[arg(long, help_heading = READING)]
    explain: bool,
}

/// The flags that add given queens and blocked squares to a board.
#[derive(clap::Args)]
pub struct SquareFlags {
    /// A given queen: ROW,COLUMN from 1 at the top left, or a chess square such as b4; repeatable
    #[arg(long, value_name = "SQ", help_heading = SQUARES)]
    queen: Vec<String>,
    /// A square where no queen may stand; repeatable
    #[arg(long, value_name = "SQ", help_heading = SQUARES)]
    block: Vec<String>,
}

#[derive(clap::Args)]
pub struct RulesFlag {
    #[arg(long, value_name = "R", default_value_t, help = rules_help())]
    pub rules: Rules,
}

impl FileFlags {
    /// A reader of `file` with these settings. `base` applies unless `--input-base` is given.
    pub fn reader(&self, file: &Path, base: Option<Base>) -> Reader {
        self.side_reader(file).format(self.input_format).base(self.input_base.or(base))
    }

    /// A reader for a puzzle beside the main file, whose format and base are not the puzzle's.
    pub fn side_reader(&self, file: &Path) -> Reader {
        let mut reader = Reader::new().size(self.size).first(self.first);
        if self.explain {
            let name = name(file);
            reader = reader.explain(move |entry| note(format_args!("{name}: {entry}")));
        }
        self.mark.iter().fold(reader, |reader, (name, mark)| reader.label(name, *mark))
    }

    pub fn require_no_diagonals(&self) -> anyhow::Result<()> {
        ensure!(self.first.is_none(), "--first needs a file that lists excluded diagonals");
        Ok(())
    }
}

impl SquareFlags {
    pub fn is_empty(&self) -> bool {
        self.queen.is_empty() && self.block.is_empty()
    }

    /// Adds the squares to a puzzle.
    pub fn apply(&self, puzzle: Puzzle) -> anyhow::Result<Puzzle> {
        Ok(self.after(Moves::default(), puzzle.size())?.on(puzzle)?)
    }

    /// Adds the squares to a player's moves.
    pub fn after(&self, mut moves: Moves, size: usize) -> anyhow::Result<Moves> {
        for text in &self.queen {
            moves.queens.push(parse_square(text, size).context("--queen")?);
        }
        for text in &self.block {
            moves.crosses.push(parse_square(text, size).context("--block")?);
        }
        Ok(moves)
    }
}

fn rules_help() -> String {
    let lines = Rules::ALL.iter().map(|rules| format!("\n{rules}: {}", rules.summary()));
    format!("The rule to play by. For regions, BOARD is a map{}", String::from_iter(lines))
}

fn parse_size(text: &str) -> anyhow::Result<usize> {
    size_within(text, ANY_SIZE)
}

fn parse_mark(text: &str) -> anyhow::Result<(String, Mark)> {
    match text.rsplit_once('=').filter(|(name, _)| !name.is_empty()) {
        Some((name, meaning)) => Ok((name.into(), meaning.parse()?)),
        None => bail!(
            "write a character or a word, then =queen, =blocked, =free or =ignore, as in '*=blocked'"
        ),
    }
}
