//! What every part of a picture needs: the colours, and text made safe for XML and HTML.

/// The side of a square on a board with pieces.
pub(super) const UNIT: usize = 100;

pub(super) const PAPER: &str = "#fff";
pub(super) const INK: &str = "#1c2333";
/// Coordinates and captions.
pub(super) const FAINT_INK: &str = "#565e70";
pub(super) const LIGHT_SQUARE: &str = "#f7f0e1";
pub(super) const DARK_SQUARE: &str = "#d5bf98";
pub(super) const BLOCKED: &str = "#7d8596";
/// Blue and vermilion, which the common kinds of colour blindness tell apart.
pub(super) const GIVEN: &str = "#1b5aa6";
pub(super) const FAULT: &str = "#d1350f";

/// Text for an element or an attribute. Characters that XML cannot hold at all become U+FFFD.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            '\t' | '\n' | '\r' => escaped.push(' '),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}
