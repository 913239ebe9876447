//! C, with AddressSanitizer where the compiler has it.

use super::definition::{LIBRARY, Language, has_any};
use crate::judge::outline;

pub const C: Language = Language {
    extensions: &["c"],
    copy: "solution.c",
    tools: &[&["cc", "gcc", "clang"], SANITIZERS],
    needs: "a cc, gcc or clang",
    files: |source, function| {
        let call = function.map_or(String::new(), |it| format!("#define QUEENS_CALL {it}\n"));
        let driver = call + include_str!("../drivers/queens_driver.c");
        vec![("solution.c", with_status(source)), ("queens_driver.c", driver)]
    },
    builds: &[
        "{tool} -std=gnu17 -fgnu89-inline -O1 -g1 -w -DQUEENS_SUPPLY -idirafter {home} \
         queens_driver.c -o {program} -lm",
        // An older program may define what the headers do, or leave out declarations.
        "{tool} -std=gnu99 -fgnu89-inline -fpermissive -g1 -w -idirafter {home} \
         queens_driver.c -o {program} -lm",
    ],
    run: "{program}",
    reflects: false,
    may_be_program: outline::has_main,
    class: "",
    sample: "int totalNQueens(int n) { return 1; }\n",
    lacks: |_, errors| {
        if has_any(errors, &["UT_hash_handle", "uthash.h"]) {
            return Some("it needs uthash.h, which LeetCode supplies: install uthash");
        }
        has_any(errors, &["No such file or directory", "file not found"]).then_some(LIBRARY)
    },
};

/// On newer Linux, the sanitizer of an older compiler crashes at random in a relocatable program.
pub const SANITIZERS: &[&str] = &[
    if cfg!(target_os = "linux") { "-fsanitize=address -no-pie" } else { "-fsanitize=address" },
    "",
];

/// A `main` that returns nothing would leave its exit status to chance.
pub fn with_status(source: &str) -> String {
    source.replace("void main(", "int  main(")
}
