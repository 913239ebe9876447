//! Hints against brute force: no step loses a solution, and just the wrong moves are named.

use std::collections::HashSet;
use std::time::Duration;

use queens::hint::{Difficulty, Hinter, Moves, Sign, Step, StepKind};
use queens::picture::Picture;
use queens::rules::{Generator, Map, Puzzle, Rules};
use queens::{Board, Control, Error, Square};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::rules::brute_force::{self, attack, solutions};

fn uses(solution: &[u32], at: Square) -> bool {
    solution[at.row] as usize == at.column
}

fn fits(solution: &[u32], moves: &Moves) -> bool {
    moves.queens.iter().all(|&at| uses(solution, at))
        && !moves.crosses.iter().any(|&at| uses(solution, at))
}

fn free(puzzle: &Puzzle) -> impl Iterator<Item = Square> {
    let is_safe = |at| !puzzle.queens().any(|queen| attack(puzzle, queen, at));
    Square::all(puzzle.size()).filter(move |&at| !puzzle.is_blocked(at) && is_safe(at))
}

/// Whether some row, column or region without a queen has no free square.
fn is_dead(puzzle: &Puzzle) -> bool {
    let (size, alive) = (puzzle.size(), free(puzzle).chain(puzzle.queens()).collect::<Vec<_>>());
    let lacks = |line: &dyn Fn(&Square) -> usize| {
        alive.iter().map(line).collect::<HashSet<_>>().len() < size
    };
    let on_torus = || {
        lacks(&|at| (at.row + at.column) % size) || lacks(&|at| (at.row + size - at.column) % size)
    };
    lacks(&|at| at.row)
        || lacks(&|at| at.column)
        || puzzle.map().is_some_and(|map| lacks(&|&at| map.region(at).unwrap()))
        || puzzle.rules() == Rules::Torus && on_torus()
}

/// That the step settles something new, and that the reason which it shows is true.
fn assert_justified(puzzle: &Puzzle, moves: &Moves, step: &Step) {
    let now = moves.on(puzzle).unwrap();
    let free: Vec<_> = free(&now).collect();
    let settled: Vec<_> = step.crosses.iter().chain(&step.queen).collect();
    assert!(!settled.is_empty() && settled.iter().all(|at| free.contains(at)), "{step:?}");
    let causes: Vec<_> = step.causes.iter().copied().filter(|at| free.contains(at)).collect();
    match (step.kind, step.difficulty) {
        (StepKind::LastSquare, _) => assert_eq!(causes, [step.queen.unwrap()]),
        (StepKind::AttacksAll, _) | (StepKind::Confined, Some(Difficulty::Easy)) => {
            assert!(step.crosses.iter().all(|&a| causes.iter().all(|&b| attack(puzzle, a, b))));
        }
        (StepKind::DeadEnd, _) => {
            let mut supposed = moves.clone();
            supposed.queens.extend(&step.crosses);
            for link in &step.chain {
                assert_justified(puzzle, &supposed, link);
                supposed.play(link);
            }
            assert!(is_dead(&supposed.on(puzzle).unwrap()), "{step:?}");
        }
        _ => {}
    }
}

/// Holds the hints for a game to every solution, and notes the kinds of step that were met.
fn audit(puzzle: &Puzzle, moves: &Moves, met: &mut HashSet<(StepKind, Option<Difficulty>)>) {
    let (all, hints) = (solutions(puzzle), Hinter::new().explain(puzzle, moves).unwrap());
    let mut left: Vec<_> = all.iter().filter(|it| fits(it, moves)).collect();
    let first = Hinter::new().hint(puzzle, moves).unwrap();
    met.extend(hints.steps.iter().map(|step| (step.kind, step.difficulty)));
    assert_eq!([hints.several_solutions, first.several_solutions], [all.len() > 1; 2]);
    assert_eq!((hints.is_wrong(), &first.steps[0]), (left.is_empty(), &hints.steps[0]));
    if all.is_empty() {
        return assert_eq!(hints.steps[0].kind, StepKind::NoSolution);
    }
    if left.is_empty() {
        let queens = moves.queens.iter().filter(|&&at| !all.iter().any(|it| uses(it, at)));
        let crosses = moves.crosses.iter().filter(|&&at| all.iter().all(|it| uses(it, at)));
        let alone: HashSet<_> = queens.chain(crosses).collect();
        let named: HashSet<_> = hints.steps.iter().flat_map(|step| &step.wrong).collect();
        assert!(alone.is_empty() || named == alone, "{hints:?}");
        let only = |all: &[Square]| all.iter().copied().filter(|it| named.contains(it)).collect();
        let named = Moves { queens: only(&moves.queens), crosses: only(&moves.crosses) };
        return assert!(!all.iter().any(|it| fits(it, &named)), "{hints:?}");
    }
    let mut moves = moves.clone();
    for step in hints.steps.iter().filter(|step| step.kind != StepKind::Solved) {
        assert_justified(puzzle, &moves, step);
        moves.play(step);
        let before = left.len();
        left.retain(|it| fits(it, &moves));
        assert!(left.len() == before || step.kind == StepKind::Guess, "{puzzle:?} {step:?}");
    }
    assert_eq!((left.len(), moves.on(puzzle).unwrap().queens().len()), (1, puzzle.size()));
    assert_eq!(Hinter::new().hint(puzzle, &moves).unwrap().steps[0].kind, StepKind::Solved);
}

