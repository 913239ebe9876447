//! Reads a journal, keeping all of it that can be trusted.

use std::fmt;
use std::io::{BufRead, BufReader, Read};

use super::header::{Header, MAGIC};
use super::record::{Record, unseal};
use super::run::Runs;
use crate::error::Fault;

/// A line of a journal that failed its checksum. It is left out, so its units count as not done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The journal.
    pub name: String,
    /// The line, from 1.
    pub line: u64,
}

#[derive(Default)]
pub(crate) struct ParsedJournal {
    /// `None` if the journal ends before its header does, as when it was killed at birth.
    pub header: Option<Header>,
    pub records: Vec<Record>,
    pub runs: Runs,
    pub damage: Vec<Damage>,
    /// The bytes in whole lines.
    pub length: u64,
    /// Whether part of a line follows them.
    pub torn: bool,
}

impl ParsedJournal {
    pub fn read(name: &str, source: impl Read) -> Result<Self, Fault> {
        let (mut source, mut line) = (BufReader::new(source), Vec::new());
        let failed = Fault::io("read", name);
        // Anything else is refused before more of it is read: it may be endless.
        source.by_ref().take(MAGIC.len() as u64).read_to_end(&mut line).map_err(&failed)?;
        if !MAGIC.as_bytes().starts_with(&line) {
            return Err(Fault::NotAJournal { name: name.into() });
        }
        let (mut contents, mut seed) = (Self::default(), 0);
        for number in 1.. {
            source.read_until(b'\n', &mut line).map_err(&failed)?;
            if !line.ends_with(b"\n") {
                break;
            }
            match &contents.header {
                None => seed = contents.header.insert(Header::parse(name, &line)?).seed(),
                Some(header) => {
                    match Record::parse(&line, seed, header.units, &mut contents.runs) {
                        Some(record) => contents.records.push(record),
                        // Journals that were joined end to end.
                        None if unseal(&line, 0).is_some_and(|text| text.starts_with(MAGIC)) => {
                            let name = format!("{name}, from line {number},");
                            Header::parse(&name, &line)?.require_count_of(&name, header)?;
                        }
                        None => contents.damage.push(Damage { name: name.into(), line: number }),
                    }
                }
            }
            contents.length += line.len() as u64;
            line.clear();
        }
        contents.torn = !line.is_empty();
        Ok(contents)
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}: the record is damaged and is left out", self.name, self.line)
    }
}
