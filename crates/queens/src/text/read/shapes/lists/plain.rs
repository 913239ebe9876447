//! The fast lane for listings: lists as `list` writes them, taken straight from the bytes.

/// Seven digits cannot overflow, and a list with longer numbers would not fit the buffer.
const DIGITS: usize = 7;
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
