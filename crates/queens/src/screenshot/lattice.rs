//! Finding the board: the largest set of patches that stand in even rows and columns.

use std::collections::BTreeMap;

use super::error::ScreenshotError;
use super::patches::{Patch, STEPS, patches};
use super::pixels::Pixels;
use crate::Square;
use crate::rules::Map;

/// The pitch is the distance from one square to the next. A patch has at least this share of it.
const LEAST_SIDE: f32 = 0.55;
/// How far a patch may be from where its neighbour puts it, as a share of the pitch. A thick border
/// on one side moves its centre.
const SLACK: f32 = 0.18;
/// A tight crop takes the outer line, and so up to this share of the pitch.
const MOST_CLIPPED: f32 = 0.1;
/// No smaller map has a solution, but for that of one square.
const LEAST_SIZE: usize = 4;

/// Patches by their column and row, counted from any one of them.
type Places = BTreeMap<[i32; 2], Patch>;

/// Each pair is across, then down.
pub(super) struct Lattice {
    counts: [usize; 2],
    /// The centre of the first square.
    origin: [f32; 2],
    pitch: [f32; 2],
    /// The side of a usual square, without its lines.
    pub side: f32,
    found: usize,
}

impl Lattice {
    pub fn find(pixels: &Pixels) -> Result<Self, ScreenshotError> {
        let (patches, mut all) = (patches(pixels), Vec::new());
        let mut seen = vec![false; patches.len()];
        for seed in 0..patches.len() {
            if !seen[seed] {
                all.extend(spread(&patches, seed, &mut seen).and_then(Self::fit));
            }
        }
        let area = |it: &Self| it.found as f32 * it.pitch[0] * it.pitch[1];
        all.sort_by(|a, b| area(b).total_cmp(&area(a)));
        // The small boards that illustrate a game's rules are no rivals.
        let (least, mut rivals) = (all.first().map_or(0.0, area) / 2.0, Vec::<Self>::new());
        for lattice in all.into_iter().filter(|it| area(it) >= least) {
            if !rivals.iter().any(|rival| rival.holds(lattice.centre(Square::new(1, 1)))) {
                rivals.push(lattice);
            }
        }
        let (width, height) = (pixels.width, pixels.height);
        let board = rivals.pop().ok_or(ScreenshotError::NoGrid { width, height })?;
        let [columns, rows] = board.counts;
        if !rivals.is_empty() {
            Err(ScreenshotError::SeveralGrids(rivals.len() + 1))
        } else if rows != columns || !(LEAST_SIZE..=Map::MAX_SIZE).contains(&rows) {
            Err(ScreenshotError::NotSquare { rows, columns })
        } else if board.is_clipped(pixels) || board.runs_on(pixels) {
            Err(ScreenshotError::CutOff(rows))
        } else {
            Ok(board)
        }
    }

    pub fn size(&self) -> usize {
        self.counts[0]
    }

    pub fn centre(&self, Square { row, column }: Square) -> [f32; 2] {
        [self.at(0, column as f32), self.at(1, row as f32)]
    }

    fn at(&self, axis: usize, line: f32) -> f32 {
        self.origin[axis] + line * self.pitch[axis]
    }

    fn holds(&self, point: [f32; 2]) -> bool {
        let span = |axis| self.at(axis, -0.5)..self.at(axis, self.counts[axis] as f32 - 0.5);
        (0..2).all(|axis| span(axis).contains(&point[axis]))
    }

