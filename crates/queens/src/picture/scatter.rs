//! A large board as a scatter of dots. Placed queens are round, given ones are diamonds, blocked
//! squares are grey patches, and queens at fault are ringed.

use std::fmt::{self, Write};

use super::heat::Heat;
use super::markup::{BLOCKED, FAULT, GIVEN, INK, LIGHT_SQUARE, PAPER};
use super::scene::{SHADES, Scene};
use crate::Square;

/// The side of the board, fine enough for whole numbers to place a dot within a pixel.
pub(super) const SIDE: usize = 4000;

pub(super) fn draw(svg: &mut String, scene: &Scene) -> fmt::Result {
    let ground = if scene.heat.is_some() { PAPER } else { LIGHT_SQUARE };
    writeln!(svg, r#"<rect width="{SIDE}" height="{SIDE}" fill="{ground}"/>"#)?;
    patches(svg, scene)?;
    let scaled = |squares: f64| (squares * SIDE as f64 / scene.size as f64) as usize;
    let centre = |at: Square| (scaled(at.column as f64 + 0.5), scaled(at.row as f64 + 0.5));
    // The more dots, the smaller, so that they cover about the same share of the board.
    let radius = (450 / scene.queens.len().max(1).isqrt()).clamp(9, 36);
    // Likewise, many lines are thinner than few.
    let pen = (60 / scene.attacks.shown.len().max(1).isqrt()).clamp(5, 16);
    for (from, to) in scene.attacks.shown.iter().flat_map(|attack| attack.strokes(scene.size)) {
        let [x1, y1, x2, y2] = [from.0, from.1, to.0, to.1].map(scaled);
        write!(svg, r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" "#)?;
        writeln!(svg, r#"stroke="{FAULT}" stroke-width="{pen}"/>"#)?;
    }
    for (square, colour) in scene.heat.iter().flat_map(Heat::colours) {
        // As large as the square, or as a dot if that is larger.
        let ((x, y), half) = (centre(square), scaled(0.5).max(radius));
        let side = 2 * half;
        writeln!(
            svg,
            r#"<path d="M{x} {y}m-{half}-{half}h{side}v{side}h-{side}z" fill="{colour}"/>"#
        )?;
    }
    dots(svg, scene.squares(false).map(centre), radius)?;
    diamonds(svg, scene.squares(true).map(centre), radius * 3 / 2)?;
    for (x, y) in scene.at_fault().into_iter().map(centre) {
        write!(svg, r#"<circle cx="{x}" cy="{y}" r="{}" fill="none" "#, radius + 28)?;
        writeln!(svg, r#"stroke="{FAULT}" stroke-width="{pen}"/>"#)?;
    }
    Ok(())
}

/// A dot is the round end of a very short line, which takes a third of the bytes of a circle.
pub(super) fn dots(
    svg: &mut String,
    centres: impl IntoIterator<Item = (usize, usize)>,
    radius: usize,
) -> fmt::Result {
    write!(svg, r#"<path stroke="{INK}" stroke-width="{}" stroke-linecap="round" "#, 2 * radius)?;
    write!(svg, r#"d="M0 0"#)?;
    centres.into_iter().try_for_each(|(x, y)| write!(svg, "M{x} {y}h.1"))?;
    writeln!(svg, r#""/>"#)
}

pub(super) fn diamonds(
    svg: &mut String,
    centres: impl IntoIterator<Item = (usize, usize)>,
    r: usize,
) -> fmt::Result {
    write!(svg, r#"<path fill="{GIVEN}" d="M0 0"#)?;
    for (x, y) in centres {
        write!(svg, "M{x} {y}m0-{r} {r} {r}-{r} {r}-{r}-{r}z")?;
    }
    writeln!(svg, r#""/>"#)
}

fn patches(svg: &mut String, scene: &Scene) -> fmt::Result {
    let scale = SIDE as f32 / scene.patches() as f32;
    for shade in 1..=SHADES {
        let mut path = String::new();
        for (patch, _) in scene.blocked().filter(|&(_, other)| other == shade) {
            write!(path, "M{} {}h1v1h-1z", patch.column, patch.row)?;
        }
        if !path.is_empty() {
            let opacity = 0.7 * f32::from(shade) / f32::from(SHADES);
            write!(svg, r#"<path transform="scale({scale})" fill="{BLOCKED}" "#)?;
            writeln!(svg, r#"fill-opacity="{opacity:.2}" d="{path}"/>"#)?;
        }
    }
    Ok(())
}
