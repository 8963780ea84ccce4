//! Uses of LDS that an asynchronous copy may still be writing or reading.
//!
//! The lanes of such a copy have any addresses, so each word of LDS remembers its last copy in either
//! direction. A copy ends with its wave's wait, or once a barrier in LDS that follows it is read.

use bitfield_struct::bitfield;
use rocjitsu_isa::{Addressing, AtomicOp, Class, Instruction, MemOp, Verb};
use rocjitsu_sim::{Extent, Fetch, Footprint, Observer, Segment, State, Wave, WorkgroupLayout};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use crate::Problem;
use crate::finding::Case;
use crate::flags::{Flags, flag};
use crate::report::Reporter;

/// The copies of one queue end in order. Asynchronous loads and stores share a counter, but no order.
const LOADS: usize = 0;
const STORES: usize = 1;
const TILES: usize = 2;
const NO_QUEUE: u8 = u8::MAX;
const NO_WAIT: u8 = u8::MAX;
/// The most barriers in LDS that a wave's copies are on their way to.
const MAX_ARRIVALS: usize = 16;

/// A copy of a word. Zero is none.
#[bitfield(u64)]
#[derive(FromBytes, IntoBytes, Immutable)]
pub struct Stamp {
    /// A bit for each byte.
    #[bits(4)]
    bytes: u8,
    #[bits(5)]
    wave: usize,
    #[bits(2)]
    queue: usize,
    /// The low bits of its number in that queue.
    #[bits(26)]
    number: u32,
    /// The instruction's distance from the descriptor, in words.
    #[bits(27)]
    site: i64,
}

/// A number of copies for each queue. They wrap.
type Counts = [u32; 3];

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Arrival {
    /// The barrier's address plus 1, or 0.
    barrier: u32,
    follows: Counts,
}

/// One wave's.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Copies {
    issued: Counts,
    ended: Counts,
    /// What had ended when it last did anything that another wave can wait for, and what had been
    /// issued when it last came to a barrier. Those in between were waited for too late for others.
    announced: Counts,
    before_barrier: Counts,
    /// The same two as they were when the workgroup's barrier last opened.
    at_opening: [Counts; 2],
    /// 1 if it has read what may be a flag since then, or has waited for another barrier.
    may_have_learnt: u32,
    next_arrival: u32,
    arrivals: [Arrival; MAX_ARRIVALS],
}

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Usage {
    /// 1 once the stamps mean anything.
    has_copies: u8,
    /// 1 once a copy has been followed by an arrival.
    has_arrivals: u8,
}

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct CopyNote {
    flags: Flags,
    /// The one that it enters.
    queue: u8,
    /// What it leaves outstanding in each.
    leaves: [u8; 3],
    /// 1 if another wave can tell that it has run.
    announces: u8,
    /// 1 for an arrival that waits for the copies before it.
    arrives: u8,
}

/// Whether a stamp's number is after one count of its queue, and no further than another.
#[inline]
fn is_between(stamp: Stamp, after: &Counts, until: &Counts) -> bool {
    let queue = stamp.queue() % after.len();
    let distance = stamp.number().wrapping_sub(after[queue]).wrapping_sub(1);
    let length = until[queue].wrapping_sub(after[queue]) as i32;
    ((distance % (1 << Stamp::NUMBER_BITS)) as i32) < length
}

impl Copies {
    /// Ends those that the counts stand for, unless they have ended.
    fn end(&mut self, counts: Counts) {
        for (ended, count) in self.ended.iter_mut().zip(counts) {
            *ended = ended.wrapping_add_signed((count.wrapping_sub(*ended) as i32).max(0));
        }
    }

    /// Whether one of its copies may be unfinished for another wave.
    #[inline]
    fn is_pending_for(&self, other: &Self, stamp: Stamp) -> bool {
        let [announced, before_barrier] = &self.at_opening;
        is_between(stamp, &self.ended, &self.issued)
            || is_between(stamp, &self.announced, &self.before_barrier)
            || other.may_have_learnt == 0 && is_between(stamp, announced, before_barrier)
    }

    fn wait(&mut self, leaves: [u8; 3]) {
        self.end(core::array::from_fn(|queue| match leaves[queue] {
            NO_WAIT => self.ended[queue],
            left => self.issued[queue].wrapping_sub(left.into()),
        }));
    }

    fn arrive(&mut self, barrier: &Extent, queues: &[usize]) {
        let mut follows = self.ended;
        queues.iter().for_each(|&queue| follows[queue % 3] = self.issued[queue % 3]);
        let arrival = Arrival { barrier: barrier.address as u32 + 1, follows };
        self.next_arrival = self.next_arrival.wrapping_add(1);
        let slot = &mut self.arrivals[self.next_arrival as usize % MAX_ARRIVALS];
        // To forget one can hide a missing wait, and never makes one up.
        let forgotten = core::mem::replace(slot, arrival);
        self.pass(forgotten);
    }

