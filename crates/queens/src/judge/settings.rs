//! The judge as its callers see it: settings, and a call for each kind of program.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::toolbox::Toolbox;
use super::trial::Trial;
use super::{Expect, Reply, Report, batch, command};
use crate::clock::Instant;
use crate::{Control, Error};

/// The largest size whose true count takes seconds and not minutes.
const MAX_SIZE: usize = 20;
/// The largest size for one solution, whose columns then take a quarter of the longest answer.
const MAX_SIZE_OF_ONE: usize = 1_000_000;

/// Runs a program on one size after another, up to the first that it gets wrong.
///
/// Whatever the program does wrong is in the [`Report`]. An `Err` means that it could not be tested:
/// it is unclear what to run, a compiler or a library is missing, a setting is out of range, or the
/// test was cancelled.
#[derive(Clone, Debug)]
#[must_use]
pub struct Judge {
    trial: Trial,
    threads: Option<usize>,
}

impl Default for Judge {
    fn default() -> Self {
        Self { trial: Trial::new(Control::new()), threads: None }
    }
}

impl Judge {
    /// A judge of sizes 1 to 9, which allows ten seconds for each.
    pub fn new() -> Self {
        Self::default()
    }

    /// The sizes to test, from the smallest up. They lie within 1 to 20, or 1 to 1,000,000 for
    /// [`Expect::One`]. After a wrong answer the program may be asked for further sizes up to 8, to
    /// tell one mistake from another.
    pub fn sizes(mut self, sizes: impl IntoIterator<Item = usize>) -> Self {
        self.trial.sizes.clear();
        for size in sizes {
            self.trial.sizes.push(size);
            if size > MAX_SIZE_OF_ONE {
                break;
            }
        }
        self.trial.sizes.sort_unstable();
        self.trial.sizes.dedup();
        self
    }

    /// The function of a file to call, as `solve` or `Second.solve`. By default it is found by its
    /// name, unless the file is a program that reads the size.
    pub fn function<'a>(mut self, name: impl Into<Option<&'a str>>) -> Self {
        self.trial.function = name.into().map(Into::into);
        self
    }

    /// Whether to try every size, even after a failure. [`test_all`](Self::test_all) always does.
    pub fn keep_going(mut self, keep_going: bool) -> Self {
        self.trial.keep_going = keep_going;
        self
    }

    /// How many programs [`test_all`](Self::test_all) runs at once. The default is one for each CPU.
    pub fn threads(mut self, threads: impl Into<Option<usize>>) -> Self {
        self.threads = threads.into();
        self
    }

    /// What the program must give. By default the function's name tells, or else the output.
    pub fn expect(mut self, expect: impl Into<Option<Expect>>) -> Self {
        self.trial.expect = expect.into();
        self
    }

    /// The time allowed for each size.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.trial.timeout = timeout;
        self
    }

    /// Lets the test be cancelled, which stops the program and its children.
    pub fn control(mut self, control: Control) -> Self {
        self.trial.control = control;
        self
    }

    /// Tests a `.py`, `.js`, `.ts`, `.c`, `.cpp`, `.java`, `.go` or `.rs` file, with the tools on the
    /// path. It may be a judge's solution, a function of n, or a program that reads n.
    pub fn test_file(&self, file: impl AsRef<Path>) -> Result<Report, Error> {
        let report = Toolbox::default().test(file.as_ref(), &self.checked()?)?;
        Ok(Report { path: Some(file.as_ref().into()), ..report })
    }

    /// Tests files, and those in folders, side by side and at every size. `each` gets the reports in
    /// the order of the paths. A file that cannot be tested gets a [report](Report::is_tested) too.
    pub fn test_all(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        mut each: impl FnMut(Report) -> io::Result<()> + Send,
    ) -> Result<(), Error> {
        let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().into()).collect();
        batch::test(&paths, &Trial { keep_going: true, ..self.checked()? }, self.threads, &mut each)
    }

    /// Tests a command, which is run once for each size, without a shell. The size replaces `{n}` in
    /// its words and is its standard input. It may print whatever a
    /// [`Reader`](crate::text::Reader) reads.
    pub fn test_command(
        &self,
        words: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Result<Report, Error> {
        command::test(&self.checked()?, &words.into_iter().map(Into::into).collect::<Vec<_>>())
    }

    /// Tests whatever `ask` runs. It gets a size and the time allowed, and cannot be stopped from
    /// here: it should give up by itself, with [`Reply::TimedOut`].
    pub fn test_function(
        &self,
        mut ask: impl FnMut(usize, Duration) -> Result<Reply, Error>,
    ) -> Result<Report, Error> {
        self.checked()?.run(|size, timeout| {
            let started = Instant::now();
            let (reply, time) = (ask(size, timeout)?, started.elapsed());
            let is_late = time > timeout && !matches!(reply, Reply::Crashed(_));
            Ok((if is_late { Reply::TimedOut } else { reply }.into_response(timeout), time))
        })
    }

    fn checked(&self) -> Result<Trial, Error> {
        let (limit, purpose) = match self.trial.expect {
            Some(Expect::One) => (MAX_SIZE_OF_ONE, "a test"),
            _ => (MAX_SIZE, "a test without --expect one"),
        };
        if let Some(&size) = self.trial.sizes.iter().rfind(|size| !(1..=limit).contains(size)) {
            return Err(Error::Size { size, limit, purpose });
        }
        if self.trial.sizes.is_empty() {
            return Err(Error::Setting(
                "there are no sizes: a range must not run downwards".into(),
            ));
        }
        Ok(self.trial.clone())
    }
}
