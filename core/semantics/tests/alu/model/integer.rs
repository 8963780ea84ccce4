//! Vector operations on integers and bits.

use std::cmp::Ordering;

use rocjitsu_isa::{Modifier, Role};

use super::operands::SOURCES;
use super::vector::Outcome::{self, Bits, Flag, Integer};
use super::vector::Sources;
use super::{Model, Type};
use crate::wave::row;

/// The hardware's table for the rectangles that start in the first row of tiles.
const SCREEN_PARTITION: &str = "137f5fff7fffffff";

pub fn holds(condition: &str, order: Option<Ordering>) -> bool {
    match condition {
        "f" => false,
        "t" | "tru" => true,
        "o" => order.is_some(),
        "u" => order.is_none(),
        "lt" => order.is_some_and(Ordering::is_lt),
        "le" => order.is_some_and(Ordering::is_le),
        "eq" => order.is_some_and(Ordering::is_eq),
        "ge" => order.is_some_and(Ordering::is_ge),
        "gt" => order.is_some_and(Ordering::is_gt),
        "lg" | "ne" => order.is_some_and(Ordering::is_ne),
        _ => !holds(condition.strip_prefix('n').unwrap(), order),
    }
}

/// The place of the first bit that is set, from one end, or -1.
pub fn first(mut bits: impl Iterator<Item = bool>) -> u64 {
    bits.position(|bit| bit).map_or(u64::MAX, |place| place as u64)
}

pub fn next_random(bits: u64) -> u64 {
    (bits << 1 & 0xffff_ffff) ^ (197 * (bits >> 31))
}

fn differences(a: u64, b: u64, width: u32, is_masked: bool) -> i128 {
    let parts = (0..32)
        .step_by(width as usize)
        .map(|at| [a, b].map(|it| Type::Unsigned(width).integer(it >> at)));
    parts.filter(|[_, b]| !is_masked || *b != 0).map(|[a, b]| (a - b).abs()).sum()
}

fn permuted(bytes: u64, selector: u64) -> u64 {
    match selector {
        0..8 => bytes >> (8 * selector) & 0xff,
        8..12 => (bytes >> (16 * (selector - 8) + 15) & 1) * 0xff,
        12 => 0,
        _ => 0xff,
    }
}

fn each_byte(byte: impl Fn(u32) -> u64) -> Outcome {
    Bits((0..4).map(|index| byte(8 * index) << (8 * index)).sum())
}

