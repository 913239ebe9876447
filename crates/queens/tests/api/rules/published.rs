//! Counts from the On-Line Encyclopedia of Integer Sequences.

use queens::rules::Rules;
use queens::{Counter, Kernel, Method};

use super::{count, open};

/// A051906, from size 1.
const TORUS: [u128; 18] = [1, 0, 0, 0, 10, 0, 28, 0, 0, 0, 88, 0, 4524, 0, 0, 0, 140_692, 0];
/// A051223 and A051224, from size 1.
const KNIGHT: [u128; 14] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 44, 156, 1876, 5180];
const UNIQUE_KNIGHT: [u128; 14] = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6, 22, 239, 653];

fn counters() -> Vec<Counter> {
    let kernels = Kernel::available().into_iter().map(|kernel| Counter::new().kernel(kernel));
    kernels.chain([Counter::new().method(Method::Cover)]).collect()
}

#[test]
fn the_torus() {
    for counter in counters() {
        for (size, expected) in (1..).zip(TORUS) {
            let count = open(size, Rules::Torus).count(&counter).unwrap();
            assert_eq!(count.solutions, expected, "{size}: {count:?}");
        }
    }
    assert_eq!(count(&open(1_000_002, Rules::Torus)), 0);
}

#[test]
fn superqueens() {
    for counter in counters() {
        for (size, expected) in (1..).zip(KNIGHT) {
            let count = open(size, Rules::Knight).count(&counter).unwrap();
            assert_eq!(count.solutions, expected, "{size}: {count:?}");
        }
    }
}

#[test]
fn unique_superqueens() {
    for (size, expected) in (1..).zip(UNIQUE_KNIGHT) {
        let count = open(size, Rules::Knight).count(&Counter::new().unique(true)).unwrap();
        assert_eq!(count.solutions, expected, "{size}");
    }
}

/// The lanes are full at size 32, and the torus rotates its widest words at 31.
#[test]
fn the_widest_lanes_agree_with_the_cover_search() {
    for (size, rules, given) in
        [(31, Rules::Torus, 11), (25, Rules::Torus, 8), (32, Rules::Knight, 17)]
    {
        let mut puzzle = open(size, rules);
        let whole = puzzle.solve(&queens::Solver::new()).unwrap().unwrap();
        for queen in whole.queens().take(given) {
            puzzle.add_queen(queen).unwrap();
        }
        let counts: Vec<_> = counters().iter().map(|it| puzzle.count(it).unwrap()).collect();
        assert_eq!(counts[0].method, Method::Lanes);
        assert!(counts.iter().all(|it| it.solutions == counts[0].solutions && it.solutions > 0));
    }
}
