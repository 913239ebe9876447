//! The signs of a hint, drawn with 100 units to a square. Each has a shape of its own.

use std::fmt::{self, Write};

use super::markup::{FAULT, GIVEN, INK, PAPER, UNIT};
use crate::Square;
use crate::hint::Sign;

/// Whether [`draw`] draws anything.
pub(super) fn is_drawn(sign: Sign) -> bool {
    !matches!(sign, Sign::Free | Sign::Queen)
}

/// A queen is left to the caller, who draws it on top.
pub(super) fn draw(svg: &mut String, square: Square, sign: Sign) -> fmt::Result {
    let (x, y) = (square.column * UNIT, square.row * UNIT);
    let cross = |svg: &mut String, arm: usize, colour: &str, width: u32| {
        let (corner, side) = (UNIT / 2 - arm, 2 * arm);
        write!(
            svg,
            r#"<path d="M{x} {y}m{corner} {corner}l{side} {side}m0-{side}l-{side} {side}" "#
        )?;
        writeln!(svg, r#"stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#)
    };
    let ring = |svg: &mut String, radius: u32, colour: &str| {
        write!(svg, r#"<circle cx="{}" cy="{}" r="{radius}" "#, x + UNIT / 2, y + UNIT / 2)?;
        writeln!(svg, r#"fill="{PAPER}" stroke="{colour}" stroke-width="7"/>"#)
    };
    match sign {
        Sign::Free | Sign::Queen => Ok(()),
        Sign::RuledOut => cross(svg, 8, INK, 4),
        Sign::Cause => ring(svg, 15, GIVEN),
        Sign::NewQueen => ring(svg, 41, GIVEN),
        Sign::NewCross => cross(svg, 17, PAPER, 18).and_then(|()| cross(svg, 17, FAULT, 10)),
        Sign::WrongQueen => ring(svg, 41, FAULT),
        Sign::WrongCross => ring(svg, 30, FAULT).and_then(|()| cross(svg, 11, INK, 6)),
    }
}

/// Whether the square's queen must fit inside a ring.
pub(super) fn rings_a_queen(sign: Sign) -> bool {
    matches!(sign, Sign::NewQueen | Sign::WrongQueen)
}
