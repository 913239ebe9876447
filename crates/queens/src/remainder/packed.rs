//! The free squares of a [`Cover`], packed into a few words so that a queen is placed with one AND.
//!
//! Each open row and column is a *field* within one word: a bit for each of its free squares, and
//! above them a *guard* bit that stays set until the line has a queen. So a square has two bits, one
//! in its row and one in its column. Subtracting 1 from all the fields of a word at once, with the
//! guards to stop the borrows, tells which lines have no square left and which have only one.

use super::cover::{Cell, Cover};
use crate::bits::low;

/// The most words that a search takes. Its table of attacks then fills 4 MB.
const MAX_WORDS: usize = 128;

/// Where the field of each open line lies.
pub(crate) struct Layout<'a> {
    pub cover: &'a Cover,
    /// For each row and column by its number, the positions of its field's lowest bit and guard.
    fields: Vec<(usize, usize)>,
    pub words: usize,
}

impl<'a> Layout<'a> {
    /// `None` if the cover is too large, or has a line with more than 63 free squares.
    pub fn new(cover: &'a Cover) -> Option<Self> {
        let mut squares = vec![0; cover.places.len()];
        for &line in cover.cells.iter().flat_map(|cell| &cell[..2]) {
            squares[usize::from(line)] += 1;
        }
        let mut fields = vec![(0, 0); squares.len()];
        let mut used: Vec<usize> = Vec::new();
        for line in cover.open.iter().flatten().map(|&line| usize::from(line)) {
            let width = squares[line] + 1;
            if width > 64 {
                return None;
            }
            let word = used.iter().position(|used| used + width <= 64).unwrap_or(used.len());
            used.resize(used.len().max(word + 1), 0);
            let start = 64 * word + used[word];
            fields[line] = (start, start + squares[line]);
            used[word] += width;
        }
        let words = used.len();
        (words <= MAX_WORDS).then_some(Self { cover, fields, words })
    }
}

/// Evaluates `$job` with `$packed` bound to a [`Packed`] of the fewest words that hold the layout.
macro_rules! with_packed {
    ($layout:expr, |$packed:ident| $job:expr) => {
        with_packed!($layout, $packed, $job, 2 4 6 8 12 16 20 32 64 128)
    };
    ($layout:expr, $packed:ident, $job:expr, $($words:literal)*) => {
        match $layout {
            $(layout if layout.words <= $words => {
                let $packed = &$crate::remainder::packed::Packed::<$words>::new(layout);
                $job
            })*
            _ => unreachable!("a layout has at most MAX_WORDS words"),
        }
    };
}
pub(super) use with_packed;

/// The tables of a search on `W` words. A square is known by its index in the cover's cells, and
/// a line by the position of its guard.
pub(super) struct Packed<'a, const W: usize> {
    pub layout: &'a Layout<'a>,
    pub start: [u64; W],
    pub guards: [u64; W],
    /// The lowest bit of each field.
    pub ones: [u64; W],
    /// For each square, the bits that outlive a queen on it.
    spared: Vec<[u64; W]>,
    /// For each square, the positions of its two bits.
    positions: Vec<[u16; 2]>,
    /// At the position of a square's bit, the square. At a guard, the lowest bit of its field.
    meaning: [[u16; 64]; W],
}

fn set<const W: usize>(bits: &mut [u64; W], position: usize) {
    bits[position / 64] |= 1 << (position % 64);
}

