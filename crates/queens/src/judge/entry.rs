//! The choice of the function to call, among those that take one whole number.
//!
//! A function's path has `.` after a class and `::` after a module, as in `week3::Solution.nQueen`.

use super::Expect;

/// The names that judges use, in lower case and without underscores. LeetCode's two come first. A
/// solution that counts may have a helper with the other name, so that one is second.
const NAMES: [(&str, Option<Expect>); 9] = [
    ("totalnqueens", Some(Expect::Count)),
    ("solvenqueens", Some(Expect::Boards)),
    ("nqueen", None),
    ("nqueens", None),
    ("solvenqueen", None),
    ("solvequeens", None),
    ("countnqueens", None),
    ("countqueens", None),
    ("solution", None),
];
/// How the names of helpers start. They are called only if they are asked for.
const HELPERS: [&str; 13] = [
    "print",
    "show",
    "draw",
    "display",
    "format",
    "render",
    "is",
    "check",
    "valid",
    "safe",
    "promising",
    "conflict",
    "test",
];

/// Stands for a function when the question is only whether a file compiles. Each driver has it.
pub const NOTHING: &str = "queens_nothing";

/// What the function belongs to directly, which may be empty, and its own name.
pub fn parts(path: &str) -> (&str, &str) {
    let mut parts = path.rsplit(['.', ':']);
    let name = parts.next().unwrap_or_default();
    (parts.next().unwrap_or_default(), name)
}

fn place(path: &str) -> Option<usize> {
    // That is a class or its constructor.
    let name = Some(parts(path).1).filter(|&name| name != "Solution")?;
    let name = name.replace('_', "").to_lowercase();
    NAMES.iter().position(|&(known, _)| known == name)
}

pub fn is_known(path: &str) -> bool {
    place(path).is_some()
}

/// Whether it has the place and the name of a judge's solution.
pub fn is_pasted(path: &str) -> bool {
    parts(path).0 == "Solution" && is_known(path)
}

/// Whether its judge calls it for many sizes in one process, as LeetCode and GeeksforGeeks do.
/// Any other function may leave its count in a global.
pub fn shares_process(path: &str) -> bool {
    promise(path).is_some() || parts(path) == ("Solution", "nQueen")
}

/// What the function gives, if it has one of LeetCode's names.
pub fn promise(path: &str) -> Option<Expect> {
    NAMES[place(path)?].1
}

/// The functions in groups that are equally likely to be meant, the likeliest first. `class` is
/// where the judge looks. With a name `asked` for, there are only the functions of that name.
pub fn ranked(
    mut paths: Vec<String>,
    class: &str,
    asked: Option<&str>,
    expect: Option<Expect>,
) -> Vec<Vec<String>> {
    let dotted = |path: &str| format!(".{}", path.replace("::", "."));
    let asked = asked.map(dotted);
    paths.retain(|path| match &asked {
        Some(asked) => dotted(path).ends_with(asked),
        None => !HELPERS.iter().any(|start| parts(path).1.to_lowercase().starts_with(start)),
    });
    let rank = |path: &String| {
        let is_other_kind = promise(path).zip(expect).is_some_and(|(promise, expect)| {
            (promise == Expect::Count) != (expect == Expect::Count)
        });
        let is_elsewhere = parts(path).0 != class;
        (!is_known(path), is_other_kind, is_elsewhere, place(path))
    };
    paths.sort_by_key(|path| (rank(path), path.clone()));
    paths.dedup();
    paths.chunk_by(|a, b| rank(a) == rank(b)).map(<[String]>::to_vec).collect()
}
