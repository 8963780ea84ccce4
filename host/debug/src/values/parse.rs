//! The syntax of expressions: C's, without assignments and calls, and with GDB's `$`, `@` and `#`.

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_report::printable;

use crate::symbols::{Space, Type};

/// The most operators and brackets around any part of an expression.
const MAX_DEPTH: usize = 200;

/// The binary operators, from those that bind least.
const LEVELS: [&[&str]; 11] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", ">", "<=", ">="],
    &["<<", ">>"],
    &["@"],
    &["+", "-"],
    &["*", "/", "%"],
];
const SIGNS: [&str; 31] = [
    "->", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+", "-", "*", "/", "%", "&", "|", "^",
    "~", "!", "<", ">", "?", ":", "(", ")", "[", "]", ".", "@", "#", "=",
];
/// The words of a type's name that make no difference here.
const QUALIFIERS: [&str; 6] = ["const", "volatile", "struct", "class", "union", "enum"];

/// A name and so many stars.
#[derive(Clone, Debug)]
pub struct TypeName(pub String, pub usize);

#[derive(Clone, Debug)]
pub enum Node {
    /// With its type's size and sign.
    Integer(u128, u64, bool),
    /// With its type's size.
    Float(f64, u64),
    Name(String),
    /// What follows a `$`.
    Dollar(String),
    /// What a kernel's parameter was at its entry.
    Entry(String),
    /// What the location of a variable holds, although that may be the value of another line.
    Raw(Box<Node>),
    Unary(&'static str, Box<Node>),
    Binary(&'static str, Box<[Node; 2]>),
    Choice(Box<[Node; 3]>),
    Index(Box<[Node; 2]>),
    Member(Box<Node>, String),
    Cast(TypeName, Box<Node>),
    SizeOf(Box<Node>),
    /// A type, where an expression might stand.
    Type(TypeName),
    /// A pointer to an offset in LDS or in scratch.
    Place(Space, Box<Node>),
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'t> {
    Word(&'t str),
    Number(&'t str),
    Character(u8),
    Sign(&'static str),
}

fn tokens(text: &str) -> Result<Vec<(Token<'_>, &str)>> {
    let mut found = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let is_word = |it: char| it.is_alphanumeric() || it == '_';
        let is_number = first.is_ascii_digit()
            || first == '.' && rest[1..].starts_with(|it: char| it.is_ascii_digit());
        let (token, length) = if is_number {
            let exponent = if rest.starts_with("0x") { ['p', 'P'] } else { ['e', 'E'] };
            let goes_on = |at: usize, it| {
                is_word(it) || it == '.' || "+-".contains(it) && rest[..at].ends_with(exponent)
            };
            let end = rest
                .char_indices()
                .find(|&(at, it)| !goes_on(at, it))
                .map_or(rest.len(), |it| it.0);
            (Token::Number(&rest[..end]), end)
        } else if is_word(first) || first == '$' {
            let is_scope = |at: usize| rest[at..].starts_with("::") || rest[..=at].ends_with("::");
            let goes_on = |at, it| at == 0 || is_word(it) || it == ':' && is_scope(at);
            let end = rest
                .char_indices()
                .find(|&(at, it)| !goes_on(at, it))
                .map_or(rest.len(), |it| it.0);
            (Token::Word(&rest[..end]), end)
        } else if let [b'\'', letter @ b' '..=b'~', b'\'', ..] = rest.as_bytes() {
            (Token::Character(*letter), 3)
        } else {
            let sign = SIGNS.into_iter().find(|it| rest.starts_with(it));
            let sign = sign.with_context(|| {
                format!("an expression cannot have `{}`", printable(&first.to_string()))
            })?;
            ensure!(sign != "=", "variables cannot be changed; to compare, use ==");
            (Token::Sign(sign), sign.len())
        };
        found.push((token, rest));
        rest = rest[length..].trim_start();
    }
    Ok(found)
}

fn number(text: &str) -> Option<Node> {
    let text = text.to_ascii_lowercase();
    let prefixed = [("0x", 16), ("0b", 2)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((text.strip_prefix(prefix)?, radix)));
    if prefixed.is_none() && text.contains(['.', 'e']) {
        return match text.strip_suffix('f') {
            Some(digits) => Some(Node::Float(digits.parse::<f32>().ok()?.into(), 4)),
            None => Some(Node::Float(text.parse().ok()?, 8)),
        };
    }
    let (rest, radix) = prefixed.unwrap_or((&text, if text.starts_with('0') { 8 } else { 10 }));
    let digits = rest.trim_end_matches(['u', 'l']);
    let suffix = &rest[digits.len()..];
    let value = u128::from_str_radix(digits, radix).ok()?;
    let types = [4, 8, 16]
        .into_iter()
        .filter(|&size| size > 4 || !suffix.contains('l'))
        .flat_map(|size| [(size, true), (size, false)]);
    let mut allowed = types.filter(|&(size, is_signed)| {
        if is_signed {
            !suffix.contains('u')
        } else {
            radix != 10 || size > 4 || suffix.contains('u')
        }
    });
    let (size, is_signed) = allowed.find(|&(size, is_signed)| {
        u64::from(128 - value.leading_zeros()) + u64::from(is_signed) <= 8 * size
    })?;
    Some(Node::Integer(value, size, is_signed))
}

struct Parser<'t> {
    /// Each with the text from it on.
    tokens: &'t [(Token<'t>, &'t str)],
    depth: usize,
}

impl<'t> Parser<'t> {
    fn peek(&self) -> Option<Token<'t>> {
        self.tokens.first().map(|it| it.0)
    }

    fn next(&mut self) -> Option<Token<'t>> {
        self.tokens.split_off_first().map(|it| it.0)
    }

    fn take(&mut self, signs: &[&str]) -> Option<&'static str> {
        let Some(Token::Sign(sign)) =
            self.peek().filter(|it| matches!(it, Token::Sign(own) if signs.contains(own)))
        else {
            return None;
        };
        self.next().map(|_| sign)
    }

