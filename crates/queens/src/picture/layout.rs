//! The layout of a whole picture, from the top down: the title, the boards in rows, and the key.

use std::fmt::{self, Write};

use super::key::{self, PictureKey};
use super::lettering::{Lettering, shows_title};
use super::markup::{INK, PAPER, escape};
use super::panel::{Panel, Scale};
use super::scene::Scene;
use super::settings::PictureSettings;
use crate::words::{counted, grouped};

/// In pixels: the edge of the picture, the space between boards, and a capital of the title.
const MARGIN: f32 = 14.0;
const SPACING: f32 = 14.0;
const TITLE_LETTERS: f32 = 18.0;
/// How wide a title may make a narrow picture before it is shrunk instead.
const TITLE_ROOM: f32 = 480.0;
/// A line of heading is this many times as high as its capitals.
const LEADING: f32 = 2.2;
/// So many boards stand in one row before a gallery takes the shape of a slide.
const ONE_ROW: usize = 4;
const SLIDE_SHAPE: f32 = 16.0 / 9.0;

pub(super) struct PictureLayout<'a> {
    /// Never empty.
    scenes: &'a [Scene],
    settings: &'a PictureSettings,
    title: Option<&'a str>,
    panels: Vec<Panel<'a>>,
    key: Option<PictureKey>,
    columns: usize,
    /// The width of each board's place, and the height of each row of boards.
    slot: f32,
    rows: Vec<f32>,
    /// The height of a capital in each board's heading, or 0 for a board on its own.
    heading: f32,
}

impl<'a> PictureLayout<'a> {
    pub fn new(scenes: &'a [Scene], settings: &'a PictureSettings) -> Self {
        let count = scenes.len();
        let scale = if count == 1 { Scale::ALONE } else { Scale::AMONG_OTHERS };
        let panels: Vec<_> =
            scenes.iter().map(|board| Panel::new(board, scale, settings.coordinates)).collect();
        let columns = settings.columns.unwrap_or_else(|| columns_for(count)).min(count);
        let tallest = |row: &[Panel]| row.iter().map(|panel| panel.extent().1).fold(0.0, f32::max);
        let own_title = scenes[0].title.as_deref().filter(|_| count == 1);
        Self {
            scenes,
            settings,
            title: settings.title.as_deref().or(own_title),
            key: PictureKey::new(scenes.iter()),
            columns,
            slot: panels.iter().map(|panel| panel.extent().0).fold(0.0, f32::max),
            rows: panels.chunks(columns).map(tallest).collect(),
            heading: if count == 1 { 0.0 } else { 1.3 * scale.letters },
            panels,
        }
    }

    /// A large gallery is seen from further off, so its title and key grow with it.
    fn zoom(&self) -> f32 {
        (self.columns as f32 / ONE_ROW as f32).max(1.0)
    }

    fn lettered_title(&self) -> Option<&str> {
        self.title.filter(|title| shows_title(title))
    }

    fn title_height(&self) -> f32 {
        self.lettered_title().map_or(0.0, |_| (LEADING * TITLE_LETTERS * self.zoom()).ceil())
    }

    fn heading_height(&self) -> f32 {
        (LEADING * self.heading).ceil()
    }

    /// The width and the height, in pixels.
    pub fn extent(&self) -> (f32, f32) {
        let (key_width, key_height) = match &self.key {
            Some(key) => (key.width() * self.zoom(), key::HEIGHT * self.zoom() + SPACING),
            None => (0.0, 0.0),
        };
        let title = Lettering::new(self.lettered_title().unwrap_or_default(), TITLE_LETTERS);
        let boards = self.columns as f32 * (self.slot + SPACING) - SPACING;
        let width = boards.max(key_width).max(title.width().min(TITLE_ROOM));
        let rows: f32 = self.rows.iter().map(|row| self.heading_height() + row + SPACING).sum();
        let height = self.title_height() + rows + key_height;
        ((width + 2.0 * MARGIN).ceil(), (height + 2.0 * MARGIN - SPACING / 2.0).ceil())
    }

    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        self.draw(&mut svg).expect("writing to a string cannot fail");
        svg
    }

    fn draw(&self, svg: &mut String) -> fmt::Result {
        let (width, height) = self.extent();
        let shown = self.settings.width.map_or(width, |pixels| pixels as f32);
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{shown}" "#)?;
        let shown_height = (height * shown / width).round().max(1.0);
        writeln!(svg, r#"height="{shown_height}" viewBox="0 0 {width} {height}">"#)?;
        let description = match self.scenes {
            [only] => only.describe(),
            many => counted(grouped(many.len()), "board"),
        };
        match self.title {
            Some(title) => {
                writeln!(svg, "<title>{}</title><desc>{description}</desc>", escape(title))?
            }
            None => writeln!(svg, "<title>{description}</title>")?,
        }
        writeln!(svg, r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#)?;

        if let Some(title) = self.lettered_title() {
            let line =
                Lettering::new(title, TITLE_LETTERS * self.zoom()).within(width - 2.0 * MARGIN);
            line.draw(svg, (width / 2.0, MARGIN + 0.35 * self.title_height()), INK)?;
        }
        let mut top = MARGIN + self.title_height();
        let left = (width - (self.columns - 1) as f32 * (self.slot + SPACING)) / 2.0;
        for (row, height) in self.rows.iter().enumerate() {
            let indices = (row * self.columns..self.panels.len()).take(self.columns);
            for (column, index) in indices.enumerate() {
                self.draw_board(svg, index, (left + column as f32 * (self.slot + SPACING), top))?;
            }
            top += self.heading_height() + height + SPACING;
        }
        if let Some(key) = &self.key {
            let (middle, zoom) = (width / 2.0, self.zoom());
            write!(svg, r#"<g transform="translate({middle:.0} {top}) scale({zoom})">"#)?;
            key.draw(svg, (0.0, 0.0))?;
            write!(svg, "</g>")?;
        }
        writeln!(svg, "</svg>")
    }

    /// Among others, a board is headed by its title, or failing that by its number.
    fn draw_board(&self, svg: &mut String, index: usize, (middle, top): (f32, f32)) -> fmt::Result {
        if self.panels.len() == 1 {
            return self.panels[index].draw(svg, (middle, top));
        }
        let (scene, number) = (&self.scenes[index], format!("#{}", index + 1));
        let title = scene.title.as_ref().unwrap_or(&number);
        writeln!(svg, "<g><title>{}: {}</title>", escape(title), scene.describe())?;
        let is_drawn = shows_title(title) || title.trim().is_empty();
        let heading = Lettering::new(if is_drawn { title } else { &number }, self.heading);
        heading.within(self.slot).draw(svg, (middle, top + self.heading_height() / 2.0), INK)?;
        self.panels[index].draw(svg, (middle, top + self.heading_height()))?;
        writeln!(svg, "</g>")
    }
}

/// Rows that are about equally full, in about the shape of a slide.
fn columns_for(count: usize) -> usize {
    let rows = if count <= ONE_ROW { 1.0 } else { (count as f32 / SLIDE_SHAPE).sqrt().round() };
    count.div_ceil(rows as usize)
}
