//! Amounts of memory and of time, as people write and read them.

use queens::Counter;

/// The suffixes of sizes, each 1,024 times the one before.
const SUFFIXES: [&str; 5] = ["", "K", "M", "G", "T"];
const TIMES: [(f64, &str); 6] = [
    (365.25 * 86_400.0, "years"),
    (86_400.0, "days"),
    (3_600.0, "hours"),
    (60.0, "minutes"),
    (1.0, "seconds"),
    (0.001, "milliseconds"),
];

#[derive(clap::Args)]
pub struct MemoryFlag {
    /// Stay under this much memory, such as 512M or 8G, more slowly if need be [default: three
    /// quarters of what the machine or its cgroup allows]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes, allow_hyphen_values = true)]
    memory: Option<u64>,
}

impl MemoryFlag {
    pub fn apply(&self, counter: Counter) -> Counter {
        self.memory.into_iter().fold(counter, Counter::memory)
    }
}

/// Reads `512M`, `1.5g`, `8 GB`, `8GiB` or a number of bytes. As for Slurm, a K is 1,024.
pub fn parse_bytes(text: &str) -> Result<u64, &'static str> {
    let (number, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let suffix = suffix.to_uppercase();
    let names = |&letter: &&str| {
        let rest = suffix.strip_prefix(letter);
        matches!(rest, Some("" | "B")) || rest == Some("IB") && !letter.is_empty()
    };
    let power = SUFFIXES.iter().position(names);
    let number = number.trim().parse::<f64>().ok().filter(|&number| number > 0.0);
    let bytes = number.zip(power).map(|(number, power)| number * 1024f64.powi(power as i32));
    bytes.map(|bytes| bytes as u64).ok_or("write a positive size such as 512M or 8G")
}

/// A size that `--memory` takes, rounded up.
pub fn bytes(bytes: u64) -> String {
    match bytes.div_ceil(1 << 20) {
        mebibytes @ ..2048 => format!("{mebibytes}M"),
        mebibytes => format!("{:.1}G", (mebibytes as f64 / 102.4).ceil() / 10.0),
    }
}

/// A time in the largest unit of which it makes two.
pub fn time(seconds: f64) -> String {
    let fits = TIMES.iter().find(|(length, _)| seconds >= 2.0 * length);
    let (length, unit) = fits.unwrap_or(&TIMES[TIMES.len() - 1]);
    match seconds / length {
        amount @ ..10.0 => format!("{amount:.1} {unit}"),
        amount @ ..1e6 => format!("{amount:.0} {unit}"),
        amount => format!("{amount:.1e} {unit}"),
    }
}

/// A number with its noun, as in "1 thread" and "2 threads".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        let sizes = [("512M", 512 << 20), ("1.5g", 3 << 29), ("8 GB", 8 << 30), ("2TiB", 2 << 40)];
        for (text, size) in sizes.into_iter().chain([("64k", 1 << 16), ("99", 99), ("7b", 7)]) {
            assert_eq!(parse_bytes(text), Ok(size), "{text}");
        }
        for text in ["", "M", "0", "-1G", "lots", "8Q", "8GG", "1e3", "inf", "5iB", "1,5G"] {
            assert!(parse_bytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_size_that_is_shown_is_never_less_than_the_true_one() {
        for size in [1, 40 << 20, (40 << 20) + 1, (2 << 30) - 1, (2 << 30) + 1, 77 << 30] {
            assert!(parse_bytes(&bytes(size)).unwrap() >= size);
        }
        assert_eq!([time(90.0), time(9000.0)], ["90 seconds", "2.5 hours"]);
    }
}
