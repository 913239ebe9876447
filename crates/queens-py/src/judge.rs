//! Testing someone's function, file or command. Each call gives the report as words and as JSON.

use std::ffi::OsString;
use std::fs::File;
use std::path::PathBuf;

use pyo3::prelude::*;
use queens::Error;
use queens::judge::{Expect, Judge, Reply, Report, ReportFormat, ReportWriter};
use queens::text::Base;

use crate::arguments::{Object, duration, named, optional, whole};
use crate::exceptions::exception;
use crate::long_call;

/// The sizes, what to expect, the seconds for each size, the function, and whether to keep going.
type Settings<'py> = (Object<'py>, Option<String>, f64, Option<String>, bool);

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

/// `output` is a file for the command's report, and its format.
#[pyfunction]
pub fn test_all(
    py: Python,
    paths: Vec<PathBuf>,
    settings: Settings,
    threads: Option<Object>,
    output: Option<(PathBuf, String)>,
) -> PyResult<Vec<(String, String)>> {
    let judge = judge(settings)?.threads(optional(threads.as_ref(), "threads")?);
    let mut writer = None;
    if let Some((file, format)) = output {
        let format = named::<ReportFormat>(&format)?;
        writer = Some(ReportWriter::new(File::create(file)?, format));
    }
    long_call::run(py, None, |control| {
        let mut reports = Vec::new();
        judge.control(control).test_all(paths, |report| {
            writer.iter_mut().try_for_each(|writer| writer.add(&report))?;
            reports.push(forms(report));
            Ok(())
        })?;
        writer.map(ReportWriter::finish).transpose()?;
        Ok(reports)
    })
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

fn judge((sizes, expect, timeout, function, keep_going): Settings) -> PyResult<Judge> {
    // The judge stops reading a huge range at the first size that is too large.
    let mut failure = None;
    let sizes = sizes.try_iter()?.map_while(|size| {
        size.and_then(|size| whole(&size, "a size")).map_err(|error| failure = Some(error)).ok()
    });
    let judge = Judge::new().sizes(sizes).function(function.as_deref()).keep_going(keep_going);
    failure.map_or(Ok(()), Err)?;
    let judge = judge.expect(expect.as_deref().map(named::<Expect>).transpose()?);
    Ok(duration(Some(timeout), "timeout")?.into_iter().fold(judge, Judge::timeout))
}

fn forms(report: Report) -> (String, String) {
    (report.describe(Base::Zero), report.to_json(Base::Zero))
}
