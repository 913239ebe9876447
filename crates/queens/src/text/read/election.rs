//! Chooses the shape of a text: the one that was named, or the one that most of a sample is in.

use super::ledger::Ledger;
use super::settings::{InputFormat, Purpose};
use super::shapes::Shape;
use super::shapes::cases::{Cases, Holes};
use super::shapes::chess::{self, Chess};
use super::shapes::facts::{self, Facts};
use super::shapes::fen::{self, Fen};
use super::shapes::grid::Grid;
use super::shapes::lists::{self, Lists};
use super::shapes::model::{self, Model};
use super::shapes::pairs::Pairs;
use super::shapes::param::{self, Param};
use super::shapes::singles::Singles;
use super::tokens::{At, Kind, Line};
use crate::check::Checker;

/// Among words, fewer squares than this may be a remark on a board in another shape.
const SURE_SQUARES: usize = 3;

/// Whether a line may be more than words, and so may say something of the shape.
pub fn is_telling(line: &Line) -> bool {
    let data = line.all().filter(|at| at.is_data()).count();
    data > 0 && !line.worded
        || data >= 4
        || line.has(Kind::Fen)
        || facts::is_sure(line)
        || param::is_sure(line)
}

pub fn elect(sample: &[Line], checker: &Checker, ledger: &Ledger) -> Box<dyn Shape> {
    let settings = &ledger.settings;
    let numbers: Vec<At> = sample.iter().filter_map(Line::lone_number).collect();
    // With a puzzle, one number that is not as long as a list is a count.
    let is_count = matches!((&numbers[..], ledger.expected_size), ([one], Some(size)) if one.word().len() != size);
    let run_together =
        lists::run_together_size(sample).filter(|_| !(is_count && ledger.has_totals()));
    let has_run = |line: &Line| {
        line.at(0).text() == "["
            || line.runs().iter().any(|run| run.len() > 1 || line.has(Kind::Open))
    };
    let has_runs = sample.iter().any(|line| !line.worded && has_run(line));
    let lists = || -> Box<dyn Shape> {
        match has_runs
            || run_together.is_some()
            || numbers.is_empty()
            || sample.iter().any(|line| lists::votes(line) > 0)
        {
            true => Box::new(Lists::new(sample, run_together)),
            false => Box::<Singles>::default(),
        }
    };
    let any = |test: fn(&Line) -> bool| settings.format.is_none() && sample.iter().any(test);
    match settings.format {
        Some(InputFormat::Grid) => Box::new(Grid::new(sample, settings)),
        Some(InputFormat::Columns | InputFormat::Rows) => lists(),
        Some(InputFormat::Pairs | InputFormat::Xy) => Box::<Pairs>::default(),
        Some(InputFormat::Cases) => Box::new(Cases),
        Some(InputFormat::Holes) => Box::<Holes>::default(),
        Some(InputFormat::Sizes | InputFormat::CountedSizes) => Box::<Singles>::default(),
        Some(InputFormat::Squares) => Box::<Chess>::default(),
        Some(InputFormat::Fen) => Box::new(Fen),
        Some(InputFormat::Param) => Box::<Param>::default(),
        Some(InputFormat::Facts) => Box::<Facts>::default(),
        // Statements outweigh the lists inside them.
        None if any(param::is_sure) => Box::<Param>::default(),
        None if any(facts::is_sure) => Box::<Facts>::default(),
        None if any(model::starts) => Box::new(Model::new(checker)),
        None => {
            let grid = Grid::new(sample, settings);
            let mut votes = Votes::of(sample, &grid.votes(sample), ledger);
            votes.lists += if run_together.is_some() { numbers.len().max(1) } else { 0 };
            let Votes { rows, fen, lists: listed, pairs, squares, .. } = votes;
            // Of equals the first wins.
            match [fen, listed, rows, pairs, squares].into_iter().max() {
                Some(0) if grid.is_hinted(sample) => Box::new(grid),
                Some(0) if has_runs => lists(),
                Some(0) if any(facts::is_likely) => Box::<Facts>::default(),
                Some(0) if votes.loose_pairs > 0 && votes.loose_pairs >= votes.loose_squares => {
                    Box::<Pairs>::default()
                }
                Some(0) if votes.loose_squares > 0 && numbers.len() < 2 => Box::<Chess>::default(),
                Some(0) => lists(),
                most if most == Some(fen) => Box::new(Fen),
                most if most == Some(listed) => lists(),
                most if most == Some(rows) => Box::new(grid),
                most if most == Some(pairs) && any(facts::is_likely) => Box::<Facts>::default(),
                most if most == Some(pairs) => Box::<Pairs>::default(),
                _ => Box::<Chess>::default(),
            }
        }
    }
}

/// How much of a sample each shape would take.
#[derive(Clone, Copy, Default)]
struct Votes {
    rows: usize,
    fen: usize,
    lists: usize,
    pairs: usize,
    squares: usize,
    /// Those among words, which count only if nothing else does.
    loose_pairs: usize,
    loose_squares: usize,
}

impl Votes {
    fn of(sample: &[Line], rows: &[usize], ledger: &Ledger) -> Self {
        let mut votes = Self::default();
        for (line, &rows) in sample.iter().zip(rows) {
            let (pairs, squares) = (line.pairs().len(), chess::squares(line).len());
            let is_loose = |count: usize| line.worded && count < SURE_SQUARES;
            votes.rows += rows;
            votes.fen += fen::votes(line);
            if rows == 0 && fen::votes(line) == 0 {
                votes.lists += lists::votes(line);
                *if is_loose(pairs) { &mut votes.loose_pairs } else { &mut votes.pairs } +=
                    pairs.min(1);
                *if is_loose(squares) { &mut votes.loose_squares } else { &mut votes.squares } +=
                    squares.min(1);
            }
        }
        // Two small numbers and no more are an answer for the board of size 2.
        let mut values = sample.iter().flat_map(|line| line.values(0..line.len()));
        let is_size_two = ledger.purpose == Purpose::Answer
            && ledger.settings.size.or(ledger.expected_size).is_none_or(|size| size == 2)
            && values.clone().count() == 2
            && values.all(|value| value <= 2);
        votes.pairs *= usize::from(!is_size_two);
        votes
    }
}
