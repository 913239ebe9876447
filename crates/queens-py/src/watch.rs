//! Long calls that leave the interpreter free, stop on Ctrl-C and report progress.
//!
//! Python runs signal handlers only on its main thread, and progress bars expect to stay on one
//! thread. So the job goes to a thread of its own, while the caller's wakes now and then for both.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use queens::{Control, Error, Progress};

use crate::convert::{Object, exception};

/// Short enough for Ctrl-C to feel instant and a bar to look smooth.
const PATIENCE: Duration = Duration::from_millis(50);

/// Runs `job`, and calls `progress(done, total)` as it advances. An exception from that or from a
/// signal handler cancels the job, and is raised once the job has stopped.
pub fn run<T: Send>(
    py: Python,
    progress: Option<&Object>,
    job: impl FnOnce(Control) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let latest = Arc::new(Mutex::new(None::<Progress>));
    let mut control = Control::new();
    if progress.is_some() {
        let latest = Arc::clone(&latest);
        control = control.on_progress(move |now| {
            *latest.lock().expect("no thread panics") = Some(now);
        });
    }
    let report = || {
        let now = latest.lock().expect("no thread panics").take();
        match progress.zip(now) {
            Some((progress, now)) => progress.call1((now.done, now.total)).map(drop),
            None => Ok(()),
        }
    };
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the job ends, even by a panic.
        let (running, mut ended) = channel::<()>();
        let for_job = control.clone();
        let worker = thread::Builder::new().spawn_scoped(scope, move || {
            let _running = running;
            job(for_job)
        })?;
        let waited = receive(py, &mut ended, report).inspect_err(|_| control.cancel());
        let outcome = py.detach(|| worker.join());
        let outcome = outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        waited?;
        let value = outcome.map_err(exception)?;
        report().map(|()| value)
    })
}

/// Waits for a message, or gives `None` if the channel is closed. Calls `meanwhile` now and then.
pub fn receive<T: Send>(
    py: Python,
    receiver: &mut Receiver<T>,
    meanwhile: impl Fn() -> PyResult<()>,
) -> PyResult<Option<T>> {
    loop {
        py.check_signals()?;
        // A receiver may be lent to `detach` only exclusively.
        let receiver = &mut *receiver;
        match py.detach(move || receiver.recv_timeout(PATIENCE)) {
            Ok(message) => return Ok(Some(message)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => meanwhile()?,
        }
    }
}
