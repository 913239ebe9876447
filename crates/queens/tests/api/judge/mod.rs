//! The judge, on functions written here. Programs in other languages are in the suite `judge`.

mod printing;

use std::time::Duration;

use queens::judge::{Expect, Judge, Reply, Report, ReportFormat, ReportWriter};
use queens::leetcode::{solve_n_queens, total_n_queens};
use queens::{Control, Error};
use serde_json::json;

fn test(judge: Judge, mut reply: impl FnMut(i32) -> Reply) -> Report {
    judge.test_function(|size, _| Ok(reply(size as i32))).unwrap()
}

fn value(value: serde_json::Value) -> Reply {
    Reply::Value(value.to_string())
}

/// What is said to have come, if `reply` is the answer for size 4.
fn got(expect: Option<Expect>, reply: Reply) -> Option<String> {
    let report = test(Judge::new().sizes(4..=4).expect(expect), |_| reply.clone());
    report.failure().map(|failure| failure.got().into())
}

#[test]
fn right_answers_get_their_times_and_no_cause() {
    let boards = test(Judge::new(), |n| value(solve_n_queens(n).into_iter().rev().collect()));
    let counts = test(Judge::new(), |n| value(total_n_queens(n).into()));
    for (report, last) in [(boards, "the boards are"), (counts, "the count is")] {
        assert!(report.is_ok() && report.likely_cause().is_none());
        assert!(report.times().iter().map(|&(size, _)| size).eq(1..=9));
        assert!(report.to_string().ends_with(&format!("ok: {last} right for sizes 1 to 9")));
    }
}

#[test]
fn a_wrong_board_is_drawn_with_its_attacks() {
    let boards = json!([["Q...", "..Q.", "Q...", "...Q"], [".Q..", "...Q", "Q...", "..Q."]]);
    let report = test(Judge::new().sizes(4..=9), |_| value(boards.clone()));
    let expected = r"size  4: failed
expected: 2 boards
got:      2 boards (1 wrong, 1 missing)
board 1 is not a solution:
    [Q] .  .  .
     |  \  Q  .
    [Q] .  \  .
     .  .  . [Q]
the queens at row 1, column 1 and at row 3, column 1 attack along a column
the queens at row 1, column 1 and at row 4, column 4 attack along a diagonal
wrong: the program fails at size 4";
    assert_eq!(report.to_string(), expected);
}

