//! One lane at a time, in plain Rust. It also serves the scalar ALU and directed rounding.

use super::{Backend, BackendKind, Lanes, Masks, Vectors};
use crate::Rounding;
use crate::registers::{LaneWords, MAX_LANES};
use crate::soft::{self, Float};

/// The back end of one lane.
#[derive(Clone, Copy, Debug, Default)]
pub struct Portable {
    /// Anything but the default is computed in software.
    pub rounding: Rounding,
}

impl Masks for Portable {
    type Mask = bool;

    primitives! {
        self;
        rounding() -> Rounding = self.rounding;
        mask_splat(bit: bool) -> bool = bit;
        mask_and(a: bool, b: bool) -> bool = a & b;
        mask_or(a: bool, b: bool) -> bool = a | b;
        mask_xor(a: bool, b: bool) -> bool = a ^ b;
        may_have_any(mask: bool) -> bool = mask;
    }
}

/// `a * b + c`, rounded once. Unlike libm's, it is inlined.
///
/// The product is exact in f64. Rounding the sum twice only goes wrong if the first rounding makes it
/// a tie for the second. There, and for denormals, an inexact sum is moved to its odd neighbour.
#[inline(always)]
fn fma_f32(a: f32, b: f32, c: f32) -> f32 {
    let product = f64::from(a) * f64::from(b);
    let addend = f64::from(c);
    let sum = product + addend;
    let bits = sum.to_bits();
    let may_be_tie = bits << 35 == 1 << 63
        || (bits << 1).wrapping_sub(1) < f64::from(f32::MIN_POSITIVE).to_bits() << 1;
    if !may_be_tie {
        return sum as f32;
    }
    let added = sum - product;
    let error = (product - (sum - added)) + (addend - added);
    let toward_zero = bits.wrapping_sub((bits ^ error.to_bits()) >> 63);
    (if error.abs() > 0.0 { f64::from_bits(toward_zero | 1) } else { sum }) as f32
}

macro_rules! vectors {
    ($bits:ident, $signed:ident, $float:ident, $format:expr, $fma:path) => {
        impl Vectors<$bits> for Portable {
            type Vector = $bits;

            primitives! {
                self;
                splat(bits: $bits) -> $bits = bits;
                select(mask: bool, set: $bits, clear: $bits) -> $bits = if mask { set } else { clear };
                and(a: $bits, b: $bits) -> $bits = a & b;
                or(a: $bits, b: $bits) -> $bits = a | b;
                xor(a: $bits, b: $bits) -> $bits = a ^ b;
                add(a: $bits, b: $bits) -> $bits = a.wrapping_add(b);
                sub(a: $bits, b: $bits) -> $bits = a.wrapping_sub(b);
                shift_left(a: $bits, count: $bits) -> $bits = a.wrapping_shl(count as u32);
                shift_right(a: $bits, count: $bits) -> $bits = a.wrapping_shr(count as u32);
                shift_right_signed(a: $bits, count: $bits) -> $bits =
                    (a as $signed).wrapping_shr(count as u32) as $bits;
                equal(a: $bits, b: $bits) -> bool = a == b;
                less(a: $bits, b: $bits) -> bool = a < b;
                less_signed(a: $bits, b: $bits) -> bool = (a as $signed) < b as $signed;

                float_add(a: $bits, b: $bits) -> $bits = match self.rounding {
                    Rounding::Nearest => ($float::from_bits(a) + $float::from_bits(b)).to_bits(),
                    directed => soft::add($format, a.into(), b.into(), directed) as $bits,
                };
                float_sub(a: $bits, b: $bits) -> $bits = Vectors::<$bits>::float_add(self, a, b ^ (1 << ($bits::BITS - 1)));
                float_mul(a: $bits, b: $bits) -> $bits = match self.rounding {
                    Rounding::Nearest => ($float::from_bits(a) * $float::from_bits(b)).to_bits(),
                    directed => soft::mul($format, a.into(), b.into(), directed) as $bits,
                };
                float_fma(a: $bits, b: $bits, c: $bits) -> $bits = match self.rounding {
                    Rounding::Nearest => {
                        let [a, b, c] = [a, b, c].map($float::from_bits);
                        $fma(a, b, c).to_bits()
                    }
                    directed => soft::fma($format, a.into(), b.into(), c.into(), directed) as $bits,
                };
                float_div(a: $bits, b: $bits) -> $bits =
                    ($float::from_bits(a) / $float::from_bits(b)).to_bits();
                float_sqrt(a: $bits) -> $bits = libm::Libm::<$float>::sqrt($float::from_bits(a)).to_bits();
                float_whole(a: $bits, rounding: Rounding) -> $bits = match rounding {
                    Rounding::Nearest => libm::Libm::<$float>::rint($float::from_bits(a)),
                    Rounding::Up => libm::Libm::<$float>::ceil($float::from_bits(a)),
                    Rounding::Down => libm::Libm::<$float>::floor($float::from_bits(a)),
                    Rounding::Zero => libm::Libm::<$float>::trunc($float::from_bits(a)),
                }
                .to_bits();
                float_equal(a: $bits, b: $bits) -> bool = $float::from_bits(a) == $float::from_bits(b);
                float_less(a: $bits, b: $bits) -> bool = $float::from_bits(a) < $float::from_bits(b);
                float_unordered(a: $bits, b: $bits) -> bool =
                    $float::from_bits(a).is_nan() | $float::from_bits(b).is_nan();
            }
        }
    };
}

