//! The types in an operation's signature. Each says how an operand's bits become a value and back.

use crate::lanes::Lanes;
use crate::places::Format;
use crate::value::{self, Compare, Int};

use super::kernel::Operands;

/// An operation's connection to its operands, which each engine provides.
pub trait Wiring {
    type Lanes: Lanes;

    fn operands(&self) -> &Operands;
    /// The low and the high word of the next source.
    fn next_source(&mut self) -> [value::U32<Self::Lanes>; 2];
    fn mask(&self) -> value::Mask<Self::Lanes>;
    fn lane_numbers(&self) -> value::U32<Self::Lanes>;
    /// The word that a 16-bit result shares with another half.
    fn other_half(&self) -> value::U32<Self::Lanes>;

    fn set(&mut self, word: value::U32<Self::Lanes>);
    fn set_wide(&mut self, words: [value::U32<Self::Lanes>; 2]);
    fn set_mask(&mut self, mask: value::Mask<Self::Lanes>);
    // Only the scalar ALU does these.
    fn set_exec(&mut self, _: value::U64<Self::Lanes>) {}
    fn set_low_exec(&mut self, _: value::U32<Self::Lanes>) {}
}

/// What lowering has to supply for a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An operand. MODE may flush its denormals.
    Value(Format),
    /// An operand that is never flushed.
    Exact(Format),
    /// The destination, as it was.
    Old(Format),
    Exec,
    /// A lane mask, or SCC.
    Mask,
    /// Nothing: it is known from the instruction.
    Known,
}

pub trait Port {
    const KIND: Kind;
    /// As a result, it is a mask or comes with one.
    const HAS_MASK: bool = matches!(Self::KIND, Kind::Mask);
    /// The same for EXEC.
    const HAS_EXEC: bool = matches!(Self::KIND, Kind::Exec);
    type Value<L: Lanes>: Copy;
}

pub trait Input: Port {
    fn read<W: Wiring>(wiring: &mut W) -> Self::Value<W::Lanes>;
}

pub trait Output: Port {
    fn write<W: Wiring>(wiring: &mut W, value: Self::Value<W::Lanes>);
}

