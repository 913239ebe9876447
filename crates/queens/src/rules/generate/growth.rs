//! Growing the regions of a draft until they fill the board, with one solution all the while.
//!
//! A region takes a square only if no solution could then pass through it. When every square that is
//! left has been refused, one is taken by force, and each rival solution that this lets in is broken
//! by freeing another of its squares.

use super::draft::Draft;
use crate::random::Random;
use crate::rules::Map;
use crate::{Control, Error};

/// One region grows up to two to this power times as fast as another. Regions that stay small are
/// what pins a solution down, and are where a player starts.
const APPETITES: usize = 5;
/// One region in this many is a snake, which grows from its newest square while it can.
const SNAKES: usize = 3;
/// The squares taken by force, for each row, before the draft is given up.
const PATIENCE: usize = 4;

/// A map of any size but 2 and 3.
pub(super) fn grow(size: usize, random: &mut Random, control: &Control) -> Result<Map, Error> {
    loop {
        control.check()?;
        let draft = Draft::plant(size, random);
        let habit = |&queen: &usize| Habit {
            appetite: 1 << random.below(APPETITES + 1),
            head: (random.below(SNAKES) == 0).then_some(queen),
        };
        let habits = draft.queens.iter().map(habit).collect();
        let mut growth = Growth { draft, habits, refused: vec![0; size * size], random, control };
        if growth.fill()? && (size == 1 || (0..size).all(|region| growth.draft.area(region) > 1)) {
            return growth.draft.finish();
        }
    }
}

/// How a region grows.
struct Habit {
    appetite: usize,
    /// The newest square of a snake.
    head: Option<usize>,
}

struct Growth<'a> {
    draft: Draft,
    habits: Vec<Habit>,
    /// For each square, a bit for each region that it would give a second solution.
    refused: Vec<u32>,
    random: &'a mut Random,
    control: &'a Control,
}

impl Growth<'_> {
    /// Whether the board was filled before patience ran out.
    fn fill(&mut self) -> Result<bool, Error> {
        for _ in 0..PATIENCE * self.draft.size {
            while let Some((place, region)) = self.choose() {
                self.draft.regions[place] = Some(region);
                if self.draft.solution_through(place, self.control)?.is_some() {
                    self.draft.regions[place] = None;
                    self.refused[place] |= 1 << region;
                } else if let Some(head) = &mut self.habits[region].head {
                    *head = place;
                }
            }
            self.refused.fill(0);
            let Some((place, region)) = self.choose() else { return Ok(true) };
            self.force(place, region)?;
        }
        Ok(false)
    }

    /// A square without a region, and one beside it that has not been refused there.
    fn choose(&mut self) -> Option<(usize, usize)> {
        let Draft { size, regions, .. } = &self.draft;
        // A square is on a region's border once for each side that they share, which fills hollows.
        let mut borders = vec![Vec::new(); *size];
        for place in (0..regions.len()).filter(|&place| regions[place].is_none()) {
            let beside = self.draft.neighbours(place).filter_map(|other| regions[other]);
            for region in beside.filter(|region| self.refused[place] >> region & 1 == 0) {
                borders[region].push(place);
            }
        }
        let is_single = |region: usize| {
            self.draft.neighbours(self.draft.queens[region]).all(|it| regions[it] != Some(region))
        };
        let mut hungry: Vec<usize> = (0..*size).filter(|&it| !borders[it].is_empty()).collect();
        if hungry.iter().any(|&region| is_single(region)) {
            hungry.retain(|&region| is_single(region));
        }
        let appetite = |region: usize| self.habits[region].appetite;
        let mut lot = self.random.below(hungry.iter().map(|&region| appetite(region)).sum());
        let region = hungry
            .into_iter()
            .find(|&region| lot.checked_sub(appetite(region)).map(|less| lot = less).is_none())?;
        let border = &borders[region];
        let ahead =
            self.habits[region].head.into_iter().flat_map(|head| self.draft.neighbours(head));
        let ahead: Vec<usize> = ahead.filter(|place| border.contains(place)).collect();
        let choices = if ahead.is_empty() { border } else { &ahead };
        Some((choices[self.random.below(choices.len())], region))
    }

    /// Gives the square to the region, and frees others until the planted solution is the only one.
    fn force(&mut self, place: usize, region: usize) -> Result<(), Error> {
        self.draft.regions[place] = Some(region);
        while let Some(mut rival) = self.draft.solution_through(place, self.control)? {
            // Two solutions differ in two rows at least, so one of these squares is not planted.
            rival.retain(|queen| !self.draft.queens.contains(queen));
            self.random.shuffle(&mut rival);
            let harm = |branch: &Vec<usize>| {
                let area = self.draft.regions[branch[0]].map_or(0, |it| self.draft.area(it));
                (area == branch.len() + 1, branch.len())
            };
            let branch = rival.iter().map(|&queen| self.draft.branch(queen)).min_by_key(harm);
            branch.into_iter().flatten().for_each(|freed| self.draft.regions[freed] = None);
        }
        Ok(())
    }
}
