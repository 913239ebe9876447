//! The textbook bitmask recursion for the torus and for superqueens: one thread, and no symmetry.
//!
//! Usage: plain torus|knight N

fn torus(size: u32, columns: u32, falling: u32, rising: u32) -> u64 {
    let all = u32::MAX >> (32 - size);
    if columns == all {
        return 1;
    }
    let (mut free, mut total) = (all & !(columns | falling | rising), 0);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        let (falling, rising) = (falling | queen, rising | queen);
        let falling = (falling << 1 | falling >> (size - 1)) & all;
        let rising = (rising >> 1 | rising << (size - 1)) & all;
        total += torus(size, columns | queen, falling, rising);
    }
    total
}

/// `above` and `before` are the queens of the last two rows.
fn knight(all: u32, columns: u32, falling: u32, rising: u32, above: u32, before: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let leaps = above << 2 | above >> 2 | before << 1 | before >> 1;
    let (mut free, mut total) = (all & !(columns | falling | rising | leaps), 0);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        let (falling, rising) = ((falling | queen) << 1, (rising | queen) >> 1);
        total += knight(all, columns | queen, falling, rising, queen, above);
    }
    total
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let size = words.get(2).and_then(|size| size.parse().ok()).filter(|n| (1..=32).contains(n));
    match (words.get(1).map(String::as_str), size) {
        (Some("torus"), Some(size)) => println!("{}", torus(size, 0, 0, 0)),
        (Some("knight"), Some(size)) => {
            println!("{}", knight(u32::MAX >> (32 - size), 0, 0, 0, 0, 0));
        }
        _ => {
            eprintln!("usage: plain torus|knight N, with N from 1 to 32");
            std::process::exit(2);
        }
    }
}
