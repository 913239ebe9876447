//! The checks on a total: they refuse wrong ones, and never a right one.

use queens::job::{Checks, Journal};
use queens::{Numbering, Textbook};

use super::*;

/// What a merge makes of a journal that gives the puzzle this total.
fn checks(puzzle: impl Into<Puzzle>, total: u128) -> Result<Checks, Error> {
    let (puzzle, folder) = (puzzle.into(), tempfile::tempdir().unwrap());
    let numbering = puzzle.classic().map_or(Numbering::Cover2, |_| Numbering::Openings1);
    let (counter, whole) = (Counter::new().numbering(numbering), Shard::whole(&puzzle));
    let units = Journal::open(folder.path().join("j"), &whole, &counter)?.progress().total;
    let list = |squares: &mut dyn Iterator<Item = queens::Square>| {
        Vec::from_iter(squares.map(|at| format!("{},{}", at.row + 1, at.column + 1))).join(";")
    };
    let subject = format!(
        "queens-journal {} size={} queens={} blocked={} numbering={numbering} units={units}",
        puzzle.classic().map_or(format!("2 rules={}", puzzle.rules()), |_| "1".into()),
        puzzle.size(),
        list(&mut puzzle.queens()),
        list(&mut puzzle.blocked()),
    );
    let records = Vec::from_iter((units > 0).then_some((0..units, total)));
    Ok(merge_texts(Merger::new(), &[&by_hand(&subject, &records)])?.checks)
}

fn refusal(puzzle: impl Into<Puzzle>, total: u128) -> String {
    match fault(checks(puzzle, total)) {
        Fault::WrongTotal { total: named, cause } if named == total => cause,
        other => panic!("{other}"),
    }
}

/// The estimate's seeds are fixed, so these totals pass on every machine.
#[test]
fn every_published_total_passes() {
    for size in 1..=27 {
        let total = published::total(size);
        // Past size 24 the search for symmetric solutions takes seconds. It comes after the
        // estimate, which is all that such a board has to pass here.
        let checks = match size {
            ..=24 => checks(open(size), total).unwrap(),
            _ => {
                let cause = refusal(open(size), total / 100 * 90);
                let (_, figures) = cause.split_once("estimate is ").unwrap();
                let (value, margin) = figures.split_once(" ± ").unwrap();
                let [value, margin] = [value, margin].map(|it| it.parse::<u128>().unwrap());
                assert!(
                    value.abs_diff(total) < 2 * margin && 100 * margin < total,
                    "size {size}: {cause}"
                );
                continue;
            }
        };
        assert_eq!(checks.modulus, if size == 1 { 1 } else { 8 });
        assert_eq!((checks.estimate.is_some(), checks.is_doubtful()), (total > 0, false));
    }
}

#[test]
fn a_total_that_symmetry_or_the_estimate_forbids_is_refused() {
    let right = 666_090_624;
    for (total, cause) in [
        (right + 1, "by symmetry it must be a multiple of 2"),
        (right + 2, "it does not fit the number of symmetric solutions"),
        (right + 4, "it does not fit the number of symmetric solutions"),
        (right / 64 * 48, "an independent estimate is 6"),
        (right / 64 * 80, "an independent estimate is 6"),
        (0, "an independent estimate is 6"),
        (1 << 100, "it is more than the ways to put rooks in 18 rows"),
    ] {
        assert!(refusal(open(18), total).starts_with(cause), "{total}");
    }
    for (size, total) in [(1, 0), (2, 2), (3, 4), (3, 8), (8, 84), (8, 100)] {
        refusal(open(size), total);
    }
    assert!(refusal(under(Rules::Torus, open(13)), 4524 + 8).ends_with("multiple of 26"));
    assert!(refusal(under(Rules::Torus, open(13)), 4524 + 52).contains("symmetric solutions"));
    assert!(refusal(under(Rules::Knight, open(13)), 1876 + 4).contains("symmetric solutions"));
}

#[test]
fn given_squares_leave_the_checks_that_still_hold() {
    for square in [(0, 7), (7, 2), (3, 3), (4, 10)] {
        let mut board = open(15);
        board.add_queen(square).unwrap();
        let right = queens::count(&board).unwrap();
        assert!(refusal(&board, right + 1).ends_with("multiple of 2"), "{square:?}");
    }
    let (board, right) = (constrained(15), queens::count(constrained(15)).unwrap());
    assert!(
        refusal(&board, right / 2).contains("estimate") && refusal(&board, 0).contains("estimate")
    );
    let doubt = |total| checks(&board, total).map(|it| (it.modulus, it.is_doubtful())).unwrap();
    assert_eq!([doubt(right), doubt(2 * right)], [(1, false), (1, true)]);
}

#[test]
fn no_right_total_is_refused_under_any_rule_or_symmetry() {
    use rand::{RngExt, SeedableRng};
    let (mut random, mut paired) = (rand_pcg::Pcg64Mcg::seed_from_u64(1), 0);
    for round in 0..600 {
        let (size, rules) =
            (1 + round % 13, [Rules::Classic, Rules::Torus, Rules::Knight][round % 3]);
        let (mut puzzle, last) = (under(rules, open(size)), size - 1);
        let symmetry = random.random_range(0..6);
        for _ in 0..random.random_range(0..=size) {
            let [r, c] = [(); 2].map(|()| random.random_range(0..size));
            let images = [
                (r, c),
                (last - r, c),
                (r, last - c),
                (c, r),
                (last - c, last - r),
                (last - r, last - c),
            ];
            let is_queen = random.random_range(0..8) == 0;
            for square in [(r, c), images[symmetry]] {
                if is_queen { puzzle.add_queen(square) } else { puzzle.block(square) }.unwrap();
            }
        }
        let plain =
            puzzle.classic().map_or(Counter::new(), |_| Counter::new().method(Textbook::Bitmask));
        let total = plain.count(&puzzle).unwrap().solutions;
        let checks = checks(&puzzle, total).unwrap_or_else(|error| panic!("{puzzle:?}: {error}"));
        paired += usize::from(checks.modulus == 2 && total > 0);
    }
    assert!(paired > 20, "{paired}");
}
