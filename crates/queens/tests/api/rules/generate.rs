//! Generated maps: one solution, connected regions, and the same for the same seed.

use std::collections::HashSet;

use queens::rules::{Generator, Map, Puzzle, generate};
use queens::{Control, Error};

use super::{brute_force, count};

/// The areas of the connected pieces of the regions.
fn pieces(map: &Map) -> Vec<usize> {
    let (size, mut seen, mut areas) = (map.size(), HashSet::new(), Vec::new());
    for start in (0..size * size).map(|place| (place / size, place % size)) {
        let (mut waiting, before) = (vec![start], seen.len());
        while let Some(at @ (row, column)) = waiting.pop() {
            if map.region(at) == map.region(start) && seen.insert(at) {
                waiting.extend([(row + 1, column), (row.wrapping_sub(1), column)]);
                waiting.extend([(row, column + 1), (row, column.wrapping_sub(1))]);
            }
        }
        areas.extend(Some(seen.len() - before).filter(|&area| area > 0));
    }
    areas
}

#[test]
fn a_map_has_one_solution_and_whole_regions() {
    for (size, maps) in [(4, 10), (5, 10), (6, 10), (7, 8), (8, 5), (9, 2), (12, 1)] {
        for map in Generator::new().seed(1).maps(size).unwrap().take(maps).map(Result::unwrap) {
            let (areas, puzzle) = (pieces(&map), Puzzle::from(map.clone()));
            assert!(areas.len() == size && !areas.contains(&1), "\n{map}");
            assert_eq!(count(&puzzle), 1, "\n{map}");
            assert!(size > 9 || brute_force::solutions(&puzzle).len() == 1, "\n{map}");
            assert_eq!(Map::new(map.to_string().lines().map(str::chars)).unwrap(), map);
            let mut labels = (0..size).map(|region| map.label(region).unwrap()).zip('A'..);
            assert!(labels.all(|(label, letter)| label == letter.to_string()));
        }
    }
    assert_eq!(generate(1).unwrap().to_string(), "A\n");
}

#[test]
fn maps_are_varied_and_a_seed_fixes_them() {
    let maps = |seed| Generator::new().seed(seed).maps(7).unwrap().take(10).map(Result::unwrap);
    let all: HashSet<Map> = maps(1).chain(maps(2)).collect();
    let answers = all.iter().map(|map| brute_force::solutions(&map.clone().into()));
    assert!(all.len() == 20 && answers.collect::<HashSet<_>>().len() > 15);
    assert!(maps(1).eq(maps(1)));
    assert_ne!(generate(8).unwrap(), generate(8).unwrap());
}

#[test]
fn a_size_without_a_map_is_refused() {
    for size in [2, 3] {
        assert!(
            generate(size).unwrap_err().to_string().contains(&format!("no map of size {size}"))
        );
    }
    for size in [0, Generator::MAX_SIZE + 1] {
        assert!(matches!(generate(size), Err(Error::Size { limit: Generator::MAX_SIZE, .. })));
    }
}

#[test]
fn cancelling_ends_the_maps() {
    let control = Control::new();
    let mut maps = Generator::new().control(control.clone()).maps(Generator::MAX_SIZE).unwrap();
    control.cancel();
    assert!(matches!((maps.next(), maps.next()), (Some(Err(Error::Cancelled)), None)));
}