    /// The lattice by least squares, if the patches fill half of one with three rows and columns.
    fn fit(places: Places) -> Option<Self> {
        let mean = |value: &dyn Fn(f32, f32) -> f32, axis: usize| {
            let each = places.iter().map(|(at, patch)| value(at[axis] as f32, patch.centre[axis]));
            each.sum::<f32>() / places.len() as f32
        };
        let (mut counts, mut origin, mut pitch) = ([0; 2], [0.0; 2], [0.0; 2]);
        for axis in 0..2 {
            let lines = || places.keys().map(|at| at[axis]);
            let (first, last) = (lines().min()?, lines().max()?);
            let (line, centre) = (mean(&|line, _| line, axis), mean(&|_, centre| centre, axis));
            pitch[axis] = mean(&|a, b| (a - line) * (b - centre), axis)
                / mean(&|a, _| (a - line).powi(2), axis);
            origin[axis] = centre + (first as f32 - line) * pitch[axis];
            counts[axis] = (last - first + 1) as usize;
        }
        let mut sides: Vec<f32> = places.values().map(|patch| patch.side).collect();
        sides.sort_by(f32::total_cmp);
        let (side, found) = (sides[sides.len() / 2], sides.len());
        let is_full = counts[0].min(counts[1]) >= 3 && 2 * found >= counts[0] * counts[1];
        is_full.then_some(Self { counts, origin, pitch, side, found })
    }

    /// Whether the picture ends inside the outer squares, beyond which there may be more.
    fn is_clipped(&self, pixels: &Pixels) -> bool {
        let (first, last) = (MOST_CLIPPED - 0.5, self.size() as f32 - 0.5 - MOST_CLIPPED);
        let ends = [pixels.width, pixels.height].map(|end| end as f32);
        (0..2).any(|axis| self.at(axis, first) < 0.0 || self.at(axis, last) > ends[axis])
    }

    /// Whether most of the lines between squares go on past some side, as they do if the picture
    /// holds only a part of the next row or column.
    fn runs_on(&self, pixels: &Pixels) -> bool {
        let size = self.size();
        let is_edge = |axis: usize, line: usize, out: f32| {
            let (middle, reach) =
                (self.at(axis, line as f32 - 0.5), (SLACK * self.pitch[axis]) as i32);
            (-reach..=reach).any(|offset| {
                let mut point = [self.at(1 - axis, out); 2];
                point[axis] = middle + offset as f32;
                pixels.edge(point) >= STEPS[1]
            })
        };
        let beyond = [0.65, 0.7, 0.75];
        let sides = [beyond.map(|out| -out), beyond.map(|out| (size - 1) as f32 + out)];
        (0..2).flat_map(|axis| sides.map(|side| (axis, side))).any(|(axis, side)| {
            let lines = (1..size).filter(|&line| side.iter().all(|&out| is_edge(axis, line, out)));
            4 * lines.count() > 3 * (size - 1)
        })
    }
}

/// The patches that can be reached from the seed by steps of one pitch, which its right-hand
/// neighbour sets. Marks them as seen.
fn spread(patches: &[Patch], seed: usize, seen: &mut [bool]) -> Option<Places> {
    let band = |y: f32, reach: f32| {
        let end = |y| patches.partition_point(|patch| patch.centre[1] < y);
        end(y - reach)..end(y + reach)
    };
    let Patch { centre: [x, y], side } = patches[seed];
    let alike =
        patches[band(y, SLACK * side)].iter().filter(|it| (it.side / side - 1.0).abs() < SLACK);
    let gaps =
        alike.map(|it| it.centre[0] - x).filter(|gap| (side..side / LEAST_SIDE).contains(gap));
    let pitch = gaps.min_by(f32::total_cmp)?;
    let (mut places, mut waiting) = (Places::from([([0, 0], patches[seed])]), vec![[0, 0]]);
    while let Some(at) = waiting.pop() {
        let from = places[&at].centre;
        for index in band(from[1], (1.0 + SLACK) * pitch) {
            let patch = patches[index];
            let steps = [0, 1].map(|axis| (patch.centre[axis] - from[axis]) / pitch);
            let is_near = |step: &f32| step.abs() < 1.5 && (step - step.round()).abs() < SLACK;
            if steps.iter().all(is_near) && (LEAST_SIDE..1.1).contains(&(patch.side / pitch)) {
                let next = [0, 1].map(|axis| at[axis] + steps[axis].round() as i32);
                seen[index] = true;
                let held = places.entry(next).or_insert_with(|| {
                    waiting.push(next);
                    patch
                });
                // Noise eats into a patch, so the largest is the truest.
                if patch.side > held.side {
                    *held = patch;
                }
            }
        }
    }
    Some(places)
}
