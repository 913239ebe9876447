//! Steps that are kept for many sheets to follow, with their endings as programs for the kernel.

use std::ops::Range;

use super::super::geometry::Key;
use crate::kernel::fields::{FETCH_AHEAD, MOST_SUMMED, Program};
use crate::kernel::fits::Endings;

/// A batch is full once it has so many placements and steps.
const LENGTH: usize = 1 << 18;
/// Four rows can be put on four columns in 24 ways. The rest is room to copy a fixed number.
const GROUP_ROOM: usize = 24 + MOST_SUMMED;
/// There are at most so many ways to choose four columns of sixteen.
const MOST_GROUPS: usize = 1820;

/// Filters the keys by a queen, which gives those at this depth, and runs some programs on them.
pub(super) struct Step {
    pub depth: usize,
    pub queen: Key,
    pub programs: Range<usize>,
}

/// Where a program lies in its batch.
struct Stored {
    row_set: usize,
    entries: [Range<usize>; 2],
    runs: [u16; MOST_SUMMED],
    groups: usize,
    placements: usize,
}

/// The placements of one program that have the same columns.
#[derive(Clone, Copy)]
struct Group {
    len: u8,
    placements: [[u8; 2]; GROUP_ROOM],
}

/// The groups that have one number of placements, and those placements.
struct Run {
    len: usize,
    groups: Vec<u32>,
    placements: Vec<[u8; 2]>,
}

pub(super) struct Batch {
    pub steps: Vec<Step>,
    programs: Vec<Stored>,
    entries: Vec<[u8; 4]>,
    groups: Vec<u32>,
    placements: Vec<[u8; 2]>,
    /// What the next program is sorted into: each group, those in use, and their runs.
    sorted: Vec<Group>,
    used: Vec<u16>,
    runs: [Run; MOST_SUMMED],
}

impl Batch {
    pub fn new() -> Self {
        let (steps, programs, entries, placements) = Default::default();
        let room = MOST_GROUPS * 24 / MOST_SUMMED + MOST_GROUPS;
        let run =
            |_| Run { len: 0, groups: vec![0; room], placements: vec![[0; 2]; room * MOST_SUMMED] };
        Self {
            steps,
            programs,
            entries,
            groups: Vec::new(),
            placements,
            sorted: Vec::new(),
            used: vec![0; MOST_GROUPS + 1],
            runs: std::array::from_fn(run),
        }
    }

    /// Empties it, for a table of so many groups.
    pub fn reset(&mut self, groups: usize) {
        self.clear();
        self.sorted.resize(groups, Group { len: 0, placements: [[0; 2]; _] });
    }

    pub fn is_full(&self) -> bool {
        let records = self.steps.len() + self.programs.len();
        self.placements.len() + self.entries.len() + 16 * records >= LENGTH
    }

    pub fn add_step(&mut self, depth: usize, queen: Key) {
        self.steps.pop_if(|last| last.programs.is_empty() && last.depth >= depth);
        self.steps.push(Step { depth, queen, programs: self.programs.len()..self.programs.len() });
    }

    /// Adds a program to the last step.
    pub fn add_program(&mut self, row_set: usize, endings: Endings) {
        let first = (row_set * self.sorted.len()) as u32;
        let (sorted, used, mut in_use) = (&mut self.sorted[..], &mut self.used[..], 0);
        for ending in endings.all {
            let group = &mut sorted[usize::from(ending.group)];
            used[in_use] = ending.group;
            in_use += usize::from(group.len == 0);
            group.placements[usize::from(group.len)] = ending.pairs;
            group.len += 1;
        }
        for &number in &used[..in_use] {
            let Group { len, placements } = &mut sorted[usize::from(number)];
            let len = usize::from(std::mem::take(len));
            for start in (0..len).step_by(MOST_SUMMED) {
                let each = (len - start).min(MOST_SUMMED);
                let run = &mut self.runs[each - 1];
                run.groups[run.len] = first + u32::from(number);
                run.placements[run.len * each..][..MOST_SUMMED]
                    .copy_from_slice(&placements[start..][..MOST_SUMMED]);
                run.len += 1;
            }
        }

        let entries = endings.pairs.map(|pairs| {
            self.entries.extend(pairs);
            self.entries.len() - pairs.len()..self.entries.len()
        });
        let runs = self.runs.each_ref().map(|run| run.len as u16);
        let (groups, placements) = (self.groups.len(), self.placements.len());
        self.programs.push(Stored { row_set, entries, runs, groups, placements });
        self.steps.last_mut().expect("endings follow a step").programs.end += 1;
        for (each, run) in (1..).zip(&mut self.runs) {
            self.groups.extend(&run.groups[..run.len]);
            self.placements.extend(&run.placements[..run.len * each]);
            run.len = 0;
        }
    }

    pub fn finish(&mut self) {
        self.groups.extend([0; FETCH_AHEAD]);
    }

    /// A program of a finished batch, and the number of the set of rows that it is for.
    #[inline(always)]
    pub fn program(&self, index: usize) -> (usize, Program<'_>) {
        let Stored { row_set, entries: [upper, lower], runs, groups, placements } =
            &self.programs[index];
        let program = Program {
            entries: [&self.entries[upper.clone()], &self.entries[lower.clone()]],
            runs: *runs,
            groups: &self.groups[*groups..],
            placements: &self.placements[*placements..],
        };
        (*row_set, program)
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.programs.clear();
        self.entries.clear();
        self.groups.clear();
        self.placements.clear();
    }
}
