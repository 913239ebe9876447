//! A board with squares and pieces, drawn with 100 units to a square. Nothing is told by colour
//! alone: a given queen stands on a disc, a blocked square is crossed, a queen at fault is ringed.

use std::fmt::{self, Write};

use super::markup::{BLOCKED, DARK_SQUARE, FAULT, GIVEN, INK, LIGHT_SQUARE, PAPER, UNIT};
use super::scene::Scene;
use super::{regions, signs};
use crate::Square;

/// The line between two queens in one region.
pub(super) const DASHES: &str = r#" stroke-dasharray="22 14""#;

/// A queen within one square: the crown, its five pearls, the collar and the foot.
pub(super) const QUEEN: &str = "m29 67-12-33 17 17-1-26 11 23 6-28 6 28 11-23-1 26 17-17-12 33z\
    m-18-36a5 5 0 1 1 0 .1zm16-9a5 5 0 1 1 0 .1zm18-5a5 5 0 1 1 0 .1z\
    m18 5a5 5 0 1 1 0 .1zm16 9a5 5 0 1 1 0 .1z\
    m-50 39h42v5h-42zm-2 8h46a4 4 0 0 1 0 8h-46a4 4 0 0 1 0-8z";

/// The radius of the ring round a queen at fault. Neighbours leave room for the line between them.
const RING: f32 = 41.0;

pub(super) fn draw(svg: &mut String, scene: &Scene) -> fmt::Result {
    match (&scene.heat, &scene.map) {
        (Some(heat), _) => heat.ground(svg).and_then(|()| rulings(svg, scene.size))?,
        (_, Some(map)) => {
            regions::ground(svg, map, &scene.colours).and_then(|()| rulings(svg, scene.size))?
        }
        _ => chequer(svg, scene.size)?,
    }
    scene.blocked().try_for_each(|(square, _)| blocked(svg, square))?;
    if let Some(map) = &scene.map {
        regions::borders(svg, map, scene.heat.is_some())?;
        if scene.signs.is_empty() {
            regions::labels(svg, map, scene.heat.is_some())?;
        }
    }
    attacks(svg, scene)?;
    let at_fault = scene.at_fault();
    at_fault.iter().try_for_each(|&square| ring(svg, square))?;
    scene.signs.iter().try_for_each(|(&square, &sign)| signs::draw(svg, square, sign))?;
    scene.queens.iter().try_for_each(|queen| {
        let ringed = at_fault.binary_search(&queen.square).is_ok()
            || scene.signs.get(&queen.square).is_some_and(|&sign| signs::rings_a_queen(sign));
        if queen.given {
            given(svg, queen.square, ringed)
        } else {
            placed(svg, queen.square, ringed)
        }
    })?;
    scene
        .map
        .iter()
        .filter(|_| !scene.signs.is_empty())
        .try_for_each(|map| regions::names(svg, map))
}

/// The dark squares of a row are the dashes of one thick line. As in chess, a1 is dark.
fn chequer(svg: &mut String, size: usize) -> fmt::Result {
    let side = size * UNIT;
    writeln!(svg, r#"<rect width="{side}" height="{side}" fill="{LIGHT_SQUARE}"/>"#)?;
    write!(svg, r#"<path stroke="{DARK_SQUARE}" stroke-width="100" stroke-dasharray="100" d=""#)?;
    for row in 0..size {
        write!(svg, "M{} {}H{side}", (size - 1 - row) % 2 * UNIT, row * UNIT + UNIT / 2)?;
    }
    writeln!(svg, r#""/>"#)
}

/// Faint lines between the squares, where they are not chequered.
fn rulings(svg: &mut String, size: usize) -> fmt::Result {
    let side = size * UNIT;
    write!(svg, r#"<path stroke="{INK}" stroke-opacity=".25" stroke-width="2" d="M0 0"#)?;
    (UNIT..side).step_by(UNIT).try_for_each(|at| write!(svg, "M0 {at}H{side}M{at} 0V{side}"))?;
    writeln!(svg, r#""/>"#)
}

pub(super) fn blocked(svg: &mut String, square: Square) -> fmt::Result {
    let (x, y) = (square.column * UNIT, square.row * UNIT);
    write!(svg, r#"<rect x="{x}" y="{y}" width="100" height="100" fill="{BLOCKED}"/>"#)?;
    write!(svg, r#"<path d="M{x} {y}m32 32 36 36m0-36-36 36" stroke="{PAPER}" "#)?;
    writeln!(svg, r#"stroke-width="7" stroke-linecap="round"/>"#)
}

pub(super) fn placed(svg: &mut String, square: Square, ringed: bool) -> fmt::Result {
    queen(svg, square, if ringed { 0.72 } else { 0.94 }, INK)
}

pub(super) fn given(svg: &mut String, square: Square, ringed: bool) -> fmt::Result {
    let ((x, y), radius) = (centre(square), if ringed { 36 } else { 45 });
    write!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{GIVEN}"/>"#)?;
    queen(svg, square, if ringed { 0.6 } else { 0.74 }, PAPER)
}

fn queen(svg: &mut String, square: Square, scale: f32, colour: &str) -> fmt::Result {
    let (x, y) = centre(square);
    let (x, y) = (x - 50.0 * scale, y - 50.0 * scale);
    write!(svg, r#"<path transform="translate({x:.0} {y:.0}) scale({scale})" "#)?;
    writeln!(svg, r#"fill="{colour}" d="{QUEEN}"/>"#)
}

fn ring(svg: &mut String, square: Square) -> fmt::Result {
    let (x, y) = centre(square);
    write!(svg, r#"<circle cx="{x}" cy="{y}" r="{RING}" fill="{PAPER}" "#)?;
    writeln!(svg, r#"stroke="{FAULT}" stroke-width="6"/>"#)
}

/// Lines from centre to centre, on a pale edging that keeps them clear of any square.
fn attacks(svg: &mut String, scene: &Scene) -> fmt::Result {
    for (colour, width) in [(PAPER, 14), (FAULT, 8)] {
        for attack in &scene.attacks.shown {
            let dashes = if attack.is_dashed() && colour == FAULT { DASHES } else { "" };
            for (from, to) in attack.strokes(scene.size) {
                let [x1, y1, x2, y2] = [from.0, from.1, to.0, to.1].map(|at| at * UNIT as f64);
                write!(svg, r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" "#)?;
                writeln!(svg, r#"stroke="{colour}" stroke-width="{width}"{dashes}/>"#)?;
            }
        }
    }
    Ok(())
}

fn centre(square: Square) -> (f32, f32) {
    let middle = |line| (line * UNIT + UNIT / 2) as f32;
    (middle(square.column), middle(square.row))
}
