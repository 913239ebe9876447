//! The `queens` command: arguments, progress and exit statuses. The work is the library's.

mod amounts;
mod cli;
mod commands;
mod engine;
mod forecast;
mod input;
mod inquiry;
mod outcome;
mod output_file;
mod picture_file;
mod progress;
mod signals;
mod solution_format;
mod terminal_board;

use std::process::ExitCode;

fn main() -> ExitCode {
    outcome::report(cli::parse().and_then(cli::Command::run))
}
