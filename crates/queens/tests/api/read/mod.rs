//! The readers. Boards are compared as pictures, with `/` between rows and a space between boards.

mod dresses;
mod ledger;
mod properties;
mod refusals;
mod shapes;

use queens::Board;
use queens::text::{Base, ReadError, Reader};

/// A reader from settings such as `*=blocked size=8 base=0 first=2 pairs`.
fn reader(settings: &str) -> Reader {
    settings.split_whitespace().fold(Reader::new(), |reader, word| match word.split_once('=') {
        Some(("size", size)) => reader.size(size.parse::<usize>().unwrap()),
        Some(("first", first)) => reader.first(first.parse::<usize>().unwrap()),
        Some(("base", base)) => reader.base(base.parse::<Base>().unwrap()),
        Some((symbol, mark)) => reader.mark(symbol.parse().unwrap(), mark.parse().unwrap()),
        None => reader.format(Some(word.parse().unwrap())),
    })
}

fn picture(boards: &[Board]) -> String {
    let one = |board: &Board| {
        let mut rows = vec![vec!['.'; board.size()]; board.size()];
        board.blocked().for_each(|square| rows[square.row][square.column] = '#');
        board.queens().for_each(|square| rows[square.row][square.column] = 'Q');
        rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
    };
    boards.iter().map(one).collect::<Vec<_>>().join(" ")
}

fn puzzles(text: impl AsRef<[u8]>, settings: &str) -> Result<String, ReadError> {
    Ok(picture(&reader(settings).puzzles(text.as_ref())?))
}

fn answers(text: impl AsRef<[u8]>, settings: &str) -> Result<String, ReadError> {
    let answers = reader(settings).answers(text.as_ref(), None)?;
    let boards = answers.map(|answer| Ok(Board::try_from(answer?).unwrap()));
    Ok(picture(&boards.collect::<Result<Vec<_>, ReadError>>()?))
}
