//! The `queens` command: arguments, progress and exit statuses. The work is the library's.

mod amounts;
mod cli;
mod commands;
mod engine;
mod input;
mod outcome;
mod output_file;
mod progress;
mod signals;

use std::process::ExitCode;

fn main() -> ExitCode {
    outcome::report(cli::parse().and_then(cli::Command::run))
}
