//! Integers and floats in text. Rust's own reader of floats could panic, as far as a linker can tell.

use super::cursor::{Cursor, is_word_byte};
use super::error::{Mistake, Result};

/// The bits of a float's exponent and of its fraction.
#[derive(Clone, Copy)]
pub struct Format(u32, u32);

impl Format {
    pub const F64: Self = Self(11, 52);
    pub const F32: Self = Self(8, 23);
    pub const F16: Self = Self(5, 10);
    pub const BF16: Self = Self(8, 7);

    /// The nearest float to `significand * 2^exponent`, unless that is too large, or is a denormal
    /// that has lost bits. A significand that was cut short must have its lowest bit set.
    fn round(self, significand: u128, exponent: i32) -> Option<u64> {
        let Self(exponent_bits, fraction_bits) = self;
        let Some(top) = significand.checked_ilog2() else { return Some(0) };
        let biased = exponent + top as i32 + (1 << (exponent_bits - 1)) - 1;
        let dropped = 127 - fraction_bits + (1 - biased).max(0) as u32;
        let aligned = significand << (127 - top);
        let kept = aligned.checked_shr(dropped)? as u64;
        let lost = aligned << (128 - dropped);
        let rounded = kept + u64::from(lost | u128::from(kept & 1) > 1 << 127);
        let bits = (((biased.clamp(1, 1 << exponent_bits) - 1) as u64) << fraction_bits) + rounded;
        let field = bits >> fraction_bits;
        (field < (1 << exponent_bits) - 1 && (field != 0 || lost == 0)).then_some(bits)
    }

    /// A finite f64 in this format.
    pub fn narrow(self, double: u64) -> Option<u64> {
        let field = (double >> 52 & 0x7ff) as i32;
        let significand = double & ((1 << 52) - 1) | u64::from(field != 0) << 52;
        let magnitude = self.round(significand.into(), field.max(1) - 1075)?;
        Some(magnitude | double >> 63 << (self.0 + self.1))
    }
}

/// `digits * 10^power`, as a significand and a binary exponent.
fn from_decimal(digits: u128, power: i32) -> (u128, i32) {
    // Each step keeps over 120 bits, so that only a float with more digits than that could be misrounded.
    let mut significand = digits;
    let mut exponent = 0;
    for _ in 0..power.unsigned_abs() {
        let shift = significand.leading_zeros() % 128;
        significand <<= shift;
        exponent -= shift as i32;
        if power < 0 {
            significand = (significand / 10) | u128::from(!significand.is_multiple_of(10));
        } else {
            significand = (10 * (significand >> 4)) | u128::from(significand & 15 != 0);
            exponent += 4;
        }
    }
    (significand, exponent)
}

/// The bits of the f64 that is next, if a float is.
pub fn float(cursor: &mut Cursor) -> Result<Option<u64>> {
    let (radix, mut rest) = match cursor.rest() {
        [b'0', b'x' | b'X', rest @ ..] => (16, rest),
        rest @ ([b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]) => (10, rest),
        _ => return Ok(None),
    };
    let mut digits = 0u128;
    let mut scale = 0;
    let mut has_point = false;
    while let [byte, after @ ..] = rest {
        match char::from(*byte).to_digit(radix) {
            Some(digit) if digits >> 120 == 0 => {
                digits = digits * u128::from(radix) + u128::from(digit);
                scale -= i64::from(has_point);
            }
            Some(digit) => {
                digits |= u128::from(digit != 0);
                scale += i64::from(!has_point);
            }
            None if *byte == b'.' && !has_point => has_point = true,
            None => break,
        }
        rest = after;
    }
    let malformed = Mistake::Number.at(cursor.at());
    let mut power = 0i64;
    match (radix, rest) {
        (10, [b'e' | b'E', after @ ..]) | (16, [b'p' | b'P', after @ ..]) => {
            let sign = if after.starts_with(b"-") { -1 } else { 1 };
            rest = after.strip_prefix(b"-").or(after.strip_prefix(b"+")).unwrap_or(after);
            rest.first().filter(|it| it.is_ascii_digit()).ok_or(malformed)?;
            while let [digit @ b'0'..=b'9', after @ ..] = rest {
                power = (10 * power + sign * i64::from(digit - b'0')).clamp(-1 << 40, 1 << 40);
                rest = after;
            }
        }
        _ if !has_point => return Ok(None),
        _ => {}
    }
    let (significand, exponent) = match radix {
        16 => (digits, (power + 4 * scale).clamp(-2000, 2000) as i32),
        _ => from_decimal(digits, (power + scale).clamp(-400, 400) as i32),
    };
    if rest.first().is_some_and(|&it| is_word_byte(it)) {
        return Err(malformed);
    }
    let bits =
        Format::F64.round(significand, exponent).ok_or(Mistake::OutOfRange.at(cursor.at()))?;
    cursor.advance(cursor.rest().len() - rest.len());
    Ok(Some(bits))
}

pub fn digits(word: &[u8], radix: u32) -> Option<u64> {
    word.first()?;
    word.iter().try_fold(0u64, |sum, &byte| {
        sum.checked_mul(radix.into())?.checked_add(char::from(byte).to_digit(radix)?.into())
    })
}

/// An integer as C writes it.
pub fn integer(word: &[u8]) -> Option<u64> {
    match word {
        [b'0', b'x' | b'X', rest @ ..] => digits(rest, 16),
        [b'0', b'b' | b'B', rest @ ..] => digits(rest, 2),
        [b'0', ..] => digits(word, 8),
        _ => digits(word, 10),
    }
}
