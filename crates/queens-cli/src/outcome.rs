//! How a command ends: its exit status, and the line that explains a failure.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit statuses that scripts rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Done. A count of 0 and an empty list are answers too.
    Done = 0,
    /// The answer is no.
    No = 1,
    /// Bad input or usage, or a failed read or write.
    Fault = 2,
    /// No answer yet.
    Unfinished = 3,
    /// Stopped by a signal.
    Interrupted = 130,
}

pub type Outcome = anyhow::Result<Status>;

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "queens: {message}");
}

/// Explains a failure and chooses the exit status. A closed pipe is no failure: the reader has
/// all that it wants.
pub fn report(outcome: Outcome) -> ExitCode {
    let status = outcome.unwrap_or_else(|error| {
        if error.chain().any(is_closed_pipe) {
            return Status::Done;
        }
        note(format_args!("{error:#}"));
        match error.chain().find_map(|cause| cause.downcast_ref()) {
            Some(queens::Error::Cancelled) => Status::Interrupted,
            Some(queens::Error::TimedOut) => Status::Unfinished,
            _ => Status::Fault,
        }
    });
    ExitCode::from(status as u8)
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    let io = match cause.downcast_ref() {
        Some(queens::Error::Io(io)) => Some(io),
        _ => cause.downcast_ref::<io::Error>(),
    };
    io.is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
