//! A map of regions, drawn with 100 units to a square. The borders alone show the regions, and each
//! piece of a region that has several bears its label, so that colour is only a help.

use std::fmt::{self, Write};

use super::lettering::{Lettering, can_letter};
use super::markup::{INK, PAPER, UNIT};
use crate::Square;
use crate::rules::Map;

/// Pale enough for a dark queen to stand out, and ordered so that neighbours in the list differ.
const TINTS: [u32; 16] = [
    0xf6c8a0, 0xa9cdf0, 0xbfe3ad, 0xf3b3bd, 0xcfc0ee, 0xf5ea9e, 0xa5dfd8, 0xd9d4cc, 0xeeb9e2,
    0xd3b898, 0xd7eef9, 0xd2d68a, 0xfbe1de, 0xa9b7dc, 0x96c9a8, 0xf0a68f,
];
/// A region that is written as a coloured square or circle keeps its colour.
const EMOJI: [(&str, u32); 9] = [
    ("🟥🔴", 0xf29b94),
    ("🟧🟠", 0xf9c48a),
    ("🟨🟡", 0xf8ec94),
    ("🟩🟢", 0xaadb9c),
    ("🟦🔵", 0x9fc6f2),
    ("🟪🟣", 0xcbb0ec),
    ("🟫🟤", 0xc8a78c),
    ("⬛⚫", 0xa9adb6),
    ("⬜⚪", 0xf8f8f8),
];
/// The width of a border: five times that of the lines between squares.
const BORDER: usize = 10;

fn squares(map: &Map) -> impl Iterator<Item = (Square, usize)> {
    Square::all(map.size()).filter_map(|square| Some((square, map.region(square)?)))
}

/// The red, green and blue that pictures give to each region, by its number.
pub fn region_colours(map: &Map) -> Vec<[u8; 3]> {
    let own = |region| {
        let label = map.label(region).filter(|label| label.chars().count() == 1)?;
        EMOJI.iter().find(|(signs, _)| signs.contains(label)).map(|&(_, tint)| tint)
    };
    let own: Option<Vec<u32>> = (0..map.size()).map(own).collect();
    let tints = own.unwrap_or_else(|| TINTS.into_iter().cycle().take(map.size()).collect());
    tints.into_iter().map(|tint| [16, 8, 0].map(|shift| (tint >> shift) as u8)).collect()
}

/// A screenshot's colour, made pale enough for dark ink if it is not.
pub(super) fn pale(colour: [u8; 3]) -> [u8; 3] {
    let is_dark = colour.into_iter().map(u32::from).sum::<u32>() < 3 * 140;
    colour.map(|value| if is_dark { value / 2 + 128 } else { value })
}

/// What a hint's picture writes on a region: its label, or if that cannot be lettered its number.
pub(super) fn name(map: &Map, region: usize) -> String {
    let own = map.label(region).filter(|label| can_letter(label));
    own.map_or_else(|| (region + 1).to_string(), String::from)
}

pub(super) fn ground(svg: &mut String, map: &Map, colours: &[[u8; 3]]) -> fmt::Result {
    for (region, [red, green, blue]) in colours.iter().enumerate() {
        write!(svg, r##"<path fill="#{red:02x}{green:02x}{blue:02x}" d=""##)?;
        for (square, _) in squares(map).filter(|&(_, other)| other == region) {
            write!(svg, "M{} {}h100v100h-100z", square.column * UNIT, square.row * UNIT)?;
        }
        writeln!(svg, r#""/>"#)?;
    }
    Ok(())
}

/// `is_edged` sets them off from a dark ground.
pub(super) fn borders(svg: &mut String, map: &Map, is_edged: bool) -> fmt::Result {
    let side = map.size() * UNIT;
    let mut path = format!("M0 0H{side}V{side}H0z");
    for (Square { row, column }, region) in squares(map) {
        let differs =
            |other: (usize, usize)| map.region(other).is_some_and(|other| other != region);
        if differs((row, column + 1)) {
            write!(path, "M{} {}v100", (column + 1) * UNIT, row * UNIT)?;
        }
        if differs((row + 1, column)) {
            write!(path, "M{} {}h100", column * UNIT, (row + 1) * UNIT)?;
        }
    }
    for (colour, width) in
        is_edged.then_some((PAPER, BORDER + 8)).into_iter().chain([(INK, BORDER)])
    {
        write!(svg, r#"<path fill="none" stroke="{colour}" stroke-width="{width}" "#)?;
        writeln!(svg, r#"stroke-linecap="square" d="{path}"/>"#)?;
    }
    Ok(())
}

/// The name of every piece, since a hint's sentence may speak of any.
pub(super) fn names(svg: &mut String, map: &Map) -> fmt::Result {
    components(map).into_iter().try_for_each(|(square, region)| {
        let name = Lettering::new(&name(map, region), 18.0).within(80.0);
        let (x, y) = ((square.column * UNIT) as f32, (square.row * UNIT) as f32);
        name.draw(svg, (x + 10.0 + name.width() / 2.0, y + 19.0), INK)
    })
}

/// The labels of the regions that have several pieces.
pub(super) fn labels(svg: &mut String, map: &Map, is_edged: bool) -> fmt::Result {
    let own = |region| map.label(region).filter(|label| label.len() <= 2 && can_letter(label));
    let are_own = (0..map.size()).all(|region| own(region).is_some());
    let components = components(map);
    for &(square, region) in &components {
        if components.iter().filter(|other| other.1 == region).count() > 1 {
            let number = (region + 1).to_string();
            let label = Lettering::new(
                own(region).filter(|_| are_own).unwrap_or(&number),
                if is_edged { 17.0 } else { 22.0 },
            );
            let (x, y) = (square.column * UNIT, square.row * UNIT);
            if is_edged {
                write!(
                    svg,
                    r#"<path d="M{x} {y}m7 7h{:.0}v28H{}z" fill="{PAPER}"/>"#,
                    label.width() + 8.0,
                    x + 7
                )?;
            }
            label.draw(svg, (x as f32 + 11.0 + label.width() / 2.0, y as f32 + 22.0), INK)?;
        }
    }
    Ok(())
}

/// The first square of each connected piece, with its region.
fn components(map: &Map) -> Vec<(Square, usize)> {
    let (mut seen, mut components) = (vec![vec![false; map.size()]; map.size()], Vec::new());
    for (first, region) in squares(map) {
        components.extend((!seen[first.row][first.column]).then_some((first, region)));
        let mut waiting = vec![(first.row, first.column)];
        while let Some((row, column)) = waiting.pop() {
            if map.region((row, column)) == Some(region)
                && !std::mem::replace(&mut seen[row][column], true)
            {
                let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                waiting.extend([(up, column), (row + 1, column), (row, left), (row, column + 1)]);
            }
        }
    }
    components
}
