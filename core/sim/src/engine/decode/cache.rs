//! Each worker's cache of decoded blocks, and of what it has found out about the code around them.
//!
//! Anything may write code between two dispatches: a copy, a kernel, or the host through its own
//! pointers. So each entry belongs to one kernel and has a hash of the bytes that it came from, and
//! a dispatch starts by checking its kernel's entries. If one is stale, that kernel gets a new
//! version and is decoded afresh. Other kernels keep their code.

use core::ops::Range;

use rocjitsu_isa::{Dialect, Target};
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::{Asserted, Slots, Storage};

use super::block::{Decoder, MIN_BLOCK_STEPS};
use super::lookahead;
use super::step::{Action, Index, Step};
use crate::fault::{Cause, Violation};
use crate::memory::{MemoryView, Permission};
use crate::observe::RunMode;
use crate::wave::{MemoryUse, Phase};

const MAX_STEPS: usize = 1 << 24;
const FIRST_BUCKETS: usize = 1024;
const STEPS_PER_BUCKET: usize = 8;
/// A kernel's header, a block's, and the block.
const MIN_STEPS: usize = 2 + MIN_BLOCK_STEPS;
/// The version under which kernels themselves are filed.
const KERNELS: u32 = 0;

/// The moment for which a kernel's entries have been checked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Revision {
    /// The serial number of a dispatch.
    pub dispatch: u64,
    /// Changes whenever the code of a running dispatch may have changed.
    pub epoch: u64,
}

#[derive(Clone, Copy)]
enum Entry {
    Kernel {
        version: u32,
        checked: Revision,
    },
    /// Its steps follow.
    Block {
        setting: Setting,
        holds: MemoryUse,
        is_single: bool,
    },
    Phase(Phase),
    /// Whether a wave can get from here to there without a barrier.
    Path {
        to: u64,
        exists: bool,
    },
}

/// How a worker's cache has fared.
#[derive(Clone, Copy, Debug, Default)]
pub struct CodeCounts {
    /// The blocks that it has decoded, counting each time.
    pub decoded_blocks: u64,
    /// One kernel has overflowed the storage, so that more would save decoding it again.
    pub is_cramped: bool,
}

/// An entry for the code at its step's address.
pub struct EntryHeader {
    entry: Entry,
    version: u32,
    next_in_bucket: Index,
    /// Chains a kernel's entries, from the kernel itself on.
    next_in_kernel: Index,
    source_bytes: u32,
    source: u64,
    source_hash: u64,
}

/// A block of the running kernel.
pub struct Block<'c> {
    pub pc: u64,
    pub setting: &'c Setting,
    pub holds: MemoryUse,
    /// The indices of its steps.
    pub steps: Range<usize>,
}

pub struct CodeCache<'w> {
    pub steps: Slots<'w, Step>,
    /// Changes when the cache is cleared, which voids every index.
    pub generation: u64,
    /// The holds of the blocks that are asked for, and whether those are single instructions.
    pub holds: MemoryUse,
    pub is_single: bool,
    pub counts: CodeCounts,
    target: Target,
    /// A power of two of them. Each is the index after its first header, as are the links there.
    buckets: Slots<'w, Index>,
    headers: usize,
    /// The running kernel: its entry point, header and version, and when that was checked.
    entry_point: u64,
    kernel: Index,
    version: u32,
    checked: Revision,
    last_version: u32,
    recent: Recent,
}

/// What tells a dispatch's blocks apart: the address, MODE, the register index, the holds, and
/// whether they are single.
type Start = (u64, u32, u16, MemoryUse, bool);

/// The answers that this dispatch is likely to want again, which spare it a search at each barrier.
#[derive(Default)]
struct Recent {
    /// The waves of a workgroup mostly start their turns at one place.
    block: Option<(Start, Index)>,
    /// The last two phases, as many as most loops have.
    phases: [Option<(u64, Phase)>; 2],
}

impl<'w> CodeCache<'w> {
    pub fn new(mut storage: Storage<'w>, target: Target) -> Option<Self> {
        let most_steps = (storage.len() / size_of::<Step>()).min(MAX_STEPS);
        let most_buckets = (most_steps / STEPS_PER_BUCKET).next_power_of_two().max(FIRST_BUCKETS);
        let buckets = Slots::carve(&mut storage, most_buckets)?;
        let capacity = (storage.len() / size_of::<Step>()).saturating_sub(1).min(MAX_STEPS);
        let mut code = Self {
            steps: Slots::carve(&mut storage, capacity).filter(|_| capacity >= MIN_STEPS)?,
            generation: 0,
            holds: MemoryUse::NONE,
            is_single: false,
            counts: CodeCounts::default(),
            target,
            buckets,
            headers: 0,
            entry_point: 0,
            kernel: 0,
            version: KERNELS,
            checked: Revision::default(),
            last_version: KERNELS,
            recent: Recent::default(),
        };
        code.clear();
        Some(code)
    }

