//! Progress reports and cancellation for long calls.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;

/// How far a job has got, in steps of its own choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The steps finished.
    pub done: u64,
    /// The steps in the whole job.
    pub total: u64,
    /// The fraction, in parts of `u64::MAX`.
    parts: u64,
}

impl Progress {
    /// For steps that take about equally long.
    #[doc(hidden)]
    pub fn new(done: u64, total: u64) -> Self {
        Self::weighted(done, total, done as f64 / total as f64)
    }

    #[doc(hidden)]
    pub fn weighted(done: u64, total: u64, fraction: f64) -> Self {
        let parts = if done >= total { u64::MAX } else { (fraction * u64::MAX as f64) as u64 };
        Self { done, total, parts }
    }

    /// How much of the job is done, from 0 to 1, with each step weighted by its likely cost. Judge
    /// the time left by this: the steps of a count can differ many times over.
    pub fn fraction(&self) -> f64 {
        self.parts as f64 / u64::MAX as f64
    }

    /// That fraction in words, such as `37.5%`. It says 0% only for nothing, and 100% only for all.
    pub fn percent(&self) -> String {
        match (1000.0 * self.fraction()).floor().min(999.0) / 10.0 {
            _ if self.done >= self.total => "100%".into(),
            0.0 if self.done > 0 => "under 0.1%".into(),
            percent => format!("{percent}%"),
        }
    }
}

/// The steps that a job in stages reports. Each stage has steps of its own, which do not add up.
const STAGED_STEPS: u64 = 1_000_000;

/// A handle on a running job. Clones share one cancellation flag.
///
/// ```
/// # use queens_engine as queens;
/// let control = queens::Control::new().on_progress(|p| eprintln!("{} of {}", p.done, p.total));
/// control.clone().cancel();
/// assert!(control.is_cancelled());
/// ```
#[derive(Clone, Default)]
pub struct Control {
    cancelled: Arc<AtomicBool>,
    /// Stops the threads of one call, and leaves the caller's control fit for the next.
    halted: Option<Arc<AtomicBool>>,
    observer: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Control {
    /// A control that reports nothing and is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has `observer` called as the job advances: often, and from any of the job's threads.
    #[must_use]
    pub fn on_progress(mut self, observer: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.observer = Some(Arc::new(observer));
        self
    }

    /// Asks the job to stop. It soon returns [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called on this control or on a clone of it.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        let is_set = |flag: &Arc<AtomicBool>| flag.load(Ordering::Relaxed);
        is_set(&self.cancelled) || self.halted.as_ref().is_some_and(is_set)
    }

    /// A clone that [`halt`](Self::halt) stops too. Those made from it halt together.
    pub(crate) fn haltable(&self) -> Self {
        Self { halted: Some(self.halted.clone().unwrap_or_default()), ..self.clone() }
    }

    /// A clone that reports nothing.
    #[doc(hidden)]
    pub fn muted(&self) -> Self {
        Self { observer: None, ..self.clone() }
    }

    /// A clone for one stage of a job, which reports its progress as this span of the whole.
    #[doc(hidden)]
    pub fn stage(&self, Range { start, end }: Range<f64>) -> Self {
        let Some(observer) = self.observer.clone() else { return self.clone() };
        self.clone().on_progress(move |progress| {
            let fraction = (start + (end - start) * progress.fraction()).min(end);
            observer(Progress::new((fraction * STAGED_STEPS as f64) as u64, STAGED_STEPS));
        })
    }

    /// Reports the end of a job in stages.
    #[doc(hidden)]
    pub fn finish_stages(&self) {
        self.report(STAGED_STEPS, STAGED_STEPS);
    }

    pub(crate) fn halt(&self) {
        self.halted.iter().for_each(|halted| halted.store(true, Ordering::Relaxed));
    }

    #[inline]
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Error> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    #[doc(hidden)]
    pub fn is_observed(&self) -> bool {
        self.observer.is_some()
    }

    #[doc(hidden)]
    pub fn report(&self, done: u64, total: u64) {
        self.tell(Progress::new(done, total));
    }

    pub(crate) fn tell(&self, progress: Progress) {
        if let Some(observer) = &self.observer {
            observer(progress);
        }
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").field("cancelled", &self.is_cancelled()).finish_non_exhaustive()
    }
}
