//! One board with what stands round it: coordinates at two edges, and a caption below.

use std::fmt::{self, Write};

use super::heat::BAR_HEIGHT;
use super::lettering::Lettering;
use super::markup::{FAINT_INK, INK, UNIT};
use super::scene::Scene;
use super::settings::Coordinates;
use super::{pieces, scatter};
use crate::words::grouped;

/// The sizes of a panel's parts, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The side that a board with pieces aims for, and the least and the most for one square.
    board: usize,
    square: (usize, usize),
    scatter: usize,
    /// The height of a capital in coordinates and captions.
    pub letters: f32,
}

impl Scale {
    /// For a board on its own: half a slide, or the width of a notebook's cell.
    pub const ALONE: Self = Self { board: 416, square: (18, 72), scatter: 560, letters: 11.0 };
    /// For one of many: four side by side fill a page.
    pub const AMONG_OTHERS: Self =
        Self { board: 192, square: (12, 48), scatter: 320, letters: 8.5 };
}

/// The most coordinates along an edge of a scatter.
const MAX_TICKS: usize = 5;

pub(super) struct Panel<'a> {
    scene: &'a Scene,
    scale: Scale,
    side: f32,
    notes: Vec<String>,
    /// The lines that bear a coordinate, with the labels of that row and that column.
    labels: Vec<(usize, Lettering, Lettering)>,
    /// As in chess, the columns are named below the board.
    labels_below: bool,
}

impl<'a> Panel<'a> {
    pub fn new(scene: &'a Scene, scale: Scale, coordinates: Coordinates) -> Self {
        let size = scene.size;
        let square = (scale.board / size).clamp(scale.square.0, scale.square.1);
        let side = if scene.is_scatter() { scale.scatter } else { square * size } as f32;
        let chess = coordinates == Coordinates::Chess && size <= 26;
        // Two digits must fit over one square.
        let letters =
            scale.letters.min(if scene.is_scatter() { side } else { square as f32 * 0.45 });
        let label = |line: usize| {
            let (row, column) = match chess {
                true => ((size - line).to_string(), char::from(b'a' + line as u8).to_string()),
                false => (grouped(line + 1), grouped(line + 1)),
            };
            (line, Lettering::new(&row, letters), Lettering::new(&column, letters))
        };
        let labels = match coordinates {
            Coordinates::None => Vec::new(),
            _ if scene.is_scatter() => ticks(size).map(label).collect(),
            _ => (0..size).map(label).collect(),
        };
        let notes = [wrap(&scene.sentence, scale.letters, side), scene.caption()].concat();
        Self { scene, scale, side, notes, labels, labels_below: chess }
    }

    /// The room for the rows' coordinates. The same is left on the right, to centre the board.
    fn gutter(&self) -> f32 {
        let widths = self.labels.iter().map(|(_, row, _)| row.width() + self.scale.letters);
        widths.fold(0.0, f32::max).ceil()
    }

    /// The room for the columns' coordinates, and for each line of the caption.
    fn line_height(&self) -> f32 {
        (2.0 * self.scale.letters).ceil()
    }

    fn label_height(&self) -> f32 {
        if self.labels.is_empty() { 0.0 } else { self.line_height() }
    }

    /// The room for a heat map's bar, with a gap above it.
    fn bar_height(&self) -> f32 {
        let has_bar = self.scene.heat.as_ref().is_some_and(|heat| heat.has_bar());
        if has_bar { (BAR_HEIGHT * self.scale.letters).ceil() } else { 0.0 }
    }

    /// The width and the height.
    pub fn extent(&self) -> (f32, f32) {
        let caption = match self.notes.len() {
            0 => 0.0,
            lines => (lines as f32 + 0.3) * self.line_height(),
        };
        let widest = self.notes.iter().map(|note| Lettering::new(note, self.scale.letters).width());
        let width = widest.fold(self.side + 2.0 * self.gutter(), f32::max);
        (width.ceil(), (self.side + self.label_height() + self.bar_height() + caption).ceil())
    }

    /// Draws the panel with the middle of its top edge at `(middle, top)`.
    pub fn draw(&self, svg: &mut String, (middle, top): (f32, f32)) -> fmt::Result {
        let (side, size) = (self.side, self.scene.size);
        // Whole pixels keep the squares' edges sharp.
        let x = (middle - side / 2.0).round();
        let y = (top + if self.labels_below { 0.0 } else { self.label_height() }).round();

        let units = if self.scene.is_scatter() { scatter::SIDE } else { size * UNIT };
        writeln!(svg, r#"<g transform="translate({x} {y}) scale({})">"#, side / units as f32)?;
        if self.scene.is_scatter() {
            scatter::draw(svg, self.scene)?;
        } else {
            pieces::draw(svg, self.scene)?;
        }
        write!(svg, r#"</g><rect x="{}" y="{}" "#, x - 0.5, y - 0.5)?;
        writeln!(svg, r#"width="{0}" height="{0}" fill="none" stroke="{INK}"/>"#, side + 1.0)?;

        let clear = self.scale.letters * if self.scene.is_scatter() { 0.9 } else { 0.7 };
        let offset = clear + self.scale.letters / 2.0;
        let columns_y = if self.labels_below { y + side + offset } else { y - offset };
        for (line, row, column) in &self.labels {
            let along = (*line as f32 + 0.5) / size as f32 * side;
            row.draw(svg, (x - clear - row.width() / 2.0, y + along), FAINT_INK)?;
            column.draw(svg, (x + along, columns_y), FAINT_INK)?;
            if self.scene.is_scatter() {
                let (across, down) = (x + along, y + along);
                write!(svg, r#"<path d="M{across:.1} {y}v-4M{x} {down:.1}h-4" "#)?;
                writeln!(svg, r#"stroke="{INK}"/>"#)?;
            }
        }
        let (below, letters) = (top + side + self.label_height(), self.scale.letters);
        if let Some(heat) = &self.scene.heat {
            heat.bar(svg, (x, (below + letters).round()), side, letters)?;
        }
        for (index, note) in self.notes.iter().enumerate() {
            let y = below + self.bar_height() + (index as f32 + 0.9) * self.line_height();
            Lettering::new(note, self.scale.letters).draw(svg, (middle, y), INK)?;
        }
        Ok(())
    }
}

/// Lines that fit the `room`, unless one word does not.
fn wrap(text: &str, letters: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if Lettering::new(&format!("{line} {word}"), letters).width() <= room => {
                line.extend([" ", word])
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The first line of a scatter, and a few more whose numbers are round.
fn ticks(size: usize) -> impl Iterator<Item = usize> {
    let round = (0..).flat_map(|power| [10, 20, 25, 50].map(|step| step * 10usize.pow(power)));
    let step = { round }.find(|step| size / step < MAX_TICKS).unwrap_or(size);
    std::iter::once(0).chain((step - 1..size).step_by(step))
}
