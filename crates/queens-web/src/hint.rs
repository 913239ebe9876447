//! The easiest next step for a player, or the first wrong move.

use queens::Square;
use queens::hint::{Hinter, Moves, Step};
use queens::rules::Map;
use queens::screenshot::colour_name;
use serde_json::{Value, json};

use crate::request::{Outcome, REGION_LETTERS, Reply, Request, places};

/// The request's board is the puzzle. The player has `placed` queens and `crosses` on it.
/// The reply is the parts of one hint, of which the last has the moves to make.
pub fn hint(request: &Request) -> Reply {
    let puzzle = request.puzzle()?;
    let moves = Moves { queens: request.squares("placed")?, crosses: request.squares("crosses")? };
    let mut hinter = Hinter::new().control(request.control.clone());
    if let Some(map) = puzzle.map() {
        hinter = hinter.region_names(region_names(request, map)?);
    }
    let step = hinter.hint(&puzzle, &moves)?.steps.swap_remove(0);
    Ok(parts(step, puzzle.size()).into())
}

/// A dead end may take twenty sentences, so each link of its chain is told by itself, on the board
/// that the supposed queen has led to by then.
fn parts(mut step: Step, size: usize) -> Vec<Value> {
    let chain = std::mem::take(&mut step.chain);
    let middle: String = chain.iter().flat_map(|link| [&link.sentence, " "]).collect();
    let (mut opening, ending) = step.sentence.split_once(&middle).unwrap_or(("", &step.sentence));
    let (mut parts, mut supposed) = (Vec::new(), Moves::default());
    if !chain.is_empty() {
        supposed.queens.clone_from(&step.crosses);
    }
    for link in &chain {
        parts.push(part(link, &[opening, &link.sentence].concat(), &supposed, size));
        supposed.play(link);
        opening = "";
    }
    parts.push(part(&step, ending, &supposed, size));
    parts
}

fn part(step: &Step, sentence: &str, supposed: &Moves, size: usize) -> Value {
    let list = |squares: &[Square]| places(squares.iter().copied(), size);
    json!({
        "kind": step.kind.to_string(),
        "sentence": sentence,
        "causes": list(&step.causes),
        "queens": places(step.queen, size),
        "crosses": list(&step.crosses),
        "wrong": list(&step.wrong),
        "supposed": { "queens": list(&supposed.queens), "crosses": list(&supposed.crosses) },
    })
}

/// "region C (green)", as the command calls the regions of a screenshot, or none without `colours`.
fn region_names(request: &Request, map: &Map) -> Outcome<Vec<String>> {
    let colours = request.list("colours", |it| serde_json::from_value(it.clone()).ok())?;
    let name = |region| {
        let letter = map.label(region)?;
        let colour = colours.get(REGION_LETTERS.find(letter)?)?;
        Some(format!("region {letter} ({})", colour_name(*colour)))
    };
    Ok((0..map.size()).filter_map(name).collect())
}
