//! Grids in all their dresses: plain, spaced, framed, quoted, from a spreadsheet, or as a matrix.
//!
//! `style` finds the rows on a line, within its `frame`, and `cells` splits them. `boards` gathers
//! rows into boards, and `legend` says what the cells mean.

mod boards;
mod cells;
mod draft;
mod frame;
mod legend;
mod plain;
mod row;
mod style;

pub use boards::Grid;
