//! The operation behind `v_perm_pk16_*`, which looks sixteen indices of four bits up in a table.

use bitfield_struct::bitfield;

use crate::alu::ports::*;
use crate::value::Compare;

/// The operation's selector.
#[bitfield(u32)]
pub struct TableWord {
    /// The bits of an entry.
    #[bits(4)]
    pub width: u64,
    /// Which word of the result it gives.
    #[bits(2)]
    pub word: u64,
    #[bits(26)]
    __: u32,
}

pub struct LookUp;

// An entry of six bits may cross from one word into the next, in the table and in the result.
operation!(LookUp(low: U64, high: U64, indices: U64, selector: Selector) -> U32 = {
    let which = TableWord::from_bits(selector);
    let width = which.width().max(1);
    let first_bit = 32 * which.word();
    let mut word = low.low().of(0);
    for element in first_bit / width..(first_bit + 32).div_ceil(width) {
        let start = (((indices >> (4 * element)).low() & 15) * width).widen();
        let from_low = (low >> start) | (high << 1 << !start);
        let entry = start.lt(64).select(from_low, high >> start).low().extend(width);
        word = word | match (element * width).checked_sub(first_bit) {
            Some(offset) => entry << offset,
            None => entry >> (first_bit - element * width),
        };
    }
    word
});
