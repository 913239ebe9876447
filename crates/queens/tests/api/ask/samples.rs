//! Samples as a user sees them. That they are uniform is tested beside the code, in `ask/tests.rs`.

use std::collections::BTreeSet;

use queens::ask::Asker;
use queens::{Error, Kernel, Method};

use super::{THREADS, columns, completion, open, random_puzzles};

#[test]
fn samples_are_the_solutions_under_every_rule() {
    for (puzzle, all, asker) in random_puzzles(20) {
        let samples = columns(asker.seed(1).sample(&puzzle, 20 * all.len() as u64 + 1).unwrap());
        assert_eq!(samples.len(), if all.is_empty() { 0 } else { 20 * all.len() + 1 });
        assert_eq!(Vec::from_iter(BTreeSet::from_iter(samples)), all, "{puzzle:?}");
    }
}

#[test]
fn a_seed_gives_the_same_on_any_kernel_threads_and_memory() {
    let mut blocked = open(14);
    blocked.add_queen((3, 5)).unwrap().block((0, 0)).unwrap();
    let boards = [
        (open(13), Method::Auto),
        (open(14), Method::Auto),
        (blocked, Method::Halves),
        (completion(40, 17), Method::Auto),
    ];
    for (board, method) in boards {
        let asker = Asker::new().method(method).seed(7);
        let expected = asker.sample(&board, 50).unwrap();
        for (kernel, threads) in Kernel::available().into_iter().cycle().zip(THREADS) {
            let asker =
                asker.clone().kernel(kernel).threads(threads).memory((threads as u64 * 36) << 20);
            assert_eq!(asker.sample(&board, 40).unwrap(), expected[..40], "{kernel}, {threads}");
        }
    }
}

/// Users keep seeds. If this fails, restore the order of the draw: do not edit it.
#[test]
fn the_samples_of_a_seed_are_frozen() {
    let fingerprint = |(size, method)| {
        let samples = columns(Asker::new().method(method).seed(1).sample(open(size), 100).unwrap());
        crc32fast::hash(&Vec::from_iter(samples.concat().into_iter().map(|column| column as u8)))
    };
    let cases = [(8, Method::Auto), (13, Method::Auto), (14, Method::Auto), (9, Method::Cover)];
    assert_eq!(cases.map(fingerprint), [3760111759, 2530760853, 2802492155, 4095560778]);
}

#[test]
fn without_a_seed_each_call_draws_afresh() {
    let [first, second] = [(); 2].map(|()| Asker::new().sample(open(8), 30).unwrap());
    assert_ne!(first, second);
}

#[test]
fn a_visitor_that_fails_ends_the_samples() {
    let mut seen = 0;
    let outcome = Asker::new().for_each_sample(open(8), 10, |_| {
        seen += 1;
        if seen == 3 { Err(Error::TimedOut) } else { Ok(()) }
    });
    assert!(matches!((outcome, seen), (Err(Error::TimedOut), 3)));
    assert!(Asker::new().sample(open(32), 0).unwrap().is_empty());
}
