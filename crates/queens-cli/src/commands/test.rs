//! `queens test`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use queens::Control;
use queens::judge::{Expect, Judge, Report, ReportFormat, ReportWriter};

use crate::amounts::parse_timeout;
use crate::engine::parse_threads;
use crate::outcome::{Outcome, Status, note};
use crate::signals;

/// None has the placeholder for the size, which clap would print as a line break.
const EXAMPLES: &str = "Examples:
  queens test solution.py
  queens test Solution.java --sizes 1..12
  queens test climb.py --expect one --sizes 8,25,1000
  queens test submissions --format csv > grades.csv
  queens test -- ./my-solver";

/// Run your own program, or a class's, and say where each first goes wrong and why
///
/// Programs run with your permissions, and are not sandboxed. The exit status is 1 for a wrong answer,
/// a crash, a time-out or a file that does not compile. It is 2 if a program could not be tested, as
/// when it is unclear what to run or a compiler is missing.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "queens test [OPTIONS] <PATH>...\n       queens test [OPTIONS] -- <COMMAND>..."
)]
pub struct Args {
    /// Files, or folders of them: .py, .js, .ts, .c, .cpp, .java, .go or .rs. Each is a judge's
    /// solution, a function of n, or a program that reads n
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    paths: Vec<PathBuf>,
    /// Any program, with its arguments. It gets the size on standard input, and in place of each n in
    /// curly braces
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The sizes to test, such as 4,8,20..22
    #[arg(long, value_name = "LIST", default_value = "1..9", value_parser = parse_sizes)]
    #[arg(value_delimiter = ',')]
    sizes: Vec<RangeInclusive<usize>>,
    /// Whether the program gives all the boards, their number, or any one solution
    /// [default: taken from the function's name, or else from the output]
    #[arg(long, value_name = "boards|count|one")]
    expect: Option<Expect>,
    /// The function or method to call, such as solve or Second.solve
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    function: Option<String>,
    /// The time allowed for each size
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_timeout)]
    #[arg(allow_negative_numbers = true)]
    timeout: Duration,
    /// Try every size, even after a failure. This is always so for several programs
    #[arg(long)]
    keep_going: bool,
    /// How many programs to run at once [default: one for each CPU that the process may use]
    #[arg(long, value_name = "T", value_parser = parse_threads, allow_negative_numbers = true)]
    threads: Option<usize>,
    /// How to print the results
    #[arg(long, value_name = "text|json|csv|junit", default_value = "text")]
    format: ReportFormat,
    /// Print one JSON object for each program, as --format json does
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let control = Control::new();
    signals::cancel_on_signal(&control)?;
    #[cfg(unix)]
    signals::heed_terminal()?;
    let judge = Judge::new()
        .sizes(args.sizes.into_iter().flatten())
        .expect(args.expect)
        .function(args.function.as_deref())
        .timeout(args.timeout)
        .keep_going(args.keep_going)
        .threads(args.threads)
        .control(control);
    let format = if args.json { ReportFormat::Json } else { args.format };
    let (mut writer, mut status) = (ReportWriter::new(io::stdout(), format), Status::Done);
    let mut add = |report: Report| {
        status = status.max(status_of(&report));
        // A row of CSV has no room for the reason.
        if let Some((path, failure)) = report.path().zip(report.failure())
            && format == ReportFormat::Csv
            && !report.is_tested()
        {
            note(format_args!("{path:?} was not tested: {}", failure.got()));
        }
        unless_closed(writer.add(&report))
    };
    let one = match &args.paths[..] {
        [] => Some(judge.test_command(args.command)?),
        [file] if !file.is_dir() => Some(judge.test_file(file)?),
        paths => judge.test_all(paths, &mut add).map(|()| None)?,
    };
    let written = match one {
        Some(report) if format == ReportFormat::Text => {
            status = status_of(&report);
            writeln!(io::stdout(), "{report}")
        }
        report => report.map_or(Ok(()), add).and_then(|()| writer.finish().map(drop)),
    };
    unless_closed(written).context("cannot write the report")?;
    Ok(status)
}

fn status_of(report: &Report) -> Status {
    match (report.is_ok(), report.is_tested()) {
        (true, _) => Status::Done,
        (_, true) => Status::No,
        _ => Status::Fault,
    }
}

/// A reader that stops early must not turn a failure into success.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

fn parse_sizes(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match first.trim().parse().ok().zip(last.trim().parse().ok()) {
        Some((first, last)) if first > last => Err("a range must not run downwards"),
        Some((first, last)) => Ok(first..=last),
        None => Err("write sizes and ranges with commas between them, such as 1..9 or 4,8,20..22"),
    }
}
