//! Integer expressions, with the operators and the precedence of the GNU assembler.

use heapless::Vec;

use core::cell::Cell;

use super::cursor::Cursor;
use super::error::{Mistake, Result};
use super::numbers;
use super::symbols::{Symbols, Term};
use crate::syntax::{VERSION_BITS, VERSIONS, value_of};

/// Brackets and operators that wait for their right side.
const MAX_DEPTH: usize = 32;

type Operation = fn(i64, i64) -> Option<i64>;

/// Each with its precedence. A comparison that holds gives -1.
#[rustfmt::skip]
const OPERATORS: [(&str, u8, Operation); 19] = [
    ("||", 1, |a, b| Some((a != 0 || b != 0).into())),
    ("&&", 2, |a, b| Some((a != 0 && b != 0).into())),
    ("<<", 6, |a, b| Some(a.wrapping_shl(b as u32))),
    (">>", 6, |a, b| Some(a.cast_unsigned().wrapping_shr(b as u32).cast_signed())),
    ("==", 3, |a, b| Some(-i64::from(a == b))),
    ("!=", 3, |a, b| Some(-i64::from(a != b))),
    ("<>", 3, |a, b| Some(-i64::from(a != b))),
    ("<=", 3, |a, b| Some(-i64::from(a <= b))),
    (">=", 3, |a, b| Some(-i64::from(a >= b))),
    ("<", 3, |a, b| Some(-i64::from(a < b))),
    (">", 3, |a, b| Some(-i64::from(a > b))),
    ("+", 4, |a, b| Some(a.wrapping_add(b))),
    ("-", 4, |a, b| Some(a.wrapping_sub(b))),
    ("|", 5, |a, b| Some(a | b)),
    ("^", 5, |a, b| Some(a ^ b)),
    ("&", 5, |a, b| Some(a & b)),
    ("*", 6, |a, b| Some(a.wrapping_mul(b))),
    ("/", 6, i64::checked_div),
    ("%", 6, i64::checked_rem),
];
const UNARY: u8 = 7;

/// An operator with its left side. A sign is one too, and a bracket has no operation.
struct Waiting {
    token: &'static str,
    precedence: u8,
    operation: Option<Operation>,
    left: Term,
    at: usize,
}

impl Waiting {
    fn apply(&self, operation: Operation, right: Term) -> Result<Term> {
        let left = self.left;
        let is_unknown = left.is_unknown || right.is_unknown;
        let origins = match self.token {
            "+" => left.origins.wrapping_add(right.origins),
            "-" => left.origins.wrapping_sub(right.origins),
            _ if is_unknown || left.origins | right.origins == 0 => 0,
            _ => return Err(Mistake::Relocation.at(self.at)),
        };
        let number = operation(left.number, right.number).or(is_unknown.then_some(0));
        let number = number.ok_or(Mistake::DivisionByZero.at(self.at))?;
        Ok(Term { number, origins, is_late: left.is_late || right.is_late, is_unknown })
    }
}

/// What names mean in one statement.
pub struct Scope<'a, 't, 's> {
    pub symbols: &'a Symbols<'t, 's>,
    pub pass: u32,
    /// Where the statement is in the code.
    pub offset: u64,
    /// Set once a name is met that the first pass does not know yet.
    pub is_provisional: &'a Cell<bool>,
}

impl Term {
    pub fn label(offset: u64) -> Self {
        Self { number: offset.cast_signed(), origins: 1, is_late: true, is_unknown: false }
    }

    /// Its number, if that is the same wherever the code is.
    pub fn fixed(self, at: usize) -> Result<i64> {
        match self {
            Self { is_unknown: true, .. } => Ok(0),
            Self { origins: 0, number, .. } => Ok(number),
            _ => Err(Mistake::Relocation.at(at)),
        }
    }
}

/// The constants of `s_version`.
fn predefined(name: &[u8]) -> Option<u32> {
    let name = name.strip_prefix(b"UC_VERSION_")?;
    let version = || value_of(VERSIONS, name.strip_prefix(b"GFX")?);
    version().or_else(|| Some(0x2000 << (value_of(VERSION_BITS, name.strip_suffix(b"_BIT")?)? % 4)))
}

