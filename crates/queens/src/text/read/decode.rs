//! The first step: bytes to numbered lines, whatever the encoding and the line ending.
//!
//! Lines are read as they are needed, so a file may be far larger than memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::clean::clean;
use super::{ReadError, Result};

/// Bytes read at a time: the size of a pipe's buffer.
const CHUNK: usize = 1 << 16;
/// A JSON array may hold a whole listing on one line. Past this length it is handed on in pieces.
const PIECE: usize = 1 << 16;
/// The longest line: a little more than the largest board takes as FEN.
const LONGEST: usize = i32::MAX as usize;

/// A line of text without its ending, or a piece of a very long one.
#[derive(Debug)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

pub struct Lines<'a> {
    bytes: BufReader<Box<dyn Read + 'a>>,
    number: usize,
    /// Whether the last line ended with a carriage return, which a line feed may complete.
    after_return: bool,
    /// The last line, if the text stops in it with neither a line ending nor a closing bracket.
    pub broken_off: Option<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(4).read_to_end(&mut start)?;
        // UTF-16 without a mark shows in the zero bytes of its ASCII characters.
        let unmarked = match start[..] {
            [1..0x80, 0, 1..0x80, 0] => Some(UTF_16LE),
            [0, 1..0x80, 0, 1..0x80] => Some(UTF_16BE),
            _ => None,
        };
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(start).chain(source));
        let bytes = BufReader::with_capacity(CHUNK, Box::new(decoder) as Box<dyn Read>);
        Ok(Self { bytes, number: 1, after_return: false, broken_off: None })
    }

    /// The bytes from the start of the next line on, as far as they have been read.
    pub fn buffered(&self) -> &[u8] {
        let bytes = self.bytes.buffer();
        bytes.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(bytes)
    }

    /// Passes over some of the `buffered` bytes, which are so many whole lines, and gives the
    /// number of the first.
    pub fn skip(&mut self, bytes: usize, lines: usize) -> usize {
        self.bytes.consume(self.bytes.buffer().len() - self.buffered().len() + bytes);
        self.after_return = false;
        self.number += lines;
        self.number - lines
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        let (number, mut bytes) = (self.number, Vec::new());
        loop {
            let chunk = match self.bytes.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                chunk => chunk?,
            };
            if chunk.is_empty() {
                if bytes.last().is_some_and(|last| !b"])}".contains(last)) {
                    self.broken_off = Some(number);
                }
                return Ok((!bytes.is_empty()).then(|| decode(number, bytes)));
            }
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                self.bytes.consume(1);
                continue;
            }
            let ending = memchr::memchr2(b'\n', b'\r', chunk);
            let cut = if ending.is_none() && bytes.len() >= PIECE { seam(chunk) } else { None };
            let part = &chunk[..ending.or(cut).unwrap_or(chunk.len())];
            if part.iter().fold(false, |found, &byte| found | is_control(byte)) {
                let cause = "this is binary data, not text: save the board as plain text or CSV";
                return Err(ReadError::at(number, cause));
            }
            if bytes.len() + part.len() > LONGEST {
                return Err(ReadError::at(number, "the line is longer than any board's"));
            }
            bytes.extend_from_slice(part);
            let used = part.len() + usize::from(ending.is_some());
            if let Some(ending) = ending {
                self.after_return = chunk[ending] == b'\r';
                self.number += 1;
            }
            self.bytes.consume(used);
            if ending.or(cut).is_some() {
                return Ok(Some(decode(number, bytes)));
            }
        }
    }
}

/// A place where an array reads the same with a line break: after a list, or after a quoted row.
fn seam(chunk: &[u8]) -> Option<usize> {
    let after_row = |&at: &usize| at >= 2 && chunk[at - 2..at].iter().all(|b| b".Q".contains(b));
    let has = |byte| memchr::memchr(byte, chunk).is_some();
    let list = has(b']').then(|| memchr::memmem::rfind(chunk, b"],")).flatten();
    let row = || has(b'"').then(|| memchr::memmem::rfind(chunk, b"\",").filter(after_row))?;
    list.or_else(row).map(|at| at + 2)
}

/// Whether no text file holds this byte. Tabs, page breaks, colour codes and the DOS end mark pass.
fn is_control(byte: u8) -> bool {
    (byte < 0x20) & (byte != b'\t') & (byte != 0x0c) & (byte != 0x1a) & (byte != 0x1b)
}

/// Text that is not UTF-8 is taken for what Windows calls ANSI.
fn decode(number: usize, bytes: Vec<u8>) -> Line {
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    });
    Line { number, text: clean(text) }
}
