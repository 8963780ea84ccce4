//! What each atomic operation makes of a value in memory.

use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::soft::{self, Float};

/// With `a` and `b` as the operands:
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Operation {
    #[default]
    Swap,
    Add,
    Sub,
    /// `a` minus the old value.
    ReverseSub,
    /// Subtracts, down to no less than 0.
    ClampedSub,
    /// Subtracts if there is that much.
    ConditionalSub,
    /// If the low words match, counts that word on and adds the high ones.
    OrderedAdd,
    /// Counts up to `a`, then starts at 0.
    Increment,
    /// Counts down to 0, then starts at `a`.
    Decrement,
    SignedMin,
    SignedMax,
    Min,
    Max,
    And,
    Or,
    Xor,
    /// Clears the bits of `a`, and sets those of `b`.
    MaskOr,
    /// Stores `a` where `b` was.
    CompareSwap,
    /// Subtracts `a` if there is that much, and otherwise adds `b`.
    Wrap,
    /// Stores each word of `a` whose top bit is set, without that bit.
    MarkedSwap,
    FloatAdd,
    FloatMin,
    FloatMax,
    FloatCompareSwap,
    PackedAddF16,
    PackedAddBf16,
}

const KEEP_INPUTS: u8 = 1;
const KEEP_RESULTS: u8 = 2;
const KEEP_ALL: u8 = KEEP_INPUTS | KEEP_RESULTS;
/// Beside those: a number wins even over a signalling NaN.
const NUMBERS_WIN: u8 = 4;
/// The bits of an ordered addition's counter.
const ORDER_MASK: u64 = 0xfff;

#[derive(Clone, Copy, Debug, Default)]
pub struct Atomic {
    pub operation: Operation,
    /// The instruction gives the old value.
    pub returns: bool,
    /// Which denormals survive in memory and in LDS, in the bits that MODE uses.
    denormals: [u8; 2],
}

impl Atomic {
    /// LDS follows MODE, except to add f64. Memory has fixed rules, and only ever flushes f32.
    /// Comparisons follow MODE everywhere on gfx10 and gfx11.
    /// gfx12's flat instructions have those rules in LDS too.
    pub fn new(
        operation: Operation,
        returns: bool,
        wide: bool,
        is_flat: bool,
        setting: &Setting,
    ) -> Self {
        let (mode, keeps_f32) = (setting.mode, setting.features.atomic_f32_denormals);
        let [single, other] = [mode.denormals_32(), mode.denormals_16_64()].map(|bits| bits as u8);
        let denormals = match (operation, wide) {
            (Operation::FloatAdd, true) => [KEEP_ALL; 2],
            (Operation::FloatMin | Operation::FloatMax | Operation::FloatCompareSwap, _)
                if matches!(setting.features.generation, 10 | 11) =>
            {
                [if wide { other } else { single }; 2]
            }
            (Operation::PackedAddF16 | Operation::PackedAddBf16, _) | (_, true) => {
                [KEEP_ALL, other]
            }
            (_, false) => [if keeps_f32 { KEEP_ALL } else { 0 }, single],
        };
        let denormals = match setting.features.ieee_mode {
            true => denormals,
            false => {
                [denormals[0], denormals[usize::from(!is_flat)]].map(|bits| bits | NUMBERS_WIN)
            }
        };
        Self { operation, returns, denormals }
    }

    #[inline(always)]
    pub fn with_operation(self, operation: Operation) -> Self {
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
            Operation::Swap => a,
            Operation::Add => old.wrapping_add(a),
            Operation::Sub => old.wrapping_sub(a),
            Operation::ReverseSub => a.wrapping_sub(old),
            Operation::ClampedSub => old.saturating_sub(a),
            Operation::ConditionalSub => old.checked_sub(a).unwrap_or(old),
            Operation::OrderedAdd if old as u32 != a as u32 => old,
            Operation::OrderedAdd => {
                (old >> 32).wrapping_add(a >> 32) << 32 | old.wrapping_add(1) & ORDER_MASK
            }
            Operation::Increment if old >= a => 0,
            Operation::Increment => old + 1,
            Operation::Decrement if old == 0 || old > a => a,
            Operation::Decrement => old - 1,
            Operation::SignedMin => either(signed(a) < signed(old)),
            Operation::SignedMax => either(signed(a) > signed(old)),
            Operation::Min => old.min(a),
            Operation::Max => old.max(a),
            Operation::And => old & a,
            Operation::Or => old | a,
            Operation::Xor => old ^ a,
            Operation::MaskOr => old & !a | b,
            Operation::CompareSwap => either(old == b),
            Operation::Wrap => old.checked_sub(a).unwrap_or(old.wrapping_add(b)),
            Operation::MarkedSwap => {
                let marks = a & 0x8000_0000_8000_0000;
                old & !((marks >> 31) * u64::from(u32::MAX)) | a & (marks - (marks >> 31))
            }
            Operation::FloatAdd => add(format, old, a, denormals),
            Operation::FloatMin => extreme(format, [old, a], denormals, i64::lt),
            Operation::FloatMax => extreme(format, [old, a], denormals, i64::gt),
            Operation::FloatCompareSwap => {
                let both_zero = (input(old) | input(b)) & !format.sign() == 0;
                input(either(both_zero || old == b && !format.is_nan(old)))
            }
            Operation::PackedAddF16 => add_halves(Float::F16, old, a, denormals),
            Operation::PackedAddBf16 => add_halves(Float::BF16, old, a, denormals),
        }
    }
}

#[inline(always)]
fn flush(format: Float, value: u64, keep: u8) -> u64 {
    let exponent = (value & !format.sign()) >> format.fraction_bits();
    if keep == 0 && exponent == 0 { value & format.sign() } else { value }
}

#[inline(always)]
fn add(format: Float, a: u64, b: u64, denormals: u8) -> u64 {
    let keep = denormals & KEEP_INPUTS;
    let (a, b) = (flush(format, a, keep), flush(format, b, keep));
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
