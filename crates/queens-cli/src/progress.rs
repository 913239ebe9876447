//! The progress bar: on a terminal only, and only once the work has lasted a second.

use std::io::{IsTerminal, stderr};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use queens::Control;

const QUIET_START: Duration = Duration::from_secs(1);
const TEMPLATE: &str = "{wide_bar} {percent:>3}%  {elapsed} gone, {eta} left";

/// Shows the progress of a job for as long as it lives.
pub struct Bar {
    control: Control,
    shown: Arc<OnceLock<ProgressBar>>,
}

impl Bar {
    pub fn new() -> Self {
        let shown = Arc::new(OnceLock::new());
        let mut control = Control::new();
        if stderr().is_terminal() {
            let (started, shown) = (Instant::now(), Arc::clone(&shown));
            control = control.on_progress(move |progress| {
                if started.elapsed() >= QUIET_START {
                    let bar: &ProgressBar = shown.get_or_init(|| open(progress, started));
                    bar.set_length(progress.total);
                    bar.set_position(progress.done);
                }
            });
        }
        Self { control, shown }
    }

    /// The control to hand to the job.
    pub fn control(&self) -> Control {
        self.control.clone()
    }
}

/// The time left is judged from here on, so work that a journal already held does not skew it.
fn open(progress: queens::Progress, started: Instant) -> ProgressBar {
    let style = ProgressStyle::with_template(TEMPLATE).expect("the template is well formed");
    let bar = ProgressBar::new(progress.total).with_style(style).with_position(progress.done);
    bar.reset_eta();
    bar.with_elapsed(started.elapsed())
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some(bar) = self.shown.get() {
            bar.finish_and_clear();
        }
    }
}
