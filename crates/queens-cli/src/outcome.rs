//! How a command ends: its exit status, and the line that explains a failure.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use queens::rules::Puzzle;

/// The number of the signal that has asked the command to stop, or 0.
pub static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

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
    /// Stopped by Ctrl-C, as a shell reports it.
    Interrupted = 130,
}

pub type Outcome = anyhow::Result<Status>;

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("queens: {message}\n").as_bytes());
}

/// What a message about one board among several starts with, as "board 3" or "size 12".
#[derive(Clone, Copy)]
pub struct Label(pub Option<(&'static str, usize)>);

impl Label {
    pub fn note(self, message: impl Display) {
        match self.0 {
            Some((noun, number)) => note(format_args!("{noun} {number}: {message}")),
            None => note(message),
        }
    }

    /// Names the given queens that rule out every solution, if any do.
    pub fn note_conflict(self, puzzle: &Puzzle) {
        puzzle.conflict().into_iter().for_each(|conflict| self.note(conflict));
    }

    /// Says that a solution was asked for and there is none, and why if that is plain.
    pub fn no_solution(self, puzzle: &Puzzle) -> Status {
        let reason = puzzle.conflict().map(|conflict| format!(": {conflict}"));
        self.note(format_args!("no solution{}", reason.unwrap_or_default()));
        Status::No
    }

    pub fn blame(self, error: impl Into<anyhow::Error>) -> anyhow::Error {
        match self.0 {
            Some((noun, number)) => error.into().context(format!("{noun} {number}")),
            None => error.into(),
        }
    }
}

/// For a call that searches and writes: says `what` could not be done, if it was the write that failed.
pub fn blame_write(error: queens::Error, what: &'static str) -> anyhow::Error {
    // The library adds words of its own only to a thread that cannot be started.
    let is_write = matches!(&error, queens::Error::Io(io) if io.get_ref().is_none());
    let error = anyhow::Error::new(error);
    if is_write { error.context(what) } else { error }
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
    die_if_signalled();
    ExitCode::from(status as u8)
}

/// Ends the process as the signal would have, if one came. A shell takes any exit, even with status
/// 130, to mean that the command dealt with Ctrl-C, and goes on with its loop or script.
pub fn die_if_signalled() {
    /// `STATUS_CONTROL_C_EXIT`, by which Windows says the same.
    const CONTROL_C_EXIT: u32 = 0xc000_013a;

    let signal = SIGNAL.load(Ordering::Relaxed) as i32;
    if signal == 0 {
        return;
    }
    if cfg!(windows) {
        process::exit(CONTROL_C_EXIT as i32);
    }
    // The first process of a container cannot die of its own signal.
    if process::id() != 1 {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    process::exit(128 + signal);
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    let io = match cause.downcast_ref() {
        Some(queens::Error::Io(io)) => Some(io),
        _ => cause.downcast_ref::<io::Error>(),
    };
    io.is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
