//! Shares of a count and their results, as values and as the lines of a journal. Nothing here
//! touches a file: that is for `job`, under which these types are public.

mod counted;
mod header;
mod parse;
mod pending;
mod record;
mod share;
mod stripes;

pub use counted::ShardCount;
pub(crate) use header::{Header, MAGIC};
pub use parse::Damage;
pub(crate) use parse::ParsedJournal;
pub(crate) use pending::PendingRecords;
pub(crate) use record::{CountedBy, Record};
pub use share::Shard;
pub(crate) use stripes::Stripes;
