//! Counting by shapes against the first numbering, and against plain backtracking.

use super::columns::Columns;
use super::worker::Piece;
use super::*;
use crate::Control;
use crate::halves::Halves;
use crate::kernel::fields::FIELDS;
use crate::kernel::tests::on_every_kernel;
use crate::test_boards::open_board;
use crate::witness::{Testimony, Witness};

const ROOMY: Budget = Budget { keys: 1 << 20, groups: 1 << 20, positions: 30_000 };

fn by_halves(size: usize) -> u128 {
    let halves = Halves::new(&open_board(size));
    halves.cell_reader(Kernel::Auto, 0).unwrap().count(0..halves.units(), &Control::new()).unwrap()
}

fn worker(shapes: &Shapes, budget: Budget) -> Box<dyn Worker + '_> {
    Kernel::Auto.run(NewWorker { shapes, budget }).unwrap()
}

fn values(shapes: &Shapes, mut worker: Box<dyn Worker + '_>) -> Vec<u128> {
    (0..shapes.units())
        .map(|unit| worker.count_unit(unit, None, &Control::new()).unwrap())
        .collect()
}

#[test]
fn every_kernel_gives_each_unit_one_value_and_those_add_up() {
    for size in 1..=15 {
        let shapes = Shapes::new(size);
        let workers = on_every_kernel(NewWorker { shapes: &shapes, budget: ROOMY });
        let all = Vec::from_iter(workers.into_iter().map(|(_, worker)| values(&shapes, worker)));
        assert!(all.iter().all(|values| *values == all[0]), "size {size}");
        assert_eq!(all[0].iter().sum::<u128>(), by_halves(size), "size {size}");
    }
}

#[test]
fn little_memory_changes_no_value() {
    for size in [12, 13] {
        let shapes = Shapes::new(size);
        let expected = values(&shapes, worker(&shapes, ROOMY));
        for budget in [
            Budget { keys: 20, ..ROOMY },
            Budget { groups: 300, ..ROOMY },
            Budget { positions: 25, ..ROOMY },
        ] {
            assert_eq!(values(&shapes, worker(&shapes, budget)), expected, "size {size}");
        }
    }
}

#[test]
fn a_witness_sees_every_unit_with_solutions_and_finds_no_fault() {
    for size in [1, 4, 5, 12, 14, 15] {
        let (shapes, board, control) = (Shapes::new(size), open_board(size), Control::new());
        let (allowed, mut worker) = (|| board.clone(), worker(&shapes, ROOMY));
        for unit in 0..shapes.units() {
            let mut witness = Witness::new(&allowed, unit, &control);
            let value = worker.count_unit(unit, Some(&mut witness), &control).unwrap();
            let Testimony { cells, dispute, .. } = witness.testimony;
            assert!((cells > 0) == (value > 0) && dispute.is_none(), "size {size}: {dispute:?}");
        }
    }
}

/// Counts one shape of rows with a few columns, from a unit of a class, since all of it takes seconds.
struct Examination {
    size: usize,
    class: usize,
}

impl KernelTask for Examination {
    type Output = Testimony;

    fn run<S: Simd>(self, simd: S) -> Testimony {
        let (Shapes { geometry, units }, board) = (&Shapes::new(self.size), open_board(self.size));
        let numbers = &units.segments.by_class()[self.class];
        let unit = &units.get((numbers.start + 2 * numbers.end) / 3);
        let (allowed, control) = (|| board.clone(), Control::new());
        let patterns = &unit.class.tiers[unit.tier][..2];
        let columns = &Columns::parts(geometry, unit, patterns, 0, 100).last().unwrap();
        let rows = unit.rows[0].each_ref().map(|arms| &arms[..1]);
        let mut witness = Witness::new(&allowed, 0, &control);
        let mut worker = ShapesWorker::new(simd, geometry, units, ROOMY);
        worker
            .count_piece(&Piece { unit, rows, patterns, columns }, Some(&mut witness), &control)
            .unwrap();
        witness.testimony
    }
}

#[test]
fn cells_of_the_largest_boards_agree_with_plain_backtracking() {
    for (size, class) in (24..=32).map(|size| (size, 0)).chain([(24, 2), (25, 3), (26, 1)]) {
        let Testimony { fertile, dispute, .. } =
            Kernel::Auto.run(Examination { size, class }).unwrap();
        assert!(fertile > 0 && dispute.is_none(), "size {size}, class {class}: {dispute:?}");
    }
}

