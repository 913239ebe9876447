//! Counting solutions.

mod crew;
mod halves;
mod memory;
mod numbering;
mod queue;
mod unique;
mod work;

use std::sync::Mutex;

pub(crate) use crew::{Crew, Finished, units_in};
pub(crate) use memory::{MEBIBYTE, Needs};
pub(crate) use numbering::Numbering;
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

/// Counts solutions, with a choice of method, kernel, threads and memory.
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
    pub(crate) method: Method,
    pub(crate) kernel: Kernel,
    pub(crate) threads: Option<usize>,
    pub(crate) memory: Option<u64>,
    unique: bool,
    pub(crate) control: Control,
}

/// A finished count, and how it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of solutions, or of unique ones if those were asked for.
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

    /// Keeps the count under so many bytes, by working in smaller pieces and if need be on fewer
    /// threads. A cap that cannot work makes the count fail at the start, with the least that would.
    ///
    /// The cap allows for a small program around the count. The default is three quarters of what
    /// the machine has available or its cgroup allows; most counts want far less.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Counts solutions that a rotation or reflection turns into each other as one. Open boards only.
    ///
    /// ```
    /// let count = queens::Counter::new().unique(true).count(&queens::Board::new(8)?)?;
    /// assert_eq!(count.solutions, 12);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Reports progress to `control`, and stops when it is cancelled.
    pub fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// Counts the solutions of an open board of up to 32 rows, or of any other board with up to 64
    /// rows still without a queen.
    pub fn count(&self, board: &Board) -> Result<Count, Error> {
        self.require_fit(board)?;
        let work = Work::new(board, self.method)?;
        let (crew, all, total) = (self.crew(board, &work)?, 0..work.units(), Mutex::new(0));
        crew.run(&work, &[all], 0, &self.control, &|_, value| {
            // No count comes near 2^128: 32! is less, and the searches add one at a time.
            *total.lock().expect("no thread panics") += value;
            Ok(())
        })?;
        self.conclude(board, &work, crew, total.into_inner().expect("no thread panics"))
    }

    /// Refuses before the work what [`conclude`](Self::conclude) could not do after it.
    pub(crate) fn require_fit(&self, board: &Board) -> Result<(), Error> {
        if self.unique { method::require_open_for_unique(board) } else { Ok(()) }
    }

    /// The answer, once the units are known to add up to `total`.
    pub(crate) fn conclude(
        &self,
        board: &Board,
        work: &Work,
        crew: Crew,
        total: u128,
    ) -> Result<Count, Error> {
        let solutions = match self.unique {
            true => unique::from_total(board.size(), total, crew, &self.control)?,
            false => total,
        };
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
        let (threads, memory) = Needs::new(board, work).share(self.memory, threads)?;
        Ok(Crew { kernel: self.kernel.resolve()?, threads, memory })
    }
}
