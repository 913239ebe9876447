//! Undoes what web pages, word processors and terminals do to text, so that the later steps meet
//! one kind of quote, of space and of frame.

/// The line without colour codes, Markdown escapes, invisible characters and `//` comments.
pub fn clean(mut text: String) -> String {
    let is_special =
        |byte: u8| (byte >= 0x80) | (byte == b'\\') | ((byte < 0x20) & (byte != b'\t'));
    if text.bytes().fold(false, |found, byte| found | is_special(byte)) {
        text = simplified(&text);
    }
    if memchr::memchr(b'/', text.as_bytes()).is_some() {
        // Within a word, two slashes are part of an address, or a FEN that has lost a row.
        let starts_comment = |&at: &usize| {
            text[..at].chars().next_back().is_none_or(|c| !c.is_alphanumeric() && c != ':')
        };
        if let Some(at) = text.match_indices("//").map(|(at, _)| at).find(starts_comment) {
            text.truncate(at);
        }
    }
    text
}

fn simplified(text: &str) -> String {
    let mut simple = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\x1b' if characters.next_if_eq(&'[').is_some() => {
                characters.find(char::is_ascii_alphabetic);
            }
            '\\' if characters.peek().is_some_and(char::is_ascii_punctuation) => {}
            _ => simple.extend(plain(character)),
        }
    }
    simple
}

/// The plain character that this one stands for, or `None` if it cannot be seen.
pub fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '\x1a' | '\u{ad}' => return None,
        '“' | '”' | '„' | '″' | '‘' | '’' | '′' | '«' | '»' => '"',
        '│' | '┃' | '║' | '¦' => '|',
        // The rest of the box-drawing block: corners, crossings and horizontal lines.
        '\u{2500}'..='\u{257f}' => '=',
        '‐'..='―' | '−' => '-',
        // Full-width forms, as East Asian keyboards type them.
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '\t' => '\t',
        space if space.is_whitespace() => ' ',
        other => other,
    })
}
