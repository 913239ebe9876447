//! Heat maps, as pictures and as text.

use std::collections::{BTreeMap, BTreeSet};

use queens::ask::{Asker, HeatMap};
use queens::picture::Picture;
use queens::rules::Puzzle;
use queens::text::{HeatMapFormat, write_heat_map};
use roxmltree::Document;

use super::{Place, look_at, open, text_of};

fn heat_of(puzzle: &Puzzle) -> HeatMap {
    Asker::new().threads(1).heat_map(puzzle).unwrap()
}

fn places(path: &str) -> impl Iterator<Item = Place> {
    path.split('M').skip(1).map(|point| {
        let mut numbers =
            point.split([' ', 'h']).map(|number| number.parse::<usize>().unwrap() / 100);
        let column = numbers.next().unwrap();
        (numbers.next().unwrap(), column)
    })
}

/// How light each coloured square is, and the squares with a dot.
fn ground(picture: &Picture) -> (BTreeMap<Place, f64>, BTreeSet<Place>) {
    let svg = picture.to_svg();
    let document = Document::parse(&svg).unwrap();
    let board = document.descendants().find(|node| node.has_tag_name("g")).unwrap();
    let (mut light, mut dots) = (BTreeMap::new(), BTreeSet::new());
    for (node, path) in board.children().filter_map(|node| Some((node, node.attribute("d")?))) {
        if path.ends_with("h100v100h-100z") {
            let part = |at: usize| {
                f64::from(
                    u8::from_str_radix(&node.attribute("fill").unwrap()[at..at + 2], 16).unwrap(),
                )
            };
            light.extend(
                places(path).map(|place| (place, 0.21 * part(1) + 0.72 * part(3) + 0.07 * part(5))),
            );
        } else if path.ends_with("h.1") {
            dots.extend(places(path).skip(1));
        }
    }
    (light, dots)
}

#[test]
fn a_square_with_more_solutions_is_darker() {
    let puzzle = open(9).into();
    let heat = heat_of(&puzzle);
    let picture = Picture::of_heat_map(&heat, &puzzle).unwrap();
    let (light, dots) = ground(&picture);
    assert_eq!((light.len(), dots.len()), (81, 0));
    for ((&a, light_a), (&b, light_b)) in
        light.iter().flat_map(|a| light.iter().map(move |b| (a, b)))
    {
        assert_eq!(heat.get(a).cmp(&heat.get(b)), light_b.total_cmp(light_a), "{a:?} {b:?}");
    }
    assert_eq!(
        text_of(&picture.to_svg(), "title"),
        "heat map of the 9×9 board; 352 solutions in all"
    );
    assert!(Picture::of_heat_map(&heat, &open(8).into()).is_err());
}

#[test]
fn the_squares_of_every_solution_and_of_none_are_marked() {
    let mut puzzle = Puzzle::from(open(8));
    puzzle.add_queen((4, 1)).unwrap().add_queen((3, 3)).unwrap();
    let heat = heat_of(&puzzle);
    let picture = Picture::of_heat_map(&heat, &puzzle).unwrap();
    let (seen, (light, dots)) = (look_at(&picture), ground(&picture));
    let with = |solutions| {
        (0..64)
            .map(|at| (at / 8, at % 8))
            .filter(|&at| heat.get(at) == solutions)
            .collect::<BTreeSet<Place>>()
    };
    assert_eq!(seen.given, [(3, 3), (4, 1)].into());
    assert!(seen.placed.contains(&(0, 4)) && &seen.placed | &seen.given == with(2));
    assert_eq!((light.into_keys().collect(), dots), (with(1), with(0)));

    let hopeless = open(3).into();
    let picture = Picture::of_heat_map(&heat_of(&hopeless), &hopeless).unwrap();
    assert!(
        ground(&picture).1.len() == 9
            && text_of(&picture.to_svg(), "title").ends_with("no solution")
    );
}

#[test]
fn a_table_is_aligned_and_csv_is_bare() {
    let written = |format| {
        let mut text = Vec::new();
        write_heat_map(&heat_of(&open(8).into()), format, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    };
    assert!(
        written(HeatMapFormat::Table)
            .starts_with(" 4  8 16 18 18 16  8  4\n 8 16 14  8  8 14 16  8\n")
    );
    assert!(written("csv".parse().unwrap()).ends_with("\n4,8,16,18,18,16,8,4\n"));
}
