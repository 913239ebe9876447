//! Runs: numbers that stand together with only separators between them.

use std::collections::HashSet;
use std::ops::Range;

use super::line::{At, Kind, Line};
use super::words::is_among;
use crate::text::read::square::number;

/// Stands in a list for a row that has no queen.
pub const HOLE: u32 = u32::MAX;
/// The runs that may be several lists. Longer ones are one list however they are spaced.
const GROUPED: Range<usize> = 5..1 << 12;
/// The smallest board with a solution, but for 1, and the largest that digits can number.
const RUN_TOGETHER: Range<usize> = 4..11;

impl At<'_> {
    /// The number that it is in a list, or `HOLE`.
    #[inline]
    pub fn value(self) -> Option<u32> {
        match self.kind() {
            Kind::Number(value) => Some(value),
            Kind::Negative(1) => Some(HOLE),
            Kind::Cells | Kind::Odd | Kind::Word(_) if self.text().len() <= 4 => {
                is_among(self.text(), "- _ . ? null none nil").then_some(HOLE)
            }
            _ => None,
        }
    }

    /// The digits of a number such as `3142`, if there are as many as a board could have rows.
    pub fn digits(self) -> Option<Vec<u32>> {
        let word = matches!(self.kind(), Kind::Number(_) | Kind::Figure(_)).then(|| self.word())?;
        RUN_TOGETHER
            .contains(&word.len())
            .then(|| word.chars().map(|c| c.to_digit(10)).collect())?
    }
}

impl Line {
    pub fn values(&self, run: Range<usize>) -> impl Iterator<Item = u32> + Clone + '_ {
        run.filter_map(|index| self.at(index).value())
    }

    /// The runs of the tokens that are not yet taken.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let (mut runs, mut start) = (Vec::new(), 0);
        for end in (0..=self.len())
            .filter(|&end| self.at(end).value().is_none() || self.at(end).is_taken())
        {
            if (start..end).any(|index| self.at(index).is_number()) {
                match self.groups(start..end) {
                    Some(groups) => runs.extend(groups),
                    None => runs.push(start..end),
                }
            }
            start = end + 1;
        }
        runs
    }

    /// The lists or pairs in a run that has two sorts of gap, as `1 2, 2 4, 3 1` and
    /// `1 | 2 4 1 3 | 3 1 4 2` have. A number alone may stand at either end.
    fn groups(&self, run: Range<usize>) -> Option<Vec<Range<usize>>> {
        let (sort, gaps) = (|index| self.at(index).gap().trim_matches(' '), run.start + 1..run.end);
        // No number comes twice in a solution, however unevenly it is spaced.
        if !GROUPED.contains(&run.len())
            || gaps.clone().all(|gap| sort(gap) == sort(gaps.start))
            || self.values(run.clone()).collect::<HashSet<u32>>().len() == run.len()
        {
            return None;
        }
        let grouped_by = |inner: &str| {
            let cuts = gaps.clone().filter(|&gap| sort(gap) != inner);
            let ends: Vec<usize> = [run.start].into_iter().chain(cuts).chain([run.end]).collect();
            let groups: Vec<Range<usize>> = ends.windows(2).map(|ends| ends[0]..ends[1]).collect();
            let length = groups.iter().map(Range::len).max()?;
            let fits = |group: &Range<usize>| match group.len() {
                1 => length > 3 && (group.start == run.start || group.end == run.end),
                2 => length == 2,
                own => own == length && self.values(group.clone()).all(|v| v as usize <= length),
            };
            (length != 3 && groups.iter().all(fits)).then_some(groups)
        };
        grouped_by(sort(gaps.start)).or_else(|| grouped_by(sort(gaps.start + 1)))
    }

    /// What spoils a run of numbers or squares: a token beside it that looks like a slip.
    pub fn spoiler(&self, run: Range<usize>) -> Option<&str> {
        let (first, after) = (self.at(run.start), self.at(run.end));
        let spoils = |&(side, gap): &(At, &str)| match side.kind() {
            Kind::Negative(_) => true,
            Kind::Odd => side.text().contains(char::is_alphanumeric),
            // A queen may name what follows, as in `Q 1 4`, but is no item of a list.
            Kind::Cells => side.says("x o") || side.says("q") && gap.contains(','),
            _ => false,
        };
        let sides = [(first.prev(), first.gap()), (after, after.gap())];
        sides.into_iter().find(spoils).map(|(side, _)| side.text())
    }

    /// The pairs that are not yet taken, with their tokens: `(1, 4)`, `1/4` or `Point(1, 4)`.
    pub fn pairs(&self) -> Vec<(Range<usize>, (usize, usize))> {
        let of_run = |run: Range<usize>| {
            let mut values = self.values(run.clone()).map(|value| value as usize);
            Some((run, (values.next()?, values.next()?)))
        };
        let of_token = |at: At| {
            let pair = if let Kind::Pair(first, second) = at.kind() {
                (first as usize, second as usize)
            } else {
                let (first, second) = at.fact()?.1.split_once(',')?;
                (number(first.trim())?, number(second.trim())?)
            };
            Some((at.index..at.index + 1, pair))
        };
        let runs = self.runs().into_iter().filter(|run| run.len() == 2).filter_map(of_run);
        let mut pairs: Vec<_> = runs.chain(self.left().filter_map(of_token)).collect();
        pairs.sort_by_key(|(tokens, _)| tokens.start);
        pairs
    }
}
