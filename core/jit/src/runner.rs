//! Running a region, with the memory that its code works in.

use core::marker::PhantomData;
use core::mem::{MaybeUninit, offset_of};
use core::ptr::NonNull;

use rocjitsu_semantics::BackendKind;
use rocjitsu_semantics::registers::Registers;
use rocjitsu_slots::{Asserted, Storage, carve};

use crate::backend::evaluate::{Value, evaluate};
use crate::facts::Bases;
use crate::ir::{BLOCK_NODES, Words};
use crate::region::{Exit, Region, Start};

/// The arguments of a call from compiled code.
pub type Arguments = [usize; 12];
/// What compiled code can call.
pub type Function = unsafe extern "C" fn(&Arguments) -> u32;

pub const ARRAYS: usize = 512;
pub const VECTOR_SPILLS: usize = 512;

/// Where a block keeps what does not fit in registers. It lies just before the session.
#[repr(C, align(64))]
pub struct Frame {
    /// Vectors that pass from one loop over the chunks to another, or to a call.
    pub arrays: [Words; ARRAYS],
    pub vectors: [[u8; 64]; VECTOR_SPILLS],
    pub scalars: [u64; BLOCK_NODES],
    /// For each mask of eight lanes, a byte of ones or zeros for each.
    pub masks: [[u8; 8]; 256],
    pub arguments: Arguments,
    /// The last lane that a loop has to reach.
    pub last_lane: u64,
}

/// The distance from the session to a field of the frame.
pub const fn from_session(offset: usize) -> i32 {
    offset as i32 - size_of::<Frame>() as i32
}

#[repr(C)]
struct Memory<S> {
    frame: Frame,
    session: S,
}

/// What one thread needs to run regions. `S` is its session, which compiled code reads and writes
/// at the offsets that it was built with.
pub struct Runner<'w, S> {
    memory: NonNull<Memory<S>>,
    /// For the evaluator.
    values: &'w mut [MaybeUninit<Value>],
    storage: PhantomData<&'w mut S>,
}

// SAFETY: the pointer stands for storage that was lent to this runner alone.
unsafe impl<S> Send for Runner<'_, S> {}

impl<'w, S> Runner<'w, S> {
    /// Splits a runner off the front of `storage`. So many bytes of its session start as zeros.
    ///
    /// # Safety
    /// That makes a valid `S`.
    pub unsafe fn carve(storage: &mut Storage<'w>, zeroed: usize) -> Option<Self> {
        const { assert!(offset_of!(Memory<S>, session) == size_of::<Frame>()) };
        let memory =
            NonNull::from(carve::<Memory<S>>(storage, 1)?.first_mut()?).cast::<Memory<S>>();
        // SAFETY: both fields are in the storage.
        unsafe {
            (&raw mut (*memory.as_ptr()).session).cast::<u8>().write_bytes(0, zeroed);
            let masks = (&raw mut (*memory.as_ptr()).frame.masks).cast::<[u8; 8]>();
            for bits in 0..256 {
                masks.add(bits).write(core::array::from_fn(|lane| 255 * (bits >> lane & 1) as u8));
            }
        }
        Some(Self { memory, values: carve(storage, BLOCK_NODES)?, storage: PhantomData })
    }

    /// The session.
    #[inline(always)]
    pub fn session(&mut self) -> &mut S {
        // SAFETY: `carve` wrote it, and no code is running.
        unsafe { &mut (*self.memory.as_ptr()).session }
    }

    /// Runs a wave until it leaves the region. Gives the exit, and the fuel that is left.
    ///
    /// # Safety
    /// The CPU has the region's back end, and may run it where it is. It was built for this session
    /// and for such a file. The wave is admitted at `start`, or resumes there. What the region's
    /// guards let it access and call is valid.
    #[inline(always)]
    pub unsafe fn run<'r>(
        &mut self,
        region: Region,
        start: Start,
        registers: Registers,
        bases: &mut Bases,
        fuel: i64,
    ) -> (&'r Exit, i64) {
        #[repr(C)]
        struct Left(usize, i64);
        type Enter =
            unsafe extern "C" fn(*mut u8, *mut u8, *mut u8, *const u8, i64, *const u8) -> Left;

        let file = registers.start().as_ptr();
        let bases = core::ptr::from_mut(bases).cast::<u8>();
        let session = self.memory.as_ptr().cast::<u8>().wrapping_add(size_of::<Frame>());
        let data = region.0.as_ptr();
        let (code, _) = region.code();
        // SAFETY: native code starts with such a function, and the rest is the caller's promise.
        let (exit, fuel) = unsafe {
            if region.header().backend == BackendKind::Portable {
                let spaces = [file, bases, session, data];
                evaluate(region, start.position, spaces, registers.lanes(), fuel, self.values)
            } else {
                let enter = core::mem::transmute::<*const u8, Enter>(code);
                let block = code.add(start.position as usize);
                let Left(exit, fuel) = enter(file, bases, session, data, fuel, block);
                (exit, fuel)
            }
        };
        const LOST: &Exit = &Exit {
            pc: 0,
            reason: crate::Reason::End,
            resume: None,
            facts: crate::Facts { first: 0, count: 0 },
        };
        (region.exits().get(exit).asserted().unwrap_or(LOST), fuel)
    }
}
