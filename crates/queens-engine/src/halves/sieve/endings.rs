//! The placements of the last four rows, each as a pair of upper queens and a pair of lower ones.
//!
//! They are listed once for a set of rows, and then filtered by each earlier queen, as keys are. For
//! that, a placement is the set of its *squares*: sixteen bits for each row, one for each column.

use super::super::geometry::Geometry;
use super::tagged::Tagged;
use crate::bits::members;
use crate::kernel::Simd;
use crate::kernel::fields::{ENTRIES, Pair};
use crate::kernel::fits::{Ending, Endings};

/// The rows of an ending. With three, filtering would take most of the time.
pub(super) const LAST_ROWS: usize = 4;
/// The group of a set of columns that has none.
pub(super) const UNWANTED: u16 = u16::MAX;

/// Columns of one parity: bit i stands for the i-th of them.
pub(super) type Columns = u16;
type Squares = u64;

const COLUMNS: usize = Columns::BITS as usize;
const FIRST_COLUMN: Squares = 0x0001_0001_0001_0001;

/// The number of a pair in its table. Its two columns are mixed, which spreads the numbers that are
/// in use over the cache.
fn number([first, second]: [usize; 2]) -> u8 {
    (first * COLUMNS + (first ^ second)) as u8
}

/// The placements of the last rows of one set of rows.
#[derive(Default)]
pub(super) struct Choices {
    /// At each depth, the pairs and the endings that no earlier queen attacks. The tag of a pair is
    /// its entry in the tables, and that of an ending has the numbers of its two pairs.
    depths: Vec<[Tagged; 2]>,
    /// For each earlier row and each column, the squares on a diagonal with it.
    attacks: Vec<[Squares; COLUMNS]>,
    /// Those of each entry.
    diagonals: Vec<[u8; 4]>,
}

impl Choices {
    /// Finds those at the next depth, whose queen is in this column. The rows that follow it can
    /// only take columns that are `free`.
    #[inline(always)]
    pub fn filter<S: Simd>(&mut self, simd: S, depth: usize, column: usize, free: Columns) {
        let attacked = self.attacks[depth][column] | (FIRST_COLUMN * Squares::from(!free));
        if let [.., before, after] = &mut self.depths[..depth + 2] {
            for (after, before) in after.iter_mut().zip(before) {
                after.filter(simd, before, attacked);
            }
        }
    }
}

pub(super) struct Finder<'a> {
    geometry: &'a Geometry,
    parity: usize,
    /// The group of each set of columns.
    groups: Vec<u16>,
    /// Every way to give the last rows different columns, with the numbers of its pairs. Those with
    /// the same columns come together.
    orders: Vec<(Squares, [u8; 2])>,
    pairs: Vec<Pair>,
    found: Vec<Ending>,
}

impl<'a> Finder<'a> {
    /// The last rows can take any of `sets`, which have one column for each of those rows.
    pub fn new(
        geometry: &'a Geometry,
        parity: usize,
        groups: Vec<u16>,
        sets: impl Iterator<Item = Columns>,
    ) -> Self {
        let (orders, pairs, found) = Default::default();
        let mut finder = Self { geometry, parity, groups, orders, pairs, found };
        sets.for_each(|set| finder.add_orders(set, 0, [0; _]));
        finder
    }

    fn add_orders(&mut self, left: Columns, squares: Squares, mut columns: [usize; LAST_ROWS]) {
        if left == 0 {
            let [a, b, c, d] = columns;
            self.orders.push((squares, [[a, b], [c, d]].map(number)));
        }
        let row = squares.count_ones() as usize;
        for column in members(left.into()) {
            columns[row] = column;
            self.add_orders(left ^ 1 << column, squares | 1 << (COLUMNS * row + column), columns);
        }
    }

