//! No queen can stand where, after easy steps, it would leave some group with no square.
//! Only where there is no such square may the steps be of medium difficulty too.

use std::slice::from_ref;

use super::attacks_all::AttacksAll;
use super::confined::Confined;
use super::last_square::LastSquare;
use super::position::{Group, Position};
use super::reason::Reason;
use super::step::{Difficulty, Step, StepKind};
use super::wording::Names;
use crate::Error;

/// While every group has more squares left than this, no dead end is looked for. One queen then
/// forces too little, and on a large open board the search would take most of a second.
const ROOMY: u32 = 12;

pub(super) struct DeadEnd {
    place: usize,
    chain: Vec<Link>,
    emptied: Group,
}

enum Link {
    Queen(LastSquare),
    Attack(AttacksAll),
    Confined(Confined),
}

impl Link {
    fn find(position: &Position, limit: Difficulty) -> Option<Self> {
        let confined = || (limit > Difficulty::Easy).then(|| Confined::find(position, u32::MAX))?;
        LastSquare::find(position)
            .map(Self::Queen)
            .or_else(|| AttacksAll::find(position).map(Self::Attack))
            .or_else(|| confined().map(Self::Confined))
    }

    /// The step, and the groups whose squares it relies on.
    fn parts(&self) -> (&dyn Reason, &[Group]) {
        match self {
            Self::Queen(step) => (step, from_ref(&step.group)),
            Self::Attack(step) => (step, from_ref(&step.group)),
            Self::Confined(step) => (step, &step.groups),
        }
    }
}

impl DeadEnd {
    /// The square with the shortest chain of steps within the `limit`. `check` may stop the search.
    pub fn find(
        position: &Position,
        limit: Difficulty,
        check: &dyn Fn() -> Result<(), Error>,
    ) -> Result<Option<Self>, Error> {
        if position.open.iter().all(|&group| position.count(group) > ROOMY) {
            return Ok(None);
        }
        let mut best: Option<Self> = None;
        for place in position.free.places() {
            check()?;
            let found = best.into_iter().chain(Self::follow(position, place, limit));
            best = found.min_by_key(|found| found.chain.len());
            // A dead end with no chain is an easy step, and there is none left.
            if best.as_ref().is_some_and(|best| best.chain.len() <= 1) {
                break;
            }
        }
        Ok(best)
    }

    fn follow(start: &Position, place: usize, limit: Difficulty) -> Option<Self> {
        let (mut position, mut links) = (start.clone(), Vec::new());
        position.put(place);
        let emptied = loop {
            if let Some(&group) = position.open.iter().find(|&&it| position.count(it) == 0) {
                break group;
            }
            let link = Link::find(&position, limit)?;
            let before = position.free.clone();
            link.parts().0.play(&mut position);
            links.push((link, before));
        };
        // From the end back, keep only the links that rule out a square which a kept one relies on.
        let (mut needed, mut after, mut chain) =
            (start.within(&[emptied]), position.free, Vec::new());
        for (mut link, before) in links.into_iter().rev() {
            if before.shared(&needed).any(|place| !after.contains(place)) {
                if let Link::Attack(AttacksAll { crosses, .. })
                | Link::Confined(Confined { crosses, .. }) = &mut link
                {
                    crosses.intersect(&needed);
                }
                let mut gone = start.within(link.parts().1);
                gone.subtract(&before);
                needed.unite(&gone);
                chain.insert(0, link);
            }
            after = before;
        }
        Some(Self { place, chain, emptied })
    }
}

impl Reason for DeadEnd {
    fn difficulty(&self) -> Difficulty {
        Difficulty::Hard
    }

    fn play(&self, position: &mut Position) {
        position.free.remove(self.place);
    }

    fn tell(&self, start: &Position, names: &Names) -> Step {
        let (mut position, square) = (start.clone(), start.grid.square(self.place));
        position.put(self.place);
        let take = |link: &Link| link.parts().0.take(&mut position, names);
        let chain: Vec<Step> = self.chain.iter().map(take).collect();
        let told: String = chain.iter().flat_map(|step| [&step.sentence, " "]).collect();
        let sentence = format!(
            "Suppose that a queen goes at {square}. {told}Then {} has no square left. \
             So no queen can go at {square}.",
            names.groups(&[self.emptied])
        );
        let mut groups: Vec<Group> =
            self.chain.iter().flat_map(|link| link.parts().1).copied().collect();
        groups.push(self.emptied);
        let mut causes = start.within(&groups);
        causes.remove(self.place);
        let (causes, crosses) = (start.grid.squares(&causes), vec![square]);
        Step { causes, crosses, chain, ..Step::new(StepKind::DeadEnd, sentence) }
    }
}
