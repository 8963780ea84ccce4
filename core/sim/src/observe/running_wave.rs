//! What an observer can ask of the wave that it is told about.

use rocjitsu_isa::{Dialect, Instruction, VgprMsbs};
use rocjitsu_object::KernelDescriptor;
use rocjitsu_semantics::HostBackend;
use rocjitsu_semantics::registers::{Registers, Word};

use super::footprint::Extents;
use super::places::Places;
use crate::access::Access;
use crate::fault::Callers;
use crate::memory::{Hint, MemoryView, Permission, Segment};
use crate::queues::{Grid, SegmentSize, WorkgroupLayout};
use crate::topology::MAX_XCDS;
use crate::wave::{Barrier, BarrierCounts, Context, WaveRegisters, calls};

/// Runs a copy of `work` that was compiled for this CPU's widest vectors, as far as it is inlined.
#[inline(always)]
pub fn vectorised<F: FnOnce()>(work: F) {
    rocjitsu_semantics::per_backend! {
        fn call[F: FnOnce()][F](_lanes, work: F) -> () { work() }
    }
    // SAFETY: the CPU has its fastest back end.
    unsafe { call(HostBackend::fastest())(work) }
}

/// A running wave.
pub struct Wave<'w, 'c, 'vm, 'a> {
    pub(crate) context: &'w mut Context<'c, 'vm, 'a>,
    /// The access that it is about to make.
    pub(crate) access: Option<&'w Access>,
}

