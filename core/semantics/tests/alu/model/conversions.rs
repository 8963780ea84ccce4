//! Conversions of small floats, scaled and stochastic ones too.

use rocjitsu_isa::Modifier;
use rocjitsu_semantics::Rounding;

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

impl Model<'_> {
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
        let count = if stem.ends_with(['2', '6']) && stem.contains("pk") {
            32
        } else {
            1 + u32::from(stem.ends_with("pk"))
        };
        let is_split = from == Type::F32 && u32::from(self.operand(SOURCES[0]).dwords) < count;
        let extra = |index: usize| self.moved(1 + usize::from(is_split) + index, lane, Type::F32);
        let mut random = if is_stochastic { extra(0) } else { 0 };
        let scale = match if is_scaled { extra(is_stochastic.into()) >> 23 & 0xff } else { 127 } {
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
            16 => op_sel / 8 * count,
            _ => 0,
        };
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
                _ if from.is_small() || (count > 1 && !is_split) => {
                    self.moved(index, lane, from) >> (place * from.bits())
                }
                _ => self.element(index, lane, from, from.bits() == 16 && op_sel & 1 != 0),
            };
            let mut number =
                if from == Type::F32 { self.number(bits, from) } else { from.number(bits) };
            number *= if to.bits() < from.bits() { 1.0 / scale } else { scale };
            // The scaling is done in f32.
            number = Type::F32.number(Type::F32.rounded(number, Rounding::Nearest));
            let is_finite = number.is_finite();
            if is_stochastic && is_finite {
                number = stochastic(number, to, random);
            }
            random = next_random(random);
            let is_gfx12 = self.instruction.target().generation() == 12;
            if is_gfx12 && number.is_nan() {
                let nan = to.rounded(-f64::NAN, Rounding::Nearest);
                self.after.set_bits(
                    row_out,
                    lane,
                    (first_out + element) * to.bits(),
                    to.bits(),
                    nan,
                );
                continue;
            }
            let saturates = (to.bits() <= 8 && !is_gfx12) || (to.bits() <= 16 && is_finite);
            if self.before.mode.fp16_overflow() && saturates {
                let largest = to.number(to.format().largest());
                number = number.clamp(-largest, largest);
            }
            if to == Type::F32 && self.denormals(to) & 2 == 0 {
                number = to.flushed(number);
            }
            let start = (first_out + element) * to.bits();
            let mut bits = self.any_nan(to.rounded(number, Rounding::Nearest), lane, start, to);
            if number.is_nan() && to.bits() < 8 {
                bits = to.format().largest() | self.seen(lane, start, to) & to.format().sign();
            }
            self.after.set_bits(row_out, lane, start, to.bits(), bits);
        }
        true
    }
}
