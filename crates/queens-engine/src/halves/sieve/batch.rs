//! Steps that are kept for many sheets to follow, with their endings as programs for the kernel.

use std::ops::Range;

use super::super::geometry::Key;
use super::endings::UNWANTED;
use crate::kernel::fields::{FETCH_AHEAD, MOST_SUMMED, Pair, Program};
use crate::kernel::fits::Endings;

/// A batch is full once it has so many placements and steps.
const LENGTH: usize = 1 << 19;
/// There are at most so many ways to choose four columns of sixteen.
const MOST_GROUPS: usize = 1820;
/// Four rows can be put on four columns in 24 ways.
const MOST_ENDINGS: usize = 24 * MOST_GROUPS;

/// Filters the keys by a queen, which gives those at this depth, and runs some programs on them.
pub(super) struct Step {
    pub depth: usize,
    pub queen: Key,
    pub programs: Range<usize>,
}

/// Where a program lies in its batch.
struct Stored {
    row_set: usize,
    pairs: Range<usize>,
    runs: [u16; MOST_SUMMED],
    groups: usize,
    placements: usize,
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
    pairs: Vec<Pair>,
    groups: Vec<u32>,
    placements: Vec<[u8; 2]>,
    /// For the next program: its placements, where each group of them starts, and their runs.
    next: Vec<[u8; 2]>,
    starts: Vec<u16>,
    runs: [Run; MOST_SUMMED],
}

impl Batch {
    pub fn new() -> Self {
        let (steps, programs, pairs, placements) = Default::default();
        let room = MOST_ENDINGS / MOST_SUMMED + MOST_GROUPS;
        let run =
            |_| Run { len: 0, groups: vec![0; room], placements: vec![[0; 2]; room * MOST_SUMMED] };
        Self {
            steps,
            programs,
            pairs,
            groups: Vec::new(),
            placements,
            next: vec![[0; 2]; MOST_ENDINGS + MOST_SUMMED],
            starts: vec![0; MOST_GROUPS + 1],
            runs: std::array::from_fn(run),
        }
    }

    pub fn is_full(&self) -> bool {
        let records = self.steps.len() + self.programs.len();
        self.placements.len() + 3 * self.pairs.len() + 16 * records >= LENGTH
    }

    pub fn add_step(&mut self, depth: usize, queen: Key) {
        self.steps.pop_if(|last| last.programs.is_empty() && last.depth >= depth);
        self.steps.push(Step { depth, queen, programs: self.programs.len()..self.programs.len() });
    }

    /// Adds a program to the last step. The counters of its groups are numbered from `first`.
    pub fn add_program(&mut self, row_set: usize, first: usize, endings: Endings) {
        let (starts, mut len, mut last) = (&mut self.starts[..], 0, UNWANTED);
        for (at, (ending, next)) in endings.all.iter().zip(&mut self.next).enumerate() {
            (*next, starts[len]) = (ending.pairs, at as u16);
            len += usize::from(ending.group != last);
            last = ending.group;
        }
        starts[len] = endings.all.len() as u16;
        for group in starts[..=len].windows(2) {
            let (mut start, end) = (usize::from(group[0]), usize::from(group[1]));
            let group = first as u32 + u32::from(endings.all[start].group);
            while start < end {
                let each = (end - start).min(MOST_SUMMED);
                let run = &mut self.runs[each - 1];
                run.groups[run.len] = group;
                run.placements[run.len * each..][..MOST_SUMMED]
                    .copy_from_slice(&self.next[start..][..MOST_SUMMED]);
                run.len += 1;
                start += MOST_SUMMED;
            }
        }

        let pairs = self.pairs.len()..self.pairs.len() + endings.pairs.len();
        self.pairs.extend(endings.pairs);
        let runs = self.runs.each_ref().map(|run| run.len as u16);
        let (groups, placements) = (self.groups.len(), self.placements.len());
        self.programs.push(Stored { row_set, pairs, runs, groups, placements });
        self.steps.last_mut().expect("endings follow a step").programs.end += 1;
        for (each, run) in (1..).zip(&mut self.runs) {
            self.groups.extend(&run.groups[..run.len]);
            self.placements.extend(&run.placements[..run.len * each]);
            run.len = 0;
        }
    }

    pub fn finish(&mut self) {
        self.groups.extend([0; FETCH_AHEAD]);
        self.placements.extend([[0; 2]; MOST_SUMMED]);
    }

    /// A program of a finished batch, and the number of the set of rows that it is for.
    #[inline(always)]
    pub fn program(&self, index: usize) -> (usize, Program<'_>) {
        let Stored { row_set, pairs, runs, groups, placements } = &self.programs[index];
        let program = Program {
            pairs: &self.pairs[pairs.clone()],
            runs: *runs,
            groups: &self.groups[*groups..],
            placements: &self.placements[*placements..],
        };
        (*row_set, program)
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.programs.clear();
        self.pairs.clear();
        self.groups.clear();
        self.placements.clear();
    }
}
