//! The Python literals that the header of a `.npy` file is written in.

/// Python itself reads no deeper.
const MAX_DEPTH: usize = 200;

#[derive(PartialEq)]
pub enum Literal<'a> {
    /// What stands between the quotes, with any escapes as they are.
    Text(&'a str),
    /// A number, or a name such as `True`.
    Word(&'a str),
    /// A list or a tuple.
    Sequence(Vec<Self>),
    Dictionary(Vec<(Self, Self)>),
}

impl<'a> Literal<'a> {
    /// Reads a text that is one literal.
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut parser = LiteralParser { rest: text };
        parser.literal(0).filter(|_| parser.rest.trim().is_empty())
    }

    /// A dictionary's value for a key. If the key is repeated, the last value counts.
    pub fn get(&self, key: &'a str) -> Option<&Self> {
        let Self::Dictionary(entries) = self else { return None };
        entries.iter().rfind(|it| it.0 == Self::Text(key)).map(|it| &it.1)
    }
}

struct LiteralParser<'a> {
    rest: &'a str,
}

impl<'a> LiteralParser<'a> {
    /// Skips white space, and then a mark if it comes next.
    fn take(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn literal(&mut self, depth: usize) -> Option<Literal<'a>> {
        if depth > MAX_DEPTH {
            return None;
        }
        let item = |parser: &mut Self| parser.literal(depth + 1);
        if self.take('(') {
            self.items(')', item).map(Literal::Sequence)
        } else if self.take('[') {
            self.items(']', item).map(Literal::Sequence)
        } else if self.take('{') {
            let entry = |parser: &mut Self| {
                let key = item(parser).filter(|_| parser.take(':'))?;
                Some((key, item(parser)?))
            };
            self.items('}', entry).map(Literal::Dictionary)
        } else if let Some(quote) = ['\'', '"'].into_iter().find(|&quote| self.take(quote)) {
            self.text(quote).map(Literal::Text)
        } else {
            self.word().map(Literal::Word)
        }
    }

    /// Items with commas between them, and perhaps after the last, up to a closing bracket.
    fn items<T>(&mut self, closing: char, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.take(closing) {
            items.push(item(self)?);
            if !self.take(',') {
                return self.take(closing).then_some(items);
            }
        }
        Some(items)
    }

    fn text(&mut self, quote: char) -> Option<&'a str> {
        let mut is_escaped = false;
        let (text, rest) = self.rest.split_once(|letter| {
            let is_end = letter == quote && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            is_end
        })?;
        self.rest = rest;
        Some(text)
    }

    fn word(&mut self) -> Option<&'a str> {
        let is_part = |letter: char| letter.is_ascii_alphanumeric() || "+-.".contains(letter);
        let rest = self.rest.trim_start_matches(is_part);
        let word = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        Some(word).filter(|it| !it.is_empty())
    }
}
