//! A board divided into regions.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::error::MapFault;
use crate::{Error, Square};

/// An n×n board divided into n regions, each with a label. A region may be in several pieces.
///
/// It is displayed as a line of labels for each row, with spaces between them if any is longer than
/// one character.
///
/// ```
/// let map = queens::rules::Map::new([[7, 7], [12, 7]])?;
/// assert_eq!((map.region((1, 0)), map.label(1)), (Some(1), Some("12")));
/// assert_eq!(map.to_string(), "7 7\n12 7\n");
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    /// The region of each square, row after row.
    regions: Arc<[u8]>,
    labels: Arc<[String]>,
}

impl Map {
    /// The largest map.
    pub const MAX_SIZE: usize = 64;

    /// A map from its rows, with a label for each square. Fails with [`Error::Map`] unless it is
    /// square and has as many different labels as rows.
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl ToString>>,
    ) -> Result<Self, Error> {
        let labels = rows.into_iter().map(|row| row.into_iter().map(|it| it.to_string()).collect());
        Self::from_labels(&labels.collect::<Vec<_>>())
    }

    fn from_labels(rows: &[Vec<String>]) -> Result<Self, Error> {
        let size = rows.len();
        if let Some(row) = rows.iter().position(|row| row.len() != size) {
            return Err(MapFault::NotSquare { row, squares: rows[row].len(), rows: size }.into());
        }
        if !(1..=Self::MAX_SIZE).contains(&size) {
            return Err(Error::Size { size, limit: Self::MAX_SIZE, purpose: "a map of regions" });
        }
        let (mut numbers, mut labels) = (FxHashMap::default(), Vec::new());
        let number = |label| {
            *numbers.entry(label).or_insert_with(|| {
                labels.push(String::clone(label));
                labels.len() - 1
            })
        };
        let regions: Vec<usize> = rows.iter().flatten().map(number).collect();
        if labels.len() != size {
            let row = regions.iter().position(|&it| it == size).map_or(size - 1, |at| at / size);
            return Err(MapFault::Regions { row, regions: labels.len(), size }.into());
        }
        Ok(Self { regions: regions.iter().map(|&it| it as u8).collect(), labels: labels.into() })
    }

    /// The number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.labels.len()
    }

    /// The region of a square on the map. Regions are numbered from 0 as they are met in reading order.
    pub fn region(&self, square: impl Into<Square>) -> Option<usize> {
        let (Square { row, column }, size) = (square.into(), self.size());
        (row < size && column < size).then(|| self.regions[row * size + column].into())
    }

    /// The label of a region, if there is one with that number.
    pub fn label(&self, region: usize) -> Option<&str> {
        self.labels.get(region).map(String::as_str)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.labels.iter().all(|label| label.chars().count() == 1) { "" } else { " " };
        self.regions.chunks(self.size()).try_for_each(|row| {
            let labels: Vec<&str> = row.iter().map(|&it| &*self.labels[usize::from(it)]).collect();
            writeln!(f, "{}", labels.join(gap))
        })
    }
}
