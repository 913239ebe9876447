//! What a journal says about a *run*: one call that counted some of its records.
//!
//! The facts follow the name of a record's engine, within the same word. Every release takes any
//! name there, so the journal is still one that they can read.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, SystemTime};

use humantime::{format_rfc3339_seconds, parse_rfc3339};

/// The runs by their random numbers.
pub(crate) type Runs = BTreeMap<u64, Run>;

/// How a run stood when it wrote a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    /// Only its first record says.
    pub origin: Option<Origin>,
    pub until: SystemTime,
    pub cpu_time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub version: String,
    pub cpu_model: String,
    pub from: SystemTime,
}

impl Run {
    /// Reads the facts that `fact` gives by their keys.
    pub fn parse<'a>(fact: impl Fn(&str) -> Option<&'a str>) -> Option<Self> {
        let (date, text) = (|key| parse_rfc3339(fact(key)?).ok(), |key| fact(key).map(plain));
        let (until, cpu_time) = (date("until=")?, fact("cpu_ms=")?.parse().ok()?);
        let origin = || {
            Some(Origin {
                version: text("version=")?,
                cpu_model: text("cpu=")?,
                from: date("from=")?,
            })
        };
        Some(Self { origin: origin(), until, cpu_time: Duration::from_millis(cpu_time) })
    }

    /// Adds this to what is known of the run. Copies and later records never add to its CPU time.
    pub fn add_to(self, runs: &mut Runs, number: u64) {
        let known = runs.entry(number).or_insert(Self { origin: None, ..self });
        known.origin = known.origin.take().or(self.origin);
        known.until = known.until.max(self.until);
        known.cpu_time = known.cpu_time.max(self.cpu_time);
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Origin { version, cpu_model, from }) = &self.origin {
            let [version, cpu] = [version, cpu_model].map(|text| text.replace(' ', "_"));
            write!(f, ",version={version},cpu={cpu},from={}", format_rfc3339_seconds(*from))?;
        }
        let (until, cpu_time) = (format_rfc3339_seconds(self.until), self.cpu_time.as_millis());
        write!(f, ",until={until},cpu_ms={cpu_time}")
    }
}

/// The words of a text with one space between them, without what a record cannot hold or a terminal
/// would obey.
pub(crate) fn plain(text: &str) -> String {
    let words = text.split(|it: char| !it.is_ascii_graphic() || matches!(it, ',' | '_'));
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
