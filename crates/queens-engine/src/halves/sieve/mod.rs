//! The sieve: a join for open boards, where one quadrant takes thousands of sets of columns at once.
//!
//! That quadrant's queens are placed a row at a time (`steps`). Each filters the keys of the other
//! quadrant, and removes over half of them. For the last four rows (`endings`) the keys that are left
//! are sliced into bits, and each ending is tested against 256 of them at once. How the keys that
//! fit are counted depends on whether they are many (`dense`) or few (`sparse`).

mod batch;
mod dense;
mod endings;
mod keys;
mod layers;
mod mesh;
mod sparse;
mod steps;
mod table;
mod tagged;
#[cfg(test)]
mod tests;

use batch::Batch;
use dense::Dense;
use endings::Choices;
use layers::Layers;
pub(super) use mesh::Task;
use mesh::{Meeting, Mesh, Room};
use sparse::Sparse;
use steps::Planner;
pub(super) use table::Table;
use table::field_of;

use super::geometry::{Geometry, Key};
use super::quadrant::Quadrants;
use crate::kernel::Simd;
use crate::kernel::fields::FIELDS;
use crate::kernel::fits::TAGS;
use crate::{Control, Error};

/// A key, with its copies at the greater depths, its mark or tag, and its share of the endings.
pub(super) const BYTES_PER_KEY: usize = 5 * size_of::<Key>();
/// The endings of one set of rows take no more than the shares of so many keys.
const KEYS_PER_ROW_SET: usize = 100_000;
/// The counters of a group in a table.
pub(super) const BYTES_PER_GROUP: usize = FIELDS * size_of::<u16>();
/// The most that a batch, or the keys that were found to fit, take with all the small buffers.
pub(super) const BYTES: usize = 8 << 20;
/// The most sheets of a task.
pub(super) const MOST_SHEETS: usize = TAGS / FIELDS;

pub(super) struct Sieve<'a, S: Simd> {
    simd: S,
    quadrants: Quadrants<'a>,
    /// The most keys that are held at once.
    most_keys: usize,
    room: Room<S>,
    /// For the sets of rows that are filled together.
    choices: Vec<Choices>,
}

impl<'a, S: Simd> Sieve<'a, S> {
    pub fn new(simd: S, geometry: &'a Geometry, most_keys: usize) -> Self {
        let zero = simd.splat(0);
        let room =
            Room { layers: Layers::new(zero), tables: Box::new([zero; _]), batch: Batch::new() };
        let row_sets = (most_keys / KEYS_PER_ROW_SET).clamp(1, MOST_SHEETS);
        let choices = std::iter::repeat_with(Choices::default).take(row_sets).collect();
        Self { simd, quadrants: Quadrants::new(geometry), most_keys, room, choices }
    }

    /// Adds to the table the ways to fill both quadrants.
    pub fn run(
        &mut self,
        task: &Task,
        table: &mut Table<S>,
        control: &Control,
    ) -> Result<(), Error> {
        assert!(task.sheets.len() <= MOST_SHEETS, "tags must tell the sheets apart");
        let Self { simd, quadrants, most_keys, room, choices } = self;
        let [mut sheets, mut row_sets] =
            [task.sheets, task.row_sets].map(|it| Vec::from_iter(it.iter().copied().enumerate()));
        row_sets.retain(|row_set| sheets.iter().any(|sheet| (task.is_wanted)(sheet.0, row_set.0)));
        sheets.retain(|sheet| row_sets.iter().any(|row_set| (task.is_wanted)(sheet.0, row_set.0)));
        if sheets.is_empty() || task.column_sets.is_empty() {
            return Ok(());
        }
        let meeting = Meeting { simd: *simd, task, table, room, control };
        let mesh: &mut dyn Mesh = match task.is_sparse {
            true => &mut Sparse::new(meeting),
            false => &mut Dense::new(meeting),
        };

        // The mesh is filled with keys and led through the steps, as often as it takes.
        let mut planner = Planner::new(*simd, quadrants.geometry, task.column_sets);
        let mut meet = |mesh: &mut dyn Mesh| {
            planner.lead(&row_sets, choices, mesh).and_then(|()| mesh.finish())
        };
        let (mut held, mut outcome) = (0, Ok(()));
        let mut fields = [None; FIELDS];
        (0..).zip(task.fields).for_each(|(number, columns)| fields[field_of(number)] = columns);
        for (sheet, rows) in sheets {
            for (field, columns) in fields.iter().enumerate() {
                let &Some(columns) = columns else { continue };
                quadrants.each(rows, columns, &mut |keys| {
                    if held >= *most_keys && outcome.is_ok() {
                        (held, outcome) = (0, meet(mesh));
                    }
                    if outcome.is_ok() {
                        held += keys.len();
                        mesh.put(sheet, field, keys);
                    }
                });
                std::mem::replace(&mut outcome, Ok(())).and(control.check())?;
            }
        }
        meet(mesh)
    }
}
