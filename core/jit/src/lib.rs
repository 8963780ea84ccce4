//! A compiler from a wave's steps to x86-64 with AVX-512, without a heap.
//!
//! The caller walks a path through a kernel and tells a [`Trace`] of each step. The trace is a
//! builder that operations are recorded into, so none is defined here again. What is recorded between
//! two calls becomes a graph, which is folded, scheduled and given registers. A trace guesses at
//! what is usual, such as a full EXEC, and leaves by an [`Exit`] where it is wrong.

#![cfg_attr(not(test), no_std)]

mod emit;
mod exit;
mod graph;
mod schedule;

mod trace;
mod x86;

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::num::NonZeroU32;

use rocjitsu_semantics::BackendKind;
use rocjitsu_semantics::registers::Registers;
use rocjitsu_slots::{Storage, Table, carve};

use emit::{FRAME_SLOTS, Output};
pub use exit::{Entry, Exit, ExitPoint, Reason};
use graph::Graph;
use schedule::Schedule;

pub use trace::{Array, Helper, Shortage, Trace};
use trace::{Contents, PLACES};
use x86::Assembler;

/// The lanes of a chunk, which one vector holds.
pub const CHUNK_LANES: usize = 16;

/// One stretch of memory, mapped twice.
pub struct CodeMemory<'w> {
    /// The mapping to write through.
    pub writable: Storage<'w>,
    /// The start of the mapping to run.
    pub executable: *const u8,
}

impl CodeMemory<'_> {
    /// Room for the longest trace.
    pub const MIN_BYTES: usize = 1 << 20;
    /// Room for some 100,000 instructions.
    pub const ADVISED_BYTES: usize = 32 << 20;
    /// Jumps reach no farther.
    pub const MAX_BYTES: usize = 1 << 30;
}

#[repr(align(64))]
struct FrameSlot(#[expect(dead_code, reason = "compiled code uses it")] [u8; 64]);

/// The traces of one thread, and the tables to make more.
pub struct Compiler<'w> {
    graph: Graph<'w>,
    file: Table<'w, Contents, u16>,
    schedule: Schedule<'w>,
    output: Output<'w>,
    frame: *mut MaybeUninit<FrameSlot>,
    code: *const u8,
}

// SAFETY: the two pointers stand for memory that was lent to this compiler alone.
unsafe impl Send for Compiler<'_> {}

impl<'w> Compiler<'w> {
    /// The storage that a compiler takes. It is touched as it is used.
    pub const STORAGE_BYTES: usize = 1792 << 10;

    /// Whether this CPU runs compiled code.
    pub fn is_available() -> bool {
        cfg!(not(windows)) && BackendKind::Avx512.is_available()
    }

    /// Makes a compiler, if the storage is enough and the memory's size is within its limits.
    pub fn new(mut storage: Storage<'w>, memory: CodeMemory<'w>) -> Option<Self> {
        let storage = &mut storage;
        let bytes = memory.writable.len();
        (CodeMemory::MIN_BYTES..=CodeMemory::MAX_BYTES).contains(&bytes).then_some(())?;
        Some(Self {
            graph: Graph::carve(storage)?,
            file: Table::carve(storage, PLACES.into())?,
            schedule: Schedule::carve(storage)?,
            output: Output::carve(storage, Assembler::new(memory.writable))?,
            frame: carve(storage, FRAME_SLOTS)?.as_mut_ptr(),
            code: memory.executable,
        })
    }

    /// Forgets every trace and exit.
    pub fn clear(&mut self) {
        self.output.clear();
    }

    /// Starts a trace for waves with these lanes and vector registers.
    pub fn trace(&mut self, lanes: u8, registers: u16) -> Trace<'_, 'w> {
        // A graph that overflowed may have left anything in the file.
        if core::mem::take(&mut self.graph.is_full) || self.file.count() == 0 {
            self.file.reset(PLACES);
        }
        self.graph.is_wave64 = lanes == 64;
        let entry = NonZeroU32::new(self.output.begin() as u32).unwrap_or(NonZeroU32::MIN);
        Trace::new(self, Entry(entry), registers)
    }

    /// The exit with a number that [`Self::run`] gave.
    #[inline]
    pub fn exit(&self, number: usize) -> Option<&Exit> {
        self.output.exits.get(number)
    }

    /// Makes an exit go straight on to a trace.
    #[inline]
    pub fn link(&mut self, exit: usize, entry: Entry) {
        if let Some(exit) = self.exit(exit) {
            exit.link.set(self.code.addr() + entry.0.get() as usize);
        }
    }

    /// Runs a wave from a trace on, until it comes to an exit without a link or jumps without
    /// fuel. Gives the number of that exit, and the fuel left.
    ///
    /// # Safety
    /// The compiler [is available](Self::is_available) and its two mappings agree. The trace, and
    /// each that it is linked to, was finished since the last clearing, for a file like this one.
    /// What they read of `session`, call with it, and access behind their guards is valid.
    #[inline]
    pub unsafe fn run(
        &self,
        entry: Entry,
        registers: Registers,
        session: *mut c_void,
        fuel: i64,
    ) -> (usize, i64) {
        #[repr(C)]
        struct Left(usize, i64);
        type Enter =
            unsafe extern "C" fn(*const u8, *mut c_void, *mut c_void, i64, *const u8) -> Left;

        let file = registers.start().as_ptr();
        let trace = self.code.wrapping_add(entry.0.get() as usize);
        // SAFETY: the code starts with such a function, and the rest is the caller's promise.
        let Left(exit, fuel) = unsafe {
            core::mem::transmute::<*const u8, Enter>(self.code)(
                file,
                session,
                self.frame.cast(),
                fuel,
                trace,
            )
        };
        (exit.wrapping_sub(self.output.exits.as_ptr().addr()) / size_of::<Exit>(), fuel)
    }
}
