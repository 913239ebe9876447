//! How much memory the machine allows this process. Only Linux says.

use std::fs;
use std::path::{Path, PathBuf};

/// What a machine is taken to allow if it does not say.
const ASSUMED_BYTES: u64 = 8 << 30;
/// A quarter of the addresses, which leaves room for gaps. With 32 bits that is a gibibyte.
const ADDRESSABLE_BYTES: u64 = 1 << (usize::BITS - 2);

/// The least of the memory that is available and the limits of the process's cgroup and of those
/// above it. Slurm and containers set such limits.
pub(crate) fn allowed() -> u64 {
    allowed_under(Path::new("/")).min(ADDRESSABLE_BYTES)
}

fn allowed_under(root: &Path) -> u64 {
    let read = |path: &Path| fs::read_to_string(root.join(path)).unwrap_or_default();
    let available = read(Path::new("proc/meminfo")).lines().find_map(|line| {
        let kibibytes = line.strip_prefix("MemAvailable:")?.trim().strip_suffix(" kB")?;
        kibibytes.parse::<u64>().ok()?.checked_mul(1024)
    });
    let mut allowed = available.unwrap_or(ASSUMED_BYTES);
    let mounts = read(Path::new("proc/self/mountinfo"));
    for line in read(Path::new("proc/self/cgroup")).lines() {
        let [_, controllers, group] = line.splitn(3, ':').collect::<Vec<_>>()[..] else { continue };
        // The second version of cgroups names no controllers. In the first, several can share a line.
        let (kind, files): (_, &[&str]) = match controllers {
            "" => ("cgroup2", &["memory.max", "memory.high"]),
            _ if names_memory(controllers) => ("cgroup", &["memory.limit_in_bytes"]),
            _ => continue,
        };
        let usual = (Path::new("sys/fs/cgroup").join(controllers), PathBuf::from("/"));
        for (place, top) in mounts.lines().filter_map(|line| mount(line, kind)).chain([usual]) {
            for group in Path::new(group).strip_prefix(top).into_iter().flat_map(Path::ancestors) {
                let limit = |file| read(&place.join(group).join(file)).trim().parse().ok();
                allowed = files.iter().filter_map(limit).fold(allowed, u64::min);
            }
        }
    }
    allowed
}

/// If this line of `mountinfo` is of cgroups of that kind that limit memory: where they are mounted,
/// without the leading slash, and the group that is seen there.
fn mount(line: &str, kind: &str) -> Option<(PathBuf, PathBuf)> {
    let (mount, system) = line.split_once(" - ")?;
    let [_, _, _, top, place, ..] = mount.split(' ').collect::<Vec<_>>()[..] else { return None };
    let [found, _, options] = system.split(' ').collect::<Vec<_>>()[..] else { return None };
    let path = |text: &str| PathBuf::from(text.replace(r"\040", " ").replace(r"\134", r"\"));
    let limits_memory = found == kind && (kind == "cgroup2" || names_memory(options));
    limits_memory.then(|| (path(place.trim_start_matches('/')), path(top)))
}

fn names_memory(list: &str) -> bool {
    list.split(',').any(|name| name == "memory")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed_with(files: &[(&str, &str)]) -> u64 {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        allowed_under(root.path())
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
    fn a_limit_is_found_wherever_its_controller_is_mounted() {
        let group = ("proc/self/cgroup", "3:cpu,memory:/slurm/job 1\n0::/user\n");
        let usual = ("sys/fs/cgroup/cpu,memory/slurm/memory.limit_in_bytes", "60000\n");
        assert_eq!(allowed_with(&[group, usual]), 60_000);
        let mounts = (
            "proc/self/mountinfo",
            "30 1 0:26 /slurm /my\\040groups rw shared:9 - cgroup cgroup rw,cpu,memory\n\
             31 1 0:27 / /unified rw - cgroup2 cgroup2 rw\n\
             32 1 0:28 / /other rw - cgroup cgroup rw,pids\n",
        );
        let first = ("my groups/job 1/memory.limit_in_bytes", "40000\n");
        let stray = ("other/memory.limit_in_bytes", "1\n");
        assert_eq!(allowed_with(&[group, mounts, first, stray]), 40_000);
        let second = ("unified/user/memory.high", "30000\n");
        assert_eq!(allowed_with(&[group, mounts, first, second]), 30_000);
    }
}
