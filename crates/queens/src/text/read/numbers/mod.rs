//! Boards written in numbers: a list with one number for each row, or a pair for each queen. This
//! file tells those apart; `lists` and `pairs` read them.

mod lists;
mod pairs;
mod tokens;

use super::decode::Line;
use super::sniff::Family;
use super::source::{Purpose, Source};
use super::{InputFormat, Result, Shape, chess, prose};
use lists::Lists;
use pairs::Pairs;
use tokens::Items;

/// The smallest board with a solution, but for 1, and so the fewest digits that are run together.
const SHORTEST_RUN: usize = 4;

/// Whether the line holds a list, and not just a number.
pub fn recognises(text: &str) -> bool {
    tokens::data(text).is_some_and(|data| {
        let bracketed = usize::from(data.contains(prose::OPENERS));
        prose::tokens(data).take(2).count() + bracketed >= 2
            && data.contains(|c: char| c.is_ascii_digit())
    })
}

/// The reader for the numbers in this sample.
pub fn shape(sample: &[String], source: &Source) -> Box<dyn Shape> {
    let lines: Vec<&str> = sample.iter().filter_map(|text| tokens::data(text)).collect();
    let lists = lines.iter().flat_map(|line| line.split(prose::is_bracket));
    let lengths: Vec<usize> = lists.map(|list| prose::tokens(list).count()).collect();
    let count =
        |wanted: fn(usize) -> bool| lengths.iter().filter(|&&length| wanted(length)).count();
    let (twos, longer) = (count(|length| length == 2), count(|length| length > 2));
    let mut items = Items::default();
    let are_pairs = match source.settings.format {
        Some(format) => matches!(format, InputFormat::Pairs | InputFormat::Xy | InputFormat::Cases),
        None => twos > longer && !are_run_together(&lines) && !is_size_two(&lines, source),
    };
    if are_pairs {
        return Box::new(Pairs::new(items));
    }
    let as_sizes = source.settings.format == Some(InputFormat::Sizes);
    items.run_together = are_run_together(&lines) && !as_sizes;
    let all_alone = twos + longer == 0 && !items.run_together || as_sizes;
    Box::new(Lists::new(items, all_alone))
}

/// Whether the lists are written like `3142`.
fn are_run_together(lines: &[&str]) -> bool {
    let fits = |token: &str| {
        let length = token.len();
        (SHORTEST_RUN..=10).contains(&length)
            && token.chars().all(|c| c.to_digit(10).is_some_and(|digit| digit as usize <= length))
    };
    // A short number on its own line is a heading.
    let is_heading =
        |line: &&&str| prose::lone_number(line).is_some() && line.trim().len() < SHORTEST_RUN;
    let mut tokens =
        lines.iter().filter(|line| !is_heading(line)).flat_map(|line| prose::tokens(line));
    tokens.clone().all(fits) && tokens.any(|token| token.matches('0').count() <= 1)
}

/// Whether lines of two numbers are answers for a board of size 2.
fn is_size_two(lines: &[&str], source: &Source) -> bool {
    let mut numbers = lines.iter().flat_map(|line| prose::tokens(line));
    source.purpose == Purpose::Answer
        && source.settings.size.or(source.expected_size).is_none_or(|size| size == 2)
        && numbers.clone().count() == 2
        && numbers.all(|number| matches!(number, "0" | "1" | "2"))
}

/// Passes over a line of words. Above the first board, `q1,q2,q3,q4` is a table's header.
fn pass_over(source: &mut Source, line: &Line) -> Result<()> {
    if source.headings.boards() == 0 && chess::recognises(&line.text) {
        return source.note(line);
    }
    source.pass_over(line, Family::Numbers)
}
