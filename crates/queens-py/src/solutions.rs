//! The lazy iterator `Solutions`.
//!
//! The next solution may be hours away, so a thread waits for it and feeds a short queue. Python
//! takes all that are waiting at once: giving up the interpreter for each would be slow.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queens::{Control, Error, Lister};

use crate::convert::exception;
use crate::solution::Solution;
use crate::watch;

/// The queue holds about this many queens: some thousands of small boards, or one large one.
const QUEUED_QUEENS: usize = 1 << 15;

/// `Ok(None)` marks the end, so that a feeder that dies cannot pass for one that has finished.
type Found = Result<Option<queens::Solution>, Error>;

/// The solutions of a board in lexicographic order, found as they are asked for.
///
/// The search runs only a little ahead, and stops when the iterator is dropped. After Ctrl-C the
/// iterator goes on from where it was.
#[pyclass(module = "n_queens")]
pub struct Solutions {
    /// `None` after the end. The lock is never taken: it only makes the class `Sync`.
    queue: Option<Mutex<Receiver<Found>>>,
    ready: VecDeque<Found>,
    room: usize,
    control: Control,
}

impl Solutions {
    pub fn start(lister: Lister, board: &queens::Board) -> Result<Self, Error> {
        let (control, room) = (Control::new(), QUEUED_QUEENS.div_ceil(board.size()));
        let mut solutions = lister.control(control.clone()).solutions(board)?;
        let (sender, queue) = sync_channel(room);
        thread::Builder::new().spawn(move || {
            loop {
                let found = solutions.try_next();
                let is_last = !matches!(found, Ok(Some(_)));
                if sender.send(found).is_err() || is_last {
                    return;
                }
            }
        })?;
        Ok(Self { queue: Some(Mutex::new(queue)), ready: VecDeque::new(), room, control })
    }
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Solution>> {
        let Some(queue) = &mut self.queue else { return Ok(None) };
        if self.ready.is_empty() {
            let queue = queue.get_mut().expect("it is never locked");
            self.ready.extend(watch::receive(py, queue, || Ok(()))?);
            self.ready.extend(queue.try_iter().take(self.room));
        }
        let lost = || PyRuntimeError::new_err("a fault in queens: the search ended early");
        let found = self.ready.pop_front().ok_or_else(lost)?.map_err(exception)?;
        if found.is_none() {
            self.queue = None;
        }
        Ok(found.map(Solution))
    }
}

impl Drop for Solutions {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
