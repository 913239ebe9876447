//! Where boards come from: a size or a file, and the flags that add to it or say how to read it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use queens::Board;
use queens::text::{Base, InputFormat, Mark, Reader, parse_square};

use crate::outcome::note;

/// The flags that settle what a file leaves open.
#[derive(clap::Args)]
pub struct FileFlags {
    /// What a character means in a grid: queen, blocked or free, as in '*=blocked'; repeatable
    #[arg(long, value_name = "C=MEANING", value_parser = parse_mark, allow_hyphen_values = true)]
    #[arg(help_heading = READING)]
    mark: Vec<(char, Mark)>,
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
    /// Say on standard error what shape was found, and what became of each line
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

/// A `BOARD` argument with its flags.
#[derive(clap::Args)]
pub struct BoardArgs {
    /// A size, or a file of boards (- for standard input)
    #[arg(allow_negative_numbers = true)]
    board: PathBuf,
    #[command(flatten)]
    squares: SquareFlags,
    #[command(flatten)]
    flags: FileFlags,
}

/// A `FILE` argument with its flags.
#[derive(clap::Args)]
pub struct FileArgs {
    /// A file of boards (- for standard input)
    pub file: PathBuf,
    #[command(flatten)]
    pub flags: FileFlags,
}

const READING: &str = "Reading files";
const SQUARES: &str = "Squares";

impl FileFlags {
    /// A reader of `file` with these settings. `base` applies unless `--input-base` is given.
    pub fn reader(&self, file: &Path, base: Option<Base>) -> Reader {
        self.side_reader(file).format(self.input_format).base(self.input_base.or(base))
    }

    /// A reader for a puzzle beside the main file, whose format and base are not the puzzle's.
    fn side_reader(&self, file: &Path) -> Reader {
        let mut reader = Reader::new().size(self.size).first(self.first);
        if self.explain {
            let name = name(file);
            reader = reader.explain(move |entry| note(format_args!("{name}: {entry}")));
        }
        self.mark.iter().fold(reader, |reader, &(character, mark)| reader.mark(character, mark))
    }
}

impl SquareFlags {
    pub fn is_empty(&self) -> bool {
        self.queen.is_empty() && self.block.is_empty()
    }

    /// Adds the squares to a board.
    pub fn apply(&self, board: &mut Board) -> anyhow::Result<()> {
        for text in &self.queen {
            board.add_queen(parse_square(text, board.size()).context("--queen")?)?;
        }
        for text in &self.block {
            board.block(parse_square(text, board.size()).context("--block")?)?;
        }
        Ok(())
    }
}

impl BoardArgs {
    /// Every board that the arguments describe: at least one.
    pub fn boards(&self) -> anyhow::Result<Vec<Board>> {
        self.boards_up_to(Board::MAX_SIZE, "a board")
    }

    /// The same, for a command that takes open boards only up to `open_limit`. `purpose` completes
    /// "... takes a size from 1 to", as "counting an open board" does.
    pub fn boards_up_to(&self, open_limit: usize, purpose: &str) -> anyhow::Result<Vec<Board>> {
        let range = if self.squares.is_empty() { (open_limit, purpose) } else { ANY_SIZE };
        let mut boards = puzzles(&self.board, &self.flags.reader(&self.board, None), range)?;
        if is_number(&self.board) {
            let needless = "--first needs a file that lists excluded diagonals";
            ensure!(self.flags.first.is_none(), needless);
        }
        for board in &mut boards {
            self.squares.apply(board)?;
            if board.is_open() && board.size() > open_limit {
                bail!(out_of_range(&board.size().to_string(), (open_limit, purpose)));
            }
        }
        Ok(boards)
    }

    /// The size or the file, as messages name it.
    pub fn name(&self) -> String {
        name(&self.board)
    }
}

impl FileArgs {
    /// The first `most` boards in the file, as things to look at: an answer, right or wrong, or a puzzle.
    /// Each queen is a given queen.
    pub fn boards(&self, most: usize) -> anyhow::Result<Vec<Board>> {
        let boards = self.flags.reader(&self.file, None).positions(open(&self.file)?);
        boards.and_then(|boards| boards.take(most).collect()).with_context(|| self.name())
    }

    /// The one puzzle that `--board` names beside the file.
    pub fn puzzle(&self, board: &Path, range: SizeRange) -> anyhow::Result<Board> {
        let both_piped = board.as_os_str() == "-" && self.file.as_os_str() == "-";
        ensure!(!both_piped, "FILE and --board cannot both be standard input");
        let boards = puzzles(board, &self.flags.side_reader(board), range).context("--board")?;
        let [puzzle] = <[Board; 1]>::try_from(boards).map_err(|boards| {
            anyhow!("--board takes one board, but {} holds {}", name(board), boards.len())
        })?;
        Ok(puzzle)
    }

    /// The file, as messages name it.
    pub fn name(&self) -> String {
        name(&self.file)
    }
}

/// The largest size allowed, and what for.
type SizeRange<'a> = (usize, &'a str);

pub const ANY_SIZE: SizeRange = (Board::MAX_SIZE, "a board");

/// The boards of a `BOARD` argument. A number is a size, even if a file has that name.
fn puzzles(board: &Path, reader: &Reader, range: SizeRange) -> anyhow::Result<Vec<Board>> {
    let (text, (limit, purpose)) = (board.to_string_lossy(), range);
    if is_number(board) {
        return Ok(vec![Board::new(size_within(&text, range)?)?]);
    }
    if text != "-" && matches!(board.try_exists(), Ok(false)) {
        bail!("{text:?} is neither a size nor a file: {purpose} takes a size from 1 to {limit}");
    }
    reader.puzzles(open(board)?).with_context(|| name(board))
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> anyhow::Result<Box<dyn Read>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", name(path)))?))
}

fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "standard input".into() } else { path.display().to_string() }
}

fn is_number(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn size_within(text: &str, range: SizeRange) -> anyhow::Result<usize> {
    let size = text.parse().ok().filter(|size| (1..=range.0).contains(size));
    size.ok_or_else(|| anyhow!(out_of_range(text, range)))
}

fn out_of_range(size: &str, (limit, purpose): SizeRange) -> String {
    format!("size {size} is out of range: {purpose} takes a size from 1 to {limit}")
}

fn parse_size(text: &str) -> anyhow::Result<usize> {
    size_within(text, ANY_SIZE)
}

fn parse_mark(text: &str) -> anyhow::Result<(char, Mark)> {
    let mut characters = text.chars();
    match (characters.next(), characters.as_str().strip_prefix('=')) {
        (Some(character), Some(meaning)) => Ok((character, meaning.parse()?)),
        _ => bail!("write one character, then =queen, =blocked or =free, as in '*=blocked'"),
    }
}
