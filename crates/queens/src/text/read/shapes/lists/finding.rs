//! Takes the lists from lines, whatever words stand round them.

use std::ops::Range;

use super::fronts::{Fronts, is_solution, overshoots};
use super::plain;
use crate::text::read::error::{ReadError, Result};
use crate::text::read::ledger::{Form, Ledger};
use crate::text::read::settings::{InputFormat, Purpose};
use crate::text::read::shapes::columns::{List, not_a_number};
use crate::text::read::shapes::shape::{Passed, Shape};
use crate::text::read::tokens::{At, HOLE, Kind, Line, Sense};

/// Among words, a shorter run is a list only if it could be the start of one.
const SHORTEST: usize = 4;

#[derive(Default)]
pub struct Lists {
    fronts: Fronts,
    /// The size of the first list, if each digit is a number of its own, as in `3142`.
    run_together: Option<usize>,
    /// A list whose bracket or whose line has not ended, and whether it has a bracket.
    open: Option<(List, bool)>,
    is_amid_line: bool,
    /// Whether the last token was an opening bracket.
    after_opener: bool,
    /// The name before the last list of a puzzle that was too short for its size.
    name: Option<String>,
}

/// How many lists are on the line.
pub fn votes(line: &Line) -> usize {
    let is_sure = |run: &Range<usize>| !line.worded || line.at(run.start).prev().text() == "[";
    line.runs().iter().filter(|run| run.len() + usize::from(is_sure(run)) >= SHORTEST).count()
}

/// The size of the first list, if most long numbers in the sample are lists written like `3142`.
pub fn run_together_size(sample: &[Line]) -> Option<usize> {
    let is_list = |at: &At| {
        at.digits().is_some_and(|digits| match at.is_number() {
            true => {
                !overshoots(&digits, digits.len())
                    && digits.iter().filter(|&&digit| digit == 0).count() <= 1
            }
            false => run_together(*at, 0).is_some() && is_permutation(&digits),
        })
    };
    // A short number by itself is a heading.
    let is_other = |at: &At| {
        at.is_number()
            && !is_list(at)
            && (at.line.len() >= SHORTEST
                || at.line.lone_number().is_none()
                || at.word().len() >= SHORTEST)
    };
    let tokens = || sample.iter().flat_map(Line::all);
    let first = tokens().find(is_list)?;
    (tokens().filter(is_list).count() > tokens().filter(is_other).count())
        .then(|| first.word().len())
}

impl Shape for Lists {
    fn form(&self) -> Form {
        Form::whole("lists of columns", InputFormat::Columns).of_queens()
    }

    fn read(&mut self, line: &mut Line, ledger: &mut Ledger) -> Result<()> {
        self.fronts.tabled |=
            line.len() == 2 && line.at(1).means(Sense::Column) && line.at(0).says("soln");
        let mut runs = line.runs();
        if self.open.is_some() && runs.first().is_none_or(|run| run.start > 0) {
            runs.insert(0, 0..0);
        } else if line.is_blank() {
            self.end(ledger)?;
        }
        for run in runs {
            if self.run(line, run.clone(), ledger)? {
                line.take(run);
            }
        }
        if let Some(size) = self.run_together {
            self.take_digits(line, size, ledger)?;
        }
        self.is_amid_line = line.goes_on;
        self.after_opener =
            line.tokens.last().map_or(self.after_opener, |last| last.kind == Kind::Open);
        Ok(())
    }

    fn end(&mut self, ledger: &mut Ledger) -> Result<()> {
        self.fronts.end(ledger)
    }

    fn read_plain(
        &mut self,
        bytes: &[u8],
        line: usize,
        ledger: &mut Ledger,
    ) -> Result<Option<Passed>> {
        if let Some((list, _)) = self.open.as_mut().filter(|_| self.is_amid_line) {
            let mut values = Vec::with_capacity(bytes.len() / 2);
            let bytes = plain::more(bytes, &mut values);
            list.extend(values.iter().copied(), values.len(), ledger)?;
            return Ok((bytes > 0).then_some(Passed { bytes, endings: 0 }));
        }
        let is_at_rest = self.open.is_none() && !self.after_opener && ledger.pending().is_none();
        let found = (is_at_rest && self.run_together.is_none())
            .then(|| plain::list(bytes, ledger.last_size()));
        let Some((values, bytes)) = found.flatten() else { return Ok(None) };
        self.fronts.enter(List::new(line, values), false, ledger)?;
        Ok(Some(Passed { bytes, endings: 1 }))
    }
}

