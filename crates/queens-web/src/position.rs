//! How a position stands: what its queens attack, and in how many ways it can be finished.

use std::time::Duration;

use queens::ask::Question;
use queens::rules::{Clash, Puzzle};
use queens::{Error, Solver, Square};
use serde_json::{Value, json};

use crate::request::{Outcome, Reply, Request, place, places};

/// The clashes that are drawn and told. More would hide the board.
const MOST_CLASHES: usize = 64;
/// What looks like taking longer is done only when it is asked for.
const BRIEF: Duration = Duration::from_secs(2);

/// It searches nothing, so the page asks for it on its own thread.
pub fn view(request: &Request) -> Reply {
    let (puzzle, queens) = (request.puzzle()?, request.squares("queens")?);
    let (size, shown) = (puzzle.size(), request.squares("shown")?);
    let is_attacked = |&at: &Square| queens.iter().any(|&queen| puzzle.clash(queen, at).is_some());
    let pairs = puzzle.queens().flat_map(|a| puzzle.queens().map(move |b| (a, b)));
    let clashes = pairs.filter(|(a, b)| a < b).filter_map(|(a, b)| {
        let clash = puzzle.clash(a, b)?;
        Some(json!({
            "from": place(a, size),
            "to": place(b, size),
            "wraps": clash == Clash::WrappedDiagonal,
            "words": format!("the queens at {a} and at {b} {clash}"),
        }))
    });
    let attacked: Vec<Square> = Square::all(size).filter(is_attacked).collect();
    let is_closed = |at: &Square| puzzle.is_blocked(*at) || attacked.binary_search(at).is_ok();
    Ok(json!({
        "stuck": stuck(&puzzle, |at| is_closed(at) && !queens.contains(at)),
        "attacked": places(attacked, size),
        "clashes": clashes.take(MOST_CLASHES).collect::<Vec<_>>(),
        "isSolved": is_solution(&puzzle, &puzzle.queens().collect::<Vec<_>>()),
        "showsSolution": is_solution(&puzzle, &shown),
    }))
}

/// The first region, row or column in which every square is closed: a dead end that a player can see.
fn stuck(puzzle: &Puzzle, is_closed: impl Fn(&Square) -> bool) -> Option<Value> {
    let size = puzzle.size();
    let first = |number: &dyn Fn(Square) -> Option<usize>, name: &dyn Fn(usize) -> String| {
        let squares = |group| Square::all(size).filter(move |&at| number(at) == Some(group));
        let group = (0..size).find(|&group| squares(group).all(|at| is_closed(&at)))?;
        let words = format!("{} has no square left for a queen", name(group));
        Some(json!({ "squares": places(squares(group), size), "words": words }))
    };
    let region = puzzle.map().and_then(|map| {
        first(&|at| map.region(at), &|it| format!("region {}", map.label(it).unwrap_or_default()))
    });
    region
        .or_else(|| first(&|at| Some(at.row), &|row| format!("row {}", row + 1)))
        .or_else(|| first(&|at| Some(at.column), &|column| format!("column {}", column + 1)))
}

/// The squares are in reading order.
fn is_solution(puzzle: &Puzzle, queens: &[Square]) -> bool {
    let columns: Vec<u32> = queens.iter().map(|queen| queen.column as u32).collect();
    queens.iter().enumerate().all(|(row, queen)| queen.row == row) && puzzle.is_solution(&columns)
}

/// The rough time of some work, if it is to be left out: it is slow, and the request is not `patient`.
fn too_slow(request: &Request, time: Duration) -> Outcome<Option<f64>> {
    Ok((time > BRIEF && !request.is_set("patient")?).then_some(time.as_secs_f64()))
}

/// The number of completions, or else whether there is one.
pub fn survey(request: &Request) -> Reply {
    let (puzzle, counter) = (request.puzzle()?, request.counter()?);
    let Some(seconds) = too_slow(request, counter.rough_time(&puzzle)?)? else {
        return Ok(json!({ "count": counter.count(&puzzle)?.solutions.to_string() }));
    };
    Ok(match can_be_finished(&puzzle)? {
        Some(false) => json!({ "count": "0" }),
        known => json!({ "isSolvable": known, "seconds": seconds }),
    })
}

pub fn heat(request: &Request) -> Reply {
    let (puzzle, asker) = (request.puzzle()?, request.asker()?);
    if let Some(seconds) = too_slow(request, asker.rough_time(&puzzle, Question::HeatMap)?)? {
        return Ok(json!({ "seconds": seconds }));
    }
    let heat = asker.heat_map(&puzzle)?;
    let squares: Vec<_> = heat.rows().flatten().map(|value| value.to_string()).collect();
    Ok(json!({ "count": heat.solutions().to_string(), "squares": squares }))
}

/// `None` if that is not soon found.
fn can_be_finished(puzzle: &Puzzle) -> Outcome<Option<bool>> {
    match Solver::new().timeout(BRIEF).solve(puzzle) {
        Err(Error::TimedOut) => Ok(None),
        found => Ok(Some(found?.is_some())),
    }
}