    pub fn capacity(&self) -> usize {
        self.steps.len() + self.steps.spare()
    }

    pub fn clear(&mut self) {
        self.steps.truncate(0);
        self.generation += 1;
        self.headers = 0;
        self.recent = Recent::default();
        self.last_version = KERNELS;
        self.rehash(FIRST_BUCKETS);
        self.add_kernel();
    }

    /// Makes the kernel at `entry_point` the running one, as it is in memory at `revision`.
    #[inline(always)]
    pub fn enter(&mut self, entry_point: u64, revision: Revision, memory: &mut MemoryView) {
        if self.checked != revision {
            self.switch(entry_point, revision, memory);
        }
    }

    #[inline(never)]
    fn switch(&mut self, entry_point: u64, revision: Revision, memory: &mut MemoryView) {
        self.entry_point = entry_point;
        self.checked = revision;
        self.recent = Recent::default();
        let known = self.look_up(KERNELS, entry_point, |index, entry| match *entry {
            Entry::Kernel { version, checked } => Some((index, version, checked)),
            _ => None,
        });
        let Some((kernel, version, checked)) = known else {
            return if self.steps.spare() < MIN_STEPS { self.clear() } else { self.add_kernel() };
        };
        self.kernel = kernel;
        self.version = version;
        // Dispatches of one kernel may take turns. A check for the later serves the earlier too.
        if checked.dispatch < revision.dispatch || checked.epoch != revision.epoch {
            self.check(memory);
        }
    }

    /// Forgets the running kernel's entries if the bytes of any have changed.
    pub fn check(&mut self, memory: &mut MemoryView) {
        let has_changed = |header: &EntryHeader, memory: &mut MemoryView| {
            memory.code_hash(header.source, header.source_bytes) != header.source_hash
        };
        let kernel = self.header(self.kernel).filter(|it| it.source_bytes != 0);
        let is_stale = kernel.is_none_or(|kernel| has_changed(kernel, memory)) && {
            self.cover_entries(memory);
            self.kernel_headers().any(|(_, header)| has_changed(header, memory))
        };
        if is_stale && self.last_version == u32::MAX {
            return self.clear();
        } else if is_stale {
            self.last_version += 1;
            self.version = self.last_version;
            self.recent = Recent::default();
        }
        let entry = Entry::Kernel { version: self.version, checked: self.checked };
        if let Some(kernel) = self.header_mut(self.kernel).asserted() {
            kernel.entry = entry;
            kernel.next_in_kernel = if is_stale { 0 } else { kernel.next_in_kernel };
        }
    }

    /// Gives the running kernel one source that has those of all its entries, if that is quicker to check.
    fn cover_entries(&mut self, memory: &mut MemoryView) {
        let sources =
            || self.kernel_headers().map(|(_, it)| (it.source, u64::from(it.source_bytes)));
        let start = sources().map(|it| it.0).min().unwrap_or(0);
        let end = sources().map(|it| it.0.saturating_add(it.1)).max().unwrap_or(0);
        let is_quicker =
            end - start <= sources().map(|it| 2 * it.1).sum::<u64>().min(u32::MAX.into());
        let is_whole = is_quicker
            && memory
                .permissions_of(start, (end - start) as usize)
                .is_ok_and(|it| it[0].allows(Permission::EXECUTE));
        self.set_source(self.kernel, if is_whole { start..end } else { 0..0 }, memory);
    }

    /// The first step of the block at `pc`, which is decoded if need be.
    #[inline(always)]
    pub fn block(
        &mut self,
        pc: u64,
        setting: &Setting,
        mode: &RunMode,
        memory: &mut MemoryView,
    ) -> Result<Index, Violation> {
        let start = (pc, setting.mode.into_bits(), setting.index, self.holds, self.is_single);
        if let Some((_, first)) = self.recent.block.filter(|recent| recent.0 == start) {
            return Ok(first);
        }
        let first = match self.find(pc, setting) {
            Some(first) => first,
            // A copy, so that the caller's mode stays a constant to the compiler.
            None => self.decode_block(pc, setting, &{ *mode }, memory)?,
        };
        self.recent.block = Some((start, first));
        Ok(first)
    }

