//! Counting solutions.

mod crew;
mod halves;
mod work;

use std::sync::Mutex;

pub(crate) use crew::Crew;
pub(crate) use work::Work;

use crate::{Board, Control, Error, Kernel, Method, method};

/// Below this size every method is done before a thread could start.
const LEAST_SIZE_FOR_THREADS: usize = 10;
/// The same for counting by halves.
const LEAST_SIZE_FOR_THREADS_BY_HALVES: usize = 14;

/// The number of solutions of a board, counted on every CPU by the fastest method.
///
/// ```
/// assert_eq!(queens::count(&queens::Board::new(8)?)?, 92);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count(board: &Board) -> Result<u128, Error> {
    Ok(Counter::new().count(board)?.solutions)
}

/// Counts solutions, with a choice of method, kernel and threads.
///
/// ```
/// use queens::{Board, Counter, Textbook};
///
/// let count = Counter::new().method(Textbook::Flags).threads(1).count(&Board::new(8)?)?;
/// assert_eq!(count.solutions, 92);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Counter {
    method: Method,
    kernel: Kernel,
    threads: Option<usize>,
    control: Control,
}

/// A finished count, and how it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of solutions.
    pub solutions: u128,
    /// The method that was used, never `Auto`.
    pub method: Method,
    /// The kernel that was used, never `Auto`. Only counting by halves has vector kernels.
    pub kernel: Kernel,
    /// The most threads that were at work.
    pub threads: usize,
}

impl Counter {
    /// A counter that uses the fastest method and kernel, on every CPU that the process may use.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the method. [`Method::Lanes`] does not count.
    pub fn method(self, method: impl Into<Method>) -> Self {
        Self { method: method.into(), ..self }
    }

    /// Chooses the kernel. One that the CPU lacks makes the count fail.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Uses at most this many threads, the calling one included.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Reports progress to `control`, and stops when it is cancelled.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Counts the solutions of an open board of up to 32 rows, or of any other board with up to 64
    /// rows still without a queen.
    pub fn count(&self, board: &Board) -> Result<Count, Error> {
        let work = Work::new(board, self.method)?;
        let crew = self.crew(board, &work)?;
        let tally = Mutex::new((0, 0));
        let all = 0..work.units();
        crew.run(&work, &[all], &self.control, &|units, value| {
            let (done, solutions) = &mut *tally.lock().expect("no thread panics");
            *done += units.end - units.start;
            *solutions += value;
            self.control.report(*done, work.units());
            Ok(())
        })?;
        let (_, solutions) = tally.into_inner().expect("no thread panics");
        let kernel = if work.method() == Method::Halves { crew.kernel } else { Kernel::Portable };
        Ok(Count { solutions, method: work.method(), kernel, threads: crew.threads })
    }

    pub(crate) fn crew(&self, board: &Board, work: &Work) -> Result<Crew, Error> {
        let least_size = match work {
            Work::Halves(_) => LEAST_SIZE_FOR_THREADS_BY_HALVES,
            _ => LEAST_SIZE_FOR_THREADS,
        };
        let threads = method::threads(self.threads)?;
        let threads = if board.size() < least_size { 1 } else { threads };
        Ok(Crew { kernel: self.kernel.resolve()?, threads, memory: work.worker_memory()[1] })
    }
}
