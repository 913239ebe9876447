//! Turns SIGINT and SIGTERM into a clean stop.

use queens::Control;

/// Has either signal cancel the job under `control`, from now on and in place of any earlier job.
#[cfg(unix)]
pub fn cancel_on_signal(control: &Control) -> std::io::Result<()> {
    use std::sync::Mutex;
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use crate::outcome::{Status, note};

    /// How long a job has to stop by itself. By then its journal holds all finished work anyway.
    const GRACE: Duration = Duration::from_secs(3);
    static JOB: Mutex<Option<Control>> = Mutex::new(None);

    let job = || JOB.lock().expect("no thread panics");
    let mut current = job();
    match current.replace(control.clone()) {
        Some(earlier) if earlier.is_cancelled() => control.cancel(),
        Some(_) => {}
        None => {
            // With SIGXFSZ caught, a limit on the size of files is a failed write like any other.
            let mut signals = Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
            thread::Builder::new().spawn(move || {
                signals.forever().find(|&signal| signal != SIGXFSZ);
                job().iter().for_each(Control::cancel);
                thread::sleep(GRACE);
                note(queens::Error::Cancelled);
                std::process::exit(Status::Interrupted as i32);
            })?;
        }
    }
    Ok(())
}

/// Elsewhere Ctrl-C ends the process at once, which a journal survives too.
#[cfg(not(unix))]
pub fn cancel_on_signal(_control: &Control) -> std::io::Result<()> {
    Ok(())
}
