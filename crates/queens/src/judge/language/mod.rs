//! The languages. Each has a file here, which says how to build and start it, and a driver.

mod c;
mod cpp;
mod definition;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod typescript;

use std::path::Path;

pub use definition::Language;
pub use java::IMPORTS;

use self::definition::has_any;
use super::Report;
use crate::Error;

static LANGUAGES: [Language; 8] = [
    python::PYTHON,
    javascript::JAVASCRIPT,
    typescript::TYPESCRIPT,
    c::C,
    cpp::CPP,
    java::JAVA,
    go::GO,
    rust::RUST,
];

/// How compilers say that a name has two definitions.
const TWICE: [&str; 6] = [
    "duplicate",
    "redefinition",
    "redeclared",
    "already",
    "multiple times",
    "cannot be overloaded",
];

impl Language {
    pub fn of(file: &Path) -> Result<&'static Self, Error> {
        let extension = file.extension().unwrap_or_default();
        let has_it = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        LANGUAGES.iter().find(has_it).ok_or_else(|| {
            Error::Setting(format!(
                "{file:?} is not a .py, .js, .ts, .c, .cpp, .java, .go or .rs file: test any other \
                 program as a command, as in `queens test -- ./program {{n}}`"
            ))
        })
    }

    pub fn tools(&self) -> Vec<String> {
        self.tools.iter().fold(vec![String::new()], |starts, choices| {
            let with = |start: &String| {
                choices.iter().map(|it| format!("{start} {it}").trim().into()).collect::<Vec<_>>()
            };
            starts.iter().flat_map(with).collect()
        })
    }

    /// Refuses a report whose failure may come from the way in which the file was run.
    pub fn excuse(&self, source: &str, report: Report) -> Result<Report, Error> {
        let Some(failure) = report.failure() else { return Ok(report) };
        let errors = failure.output.as_str();
        let is_twice = |line: &str| {
            let line = line.to_lowercase().replace('_', "");
            // What comes before is the name of the file.
            let message = line.split_once(": ").map_or("", |(_, message)| message);
            has_any(message, &TWICE) && has_any(message, &["solution", "nqueen"])
        };
        let is_program = report.function.is_none() && failure.size.is_some();
        let excuse = if failure.size.is_none() && errors.lines().any(is_twice) {
            Some(
                "it holds several solutions under one name: keep one, or rename the others and give --function",
            )
        } else if is_program
            && has_any(errors, &["EOFError", "java.util.Scanner", "NoSuchElementException"])
        {
            Some(
                "it reads more than the size: test it as a command, as in `queens test -- sh -c 'echo {n} MORE | PROGRAM'`",
            )
        } else if has_any(errors, &["ENOENT", "FileNotFoundE", "NoSuchFileException"]) {
            Some("it opens a file that is not there: give it the size on its standard input")
        } else {
            (self.lacks)(source, errors)
        };
        match excuse {
            Some(excuse) => {
                let place = failure.size.map_or(String::new(), |size| format!("for size {size} "));
                Err(Error::Setting(format!("{excuse}\n{place}it gave {}", failure.in_full())))
            }
            None => Ok(report),
        }
    }
}