    fn pass(&mut self, arrival: Arrival) {
        if arrival.barrier != 0 {
            self.end(arrival.follows);
            self.announced = self.ended;
        }
    }

    /// Ends the copies before the barriers that an extent reads.
    fn poll(&mut self, extent: &Extent) {
        for index in 0..MAX_ARRIVALS {
            let address = u64::from(self.arrivals[index].barrier).wrapping_sub(1);
            if address.wrapping_sub(extent.address) < extent.bytes.into() {
                let arrival = core::mem::replace(&mut self.arrivals[index], Arrival::new_zeroed());
                self.pass(arrival);
            }
        }
    }
}

/// The words of an extent, each with a bit for each byte of it.
#[inline]
fn words(extent: &Extent) -> impl Iterator<Item = (usize, u8)> + use<> {
    let start = extent.address as usize;
    let end = start + extent.bytes as usize;
    (start / 4..end.div_ceil(4)).map(move |word| {
        (word, 15 << start.saturating_sub(4 * word) & 15 >> (4 * word + 4).saturating_sub(end))
    })
}

fn in_lds(extents: &[Extent]) -> impl Iterator<Item = &Extent> {
    extents.iter().filter(|it| it.segment == Segment::Lds)
}

/// The first byte that an access uses too early.
#[inline]
fn too_early(
    wave: &mut Wave,
    state: &State<CopyChecker>,
    note: &CopyNote,
    extents: &[Extent],
) -> Option<Case> {
    let me = wave.number() as usize;
    let own = state.waves.get(me)?;
    let is_pending = |stamp: Stamp| match state.waves.get(stamp.wave()) {
        Some(maker) if stamp.wave() != me => maker.is_pending_for(own, stamp),
        _ if stamp.queue() == TILES && usize::from(note.queue) == TILES => false,
        _ => is_between(stamp, &own.ended, &own.issued),
    };
    // Neighbours mostly have one stamp.
    let mut harmless = [0; 2];
    for extent in in_lds(extents) {
        let writes = extent.is_store || note.flags.has(flag::ATOMIC);
        for (word, bytes) in words(extent) {
            let stamps = state.lds.get(word)?.iter().zip(&mut harmless);
            for (direction, (&stamp, harmless)) in stamps.enumerate().take(1 + usize::from(writes))
            {
                let common = stamp.bytes() & bytes;
                if stamp.0 == *harmless || common == 0 {
                    continue;
                }
                // Copies that bring the same bytes may end in any order.
                let is_repeat = direction == 0 && note.flags.has(flag::FILLS_LDS);
                if !is_pending(stamp) {
                    *harmless = stamp.0;
                } else if !is_repeat || wave.changes(Segment::Lds, 4 * word as u64) {
                    let pc = wave.kernel_object().wrapping_add_signed(4 * stamp.site());
                    let address = 4 * word as u64 + u64::from(common.trailing_zeros());
                    let other = Some((pc, stamp.wave() as u32));
                    return Some(Case { other, ..Problem::PendingLds.at(address) });
                }
            }
        }
    }
    None
}

/// Leaves a copy's stamp on the words that it moves.
fn record(stamps: &mut [[Stamp; 2]], stamp: Stamp, extents: &[Extent]) {
    for extent in in_lds(extents) {
        for (word, bytes) in words(extent) {
            let Some(both) = stamps.get_mut(word) else { break };
            let old = &mut both[usize::from(!extent.is_store)];
            let kept = if old.with_bytes(0).0 == stamp.0 { old.bytes() } else { 0 };
            *old = stamp.with_bytes((kept | bytes) & 15);
        }
    }
}

pub struct CopyChecker<'c>(pub Reporter<'c>);

