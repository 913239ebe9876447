//! Testing a file: the choice between its functions and the whole program.

use super::build::{Build, Source};
use super::entry::{self, NOTHING};
use super::function::{self, ASK, if_not_one};
use super::session::Session;
use super::trial::Trial;
use super::{Failure, Report, outline, whole};
use crate::Error;

const FIT: &str = "takes n alone and gives its answer";

/// What a search for the function came to.
enum Found<T> {
    One(String, T),
    /// There are so many that are equally likely, which may be none.
    Unclear(Vec<String>),
    /// The file does not compile or load.
    Broken(Failure),
}

pub fn test(source: Source, trial: &Trial) -> Result<Report, Error> {
    match source.language.reflects {
        true => test_by_reflection(source, trial),
        false => test_by_building(source, trial),
    }
}

fn test_by_reflection(source: Source, trial: &Trial) -> Result<Report, Error> {
    let build = match Build::new(source, None)? {
        Ok(build) => build,
        Err(failure) => return Ok(Report::unstarted(trial.expect, failure)),
    };
    let mut best = String::new();
    let found = match Session::start(&build, trial, &likely_path(source, trial))? {
        Err(failure) => Found::Broken(failure),
        Ok(session) => match ranked(session.found.clone(), source, trial).into_iter().next() {
            Some(paths) if paths.len() == 1 => {
                best = paths[0].clone();
                let is_on_it = session.function == best && !may_run_whole(source, trial, &best);
                Found::One(best.clone(), is_on_it.then_some(session))
            }
            paths => Found::Unclear(paths.unwrap_or_default()),
        },
    };
    let runs_whole = may_run_whole(source, trial, &best);
    let program = runs_whole.then(|| whole::test(&build, trial).transpose()).flatten();
    choose(trial, program, function::is_meant(source, &best), || match found {
        Found::One(path, session) => function::test(source, &build, trial, &path, session).map(Ok),
        Found::Unclear(paths) => Err(unclear(&paths, trial)),
        Found::Broken(failure) => Ok(Err(failure)),
    })
}

fn test_by_building(source: Source, trial: &Trial) -> Result<Report, Error> {
    let groups = ranked(outline::functions(source.text, trial.function.as_deref()), source, trial);
    let best = groups.first().map_or("", |paths| &paths[0]);
    let (mut program, mut broken, mut is_sound) = (None, None, false);
    if may_run_whole(source, trial, best) {
        match Build::new(source, None)? {
            Ok(build) => (program, is_sound) = (whole::test(&build, trial).transpose(), true),
            Err(failure) => broken = Some(failure),
        }
    }
    let is_meant = function::is_meant(source, best);
    choose(trial, program, is_meant, || {
        match (find_by_building(source, groups, is_sound)?, broken) {
            (Found::One(path, build), _) => {
                function::test(source, &build, trial, &path, None).map(Ok)
            }
            (_, Some(failure)) | (Found::Broken(failure), _) => Ok(Err(failure)),
            (Found::Unclear(paths), _) => Err(unclear(&paths, trial)),
        }
    })
}

/// A file that takes a size has been run as a `program`, since its functions may well be helpers. If
/// that failed, the file still passes when its function does, and a function that `is_meant` decides.
fn choose(
    trial: &Trial,
    program: Option<Result<Report, Error>>,
    is_meant: bool,
    function: impl FnOnce() -> Result<Result<Report, Failure>, Error>,
) -> Result<Report, Error> {
    let program = match program {
        Some(Ok(report)) if report.is_ok() => return Ok(report),
        program => program.map(|report| if_not_one(report?, trial)),
    };
    let unstarted = |failure| Report::unstarted(trial.expect, failure);
    match function().map(|report| report.unwrap_or_else(unstarted)) {
        Ok(report) if report.is_ok() || is_meant => Ok(report),
        function => program.unwrap_or(function),
    }
}

/// Asks the compiler about each group of guesses in turn. `is_sound` if the file is known to compile.
fn find_by_building(
    source: Source,
    groups: Vec<Vec<String>>,
    mut is_sound: bool,
) -> Result<Found<Build>, Error> {
    // The last, empty group only asks whether the file compiles.
    for paths in groups.into_iter().chain([Vec::new()]) {
        let mut built = Vec::new();
        for path in paths {
            match Build::new(source, Some(&path))? {
                Ok(build) => built.push((path, build)),
                // GCC misses a method's `return` only once the method is called.
                Err(failure) if failure.output.contains("-Werror=return-type") => {
                    return Ok(Found::Broken(failure));
                }
                Err(_) => {}
            }
        }
        if built.len() > 1 {
            return Ok(Found::Unclear(built.into_iter().map(|(path, _)| path).collect()));
        }
        if let Some((path, build)) = built.pop() {
            return Ok(Found::One(path, build));
        }
        if !std::mem::replace(&mut is_sound, true)
            && let Err(failure) = Build::new(source, Some(NOTHING))?
        {
            return Ok(Found::Broken(failure));
        }
    }
    Ok(Found::Unclear(Vec::new()))
}

fn unclear(paths: &[String], trial: &Trial) -> Error {
    Error::Setting(match (&trial.function, paths) {
        (Some(name), []) => format!("there is no function {name:?} that {FIT}"),
        (None, []) => format!(
            "cannot tell what to run: the file reads no size, and no function was found that {FIT}; \
             add one, and {ASK}"
        ),
        _ => format!("cannot tell which of {} is meant: {ASK}", paths.join(", ")),
    })
}

/// The driver that lists the functions starts on this one, which mostly saves starting another.
fn likely_path(source: Source, trial: &Trial) -> String {
    let class = source.language.class;
    let has_class = outline::words(source.text).any(|word| word == class);
    let path = |name: &str| if has_class { format!("{class}.{name}") } else { name.into() };
    let known = outline::words(source.text).filter(|word| entry::is_known(word)).map(path);
    let best =
        entry::ranked(known.collect(), class, None, trial.expect).concat().into_iter().next();
    trial.function.clone().or(best).unwrap_or(NOTHING.into())
}

fn ranked(paths: Vec<String>, source: Source, trial: &Trial) -> Vec<Vec<String>> {
    entry::ranked(paths, source.language.class, trial.function.as_deref(), trial.expect)
}

/// Beside a solution for LeetCode as the `best` function, a `main` is only the author's test.
fn may_run_whole(source: Source, trial: &Trial, best: &str) -> bool {
    let is_for_leetcode = entry::is_pasted(best) && entry::promise(best).is_some();
    trial.function.is_none() && !is_for_leetcode && (source.language.may_be_program)(source.text)
}
