//! What each atomic operation makes of a value in memory.

use rocjitsu_isa::{Addressing, AtomicOp, MemOp, Verb};

use crate::Rounding;
use crate::places::Setting;
use crate::soft::{self, Float};

const KEEP_INPUTS: u8 = 1;
const KEEP_RESULTS: u8 = 2;
const KEEP_ALL: u8 = KEEP_INPUTS | KEEP_RESULTS;
/// Beside those: a number wins even over a signalling NaN.
const NUMBERS_WIN: u8 = 4;
/// The bits of an ordered addition's counter.
const ORDER_MASK: u64 = 0xfff;

/// An atomic operation with the float rules that it runs under.
#[derive(Clone, Copy, Debug)]
pub struct Atomic {
    /// The operation.
    pub operation: AtomicOp,
    /// Which denormals survive in memory and in LDS, in the bits that MODE uses.
    denormals: [u8; 2],
}

impl Atomic {
    /// LDS follows MODE, except to add f64. Memory has fixed rules, and only ever flushes f32.
    /// Comparisons follow MODE everywhere on gfx10 and gfx11.
    /// gfx12's flat instructions have those rules in LDS too.
    pub fn new(op: MemOp, setting: &Setting) -> Self {
        // A store whose value comes from LDS runs as a swap.
        let operation =
            if let Verb::Atomic(operation) = op.verb { operation } else { AtomicOp::Swap };
        let wide = op.bytes == 8;
        let is_flat = op.addressing == Addressing::Flat;
        let mode = setting.mode;
        let keeps_f32 = setting.features.atomic_f32_denormals;
        let [single, other] = [mode.denormals_32(), mode.denormals_16_64()].map(|bits| bits as u8);
        let denormals = match (operation, wide) {
            (AtomicOp::FloatAdd, true) => [KEEP_ALL; 2],
            (AtomicOp::FloatMin | AtomicOp::FloatMax | AtomicOp::FloatCompareSwap, _)
                if matches!(setting.features.generation, 10 | 11) =>
            {
                [if wide { other } else { single }; 2]
            }
            (AtomicOp::PackedAddF16 | AtomicOp::PackedAddBf16, _) | (_, true) => [KEEP_ALL, other],
            (_, false) => [if keeps_f32 { KEEP_ALL } else { 0 }, single],
        };
        let denormals = match setting.features.ieee_mode {
            true => denormals,
            false => {
                [denormals[0], denormals[usize::from(!is_flat)]].map(|bits| bits | NUMBERS_WIN)
            }
        };
        Self { operation, denormals }
    }

    /// The same rules for an operation that the compiler can see to be a constant.
    #[inline(always)]
    pub fn with_operation(self, operation: AtomicOp) -> Self {
        Self { operation, ..self }
    }

    /// The new value. Unless they are `wide`, all values have 32 bits, and the result any above.
    #[inline(always)]
    pub fn apply(self, old: u64, [a, b]: [u64; 2], wide: bool, in_lds: bool) -> u64 {
        let signed = |value: u64| (if wide { value } else { value << 32 }) as i64;
        let either = |takes_a: bool| if takes_a { a } else { old };
        let format = if wide { Float::F64 } else { Float::F32 };
        let denormals = self.denormals[usize::from(in_lds)];
        let input = |value: u64| flush(format, value, denormals & KEEP_INPUTS);
        match self.operation {
            AtomicOp::Swap => a,
            AtomicOp::Add => old.wrapping_add(a),
            AtomicOp::Sub => old.wrapping_sub(a),
            AtomicOp::ReverseSub => a.wrapping_sub(old),
            AtomicOp::ClampedSub => old.saturating_sub(a),
            AtomicOp::ConditionalSub => old.checked_sub(a).unwrap_or(old),
            AtomicOp::OrderedAdd if old as u32 != a as u32 => old,
            AtomicOp::OrderedAdd => {
                (old >> 32).wrapping_add(a >> 32) << 32 | old.wrapping_add(1) & ORDER_MASK
            }
            AtomicOp::Increment if old >= a => 0,
            AtomicOp::Increment => old + 1,
            AtomicOp::Decrement if old == 0 || old > a => a,
            AtomicOp::Decrement => old - 1,
            AtomicOp::SignedMin => either(signed(a) < signed(old)),
            AtomicOp::SignedMax => either(signed(a) > signed(old)),
            AtomicOp::Min => old.min(a),
            AtomicOp::Max => old.max(a),
            AtomicOp::And => old & a,
            AtomicOp::Or => old | a,
            AtomicOp::Xor => old ^ a,
            AtomicOp::MaskOr => old & !a | b,
            AtomicOp::CompareSwap => either(old == b),
            AtomicOp::Wrap => old.checked_sub(a).unwrap_or(old.wrapping_add(b)),
            AtomicOp::MarkedSwap => {
                let marks = a & 0x8000_0000_8000_0000;
                old & !((marks >> 31) * u64::from(u32::MAX)) | a & (marks - (marks >> 31))
            }
            AtomicOp::FloatAdd => add(format, old, a, denormals),
            AtomicOp::FloatMin => extreme(format, [old, a], denormals, i64::lt),
            AtomicOp::FloatMax => extreme(format, [old, a], denormals, i64::gt),
            AtomicOp::FloatCompareSwap => {
                let both_zero = (input(old) | input(b)) & !format.sign() == 0;
                input(either(both_zero || old == b && !format.is_nan(old)))
            }
            AtomicOp::PackedAddF16 => add_halves(Float::F16, old, a, denormals),
            AtomicOp::PackedAddBf16 => add_halves(Float::BF16, old, a, denormals),
            AtomicOp::BarrierArrive => arrive(old, a as u32),
            // Lowering refuses it.
            AtomicOp::FixedFunction => old,
        }
    }
}

