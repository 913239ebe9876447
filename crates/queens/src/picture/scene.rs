//! What a picture shows of a board, cut down to what a viewer can take in. Whatever is left out is
//! counted, so that the caption can own up to it.

use std::collections::BTreeMap;

use super::attacks::{self, Attack};
use super::heat::Heat;
use super::markup::escape;
use super::regions::region_colours;
use super::thinning::{MAX_DOTS, thin, thin_each_kind};
use crate::check::{Checker, Placement};
use crate::hint::Sign;
use crate::rules::{Map, Puzzle, Rules};
use crate::words::{counted, grouped};
use crate::{Board, Solution, Square};

/// The largest board drawn with squares and pieces. Beyond it a piece on a slide is a speck.
const MAX_SIZE_WITH_PIECES: usize = 40;
/// More lines than this hide the board.
const MAX_ATTACKS: usize = 500;
/// Blocked squares are gathered into at most this many patches a side, a few pixels each.
const MAX_PATCHES: usize = 128;
/// How many shades tell a patch with few blocked squares from one with many.
pub(super) const SHADES: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Queen {
    pub square: Square,
    pub given: bool,
}

/// The first few of something, and how many there are in all.
#[derive(Clone, Debug)]
pub(super) struct Few<T> {
    pub shown: Vec<T>,
    pub total: usize,
}

impl<T> Few<T> {
    const NONE: Self = Self { shown: Vec::new(), total: 0 };

    fn add(&mut self, item: T) {
        self.total += 1;
        if self.shown.len() < MAX_ATTACKS {
            self.shown.push(item);
        }
    }

    /// The words for them `all`, and if only some are marked, the words for those.
    fn note(&self, all: String, some: fn(usize) -> String) -> Option<String> {
        match self.shown.len() {
            0 => None,
            shown if shown == self.total => Some(all),
            shown => Some(format!("{all}, {} marked", some(shown))),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub title: Option<String>,
    pub size: usize,
    rules: Rules,
    pub map: Option<Map>,
    /// Of each region.
    pub colours: Vec<[u8; 3]>,
    /// Those of a hint, and otherwise none.
    pub signs: BTreeMap<Square, Sign>,
    /// Words to stand under the board, in as many lines as they need. They may hold a user's text.
    pub sentence: String,
    /// On a heat map, the placed queens are those of every solution.
    pub heat: Option<Heat>,
    /// An even sample of the queens, or all of them.
    pub queens: Vec<Queen>,
    queen_count: usize,
    /// Every pair of queens that the rule forbids, which textbooks call h.
    attacking_pairs: u64,
    /// Those pairs that have no queen between them, and so get a line.
    pub attacks: Few<Attack>,
    /// Queens that stand on blocked squares.
    pub on_blocked: Few<Square>,
    /// For each patch in reading order, how much of it is blocked, from 0 to [`SHADES`]. A patch is
    /// one square on any board with pieces. Empty if nothing is blocked.
    shades: Vec<u8>,
}

impl Scene {
    pub fn of_solution(solution: &Solution) -> Self {
        let columns = solution.columns();
        let queen = |row| Queen { square: Square::new(row, columns[row] as usize), given: false };
        let open = Board::new(columns.len()).expect("a solution has the size of a board");
        let queens = thin(columns.len(), MAX_DOTS).map(queen).collect();
        Self { queens, queen_count: columns.len(), ..Self::of_board(&open.into(), &[]) }
    }

    /// The `queens` are distinct, in reading order, and drawn in place of the board's own.
    pub fn of_board(board: &Puzzle, queens: &[Queen]) -> Self {
        let mut on_blocked = Few::NONE;
        for queen in queens.iter().filter(|queen| board.is_blocked(queen.square)) {
            on_blocked.add(queen.square);
        }
        let squares: Vec<Square> = queens.iter().map(|queen| queen.square).collect();
        let mut attacks = Few::NONE;
        attacks::find(board, &squares, |attack| attacks.add(attack));
        let placement =
            Placement::from_squares(board.size(), squares).expect("the queens are on the board");
        Self {
            title: None,
            size: board.size(),
            rules: board.rules(),
            map: board.map().cloned(),
            colours: board.map().map(region_colours).unwrap_or_default(),
            signs: BTreeMap::new(),
            sentence: String::new(),
            heat: None,
            queens: thin_each_kind(queens, |queen| queen.given),
            queen_count: queens.len(),
            attacking_pairs: Checker::new(board).attacking_pairs(&placement),
            attacks,
            on_blocked,
            shades: shades(board),
        }
    }

    pub fn is_scatter(&self) -> bool {
        self.size > MAX_SIZE_WITH_PIECES && self.map.is_none() && self.signs.is_empty()
    }

    /// The number of patches along a side.
    pub fn patches(&self) -> usize {
        self.size.min(MAX_PATCHES)
    }

    /// The patches that hold blocked squares, with their shades.
    pub fn blocked(&self) -> impl Iterator<Item = (Square, u8)> + '_ {
        let side = self.patches();
        let shaded = self.shades.iter().enumerate().filter(|&(_, &shade)| shade > 0);
        shaded.map(move |(index, &shade)| (Square::new(index / side, index % side), shade))
    }

    /// The queens that are drawn as given, or as placed.
    pub fn squares(&self, given: bool) -> impl Iterator<Item = Square> + '_ {
        self.queens.iter().filter(move |queen| queen.given == given).map(|queen| queen.square)
    }

