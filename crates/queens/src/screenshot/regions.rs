//! Sorting the colours of the squares into regions, where there is no doubt how.

use std::ops::Range;

use super::colour::{Colour, distance, median};
use super::error::ScreenshotError;
use crate::Square;

/// Colours this close are one: JPEG of low quality moves them about so far.
const NOISE: f32 = 9.0;
/// Two regions must be this many times as far apart as any square is from its own region's colour.
const CLEARANCE: f32 = 2.5;
/// Games dim the square under the mouse pointer. The best known keeps 0.8 of its light.
const DIMMED: Range<f32> = 0.75..0.93;

/// The squares of one colour, by their places in reading order. The first comes first.
struct Cluster {
    places: Vec<usize>,
    colour: Colour,
}

/// The region of each square, numbered in reading order, and the colour of each region.
pub(super) fn regions(
    squares: &[Colour],
    size: usize,
) -> Result<(Vec<usize>, Vec<Colour>), ScreenshotError> {
    let square = |place: usize| Square::new(place / size, place % size);
    let alike = |a: &Cluster, b: &Cluster| ScreenshotError::AlikeColours {
        size,
        first: square(a.places[0]),
        second: square(b.places[0]),
    };
    let mut clusters = clusters(squares);
    let wrong_count = ScreenshotError::Colours { size, colours: clusters.len() };
    if !(size..=size + 1).contains(&clusters.len()) {
        return Err(wrong_count);
    }
    let pairs = || {
        (0..clusters.len())
            .flat_map(|a| (0..clusters.len()).map(move |b| (a, b)))
            .filter(|(a, b)| a != b)
    };
    let spreads =
        clusters.iter().flat_map(|it| it.places.iter().map(|&at| distance(squares[at], it.colour)));
    let least = CLEARANCE * spreads.fold(0.0, f32::max);
    if let Some((a, b)) =
        pairs().find(|&(a, b)| distance(clusters[a].colour, clusters[b].colour) < least)
    {
        return Err(alike(&clusters[a], &clusters[b]));
    }
    let hovered: Vec<_> =
        pairs().filter(|&(a, b)| is_hovered(&clusters[a], &clusters[b], size)).collect();
    match (clusters.len() - size, &hovered[..]) {
        (0, []) => {}
        (0, &[(lone, region), ..]) => return Err(alike(&clusters[lone], &clusters[region])),
        (_, &[(lone, region)]) => {
            let place = clusters[lone].places[0];
            clusters[region].places.push(place);
            clusters.remove(lone);
            clusters.sort_by_key(|it| it.places.iter().copied().min());
        }
        _ => return Err(wrong_count),
    }
    let mut regions = vec![0; squares.len()];
    for (region, cluster) in clusters.iter().enumerate() {
        cluster.places.iter().for_each(|&place| regions[place] = region);
    }
    Ok((regions, clusters.iter().map(|it| it.colour).collect()))
}

/// Joins the squares that are within [`NOISE`] of each other, directly or through others.
fn clusters(squares: &[Colour]) -> Vec<Cluster> {
    let (mut left, mut clusters) = (Vec::from_iter(0..squares.len()), Vec::new());
    while !left.is_empty() {
        let (mut places, mut done) = (vec![left.remove(0)], 0);
        while let Some(&member) = places.get(done) {
            places
                .extend(left.extract_if(.., |at| distance(squares[*at], squares[member]) <= NOISE));
            done += 1;
        }
        let colour = median(&places.iter().map(|&at| squares[at]).collect::<Vec<_>>());
        clusters.push(Cluster { places, colour });
    }
    clusters
}

/// Whether `lone` is one square, beside the region, in the region's own colour but dimmed.
fn is_hovered(lone: &Cluster, region: &Cluster, size: usize) -> bool {
    let [place] = lone.places[..] else { return false };
    let is_beside =
        |at: &usize| (at / size).abs_diff(place / size) + (at % size).abs_diff(place % size) == 1;
    let light = distance(lone.colour, [0; 3]) / distance(region.colour, [0; 3]);
    let dimmed = region.colour.map(|value| (f32::from(value) * light).round() as u8);
    region.places.iter().any(is_beside)
        && DIMMED.contains(&light)
        && distance(dimmed, lone.colour) < NOISE / 2.0
}
