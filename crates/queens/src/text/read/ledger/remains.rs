//! The tokens of a line that no shape took. Each is let go for a reason, is entered as a size, a
//! number, a total or a stray, or is an error.

use super::book::Ledger;
use super::headings::Heading;
use super::strays::{Data, Stray};
use crate::check::Placement;
use crate::text::read::error::{ReadError, Result, excerpt};
use crate::text::read::lines::BareLine;
use crate::text::read::settings::Purpose;
use crate::text::read::square::chess_squares;
use crate::text::read::tokens::{At, Kind, Line, Sense, is_among, tokenise};

/// No format needs more than four levels of brackets.
const DEEPEST: usize = 8;
/// Among words, fewer numbers or squares than this are no board.
const SMALLEST: usize = 4;
/// Of the stretches of one line that are passed over, so many are told.
const MOST_TOLD: usize = 8;

impl Line {
    /// Whether what is left of the line stands between boards, so that an open one must end.
    pub fn parts_boards(&self) -> bool {
        self.has(Kind::Total) || self.lone_number().is_some()
    }
}

fn heading(at: At) -> Heading {
    Heading { line: at.line.number, value: at.whole() }
}

impl Ledger {
    /// Enters the size that a line or a `#` comment states, before the shape sees the line. The size
    /// of a total, or of a board without solutions, says nothing of the boards that follow.
    pub fn enter_size(&mut self, line: &Line) -> Result<()> {
        if let Some(comment) =
            line.comment.strip_prefix('#').filter(|text| line.is_comment() && text.len() < 32)
        {
            let text =
                BareLine { text: comment.into(), number: line.number, ..BareLine::default() };
            let comment = tokenise(text, &self.settings)?;
            let size = comment.size().filter(|_| comment.len() == 1);
            return size.map_or(Ok(()), |size| self.state_size(line.number, size, false));
        }
        let Some(size) = line.size() else { return Ok(()) };
        let (data, words) =
            (line.all().filter(|at| at.is_data()).count(), line.all().filter(|at| at.is_word()));
        if self.purpose == Purpose::Answer && data <= 1 && (line.parts_boards() || line.says_none())
        {
            return Ok(());
        }
        self.state_size(line.number, size, data == 0 && words.count() <= 1)
    }

    /// Accounts for a line that the shape has seen.
    pub fn enter_remains(&mut self, line: &Line) -> Result<()> {
        if line.is_taken() {
            self.account.data(line.number, line.number);
        }
        self.follow_brackets(line)?;
        let is_spent = line.left().all(|at| at.is(Kind::Open) || at.is(Kind::Close));
        if is_spent && line.comment.is_empty() && !line.text.starts_with(';') {
            return Ok(());
        }
        self.refuse_damage(line)?;
        if self.settings.format.is_none() {
            self.enter_strays(line)?;
        }
        self.enter_numbers(line)?;
        if line.says_none() {
            (self.says_none, self.idle_size) = (self.says_none || self.boards() == 0, None);
        }
        let is_used = line.is_taken() || line.size().is_some() || line.lone_number().is_some();
        if !is_used && line.len() > 0 && self.boards() == 0 {
            self.prose.add(
                line.number,
                &line.text,
                line.all().map(|at| at.text().chars().count()).sum(),
            );
        }
        if self.account.is_heard() {
            self.tell_passed(line);
        }
        Ok(())
    }

    /// Follows brackets, so that a file that is cut off between boards is caught.
    fn follow_brackets(&mut self, line: &Line) -> Result<()> {
        for at in line.all() {
            if at.is(Kind::Open) {
                if self.brackets.len() == DEEPEST {
                    let cause = "brackets are nested too deep for a list of boards";
                    return Err(ReadError::at(line.number, cause));
                }
                self.brackets.push((line.number, at.text().as_bytes()[0]));
            } else if at.is(Kind::Close) {
                // In words, as in `a) first`, a round bracket closes no square one.
                self.brackets
                    .pop_if(|(_, opener)| (*opener == b'(') == (at.text() == ")") || !line.worded);
                if at.prev().is(Kind::Open) && !at.is_taken() {
                    self.enter_empty(at)?;
                }
            }
        }
        Ok(())
    }

    /// `[]` says that there is no solution, and `[[]]` that there is one without queens.
    fn enter_empty(&mut self, close: At) -> Result<()> {
        let is_listed =
            matches!(self.brackets.last(), Some((_, b'['))) && !close.step(-2).is(Kind::Dress);
        if is_listed && self.purpose == Purpose::Answer {
            let size = self.size().or(self.expected_size).unwrap_or(self.last_size().max(1));
            return self.board(Placement::empty(size, close.line.number));
        }
        self.says_none |= close.text() == "]" || close.line.len() == 2;
        self.idle_size = None;
        Ok(())
    }

