//! Checks the boards and totals in a text, and comes to the verdict that `queens check` does.

mod findings;

use queens::Solver;
use queens::check::Checker;
use queens::text::{ReadErrorKind, Reader};
use serde_json::Value;

use self::findings::{Findings, SHOWN};
use crate::request::{MAX_SIZE, Outcome, Reply, Request};

/// Unless the request says whether the text should hold `all` the solutions, several boards of one
/// size are taken for a listing.
pub fn check(request: &Request, text: &[u8]) -> Reply {
    let checker = match request.is_set("againstBoard")? {
        true => Checker::new(&request.puzzle()?),
        false => Checker::open(request.rules()?)?,
    };
    let all: Option<bool> = request.parsed("all")?;
    let mut findings = examine(request, text, &checker, all == Some(true))?;
    let has_one_size =
        findings.sizes.is_some_and(|[least, most]| least == most && most <= MAX_SIZE);
    if all.is_none() && findings.boards > 1 && has_one_size {
        findings = examine(request, text, &checker, true)?;
    }
    Ok(findings.into_reply(&checker))
}

fn reader(request: &Request) -> Outcome<Reader> {
    let mut reader = Reader::new().totals(true).size(request.parsed::<usize>("inputSize")?);
    reader = reader.format(request.parsed("inputFormat")?).base(request.parsed("inputBase")?);
    for mark in request.list("marks", Value::as_str)? {
        let mut characters = mark.chars();
        let (Some(character), Some('=')) = (characters.next(), characters.next()) else {
            return Err(format!("{mark:?} is no mark: write one as *=blocked").into());
        };
        reader = reader.mark(character, characters.as_str().parse()?);
    }
    Ok(reader)
}

fn examine(request: &Request, text: &[u8], checker: &Checker, all: bool) -> Outcome<Findings> {
    let census_of = |size| {
        let cause = |error| format!("missing solutions cannot be looked for: {error}");
        checker.census(size).map_err(cause)
    };
    let puzzle = checker.puzzle().filter(|_| all);
    let mut census = puzzle.map(|puzzle| census_of(puzzle.size())).transpose()?;
    let (mut findings, mut clues) = (Findings::default(), checker.clues().all(all));
    let mut answers = reader(request)?.answers_for(text, checker)?;
    for answer in answers.by_ref() {
        // Nothing at all is the right listing of a board without solutions.
        if let (Err(error), Some(puzzle)) = (&answer, puzzle)
            && error.kind() == ReadErrorKind::Empty
            && puzzle.solve(&Solver::new())?.is_none()
        {
            break;
        }
        let answer = answer?;
        if all && census.is_none() {
            census = Some(census_of(answer.size())?);
        }
        let verdict = census.as_mut().map_or_else(|| checker.check(&answer), |it| it.add(&answer));
        clues.add(&answer, &verdict);
        findings.add(answer, verdict);
    }
    findings.assumption = answers.assumption().map(String::from);
    for &total in answers.totals() {
        let verdict = checker.total(&total, &request.control)?;
        clues.add_total(&total, verdict);
        findings.totals.push((total, verdict));
    }
    if all && !findings.is_count() {
        let census = census.ok_or("the text holds no board to take the size from")?;
        findings.coverage = Some(census.finish(SHOWN, &request.control)?);
    }
    findings.cause = clues.likely_cause();
    Ok(findings)
}
