//! The player's source files and a recording, joined into one page. `timeline.js` describes the
//! recording as the page reads it.

use serde_json::{Value, json};

use super::markup::escape;
use super::pieces::QUEEN;
use crate::backtrack::TraceMethod;
use crate::backtrack::record::{RecordedStep, Recording};
use crate::{Board, Conflict, Square};

macro_rules! named_sources {
    ($($name:literal),*) => { &[$(($name, include_str!($name))),*] };
}

const PAGE: &str = include_str!("player.html");
const STYLES: &[(&str, &str)] = named_sources![
    "page.css",
    "layout.css",
    "controls.css",
    "board.css",
    "panels.css",
    "history.css"
];
const SCRIPTS: &[(&str, &str)] = named_sources![
    "dom.js",
    "timeline.js",
    "shapes.js",
    "method.js",
    "safety.js",
    "backtracking.js",
    "forward.js",
    "repair.js",
    "board.js",
    "panels.js",
    "solutions.js",
    "drawing.js",
    "tree.js",
    "chart.js",
    "address.js",
    "transport.js",
    "keys.js",
    "player.js",
    "main.js"
];

/// The one of the player's `KINDS` that is no `Action`.
const SOLVED: usize = 4;

/// `recording` is what [`to_json`] makes.
pub(super) fn page(title: &str, recording: &Value) -> String {
    let mut page = PAGE.to_owned();
    for (name, source) in STYLES {
        let link = format!(r#"<link rel="stylesheet" href="{name}">"#);
        page = page.replace(&link, &format!("<style>\n{source}</style>"));
    }
    for (name, source) in SCRIPTS {
        let link = format!(r#"<script src="{name}">"#);
        page = page.replace(&link, &format!("<script>\n{source}"));
    }
    // The title goes in last, so that nothing in it is taken for a placeholder.
    page.replace(r#""{{recording}}""#, &recording.to_string()).replace("{{title}}", &escape(title))
}

/// Holds none of the user's text, and no `<` that could end its script element.
pub(super) fn to_json(
    board: &Board,
    method: TraceMethod,
    seed: u64,
    recording: &Recording,
) -> Value {
    let pair = |square: Square| [square.row, square.column];
    let step = |step: &RecordedStep| match *step {
        RecordedStep::Acted(what, square, number) => {
            [what as usize, square.row, square.column, number]
        }
        RecordedStep::Solved => [SOLVED, 0, 0, 0],
    };
    // As strings, since JavaScript's numbers hold only 53 bits.
    let words = |memory: &Vec<u64>| {
        memory.iter().map(|word| format!("{word:x}")).collect::<Vec<_>>().join(" ")
    };
    let conflict = match board.conflict() {
        Some(Conflict::Attack(a, b) | Conflict::Clash(a, b, _)) => vec![pair(a), pair(b)],
        Some(Conflict::Blocked(queen)) => vec![pair(queen)],
        None => Vec::new(),
    };
    json!({
        "size": board.size(),
        "method": method.to_string(),
        "seed": seed.to_string(),
        "given": board.queens().map(pair).collect::<Vec<_>>(),
        "blocked": board.blocked().map(pair).collect::<Vec<_>>(),
        "allowed": board.allowed_columns(),
        "conflict": conflict,
        "cut": recording.cut,
        "steps": recording.steps.iter().flat_map(step).collect::<Vec<_>>(),
        "looks": recording.looks,
        "memories": recording.memories.iter().map(words).collect::<Vec<_>>(),
        "queen": QUEEN,
    })
}