/// The weights are right if the cells that the units stand for are all the cells there are. The
/// counts of small boards cannot show this for a class of many tiers.
#[test]
fn the_units_stand_for_every_cell_once() {
    let choose = |all: usize, some: usize| {
        (0..some).fold(1, |ways, it| ways * (all - it) / (it + 1)) as u128
    };
    for size in [6, 7, 20, 21, 22, 23, 24] {
        let Shapes { geometry, units } = &Shapes::new(size);
        for (class, numbers) in units.classes.iter().zip(units.segments.by_class()) {
            let (mut quarters, mut last) = (0, (usize::MAX, [0; 2]));
            for unit in numbers.map(|number| units.get(number)) {
                if last.0 != unit.tier {
                    let chunks = class.tiers[unit.tier].chunks(FIELDS);
                    last = (
                        unit.tier,
                        [0, 1].map(|ties| {
                            chunks
                                .clone()
                                .map(|patterns| {
                                    let parts = Columns::parts(
                                        geometry,
                                        &unit,
                                        patterns,
                                        0,
                                        ROOMY.positions,
                                    );
                                    let fitting = |start| {
                                        patterns
                                            .iter()
                                            .filter_map(|&it| columns::slid(geometry, it, start))
                                            .count()
                                    };
                                    parts
                                        .map(|part| {
                                            part.lines[ties]
                                                .iter()
                                                .map(|it| fitting(it.1))
                                                .sum::<usize>()
                                        })
                                        .sum::<usize>()
                                })
                                .sum()
                        }),
                    );
                }
                for [firsts, seconds] in &unit.rows {
                    for rows in firsts.iter().flat_map(|&a| seconds.iter().map(move |&b| [a, b])) {
                        let slides =
                            (size - (rows[0] | rows[1]).ilog2() as usize).div_ceil(class.step());
                        let weight = |ties: usize| {
                            class.weight(unit.tier, rows, ties == 1) as usize * last.1[ties]
                        };
                        quarters += (slides * (weight(0) + weight(1))) as u128;
                    }
                }
            }
            let axis = choose(size.div_ceil(2), class.queens.div_ceil(2))
                * choose(size / 2, class.queens / 2);
            let colours = if size % 2 == 1 || 2 * class.queens == size { 1 } else { 2 };
            assert_eq!(quarters, 4 * colours * axis * axis, "size {size}, {} queens", class.queens);
        }
    }
}

/// Journals in the wild depend on these. If this fails, restore the numbering: do not edit it.
#[test]
fn the_numbering_is_frozen() {
    let fingerprint = |size: usize| {
        let (Shapes { units, .. }, mut digest) = (Shapes::new(size), crc32fast::Hasher::new());
        for unit in (0..100).map(|i| units.get(i * units.segments.units() / 100)) {
            for [firsts, seconds] in &unit.rows {
                let weights = firsts.iter().zip(seconds).flat_map(|(&first, &second)| {
                    [false, true].map(|ties| unit.class.weight(unit.tier, [first, second], ties))
                });
                let arms = [firsts, seconds, &unit.class.tiers[unit.tier]].into_iter().flatten();
                arms.copied()
                    .chain(weights)
                    .for_each(|number| digest.update(&number.to_le_bytes()));
            }
        }
        (size, units.segments.units(), digest.finalize())
    };
    let frozen = [
        (16, 32, 53761857),
        (19, 222, 1383550188),
        (25, 28518, 1368157611),
        (26, 47073, 94936766),
        (27, 189124, 4139135451),
        (28, 408919, 1916676309),
        (32, 20993082, 2517528290),
    ];
    assert_eq!(frozen.map(|(size, ..)| fingerprint(size)), frozen);
}

#[test]
fn a_cancelled_worker_stops_inside_a_unit() {
    let (shapes, control) = (Shapes::new(28), Control::new());
    control.cancel();
    assert!(matches!(worker(&shapes, ROOMY).count(0..9, &control), Err(Error::Cancelled)));
}

#[test]
fn a_piece_has_no_more_arms_than_the_sieve_takes_as_sheets() {
    let columns = Columns { groups: [1, 1], ..Columns::default() };
    assert_eq!(ROOMY.arms(&columns, [32, 32]), [32, 32]);
    assert_eq!(ROOMY.arms(&columns, [33, 100]), [17, 25]);
}
