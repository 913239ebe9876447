//! The `FILE` argument: boards to look at, and the puzzle that they answer.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use queens::check::Checker;
use queens::rules::{Puzzle, Rules};
use queens::text::{Base, Reader};

use super::flags::{FileFlags, RulesFlag, SquareFlags};
use super::puzzles::Puzzles;
use super::screenshot::{Content, bare_map, recognise};
use super::source::{self, ANY_SIZE, SizeRange};

/// A `FILE` argument with its flags.
#[derive(clap::Args)]
pub struct FileArgs {
    /// A file of boards (- for standard input)
    file: PathBuf,
    #[command(flatten)]
    flags: FileFlags,
}

/// A `FILE` of answers, with the flags that say what they answer.
#[derive(clap::Args)]
pub struct AnswerArgs {
    /// The puzzle that the answers must respect: a size, or a file of one board or map
    #[arg(long, value_name = "BOARD", allow_negative_numbers = true)]
    board: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    squares: SquareFlags,
    #[command(flatten)]
    pub file: FileArgs,
}

impl FileArgs {
    pub fn open(&self) -> anyhow::Result<Box<dyn Read>> {
        source::open(&self.file)
    }

    /// A reader with the settings of the flags. `base` applies unless `--input-base` is given.
    pub fn reader(&self, base: Option<Base>) -> Reader {
        self.flags.reader(&self.file, base)
    }

    /// The first `most` boards in the file, as things to look at: an answer, right or wrong, a puzzle
    /// or a map. Each queen is a given queen.
    pub fn positions(&self, rules: Rules, most: usize) -> anyhow::Result<Vec<Puzzle>> {
        let (reader, source) = match recognise(self.open()?, &self.name(), rules)? {
            Content::Screenshot(screenshot) => return Ok(vec![bare_map(screenshot, &self.name())]),
            Content::Text(text) => (self.reader(None), text),
        };
        if rules == Rules::Regions {
            self.flags.require_no_diagonals()?;
            let maps = reader.puzzles_under(rules, source);
            let maps: Result<_, _> = maps.and_then(|maps| maps.take(most).collect());
            return maps.with_context(|| {
                format!("{}, read as a map since there is no --board", self.name())
            });
        }
        let boards = reader.positions(source).with_context(|| self.name())?.take(most);
        boards.map(|board| Ok(Puzzle::new(board.with_context(|| self.name())?, rules)?)).collect()
    }

    /// The first `most` puzzles in the file, read just as `solve` reads them.
    pub fn puzzles(&self, rules: Rules, range: SizeRange, most: usize) -> anyhow::Result<Puzzles> {
        if rules == Rules::Regions {
            self.flags.require_no_diagonals()?;
        }
        Puzzles::gather(source::puzzles(&self.file, rules, &self.reader(None), range)?.take(most))
    }

    /// The one puzzle that `--board` names beside the file.
    pub fn puzzle(&self, board: &Path, rules: Rules, range: SizeRange) -> anyhow::Result<Puzzle> {
        let both_piped = source::is_piped(board) && source::is_piped(&self.file);
        ensure!(!both_piped, "FILE and --board cannot both be standard input");
        if rules == Rules::Regions {
            self.flags.require_no_diagonals()?;
        }
        let puzzles = source::puzzles(board, rules, &self.flags.side_reader(board), range);
        let puzzles = puzzles.and_then(Puzzles::gather).context("--board")?;
        puzzles.only("--board takes one board", &source::name(board))
    }

    /// The file, as messages name it.
    pub fn name(&self) -> String {
        source::name(&self.file)
    }
}

impl AnswerArgs {
    /// Holds answers to the puzzle of `--board`, or else of `--size`, with the squares of the flags.
    /// With neither, each answers the open board of its own size.
    pub fn checker(&self) -> anyhow::Result<Checker> {
        let rules = self.rules.rules;
        let puzzle = match (&self.board, self.file.flags.size) {
            (Some(board), _) => self.file.puzzle(board, rules, ANY_SIZE)?,
            _ if rules == Rules::Regions => {
                bail!("--rules regions needs the map: give --board MAP")
            }
            (None, Some(size)) => Puzzle::new(queens::Board::new(size)?, rules)?,
            (None, None) if self.squares.is_empty() => return Ok(Checker::open(rules)?),
            (None, None) => bail!("--queen and --block need a board: give its size with --board"),
        };
        Ok(Checker::new(&self.squares.apply(puzzle)?))
    }
}
