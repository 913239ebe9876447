//! The placements of a quadrant: all ways to put one queen in each of some rows and some columns,
//! where the rows have one parity and so have the columns.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::geometry::{Geometry, Key, LineSet};
use crate::bits::members;

/// Placements of up to this many queens are remembered: at most 6! = 720 for each choice of lines.
const REMEMBERED_QUEENS: u32 = 6;
const LONGEST_LIST: usize = 720;
/// All is forgotten once this many keys, or a sixteenth as many lists, are remembered. It holds
/// what one tile needs up to n=22, and more gains little.
const REMEMBERED_KEYS: usize = 1 << 18;

/// Builds placements a row at a time from smaller ones, which similar arms share.
pub(super) struct Quadrants<'a> {
    pub geometry: &'a Geometry,
    lists: FxHashMap<(LineSet, LineSet), Range<u32>>,
    keys: Vec<Key>,
    batch: Box<[Key; LONGEST_LIST]>,
}

impl<'a> Quadrants<'a> {
    /// The most memory that a value takes, allowing for the growth of its tables.
    pub const BYTES: usize = 16 * REMEMBERED_KEYS;

    pub fn new(geometry: &'a Geometry) -> Self {
        let batch = Box::new([0; LONGEST_LIST]);
        Self { geometry, lists: FxHashMap::default(), keys: Vec::new(), batch }
    }

    /// Shows `visit` the keys of all placements, in batches. The order is always the same.
    pub fn each(&mut self, rows: LineSet, columns: LineSet, visit: &mut impl FnMut(&[Key])) {
        if rows == 0 { visit(&[0]) } else { self.extend(rows, columns, 0, visit) }
    }

    fn extend(
        &mut self,
        rows: LineSet,
        columns: LineSet,
        placed: Key,
        visit: &mut impl FnMut(&[Key]),
    ) {
        let row = self.innermost(rows);
        let rows = rows ^ 1 << row;
        for column in members((columns & self.geometry.allowed[row]).into()) {
            let queen = self.geometry.key(row, column);
            if queen & placed != 0 {
                continue;
            }
            let (columns, placed) = (columns ^ 1 << column, placed | queen);
            if rows.count_ones() > REMEMBERED_QUEENS {
                self.extend(rows, columns, placed, visit);
                continue;
            }
            if self.keys.len().max(16 * self.lists.len()) >= REMEMBERED_KEYS {
                self.keys.clear();
                self.lists.clear();
            }
            let list = self.list(rows, columns);
            visit(fitting(&self.keys[list], placed, &mut self.batch[..]));
        }
    }

    /// Where in `keys` the placements are, once they have been built.
    fn list(&mut self, rows: LineSet, columns: LineSet) -> Range<usize> {
        if let Some(list) = self.lists.get(&(rows, columns)) {
            return list.start as usize..list.end as usize;
        }
        let mut parts = [(0, 0, 0); REMEMBERED_QUEENS as usize];
        if rows != 0 {
            let row = self.innermost(rows);
            let choices = members((columns & self.geometry.allowed[row]).into());
            for (part, column) in parts.iter_mut().zip(choices) {
                let rest = self.list(rows ^ 1 << row, columns ^ 1 << column);
                *part = (self.geometry.key(row, column), rest.start, rest.end);
            }
        }
        let start = self.keys.len();
        if rows == 0 {
            self.keys.push(0);
        }
        for (queen, from, to) in parts {
            let batch = fitting(&self.keys[from..to], queen, &mut self.batch[..]);
            self.keys.extend_from_slice(batch);
        }
        self.lists.insert((rows, columns), start as u32..self.keys.len() as u32);
        start..self.keys.len()
    }

    /// The row nearest the centre. The arms of a block differ there, so what is left is shared.
    fn innermost(&self, rows: LineSet) -> usize {
        let centre = self.geometry.size / 2;
        let below = (rows >> centre).trailing_zeros() as usize;
        let above = (u64::from(rows) << 32 << (32 - centre)).leading_zeros() as usize;
        if below <= above { centre + below } else { centre - 1 - above }
    }
}

/// Adds the queens already `placed` to each key that fits around them.
fn fitting<'b>(keys: &[Key], placed: Key, batch: &'b mut [Key]) -> &'b [Key] {
    let mut len = 0;
    for &key in keys {
        batch[len] = key | placed;
        len += usize::from(key & placed == 0);
    }
    &batch[..len]
}
