//! What the waves of a debugged dispatch keep for the debugger, and what they stop for.

use core::cell::Cell;
use core::ptr::NonNull;
use core::slice;
use core::sync::atomic::AtomicBool;

use rocjitsu_semantics::registers::{Registers, Word};

use super::calls::CALL_BYTES;
use crate::id::{QueueId, WaveId};
use crate::memory::{LINE_BYTES, Segment};
use crate::queues::WorkgroupLayout;

/// The calling convention's stack pointer and frame pointer.
const STACK_POINTER: Word = Word(32);
const FRAME_POINTER: Word = Word(33);

/// An address in one of the memories.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In global memory.
    Global(u64),
    /// In the LDS of a wave's workgroup.
    Lds(WaveId, u64),
    /// In the scratch of one of a wave's lanes.
    Scratch(WaveId, u32, u64),
}

impl Place {
    /// Its memory, and its address there.
    pub fn split(self) -> (Segment, u64) {
        match self {
            Self::Global(address) => (Segment::Global, address),
            Self::Lds(_, address) => (Segment::Lds, address),
            Self::Scratch(.., address) => (Segment::Scratch, address),
        }
    }
}

/// Bytes whose accesses stop the VM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Watchpoint {
    /// The caller's name for it. Those that one instruction meets are reported in this order.
    pub id: u32,
    /// The first byte.
    pub place: Place,
    /// How many there are.
    pub bytes: u64,
    /// Loads and atomics stop.
    pub stops_reads: bool,
    /// Stores and atomics stop, even if they change nothing.
    pub stops_writes: bool,
}

/// A call that has not returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Call {
    /// The address of its instruction.
    pub pc: u64,
    /// The lanes that made it.
    pub exec: u64,
    /// What s32 held, which is where the callee's frame starts.
    pub stack_pointer: u32,
    /// What s33 held, which is the caller's frame if that has one.
    pub frame_pointer: u32,
}

#[repr(C)]
struct Header {
    executed: Cell<u64>,
    told: Cell<u64>,
    depth: Cell<u64>,
}

/// One wave's part of a debugged workgroup.
#[derive(Clone, Copy)]
pub struct WaveRecord<'w> {
    header: &'w Header,
    calls: &'w [Cell<Call>],
}

impl WorkgroupLayout {
    /// A function that calls another keeps at least a word in scratch, or else its return address in
    /// a pair of SGPRs. So no stack is deeper than this.
    fn most_calls(&self) -> usize {
        64 + self.scratch_bytes as usize / 4
    }

    fn record_bytes(&self) -> usize {
        (size_of::<Header>() + self.most_calls() * size_of::<Call>()).next_multiple_of(LINE_BYTES)
    }

    /// Makes room for the waves' records, before the states of all observers.
    pub(crate) fn reserve_records(&mut self) {
        self.is_debugged = true;
        self.observer_bytes = self.waves as usize * self.record_bytes();
    }
}

impl<'w> WaveRecord<'w> {
    /// # Safety
    /// `states` has the initialised bytes that [`WorkgroupLayout::reserve_records`] asked for, and
    /// only this thread uses them during `'w`.
    pub(super) unsafe fn at(states: NonNull<u8>, layout: &WorkgroupLayout, wave: u32) -> Self {
        // SAFETY: the caller's promise. Any bytes are a header and calls.
        unsafe {
            let start = states.add(wave.min(layout.waves - 1) as usize * layout.record_bytes());
            let calls = start.add(size_of::<Header>()).cast().as_ptr();
            Self {
                header: start.cast().as_ref(),
                calls: slice::from_raw_parts(calls, layout.most_calls()),
            }
        }
    }

    pub fn reset(self) {
        let Header { executed, told, depth } = self.header;
        [executed, told, depth].into_iter().for_each(|it| it.set(0));
    }

    /// The instructions that the wave has run.
    pub fn executed(self) -> u64 {
        self.header.executed.get()
    }

    pub fn count(self, instructions: u64) {
        if instructions != 0 {
            self.header.executed.set(self.executed() + instructions);
            self.header.told.set(0);
        }
    }

    /// The rank of the last stop that was reported at the wave's next instruction, or 0.
    pub fn told(self) -> &'w Cell<u64> {
        &self.header.told
    }

    /// The outermost first.
    pub fn calls(self) -> &'w [Cell<Call>] {
        self.calls.get(..self.header.depth.get() as usize).unwrap_or(self.calls)
    }

    pub fn note_call(self, registers: Registers, pc: u64) {
        if let Some(slot) = self.calls.get(self.calls().len()) {
            slot.set(Call {
                pc,
                exec: registers.exec(),
                stack_pointer: registers.get(STACK_POINTER),
                frame_pointer: registers.get(FRAME_POINTER),
            });
            self.header.depth.update(|depth| depth + 1);
        }
    }

    pub fn note_jump(self, target: u64) {
        if self.calls().last().is_some_and(|it| it.get().pc.wrapping_add(CALL_BYTES) == target) {
            self.header.depth.update(|depth| depth - 1);
        }
    }
}

/// What a running wave knows of its debugger.
#[derive(Clone, Copy)]
pub struct Debugging<'d> {
    /// The running wave's.
    pub record: WaveRecord<'d>,
    pub queue: QueueId,
    pub watchpoints: &'d [Watchpoint],
    pub interrupt: &'d AtomicBool,
    /// The host is to hear nothing.
    pub is_replay: bool,
}
