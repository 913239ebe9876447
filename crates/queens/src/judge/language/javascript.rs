//! JavaScript, as a script or a module, in Node.js.

use super::definition::{Files, LIBRARY, Language, has_any};

pub const JAVASCRIPT: Language = Language {
    extensions: &["js", "mjs", "cjs"],
    copy: "solution.js",
    tools: &[&["node", "nodejs"]],
    needs: "a node",
    files: |source, _| files("solution.js", source),
    builds: &[],
    run: "{tool} queens_driver.cjs",
    reflects: true,
    may_be_program: |source| has_any(source, &["require", "import", "process"]),
    class: "",
    sample: "const totalNQueens = (n) => 1;\n",
    lacks: |_, errors| {
        // Lodash, a test runner, a browser and some judges supply these.
        let supplied = ["_", "describe", "test", "it", "document", "window", "prompt", "readline"];
        let is_supplied = |name| errors.contains(&format!("Error: {name} is not defined"));
        let is_absent = has_any(errors, &["Cannot find module", "Cannot find package"]);
        (is_absent || supplied.into_iter().any(is_supplied)).then_some(LIBRARY)
    },
};

pub fn files(copy: &'static str, source: &str) -> Files {
    let opening = ";globalThis.queensScope = (queensWord) => eval(queensWord); // queens_driver\n";
    let driver = include_str!("../drivers/queens_driver.cjs");
    vec![(copy, format!("{source}{opening}")), ("queens_driver.cjs", driver.into())]
}
