//! Guesses at the functions of a file in C, C++, Go or Rust, from its braces alone. These languages
//! cannot list their functions, so the compiler is asked about each guess, by building a call of it.

use super::entry;

const INTEGERS: [&str; 14] = [
    "int", "long", "short", "unsigned", "size_t", "ll", "i8", "u8", "i32", "u32", "i64", "u64",
    "isize", "usize",
];

/// The paths of the functions whose first parameter is an integer. Only a function with a judge's
/// name may have further parameters. One that returns nothing must be `asked` for, or name queens.
pub fn functions(source: &str, asked: Option<&str>) -> Vec<String> {
    // For each open brace, what it adds to a path, or `None` if it opens no class or module.
    let (mut scopes, mut paths) = (Vec::<Option<String>>::new(), Vec::new());
    for piece in code(source).split_inclusive([';', '{', '}']) {
        if piece.ends_with('}') {
            scopes.pop();
        } else if piece.ends_with('{') {
            if let Some(prefix) = scopes.iter().cloned().collect::<Option<String>>() {
                let has = |word| words(piece).any(|it| it == word);
                let returns = !has("void") && (!has("fn") || piece.contains("->"));
                let is_wanted = |name: &&str| {
                    returns
                        || name.to_lowercase().contains("queen")
                        || asked.is_some_and(|asked| asked.ends_with(name))
                };
                paths.extend(
                    defined(piece)
                        .filter(is_wanted)
                        .map(|name| prefix.clone() + &name.replace("::", ".")),
                );
            }
            scopes.push(scope(piece));
        }
    }
    paths
}

pub fn has_main(source: &str) -> bool {
    code(source).split("main").skip(1).any(|rest| rest.trim_start().starts_with('('))
}

/// The source without its comments, directives and attributes.
pub fn code(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some(slash) = rest.find('/') {
        let (before, from) = rest.split_at(slash);
        code += before;
        rest = match from.as_bytes().get(1) {
            Some(b'/') => from.find('\n').map_or("", |end| &from[end..]),
            Some(b'*') => from[2..].split_once("*/").map_or("", |(_, after)| after),
            _ => &from[1..],
        };
    }
    code += rest;
    code.split_inclusive('\n').filter(|line| !line.trim_start().starts_with('#')).collect()
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

fn scope(header: &str) -> Option<String> {
    let mut words = words(header.rsplit(')').next()?);
    let separator = words.find_map(|word| match word {
        "class" | "struct" | "impl" => Some("."),
        "namespace" | "mod" => Some("::"),
        _ => None,
    })?;
    Some(words.next().map_or(String::new(), |name| format!("{name}{separator}")))
}

fn defined(header: &str) -> impl Iterator<Item = &str> {
    header.match_indices('(').filter_map(|(bracket, _)| {
        let is_name = |it: char| it.is_alphanumeric() || it == '_' || it == ':';
        let name = header[..bracket].trim_end().rsplit(|it| !is_name(it)).next()?;
        let list = header[bracket + 1..].split(')').next()?;
        let (first, rest) = list.split_once(',').unwrap_or((list, ""));
        let fits = words(first).any(|word| INTEGERS.contains(&word))
            && !first.contains(['[', '<', '*'])
            && (rest.is_empty() || rest.contains('=') || entry::is_known(name));
        (fits && !name.is_empty()).then_some(name)
    })
}
