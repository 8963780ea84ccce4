//! A resident workgroup: one block of the arena with its waves' registers, its LDS and its scratch.

use core::cell::Cell;
use core::marker::PhantomData;
use core::mem::MaybeUninit;
use core::ops::Range;
use core::ptr::NonNull;
use core::slice;

use rocjitsu_semantics::registers::{Registers, Row, Word, lanes_of};
use rocjitsu_slots::bounded;
use zerocopy::FromBytes;

use super::barrier::{WaveStates, has_wave};
use super::debugging::WaveRecord;
use super::history::History;
use super::named::{BarrierCounts, ClusterView, NamedBarriers};
use crate::hash::mix;
use crate::id::WaveId;
use crate::memory::{Allocation, Arena, LINE_BYTES, Permission, Region, SCRATCH_BASE};
use crate::queues::{Dispatch, MAX_WAVES, WorkgroupLayout};

impl WorkgroupLayout {
    fn wave_offset(&self, wave: u32) -> usize {
        size_of::<WorkgroupState>().next_multiple_of(LINE_BYTES)
            + wave as usize * Registers::bytes(self.registers)
    }

    fn lds_offset(&self) -> usize {
        self.wave_offset(self.waves)
    }

    fn scratch_offset(&self) -> usize {
        self.lds_offset() + (self.lds_bytes as usize).next_multiple_of(LINE_BYTES)
    }

    fn scratch_size(&self) -> usize {
        (self.waves * self.lanes) as usize * self.scratch_bytes as usize
    }

    fn block_bytes(&self) -> usize {
        self.scratch_offset() + self.scratch_size()
    }

    /// The size of a workgroup's block and of its observers' states.
    pub(crate) fn bytes(&self) -> usize {
        self.block_bytes() + self.observer_bytes
    }
}

/// How a workgroup's turn ended.
#[derive(Clone, Copy)]
pub enum TurnOutcome {
    Finished,
    /// All its waves sleep or spin.
    Waiting,
    /// It used up its instructions.
    Yielded,
    /// The executor keeps the details.
    Faulted,
}

/// The start of a workgroup's block.
#[repr(C)]
pub struct WorkgroupState<'a> {
    block: Allocation<'a>,
    /// Observers' states lie far from all blocks. So what a wave finds in registers, LDS and scratch
    /// that it has not written is the same as in a run without them.
    states: Option<Allocation<'a>>,
    next: Option<Workgroup<'a>>,
    layout: WorkgroupLayout,
    /// The workgroup's flat index in the grid.
    pub index: u64,
    /// The number of its compute unit.
    pub cu: u16,
    pub waves: WaveStates,
    pub named: NamedBarriers,
    pub cluster: ClusterView,
    pcs: [Cell<u64>; MAX_WAVES],
    clocks: [Cell<u64>; MAX_WAVES],
    /// The round of loop detection that `histories` are from. They are not written before the first.
    round: Cell<Option<u64>>,
    histories: [Cell<MaybeUninit<History>>; MAX_WAVES],
}

impl WorkgroupState<'_> {
    /// Whether a wave of its dispatch is one of its own, and has not ended.
    pub fn has_live(&self, id: WaveId) -> bool {
        self.index == id.workgroup && has_wave(self.waves.live, id.wave)
    }
}

/// The owner of a workgroup's block.
pub struct Workgroup<'a>(NonNull<WorkgroupState<'a>>, PhantomData<WorkgroupState<'a>>);

// SAFETY: this is the only way to the block.
unsafe impl Send for Workgroup<'_> {}

impl<'a> core::ops::Deref for Workgroup<'a> {
    type Target = WorkgroupState<'a>;

    fn deref(&self) -> &WorkgroupState<'a> {
        // SAFETY: `allocate` wrote the header, and this owns it.
        unsafe { self.0.as_ref() }
    }
}

impl core::ops::DerefMut for Workgroup<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        // SAFETY: as in `deref`.
        unsafe { self.0.as_mut() }
    }
}

impl<'a> Workgroup<'a> {
    pub fn allocate(
        arena: &mut Arena<'a>,
        layout: WorkgroupLayout,
        index: u64,
        cu: u16,
    ) -> Option<Self> {
        let block = arena.allocate(layout.block_bytes())?;
        let states = match layout.observer_bytes {
            0 => None,
            bytes => match arena.allocate_high(bytes) {
                None => {
                    arena.free(block);
                    return None;
                }
                states => states,
            },
        };
        let header = block.start().cast();
        let pcs = Default::default();
        let waves = WaveStates::default();
        let round = Cell::new(None);
        let histories = [const { Cell::new(MaybeUninit::uninit()) }; MAX_WAVES];
        // SAFETY: the block is aligned and starts with room for a header.
        unsafe {
            header.write(WorkgroupState {
                block,
                states,
                next: None,
                layout,
                index,
                cu,
                waves,
                named: NamedBarriers::default(),
                cluster: ClusterView::default(),
                pcs,
                clocks: Default::default(),
                round,
                histories,
            });
        }
        Some(Self(header, PhantomData))
    }

