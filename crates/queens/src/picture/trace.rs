//! The page that plays a search: the player's source files and a recording, joined into one file.
//! `player/timeline.js` describes the recording as the page reads it.

use serde_json::{Value, json};

use super::markup::{counted, escape, grouped};
use super::pieces::QUEEN;
use crate::backtrack::Move;
use crate::backtrack::record::{self, Recording, Step};
use crate::{Board, Conflict, Error, Square, Textbook};

const PAGE: &str = include_str!("player/player.html");
const STYLES: [(&str, &str); 2] = [
    ("page.css", include_str!("player/page.css")),
    ("search.css", include_str!("player/search.css")),
];
const SCRIPTS: [(&str, &str); 7] = [
    ("dom.js", include_str!("player/dom.js")),
    ("timeline.js", include_str!("player/timeline.js")),
    ("methods.js", include_str!("player/methods.js")),
    ("board.js", include_str!("player/board.js")),
    ("panels.js", include_str!("player/panels.js")),
    ("transport.js", include_str!("player/transport.js")),
    ("main.js", include_str!("player/main.js")),
];

/// A recorded search, to be written as one HTML page that plays it step by step, offline.
///
/// ```
/// use queens::picture::Trace;
/// use queens::{Board, Textbook};
///
/// let trace = Trace::new(&Board::new(6)?, Textbook::Flags)?.title("Lesson 3");
/// assert!(!trace.is_cut());
/// assert!(trace.to_html().contains("<title>Lesson 3</title>"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug)]
pub struct Trace {
    board: Board,
    method: Textbook,
    recording: Recording,
    title: Option<String>,
}

impl Trace {
    /// The largest board.
    pub const MAX_SIZE: usize = record::MAX_SIZE;
    /// The steps that [`new`](Self::new) records: enough for all of n = 9 by any method.
    pub const DEFAULT_STEPS: usize = 100_000;
    /// The most steps in a page: enough for all of n = 10 by any method.
    pub const MAX_STEPS: usize = 500_000;

    /// Records the search of `board` by `method`, cut after [`DEFAULT_STEPS`](Self::DEFAULT_STEPS).
    /// Fails if the board is larger than [`MAX_SIZE`](Self::MAX_SIZE).
    pub fn new(board: &Board, method: Textbook) -> Result<Self, Error> {
        Self::with_steps(board, method, Self::DEFAULT_STEPS)
    }

    /// Like [`new`](Self::new), but cut after `steps`, from 1 to [`MAX_STEPS`](Self::MAX_STEPS).
    pub fn with_steps(board: &Board, method: Textbook, steps: usize) -> Result<Self, Error> {
        board.require_size(Self::MAX_SIZE, "a trace")?;
        if !(1..=Self::MAX_STEPS).contains(&steps) {
            return Err(Error::Setting(format!(
                "{steps} steps is out of range: a trace holds from 1 to {}",
                grouped(Self::MAX_STEPS)
            )));
        }
        let recording = record::record(method, &board.allowed_columns(), steps);
        Ok(Self { board: board.clone(), method, recording, title: None })
    }

    /// Sets the page's title.
    #[must_use]
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// The number of steps recorded. A step tries a square, places or removes a queen, or reports a
    /// solution.
    pub fn steps(&self) -> usize {
        self.recording.steps.len()
    }

    /// Whether the search goes on past the last step recorded. The page says so too.
    pub fn is_cut(&self) -> bool {
        self.recording.cut
    }

    /// The page.
    pub fn to_html(&self) -> String {
        let mut page = PAGE.to_owned();
        for (name, source) in STYLES {
            let link = format!(r#"<link rel="stylesheet" href="{name}">"#);
            page = page.replace(&link, &format!("<style>\n{source}</style>"));
        }
        for (name, source) in SCRIPTS {
            let link = format!(r#"<script src="{name}">"#);
            page = page.replace(&link, &format!("<script>\n{source}"));
        }
        let usual = || format!("{} by backtracking", counted(self.board.size(), "queen", "queens"));
        let title = self.title.clone().filter(|title| !title.trim().is_empty());
        // The title goes in last, so that nothing in it is taken for a placeholder.
        page.replace(r#""{{recording}}""#, &self.to_json().to_string())
            .replace("{{title}}", &escape(&title.unwrap_or_else(usual)))
    }

    /// Holds none of the user's text, and no `<` that could end its script element.
    fn to_json(&self) -> Value {
        let pair = |square: Square| [square.row, square.column];
        let step = |step: &Step| match *step {
            Step::Moved(what, square, number) => [kind(what), square.row, square.column, number],
            Step::Solved => [SOLVED, 0, 0, 0],
        };
        // As strings, since JavaScript's numbers hold only 53 bits.
        let words = |memory: &Vec<u64>| {
            memory.iter().map(|word| format!("{word:x}")).collect::<Vec<_>>().join(" ")
        };
        let conflict = match self.board.conflict() {
            Some(Conflict::Attack(a, b)) => vec![pair(a), pair(b)],
            Some(Conflict::Blocked(queen)) => vec![pair(queen)],
            None => Vec::new(),
        };
        json!({
            "size": self.board.size(),
            "method": self.method.to_string(),
            "given": self.board.queens().map(pair).collect::<Vec<_>>(),
            "blocked": self.board.blocked().map(pair).collect::<Vec<_>>(),
            "allowed": self.board.allowed_columns(),
            "conflict": conflict,
            "cut": self.recording.cut,
            "steps": self.recording.steps.iter().flat_map(step).collect::<Vec<_>>(),
            "looks": self.recording.looks,
            "memories": self.recording.memories.iter().map(words).collect::<Vec<_>>(),
            "queen": QUEEN,
        })
    }
}

/// The kinds of step, numbered as in the player's `KINDS`.
const SOLVED: usize = 4;

fn kind(what: Move) -> usize {
    match what {
        Move::Refuted => 0,
        Move::Safe => 1,
        Move::Placed => 2,
        Move::Removed => 3,
    }
}