    /// The queens that are drawn with a ring, each once.
    pub fn at_fault(&self) -> Vec<Square> {
        let mut squares = self.on_blocked.shown.clone();
        squares.extend(self.attacks.shown.iter().flat_map(|attack| [attack.from, attack.to]));
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// How many things there are to draw.
    pub fn element_count(&self) -> usize {
        // A square of a map takes about an eighth of the bytes of a queen.
        let ground = self.map.as_ref().map_or(0, |_| self.size * self.size / 8)
            + self.heat.as_ref().map_or(0, Heat::element_count);
        self.queens.len()
            + self.attacks.shown.len()
            + self.blocked().count()
            + self.signs.len() / 8
            + ground
    }

    /// The lines under the board. A scatter does not speak for itself, so it is introduced.
    pub fn caption(&self) -> Vec<String> {
        let dots = if self.queen_count > 0 { ", drawn as dots" } else { "" };
        let summary = self.is_scatter().then(|| format!("{}{dots}", self.summary()));
        summary.into_iter().chain(self.notes()).collect()
    }

    fn summary(&self) -> String {
        let (size, queens) = (grouped(self.size), counted(grouped(self.queen_count), "queen"));
        let ground = if self.map.is_some() { "map of regions" } else { "board" };
        match self.heat {
            Some(_) => format!("heat map of the {size}×{size} {ground}"),
            None => format!("{size}×{size} {ground} with {queens}"),
        }
    }

    /// The rule, the faults, and what the picture leaves out.
    fn notes(&self) -> Vec<String> {
        let (shown, all) = (grouped(self.queens.len()), grouped(self.queen_count));
        let merged = self.size > MAX_PATCHES && !self.shades.is_empty();
        let is_unseen = self.rules != Rules::Classic && self.map.is_none();
        let on_blocked = match self.on_blocked.total {
            1 => "1 queen on a blocked square".into(),
            all => format!("{} queens on blocked squares", grouped(all)),
        };
        let notes = [
            self.heat.as_ref().map(Heat::caption),
            is_unseen.then(|| format!("under the {} rule", self.rules)),
            self.attacks.note(counted(grouped(self.attacking_pairs), "attacking pair"), |shown| {
                format!("{shown} of them")
            }),
            self.on_blocked.note(on_blocked, |shown| format!("the first {shown}")),
            (shown != all).then(|| format!("an even sample: {shown} of {all} queens")),
            merged.then(|| "blocked squares are shaded by density".to_owned()),
        ];
        notes.into_iter().flatten().collect()
    }

    /// The board in words, as markup, for those who cannot see it.
    pub fn describe(&self) -> String {
        let mut parts = vec![self.summary()];
        parts.extend(self.notes());
        parts.extend((!self.sentence.is_empty()).then(|| escape(&self.sentence)));
        parts.join("; ")
    }
}

fn shades(board: &Puzzle) -> Vec<u8> {
    if board.blocked().next().is_none() {
        return Vec::new();
    }
    let (size, side) = (board.size(), board.size().min(MAX_PATCHES));
    let patch: Vec<usize> = (0..size).map(|line| line * side / size).collect();
    let mut lines = vec![0; side];
    patch.iter().for_each(|&patch| lines[patch] += 1);
    let mut counts = vec![0usize; side * side];
    board.blocked().for_each(|square| counts[patch[square.row] * side + patch[square.column]] += 1);
    let shade = |(index, count): (usize, usize)| {
        (count * usize::from(SHADES)).div_ceil(lines[index / side] * lines[index % side]) as u8
    };
    counts.into_iter().enumerate().map(shade).collect()
}
