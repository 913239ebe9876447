//! Finding what may be the squares of a board: patches of flat colour, about as wide as high.

use super::pixels::Pixels;

/// The steps in colour that bound a patch. The least sees faint lines, and the greatest sees past the
/// noise of JPEG. A square need only be found with one of them.
pub(super) const STEPS: [u8; 3] = [5, 12, 28];
/// A patch is at least so many pixels wide, and at least this fraction of the picture's longer side.
const LEAST_SIDE: usize = 7;
const LEAST_SHARE: usize = 300;
/// The most that one side may exceed the other by, as a ratio.
const MOST_STRETCH: f32 = 1.25;
/// How much of its box a patch fills, even round a large crown.
const LEAST_FILL: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub centre: [f32; 2],
    pub side: f32,
}

/// Flat pixels that are joined, as a node of a disjoint-set forest.
#[derive(Clone, Copy)]
struct Blob {
    parent: u32,
    area: u32,
    start: [u32; 2],
    end: [u32; 2],
}

/// The patches from the top down. Most are there once for each of the [`STEPS`].
pub(super) fn patches(pixels: &Pixels) -> Vec<Patch> {
    let least = LEAST_SIDE.max(pixels.width.max(pixels.height) / LEAST_SHARE) as f32;
    let patch = |Blob { area, start, end, .. }| {
        let [width, height] = [0, 1].map(|axis| (end[axis] - start[axis]) as f32);
        let (short, long) = (width.min(height), width.max(height));
        let is_square = short >= least && long <= MOST_STRETCH * short;
        let centre = [0, 1].map(|axis| (start[axis] + end[axis] + 1) as f32 / 2.0);
        (is_square && area as f32 >= LEAST_FILL * width * height)
            .then_some(Patch { centre, side: (width + height) / 2.0 })
    };
    let blobs = STEPS.into_iter().flat_map(|step| blobs(pixels, step));
    let mut patches: Vec<Patch> = blobs.filter_map(patch).collect();
    patches.sort_by(|a, b| a.centre[1].total_cmp(&b.centre[1]));
    patches
}

/// Joins each run of flat pixels to those that it touches in the row above.
fn blobs(pixels: &Pixels, step: u8) -> impl Iterator<Item = Blob> + use<> {
    let (mut blobs, mut above, mut runs) = (Vec::new(), Vec::<(u32, u32, u32)>::new(), Vec::new());
    for (y, row) in (0..).zip(pixels.edges.chunks(pixels.width)) {
        let (mut x, mut passed) = (0, 0);
        for run in row.split(|&edge| edge >= step) {
            let (start, end) = (x, x + run.len() as u32);
            x = end + 1;
            // A short run is a gap in a faint line, or noise.
            if run.len() < 3 {
                continue;
            }
            let new = blobs.len() as u32;
            blobs.push(Blob {
                parent: new,
                area: end - start,
                start: [start, y],
                end: [end, y + 1],
            });
            passed += above[passed..].iter().take_while(|run| run.1 <= start).count();
            for run in above[passed..].iter().take_while(|run| run.0 < end) {
                join(&mut blobs, run.2, new);
            }
            runs.push((start, end, new));
        }
        std::mem::swap(&mut above, &mut runs);
        runs.clear();
    }
    (0..).zip(blobs).filter(|(index, blob)| blob.parent == *index).map(|(_, blob)| blob)
}

/// Merges the set of `old` into `new`, which is a root.
fn join(blobs: &mut [Blob], mut old: u32, new: u32) {
    while old != new {
        let blob = blobs[old as usize];
        blobs[old as usize].parent = new;
        if blob.parent == old {
            let root = &mut blobs[new as usize];
            root.area += blob.area;
            root.start = [0, 1].map(|axis| root.start[axis].min(blob.start[axis]));
            root.end = [0, 1].map(|axis| root.end[axis].max(blob.end[axis]));
            return;
        }
        old = blob.parent;
    }
}
