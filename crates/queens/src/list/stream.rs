//! Runs the tasks of a listing on several threads, and hands their solutions over in order.
//!
//! A thread that takes a task also queues a channel for it, under the same lock, so the reader meets
//! the channels in the order of the tasks. Both the queue and the channels are bounded: a slow
//! reader holds the threads up, and memory stays flat.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::encode::Encode;
use super::lanes::Tail;
use super::listing::{Listing, Task, Tasks};
use crate::{Control, Error, threads};

/// A task aims at this much output, about a millisecond's worth, and a longer one is cut into chunks
/// of twice that. Smaller tasks lose time to waking threads.
const TASK_BYTES: usize = 1 << 18;
/// The items by which a chunk is lengthened at a time.
const GROWTH: usize = 1 << 12;
const MOST_PREFIXES: usize = 256;
/// The chunks that may wait to be read, in all.
const WAITING_CHUNKS: usize = 48;
/// How often a waiting reader looks for a cancellation.
const PATIENCE: Duration = Duration::from_millis(20);

/// Makes chunks of solutions on one thread.
pub(super) struct Packer<E> {
    shared: Arc<(Listing, E)>,
    tail: Option<Box<dyn Tail>>,
    /// For the next task. It starts small, so that the first solution comes soon.
    prefixes: usize,
}

impl<E: Encode> Packer<E> {
    pub fn new(shared: Arc<(Listing, E)>) -> Self {
        Self { shared, tail: None, prefixes: 1 }
    }

    /// Runs the next task, if there is one, and gives its solutions to `emit` in chunks.
    pub fn advance(
        &mut self,
        tasks: &mut Tasks,
        control: &Control,
        emit: impl FnMut(Vec<E::Item>) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let Some(task) = tasks.next(self.prefixes) else { return Ok(false) };
        self.pack(task, control, emit)?;
        let (done, total) = tasks.progress();
        control.report(done, total);
        Ok(true)
    }

    fn pack(
        &mut self,
        task: Task,
        control: &Control,
        mut emit: impl FnMut(Vec<E::Item>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (listing, encoder) = &*self.shared;
        // Other tasks may be slow to find each solution, so their chunks start small.
        let mut full = if listing.has_small_tasks() { 2 * TASK_BYTES } else { 1 };
        let (each, bytes_of) = (encoder.items_per_solution(), |items| items * size_of::<E::Item>());
        let (mut chunk, mut used, mut emitted) = (Vec::new(), 0, 0);
        listing.run(task, &mut self.tail, control, |columns| {
            if chunk.len() < used + each + E::SLACK {
                chunk.resize(used + each + E::SLACK + GROWTH, E::Item::default());
            }
            encoder.put(columns, &mut chunk[used..]);
            used += each;
            if bytes_of(used) >= full {
                (emitted, full) = (emitted + used, (16 * bytes_of(used)).min(2 * TASK_BYTES));
                chunk.truncate(std::mem::take(&mut used));
                emit(std::mem::take(&mut chunk))?;
            }
            Ok(())
        })?;
        self.prefixes = match bytes_of(emitted + used) < TASK_BYTES {
            true => (self.prefixes + self.prefixes.div_ceil(4)).min(MOST_PREFIXES),
            false => self.prefixes - self.prefixes / 4,
        };
        chunk.truncate(used);
        if chunk.is_empty() { Ok(()) } else { emit(chunk) }
    }
}

/// What the channel of a task carries: chunks, and then how far the listing has got.
enum Message<T> {
    Chunk(Vec<T>),
    Done(Result<(u64, u64), Error>),
}

/// The reader's end. Dropping it stops the threads.
pub(super) struct Stream<T> {
    queue: Option<Receiver<Receiver<Message<T>>>>,
    current: Option<Receiver<Message<T>>>,
    stop: Control,
    threads: Vec<JoinHandle<()>>,
}

type Dispatch<T> = Mutex<(Tasks, SyncSender<Receiver<Message<T>>>)>;

impl<T: Send + 'static> Stream<T> {
    pub fn start<E: Encode<Item = T>>(
        shared: Arc<(Listing, E)>,
        threads: usize,
    ) -> Result<Self, Error> {
        let waiting_tasks = (2 * threads).clamp(8, WAITING_CHUNKS);
        let (sender, queue) = sync_channel(waiting_tasks);
        let dispatch = Arc::new(Mutex::new((shared.0.tasks(), sender)));
        let mut stream =
            Self { queue: Some(queue), current: None, stop: Control::new(), threads: Vec::new() };
        // Nobody takes a task until all are started, for the reason in `threads::spread`.
        let (threads, closed) = (threads.min(waiting_tasks), dispatch.lock());
        for started in 0..threads {
            let (dispatch, stop) = (Arc::clone(&dispatch), stream.stop.clone());
            let packer = Packer::new(Arc::clone(&shared));
            let room = WAITING_CHUNKS / waiting_tasks + 1;
            let thread = thread::Builder::new().spawn(move || {
                // The reader may be waiting for a task that is days from its end.
                let serving = AssertUnwindSafe(|| serve(packer, &dispatch, room, &stop));
                if let Err(panic) = panic::catch_unwind(serving) {
                    stop.cancel();
                    panic::resume_unwind(panic);
                }
            });
            let thread = thread.inspect_err(|_| stream.stop.cancel());
            stream.threads.push(thread.map_err(|cause| threads::refused(cause, started, threads))?);
        }
        drop(closed);
        Ok(stream)
    }

    /// The next chunk, or `None` at the end.
    pub fn next(&mut self, control: &Control) -> Result<Option<Vec<T>>, Error> {
        loop {
            control.check()?;
            let Some(current) = &self.current else {
                let Some(Ok(next)) = self.queue.as_ref().map(Receiver::recv) else {
                    self.finish();
                    return Ok(None);
                };
                self.current = Some(next);
                continue;
            };
            match current.recv_timeout(PATIENCE) {
                Ok(Message::Chunk(chunk)) => return Ok(Some(chunk)),
                Ok(Message::Done(progress)) => {
                    let (done, total) = progress.inspect_err(|_| self.finish())?;
                    control.report(done, total);
                    self.current = None;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    self.finish();
                    unreachable!("a task is abandoned only by a thread that panics");
                }
            }
        }
    }
}

impl<T> Stream<T> {
    /// Stops the threads, and passes on a panic of theirs so that a listing never just ends short.
    fn finish(&mut self) {
        self.stop.cancel();
        (self.queue, self.current) = (None, None);
        for thread in self.threads.drain(..) {
            if let Err(panic) = thread.join()
                && !thread::panicking()
            {
                panic::resume_unwind(panic);
            }
        }
    }
}

impl<T> Drop for Stream<T> {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Takes tasks until there are no more, or the reader has gone.
fn serve<E: Encode>(
    mut packer: Packer<E>,
    dispatch: &Dispatch<E::Item>,
    room: usize,
    stop: &Control,
) {
    loop {
        let (sender, receiver) = sync_channel(room);
        let Ok(mut guard) = dispatch.lock() else { return };
        let (tasks, queue) = &mut *guard;
        let Some(task) = tasks.next(packer.prefixes) else { return };
        let progress = tasks.progress();
        if queue.send(receiver).is_err() {
            return;
        }
        drop(guard);
        let send = |message| sender.send(message).map_err(|_| Error::Cancelled);
        let outcome = packer.pack(task, stop, |chunk| send(Message::Chunk(chunk)));
        if send(Message::Done(outcome.map(|()| progress))).is_err() {
            return;
        }
    }
}