    pub fn free(self, arena: &mut Arena<'a>) {
        // SAFETY: `self` is consumed, so these are moved out once.
        let (block, states) =
            unsafe { (core::ptr::read(&self.block), core::ptr::read(&self.states)) };
        // The header has padding, and these bytes may be another workgroup's registers next.
        // SAFETY: the block starts with the header, which is no longer used.
        unsafe { self.0.write_bytes(0, 1) };
        arena.free(block);
        states.into_iter().for_each(|states| arena.free(states));
    }

    /// Launches those of the waves of the workgroup with this index that have a bit in `waves`. Gives
    /// the number of all.
    #[inline(always)]
    pub fn start(&self, dispatch: &Dispatch, index: u64, waves: u32) -> u32 {
        let [id, size] = dispatch.id_and_size(index);
        let items = size[0] * size[1] * size[2];
        let count = items.div_ceil(self.layout.lanes.max(1));
        self.round.set(None);
        for wave in (0..count).filter(|wave| waves >> (wave % 32) & 1 != 0) {
            self.pc(wave).set(dispatch.entry);
            let registers = self.registers(wave);
            dispatch.start_workgroup(registers, id);
            dispatch.start_wave(registers, [items, count], wave);
            let rows = [0, 1, 2].map(|vgpr| registers.row(Row::register(vgpr)));
            dispatch.set_workitem_ids(rows, size, wave);
        }
        count
    }

    /// Sets what no instruction changes in the waves' files, for a launch that sets only the rest.
    pub fn prepare_files(&self) {
        self.round.set(None);
        (0..self.layout.waves).for_each(|wave| self.registers(wave).reset(self.layout.lanes));
    }

    /// Takes in the counts of its cluster's barrier, which may let waves go on.
    pub fn learn_of_cluster(&mut self, counts: BarrierCounts) {
        let WorkgroupState { cluster, waves, .. } = &mut **self;
        cluster.learn(counts, waves);
    }

    pub fn layout(&self) -> &WorkgroupLayout {
        &self.layout
    }

    /// The program counter of a wave.
    pub fn pc(&self, wave: u32) -> &Cell<u64> {
        &self.pcs[bounded::<MAX_WAVES>(wave as usize)]
    }

    /// The instructions that a wave has run since the last barrier, in a phase with holds.
    pub fn clock(&self, wave: u32) -> &Cell<u64> {
        &self.clocks[bounded::<MAX_WAVES>(wave as usize)]
    }

    /// What a round of loop detection has seen of a wave.
    pub fn history(&self, wave: u32, round: u64) -> &Cell<History> {
        if self.round.replace(Some(round)) != Some(round) {
            self.histories.iter().for_each(|it| it.set(MaybeUninit::new(History::default())));
        }
        // SAFETY: the histories have been written, and the two cells have one layout.
        unsafe {
            &*core::ptr::from_ref(&self.histories[bounded::<MAX_WAVES>(wave as usize)]).cast()
        }
    }

    /// The bytes of the block from one offset to another.
    fn bytes(&self, part: Range<usize>) -> &[u8] {
        // SAFETY: the part is in the block, whose bytes are initialised, and no wave is running.
        unsafe { slice::from_raw_parts(self.at(part.start).as_ptr(), part.len()) }
    }

    fn memories(&self) -> &[u8] {
        self.bytes(self.layout.lds_offset()..self.layout.block_bytes())
    }

    /// A hash of a wave's registers and place, and of the workgroup's LDS and scratch.
    pub fn fingerprint(&self, wave: u32) -> u64 {
        let file = self.bytes(self.layout.wave_offset(wave)..self.layout.wave_offset(wave + 1));
        let parts = [file, self.memories()].into_iter();
        let words = parts.flat_map(|part| <[u64]>::ref_from_bytes(part).unwrap_or_default());
        words.copied().fold(self.pc(wave).get(), mix)
    }

    /// Whether another of the same layout has the same waves, registers, LDS and scratch.
    pub fn has_state_of(&self, other: &Self) -> bool {
        let lanes = self.layout.lanes as usize;
        let is_same = |wave: u32| {
            let [own, others] = [self, other].map(|it| it.registers(wave));
            let mut rows = (0..self.layout.registers).map(Row::register);
            self.pc(wave) == other.pc(wave)
                && (0..=Word::MODE.0).map(Word).all(|word| own.get(word) == others.get(word))
                && rows.all(|row| own.row(row).get(..lanes) == others.row(row).get(..lanes))
        };
        self.waves.live == other.waves.live
            && lanes_of(self.waves.live.into()).all(|wave| is_same(wave as u32))
            && self.memories() == other.memories()
    }

