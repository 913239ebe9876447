//! `queens check`.

mod findings;
mod json;
mod words;

use std::io::{self, BufWriter};

use anyhow::Context;
use queens::Solver;
use queens::check::{Census, Checker};
use queens::rules::Puzzle;
use queens::text::{Base, ReadErrorKind};

use findings::{Findings, Report};

use crate::input::AnswerArgs;
use crate::outcome::{Outcome, Status, note};
use crate::progress::Bar;

const EXAMPLES: &str = "Examples:
  echo 2 4 1 3 | queens check -
  ./my-solver 8 | queens check - --all
  queens check answer.txt --board puzzle.txt
  queens check answer.txt --board map.txt --rules regions
  echo 92 | queens check - --board 8";

/// Say whether each board in a file is a solution, and why not
///
/// A total in the file is checked too, and with --board a number alone is taken for the count. The
/// exit status is 1 if a board or a total is wrong, or with --all if a solution is missing or
/// repeated. If one common mistake would give just these answers, it is named as the likely cause.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file must hold every solution exactly once, in any order
    #[arg(long)]
    all: bool,
    /// Where numbered rows and columns start, in the file and in the report
    /// [default: as the file shows, and 1 in the report]
    #[arg(long, value_name = "0|1")]
    base: Option<Base>,
    /// With --all, how many missing and how many repeated solutions to show
    #[arg(long, value_name = "K", default_value_t = 5, requires = "all")]
    show: usize,
    /// Show every wrong board, and not only the first ten
    #[arg(long)]
    show_all: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    answers: AnswerArgs,
}

pub fn run(args: Args) -> Outcome {
    let checker = args.answers.checker()?;
    let (out, base) = (BufWriter::new(io::stdout().lock()), args.base.unwrap_or_default());
    let mut report: Box<dyn Report> = match args.json {
        true => Box::new(json::Json::new(out, base, checker.clone())),
        false => Box::new(words::Words::new(out, base, args.show_all)),
    };
    let mut findings = Findings::default();
    let checked = check(&args, &checker, &mut findings, &mut *report);
    let told = checked.and_then(|()| report.finish(&findings).context(CANNOT_WRITE));
    if let Err(error) = told {
        // A reader that stops early must not turn a fault into success.
        let kind = error.downcast_ref().map(io::Error::kind);
        if kind != Some(io::ErrorKind::BrokenPipe) {
            let _ = report.abandon(&error);
            return Err(error);
        }
    }
    if let Some(assumption) =
        findings.assumption.as_ref().filter(|_| findings.status() == Status::No)
    {
        note(assumption);
    }
    Ok(findings.status())
}

const CANNOT_WRITE: &str = "cannot write the report";

fn check(
    args: &Args,
    checker: &Checker,
    findings: &mut Findings,
    report: &mut dyn Report,
) -> anyhow::Result<()> {
    let (file, puzzle) = (&args.answers.file, checker.puzzle());
    let census = puzzle.filter(|_| args.all).map(|puzzle| census_of(checker, puzzle.size()));
    let (mut census, mut clues) = (census.transpose()?, checker.clues().all(args.all));
    let reader = file.reader(args.base).totals(true);
    let mut answers = reader.answers_for(file.open()?, checker).with_context(|| file.name())?;
    for answer in answers.by_ref() {
        let answer = match answer {
            // Nothing at all is the right listing of a board without solutions.
            Err(error) if error.kind() == ReadErrorKind::Empty && args.all && has_none(puzzle)? => {
                break;
            }
            answer => answer.with_context(|| file.name())?,
        };
        let size = answer.size();
        if args.all && census.is_none() {
            census = Some(census_of(checker, size)?);
        }
        let verdict = match &mut census {
            Some(census) => census.add(&answer),
            None => checker.check(&answer),
        };
        clues.add(&answer, &verdict);
        findings.boards += 1;
        findings.sizes =
            Some(findings.sizes.map_or((size, size), |(a, b)| (a.min(size), b.max(size))));
        if !verdict.is_solution() {
            findings.wrong += 1;
            report.wrong(findings.boards, &answer, &verdict).context(CANNOT_WRITE)?;
        }
    }
    findings.assumption = answers.assumption().map(String::from);
    for total in answers.totals() {
        let verdict = checker.total(total, &Bar::new().control())?;
        clues.add_total(total, verdict);
        findings.totals.push((*total, verdict));
    }
    // A count alone lists no solution, so there is none to look for.
    if args.all && !findings.is_count() {
        let no_size =
            || format!("{} holds no board to take the size from: give --board", file.name());
        findings.coverage =
            Some(census.with_context(no_size)?.finish(args.show, &Bar::new().control())?);
    }
    findings.likely_cause = clues.likely_cause();
    Ok(())
}

fn census_of(checker: &Checker, size: usize) -> anyhow::Result<Census> {
    checker.census(size).context("--all needs a board whose solutions can be listed")
}

fn has_none(puzzle: Option<&Puzzle>) -> anyhow::Result<bool> {
    let solution = puzzle.map(|puzzle| puzzle.solve(&Solver::new())).transpose()?;
    Ok(solution.is_some_and(|solution| solution.is_none()))
}
