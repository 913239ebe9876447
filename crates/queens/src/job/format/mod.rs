//! The text of a journal: a header, and then records. `docs/journal-format.md` describes it.

mod header;
mod parse;
mod record;
mod run;

pub(super) use header::{Header, MAGIC};
pub use parse::Damage;
pub(super) use parse::ParsedJournal;
pub(super) use record::{CountedBy, Record};
pub(super) use run::{Origin, Run, Runs, plain};
