//! A picture, and how sharply its colour changes at each pixel.

use super::colour::Colour;

pub(super) struct Pixels<'a> {
    rgba: &'a [[u8; 4]],
    pub width: usize,
    pub height: usize,
    /// For each pixel, the most by which a channel differs in the next one, across or down.
    pub edges: Vec<u8>,
}

/// What is transparent is seen against white.
fn opaque([red, green, blue, alpha]: [u8; 4]) -> Colour {
    let blend = |value: u8| !(u16::from(!value) * u16::from(alpha) / 255) as u8;
    if alpha == 255 { [red, green, blue] } else { [blend(red), blend(green), blend(blue)] }
}

impl<'a> Pixels<'a> {
    /// There is at least one pixel.
    pub fn new(rgba: &'a [[u8; 4]], width: usize, height: usize) -> Self {
        let step = |a: [u8; 4], b: [u8; 4]| {
            if a == b {
                return 0;
            }
            let (a, b) = (opaque(a), opaque(b));
            a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
        };
        let mut edges = Vec::with_capacity(rgba.len());
        for y in 0..height {
            let [row, below] = [y, (y + 1).min(height - 1)].map(|y| &rgba[y * width..][..width]);
            let edge =
                |x: usize| step(row[x], row[(x + 1).min(width - 1)]).max(step(row[x], below[x]));
            edges.extend((0..width).map(edge));
        }
        Self { rgba, width, height, edges }
    }

    /// The colour at `[x, y]`, or at the nearest pixel of the picture.
    pub fn colour(&self, [x, y]: [f32; 2]) -> Colour {
        let (x, y) = ((x as usize).min(self.width - 1), (y as usize).min(self.height - 1));
        opaque(self.rgba[y * self.width + x])
    }

    /// Outside the picture there is no edge.
    pub fn edge(&self, [x, y]: [f32; 2]) -> u8 {
        let is_inside = x.min(y) >= 0.0 && (x as usize) < self.width && (y as usize) < self.height;
        if is_inside { self.edges[y as usize * self.width + x as usize] } else { 0 }
    }
}
