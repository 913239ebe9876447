//! The `BOARD` argument: the puzzles that a command is to answer.

use std::path::PathBuf;

use anyhow::ensure;
use queens::Board;
use queens::hint::Moves;
use queens::rules::{Puzzle, Rules};
use queens::text::Reader;

use super::flags::{FileFlags, SquareFlags};
use super::puzzles::Puzzles;
use super::screenshot::Content;
use super::source::{self, ANY_SIZE, SizeRange};
use crate::outcome::Label;

/// A puzzle that is being played.
pub struct Game {
    pub puzzle: Puzzle,
    pub moves: Moves,
    /// Of a screenshot's regions, and otherwise none.
    pub colours: Vec<[u8; 3]>,
    pub region_names: Vec<String>,
}

/// A `BOARD` argument with its flags.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A size, a file of boards, or under --rules regions a screenshot (- for standard input)
    #[arg(allow_negative_numbers = true)]
    board: PathBuf,
    #[command(flatten)]
    squares: SquareFlags,
    #[command(flatten)]
    flags: FileFlags,
}

impl BoardArgs {
    /// Every puzzle that the arguments describe, for a command that takes open boards only of the
    /// sizes in `open`.
    pub fn puzzles(&self, rules: Rules, open: SizeRange) -> anyhow::Result<Puzzles> {
        // Another rule may exclude a size, whose answer is then known however large it is.
        let open = if rules == Rules::Classic { open } else { ANY_SIZE };
        let range = if self.squares.is_empty() { open } else { ANY_SIZE };
        let puzzles = source::puzzles(&self.board, rules, &self.reader(rules)?, range)?;
        Puzzles::gather(puzzles.map(|puzzle| self.complete(puzzle?, open)))
    }

    /// Every puzzle, with the marks of a screenshot and the squares of the flags as a player's moves.
    pub fn games(
        &self,
        rules: Rules,
        range: SizeRange,
    ) -> anyhow::Result<impl Iterator<Item = anyhow::Result<(Label, Game)>>> {
        let (mut moves, mut colours, mut region_names) = (Moves::default(), Vec::new(), Vec::new());
        let puzzles = match source::content(&self.board, rules, &self.reader(rules)?, range)? {
            Content::Text(puzzles) => puzzles,
            Content::Screenshot(screenshot) => {
                region_names.extend(screenshot.region_names());
                (moves, colours) = (screenshot.moves, screenshot.colours);
                Box::new(std::iter::once(Ok(screenshot.map.into())))
            }
        };
        let puzzles = Puzzles::gather(puzzles.map(|puzzle| {
            let size = puzzle.as_ref().map_or(0, Puzzle::size);
            ensure!(size <= range.0, source::out_of_range(&size.to_string(), range));
            puzzle.and_then(|puzzle| self.squares.after(Moves::default(), size).map(|_| puzzle))
        }))?;
        Ok(puzzles.labels().zip(puzzles).map(move |(label, puzzle)| {
            let puzzle = puzzle?;
            let moves = self.squares.after(moves.clone(), puzzle.size())?;
            Ok((
                label,
                Game {
                    puzzle,
                    moves,
                    colours: colours.clone(),
                    region_names: region_names.clone(),
                },
            ))
        }))
    }

    fn reader(&self, rules: Rules) -> anyhow::Result<Reader> {
        if source::is_number(&self.board.to_string_lossy()) || rules == Rules::Regions {
            self.flags.require_no_diagonals()?;
        }
        Ok(self.flags.reader(&self.board, None))
    }

    /// A puzzle of each size, if the argument is a range such as `4..12`.
    pub fn range(&self, rules: Rules, open: SizeRange) -> anyhow::Result<Option<Vec<Puzzle>>> {
        let Some(sizes) = source::sizes(&self.board, open)? else { return Ok(None) };
        self.flags.require_no_diagonals()?;
        source::open_boards(sizes, rules)
            .map(|puzzle| self.complete(puzzle?, open).map(Some))
            .collect()
    }

    /// The boards, for a command that knows only the classic rule.
    pub fn boards_up_to(&self, open_limit: usize, purpose: &str) -> anyhow::Result<Vec<Board>> {
        let puzzles = self.puzzles(Rules::Classic, (open_limit, purpose))?;
        puzzles.map(|puzzle| Ok(puzzle?.require_classic(purpose)?.clone())).collect()
    }

    /// The size or the file, as messages name it.
    pub fn name(&self) -> String {
        source::name(&self.board)
    }

    fn complete(&self, puzzle: Puzzle, open: SizeRange) -> anyhow::Result<Puzzle> {
        let puzzle = self.squares.apply(puzzle)?;
        // Its regions constrain a map, even if nothing else does.
        let fits = puzzle.size() <= open.0 || !puzzle.is_open() || puzzle.map().is_some();
        ensure!(fits, source::out_of_range(&puzzle.size().to_string(), open));
        Ok(puzzle)
    }
}
