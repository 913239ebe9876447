//! The progress bar: on a terminal only, and only once the work has lasted a second.

use std::io::{IsTerminal, stderr, stdout};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use queens::Control;

const QUIET_START: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const TEMPLATE: &str = "{wide_bar} {percent:>3}%  {elapsed} gone{msg}";
const SPINNER_TEMPLATE: &str = "{spinner} working, {elapsed} gone";
/// The positions of the bar.
const LENGTH: u64 = 10_000;

/// Shows the progress of a job for as long as it lives.
pub struct Bar {
    control: Control,
    state: Arc<Mutex<BarState>>,
}

struct BarState {
    /// None once the bar is put away, and where there is no terminal.
    started: Option<Instant>,
    shown: Option<ProgressBar>,
    drawn_at: Duration,
    time_left: TimeLeft,
}

impl Bar {
    pub fn new() -> Self {
        let is_wanted = stderr().is_terminal();
        let state = Arc::new(Mutex::new(BarState::new(is_wanted)));
        let mut control = Control::new();
        if is_wanted {
            let state = Arc::clone(&state);
            control = control.on_progress(move |progress| lock(&state).show(progress.fraction()));
        }
        Self { control, state }
    }

    /// The control to hand to the job.
    pub fn control(&self) -> Control {
        self.control.clone()
    }

    /// Shows the progress of many small jobs, unless their results would be written across the bar.
    pub fn show_share(&self, done: u64, total: u64) {
        let mut state = lock(&self.state);
        if state.started.is_some() && !stdout().is_terminal() {
            state.show(done as f64 / total as f64);
        }
    }

    /// Does a job that may have no progress to report, and shows meanwhile that it is at work.
    pub fn during<T>(self, job: impl FnOnce(Control) -> T) -> T {
        let (_working, stopped) = mpsc::channel::<()>();
        if lock(&self.state).started.is_some() {
            let state = Arc::clone(&self.state);
            // The job can do without the thread.
            let _ = thread::Builder::new().spawn(move || {
                while stopped.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    lock(&state).spin();
                }
            });
        }
        job(self.control())
    }

    /// Takes the bar off the screen, and starts its time afresh.
    pub fn restart(&self) {
        let mut state = lock(&self.state);
        let is_wanted = state.started.is_some();
        state.replace(is_wanted);
    }

    /// Takes the bar off the screen for good.
    pub fn put_away(&self) {
        lock(&self.state).replace(false);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.put_away();
    }
}

fn lock(state: &Mutex<BarState>) -> MutexGuard<'_, BarState> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is well formed")
}

impl BarState {
    fn new(is_wanted: bool) -> Self {
        let started = is_wanted.then(Instant::now);
        Self { started, shown: None, drawn_at: Duration::ZERO, time_left: TimeLeft::default() }
    }

    fn replace(&mut self, is_wanted: bool) {
        std::mem::replace(self, Self::new(is_wanted))
            .shown
            .iter()
            .for_each(ProgressBar::finish_and_clear);
    }

    /// Shows the time that has gone: on the bar, or beside a spinner if there is no progress to show.
    fn spin(&mut self) {
        let now = self.started.as_ref().map(Instant::elapsed).filter(|&now| now >= QUIET_START);
        let Some(now) = now else { return };
        let spinner = || ProgressBar::new_spinner().with_style(style(SPINNER_TEMPLATE));
        self.shown.get_or_insert_with(|| spinner().with_elapsed(now)).tick();
    }

    fn show(&mut self, fraction: f64) {
        let Some(now) = self.started.as_ref().map(Instant::elapsed) else { return };
        let left = self.time_left.at(now, fraction);
        if now < QUIET_START || now < self.drawn_at + REDRAW_INTERVAL {
            return;
        }
        self.drawn_at = now;
        let position = (fraction * LENGTH as f64) as u64;
        if let Some(spinner) = self.shown.take_if(|shown| shown.length().is_none()) {
            spinner.finish_and_clear();
        }
        let bar = self.shown.get_or_insert_with(|| {
            let bar = ProgressBar::new(LENGTH).with_style(style(TEMPLATE));
            bar.with_elapsed(now).with_position(position)
        });
        let left = left.map(|left| format!(", {:#} left", HumanDuration(left)));
        bar.set_message(left.unwrap_or_default());
        bar.set_position(position);
    }
}

/// Judges the time left by the mean pace since the first report, so that what a journal already
/// held does not count as speed. indicatif's own estimate would count it.
#[derive(Default)]
struct TimeLeft {
    first: Option<(Duration, f64)>,
    latest: f64,
}

impl TimeLeft {
    fn at(&mut self, now: Duration, fraction: f64) -> Option<Duration> {
        // A job of several stages reports each from its start.
        if fraction < std::mem::replace(&mut self.latest, fraction) {
            self.first = None;
        }
        let (then, before) = *self.first.get_or_insert((now, fraction));
        let pace = (now - then).as_secs_f64() / (fraction - before);
        Duration::try_from_secs_f64(pace * (1.0 - fraction)).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_without_progress_gets_a_spinner_once_it_has_lasted() {
        let (mut state, length) =
            (BarState::new(true), |it: &BarState| it.shown.as_ref().map(ProgressBar::length));
        state.started = Some(Instant::now() + 3600 * QUIET_START);
        state.spin();
        assert_eq!(length(&state), None);
        state.started = Some(Instant::now() - QUIET_START);
        state.spin();
        assert_eq!(length(&state), Some(None));
        state.show(0.5);
        state.spin();
        assert_eq!(length(&state), Some(Some(LENGTH)));
    }

    #[test]
    fn the_time_left_goes_by_this_run_and_this_stage_alone() {
        let mut time_left = TimeLeft::default();
        let mut at = |seconds, fraction| {
            time_left.at(Duration::from_secs(seconds), fraction).map(|left| left.as_secs())
        };
        // Three quarters were in the journal.
        assert_eq!([at(2, 0.75), at(3, 0.75)], [None; 2]);
        assert_eq!([at(12, 0.8125), at(32, 0.9375), at(42, 1.0)], [30, 10, 0].map(Some));
        assert_eq!([at(50, 0.25), at(51, 0.5)], [None, Some(2)]);
    }
}
