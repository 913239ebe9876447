//! Testing one function of a file: how strictly to read its answers, and whether a failure shows the
//! program to be wrong or only the choice of the function.

use std::fs;

use super::build::{Build, Source};
use super::command::Program;
use super::reply::Answer;
use super::session::Session;
use super::trial::Trial;
use super::{Report, entry, outline};
use crate::Error;

pub const ASK: &str = "name the function to call with --function";
/// The size at which a function shows whether it prints its answer. Its count is not 0 or 1.
const PROBE_SIZE: usize = 5;

/// `session` is one that has already started on this function.
pub fn test(
    source: Source,
    build: &Build,
    trial: &Trial,
    path: &str,
    session: Option<Session>,
) -> Result<Report, Error> {
    let session =
        match session.map_or_else(|| Session::start(build, trial, path), |it| Ok(Ok(it)))? {
            Ok(session) => session,
            Err(failure) => return Ok(Report::unstarted(trial.expect, failure)),
        };
    let named = |report| Report { function: Some(path.into()), ..report };
    let promise = entry::promise(path);
    if promise.is_some()
        && trial.expect.is_none_or(|expect| Some(expect) == promise)
        && is_for_leetcode(source, path)
    {
        let answer = if source.language.builds.is_empty() { Answer::Value } else { typed };
        return session.test(&Trial { expect: promise, ..trial.clone() }, answer).map(named);
    }
    let is_chosen = is_meant(source, path) || trial.function.is_some();
    let doubt = |why| Error::Setting(format!("cannot tell whether {path} is meant: {ASK}\n{why}"));
    let report = match session.test(trial, Answer::Loose) {
        Ok(report) if report.failure().is_none_or(|it| it.kind != "wrong-answer") => report,
        returned => match test_printing(build, trial, path)?.map_or(returned, Ok) {
            Err(Error::Setting(why)) if !is_chosen => return Err(doubt(why)),
            report => report?,
        },
    };
    let Some(failure) = report.failure() else { return Ok(named(report)) };
    let is_as_named = entry::is_known(path)
        && takes_n(source, path)
        && promise.zip(report.shown).is_none_or(|(promise, shown)| promise == shown);
    if is_as_named || is_chosen || report.is_on_topic() {
        return if_not_one(named(report), trial);
    }
    let (size, got) = (failure.size.unwrap_or_default(), failure.in_full());
    Err(doubt(format!("for size {size} it gave {got}")))
}

/// Where no judge's name says that all the solutions are wanted, one may be just what was asked for.
pub fn if_not_one(report: Report, trial: &Trial) -> Result<Report, Error> {
    if report.gives_one && trial.expect.is_none() {
        let advice = "give --expect one if that is the task, or else --expect boards";
        return Err(Error::Setting(format!("it gives one solution for each size: {advice}")));
    }
    Ok(report)
}

/// `None` unless the function prints something, and returns at most whether it succeeded.
fn test_printing(build: &Build, trial: &Trial, path: &str) -> Result<Option<Report>, Error> {
    let command = &|size: &str| {
        // On Windows, a driver cannot put its files in the place of old ones.
        let _ = [size, "ready"].map(|name| fs::remove_file(build.file(name)));
        let mut command = build.command(Some(path));
        command.arg(size);
        command
    };
    let program = Program { command, input: "", tidy: &|errors| build.tidy(errors) };
    let run = program.run(PROBE_SIZE, trial.short_timeout(), &trial.control)?;
    let reply = fs::read_to_string(build.file(&PROBE_SIZE.to_string())).unwrap_or_default();
    let is_printing = matches!(reply.split_once(' '), Some((_, "null" | "true" | "false" | "1")))
        && matches!(run.response, Ok(Answer::Text(text)) if !text.trim_ascii().is_empty());
    is_printing.then(|| program.test(trial)).transpose()
}

/// Whether the function stands where LeetCode looks for it. In a language without a `Solution`, a
/// program of someone's own may have the same name for a function with other habits.
fn is_for_leetcode(source: Source, path: &str) -> bool {
    let class = source.language.class;
    let has_template = source.text.contains("@param {number} n");
    let is_own =
        || (source.language.may_be_program)(source.text) || source.text.contains("console.");
    entry::parts(path).0 == class && (!class.is_empty() || has_template || !is_own())
}

/// With LeetCode's types, a list of numbers would not have compiled. Other judges ask for one.
fn typed(json: Vec<u8>) -> Answer {
    let has_numbers =
        json.starts_with(b"[") && json.iter().any(u8::is_ascii_digit) && !json.contains(&b'"');
    if has_numbers { Answer::Loose(json) } else { Answer::Value(json) }
}

/// Whether it is a judge's solution. Some judges want a whole program in a class `Solution`, and its
/// helper may have any name.
pub fn is_meant(source: Source, path: &str) -> bool {
    entry::is_pasted(path) && (entry::promise(path).is_some() || takes_n(source, path))
}

/// Whether the function's parameter is called a size. A helper's is called a row or a column.
fn takes_n(source: Source, path: &str) -> bool {
    source.text.split(entry::parts(path).1).skip(1).any(|rest| {
        let parameters = rest.split([')', '\n']).next().unwrap_or(rest);
        outline::words(parameters).any(|word| ["n", "N", "size"].contains(&word))
    })
}
