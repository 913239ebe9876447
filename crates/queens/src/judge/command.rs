//! Testing any command: one process for each size, whose output is its answer.

use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;

use super::capture::Keep;
use super::process::{self, Event, KEPT_ERRORS, Process};
use super::reply::{Answer, MAX_ANSWER, Response, lone_number};
use super::trial::Trial;
use super::{Expect, Failure, Report};
use crate::clock::Instant;
use crate::{Control, Error};

/// The smallest size above 1 that has solutions.
const PROBE_SIZE: usize = 4;

pub fn test(mut trial: Trial, words: &[OsString]) -> Result<Report, Error> {
    let control = trial.control.clone();
    let ask = |size, timeout| run(words, size, timeout, &control);
    let number = |response: &Response| match response {
        Ok(Answer::Text(text)) => lone_number(text),
        _ => None,
    };
    let mut first = Some(ask(*trial.sizes.start(), trial.timeout)?);
    // For size 1, `0` is the right board or a wrong count. A larger size shows which is meant.
    if (trial.expect, *trial.sizes.start()) == (None, 1)
        && first.as_ref().is_some_and(|(response, _)| number(response) == Some(0))
        && number(&ask(PROBE_SIZE, trial.timeout)?.0).is_some()
    {
        trial.expect = Some(Expect::Count);
    }
    trial.run(|size, timeout| first.take().map_or_else(|| ask(size, timeout), Ok))
}

fn run(
    words: &[OsString],
    size: usize,
    timeout: Duration,
    control: &Control,
) -> Result<(Response, Duration), Error> {
    let mut words = words.iter().map(|word| match word.to_str() {
        Some(word) => word.replace("{n}", &size.to_string()).into(),
        None => word.clone(),
    });
    let program = words.next().ok_or_else(|| Error::Setting("the command is empty".into()))?;
    let (started, input) = (Instant::now(), format!("{size}\n"));
    let mut process =
        Process::start(Command::new(&program).args(words), Some(&input), Keep::Last(KEPT_ERRORS))
            .map_err(|error| process::cannot(format_args!("start {program:?}"), &error))?;
    let event = process.wait(timeout, control, || false)?;
    let (time, output) = (started.elapsed(), process.output());
    let failure = match event {
        Event::Failed(failure) => failure,
        Event::Exited(status) if !status.success() => process::crash(status),
        _ if output.len() > MAX_ANSWER => Failure::flood(MAX_ANSWER),
        _ => return Ok((Ok(Answer::Text(output)), time)),
    };
    let failure = match process.errors() {
        errors if errors.trim().is_empty() => {
            let end = &output[output.len().saturating_sub(KEPT_ERRORS)..];
            failure.ending_with(&String::from_utf8_lossy(end))
        }
        errors => failure.ending_with(&errors),
    };
    Ok((Err(failure), time))
}
