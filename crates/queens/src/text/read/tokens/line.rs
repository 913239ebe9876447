//! A line and its tokens. A shape marks the tokens that it takes, and the ledger sees the rest.

use std::iter::successors;
use std::ops::Range;

use super::words::{BLOCK, INDEX, QUEEN, SIZE, Sense, is_among};

/// Numbers too large to hold are clamped to this.
pub const CLAMPED: u32 = u32::MAX - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(u32),
    /// A number with a minus sign, and its magnitude.
    Negative(u32),
    /// `1/4`, `1: 4` or `row 1, column 4`.
    Pair(u32, u32),
    /// One chess square, or several run together.
    Square,
    /// One symbol of a grid, or several run together.
    Cells,
    Fen,
    /// A name with its arguments, such as `queen(1,4)`.
    Fact,
    Open,
    Close,
    /// `n = 8`
    Size(u32),
    /// The number in `92 solutions` or `Total: 92`.
    Total,
    Word(Sense),
    /// A whole number that a word explains, as in `conflicts: 12`.
    Figure(u32),
    /// What is surely no data: a time, a date, a serial number, a bullet, a tick.
    Dress,
    /// A colon, an arrow or the like, until the phrases have been found. Later, part of a frame.
    Sign,
    /// None of the others. Beside data, it is damage.
    Odd,
    /// What stands before the first token and after the last.
    Edge,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub taken: bool,
    /// Where it stands in the line, which is never longer than 2 GiB.
    pub start: u32,
    pub end: u32,
}

/// A line without its ending, or a piece of a very long one.
#[derive(Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
    pub comment: String,
    /// Whether an earlier piece of the line came before, and whether another follows.
    pub resumes: bool,
    pub goes_on: bool,
    pub tokens: Vec<Token>,
    /// Whether it has words, other than a label such as `Solution 2:`.
    pub worded: bool,
    /// Whether any token is taken.
    pub(super) is_taken: bool,
}

/// A token where it stands, or a place off either end of the line.
#[derive(Clone, Copy)]
pub struct At<'l> {
    pub line: &'l Line,
    pub index: usize,
}

impl Line {
    pub fn at(&self, index: usize) -> At<'_> {
        At { line: self, index }
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// Whether it has neither a token nor a comment.
    pub fn is_blank(&self) -> bool {
        self.tokens.is_empty() && self.comment.is_empty()
    }

    /// Whether it is a comment and nothing else.
    pub fn is_comment(&self) -> bool {
        self.tokens.is_empty() && !self.comment.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = At<'_>> + Clone {
        (0..self.len()).map(|index| self.at(index))
    }

    /// The tokens that are not taken.
    pub fn left(&self) -> impl Iterator<Item = At<'_>> + Clone {
        self.all().filter(|at| !at.is_taken())
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    /// The text from the first of some tokens to the last.
    pub fn span(&self, tokens: Range<usize>) -> &str {
        &self.text
            [self.tokens[tokens.start].start as usize..self.tokens[tokens.end - 1].end as usize]
    }

    /// The runs of letters in the line and in its comments.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let texts = [&self.text, &self.comment].into_iter();
        texts.flat_map(|text| text.split(|c: char| !c.is_alphabetic())).filter(|w| !w.is_empty())
    }

    pub fn mentions(&self, sense: Sense) -> bool {
        self.words().any(|word| Sense::of(word) == sense)
    }

    /// The size that the line states, unless it states several.
    pub fn size(&self) -> Option<usize> {
        let mut sizes = self.tokens.iter().filter_map(|token| match token.kind {
            Kind::Size(size) => Some(size as usize),
            _ => None,
        });
        sizes.next().filter(|&first| sizes.all(|size| size == first))
    }

    /// The number that is all the data on the line, if it is not taken.
    pub fn lone_number(&self) -> Option<At<'_>> {
        let mut data = self.all().filter(|at| at.is_data() && !at.is(Kind::Cells));
        data.next().filter(|at| at.number().is_some() && !at.is_taken() && data.next().is_none())
    }

    pub fn take(&mut self, tokens: Range<usize>) {
        self.is_taken |= !tokens.is_empty();
        self.tokens[tokens].iter_mut().for_each(|token| token.taken = true);
    }

    pub fn is_taken(&self) -> bool {
        self.is_taken
    }
}

