//! Conversions of small floats, scaled and stochastic ones too.

use rocjitsu_isa::{Modifier, Role};
use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::soft::Float;

use super::integer::next_random;
use super::operands::SOURCES;
use super::{Model, Type};
use crate::wave::row;

/// Rounds up if the dropped digits and the top of `random` together reach the next number.
fn stochastic(number: f64, to: Type, random: u64) -> f64 {
    let format = to.format();
    let exponent = libm::frexp(number).1 - 1;
    let unit = 2f64.powi(exponent.max(1 - format.bias()) - format.fraction_bits() as i32);
    let dropped = 23 - format.fraction_bits();
    let fraction = (random >> (32 - dropped)) as f64 / f64::from(1 << dropped);
    ((number.abs() / unit + fraction).floor() * unit).copysign(number)
}

/// For each `scale_sel`: the first lane with scales, and the bytes for lanes 0 to 15 and 16 to 31.
#[rustfmt::skip]
const SCALES_OF_BYTES: [(usize, [u32; 2]); 12] = [
    (0, [0, 0]), (16, [0, 0]), (0, [2, 2]), (16, [2, 2]), (0, [1, 1]), (16, [1, 1]), (0, [3, 3]), (16, [3, 3]),
    (0, [0, 1]), (0, [0, 1]), (16, [2, 3]), (16, [2, 3]),
];
/// The same for elements of four and six bits.
#[rustfmt::skip]
const SCALES_OF_OTHERS: [(usize, [u32; 2]); 8] = [
    (0, [0, 1]), (16, [0, 1]), (0, [2, 3]), (16, [2, 3]), (0, [0, 2]), (16, [0, 2]), (0, [1, 3]), (16, [1, 3]),
];

impl Model<'_> {
    /// The exponent that a lane's elements share with others.
    fn block_scale(&self, lane: usize) -> u64 {
        let choice = self.modifier(Modifier::ScaleSel) as usize;
        let is_byte = self.name.source.bits() == 8;
        let (first, bytes) =
            if is_byte { SCALES_OF_BYTES[choice] } else { SCALES_OF_OTHERS[choice % 8] };
        self.moved(1, first + lane % 16, Type::Unsigned(32)) >> (8 * bytes[lane / 16]) & 0xff
    }

    /// Converts a lane's elements, if the instruction is of this kind.
    pub fn convert(&mut self, row_out: usize, lane: usize) -> bool {
        let stem = &*self.name.stem;
        let from = self.name.source;
        let to = self.name.result;
        let is_scaled = stem.contains("scalef32");
        let is_stochastic = stem.contains("_sr");
        if !stem.starts_with("cvt") || !(from.is_small() || to.is_small() || is_stochastic) {
            return false;
        }
        let count = match stem.rsplit('_').next() {
            Some("pk") => 2,
            Some("pk8") => 8,
            Some("pk16") => 16,
            Some("pk32" | "2xpk16") => 32,
            _ => 1,
        };
        // E5M3 has a byte like FP8's, and is a format of nine bits without its sign.
        let is_e5m3 =
            self.is_cdna5() && self.has(Modifier::Clamp, 0) && [from, to].contains(&Type::F32);
        let [from_format, to_format] = [from, to].map(|it| match it {
            Type::Float(Float::FP8_OCP) if is_e5m3 => Type::Float(Float::E5M3),
            other => other,
        });
        let is_split = from == Type::F32 && u32::from(self.operand(SOURCES[0]).dwords) < count;
        let extra = |index: usize| self.moved(1 + usize::from(is_split) + index, lane, Type::F32);
        let mut random = if is_stochastic { extra(0) } else { 0 };
        let exponent = match () {
            () if is_scaled => extra(is_stochastic.into()) >> 23 & 0xff,
            () if stem.starts_with("cvt_scale_") => self.block_scale(lane),
            () => 127,
        };
        let scale = match exponent {
            0xff => f64::NAN,
            field => 2f64.powi(field as i32 - 127),
        };
        let op_sel = match self.instruction.modifier(Modifier::ByteSel) {
            Some(byte) => byte as u32 * if from.is_small() { 1 } else { 4 },
            None => self.modifier(Modifier::OpSel) | u32::from(self.operand(SOURCES[0]).high),
        };
        let first_in = if from.is_small() && count <= 2 {
            op_sel % (32 / (count * from.bits())) * count
        } else {
            0
        };
        let first_out = match count * to.bits() {
            8 => op_sel / 4 * count,
            16 => u32::from(self.is_high(Role::Dst)) * count,
            _ => 0,
        };
        let splits_random = self.is_cdna5() && count > 1;
        for element in 0..count {
            let (index, place) = if is_split {
                (element as usize % 2, element / 2)
            } else {
                (0, first_in + element)
            };
            let operand = self.operand(SOURCES[index]);
            let bits = match row(operand) {
                Some(row) if operand.dwords > 1 => {
                    self.before.bits(row, lane, place * from.bits(), from.bits())
                }
                _ if from.is_small() => self.moved(index, lane, from) >> (place * from.bits()),
                _ if count > 1 && !is_split => self.element(index, lane, from, place == 1),
                _ => self.element(index, lane, from, from.bits() == 16 && self.is_high(Role::Src0)),
            };
            let mut number = match from {
                Type::F32 => self.number(bits, from),
                _ => from_format.number(bits & ((1 << from.bits()) - 1)),
            };
            if self.is_cdna5() && is_scaled && to.bits() == 8 && self.before.mode.fp16_overflow() {
                number = if number.is_infinite() { f64::NAN } else { number };
            }
            number *= if to.bits() < from.bits() { 1.0 / scale } else { scale };
            // The scaling is done in f32.
            number = Type::F32.number(Type::F32.rounded(number, Rounding::Nearest));
            let is_finite = number.is_finite();
            if is_stochastic && is_finite {
                let half = random >> (element % 2 * 16) & 0xffff;
                number =
                    stochastic(number, to_format, if splits_random { half << 16 } else { random });
            }
            if !splits_random || element % 2 == 1 {
                random = next_random(random);
            }
            let is_gfx12 = self.instruction.target().generation() == 12;
            if is_gfx12 && number.is_nan() && (from.is_small() || to.is_small()) {
                let nan = to_format.rounded(-f64::NAN, Rounding::Nearest);
                self.after.set_bits(
                    row_out,
                    lane,
                    (first_out + element) * to.bits(),
                    to.bits(),
                    nan,
                );
                continue;
            }
            let saturates = (to.bits() <= 8 && (!is_gfx12 || self.is_cdna5()))
                || (to.bits() <= 16 && is_finite);
            if self.before.mode.fp16_overflow() && saturates {
                let largest = to_format.number(to_format.format().largest());
                number = number.clamp(-largest, largest);
            }
            if to == Type::F32 && self.denormals(to) & 2 == 0 {
                number = to.flushed(number);
            }
            let start = (first_out + element) * to.bits();
            let mut bits = to_format.rounded(number, Rounding::Nearest);
            if to_format == to {
                bits = self.any_nan(bits, lane, start, to);
            }
            if number.is_nan() && to.bits() < 8 {
                bits = to.format().largest() | self.seen(lane, start, to) & to.format().sign();
            }
            self.after.set_bits(row_out, lane, start, to.bits(), bits);
        }
        true
    }
}
