//! C++, in the newest standard and with AddressSanitizer where the compiler has them.

use super::c::{C, SANITIZERS, with_status};
use super::definition::{Files, Language, has_any};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    copy: "solution.cpp",
    tools: &[
        &["c++", "g++", "clang++"],
        &["-std=gnu++23", "-std=gnu++20", "-std=gnu++17"],
        SANITIZERS,
    ],
    needs: "a c++, g++ or clang++, with C++17 or later,",
    files,
    builds: &[
        "{tool} -O1 -g1 -Werror=return-type -DQUEENS_SUPPLY -idirafter . -idirafter {home} \
         queens_driver.cpp -o {program} -pthread",
        // An older program may use `size` or `data` as its own names, or lack a `return`.
        "{tool} -std=gnu++14 -g1 -idirafter . -idirafter {home} queens_driver.cpp -o {program} \
         -pthread",
    ],
    class: "Solution",
    sample: "struct Solution { int totalNQueens(int n) { return 1; } };\n",
    ..C
};

fn files(source: &str, function: Option<&str>) -> Files {
    // InterviewBit declares the class itself, and its solutions only define the method.
    let is_declared = has_any(source, &["class Solution", "struct Solution"]);
    let undeclared =
        |text: &str, name| if is_declared { text.into() } else { text.replace(name, "") };
    let call = function.map(|path| match undeclared(path, "Solution.").rsplit_once('.') {
        Some((class, name)) => {
            format!("std::make_unique<::{}>()->{name}", class.replace('.', "::"))
        }
        None => format!("::{}", undeclared(path, "Solution.")),
    });
    let call = call.map_or(String::new(), |call| format!("#define QUEENS_CALL {call}\n"));
    vec![
        ("solution.cpp", with_status(&undeclared(source, "Solution::"))),
        ("queens_driver.cpp", call + include_str!("../drivers/queens_driver.cpp")),
        ("bits/stdc++.h", include_str!("../drivers/headers.h").into()),
    ]
}
