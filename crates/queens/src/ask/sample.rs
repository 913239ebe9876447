//! Uniform samples: exact random numbers below the count, each turned into a solution.
//!
//! Where the board is counted by halves the number is a ticket for `draw`. Elsewhere it is a position
//! in the listing. Either way each sample depends on the seed and its own place alone.

use super::by_halves::{ByHalves, SYMMETRIES};
use super::descent::Branch;
use super::draw::{Ticket, Urn};
use super::select::select;
use super::settings::Settings;
use super::tree::Tree;
use crate::random::Random;
use crate::{Error, Solution};

/// Samples are drawn in batches of about this many bytes. A batch costs up to a count of the board
/// beside the work for each sample, and at size 18 the second is the greater from a tenth of this.
const BATCH_BYTES: u64 = 32 << 20;
/// What a sample takes in a batch, beside its columns.
const BYTES_PER_SAMPLE: u64 = 160;

/// The samples in a batch.
pub(super) fn batch_for(size: usize) -> u64 {
    (BATCH_BYTES / (BYTES_PER_SAMPLE + 4 * size as u64)).max(1)
}

/// Shows `visit` so many samples, a `batch` at a time, unless there is no solution. Returns how many.
pub(super) fn sample(
    tree: &Tree,
    (count, batch): (u64, u64),
    seed: u64,
    settings: &Settings,
    visit: &mut dyn FnMut(Solution) -> Result<(), Error>,
) -> Result<u64, Error> {
    if count == 0 {
        return Ok(0);
    }
    let by_halves = ByHalves::new(&tree.puzzle, settings)?;
    // In counts of the board: only the units that are hit are counted again.
    let drawing =
        by_halves.as_ref().map_or(1.0, |board| (count as f64 / board.work.units() as f64).min(1.0));
    let counted = 1.0 / (1.0 + drawing * count.div_ceil(batch) as f64);
    let counting = settings.stage(0.0..counted);
    let urn = by_halves.map(|board| Urn::fill(board, &counting.control)).transpose()?;
    let total = urn.as_ref().map_or_else(|| tree.total(&counting), |urn| Ok(urn.total()))?;
    if total == 0 {
        return Ok(0);
    }

    let symmetries = if urn.as_ref().is_some_and(|urn| urn.board.is_open) { SYMMETRIES } else { 1 };
    let (mut random, settings) = (Random::new(seed), settings.stage(counted..1.0));
    for start in (0..count).step_by(batch as usize) {
        let len = batch.min(count - start);
        let settings =
            settings.stage(start as f64 / count as f64..(start + len) as f64 / count as f64);
        let ticket = |place| {
            let number = random.exactly_below(total);
            (Ticket { number, symmetry: random.exactly_below(symmetries.into()) as u8 }, place)
        };
        let mut tickets: Vec<(Ticket, usize)> = (0..len as usize).map(ticket).collect();
        tickets.sort_unstable_by_key(|(ticket, _)| ticket.number);
        let (tickets, places): (Vec<Ticket>, Vec<usize>) = tickets.into_iter().unzip();
        let drawn = match &urn {
            Some(urn) => urn.draw(&tickets, &settings.control)?,
            None => {
                let positions: Vec<u128> = tickets.iter().map(|ticket| ticket.number).collect();
                let found =
                    select(tree, Branch::root(Some(total), tickets.len()), &positions, &settings)?;
                found.into_iter().map(|found| found.expect("each position was counted")).collect()
            }
        };
        let mut drawn: Vec<(usize, Solution)> = places.into_iter().zip(drawn).collect();
        drawn.sort_unstable_by_key(|&(place, _)| place);
        for (_, solution) in drawn {
            settings.control.check()?;
            visit(solution)?;
        }
    }
    Ok(count)
}
