//! `hint`, screenshots as boards, `generate --difficulty` and `draw --solved`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use serde_json::json;

use crate::run::{FOLDER, objects, prints, queens, refuses};

const MAP: &str = "AABB\nCABB\nCCDB\nCDDD\n";
const STRIPES: &str = "AAAA\nBBBB\nCCCC\nDDDD\n";
const HOPELESS: &str = "ABCC\nCCCC\nDDDD\nDDDD\n";

/// A picture of [`MAP`], whose queens are crowns to the reader.
fn screenshot(folder: &Path, columns: &str) -> String {
    let [map, picture] =
        ["map.txt", "game.jpg"].map(|name| folder.join(name).display().to_string());
    fs::write(&map, MAP).unwrap();
    prints(
        &format!("draw - --board {map} --rules regions --coordinates none -o {picture}.png"),
        columns,
    );
    // The content decides, and not the name.
    fs::rename(format!("{picture}.png"), &picture).unwrap();
    picture
}

#[test]
fn a_hint_shows_its_squares_and_gives_its_reason() {
    let expected = "    1  2  3  4
 1  A- A♛ B- B-
 2  C- A- B- B+
 3  C  C- D  B-
 4  C  D- D  D
";
    let text = prints("hint - --rules regions --queen 1,2 --block 3,4", MAP);
    assert!(text.starts_with(expected), "{text}");
    assert!(
        text.ends_with(
            "Region B has only one square left, so its queen goes at row 2, column 4.\n"
        )
    );
    queens("hint 4 --queen 1,1", "").code(1).stdout(contains(" 1   !  .  .  .\n"));
}

#[test]
fn all_the_steps_end_with_the_difficulty_that_was_generated() {
    for difficulty in ["easy", "medium", "hard"] {
        let maps = prints(&format!("generate 7 --seed 5 --count 3 --difficulty {difficulty}"), "");
        let text = prints("hint - --rules regions --all", &maps);
        assert_eq!(text.matches(&format!("\nDifficulty: {difficulty}\n")).count(), 3, "{text}");
    }
    assert!(prints("hint - --rules regions --all", STRIPES).ends_with("has several solutions\n"));
    assert!(prints("hint - --rules regions", STRIPES).contains("several solutions"));
    queens("hint - --rules regions --all", HOPELESS).code(1).stdout(contains("has no solution"));
}

#[test]
fn the_steps_as_data_reach_the_solution() {
    let all = objects(
        queens("hint - --rules regions --all --json --base 0", &[MAP, HOPELESS].join("\n")).code(1),
    );
    let steps = all[0]["steps"].as_array().unwrap().iter();
    let mut placed: Vec<_> =
        steps.map(|step| step["queen"].to_string()).filter(|it| it != "null").collect();
    placed.sort();
    assert_eq!(placed, ["[0,1]", "[1,3]", "[2,0]", "[3,2]"]);
    assert_eq!(
        (&all[0]["difficulty"], &all[0]["map"][1]),
        (&json!("easy"), &json!(["C", "A", "B", "B"]))
    );
    assert_eq!(all[1]["steps"][0]["kind"], "no-solution");
}

#[test]
fn a_picture_of_a_step_holds_its_sentence() {
    let svg = prints("hint - --rules regions --queen 1,2 --block 3,4 -o -", MAP);
    assert!(svg.starts_with("<svg") && svg.contains("Region B has only one square left"), "{svg}");
    let (folder, steps) =
        (tempfile::tempdir().unwrap(), prints("hint - --rules regions --all", MAP));
    let path = folder.path().join("steps.png");
    assert_eq!(prints(&format!("hint - --rules regions --all -o {}", path.display()), MAP), steps);
    assert!(fs::read(path).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn only_hint_takes_the_crowns_on_a_screenshot() {
    let folder = tempfile::tempdir().unwrap();
    let picture = screenshot(folder.path(), "Q...\n....\n....\n....\n");
    let wrong = queens(&format!("hint {picture} --rules regions"), "").code(1);
    wrong.stdout(contains("The queen at row 1, column 1 is wrong"));
    for (command, answer) in [("count", "1\n"), ("list --format columns", "2 4 1 3\n")] {
        let run =
            queens(&format!("{command} {picture} --rules regions"), "").success().stdout(answer);
        run.stderr(
            contains(" 2  C  A  B  B").and(contains("crowns (1) and crosses (0) are left out")),
        );
    }
    prints(&format!("check - --board {picture} --rules regions"), "2 4 1 3");
    assert_eq!(
        prints(&format!("draw {picture} --rules regions -o -"), ""),
        prints("draw - --rules regions -o -", MAP)
    );
}

#[test]
fn a_screenshot_may_be_piped_and_is_shown_in_its_own_colours() {
    let picture = fs::read(format!("{FOLDER}/regions/screenshot.png")).unwrap();
    let hint = |bytes: &[u8]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        command.args(["hint", "-", "--rules=regions"]).env_remove("NO_COLOR");
        command
            .envs([("CLICOLOR_FORCE", "1"), ("COLORTERM", "truecolor")])
            .write_stdin(bytes)
            .assert()
    };
    hint(&picture).success().stdout(
        contains("48;2;230;120;110m A").and(contains("Region C (blue) has only one square left")),
    );
    hint(&picture[..400])
        .code(2)
        .stdout("")
        .stderr(contains("standard input: the picture cannot be decoded"));
}

#[test]
fn an_answer_sheet_has_the_solution_of_each_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.txt");
    fs::write(&map, MAP).unwrap();
    let answer =
        prints(&format!("draw - --board {} --rules regions -o -", map.display()), "2 4 1 3");
    assert_eq!(prints("draw - --rules regions --solved -o -", MAP), answer);
    let run = queens("draw - --rules regions --solved -o -", &[MAP, STRIPES, HOPELESS].join("\n"))
        .code(1);
    let run =
        run.stderr(contains("board 2: the map has several").and(contains("board 3: no solution")));
    run.stdout(contains("with 0 queens; no solution"));
    assert!(prints("draw 8 --queen b4 --solved -o -", "").contains("with 8 queens"));
}

#[test]
fn bad_requests_say_why() {
    refuses(
        MAP,
        &[
            ("hint 65", "1 to 64"),
            ("hint 8 --queen 9,9", "--queen"),
            ("hint 8 -o step.gif", ".svg or .png"),
            ("hint 8 --json -o -", "cannot both"),
            ("solve regions/screenshot.png", "give --rules regions"),
            ("draw regions/screenshot.png -o -", "give --rules regions"),
            ("generate 4 --difficulty hard", "every map of size 4 is easy"),
            ("generate 9 --difficulty evil", "easy, medium"),
            ("draw - --solved --board 4 -o -", "--board"),
        ],
    );
}
