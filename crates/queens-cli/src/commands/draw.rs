//! `queens draw`: the boards of a file as an SVG or PNG picture.

use std::io::Read;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use queens::Board;
use queens::check::Checker;
use queens::hint::{Hinter, Moves};
use queens::picture::{Gallery, Picture};
use queens::rules::Puzzle;

use crate::input::{FileArgs, RulesFlag, SquareFlags};
use crate::outcome::{Outcome, Status};
use crate::picture_file::{self, PictureFlags};

/// As for a file without `--board`, whose queens are read as given ones.
const SIZES: (usize, &str) = (Board::MAX_SIZE_WITH_QUEENS, "a picture");

const EXAMPLES: &str = "\
Examples:
  queens draw 8 --queen b4 -o puzzle.svg
  queens solve 8 | queens draw - -o eight.svg
  queens list 6 | queens draw - --title 'Six queens' -o six.png
  queens draw answer.txt --board puzzle.txt -o answer.svg
  queens generate 9 | queens draw - --rules regions -o map.svg
  queens draw maps.txt --rules regions --solved -o answers.svg";

/// Draw boards as an SVG or PNG picture
///
/// FILE is a file of boards, or a size for an empty board. Queens that attack each other are joined
/// by a line. Up to 1,000 boards are laid out side by side. On a board of more than 40 rows the
/// queens are drawn as dots. With --rules regions, FILE holds maps, or answers to the map that
/// --board names.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The picture to write: a name that ends in .svg or .png, or - for SVG on standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The puzzle that the boards answer. Its blocked squares are crossed out, and its given queens
    /// are drawn on discs
    #[arg(long, value_name = "BOARD", allow_negative_numbers = true)]
    board: Option<PathBuf>,
    /// Draw each puzzle of FILE with its solution. The exit status is 1 if one has none
    #[arg(long, conflicts_with = "board")]
    solved: bool,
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
    let name = args.file.name();
    let is_size = name.parse::<i128>().is_ok() && !Path::new(&name).exists();
    let (mut status, mut solved) = (Status::Done, Vec::new());
    let pictures = match &args.board {
        _ if args.solved => {
            status = args.solve(most, &mut solved)?;
            solved
        }
        Some(_) if is_size => {
            bail!("{name} is a size, but with --board, FILE must hold the answers")
        }
        None if is_size => {
            let puzzle = args.file.puzzle(Path::new(&name), args.rules.rules, SIZES);
            vec![Picture::new(
                args.squares.apply(puzzle.map_err(|error| anyhow!("{}", error.root_cause()))?)?,
            )]
        }
        Some(board) => {
            let puzzle = args.squares.apply(args.file.puzzle(board, args.rules.rules, SIZES)?)?;
            args.answers(args.file.open()?, &puzzle, most).with_context(|| args.file.name())?
        }
        None => args.positions(most)?,
    };
    ensure!(!pictures.is_empty(), "{name} holds no board to draw");
    let too_many = |error| anyhow!("{name}: {error}; --limit K draws the first K");
    args.picture.write(Gallery::new(pictures).map_err(too_many)?, &args.output)?;
    Ok(status)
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
            pictures.push(Picture::with_queens(puzzle, answer.queens())?);
        }
        Ok(pictures)
    }

    /// Adds a picture of each puzzle with its solution.
    fn solve(&self, most: usize, pictures: &mut Vec<Picture>) -> Outcome {
        self.file.puzzles(self.rules.rules, SIZES, most)?.answer_each(|puzzle, label| {
            let puzzle = &self.squares.apply(puzzle.clone())?;
            let solution = queens::solve(puzzle)?;
            if puzzle.map().is_some()
                && Hinter::new().hint(puzzle, &Moves::default())?.several_solutions
            {
                label.note("the map has several solutions, and one is drawn");
            }
            pictures.push(Picture::solved(puzzle, solution.as_ref())?);
            Ok(solution.map_or_else(|| label.no_solution(puzzle), |_| Status::Done))
        })
    }

    /// The file's boards as they stand, with the squares of `--queen` and `--block`.
    fn positions(&self, most: usize) -> anyhow::Result<Vec<Picture>> {
        let rules = self.rules.rules;
        let picture = |position: Puzzle| {
            // A map has no queens of its own, so those of the flags are all there are.
            if self.squares.is_empty() || position.map().is_some() {
                return Ok(Picture::new(&self.squares.apply(position)?));
            }
            let mut puzzle =
                self.squares.apply(Puzzle::new(Board::new(position.size())?, rules)?)?;
            for square in position.blocked() {
                puzzle.block(square)?;
            }
            Ok(Picture::with_queens(&puzzle, position.queens())?)
        };
        self.file.positions(rules, most)?.into_iter().map(picture).collect()
    }
}
