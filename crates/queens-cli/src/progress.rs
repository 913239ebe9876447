//! The progress bar: on a terminal only, and only once the work has lasted a second.

use std::io::{IsTerminal, stderr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use queens::Control;

const QUIET_START: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const TEMPLATE: &str = "{wide_bar} {percent:>3}%  {elapsed} gone{msg}";
/// The positions of the bar.
const LENGTH: u64 = 10_000;

/// Shows the progress of a job for as long as it lives.
pub struct Bar {
    control: Control,
    state: Arc<Mutex<BarState>>,
}

#[derive(Default)]
struct BarState {
    shown: Option<ProgressBar>,
    drawn_at: Duration,
    time_left: TimeLeft,
}

impl Bar {
    pub fn new() -> Self {
        let state = Arc::new(Mutex::new(BarState::default()));
        let mut control = Control::new();
        if stderr().is_terminal() {
            let (started, state) = (Instant::now(), Arc::clone(&state));
            control = control.on_progress(move |progress| {
                let mut state = state.lock().expect("no thread panics");
                state.show(started.elapsed(), progress.fraction());
            });
        }
        Self { control, state }
    }

    /// The control to hand to the job.
    pub fn control(&self) -> Control {
        self.control.clone()
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Ok(BarState { shown: Some(bar), .. }) = self.state.lock().as_deref() {
            bar.finish_and_clear();
        }
    }
}

impl BarState {
    fn show(&mut self, now: Duration, fraction: f64) {
        let left = self.time_left.at(now, fraction);
        if now < QUIET_START || now < self.drawn_at + REDRAW_INTERVAL {
            return;
        }
        self.drawn_at = now;
        let position = (fraction * LENGTH as f64) as u64;
        let bar = self.shown.get_or_insert_with(|| {
            let style =
                ProgressStyle::with_template(TEMPLATE).expect("the template is well formed");
            ProgressBar::new(LENGTH).with_style(style).with_elapsed(now).with_position(position)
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
