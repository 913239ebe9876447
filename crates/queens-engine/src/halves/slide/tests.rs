//! Sliding against the numbering before it, and against plain backtracking.

use std::collections::HashSet;

use super::piece::Piece;
use super::*;
use crate::Control;
use crate::halves::Halves;
use crate::kernel::Portable;
use crate::kernel::tests::on_every_kernel;
use crate::test_boards::open_board;
use crate::witness::{Testimony, Witness};

const ROOMY: WorkerMemory = WorkerMemory { own: 1 << 30, shared: 1 << 30 };

fn by_halves(size: usize) -> u128 {
    let halves = Halves::new(&open_board(size));
    halves.cell_reader(Kernel::Auto, 0).unwrap().count(0..halves.units(), &Control::new()).unwrap()
}

fn values(slides: &Slides, mut worker: Box<dyn Worker + '_>) -> Vec<u128> {
    (0..slides.units()).map(|unit| worker.count(unit..unit + 1, &Control::new()).unwrap()).collect()
}

#[test]
fn every_kernel_gives_each_unit_one_value_and_those_add_up() {
    for size in 1..=15 {
        let slides = Slides::new(size);
        let workers = on_every_kernel(NewWorker { slides: &slides, memory: ROOMY });
        let all = Vec::from_iter(workers.into_iter().map(|(_, worker)| values(&slides, worker)));
        assert!(all.iter().all(|values| *values == all[0]), "size {size}");
        assert_eq!(all[0].iter().sum::<u128>(), by_halves(size), "size {size}");
    }
}

#[test]
fn shared_plans_keep_to_their_room_and_change_no_value() {
    for size in [14, 15] {
        let slides = Slides::new(size);
        let expected = values(&slides, slides.worker(Kernel::Auto, ROOMY).unwrap());
        assert_eq!(slides.shared_plans.bytes(), 0, "no plan outlasts the workers");
        for shared in [0, 50_000, ROOMY.shared] {
            let mut worker = slides.worker(Kernel::Auto, WorkerMemory { own: 0, shared }).unwrap();
            let mut most = 0;
            for (unit, &expected) in (0..).zip(&expected) {
                assert_eq!(worker.count(unit..unit + 1, &Control::new()).unwrap(), expected);
                most = most.max(slides.shared_plans.bytes());
            }
            assert!(most <= shared && (most > 50_000) == (shared == ROOMY.shared), "{most}");
            assert_eq!(most == 0, shared == 0);
        }
    }
}

#[test]
fn a_second_worker_builds_no_plan() {
    let (slides, control) = (Slides::new(16), Control::new());
    let [mut first, mut second] = [(); 2].map(|()| slides.worker(Kernel::Auto, ROOMY).unwrap());
    let (last, value) = (slides.units() - 1, first.count(0..1, &control).unwrap());
    let bytes = slides.shared_plans.bytes();
    assert_eq!(second.count(0..1, &control).unwrap(), value);
    assert!(bytes > 0 && slides.shared_plans.bytes() == bytes);
    second.count(last..last + 1, &control).unwrap();
    assert!(slides.shared_plans.bytes() > bytes);
}

#[test]
fn pieces_add_up_to_their_unit() {
    for size in [13, 16] {
        let slides = Slides::new(size);
        let mut worker = SlideWorker::new(Portable, slides.common(), ROOMY);
        for number in (0..slides.units()).step_by(3) {
            let (unit, control) = (slides.units.get(number), Control::new());
            let class = &slides.units.classes[unit.class];
            let whole = worker.count(number..number + 1, &control).unwrap();
            let pieces = Piece::all(class, unit, [[1, 1], [2, 3], [3, 2]][number as usize % 9 / 3]);
            let each =
                pieces.iter().map(|piece| worker.count_piece(piece, None, &control).unwrap());
            assert_eq!(each.sum::<u128>(), whole * u128::from(class.repeats()));
        }
    }
}

#[test]
fn a_witness_finds_no_fault_in_any_unit() {
    for size in [1, 4, 5, 12, 14, 15] {
        let (slides, board, control) = (Slides::new(size), open_board(size), Control::new());
        let allowed = || board.clone();
        let mut witness = Witness::new(&allowed, size as u64, &control);
        let mut worker = slides.worker(Kernel::Auto, ROOMY).unwrap();
        let total = worker.count_before(&mut witness, 0..slides.units(), &control).unwrap();
        let Testimony { fertile, dispute, .. } = witness.testimony;
        assert!(total == by_halves(size) && fertile > 0 && dispute.is_none(), "size {size}");
    }
}

/// Counts one necklace in each place, since a whole unit takes seconds or minutes.
struct Examination(usize);

impl KernelTask for Examination {
    type Output = Testimony;

