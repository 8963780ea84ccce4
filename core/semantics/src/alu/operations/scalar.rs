//! The scalar ALU. Its mask is SCC.

use super::integer::{bit_mask, first_one_from_bottom, first_one_from_top};
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::{Lanes, Vectors};
use crate::value::{self, Bits, Compare, Int};

operations! {
    fn table for scalar;

    SMovB32(a: U32) -> U32 = a;
    SMovkI32(a: I32) -> I32 = a;
    SMovB64(a: U64) -> U64 = a;
    SCmovB32(a: U32, old: Old<U32>, scc: Mask) -> U32 = scc.select(a, old);
    SCmovkI32(a: I32, old: Old<I32>, scc: Mask) -> I32 = scc.select(a, old);
    SCmovB64(a: U64, old: Old<U64>, scc: Mask) -> U64 = scc.select(a, old);
    SCselectB32(a: U32, b: U32, scc: Mask) -> U32 = scc.select(a, b);
    SCselectB64(a: U64, b: U64, scc: Mask) -> U64 = scc.select(a, b);

    SAddU32(a: U32, b: U32) -> (U32, Mask) = a.overflowing_add(b);
    SSubU32(a: U32, b: U32) -> (U32, Mask) = a.overflowing_sub(b);
    SAddI32 | SAddkI32(a: I32, b: I32) -> (I32, Mask) = a.overflowing_add(b);
    SSubI32(a: I32, b: I32) -> (I32, Mask) = a.overflowing_sub(b);
    SAddcU32(a: U32, b: U32, scc: Mask) -> (U32, Mask) = a.add_with_carry(b, scc);
    SSubbU32(a: U32, b: U32, scc: Mask) -> (U32, Mask) = a.sub_with_borrow(b, scc);
    SLshl1AddU32(a: U32, b: U32) -> (U32, Mask) = shift_and_add(a, 1, b);
    SLshl2AddU32(a: U32, b: U32) -> (U32, Mask) = shift_and_add(a, 2, b);
    SLshl3AddU32(a: U32, b: U32) -> (U32, Mask) = shift_and_add(a, 3, b);
    SLshl4AddU32(a: U32, b: U32) -> (U32, Mask) = shift_and_add(a, 4, b);
    SMulI32 | SMulkI32(a: I32, b: I32) -> I32 = a * b;
    SAddU64(a: U64, b: U64) -> U64 = a + b;
    SSubU64(a: U64, b: U64) -> U64 = a - b;
    SMulU64(a: SplitU64, b: SplitU64) -> SplitU64 = a.wrapping_mul(b);
    SMulHiU32(a: U32, b: U32) -> U32 = a.mul_wide(b).high;
    SMulHiI32(a: I32, b: I32) -> I32 = a.mul_wide(b).high;
    SMinI32(a: I32, b: I32) -> (I32, Mask) = (a.min(b), a.lt(b));
    SMinU32(a: U32, b: U32) -> (U32, Mask) = (a.min(b), a.lt(b));
    SMaxI32(a: I32, b: I32) -> (I32, Mask) = (a.max(b), a.gt(b));
    SMaxU32(a: U32, b: U32) -> (U32, Mask) = (a.max(b), a.gt(b));
    SAbsI32(a: I32) -> NonZero<I32> = a.abs();
    SAbsdiffI32(a: I32, b: I32) -> NonZero<I32> = (a - b).abs();
    SSextI32I8(a: I32) -> I32 = a.extend(8);
    SSextI32I16(a: I32) -> I32 = a.extend(16);

    SNotB32(a: U32) -> NonZero<U32> = !a;
    SAndB32(a: U32, b: U32) -> NonZero<U32> = a & b;
    SOrB32(a: U32, b: U32) -> NonZero<U32> = a | b;
    SXorB32(a: U32, b: U32) -> NonZero<U32> = a ^ b;
    SAndn2B32(a: U32, b: U32) -> NonZero<U32> = a & !b;
    SOrn2B32(a: U32, b: U32) -> NonZero<U32> = a | !b;
    SNandB32(a: U32, b: U32) -> NonZero<U32> = !(a & b);
    SNorB32(a: U32, b: U32) -> NonZero<U32> = !(a | b);
    SXnorB32(a: U32, b: U32) -> NonZero<U32> = !(a ^ b);
    SNotB64(a: U64) -> NonZero<U64> = !a;
    SAndB64(a: U64, b: U64) -> NonZero<U64> = a & b;
    SOrB64(a: U64, b: U64) -> NonZero<U64> = a | b;
    SXorB64(a: U64, b: U64) -> NonZero<U64> = a ^ b;
    SAndn2B64(a: U64, b: U64) -> NonZero<U64> = a & !b;
    SOrn2B64(a: U64, b: U64) -> NonZero<U64> = a | !b;
    SNandB64(a: U64, b: U64) -> NonZero<U64> = !(a & b);
    SNorB64(a: U64, b: U64) -> NonZero<U64> = !(a | b);
    SXnorB64(a: U64, b: U64) -> NonZero<U64> = !(a ^ b);

    SAndSaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(a & exec));
    SOrSaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(a | exec));
    SXorSaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(a ^ exec));
    SAndn1SaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(!a & exec));
    SAndn2SaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(a & !exec));
    SOrn1SaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(!a | exec));
    SOrn2SaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(a | !exec));
    SNandSaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(!(a & exec)));
    SNorSaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(!(a | exec)));
    SXnorSaveexecB64(a: U64, exec: Exec) -> SetsExec = (exec, with_scc(!(a ^ exec)));
    SAndn1WrexecB64(a: U64, exec: Exec) -> SetsExec = (!a & exec, with_scc(!a & exec));
    SAndn2WrexecB64(a: U64, exec: Exec) -> SetsExec = (a & !exec, with_scc(a & !exec));
    SAndSaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(a & exec));
    SOrSaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(a | exec));
    SXorSaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(a ^ exec));
    SAndn1SaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(!a & exec));
    SAndn2SaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(a & !exec));
    SOrn1SaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(!a | exec));
    SOrn2SaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(a | !exec));
    SNandSaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(!(a & exec)));
    SNorSaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(!(a | exec)));
    SXnorSaveexecB32(a: U32, exec: LowExec) -> SetsLowExec = (exec, with_scc(!(a ^ exec)));
    SAndn1WrexecB32(a: U32, exec: LowExec) -> SetsLowExec = (!a & exec, with_scc(!a & exec));
    SAndn2WrexecB32(a: U32, exec: LowExec) -> SetsLowExec = (a & !exec, with_scc(a & !exec));

    SLshlB32(a: U32, b: U32) -> NonZero<U32> = a << b;
    SLshrB32(a: U32, b: U32) -> NonZero<U32> = a >> b;
    SAshrI32(a: I32, b: I32) -> NonZero<I32> = a >> b;
    SLshlB64(a: U64, b: U32) -> NonZero<U64> = a << b.widen();
    SLshrB64(a: U64, b: U32) -> NonZero<U64> = a >> b.widen();
    SAshrI64(a: I64, b: I32) -> NonZero<I64> = a >> b.widen();
    SBfmB32(a: U32, b: U32) -> U32 = bit_mask(a, b);
    SBfmB64(a: U32, b: U32) -> U64 = bit_mask(a.widen(), b.widen());
    SBfeU32(a: U32, b: U32) -> NonZero<U32> = a.field(b, (b >> 16) & 0x7f);
    SBfeI32(a: I32, b: I32) -> NonZero<I32> = a.field(b, (b >> 16) & 0x7f);
    SBfeU64(a: U64, b: U32) -> NonZero<U64> = a.field(b.widen(), (b.widen() >> 16) & 0x7f);
    SBfeI64(a: I64, b: I32) -> NonZero<I64> = a.field(b.widen(), (b.widen() >> 16) & 0x7f);
    SBitset0B32(a: U32, old: Old<U32>) -> U32 = old & !(old.of(1) << a);
    SBitset1B32(a: U32, old: Old<U32>) -> U32 = old | (old.of(1) << a);
    SBitset0B64(a: U32, old: Old<U64>) -> U64 = old & !(old.of(1) << a.widen());
    SBitset1B64(a: U32, old: Old<U64>) -> U64 = old | (old.of(1) << a.widen());
    SBitcmp0B32(a: U32, b: U32) -> Mask = !(a >> b).has(1);
    SBitcmp1B32(a: U32, b: U32) -> Mask = (a >> b).has(1);
    SBitcmp0B64(a: U64, b: U32) -> Mask = !(a >> b.widen()).has(1);
    SBitcmp1B64(a: U64, b: U32) -> Mask = (a >> b.widen()).has(1);
    SPackLlB32B16(a: U32, b: U32) -> U32 = a.pack(b);
    SPackLhB32B16(a: U32, b: U32) -> U32 = a.pack(b >> 16);
    SPackHlB32B16(a: U32, b: U32) -> U32 = (a >> 16).pack(b);
    SPackHhB32B16(a: U32, b: U32) -> U32 = (a >> 16).pack(b >> 16);

    SBrevB32(a: U32) -> U32 = a.reverse_bits();
    SBrevB64(a: U64) -> U64 = a.reverse_bits();
    SBcnt0I32B32(a: U32) -> NonZero<U32> = (!a).count_ones();
    SBcnt1I32B32(a: U32) -> NonZero<U32> = a.count_ones();
    SBcnt0I32B64(a: SplitU64) -> NonZero<U32> = (!a.low).count_ones() + (!a.high).count_ones();
    SBcnt1I32B64(a: SplitU64) -> NonZero<U32> = a.low.count_ones() + a.high.count_ones();
    SFf0I32B32(a: U32) -> U32 = first_one_from_bottom(!a);
    SFf1I32B32(a: U32) -> U32 = first_one_from_bottom(a);
    SFf0I32B64(a: SplitU64) -> U32 = nearer(first_one_from_bottom(!a.low), first_one_from_bottom(!a.high));
    SFf1I32B64(a: SplitU64) -> U32 = nearer(first_one_from_bottom(a.low), first_one_from_bottom(a.high));
    SFlbitI32B32(a: U32) -> U32 = first_one_from_top(a);
    SFlbitI32B64(a: SplitU64) -> U32 = nearer(first_one_from_top(a.high), first_one_from_top(a.low));
    SFlbitI32(a: I32) -> U32 = first_one_from_top((a ^ (a >> 31)).unsigned());
    SFlbitI32I64(a: I64) -> U32 = {
        let differing = (a ^ (a >> 63)).unsigned();
        nearer(first_one_from_top(differing.high()), first_one_from_top(differing.low()))
    };
    SWqmB32(a: U32) -> NonZero<U32> = whole_quads(a);
    SWqmB64(a: U64) -> NonZero<U64> = whole_quads(a);
    SQuadmaskB32(a: U32) -> NonZero<U32> = quad_mask(a);
    SQuadmaskB64(a: U64) -> NonZero<U64> = quad_mask(a);
    SBitreplicateB64B32(a: U32) -> U64 =
        (0..32).fold(a.widen().of(0), |twice, bit| (a >> bit).has(1).select(twice | (3 << (2 * bit)), twice));
}

