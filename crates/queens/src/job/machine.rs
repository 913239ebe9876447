//! What a journal records of the machine. None of it names the host or the user.

use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};
use std::{env, fs};

use super::format::plain;
use crate::clock;

/// The last second of the year 9999, after which a date cannot be written.
const LAST_SECOND: u64 = 253_402_300_799;

/// The model of the CPU, or else its architecture.
pub(super) static CPU_MODEL: LazyLock<String> = LazyLock::new(|| {
    let model = match env::consts::OS {
        "windows" => env::var("PROCESSOR_IDENTIFIER").ok(),
        "macos" => {
            let said =
                Command::new("/usr/sbin/sysctl").args(["-n", "machdep.cpu.brand_string"]).output();
            said.ok().and_then(|said| String::from_utf8(said.stdout).ok())
        }
        _ => fs::read_to_string("/proc/cpuinfo").ok().and_then(|text| model_in(&text)),
    };
    let model = model.map(|model| plain(&model)).filter(|model| !model.is_empty());
    model.unwrap_or_else(|| plain(env::consts::ARCH))
});

/// On Arm, Linux gives only the numbers of the maker and the part.
fn model_in(cpuinfo: &str) -> Option<String> {
    let pairs = cpuinfo.lines().filter_map(|line| line.split_once(':'));
    let field = |key| pairs.clone().find(|pair| pair.0.trim() == key).map(|pair| pair.1.trim());
    let arm = || {
        Some(format!("Arm implementer {} part {}", field("CPU implementer")?, field("CPU part")?))
    };
    field("model name").map(String::from).or_else(arm)
}

/// The date, in whole seconds.
pub(super) fn now() -> SystemTime {
    let since = clock::SystemTime::now().duration_since(clock::SystemTime::UNIX_EPOCH);
    SystemTime::UNIX_EPOCH
        + Duration::from_secs(since.unwrap_or_default().as_secs().min(LAST_SECOND))
}

/// The CPU time that this thread has used. That of the process would take in other counts.
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub(super) fn thread_time() -> Option<Duration> {
    nix::time::ClockId::CLOCK_THREAD_CPUTIME_ID.now().ok().map(Duration::from)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) fn thread_time() -> Option<Duration> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_model_is_found_for_x86_and_for_arm() {
        let x86 = "model\t\t: 85\nmodel name\t: Some(R) CPU  @ 2.10GHz, rev_2\n";
        assert_eq!(plain(&model_in(x86).unwrap()), "Some(R) CPU @ 2.10GHz rev 2");
        let arm = "processor\t: 0\nCPU implementer\t: 0x41\nCPU part\t: 0xd0c\n";
        assert_eq!(model_in(arm).unwrap(), "Arm implementer 0x41 part 0xd0c");
        assert_eq!(model_in("processor : 0\n"), None);
    }
}