    fn unexpected<T>(&self) -> Result<T> {
        match self.tokens.first() {
            Some((_, rest)) => bail!("the expression has a mistake at `{}`", printable(rest)),
            None => bail!("the expression ends too early"),
        }
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        self.take(&[sign]).map_or_else(|| self.unexpected(), |_| Ok(()))
    }

    /// Counts one more operator around what has been read or is to be.
    fn deepen(&mut self) -> Result<()> {
        self.depth += 1;
        ensure!(self.depth <= MAX_DEPTH, "the expression nests more than {MAX_DEPTH} operators");
        Ok(())
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Result<Node>) -> Result<Node> {
        let outer = self.depth;
        self.deepen()?;
        read(self).inspect(|_| self.depth = outer)
    }

    fn expression(&mut self) -> Result<Node> {
        let condition = self.binary(0)?;
        if self.take(&["?"]).is_none() {
            return Ok(condition);
        }
        let first = self.nested(Self::expression)?;
        self.expect(":")?;
        Ok(Node::Choice([condition, first, self.nested(Self::expression)?].into()))
    }

    /// Operands with the operators of a level, or of higher ones, between them.
    fn binary(&mut self, least: usize) -> Result<Node> {
        let mut left = self.nested(Self::unary)?;
        while let Some((level, sign)) =
            (least..LEVELS.len()).find_map(|level| Some((level, self.take(LEVELS[level])?)))
        {
            self.deepen()?;
            left = Node::Binary(sign, [left, self.nested(|it| it.binary(level + 1))?].into());
        }
        Ok(left)
    }

    /// The type's name that the tokens start with, and how many it takes. It is certain if it cannot be a variable's.
    fn type_name(tokens: &[(Token, &str)]) -> Option<(TypeName, usize, bool)> {
        let words = Vec::from_iter(
            tokens
                .iter()
                .map_while(|it| if let Token::Word(word) = it.0 { Some(word) } else { None }),
        );
        let stars = tokens[words.len()..].iter().take_while(|it| it.0 == Token::Sign("*")).count();
        let name =
            Vec::from_iter(words.iter().copied().filter(|it| !QUALIFIERS.contains(it))).join(" ");
        let is_certain = words.len() > 1 || stars != 0 || Type::built_in(&name).is_some();
        let is_name = !name.is_empty() && !name.starts_with('$') && !name.starts_with("sizeof");
        is_name.then_some((TypeName(name, stars), words.len() + stars, is_certain))
    }

    /// A type's name in brackets, if that comes next.
    fn cast(&mut self) -> Option<TypeName> {
        let rest = self.tokens.get(1..).filter(|_| self.peek() == Some(Token::Sign("(")))?;
        let (name, length, is_certain) = Self::type_name(rest)?;
        let [(Token::Sign(")"), _), after @ ..] = &rest[length..] else { return None };
        let has_operand = after.first().is_some_and(
            |it| !matches!(it.0, Token::Sign(sign) if !["(", "!", "~"].contains(&sign)),
        );
        (is_certain || has_operand).then(|| {
            self.tokens = after;
            name
        })
    }

