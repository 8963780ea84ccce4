//! Scalar loads, stores and atomics. They run whatever EXEC is.

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::registers::Word;
use rocjitsu_slots::Asserted;
use zerocopy::IntoBytes;

use super::per_lane;
use crate::access::Access;
use crate::fault::Violation;
use crate::memory::Permission;
use crate::wave::Context;

/// A load of `WORDS` words.
pub fn load<const WORDS: usize>(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let registers = context.registers;
    let address = registers
        .pair(access.base)
        .wrapping_add(access.scalar_offset(registers) * u64::from(access.scale))
        .wrapping_add_signed(access.offset.into());
    let bytes = 4 * WORDS as u64;
    if access.op.addressing == Addressing::Scalar
        && let Some(from) =
            context.memory.pointer(address & !3, bytes, Permission::READ, &access.hint)
    {
        if WORDS % 2 == 1 {
            // SAFETY: the view gave `WORDS` words there.
            let last = unsafe { from.load(4 * (WORDS - 1)) };
            registers.set(access.scalar_data.plus(WORDS as u8 - 1), last);
        }
        for pair in 0..WORDS / 2 {
            // SAFETY: the view gave `WORDS` words there.
            let value = unsafe { from.load(8 * pair) };
            registers.set_pair(access.scalar_data.plus(2 * pair as u8), value);
        }
        return Ok(());
    }
    load_checked(access, context)
}

/// A load that may be narrow, be out of range, span regions or fault.
#[inline(never)]
pub fn load_checked(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let mut words = [0u32; 16];
    let words = &mut words[..usize::from(access.words()).min(16)];
    let bytes =
        words.as_mut_bytes().get_mut(..access.op.bytes.into()).asserted().unwrap_or_default();
    access.lane_address(context, 0).read(context, bytes)?;
    if let [word] = words {
        *word = access.narrow().loaded(*word, access.op.bytes.into(), 0);
    }
    for (index, &word) in (0..).zip(&*words) {
        context.registers.set(access.scalar_data.plus(index), word);
    }
    Ok(())
}

pub fn store(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let words = [0, 1, 2, 3].map(|index| context.registers.get(access.scalar_data.plus(index)));
    per_lane::write(context, access.lane_address(context, 0), access.op.bytes, words)
}

pub fn atomic(access: &Access, context: &mut Context) -> Result<(), Violation> {
    let registers = context.registers;
    let first = access.scalar_data;
    let wide = access.op.bytes == 8;
    let value = |word: Word| if wide { registers.pair(word) } else { registers.get(word).into() };
    let operands = [value(first), value(first.plus(access.op.bytes / 4))];
    let old = per_lane::update(access, context, access.lane_address(context, 0), operands)?;
    match (access.op.returns, wide) {
        (true, true) => registers.set_pair(first, old),
        (true, false) => registers.set(first, old as u32),
        (false, _) => {}
    }
    Ok(())
}
