//! Rust. The copy is a module of the driver, which supplies `Solution`.

use super::definition::{Files, LIBRARY, Language, has_any};
use crate::judge::outline;

pub const RUST: Language = Language {
    extensions: &["rs"],
    copy: "solution.rs",
    tools: &[&["rustc -C opt-level=1 -C debug-assertions=off --cap-lints allow"]],
    needs: "a rustc",
    files,
    builds: &[
        "{tool} --edition 2021 queens_driver.rs -o {program}",
        "{tool} --edition 2024 queens_driver.rs -o {program}",
    ],
    run: "{program}",
    reflects: false,
    may_be_program: outline::has_main,
    class: "Solution",
    sample: "impl Solution { pub fn total_n_queens(n: i32) -> i32 { 1 } }\n",
    lacks: |_, errors| {
        // An import, a crate, a module's file or a feature.
        let codes = ["E0432", "E0463", "E0583", "E0658", "undeclared crate", "unlinked crate"];
        (has_any(errors, &codes) || has_any(errors, &["super::", "crate::"])).then_some(LIBRARY)
    },
};

fn files(source: &str, function: Option<&str>) -> Files {
    let (last, driver) = match function {
        Some(path) => {
            let call = format!("{}(n as _)", path.replace('.', "::"));
            let last = format!("pub fn queens_call(n: i32) -> impl crate::QueensJson {{ {call} }}");
            (last, include_str!("../drivers/queens_driver.rs"))
        }
        None => (
            "pub fn queens_call() -> impl std::process::Termination { main() }".into(),
            "mod solution; pub struct Solution;
             fn main() -> impl std::process::Termination { solution::queens_call() }",
        ),
    };
    let copy = format!("{source}use crate::*; {last} // queens_driver\n");
    vec![("solution.rs", copy), ("queens_driver.rs", driver.into())]
}
