//! The text of a kernel's `printf`. Its message is the format and then the arguments, in whole words.

use std::ffi::{CString, c_int};
use std::ptr;

use zerocopy::IntoBytes;

/// A larger width or precision is cut to this.
const MAX_WIDTH: c_int = 1 << 16;

/// The words of a message that have not been read.
struct Arguments<'m>(&'m [u64]);

impl<'m> Arguments<'m> {
    fn word(&mut self) -> Option<u64> {
        self.0.split_off_first().copied()
    }

    /// The bytes before a null, which is padded to a word.
    fn string(&mut self) -> Option<&'m [u8]> {
        let string = self.0.as_bytes().split(|&byte| byte == 0).next();
        let string = string.filter(|_| !self.0.is_empty())?;
        self.0 = self.0.get(string.len() / 8 + 1..).unwrap_or_default();
        Some(string)
    }
}

/// Takes the bytes from the front of `text` that are among `set`.
fn take<'t>(text: &mut &'t [u8], set: &[u8]) -> &'t [u8] {
    let (taken, rest) = text.split_at(text.iter().take_while(|it| set.contains(it)).count());
    *text = rest;
    taken
}

/// A width or a precision, which is 0 if it has no digits.
fn take_count(text: &mut &[u8], arguments: &mut Arguments) -> Option<c_int> {
    if let Some(rest) = text.strip_prefix(b"*") {
        *text = rest;
        return Some((arguments.word()? as c_int).clamp(-MAX_WIDTH, MAX_WIDTH));
    }
    let append = |count: c_int, digit: &u8| (10 * count + c_int::from(digit - b'0')).min(MAX_WIDTH);
    Some(take(text, b"0123456789").iter().fold(0, append))
}

/// Reads the conversion that follows a `%`, and gives its text. The C library does the formatting, so
/// that it is what a HIP program prints.
fn convert(text: &mut &[u8], arguments: &mut Arguments) -> Option<Vec<u8>> {
    let flags = take(text, b"-+ #0");
    let width = take_count(text, arguments)?;
    let precision = if take(text, b".").is_empty() { -1 } else { take_count(text, arguments)? };
    let size = match take(text, b"hlLjzt") {
        size @ (b"" | b"h" | b"hh") => size,
        _ => b"ll",
    };
    let letter = *text.split_off_first()?;
    macro_rules! formatted {
        ($size:expr, $value:expr) => {{
            let format = CString::new([b"%", flags, b"*.*", $size, &[letter]].concat()).ok()?;
            let value = $value;
            // SAFETY: the format has one conversion, for a value of this type, and the buffer has
            // the room that is stated.
            let print = |buffer: *mut u8, room: usize| unsafe {
                libc::snprintf(buffer.cast(), room, format.as_ptr(), width, precision, value)
            };
            let mut bytes = vec![0; usize::try_from(print(ptr::null_mut(), 0)).ok()? + 1];
            print(bytes.as_mut_ptr(), bytes.len());
            bytes.pop();
            Some(bytes)
        }};
    }
    match letter {
        b'%' => Some(b"%".into()),
        b'd' | b'i' | b'o' | b'u' | b'x' | b'X' if size == b"ll" => {
            formatted!(size, arguments.word()?)
        }
        b'd' | b'i' | b'o' | b'u' | b'x' | b'X' => formatted!(size, arguments.word()? as c_int),
        b'c' => formatted!(b"", arguments.word()? as c_int),
        b'p' => formatted!(b"", ptr::without_provenance::<u8>(arguments.word()? as usize)),
        b'a' | b'A' | b'e' | b'E' | b'f' | b'F' | b'g' | b'G' => {
            formatted!(b"", f64::from_bits(arguments.word()?))
        }
        b's' => {
            let string = CString::new(arguments.string()?).ok()?;
            formatted!(b"", string.as_ptr())
        }
        b'n' => arguments.word().map(|_| Vec::new()),
        _ => None,
    }
}

/// A conversion that is unknown, or has no argument, stands as it was written.
pub fn format(message: &[u64]) -> Vec<u8> {
    let mut arguments = Arguments(message);
    let mut rest = arguments.string().unwrap_or_default();
    let mut text = Vec::new();
    while let Some(&byte) = rest.split_off_first() {
        let mut after = rest;
        match (byte == b'%').then(|| convert(&mut after, &mut arguments)).flatten() {
            Some(converted) => {
                text.extend(converted);
                rest = after;
            }
            None => text.push(byte),
        }
    }
    text
}