impl Lists {
    pub fn new(sample: &[Line], run_together: Option<usize>) -> Self {
        Self { fronts: Fronts::new(sample), run_together, ..Self::default() }
    }

    fn take_digits(&mut self, line: &mut Line, size: usize, ledger: &mut Ledger) -> Result<()> {
        for index in 0..line.len() {
            if let Some(values) = run_together(line.at(index), size) {
                line.take(index..index + 1);
                self.fronts.enter(List::new(line.number, values), false, ledger)?;
            } else if is_spoilt(line.at(index), size) {
                return Err(not_a_number(line.number, line.at(index).text()));
            }
        }
        Ok(())
    }

    /// Reads a run, and says whether it is a list or part of one.
    fn run(&mut self, line: &Line, run: Range<usize>, ledger: &mut Ledger) -> Result<bool> {
        let (before, after) = (line.at(run.start).prev(), line.at(run.end));
        let opens = before.is(Kind::Open) || before.is(Kind::Edge) && self.after_opener;
        let (mut list, bracketed) = match self.open.take() {
            Some(open) => open,
            None if self.is_list(line, &run, opens, ledger) => {
                (List::new(line.number, Vec::new()), opens)
            }
            None => return Ok(false),
        };
        require_sound(line, &run, list.values.is_empty(), bracketed, ledger)?;
        list.extend(line.values(run.clone()), run.len(), ledger)?;
        if after.is(Kind::Edge) && (bracketed || line.goes_on) {
            self.open = Some((list, bracketed));
            return Ok(true);
        }
        if ledger.purpose != Purpose::Answer {
            self.settle_holes(before, after, &mut list, ledger)?;
        }
        list.of_rows = after.is(Kind::Close)
            && after.gap() == " "
            && run.len() > 1
            && !after.prev().gap().contains([',', ';']);
        if list.of_rows && ledger.settings.format.is_none() {
            ledger.assume(
                list.line,
                "lists like [2 4 1 3 ] were read as the row for each column; \
                 --input-format columns reads the column for each row",
                "this list may give the row for each column, or the column for each row: \
                 say which with --input-format rows or --input-format columns",
            )?;
        }
        match bracketed || before.is_word() {
            true => self.fronts.enter(list, before.is_word(), ledger)?,
            false => self.fronts.join(list, ledger)?,
        }
        Ok(true)
    }

    /// Whether a run starts a list, or is part of one that wraps.
    fn is_list(&self, line: &Line, run: &Range<usize>, opens: bool, ledger: &Ledger) -> bool {
        let values = || line.values(run.clone()).collect::<Vec<u32>>();
        let is_assigned = line.at(run.start).step(if opens { -2 } else { -1 }).is(Kind::Dress);
        let size = run.len().max(ledger.last_size()).max(ledger.size().unwrap_or(0));
        match run.len() {
            _ if self.run_together.is_some()
                && run.clone().all(|at| line.at(at).digits().is_some()) =>
            {
                false
            }
            1 if !opens => line.goes_on || self.fronts.wraps_to(&values()),
            _ if !line.worded || line.goes_on || opens && run.end == line.len() => true,
            1 | 2 => is_assigned && !overshoots(&values(), size),
            3 => is_assigned && opens || !overshoots(&values(), size),
            _ => true,
        }
    }

