//! Seeded properties: a map reads back in every style, and a slip in it is noticed.

use queens::rules::Map;
use queens::text::{Reader, write_map};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{lettered, maps};

/// Regions in any number of pieces.
fn random_rows(size: usize, random: &mut Pcg64) -> Vec<Vec<usize>> {
    let region = |index| if index < size { index } else { random.random_range(0..size) };
    let mut regions: Vec<usize> = (0..size * size).map(region).collect();
    regions.shuffle(random);
    regions.chunks(size).map(Vec::from).collect()
}

const STYLES: usize = 6;

fn styled(rows: &[Vec<usize>], style: usize) -> Vec<String> {
    let label = |&region: &usize| match style {
        0 | 1 => char::from(b'A' + region as u8).to_string(),
        2 => char::from(b'a' + region as u8).to_string(),
        3 => char::from_u32(0x1f345 + region as u32).unwrap().to_string(),
        _ => (region + style - 4).to_string(),
    };
    let (before, between, after) = [
        ("", "", ""),
        ("\"", "", "\","),
        ("", " ", ""),
        ("", "", ""),
        ("[", ", ", "],"),
        ("", ",", ""),
    ][style];
    let row = |row: &Vec<usize>| {
        format!("{before}{}{after}", row.iter().map(label).collect::<Vec<_>>().join(between))
    };
    rows.iter().map(row).collect()
}

#[test]
fn what_is_written_reads_back_at_every_size() {
    let mut random = Pcg64::seed_from_u64(14);
    for size in 1..=Map::MAX_SIZE {
        let map = Map::new(random_rows(size, &mut random)).unwrap();
        let mut text = Vec::new();
        (0..2).for_each(|_| write_map(&map, &mut text).unwrap());
        assert_eq!(maps(text).unwrap(), lettered(&[map.clone(), map]), "{size}");
    }
}

#[test]
fn every_style_gives_the_same_maps_and_a_slip_is_noticed() {
    let mut random = Pcg64::seed_from_u64(15);
    for round in 0..300 {
        let (size, style) = (random.random_range(4..=12), round % STYLES);
        let mut both = [(); 2].map(|()| random_rows(size, &mut random));
        let expected = lettered(&both.clone().map(|rows| Map::new(rows).unwrap()));
        let gap = *["\n", "\n\n", "\nPuzzle 2\n"].choose(&mut random).unwrap();
        let text = |both: &[Vec<Vec<usize>>]| {
            both.iter().map(|rows| styled(rows, style).join("\n")).collect::<Vec<_>>().join(gap)
        };
        assert_eq!(maps(text(&both)).ok(), Some(expected), "{}", text(&both));

        let (rows, row) = (&mut both[round / STYLES % 2], random.random_range(0..size));
        match random.random_range(0..4) {
            0 => drop(rows.remove(row)),
            1 => rows.insert(row, rows[row].clone()),
            2 => drop(rows[row].pop()),
            _ => rows[row].push(0),
        }
        assert!(maps(text(&both)).is_err(), "{}", text(&both));
    }
}

#[test]
fn mangled_maps_never_panic() {
    let mut random = Pcg64::seed_from_u64(16);
    let scraps = [
        "[",
        "]",
        "{",
        "}",
        "(",
        ":",
        "\"",
        "\n",
        "\n\n",
        "/",
        "0",
        "1 2 3",
        "é",
        "#",
        ".",
        "- ",
        "n=4",
        "solution:",
    ];
    let mut read = 0;
    for round in 0..600 {
        let rows = random_rows(random.random_range(1..6), &mut random);
        let mut text: Vec<String> =
            styled(&rows, round % STYLES).join("\n").chars().map(String::from).collect();
        for _ in 0..random.random_range(1..4) {
            let place = random.random_range(0..text.len());
            text[place] =
                scraps.choose(&mut random).unwrap().to_string() + [&text[place], ""][round % 2];
        }
        read += usize::from(maps(text.concat()).is_ok());
        drop(Reader::new().puzzles(text.concat().as_bytes()));
    }
    assert!((5..400).contains(&read), "{read}");
}
