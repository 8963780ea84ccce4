//! Modifiers as they are written, before any encoding is chosen.

use heapless::Vec;

use super::cursor::Cursor;
use super::error::{Mistake, Result};
use super::expression::Scope;
use crate::syntax::{self, DATA_FORMATS, NUMBER_FORMATS, value_of};
use crate::table::Setting;
use crate::{Modifier, Op, Target, buffer_format};

#[derive(Clone, Copy)]
pub struct Given {
    pub modifier: Modifier,
    pub value: i64,
    /// The length of the list of bits that it was written as, whose first is the lowest of `value`.
    pub entries: u8,
    pub at: usize,
}

/// An image instruction has the most.
pub type Modifiers = Vec<Given, 16>;

impl Given {
    /// The value for a setting.
    pub fn value_for(&self, setting: &Setting) -> Result<i32> {
        let mut value = self.value;
        let mut rest = 0;
        if self.entries != 0 {
            rest = core::mem::take(&mut value);
            for bit in syntax::listed_bits(setting) {
                value |= if bit == 0 { -(rest & 1) } else { (rest & 1) * i64::from(bit) };
                rest >>= 1;
            }
        }
        let mut words = [0; _];
        setting.set(&mut words, value as i32);
        match setting.get(&words) {
            stored if i64::from(stored) == value && rest == 0 => Ok(stored),
            _ => Err(Mistake::OutOfRange.at(self.at)),
        }
    }
}

/// Reads the modifiers of one instruction.
pub struct Reader<'a, 't, 's> {
    pub target: Target,
    pub op: Op,
    pub scope: &'a Scope<'a, 't, 's>,
    pub modifiers: &'a mut Modifiers,
}

