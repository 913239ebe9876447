//! Both sieves on every kernel, against a test of each pair of keys.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::super::geometry::LineSet;
use super::*;
use crate::bits::members;
use crate::kernel::KernelTask;
use crate::kernel::tests::on_every_kernel;

/// The sets of rows and of columns of one quadrant, and the sheets and fields of the other.
#[derive(Clone)]
struct Trial {
    size: usize,
    arms: [Vec<LineSet>; 4],
    most_keys: usize,
    is_sparse: bool,
    /// How often the counts are added to the table.
    times: u64,
}

impl Trial {
    /// Has so many random arms of each kind, with so many queens in each quadrant.
    fn new(size: usize, queens: [usize; 2], lens: [usize; 4], random: &mut Pcg64Mcg) -> Self {
        let (geometry, colour) = (Geometry::open(size), random.random_range(0..2));
        let arms = [0, 1, 2, 3].map(|place| {
            let lines = geometry.lines((place / 2) ^ (place % 2 * colour));
            let arm = |_| {
                let mut lines = Vec::from_iter(members(lines.into()).map(|at| 1 << at));
                lines.sort_by_cached_key(|_| random.random::<u32>());
                lines[..queens[place / 2]].iter().sum()
            };
            let mut arms = Vec::from_iter((0..lens[place]).map(arm));
            arms.sort_unstable();
            arms.dedup();
            arms
        });
        Self { size, arms, most_keys: usize::MAX, is_sparse: false, times: 1 }
    }

    /// The counts by sheet, set of rows, set of columns and field.
    fn plainly(&self) -> Vec<u64> {
        let (geometry, [row_sets, column_sets, sheets, fields]) =
            (Geometry::open(self.size), &self.arms);
        let (mut quadrants, mut counts) = (Quadrants::new(&geometry), Vec::new());
        let mut keys = |rows: LineSet, columns: LineSet| {
            let mut all = Vec::new();
            quadrants.each(rows, columns, &mut |keys| all.extend_from_slice(keys));
            all
        };
        for &sheet in sheets {
            let theirs = Vec::from_iter(fields.iter().map(|&field| keys(sheet, field)));
            for (&rows, &columns) in
                row_sets.iter().flat_map(|a| column_sets.iter().map(move |b| (a, b)))
            {
                let ours = keys(rows, columns);
                let fitting = |key: &Key| ours.iter().filter(|&it| it & key == 0).count() as u64;
                counts.extend(
                    theirs.iter().map(|keys| self.times * keys.iter().map(fitting).sum::<u64>()),
                );
            }
        }
        counts
    }

    /// Returns the counts.
    fn assert_right(self) -> Vec<u64> {
        let expected = self.plainly();
        let squares: u128 = expected.iter().map(|&count| u128::from(count).pow(2)).sum();
        for is_sparse in [false, true] {
            for (kernel, found) in on_every_kernel(Self { is_sparse, ..self.clone() }) {
                assert!(
                    found.0 == expected && found.1 == squares,
                    "{kernel}, {is_sparse}: {:?}",
                    self.arms
                );
            }
        }
        expected
    }
}

impl KernelTask for Trial {
    /// The counts, and the product of the table with itself.
    type Output = (Vec<u64>, u128);

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (geometry, [row_sets, column_sets, sheets, fields]) =
            (Geometry::open(self.size), &self.arms);
        let mut table = Table::new(simd);
        table.clear(sheets.len(), row_sets.len(), column_sets.len());
        let task = Task {
            row_sets,
            column_sets: &Vec::from_iter(column_sets.iter().copied().zip(0..)),
            sheets,
            fields: std::array::from_fn(|field| fields.get(field).copied()),
            is_wanted: &|_, _| true,
            is_sparse: self.is_sparse,
        };
        let mut sieve = Sieve::new(simd, &geometry, self.most_keys);
        (0..self.times).for_each(|_| sieve.run(&task, &mut table, &Control::new()).unwrap());
        let (all, each) = (table.start(sheets.len(), 0), column_sets.len());
        let counts = (0..all).flat_map(|index| table.counts(index).into_iter().take(fields.len()));
        let pairs = Vec::from_iter((0..each as u16).map(|group| [group; 2]));
        let squares = (0..all).step_by(each).map(|start| table.product(&table, [start; 2], &pairs));
        (counts.collect(), squares.sum())
    }
}

#[test]
fn the_counts_are_those_of_testing_each_pair() {
    let random = &mut Pcg64Mcg::seed_from_u64(1);
    for queens in (0..=6).flat_map(|first| [0, 1, 3, 5].map(|second| [first, second])) {
        let size = random.random_range(2 * queens[0].max(queens[1]).max(1)..=32);
        Trial::new(size, queens, [3, 9, 2, FIELDS], random).assert_right();
    }
}

#[test]
fn keys_may_be_held_a_few_at_a_time() {
    let random = &mut Pcg64Mcg::seed_from_u64(2);
    for most_keys in [1, 100, 1000] {
        let trial = Trial { most_keys, ..Trial::new(21, [5, 5], [2, 4, 3, 9], random) };
        assert!(trial.assert_right().iter().any(|&count| count > 0));
    }
}

#[test]
fn steps_may_take_several_batches() {
    let random = &mut Pcg64Mcg::seed_from_u64(3);
    let counts = Trial::new(26, [7, 4], [3, 1000, 1, 2], random).assert_right();
    assert!(counts.iter().any(|&count| count > 0));
}

#[test]
fn a_counter_goes_past_sixteen_bits() {
    let trial = Trial::new(32, [5, 5], [1, 3, 2, 3], &mut Pcg64Mcg::seed_from_u64(4));
    let counts = Trial { times: 400, ..trial }.assert_right();
    assert!(
        counts.iter().any(|&it| it > 1 << 17) && counts.iter().any(|&it| it < 1 << 16),
        "{counts:?}"
    );
}
