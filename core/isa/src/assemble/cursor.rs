//! A place in the text. Between two tokens it always stands at the second, past spaces and comments.

use super::error::{Failure, Mistake, Result};

#[derive(Clone, Copy)]
pub struct Cursor<'t> {
    rest: &'t [u8],
    /// The length of the whole text.
    length: usize,
}

pub fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$')
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t [u8]) -> Self {
        let mut cursor = Self { rest: text, length: text.len() };
        cursor.advance(0);
        cursor
    }

    /// The offset in the text.
    pub fn at(&self) -> usize {
        self.length - self.rest.len()
    }

    pub fn rest(&self) -> &'t [u8] {
        self.rest
    }

    /// Passes so many bytes, and then spaces and comments. It stays at a comment that has no end.
    pub fn advance(&mut self, bytes: usize) {
        self.rest = self.rest.get(bytes..).unwrap_or_default();
        loop {
            self.rest = match self.rest {
                [b' ' | b'\t', rest @ ..] => rest,
                [b';', ..] | [b'/', b'/', ..] => return self.skip_line(),
                [b'/', b'*', rest @ ..] => match rest.array_windows().position(|it| it == b"*/") {
                    Some(end) => rest.get(end + 2..).unwrap_or_default(),
                    None => return,
                },
                _ => return,
            }
        }
    }

    /// Goes to the end of the line.
    pub fn skip_line(&mut self) {
        let end = self.rest.iter().position(|it| matches!(it, b'\n' | b'\r'));
        self.rest = end.and_then(|end| self.rest.get(end..)).unwrap_or_default();
    }

    pub fn is_at_line_end(&self) -> bool {
        matches!(self.rest, [] | [b'\n' | b'\r', ..])
    }

    pub fn sees(&self, token: &str) -> bool {
        self.rest.starts_with(token.as_bytes())
    }

    /// Passes a token if it is next.
    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.sees(token);
        if is_next {
            self.advance(token.len());
        }
        is_next
    }

    pub fn expect(&mut self, token: &str) -> Result {
        match token {
            _ if self.eat(token) => Ok(()),
            ")" | "]" | "|" => Err(self.fail(Mistake::Unclosed)),
            _ => Err(self.fail(Mistake::ExpectedArguments)),
        }
    }

    /// The name or number that is next, which may be empty.
    pub fn peek_word(&self) -> &'t [u8] {
        self.rest.split(|&it| !is_word_byte(it)).next().unwrap_or_default()
    }

    pub fn word(&mut self) -> &'t [u8] {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    /// Passes a name and an opening bracket, if they are next.
    pub fn eat_call(&mut self, name: &str) -> bool {
        let mut after = *self;
        let is_next = after.eat(name) && after.eat("(");
        if is_next {
            *self = after;
        }
        is_next
    }

    /// A mistake at the next token, unless that is one in itself.
    pub fn fail(&self, mistake: Mistake) -> Failure {
        match self.rest {
            [b'/', b'*', ..] => Mistake::OpenComment,
            [0x80..=0xff, ..] => Mistake::NotAscii,
            [b'@', ..] => Mistake::Relocation,
            _ => mistake,
        }
        .at(self.at())
    }
}
