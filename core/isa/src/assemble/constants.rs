//! The inline constant or the literal for a number, which depends on the type of its operand.

use super::error::{Mistake, Result};
use super::numbers::Format;
use super::operands::{Forced, Kind, Written};
use crate::codes::LONG_LITERAL;
use crate::table::Slot;
use crate::{InlineFloat, Op, Target, Value, ValueType};

/// Whether a number fits so many bits, with or without a sign.
pub fn fits(number: i64, bits: u32) -> bool {
    matches!(number.unbounded_shr(bits.saturating_sub(1)), -1..=1)
}

fn inline<T: Into<u64>>(integer: i64, bits: u64, of: fn(InlineFloat) -> T) -> Option<Value> {
    match integer {
        -16..=64 => Some(Value::Integer(integer as i8)),
        _ => InlineFloat::ALL.into_iter().find(|&it| of(it).into() == bits).map(Value::Float),
    }
}

/// A number in a slot.
pub struct Constant<'a> {
    pub target: Target,
    pub op: Op,
    pub slot: &'a Slot,
    pub written: &'a Written,
    /// The encoding has no bits for `abs` and `neg`, so they change the number itself.
    pub folds_sign: bool,
}

impl Constant<'_> {
    fn fail<T>(&self, mistake: Mistake) -> Result<T> {
        Err(mistake.at(self.written.at))
    }

    fn signed(&self, bits: u64, width: u32) -> u64 {
        let sign = u64::from(self.folds_sign) << ((width - 1) % 64);
        bits & !(sign * u64::from(self.written.abs)) ^ (sign * u64::from(self.written.neg))
    }

    fn has_long_literals(&self) -> bool {
        self.target.generation() >= 11
            && self.slot.allows(LONG_LITERAL)
            && self.slot.field.max() != 0
            || u32::from(self.slot.base) == LONG_LITERAL
    }

    /// Whether it may become an inline constant.
    fn is_free(&self) -> bool {
        self.written.forced == Forced::No
            && self.slot.field.max() != 0
            && !matches!(self.written.kind, Kind::Integer(term) if term.is_late)
    }

    pub fn value(&self) -> Result<Value> {
        match self.slot.value_type {
            ValueType::B64 | ValueType::F64 => self.wide(),
            ValueType::Untyped if self.slot.dwords == 2 => self.wide(),
            _ => self.narrow(),
        }
    }

    fn narrow(&self) -> Result<Value> {
        use ValueType::*;
        let value_type = self.slot.value_type;
        let width = if matches!(value_type, B16 | F16 | Bf16) { 16 } else { 32 };
        let bits = match self.written.kind {
            Kind::Integer(term) => {
                let number = term.fixed(self.written.at)?;
                let bits = Some(self.signed(number.cast_unsigned(), width));
                // The printer shows all 32 bits of some narrow literals.
                let shows_all = value_type == Bf16 || !self.is_free();
                bits.filter(|_| fits(number, if shows_all { 32 } else { width }))
            }
            Kind::Float(bits) => match value_type {
                F16 | F16x2 => Format::F16,
                Bf16 | Bf16x2 => Format::BF16,
                _ => Format::F32,
            }
            .narrow(self.signed(bits, 64)),
            _ => None,
        };
        let Some(bits) = bits else { return self.fail(Mistake::OutOfRange) };
        let is_half = matches!(value_type, F16 | Bf16) && self.slot.field.max() != 0;
        let (bits, integer) = match bits as u32 {
            word if is_half && fits(bits.cast_signed(), 16) => {
                (word & 0xffff, (word as i16).into())
            }
            word => (word, i64::from(word as i32)),
        };
        let is_float = matches!(self.written.kind, Kind::Float(_));
        let constant = match value_type {
            // From gfx11 on its inline floats fill both halves.
            F16x2 if self.op == Op::VPkFmacF16 && self.target.generation() >= 11 && !is_float => {
                inline(integer, bits.into(), |it| u32::from(it.f16_bits()) * 0x1_0001)
            }
            F16 | F16x2 => inline(integer, bits.into(), InlineFloat::f16_bits),
            // The inline 1 / 2 pi is cut short, not rounded.
            Bf16 | Bf16x2 if is_float && bits == 0x3e23 => {
                Some(Value::Float(InlineFloat::InverseTwoPi))
            }
            Bf16 | Bf16x2 => inline(integer, bits.into(), InlineFloat::bf16_bits),
            _ => inline(integer, bits.into(), InlineFloat::f32_bits),
        };
        match self.written.forced {
            Forced::LongLiteral if self.has_long_literals() => Ok(Value::long_literal(bits.into())),
            _ => Ok(constant.filter(|_| self.is_free()).unwrap_or(Value::Literal(bits))),
        }
    }

    fn wide(&self) -> Result<Value> {
        let is_double = self.slot.value_type == ValueType::F64;
        let has_long_literals = self.has_long_literals();
        let inline = |bits: u64| {
            inline(bits.cast_signed(), bits, InlineFloat::f64_bits).filter(|_| self.is_free())
        };
        let forced = self.written.forced;
        let (bits, is_float) = match self.written.kind {
            Kind::Float(bits) => (self.signed(bits, 64), true),
            Kind::Integer(_) if self.folds_sign => return self.fail(Mistake::SourceModifier),
            Kind::Integer(term) => (term.fixed(self.written.at)?.cast_unsigned(), false),
            _ => return self.fail(Mistake::Operand),
        };
        let is_word = !is_float && fits(bits.cast_signed(), 32);
        let is_always_long = self.slot.field.max() == 0;
        let is_late = matches!(self.written.kind, Kind::Integer(term) if term.is_late);
        if let Some(constant) = inline(bits) {
            return Ok(constant);
        } else if is_float && !is_double {
            return self.fail(Mistake::Operand);
        } else if has_long_literals && (is_late || forced == Forced::LongLiteral) {
            return Ok(Value::long_literal(bits));
        }
        // A literal of 32 bits is the high half of an f64.
        let bits = if is_double && is_word { bits << 32 } else { bits };
        let short = match is_double {
            true => (bits as u32 == 0 && (is_word || is_float || has_long_literals))
                .then_some(bits >> 32),
            // Instructions differ in whether they extend its sign, so LLVM avoids the doubt if it can.
            false if has_long_literals && forced == Forced::No => {
                Some(bits).filter(|it| it >> 31 == 0)
            }
            false => is_word.then_some(bits),
        };
        match short {
            _ if is_double && let Some(constant) = inline(bits) => Ok(constant),
            Some(word) if !is_always_long => Ok(Value::Literal(word as u32)),
            _ if has_long_literals && forced == Forced::No => Ok(Value::long_literal(bits)),
            _ => self.fail(if is_float { Mistake::Inexact } else { Mistake::OutOfRange }),
        }
    }
}
