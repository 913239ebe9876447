//! What surrounds a question about all the solutions: its bar, its forecast and Ctrl-C.

use std::time::Duration;

use queens::Error;
use queens::ask::{Asker, Question};
use queens::rules::Puzzle;

use crate::forecast::{Forecast, NO_JOURNAL};
use crate::progress::Bar;
use crate::signals::cancel_on_signal;

/// Lives while one question is answered.
pub struct Inquiry {
    /// Reports to the bar.
    pub asker: Asker,
    pub bar: Bar,
    _forecast: Forecast,
}

impl Inquiry {
    /// `name` is what the warning calls the job.
    pub fn new(
        asker: &Asker,
        puzzle: &Puzzle,
        name: &'static str,
        question: Question<'static>,
    ) -> Self {
        let puzzle = puzzle.clone();
        Self::timed_by(asker, name, move |asker| asker.rough_time(&puzzle, question))
    }

    /// The same, for a question that borrows its matter.
    pub fn timed_by(
        asker: &Asker,
        name: &'static str,
        rough_time: impl FnOnce(&Asker) -> Result<Duration, Error> + Send + 'static,
    ) -> Self {
        let (bar, unwatched) = (Bar::new(), asker.clone());
        let _forecast = Forecast::start(name, NO_JOURNAL, move || rough_time(&unwatched));
        Self { asker: asker.clone().control(bar.control()), bar, _forecast }
    }

    /// The asker, which Ctrl-C and SIGTERM now cancel.
    pub fn heed_signals(&self) -> anyhow::Result<&Asker> {
        cancel_on_signal(&self.bar.control()).map(|()| &self.asker)
    }
}