#[test]
fn no_hint_rules_out_a_square_that_a_solution_uses() {
    let (mut random, mut met) = (Pcg64Mcg::seed_from_u64(1), HashSet::new());
    let maps = (5..=9).flat_map(|size| Generator::new().seed(2).maps(size).unwrap().take(20));
    let mut puzzles: Vec<Puzzle> = maps.map(|map| map.unwrap().into()).collect();
    for &rules in Rules::ALL {
        let count = if rules == Rules::Regions { 600 } else { 100 };
        puzzles.extend((0..count).map(|_| brute_force::puzzle(rules, &mut random)));
    }
    for puzzle in &puzzles {
        audit(puzzle, &Moves::default(), &mut met);
        let (size, queens) = (puzzle.size(), random.random_range(0..3));
        let mut square =
            |_| Square::new(random.random_range(0..size), random.random_range(0..size));
        let moves = Moves {
            queens: (0..queens).map(&mut square).collect(),
            crosses: (0..3).map(square).collect(),
        };
        audit(puzzle, &moves, &mut met);
    }
    // Confinement comes in two difficulties.
    assert_eq!(met.len(), StepKind::ALL.len() + 1, "{met:?}");
}

#[test]
fn a_map_has_the_difficulty_that_was_asked_for() {
    for (&difficulty, size) in
        Difficulty::ALL.iter().flat_map(|it| [5, 8, 9].map(|size| (it, size)))
    {
        let map = Generator::new().seed(3).difficulty(difficulty).generate(size).unwrap();
        let hints = Hinter::new().explain(&map, &Moves::default()).unwrap();
        assert_eq!(hints.steps.iter().map(|step| step.difficulty.unwrap()).max(), Some(difficulty));
        // The difficulty is the puzzle's, however far the game has got.
        let mut moves = Moves::default();
        hints.steps.iter().for_each(|step| moves.play(step));
        assert_eq!(Hinter::new().explain(&map, &moves).unwrap().difficulty, Some(difficulty));
    }
    for (size, difficulty) in
        [(1, Difficulty::Medium), (4, Difficulty::Medium), (4, Difficulty::Hard)]
    {
        let error = Generator::new().difficulty(difficulty).generate(size).unwrap_err();
        assert!(error.to_string().contains("is easy"), "{error}");
    }
    let easy = |map| {
        Hinter::new().explain(map, &Moves::default()).unwrap().difficulty == Some(Difficulty::Easy)
    };
    assert!(Generator::new().seed(1).maps(4).unwrap().take(2000).map(Result::unwrap).all(easy));
}

#[test]
fn the_largest_board_is_explained() {
    let size = Hinter::MAX_SIZE;
    let (mut board, full) = (Board::new(size).unwrap(), queens::solve(Board::new(size).unwrap()));
    full.unwrap()
        .unwrap()
        .queens()
        .filter(|at| at.row % 8 != 0)
        .for_each(|at| drop(board.add_queen(at)));
    let mut moves = Moves::default();
    Hinter::new().explain(&board, &moves).unwrap().steps.iter().for_each(|step| moves.play(step));
    let end = moves.on(&board).unwrap();
    assert_eq!((end.queens().len(), end.conflict()), (size, None));
}

