//! The reports on one program or many, written as they come.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::failure::excerpt;
use super::{Failure, Report};
use crate::board::Base;
use crate::choices::choices;

choices! {
    /// How reports are written.
    pub enum ReportFormat as "format" {
        /// A line for each program, and a summary.
        Text = "text",
        /// An object for each program, on a line of its own.
        Json = "json",
        /// A header, and a row for each program.
        Csv = "csv",
        /// JUnit's XML, with a suite for each program and a case for each size.
        Junit = "junit",
    }
}

/// Writes [`Report`]s, and keeps none of them. File names and output stay text in every format.
///
/// ```
/// use queens::judge::{Judge, Reply, ReportFormat, ReportWriter};
///
/// let report = Judge::new().test_function(|_, _| Ok(Reply::Value("1".into())))?;
/// let mut writer = ReportWriter::new(Vec::new(), ReportFormat::Csv);
/// writer.add(&report)?;
/// assert!(writer.finish()?.starts_with(b"path,passed,tried,"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug)]
pub struct ReportWriter<W> {
    out: W,
    format: ReportFormat,
    /// The programs so far that were right, wrong, and not tested.
    tally: [usize; 3],
}

impl<W: Write> ReportWriter<W> {
    /// Writes nothing until the first report.
    pub fn new(out: W, format: ReportFormat) -> Self {
        Self { out, format, tally: [0; 3] }
    }

    /// Writes one report.
    pub fn add(&mut self, report: &Report) -> io::Result<()> {
        self.start()?;
        self.tally[usize::from(!report.is_ok()) + usize::from(!report.is_tested())] += 1;
        let name = report.path().map_or("command".into(), |path| path.to_string_lossy());
        match self.format {
            ReportFormat::Text => writeln!(self.out, "{}: {}", excerpt(&name), summary(report))?,
            ReportFormat::Json => writeln!(self.out, "{}", report.to_json(Base::One))?,
            ReportFormat::Csv => row(&mut self.out, &name, report)?,
            ReportFormat::Junit => self.out.write_all(suite(&xml(&name), report).as_bytes())?,
        }
        self.out.flush()
    }

    /// Writes what follows the last report, and gives back the output.
    pub fn finish(mut self) -> io::Result<W> {
        self.start()?;
        let [right, wrong, untested] = self.tally;
        match self.format {
            ReportFormat::Text => {
                writeln!(self.out, "{right} right, {wrong} wrong, {untested} not tested")?;
            }
            ReportFormat::Junit => writeln!(self.out, "</testsuites>")?,
            ReportFormat::Json | ReportFormat::Csv => {}
        }
        self.out.flush().map(|()| self.out)
    }

    fn start(&mut self) -> io::Result<()> {
        let header = match self.format {
            _ if self.tally != [0; 3] => "",
            ReportFormat::Csv => "path,passed,tried,failed_size,failure,likely_cause,seconds\n",
            ReportFormat::Junit => "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n",
            ReportFormat::Text | ReportFormat::Json => "",
        };
        self.out.write_all(header.as_bytes())
    }
}

fn summary(report: &Report) -> String {
    let passed = format!("{} of {} sizes", report.times().len(), report.tried());
    let Some(Failure { kind, size, got, .. }) = report.failure() else {
        return format!("ok, {passed}");
    };
    let possible: Vec<&str> = report.possible_causes().iter().map(|cause| cause.kind()).collect();
    let cause = match report.likely_cause() {
        Some(cause) => format!("; likely cause: {}", cause.kind()),
        None if possible.is_empty() => String::new(),
        None => format!("; possible causes: {}", possible.join(", ")),
    };
    match size {
        _ if !report.is_tested() => format!("not tested: {}", got.lines().next().unwrap_or(got)),
        Some(size) => format!("wrong, {passed}; {kind} at size {size}{cause}"),
        None => format!("wrong; {kind} before the first size"),
    }
}

fn row(out: impl Write, name: &str, report: &Report) -> io::Result<()> {
    // A spreadsheet takes a name such as `=1+1.py` for a formula. With `./` it names the same file.
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let failure = report.failure();
    // Quotes keep a name in one cell where the separator is taken to be a semicolon or a tab.
    let mut row =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    row.write_record([
        if is_formula { format!("./{name}") } else { name.into() },
        report.times().len().to_string(),
        report.tried().to_string(),
        failure.and_then(Failure::size).map_or(String::new(), |size| size.to_string()),
        failure.map_or("", Failure::kind).into(),
        report.likely_cause().map_or("", |cause| cause.kind()).into(),
        format!("{:.3}", report.seconds),
    ])?;
    row.flush()
}

fn suite(name: &str, report: &Report) -> String {
    let mut cases = Vec::new();
    for &(size, time) in report.times() {
        let seconds = time.as_secs_f64();
        cases.push((size, format!("name=\"size {size}\" time=\"{seconds:.6}\"/>")));
    }
    let tag = if report.is_tested() { "failure" } else { "error" };
    for (index, Failure { kind, size, expected, got, .. }) in report.failures().iter().enumerate() {
        let case = size.map_or("start".into(), |size| format!("size {size}"));
        let message =
            if size.is_some() { format!("expected {expected}, got {got}") } else { got.clone() };
        let (message, text) =
            (xml(&message), if index == 0 { xml(&report.to_string()) } else { String::new() });
        let failure = format!("<{tag} type=\"{kind}\" message=\"{message}\">{text}</{tag}>");
        cases.push((size.unwrap_or(0), format!("name=\"{case}\">{failure}</testcase>")));
    }
    cases.sort();
    let (tests, errors, seconds) = (cases.len(), usize::from(!report.is_tested()), report.seconds);
    let failures = report.failures().len() - errors;
    let mut suite = format!(
        "  <testsuite name=\"{name}\" tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" \
         time=\"{seconds:.3}\">\n"
    );
    for (_, case) in cases {
        let _ = writeln!(suite, "    <testcase classname=\"{name}\" {case}");
    }
    suite + "  </testsuite>\n"
}

/// Text for an element or an attribute, without the characters that XML cannot hold.
fn xml(text: &str) -> String {
    let is_barred =
        |it: char| it.is_control() && !"\t\n".contains(it) || "\u{fffe}\u{ffff}".contains(it);
    html_escape::encode_double_quoted_attribute(&text.replace(is_barred, "\u{fffd}")).into()
}
