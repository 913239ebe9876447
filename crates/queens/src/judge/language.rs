//! The languages of a pasted solution: the files that each needs, and the tools that run them.

use std::path::Path;

use crate::Error;

/// A program to start: the first of `names` that is on the path.
pub struct Tool {
    pub names: &'static [&'static str],
    pub arguments: &'static [&'static str],
}

pub struct Language {
    extensions: &'static [&'static str],
    /// The name that the solution's copy gets.
    pub file: &'static str,
    /// Goes before the solution on its first line, so that errors keep their line numbers.
    pub prefix: &'static str,
    /// The driver's name and its source.
    pub driver: (&'static str, &'static str),
    pub compiler: Option<Tool>,
    /// `None` if the compiler makes a program, which is called [`BUILT`].
    pub runner: Option<Tool>,
}

/// Windows needs the extension, and no other system minds it.
pub const BUILT: &str = "driver.exe";

/// On Windows, `python3` is often a stub that opens the Store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

static LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["py"],
        file: "solution.py",
        prefix: "",
        driver: ("driver.py", include_str!("drivers/driver.py")),
        compiler: None,
        runner: Some(Tool { names: PYTHONS, arguments: &["-B", "-X", "utf8", "driver.py"] }),
    },
    Language {
        extensions: &["js"],
        file: "solution.js",
        prefix: "",
        driver: ("driver.cjs", include_str!("drivers/driver.cjs")),
        compiler: None,
        runner: Some(Tool { names: &["node", "nodejs"], arguments: &["driver.cjs"] }),
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        file: "solution.cpp",
        prefix: "",
        driver: ("driver.cpp", include_str!("drivers/driver.cpp")),
        compiler: Some(Tool {
            names: &["c++", "g++", "clang++"],
            arguments: &["-std=c++20", "-O2", "driver.cpp", "-o", BUILT],
        }),
        runner: None,
    },
    Language {
        extensions: &["java"],
        file: "Solution.java",
        prefix: "import java.util.*; import java.util.function.*; import java.util.stream.*; \
                 import java.util.concurrent.atomic.*; import java.math.*; import java.io.*; ",
        driver: ("QueensDriver.java", include_str!("drivers/QueensDriver.java")),
        compiler: Some(Tool {
            names: &["javac"],
            arguments: &["-encoding", "UTF-8", "-cp", ".", "Solution.java", "QueensDriver.java"],
        }),
        // Without its performance data, a JVM that is killed leaves no file behind.
        runner: Some(Tool {
            names: &["java"],
            arguments: &["-Xmx1g", "-XX:-UsePerfData", "-cp", ".", "QueensDriver"],
        }),
    },
];

impl Language {
    pub fn of(file: &Path) -> Result<&'static Self, Error> {
        let extension = file.extension().unwrap_or_default();
        let has_it = |language: &&Self| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        LANGUAGES.iter().find(has_it).ok_or_else(|| {
            Error::Setting(format!(
                "{file:?} is not a .py, .js, .cpp or .java file: test any other program as a \
                 command, as in `queens test -- ./program {{n}}`"
            ))
        })
    }
}