    /// The same, if the block has been decoded.
    #[inline(always)]
    pub fn find(&self, pc: u64, setting: &Setting) -> Option<Index> {
        self.look_up(self.version, pc, |first, entry| match entry {
            Entry::Block { setting: made_in, holds, is_single } => {
                let is_alike = (*holds, *is_single) == (self.holds, self.is_single);
                (made_in.key() == setting.key() && is_alike).then_some(first)
            }
            _ => None,
        })
    }

    #[inline(never)]
    fn decode_block(
        &mut self,
        pc: u64,
        setting: &Setting,
        mode: &RunMode,
        memory: &mut MemoryView,
    ) -> Result<Index, Violation> {
        let dialect = Dialect { target: self.target, lanes: setting.lanes };
        // A wild jump is the fault of the instruction that made it.
        if let Err(violation @ Violation { cause: Cause::Jump, .. }) = memory.fetch(pc, dialect) {
            return Err(violation);
        }
        self.counts.decoded_blocks += 1;
        let Self { holds, is_single, .. } = *self;
        let first = self.add_entry(pc, Entry::Block { setting: *setting, holds, is_single });
        let end = Decoder { dialect, setting, mode, holds, is_single }.decode(
            pc,
            memory,
            &mut self.steps,
        );
        self.set_source(first, pc..end, memory);
        Ok(first)
    }

    /// The phase that starts at `pc`.
    #[inline(always)]
    pub fn phase(&mut self, pc: u64, lanes: u8, memory: &mut MemoryView) -> Phase {
        let known = self.recent.phases.iter().flatten().find(|it| it.0 == pc);
        if let Some(&(_, phase)) = known {
            return phase;
        }
        let phase = match self.find_phase(pc) {
            Some((_, phase)) => phase,
            None => self.analyse_phase(pc, lanes, memory),
        };
        self.recent.phases = [Some((pc, phase)), self.recent.phases[0]];
        phase
    }

    #[inline(never)]
    fn analyse_phase(&mut self, pc: u64, lanes: u8, memory: &mut MemoryView) -> Phase {
        let (holds, source) = lookahead::holds(pc, Dialect { target: self.target, lanes }, memory);
        let phase = Phase { holds, has_spun: false };
        let index = self.add_entry(pc, Entry::Phase(phase));
        self.set_source(index, source, memory);
        phase
    }

    #[inline(always)]
    fn find_phase(&self, pc: u64) -> Option<(Index, Phase)> {
        self.look_up(self.version, pc, |index, entry| match *entry {
            Entry::Phase(phase) => Some((index, phase)),
            _ => None,
        })
    }

    /// Sets [`Phase::has_spun`].
    pub fn note_spin(&mut self, pc: u64) {
        self.recent = Recent::default();
        if let Some((index, phase)) = self.find_phase(pc)
            && let Some(header) = self.header_mut(index).asserted()
        {
            header.entry = Entry::Phase(Phase { has_spun: true, ..phase });
        }
    }

    /// Whether a wave may get from one address to another without a barrier.
    pub fn has_path(&mut self, from: u64, to: u64, lanes: u8, memory: &mut MemoryView) -> bool {
        let known = self.look_up(self.version, from, |_, entry| match *entry {
            Entry::Path { to: end, exists } if end == to => Some(exists),
            _ => None,
        });
        known.unwrap_or_else(|| {
            let dialect = Dialect { target: self.target, lanes };
            let (exists, source) = lookahead::has_path(from, to, dialect, memory);
            let index = self.add_entry(from, Entry::Path { to, exists });
            self.set_source(index, source, memory);
            exists
        })
    }