impl Scope<'_, '_, '_> {
    /// How many labels with this number this pass has met.
    pub fn count_of(&self, digits: &[u8]) -> u32 {
        let counter = self.symbols.get((digits, 0)).filter(|it| it.pass == self.pass);
        counter.map_or(0, |it| it.value.number as u32)
    }

    fn atom(&self, cursor: &mut Cursor) -> Result<Term> {
        if let [b'\'', letter @ b' '..=b'~', b'\'', ..] = cursor.rest() {
            cursor.advance(3);
            return Ok(i64::from(*letter).into());
        }
        let start = *cursor;
        let key = match cursor.word() {
            [] => return Err(start.fail(Mistake::ExpectedValue)),
            b"." => return Ok(Term::label(self.offset)),
            [digits @ .., way @ (b'b' | b'f')] if numbers::digits(digits, 10).is_some() => {
                let which = self.count_of(digits) + u32::from(*way == b'f');
                (digits, if which == 0 { u32::MAX } else { which })
            }
            word @ [b'0'..=b'9', ..] => {
                let mistake =
                    if word.contains(&b'.') { Mistake::ExpectedInteger } else { Mistake::Number };
                return Ok(numbers::integer(word).ok_or(start.fail(mistake))?.cast_signed().into());
            }
            name if let Some(value) = predefined(name) => return Ok(i64::from(value).into()),
            name => (name, 0),
        };
        match self.symbols.get(key) {
            Some(symbol) if self.pass == 1 || !symbol.value.is_unknown => Ok(Term {
                is_late: symbol.value.is_late || symbol.pass != self.pass,
                ..symbol.value
            }),
            Some(_) => Err(start.fail(Mistake::NotYetKnown)),
            None if cursor.sees("@") => Err(cursor.fail(Mistake::Relocation)),
            None if self.pass == 1 => {
                self.is_provisional.set(true);
                Ok(Term { is_late: true, is_unknown: true, ..0.into() })
            }
            None => Err(start.fail(Mistake::Undefined)),
        }
    }

    /// Reads an expression. Between the bars of an absolute value, a bar ends it.
    pub fn term(&self, cursor: &mut Cursor, is_in_bars: bool) -> Result<Term> {
        let mut waiting = Vec::<Waiting, MAX_DEPTH>::new();
        let mut brackets = 0;
        loop {
            let at = cursor.at();
            let unary = |token, left: i64, operation: Operation| Waiting {
                token,
                precedence: UNARY,
                operation: Some(operation),
                left: left.into(),
                at,
            };
            let next = match cursor.rest() {
                [b'(', ..] => {
                    Waiting { precedence: 0, operation: None, ..unary("(", 0, |_, _| None) }
                }
                [b'-', ..] => unary("-", 0, |_, it| Some(it.wrapping_neg())),
                [b'+', ..] => unary("+", 0, |_, it| Some(it)),
                [b'~', ..] => unary("~", 0, |_, it| Some(!it)),
                [b'!', ..] => unary("!", 0, |_, it| Some((it == 0).into())),
                _ => {
                    let mut value = self.atom(cursor)?;
                    loop {
                        let is_over =
                            matches!(cursor.rest(), [] | [b',' | b'\n' | b'\r' | b']' | b':', ..])
                                || cursor.sees("/*")
                                || is_in_bars && brackets == 0 && cursor.sees("|");
                        let mut operators = OPERATORS.iter().filter(|_| !is_over);
                        let operator = operators.find(|it| cursor.sees(it.0));
                        let floor = operator.map_or(1, |it| it.1);
                        while let Some(last) = waiting.last().filter(|it| it.precedence >= floor)
                            && let Some(operation) = last.operation
                        {
                            value = last.apply(operation, value)?;
                            waiting.pop();
                        }
                        if let Some(&(token, precedence, operation)) = operator {
                            let operation = Some(operation);
                            break Waiting {
                                token,
                                precedence,
                                operation,
                                left: value,
                                at: cursor.at(),
                            };
                        } else if waiting.pop().is_none() {
                            return Ok(value);
                        }
                        cursor.expect(")")?;
                        brackets -= 1;
                    }
                }
            };
            brackets += u32::from(next.operation.is_none());
            let length = next.token.len();
            waiting.push(next).or(Err(cursor.fail(Mistake::TooDeep)))?;
            cursor.advance(length);
        }
    }

    /// Reads an expression whose value is needed at once.
    pub fn integer(&self, cursor: &mut Cursor) -> Result<i64> {
        let at = cursor.at();
        match self.term(cursor, false)? {
            Term { is_late: false, number, .. } => Ok(number),
            _ => Err(Mistake::NotYetKnown.at(at)),
        }
    }

    /// The same, within a range.
    pub fn bounded(&self, cursor: &mut Cursor, low: u32, high: u32) -> Result<u32> {
        let at = cursor.at();
        let number = u32::try_from(self.integer(cursor)?).ok();
        number.filter(|it| (low..=high).contains(it)).ok_or(Mistake::OutOfRange.at(at))
    }

    /// Reads one of some names after a prefix, or else an integer up to `high`.
    pub fn named(
        &self,
        cursor: &mut Cursor,
        (prefix, names): (&str, &str),
        high: u32,
    ) -> Result<u32> {
        let word = cursor.peek_word();
        match word.strip_prefix(prefix.as_bytes()).and_then(|it| value_of(names, it)) {
            Some(value) => {
                cursor.word();
                Ok(value)
            }
            None if matches!(word, [b'A'..=b'z', ..]) && self.symbols.get((word, 0)).is_none() => {
                Err(cursor.fail(Mistake::UnknownValue))
            }
            None => self.bounded(cursor, 0, high),
        }
    }
}
