//! Published figures, for the tests to compare with.

fn figure(table: &str, size: usize) -> String {
    let tables: serde_json::Value =
        serde_json::from_str(include_str!("../data/counts.json")).unwrap();
    tables[table][size.to_string()].as_str().unwrap().into()
}

pub fn total(size: usize) -> u128 {
    figure("total", size).parse().unwrap()
}

pub fn unique(size: usize) -> u128 {
    figure("unique", size).parse().unwrap()
}

/// The columns from 0, or none.
pub fn first(size: usize) -> Vec<u32> {
    figure("first", size).split_whitespace().map(|c| c.parse::<u32>().unwrap() - 1).collect()
}
