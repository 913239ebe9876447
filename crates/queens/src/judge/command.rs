//! Testing any command: one process for each size, whose output is its answer.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use super::capture::Keep;
use super::process::{self, Event, KEPT_ERRORS, Process};
use super::reply::{Answer, MAX_ANSWER, Response, has_none};
use super::trial::Trial;
use super::{Failure, Report};
use crate::clock::Instant;
use crate::{Control, Error};

/// A program that is started anew for each size.
pub struct Program<'a> {
    /// Makes the command for a size.
    pub command: &'a dyn Fn(&str) -> Command,
    /// In this, `{n}` stands for the size.
    pub input: &'a str,
    /// Makes its errors fit to show.
    pub tidy: &'a dyn Fn(&str) -> String,
}

/// What came of one run.
pub struct Run {
    pub response: Response,
    pub time: Duration,
    pub has_read: bool,
}

pub fn test(trial: &Trial, words: &[OsString]) -> Result<Report, Error> {
    let (program, arguments) =
        words.split_first().ok_or_else(|| Error::Setting("the command is empty".into()))?;
    let command = &|size: &str| {
        let sized = |word: &OsString| {
            word.to_str().map_or(word.clone(), |word| word.replace("{n}", size).into())
        };
        let mut command = Command::new(sized(program));
        command.args(arguments.iter().map(sized));
        command
    };
    Program { command, input: "{n}\n", tidy: &str::to_owned }.test(trial)
}

impl Program<'_> {
    pub fn test(&self, trial: &Trial) -> Result<Report, Error> {
        trial.run(|size, timeout| {
            self.run(size, timeout, &trial.control).map(|run| (run.response, run.time))
        })
    }

    pub fn run(&self, size: usize, timeout: Duration, control: &Control) -> Result<Run, Error> {
        let mut command = (self.command)(&size.to_string());
        let (started, input) = (Instant::now(), self.input.replace("{n}", &size.to_string()));
        let mut process = Process::start(&mut command, Some(&input), Keep::Last(KEPT_ERRORS))
            .map_err(|error| {
                process::cannot(format_args!("start {:?}", command.get_program()), &error)
            })?;
        let event = process.wait(timeout, control, || false)?;
        let (time, output, has_read) = (started.elapsed(), process.output(), process.has_read());
        let failure = match event {
            Event::Failed(failure) => failure,
            Event::Exited(status) if !status.success() => process::crash(status),
            _ if output.len() > MAX_ANSWER => Failure::flood(MAX_ANSWER),
            _ => return Ok(Run { response: Ok(Answer::Text(output)), time, has_read }),
        };
        let mut said = process.errors();
        if said.trim().is_empty() {
            said =
                String::from_utf8_lossy(&output[output.len().saturating_sub(KEPT_ERRORS)..]).into();
        }
        // Many programs exit with 1 where there is no solution, as `queens solve` does.
        let is_claim = failure.kind == "crash"
            && has_none(size)
            && said.trim().lines().count() == 1
            && said.to_lowercase().contains("no solution");
        let response = match is_claim {
            true => Ok(Answer::Text(said.into())),
            false => Err(failure.ending_with(&(self.tidy)(&said))),
        };
        Ok(Run { response, time, has_read })
    }
}