/// A barrier in LDS has the arrivals still to come, less one, below its phase in the low word, and
/// what that count starts from in the next 16 bits. The phase counts down.
#[inline(always)]
pub fn arrive(barrier: u64, arrivals: u32) -> u64 {
    const PENDING: u32 = (1 << 29) - 1;
    let state = barrier as u32;
    let mut next = state.wrapping_sub(arrivals);
    if arrivals > state & PENDING {
        next = next & !PENDING | u32::from((barrier >> 32) as u16);
    }
    barrier & !u64::from(u32::MAX) | u64::from(next)
}

#[inline(always)]
fn flush(format: Float, value: u64, keep: u8) -> u64 {
    let exponent = (value & !format.sign()) >> format.fraction_bits();
    if keep == 0 && exponent == 0 { value & format.sign() } else { value }
}

#[inline(always)]
fn add(format: Float, a: u64, b: u64, denormals: u8) -> u64 {
    let keep = denormals & KEEP_INPUTS;
    let a = flush(format, a, keep);
    let b = flush(format, b, keep);
    // The host adds faster, but its NaNs are its own.
    let on_host = match format {
        Float::F32 => Some(f32::from_bits(a as u32) + f32::from_bits(b as u32))
            .filter(|sum| !sum.is_nan())
            .map(|sum| sum.to_bits().into()),
        Float::F64 => Some(f64::from_bits(a) + f64::from_bits(b))
            .filter(|sum| !sum.is_nan())
            .map(f64::to_bits),
        _ => None,
    };
    let sum = on_host.unwrap_or_else(|| soft::add(format, a, b, Rounding::Nearest));
    flush(format, sum, denormals & KEEP_RESULTS)
}

fn add_halves(format: Float, a: u64, b: u64, denormals: u8) -> u64 {
    let half = |at: u32| add(format, a >> at & 0xffff, b >> at & 0xffff, denormals) << at;
    half(0) | half(16)
}

/// A signalling NaN wins and is quieted, a quiet one loses, and -0 is below +0.
fn extreme(format: Float, values: [u64; 2], denormals: u8, beats: fn(&i64, &i64) -> bool) -> u64 {
    let quiet = 1 << (format.fraction_bits() - 1);
    let signalling = values.into_iter().find(|&value| format.is_nan(value) && value & quiet == 0);
    let both = Some(values[1]).filter(|_| values.iter().all(|&value| format.is_nan(value)));
    if let Some(nan) = if denormals & NUMBERS_WIN == 0 { signalling } else { both } {
        return nan | quiet;
    }
    let [old_rank, new_rank] = values.map(|value| {
        let magnitude = (flush(format, value, denormals & KEEP_INPUTS) & !format.sign()) as i64;
        if value & format.sign() == 0 { magnitude } else { !magnitude }
    });
    let [old, new] = values;
    if !format.is_nan(new) && (format.is_nan(old) || beats(&new_rank, &old_rank)) {
        new
    } else {
        old
    }
}
