//! Repair, the cover search and the weighted search, taking turns until one of them settles the board.

use std::ops::ControlFlow::{self, Break, Continue};

use super::repair::Repair;
use super::{Pace, Watch, matching, wide};
use crate::Error;
use crate::cover::{self, Cover, Layout, Pause, Rest, WeightedSearch, given_columns};
use crate::random::Random;

/// The squares that repair looks at in its turn beside the packed search, which is nearly always the
/// one to win: about a fortieth of the time.
const SHORT_TURN: usize = 1 << 9;
/// With a seed, repair has this head start, since its solutions are the more varied. It is enough
/// for open boards, and takes about a millisecond.
const HEAD_START: usize = 1 << 17;
/// With a seed, the construction is a last resort, tried after so many turns: a fraction of a second.
const CONSTRUCTION_TURN: u64 = 400;

/// The columns of a solution, or `None` if there is none.
pub(super) fn race(
    rest: &Rest<'_>,
    construct: &dyn Fn() -> Option<Vec<u32>>,
    seed: Option<u64>,
    watch: &Watch<'_>,
) -> Result<Option<Vec<u32>>, Error> {
    let mut random = Random::new(seed.unwrap_or(0));
    let mut repair = None;
    let mut run_repair = |squares: usize| {
        repair.get_or_insert_with(|| Repair::new(rest, seed.unwrap_or(0))).advance(squares)
    };
    let mut cover = rest.cover();
    if seed.is_some() {
        if let Some(answer) = run_repair(HEAD_START) {
            return Ok(answer);
        }
        // The order of the lines breaks the packed search's ties.
        for lines in cover.iter_mut().flat_map(|cover| &mut cover.open) {
            random.shuffle(lines);
        }
    }
    let layout = cover.as_ref().and_then(Layout::new);
    let turn = if layout.is_some() { SHORT_TURN } else { Pace::SLICE };

    let mut weighted = None;
    let mut run_weighted = || {
        let begin = |cover: Cover| (WeightedSearch::new(cover.clone(), seed.unwrap_or(0)), cover);
        let (search, cover) =
            weighted.get_or_insert_with(|| rest.cover_to_weigh().map(begin)).as_mut()?;
        Some(search.take_turn()?.map(|queens| columns(rest, cover, queens)))
    };

    let (mut outcome, mut turns) = (None, 0);
    let mut pause = || {
        turns += 1;
        let constructed = (turns == CONSTRUCTION_TURN).then(construct);
        let answer = constructed
            .filter(Option::is_some)
            .or_else(|| run_repair(turn))
            .or_else(&mut run_weighted);
        outcome = answer.map(Ok).or_else(|| watch.check().err().map(Err));
        if outcome.is_some() { Break(()) } else { Continue(()) }
    };
    match search(rest, layout.as_ref(), &mut random, &mut pause) {
        Continue(answer) => Ok(answer),
        Break(()) => outcome.expect("only a pause with an outcome stops the search"),
    }
}

fn search(
    rest: &Rest<'_>,
    layout: Option<&Layout<'_>>,
    random: &mut Random,
    pause: Pause<'_>,
) -> ControlFlow<(), Option<Vec<u32>>> {
    if matching::is_overcrowded(rest, &mut Pace::new(pause))? {
        return Continue(None);
    }
    let Some(layout) = layout else { return wide::find(rest, random, &mut Pace::new(pause)) };
    Continue(cover::find(layout, pause)?.map(|queens| columns(rest, layout.cover, queens)))
}

fn columns(rest: &Rest<'_>, cover: &Cover, queens: Vec<[u16; 4]>) -> Vec<u32> {
    let mut columns = given_columns(rest.board());
    cover.write(queens, &mut columns);
    columns
}
