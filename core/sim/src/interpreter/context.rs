//! What an instruction can reach beyond its wave's registers.

use rocjitsu_semantics::registers::Registers;

use super::WaveSync;
use crate::host::Host;
use crate::memory::{Region, View};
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
