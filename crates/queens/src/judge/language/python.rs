//! Python 3, with the usual names of Python 2.

use super::definition::{LIBRARY, Language, has_any};

pub const PYTHON: Language = Language {
    extensions: &["py", "py3"],
    copy: "solution.py",
    // On Windows, `python3` is often a stub that opens the Store.
    tools: &[if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] }],
    needs: "a python3 or python, 3.9 or later,",
    files: |source, _| {
        let driver = include_str!("../drivers/queens_driver.py");
        vec![("solution.py", source.into()), ("queens_driver.py", driver.into())]
    },
    builds: &[],
    run: "{tool} -B -X utf8 queens_driver.py",
    reflects: true,
    may_be_program: |source| has_any(source, &["input", "stdin", "open(", "argv", "__main__"]),
    class: "Solution",
    sample: "class Solution:\n    def totalNQueens(self, n):\n        return 1\n",
    lacks,
};

fn lacks(source: &str, errors: &str) -> Option<&'static str> {
    // LeetCode's template for Python 2 has the last of these.
    let is_old = has_any(source, &["xrange", "raw_input", "has_key", ".iteritems", "(object):"])
        || source
            .lines()
            .filter_map(|line| line.trim().strip_prefix("print "))
            .any(|rest| !rest.starts_with('('));
    let mut code = source.lines().filter(|line| !line.contains("://"));
    let divides =
        code.any(|line| line.split('#').take(1).any(|it| it.replace("//", "").contains('/')));
    let differs = divides
        || has_any(source, &["map(", "filter(", "zip("])
        || has_any(errors, &["SyntaxError", "TypeError", "AttributeError", "ImportError"]);
    if has_any(errors, &["Missing parentheses in call to", "TabError"]) || is_old && differs {
        return Some(
            "it looks like Python 2, and may need more than the old names that are supplied: convert \
             it to Python 3, where `print` is a function, `//` divides whole numbers, and `range` \
             and `map` give no lists",
        );
    }
    has_any(errors, &["ModuleNotFoundError", "relative import"]).then_some(LIBRARY)
}
