//! Go, with the imports that LeetCode adds by itself.

use super::definition::{Files, LIBRARY, Language, edit_lines, has_any};
use crate::judge::outline::{self, code};

pub const GO: Language = Language {
    extensions: &["go"],
    copy: "solution.go",
    tools: &[&["go"]],
    needs: "a go",
    files,
    builds: &["{tool} build -o {program} solution.go queens_driver.go"],
    run: "{program}",
    reflects: false,
    may_be_program: outline::has_main,
    class: "",
    sample: "func totalNQueens(n int) int { return 1 }\n",
    lacks: |source, errors| {
        let is_in_package =
            source.lines().any(|it| it.starts_with("package ") && it != "package main");
        if has_any(errors, &["undefined: min", "undefined: max", "undefined: clear"])
            || errors.contains("cannot range over")
                && has_any(errors, &["type int)", "int constant"])
        {
            return Some("it needs Go 1.22 or later");
        }
        let is_absent =
            has_any(errors, &["is not in ", "no required module", "cannot find package"]);
        (is_absent || is_in_package && errors.contains("undefined: ")).then_some(LIBRARY)
    },
};

const PACKAGES: [&str; 11] = [
    "bytes",
    "container/heap",
    "container/list",
    "fmt",
    "maps",
    "math",
    "math/bits",
    "slices",
    "sort",
    "strconv",
    "strings",
];

fn files(source: &str, function: Option<&str>) -> Files {
    let code = code(source);
    let lacks = |package: &&str| {
        let name = format!("{}.", package.rsplit('/').next().unwrap_or(package));
        let is_used = code.match_indices(&name).any(|(start, _)| {
            !code[..start].ends_with(|it: char| it.is_alphanumeric() || it == '.')
                && code[start + name.len()..].starts_with(char::is_uppercase)
        });
        is_used && !source.contains(&format!("\"{package}\""))
    };
    let imports: String =
        PACKAGES.into_iter().filter(lacks).map(|it| format!("import \"{it}\"; ")).collect();
    let mut copy = edit_lines(source, |line| line.starts_with("package ").then(String::new));
    let mut driver = "package main\n".to_owned();
    if let Some(function) = function {
        copy = copy.replace("func main(", "func queensMain(");
        driver = include_str!("../drivers/queens_driver.go").replace("QUEENS_CALL", function);
    }
    vec![("solution.go", format!("package main; {imports}{copy}")), ("queens_driver.go", driver)]
}