impl Model<'_> {
    pub fn integer(&self, stem: &str, sources: &Sources) -> Option<Outcome> {
        let &Sources { integers: [a, b, c], bits: [x, y, z], lane, .. } = sources;
        let to = self.name.result;
        let width = to.bits();
        let carry = i128::from(z >> lane & 1);
        let bit = |index: u32| x >> index & 1 != 0;
        let mut sorted = [a, b, c];
        sorted.sort();
        let pack = |low: i128, high: i128| {
            Bits(
                (to.saturated(low) as u64 & ((1 << width) - 1))
                    | (to.saturated(high) as u64) << width,
            )
        };
        let floor = if self.has(Modifier::Clamp, 0) { 0 } else { i128::MIN };
        Some(match stem {
            "mov" | "accvgpr_mov" | "accvgpr_read" | "accvgpr_write" => Bits(x),
            "movrels" | "movreld" | "movrelsd" | "movrelsd_2" => Bits(x),
            "cvt" => Bits(a as u64),
            "minmax" => Bits(a.min(b).max(c) as u64),
            "maxmin" => Bits(a.max(b).min(c) as u64),
            "xor3" => Bits(x ^ y ^ z),
            "cndmask" => Bits(if carry == 1 { y } else { x }),
            "add" | "add_co" => Integer(a + b),
            "sub" | "sub_co" => Integer(a - b),
            "subrev" | "subrev_co" => Integer(b - a),
            "addc_co" => Integer(a + b + carry),
            "subb_co" => Integer(a - b - carry),
            "subbrev_co" => Integer(b - a - carry),
            "mul" if width == 64 => Bits(x.wrapping_mul(y)),
            "mul" => Integer(a * b),
            "mad" | "mad_legacy" => Integer(a * b + c),
            "mul_lo" => Bits((a * b) as u64),
            "mul_hi" => Bits(((a * b) >> 32) as u64),
            "add3" => Bits(x + y + z),
            "xad" => Bits((x ^ y) + z),
            "lshl_add" if width == 64 => {
                Bits((x << if y % 8 > 4 { 0 } else { y % 8 }).wrapping_add(z))
            }
            "lshl_add" => Bits((x << (y % 32)) + z),
            "add_lshl" => Bits((x + y) << (z % 32)),
            "min" => Bits(a.min(b) as u64),
            "max" => Bits(a.max(b) as u64),
            "add_min" => Bits(to.saturated(a + b).min(c).max(floor) as u64),
            "add_max" => Bits(to.saturated(a + b).max(c).max(floor) as u64),
            "min3" | "max3" if self.name.stem.starts_with("pk") => {
                Bits(sorted[if stem == "min3" { 0 } else { 2 }].max(floor) as u64)
            }
            "min3" => Bits(sorted[0] as u64),
            "med3" => Bits(sorted[1] as u64),
            "max3" => Bits(sorted[2] as u64),

            "not" => Bits(!x),
            "and" => Bits(x & y),
            "or" => Bits(x | y),
            "xor" => Bits(x ^ y),
            "xnor" => Bits(!(x ^ y)),
            "or3" => Bits(x | y | z),
            "and_or" => Bits(x & y | z),
            "lshl_or" => Bits(x << (y % 32) | z),
            "bfi" => Bits(x & y | !x & z),
            "bitop2" | "bitop3" => {
                let entry = |at: u32| (x >> at & 1) << 2 | (y >> at & 1) << 1 | z >> at & 1;
                Bits(
                    (0..32)
                        .map(|at| u64::from(self.has(Modifier::BitOp3, entry(at) as usize)) << at)
                        .sum(),
                )
            }
            "lshlrev" => Bits(y << (x % u64::from(width))),
            "lshrrev" | "ashrrev" => Bits((b >> (x % u64::from(width))) as u64),
            "alignbit" => Bits((x << 32 | y) >> (z % 32)),
            "alignbyte" => Bits((x << 32 | y) >> (z % 4 * 8)),
            "bfe" if z % 32 == 0 => Bits(0),
            "bfe" => Bits(to.resized(z as u32 % 32).integer((a >> (y % 32)) as u64) as u64),
            "bfm" => Bits(((1 << (x % 32)) - 1) << (y % 32)),
            "perm" => each_byte(|at| permuted(x << 32 | y, z >> at & 0xff)),
            "bfrev" => Bits(x.reverse_bits() >> 32),
            "bcnt" => Bits(u64::from(x.count_ones()) + y),
            "ffbl" => Bits(first((0..32).map(bit))),
            "ffbh" => Bits(first((0..32).rev().map(|at| bit(at) != (a < 0)))),
            "mbcnt_lo" => Bits((0..lane.min(32) as u32).filter(|&at| bit(at)).count() as u64 + y),
            "mbcnt_hi" => Bits((32..lane as u32).filter(|&at| bit(at - 32)).count() as u64 + y),
            "prng" => Bits(next_random(x)),

            "sad" | "msad" => Integer(differences(x, y, width, stem == "msad") + c),
            "sad_hi" => Integer((differences(x, y, 8, false) << 16) + c),
            "lerp" => each_byte(|at| ((x >> at & 0xff) + (y >> at & 0xff) + (z >> at & 1)) / 2),
            "cvt_pk" => pack(a, b),
            "sat_pk" => pack(self.name.source.integer(x), self.name.source.integer(x >> 16)),
            "sat_pk4" => {
                let nibble =
                    |at: u32| to.saturated(self.name.source.integer(x >> (8 * at))) as u64 & 15;
                Bits((0..4).map(|at| nibble(at) << (4 * at)).sum())
            }
            "permlane_idx_gen" => Bits(4 * (lane as u64 / y * y + x % 64 % y)),
            "ashr_pk" => pack(a >> (z % 32), b >> (z % 32)),
            "screen_partition_4se" => {
                // Moving a rectangle by a column or a row renames the engines.
                let left = x >> 4 & 3;
                let top = x >> 6 & 3;
                let size = (x.wrapping_sub(left) & 3) + 4 * ((x >> 2).wrapping_sub(top) & 3);
                let engine = |x: u64, y: u64| (x ^ y >> 1) & 1 | (y ^ x >> 1) << 1 & 2;
                let tiles = (0..16).filter(|tile| tile % 4 <= size % 4 && tile / 4 <= size / 4);
                let engines =
                    tiles.fold(0, |all, tile| all | 1 << engine(left + tile % 4, top + tile / 4));
                assert!(
                    x & 0xf0 != 0
                        || format!("{engines:x}") == SCREEN_PARTITION[size as usize..][..1]
                );
                Bits(engines)
            }
            _ => Flag(holds(stem.strip_prefix("cmp")?.split_once('_')?.1, Some(a.cmp(&b)))),
        })
    }

    /// Looks sixteen entries up in a table, if the instruction does that.
    pub fn look_up(&mut self, row_out: usize, lane: usize) -> bool {
        if self.name.stem != "perm_pk16" {
            return false;
        }
        let bits = [0, 1, 2].map(|index| 32 * u32::from(self.operand(SOURCES[index]).dwords));
        let [high, low, indices] =
            [0, 1, 2].map(|index| self.moved(index, lane, Type::Unsigned(bits[index])));
        let table = u128::from(high) << bits[1] | u128::from(low);
        let width = self.name.result.bits();
        for element in 0..16 {
            let entry = table >> (width * (indices >> (4 * element) & 15) as u32);
            self.after.set_bits(row_out, lane, element * width, width, entry as u64);
        }
        true
    }

    /// Dot products and sliding sums, if the instruction is one.
    pub fn sum_parts(&mut self, row_out: usize, lane: usize) -> bool {
        let stem = &*self.name.stem;
        let to = self.name.result;
        let from = self.name.source;
        let clamped =
            |sum| if self.has(Modifier::Clamp, 0) { to.saturated(sum) } else { sum } as u64;
        if stem.contains("qsad") {
            let bytes = self.moved(0, lane, Type::Unsigned(64));
            let reference = self.moved(1, lane, from);
            let sums = [0, 1, 2, 3].map(|index| {
                let total = match row(self.operand(Role::Src2)) {
                    Some(row) => self.before.bits(row, lane, index * to.bits(), to.bits()),
                    None => self.moved(2, lane, Type::Unsigned(64)) >> (16 * index),
                };
                clamped(
                    differences(bytes >> (8 * index), reference, 8, stem.starts_with('m'))
                        + to.integer(total),
                )
            });
            (0..).zip(sums).for_each(|(index, sum)| {
                self.after.set_bits(row_out, lane, index * to.bits(), to.bits(), sum)
            });
            return true;
        }
        if !stem.starts_with("dot") {
            return false;
        }
        let part = |index: usize, mut place: u32| {
            let select = [Modifier::OpSel, Modifier::OpSelHi][place as usize % 2];
            if from.bits() == 16 && to.bits() == 32 && self.instruction.modifier(select).is_some() {
                place = self.has(select, index).into();
            }
            self.moved(index, lane, from) >> (place * from.bits())
        };
        let start = 16 * u32::from(to.bits() == 16 && self.is_high(Role::Dst));
        let bits = if from.is_float() {
            self.dot_of_floats(lane, part)
        } else {
            let is_mixed = self.instruction.mnemonic().contains("_iu");
            let factor = |index, at| match is_mixed && !self.has(Modifier::NegLo, index) {
                true => Type::Unsigned(from.bits()).integer(part(index, at)),
                false => from.integer(part(index, at)),
            };
            let products = (0..32 / from.bits()).map(|at| factor(0, at) * factor(1, at));
            clamped(products.sum::<i128>() + to.integer(self.moved(2, lane, to)))
        };
        self.after.set_bits(row_out, lane, start, to.bits(), bits);
        true
    }
}
