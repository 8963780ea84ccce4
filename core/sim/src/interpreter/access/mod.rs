//! Memory instructions.
//!
//! [`place`] says where one lane's access lands, and [`per_lane`] does it: those two are the
//! definition. The other handlers are faster ways to the same result. They find one checked
//! [`window`] of host memory that holds every active lane, and go back to the definition when there
//! is none, so they never fault themselves. The commonest shapes have a [`regular`] shortcut in
//! front of even that.

mod atomic;
mod block;
mod footprint;
mod format;
mod inline;
mod load;
mod lower;
mod mnemonic;
mod per_lane;
mod permute;
mod place;
mod regular;
mod rows;
mod scalar;
mod stage;
mod store;
#[cfg(test)]
mod tests;
mod transpose;
mod update;
mod vector;
mod window;
#[cfg(target_arch = "x86_64")]
mod x86;

use core::sync::atomic::{Ordering, fence};

use rocjitsu_semantics::registers::{Row, Word};

use self::atomic::Atomic;
pub use self::footprint::Shape;
use self::format::Formatting;
pub use self::inline::Pattern;
pub use self::place::SHARED_HIGH;
pub use self::update::exchange;
use super::context::Context;
use crate::fault::Violation;
use crate::memory::Hint;

/// Runs an access. The CPU must have the back end that it was lowered for.
type Handler = unsafe fn(&Access, &mut Context) -> Result<(), Violation>;

/// How an access's operands become an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Space {
    Global,
    /// Global, but for the two apertures.
    Flat,
    Scratch,
    Lds,
    Buffer,
    /// A buffer, with an index from each lane.
    IndexedBuffer,
    Scalar,
    ScalarBuffer,
    ScalarScratch,
}

/// Whether an access is a plain load or store, of a scalar or of global, flat or LDS addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Load,
    Store,
    Other,
}

/// How a value of one or two bytes stands in its register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Narrow {
    signed: bool,
    /// The half that a d16 access uses.
    half: Option<Half>,
    /// A d16 load leaves the other half alone, instead of clearing it.
    merges: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Half {
    Low,
    High,
}

impl Narrow {
    /// The bit to extend, or 0.
    #[inline(always)]
    fn sign(self, bytes: usize) -> u32 {
        u32::from(self.signed) << ((8 * bytes).wrapping_sub(1) % 32)
    }

    #[inline(always)]
    fn shift(self) -> u32 {
        if self.half == Some(Half::High) { 16 } else { 0 }
    }

    /// The bits of the register that a load gives, and those that it keeps.
    #[inline(always)]
    fn masks(self) -> [u32; 2] {
        let loaded = if self.half.is_some() { 0xffff << self.shift() } else { u32::MAX };
        [loaded, if self.merges { !loaded } else { 0 }]
    }

    /// What a load of `value`, which is `bytes` wide, makes of a register.
    fn loaded(self, value: u32, bytes: usize, register: u32) -> u32 {
        let (sign, [loaded, kept]) = (self.sign(bytes), self.masks());
        (value ^ sign).wrapping_sub(sign) << self.shift() & loaded | register & kept
    }
}

/// A memory instruction, ready to run. What it lacks of the operands reads as zero.
#[derive(Clone)]
pub struct Access {
    handler: Handler,
    /// What `handler` passes the access on to, if it is one of the [`regular`] shortcuts.
    general: Handler,
    space: Space,
    motion: Motion,
    /// What each lane moves, at each of its addresses.
    bytes: u8,
    /// Each lane's offset, then the high word of its address or its index in a buffer.
    address: [Row; 2],
    /// The first word of the base address or of the buffer resource.
    base: Word,
    /// The scalar offset is the sum of a word and a constant.
    scalar_offset: (Word, u32),
    offset: i32,
    /// How far past `offset` the two addresses of an LDS instruction are.
    pair: Option<[u32; 2]>,
    destination: Row,
    data: [Row; 2],
    /// What a scalar access loads or sends.
    scalar_data: Word,
    narrow: Narrow,
    atomic: Atomic,
    formatting: Formatting,
    /// The bits of M0 that make an LDS address, the last lane of a permute's group, or how many
    /// registers of a block the wave has.
    reach: u8,
    /// It decides the layout of a buffer resource.
    generation: u8,
    /// It reads what other workgroups write while it runs.
    polls: bool,
    hint: Hint,
}

const _: () = assert!(size_of::<Access>() <= 72);

impl Access {
    /// Runs the instruction.
    #[inline(always)]
    pub fn run(&self, context: &mut Context) -> Result<(), Violation> {
        if self.polls {
            self.poll(context);
        }
        // SAFETY: a `Setting` names a back end that this CPU has.
        unsafe { (self.handler)(self, context) }
    }

    #[inline(never)]
    fn poll(&self, context: &mut Context) {
        fence(Ordering::SeqCst);
        let first_lane = context.registers.exec().trailing_zeros() as usize;
        let place = self.place(context, first_lane % context.registers.lanes().max(1));
        context.polls.note(place.address());
    }

    /// The registers that each lane's value takes.
    fn words(&self) -> u16 {
        self.bytes.div_ceil(4).into()
    }

    /// How far past `offset` each of a lane's addresses is.
    #[inline(always)]
    fn distances(&self) -> &[u32] {
        self.pair.as_ref().map_or(&[0], |pair| pair)
    }

    /// The bytes from a lane's lowest address to the end of its highest value.
    #[inline(always)]
    fn extent(&self) -> u32 {
        self.pair.map_or(0, |[first, second]| first.max(second)) + u32::from(self.bytes)
    }

    /// The LDS address in M0, with the instruction's offset.
    #[inline(always)]
    fn m0_address(&self, context: &Context) -> u32 {
        let mask = !(u32::MAX << (self.reach % 32));
        (context.registers.get(Word::M0) & mask).wrapping_add_signed(self.offset)
    }
}

/// Cache invalidations and write-backs: the host's caches are coherent, so only order is left.
fn order(_: &Access, _: &mut Context) -> Result<(), Violation> {
    fence(Ordering::SeqCst);
    Ok(())
}
