//! The columns of a tier: where its shapes can slide to, and which counts each position needs.

use rustc_hash::FxHashMap;

use super::super::geometry::{Geometry, LineSet};
use super::class::Class;
use super::spread::spread;
use super::units::Unit;
use crate::bits::low;
use crate::kernel::fields::FIELDS;

/// One position of the second columns, with the first columns that are counted beside it.
pub(super) struct Position {
    pub fields: [Option<LineSet>; FIELDS],
    /// Each comes with its group in the table.
    pub column_sets: Vec<(LineSet, u16)>,
}

#[derive(Default)]
pub(super) struct Columns {
    /// What is to be counted for the crowded colour, and for the other.
    pub positions: [Vec<Position>; 2],
    /// The groups of each table.
    pub groups: [usize; 2],
    /// The groups of the two tables whose counts are multiplied: where the first columns have a lower
    /// tier than the second, and where they have the same.
    pub pairs: [Vec<[u16; 2]>; 2],
    /// For each of those, the first columns and the line where the second begin.
    pub lines: [Vec<(LineSet, usize)>; 2],
    /// The spread of the crowded colour's columns: the greatest, and the mean.
    pub widest: u32,
    pub spread: f64,
}

/// The lines moved along by `by`, unless that takes them off the board.
pub(super) fn slid(geometry: &Geometry, lines: LineSet, by: usize) -> Option<LineSet> {
    let slid = u64::from(lines) << by;
    (slid <= low(geometry.size)).then_some(slid as LineSet)
}

/// The lines where second columns can begin. The first of the patterns is the narrowest.
pub(super) fn starts(
    geometry: &Geometry,
    class: &Class,
    patterns: &[LineSet],
) -> impl Iterator<Item = usize> {
    let starts = (geometry.size % 2..=geometry.size).step_by(class.step());
    starts.take_while(|&start| slid(geometry, patterns[0], start).is_some())
}

impl Columns {
    /// Those of up to [`FIELDS`] patterns of a unit's tier, in parts of about `positions`. Columns with
    /// less than `least_spread` are left out.
    pub fn parts(
        geometry: &Geometry,
        &Unit { class, tier, .. }: &Unit,
        patterns: &[LineSet],
        least_spread: u32,
        positions: usize,
    ) -> impl Iterator<Item = Self> {
        let firsts = [0, 1].map(|parity| Vec::from_iter(class.arms(parity, tier)));
        let most = firsts[0].len() * starts(geometry, class, patterns).count();
        let parts = most.div_ceil(positions);
        let part = move |part: usize| {
            let firsts = firsts
                .each_ref()
                .map(|it| &it[part * it.len() / parts..(part + 1) * it.len() / parts]);
            Self::new(geometry, class, patterns, firsts, least_spread)
        };
        (0..parts).map(part).filter(|columns| columns.groups[0] > 0)
    }

    /// Takes the first columns of each parity, and whether each ties with the patterns.
    fn new(
        geometry: &Geometry,
        class: &Class,
        patterns: &[LineSet],
        firsts: [&[(LineSet, bool)]; 2],
        least_spread: u32,
    ) -> Self {
        let (mut columns, mut groups) = (Self::default(), FxHashMap::default());
        let first = geometry.size % 2;
        for (index, start) in starts(geometry, class, patterns).enumerate() {
            let mut fields = [None; FIELDS];
            fields.iter_mut().zip(patterns).for_each(|(it, &arm)| *it = slid(geometry, arm, start));
            let left = |parity: usize, arm: LineSet| geometry.lines(parity % 2) ^ arm;
            let others = fields.map(|arm| arm.map(|arm| left(start, arm)));
            for (positions, fields) in columns.positions.iter_mut().zip([fields, others]) {
                positions.push(Position { fields, column_sets: Vec::new() });
            }
            for &(arm, ties) in firsts[1 - start % 2] {
                let spread = fields.iter().flatten().map(|it| spread(it | arm)).max().unwrap_or(0);
                if spread < least_spread {
                    continue;
                }
                columns.widest = columns.widest.max(spread);
                columns.spread += f64::from(spread);
                // The crowded colour slides back as far as it can. The other can do so by one line
                // where its second columns stay the same, which is from an odd start to an even one.
                let (other, step) = (left(start + 1, arm), class.step());
                let back = (start - first).min(arm.trailing_zeros() as usize);
                let other_back = usize::from(step == 1 && start % 2 == 1 && other & 1 == 0);
                let shapes =
                    [(index - back / step, arm >> back), (index - other_back, other >> other_back)];
                let pair = [0, 1].map(|colour| {
                    let (position, arm) = shapes[colour];
                    *groups.entry((colour, position, arm)).or_insert_with(|| {
                        let group =
                            u16::try_from(columns.groups[colour]).expect("positions are few");
                        columns.positions[colour][position].column_sets.push((arm, group));
                        columns.groups[colour] += 1;
                        group
                    })
                });
                columns.pairs[usize::from(ties)].push(pair);
                columns.lines[usize::from(ties)].push((arm, start));
            }
        }
        columns.spread /= columns.pairs.iter().map(Vec::len).sum::<usize>() as f64;
        columns
    }
}
