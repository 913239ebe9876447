//! A game as lines of text, with each region in its colour.

use std::io::{self, Write};

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use queens::Square;
use queens::hint::{Moves, Sign, Step};
use queens::picture::region_colours;
use queens::rules::Puzzle;

/// Writes a text that holds a board. Unless the stream is a terminal, the colours are taken out, and
/// with them the spaces that end a row.
pub fn write(stream: impl RawStream + AsLockedWrite, text: &str) -> io::Result<()> {
    let mut stream = AutoStream::auto(stream);
    match stream.current_choice() {
        ColorChoice::Never => stream.write_all(text.replace(" \x1b[0m\n", "\n").as_bytes()),
        _ => stream.write_all(text.as_bytes()),
    }
}

/// The board under the numbers of its columns, and a key to its signs. With no `colours`, the regions
/// get those of a picture.
pub fn show(puzzle: &Puzzle, moves: &Moves, steps: &[Step], colours: &[[u8; 3]]) -> String {
    let (size, map, mut signs) = (puzzle.size(), puzzle.map(), moves.signs(puzzle, steps));
    let usual = map.map(region_colours).unwrap_or_default();
    let colours = if colours.is_empty() { &usual } else { colours };
    let label = |region| map.and_then(|map| map.label(region)).unwrap_or_default();
    let widest = (0..size).map(|region| width(label(region))).max().unwrap_or(0);
    let cell = |at: Square| {
        let sign = signs[at.row * size + at.column];
        let Some(region) = map.and_then(|map| map.region(at)) else {
            return format!("  {}", if sign == Sign::Free { '.' } else { symbol(sign) });
        };
        let (colour, padding) =
            (escape(colours[region]), " ".repeat(widest - width(label(region))));
        format!("{colour} {padding}{}{}\x1b[0m", label(region), symbol(sign))
    };
    let number = |column| match map {
        Some(_) => format!("{column:>0$} ", widest + 1),
        None => format!("{column:>3}"),
    };
    let mut text = format!("   {}\n", (1..=size).map(number).collect::<String>().trim_end());
    for row in 0..size {
        let cells: String = (0..size).map(|column| cell(Square::new(row, column))).collect();
        text += &format!("{:>2} {cells}\n", row + 1);
    }
    signs.retain(|&sign| sign != Sign::Free);
    signs.sort();
    signs.dedup();
    let key: Vec<_> =
        signs.iter().map(|&sign| format!("{} {}", symbol(sign), sign.meaning())).collect();
    if key.is_empty() { text } else { format!("{text}    {}\n", key.join("   ")) }
}

/// None is a letter, since a region's label stands before it.
fn symbol(sign: Sign) -> char {
    match sign {
        Sign::Free => ' ',
        Sign::Queen => '♛',
        Sign::RuledOut => '-',
        Sign::Cause => '*',
        Sign::NewQueen => '+',
        Sign::NewCross => '×',
        Sign::WrongQueen => '!',
        Sign::WrongCross => '?',
    }
}

/// The columns that a label takes, near enough: emoji and Chinese characters take two.
fn width(label: &str) -> usize {
    label.chars().map(|character| 1 + usize::from(character >= '⚪')).sum()
}

/// Black or white on this colour. A terminal that does not claim true colour gets the nearest of 216.
fn escape(colour @ [red, green, blue]: [u8; 3]) -> String {
    let ink = if colour.into_iter().map(u32::from).sum::<u32>() < 3 * 110 { 231 } else { 16 };
    if std::env::var("COLORTERM").is_ok_and(|it| it == "truecolor" || it == "24bit") {
        return format!("\x1b[38;5;{ink};48;2;{red};{green};{blue}m");
    }
    let [red, green, blue] = colour.map(|value| value.saturating_sub(35) / 40);
    format!("\x1b[38;5;{ink};48;5;{}m", 16 + 36 * red + 6 * green + blue)
}
