//! TypeScript, which is turned into JavaScript without a check of its types.

use super::definition::Language;
use super::javascript::{JAVASCRIPT, files};

pub const TYPESCRIPT: Language = Language {
    extensions: &["ts"],
    copy: "solution.ts",
    tools: &[&[
        "esbuild{.cmd} solution.ts --outfile=solution.js --sourcemap=inline --log-level=error",
        "tsc{.cmd} solution.ts --noCheck --inlineSourceMap --target es2022 --module preserve",
        "node -e fs.writeFileSync('solution.js',require('module').stripTypeScriptTypes(\
         fs.readFileSync('solution.ts','utf8'),{sourceUrl:'solution.ts'}))",
    ]],
    needs: "a node 22.13 or later, or a node with esbuild or with tsc 5.6 or later,",
    files: |source, _| files("solution.ts", source),
    builds: &["{tool}"],
    run: "node --enable-source-maps queens_driver.cjs",
    sample: "const totalNQueens = (n: number): number => 1;\n",
    lacks: |source, errors| match errors.contains("not supported in strip-only mode") {
        true => Some("it needs esbuild or tsc, since Node.js alone runs only part of TypeScript"),
        false => (JAVASCRIPT.lacks)(source, errors),
    },
    ..JAVASCRIPT
};