/// The destination, then EXEC and SCC.
type SetsExec = (U64, (Exec, Mask));
type SetsLowExec = (U32, (LowExec, Mask));

#[inline(always)]
fn with_scc<L: Vectors<B>, B: Bits>(exec: Int<L, B, false>) -> (Int<L, B, false>, value::Mask<L>) {
    (exec, exec.lg(0))
}

#[inline(always)]
fn shift_and_add<L: Lanes>(
    a: value::U32<L>,
    shift: u64,
    b: value::U32<L>,
) -> (value::U32<L>, value::Mask<L>) {
    let sum = (a.widen() << shift) + b.widen();
    (sum.low(), sum.high().lg(0))
}

/// A search of 64 bits from the searches of its halves, each all ones if it found nothing.
#[inline(always)]
fn nearer<L: Lanes>(near: value::U32<L>, far: value::U32<L>) -> value::U32<L> {
    near.min(far | 32)
}

/// Sets all four bits of each group that has one set.
#[inline(always)]
fn whole_quads<L: Vectors<B>, B: Bits>(a: Int<L, B, false>) -> Int<L, B, false> {
    let any = (a | (a >> 1) | (a >> 2) | (a >> 3)) & 0x1111_1111_1111_1111;
    (any << 4) - any
}

/// A bit for each group of four that has one set.
#[inline(always)]
fn quad_mask<L: Vectors<B>, B: Bits>(a: Int<L, B, false>) -> Int<L, B, false> {
    (0..B::WIDTH / 4)
        .fold(a.of(0), |mask, quad| a.has(15 << (4 * quad)).select(mask | (1 << quad), mask))
}
