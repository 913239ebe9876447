//! What the word in the place of `BOARD` or `FILE` stands for: sizes, a file, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use queens::Board;
use queens::rules::{Puzzle, Rules};
use queens::text::Reader;

use super::screenshot::{Content, bare_map, recognise};

/// The largest size allowed, and what for: words that complete "... takes a size from 1 to", as
/// "counting an open board" does.
pub type SizeRange<'a> = (usize, &'a str);

pub const ANY_SIZE: SizeRange = (Board::MAX_SIZE, "a board");

/// The sizes of the open boards whose solutions can all be found.
pub const fn enumerable(purpose: &str) -> SizeRange<'_> {
    (Board::MAX_SIZE_TO_ENUMERATE, purpose)
}

pub type Stream = Box<dyn Iterator<Item = anyhow::Result<Puzzle>>>;

/// The puzzles of a `BOARD` argument, as they are read. Of a screenshot only the map is taken.
pub fn puzzles(
    board: &Path,
    rules: Rules,
    reader: &Reader,
    range: SizeRange,
) -> anyhow::Result<Stream> {
    Ok(match content(board, rules, reader, range)? {
        Content::Screenshot(screenshot) => {
            Box::new(std::iter::once(Ok(bare_map(screenshot, &name(board)))))
        }
        Content::Text(puzzles) => puzzles,
    })
}

/// What a `BOARD` argument holds. A number is a size, even if a file has that name.
pub fn content(
    board: &Path,
    rules: Rules,
    reader: &Reader,
    range: SizeRange,
) -> anyhow::Result<Content<Stream>> {
    let (text, (limit, purpose)) = (board.to_string_lossy(), range);
    if is_number(&text) {
        let size = size_within(&text, range)?;
        return Ok(Content::Text(open_boards(size..=size, rules)));
    }
    if is_absent(board) {
        ensure!(rules != Rules::Regions, "cannot read the map {text:?}: there is no such file");
        ensure!(ends(board).is_none(), "{text} is a range of sizes, which only `count` takes");
        bail!("{text:?} is neither a size nor a file: {purpose} takes a size from 1 to {limit}");
    }
    let name = name(board);
    let text = match recognise(open(board)?, &name, rules)? {
        Content::Screenshot(screenshot) => return Ok(Content::Screenshot(screenshot)),
        Content::Text(text) => text,
    };
    let puzzles = reader.puzzles_under(rules, text).with_context(|| name.clone())?;
    Ok(Content::Text(Box::new(puzzles.map(move |puzzle| puzzle.with_context(|| name.clone())))))
}

pub fn open_boards(sizes: RangeInclusive<usize>, rules: Rules) -> Stream {
    Box::new(sizes.map(move |size| {
        ensure!(
            rules != Rules::Regions,
            "--rules regions needs a file with a map, not a size; `queens generate` makes one"
        );
        Ok(Puzzle::new(Board::new(size)?, rules)?)
    }))
}

/// The sizes of an argument such as `4..12`, if it is one.
pub fn sizes(board: &Path, range: SizeRange) -> anyhow::Result<Option<RangeInclusive<usize>>> {
    let Some((first, last)) = ends(board) else { return Ok(None) };
    let text = board.display();
    ensure!(
        is_number(first) && is_number(last),
        "{text} is no range: write both ends, as in 4..12"
    );
    let (first, last) = (size_within(first, range)?, size_within(last, range)?);
    ensure!(first <= last, "the range {text} runs backwards: write {last}..{first}");
    Ok(Some(first..=last))
}

/// The two sides of what is meant as a range, well formed or not. A file of that name comes first.
fn ends(board: &Path) -> Option<(&str, &str)> {
    let text = board.to_str()?;
    let is_numeric = text.chars().all(|c| c.is_ascii_digit() || ".=+-".contains(c));
    text.split_once("..").filter(|_| is_numeric && !board.exists())
}

fn is_absent(path: &Path) -> bool {
    !is_piped(path) && matches!(path.try_exists(), Ok(false))
}

pub fn is_piped(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> anyhow::Result<Box<dyn Read>> {
    if is_piped(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", name(path)))?))
}

pub fn name(path: &Path) -> String {
    if is_piped(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn size_within(text: &str, range: SizeRange) -> anyhow::Result<usize> {
    let size = text.parse().ok().filter(|size| (1..=range.0).contains(size));
    size.ok_or_else(|| anyhow!(out_of_range(text, range)))
}

pub fn out_of_range(size: &str, (limit, purpose): SizeRange) -> String {
    format!("size {size} is out of range: {purpose} takes a size from 1 to {limit}")
}
