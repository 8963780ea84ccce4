//! Memory instructions.
//!
//! [`lane`] defines them, a lane at a time. [`wide`] has faster ways to the same result for a whole
//! wave, and lowering picks one handler for each instruction from its [`MemOp`].

mod lane;
mod lower;
mod masked;
#[cfg(test)]
mod tests;
mod wide;

use core::sync::atomic::{Ordering, fence};

use rocjitsu_isa::{Addressing, MemOp, Scope, Transfer, Verb};
use rocjitsu_semantics::memory::{Atomic, Narrow, ResourceLayout};
use rocjitsu_semantics::registers::{Row, Word};

pub use self::lane::{
    LaneAddress, PRIVATE_HIGH, Rows, SHARED_HIGH, Start, format, per_lane, wave_scratch,
};
pub use self::wide::{indexed, permute, transpose};
use crate::fault::Violation;
use crate::memory::Hint;
use crate::wave::Context;

/// Runs an access. The CPU must have the back end that it was lowered for.
pub type Handler = unsafe fn(&Access, &mut Context) -> Result<(), Violation>;

/// A memory instruction, ready to run. What it lacks of the operands reads as zero.
#[derive(Clone)]
pub struct Access {
    handler: Handler,
    /// What `handler` passes the access on to, if it is one of the [`wide::regular`] shortcuts.
    general: Handler,
    /// What it does.
    pub op: MemOp,
    /// Each lane's offset, then the high word of its address or its index in a buffer.
    pub address: [Row; 2],
    /// The rows that the instruction names for that. See [`Self::work_out_addresses`].
    pub address_operand: [Row; 2],
    /// What the offset in those, or in a scalar load's register, is multiplied by.
    pub scale: u8,
    /// The first word of the base address or of the buffer resource.
    pub base: Word,
    /// The scalar offset is the sum of a word and a constant.
    pub offset_word: Word,
    pub offset_constant: u32,
    pub offset: i32,
    /// How far past `offset` the two addresses of an LDS instruction are, if it `is_pair`.
    pair: [u32; 2],
    is_pair: bool,
    pub destination: Row,
    /// An asynchronous copy has each lane's address in LDS in the first.
    pub data: [Row; 2],
    /// What a scalar access loads or sends.
    pub scalar_data: Word,
    /// The first word of each group of a tensor's descriptor, or the one that is zero.
    pub groups: [Word; 4],
    /// See [`Narrow::keeps_other_half`].
    keeps_other_half: bool,
    atomic: Atomic,
    /// A typed buffer instruction's data and number formats. Others take those of the resource.
    typed_format: Option<[u8; 2]>,
    /// The bits of M0 that make an LDS address, the last lane of a permute's group, or how many
    /// registers of a block the wave has.
    pub reach: u8,
    pub resource_layout: ResourceLayout,
    /// See [`polls`].
    pub polls: bool,
    /// It polls, or its addresses have to be worked out.
    has_prelude: bool,
    pub hint: Hint,
}

const _: () = assert!(size_of::<Access>() <= 80);

impl Access {
    /// Runs the instruction.
    #[inline(always)]
    pub fn run(&self, context: &mut Context) -> Result<(), Violation> {
        if self.has_prelude {
            self.prelude(context);
        }
        // SAFETY: the handler was chosen by a `HostBackend`.
        unsafe { (self.handler)(self, context) }
    }

    #[inline(never)]
    fn prelude(&self, context: &mut Context) {
        self.work_out_addresses(context.registers);
        if self.polls {
            self.poll(context);
        }
    }

    /// Makes the access an acquire, and notes its address in case the wave spins on it.
    fn poll(&self, context: &mut Context) {
        fence(Ordering::SeqCst);
        let first_lane = context.registers.exec().trailing_zeros() as usize;
        let place = self.lane_address(context, first_lane % context.registers.lanes().max(1));
        context.polls.note(place.address());
    }

    /// Whether it is a load or a store that needs no more than an address for each lane, or one for
    /// whole scalar words.
    pub fn is_plain_move(&self) -> bool {
        let MemOp { addressing, verb, bytes, transfer, via_lds, .. } = self.op;
        matches!(transfer, Transfer::Plain | Transfer::Pair(_))
            && !via_lds
            && match addressing {
                Addressing::Scalar => verb == Verb::Load && bytes >= 4,
                Addressing::Global
                | Addressing::Flat
                | Addressing::Lds
                | Addressing::Scratch
                | Addressing::Buffer => {
                    matches!(verb, Verb::Load | Verb::Store)
                }
                _ => false,
            }
    }

    #[inline(always)]
    pub fn narrow(&self) -> Narrow {
        Narrow {
            is_signed: self.op.is_signed,
            half: self.op.half,
            keeps_other_half: self.keeps_other_half,
        }
    }

    /// The components of a formatted access, or 0.
    fn components(&self) -> u8 {
        if let Transfer::Formatted(components) = self.op.transfer { components } else { 0 }
    }

    /// The registers that each lane's value takes.
    pub fn words(&self) -> u16 {
        self.op.bytes.div_ceil(4).into()
    }

    /// How far past `offset` each of a lane's addresses is.
    #[inline(always)]
    pub fn distances(&self) -> &[u32] {
        if self.is_pair { &self.pair } else { &[0] }
    }

    /// The bytes from a lane's lowest address to the end of its highest value.
    #[inline(always)]
    pub fn extent(&self) -> u32 {
        self.pair[0].max(self.pair[1]) + u32::from(self.op.bytes)
    }

    /// The bytes of each lane in LDS, where that stands in for registers.
    pub fn lds_bytes(&self) -> u8 {
        let is_extended = self.op.fills_lds() && !self.op.is_async;
        if is_extended { self.op.bytes.max(4) } else { self.op.bytes }
    }

    /// The LDS address in M0, with the instruction's offset.
    #[inline(always)]
    pub fn m0_address(&self, context: &Context) -> u32 {
        let mask = !(u32::MAX << (self.reach % 32));
        (context.registers.get(Word::M0) & mask).wrapping_add_signed(self.offset)
    }
}

/// Whether an access reads what other workgroups write while it runs.
pub fn polls(op: MemOp) -> bool {
    match op.verb {
        _ if op.addressing == Addressing::Lds || op.is_async => false,
        Verb::Atomic(_) => op.returns,
        Verb::Load => op.scope > Scope::Local,
        _ => false,
    }
}

/// Cache invalidations and write-backs: the host's caches are coherent, so only order is left.
fn order(_: &Access, _: &mut Context) -> Result<(), Violation> {
    fence(Ordering::SeqCst);
    Ok(())
}
