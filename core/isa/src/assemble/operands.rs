//! Operands as they are written, before any encoding is chosen.

use super::cursor::Cursor;
use super::error::{Mistake, Result};
use super::expression::Scope;
use super::numbers;
use super::symbols::Term;
use crate::syntax::special_name;
use crate::{Special, Value};

/// The most registers of an operand.
const MAX_REGISTERS: u32 = 32;

#[derive(Clone, Copy)]
pub enum Kind {
    /// The first and how many, or 0 for those that have any width, such as `null`.
    Registers(Value, u8),
    Integer(Term),
    /// The bits of an f64.
    Float(u64),
    Off,
}

/// The literal that `lit()` or `lit64()` asks for, where an inline constant might do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Forced {
    No,
    Literal,
    LongLiteral,
}

#[derive(Clone, Copy)]
pub struct Written {
    pub kind: Kind,
    pub forced: Forced,
    /// `.l` or `.h`.
    pub high: Option<bool>,
    pub abs: bool,
    pub neg: bool,
    pub sext: bool,
    pub at: usize,
}

impl Written {
    pub fn plain(kind: Kind, at: usize) -> Self {
        Self { kind, forced: Forced::No, high: None, abs: false, neg: false, sext: false, at }
    }
}

fn special(name: &[u8]) -> Option<Kind> {
    Special::ALL.into_iter().find_map(|special| {
        let [single, pair] = [1, 2].map(|dwords| special_name(special, dwords).as_bytes());
        let source = single.strip_prefix(b"src_");
        let count = match special {
            _ if name == single && (source.is_some() || special == Special::Null) => 0,
            _ if Some(name) == source => 0,
            _ if name == single => 1,
            _ if name == pair => 2,
            _ => return None,
        };
        Some(Kind::Registers(Value::Special(special), count))
    })
}

/// A file of registers, as the register with a number, if it has that many.
type File = fn(u32) -> Option<Value>;

/// The file that a word starts with, and the rest of the word.
fn file_of(word: &[u8]) -> Option<(File, &[u8])> {
    let (file, rest): (File, _) = match word {
        [b'v', rest @ ..] => (|it| u8::try_from(it).ok().map(|it| Value::Vgpr(it.into())), rest),
        [b's', rest @ ..] => (|it| (it < 106).then_some(Value::Sgpr(it as u8)), rest),
        [b'a', b'c', b'c', rest @ ..] | [b'a', rest @ ..] => {
            (|it| u8::try_from(it).ok().map(Value::Agpr), rest)
        }
        [b't', b't', b'm', b'p', rest @ ..] => {
            (|it| (it < 16).then_some(Value::Ttmp(it as u8)), rest)
        }
        _ => return None,
    };
    Some((file, rest))
}

fn split_half(word: &[u8]) -> (&[u8], Option<bool>) {
    match word {
        [rest @ .., b'.', half @ (b'l' | b'h')] => (rest, Some(*half == b'h')),
        _ => (word, None),
    }
}

/// Reads `v1`, `s[2:3]` or `vcc` with its half, if such is next.
pub fn registers(scope: &Scope, cursor: &mut Cursor) -> Result<Option<(Kind, Option<bool>)>> {
    let start = *cursor;
    let mut after = start;
    let (word, mut high) = split_half(after.word());
    let (file, first, last) = match file_of(word) {
        Some((file, [])) if after.eat("[") => {
            let first = scope.bounded(&mut after, 0, u32::MAX)?;
            let last = match after.eat(":") {
                true => {
                    scope.bounded(&mut after, first, first.saturating_add(MAX_REGISTERS - 1))?
                }
                false => first,
            };
            after.expect("]")?;
            if let ([], half @ Some(_)) = split_half(after.peek_word()) {
                high = half;
                after.word();
            }
            (file, first, last)
        }
        Some((file, digits)) if let Some(number) = numbers::digits(digits, 10) => {
            let number = number.try_into().unwrap_or(u32::MAX);
            (file, number, number)
        }
        _ if matches!(word, [b'a'..=b'z', ..]) => {
            return Ok(special(word).inspect(|_| *cursor = after).map(|kind| (kind, high)));
        }
        _ => return Ok(None),
    };
    *cursor = after;
    let value = file(first).ok_or(start.fail(Mistake::Register))?;
    Ok(Some((Kind::Registers(value, (last - first) as u8 + 1), high)))
}

/// Reads the rest of `[s2, s3]`, whose registers must be adjacent.
fn adjacent(scope: &Scope, cursor: &mut Cursor) -> Result<Kind> {
    let number = |value| crate::Register::of(value).map(|it| u32::from(it.0));
    let mut list: Option<(Value, u8)> = None;
    while list.is_none() || cursor.eat(",") {
        let wrong = cursor.fail(Mistake::Operand);
        list = match (list, registers(scope, cursor)?) {
            (None, Some((Kind::Registers(first, 1), None))) => Some((first, 1)),
            (Some((first, count @ ..32)), Some((Kind::Registers(next, 1), None)))
                if number(first).is_some_and(|it| Some(it + u32::from(count)) == number(next)) =>
            {
                Some((first, count + 1))
            }
            _ => return Err(wrong),
        };
    }
    cursor.expect("]")?;
    Ok(list.map_or(Kind::Off, |(first, count)| Kind::Registers(first, count)))
}

fn number(scope: &Scope, cursor: &mut Cursor, is_in_bars: bool) -> Result<Kind> {
    let mut after = *cursor;
    let sign = u64::from(after.eat("-")) << 63;
    match numbers::float(&mut after)? {
        Some(bits) => {
            *cursor = after;
            Ok(Kind::Float(sign | bits))
        }
        None => scope.term(cursor, is_in_bars).map(Kind::Integer),
    }
}

/// Whether a minus sign that is next is a modifier, and not part of a number.
fn is_negated(scope: &Scope, mut cursor: Cursor) -> Result<bool> {
    Ok(cursor.eat("-")
        && (cursor.sees("|")
            || ["abs", "lit", "lit64"].iter().any(|name| cursor.eat_call(name))
            || registers(scope, &mut cursor)?.is_some()))
}

/// Reads a register or a number, with the modifiers around it.
pub fn operand(scope: &Scope, cursor: &mut Cursor) -> Result<Written> {
    let mut written = Written::plain(Kind::Off, cursor.at());
    if cursor.peek_word() == b"off" {
        cursor.word();
        return Ok(written);
    }
    written.sext = cursor.eat_call("sext");
    let has_neg_call = cursor.eat_call("neg");
    written.neg = has_neg_call || is_negated(scope, *cursor)? && cursor.eat("-");
    let has_bars = cursor.eat("|");
    written.abs = has_bars || cursor.eat_call("abs");
    if cursor.eat_call("lit") {
        written.forced = Forced::Literal;
    } else if cursor.eat_call("lit64") {
        written.forced = Forced::LongLiteral;
    }
    (written.kind, written.high) = match written.forced {
        Forced::No if cursor.eat("[") => (adjacent(scope, cursor)?, None),
        Forced::No if let Some(registers) = registers(scope, cursor)? => registers,
        forced => (number(scope, cursor, has_bars && forced == Forced::No)?, None),
    };
    let closers = [
        (written.forced != Forced::No, ")"),
        (written.abs, if has_bars { "|" } else { ")" }),
        (has_neg_call, ")"),
        (written.sext, ")"),
    ];
    closers.into_iter().filter(|it| it.0).try_for_each(|it| cursor.expect(it.1))?;
    Ok(written)
}
