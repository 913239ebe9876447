//! Turns a cap on memory, or what the machine allows, into threads and the bytes for each.

use std::fs;
use std::path::Path;

use super::Work;
use crate::{Board, Error};

pub(crate) const MEBIBYTE: u64 = 1 << 20;
/// The program, its libraries and its buffers: twice what a count of a small board holds.
const PROCESS_BYTES: u64 = 10 * MEBIBYTE;
/// A thread's stack, and what its allocator holds beyond what the worker has asked for.
const THREAD_BYTES: u64 = MEBIBYTE;
/// The table that numbers the units grows as the square root of their number.
const BYTES_PER_ROOT_OF_UNITS: u64 = 256;
/// A board's given queens, in the few copies and forms that a count holds.
const BYTES_PER_ROW: u64 = 128;
/// Without a cap, a count takes at most this percentage of what the machine or its cgroup allows.
const DEFAULT_PERCENT: u64 = 75;
/// What a machine is taken to allow if it does not say.
const ASSUMED_BYTES: u64 = 8 << 30;

/// What a count needs, in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    shared: u64,
    /// The least that a worker can do with, and the most that it will use.
    worker: [u64; 2],
}

impl Needs {
    pub fn new(board: &Board, work: &Work) -> Self {
        let size = board.size() as u64;
        let squares = if board.has_blocks() { size * size / 2 } else { 0 };
        let table = BYTES_PER_ROOT_OF_UNITS * work.units().isqrt();
        let shared = PROCESS_BYTES + table + BYTES_PER_ROW * size + squares;
        Self { shared, worker: work.worker_memory().map(|bytes| bytes as u64) }
    }

    /// The least cap that works, in whole mebibytes.
    pub fn least(self) -> u64 {
        self.with(1, self.worker[0] as usize).next_multiple_of(MEBIBYTE)
    }

    /// The most that is held with so many workers of so many bytes.
    pub fn with(self, threads: usize, worker: usize) -> u64 {
        self.shared + threads as u64 * (worker as u64 + THREAD_BYTES)
    }

    /// The threads that fit, of those wanted, and the bytes for the worker of each.
    pub fn share(self, cap: Option<u64>, threads: usize) -> Result<(usize, usize), Error> {
        let ([least, most], least_cap) = (self.worker, self.least());
        let cap = match cap {
            Some(cap) if cap < least_cap => {
                let least = least_cap / MEBIBYTE;
                let cause = format!("too little memory for this count: it needs at least {least}M");
                return Err(Error::Setting(cause));
            }
            Some(cap) => cap,
            // Nothing is left to decide, so small counts are spared the look at the machine.
            None if threads == 1 && most <= 2 * least => return Ok((1, most as usize)),
            None => (allowed(Path::new("/")) / 100 * DEFAULT_PERCENT).max(least_cap),
        };
        let spare = cap - self.shared;
        let threads = (spare / (least + THREAD_BYTES)).min(threads as u64);
        Ok((threads as usize, (spare / threads - THREAD_BYTES).min(most) as usize))
    }
}

/// The least of the memory that is available and the limits of the process's cgroup and of those
/// above it. Slurm and containers set such limits.
fn allowed(root: &Path) -> u64 {
    let read = |path: &Path| fs::read_to_string(root.join(path)).unwrap_or_default();
    let available = read(Path::new("proc/meminfo")).lines().find_map(|line| {
        let kibibytes = line.strip_prefix("MemAvailable:")?.trim().strip_suffix(" kB")?;
        kibibytes.parse::<u64>().ok()?.checked_mul(1024)
    });
    let mut allowed = available.unwrap_or(ASSUMED_BYTES);
    for line in read(Path::new("proc/self/cgroup")).lines() {
        let (mount, files, group): (_, &[&str], _) = match line.splitn(3, ':').collect::<Vec<_>>()[..]
        {
            [_, "", group] => ("sys/fs/cgroup", &["memory.max", "memory.high"], group),
            [_, "memory", group] => ("sys/fs/cgroup/memory", &["memory.limit_in_bytes"], group),
            _ => continue,
        };
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            let limit = |file| read(&Path::new(mount).join(group).join(file)).trim().parse().ok();
            allowed = files.iter().filter_map(limit).fold(allowed, u64::min);
        }
    }
    allowed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Method;

    fn allowed_with(files: &[(&str, &str)]) -> u64 {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        allowed(root.path())
    }

    #[test]
    fn the_tightest_limit_of_the_machine_and_its_cgroups_holds() {
        let machine = ("proc/meminfo", "MemTotal:  9000 kB\nMemAvailable:    4000 kB\n");
        assert_eq!(allowed_with(&[]), ASSUMED_BYTES);
        assert_eq!(allowed_with(&[machine]), 4_096_000);
        let second_version = [
            machine,
            ("proc/self/cgroup", "0::/slurm/job/step\n"),
            ("sys/fs/cgroup/slurm/job/step/memory.max", "max\n"),
            ("sys/fs/cgroup/slurm/job/memory.max", "70000\n"),
            ("sys/fs/cgroup/slurm/memory.max", "90000\n"),
        ];
        assert_eq!(allowed_with(&second_version), 70_000);
        let first_version_in_a_container = [
            machine,
            ("proc/self/cgroup", "5:cpu,cpuacct:/docker/a\n4:memory:/docker/a\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "50000\n"),
        ];
        assert_eq!(allowed_with(&first_version_in_a_container), 50_000);
    }

    #[test]
    fn a_share_stays_under_the_cap_and_the_least_cap_works() {
        let board = Board::new(22).unwrap();
        let needs = Needs::new(&board, &Work::new(&board, Method::Auto).unwrap());
        assert!(needs.share(Some(needs.least() - 1), 1).is_err());
        for wanted in [1, 2, 3, 7] {
            for cap in (0..200).map(|step| needs.least() + step * 7 * MEBIBYTE) {
                let (threads, worker) = needs.share(Some(cap), wanted).unwrap();
                assert!(needs.with(threads, worker) <= cap && worker as u64 >= needs.worker[0]);
                let one_more = needs.with(threads + 1, needs.worker[0] as usize);
                assert!(threads == wanted || one_more > cap);
            }
        }
    }
}
