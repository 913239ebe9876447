//! `queens draw`: the boards of a file as an SVG or PNG picture.

use std::io::Read;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use queens::Board;
use queens::picture::{Coordinates, Gallery, Picture, can_letter, shows_title};

use crate::input::{self, FileArgs, SquareFlags};
use crate::outcome::{Outcome, Status, note};
use crate::output_file;

/// As for a file without `--board`, whose queens are read as given ones.
const SIZES: (usize, &str) = (Board::MAX_SIZE_WITH_QUEENS, "a picture");

const EXAMPLES: &str = "\
Examples:
  queens solve 8 | queens draw - -o eight.svg
  queens list 6 | queens draw - --title 'Six queens' -o six.png
  queens draw answer.txt --board puzzle.txt -o answer.svg";

/// Draw the boards in a file as an SVG or PNG picture
///
/// Queens that attack each other are joined by a line. Several boards make a gallery, of up to
/// 1,000. A board of more than 40 rows is a scatter of dots.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The picture to write: a name that ends in .svg or .png, or - for SVG on standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The puzzle that the boards answer: adds its blocked squares and sets its given queens apart
    #[arg(long, value_name = "BOARD", allow_negative_numbers = true)]
    board: Option<PathBuf>,
    /// A title to stand above the picture
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// How rows and columns are labelled: numbers, chess or none
    #[arg(long, value_name = "KIND", default_value_t)]
    coordinates: Coordinates,
    /// How many boards stand side by side [default: to suit a slide]
    #[arg(long, value_name = "K")]
    columns: Option<NonZeroUsize>,
    /// The width of the picture [default: to suit the boards]
    #[arg(long, value_name = "PIXELS")]
    width: Option<NonZeroU32>,
    /// Draw only the first K boards
    #[arg(long, value_name = "K")]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    squares: SquareFlags,
    #[command(flatten)]
    file: FileArgs,
}

pub fn run(args: Args) -> Outcome {
    let extension = output_file::extension(&args.output, &["svg", "png"])?;
    // One board past the gallery's own limit is enough to be refused.
    let most = args.limit.map_or(usize::MAX, NonZeroUsize::get).min(Gallery::MAX_BOARDS + 1);
    let pictures = match args.puzzle()? {
        Some(puzzle) => {
            let source = input::open(&args.file.file)?;
            args.answers(source, &puzzle, most).with_context(|| args.file.name())?
        }
        None => args.positions(most)?,
    };
    ensure!(!pictures.is_empty(), "{} holds no board to draw", args.file.name());
    let too_many = |error| anyhow!("{}: {error}; --limit K draws the first K", args.file.name());
    let mut gallery = Gallery::new(pictures)
        .map_err(too_many)?
        .coordinates(args.coordinates)
        .columns(args.columns.map_or(0, NonZeroUsize::get))
        .width(args.width.map_or(0, NonZeroU32::get));
    if let Some(title) = &args.title {
        report_missing_letters(title);
        gallery = gallery.title(title);
    }
    let bytes = if extension == "png" { gallery.to_png()? } else { gallery.to_svg().into_bytes() };
    output_file::write(&args.output, &bytes)?;
    Ok(Status::Done)
}

fn report_missing_letters(title: &str) {
    let lacks =
        |character: &char| !character.is_whitespace() && !can_letter(&character.to_string());
    match title.chars().find(lacks) {
        Some(first) if shows_title(title) => note(format_args!(
            "pictures have no letter for {first:?}: the title has a box for each such character"
        )),
        Some(_) => {
            note("the title is not drawn: pictures have letters only for ASCII and common accents")
        }
        None => {}
    }
}

impl Args {
    /// The board that `--board` names, with the squares of `--queen` and `--block`.
    fn puzzle(&self) -> anyhow::Result<Option<Board>> {
        let Some(path) = &self.board else { return Ok(None) };
        let mut puzzle = self.file.puzzle(path, SIZES)?;
        self.squares.apply(&mut puzzle)?;
        Ok(Some(puzzle))
    }

    /// The file read just as `check --board` reads it, so that both find the same faults.
    fn answers(
        &self,
        source: impl Read,
        puzzle: &Board,
        most: usize,
    ) -> anyhow::Result<Vec<Picture>> {
        let mut pictures = Vec::new();
        for answer in
            self.file.flags.reader(&self.file.file, None).answers(source, Some(puzzle))?.take(most)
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

    /// The file's boards as they stand, with the squares of `--queen` and `--block`.
    fn positions(&self, most: usize) -> anyhow::Result<Vec<Picture>> {
        let picture = |board: &Board| {
            if self.squares.is_empty() {
                return Ok(Picture::new(board));
            }
            let mut puzzle = Board::new(board.size())?;
            self.squares.apply(&mut puzzle)?;
            for square in board.blocked() {
                puzzle.block(square)?;
            }
            Ok(Picture::with_queens(&puzzle, board.queens())?)
        };
        self.file.boards(most)?.iter().map(picture).collect()
    }
}
