//! The addresses of gfx125x, brought into the form that all handlers read.
//!
//! There a lane's offset from a scalar base is signed and may be scaled, a flat access may have a
//! base too, and a flat address in scratch names its lane. Before such an access, each lane's
//! address is worked out into two temporary rows.

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::registers::{Registers, Row, Word};

use super::address::{PRIVATE_HIGH, SHARED_HIGH};
use crate::access::Access;
use crate::memory::ScratchAddress;

/// Where the addresses go. A block of registers copies them to the first two temporaries.
pub const WORKED_OUT: [Row; 2] = [Row::temporary(2), Row::temporary(3)];
/// These targets have no wider waves.
const LANES: usize = 32;

impl Access {
    /// Whether [`Self::address`] has to be worked out from the operands.
    #[inline(always)]
    pub fn is_indexed(&self) -> bool {
        self.address[0] == WORKED_OUT[0]
    }

    /// Makes [`Self::address`] valid for the running wave. Running an access does so itself.
    #[inline(always)]
    pub fn work_out_addresses(&self, registers: Registers) {
        if self.is_indexed() {
            self.scale_offsets(registers);
        }
    }

    #[inline(never)]
    fn scale_offsets(&self, registers: Registers) {
        let [offsets, own_highs] = self.address_operand.map(|row| &registers.row(row)[..LANES]);
        let [lows, highs] = WORKED_OUT.map(|row| &registers.row(row)[..LANES]);
        let words: [u32; LANES] = core::array::from_fn(|lane| offsets[lane].get());
        let scale = u32::from(self.scale);
        if self.address_operand[1] != Row::ZERO {
            lows.iter().zip(words).for_each(|(low, word)| low.set(word));
            highs.iter().zip(own_highs).for_each(|(high, own)| high.set(own.get()));
        } else if scale.is_power_of_two() {
            let shift = scale.trailing_zeros() % 32;
            lows.iter().zip(words).for_each(|(low, word)| low.set(word << shift));
            let high_of = |word: u32| (word.cast_signed() >> 1 >> (31 - shift)).cast_unsigned();
            highs.iter().zip(words).for_each(|(high, word)| high.set(high_of(word)));
        } else {
            for ((low, high), word) in lows.iter().zip(highs).zip(words) {
                let product = i64::from(word.cast_signed()) * i64::from(scale);
                low.set(product as u32);
                high.set((product >> 32) as u32);
            }
        }
        if self.op.addressing == Addressing::Flat {
            self.mark_apertures(registers);
        }
    }

    /// Gives the lanes that are in LDS or in their own scratch the high words that say so.
    fn mark_apertures(&self, registers: Registers) {
        let [lows, highs] = WORKED_OUT.map(|row| &registers.row(row)[..LANES]);
        let base = registers.pair(self.base).wrapping_add_signed(self.offset.into());
        let scratch = ScratchAddress::from_bits(registers.pair(Word::SCRATCH_BASE));
        for ((low, high), lane) in lows.iter().zip(highs).zip(0..) {
            let address = base.wrapping_add(u64::from(high.get()) << 32 | u64::from(low.get()));
            let mark = match (address >> 32) as u32 {
                SHARED_HIGH => SHARED_HIGH,
                own if own == scratch.with_lane(lane).high() => PRIVATE_HIGH,
                _ => continue,
            };
            low.set((address as u32).wrapping_sub(self.offset as u32));
            high.set(mark);
        }
    }
}
