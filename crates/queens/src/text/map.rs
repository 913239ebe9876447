//! A map of regions as text.

use std::io::{self, Write};

use crate::rules::Map;

/// Writes a map as rows of letters, and an empty line after it. The regions are lettered as they are
/// met, from `A` to `Z` and then from `a` to `z`. A map with more gets numbers, and spaces between.
///
/// A map that is to keep its own labels can be displayed instead.
///
/// ```
/// let mut text = Vec::new();
/// queens::text::write_map(&"[[7, 7], [12, 7]]".parse().unwrap(), &mut text)?;
/// assert_eq!(text, b"AA\nBA\n\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_map(map: &Map, mut out: impl Write) -> io::Result<()> {
    let letters: Vec<char> = ('A'..='Z').chain('a'..='z').collect();
    let is_lettered = map.size() <= letters.len();
    let label = |region: usize| {
        if is_lettered { letters[region].to_string() } else { (region + 1).to_string() }
    };
    let row = |row| {
        let regions = (0..map.size()).filter_map(|column| map.region((row, column)));
        regions.map(label).collect::<Vec<_>>().join(if is_lettered { "" } else { " " }) + "\n"
    };
    out.write_all(((0..map.size()).map(row).collect::<String>() + "\n").as_bytes())
}