    /// Copies from the scratch of a wave's lane, or else from LDS.
    pub fn read(&self, owner: Option<[u32; 2]>, address: u64, out: &mut [u8]) -> Option<()> {
        let WorkgroupLayout { waves, lanes, lds_bytes, scratch_bytes, .. } = self.layout;
        let start = usize::try_from(address).ok()?;
        let range = start..start.checked_add(out.len())?;
        let Some([wave, lane]) = owner else {
            return self
                .memories()
                .get(..lds_bytes as usize)?
                .get(range)
                .map(|it| out.copy_from_slice(it));
        };
        (wave < waves && lane < lanes && range.end <= scratch_bytes as usize).then_some(())?;
        let scratch = self.bytes(self.layout.scratch_offset()..self.layout.block_bytes());
        let first = (wave * lanes) as usize * scratch_bytes as usize + 4 * lane as usize;
        for (byte, offset) in out.iter_mut().zip(range) {
            *byte = *scratch.get(first + offset / 4 * 4 * lanes as usize + offset % 4)?;
        }
        Some(())
    }

    /// Zeroes LDS and scratch.
    pub fn clear_memories(&mut self) {
        // SAFETY: they are the end of the block.
        unsafe { self.at(self.layout.lds_offset()).write_bytes(0, self.memories().len()) };
    }

    /// Zeroes the waves' registers and records. What compiled code leaves in them is not certain.
    pub fn clear_waves(&self) {
        let first = self.layout.wave_offset(0);
        // SAFETY: the files lie between these offsets, and are only viewed as cells.
        unsafe { self.at(first).write_bytes(0, self.layout.lds_offset() - first) };
        (0..self.layout.waves).filter_map(|wave| self.record(wave)).for_each(WaveRecord::reset);
    }

    /// Gives the block to a workgroup that has not started.
    pub fn reassign(&mut self, index: u64, cu: u16) {
        self.index = index;
        self.cu = cu;
        self.waves = WaveStates::default();
        self.cluster = ClusterView::default();
    }

    /// What a debugger keeps of a wave.
    pub fn record(&self, wave: u32) -> Option<WaveRecord<'_>> {
        // SAFETY: a debugged layout has the room, and the view borrows its owner.
        let record = || unsafe { WaveRecord::at(self.observer_states(), &self.layout, wave) };
        self.layout.is_debugged.then(record)
    }

    /// Where the observers' states start.
    pub fn observer_states(&self) -> NonNull<u8> {
        self.states.as_ref().unwrap_or(&self.block).start()
    }

    fn at(&self, offset: usize) -> NonNull<u8> {
        debug_assert!(offset <= self.layout.block_bytes());
        // SAFETY: the layout's offsets are within the block that was allocated for it.
        unsafe { self.block.start().add(offset) }
    }

    #[inline(always)]
    pub fn registers(&self, wave: u32) -> Registers<'_> {
        debug_assert!(wave < self.layout.waves);
        let start = self.at(self.layout.wave_offset(wave.min(self.layout.waves - 1)));
        // SAFETY: the layout has an aligned file there, and the view borrows its owner.
        unsafe { Registers::new(start, self.layout.registers) }
    }

    /// LDS, at address 0.
    pub fn lds(&self) -> Region {
        let host = self.at(self.layout.lds_offset()).as_ptr();
        Region::new(0, self.layout.lds_bytes.into(), host, Permission::DATA)
    }

    pub fn scratch(&self) -> Region {
        let host = self.at(self.layout.scratch_offset()).as_ptr();
        let size = self.layout.scratch_size() as u64;
        Region::new(SCRATCH_BASE, size, host, Permission::DATA)
    }
}

/// Workgroups that are waiting for a turn, oldest first.
#[derive(Default)]
pub struct Parked<'a> {
    head: Option<Workgroup<'a>>,
    tail: Option<NonNull<WorkgroupState<'a>>>,
}

// SAFETY: `tail` points into the list that `head` owns.
unsafe impl Send for Parked<'_> {}

impl<'a> Parked<'a> {
    pub fn push(&mut self, workgroup: Workgroup<'a>) {
        match self.tail.replace(workgroup.0) {
            // SAFETY: the tail is the last workgroup of the list, which `self` owns.
            Some(mut tail) => unsafe { tail.as_mut().next = Some(workgroup) },
            None => self.head = Some(workgroup),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.head.is_none()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Workgroup<'a>> {
        core::iter::successors(self.head.as_ref(), |it| it.next.as_ref())
    }

    /// Takes the oldest workgroup that `wanted` accepts.
    pub fn take(&mut self, wanted: impl Fn(&WorkgroupState) -> bool) -> Option<Workgroup<'a>> {
        let mut link = &mut self.head;
        let mut before = None;
        while !wanted(link.as_ref()?) {
            let skipped = link.as_mut()?;
            before = Some(skipped.0);
            link = &mut skipped.next;
        }
        let mut workgroup = link.take()?;
        *link = workgroup.next.take();
        if link.is_none() {
            self.tail = before;
        }
        Some(workgroup)
    }
}
