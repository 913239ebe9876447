//! `queens hint`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use queens::Square;
use queens::hint::{Hinter, Hints, StepKind};
use queens::picture::{Gallery, Picture};
use queens::text::Base;
use serde_json::json;

use crate::amounts::parse_timeout;
use crate::input::{BoardArgs, Game, RulesFlag, is_piped};
use crate::outcome::{Label, Outcome, Status, note};
use crate::picture_file::{self, PictureFlags};
use crate::terminal_board;

const EXAMPLES: &str = "Examples:
  queens hint screenshot.png --rules regions
  queens hint map.txt --rules regions --queen 1,2 --block 3,3
  queens hint map.txt --rules regions --all -o steps.png
  queens hint 8 --queen b4 --queen d5";

/// Give the easiest next step of a puzzle, and its reason
///
/// Your moves are the crowns and crosses on a screenshot, and the squares of --queen and --block.
/// If any is wrong, it is named instead and the exit status is 1, as it is for a puzzle that has no
/// solution. Squares that a queen attacks count as crossed out.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("queen", |it| it.help("A queen that you have placed: ROW,COLUMN from 1 at the top left, or a chess square such as b4; repeatable")))]
#[command(mut_arg("block", |it| it.help("A square that you have crossed out; repeatable")))]
pub struct Args {
    /// Give every step to the end, and the puzzle's difficulty
    #[arg(long)]
    all: bool,
    /// Print an object for each puzzle, with its steps as data
    #[arg(long)]
    json: bool,
    /// The number of the first row and column in JSON. Sentences always count from 1
    #[arg(long, value_name = "0|1", default_value_t, requires = "json")]
    base: Base,
    /// Draw the steps too: a name that ends in .svg or .png, or - for only SVG on standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureFlags,
    /// Give up on a puzzle after so long, with status 3
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    #[arg(allow_negative_numbers = true)]
    timeout: Option<Duration>,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: Args) -> Outcome {
    args.output.iter().try_for_each(|path| picture_file::require_writable(path))?;
    let is_quiet = args.output.as_deref().is_some_and(is_piped);
    ensure!(!(is_quiet && args.json), "--json and -o - cannot both have standard output");
    let (mut status, mut pictures, mut gap) = (Status::Done, Vec::new(), "");
    for game in args.board.games(args.rules.rules, (Hinter::MAX_SIZE, "a hint"))? {
        let (label, game) = game?;
        let hints = args.hints(&game, label)?;
        status = status.max(if hints.is_wrong() { Status::No } else { Status::Done });
        if args.output.is_some() && pictures.len() <= Gallery::MAX_BOARDS {
            pictures.extend(Picture::of_hints(&game.puzzle, &game.moves, &hints, &game.colours)?);
        }
        let written = match () {
            () if is_quiet => Ok(()),
            () if args.json => writeln!(io::stdout(), "{}", args.json(&game, &hints)),
            () => {
                terminal_board::write(io::stdout(), &format!("{gap}{}", args.text(&game, &hints)))
            }
        };
        written.context("cannot write the hint")?;
        gap = "\n";
    }
    if let Some(path) = &args.output {
        args.picture.write(Gallery::new(pictures)?, path)?;
    }
    Ok(status)
}

impl Args {
    fn hints(&self, game: &Game, label: Label) -> anyhow::Result<Hints> {
        let hinter = Hinter::new().region_names(&game.region_names);
        let hinter = self.timeout.into_iter().fold(hinter, Hinter::timeout);
        let ask = if self.all { Hinter::explain } else { Hinter::hint };
        let hints = ask(&hinter, &game.puzzle, &game.moves).map_err(|error| label.blame(error))?;
        let is_unsolvable = hints.steps[0].kind == StepKind::NoSolution;
        if !game.colours.is_empty() && (hints.several_solutions || is_unsolvable) {
            note(
                "a published puzzle has exactly one solution: see that the picture shows the whole board",
            );
        }
        Ok(hints)
    }

    fn text(&self, game: &Game, hints: &Hints) -> String {
        let is_walk = self.all && !hints.is_wrong();
        let marked = if is_walk { &[][..] } else { &hints.steps };
        let mut text =
            terminal_board::show(&game.puzzle, &game.moves, marked, &game.colours) + "\n";
        for (number, step) in (1..).zip(&hints.steps) {
            let number = if is_walk { format!("{number}. ") } else { String::new() };
            text += &format!("{number}{}\n", step.sentence);
        }
        let is_guess = hints.steps[0].kind == StepKind::Guess;
        match hints.difficulty {
            Some(difficulty) => text + &format!("Difficulty: {difficulty}\n"),
            None if is_walk && hints.several_solutions => {
                text + "Difficulty: none, since the puzzle has several solutions\n"
            }
            None if is_walk => text + "Difficulty: beyond hard, since it needs a guess\n",
            None if hints.several_solutions && !is_guess => {
                text + "The puzzle has several solutions.\n"
            }
            None => text,
        }
    }

    fn json(&self, Game { puzzle, moves, .. }: &Game, hints: &Hints) -> serde_json::Value {
        let pair = |at: &Square| [at.row, at.column].map(|line| line + self.base as usize);
        let pairs = |squares: &[Square]| squares.iter().map(pair).collect::<Vec<_>>();
        let rows = puzzle.map().map(|map| {
            let label = |row, column| map.label(map.region((row, column))?);
            let row = |row| (0..map.size()).map(|column| label(row, column)).collect::<Vec<_>>();
            (0..map.size()).map(row).collect::<Vec<_>>()
        });
        let mut object = hints.to_json(self.base);
        object["size"] = json!(puzzle.size());
        object["rules"] = json!(puzzle.rules().to_string());
        object["map"] = json!(rows);
        object["moves"] =
            json!({ "queens": pairs(&moves.queens), "crosses": pairs(&moves.crosses) });
        object
    }
}
