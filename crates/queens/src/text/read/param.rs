//! CSPLib's parameter files: `n`, then given queens (`init`, from 0), blocked squares (`blocks`,
//! from 1) or excluded diagonals (`diags`). Each `n` starts a board, so files can be concatenated.

use super::decode::Line;
use super::headings::require_size;
use super::prose::{self, excerpt};
use super::sniff::Family;
use super::source::Source;
use super::spots::Spot;
use super::square::number;
use super::{Mark, ReadError, Result, Shape, put};
use crate::Square;
use crate::check::Placement;
use crate::text::Base;

const LISTS: [&str; 3] = ["init", "blocks", "diags"];
const COMMENTS: [char; 2] = ['$', '%'];

#[derive(Default)]
pub struct Param {
    /// Whether any board had excluded diagonals.
    had_diagonals: bool,
}

/// One board's statements.
#[derive(Default)]
struct Statements {
    /// The line and the value of `n`.
    size: Option<(usize, usize)>,
    /// The line and the value of `numdiags`.
    diagonals: Option<(usize, usize)>,
    /// In the order of `LISTS`.
    lists: [Option<Vec<Spot>>; 3],
}

pub fn recognises(text: &str) -> bool {
    text.split(';').filter_map(statement).any(|(letting, name, _)| {
        letting && name == "n" || name == "numdiags" || LISTS.contains(&name.as_str())
    })
}

/// Splits `letting NAME = VALUE` or `NAME = VALUE`, and says whether it had `letting`.
fn statement(text: &str) -> Option<(bool, String, &str)> {
    fn word(text: &str) -> (String, &str) {
        let text = text.trim_start();
        let (word, rest) = text.split_at(
            text.find(|c: char| !c.is_ascii_alphabetic() && c != '_').unwrap_or(text.len()),
        );
        (word.to_ascii_lowercase(), rest.trim_start())
    }
    let (first, rest) = word(text);
    let letting = first == "letting";
    let (name, rest) = if letting { word(rest) } else { (first, rest) };
    let value = match word(rest) {
        (be, value) if letting && be == "be" => value,
        _ => rest.strip_prefix('=')?,
    };
    Some((letting, name, value.trim_start()))
}

impl Shape for Param {
    fn next(&mut self, source: &mut Source) -> Result<Option<Placement>> {
        let mut found = Statements::default();
        let mut first_line = None;
        while let Some(line) = source.next()? {
            let (at, text) = (line.number, uncommented(&line));
            let Some((_, name, value)) = statement(text) else {
                let first = prose::tokens(text).next().unwrap_or("").to_ascii_lowercase();
                let starts = |name: &&str| !first.is_empty() && name.starts_with(&first);
                if ["letting", "numdiags"].iter().chain(&LISTS).any(starts) {
                    return Err(ReadError::at(
                        at,
                        format!("{} is not a whole statement", excerpt(text)),
                    ));
                }
                source.pass_over(&Line { number: at, text: text.into() }, Family::Param)?;
                continue;
            };
            let rest = if let Some(list) = LISTS.iter().position(|&known| known == name) {
                let value = Line { number: at, text: value.into() };
                pairs(source, value, found.lists[list].get_or_insert_default())?
            } else if name == "n" && found.size.is_some() {
                source.put_back(line);
                break;
            } else if name == "n" || name == "numdiags" {
                let (digits, rest) =
                    value.split_at(value.find([' ', '\t', ';']).unwrap_or(value.len()));
                let value = number(digits).ok_or_else(|| {
                    ReadError::at(
                        at,
                        format!("{name} must be a whole number, not {}", excerpt(digits)),
                    )
                })?;
                *(if name == "n" { &mut found.size } else { &mut found.diagonals }) =
                    Some((at, value));
                Line { number: at, text: rest.into() }
            } else if value.is_empty() || value.starts_with('[') {
                let cause = format!(
                    "unknown list {}: the lists are init, blocks and diags",
                    excerpt(&name)
                );
                return Err(ReadError::at(at, cause));
            } else {
                continue;
            };
            first_line.get_or_insert(at);
            let text = rest.text.trim_start_matches([' ', '\t', ';', ',']);
            if !text.is_empty() {
                source.put_back(Line { number: rest.number, text: text.into() });
            }
        }
        self.had_diagonals |= found.lists[2].is_some();
        first_line.map(|line| found.board(source, line)).transpose()
    }

