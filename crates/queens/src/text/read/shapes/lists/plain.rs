//! The fast lane for listings: lists as `list` writes them, taken straight from the bytes.

/// Nine digits cannot overflow.
const DIGITS: usize = 9;
/// Smaller boards are too like other things, such as pairs.
const SMALLEST: usize = 4;

/// The list of `size` numbers at the start of the bytes, and its length with the line's end.
pub fn list(bytes: &[u8], size: usize) -> Option<(Vec<u32>, usize)> {
    let bracketed = bytes.first() == Some(&b'[');
    let between = if bracketed { b',' } else { b' ' };
    let mut at = usize::from(bracketed);
    let mut values = Vec::with_capacity((SMALLEST..bytes.len()).contains(&size).then_some(size)?);
    loop {
        let (start, mut value) = (at, 0);
        while let digit @ b'0'..=b'9' = *bytes.get(at)?
            && at < start + DIGITS
        {
            (at, value) = (at + 1, 10 * value + u32::from(digit - b'0'));
        }
        (at > start).then(|| values.push(value))?;
        if values.len() == size {
            break;
        }
        at += (bytes[at] == between).then_some(1)?;
        at += usize::from(bracketed && bytes.get(at) == Some(&b' '));
    }
    let rest = if bracketed { bytes[at..].strip_prefix(b"]")? } else { &bytes[at..] };
    let rest = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
    Some((values, bytes.len() - rest.len()))
}

/// Adds the numbers at the start of the bytes to a list that is too long for one piece of its line,
/// and gives their length. Each must have a number after it, so that none is a time or a remark's.
pub fn more(bytes: &[u8], values: &mut Vec<u32>) -> usize {
    let mut at = 0;
    loop {
        let start = at + usize::from(bytes.get(at) == Some(&b' '));
        let (mut end, mut value) = (start, 0);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end)
            && end < start + DIGITS
        {
            (end, value) = (end + 1, 10 * value + u32::from(digit - b'0'));
        }
        match bytes.get(end..end + 3) {
            Some([b' ' | b',', b'0'..=b'9', _] | [b',', b' ', b'0'..=b'9']) if end > start => {
                values.push(value)
            }
            _ => return at,
        }
        at = end + 1;
    }
}
