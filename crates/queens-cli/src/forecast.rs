//! Says so when a job looks like taking an hour.
//!
//! One thread serves the whole command, and asks about a job only once it has run for a moment. So
//! a file of small boards pays nothing for the answers.

use std::sync::{Mutex, MutexGuard, Once};
use std::thread;
use std::time::{Duration, Instant};

use queens::Error;

use crate::amounts;
use crate::outcome::note;

/// A job that is over sooner is not asked how long it will take.
const HEAD_START: Duration = Duration::from_millis(250);
const LOOK_INTERVAL: Duration = Duration::from_millis(100);
/// A rough time above this may be an hour on a slower machine.
const WORTH_A_WARNING: Duration = Duration::from_secs(30 * 60);

static PENDING: Mutex<Option<Job>> = Mutex::new(None);

struct Job {
    due: Instant,
    warning: Box<dyn FnOnce() -> Option<String> + Send>,
}

/// Lives as long as the job.
#[must_use]
pub struct Forecast(());

impl Forecast {
    /// The warning is "`name` will take roughly 3 hours; `advice`".
    pub fn start(
        name: &'static str,
        advice: &'static str,
        rough_time: impl FnOnce() -> Result<Duration, Error> + Send + 'static,
    ) -> Self {
        Self::after(HEAD_START, move || {
            let time = rough_time().ok().filter(|&time| time >= WORTH_A_WARNING)?;
            Some(format!(
                "{name} will take roughly {}; {advice}",
                amounts::time(time.as_secs_f64())
            ))
        })
    }

    /// Gives the warning, if there is one, once the job has run for so long.
    pub fn after(
        wait: Duration,
        warning: impl FnOnce() -> Option<String> + Send + 'static,
    ) -> Self {
        static WATCHER: Once = Once::new();
        *pending() = Some(Job { due: Instant::now() + wait, warning: Box::new(warning) });
        // The job can do without the warning, if there is no room for its thread.
        WATCHER.call_once(|| drop(thread::Builder::new().spawn(watch)));
        Self(())
    }
}

impl Drop for Forecast {
    fn drop(&mut self) {
        *pending() = None;
    }
}

fn pending() -> MutexGuard<'static, Option<Job>> {
    PENDING.lock().expect("no thread panics")
}

fn watch() {
    loop {
        thread::sleep(LOOK_INTERVAL);
        let job = pending().take_if(|job| job.due <= Instant::now());
        job.and_then(|job| (job.warning)()).into_iter().for_each(note);
    }
}

/// The advice for a job that no journal can record.
pub const NO_JOURNAL: &str = "it cannot be resumed after an interruption";