    fn has_diagonals(&self) -> bool {
        self.had_diagonals
    }
}

fn uncommented(line: &Line) -> &str {
    line.text.split(COMMENTS).next().unwrap_or("")
}

/// Reads `[[a, b], [c, d]]`, over as many lines as it takes, and gives what is left of the last.
fn pairs(source: &mut Source, mut line: Line, spots: &mut Vec<Spot>) -> Result<Line> {
    let (start, mut depth, mut pair) = (line.number, 0, Vec::new());
    loop {
        let (at, mut rest) = (line.number, uncommented(&line));
        while let Some(character) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let (token, after) = rest.split_at(digits.max(character.len_utf8()));
            match (character, depth) {
                (' ' | '\t', _) | (',', 1..) => {}
                ('[', 0 | 1) => depth += 1,
                ('[', _) => {
                    return Err(ReadError::at(
                        at,
                        "brackets are nested too deep for a list of pairs",
                    ));
                }
                ('0'..='9', 2) => pair.extend(number(token)),
                (']', 1) => return Ok(Line { number: at, text: after.into() }),
                (']', 2) => {
                    let [row, column] = pair[..] else {
                        let numbers = prose::counted(pair.len(), "number");
                        return Err(ReadError::at(at, format!("a pair has {numbers}")));
                    };
                    spots.push(Spot { line: at, row, column });
                    pair.clear();
                    depth = 1;
                }
                _ => {
                    let cause = format!(
                        "{} has no place in a list of pairs such as [[1, 2], [3, 4]]",
                        excerpt(rest)
                    );
                    return Err(ReadError::at(at, cause));
                }
            }
            rest = after;
        }
        line = source.next()?.ok_or_else(|| {
            ReadError::at(start, "the list that starts here is never closed: the file is cut off")
        })?;
    }
}

impl Statements {
    fn board(self, source: &Source, line: usize) -> Result<Placement> {
        let given = source.settings.size.map(|size| (line, size));
        let (line, size) = self.size.or(given).ok_or_else(|| {
            ReadError::ambiguous(line, "n is not stated: give the size with --size")
        })?;
        require_size(line, size)?;
        let mut placement = Placement::empty(size, line);
        let [queens, blocks, diagonals] = self.lists.map(Option::unwrap_or_default);
        for (spots, base, mark) in
            [(queens, Base::Zero, Mark::Queen), (blocks, Base::One, Mark::Blocked)]
        {
            for spot in spots {
                put(
                    &mut placement,
                    spot.square(size, source.settings.base.unwrap_or(base))?,
                    mark,
                )?;
            }
        }
        let listed = diagonals.len();
        if let Some((line, stated)) = self.diagonals.filter(|&(_, stated)| stated != listed) {
            return Err(ReadError::at(
                line,
                format!("numdiags is {stated}, but diags lists {listed}"),
            ));
        }
        let used = source.settings.first.unwrap_or(listed);
        if used > listed && listed > 0 {
            let cause = format!("--first takes a number from 0 to {listed}, the diagonals listed");
            return Err(ReadError::at(line, cause));
        }
        for (index, Spot { line, row: number, column: direction }) in
            diagonals.into_iter().enumerate()
        {
            let last = 2 * size - 2;
            if number > last || direction > 1 {
                let cause =
                    format!("[{number}, {direction}] is no diagonal: write [0 to {last}, 0 or 1]");
                return Err(ReadError::at(line, cause));
            }
            // Direction 1 holds row + column fixed, and direction 0 is its mirror image.
            for row in (number.saturating_sub(size - 1)..=number.min(size - 1))
                .take_while(|_| index < used)
            {
                let column = if direction == 1 { number - row } else { size - 1 + row - number };
                put(&mut placement, Square::new(row, column), Mark::Blocked)?;
            }
        }
        Ok(placement)
    }
}