    fn unary(&mut self) -> Result<Node> {
        if let Some(sign) = self.take(&["-", "+", "!", "~", "*", "&"]) {
            return Ok(Node::Unary(sign, self.nested(Self::unary)?.into()));
        } else if let Some(name) = self.cast() {
            return Ok(Node::Cast(name, self.nested(Self::unary)?.into()));
        } else if self.peek() == Some(Token::Word("sizeof")) {
            self.next();
            return Ok(Node::SizeOf(
                self.cast()
                    .map_or_else(|| self.nested(Self::unary), |it| Ok(Node::Type(it)))?
                    .into(),
            ));
        }
        let mut node = self.primary()?;
        while let Some(sign) = self.take(&["[", ".", "->", "("]) {
            self.deepen()?;
            ensure!(sign != "(", "functions cannot be called");
            node = match (sign, self.peek()) {
                ("[", _) => {
                    let index = self.nested(Self::expression)?;
                    self.expect("]")?;
                    Node::Index([node, index].into())
                }
                (_, Some(Token::Word(name))) => {
                    self.next();
                    Node::Member(node.into(), name.into())
                }
                _ => return self.unexpected(),
            };
        }
        Ok(node)
    }

    fn primary(&mut self) -> Result<Node> {
        let upcoming = [0, 1, 2].map(|index| self.tokens.get(index).map(|it| it.0));
        let (node, length) = match upcoming {
            [Some(Token::Sign("(")), ..] => {
                self.next();
                let inner = self.expression()?;
                return self.expect(")").map(|()| inner);
            }
            [Some(Token::Word(space)), Some(Token::Sign("#")), _] => {
                let space = match space {
                    "local" | "lds" => Space::Lds,
                    "private_lane" | "private" | "scratch" => Space::Scratch,
                    "global" | "generic" => Space::Flat,
                    _ => bail!("`{space}` is no memory: use local#, private_lane# or global#"),
                };
                self.tokens = &self.tokens[2..];
                return Ok(Node::Place(space, self.nested(Self::primary)?.into()));
            }
            [Some(Token::Word(name)), Some(Token::Sign("@")), Some(Token::Word("entry"))] => {
                (Node::Entry(name.into()), 3)
            }
            [Some(Token::Word(name)), Some(Token::Sign("@")), Some(Token::Word("raw"))] => {
                (Node::Raw(Node::Name(name.into()).into()), 3)
            }
            [Some(Token::Word(word @ ("true" | "false"))), ..] => {
                (Node::Integer((word == "true").into(), 4, true), 1)
            }
            [Some(Token::Word(word)), ..] => (
                word.strip_prefix('$')
                    .map_or(Node::Name(word.into()), |it| Node::Dollar(it.into())),
                1,
            ),
            [Some(Token::Number(text)), ..] => {
                (number(text).with_context(|| format!("`{text}` is no number"))?, 1)
            }
            [Some(Token::Character(letter)), ..] => (Node::Integer(letter.into(), 4, true), 1),
            _ => return self.unexpected(),
        };
        self.tokens = &self.tokens[length..];
        Ok(node)
    }
}

/// An expression whose syntax is right.
#[derive(Clone, Debug)]
pub struct Expression {
    /// As the user has written it.
    pub text: String,
    pub(super) root: Node,
}

impl Expression {
    /// Reads one, or the name of a type.
    pub fn parse(text: &str) -> Result<Self> {
        let tokens = tokens(text)?;
        ensure!(!tokens.is_empty(), "an expression is needed");
        let mut parser = Parser { tokens: &tokens, depth: 0 };
        let root = match Parser::type_name(&tokens) {
            Some((name, length, true))
                if length == tokens.len() && (name.1 != 0 || tokens.len() > 1) =>
            {
                Node::Type(name)
            }
            _ => parser.expression().and_then(|it| {
                if parser.tokens.is_empty() { Ok(it) } else { parser.unexpected() }
            })?,
        };
        Ok(Self { text: text.trim().into(), root })
    }

    /// The names that it takes the values of.
    pub(crate) fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        let mut open = vec![&self.root];
        while let Some(node) = open.pop() {
            match node {
                Node::Name(name) => names.push(name.as_str()),
                Node::Unary(_, inner)
                | Node::Raw(inner)
                | Node::Member(inner, _)
                | Node::Cast(_, inner)
                | Node::Place(_, inner) => open.push(inner),
                Node::Binary(_, parts) | Node::Index(parts) => open.extend(parts.iter()),
                Node::Choice(parts) => open.extend(parts.iter()),
                _ => {}
            }
        }
        names
    }
}
