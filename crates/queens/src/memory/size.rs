//! Reads a size of memory. Every front end calls this, so that all take the same texts.

use crate::Error;

/// The letters of the units, each 1,024 times the one before.
const LETTERS: [&str; 5] = ["", "K", "M", "G", "T"];

/// The bytes in a size such as `512M`, `1.5g`, `.5 GB` or `8GiB`, for
/// [`Counter::memory`](crate::Counter::memory).
///
/// A bare number is bytes. As for Slurm, a K is 1,024, with or without a `B` or an `iB` after it.
///
/// ```
/// assert_eq!(queens::parse_memory("1.5G")?, 3 << 29);
/// assert!(queens::parse_memory("lots").is_err());
/// # Ok::<(), queens::Error>(())
/// ```
pub fn parse_memory(text: &str) -> Result<u64, Error> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.trim_end().to_uppercase();
    let names = |letter: &&str| matches!(unit.strip_prefix(letter), Some("" | "B" | "IB"));
    let number = number.trim().parse::<f64>().ok().filter(|&number| number > 0.0);
    match number.zip(LETTERS.iter().position(names)) {
        Some((number, power)) => Ok((number * 1024f64.powi(power as i32)) as u64),
        None => Err(Error::Setting(format!(
            "{text:?} is no size of memory: write a positive size such as 512M or 8G"
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        let plain = [("512M", 512 << 20), ("1.5g", 3 << 29), ("8 GB", 8 << 30), ("2TiB", 2 << 40)];
        let bare = [("99", 99), ("7b", 7), ("5iB", 5), ("64k", 1 << 16)];
        let loose = [(".5G", 1 << 29), ("2.G", 2 << 30), ("+1m", 1 << 20), (" 8  G\n", 8 << 30)];
        for (text, size) in [plain, bare, loose].concat() {
            assert_eq!(parse_memory(text).unwrap(), size, "{text}");
        }
        for text in ["", "M", "0", "-1G", "lots", "8Q", "8GG", "8Gi", "1e3", "inf", "1,5G"] {
            assert!(parse_memory(text).unwrap_err().to_string().contains("512M"), "{text}");
        }
    }
}
