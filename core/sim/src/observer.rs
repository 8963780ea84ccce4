//! Watching waves as they run. A VM without an observer decodes no step for one, and pays nothing.

use heapless::Vec;
use rocjitsu_isa::{Dialect, Instruction};

use crate::Cause;
use crate::interpreter::{Access, Context};
use crate::memory::View;
use crate::workgroup::{Layout, WaveRegisters};

/// What an observer wants to know of an instruction, worked out once.
pub type Note = [u64; 8];

/// Is told what the waves of a VM do, on any number of threads at once.
///
/// `state` is the observer's own part of a workgroup. It holds anything until [`Self::start`].
pub trait Observer: Sync {
    /// The bytes of `state`, which is aligned to 64.
    fn state_bytes(&self, layout: &Layout) -> usize;
    /// Whether LDS ends at the last byte that the dispatch asks for, and not with its granule.
    fn wants_exact_lds(&self) -> bool;
    /// A note, if [`Self::before`] is to be called for this instruction. `code` decodes others.
    fn note(
        &self,
        instruction: &Instruction,
        pc: u64,
        code: &mut dyn FnMut(u64) -> Option<Instruction>,
    ) -> Option<Note>;
    /// A workgroup has been launched. The wave is its first.
    fn start(&self, wave: &mut Wave, state: &mut [u8]);
    /// A wave is about to run an instruction.
    fn before(&self, wave: &mut Wave, state: &mut [u8], note: &Note);
    /// All waves that have not ended have come to a barrier.
    fn barrier_opened(&self, wave: &mut Wave, state: &mut [u8]);
    /// An access has left the memory that it may use.
    fn strayed(&self, wave: &mut Wave, stray: Stray, address: u64, lane: Option<u32>);
}

/// How an access left its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    /// It faults.
    Fault(Cause),
    /// It reads zeros past the end of a region, within its last page.
    PastRegion {
        /// All that it reads.
        bytes: u32,
        /// How many of those are in the region.
        inside: u32,
    },
    /// It passes the end of LDS, where reads give zeros and writes are lost.
    PastLds,
}

/// Where the bytes of a [`Run`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the hardware's names")]
pub enum Space {
    Global,
    Lds,
    Scratch,
}

/// The adjacent bytes that one lane accesses, or several in a row.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The first byte. In scratch it is an offset in the lane's own.
    pub address: u64,
    /// The length.
    pub bytes: u32,
    /// Where.
    pub space: Space,
    /// The first of the lanes.
    pub lane: u8,
    /// What each lane accesses.
    pub lane_bytes: u8,
    /// It is a store, or the LDS side of a load that goes there. An atomic is not.
    pub is_store: bool,
}

/// Room for two addresses in each lane.
pub type Runs = Vec<Run, 128>;

/// Runs a copy of `work` that was compiled for this CPU's widest vectors, as far as it is inlined.
#[inline(always)]
pub fn vectorised<F: FnOnce()>(work: F) {
    rocjitsu_semantics::per_backend! {
        fn call[F: FnOnce()][F](_lanes, work: F) -> () { work() }
    }
    // SAFETY: the CPU has its fastest back end.
    unsafe { call(crate::BackendKind::fastest())(work) }
}

/// A running wave.
pub struct Wave<'w, 'c, 'vm, 'a> {
    pub(crate) context: &'w mut Context<'c, 'vm, 'a>,
    /// The access that it is about to make.
    pub(crate) access: Option<&'w Access>,
}

impl<'vm, 'a> Wave<'_, '_, 'vm, 'a> {
    /// The address of its instruction.
    #[inline]
    pub fn pc(&self) -> u64 {
        self.context.pc
    }

    /// Its place in its workgroup.
    #[inline]
    pub fn number(&self) -> u32 {
        self.context.wave
    }

    /// A bit for each wave of its workgroup that has not ended.
    pub fn live_waves(&self) -> u32 {
        self.context.waves.live
    }

    /// Its workgroup's id.
    pub fn workgroup(&self) -> [u32; 3] {
        self.context.dispatch.workgroup_id(self.context.workgroup)
    }

    /// Whether its workgroup was the first of the dispatch to be admitted.
    pub fn is_in_first_workgroup(&self) -> bool {
        self.context.workgroup == 0
    }

    /// The resources of its workgroup.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.context.dispatch.layout
    }

    /// The address of its kernel's descriptor.
    #[inline]
    pub fn kernel_object(&self) -> u64 {
        self.context.dispatch.kernel_object
    }

    /// Its kernel's arguments.
    pub fn kernargs(&self) -> core::ops::Range<u64> {
        self.context.dispatch.kernargs.clone()
    }

    /// Its target and size.
    pub fn dialect(&self) -> Dialect {
        Dialect { target: self.context.topology.target, lanes: self.layout().lanes as u8 }
    }

    /// Its active lanes.
    #[inline]
    pub fn exec(&self) -> u64 {
        self.context.registers.exec()
    }

    /// Its registers.
    pub fn registers(&self) -> WaveRegisters<'_> {
        WaveRegisters::new(self.context.registers, self.layout())
    }

    /// Decodes the instruction at an address.
    pub fn instruction_at(&mut self, pc: u64) -> Option<Instruction> {
        let dialect = self.dialect();
        self.memory().fetch(pc, dialect).ok()
    }

    /// Adds what the instruction is about to access. With `merges`, a run may stand for many lanes.
    /// Formatted accesses and those that take a block of registers give none.
    #[inline(always)]
    pub fn list_runs(&mut self, runs: &mut Runs, merges: bool) {
        if let Some(access) = self.access {
            access.list_runs(self.context, merges, runs);
        }
    }

    /// Whether the instruction is about to store anything but what LDS holds, in the word at `address`.
    pub fn changes_lds(&mut self, address: u32) -> bool {
        self.access.is_none_or(|access| access.changes_lds(self.context, address))
    }

    /// Notes in a region's [`Shadow`](crate::Shadow) that a run is being written.
    #[inline]
    pub fn mark_written(&mut self, run: &Run) {
        self.memory().mark_written(run.address, run.bytes as usize);
    }

    /// Takes that back, so that only its bytes tell whether it has been written.
    pub fn mark_unwritten(&mut self, run: &Run) {
        self.memory().set_marks(run.address, run.bytes as usize, 0);
    }

    /// The first lane's address in a run where a region's shadow knows of no write at all.
    #[inline(always)]
    pub fn first_unwritten(&mut self, run: &Run) -> Option<u64> {
        self.memory().first_unwritten(run.address, run.bytes as usize, run.lane_bytes.into())
    }

    /// Calls the host's own code, with its floating-point settings.
    pub fn outside<T>(&self, call: impl FnOnce() -> T) -> T {
        self.context.host.outside(call)
    }

    #[inline]
    fn memory(&mut self) -> &mut View<'vm, 'a> {
        self.context.memory
    }
}