macro_rules! ports {
    ($($(#[$doc:meta])* $name:ident: $kind:expr, $value:ty, |$wiring:ident| $read:expr
       $(, |$result:ident| $write:expr)?;)*) => {$(
        $(#[$doc])*
        pub struct $name;

        impl Port for $name {
            const KIND: Kind = $kind;
            type Value<L: Lanes> = $value;
        }

        impl Input for $name {
            #[inline(always)]
            fn read<W: Wiring>($wiring: &mut W) -> Self::Value<W::Lanes> {
                $read
            }
        }

        $(impl Output for $name {
            #[inline(always)]
            fn write<W: Wiring>($wiring: &mut W, $result: Self::Value<W::Lanes>) {
                $write
            }
        })?
    )*};
}

ports! {
    U32: Kind::Value(Format::U32), value::U32<L>, |w| w.next_source()[0], |x| w.set(x);
    I32: Kind::Value(Format::I32), value::I32<L>, |w| U32::read(w).signed(), |x| w.set(x.unsigned());
    F32: Kind::Value(Format::F32), value::F32<L>, |w| U32::read(w).as_float(), |x| w.set(x.bits());
    U64: Kind::Value(Format::U64), value::U64<L>, |w| {
        let [low, high] = w.next_source();
        low.join(high)
    }, |x| w.set_wide([x.low(), x.high()]);
    I64: Kind::Value(Format::I64), value::I64<L>, |w| U64::read(w).signed(), |x| U64::write(w, x.unsigned());
    F64: Kind::Value(Format::F64), value::F64<L>, |w| U64::read(w).as_float(), |x| U64::write(w, x.bits());
    SplitU64: Kind::Value(Format::U64), value::Halves<L, false>, |w| {
        let [low, high] = w.next_source();
        value::Halves { low, high }
    }, |x| w.set_wide([x.low, x.high]);
    SplitI64: Kind::Value(Format::I64), value::Halves<L, true>, |w| {
        let [low, high] = w.next_source();
        value::Halves { low, high: high.signed() }
    };

    /// A 16-bit source has no high word. In its place is the shift that selects the half.
    U16: Kind::Value(Format::U16), value::U32<L>, |w| {
        let [word, shift] = w.next_source();
        (word >> shift) & 0xffff
    }, |x| {
        let other = w.other_half();
        w.set(if w.operands().flags.high_half() { other.pack(x) } else { (other & 0xffff_0000) | (x & 0xffff) })
    };
    I16: Kind::Value(Format::I16), value::I32<L>, |w| U16::read(w).signed().extend(16), |x| U16::write(w, x.unsigned());
    /// Computed in f32, which has more than twice the digits: one operation still rounds right.
    F16: Kind::Value(Format::F16), value::F32<L>, |w| U16::read(w).f16_to_f32(), |x| {
        let bits = to_f16(x, w.operands().mode);
        U16::write(w, bits)
    };
    /// As `F16`, but a signalling NaN stays one.
    SignallingF16: Kind::Value(Format::F16), value::F32<L>, |w| {
        let bits = U16::read(w);
        let number = bits.f16_to_f32();
        (number.is_nan() & !bits.has(0x200)).select((number.bits() ^ (1 << 22)).as_float(), number)
    };
    /// The bits of an f16.
    F16Bits: Kind::Value(Format::F16), value::U32<L>, |w| U16::read(w);
    /// The bits of a bf16.
    Bf16: Kind::Exact(Format::Bf16), value::U32<L>, |w| U16::read(w), |x| U16::write(w, x);
    /// Computed in f32. It rounds to nearest and keeps denormals, whatever MODE says.
    Bf16Number: Kind::Exact(Format::Bf16), value::F32<L>, |w| (U16::read(w) << 16).as_float(), |x| {
        let bits = x.to_bf16_within(w.operands().mode.fp16_overflow());
        U16::write(w, bits)
    };

    Mask: Kind::Mask, value::Mask<L>, |w| w.mask(), |x| w.set_mask(x);
    Exec: Kind::Exec, value::U64<L>, |w| U64::read(w), |x| w.set_exec(x);
    LowExec: Kind::Exec, value::U32<L>, |w| U32::read(w), |x| w.set_low_exec(x);
    /// Each lane's number.
    Lane: Kind::Known, value::U32<L>, |w| w.lane_numbers();
    /// The clamp bit, for an operation on integers. Floats are clamped by a step of their own.
    Clamp: Kind::Known, bool, |w| w.operands().flags.clamp();
    /// A truth table, which sources are signed, or what else lowering has to say.
    Selector: Kind::Known, u32, |w| w.operands().selector;
    Mode: Kind::Known, crate::Mode, |w| w.operands().mode;
}

/// The nearest f16, or as MODE says the largest for a number that overflows, and zero for one that
/// is below the normal range even when it is rounded to all eleven bits.
#[inline(always)]
pub fn to_f16<L: Lanes>(a: value::F32<L>, mode: crate::Mode) -> value::U32<L> {
    let bits = a.to_f16_within(mode.fp16_overflow());
    if !mode.flushes_16_64() {
        return bits;
    }
    ((a * 2.0).to_f16() & 0x7fff).lt(0x800).select(bits & 0x8000, bits)
}

/// A scalar result that also sets SCC if it is not zero.
pub struct NonZero<P>(P);
/// A float that MODE does not flush.
pub struct Exact<P>(P);
/// The destination before the operation.
pub struct Old<P>(P);

const fn format_of(kind: Kind) -> Format {
    match kind {
        Kind::Value(format) | Kind::Exact(format) | Kind::Old(format) => format,
        Kind::Exec | Kind::Mask | Kind::Known => Format::U64,
    }
}

macro_rules! wrappers {
    ($($name:ident $kind:ident $has_mask:literal;)*) => {$(
        impl<P: Port> Port for $name<P> {
            const KIND: Kind = Kind::$kind(format_of(P::KIND));
            const HAS_MASK: bool = $has_mask;
            type Value<L: Lanes> = P::Value<L>;
        }

        impl<P: Input> Input for $name<P> {
            #[inline(always)]
            fn read<W: Wiring>(wiring: &mut W) -> Self::Value<W::Lanes> {
                P::read(wiring)
            }
        }
    )*};
}

wrappers! {
    NonZero Value true;
    Exact Exact false;
    Old Old false;
}

impl<P: Output> Output for Exact<P> {
    #[inline(always)]
    fn write<W: Wiring>(wiring: &mut W, value: Self::Value<W::Lanes>) {
        P::write(wiring, value);
    }
}

macro_rules! non_zero {
    ($($port:ident),*) => {$(
        impl Output for NonZero<$port> {
            #[inline(always)]
            fn write<W: Wiring>(wiring: &mut W, value: Self::Value<W::Lanes>) {
                $port::write(wiring, value);
                wiring.set_mask(Int::lg(value, 0));
            }
        }
    )*};
}

non_zero!(U32, I32, U64, I64);

/// Two results. The first is the destination.
impl<A: Port, B: Port> Port for (A, B) {
    const KIND: Kind = A::KIND;
    const HAS_MASK: bool = A::HAS_MASK || B::HAS_MASK;
    const HAS_EXEC: bool = A::HAS_EXEC || B::HAS_EXEC;
    type Value<L: Lanes> = (A::Value<L>, B::Value<L>);
}

impl<A: Output, B: Output> Output for (A, B) {
    #[inline(always)]
    fn write<W: Wiring>(wiring: &mut W, (a, b): Self::Value<W::Lanes>) {
        A::write(wiring, a);
        B::write(wiring, b);
    }
}
