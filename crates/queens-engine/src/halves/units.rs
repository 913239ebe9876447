//! The numbering of units. Journals depend on it, so it can never change: add another beside it.
//!
//! A *unit* is a strip of tiles that differ only in their block of even rows. Units run by class,
//! block of even columns, strip, block of odd columns and block of odd rows, so that neighbours
//! share their plans.

use std::ops::Range;

use super::arms::{EVEN_COLUMNS, EVEN_ROWS, ODD_COLUMNS, ODD_ROWS};
use super::class::{Class, Symmetry, Tile};
use super::geometry::Geometry;
use super::segments::{Segment, Segments};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Unit {
    pub class: usize,
    /// The blocks of even rows.
    pub strip: Range<usize>,
    pub odd_rows: usize,
    pub even_columns: usize,
    pub odd_columns: usize,
}

impl Unit {
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        let Self { odd_rows, even_columns, odd_columns, .. } = *self;
        self.strip.clone().map(move |even_rows| [even_rows, odd_rows, even_columns, odd_columns])
    }
}

/// What the units of a segment share: a block of even columns and a strip.
pub(super) struct Common {
    even_columns: usize,
    strip: Range<usize>,
}

pub(super) struct Units {
    pub classes: Vec<Class>,
    /// For each class with odd symmetry, the blocks of odd lines that are no less than their twins.
    leaders: Vec<Vec<usize>>,
    pub segments: Segments<Common>,
}

/// The most blocks in a strip. A longer one spreads the cost of narrowing a sheet over more keys,
/// until its tallies outgrow the cache or, with crowded quadrants, its plan outgrows memory.
pub(super) fn strip_blocks(class: &Class) -> usize {
    match class.crowd {
        ..=8 => 16,
        9 => 4,
        _ => 2,
    }
}

impl Units {
    pub fn new(geometry: &Geometry) -> Self {
        let classes = Class::all(geometry);
        let leaders = |class: &Class| {
            let blocks = &class.families[ODD_ROWS];
            (0..blocks.len()).filter(|&index| index >= blocks[index].twin).collect()
        };
        let leaders = classes.iter().map(leaders).collect();
        let mut units = Self { classes, leaders, segments: Segments::new() };
        for (index, class) in units.classes.iter().enumerate() {
            for (even_columns, block) in class.families[EVEN_COLUMNS].iter().enumerate() {
                // Only tiles that can have a weight are numbered.
                let [even_rows, pairs] = match class.symmetry {
                    Symmetry::Balanced if even_columns < block.twin => continue,
                    Symmetry::Balanced | Symmetry::Lopsided => {
                        [even_columns + 1, (even_columns + 1).pow(2)]
                    }
                    Symmetry::Odd => {
                        let leaders = units.leaders[index].len();
                        [class.families[EVEN_ROWS].len(), leaders * (leaders + 1) / 2]
                    }
                    Symmetry::None => [
                        class.families[EVEN_ROWS].len(),
                        class.families[ODD_ROWS].len() * class.families[ODD_COLUMNS].len(),
                    ],
                };
                let strips = even_rows.div_ceil(strip_blocks(class));
                for strip in 0..strips {
                    let strip = strip * even_rows / strips..(strip + 1) * even_rows / strips;
                    units.segments.push(pairs, index, Common { even_columns, strip });
                }
            }
        }
        units
    }

    /// The unit with this number, which must exist.
    pub fn get(&self, number: u64) -> Unit {
        let (&Segment { class, common: Common { even_columns, ref strip }, .. }, pair) =
            self.segments.find(number);
        let in_rectangle = |width: usize| (pair / width, pair % width);
        let (odd_columns, odd_rows) = match self.classes[class].symmetry {
            Symmetry::Balanced | Symmetry::Lopsided => in_rectangle(even_columns + 1),
            Symmetry::None => in_rectangle(self.classes[class].families[ODD_ROWS].len()),
            Symmetry::Odd => {
                let line = ((8 * pair + 1).isqrt() - 1) / 2;
                (self.leaders[class][line], self.leaders[class][pair - line * (line + 1) / 2])
            }
        };
        Unit { class, strip: strip.clone(), odd_rows, even_columns, odd_columns }
    }
}
