//! What an instruction can reach beyond its wave's registers.

use core::ptr::NonNull;

use rocjitsu_semantics::registers::Registers;

use super::WaveSync;
use crate::dispatch::Dispatch;
use crate::host::Host;
use crate::memory::{Region, View};
use crate::observer::Observer;
use crate::stall::Poll;
use crate::topology::Topology;
use crate::workgroup::Waves;

/// A running wave and its surroundings.
pub struct Context<'c, 'vm, 'a> {
    pub registers: Registers<'c>,
    /// Global memory, with the workgroup's scratch at `SCRATCH_BASE`.
    pub memory: &'c mut View<'vm, 'a>,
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
    pub waves: Waves,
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
    /// With its state of the workgroup.
    pub observer: Option<(&'c dyn Observer, NonNull<u8>)>,
    /// During a watch: a hash of what the wave found where it wrote, and its last look at memory.
    pub witnessed: u64,
    pub last_poll: Option<Poll>,
}

/// Tells a wave that spins on memory from one that works.
#[derive(Default)]
pub struct Polls {
    last_address: u64,
    repeats: u32,
}

impl Polls {
    /// Notes a read that sees other workgroups' writes: a coherent load or a returning atomic.
    #[inline(always)]
    pub fn note(&mut self, address: u64) {
        self.repeats += u32::from(core::mem::replace(&mut self.last_address, address) == address);
    }

    pub fn is_spinning(&self) -> bool {
        self.repeats >= 16
    }
}
