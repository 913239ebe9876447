//! What one square shows: its colour, and any crown or cross.
//!
//! Games draw these in many ways, so only the outline is judged. Every mark stands near the middle and
//! is its own mirror image. A cross has ink at its centre, and is a small dot or has the rest along
//! its diagonals. A crown is
//! anything larger. Lengths are shares of the square's side.

use super::colour::{Colour, distance, median};
use super::pixels::Pixels;

/// The part of a square that is looked at, clear of thick borders, and the most samples along it.
const INSIDE: f32 = 0.8;
const MOST_SAMPLES: usize = 48;
/// With fewer samples than this along it, a cross blurs into a crown.
const LEAST_SAMPLES: usize = 14;
/// The colour is taken outside this part, which few marks pass.
const MIDDLE: f32 = 0.62;
/// A sample this close to the square's colour has that colour, and this share of the rim must.
const SAME: f32 = 30.0;
const LEAST_PLAIN: f32 = 0.6;
/// How much a mark differs somewhere, at least: on a clean square, and on the noisiest.
const FAINTEST: (f32, f32) = (15.0, 40.0);
/// Ink differs by this much, or by half as much as the mark's strongest part. A crown must have some
/// that is sure, since the noise of JPEG can have a crown's outline.
const SURE_INK: f32 = 90.0;
const MOST_OFF_CENTRE: f32 = 0.15;
const LEAST_MIRRORED: f32 = 0.65;
/// A mark's radius is the root mean square distance of its ink from its centre. Real crowns have from
/// 0.137 up.
const LARGEST_DOT: f32 = 0.085;
const SMALLEST_CROWN: f32 = 0.125;
/// Of the ink beyond the radius, the share that lies straight above, below or beside the centre. It
/// is about 0 in a cross, and from 0.27 up in a crown.
const MOST_UPRIGHT_IN_CROSS: f32 = 0.13;
const LEAST_UPRIGHT_IN_CROWN: f32 = 0.22;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    None,
    Crown,
    Cross,
    Unknown,
}

/// Colours at even steps over the inside of a square, row after row.
pub(super) struct Samples {
    colours: Vec<Colour>,
    count: usize,
}

impl Samples {
    pub fn new(pixels: &Pixels, [x, y]: [f32; 2], side: f32) -> Self {
        let count = ((INSIDE * side) as usize).min(MOST_SAMPLES);
        let mut samples = Self { colours: Vec::new(), count };
        let points = (0..count * count).map(|index| samples.point(index));
        samples.colours =
            points.map(|[u, v]| pixels.colour([x + u * side, y + v * side])).collect();
        samples
    }

    /// Where a sample is, from the middle of the square.
    fn point(&self, index: usize) -> [f32; 2] {
        [index % self.count, index / self.count]
            .map(|at| ((at as f32 + 0.5) / self.count as f32 - 0.5) * INSIDE)
    }

    fn part(&self, is_rim: bool) -> impl Iterator<Item = Colour> {
        let is_out = |index| self.point(index).iter().any(|at| at.abs() > MIDDLE / 2.0);
        (0..self.colours.len()).filter(move |&it| is_out(it) == is_rim).map(|it| self.colours[it])
    }

    /// The colour of the square, if it has one.
    pub fn ground(&self) -> Option<Colour> {
        let rim: Vec<Colour> = self.part(true).collect();
        let rough = median(&rim);
        let plain: Vec<Colour> =
            rim.iter().copied().filter(|&it| distance(it, rough) < SAME).collect();
        (plain.len() as f32 >= LEAST_PLAIN * rim.len() as f32).then(|| median(&plain))
    }

    pub fn mark(&self, ground: Colour) -> Mark {
        let strongest = self.part(false).map(|it| distance(it, ground)).fold(0.0, f32::max);
        let mut rim: Vec<f32> = self.part(true).map(|it| distance(it, ground)).collect();
        let noisy = rim.len() * 9 / 10;
        let noise = *rim.select_nth_unstable_by(noisy, f32::total_cmp).1;
        if strongest < FAINTEST.1.min(FAINTEST.0 + 4.0 * noise) {
            return Mark::None;
        } else if self.count < LEAST_SAMPLES {
            return Mark::Unknown;
        }
        let is_ink =
            |index: usize| distance(self.colours[index], ground) > SURE_INK.min(strongest / 2.0);
        let ink: Vec<usize> = (0..self.colours.len()).filter(|&index| is_ink(index)).collect();
        let mean = |value: &dyn Fn(usize) -> f32| {
            ink.iter().map(|&it| value(it)).sum::<f32>() / ink.len() as f32
        };
        let centre = [0, 1].map(|axis| mean(&|index| self.point(index)[axis]));
        let offset = |index| [0, 1].map(|axis| (self.point(index)[axis] - centre[axis]).abs());
        let length = |index| offset(index)[0].hypot(offset(index)[1]);
        let radius = mean(&|index| length(index).powi(2)).sqrt();

        let axis = mean(&|index| (index % self.count) as f32);
        let mirrored = mean(&|index| {
            let (column, start) = (index % self.count, index - index % self.count);
            let image = (2.0 * axis - column as f32).round() as usize;
            let mut near = image.saturating_sub(1)..self.count.min(image + 2);
            near.any(|column| is_ink(start + column)).into()
        });
        let is_outer = |index| length(index) > radius;
        let is_upright = |[u, v]: [f32; 2]| 3.0 * u.min(v) < u.max(v);
        let upright = mean(&|it| (is_outer(it) && is_upright(offset(it))).into())
            / mean(&|it| is_outer(it).into());

        let is_solid = ink
            .iter()
            .any(|&index| length(index) < (0.25 * radius).max(INSIDE / self.count as f32));

        if centre[0].hypot(centre[1]) > MOST_OFF_CENTRE || mirrored < LEAST_MIRRORED {
            Mark::Unknown
        } else if is_solid && (radius < LARGEST_DOT || upright < MOST_UPRIGHT_IN_CROSS) {
            Mark::Cross
        } else if radius > SMALLEST_CROWN
            && upright > LEAST_UPRIGHT_IN_CROWN
            && strongest > SURE_INK
        {
            Mark::Crown
        } else {
            Mark::Unknown
        }
    }
}
