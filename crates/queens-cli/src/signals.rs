//! Turns SIGINT and SIGTERM into a clean stop. [`outcome`] then has the process die of the signal.

use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use queens::Control;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::outcome::{self, SIGNAL, note};

/// How long a job has to stop by itself. By then its journal holds all finished work anyway.
const GRACE: Duration = Duration::from_secs(3);
/// A handler may do no more than set a flag, and Windows has no way to wait for one.
const LOOK_INTERVAL: Duration = Duration::from_millis(20);

static JOB: Mutex<Option<Control>> = Mutex::new(None);

/// Has either signal cancel the job under `control`, from now on and in place of any earlier job.
/// A signal that the caller ignores, as a shell does for `command &`, stays ignored.
pub fn cancel_on_signal(control: &Control) -> anyhow::Result<()> {
    let job = || JOB.lock().expect("no thread panics");
    let mut current = job();
    if let Some(earlier) = current.replace(control.clone()) {
        if earlier.is_cancelled() {
            control.cancel();
        }
        return Ok(());
    }
    let watch = move || {
        while SIGNAL.load(Ordering::Relaxed) == 0 {
            thread::sleep(LOOK_INTERVAL);
        }
        job().iter().for_each(Control::cancel);
        thread::sleep(GRACE);
        note(queens::Error::Cancelled);
        outcome::die_if_signalled();
    };
    let refused = "cannot start a thread: a limit on memory or on processes has been reached";
    thread::Builder::new().spawn(watch).context(refused)?;
    heed([SIGINT, SIGTERM])?;
    // With this caught, a limit on the size of files is a failed write like any other.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Has a closed terminal and Ctrl-\ cancel the job too. They do not reach a program under test,
/// which would otherwise run on for ever.
#[cfg(unix)]
pub fn heed_terminal() -> anyhow::Result<()> {
    heed([signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT])
}

fn heed(signals: [i32; 2]) -> anyhow::Result<()> {
    for signal in signals.into_iter().filter(|&signal| !is_ignored(signal)) {
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    Ok(())
}

/// Windows itself keeps Ctrl-C from a process that is to ignore it.
fn is_ignored(signal: i32) -> bool {
    cfg!(unix) && listed_as_ignored(signal).unwrap_or_else(|| spares_a_child(signal))
}

/// Only Linux has this list.
fn listed_as_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let set = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(set.trim(), 16).ok()? >> (signal - 1) & 1 == 1)
}

/// A child inherits what is ignored, so it outlives the signal only then.
fn spares_a_child(signal: i32) -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-c", &format!("kill -{signal} $$")]).output().is_ok_and(|run| run.status.success())
}

#[cfg(all(test, unix))]
mod tests {
    use signal_hook::consts::{SIGUSR1, SIGWINCH};

    use super::*;

    /// Nobody ignores the first. The second harms no process, as if it were ignored.
    #[test]
    fn a_child_tells_a_deadly_signal_from_a_harmless_one() {
        assert_eq!([SIGUSR1, SIGWINCH].map(spares_a_child), [false, true]);
    }
}