impl Reader<'_, '_, '_> {
    pub fn add(&mut self, modifier: Modifier, value: impl Into<i64>, at: usize) -> Result {
        self.push(Given { modifier, value: value.into(), entries: 0, at })
    }

    fn push(&mut self, given: Given) -> Result {
        if self.modifiers.iter().any(|it| it.modifier == given.modifier) {
            return Err(Mistake::RepeatedModifier.at(given.at));
        }
        self.modifiers.push(given).or(Err(Mistake::UnknownModifier.at(given.at)))
    }

    /// Reads one. `spelled` gives the opcode's setting with a spelling.
    pub fn read(
        &mut self,
        spelled: impl Fn(&[u8]) -> Option<&'static Setting>,
        cursor: &mut Cursor,
    ) -> Result {
        let start = *cursor;
        let at = start.at();
        let name = cursor.word();
        let unknown = start.fail(Mistake::UnknownModifier);
        if let Some(pattern) = self.lane_pattern(name, cursor)? {
            return self.add(Modifier::DppCtrl, pattern, at);
        } else if !cursor.eat(":") {
            let flag = |name| spelled(name).filter(|it| it.mask() == 1 && it.entries == 0);
            let cleared = || name.strip_prefix(b"no").and_then(flag);
            return match flag(name) {
                Some(setting) => self.add(setting.modifier, 1, at),
                None => self.add(cleared().ok_or(unknown)?.modifier, 0, at),
            };
        }
        let scope = self.scope;
        let setting = match name {
            b"mul" | b"div" => {
                let factors: &[i64] = if name == b"mul" { &[1, 2, 4] } else { &[1, 1, 1, 2] };
                let factor = scope.integer(cursor)?;
                let omod = factors.iter().position(|&it| it == factor);
                return self.add(Modifier::Omod, omod.ok_or(Mistake::OutOfRange.at(at))? as u8, at);
            }
            b"dfmt" => return self.add(Modifier::DataFormat, scope.integer(cursor)?, at),
            b"nfmt" => return self.add(Modifier::NumberFormat, scope.integer(cursor)?, at),
            _ => spelled(name).ok_or(unknown)?,
        };
        let value = match setting.modifier {
            modifier if setting.entries != 0 => {
                let (value, entries) = self.list(cursor, 1, 1..=4)?;
                return self.push(Given { modifier, value: value.into(), entries, at });
            }
            Modifier::DataFormat | Modifier::Format => return self.format(cursor, at),
            Modifier::Dpp8 => self.list(cursor, 3, 8..=8)?.0,
            // Before gfx11, `bound_ctrl:0` is an older way to switch it on.
            Modifier::BoundCtrl if self.target.generation() < 11 => {
                scope.bounded(cursor, 0, 1)? | 1
            }
            Modifier::Offset if self.op == Op::DsSwizzleB32 && cursor.eat_call("swizzle") => {
                self.swizzle(cursor)?
            }
            Modifier::Th => self.temporal_hint(cursor)?,
            modifier if let Some((prefix, names)) = syntax::value_names(modifier) => {
                let is_bare = modifier == Modifier::Dim && !cursor.sees(prefix);
                let last = names.bytes().filter(|&it| it == b',').count() as u32;
                scope.named(cursor, (if is_bare { "" } else { prefix }, names), last)?
            }
            modifier => return self.add(modifier, scope.integer(cursor)?, at),
        };
        self.add(setting.modifier, value, at)
    }

    /// `[1,0,3]`, with the first entry in the lowest bits.
    fn list(
        &self,
        cursor: &mut Cursor,
        bits: u32,
        lengths: core::ops::RangeInclusive<u8>,
    ) -> Result<(u32, u8)> {
        cursor.expect("[")?;
        let mut value = 0;
        for count in 1..=*lengths.end() {
            let entry = self.scope.bounded(cursor, 0, !u32::MAX.wrapping_shl(bits))?;
            value |= entry.wrapping_shl(bits * u32::from(count - 1));
            if lengths.contains(&count) && cursor.eat("]") {
                return Ok((value, count));
            } else if count != *lengths.end() {
                cursor.expect(",")?;
            }
        }
        Err(cursor.fail(Mistake::Unclosed))
    }

    fn lane_pattern(&self, name: &[u8], cursor: &mut Cursor) -> Result<Option<u32>> {
        let is_rdna = self.target.generation() > 9;
        let (base, low, high) = match name {
            b"row_mirror" => return Ok(Some(0x140)),
            b"row_half_mirror" => return Ok(Some(0x141)),
            b"quad_perm" => {
                cursor.expect(":")?;
                return Ok(Some(self.list(cursor, 2, 4..=4)?.0));
            }
            b"row_bcast" => {
                cursor.expect(":")?;
                let wrong = cursor.fail(Mistake::OutOfRange);
                return match self.scope.integer(cursor)? {
                    15 => Ok(Some(0x142)),
                    31 => Ok(Some(0x143)),
                    _ => Err(wrong),
                };
            }
            b"row_shl" => (0x100, 1, 15),
            b"row_shr" => (0x110, 1, 15),
            b"row_ror" => (0x120, 1, 15),
            b"wave_shl" => (0x12f, 1, 1),
            b"wave_rol" => (0x133, 1, 1),
            b"wave_shr" => (0x137, 1, 1),
            b"wave_ror" => (0x13b, 1, 1),
            b"row_newbcast" if !is_rdna => (0x150, 0, 15),
            b"row_share" if is_rdna => (0x150, 0, 15),
            b"row_xmask" => (0x160, 0, 15),
            _ => return Ok(None),
        };
        cursor.expect(":")?;
        Ok(Some(base + self.scope.bounded(cursor, low, high)?))
    }

    fn temporal_hint(&self, cursor: &mut Cursor) -> Result<u32> {
        let unknown = cursor.fail(Mistake::UnknownValue);
        let Some(word) = cursor.peek_word().strip_prefix(b"TH_") else {
            return self.scope.bounded(cursor, 0, 7);
        };
        cursor.word();
        let kind = syntax::hint_kind(self.op);
        let name = word.strip_prefix(kind.as_bytes()).and_then(|it| it.strip_prefix(b"_"));
        let hint = match (kind, name) {
            (_, None) => (word == b"DEFAULT").then_some(0),
            ("ATOMIC", Some(b"RT_RETURN")) => Some(1),
            ("ATOMIC", Some([b'0', b'x', digit @ b'4'..=b'7'])) => Some((digit - b'0').into()),
            ("ATOMIC", Some(name)) => value_of(syntax::ATOMIC_HINTS, name),
            (_, Some(b"BYPASS")) | ("LOAD", Some(b"LU")) => Some(3),
            ("LOAD", Some(b"WB" | b"NT_WB")) => None,
            (_, Some(name)) => value_of(syntax::HINTS, name),
        };
        hint.ok_or(unknown)
    }

    /// A number, `[BUF_FMT_32_FLOAT]`, or `[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]` or one of those.
    fn format(&mut self, cursor: &mut Cursor, at: usize) -> Result {
        let generation = self.target.generation();
        let mut pair = [1, 0];
        if !cursor.eat("[") {
            let number = self.scope.bounded(cursor, 0, 127)?;
            if generation > 9 {
                return self.add(Modifier::Format, number, at);
            }
            pair = [number & 15, number >> 4];
        } else {
            for _ in 0..2 {
                let unknown = cursor.fail(Mistake::UnknownValue);
                pair = named_format(cursor.word(), pair, generation > 9).ok_or(unknown)?;
                if !cursor.eat(",") {
                    break;
                }
            }
            cursor.expect("]")?;
        }
        if generation == 9 {
            self.add(Modifier::DataFormat, pair[0], at)?;
            return self.add(Modifier::NumberFormat, pair[1], at);
        }
        let format =
            (0..128).find(|&it| buffer_format(generation, it) == Some(pair.map(|it| it as u8)));
        self.add(Modifier::Format, format.ok_or(Mistake::UnknownValue.at(at))?, at)
    }

    /// Reads a comma and then a number.
    fn argument(&self, cursor: &mut Cursor, low: u32, high: u32) -> Result<u32> {
        cursor.expect(",")?;
        self.scope.bounded(cursor, low, high)
    }

    /// The rest of `swizzle(SWAP,16)` and its like.
    fn swizzle(&self, cursor: &mut Cursor) -> Result<u32> {
        let start = *cursor;
        let group = |cursor: &mut Cursor, low, high| {
            let size = Some(self.argument(cursor, low, high)?).filter(|it| it.is_power_of_two());
            size.ok_or(start.fail(Mistake::OutOfRange))
        };
        let pattern = match cursor.word() {
            b"QUAD_PERM" => (0..4).try_fold(0x8000, |pattern, lane| {
                Ok(pattern | self.argument(cursor, 0, 3)? << (2 * lane))
            })?,
            b"FFT" => 0xe000 | self.argument(cursor, 0, 31)?,
            b"ROTATE" => {
                0xc000 | self.argument(cursor, 0, 1)? << 10 | self.argument(cursor, 0, 31)? << 5
            }
            b"SWAP" => 31 | group(cursor, 1, 16)? << 10,
            b"REVERSE" => 31 | (group(cursor, 2, 32)? - 1) << 10,
            b"BROADCAST" => {
                let size = group(cursor, 2, 32)?;
                (32 - size) | self.argument(cursor, 0, size - 1)? << 5
            }
            b"BITMASK_PERM" => {
                cursor.expect(",")?;
                let pattern = bit_mask(cursor.rest()).ok_or(cursor.fail(Mistake::UnknownValue))?;
                cursor.advance(7);
                pattern
            }
            _ => return Err(start.fail(Mistake::UnknownValue)),
        };
        cursor.expect(")")?;
        Ok(pattern)
    }
}

