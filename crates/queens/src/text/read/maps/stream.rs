//! Drives the scan over one text, and hands on its maps one at a time.

use std::io::Read;

use super::scan::Scan;
use crate::rules::Map;
use crate::text::read::error::Result;
use crate::text::read::lines::Lines;
use crate::text::read::settings::{Purpose, Settings};

/// The maps in a text, read as they are needed. It ends after an error.
pub struct Maps<'a> {
    lines: Lines<'a>,
    scan: Scan,
    /// An error waits here until the maps before it are out.
    end: Option<Result<()>>,
}

impl<'a> Maps<'a> {
    pub fn new(bytes: impl Read + 'a, settings: &Settings) -> Result<Self> {
        let (size, explain) = (settings.size, settings.explain.clone());
        let scan = Scan::new(&Settings { size, explain, ..Settings::default() });
        Ok(Self { lines: Lines::new(bytes, Purpose::Map)?, scan, end: None })
    }

    /// Reads on by a line, and gives something if that was the end.
    fn advance(&mut self) -> Result<Option<()>> {
        match self.lines.next(&self.scan.ledger.settings)? {
            Some(line) => self.scan.line(line.number, &line.text, &line.comment).map(|()| None),
            None => self.scan.finish().map(Some),
        }
    }
}

impl Iterator for Maps<'_> {
    type Item = Result<Map>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.scan.block.ready.is_empty() && self.end.is_none() {
            self.end = self.advance().transpose();
        }
        if let Some((_, map)) = self.scan.block.ready.pop_front() {
            self.lines.decoder.unspent = 0;
            return Some(Ok(map));
        }
        self.scan.ledger.account.flush();
        self.end.replace(Ok(()))?.err().map(Err)
    }
}
