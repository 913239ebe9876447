//! Solutions of a position: any one, a random one, and those in order.

use std::time::Duration;

use queens::ask::Question;
use queens::{Solution, Solver};
use serde_json::json;

use crate::request::{Reply, Request, places};

/// A uniform sample costs a count. Past this time the solver's own dice will do.
const LONGEST_SAMPLE: Duration = Duration::from_secs(1);

fn squares(solution: Solution) -> Vec<usize> {
    places(solution.queens(), solution.size())
}

pub fn solve(request: &Request) -> Reply {
    Ok(json!({ "solution": Solver::new().solve(request.puzzle()?)?.map(squares) }))
}

pub fn random(request: &Request) -> Reply {
    let (puzzle, seed) = (request.puzzle()?, request.number("seed")? as u64);
    let asker = request.asker()?.seed(seed);
    let is_fair = asker.rough_time(&puzzle, Question::Sample(1))? <= LONGEST_SAMPLE;
    let solution = match is_fair {
        true => asker.sample(&puzzle, 1)?.pop(),
        false => Solver::new().seed(seed).solve(&puzzle)?,
    };
    Ok(json!({ "solution": solution.map(squares), "isFair": is_fair }))
}

/// Up to so `many` solutions, from a position in their order.
pub fn browse(request: &Request) -> Reply {
    let listing = request.asker()?.skip(request.puzzle()?, request.parsed("from")?.unwrap_or(0))?;
    let (mut listing, mut solutions) = (listing.limit(request.number("many")? as u64), Vec::new());
    while let Some(solution) = listing.try_next()? {
        solutions.push(squares(solution));
    }
    Ok(json!({ "solutions": solutions }))
}
