//! A file that may be a screenshot, which is known by how it starts.

use std::io::{self, Cursor, Read};

use anyhow::{Context, ensure};
use queens::hint::Moves;
use queens::rules::{Puzzle, Rules};
use queens::screenshot::{Screenshot, is_picture};

use crate::outcome::note;
use crate::terminal_board;

/// Enough to tell a picture from a text.
const START: usize = 4;

pub enum Content<T> {
    Screenshot(Screenshot),
    Text(T),
}

/// Reads a picture whole. A text is given back unread.
pub fn recognise(
    mut file: Box<dyn Read>,
    name: &str,
    rules: Rules,
) -> anyhow::Result<Content<Box<dyn Read>>> {
    let (mut bytes, unreadable) = (Vec::new(), || format!("cannot read {name}"));
    file.by_ref().take(START as u64).read_to_end(&mut bytes).with_context(unreadable)?;
    if bytes.len() < START {
        // A terminal must not be asked for the end of its input twice.
        return Ok(Content::Text(Box::new(Cursor::new(bytes))));
    } else if !is_picture(&bytes) {
        return Ok(Content::Text(Box::new(Cursor::new(bytes).chain(file))));
    }
    ensure!(
        rules == Rules::Regions,
        "{name} is a picture, and only a map of coloured regions is read from one: give --rules regions"
    );
    file.read_to_end(&mut bytes).with_context(unreadable)?;
    Screenshot::from_bytes(&bytes).map(Content::Screenshot).context(name.to_owned())
}

/// The map without its moves. It is shown on standard error, so that the user can see that it is right.
pub fn bare_map(Screenshot { map, moves, colours, .. }: Screenshot, name: &str) -> Puzzle {
    let puzzle = Puzzle::from(map);
    note(format_args!("{name} shows this map:"));
    let shown = terminal_board::show(&puzzle, &Moves::default(), &[], &colours);
    let _ = terminal_board::write(io::stderr(), &shown);
    if !moves.is_empty() {
        let (crowns, crosses) = (moves.queens.len(), moves.crosses.len());
        note(format_args!(
            "its crowns ({crowns}) and crosses ({crosses}) are left out; `queens hint` takes them as moves"
        ));
    }
    puzzle
}