impl<'a, const W: usize> Packed<'a, W> {
    pub fn new(layout: &'a Layout<'a>) -> Self {
        let cover = layout.cover;
        let (mut guards, mut ones, mut meaning) = ([0; W], [0; W], [[0; 64]; W]);
        let mut on_line = vec![[0; W]; cover.lines];
        for line in cover.open.iter().flatten().map(|&line| usize::from(line)) {
            let (start, guard) = layout.fields[line];
            set(&mut ones, start);
            set(&mut guards, guard);
            set(&mut on_line[line], guard);
            meaning[guard / 64][guard % 64] = (start % 64) as u16;
        }
        let mut start = guards;
        let mut next: Vec<usize> = layout.fields.iter().map(|field| field.0).collect();
        let mut positions = Vec::with_capacity(cover.cells.len());
        for (square, cell) in cover.cells.iter().enumerate() {
            positions.push([0, 1].map(|axis| {
                let position = next[usize::from(cell[axis])];
                next[usize::from(cell[axis])] += 1;
                meaning[position / 64][position % 64] = square as u16;
                set(&mut start, position);
                cell.iter().for_each(|&line| set(&mut on_line[usize::from(line)], position));
                position as u16
            }));
        }
        let spared = |cell: &Cell| {
            let [a, b, c, d] = cell.map(|line| &on_line[usize::from(line)]);
            std::array::from_fn(|word| !(a[word] | b[word] | c[word] | d[word]))
        };
        let spared = cover.cells.iter().map(spared).collect();
        Self { layout, start, guards, ones, spared, positions, meaning }
    }

    #[inline(always)]
    pub fn place(&self, free: &mut [u64; W], square: u16) {
        free.iter_mut().zip(&self.spared[usize::from(square)]).for_each(|(x, spared)| *x &= spared);
    }

    #[inline(always)]
    pub fn block(&self, free: &mut [u64; W], square: u16) {
        for position in self.positions[usize::from(square)] {
            free[usize::from(position / 64)] &= !(1 << (position % 64));
        }
    }

    /// How many bits a queen on this square would clear.
    #[inline(always)]
    pub fn loss(&self, free: &[u64; W], square: u16) -> u32 {
        let spared = &self.spared[usize::from(square)];
        free.iter().zip(spared).map(|(x, spared)| (x & !spared).count_ones()).sum()
    }

    /// One word with the lowest bit of each field cleared. That is the guard where there is no
    /// square, so after k such steps the guards left are those of the lines with k squares or more.
    #[inline(always)]
    pub fn less_one(&self, word: usize, bits: u64) -> u64 {
        bits & (bits | self.guards[word]).wrapping_sub(self.ones[word])
    }

    /// The free squares of a line, in order.
    #[inline(always)]
    pub fn squares(&self, free: &[u64; W], line: usize) -> impl Iterator<Item = u16> + use<'_, W> {
        let meaning = &self.meaning[line / 64];
        let field = low(line % 64) & (u64::MAX << meaning[line % 64]);
        crate::bits::members(free[line / 64] & field).map(|bit| meaning[bit % 64])
    }

    /// The highest row that lacks a queen.
    pub fn first_open_row(&self, free: &[u64; W]) -> Option<usize> {
        let guard = |&row: &u16| self.layout.fields[usize::from(row)].1;
        let mut guards = self.layout.cover.open[0].iter().map(guard);
        guards.find(|guard| free[guard / 64] >> (guard % 64) & 1 == 1)
    }

    /// Places the queens that are forced, because their line has no other square, and tells
    /// `placed` of each. Fails with a line that has no square left.
    #[inline(always)]
    pub fn settle(&self, free: &mut [u64; W], mut placed: impl FnMut(u16)) -> Result<(), usize> {
        loop {
            let (mut empty, mut forced) = ([0; W], [0; W]);
            for word in 0..W {
                let once = self.less_one(word, free[word]);
                let open = free[word] & self.guards[word];
                empty[word] = open & !once;
                forced[word] = open & !self.less_one(word, once);
            }
            if empty.iter().fold(0, |any, lines| any | lines) != 0 {
                return Err(first(&empty).unwrap_or(0));
            }
            let Some(line) = first(&forced) else { return Ok(()) };
            // The line has one square, so that is the next bit below its guard.
            let bit = (free[line / 64] & low(line % 64) | 1).ilog2();
            let square = self.meaning[line / 64][bit as usize];
            self.place(free, square);
            placed(square);
        }
    }
}

/// The position of the first set bit. It does not branch on the words: no CPU could predict that.
#[inline(always)]
pub(super) fn first<const W: usize>(bits: &[u64; W]) -> Option<usize> {
    let mut found = 0;
    for word in (0..W).rev() {
        found = std::hint::select_unpredictable(bits[word] != 0, word, found);
    }
    (bits[found] != 0).then(|| 64 * found + bits[found].trailing_zeros() as usize)
}
