//! Counts units on one thread: the shapes of the crowded colour once, and the other colour wherever
//! they slide to.

use super::super::geometry::{Geometry, LineSet};
use super::super::sieve::{Sieve, Table, Task};
use super::columns::{Columns, Position, slid};
use super::cost::{Budget, is_tight};
use super::spread::{least_spread, spread};
use super::units::{Unit, Units};
use crate::cell::Cell;
use crate::kernel::Simd;
use crate::kernel::fields::FIELDS;
use crate::witness::Witness;
use crate::worker::Worker;
use crate::{Control, Error};

pub(super) struct ShapesWorker<'a, S: Simd> {
    geometry: &'a Geometry,
    units: &'a Units,
    budget: Budget,
    sieve: Sieve<'a, S>,
    /// For the crowded colour and the other.
    tables: [Table<S>; 2],
}

/// As much of a unit as the table of the crowded colour holds at once.
pub(super) struct Piece<'p> {
    pub unit: &'p Unit<'p>,
    pub rows: [&'p [LineSet]; 2],
    pub patterns: &'p [LineSet],
    pub columns: &'p Columns,
}

impl Piece<'_> {
    /// Whether the first and second rows with these numbers can have room for their diagonals.
    fn is_wide(&self, first: usize, second: usize) -> bool {
        let rows = spread(self.rows[0][first] | self.rows[1][second]);
        rows + self.columns.widest >= least_spread(self.unit.class.queens)
    }
}

impl<S: Simd> Worker for ShapesWorker<'_, S> {
    fn count_unit(
        &mut self,
        number: u64,
        mut witness: Option<&mut Witness>,
        control: &Control,
    ) -> Result<u128, Error> {
        let (unit, mut quarters) = (&self.units.get(number), 0);
        let (class, least) = (unit.class, least_spread(unit.class.queens));
        for patterns in class.tiers[unit.tier].chunks(FIELDS) {
            for [firsts, seconds] in &unit.rows {
                let shapes = firsts.iter().flat_map(|a| seconds.iter().map(move |b| a | b));
                let Some(widest) = shapes.map(spread).max() else { continue };
                let least = least.saturating_sub(widest);
                for columns in
                    Columns::parts(self.geometry, unit, patterns, least, self.budget.positions)
                {
                    let most = self.budget.arms(&columns, [firsts.len(), seconds.len()]);
                    for firsts in firsts.chunks(most[0]) {
                        for seconds in seconds.chunks(most[1]) {
                            let piece = Piece {
                                unit,
                                rows: [firsts, seconds],
                                patterns,
                                columns: &columns,
                            };
                            let value =
                                self.count_piece(&piece, witness.as_deref_mut(), control)?;
                            // One piece with solutions is enough for the witness.
                            witness.take_if(|_| value > 0);
                            quarters += value;
                        }
                    }
                }
            }
        }
        assert!(quarters % 4 == 0, "the weights of a unit give whole solutions");
        Ok(quarters / 4)
    }
}

impl<'a, S: Simd> ShapesWorker<'a, S> {
    pub fn new(simd: S, geometry: &'a Geometry, units: &'a Units, budget: Budget) -> Self {
        let (sieve, tables) = (Sieve::new(simd, geometry, budget.keys), [simd; 2].map(Table::new));
        Self { geometry, units, budget, sieve, tables }
    }

    /// Its value in quarters. A witness is shown cells of each slide that has solutions.
    pub fn count_piece(
        &mut self,
        piece: &Piece,
        mut witness: Option<&mut Witness>,
        control: &Control,
    ) -> Result<u128, Error> {
        let [crowded, other] = piece.columns.groups;
        let crowded = crowded * piece.rows[0].len() * piece.rows[1].len();
        let room = self.budget.groups.saturating_sub(crowded);
        self.tables.iter_mut().zip([crowded, room]).for_each(|(table, most)| table.shrink_to(most));
        self.fill(0, piece, piece.rows, &|second, first| piece.is_wide(first, second), control)?;
        let mut quarters = 0;
        for by in (0..self.geometry.size).step_by(piece.unit.class.step()) {
            let [firsts, seconds] = piece.rows.map(|arms| {
                Vec::from_iter(
                    (0..arms.len()).filter(|&at| slid(self.geometry, arms[at], by).is_some()),
                )
            });
            if firsts.is_empty() || seconds.is_empty() {
                break;
            }
            let (before, parts) =
                (quarters, seconds.len().div_ceil((room / (firsts.len() * other)).max(1)));
            for seconds in seconds.chunks(seconds.len().div_ceil(parts)) {
                let witness = witness.as_deref_mut().filter(|_| quarters == before);
                quarters += self.count_slide(piece, [&firsts, seconds], by, witness, control)?;
            }
        }
        Ok(quarters)
    }

