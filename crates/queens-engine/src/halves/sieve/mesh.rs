//! What the two kinds of sieve have in common: their task, their room, and the way to feed them.

use super::super::geometry::{Key, LineSet};
use super::batch::Batch;
use super::layers::Layers;
use super::steps::Follower;
use super::table::Table;
use crate::kernel::Simd;
use crate::kernel::fields::{FIELDS, Tables};
use crate::{Control, Error};

/// The placements of one colour that are to be counted.
pub(in super::super) struct Task<'t> {
    /// The sets of rows and the sets of columns of one quadrant. Each of the latter comes with its
    /// group in the table.
    pub row_sets: &'t [LineSet],
    pub column_sets: &'t [(LineSet, u16)],
    /// The other quadrant has the rows of a *sheet* and the columns of a *field*. A field without any
    /// counts nothing.
    pub sheets: &'t [LineSet],
    pub fields: [Option<LineSet>; FIELDS],
    /// Whether the counts for a sheet and a set of rows are wanted, by their numbers. Others may be
    /// left out.
    pub is_wanted: &'t dyn Fn(usize, usize) -> bool,
    /// Whether most counts will be small. It changes only the speed.
    pub is_sparse: bool,
}

pub(super) struct Room<S: Simd> {
    pub layers: Layers<S::Word>,
    pub tables: Box<Tables<S::Word>>,
    pub batch: Batch,
}

/// What either kind of sieve works with.
pub(super) struct Meeting<'m, S: Simd> {
    pub simd: S,
    pub task: &'m Task<'m>,
    pub table: &'m mut Table<S>,
    pub room: &'m mut Room<S>,
    pub control: &'m Control,
}

/// Holds keys while they follow the steps.
pub(super) trait Mesh: Follower {
    /// Adds keys, in the order of their sheets and fields.
    fn put(&mut self, sheet: usize, field: usize, keys: &[Key]);

    /// Does what is left to do after the last step, and forgets the keys.
    fn finish(&mut self) -> Result<(), Error>;
}
