//! Likely causes, from the answers of programs with known mistakes.

mod programs;

use std::ops::RangeInclusive;

use queens::check::{Clues, Evidence, Placement, likely_cause, possible_causes};
use queens::{Board, solutions};

use programs::{MISTAKEN, Program, Queens, SLIPPED, UNKNOWN, right};

fn placement(size: usize, queens: &Queens) -> Placement {
    Placement::from_squares(size, queens.iter().copied()).unwrap()
}

/// A program's answers as boards, and as counts.
fn answers(program: Program, sizes: RangeInclusive<usize>) -> [Vec<Evidence>; 2] {
    let both = sizes.map(|size| {
        let (boards, mut listing) = (program(size), Evidence::listing(size));
        boards.iter().for_each(|queens| listing.add(&placement(size, queens)));
        (listing, Evidence::count(size, boards.len() as u128))
    });
    <(Vec<_>, Vec<_>)>::from_iter(both).into()
}

fn kind(answers: &[Evidence]) -> Option<&'static str> {
    likely_cause(answers).map(|cause| cause.kind())
}

#[test]
fn each_mistake_is_named_by_size_7_and_never_misnamed_before() {
    for (index, &(name, words, program)) in MISTAKEN.iter().enumerate() {
        let [boards, counts] = answers(program, 1..=7);
        let message = likely_cause(&boards).map(|cause| cause.to_string()).unwrap_or_default();
        assert!(message.contains(words), "program {index}: {message}");
        let counts_are_right = name == "shared-board" || words == "without being mirrored";
        assert_eq!(kind(&boards), Some(name), "program {index}");
        assert_eq!(kind(&counts), (!counts_are_right).then_some(name), "program {index}");
        // At size 7, a search that never takes its marks back also finds the first solution alone.
        if name != "first-only" {
            assert_eq!(kind(&boards[6..]), Some(name), "program {index}");
        }
        for (start, end) in (0..7).flat_map(|start| (start..=7).map(move |end| (start, end))) {
            for some in [&boards[start..end], &counts[start..end]] {
                assert!(kind(some).is_none_or(|kind| kind == name), "{index}: {start}..{end}");
            }
        }
    }
}

#[test]
fn a_slip_is_named_or_listed_and_never_misnamed() {
    for (index, &(name, program)) in SLIPPED.iter().enumerate() {
        // A search that finds most boards is slow to run at the last sizes.
        let last = if program(6).len() > 500 { 6 } else { 8 };
        for all in answers(program, 1..=last) {
            assert!(possible_causes(&all).iter().any(|it| it.kind() == name), "program {index}");
            let finds_some = (4..=last).any(|size| !program(size).is_empty());
            assert_eq!(kind(&all), finds_some.then_some(name), "program {index}");
            for end in 0..last {
                assert!(kind(&all[..end]).is_none_or(|kind| kind == name), "{index}: ..{end}");
            }
        }
    }
}

#[test]
fn results_that_pile_up_are_kept_state() {
    // Some programs answer the smallest sizes at once, and leave the pile alone.
    for (first, special) in [(1, 0..0), (4, 0..0), (1, 2..4), (1, 1..4)] {
        let (mut pile, mut boards, mut counts) = (Vec::new(), Vec::new(), Vec::new());
        for size in first..=6 {
            let mut answer: Vec<_> = right(size).iter().map(|one| placement(size, one)).collect();
            if !special.contains(&size) {
                pile.extend(answer);
                answer = pile.clone();
            }
            let mut listing = Evidence::listing(size);
            answer.iter().for_each(|board| listing.add(board));
            boards.push(listing);
            counts.push(Evidence::count(size, answer.len() as u128));
        }
        let last = boards.len() - 1;
        assert_eq!([&boards, &counts, &boards[last..]].map(kind), [Some("kept-state"); 3]);
        assert_eq!(kind(&counts[last..]), None);
    }
    assert_eq!(kind(&[92, 184].map(|count| Evidence::count(8, count))), Some("kept-state"));
}

#[test]
fn right_answers_and_unknown_mistakes_get_no_cause() {
    for all in answers(right, 1..=9) {
        for index in 0..all.len() {
            assert_eq!([&all[..=index], &all[index..=index], &all[index..]].map(kind), [None; 3]);
        }
    }
    for (index, &program) in UNKNOWN.iter().enumerate() {
        let [boards, counts] = answers(program, 1..=7);
        assert_eq!([&boards, &counts, &boards[6..]].map(kind), [None; 3], "program {index}");
    }
}

#[test]
fn evidence_that_two_mistakes_share_gets_no_cause() {
    for size in [4, 6] {
        let [boards, _] = answers(|n| right(n)[..1].to_vec(), size..=size);
        assert_eq!(kind(&boards), None);
    }
    // One diagonal, or a pile; and the count 4 could be anything.
    assert_eq!(kind(&[Evidence::count(1, 1), Evidence::count(2, 1)]), None);
    assert_eq!(kind(&[Evidence::count(4, 4)]), None);
}

#[test]
fn counts_are_explained_up_to_the_limits_of_cost() {
    // OEIS A099152, A002464 and A002562.
    for (size, count, name) in [
        (8, 2113, Some("one-diagonal")),
        (8, 2112, None),
        (8, 2114, None),
        (8, 5242, Some("adjacent-rows")),
        (11, 596_483, Some("one-diagonal")),
        (10, 479_306, Some("adjacent-rows")),
        (11, 5_296_790, None),
        (11, u128::MAX, None),
        (12, 4_698_655, None),
        (14, 45_752, Some("unique-only")),
        (15, 285_053, None),
        (32, (1..=32).product(), Some("no-diagonals")),
        (32, 1, Some("first-only")),
        (33, 1, None),
        (8, 0, None),
        (8, u128::MAX, None),
        (0, 7, None),
        (usize::MAX, 7, None),
    ] {
        assert_eq!(kind(&[Evidence::count(size, count)]), name, "{size}: {count}");
    }
    assert_eq!(kind(&[]), None);
}

#[test]
fn the_boards_must_agree_with_the_count() {
    // As many boards as there are classes, or as half the first row has, but not those.
    for (skipped, taken, name) in [(0, 12, None), (1, 46, None), (0, 46, Some("mirror"))] {
        let mut listing = Evidence::listing(8);
        right(8)[skipped..][..taken].iter().for_each(|queens| listing.add(&placement(8, queens)));
        assert_eq!(kind(&[listing]), name);
    }
}

#[test]
fn clues_come_only_from_what_a_check_finds_wrong() {
    let (open, mut puzzle) = (Board::new(8).unwrap(), Board::new(8).unwrap());
    puzzle.block((0, 7)).unwrap();
    for (board, all, name) in
        [(&open, false, None), (&open, true, Some("first-only")), (&puzzle, true, None)]
    {
        let mut clues = Clues::new(Some(board)).all(all);
        let first = Placement::from(solutions(board).unwrap().next().unwrap());
        clues.add(&first, &first.check(Some(board)));
        assert_eq!(clues.likely_cause().map(|cause| cause.kind()), name);
    }
    // Without a puzzle, each size is an answer of its own.
    let (name, _, program) = MISTAKEN[0];
    let mut clues = Clues::new(None);
    for board in (1..=5).flat_map(|n| program(n).into_iter().map(move |one| placement(n, &one))) {
        clues.add(&board, &board.check(None));
    }
    assert_eq!(clues.likely_cause().map(|cause| cause.kind()), Some(name));
}
