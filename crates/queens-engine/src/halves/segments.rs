//! The table behind each numbering: runs of units that have a class and some more in common.

use std::ops::Range;

pub(super) struct Segment<T> {
    pub units: Range<u64>,
    pub class: usize,
    pub common: T,
}

pub(super) struct Segments<T>(Vec<Segment<T>>);

impl<T> Segments<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Numbers so many more units.
    pub fn push(&mut self, units: usize, class: usize, common: T) {
        self.0.push(Segment { units: self.units()..self.units() + units as u64, class, common });
    }

    /// How many there are in all.
    pub fn units(&self) -> u64 {
        self.0.last().map_or(0, |segment| segment.units.end)
    }

    /// The units of each class.
    pub fn by_class(&self) -> Vec<Range<u64>> {
        let classes = self.0.chunk_by(|a, b| a.class == b.class);
        classes.map(|class| class[0].units.start..class[class.len() - 1].units.end).collect()
    }

    /// The segment of the unit with this number, which must exist, and the unit's index in it.
    pub fn find(&self, number: u64) -> (&Segment<T>, usize) {
        let segment = &self.0[self.0.partition_point(|it| it.units.end <= number)];
        (segment, (number - segment.units.start) as usize)
    }
}
