//! The report of `queens check` for programs: one JSON object, written as the boards are checked.

use std::io::{self, Write};

use queens::Solution;
use queens::check::{Checker, Fault, Placement, Verdict};
use queens::text::Base;
use serde_json::{Value, json};

use super::findings::{Findings, Report, true_count};
use crate::outcome::Status;

const OPENING: &str = r#"{"wrong":["#;

pub struct Json<W> {
    out: W,
    base: Base,
    checker: Checker,
    /// Whether the list of wrong boards has been opened.
    started: bool,
}

impl<W: Write> Json<W> {
    pub fn new(out: W, base: Base, checker: Checker) -> Self {
        Self { out, base, checker, started: false }
    }

    fn fault(&self, fault: &Fault) -> Value {
        let base = self.base as usize;
        let squares = fault.squares().into_iter().map(|at| [at.row + base, at.column + base]);
        let mut object = json!({
            "kind": fault.kind(),
            "message": fault.describe(self.base),
            "squares": squares.collect::<Vec<_>>(),
        });
        if let Fault::Attack { along, .. } = fault {
            object["along"] = along.to_string().into();
        }
        object
    }

    fn columns(&self, solution: &Solution) -> Value {
        solution.columns().iter().map(|column| column + self.base as u32).collect()
    }

    /// Ends the list of wrong boards, and the object with these further fields.
    fn close(&mut self, fields: &Value) -> io::Result<()> {
        let opening = if self.started { "" } else { OPENING };
        writeln!(self.out, "{opening}],{}", &fields.to_string()[1..])?;
        self.out.flush()
    }
}

impl<W: Write> Report for Json<W> {
    fn wrong(&mut self, number: u64, answer: &Placement, verdict: &Verdict) -> io::Result<()> {
        let board = json!({
            "board": number,
            "line": answer.line(),
            "size": answer.size(),
            "faults": verdict.faults().iter().map(|fault| self.fault(fault)).collect::<Value>(),
            "fault_count": verdict.fault_count().to_string(),
            "attacking_pairs": self.checker.attacking_pairs(answer).to_string(),
        });
        let lead = if std::mem::replace(&mut self.started, true) { "," } else { OPENING };
        write!(self.out, "{lead}{board}")
    }

    fn finish(&mut self, findings: &Findings) -> io::Result<()> {
        let mut fields = json!({
            "ok": findings.status() == Status::Done,
            "base": self.base as u8,
            "board_count": findings.boards.to_string(),
            "wrong_count": findings.wrong.to_string(),
            "likely_cause": findings.likely_cause.map(|cause| {
                json!({ "kind": cause.kind(), "message": cause.to_string() })
            }),
        });
        if let Some(coverage) = &findings.coverage {
            let repeated = coverage.repeated().iter().map(|repeat| {
                let boards: Value = repeat.answers.iter().map(|index| index + 1).collect();
                json!({ "columns": self.columns(&repeat.solution), "boards": boards })
            });
            fields["distinct_count"] = coverage.distinct().to_string().into();
            fields["missing"] = coverage.missing().iter().map(|one| self.columns(one)).collect();
            fields["missing_count"] = coverage.missing_count().map(|n| n.to_string()).into();
            fields["repeated"] = repeated.collect();
            fields["repeated_count"] = coverage.repeated_count().to_string().into();
        }
        if !findings.totals.is_empty() {
            let totals = findings.totals.iter().map(|&(total, verdict)| {
                json!({
                    "line": total.line(),
                    "size": total.size(),
                    "total": total.value().to_string(),
                    "verdict": verdict.kind(),
                    "true_count": true_count(verdict).map(|count| count.to_string()),
                })
            });
            fields["totals"] = totals.collect();
        }
        self.close(&fields)
    }

    fn abandon(&mut self, error: &anyhow::Error) -> io::Result<()> {
        if !self.started {
            return Ok(());
        }
        self.close(&json!({ "ok": false, "error": format!("{error:#}") }))
    }
}
