//! The ledger of one text. Shapes enter their boards in its `book`, and `remains` sees every token
//! that they left.
//!
//! Words, times and serial numbers may go, and `damage` is an error. A number that stands alone must
//! prove to be a size or a total (`headings`, `totals`, `closing`), and what could be a board or a
//! square must restate a board beside it (`strays`). `account` tells a listener how it came out.

mod account;
mod book;
mod closing;
mod damage;
mod headings;
mod remains;
mod spots;
mod strays;
mod totals;

pub use book::{Form, Ledger};
pub use headings::require_size;
pub use spots::{Spot, index, put, span};