    /// A puzzle may have rows without a queen, so a list that is short of one would not look wrong.
    fn settle_holes(
        &mut self,
        before: At,
        after: At,
        list: &mut List,
        ledger: &Ledger,
    ) -> Result<()> {
        let (length, size) = (list.values.len(), ledger.size().or(ledger.pending()));
        let is_short = size.is_some_and(|size| length < size);
        for (edge, beyond, place) in [(before, before.prev(), 0), (after, after.next(), length)] {
            let is_mark = matches!(edge.text(), "-" | ".") && beyond.is(Kind::Edge);
            // A dash or a dot at either end may be a bullet or a full stop, or a row without a queen.
            if is_mark && size.is_none() && is_solution(&list.values) {
                let cause = format!(
                    "the '{}' may be a row without a queen: give the size with --size",
                    edge.text()
                );
                return Err(ReadError::ambiguous(list.line, cause));
            } else if is_mark && (is_short || size.is_none()) && !list.values.contains(&HOLE) {
                list.values.insert(place, HOLE);
            } else if is_short
                && (edge.is(Kind::Odd)
                    || place > 0
                        && edge.is(Kind::Dress)
                        && edge.text().len() == 1
                        && edge.text() != "(")
            {
                return Err(not_a_number(list.line, edge.text()));
            }
        }
        if let Some(name) = before.every(-1).take(3).find(|at| at.is_word() && is_short)
            && self.name.replace(name.text().into()).is_some_and(|last| last != name.text())
        {
            let cause = "this and the list before it may be the rows and the columns of some squares: \
                         write init = [[ROW, COLUMN], ...] from 0 for queens, \
                         or blocks = [[ROW, COLUMN], ...] from 1";
            return Err(ReadError::ambiguous(list.line, cause));
        }
        Ok(())
    }
}

/// Fails if a number of the run has been spoilt or left out. `is_first` if it starts its list.
fn require_sound(
    line: &Line,
    run: &Range<usize>,
    is_first: bool,
    bracketed: bool,
    ledger: &Ledger,
) -> Result<()> {
    let after = line.at(run.end);
    // A word in place of the last number leaves a list that is shorter than the others.
    let is_cut = bracketed && !matches!(after.kind(), Kind::Edge | Kind::Close | Kind::Open)
        || is_first && after.is_word() && ledger.shrinks_to(run.len());
    if let Some(token) = line.spoiler(run.clone()).or(is_cut.then(|| after.text())) {
        return Err(not_a_number(line.number, token));
    }
    let fields =
        |index: usize| line.at(index).gap().bytes().filter(|byte| b",;".contains(byte)).count();
    let is_short = is_first && !bracketed && ledger.size().is_some_and(|size| run.len() < size);
    let is_wide = |&index: &usize| line.tokens[index].start - line.tokens[index - 1].end > 1;
    if is_short && run.start == 0 && fields(0) > 0
        || run.clone().skip(1).filter(is_wide).any(|index| fields(index) > 1)
    {
        let cause = "a field is empty: write _ or -1 for a row without a queen";
        return Err(ReadError::at(line.number, cause));
    }
    Ok(())
}

/// The list in a token such as `3142`. Among words it must be like a board of this size, or have
/// each column once.
fn run_together(at: At, size: usize) -> Option<Vec<u32>> {
    let values = at.digits().filter(|_| !at.is_taken())?;
    let is_like = match at.index {
        0 => values.len().abs_diff(size) <= 1,
        _ => values.len() == size && !overshoots(&values, size),
    };
    let is_serial = at.prev().means(Sense::Answer) && at.next().is(Kind::Dress);
    let is_figure = is_serial || at.prev().every(-1).take(2).any(|key| key.means(Sense::Work));
    (at.is_number() || !is_figure && (is_like || is_permutation(&values))).then_some(values)
}

/// Whether a token is such a list with a slip in it, and no time or date.
fn is_spoilt(at: At, size: usize) -> bool {
    let (text, digits) = (at.text(), at.text().matches(|c: char| c.is_ascii_digit()).count());
    let is_date = text.matches(['-', '/']).count() == 2;
    let is_figure = is_date || text.contains(['.', ':', ' ', ',']) || text.ends_with('s');
    !at.is_taken()
        && !is_figure
        && digits + 1 >= size
        && digits < text.len()
        && text.len() <= size + 1
}

fn is_permutation(digits: &[u32]) -> bool {
    let base = u32::from(!digits.contains(&0));
    (base..base + digits.len() as u32).all(|column| digits.contains(&column))
}
