//! What `merge` says about a count: lines on standard error, and the same as an object.

use humantime::format_rfc3339_seconds;
use queens::job::{Audit, Checks, History, Merged, Standing, Unfinished};
use serde_json::{Map, Value, json};

use crate::amounts::{counted, time};
use crate::commands::slurm::USUAL_LAST_TASK;
use crate::outcome::Label;

pub fn tell(standing: &Standing, unique: bool, label: Label) -> Value {
    let (Standing::Finished(Merged {
        puzzle, numbering, journals, records, audit, history, ..
    })
    | Standing::Unfinished(Unfinished {
        puzzle,
        numbering,
        journals,
        records,
        audit,
        history,
        ..
    })) = standing;
    let common = json!({
        "size": puzzle.size(),
        "rules": puzzle.rules().to_string(),
        "numbering": numbering.to_string(),
        "journals": journals,
        "records": records,
    });
    let (history, audit) = (tell_history(history, label), tell_audit(*audit, *records, label));
    let end = match standing {
        Standing::Finished(Merged { solutions, checks, .. }) => {
            let mut object = tell_checks(checks, label);
            object["count"] = json!(solutions.to_string());
            object["unique"] = json!(unique);
            object
        }
        Standing::Unfinished(unfinished) => tell_unfinished(unfinished, label),
    };
    let parts = [common, history, audit, end];
    Value::Object(parts.iter().filter_map(Value::as_object).flat_map(Map::clone).collect())
}

fn tell_history(history: &History, label: Label) -> Value {
    let History { runs, versions, cpu_times, undated_records, counted_twice, confirmed, .. } =
        history;
    let dates = history.dates.map(|dates| dates.map(|it| format_rfc3339_seconds(it).to_string()));
    if let Some([from, until]) = &dates {
        let versions = Vec::from_iter(versions.iter().map(String::as_str)).join(" and ");
        label.note(format_args!(
            "{} of version {versions}, from {from} to {until}",
            counted(*runs, "run")
        ));
    }
    if cpu_times.len() > 1 {
        label.note(format_args!("{} of CPU time in all", time(history.cpu_time().as_secs_f64())));
    }
    for (model, spent) in cpu_times {
        label.note(format_args!("{} of CPU time on {model}", time(spent.as_secs_f64())));
    }
    if *undated_records > 0 {
        let records = counted(*undated_records, "record");
        label.note(format_args!(
            "no version, date or CPU time is known for {records} of an earlier release"
        ));
    }
    let agreement = match confirmed.done {
        _ if counted_twice.done == 0 => String::new(),
        done if done == counted_twice.done => ", which agree".into(),
        _ => format!(", whose records line up on {} and agree there", confirmed.percent()),
    };
    let twice = counted_twice.percent();
    label.note(format_args!("{twice} of the work was counted twice by separate runs{agreement}"));
    json!({
        "runs": runs,
        "versions": versions,
        "started": dates.as_ref().map(|dates| &dates[0]),
        "ended": dates.as_ref().map(|dates| &dates[1]),
        "cpu_seconds": history.cpu_time().as_secs_f64(),
        "cpu_models": Map::from_iter(cpu_times.iter().map(|(model, it)| (model.clone(), json!(it.as_secs_f64())))),
        "undated_records": undated_records,
        "share_twice": counted_twice.fraction(),
        "share_confirmed": confirmed.fraction(),
    })
}

fn tell_audit(audit: Audit, of: usize, label: Label) -> Value {
    if audit.records > 0 {
        let (records, of) = (audit.records, counted(of, "record"));
        label.note(format_args!("the audit recounted {records} of {of} and found no fault"));
    }
    if audit.on_same_kernel > 0 {
        let same = audit.on_same_kernel;
        label.note(format_args!(
            "for {same} of them there is no other kernel here, so the same was used"
        ));
    }
    if audit.cells > 0 {
        let cells = counted(audit.cells as usize, "cell");
        label.note(format_args!("plain backtracking agrees on {cells} sampled from their units"));
    }
    if audit.zeros > 0 {
        let records = counted(audit.zeros, "further record");
        label.note(format_args!("the audit also confirmed the value 0 of {records}"));
    }
    json!({
        "audited": audit.records,
        "audited_zeros": audit.zeros,
        "audited_on_same_kernel": audit.on_same_kernel,
        "audited_cells": audit.cells,
    })
}

fn tell_checks(checks: &Checks, label: Label) -> Value {
    let Checks { total, modulus, estimate, .. } = *checks;
    if modulus > 1 {
        label.note(format_args!(
            "the total {total} has the remainder modulo {modulus} that symmetry demands"
        ));
    }
    label.note(match estimate {
        Some([value, margin]) if checks.is_doubtful() => format!(
            "warning: the total is far from the independent estimate of {value} ± {margin}; that \
             can miss solutions on such a board, so run an --audit"
        ),
        Some([value, margin]) => {
            format!("the total fits the independent estimate of {value} ± {margin}")
        }
        None => "there is no independent estimate for this board".into(),
    });
    json!({
        "modulus": modulus as u64,
        "estimate": estimate.map(|[value, _]| value.to_string()),
        "estimate_margin": estimate.map(|[_, margin]| margin.to_string()),
        "doubtful": checks.is_doubtful(),
    })
}

fn tell_unfinished(unfinished: &Unfinished, label: Label) -> Value {
    let Unfinished { progress, lacking, shards, .. } = unfinished;
    label.note(unfinished);
    label.note(unfinished.fault());
    if lacking.last().is_some_and(|&last| last > USUAL_LAST_TASK) {
        label.note("`sbatch --array` may refuse such numbers: give them to `sh SCRIPT submit`");
    }
    json!({
        "lacking": lacking,
        "shards": shards,
        "share_done": progress.fraction(),
        "units_done": progress.done,
        "units": progress.total,
    })
}