#[test]
fn regions_take_the_names_that_are_given() {
    let map = Map::new(["BABB", "BBBB", "CCCC", "DDDD"].map(str::chars)).unwrap();
    let sentence =
        |hinter: Hinter| hinter.hint(&map, &Moves::default()).unwrap().steps.remove(0).sentence;
    let rest = "has only one square left, so its queen goes at row 1, column 2.";
    assert_eq!(sentence(Hinter::new()), format!("Region A {rest}"));
    let named = Hinter::new().region_names(["a", "the red one", "c", "d"]);
    assert_eq!(sentence(named), format!("The red one {rest}"));
    assert!(Hinter::new().region_names(["a"]).hint(&map, &Moves::default()).is_err());
}

#[test]
fn a_picture_numbers_a_region_whose_label_has_another_in_it() {
    let sentences = |labels: [&str; 4]| {
        let rows = [[0, 0, 1, 1], [2, 0, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]];
        let puzzle = Puzzle::from(Map::new(rows.map(|row| row.map(|it| labels[it]))).unwrap());
        let hints = Hinter::new().explain(&puzzle, &Moves::default()).unwrap();
        let pictures = Picture::of_hints(&puzzle, &Moves::default(), &hints, &[]).unwrap();
        Vec::from_iter(pictures.iter().map(Picture::to_svg))
    };
    assert!(sentences(["红", "粉红", "蓝", "深蓝"]) == sentences(["1", "2", "3", "4"]));
}

#[test]
fn each_step_has_its_signs_and_a_picture_in_which_names_stay_text() {
    let puzzle = Puzzle::from(Map::new(["AABB", "CABB", "CCDB", "CDDD"].map(str::chars)).unwrap());
    let (hinter, none) = (Hinter::new().region_names(["<b>&"; 4]), Moves::default());
    let hints = hinter.explain(&puzzle, &none).unwrap();
    let pictures = Picture::of_hints(&puzzle, &none, &hints, &[[250, 200, 100]]).unwrap();
    assert_eq!(pictures.len(), hints.steps.len());
    let mut moves = none;
    for (step, svg) in hints.steps.iter().zip(pictures.iter().map(Picture::to_svg)) {
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(
            document.descendants().filter_map(|it| it.text()).any(|it| it.contains(&step.sentence))
        );
        assert!(svg.contains("#fac864"));
        let signs = moves.signs(&puzzle, std::slice::from_ref(step));
        let with = |wanted: &[Sign]| {
            Square::all(4)
                .zip(&signs)
                .filter(|it| wanted.contains(it.1))
                .map(|it| it.0)
                .collect::<Vec<_>>()
        };
        assert_eq!(with(&[Sign::NewCross]), step.crosses);
        assert_eq!(with(&[Sign::NewQueen]), Vec::from_iter(step.queen));
        let open = with(&[Sign::Free, Sign::Cause, Sign::NewCross, Sign::NewQueen]);
        assert_eq!(open, free(&moves.on(&puzzle).unwrap()).collect::<Vec<_>>());
        moves.play(step);
    }
    let wrong = Moves { queens: vec![Square::new(0, 0)], crosses: vec![Square::new(1, 3)] };
    let hints = hinter.hint(&puzzle, &wrong).unwrap();
    assert_eq!(
        (hints.steps.len(), Picture::of_hints(&puzzle, &wrong, &hints, &[]).unwrap().len()),
        (2, 1)
    );
}

#[test]
fn bad_requests_are_errors() {
    let (board, none, control) = (Board::new(8).unwrap(), Moves::default(), Control::new());
    let off = Moves { queens: vec![], crosses: vec![Square::new(8, 0)] };
    assert!(matches!(Hinter::new().hint(&board, &off), Err(Error::OffBoard { .. })));
    let large = Board::new(Hinter::MAX_SIZE + 1).unwrap();
    assert!(matches!(Hinter::new().hint(large, &none), Err(Error::Size { .. })));
    let hurried = Hinter::new().timeout(Duration::ZERO);
    assert!(matches!(hurried.explain(&board, &none), Err(Error::TimedOut)));
    control.cancel();
    assert!(matches!(Hinter::new().control(control).hint(&board, &none), Err(Error::Cancelled)));
}
