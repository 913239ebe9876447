//! `queens draw`: the boards of a file as an SVG or PNG picture.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use queens::Board;
use queens::picture::{Coordinates, Gallery, Picture, can_letter};

use crate::input::{self, ANY_SIZE, FileArgs, SquareFlags};
use crate::outcome::{Outcome, Status, note};
use crate::output_file;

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
    let puzzle = args.puzzle()?;
    let mut boards = args.file.boards()?;
    let count = boards.len();
    // One board past the gallery's own limit is enough to be refused.
    boards.truncate(args.limit.map_or(count, NonZeroUsize::get).min(Gallery::MAX_BOARDS + 1));

    let picture = |(index, board)| {
        let place = || format!("{}, board {}", args.file.name(), index + 1);
        args.picture(board, puzzle.as_ref()).with_context(place)
    };
    let pictures = boards.iter().enumerate().map(picture).collect::<Result<Vec<_>, _>>()?;
    let too_many = |error| {
        let name = args.file.name();
        anyhow!("{name} holds {count} boards, but {error}; --limit K draws only the first K")
    };
    let mut gallery = Gallery::new(pictures)
        .map_err(too_many)?
        .coordinates(args.coordinates)
        .columns(args.columns.map_or(0, NonZeroUsize::get))
        .width(args.width.map_or(0, NonZeroU32::get));
    if let Some(title) = &args.title {
        if !can_letter(title) {
            note("the title is not drawn: pictures have letters only for ASCII and common accents");
        }
        gallery = gallery.title(title);
    }
    let bytes = if extension == "png" { gallery.to_png()? } else { gallery.to_svg().into_bytes() };
    output_file::write(&args.output, &bytes)?;
    Ok(Status::Done)
}

impl Args {
    /// The board that `--board` names.
    fn puzzle(&self) -> anyhow::Result<Option<Board>> {
        let Some(path) = &self.board else { return Ok(None) };
        let both_piped = path.as_os_str() == "-" && *path == self.file.file;
        ensure!(!both_piped, "FILE and --board cannot both be standard input");
        let reader = self.file.flags.side_reader();
        let mut boards = input::puzzles(path, &reader, ANY_SIZE).context("--board")?;
        if boards.len() != 1 {
            bail!("--board takes one puzzle, but {} holds {}", path.display(), boards.len());
        }
        Ok(boards.pop())
    }

    fn picture(&self, board: &Board, puzzle: Option<&Board>) -> anyhow::Result<Picture> {
        let mut puzzle = match puzzle {
            Some(puzzle) => puzzle.clone(),
            None if self.squares.is_empty() => return Ok(Picture::new(board)),
            None => Board::new(board.size())?,
        };
        let (size, wanted) = (board.size(), puzzle.size());
        ensure!(size == wanted, "its size is {size}, but that of --board is {wanted}");
        self.squares.apply(&mut puzzle)?;
        for square in board.blocked() {
            puzzle.block(square)?;
        }
        Ok(Picture::with_queens(&puzzle, board.queens())?)
    }
}
