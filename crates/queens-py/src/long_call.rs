//! Long calls that leave the interpreter free, stop on Ctrl-C and report progress.
//!
//! Python runs signal handlers only on its main thread, and progress bars expect to stay on one
//! thread. So the job goes to a thread of its own, while the caller's wakes now and then for both.
//! Text for a Python file crosses to the caller's thread too, so that Ctrl-C ends a blocked write.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use queens::{Control, Error};

use crate::arguments::Object;
use crate::exceptions::exception;

/// Short enough for Ctrl-C to feel instant and a bar to look smooth.
const PATIENCE: Duration = Duration::from_millis(50);
/// Enough for the job to work on while the caller writes, and few enough to stay in the cache.
const WAITING_CHUNKS: usize = 2;

/// Where a job writes its text. Each write is one chunk, and fails once the caller has stopped.
pub struct ToCaller(SyncSender<Py<PyBytes>>);

impl io::Write for ToCaller {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let chunk = Python::attach(|py| PyBytes::new(py, bytes).unbind());
        self.0.send(chunk).map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs `job`, and calls `progress(done, total)` as it advances. An exception from that or from a
/// signal handler cancels the job, and is raised once the job has stopped.
pub fn run<T: Send>(
    py: Python,
    progress: Option<&Object>,
    job: impl FnOnce(Control) -> Result<T, Error> + Send,
) -> PyResult<T> {
    run_writing(py, progress, |_| Ok(()), |control, _| job(control))
}

/// Runs a job that makes `total` values and hands each to its second argument. The progress is in values.
pub fn run_each<T: Send>(
    py: Python,
    progress: Option<&Object>,
    total: usize,
    job: impl FnOnce(Control, &mut dyn FnMut(T)) -> Result<(), Error> + Send,
) -> PyResult<Vec<T>> {
    let latest = Latest::default();
    let watched = |control, _: &mut ToCaller| {
        let mut values = Vec::new();
        job(control, &mut |value| {
            values.push(value);
            latest.set(values.len() as u64, total as u64);
        })?;
        Ok(values)
    };
    watch(py, Control::new(), || latest.tell(progress), |_| Ok(()), watched)
}

/// Like [`run`], and gives `write` each chunk of the job's text, on the caller's thread.
pub fn run_writing<T: Send>(
    py: Python,
    progress: Option<&Object>,
    write: impl Fn(Py<PyBytes>) -> PyResult<()>,
    job: impl FnOnce(Control, &mut ToCaller) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let latest = Latest::default();
    let mut control = Control::new();
    if progress.is_some() {
        let latest = latest.clone();
        control = control.on_progress(move |now| latest.set(now.done, now.total));
    }
    watch(py, control, || latest.tell(progress), write, job)
}

/// The progress that the caller has not yet been told.
#[derive(Clone, Default)]
struct Latest(Arc<Mutex<Option<(u64, u64)>>>);

impl Latest {
    fn set(&self, done: u64, total: u64) {
        *self.0.lock().expect("no thread panics") = Some((done, total));
    }

    fn tell(&self, progress: Option<&Object>) -> PyResult<()> {
        let now = self.0.lock().expect("no thread panics").take();
        progress.zip(now).map_or(Ok(()), |(progress, now)| progress.call1(now).map(drop))
    }
}

fn watch<T: Send>(
    py: Python,
    control: Control,
    report: impl Fn() -> PyResult<()>,
    write: impl Fn(Py<PyBytes>) -> PyResult<()>,
    job: impl FnOnce(Control, &mut ToCaller) -> Result<T, Error> + Send,
) -> PyResult<T> {
    thread::scope(|scope| {
        // The channel closes when the job ends, even by a panic.
        let (sender, chunks) = sync_channel(WAITING_CHUNKS);
        let for_job = control.clone();
        let worker = thread::Builder::new()
            .spawn_scoped(scope, move || job(for_job, &mut ToCaller(sender)))?;
        let waited = relay(py, chunks, write, &report).inspect_err(|_| control.cancel());
        let outcome = py.detach(|| worker.join());
        let outcome = outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        waited?;
        let value = outcome.map_err(exception)?;
        report().map(|()| value)
    })
}

/// Passes chunks on to `write` until the channel closes, and calls `report` now and then.
fn relay(
    py: Python,
    mut chunks: Receiver<Py<PyBytes>>,
    write: impl Fn(Py<PyBytes>) -> PyResult<()>,
    report: impl Fn() -> PyResult<()>,
) -> PyResult<()> {
    let mut reported = Instant::now();
    while let Some(chunk) = receive(py, &mut chunks, &report)? {
        write(chunk)?;
        if reported.elapsed() >= PATIENCE {
            report()?;
            reported = Instant::now();
        }
    }
    Ok(())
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
