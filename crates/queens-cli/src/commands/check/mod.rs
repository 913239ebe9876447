//! `queens check`.

mod findings;
mod json;
mod words;

use std::io::{self, BufWriter};
use std::path::PathBuf;

use anyhow::{Context, bail};
use queens::Board;
use queens::check::{Census, Clues};
use queens::text::{Base, ReadErrorKind};

use findings::{Findings, Report};

use crate::input::{self, FileArgs, SquareFlags};
use crate::outcome::{Outcome, Status, note};
use crate::progress::Bar;

const EXAMPLES: &str = "Examples:
  echo 2 4 1 3 | queens check -
  ./my-solver 8 | queens check - --all
  queens check answer.txt --board puzzle.txt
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
    /// The puzzle that the answers must respect: a size, or a file of one board
    #[arg(long, value_name = "BOARD", allow_negative_numbers = true)]
    board: Option<PathBuf>,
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
    squares: SquareFlags,
    #[command(flatten)]
    file: FileArgs,
}

pub fn run(args: Args) -> Outcome {
    let (out, base) = (BufWriter::new(io::stdout().lock()), args.base.unwrap_or_default());
    let mut report: Box<dyn Report> = match args.json {
        true => Box::new(json::Json::new(out, base)),
        false => Box::new(words::Words::new(out, base, args.show_all)),
    };
    let mut findings = Findings::default();
    let checked = check(&args, &mut findings, &mut *report);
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

fn check(args: &Args, findings: &mut Findings, report: &mut dyn Report) -> anyhow::Result<()> {
    let puzzle = args.puzzle()?;
    let mut census = puzzle.as_ref().filter(|_| args.all).map(census_of).transpose()?;
    let mut clues = Clues::new(puzzle.as_ref()).all(args.all);
    let reader = args.file.flags.reader(&args.file.file, args.base).totals(true);
    let source = input::open(&args.file.file)?;
    let mut answers = reader.answers(source, puzzle.as_ref()).with_context(|| args.file.name())?;
    for answer in answers.by_ref() {
        let answer = match answer {
            // Nothing at all is the right listing of a board without solutions.
            Err(error)
                if error.kind() == ReadErrorKind::Empty
                    && args.all
                    && has_none(puzzle.as_ref())? =>
            {
                break;
            }
            answer => answer.with_context(|| args.file.name())?,
        };
        let size = answer.size();
        if args.all && census.is_none() {
            census = Some(census_of(&Board::new(size)?)?);
        }
        let verdict = match &mut census {
            Some(census) => census.add(&answer),
            None => answer.check(puzzle.as_ref()),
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
        let verdict = total.check(puzzle.as_ref(), &Bar::new().control())?;
        clues.add_total(total, verdict);
        findings.totals.push((*total, verdict));
    }
    // A count alone lists no solution, so there is none to look for.
    if args.all && !findings.is_count() {
        let no_size =
            || format!("{} holds no board to take the size from: give --board", args.file.name());
        findings.coverage =
            Some(census.with_context(no_size)?.finish(args.show, &Bar::new().control())?);
    }
    findings.likely_cause = clues.likely_cause();
    Ok(())
}

fn census_of(board: &Board) -> anyhow::Result<Census> {
    Census::new(board).context("--all needs a board whose solutions can be listed")
}

fn has_none(puzzle: Option<&Board>) -> anyhow::Result<bool> {
    Ok(puzzle.map(queens::solve).transpose()?.is_some_and(|solution| solution.is_none()))
}

impl Args {
    /// The board of `--board`, or else of `--size`, with the squares of the flags.
    fn puzzle(&self) -> anyhow::Result<Option<Board>> {
        let flags = &self.file.flags;
        let mut puzzle = match (&self.board, flags.size) {
            (Some(board), _) => self.file.puzzle(board, input::ANY_SIZE)?,
            (None, Some(size)) => Board::new(size)?,
            (None, None) if self.squares.is_empty() => return Ok(None),
            (None, None) => bail!("--queen and --block need a board: give its size with --board"),
        };
        self.squares.apply(&mut puzzle)?;
        Ok(Some(puzzle))
    }
}