    fn run<S: Simd>(self, simd: S) -> Testimony {
        let (slides, board, control) = (Slides::new(self.0), open_board(self.0), Control::new());
        let classes = slides.units.classes.iter().enumerate();
        let (index, class) = classes.min_by_key(|(_, class)| class.crowd).unwrap();
        // Few rotations make short plans, but those with the very fewest have no solution together.
        let [firsts, seconds] = class.families.each_ref().map(|blocks| {
            let mut all = Vec::from_iter(blocks.iter().flat_map(|it| it.necklaces.iter().copied()));
            all.sort_by_key(|necklace| necklace.arms().count());
            all
        });
        let allowed = || board.clone();
        let mut witness = Witness::new(&allowed, 0, &control);
        let mut worker = SlideWorker::new(simd, slides.common(), ROOMY);
        worker.turn_to(index);
        let rows = [vec![firsts[0]], vec![seconds[seconds.len() / 2]]];
        let columns = [&firsts[1..2], &seconds[1..2]];
        let piece = Piece { rows, columns, weights: vec![vec![1]] };
        worker.count_piece(&piece, Some(&mut witness), &control).unwrap();
        witness.testimony
    }
}

#[test]
fn cells_of_the_largest_boards_agree_with_plain_backtracking() {
    for size in 24..=32 {
        let Testimony { cells, fertile, dispute } = Kernel::Auto.run(Examination(size)).unwrap();
        assert!(cells == 2 && fertile > 0 && dispute.is_none(), "size {size}: {dispute:?}");
    }
}

#[test]
fn the_numbered_tiles_stand_for_every_tile_once() {
    for size in [4, 5, 8, 9, 16, 19, 20, 22, 23, 24] {
        let Slides { units, .. } = Slides::new(size);
        let (mut covered, mut seen) = (vec![0; units.classes.len()], HashSet::new());
        for unit in (0..units.segments.units()).map(|unit| units.get(unit)) {
            for (&first, &second) in
                unit.rows[0].iter().flat_map(|a| unit.rows[1].iter().map(move |b| (a, b)))
            {
                let tile = unit.tile(first, second);
                assert!(seen.insert((unit.class, tile)), "size {size}: {tile:?} twice");
                covered[unit.class] += units.classes[unit.class].weight(tile) as usize;
            }
        }
        let tiles =
            |class: &class::Class| class.families.iter().map(|it| it.len().pow(2)).product();
        assert_eq!(
            covered,
            Vec::<usize>::from_iter(units.classes.iter().map(tiles)),
            "size {size}"
        );
    }
}

#[test]
fn the_blocks_hold_every_arm_once_and_no_plan_has_too_many_groups() {
    for size in 1..=32 {
        let Slides { geometry, units, .. } = Slides::new(size);
        for (class, older) in units.classes.iter().zip(super::super::class::Class::all(&geometry)) {
            for place in 0..2 {
                let necklaces = class.families[place].iter().flat_map(|block| &block.necklaces);
                let mut arms =
                    Vec::from_iter(necklaces.flat_map(|it| it.arms()).map(|arm| arm << place));
                let mut expected =
                    Vec::from_iter(older.families[place].iter().flat_map(|it| it.arms.clone()));
                arms.sort_unstable();
                expected.sort_unstable();
                assert_eq!(arms, expected, "size {size}");
            }
        }
        for unit in (0..units.segments.units())
            .step_by(1 + units.segments.units() as usize / 5000)
            .map(|it| units.get(it))
        {
            let necklaces = unit.rows[0].len() * necklace::BLOCK_NECKLACES.pow(2);
            assert!(necklaces * size.div_ceil(2).pow(2) <= 1 << u16::BITS, "size {size}");
        }
    }
}

/// Journals in the wild depend on these. If this fails, restore the numbering: do not edit it.
#[test]
fn the_numbering_is_frozen() {
    let fingerprint = |size: usize| {
        let (Slides { units, .. }, mut digest) = (Slides::new(size), crc32fast::Hasher::new());
        for unit in (0..100).map(|i| units.get(i * units.segments.units() / 100)) {
            for piece in Piece::all(&units.classes[unit.class], unit, [usize::MAX; 2]) {
                let necklaces =
                    piece.rows.iter().flatten().chain(piece.columns.into_iter().flatten());
                let numbers = necklaces.flat_map(|it| it.arms()).chain(piece.weights.concat());
                numbers.for_each(|number| digest.update(&number.to_le_bytes()));
            }
        }
        (size, units.segments.units(), digest.finalize())
    };
    let frozen = [
        (16, 51, 944661465),
        (19, 432, 2725564993),
        (22, 917, 289073014),
        (25, 62411, 2288147571),
        (27, 556260, 2365352833),
        (28, 469593, 4226520529),
        (29, 6675218, 3672356616),
        (32, 82320060, 3063590915),
    ];
    assert_eq!(frozen.map(|(size, ..)| fingerprint(size)), frozen);
}

#[test]
fn a_cancelled_worker_stops_inside_a_unit() {
    let (slides, control) = (Slides::new(28), Control::new());
    control.cancel();
    let mut worker = slides.worker(Kernel::Auto, ROOMY).unwrap();
    assert!(matches!(worker.count(0..9, &control), Err(Error::Cancelled)));
}
