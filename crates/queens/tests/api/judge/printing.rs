//! Right answers pass however programs print them, and wrong ones in the same words never do.

use queens::judge::{Expect, Judge, Reply};
use queens::{Board, solutions};

/// What comes first, what is printed for each board, what comes last, and what comes instead if
/// there is no solution. `<n>` is the size, `<k>` the number of the board and `<c>` the count.
/// `<Q .>` is a grid in these cells, `<0>` and `<1>` are columns, and `<list>` and `<pairs>` lists.
const STYLES: &[[&str; 4]] = &[
    ["", "", "<c>", "0"],
    ["Enter N: ", "", "<c>", "0"],
    ["Enter the number of queens: <n>\n", "", "Total solutions: <c>", "No solution exists"],
    ["", "", "There are <c> solutions for <n> queens", "There are 0 solutions for <n> queens"],
    [
        "",
        "",
        "The <n>-queens problem has <c> solutions.",
        "The <n>-queens problem has no solution.",
    ],
    ["", "", "N = <n>, count = <c>, time = 0.013 s", "N = <n>, count = 0, time = 0.001 s"],
    ["n? ", "", "Number of solutions on a <n>x<n> board: <c>\nTook 12 ms", "Not possible"],
    ["", "", "No. of solutions: <c>", "No. of solutions: 0"],
    ["", "", "Total no of solutions = <c>", "Total no of solutions = 0"],
    ["", "", "#1 <c>", "#1 0"],
    ["", "", "Case 1: <c>", "Case 1: 0"],
    ["", "", "解的个数：<c>", "解的个数：0"],
    ["Enter n (4-12): ", "", "Solutions: <c>", "Solutions: 0"],
    ["", "<Q .>\n", "", ""],
    ["", "<Q|.>\n", "<c>", "0"],
    ["Enter board size: ", "Solution <k>:\n<Q .>\n", "Total solutions: <c>", "No solutions found."],
    ["Enter the value of N\n", "<1 0>\n", "", "Solution does not exist"],
    ["Enter number of Queens:", "\n\nSolution <k>:\n\n<Q\t->", "", ""],
    ["- N Queens Problem Using Backtracking -\n\nEnter n:", "Solution #<k>\n<Q *>", "", "None"],
    ["Size: ", "<Q _>----------\n", "Found <c> solutions", "Found 0 solutions"],
    ["N: ", "Solution <k>\n<Q x>\n", "Total: <c>", "Total: 0"],
    ["", "<♛ ·>\n", "", "impossible"],
    ["Enter N: ", "<1>\n", "", "-1"],
    ["", "<0>\n", "", "No solution"],
    ["", "<1>\n", "", "no solute!"],
    ["", "<1>\n", "<c>", "0"],
    ["Enter n: ", "Solution <k>: <list>\n", "<c> solutions found", "0 solutions found"],
    ["Enter n: ", "<list>\n", "Done in 0.5 seconds", "[]"],
    ["", "[<1> ] ", "", "-1"],
    ["enter num of queens", "<1 0>\n", "", ""],
    ["N-Queens\n\nEnter Number Of Queens", "<Q .>\n", "", "No solution"],
    ["Please enter n (1-9) ", "<1>\n", "", ""],
    ["How many queens? ", "<pairs>\n", "", "None"],
    ["input n", "", "<c>", "0"],
    ["", "<pairs>\n", "", "There is no way to place <n> queens"],
    ["Solving for N = <n>\n", "<Q .>\n", "Number of solutions: <c>", "Error: no solution"],
];

