//! Registers and constants as text.

use core::fmt::{self, Display, Formatter};

use crate::syntax::special_name;
use crate::{InlineFloat, Operand, Value, ValueType};

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        print(f, *self, self.high)
    }
}

pub fn print(f: &mut Formatter, operand: Operand, names_half: bool) -> fmt::Result {
    let is_constant = match operand.value {
        Value::Literal(bits) => !needs_mark(bits, operand.value_type),
        value => matches!(value, Value::Integer(_) | Value::Float(_)),
    };
    let (open, close) = match (operand.neg, operand.abs) {
        _ if operand.sext => ("sext(", ")"),
        (true, true) => ("-|", "|"),
        (false, true) => ("|", "|"),
        // `-1` would be another constant.
        (true, false) if is_constant => ("neg(", ")"),
        (true, false) => ("-", ""),
        (false, false) => ("", ""),
    };
    f.write_str(open)?;
    match operand.value {
        Value::Sgpr(first) => registers(f, "s", first, operand.dwords),
        Value::Vgpr(first) => registers(f, "v", first & 0xff, operand.dwords),
        Value::Agpr(first) => registers(f, "a", first, operand.dwords),
        Value::Ttmp(first) => registers(f, "ttmp", first, operand.dwords),
        Value::Special(special) => f.write_str(special_name(special, operand.dwords)),
        Value::Integer(number) => write!(f, "{number}"),
        Value::Float(float) => inline_float(f, float, operand.value_type),
        Value::Literal(bits) => literal(f, bits, operand.value_type),
        Value::LongLiteral(words) => long_literal(f, words, operand.value_type),
        Value::Immediate(number) => write!(f, "{number:#x}"),
    }?;
    if let Value::Vgpr(first) = operand.value {
        let half = match (names_half, operand.high) {
            (false, _) => "",
            (true, true) => ".h",
            (true, false) => ".l",
        };
        f.write_str(half)?;
        // The text has what the bits have, so that it assembles, and a comment the whole number.
        if first > 0xff {
            f.write_str(" /*")?;
            registers(f, "v", first, operand.dwords)?;
            write!(f, "{half}*/")?;
        }
    }
    f.write_str(close)
}

pub fn registers(f: &mut Formatter, file: &str, first: impl Into<u32>, count: u8) -> fmt::Result {
    let first = first.into();
    match count {
        0 | 1 => write!(f, "{file}{first}"),
        _ => write!(f, "{file}[{first}:{}]", first + u32::from(count) - 1),
    }
}

fn inline_float(f: &mut Formatter, float: InlineFloat, value_type: ValueType) -> fmt::Result {
    const NAMES: [&str; 9] =
        ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"];
    match (float, value_type) {
        (_, ValueType::B16) => write!(f, "{:#x}", float.f16_bits()),
        (InlineFloat::InverseTwoPi, ValueType::B64 | ValueType::F64) => {
            f.write_str("0.15915494309189532")
        }
        _ => f.write_str(NAMES[float as usize]),
    }
}

fn is_inline_integer(number: i64) -> bool {
    (-16..=64).contains(&number)
}

fn find_float<T: Into<u64>>(bits: impl Into<u64>, of: fn(InlineFloat) -> T) -> Option<InlineFloat> {
    let bits = bits.into();
    InlineFloat::ALL.into_iter().find(|&float| of(float).into() == bits)
}

/// Whether a literal is printed in `lit()`, since the assembler would make it an inline constant.
fn needs_mark(bits: u32, value_type: ValueType) -> bool {
    let low = bits as u16;
    let signed = i64::from(bits as i32);
    let (integer, float) = match value_type {
        ValueType::F64 => return false,
        ValueType::B64 => (bits.into(), None),
        ValueType::F16 => ((low as i16).into(), find_float(low, InlineFloat::f16_bits)),
        ValueType::Bf16 => ((low as i16).into(), find_float(low, InlineFloat::bf16_bits)),
        ValueType::F16x2 => (signed, find_float(bits, InlineFloat::f16_bits)),
        ValueType::Bf16x2 => (signed, find_float(bits, InlineFloat::bf16_bits)),
        _ => (signed, find_float(bits, InlineFloat::f32_bits)),
    };
    is_inline_integer(integer) || float.is_some()
}

fn literal(f: &mut Formatter, bits: u32, value_type: ValueType) -> fmt::Result {
    match (value_type, find_float(u64::from(bits) << 32, InlineFloat::f64_bits)) {
        _ if needs_mark(bits, value_type) => write!(f, "lit({bits:#x})"),
        (ValueType::F64, Some(float)) => inline_float(f, float, value_type),
        (ValueType::F64, None) if bits == 0 => f.write_str("0"),
        (ValueType::B16 | ValueType::F16, _) => write!(f, "{:#x}", bits as u16),
        _ => write!(f, "{bits:#x}"),
    }
}

/// A literal of an operand in which an inline constant would fill both halves.
pub fn literal_of_twins(f: &mut Formatter, bits: u32) -> fmt::Result {
    let low = bits & 0xffff;
    let is_twice = bits >> 16 == low && needs_mark(low, ValueType::F16x2);
    match is_twice || is_inline_integer((bits as i32).into()) {
        true => write!(f, "lit({bits:#x})"),
        false => write!(f, "{bits:#x}"),
    }
}

/// It is marked if a shorter constant could stand for it.
fn long_literal(f: &mut Formatter, [low, high]: [u32; 2], value_type: ValueType) -> fmt::Result {
    let bits = u64::from(high) << 32 | u64::from(low);
    let is_short = high == 0
        || value_type == ValueType::F64 && low == 0
        || is_inline_integer(bits as i64)
        || find_float(bits, InlineFloat::f64_bits).is_some();
    if is_short { write!(f, "lit64({bits:#x})") } else { write!(f, "{bits:#x}") }
}

/// Prints 32 bits as the inline constant that has them, if there is one.
pub fn shortest(f: &mut Formatter, bits: u32) -> fmt::Result {
    match find_float(bits, InlineFloat::f32_bits) {
        Some(float) => inline_float(f, float, ValueType::F32),
        None if is_inline_integer((bits as i32).into()) => write!(f, "{}", bits as i32),
        None => write!(f, "{bits:#x}"),
    }
}
