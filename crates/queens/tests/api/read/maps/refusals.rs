//! What is no map, and maps where boards are expected.

use queens::rules::Map;

use super::{FOUR, maps};
use crate::read::{answers, puzzles, reader};

#[test]
fn a_fault_is_named_with_its_line() {
    let long = format!("{}\n", "AB".repeat(33)).repeat(66);
    let wrong: Vec<String> = [
        ("AABB\nAABB\nCCCC\nCCCC\n", 4, "3 regions"),
        ("# top\nAABB\nCCDD\nEEDD\nEEDD\n", 4, "5 regions"),
        ("AABB\nCABB\nCCDB\n", 3, "3 rows of 4 squares"),
        ("AABB\nCABB\nCCDB\nCDDD\nCDDD\n", 5, "5 rows of 4 squares"),
        ("ABCD\nAABB\nCABB\nCCDB\nCDDD\n", 5, "5 rows of 4 squares"),
        ("AABB\nCAB\nCCDB\nCDDD\n", 2, "a row has 3 squares, but the row on line 1 has 4"),
        ("AAB\nCABB\nCCDB\nCDDD\n", 1, "a row has 3 squares, but the row on line 2 has 4"),
        ("1,1,2,2\n3,1,2,2\n3,3,4,2\n3,,4,4\n", 4, "a row has 3 squares"),
        ("[[1,1,2,2],[3,1,2,2],[3,3,4,2]]", 1, "3 rows of 4 squares"),
        ("[[1,1,2,2],\n[3,1,2,2],[3,3,4,2],[3,4,4,4],", 1, "never closed"),
        ("AABB\nCA?B\nCCDB\nCDDD\n", 1, "an emoji for each square"),
        ("red red pink pink\nblue red pink pink\nblue blue navy pink\n", 1, "looks like a row"),
        (
            "红,红,粉红,粉红\n蓝,红,粉红,粉红\n蓝,蓝,深蓝,粉红\n蓝,深蓝,深蓝,深蓝\n",
            1,
            "looks like a row",
        ),
        ("AABB\nCABB\nCCDB\nCDDD\n\nAAB", 6, "1 row of 3 squares"),
        ("AABB\nCABB\nCCDB\nCDDD\n\nAABB  AABB\n", 6, "looks like a row"),
        ("AABB\nCABB\nCCDB\nCDDD\n.Q..\n", 5, "1 row of 4"),
        ("AABB\nCABB\nCCDB\nCDDD\n\n5\n", 6, "no board follows the number 5"),
        ("A\n\nAABB\nCABB\nCCDB\nCDDD\n", 3, "by itself"),
        ("n = 5\nAABB\nCABB\nCCDB\nCDDD\n", 2, "has size 4, but line 1 says 5"),
        ("red,red,blue,blue\n", 1, "a letter, a number or an emoji"),
        ("AABB\nCABB\nCCDB\nCDDD\n\nAA.B\nCA.B\nC.DB\nCD.D\n", 6, "outline"),
        ("AABB\nCABB\nCCDB\nCDDD\nqueen at b4\n", 1, "comes with queens"),
        ("AABB\nCABB\nCCDB\nCDDD\nblocked: (1, 2)\n", 5, "--input-base"),
        (r#"{"rows": ["AABB", "CABB", "CCDB", "CDDD"], "queens": ["b4"]}"#, 1, "comes with queens"),
        ("Nothing here\n", 1, "no map was found"),
        (&long, 1, "66 squares, but a map may be 64 wide"),
    ]
    .into_iter()
    .filter_map(|(text, line, cause)| match maps(text) {
        Err(error) if error.line() == Some(line) && error.to_string().contains(cause) => None,
        other => Some(format!("{text:?}: {other:?}")),
    })
    .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(maps("\n").unwrap_err().to_string().contains("no map"));
    let error = reader("size=5").maps(FOUR.as_bytes()).unwrap().next().unwrap().unwrap_err();
    assert!(error.to_string().contains("--size says 5"));
    assert!(format!("{FOUR}\n{FOUR}").parse::<Map>().unwrap_err().to_string().contains("2 maps"));
}

#[test]
fn a_map_without_its_rule_names_the_rule() {
    for text in [
        "AABB\nCABB\nCCDB\nCDDD\n",
        "4\nAABB\nCABB\nCCDB\nCDDD\n",
        "1,1,2,2\n3,1,2,2\n3,3,4,2\n3,4,4,4\n",
        "1122\n3122\n3342\n3444\n",
        "[[3,3,1,1],[2,3,1,1],[2,2,0,1],[2,0,0,0]]",
        "10 10 2 2\n30 10 2 2\n30 30 4 2\n30 4 4 4\n",
        "🟥🟥🟦🟦\n⬜🟥🟦🟦\n⬜⬜🟩🟦\n⬜🟩🟩🟩\n",
        "{\"rows\": [\"AABB\", \"CABB\", \"CCDB\", \"CDDD\"]}",
        "AABB\nAABB\nCCCC\nCCCC\n",
    ] {
        let error = puzzles(text, "").unwrap_err().to_string();
        assert!(error.contains("--rules regions"), "{text}: {error}");
    }
    assert!(
        answers("AABB\nCABB\nCCDB\nCDDD\n", "")
            .unwrap_err()
            .to_string()
            .contains("--rules regions")
    );
    let error = reader("")
        .positions("1122\n3122\n3342\n3444\n".as_bytes())
        .unwrap()
        .find_map(Result::err)
        .unwrap();
    assert!(error.to_string().contains("--rules regions"));
}

#[test]
fn boards_that_make_a_square_are_still_boards() {
    let count =
        |boards: Result<String, _>| boards.map(|boards: String| boards.split(' ').count()).unwrap();
    assert_eq!(count(puzzles("2 4 1 3\n3 1 4 2\n2 4 1 3\n3 1 4 2\n", "")), 4);
    assert_eq!(count(puzzles("2 0 0 0\n0 1 0 0\n0 0 0 4\n0 4 0 0\n", "base=1")), 4);
    assert_eq!(count(puzzles("1122\n3122\n3342\n3444\n", "columns base=1")), 4);
    assert_eq!(count(answers("1 1 2 2\n3 1 2 2\n3 3 4 2\n3 4 4 4\n", "")), 4);
}
