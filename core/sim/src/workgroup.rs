//! A resident workgroup: one block of the arena with its waves' registers, its LDS and its scratch.

use core::cell::Cell;
use core::marker::PhantomData;
use core::ptr::NonNull;

use rocjitsu_semantics::registers::Registers;

use crate::arena::{Arena, Block, LINE_BYTES};
use crate::dispatch::Dispatch;
use crate::memory::{Access, Region, SCRATCH_BASE};

const MAX_WAVES: usize = 32;

/// The resources of each workgroup of a dispatch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub waves: u32,
    pub lanes: u32,
    /// A wave's VGPRs. Its AGPRs follow them.
    pub vgprs: u16,
    /// A wave's VGPRs and AGPRs.
    pub registers: u16,
    pub lds_bytes: u32,
    /// One lane's scratch.
    pub scratch_bytes: u32,
}

impl Layout {
    fn wave_offset(&self, wave: u32) -> usize {
        size_of::<Header>().next_multiple_of(LINE_BYTES)
            + wave as usize * Registers::bytes(self.registers)
    }

    fn lds_offset(&self) -> usize {
        self.wave_offset(self.waves)
    }

    fn scratch_offset(&self) -> usize {
        self.lds_offset() + self.lds_bytes as usize
    }

    fn scratch_size(&self) -> usize {
        (self.waves * self.lanes) as usize * self.scratch_bytes as usize
    }

    /// The size of a workgroup's block.
    pub fn bytes(&self) -> usize {
        self.scratch_offset() + self.scratch_size()
    }
}

/// Where a workgroup's waves stand.
#[derive(Clone, Copy, Default)]
pub struct Waves {
    /// How many it started with; 0 before that.
    pub count: u32,
    /// A bit for each wave that has not ended.
    pub live: u32,
    /// A bit for each wave that has signalled the barrier.
    pub signalled: u32,
    /// A bit for each wave that waits for it.
    pub at_barrier: u32,
    /// A bit for each wave that has yet to wait for a barrier that has opened.
    pub may_pass: u32,
    /// The wave whose turn is next.
    pub turn: u32,
}

impl Waves {
    /// Opens the barrier if all waves have signalled or ended, and tells whether it did.
    #[inline(always)]
    pub fn open_barrier(&mut self) -> bool {
        let opens = self.live & !self.signalled == 0;
        if opens {
            (self.may_pass, self.signalled, self.at_barrier) = (self.live & !self.at_barrier, 0, 0);
        }
        opens
    }
}

#[repr(C)]
pub struct Header<'a> {
    block: Block<'a>,
    next: Option<Workgroup<'a>>,
    layout: Layout,
    /// The workgroup's flat index in the grid.
    pub index: u64,
    /// The number of its compute unit.
    pub cu: u16,
    pub waves: Waves,
    pcs: [Cell<u64>; MAX_WAVES],
}

/// The owner of a workgroup's block.
pub struct Workgroup<'a>(NonNull<Header<'a>>, PhantomData<Header<'a>>);

// SAFETY: this is the only way to the block.
unsafe impl Send for Workgroup<'_> {}

impl<'a> core::ops::Deref for Workgroup<'a> {
    type Target = Header<'a>;

    fn deref(&self) -> &Header<'a> {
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
    pub fn allocate(arena: &mut Arena<'a>, layout: Layout, index: u64, cu: u16) -> Option<Self> {
        let block = arena.allocate(layout.bytes())?;
        let header = block.start().cast();
        let pcs = Default::default();
        let waves = Waves::default();
        // SAFETY: the block is aligned and starts with room for a header.
        unsafe {
            header.write(Header { block, next: None, layout, index, cu, waves, pcs });
        }
        Some(Self(header, PhantomData))
    }

    pub fn free(self, arena: &mut Arena<'a>) {
        // SAFETY: `self` is consumed, so the block is moved out once.
        arena.free(unsafe { core::ptr::read(&self.block) });
    }

    /// Launches the waves.
    #[inline(always)]
    pub fn start(&mut self, dispatch: &Dispatch) {
        let (id, size) = (dispatch.workgroup_id(self.index), dispatch.workgroup_size(self.index));
        self.waves.count = (size[0] * size[1] * size[2]).div_ceil(self.layout.lanes.max(1));
        self.waves.live = u32::MAX.wrapping_shr(self.waves.count.wrapping_neg());
        for wave in 0..self.waves.count {
            self.pc(wave).set(dispatch.entry);
            dispatch.start_wave(self.registers(wave), id, size, wave);
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The program counter of a wave.
    pub fn pc(&self, wave: u32) -> &Cell<u64> {
        &self.pcs[wave as usize % MAX_WAVES]
    }

    fn at(&self, offset: usize) -> NonNull<u8> {
        // SAFETY: the layout's offsets are within the block that was allocated for it.
        unsafe { self.block.start().add(offset) }
    }

    #[inline(always)]
    pub fn registers(&self, wave: u32) -> Registers<'_> {
        let start = self.at(self.layout.wave_offset(wave.min(self.layout.waves - 1)));
        // SAFETY: the layout has an aligned file there, and the view borrows its owner.
        unsafe { Registers::new(start, self.layout.registers) }
    }

    /// LDS, at address 0.
    pub fn lds(&self) -> Region {
        let host = self.at(self.layout.lds_offset()).as_ptr();
        Region { address: 0, size: self.layout.lds_bytes.into(), host, access: Access::DATA }
    }

    pub fn scratch(&self) -> Region {
        let host = self.at(self.layout.scratch_offset()).as_ptr();
        let size = self.layout.scratch_size() as u64;
        Region { address: SCRATCH_BASE, size, host, access: Access::DATA }
    }
}

/// Workgroups that are waiting for a turn, oldest first.
#[derive(Default)]
pub struct Parked<'a> {
    head: Option<Workgroup<'a>>,
    tail: Option<NonNull<Header<'a>>>,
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

    /// Takes the oldest workgroup that `wanted` accepts.
    pub fn take(&mut self, wanted: impl Fn(&Header) -> bool) -> Option<Workgroup<'a>> {
        let (mut link, mut before) = (&mut self.head, None);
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