fn board(style: &str, columns: &[usize]) -> String {
    let joined = |base: usize, comma| {
        columns.iter().map(|column| (column + base).to_string()).collect::<Vec<_>>().join(comma)
    };
    let pairs: Vec<_> = columns.iter().enumerate().collect();
    let text = style.replace("<0>", &joined(0, " ")).replace("<1>", &joined(1, " "));
    let text = text.replace("<list>", &format!("{columns:?}"));
    let text = text.replace("<pairs>", &format!("{pairs:?}"));
    let Some((before, (cells, after))) =
        text.split_once('<').and_then(|(before, rest)| Some((before, rest.split_once('>')?)))
    else {
        return text;
    };
    let cells: Vec<String> = cells.chars().map(String::from).collect();
    let row = |&queen: &usize| {
        let row = (0..columns.len()).map(|column| &*cells[if column == queen { 0 } else { 2 }]);
        row.collect::<Vec<_>>().join(cells[1].trim_matches('|')) + "\n"
    };
    format!("{before}{}{after}", columns.iter().map(row).collect::<String>())
}

fn printed([first, each, last, none]: [&str; 4], size: usize, boards: &[Vec<usize>]) -> String {
    let one = |(number, columns): (usize, &Vec<usize>)| {
        board(&each.replace("<k>", &number.to_string()), columns)
    };
    let (middle, last): (String, _) =
        ((1..).zip(boards).map(one).collect(), if boards.is_empty() { none } else { last });
    let text = format!("{first}{middle}{last}\n");
    text.replace("<n>", &size.to_string()).replace("<c>", &boards.len().to_string())
}

fn all(size: usize) -> Vec<Vec<usize>> {
    let columns = |one: queens::Solution| one.columns().iter().map(|&it| it as usize).collect();
    solutions(Board::new(size).unwrap()).unwrap().map(columns).collect()
}

/// The styles whose first failure, for these boards, is not at the `expected` size.
fn surprises(
    expect: Option<Expect>,
    expected: Option<usize>,
    boards: impl Fn(usize) -> Vec<Vec<usize>>,
) -> String {
    let styles = STYLES.iter().filter_map(|&[first, each, last, none]| {
        let is_one = expect == Some(Expect::One);
        let style = [first, each, if is_one { "" } else { last }, none];
        let report = (!is_one || !each.is_empty()).then(|| {
            let judge = Judge::new().sizes(1..=7).expect(expect);
            judge.test_function(|size, _| Ok(Reply::Text(printed(style, size, &boards(size)))))
        });
        match report? {
            Ok(report) if report.failure().and_then(|it| it.size()) == expected => None,
            Ok(report) => Some(format!("{style:?}\n{report}\n")),
            Err(error) => Some(format!("{style:?}\n{error}\n")),
        }
    });
    styles.collect()
}

#[test]
fn right_answers_pass_in_every_style() {
    let one = |size| all(size).into_iter().take(1).collect();
    let surprises = surprises(None, None, all) + &surprises(Some(Expect::One), None, one);
    assert!(surprises.is_empty(), "{surprises}");
}

#[test]
fn a_missing_board_fails_in_every_style() {
    for failing in [1, 4, 5, 6, 7] {
        let boards = |size| all(size).split_off(usize::from(size == failing));
        let surprises = surprises(None, Some(failing), boards);
        assert!(surprises.is_empty(), "size {failing}: {surprises}");
    }
}

#[test]
fn a_board_where_there_is_none_fails_in_every_style() {
    for (failing, expect) in [(2, None), (3, None), (3, Some(Expect::One)), (6, Some(Expect::One))]
    {
        let boards = |size| if size == failing { vec![(0..size).collect()] } else { all(size) };
        let surprises = surprises(expect, Some(failing), boards);
        assert!(surprises.is_empty(), "size {failing}: {surprises}");
    }
}

#[test]
fn a_bare_board_or_a_search_that_gives_up_says_that_there_is_none() {
    for (expect, text) in [
        (None, ". .\n. .\n"),
        (None, "[0, 0]\n[0, 0]"),
        (Some(Expect::One), "Start: [0, 1]\nNo solution"),
    ] {
        let judge = Judge::new().sizes([2]).expect(expect);
        let report = judge.test_function(|_, _| Ok(Reply::Text(text.into()))).unwrap();
        assert!(report.is_ok(), "{report}");
    }
}
