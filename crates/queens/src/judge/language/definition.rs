//! What each language must say of itself, and helpers for saying it.

/// The files of a build: the name and the text of each.
pub type Files = Vec<(&'static str, String)>;

/// In a command line, `{tool}` is the tool, `{program}` what the compiler makes, `{home}` the folder
/// of the user's file, and `{both}` a search path of the build's folder and that one. `{.cmd}` is
/// the extension of npm's commands.
pub struct Language {
    pub extensions: &'static [&'static str],
    /// The name of the user's file among the [`Files`]. Its lines keep their numbers.
    pub copy: &'static str,
    /// A tool is one choice from each list, and the earlier choices are the better.
    pub tools: &'static [&'static [&'static str]],
    /// What to install, in words.
    pub needs: &'static str,
    /// Takes the source, and the function to call unless the whole program is to run.
    pub files: fn(&str, Option<&str>) -> Files,
    /// The ways to compile it, of which the first that succeeds is taken.
    pub builds: &'static [&'static str],
    pub run: &'static str,
    /// Whether the driver lists the functions, and one build serves to call any of them.
    pub reflects: bool,
    /// Takes the source, and says whether to try it as a whole program.
    pub may_be_program: fn(&str) -> bool,
    /// The class in which the judge looks for its function. It may be empty.
    pub class: &'static str,
    /// A solution that is right for size 1.
    pub sample: &'static str,
    /// Takes the source and its errors, and says what it needs if that may be why it failed.
    pub lacks: fn(&str, &str) -> Option<&'static str>,
}

pub const LIBRARY: &str = "it needs a library or another file, which is not to be found here";

pub fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

/// The source with some lines emptied or changed, and the others as they were.
pub fn edit_lines(source: &str, mut edit: impl FnMut(&str) -> Option<String>) -> String {
    source.lines().map(|line| edit(line.trim()).unwrap_or_else(|| line.into()) + "\n").collect()
}