impl<'l> At<'l> {
    pub fn step(self, steps: isize) -> Self {
        self.line.at(self.index.wrapping_add_signed(steps))
    }

    pub fn next(self) -> Self {
        self.step(1)
    }

    pub fn prev(self) -> Self {
        self.step(-1)
    }

    /// This token and every so many after it, or before it if `steps` is negative.
    pub fn every(self, steps: isize) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), move |at| Some(at.step(steps))).take_while(|at| !at.is(Kind::Edge))
    }

    pub fn kind(self) -> Kind {
        self.line.tokens.get(self.index).map_or(Kind::Edge, |token| token.kind)
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn is_taken(self) -> bool {
        self.line.tokens.get(self.index).is_some_and(|token| token.taken)
    }

    pub fn is_word(self) -> bool {
        matches!(self.kind(), Kind::Word(_))
    }

    pub fn means(self, sense: Sense) -> bool {
        self.is(Kind::Word(sense))
    }

    /// Whether it is one of these words, in either case.
    pub fn says(self, words: &str) -> bool {
        is_among(self.word(), words)
    }

    /// Whether it is a number of either sign that no word explains.
    pub fn is_number(self) -> bool {
        matches!(self.kind(), Kind::Number(_) | Kind::Negative(_))
    }

    pub fn number(self) -> Option<u32> {
        if let Kind::Number(value) = self.kind() { Some(value) } else { None }
    }

    /// Its number in full, however long, and with or without commas.
    pub fn whole(self) -> u128 {
        self.word().split('.').next().unwrap_or("").replace(',', "").parse().unwrap_or(u128::MAX)
    }

    /// Whether it could be part of a board.
    pub fn is_data(self) -> bool {
        use Kind::{Cells, Fact, Fen, Pair, Square};
        self.is_number() || matches!(self.kind(), Pair(..) | Square | Cells | Fen | Fact)
    }

    /// Whether it is one symbol of a grid by itself.
    pub fn is_cell(self) -> bool {
        self.is(Kind::Cells) && self.text().chars().nth(1).is_none()
    }

    pub fn text(self) -> &'l str {
        if self.is(Kind::Edge) { "" } else { self.line.span(self.index..self.index + 1) }
    }

    /// Its text without the punctuation round it.
    pub fn word(self) -> &'l str {
        self.text().trim_matches(|c: char| !c.is_alphanumeric())
    }

    /// The separators before it, or at the end of the line.
    pub fn gap(self) -> &'l str {
        let Line { text, tokens, .. } = self.line;
        let start = tokens.get(self.prev().index).map_or(0, |token| token.end as usize);
        let end = tokens.get(self.index).map_or(text.len(), |token| token.start as usize);
        if self.index > tokens.len() { "" } else { &text[start..end] }
    }

    /// The name and the arguments of a fact.
    pub fn fact(self) -> Option<(&'l str, &'l str)> {
        let text = self.text().strip_suffix(')').filter(|_| self.is(Kind::Fact))?;
        text.trim_start_matches('.').split_once('(')
    }

    /// Whether it is a fact about a board, and no call such as `queens(8)` or rule with variables.
    pub fn is_known_fact(self) -> bool {
        self.fact().is_some_and(|(name, arguments)| {
            let names = if arguments.contains(',') { [QUEEN, BLOCK] } else { [INDEX, SIZE] };
            names.iter().any(|names| is_among(name.trim_start_matches('-'), names))
                && arguments.trim_start().starts_with(|c: char| c.is_ascii_digit())
        })
    }

    /// Whether it is such a fact, and does not follow words, as it may in a log or a title.
    pub fn is_sure_fact(self) -> bool {
        self.is_known_fact() && (self.index == 0 || !self.line.worded)
    }
}
