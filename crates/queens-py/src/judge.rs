//! Testing someone's function, file or command. Each call gives the report as words and as JSON.

use std::ffi::OsString;
use std::path::PathBuf;

use pyo3::prelude::*;
use queens::Error;
use queens::judge::{Expect, Judge, Reply, Report};
use queens::text::Base;

use crate::arguments::{Object, duration, named, whole};
use crate::exceptions::exception;
use crate::long_call;

/// The first size and the last, what to expect, and the seconds for each size.
type Settings<'py> = (Object<'py>, Object<'py>, Option<String>, f64);

#[derive(FromPyObject)]
pub enum Program {
    File(PathBuf),
    Command(Vec<OsString>),
}

#[pyfunction]
pub fn test_program(
    py: Python,
    program: Program,
    settings: Settings,
) -> PyResult<(String, String)> {
    let judge = judge(settings)?;
    let report = long_call::run(py, None, |control| match program {
        Program::File(file) => judge.control(control).test_file(file),
        Program::Command(words) => judge.control(control).test_command(words),
    });
    report.map(forms)
}

/// `ask(size, seconds)` gives a kind of reply and its text. It runs on the caller's thread, so that
/// Ctrl-C reaches it.
#[pyfunction]
pub fn test_function(py: Python, ask: Py<PyAny>, settings: Settings) -> PyResult<(String, String)> {
    let (judge, mut raised) = (judge(settings)?, None);
    let report = py.detach(|| {
        judge.test_function(|size, timeout| {
            let reply = Python::attach(|py| {
                ask.bind(py).call1((size, timeout.as_secs_f64()))?.extract::<(String, String)>()
            });
            let (kind, text) = reply.map_err(|error| {
                raised = Some(error);
                Error::Cancelled
            })?;
            Ok(match kind.as_str() {
                "value" => Reply::Value(text),
                "text" => Reply::Text(text),
                "timeout" => Reply::TimedOut,
                _ => Reply::Crashed(text),
            })
        })
    });
    report.map(forms).map_err(|error| raised.unwrap_or_else(|| exception(error)))
}

fn judge((first, last, expect, timeout): Settings) -> PyResult<Judge> {
    let judge = Judge::new().sizes(whole(&first, "a size")?..=whole(&last, "a size")?);
    let judge = judge.expect(expect.as_deref().map(named::<Expect>).transpose()?);
    Ok(duration(Some(timeout), "timeout")?.into_iter().fold(judge, Judge::timeout))
}

fn forms(report: Report) -> (String, String) {
    (report.describe(Base::Zero), report.to_json(Base::Zero))
}