impl<'c, 'vm, 'a> Wave<'_, 'c, 'vm, 'a> {
    /// The address of its instruction.
    #[inline]
    pub fn pc(&self) -> u64 {
        self.context.pc
    }

    /// The calls that it is in.
    pub fn callers(&self) -> Callers {
        calls::callers(self.context.registers)
    }

    /// Has it sleep after its instruction, which must be a wait, so that other workgroups get a turn.
    pub fn yield_turn(&mut self) {
        self.context.yields = true;
    }

    /// Whether it is in the [sample](crate::Observer::SAMPLES).
    #[inline]
    pub fn is_sampled(&self) -> bool {
        self.context.waves.sampled >> (self.context.wave % u32::BITS) & 1 != 0
    }

    /// Takes it out of the sample. Once its whole workgroup is, that may run compiled.
    pub fn leave_sample(&mut self) {
        self.context.waves.sampled &= !(1 << (self.context.wave % u32::BITS));
    }

    /// Keeps the workgroups that have yet to start out of the sample.
    pub fn close_sample(&mut self) {
        self.context.waves.closes_sample = true;
    }

    /// The [queue](crate::PacketOrder::queue) of its dispatch.
    #[inline]
    pub fn queue(&self) -> u64 {
        self.context.dispatch.queue
    }

    /// For the observer that samples, the compute units that its dispatch may use on each XCD.
    pub fn cus_on_xcds(&self) -> [u16; MAX_XCDS] {
        self.context.dispatch.cus_on_xcds
    }

    /// Its kernel's descriptor.
    pub fn descriptor(&self) -> &KernelDescriptor {
        &self.context.dispatch.descriptor
    }

    /// The size of the workgroups that are not at a far edge of the grid.
    pub fn workgroup_size(&self) -> [u32; 3] {
        self.context.dispatch.full_size()
    }

    /// The region that has an address, unless that is in none.
    pub fn region_at(&mut self, address: u64) -> Option<core::ops::Range<u64>> {
        let region = self.memory().region(address, Permission::NONE, &Hint::default())?;
        Some(region.address..region.address.saturating_add(region.size))
    }

    /// The word at a global address.
    pub fn peek(&mut self, address: u64) -> Option<u32> {
        self.memory().read_value(address).ok()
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

    /// Its workgroup's place in the order in which they start.
    #[inline]
    pub fn workgroup_index(&self) -> u64 {
        self.context.workgroup
    }

    /// The number of its compute unit; see [`Topology::locate`](crate::Topology::locate).
    pub fn cu(&self) -> u32 {
        self.context.cu.into()
    }

    /// The resources of its workgroup.
    #[inline]
    pub fn layout(&self) -> &WorkgroupLayout {
        &self.context.dispatch.layout
    }

    /// The LDS and the scratch that its dispatch has asked for.
    pub fn segment_sizes(&self) -> [SegmentSize; 2] {
        self.context.dispatch.segment_sizes
    }

    /// The address of its kernel's descriptor.
    #[inline]
    pub fn kernel_object(&self) -> u64 {
        self.context.dispatch.kernel_object
    }

    /// The address of its dispatch's packet.
    pub fn packet_address(&self) -> u64 {
        self.context.dispatch.packet_address
    }

    /// Its dispatch's workgroups.
    pub fn grid(&self) -> Grid {
        self.context.dispatch.grid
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

    /// Its register file, with the temporaries that steps use. An observer leaves it as it was.
    #[inline(always)]
    pub fn file(&self) -> Registers<'c> {
        self.context.registers
    }

    /// How many SGPRs, and how many VGPRs, its launch has set.
    pub fn initial_registers(&self) -> [u8; 2] {
        [self.context.dispatch.initial_sgprs(), self.context.dispatch.id_registers() as u8]
    }

    /// Decodes the instruction at an address. Only its own has the high bits of VGPRs' numbers.
    pub fn instruction_at(&mut self, pc: u64) -> Option<Instruction> {
        let dialect = self.dialect();
        let mode = if pc == self.pc() { self.file().get(Word::MODE) } else { 0 };
        Some(self.memory().fetch(pc, dialect).ok()?.with_vgpr_msbs(VgprMsbs::from_mode(mode)))
    }

    /// The barrier that a signal names, by a constant or else in M0, if its workgroup has that.
    pub fn signalled_barrier(&self, constant: Option<i16>) -> Option<Barrier> {
        self.context.barrier(constant.unwrap_or(self.file().get(Word::M0) as i16 & 31))
    }

    /// The same for a wait.
    pub fn awaited_barrier(&self, constant: i16) -> Option<Barrier> {
        self.context.awaited_barrier(constant)
    }

    /// What a barrier has counted.
    pub fn barrier_counts(&self, barrier: Barrier) -> BarrierCounts {
        self.context.barrier_counts(barrier)
    }

    /// Whether the workgroup with an id is in its cluster.
    pub fn shares_cluster_with(&self, other: [u32; 3]) -> bool {
        let cluster = self.context.dispatch.cluster;
        cluster.is_some_and(|it| it.cluster_of(other) == it.cluster_of(self.workgroup()))
    }

    /// Its cluster's place in the order in which they start, if it is in one.
    pub fn cluster_index(&self) -> Option<u64> {
        self.context.workgroup.checked_div(self.context.dispatch.cluster?.workgroups().into())
    }

    /// What the instruction is about to access, with an extent for each lane and address.
    pub fn lane_extents(&self) -> Extents {
        let mut extents = Extents::new();
        if let Some(access) = self.access {
            access.list_extents(self.context, false, &mut extents);
        }
        extents
    }

    /// Whether the instruction is about to store anything but what is there, in the word at `address`.
    pub fn changes(&mut self, segment: Segment, address: u64) -> bool {
        // A look at what the host shares would be recorded as an input.
        self.context.memory.is_shared(address)
            || self.access.is_none_or(|access| access.changes(self.context, segment, address))
    }

    /// Those of some lanes whose global bytes may lack a mark in their region's
    /// [`Shadow`](crate::Shadow).
    #[inline(always)]
    pub fn unmarked_lanes(&mut self, places: &Places, lanes: u64) -> u64 {
        let memory = self.memory();
        if let Some(mut runs) = places.runs(lanes)
            && runs.all(
                #[inline(always)]
                |(start, bytes)| memory.is_marked(start, bytes),
            )
        {
            return 0;
        }
        memory.unmarked_among(&places.starts, lanes, places.bytes.into())
    }

    /// Marks the global bytes of some lanes as written.
    #[inline(always)]
    pub fn mark_lanes(&mut self, places: &Places, lanes: u64) {
        match places.runs(lanes) {
            Some(runs) => runs.for_each(|(start, bytes)| self.memory().mark_written(start, bytes)),
            None => self.memory().mark_each(&places.starts, lanes, places.bytes.into()),
        }
    }

    /// Marks as written all that the region at an address has of its page.
    pub fn mark_page(&mut self, address: u64, page_bytes: u64) {
        self.memory().mark_page(address, page_bytes);
    }

    /// A bit for each of up to 64 global bytes that is not marked as written. It is none if one of those
    /// has changed, so that the host must have written there.
    pub fn unwritten_bytes(&mut self, address: u64, bytes: usize) -> Option<u64> {
        self.memory().unwritten_bytes(address, bytes)
    }

    /// Marks up to 64 global bytes as written, but for those that have a bit in `unwritten`. Those
    /// count as unwritten for as long as they hold what they do now.
    pub fn set_marks(&mut self, address: u64, bytes: usize, unwritten: u64) {
        self.memory().set_each_mark(address, bytes, unwritten);
    }

    /// Calls the host's own code, with its floating-point settings.
    pub fn outside<T>(&self, call: impl FnOnce() -> T) -> T {
        self.context.host.outside(call)
    }

    #[inline]
    fn memory(&mut self) -> &mut MemoryView<'vm, 'a> {
        self.context.memory
    }
}