vectors!(u32, i32, f32, Float::F32, fma_f32);
vectors!(u64, i64, f64, Float::F64, libm::fma);

impl Lanes for Portable {
    primitives! {
        self;
        join(low: u32, high: u32) -> u64 = u64::from(high) << 32 | u64::from(low);
        split(a: u64) -> [u32; 2] = [a as u32, (a >> 32) as u32];
        mul(a: u32, b: u32) -> u32 = a.wrapping_mul(b);
        mul_wide(a: u32, b: u32, signed: bool) -> [u32; 2] = self.split(if signed {
            (i64::from(a as i32) * i64::from(b as i32)) as u64
        } else {
            u64::from(a) * u64::from(b)
        });
        leading_zeros(a: u32) -> u32 = a.leading_zeros();
        dot_bytes(a: u32, b: u32, signed: [bool; 2]) -> u32 = {
            let byte = |word: u32, at: u32, signed: bool| match signed {
                true => i32::from((word >> at) as i8),
                false => i32::from((word >> at) as u8),
            };
            let product = |at: u32| byte(a, at, signed[0]) * byte(b, at, signed[1]);
            (product(0) + product(8) + product(16) + product(24)) as u32
        };

        f32_floor_to_i32(a: u32) -> u32 = {
            let whole = f32::from_bits(a) as i32;
            whole.wrapping_sub((whole as f32 > f32::from_bits(a)).into()) as u32
        };
        i32_to_f32(a: u32) -> u32 = self.f64_to_f32(self.i32_to_f64(a));
        i32_to_f64(a: u32) -> u64 = f64::from(a as i32).to_bits();
        f32_to_i32(a: u32) -> u32 = f32::from_bits(a) as i32 as u32;
        f64_to_i32(a: u64) -> u32 = f64::from_bits(a) as i32 as u32;
        f32_to_f64(a: u32) -> u64 = match f32::from_bits(a) {
            number if !number.is_nan() => f64::from(number).to_bits(),
            _ => soft::convert(Float::F32, Float::F64, a.into(), self.rounding),
        };
        f64_to_f32(a: u64) -> u32 = match f64::from_bits(a) {
            number if !number.is_nan() && self.rounding == Rounding::Nearest => (number as f32).to_bits(),
            _ => soft::convert(Float::F64, Float::F32, a, self.rounding) as u32,
        };
        f16_to_f32(a: u32) -> u32 =
            soft::convert(Float::F16, Float::F32, (a & 0xffff).into(), self.rounding) as u32;
        f32_to_f16(a: u32) -> u32 = soft::convert(Float::F32, Float::F16, a.into(), self.rounding) as u32;
    }
}

impl Backend for Portable {
    const WIDTH: usize = 1;
    const KIND: BackendKind = BackendKind::Portable;

    primitives! {
        self;
        peak_difference(peak: u32, a: u32, b: u32) -> u32 = {
            let [peak, a, b] = [peak, a, b].map(u32::to_le_bytes);
            u32::from_le_bytes(core::array::from_fn(|at| peak[at].max(a[at].saturating_sub(b[at]))))
        };
        low_bytes(a: u32) -> [u8; 16] = [a as u8; 16];
        load(row: &LaneWords, lane: usize) -> u32 = row[lane % MAX_LANES].get();
        store(row: &LaneWords, lane: usize, value: u32) -> () = row[lane % MAX_LANES].set(value);
        lane_numbers(lane: usize) -> u32 = lane as u32;
        permute(row: &LaneWords, from: u32) -> u32 = self.load(row, from as usize);
        mask(bits: u64) -> bool = bits & 1 != 0;
        bits(mask: bool) -> u64 = mask.into();
    }
}
