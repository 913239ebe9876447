//! The fields of a request, and the puzzle that it is about.

use std::error::Error;
use std::str::FromStr;

use queens::ask::Asker;
use queens::rules::{Map, Puzzle, Rules};
use queens::{Board, Control, Counter, Square};
use serde_json::Value;

pub type Outcome<T> = Result<T, Box<dyn Error>>;
pub type Reply = Outcome<Value>;

/// The largest board of the page: the largest that is counted, listed and traced.
pub const MAX_SIZE: usize = Board::MAX_SIZE_TO_ENUMERATE;
/// What the page calls the regions.
pub const REGION_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456";
/// For each worker, of which a laptop may run sixteen. Counts up to size 22 want no more.
const MEMORY: u64 = 256 << 20;

pub struct Request {
    fields: Value,
    pub control: Control,
}

impl Request {
    pub fn new(json: &str, control: Control) -> Outcome<Self> {
        Ok(Self { fields: serde_json::from_str(json)?, control })
    }

    /// `None` if the field is absent or null, and an error if `read` makes nothing of it.
    fn optional<'a, T>(
        &'a self,
        name: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Outcome<Option<T>> {
        let field = self.fields.get(name).filter(|field| !field.is_null());
        let unfit = || format!("the request's {name} is unfit").into();
        field.map(|field| read(field).ok_or_else(unfit)).transpose()
    }

    fn required<'a, T>(&'a self, name: &str, read: impl Fn(&'a Value) -> Option<T>) -> Outcome<T> {
        Ok(self.optional(name, read)?.ok_or_else(|| format!("the request has no {name}"))?)
    }

    pub fn is_set(&self, name: &str) -> Outcome<bool> {
        Ok(self.optional(name, Value::as_bool)? == Some(true))
    }

    pub fn text(&self, name: &str) -> Outcome<&str> {
        self.required(name, Value::as_str)
    }

    pub fn number(&self, name: &str) -> Outcome<usize> {
        self.required(name, index)
    }

    /// A field that is given as text, if it is given.
    pub fn parsed<T: FromStr<Err: Error + 'static>>(&self, name: &str) -> Outcome<Option<T>> {
        Ok(self.optional(name, Value::as_str)?.map(str::parse).transpose()?)
    }

    /// A list that is absent is empty.
    pub fn list<'a, T>(&'a self, name: &str, read: fn(&'a Value) -> Option<T>) -> Outcome<Vec<T>> {
        let each = |list: &'a Value| list.as_array()?.iter().map(read).collect();
        Ok(self.optional(name, each)?.unwrap_or_default())
    }

    pub fn squares(&self, name: &str) -> Outcome<Vec<Square>> {
        let size = self.number("size")?.max(1);
        let square = |place| Square::new(place / size, place % size);
        Ok(self.list(name, index)?.into_iter().map(square).collect())
    }

    pub fn rules(&self) -> Outcome<Rules> {
        Ok(self.parsed("rules")?.unwrap_or(Rules::Classic))
    }

    /// The board, with the player's queens as given ones.
    pub fn puzzle(&self) -> Outcome<Puzzle> {
        self.puzzle_with(&self.squares("queens")?)
    }

    /// The board with these queens instead.
    pub fn puzzle_with(&self, queens: &[Square]) -> Outcome<Puzzle> {
        let mut board = Board::new(self.number("size")?)?;
        for &square in queens {
            board.add_queen(square)?;
        }
        for square in self.squares("blocked")? {
            board.block(square)?;
        }
        Ok(match self.rules()? {
            Rules::Regions => {
                let letters = self.list("map", |it| REGION_LETTERS.chars().nth(index(it)?))?;
                let map = Map::new(letters.chunks(board.size()))?;
                Puzzle::with_map(board, map)?
            }
            rules => Puzzle::new(board, rules)?,
        })
    }

    /// Only the tests choose a `kernel` or a `numbering`.
    pub fn counter(&self) -> Outcome<Counter> {
        let mut counter = Counter::new().kernel(self.parsed("kernel")?.unwrap_or_default());
        if let Some(numbering) = self.parsed("numbering")? {
            counter = counter.numbering(numbering);
        }
        Ok(counter.memory(MEMORY).control(self.control.clone()))
    }

    pub fn asker(&self) -> Outcome<Asker> {
        let asker = Asker::new().kernel(self.parsed("kernel")?.unwrap_or_default());
        Ok(asker.memory(MEMORY).control(self.control.clone()))
    }
}

fn index(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}

/// The number by which the page knows a square.
pub fn place(square: Square, size: usize) -> usize {
    square.row * size + square.column
}

pub fn places(squares: impl IntoIterator<Item = Square>, size: usize) -> Vec<usize> {
    squares.into_iter().map(|square| place(square, size)).collect()
}