    /// The value of the rows with these numbers, slid along. The crowded colour has been counted.
    fn count_slide(
        &mut self,
        piece @ Piece { unit, rows: [firsts, seconds], columns, .. }: &Piece,
        numbers: [&[usize]; 2],
        by: usize,
        witness: Option<&mut Witness>,
        control: &Control,
    ) -> Result<u128, Error> {
        // The other colour has the rest of the second rows with the rest of the first columns.
        let parity = (firsts[0].trailing_zeros() as usize + by) % 2;
        let [sheets, row_sets] = [0, 1].map(|place| {
            let left =
                |&at: &usize| self.geometry.lines(parity ^ place) ^ piece.rows[place][at] << by;
            Vec::from_iter(numbers[place].iter().map(left))
        });
        let is_wanted =
            |sheet: usize, row_set: usize| piece.is_wide(numbers[0][sheet], numbers[1][row_set]);
        self.fill(1, piece, [&row_sets, &sheets], &is_wanted, control)?;

        let ([crowded, other], mut shapes, mut quarters) = (&self.tables, Vec::new(), 0);
        for (sheet, &first) in numbers[0].iter().enumerate() {
            for (row_set, &second) in
                numbers[1].iter().enumerate().filter(|it| is_wanted(sheet, it.0))
            {
                let starts = [crowded.start(second, first), other.start(sheet, row_set)];
                shapes.push(([firsts[first], seconds[second]], starts));
            }
        }
        for (&(rows, starts), ties) in shapes.iter().flat_map(|it| [(it, false), (it, true)]) {
            let sum = crowded.product(other, starts, &columns.pairs[usize::from(ties)]);
            quarters += u128::from(unit.class.weight(unit.tier, rows, ties)) * sum;
        }
        if let Some(witness) = witness.filter(|_| quarters > 0) {
            let each = FIELDS * (columns.pairs[0].len() + columns.pairs[1].len());
            witness.examine(shapes.len() * each, &|index| {
                let (rows, starts) = shapes[index / each];
                self.cell(piece, rows.map(|arm| arm << by), starts, index % each)
            })?;
        }
        Ok(quarters)
    }

    /// Counts one colour with these sets of rows and these sheets, at every position of the columns.
    fn fill(
        &mut self,
        colour: usize,
        piece @ Piece { columns, .. }: &Piece,
        [row_sets, sheets]: [&[LineSet]; 2],
        is_wanted: &dyn Fn(usize, usize) -> bool,
        control: &Control,
    ) -> Result<(), Error> {
        let table = &mut self.tables[colour];
        table.clear(sheets.len(), row_sets.len(), columns.groups[colour]);
        for position @ &Position { fields, ref column_sets } in &columns.positions[colour] {
            let is_sparse = colour == 0 && is_tight(piece.rows, columns, position);
            let task = Task { row_sets, column_sets, sheets, fields, is_wanted, is_sparse };
            self.sieve.run(&task, table, control)?;
        }
        Ok(())
    }

    /// A cell where it lies on the board. `index` chooses its columns.
    fn cell(&self, piece: &Piece, rows: [LineSet; 2], starts: [usize; 2], index: usize) -> Cell {
        let Columns { pairs, lines, .. } = piece.columns;
        let (ties, at) =
            (index / FIELDS).checked_sub(pairs[0].len()).map_or((0, index / FIELDS), |at| (1, at));
        let (groups, (first, start)) = (pairs[ties][at], lines[ties][at]);
        let seconds = piece.patterns.iter().map_while(|&it| slid(self.geometry, it, start));
        let (field, second) =
            seconds.enumerate().cycle().nth(index % FIELDS).expect("the narrowest fits");
        let mut ways =
            [0, 1].map(|it| self.tables[it].counts(starts[it] + usize::from(groups[it]))[field]);
        let mut flip = 0;
        if (rows[0].trailing_zeros() + first.trailing_zeros()) % 2 == 1 {
            ways.reverse();
            flip = self.geometry.lines(0) | self.geometry.lines(1);
        }
        Cell {
            light_rows: (rows[0] | rows[1]) ^ flip,
            light_columns: (first | second) ^ flip,
            weight: 1,
            ways,
        }
    }
}
