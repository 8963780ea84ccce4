//! Lanes that are switched off by an address past the end of LDS, which spares a branch.

use rocjitsu_semantics::registers::{Row, Word};

use super::Access;
use crate::wave::Context;

/// The address that Triton gives such a lane, before the instruction's offset of up to 16 bits.
const MASKED_ADDRESS: u32 = i32::MAX as u32;

/// Whether an address of LDS is out of range on purpose.
#[inline(always)]
pub fn is_masked(address: u32) -> bool {
    address.wrapping_sub(MASKED_ADDRESS) <= u16::MAX.into()
}

impl Access {
    /// The active lanes for whose address of LDS in a row something holds.
    #[inline(always)]
    pub(super) fn lanes_where(
        &self,
        context: &Context,
        row: Row,
        holds: impl Fn(u32) -> bool,
    ) -> u64 {
        let half = |first: usize| {
            let addresses = context.registers.row(row).iter().skip(first).zip(0..32);
            addresses.fold(0u32, |lanes, (address, lane)| {
                lanes | u32::from(holds(address.get().wrapping_add_signed(self.offset))) << lane
            })
        };
        let exec = context.registers.exec();
        exec & (u64::from(half(0)) | if exec >> 32 == 0 { 0 } else { u64::from(half(32)) << 32 })
    }

    /// The lanes of an asynchronous load that have no place in LDS. They do not reach memory at all.
    #[inline(always)]
    pub fn dropped_lanes(&self, context: &Context) -> u64 {
        let size = context.lds.size;
        match self.op.is_async && self.op.fills_lds() {
            true => self.lanes_where(context, self.data[0], |address| u64::from(address) >= size),
            false => 0,
        }
    }
}

/// Does some work as if these lanes were not active.
#[inline(always)]
pub fn without_lanes<T>(
    context: &mut Context,
    lanes: u64,
    work: impl FnOnce(&mut Context) -> T,
) -> T {
    let exec = context.registers.pair(Word::EXEC);
    context.registers.set_pair(Word::EXEC, exec & !lanes);
    let result = work(context);
    context.registers.set_pair(Word::EXEC, exec);
    result
}
