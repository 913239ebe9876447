//! The sentences that programs print round their answers: prompts, counts, errors, and words for
//! "no solution".

/// Words that report a failure of the program.
const ERRORS: [&str; 9] =
    ["error", "exception", "traceback", "panic", "fatal", "fault", "overflow", "undefined", "nan"];
const DENIALS: [&str; 8] =
    ["no", "not", "none", "cannot", "t", "impossible", "unsolvable", "unsatisfiable"];
/// Words that ask for the size.
const REQUESTS: [&str; 5] = ["enter", "input", "give", "please", "how"];
/// A number before one of these words is a time.
const UNITS: [&str; 10] =
    ["s", "ms", "us", "ns", "sec", "secs", "second", "seconds", "milliseconds", "microseconds"];
/// A text that is longer holds more than a few sentences.
const LONGEST: usize = 2000;

/// What a text without boards says.
#[derive(Debug, PartialEq, Eq)]
pub enum Said {
    Count(u128),
    /// It has no number but the size, and a word such as "no".
    NoSolution,
    /// It has neither.
    Words,
    Error,
}

/// `None` if the text may hold a board, or has several numbers that could be the count.
pub fn read(text: &[u8], size: usize) -> Option<Said> {
    let text = String::from_utf8_lossy(text.get(..).filter(|text| text.len() <= LONGEST)?);
    if !text.lines().all(is_prose) {
        return None;
    }
    let text = text.to_lowercase();
    let has = |list: &[&str]| words(&text).any(|word| list.contains(&word));
    let (numbers, size) = (numbers(&text), size as u128);
    let others: Vec<u128> = numbers.iter().copied().filter(|&number| number != size).collect();
    let is_error = has(&ERRORS) || words(&text).any(|word| word.ends_with("error"));
    // As in "Error: there is no solution", and in "No solution for n < 4".
    let denies = has(&DENIALS) && (text.contains("sol") || others.is_empty() && !is_error);
    let last = text.trim_end().rsplit([' ', ':', '\n']).next();
    Some(match others[..] {
        _ if is_error && !denies => Said::Error,
        _ if last == Some("-1") && others.iter().all(|&number| number == 1) => Said::NoSolution,
        // "No. of solutions: 2" is a count.
        _ if denies && !text.contains("no of") && !text.contains("no. ") => Said::NoSolution,
        [count, ref again @ ..] if again.iter().all(|&it| it == count) => Said::Count(count),
        [] if numbers.is_empty() => Said::Words,
        [] => Said::Count(size),
        _ => return None,
    })
}

/// The text after a request for the size, if one of its first lines starts with that. Nothing is
/// echoed, so the answer may follow on the same line, even without a space.
pub fn after_request(text: &[u8]) -> Option<&[u8]> {
    let (start, mut passed) = (text[..text.len().min(LONGEST)].utf8_chunks().next()?.valid(), 0);
    for line in start.split_inclusive('\n') {
        if words(line).next().is_some_and(|word| REQUESTS.contains(&&*word.to_lowercase())) {
            return Some(&text[passed + request_length(line)..]);
        }
        if !is_prose(line) || words(line).next().is_none() && !numbers(line).is_empty() {
            return None;
        }
        passed += line.len();
    }
    None
}

/// A request ends at a colon or the like, or else with its letters and any remark in brackets.
fn request_length(line: &str) -> usize {
    let is_cell = |at: usize| line[at..].starts_with('Q') && !line[at..].starts_with("Qu");
    let is_end =
        |&(at, it): &(usize, char)| is_cell(at) || !it.is_alphabetic() && !" ,'".contains(it);
    let letters = line.char_indices().find(is_end).map_or(line.len(), |(at, _)| at);
    let mut rest = &line[letters..];
    if let Some((remark, after)) = rest.strip_prefix('(').and_then(|it| it.split_once(')'))
        && !remark.contains(',')
    {
        rest = after;
    }
    rest = line.split_once([':', '?']).map_or(rest, |(_, after)| after);
    line.len() - rest.trim_start_matches(['=', '>']).len()
}

/// Whether one of the last lines says that there is no solution.
pub fn ends_in_denial(text: &[u8], size: usize) -> bool {
    let mut last = text.trim_ascii().rsplit(|&byte| byte == b'\n').take(3);
    last.any(|line| read(line, size) == Some(Said::NoSolution))
}

/// The text without the prompt that it may start with: the words up to a colon or the like.
pub fn after_prompt(text: &[u8]) -> Option<Vec<u8>> {
    let text = String::from_utf8_lossy(text);
    let end = text.find([':', '：', '?', '>'])?;
    let (prompt, rest) = text.split_at(end);
    let is_prompt = prompt.lines().all(is_prose)
        && prompt
            .lines()
            .rev()
            .skip(1)
            .all(|line| words(line).next().is_some() || numbers(line).is_empty())
        && words(prompt).next().is_some()
        && read(prompt.as_bytes(), 0) != Some(Said::Error);
    is_prompt.then(|| rest.trim_start_matches([':', '：', '?', '>', '-']).into())
}

/// Whether a line has words or numbers or is a rule, and has nothing of a drawn board.
fn is_prose(line: &str) -> bool {
    let is_cells = |word: &str| word.chars().all(|letter| "QqXxOo".contains(letter));
    let mut symbols = line.trim().chars();
    let is_rule =
        symbols.next().is_none_or(|first| line.len() > 4 && symbols.all(|it| it == first));
    let has_list = line.split('[').skip(1).any(|rest| !rest.starts_with(char::is_alphabetic));
    let has_cells = words(line).any(|word| word.starts_with('Q') && is_cells(word));
    !has_list
        && !has_cells
        && (is_rule
            || words(line).any(|word| !is_cells(word))
            || line
                .split_whitespace()
                .all(|word| word.trim_start_matches('#').parse::<i128>().is_ok()))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The whole numbers, but for times. Commas may part their thousands.
fn numbers(text: &str) -> Vec<u128> {
    let (mut rest, mut numbers) = (text, Vec::new());
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        let from = &rest[start..];
        let end = from.find(|it: char| !it.is_ascii_digit() && it != '.' && it != ',');
        let (number, after) = from.split_at(end.unwrap_or(from.len()));
        let unit = after.trim_start_matches(' ').split(|it: char| !it.is_alphabetic()).next();
        let parts: Vec<&str> = number.trim_end_matches(['.', ',']).split(',').collect();
        if !unit.is_some_and(|unit| UNITS.contains(&unit)) {
            match parts[1..].iter().all(|part| part.len() == 3) {
                true => numbers.extend(parts.concat().parse::<u128>()),
                false => numbers.extend(parts.iter().flat_map(|part| part.parse::<u128>())),
            }
        }
        rest = after;
    }
    numbers
}
