//! Java. The copy has no package and no public class, so that any file name will do.

use super::definition::{Files, LIBRARY, Language, edit_lines, has_any};
use crate::judge::outline;

pub const JAVA: Language = Language {
    extensions: &["java"],
    copy: "solution.java",
    tools: &[&["javac -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d ."]],
    needs: "a javac and a java",
    files,
    builds: &[
        "{tool} -cp . solution.java QueensDriver.java",
        "{tool} -cp . -sourcepath {both} solution.java QueensDriver.java",
    ],
    // Without its performance data, a JVM that is killed leaves no file behind.
    run: "java -Xmx1g -XX:-UsePerfData -Dfile.encoding=UTF-8 -cp . QueensDriver",
    reflects: true,
    may_be_program: outline::has_main,
    class: "Solution",
    sample: "class Solution { int totalNQueens(int n) { return 1; } }\n",
    lacks: |source, errors| {
        let is_in_project = source.lines().any(|line| is_foreign(line.trim()));
        // A missing variable or method is more likely a slip than another file's.
        let is_unknown = errors.lines().any(|line| {
            line.split_once("symbol:").is_some_and(|(_, symbol)| {
                symbol
                    .split_whitespace()
                    .nth(1)
                    .is_some_and(|it| it.starts_with(char::is_uppercase))
            })
        });
        if errors.contains("NoSuchMethodException") {
            return Some("its class needs a constructor without arguments");
        }
        let is_absent = has_any(errors, &["does not exist", "cannot access", "does not override"]);
        (is_in_project && (is_unknown || is_absent)).then_some(LIBRARY)
    },
};

/// They go before the first line of the copy.
pub const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; \
    import java.io.*; ";

fn files(source: &str, _: Option<&str>) -> Files {
    let rest = |line: &str| line.split_once(';').map_or("", |(_, rest)| rest).to_owned();
    let mut copy = edit_lines(source, |line| is_foreign(line).then(|| rest(line)));
    for kind in ["class", "final class", "abstract class", "interface", "enum", "record"] {
        copy = copy.replace(&format!("public {kind} "), &format!("       {kind} "));
    }
    vec![
        ("solution.java", format!("{IMPORTS}{copy}")),
        ("QueensDriver.java", include_str!("../drivers/QueensDriver.java").into()),
        ("Pair.java", include_str!("../drivers/Pair.java").into()),
    ]
}

/// Whether a line names the file's package, or imports what is not part of Java. Most such imports
/// are never used, and `Pair` is supplied.
fn is_foreign(line: &str) -> bool {
    let is_standard = has_any(line, &[" java.", " javax."]);
    line.contains(';')
        && (line.starts_with("package ") || line.starts_with("import ") && !is_standard)
}
