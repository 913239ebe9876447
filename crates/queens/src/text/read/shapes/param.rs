//! CSPLib's parameter files: `n`, then given queens (`init`, from 0), blocked squares (`blocks`,
//! from 1) or excluded diagonals (`diags`). Each `n` starts a board, so files can be concatenated.

use super::gather::{push, require_few};
use super::shape::Shape;
use crate::Square;
use crate::board::Base;
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::ledger::{Form, Ledger, Spot, put, require_size};
use crate::text::read::settings::{InputFormat, Mark};
use crate::text::read::tokens::{At, Kind, Line};
use crate::words::counted;

const LISTS: [&str; 3] = ["init", "blocks", "diags"];

#[derive(Default)]
pub struct Param {
    found: Statements,
    /// The line of the first statement.
    first_line: Option<usize>,
    open: Option<OpenList>,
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

/// A list of pairs whose last bracket is still to come.
struct OpenList {
    /// Its place in `LISTS`.
    list: usize,
    line: usize,
    depth: usize,
    pair: Vec<usize>,
}

/// Whether the line holds a statement that no other shape would.
pub fn is_sure(line: &Line) -> bool {
    let is_sized = line.size().is_some();
    let has_pairs = |name: At| {
        name.next().text() == "=" || [2, 3].iter().all(|&to| name.step(to).text() == "[")
    };
    line.all().filter(|at| at.is_word()).any(|at| {
        is_sized && at.says("letting") || at.says("numdiags") || list(at).is_some() && has_pairs(at)
    })
}

/// Which of `LISTS` the token names, if a list follows.
fn list(name: At) -> Option<usize> {
    LISTS.iter().position(|list| name.says(list)).filter(|_| is_assigned(name))
}

fn is_assigned(name: At) -> bool {
    match name.next().text() {
        "=" | ":=" | "be" => matches!(name.step(2).kind(), Kind::Open | Kind::Edge),
        ":" => name.step(2).is(Kind::Open),
        _ => name.next().is(Kind::Open),
    }
}

impl Shape for Param {
    fn form(&self) -> Form {
        Form::by_square("parameters", InputFormat::Param)
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        for index in 0..line.len() {
            if self.token(line.at(index), ledger)? {
                self.first_line.get_or_insert(line.number);
                line.take(index..index + 1);
            }
        }
        let first = line.at(0).text().to_lowercase();
        let is_stub =
            ["letting", "numdiags"].iter().chain(&LISTS).any(|name| name.starts_with(&first));
        let is_other = first == "letting" && line.len() > 3 && !line.at(1).says("n");
        if is_stub && line.len() > 0 && !line.is_taken() && !is_other {
            let cause = format!("{} is not a whole statement", excerpt(&line.text));
            return Err(ReadError::at(line.number, cause));
        }
        Ok(())
    }

    fn end(&mut self, ledger: &mut Ledger) -> Result<()> {
        let Self { found, first_line, open } = std::mem::take(self);
        if let Some(OpenList { line, .. }) = open {
            return Err(ReadError::at(
                line,
                "the list that starts here is never closed: the file is cut off",
            ));
        }
        ledger.has_diagonals |= found.lists[2].is_some();
        let board = first_line.map(|line| found.board(ledger, line)).transpose()?;
        board.map_or(Ok(()), |board| ledger.board(board))
    }

    /// The size may follow the lists of its board.
    fn end_for_size(&mut self, _: &Line, ledger: &mut Ledger) -> Result<()> {
        if self.found.size.is_some() { self.end(ledger) } else { Ok(()) }
    }
}

impl Param {
    /// Reads a token, and says whether it is part of a statement.
    fn token(&mut self, at: At, ledger: &mut Ledger) -> Result<bool> {
        let (line, text) = (at.line.number, at.text());
        if let Some(open) = &mut self.open {
            if open.read(at, self.found.lists[open.list].get_or_insert_default())? {
                self.open = None;
            }
            require_few(self.found.lists[0].as_deref().unwrap_or_default(), ledger)?;
        } else if let Some(list) = list(at) {
            self.open = Some(OpenList { list, line, depth: 0, pair: Vec::new() });
        } else if let Kind::Size(size) = at.kind() {
            self.end_for_size(at.line, ledger)?;
            ledger.state_size(line, size as usize, false)?;
            self.found.size = Some((line, size as usize));
        } else if let Kind::Figure(listed) = at.kind()
            && at.step(-2).says("numdiags")
        {
            self.found.diagonals = Some((line, listed as usize));
        } else if at.is_word() && text != "be" && is_assigned(at) && !at.next().is(Kind::Open) {
            let cause =
                format!("unknown list {}: the lists are init, blocks and diags", excerpt(text));
            return Err(ReadError::at(line, cause));
        } else if LISTS.contains(&text) && at.next().text().starts_with('=') {
            return Err(ReadError::at(line, format!("{text} is not given a list of pairs")));
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

impl OpenList {
    /// Reads a token of `[[a, b], [c, d]]`, and says whether it was the last.
    fn read(&mut self, at: At, spots: &mut Vec<Spot>) -> Result<bool> {
        let line = at.line.number;
        let fail = |cause: String| Err(ReadError::at(line, cause));
        match (at.kind(), self.depth) {
            (Kind::Dress | Kind::Sign | Kind::Word(_), 0) => {}
            (Kind::Open, 0 | 1) => self.depth += 1,
            (Kind::Open, _) => {
                return fail("brackets are nested too deep for a list of pairs".into());
            }
            (Kind::Number(number), 2) if self.pair.len() < 3 => self.pair.push(number as usize),
            (Kind::Close, 1) => return Ok(true),
            (Kind::Close, 2) => {
                let [row, column] = self.pair[..] else {
                    return fail(format!("a pair has {}", counted(self.pair.len(), "number")));
                };
                push(spots, &[Spot { line, row, column }])?;
                self.pair.clear();
                self.depth = 1;
            }
            _ => {
                let token = excerpt(at.text());
                return fail(format!(
                    "{token} has no place in a list of pairs such as [[1, 2], [3, 4]]"
                ));
            }
        }
        Ok(false)
    }
}

impl Statements {
    fn board(self, ledger: &Ledger, line: usize) -> Result<Placement> {
        let given = ledger.settings.size.map(|size| (line, size));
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
                    spot.square(size, ledger.settings.base.unwrap_or(base))?,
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
        let used = ledger.settings.first.unwrap_or(listed);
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