impl Observer for CopyChecker<'_> {
    type Note = CopyNote;
    type PerWorkgroup = Usage;
    type PerWave = Copies;
    /// The last copy to the word, and the last from it.
    type PerLdsWord = [Stamp; 2];

    fn observes(&self, layout: &WorkgroupLayout) -> bool {
        layout.has_async_copies
    }

    fn note(&self, instruction: &Instruction, _: u64, _: &mut Fetch) -> Option<CopyNote> {
        instruction.target().features().async_copies.then_some(())?;
        let flags = Flags::of(instruction);
        let memory = instruction.memory();
        let queue = match memory.filter(|it| it.is_async) {
            Some(MemOp { addressing: Addressing::Tensor, .. }) => TILES as u8,
            Some(MemOp { verb: Verb::Store, .. }) => STORES as u8,
            Some(_) => LOADS as u8,
            None => NO_QUEUE,
        };
        // A wave does not end before its copies have.
        let ends = instruction.class() == Class::End;
        let [copies, tiles] = if ends { [Some(0); 2] } else { instruction.leaves_copying() };
        let leaves = [copies, copies, tiles].map(|it| it.unwrap_or(NO_WAIT));
        let verb = memory.map(|it| it.verb);
        let writes = matches!(verb, Some(Verb::Store | Verb::Atomic(_)));
        let announces = ends || writes || flags.has(flag::SIGNALS | flag::SIGNALS_OTHER);
        let arrives = queue != NO_QUEUE && verb == Some(Verb::Atomic(AtomicOp::BarrierArrive));
        let may_learn =
            flags.has(flag::AWAITS_OTHER) || memory.is_some_and(|it| it.returns && it.has_lanes());
        (announces || may_learn || flags.has(flag::LDS) || leaves != [NO_WAIT; 3]).then_some(
            CopyNote { flags, queue, leaves, announces: announces.into(), arrives: arrives.into() },
        )
    }

    fn workgroup_started(&self, _: &mut Wave, state: State<Self>) {
        state.workgroup.zero();
        state.waves.zero();
    }

    fn before(
        &self,
        wave: &mut Wave,
        mut state: State<Self>,
        note: &CopyNote,
        footprint: &mut Footprint,
    ) {
        if note.queue != NO_QUEUE && core::mem::replace(&mut state.workgroup.has_copies, 1) == 0 {
            state.lds.zero();
        } else if state.workgroup.has_copies == 0 {
            return;
        }
        let me = wave.number() as usize;
        let Some(own) = state.waves.get_mut(me) else { return };
        let number = own.issued.get_mut(usize::from(note.queue)).map(|issued| {
            *issued = issued.wrapping_add(1);
            *issued
        });
        own.wait(note.leaves);
        if note.announces != 0 {
            own.announced = own.ended;
        }
        if note.flags.has(flag::SIGNALS | flag::SIGNALS_OTHER) {
            own.before_barrier = own.issued;
        }
        if note.flags.has(flag::LDS) {
            self.access(wave, &mut state, note, footprint, number);
        }
        let mut reads_a_flag = || {
            note.flags.has(flag::ATOMIC)
                || matches!(footprint.extents(wave), [one] if one.bytes <= 8)
        };
        if let Some(own) = state.waves.get_mut(me)
            && (note.flags.has(flag::AWAITS_OTHER)
                || note.flags.has(flag::RETURNS) && reads_a_flag())
        {
            own.may_have_learnt = 1;
        }
    }

    fn barrier_opened(&self, _: &mut Wave, state: State<Self>) {
        for wave in state.waves {
            wave.at_opening = [wave.announced, wave.before_barrier];
            wave.may_have_learnt = 0;
        }
    }
}

impl CopyChecker<'_> {
    /// Follows an access to LDS, which has a number if it is asynchronous.
    fn access(
        &self,
        wave: &mut Wave,
        state: &mut State<Self>,
        note: &CopyNote,
        footprint: &mut Footprint,
        number: Option<u32>,
    ) {
        let extents = footprint.extents(wave);
        let is_load = note.flags.has(flag::RETURNS) && !note.flags.has(flag::ATOMIC);
        if let [extent] = extents
            && is_load
            && extent.segment == Segment::Lds
            && state.workgroup.has_arrivals != 0
        {
            state.waves.iter_mut().for_each(|it| it.poll(extent));
        }
        // All are checked before any is stamped, since lanes may repeat each other.
        let mut found = too_early(wave, state, note, extents);
        for batch in wave.tile_extents() {
            found = found.or_else(|| too_early(wave, state, note, &batch));
        }
        found.into_iter().for_each(|case| self.0.report(wave, case));

        let Some(number) = number else { return };
        let me = wave.number() as usize;
        let (barriers, queues) = match note.arrives {
            0 => (wave.tile_barrier(), &[TILES][..]),
            _ => (extents.first().copied(), &[LOADS, TILES][..]),
        };
        if let Some((barrier, own)) = barriers.zip(state.waves.get_mut(me)) {
            own.arrive(&barrier, queues);
            state.workgroup.has_arrivals = 1;
        }
        if note.arrives == 0 {
            let site = (wave.pc().wrapping_sub(wave.kernel_object()) as i64) >> 2;
            let unused = u64::BITS as usize - Stamp::SITE_BITS;
            let stamp = Stamp::new()
                .with_wave(me % 32)
                .with_queue(usize::from(note.queue) % 4)
                .with_number(number % (1 << Stamp::NUMBER_BITS))
                .with_site(site << unused >> unused);
            record(state.lds, stamp, extents);
            wave.tile_extents().for_each(|batch| record(state.lds, stamp, &batch));
        }
    }
}
