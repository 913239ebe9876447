//! A running program, watched for its time, its output and its memory. Dropping it stops it.

use std::io::{self, PipeReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use super::capture::{Capture, Keep};
use super::reply::MAX_ANSWER;
use super::{Failure, process_tree};
use crate::clock::Instant;
use crate::{Control, Error};

/// Far more than any right program needs, and little enough to leave a laptop usable.
const MAX_MEMORY: u64 = 2 << 30;
/// The bytes of standard error that are kept: more than are ever shown.
pub const KEPT_ERRORS: usize = 1 << 14;
/// The error in a command's time, and the delay after each size.
const LOOK_INTERVAL: Duration = Duration::from_micros(500);
/// A program takes some tens of mebibytes in this time at most.
const MEMORY_INTERVAL: Duration = Duration::from_millis(25);

pub struct Process {
    child: Child,
    is_stopped: bool,
    /// The other end of the input, and how much was written to it.
    input: Option<(PipeReader, usize)>,
    output: Option<Capture>,
    errors: Option<Capture>,
}

/// Why a wait ended.
pub enum Event {
    /// What was waited for has happened.
    Ready,
    Exited(ExitStatus),
    /// It passed a limit.
    Failed(Failure),
}

impl Process {
    /// With `input`, the program reads that and its output is kept. Without, it has nothing to read
    /// and its output is dropped.
    pub fn start(command: &mut Command, input: Option<&str>, errors: Keep) -> io::Result<Self> {
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut kept = None;
        if let Some(input) = input {
            let (reader, mut writer) = io::pipe()?;
            writer.write_all(input.as_bytes())?;
            command.stdin(reader.try_clone()?).stdout(Stdio::piped());
            kept = Some((reader, input.len()));
        }
        let child = process_tree::in_own_group(command).spawn()?;
        let mut process =
            Self { child, is_stopped: false, input: kept, output: None, errors: None };
        let Child { stdout, stderr, .. } = &mut process.child;
        let output = stdout.take().map(|pipe| Capture::new(pipe, Keep::First(MAX_ANSWER)));
        process.output = output.transpose()?;
        process.errors = stderr.take().map(|pipe| Capture::new(pipe, errors)).transpose()?;
        Ok(process)
    }

    /// Time that the program spends waiting for a busy CPU does not count against it.
    pub fn wait(
        &mut self,
        timeout: Duration,
        control: &Control,
        is_ready: impl Fn() -> bool,
    ) -> Result<Event, Error> {
        let (started, mut weighed) = (Instant::now(), Instant::now());
        let before = process_tree::times(&self.child);
        let is_late = |child: &Child| {
            let (now, elapsed) = (process_tree::times(child), started.elapsed());
            elapsed.saturating_sub(now.waited.saturating_sub(before.waited)) > timeout
                || now.ran.saturating_sub(before.ran) > timeout
        };
        loop {
            control.check()?;
            // In this order, since a program may answer and exit between the two looks.
            let status = self.child.try_wait()?;
            if is_ready() {
                return Ok(Event::Ready);
            }
            if self.output.as_ref().is_some_and(|output| output.len() > MAX_ANSWER) {
                return Ok(Event::Failed(Failure::flood(MAX_ANSWER)));
            }
            if let Some(status) = status {
                return Ok(Event::Exited(status));
            }
            if started.elapsed() > timeout && is_late(&self.child) {
                return Ok(Event::Failed(Failure::timeout(timeout)));
            }
            if weighed.elapsed() > MEMORY_INTERVAL {
                weighed = Instant::now();
                if process_tree::memory(&self.child) > MAX_MEMORY {
                    let got = format!("no answer in {} GiB of memory", MAX_MEMORY >> 30);
                    return Ok(Event::Failed(Failure::new("too-much-memory", got)));
                }
            }
            thread::sleep(LOOK_INTERVAL);
        }
    }

    /// Stops the program, and gives what was kept of its standard output.
    pub fn output(&mut self) -> Vec<u8> {
        self.stop();
        self.output.as_ref().map(Capture::take).unwrap_or_default()
    }

    /// Stops the program, and gives what was kept of its standard error.
    pub fn errors(&mut self) -> String {
        self.stop();
        let errors = self.errors.as_ref().map(Capture::take).unwrap_or_default();
        String::from_utf8_lossy(&errors).into_owned()
    }

    /// Stops the program, and tells whether it read any of its input.
    pub fn has_read(&mut self) -> bool {
        self.stop();
        self.input.take().is_some_and(|(mut pipe, length)| {
            pipe.read_to_end(&mut Vec::new()).is_ok_and(|left| left < length)
        })
    }

    fn stop(&mut self) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            let is_running = matches!(self.child.try_wait(), Ok(None));
            process_tree::stop(&self.child, is_running);
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The failure of a program that ended like this without an answer.
pub fn crash(status: ExitStatus) -> Failure {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(nix::libc::SIGSEGV) {
        let got =
            "a crash (segmentation fault), as from an index out of range or endless recursion";
        return Failure::new("crash", got);
    }
    match status.success() {
        true => Failure::new("crash", "no answer: the program exited"),
        false => Failure::new("crash", format!("a crash ({status})")),
    }
}

/// Names what a failure of the system was about.
pub fn cannot(what: impl std::fmt::Display, error: &io::Error) -> Error {
    io::Error::new(error.kind(), format!("cannot {what}: {error}")).into()
}
