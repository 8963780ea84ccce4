//! What each operation computes. Names in a signature are [`ports`](super::ports).

/// Defines a type that computes `$body`.
macro_rules! operation {
    ($name:ident $([$($bounds:tt)*][$($generics:tt)*])?
     ($($argument:ident: $port:ty),*) -> $output:ty = $body:expr $(, $op:expr)?) => {
        impl$(<$($bounds)*>)? $crate::alu::kernel::Operation for $name$(<$($generics)*>)? {
            const INPUTS: &[Kind] = &[$(<$port as Port>::KIND),*];
            const OUTPUT: Kind = <$output as Port>::KIND;
            const SETS_MASK: bool = <$output as Port>::HAS_MASK;
            const SETS_EXEC: bool = <$output as Port>::HAS_EXEC;
            $(const OP: Option<rocjitsu_isa::Op> = Some($op);)?

            #[inline(always)]
            fn compute<W: Wiring>(wiring: &mut W) {
                $(let $argument = <$port as Input>::read(wiring);)*
                <$output as Output>::write(wiring, $body);
            }
        }
    };
}

/// Defines `fn $table(Op) -> Option<Definition>`, whose definitions are made by `Definition::$unit`.
macro_rules! operations {
    ($(#[$doc:meta])* fn $table:ident for $unit:ident;
     $($name:ident $(| $alias:ident)* ($($argument:ident: $port:ty),*) -> $output:ty = $body:expr;)*) => {
        $(#[$doc])*
        pub fn $table(op: rocjitsu_isa::Op) -> Option<Definition> {
            match op {
                $(rocjitsu_isa::Op::$name $(| rocjitsu_isa::Op::$alias)* => {
                    struct $name;
                    operation!($name($($argument: $port),*) -> $output = $body, rocjitsu_isa::Op::$name);
                    Some(Definition::$unit::<$name>())
                })*
                _ => None,
            }
        }
    };
}

mod bfloat;
mod compare;
mod convert;
mod divide;
mod dot;
mod extremes;
mod finish;
mod float;
mod flushing;
mod graphics;
mod integer;
mod lane_choice;
mod lookup;
mod packed;
mod recode;
mod scalar;
mod transcendental;

use rocjitsu_isa::Op;

pub use finish::{Finish, finish, flush, signalling};
pub use lookup::{LookUp, TableWord};
pub use recode::{BitFields, BlockScale, FORMATS, Recode, Recoding};

use super::kernel::Definition;
use super::ports::Kind;
use crate::places::{Format, Setting};

/// The operation's definition on a target and in a MODE, if it has one.
pub fn define_in(op: Op, setting: &Setting) -> Option<Definition> {
    let flushes = |definition: &Definition| match definition.output {
        Kind::Value(Format::F32) => setting.mode.flushes_32(),
        _ => setting.mode.flushes_16_64(),
    };
    let flushing = flushing::table(op).filter(flushes);
    let saturates = setting.features.saturates_bf16 && setting.mode.fp16_overflow();
    let special = flushing.or_else(|| bfloat::saturating(op).filter(|_| saturates));
    special.or_else(|| define(op)).or_else(|| dot::dot(op, setting.features.summation))
}

/// The same for an operation on which neither has a bearing.
pub fn define(op: Op) -> Option<Definition> {
    let tables = [
        scalar::table,
        integer::table,
        float::table,
        bfloat::table,
        extremes::table,
        compare::table,
        convert::table,
        divide::table,
        transcendental::table,
        packed::table,
        graphics::table,
        lane_choice::table,
    ];
    tables.into_iter().find_map(|table| table(op))
}

/// The operation that a packed one applies to each half. Where no instruction does that alone, the
/// tables have it under the packed one's name.
pub fn element_of(op: Op) -> Option<Op> {
    Some(match op {
        Op::VPkAddF16 => Op::VAddF16,
        Op::VPkMulF16 => Op::VMulF16,
        Op::VPkFmaF16 | Op::VPkFmacF16 => Op::VFmaF16,
        Op::VPkMinF16 => Op::VMinF16,
        Op::VPkMaxF16 => Op::VMaxF16,
        Op::VPkAddF32 => Op::VAddF32,
        Op::VPkMulF32 => Op::VMulF32,
        Op::VPkFmaF32 => Op::VFmaF32,
        Op::VPkMovB32 => Op::VMovB32,
        Op::VPkAddI16 => Op::VAddI16,
        Op::VPkAddU16 => Op::VAddU16,
        Op::VPkSubI16 => Op::VSubI16,
        Op::VPkSubU16 => Op::VSubU16,
        Op::VPkMulLoU16 => Op::VMulLoU16,
        Op::VPkMadI16 => Op::VMadI16,
        Op::VPkMadU16 => Op::VMadU16,
        Op::VPkMinI16 => Op::VMinI16,
        Op::VPkMinU16 => Op::VMinU16,
        Op::VPkMaxI16 => Op::VMaxI16,
        Op::VPkMaxU16 => Op::VMaxU16,
        Op::VPkLshlrevB16 => Op::VLshlrevB16,
        Op::VPkLshrrevB16 => Op::VLshrrevB16,
        Op::VPkAshrrevI16 => Op::VAshrrevI16,
        Op::VPkMinimumF16 => Op::VMinimumF16,
        Op::VPkMaximumF16 => Op::VMaximumF16,
        Op::VPkMinimum3F16 => Op::VMinimum3F16,
        Op::VPkMaximum3F16 => Op::VMaximum3F16,
        Op::VPkMin3F16 => Op::VMin3F16,
        Op::VPkMax3F16 => Op::VMax3F16,
        Op::VPkMin3U16 => Op::VMin3U16,
        Op::VPkMax3U16 => Op::VMax3U16,
        Op::VPkAddBf16
        | Op::VPkMulBf16
        | Op::VPkFmaBf16
        | Op::VPkMinBf16
        | Op::VPkMaxBf16
        | Op::VPkMin3I16
        | Op::VPkMax3I16
        | Op::VPkAddMinI16
        | Op::VPkAddMinU16
        | Op::VPkAddMaxI16
        | Op::VPkAddMaxU16 => op,
        _ => return None,
    })
}
