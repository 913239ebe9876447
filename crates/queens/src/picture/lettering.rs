//! Text drawn as paths, so that a picture looks the same whatever fonts are installed.

use std::fmt::{self, Write};

use super::glyphs::{ACCENTS, BOX, CEDILLA, GLYPHS, HEIGHT, SUPERSCRIPTS};

/// The space between letters and the width of the pen, in the glyphs' units.
const GAP: f32 = 3.5;
const PEN: f32 = 1.7;
/// How far a text may shrink to fit its place before it is shortened instead.
const LEAST_SHRINK: f32 = 0.55;
/// The size of a superscript.
const RAISED: f32 = 0.6;

/// Whether pictures can draw all of this text. Their lettering has printable ASCII, the common
/// accented letters of western Europe, quotation marks, superscripts and a few signs.
///
/// ```
/// assert!(queens::picture::can_letter("Lösung für 8×8"));
/// assert!(!queens::picture::can_letter("八皇后"));
/// ```
pub fn can_letter(text: &str) -> bool {
    text.chars().all(|character| Letter::of(character).is_some())
}

/// Whether pictures draw this title. They do if it is not blank and they can letter at least half
/// of it, and put a box for each character that they lack. An SVG keeps any title as its `<title>`.
///
/// ```
/// assert!(queens::picture::shows_title("Eight ♛"));
/// assert!(!queens::picture::shows_title("八皇后"));
/// ```
pub fn shows_title(text: &str) -> bool {
    let visible = || text.chars().filter(|character| !character.is_whitespace());
    let known = visible().filter_map(Letter::of).count();
    known > 0 && 2 * known >= visible().count()
}

#[derive(Clone, Copy)]
struct Letter {
    width: f32,
    strokes: &'static str,
    /// The accent's strokes, and how far they are moved down.
    accent: Option<(&'static str, f32)>,
    raised: bool,
}

impl Letter {
    const fn plain((width, strokes): (f32, &'static str)) -> Self {
        Self { width, strokes, accent: None, raised: false }
    }

    /// Any kind of space is a space, and any other character without a letter is a box.
    fn or_stand_in(character: char) -> Self {
        Self::of(if character.is_whitespace() { ' ' } else { character })
            .unwrap_or(Self::plain(BOX))
    }

    fn of(character: char) -> Option<Self> {
        if let Some(&(_, width, strokes)) = GLYPHS.iter().find(|glyph| glyph.0 == character) {
            return Some(Self::plain((width, strokes)));
        }
        if let Some(full) = counterpart(character, SUPERSCRIPTS).and_then(Self::of) {
            return Some(Self { width: RAISED * full.width, raised: true, ..full });
        }
        ACCENTS.iter().find_map(|&(accented, bare, accent)| {
            let bare = counterpart(character, (accented, bare))?;
            let shift = if bare.is_uppercase() && accent != CEDILLA { -4.0 } else { 0.0 };
            Some(Self { accent: Some((accent, shift)), ..Self::of(bare)? })
        })
    }
}

/// The character of the second text that stands where `character` does in the first.
fn counterpart(character: char, (first, second): (&str, &str)) -> Option<char> {
    first.chars().zip(second.chars()).find(|pair| pair.0 == character).map(|pair| pair.1)
}

/// A line of text at a size.
pub(super) struct Lettering {
    letters: Vec<Letter>,
    scale: f32,
}

impl Lettering {
    /// Text whose capitals are `height` high.
    pub fn new(text: &str, height: f32) -> Self {
        Self { letters: text.chars().map(Letter::or_stand_in).collect(), scale: height / HEIGHT }
    }

    pub fn width(&self) -> f32 {
        let advance: f32 = self.letters.iter().map(|letter| letter.width + GAP).sum();
        (advance - GAP).max(0.0) * self.scale
    }

    /// Shrinks the text to fit `room`, and if that is not enough, ends it early with an ellipsis.
    pub fn within(mut self, room: f32) -> Self {
        let shrink = room / self.width();
        self.scale *= shrink.clamp(LEAST_SHRINK, 1.0);
        if shrink < LEAST_SHRINK {
            let ellipsis = Self::new("…", HEIGHT);
            let mut left = room / self.scale - ellipsis.width();
            self.letters.retain(|letter| {
                left -= letter.width + GAP;
                left >= 0.0
            });
            self.letters.extend(ellipsis.letters);
        }
        self
    }

    /// Draws the text with the middle of its capitals at `(x, y)`.
    pub fn draw(&self, svg: &mut String, (x, y): (f32, f32), colour: &str) -> fmt::Result {
        let (left, top) = (x - self.width() / 2.0, y - HEIGHT * self.scale / 2.0);
        write!(svg, r#"<g transform="translate({left:.1} {top:.1}) scale({:.3})" "#, self.scale)?;
        write!(svg, r#"fill="none" stroke="{colour}" stroke-width="{PEN}" "#)?;
        write!(svg, r#"stroke-linecap="round" stroke-linejoin="round">"#)?;
        let mut pen = 0.0;
        for letter in &self.letters {
            if letter.raised {
                write!(svg, r#"<path transform="translate({pen:.1} -1) scale({RAISED})" "#)?;
                write!(
                    svg,
                    r#"stroke-width="{:.1}" d="{}"/>"#,
                    0.8 * PEN / RAISED,
                    letter.strokes
                )?;
            } else if !letter.strokes.is_empty() {
                write!(svg, r#"<path transform="translate({pen:.1})" d="{}"/>"#, letter.strokes)?;
            }
            if let Some((accent, shift)) = letter.accent {
                let middle = pen + letter.width / 2.0;
                write!(svg, r#"<path transform="translate({middle:.1} {shift})" d="{accent}"/>"#)?;
            }
            pen += letter.width + GAP;
        }
        writeln!(svg, "</g>")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_of_ascii_and_every_listed_accent_can_be_lettered() {
        assert!(can_letter(&(' '..='~').collect::<String>()));
        assert!(ACCENTS.iter().all(|accent| can_letter(accent.0)));
        assert!(!can_letter("two\nlines"));
    }

    #[test]
    fn a_text_of_any_length_stays_within_its_room() {
        for length in 0..100 {
            let line = Lettering::new(&"Queen".repeat(length), 20.0).within(300.0);
            assert!(line.width() <= 300.01, "{length}");
            assert!(length < 5 || line.width() > 280.0, "{length}");
        }
    }
}
