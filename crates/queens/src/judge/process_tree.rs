//! A program together with the processes that it starts: their memory, their time, and how to stop
//! them all.
//!
//! On Unix they share a process group. Linux also lists each process's children, which finds those
//! that have left the group. Elsewhere that list is empty, and no memory or time is seen.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Duration;

/// Has the command lead a process group of its own.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// The bytes of memory that the tree holds.
pub fn memory(leader: &Child) -> u64 {
    let resident = |id: u32| {
        let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
        line.split_whitespace().next()?.parse::<u64>().ok()
    };
    members(leader).into_iter().filter_map(resident).sum::<u64>() * 1024
}

/// What the living threads of a tree have spent so far, added up.
#[derive(Default)]
pub struct Times {
    /// On a CPU.
    pub ran: Duration,
    /// Ready to run, while every CPU was taken.
    pub waited: Duration,
}

pub fn times(leader: &Child) -> Times {
    let mut times = Times::default();
    for thread in members(leader).into_iter().flat_map(threads) {
        let text = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
        let mut figures = text.split(' ').flat_map(str::parse).map(Duration::from_nanos);
        times.ran += figures.next().unwrap_or_default();
        times.waited += figures.next().unwrap_or_default();
    }
    times
}

fn threads(id: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten().map(|it| it.path())
}

/// The leader, which must not have been waited for, and its descendants.
fn members(leader: &Child) -> Vec<u32> {
    // Another system may show a `/proc` too, as Wine does its host's, with strangers under these ids.
    if !cfg!(target_os = "linux") {
        return Vec::new();
    }
    let mut members = vec![leader.id()];
    let mut next = 0;
    while let Some(&id) = members.get(next) {
        for children in threads(id).flat_map(|thread| fs::read_to_string(thread.join("children"))) {
            members.extend(children.split_whitespace().flat_map(str::parse::<u32>));
        }
        next += 1;
    }
    members
}

/// Kills whatever is left of the tree. A process that has already gone is no failure.
#[cfg(unix)]
pub fn stop(leader: &Child, is_running: bool) {
    use nix::sys::signal::{Signal, kill, killpg};
    use nix::unistd::Pid;

    let members = if is_running { members(leader) } else { Vec::new() };
    let _ = killpg(Pid::from_raw(leader.id() as i32), Signal::SIGKILL);
    for id in members {
        let _ = kill(Pid::from_raw(id as i32), Signal::SIGKILL);
    }
}

/// Windows finds children only through a parent that still runs.
#[cfg(not(unix))]
pub fn stop(leader: &Child, is_running: bool) {
    if is_running {
        let _ =
            Command::new("taskkill").args(["/F", "/T", "/PID", &leader.id().to_string()]).output();
    }
}
