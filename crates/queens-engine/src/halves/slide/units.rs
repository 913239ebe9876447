//! The numbering `halves-2`. Journals depend on it, so it can never change: add another beside it.
//!
//! A *unit* has a strip of blocks in each place for rows, and one block in each place for columns.
//! Units run by class, first columns, first rows, second columns and second rows, so that neighbours
//! share their plans.

use super::super::geometry::Geometry;
use super::super::segments::Segments;
use super::class::{Class, Tile};
use super::necklace::{BLOCK_NECKLACES, even_parts};

#[derive(Clone, Copy)]
pub(super) struct Unit<'a> {
    pub class: usize,
    /// The blocks of first rows, and those of second rows.
    pub rows: [&'a [usize]; 2],
    /// The block of first columns, and that of second columns.
    pub columns: [usize; 2],
}

impl Unit<'_> {
    pub fn tile(&self, first_rows: usize, second_rows: usize) -> Tile {
        [first_rows, second_rows, self.columns[0], self.columns[1]]
    }
}

/// What the units of a segment share.
pub(super) struct Common {
    first_columns: usize,
    /// Every block of second columns below this one is taken.
    second_columns: usize,
    /// The strips of first rows, and those of second rows.
    strips: [Vec<Vec<usize>>; 2],
}

pub(super) struct Units {
    pub classes: Vec<Class>,
    pub segments: Segments<Common>,
}

/// About so many necklaces make a strip of first rows. Twice as many would save a fifth of the time
/// or more. With these, at size 28, a unit's tallies take under 200 MB and its plans some 4 GB.
pub(super) fn strip_necklaces(class: &Class) -> usize {
    match class.crowd {
        ..=7 => 40,
        8 => 32,
        9 => 24,
        10 => 6,
        _ => BLOCK_NECKLACES,
    }
}

impl Units {
    pub fn new(geometry: &Geometry) -> Self {
        let (classes, mut segments) = (Class::all(geometry), Segments::new());
        for (index, class) in classes.iter().enumerate() {
            let leads = |family: usize, at: usize| at >= class.families[family][at].mirrored;
            // Only tiles that can have a weight are numbered. Their first columns are the last of
            // their kin, no place that can change with that one has later kin, and their second rows
            // are no less than their mirror image.
            for (first_columns, block) in class.families[0].iter().enumerate() {
                if first_columns + 1 < block.end_of_kin {
                    continue;
                }
                let seconds =
                    if class.has_one_family() { block.end_of_kin } else { class.families[1].len() };
                // Beside second rows that a flip keeps, only those that lead have a weight.
                let mut first_rows = Vec::from_iter(0..block.end_of_kin);
                first_rows.sort_by_key(|&block| !leads(0, block));
                let second_rows = Vec::from_iter((0..seconds).filter(|&block| leads(1, block)));
                let strips = [
                    strips(class, 0, &first_rows, strip_necklaces(class)),
                    strips(class, 1, &second_rows, BLOCK_NECKLACES),
                ];
                let units = strips[0].len() * seconds * strips[1].len();
                segments.push(
                    units,
                    index,
                    Common { first_columns, second_columns: seconds, strips },
                );
            }
        }
        Self { classes, segments }
    }

    /// The unit with this number, which must exist.
    pub fn get(&self, number: u64) -> Unit<'_> {
        let (segment, index) = self.segments.find(number);
        let Common { first_columns, second_columns, strips: [firsts, seconds] } = &segment.common;
        let (run, second_rows) = (index / seconds.len(), index % seconds.len());
        Unit {
            class: segment.class,
            rows: [&firsts[run / second_columns], &seconds[second_rows]],
            columns: [*first_columns, run % second_columns],
        }
    }
}

/// Cuts some blocks of a family into strips of about so many necklaces.
fn strips(class: &Class, family: usize, blocks: &[usize], necklaces: usize) -> Vec<Vec<usize>> {
    let all: usize = blocks.iter().map(|&at| class.families[family][at].necklaces.len()).sum();
    even_parts(blocks, all.div_ceil(necklaces)).map(Vec::from).collect()
}
