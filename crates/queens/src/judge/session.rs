//! A running driver, which calls one function for each of the sizes that it is given.
//!
//! A driver's arguments are the function's path, and then the sizes. It answers in files, so nothing
//! that the solution prints or reads can get in the way, and each file is renamed into place once it
//! is whole. `ready` comes when the solution has loaded. In a language with reflection, it lists the
//! functions that take one number. The file named after each size holds the nanoseconds taken, a
//! space, and the value as JSON. A driver does not wait to be asked: it goes on until it is stopped.
//! Given `-` for a path, it runs the file as a whole program.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use super::build::{self, Build};
use super::capture::Keep;
use super::process::{self, Event, KEPT_ERRORS, Process};
use super::reply::{Answer, MAX_ANSWER};
use super::trial::Trial;
use super::{Failure, Report, entry};
use crate::Error;

/// An interpreter gets this long to start, however short the time for a size is.
const LEAST_LOAD_TIMEOUT: Duration = Duration::from_secs(3);
/// The sizes that one driver is given, so that its command line fits any system.
const MOST_SIZES: usize = 256;

pub struct Session<'a> {
    build: &'a Build<'a>,
    trial: &'a Trial,
    pub function: String,
    /// The functions that the driver found.
    pub found: Vec<String>,
    driver: Process,
    /// The sizes that it has yet to answer.
    coming: VecDeque<usize>,
}

impl<'a> Session<'a> {
    /// Starts on the first size. The inner error is that of a file that does not load.
    pub fn start(
        build: &'a Build<'a>,
        trial: &'a Trial,
        function: &str,
    ) -> Result<Result<Self, Failure>, Error> {
        Self::start_at(build, trial, function, trial.sizes[0])
    }

    /// `answer` says how to read each value.
    pub fn test(mut self, trial: &Trial, answer: fn(Vec<u8>) -> Answer) -> Result<Report, Error> {
        trial.run(|size, timeout| {
            if self.coming.pop_front() != Some(size) {
                self.driver.errors();
                match Self::start_at(self.build, self.trial, &self.function, size)? {
                    Ok(session) => self = session,
                    Err(failure) => return Ok((Err(failure), Duration::ZERO)),
                }
                self.coming.pop_front();
            }
            let started = crate::clock::Instant::now();
            let mut reply = match self.receive(&size.to_string(), timeout)? {
                Ok(reply) => reply,
                Err(failure) => return Ok((Err(failure), started.elapsed())),
            };
            let digits = reply.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let json = reply.split_off(digits).trim_ascii_start().to_vec();
            let nanoseconds = String::from_utf8_lossy(&reply).parse().unwrap_or_default();
            Ok((Ok(answer(json)), Duration::from_nanos(nanoseconds)))
        })
    }

    fn start_at(
        build: &'a Build<'a>,
        trial: &'a Trial,
        function: &str,
        size: usize,
    ) -> Result<Result<Self, Failure>, Error> {
        let sizes = trial.possible_sizes().into_iter().skip_while(|&it| it != size);
        let most = if entry::shares_process(function) { MOST_SIZES } else { 1 };
        let coming: VecDeque<usize> = sizes.take(most).collect();
        let names: Vec<String> = coming.iter().map(usize::to_string).collect();
        // An earlier driver may have run ahead.
        for name in &names {
            let _ = fs::remove_file(build.file(name));
        }
        let mut command = build.command(Some(function));
        let driver = build::start(command.args(names), None, Keep::Last(KEPT_ERRORS))?;
        let (function, found) = (function.into(), Vec::new());
        let mut session = Self { build, trial, function, found, driver, coming };
        Ok(match session.receive("ready", trial.timeout.max(LEAST_LOAD_TIMEOUT))? {
            Ok(list) => {
                session.found = String::from_utf8_lossy(&list).lines().map(Into::into).collect();
                Ok(session)
            }
            Err(failure) if failure.kind == "crash" => {
                let (kind, got) = ("compile-error", "an error in loading it".into());
                Err(Failure { kind, got, ..failure })
            }
            Err(failure) => Err(failure),
        })
    }

    /// Waits for the driver to write a file, and takes it. After a failure the driver is stopped.
    fn receive(
        &mut self,
        name: &str,
        timeout: Duration,
    ) -> Result<Result<Vec<u8>, Failure>, Error> {
        let file = self.build.file(name);
        let failure = match self.driver.wait(timeout, &self.trial.control, || file.exists())? {
            Event::Ready => {
                let reply = read_some(&file, MAX_ANSWER)?;
                fs::remove_file(file)?;
                let is_flood = reply.len() > MAX_ANSWER;
                return Ok(if is_flood { Err(Failure::flood(MAX_ANSWER)) } else { Ok(reply) });
            }
            Event::Exited(status) => process::crash(status),
            Event::Failed(failure) => failure,
        };
        self.coming.clear();
        Ok(Err(failure.ending_with(&self.build.tidy(&self.driver.errors()))))
    }
}

/// At most one byte more than `limit`.
pub fn read_some(file: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
