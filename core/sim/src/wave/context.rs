//! What an instruction can reach beyond its wave's registers.

use rocjitsu_semantics::registers::Registers;

use super::barrier::WaveStates;
use super::calls;
use super::debugging::Debugging;
use super::history::Poll;
use super::named::{ClusterView, NamedBarriers};
use super::polls::Polls;
use super::wave_sync::WaveSync;
use crate::fault::{Cause, Violation};
use crate::host::{ClockReading, Host};
use crate::memory::{MemoryView, Region};
use crate::queues::Dispatch;
use crate::topology::Topology;

/// A running wave and its surroundings.
pub struct Context<'c, 'vm, 'a> {
    pub registers: Registers<'c>,
    /// Global memory, with the workgroup's scratch at `SCRATCH_BASE`.
    pub memory: &'c mut MemoryView<'vm, 'a>,
    /// The workgroup's LDS, at address 0.
    pub lds: Region,
    /// One lane's scratch.
    pub scratch_bytes: u32,
    pub host: &'c Host<'c>,
    pub wave_sync: &'c WaveSync,
    /// The instructions that the VM had executed when the current block began.
    pub elapsed: u64,
    /// The wave's place in its workgroup.
    pub wave: u32,
    pub waves: WaveStates,
    pub named: &'c NamedBarriers,
    pub cluster: &'c ClusterView,
    pub topology: &'c Topology,
    /// The number of the workgroup's compute unit.
    pub cu: u16,
    pub polls: Polls,
    pub dispatch: &'c Dispatch,
    /// The workgroup's place in the dispatch.
    pub workgroup: u64,
    /// The last access or observed instruction, and the lane if it goes a lane at a time.
    pub pc: u64,
    pub lane: Option<u8>,
    /// Why the wave has stopped with a fault.
    pub violation: Violation,
    pub listener: Option<&'c dyn Listener>,
    pub debugging: Option<Debugging<'c>>,
    /// An observer has asked the wave to sleep after its instruction.
    pub yields: bool,
    /// For loop detection: a hash of what the wave found where it wrote, and its last read.
    pub witnessed: u64,
    pub last_poll: Option<Poll>,
}

/// How an access left its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutOfBounds {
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

/// The observers, as far as an instruction calls on them itself.
pub trait Listener {
    fn hear_out_of_bounds(&self, context: &mut Context, kind: OutOfBounds, address: u64);
    /// The wave's time, if one of them keeps that.
    fn read_clocks(&self, context: &mut Context) -> Option<ClockReading>;
}

impl Context<'_, '_, '_> {
    /// Reports that the access at `self.pc` has left its memory, at `address`.
    #[cold]
    pub fn report_out_of_bounds(&mut self, kind: OutOfBounds, address: u64) {
        if let Some(listener) = self.listener {
            listener.hear_out_of_bounds(self, kind, address);
        }
    }

    /// What the wave's clocks show.
    pub fn read_clocks(&mut self) -> ClockReading {
        let modelled = self.listener.and_then(|listener| listener.read_clocks(self));
        // A replay has to read the same, so a debugged dispatch counts its own time.
        let now =
            || if self.debugging.is_some() { self.elapsed } else { self.host.now(self.elapsed) };
        modelled.unwrap_or_else(|| self.host.clocks_at(now()))
    }

    /// Notes that the instruction at `pc` makes a call.
    #[inline]
    pub fn note_call(&self, pc: u64) {
        calls::note_call(self.registers, pc);
        self.debugging.inspect(|it| it.record.note_call(self.registers, pc));
    }

    /// Notes a jump to an address in registers.
    #[inline]
    pub fn note_jump(&self, target: u64) {
        calls::note_jump(self.registers, target);
        self.debugging.inspect(|it| it.record.note_jump(target));
    }

    /// Whether a debugged wave has spun for long enough to end its slice before its next poll.
    #[inline(always)]
    pub fn is_stuck(&self) -> bool {
        self.debugging.is_some() && self.polls.is_stuck()
    }
}
