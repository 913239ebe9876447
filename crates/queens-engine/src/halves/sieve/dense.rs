//! The sieve for a colour that most cells can fill in many ways. Each byte of a word has keys of one
//! field, so the keys that fit an ending are counted for all the fields at once. Steps are made a
//! batch at a time, and every sheet follows a batch before the next is made.

use super::super::geometry::Key;
use super::keys::{Keys, Marks};
use super::layers::PART_KEYS;
use super::mesh::{Meeting, Mesh, Room};
use super::steps::Follower;
use crate::Error;
use crate::kernel::Simd;
use crate::kernel::fields::Operands;
use crate::kernel::fits::Endings;

pub(super) struct Dense<'m, S: Simd> {
    meeting: Meeting<'m, S>,
    /// The number of each sheet, and its keys at each depth. The first and the last may be parts.
    sheets: Vec<(usize, Vec<Keys>)>,
    marks: Marks,
}

impl<'m, S: Simd> Dense<'m, S> {
    pub fn new(meeting: Meeting<'m, S>) -> Self {
        meeting.room.batch.clear();
        Self { meeting, sheets: Vec::new(), marks: Marks::new() }
    }

    fn follow_batch(&mut self) -> Result<(), Error> {
        self.meeting.room.batch.finish();
        for sheet in 0..self.sheets.len() {
            self.meeting.control.check()?;
            self.meeting.simd.run(
                #[inline(always)]
                || self.follow(sheet),
            );
        }
        self.meeting.room.batch.clear();
        Ok(())
    }

    #[inline(always)]
    fn follow(&mut self, sheet: usize) {
        let Self { meeting: Meeting { simd, task, table, room, .. }, marks, sheets } = self;
        let Room { layers, tables, batch } = &mut **room;
        let (sheet, depths) = &mut sheets[sheet];
        let wanted =
            Vec::from_iter((0..task.row_sets.len()).map(|at| (task.is_wanted)(*sheet, at)));
        for step in &batch.steps {
            if depths.len() == step.depth {
                depths.push(Keys::default());
            }
            if let [.., before, keys] = &mut depths[..=step.depth] {
                keys.filter(*simd, before, step.queen, marks);
            }
            let keys = &depths[step.depth];
            let most = if step.programs.is_empty() { 0 } else { keys.most() };
            for skipped in (0..most).step_by(PART_KEYS) {
                layers.slice(*simd, keys, skipped);
                let (layers, owners) = layers.get();
                let programs = step.programs.clone().map(|at| batch.program(at));
                for (row_set, program) in programs.filter(|it| wanted[it.0]) {
                    table.add(*sheet, row_set, |counters| {
                        simd.run_program(program, Operands { layers, owners, tables, counters })
                    });
                }
            }
        }
    }
}

impl<S: Simd> Mesh for Dense<'_, S> {
    fn put(&mut self, sheet: usize, field: usize, keys: &[Key]) {
        match self.sheets.last_mut() {
            Some((last, depths)) if *last == sheet => depths[0].extend(field, keys),
            _ => {
                self.sheets.push((sheet, vec![Keys::default()]));
                self.put(sheet, field, keys);
            }
        }
    }

    fn finish(&mut self) -> Result<(), Error> {
        self.follow_batch()?;
        self.sheets.clear();
        Ok(())
    }
}

impl<S: Simd> Follower for Dense<'_, S> {
    fn step(&mut self, depth: usize, queen: Key) -> Result<bool, Error> {
        if self.meeting.room.batch.is_full() {
            self.follow_batch()?;
        }
        self.meeting.room.batch.add_step(depth, queen);
        Ok(true)
    }

    fn end(&mut self, row_set: usize, endings: Endings) {
        self.meeting.room.batch.add_program(row_set, self.meeting.table.start(0, row_set), endings);
    }
}