#[test]
fn larger_sizes_tell_the_cause_of_the_smallest_failure() {
    let mut asked = Vec::new();
    let report = test(Judge::new(), |n| {
        asked.push(n);
        value(solve_n_queens(n).into_iter().take(1).collect())
    });
    assert_eq!(report.failure().unwrap().size(), Some(4));
    assert_eq!(report.likely_cause().unwrap().kind(), "first-only");
    assert_eq!(asked, [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn a_value_is_held_to_what_leetcode_takes() {
    let right = solve_n_queens(4);
    let cells = |row: &String| row.chars().collect::<Vec<_>>();
    let split: Vec<Vec<_>> = right.iter().map(|rows| rows.iter().map(cells).collect()).collect();
    for (expect, answer, words) in [
        (Expect::Boards, json!(null), "must return"),
        (Expect::Boards, json!(2), "not a list of boards"),
        (Expect::Boards, json!(split), "lists and not strings"),
        (Expect::Boards, json!(right[0]), "item 1 is not a list"),
        (Expect::Boards, json!([[1, 3, 0, 2]]), "not a string"),
        (Expect::Boards, json!([["_Q__"]]), "holds '_'"),
        (Expect::Boards, json!([[".Q..", "...Q"]]), "2 high, but has a row 4 wide"),
        (Expect::Boards, json!([right[0], right[1], right[0]]), "3 boards (1 repeated)"),
        (Expect::Count, json!(right), "not a whole number"),
        (Expect::Count, json!(2.0), "not a whole number"),
        (Expect::Count, json!(-2), "not a whole number"),
    ] {
        let got = got(Some(expect), value(answer)).unwrap();
        assert!(got.contains(words), "{got}");
    }
}

#[test]
fn text_may_hold_boards_a_count_or_both() {
    let both = "2 4 1 3\n3 1 4 2\n";
    for (expect, text, expected) in [
        (None, "Found 2 solutions", None),
        (None, "Found 3 solutions", Some("3")),
        (None, both, None),
        (None, "", Some("0 boards (2 missing)")),
        (None, &format!("{both}Total: 5"), Some("2 boards (a total of 5)")),
        (Some(Expect::Count), &format!("{both}Total: 2"), None),
        (Some(Expect::Count), &format!("{both}Total: 5"), Some("5")),
        (Some(Expect::Count), "", Some("output that holds no answer")),
        (Some(Expect::Boards), "2", Some("the count 2, and no boards")),
    ] {
        assert_eq!(got(expect, Reply::Text(text.into())).as_deref(), expected, "{text}");
    }
}

#[test]
fn any_words_may_say_that_there_is_no_solution() {
    for words in ["", "Not possible", "-1", "0", "[]", "No solution exists"] {
        let report = test(Judge::new().sizes(2..=4), |_| Reply::Text(words.into()));
        assert_eq!(report.failure().unwrap().size(), Some(4), "{report}");
    }
}

#[test]
fn a_broken_board_does_not_say_so() {
    let report = test(Judge::new().sizes(2..=4), |_| Reply::Text("[['Q.', 'Q']]".into()));
    assert_eq!(report.failure().unwrap().size(), Some(2), "{report}");
}

#[test]
fn a_crash_shows_the_end_of_its_error_and_commands_no_terminal() {
    let error = format!("{}\u{1b}[2Jthe end", "a frame\n".repeat(100));
    let report = test(Judge::new(), |_| Reply::Crashed(error.clone()));
    let failure = report.failure().unwrap();
    assert_eq!((failure.kind(), failure.output().lines().count()), ("crash", 20));
    assert!(failure.output().ends_with("\n[2Jthe end"));
}

#[test]
fn a_late_answer_is_a_timeout() {
    let report = test(Judge::new().timeout(Duration::from_millis(1)), |_| {
        std::thread::sleep(Duration::from_millis(5));
        value(1.into())
    });
    assert_eq!(report.failure().unwrap().kind(), "timeout");
}

#[test]
fn what_cannot_be_tested_is_an_error() {
    let refusal = |judge: Judge| judge.test_function(|_, _| Ok(value(1.into()))).unwrap_err();
    for (first, last) in [(0, 4), (1, 21)] {
        assert!(matches!(refusal(Judge::new().sizes(first..=last)), Error::Size { .. }));
    }
    let control = Control::new();
    control.cancel();
    assert!(matches!(refusal(Judge::new().control(control)), Error::Cancelled));
    assert!(matches!(Judge::new().test_command([""; 0]), Err(Error::Setting(_))));
}

#[test]
fn an_error_message_is_no_answer_and_the_kind_of_answer_may_not_change() {
    let boards = |n| Reply::Text(json!(solve_n_queens(n)).to_string());
    let count = |n| Reply::Text(total_n_queens(n).to_string());
    let error = Reply::Text("Error: list index out of range".into());
    for (size, report) in [
        (2, test(Judge::new(), |n| if n == 2 { error.clone() } else { boards(n) })),
        (6, test(Judge::new(), |n| if n < 6 { boards(n) } else { count(n) })),
        (6, test(Judge::new(), |n| if n < 6 { count(n) } else { boards(n) })),
    ] {
        assert_eq!(report.failure().and_then(|it| it.size()), Some(size), "{report}");
    }
}

#[test]
fn one_solution_is_checked_at_any_size() {
    // Two to the right in each row, which fails if 2 or 3 divides the size.
    let steps = |n: i32| value((0..n).map(|row| row * 2 % n).collect());
    let judge = Judge::new().expect(Expect::One).keep_going(true);
    let report = test(judge.clone().sizes([25, 1, 1000, 100_001, 1005]), steps);
    assert!(report.times().iter().map(|it| it.0).eq([1, 25, 100_001]), "{report}");
    assert!(report.failures().iter().map(|it| it.size()).eq([Some(1000), Some(1005)]));
    assert!(report.to_string().len() < 3000 && report.likely_cause().is_none(), "{report}");
    let report = test(judge.sizes(1..=4), |_| value(json!(null)));
    assert!(report.times().iter().map(|it| it.0).eq([2, 3]), "{report}");
}

#[test]
fn mistakes_with_the_same_output_are_only_possible_causes() {
    let report = test(Judge::new(), |_| value(0.into()));
    let kinds: Vec<_> = report.possible_causes().iter().map(|cause| cause.kind()).collect();
    assert_eq!((report.likely_cause(), kinds), (None, vec!["short-loop", "no-base-case"]));
}

#[test]
fn a_programs_words_stay_text_in_xml() {
    let report = test(Judge::new(), |_| Reply::Crashed("</failure>&\u{0}]]>".into()));
    let mut writer = ReportWriter::new(Vec::new(), ReportFormat::Junit);
    writer.add(&report).unwrap();
    let xml = String::from_utf8(writer.finish().unwrap()).unwrap();
    assert!(xml.contains("&lt;/failure&gt;&amp;]]&gt;"), "{xml}");
}
