//! The key under a picture. It names the marks that are in use, though placed queens only when
//! there are given ones to tell them from.

use std::fmt::{self, Write};

use super::heat::Heat;
use super::lettering::Lettering;
use super::markup::{BLOCKED, FAINT_INK, FAULT, UNIT};
use super::scene::Scene;
use super::{heat, pieces, scatter, signs};
use crate::Square;
use crate::hint::Sign;

/// The side of a sample mark, the space after it, and the space between entries, in pixels.
pub(super) const HEIGHT: f32 = 24.0;
const AFTER_MARK: f32 = 7.0;
const BETWEEN: f32 = 22.0;
const LETTERS: f32 = 10.5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum KeyEntry {
    Given { scatter: bool },
    Placed { scatter: bool },
    Always { scatter: bool },
    Never,
    Blocked { scatter: bool },
    Attack,
    Region,
    Sign(Sign),
}

impl KeyEntry {
    fn name(self) -> Lettering {
        let name = match self {
            Self::Given { .. } => "given",
            Self::Placed { .. } => "placed",
            Self::Always { .. } => "in every solution",
            Self::Never => "in no solution",
            Self::Blocked { .. } => "blocked",
            Self::Attack => "attack",
            Self::Region => "same region",
            Self::Sign(sign) => sign.meaning(),
        };
        Lettering::new(name, LETTERS)
    }

    /// Draws a sample in the square at the origin.
    fn draw(self, svg: &mut String) -> fmt::Result {
        let square = Square::new(0, 0);
        match self {
            Self::Given { scatter: false } => pieces::given(svg, square, false),
            Self::Never => heat::never(svg, [square]),
            Self::Sign(sign) if signs::rings_a_queen(sign) => {
                signs::draw(svg, square, sign).and_then(|()| pieces::placed(svg, square, true))
            }
            Self::Sign(sign) => signs::draw(svg, square, sign),
            Self::Placed { scatter: false } | Self::Always { scatter: false } => {
                pieces::placed(svg, square, false)
            }
            Self::Blocked { scatter: false } => pieces::blocked(svg, square),
            Self::Given { scatter: true } => scatter::diamonds(svg, [(60, 50)], 30),
            Self::Placed { scatter: true } | Self::Always { scatter: true } => {
                scatter::dots(svg, [(60, 50)], 20)
            }
            Self::Blocked { scatter: true } => {
                write!(svg, r#"<path d="M30 20h60v60h-60z" fill="{BLOCKED}" fill-opacity=".7"/>"#)
            }
            Self::Attack | Self::Region => {
                let dashes = if self == Self::Region { pieces::DASHES } else { "" };
                write!(svg, r#"<path d="M0 50h100" stroke="{FAULT}" stroke-width="16"{dashes}/>"#)
            }
        }
    }
}

pub(super) struct PictureKey {
    entries: Vec<KeyEntry>,
}

impl PictureKey {
    /// The key to these boards, if they need one.
    pub fn new<'a>(boards: impl Iterator<Item = &'a Scene>) -> Option<Self> {
        let mut entries = Vec::new();
        for board in boards {
            let scatter = board.is_scatter();
            entries.extend(board.squares(true).next().map(|_| KeyEntry::Given { scatter }));
            let placed = if board.heat.is_some() {
                KeyEntry::Always { scatter }
            } else {
                KeyEntry::Placed { scatter }
            };
            entries.extend(board.squares(false).next().map(|_| placed));
            let mut never = board.heat.iter().filter(|_| !scatter).flat_map(Heat::never);
            let is_bare = |square| board.blocked().all(|(blocked, _)| blocked != square);
            entries.extend(never.any(is_bare).then_some(KeyEntry::Never));
            entries.extend(board.blocked().next().map(|_| KeyEntry::Blocked { scatter }));
            entries.extend(
                board
                    .signs
                    .values()
                    .copied()
                    .filter(|&sign| signs::is_drawn(sign))
                    .map(KeyEntry::Sign),
            );
            for (is_dashed, entry) in [(false, KeyEntry::Attack), (true, KeyEntry::Region)] {
                let mut attacks = board.attacks.shown.iter();
                entries
                    .extend(attacks.any(|attack| attack.is_dashed() == is_dashed).then_some(entry));
            }
        }
        entries.sort_unstable();
        entries.dedup();
        if !matches!(entries.first(), Some(KeyEntry::Given { .. })) {
            entries.retain(|entry| !matches!(entry, KeyEntry::Placed { .. }));
        }
        (!entries.is_empty()).then_some(Self { entries })
    }

    pub fn width(&self) -> f32 {
        let width = |entry: &KeyEntry| HEIGHT + AFTER_MARK + entry.name().width() + BETWEEN;
        (self.entries.iter().map(width).sum::<f32>() - BETWEEN).ceil()
    }

    /// Draws the key with the middle of its top edge at `(middle, top)`.
    pub fn draw(&self, svg: &mut String, (middle, top): (f32, f32)) -> fmt::Result {
        let (mut x, scale) = (middle - self.width() / 2.0, HEIGHT / UNIT as f32);
        for entry in &self.entries {
            write!(svg, r#"<g transform="translate({x:.0} {top:.0}) scale({scale})">"#)?;
            entry.draw(svg)?;
            write!(svg, "</g>")?;
            let name = entry.name();
            x += HEIGHT + AFTER_MARK;
            name.draw(svg, (x + name.width() / 2.0, top + HEIGHT / 2.0), FAINT_INK)?;
            x += name.width() + BETWEEN;
        }
        Ok(())
    }
}
