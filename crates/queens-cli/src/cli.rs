//! The command line. Help, completions and the man page all come from these definitions.

use clap::{Parser, Subcommand};

use crate::commands::{check, cnf, draw, solve, trace};
use crate::outcome::Outcome;

/// Count, list, solve, check and draw n-queens boards
#[derive(Parser)]
#[command(name = "queens", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Cnf(cnf::Args),
    Draw(draw::Args),
    Trace(trace::Args),
}

pub fn parse() -> anyhow::Result<Command> {
    Ok(Cli::parse().command)
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Check(args) => check::run(args),
            Self::Cnf(args) => cnf::run(args),
            Self::Draw(args) => draw::run(args),
            Self::Trace(args) => trace::run(args),
        }
    }
}
