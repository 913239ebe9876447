//! The command line. Help, completions and the man page all come from these definitions.

use std::error::Error;

use anyhow::anyhow;
use clap::error::ContextKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{
    check, cnf, count, draw, estimate, generate, heatmap, hint, list, manual, merge, rank, sample,
    slurm, solve, test, trace,
};
use crate::outcome::Outcome;

const AFTER_HELP: &str = "Examples:
  queens count 16
  queens list 4 --format leetcode
  queens solve 1000 --seed 7
  queens heatmap 12 -o twelve.svg
  queens generate 9 | queens solve - --rules regions
  queens hint screenshot.png --rules regions
  queens check answers.txt --all
  queens test solution.py
  queens trace 6 -o six.html

Exit status:
  0    done, even if the count is 0 or the list is empty
  1    the answer is no: there is no solution, or check, hint, rank or test found a fault
  2    bad input or usage, or a failed read or write
  3    no answer yet: solve or hint timed out, check met too large a count, or merge lacks some work
  130  ended by Ctrl-C (143 by SIGTERM); a journal keeps the work finished so far";

/// Count, list, solve, check and draw n-queens boards
#[derive(Parser)]
#[command(name = "queens", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Count(count::Args),
    List(list::Args),
    Solve(solve::Args),
    Sample(sample::Args),
    Rank(rank::Args),
    Heatmap(heatmap::Args),
    Hint(hint::Args),
    Generate(generate::Args),
    Check(check::Args),
    Test(test::Args),
    Cnf(cnf::Args),
    Draw(draw::Args),
    Trace(trace::Args),
    Estimate(estimate::Args),
    Slurm(slurm::Args),
    Merge(merge::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Reads the arguments. A bad value is one line, like any other bad input; for a mistake in the
/// shape of the command, clap's own message with the usage is the more helpful.
pub fn parse() -> anyhow::Result<Command> {
    Cli::try_parse().map(|cli| cli.command).map_err(|error| {
        let (flag, value) = (ContextKind::InvalidArg, ContextKind::InvalidValue);
        match (error.get(flag), error.get(value), error.source()) {
            (Some(flag), Some(value), Some(cause)) => {
                let flag = flag.to_string();
                let flag = flag.split(' ').next().unwrap_or_default();
                anyhow!("{flag} {:?}: {cause}", value.to_string())
            }
            // A range that starts below zero, which clap takes for a flag.
            (Some(word), ..) if is_negative(&word.to_string()) => {
                anyhow!("an argument starts with {word}, but no size or number may be negative")
            }
            _ => error.exit(),
        }
    })
}

fn is_negative(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Count(args) => count::run(args),
            Self::List(args) => list::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Sample(args) => sample::run(args),
            Self::Rank(args) => rank::run(args),
            Self::Heatmap(args) => heatmap::run(args),
            Self::Hint(args) => hint::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Check(args) => check::run(args),
            Self::Test(args) => test::run(args),
            Self::Cnf(args) => cnf::run(args),
            Self::Draw(args) => draw::run(args),
            Self::Trace(args) => trace::run(args),
            Self::Estimate(args) => estimate::run(args),
            Self::Slurm(args) => slurm::run(args),
            Self::Merge(args) => merge::run(args),
            Self::Completions(args) => manual::completions(args, Cli::command()),
            Self::Man(args) => manual::man(args, Cli::command()),
        }
    }
}
