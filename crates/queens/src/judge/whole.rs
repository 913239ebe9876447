//! Testing a file as a whole program, after finding out how it takes the size.

use std::fs;

use super::build::Build;
use super::command::Program;
use super::grading::grade;
use super::reply::{Answer, Response};
use super::trial::Trial;
use super::{Failure, Report};
use crate::Error;

/// The size on which the ways are tried. It is the smallest that every judge asks for.
const PROBE_SIZE: usize = 6;
/// The ways in which judges give a size: alone, after the number of cases, and before a closing 0.
const INPUTS: [&str; 3] = ["{n}\n", "1\n{n}\n", "{n}\n0\n"];
/// The file from which many read the judge's input while they work at home.
const INPUT_FILE: &str = "input.txt";
/// How a program says that it takes only larger sizes.
const LIMITS: [&str; 9] =
    ["least 4", "than 3", "than 4", "equal to 4", ">= 4", ">=4", "> 3", ">3", "between 4"];

/// `None` if the file takes no size.
pub fn test(build: &Build, trial: &Trial) -> Result<Option<Report>, Error> {
    let tidy = &|errors: &str| build.tidy(errors);
    let command = &|_: &str| build.command(None);
    let reading = |input| Program { command, input, tidy };
    let is_right = |response: &Response| match response {
        Ok(answer) => {
            grade(answer, PROBE_SIZE, trial.expect, &trial.control).map(|it| it.1.is_none())
        }
        Err(_) => Ok(false),
    };
    // The first run also shows whether it reads at all, so it must not be cut short.
    let first = reading(INPUTS[0]).run(PROBE_SIZE, trial.timeout, &trial.control)?;
    if first.has_read {
        let mut fitting = is_right(&first.response)?.then_some(INPUTS[0]);
        for input in &INPUTS[1..] {
            if fitting.is_none() && is_right(&probe(&reading(input), PROBE_SIZE, trial)?)? {
                fitting = Some(input);
            }
        }
        // A wrong program that reads the number of cases shows that by its mistake.
        if fitting.is_none()
            && first.response.is_err_and(|failure| failure.kind == "crash")
            && let Ok(report @ Report { cause: Some(_), .. }) = reading(INPUTS[1]).test(trial)
        {
            return Ok(Some(report));
        }
        return test_within_task(&reading(fitting.unwrap_or(INPUTS[0])), trial).map(Some);
    }

    let command = &|size: &str| {
        let _ = fs::write(build.file(INPUT_FILE), format!("{size}\n"));
        let mut command = build.command(None);
        command.arg(size);
        command
    };
    let given = Program { command, input: "", tidy };
    Ok(match (first.response, probe(&given, PROBE_SIZE, trial)?) {
        (_, Err(_)) => None,
        (Ok(Answer::Text(without)), Ok(Answer::Text(with))) if without == with => None,
        (Err(_), _) => Some(test_within_task(&given, trial)?),
        // The difference may be only a time that it prints, or the luck of a random search.
        _ => given.test(trial).ok().filter(|it| it.is_ok() || it.cause.is_some() || it.gives_one),
    })
}

fn probe(program: &Program, size: usize, trial: &Trial) -> Result<Response, Error> {
    program.run(size, trial.short_timeout(), &trial.control).map(|run| run.response)
}

/// Blames the program for nothing that may lie outside the task that it was written for.
fn test_within_task(program: &Program, trial: &Trial) -> Result<Report, Error> {
    let report = program.test(trial)?;
    let Some(failure @ &Failure { size: Some(size), .. }) = report.failure() else {
        return Ok(report);
    };
    let least = if size < PROBE_SIZE { least_size(program, size, trial)? } else { 1 };
    let sizes: Vec<usize> = trial.sizes.iter().copied().filter(|&it| it >= least).collect();
    if size < least && !sizes.is_empty() {
        let rest = program.test(&Trial { sizes, ..trial.clone() })?;
        let advice = format!("it is right from size {least} up, and seems to be meant for no less");
        let doubt = Error::Setting(format!("{advice}: give --sizes {least}..9"));
        return if rest.is_ok() { Err(doubt) } else { Ok(rest) };
    }
    if failure.is_unread && !report.has_solved() { Err(failure.doubt(size)) } else { Ok(report) }
}

/// The size at which the program's task starts, by its words at a size that it `failed`. The task
/// that asks for three boards and the count starts at 6.
fn least_size(program: &Program, failed: usize, trial: &Trial) -> Result<usize, Error> {
    if let Ok(answer) = probe(program, PROBE_SIZE, trial)?
        && let (Some(graded), None) = grade(&answer, PROBE_SIZE, None, &trial.control)?
        && graded.has_examples
    {
        return Ok(PROBE_SIZE);
    }
    let said = match probe(program, failed, trial)? {
        Ok(Answer::Text(text) | Answer::Loose(text) | Answer::Value(text)) => {
            String::from_utf8_lossy(&text).into_owned()
        }
        Err(failure) => failure.output,
    };
    Ok(if LIMITS.iter().any(|limit| said.to_lowercase().contains(limit)) { 4 } else { 1 })
}