    fn enter_strays(&mut self, line: &Line) -> Result<()> {
        let by_square = self.form.by_square;
        let is_puzzle = matches!(self.purpose, Purpose::Puzzle | Purpose::Map);
        let mut pairs: Vec<_> = line.pairs().into_iter().map(|(_, pair)| pair).collect();
        // In `queen at 3 and 4` or `x=3, y=4`, the numbers may be its square.
        let figures = line.left().filter(|at| matches!(at.kind(), Kind::Figure(_)));
        if let [.., row, column] = figures.map(|at| at.whole() as usize).collect::<Vec<_>>()[..]
            && by_square
            && !line.is_taken()
            && (line.mentions(Sense::Queen) || line.words().all(|word| word.len() == 1))
        {
            pairs.push((row, column));
        }
        let squares = line.left().filter(|at| at.is(Kind::Square));
        let mut chess: Vec<_> =
            squares.filter_map(|at| chess_squares(at.word())).flatten().collect();
        // `q1,q2,q3,q4` heads a table.
        if self.boards() == 0
            && chess.len() > 1
            && chess.iter().all(|square| square.1 == chess[0].1)
        {
            chess.clear();
        }
        // `Solution: 2413`
        let run_together =
            line.left().filter(|at| at.step(-2).means(Sense::Answer) && at.prev().text() == ":");
        let run_together =
            run_together.filter_map(At::digits).filter(|digits| digits.len() == self.last_size());
        let runs = line.runs().into_iter().filter(|run| run.len() > 2);
        let lists: Vec<Vec<u32>> =
            runs.map(|run| line.values(run).collect()).chain(run_together).collect();
        let found = lists
            .into_iter()
            .map(|list| (list.len(), Data::List(list), "a list of numbers"))
            .chain([
                (pairs.len(), Data::Pairs(pairs), "pairs of numbers"),
                (chess.len(), Data::Chess(chess), "chess squares"),
            ]);
        for (count, data, what) in found.filter(|&(count, ..)| count > 0) {
            // A few squares in a log cannot be an answer, but may belong to a puzzle.
            let is_doubtful = line.worded && count < SMALLEST;
            if !is_doubtful || by_square || is_puzzle && !matches!(data, Data::List(_)) {
                let may_restate = !(by_square && is_puzzle);
                let may_turn = !matches!(data, Data::List(_)) || count < line.len();
                self.strays.add(Stray {
                    data,
                    is_doubtful,
                    may_restate,
                    may_turn,
                    error: self.foreign(line, what),
                })?;
            }
        }
        Ok(())
    }

    fn enter_numbers(&mut self, line: &Line) -> Result<()> {
        if let Some(at) = line.lone_number() {
            return match line.size().filter(|_| self.has_totals()) {
                Some(size) => self.total(heading(at), Some(size), None),
                None => self.number(line.number, at.whole()),
            };
        }
        let boards = self.boards();
        let serials = [0, boards.saturating_sub(1), boards, boards + 1, self.last_size()];
        for run in line.runs().into_iter().filter(|run| run.len() == 1 && line.is_taken()) {
            let at = line.at(run.start);
            let is_serial = at.number().is_some_and(|value| serials.contains(&(value as usize)));
            if !is_serial || self.form.by_square && at.index > 0 {
                let cause = "is no part of the board beside it, nor its serial number";
                return Err(ReadError::at(line.number, format!("{} {cause}", excerpt(at.text()))));
            }
        }
        if self.purpose == Purpose::Answer && line.has(Kind::Total) {
            let is_loose = |word| is_among(word, "unique distinct different fundamental");
            let (size, may_be_unique) = (line.size(), line.words().any(is_loose));
            for at in line.left().filter(|at| at.is(Kind::Total)) {
                self.total(heading(at), size, Some(may_be_unique))?;
            }
        }
        let last = line.at(line.len()).prev();
        if matches!(last.kind(), Kind::Figure(_))
            && last.every(-1).take(3).any(|at| at.means(Sense::Answer))
        {
            self.reply = Some(heading(last));
        }
        Ok(())
    }

    /// Tells of each stretch of the line that went unused.
    fn tell_passed(&mut self, line: &Line) {
        let is_number = line.lone_number().is_some();
        let is_passed = |at: &At| match at.kind() {
            Kind::Open | Kind::Close | Kind::Size(_) => false,
            Kind::Total => self.purpose != Purpose::Answer,
            _ => !at.is_number() || !is_number,
        };
        let passed: Vec<usize> = line.left().filter(is_passed).map(|at| at.index).collect();
        let stretches =
            passed.chunk_by(|a, b| a + 1 == *b).map(|run| line.span(run[0]..run[0] + run.len()));
        let texts =
            stretches.chain([&line.comment[..]]).filter(|text| !matches!(*text, "" | ":" | "="));
        let texts: Vec<String> = texts.take(MOST_TOLD).map(excerpt).collect();
        if !texts.is_empty() {
            self.account.line(line.number, format_args!("passed over {}", texts.join(", ")));
        }
    }
}