    #[inline(always)]
    fn bucket(&self, version: u32, pc: u64) -> usize {
        let hash = pc.wrapping_add(version.into()).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    /// What `answer` makes of the first entry for `pc` that it takes.
    #[inline(always)]
    fn look_up<T>(
        &self,
        version: u32,
        pc: u64,
        answer: impl Fn(Index, &Entry) -> Option<T>,
    ) -> Option<T> {
        let mut index = *self.buckets.get(self.bucket(version, pc)).asserted()?;
        while let Some(Step { action: Action::Header(header), pc: start, .. }) =
            self.steps.get(index.wrapping_sub(1) as usize)
        {
            if (*start, header.version) == (pc, version)
                && let Some(found) = answer(index, &header.entry)
            {
                return Some(found);
            }
            index = header.next_in_bucket;
        }
        None
    }

    fn header(&self, index: Index) -> Option<&EntryHeader> {
        match &self.steps.get(index.wrapping_sub(1) as usize)?.action {
            Action::Header(header) => Some(header),
            _ => None,
        }
    }

    fn header_mut(&mut self, index: Index) -> Option<&mut EntryHeader> {
        match &mut self.steps.get_mut(index.wrapping_sub(1) as usize)?.action {
            Action::Header(header) => Some(header),
            _ => None,
        }
    }

    /// The entries of the running kernel, newest first.
    fn kernel_headers(&self) -> impl Iterator<Item = (Index, &EntryHeader)> {
        let after = |header: &EntryHeader| {
            self.header(header.next_in_kernel).map(|next| (header.next_in_kernel, next))
        };
        core::iter::successors(self.header(self.kernel).and_then(after), move |it| after(it.1))
    }

    fn add_kernel(&mut self) {
        self.last_version = self.last_version.wrapping_add(1);
        self.version = self.last_version;
        let entry = Entry::Kernel { version: self.version, checked: self.checked };
        self.kernel = self.add_header(KERNELS, self.entry_point, entry, 0);
    }

    /// Files an entry under the running kernel, with room for a block behind it.
    fn add_entry(&mut self, pc: u64, entry: Entry) -> Index {
        if self.steps.spare() <= MIN_BLOCK_STEPS {
            self.counts.is_cramped |= 2 * self.kernel_steps() > self.steps.len();
            self.clear();
        }
        let index = self.steps.len() as Index + 1;
        let kernel = self.header_mut(self.kernel).asserted();
        let next = kernel.map_or(0, |kernel| {
            kernel.source_bytes = 0;
            core::mem::replace(&mut kernel.next_in_kernel, index)
        });
        self.add_header(self.version, pc, entry, next)
    }

    fn kernel_steps(&self) -> usize {
        self.blocks(|_| true).map(|block| 1 + block.steps.len()).sum()
    }

    /// The blocks of the running kernel whose addresses are wanted, newest first.
    pub fn blocks(
        &self,
        is_wanted: impl Fn(Range<u64>) -> bool,
    ) -> impl Iterator<Item = Block<'_>> {
        self.kernel_headers().filter_map(move |(first, header)| {
            let Entry::Block { setting, holds, is_single: false } = &header.entry else {
                return None;
            };
            let end = header.source.saturating_add(header.source_bytes.into());
            is_wanted(header.source..end).then_some(())?;
            let first = first as usize;
            let steps = self.steps.iter().skip(first);
            let count = steps.take_while(|step| !matches!(step.action, Action::Header(_))).count();
            Some(Block { pc: header.source, setting, holds: *holds, steps: first..first + count })
        })
    }

    /// Tells the running kernel from others, and from what its code used to be, until the next
    /// generation.
    pub fn version(&self) -> u32 {
        self.version
    }

    fn add_header(&mut self, version: u32, pc: u64, entry: Entry, next_in_kernel: Index) -> Index {
        let header = EntryHeader {
            entry,
            version,
            next_in_bucket: 0,
            next_in_kernel,
            source_bytes: 0,
            source: 0,
            source_hash: 0,
        };
        _ = self.steps.push(Step { action: Action::Header(header), pc, retired: 0 }).asserted();
        self.headers += 1;
        let index = self.steps.len() as Index;
        if self.headers > self.buckets.len() && self.buckets.spare() >= self.buckets.len() {
            self.rehash(2 * self.buckets.len());
        } else {
            self.file(index);
        }
        index
    }

    fn set_source(&mut self, index: Index, source: Range<u64>, memory: &mut MemoryView) {
        if let Some(header) = self.header_mut(index).asserted() {
            header.source = source.start;
            header.source_bytes = source.end.wrapping_sub(source.start) as u32;
            header.source_hash = memory.code_hash(header.source, header.source_bytes);
        }
    }

    /// Puts the step before `index` into its bucket, if it is a header.
    fn file(&mut self, index: Index) -> Option<()> {
        let pc = self.steps.get(index.wrapping_sub(1) as usize)?.pc;
        let bucket = self.bucket(self.header(index)?.version, pc);
        let next = core::mem::replace(self.buckets.get_mut(bucket).asserted()?, index);
        self.header_mut(index).map(|header| header.next_in_bucket = next)
    }

    fn rehash(&mut self, buckets: usize) {
        self.buckets.truncate(0);
        (0..buckets).for_each(|_| _ = self.buckets.push(0).asserted());
        (1..=self.steps.len() as Index).for_each(|index| _ = self.file(index));
    }
}
