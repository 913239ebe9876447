//! The colours of the board, its four quadrants, and the keys that stand for diagonals.

use crate::bits::{low, members};

/// A set of rows, or of columns: bit i stands for line i.
pub(super) type LineSet = u32;

/// The diagonals that some queens of one colour hold, a bit for each. Bit 0 is never used.
pub(super) type Key = u64;

/// A diagonal keeps to one colour, so queens on different colours never share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    /// The colour of the top left corner: row and column are both even or both odd.
    Light = 0,
    Dark = 1,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Light, Self::Dark];
}

/// A board of at most 32 rows.
pub(super) struct Geometry {
    pub size: usize,
    /// For each row, the columns where its queen may stand.
    pub allowed: Vec<LineSet>,
}

impl Geometry {
    pub const MAX_SIZE: usize = LineSet::BITS as usize;

    pub fn open(size: usize) -> Self {
        Self { size, allowed: vec![low(size) as LineSet; size] }
    }

    pub fn is_open(&self) -> bool {
        self.allowed.iter().all(|&columns| u64::from(columns) == low(self.size))
    }

    /// The even lines for parity 0, the odd ones for parity 1.
    pub fn lines(&self, parity: usize) -> LineSet {
        (0x5555_5555 << parity) & low(self.size) as LineSet
    }

    /// Of the lines of one parity, those whose queens stand on this colour, given the light ones.
    pub fn of_colour(&self, colour: Colour, parity: usize, light: LineSet) -> LineSet {
        match colour {
            Colour::Light => light,
            Colour::Dark => self.lines(parity) & !light,
        }
    }

    /// The lines as they lie once the board is turned over.
    pub fn mirror(&self, lines: LineSet) -> LineSet {
        lines.reverse_bits() >> (Self::MAX_SIZE - self.size)
    }

    /// The lines in order of their distance from the centre.
    pub fn centre_first(&self, lines: LineSet) -> Vec<usize> {
        let mut lines = Vec::from_iter(members(lines.into()));
        lines.sort_by_key(|&line| (2 * line).abs_diff(self.size - 1));
        lines
    }

    /// The key of one queen. A colour has at most 63 diagonals: the rising ones come first.
    #[inline]
    pub fn key(&self, row: usize, column: usize) -> Key {
        let rising_diagonals = self.size - (row + column) % 2;
        let (rising, falling) = ((row + column) / 2, (row + self.size - 1 - column) / 2);
        2 << rising | 2 << (rising_diagonals + falling)
    }

    /// The allowed squares of one colour.
    pub fn squares(&self, colour: Colour) -> impl Iterator<Item = (usize, usize)> {
        (0..self.size).flat_map(move |row| {
            let columns = self.allowed[row] & self.lines((row + colour as usize) % 2);
            members(columns.into()).map(move |column| (row, column))
        })
    }

    /// For each bit of a key, how many allowed squares in rows of this parity lie on its diagonal.
    pub fn diagonal_squares(&self, colour: Colour, parity: usize) -> [u32; 64] {
        let mut squares = [0; 64];
        for (row, column) in self.squares(colour).filter(|(row, _)| row % 2 == parity) {
            members(self.key(row, column)).for_each(|bit| squares[bit] += 1);
        }
        squares
    }

    /// The sum of the squared distances of the lines from the centre, in half squares.
    pub fn moment(&self, lines: LineSet) -> u32 {
        members(lines.into()).map(|line| (2 * line).abs_diff(self.size - 1).pow(2) as u32).sum()
    }

    /// The least moment that the rows and the columns of so many queens on one colour can have
    /// together, or `None` if the colour has too few diagonals for them.
    ///
    /// As (x + y)² + (x − y)² = 2x² + 2y², the moment of the rows and columns fixes that of the
    /// diagonals, and distinct diagonals cannot all lie close to the centre.
    pub fn least_moment(&self, colour: Colour, queens: usize) -> Option<u32> {
        let nearest = |parity: usize| {
            let offsets = (parity..2 * self.size - 1).step_by(2).map(|d| d.abs_diff(self.size - 1));
            let mut moments: Vec<u32> = offsets.map(|offset| 2 * offset.pow(2) as u32).collect();
            moments.sort_unstable();
            moments.get(..queens).map(|nearest| nearest.iter().sum::<u32>())
        };
        Some(nearest(colour as usize)? + nearest((colour as usize + self.size - 1) % 2)?)
    }
}
