//! Finding a tool that works, so that a program is never blamed for the machine that tests it.
//!
//! A name on the path may be a stub that only fails, and a compiler may lack a standard or the
//! sanitizer. So a file that gets no size right is blamed only if the same tool passes a sample.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Mutex;

use super::build::Source;
use super::language::Language;
use super::process::cannot;
use super::session::read_some;
use super::trial::Trial;
use super::{Report, source_file};
use crate::Error;

/// A hundred times the longest solution that anyone would write.
const MAX_SOURCE: usize = 1 << 20;

/// Remembers, for each language and tool that has run the sample, whether it passed.
#[derive(Default)]
pub struct Toolbox(Mutex<HashMap<(&'static str, String), bool>>);

impl Toolbox {
    pub fn test(&self, path: &Path, trial: &Trial) -> Result<Report, Error> {
        let language = Language::of(path)?;
        let text =
            read_source(path).map_err(|error| cannot(format_args!("read {path:?}"), &error))?;
        for tool in language.tools() {
            let key = (language.copy, tool);
            let known = self.0.lock().expect("no thread panics").get(&key).copied();
            if known == Some(false) {
                continue;
            }
            let source =
                Source { path, text: &text, language, tool: &key.1, control: &trial.control };
            let outcome = source_file::test(source, trial);
            trial.control.check()?;
            let has_run = outcome.as_ref().is_ok_and(|report| !report.times.is_empty());
            let works = has_run || known == Some(true) || passes_sample(source, trial)?;
            self.0.lock().expect("no thread panics").insert(key, works);
            if works {
                return outcome.and_then(|report| language.excuse(&text, report));
            }
        }
        let advice = "install it, or put it on the PATH";
        let error = io::Error::new(io::ErrorKind::NotFound, advice);
        Err(cannot(format_args!("find {} that works", language.needs), &error))
    }
}

fn passes_sample(source: Source, trial: &Trial) -> Result<bool, Error> {
    let sample = Trial { sizes: vec![1], ..Trial::new(trial.control.clone()) };
    let report = source_file::test(Source { text: source.language.sample, ..source }, &sample);
    trial.control.check()?;
    Ok(report.is_ok_and(|report| report.is_ok()))
}

/// The text, which editors on Windows may have saved with a byte order mark or as UTF-16.
fn read_source(file: &Path) -> io::Result<String> {
    let bytes = read_some(file, MAX_SOURCE)?;
    if bytes.len() > MAX_SOURCE {
        return Err(io::Error::other(format!("it is over {} MiB", MAX_SOURCE >> 20)));
    }
    // A copy from a web page has spaces that do not break, and may have ones without width.
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace('\u{a0}', " ").replace('\u{200b}', "");
    Ok(text.replace("\r\n", "\n").replace('\r', "\n") + "\n")
}
