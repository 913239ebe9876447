//! The report of `queens check` on a text, with a picture of each board that it shows.

use queens::check::{Checker, Placement, Report, Reporter};
use queens::picture::Picture;
use queens::text::{Base, Reader};
use serde_json::{Value, json};

use crate::request::{MAX_SIZE, Outcome, Reply, Request, places};

/// Of each kind: the wrong boards, the missing and the repeated.
const SHOWN: usize = 12;

/// Unless the text is `againstBoard`, its boards may have any size. A count, or a claim that there is
/// no solution, is then about the request's board if the text gives no size for it.
pub fn check(request: &Request, text: &[u8]) -> Reply {
    let on_board = Checker::new(&request.puzzle()?);
    if request.is_set("againstBoard")? {
        return Ok(findings(&examine(request, text, &on_board)?, &on_board));
    }
    let open = Checker::open(request.rules()?)?;
    let report = examine(request, text, &open);
    // A lone 0 or 1 is a board of size 1 too, but far likelier a count.
    if !report.as_ref().is_ok_and(|it| it.sizes != Some((1, 1)))
        && let Ok(counts) = examine(request, text, &on_board)
        && counts.board_count == 0
    {
        return Ok(findings(&counts, &on_board));
    }
    Ok(findings(&report?, &open))
}

/// Unless the request says whether the text should hold `all` the solutions, several boards of one
/// size are taken for a listing.
fn examine(request: &Request, text: &[u8], checker: &Checker) -> Outcome<Report> {
    let report = |all: bool| -> Outcome<_> {
        let reporter = Reporter::new(checker.clone()).keep(SHOWN);
        let mut reporter = if all { reporter.all(SHOWN)? } else { reporter };
        reporter.read(&reader(request)?, text, &request.control, |_| Ok(()))?;
        Ok(reporter.finish(&request.control)?)
    };
    let all: Option<bool> = request.parsed("all")?;
    let first = report(all == Some(true))?;
    let has_one_size = first.sizes.is_some_and(|(least, most)| least == most && most <= MAX_SIZE);
    if all.is_none() && first.board_count > 1 && has_one_size { report(true) } else { Ok(first) }
}

fn findings(report: &Report, checker: &Checker) -> Value {
    let of_solution = |solution: &queens::Solution| exhibit(&solution.clone().into(), checker);
    let wrong = report.wrong.iter().map(|wrong| exhibit(&wrong.placement, checker));
    let missing = report.coverage.iter().flat_map(|it| it.missing()).map(of_solution);
    let repeated = report.coverage.iter().flat_map(|it| it.repeated());
    json!({
        "usesBoard": checker.puzzle().is_some(),
        "report": report.to_json(Base::One),
        "verdict": report.outcome().kind(),
        "sizes": report.sizes,
        "assumption": report.assumption,
        "wrong": wrong.collect::<Value>(),
        "missing": missing.collect::<Value>(),
        "repeated": repeated.map(|repeat| of_solution(&repeat.solution)).collect::<Value>(),
    })
}

fn reader(request: &Request) -> Outcome<Reader> {
    let mut reader = Reader::new().size(request.parsed::<usize>("inputSize")?);
    reader = reader.format(request.parsed("inputFormat")?).base(request.parsed("inputBase")?);
    for mark in request.list("marks", Value::as_str)? {
        let Some((name, meaning)) = mark.rsplit_once('=').filter(|it| !it.0.is_empty()) else {
            return Err(format!("{mark:?} is no mark: write one as *=blocked").into());
        };
        reader = reader.label(name, meaning.parse()?);
    }
    Ok(reader)
}

/// A board with its picture, unless the page could not hold it.
fn exhibit(answer: &Placement, checker: &Checker) -> Option<Value> {
    let size = Some(answer.size()).filter(|&size| size <= MAX_SIZE)?;
    let svg = Picture::with_queens(&*checker.of_size(size).ok()?, answer.queens()).ok()?.to_svg();
    Some(json!({ "size": size, "queens": places(answer.queens(), size), "svg": svg }))
}