/// `"01pi0"`: each bit of a lane's number is cleared, set, preserved or inverted.
fn bit_mask(text: &[u8]) -> Option<u32> {
    let [b'"', letters @ .., b'"'] = text.first_chunk::<7>()? else { return None };
    letters.iter().try_fold(0, |pattern, letter| {
        let bits = match letter {
            b'0' => 0,
            b'1' => 1 << 5,
            b'p' => 1,
            b'i' => 1 << 10 | 1,
            _ => return None,
        };
        Some(pattern << 1 | bits)
    })
}

/// The data and number format, with what one name says of them.
fn named_format(name: &[u8], [data, number]: [u32; 2], is_unified: bool) -> Option<[u32; 2]> {
    if let Some(name) = name.strip_prefix(b"BUF_DATA_FORMAT_") {
        return Some([value_of(DATA_FORMATS, name)?, number]);
    } else if let Some(name) = name.strip_prefix(b"BUF_NUM_FORMAT_") {
        return Some([data, value_of(NUMBER_FORMATS, name)?]);
    }
    let name = name.strip_prefix(b"BUF_FMT_").filter(|_| is_unified)?;
    let Some(split) = name.iter().rposition(|&it| it == b'_') else {
        return (name == b"INVALID").then_some([0, 0]);
    };
    Some([
        value_of(DATA_FORMATS, name.get(..split)?)?,
        value_of(NUMBER_FORMATS, name.get(split + 1..)?)?,
    ])
}