    /// Lists the placements of the last of these rows, on an empty board.
    pub fn list(&self, rows: &[usize], choices: &mut Choices) {
        let (earlier, last) = rows.split_at(rows.len().saturating_sub(LAST_ROWS));
        // Rows that lie close together clash most, so they make the fewest pairs.
        let mut last = last.to_vec();
        last.sort_unstable();
        let columns = self.geometry.lines(self.parity).count_ones() as usize;
        let attacks = |row: usize, column: usize| -> Squares {
            let hits = last.iter().enumerate().flat_map(|(at, other)| {
                let apart = other.abs_diff(row) / 2;
                let sides = [column + apart, column.wrapping_sub(apart)].into_iter();
                sides.filter(move |&it| apart > 0 && it < columns).map(move |it| COLUMNS * at + it)
            });
            hits.map(|square| 1 << square).sum()
        };
        let Choices { depths, attacks: earlier_attacks, diagonals } = choices;
        *earlier_attacks = Vec::from_iter(
            earlier.iter().map(|&row| std::array::from_fn(|column| attacks(row, column))),
        );

        // A row that is lacking has one choice: no square, and bit 0, which every key lacks.
        let queens: [Vec<_>; LAST_ROWS] = std::array::from_fn(|at| {
            let Some(&row) = last.get(at) else { return vec![(0, 0, [0; 2])] };
            let queen = |column| {
                let key = self.geometry.key(row, 2 * column + self.parity);
                let diagonals = [key.trailing_zeros(), key.ilog2()].map(|bit| bit as u8);
                (1u64 << (COLUMNS * at + column), attacks(row, column), diagonals)
            };
            (0..columns).map(queen).collect()
        });
        let (mut pairs, mut attacked) = (Vec::new(), [0; 2 * ENTRIES]);
        diagonals.resize(2 * ENTRIES, [0; 4]);
        for (half, [firsts, seconds]) in queens.as_chunks().0.iter().enumerate() {
            for (i, &(first, first_attacks, [a, b])) in firsts.iter().enumerate() {
                for (j, &(second, second_attacks, [c, d])) in seconds.iter().enumerate() {
                    let entry = half * ENTRIES + usize::from(number([i, j]));
                    diagonals[entry] = [a, b, c, d];
                    attacked[entry] = first_attacks | second_attacks;
                    let suit = (first_attacks | first << COLUMNS) & second == 0;
                    pairs.push((first | second, entry as u16, suit));
                }
            }
        }

        depths.resize_with(earlier.len() + 1, Default::default);
        depths[0][0].choose(pairs.into_iter());
        depths[0][1].choose(self.orders.iter().map(|&(squares, numbers)| {
            let [upper, lower] = numbers.map(usize::from);
            let suit = (attacked[upper] | attacked[ENTRIES + lower]) & squares == 0;
            (squares, u16::from_le_bytes(numbers), suit)
        }));
    }

    /// Those that are left at the greatest depth and have a group, beside the columns that are `taken`.
    #[inline(always)]
    pub fn find(&mut self, choices: &Choices, taken: Columns) -> Endings<'_> {
        let [pairs, endings] = choices.depths.last().expect("they have been listed");
        self.pairs.clear();
        self.pairs.extend(
            pairs.tags[..pairs.len]
                .iter()
                .map(|&entry| Pair { entry, diagonals: choices.diagonals[usize::from(entry)] }),
        );
        if self.found.len() < endings.len {
            self.found.resize(endings.len, Ending::default());
        }
        let (groups, found, mut len) = (&self.groups[..], &mut self.found[..], 0);
        for (&squares, tag) in endings.keys[..endings.len].iter().zip(&endings.tags) {
            let columns = (squares | squares >> 32) as u32;
            let group = groups[usize::from(taken | (columns | columns >> 16) as Columns)];
            found[len] = Ending { group, pairs: tag.to_le_bytes() };
            len += usize::from(group != UNWANTED);
        }
        Endings { pairs: &self.pairs, all: &found[..len] }
    }
}
