//! `queens draw`: the boards of a file as an SVG or PNG picture.

use std::io::Read;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use queens::Board;
use queens::check::Checker;
use queens::picture::{Gallery, Picture};
use queens::rules::Puzzle;

use crate::input::{FileArgs, RulesFlag, SquareFlags};
use crate::outcome::{Outcome, Status};
use crate::picture_file::{self, PictureFlags};

/// As for a file without `--board`, whose queens are read as given ones.
const SIZES: (usize, &str) = (Board::MAX_SIZE_WITH_QUEENS, "a picture");

const EXAMPLES: &str = "\
Examples:
  queens solve 8 | queens draw - -o eight.svg
  queens list 6 | queens draw - --title 'Six queens' -o six.png
  queens draw answer.txt --board puzzle.txt -o answer.svg
  queens generate 9 | queens draw - --rules regions -o map.svg";

/// Draw the boards in a file as an SVG or PNG picture
///
/// Queens that attack each other are joined by a line. Several boards make a gallery, of up to
/// 1,000. A board of more than 40 rows is a scatter of dots. With --rules regions, FILE holds maps, or
/// answers to the map of --board.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The picture to write: a name that ends in .svg or .png, or - for SVG on standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The puzzle that the boards answer: adds its blocked squares and sets its given queens apart
    #[arg(long, value_name = "BOARD", allow_negative_numbers = true)]
    board: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureFlags,
    /// Draw only the first K boards
    #[arg(long, value_name = "K")]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    squares: SquareFlags,
    #[command(flatten)]
    file: FileArgs,
}

pub fn run(args: Args) -> Outcome {
    picture_file::require_writable(&args.output)?;
    // One board past the gallery's own limit is enough to be refused.
    let most = args.limit.map_or(usize::MAX, NonZeroUsize::get).min(Gallery::MAX_BOARDS + 1);
    let pictures = match &args.board {
        Some(board) => {
            let puzzle = args.squares.apply(args.file.puzzle(board, args.rules.rules, SIZES)?)?;
            args.answers(args.file.open()?, &puzzle, most).with_context(|| args.file.name())?
        }
        None => args.positions(most)?,
    };
    ensure!(!pictures.is_empty(), "{} holds no board to draw", args.file.name());
    let too_many = |error| anyhow!("{}: {error}; --limit K draws the first K", args.file.name());
    args.picture.write(Gallery::new(pictures).map_err(too_many)?, &args.output)?;
    Ok(Status::Done)
}

impl Args {
    /// The file read just as `check --board` reads it, so that both find the same faults.
    fn answers(
        &self,
        source: impl Read,
        puzzle: &Puzzle,
        most: usize,
    ) -> anyhow::Result<Vec<Picture>> {
        let mut pictures = Vec::new();
        for answer in self.file.reader(None).answers_for(source, &Checker::new(puzzle))?.take(most)
        {
            let (answer, wanted) = (answer?, puzzle.size());
            let (line, size) = (answer.line().unwrap_or(1), answer.size());
            ensure!(
                size == wanted,
                "line {line}: this board has size {size}, but --board has {wanted}"
            );
            pictures.push(Picture::of_answer(puzzle, answer.queens())?);
        }
        Ok(pictures)
    }

    /// The file's boards as they stand, with the squares of `--queen` and `--block`.
    fn positions(&self, most: usize) -> anyhow::Result<Vec<Picture>> {
        let rules = self.rules.rules;
        let picture = |position: Puzzle| {
            // A map has no queens of its own, so those of the flags are all there are.
            if self.squares.is_empty() || position.map().is_some() {
                return Ok(Picture::of_puzzle(&self.squares.apply(position)?));
            }
            let mut puzzle =
                self.squares.apply(Puzzle::new(Board::new(position.size())?, rules)?)?;
            for square in position.blocked() {
                puzzle.block(square)?;
            }
            Ok(Picture::of_answer(&puzzle, position.queens())?)
        };
        self.file.positions(rules, most)?.into_iter().map(picture).collect()
    }
}
