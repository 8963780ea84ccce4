//! Uses of a register or of LDS before the wait for the load that writes it.
//!
//! Each wave numbers what it issues in three queues, and a wait retires all but the newest few. Where
//! it is not certain that hardware counts an instruction it is counted, which can only retire more.

mod copies;

use rocjitsu_isa::{Instruction, Register, RegisterSet, Usage};
use rocjitsu_sim::{Extent, Fetch, Footprint, Observer, Segment, State, Wave};
use rocjitsu_slots::Asserted;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

pub use self::copies::CopyChecker;
use crate::Problem;
use crate::finding::Case;
use crate::flags::{Flags, flag};
use crate::report::Reporter;

const VECTOR: usize = 0;
const LDS: usize = 1;
/// Scalar loads return in any order, so only a wait for all retires any.
const SCALAR: usize = 2;
const NO_WAIT: u8 = u8::MAX;
/// More than the counter of vector memory can have outstanding.
const MAX_FILLS: usize = 64;

pub struct WaitChecker<'c>(pub Reporter<'c>);

impl Observer for WaitChecker<'_> {
    type Note = WaitNote;
    /// 1 once any wave has loaded into LDS.
    type PerWorkgroup = u8;
    type PerWave = Outstanding;
    type PerLdsWord = ();

    fn note(&self, instruction: &Instruction, _: u64, _: &mut Fetch) -> Option<WaitNote> {
        let counting = Counting::of(instruction, &instruction.usage());
        let flags = Flags::of(instruction);
        // Where an asynchronous copy goes is for the `CopyChecker` to follow.
        let flags = if flags.has(flag::ASYNC) { Flags(0) } else { flags };
        Some(WaitNote { flags, counting })
    }

    fn workgroup_started(&self, _: &mut Wave, state: State<Self>) {
        *state.workgroup = 0;
        state.waves.iter_mut().for_each(|wave| wave.counts.zero());
    }

    #[inline]
    fn before(
        &self,
        wave: &mut Wave,
        state: State<Self>,
        note: &WaitNote,
        footprint: &mut Footprint,
    ) {
        let mut extents: &[Extent] = &[];
        // Only a flat access, and one that may meet a load into LDS, need their addresses.
        if note.flags.has(flag::LDS)
            && (note.flags.has(flag::GLOBAL | flag::FILLS_LDS) || *state.workgroup != 0)
        {
            extents = footprint.extents(wave);
            if note.flags.has(flag::FILLS_LDS) {
                *state.workgroup = 1;
            } else {
                self.check_fills(wave, state.waves, extents);
            }
        }
        if let Some(own) = state.waves.get_mut(wave.number() as usize).asserted()
            && let Some(case) = own.counts.check(&mut own.loads, note, wave, extents)
        {
            self.0.report(wave, case);
        }
    }
}

impl WaitChecker<'_> {
    /// Reports an access to LDS that a load of any wave has yet to fill.
    fn check_fills(&self, wave: &mut Wave, waves: &mut [Outstanding], extents: &[Extent]) {
        for (other, number) in waves.iter_mut().zip(0..) {
            if let Some((address, pc)) = other.counts.first_unfilled(&other.loads, extents) {
                let case = Case { other: Some((pc, number)), ..Problem::PendingLds.at(address) };
                return self.0.report(wave, case);
            }
        }
    }
}

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct WaitNote {
    flags: Flags,
    counting: Counting,
}

/// What a wave has issued and not yet waited for.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Outstanding {
    counts: Counts,
    /// Only the entries that `counts` points to mean anything, so these are never cleared.
    loads: Loads,
}

/// Registers in a row.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Span {
    first: u16,
    count: u16,
}

/// An instruction's part in the counting.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Counting {
    /// A bit for each queue that it enters. A flat access enters two.
    queues: u8,
    /// What it leaves outstanding in each queue: a wait by its operand, and an access because it
    /// stalls while its counter is full.
    leaves: [u8; 3],
    span_count: u16,
    /// What a load writes.
    result: Span,
    /// The other registers.
    spans: [Span; 13],
}

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Counts {
    issued: [u32; 3],
    retired: [u32; 3],
    /// The loads into LDS so far, and how many of those are known to be over.
    fills: [u32; 2],
    /// A bit for each register whose last load may be outstanding, and room to read past the end.
    pending: [u8; Register::END.0 as usize / 8 + 8],
}

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Load {
    pc: u64,
    number: u32,
    queue: u16,
    is_half: u16,
}

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Fill {
    pc: u64,
    number: u32,
    start: u32,
    end: u32,
    unused: u32,
}

/// The last load of each register, and a ring of the last loads into LDS.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Loads {
    of_register: [Load; Register::END.0 as usize],
    of_lds: [Fill; MAX_FILLS],
}

fn spans(mut set: RegisterSet) -> impl Iterator<Item = Span> {
    core::iter::from_fn(move || {
        let first = set.pop_first()?;
        let more = (1..32).take_while(|&n| set.contains(first.plus(n))).count() as u16;
        set = set - RegisterSet::run(first, 1 + more);
        Some(Span { first: first.0, count: 1 + more })
    })
}

impl Counting {
    fn of(instruction: &Instruction, usage: &Usage) -> Self {
        let queues = instruction.counters().bits() & (1 << VECTOR | 1 << LDS | 1 << SCALAR);
        let leaves = instruction.leaves_outstanding().map(|count| count.unwrap_or(NO_WAIT));
        let mut counting = Self { queues, leaves, ..Self::new_zeroed() };
        let mut others = usage.reads | usage.writes;
        if queues != 0 {
            // Loads that return in order may replace what another has yet to deliver.
            counting.result = spans(usage.writes).next().unwrap_or(counting.result);
            others = others - usage.writes;
            for operand in instruction.operands().filter(|it| !it.written) {
                others.add(
                    Register::of(operand.value).unwrap_or(Register::END),
                    operand.dwords.into(),
                );
            }
        }
        for (slot, span) in
            counting.spans.iter_mut().zip(spans(others - RegisterSet::run(Register::M0, 4)))
        {
            *slot = span;
            counting.span_count += 1;
        }
        counting
    }
}

impl Counts {
    /// Whether a load with this number is outstanding. Numbers wrap.
    #[inline]
    fn lacks(&self, queue: usize, number: u32) -> bool {
        number.wrapping_sub(self.retired[queue % 3]).wrapping_sub(1)
            < self.issued[queue % 3].wrapping_sub(self.retired[queue % 3])
    }

    #[inline]
    fn bits(&mut self, span: Span) -> Option<(&mut [u8; 8], u64)> {
        let bytes = self.pending.get_mut(usize::from(span.first / 8)..)?.first_chunk_mut()?;
        Some((bytes, !(u64::MAX << (span.count % 64)) << (span.first % 8)))
    }

    /// A register of a span whose load is outstanding. It forgets those whose loads have retired.
    #[inline]
    fn first_pending(
        &mut self,
        span: Span,
        loads: &Loads,
        is_excused: impl Fn(&Load) -> bool,
    ) -> Option<(Register, u64)> {
        let (bytes, mask) = self.bits(span)?;
        let mut all = u64::from_le_bytes(*bytes);
        let mut found = None;
        let mut hits = Some(all & mask).filter(|&hits| hits != 0)?;
        while hits != 0 {
            let register = Register(span.first / 8 * 8 + hits.trailing_zeros() as u16);
            let load = loads.of_register.get(usize::from(register.0))?;
            if !self.lacks(load.queue.into(), load.number) {
                all &= !(hits & hits.wrapping_neg());
            } else if !is_excused(load) {
                found = found.or(Some((register, load.pc)));
            }
            hits &= hits - 1;
        }
        *self.bits(span)?.0 = all.to_le_bytes();
        found
    }

    #[inline]
    fn retire(&mut self, leaves: &[u8; 3]) {
        for (queue, &left) in leaves.iter().enumerate() {
            let outstanding = self.issued[queue].wrapping_sub(self.retired[queue]);
            if left != NO_WAIT && u32::from(left) < outstanding && (queue != SCALAR || left == 0) {
                self.retired[queue] = self.issued[queue].wrapping_sub(left.into());
            }
        }
    }

    /// Checks an instruction's registers, and counts it. `extents` matter for flat accesses and fills.
    #[inline]
    fn check(
        &mut self,
        loads: &mut Loads,
        note: &WaitNote,
        wave: &Wave,
        extents: &[Extent],
    ) -> Option<Case> {
        let Counting { queues, leaves, span_count, result, spans } = &note.counting;
        if note.flags.has(flag::WAITS) {
            self.retire(leaves);
            return None;
        }
        let is_other_half = |load: &Load| load.is_half != 0 && note.flags.has(flag::HALVES);
        let mut found = spans
            .iter()
            .take((*span_count).into())
            .find_map(|&span| self.first_pending(span, loads, is_other_half));
        if *queues != 0 {
            (0..3).for_each(|queue| {
                self.issued[queue] = self.issued[queue].wrapping_add(u32::from(queues >> queue & 1))
            });
            self.retire(leaves);
            let is_all_lds = *queues == 1 << VECTOR | 1 << LDS
                && extents.iter().all(|extent| extent.segment == Segment::Lds);
            let queue = if is_all_lds { LDS } else { queues.trailing_zeros() as usize % 3 };
            // A flat load may be in either queue, so only the order of the others is certain.
            let is_in_order = |load: &Load| {
                usize::from(load.queue) == queue && queue != SCALAR
                    || queues.count_ones() > 1
                    || is_other_half(load)
            };
            found = found.or(self.first_pending(*result, loads, is_in_order));
            if queue == SCALAR || wave.exec() != 0 {
                self.issue(
                    loads,
                    note,
                    Load {
                        pc: wave.pc(),
                        number: self.issued[queue],
                        queue: queue as u16,
                        is_half: note.flags.has(flag::HALVES).into(),
                    },
                    extents,
                );
            }
        }
        found.map(|(register, pc)| Case {
            register: Some(register),
            other: Some((pc, wave.number())),
            ..Problem::PendingRegister.at(0)
        })
    }

    #[inline]
    fn issue(&mut self, loads: &mut Loads, note: &WaitNote, load: Load, extents: &[Extent]) {
        let result = note.counting.result;
        loads
            .of_register
            .iter_mut()
            .skip(result.first.into())
            .take(result.count.into())
            .for_each(|it| *it = load);
        if let Some((bytes, mask)) = self.bits(result) {
            *bytes = (u64::from_le_bytes(*bytes) | mask).to_le_bytes();
        }
        let mut filled = extents
            .iter()
            .filter(|extent| extent.segment == Segment::Lds && note.flags.has(flag::FILLS_LDS));
        if let Some(first) = filled.next() {
            let last = filled.next_back().unwrap_or(first);
            let start = first.address as u32;
            let end = last.address as u32 + last.bytes;
            loads.of_lds[self.fills[0] as usize % MAX_FILLS] =
                Fill { pc: load.pc, number: load.number, start, end, unused: 0 };
            self.fills[0] = self.fills[0].wrapping_add(1);
        }
    }

    /// The address and the load of a byte of an extent that this wave has yet to fill.
    #[inline]
    fn first_unfilled(&mut self, loads: &Loads, extents: &[Extent]) -> Option<(u64, u64)> {
        let fill = |index: u32| &loads.of_lds[index as usize % MAX_FILLS];
        let [end, mut first] = self.fills;
        while first != end
            && (end.wrapping_sub(first) > MAX_FILLS as u32
                || !self.lacks(VECTOR, fill(first).number))
        {
            first = first.wrapping_add(1);
        }
        self.fills[1] = first;
        (0..end.wrapping_sub(first)).map(|n| fill(first.wrapping_add(n))).find_map(|fill| {
            let overlaps = |extent: &&Extent| {
                extent.segment == Segment::Lds
                    && extent.address < fill.end.into()
                    && u64::from(fill.start) < extent.address + u64::from(extent.bytes)
            };
            extents
                .iter()
                .find(overlaps)
                .map(|extent| (extent.address.max(fill.start.into()), fill.pc))
        })
    }
}
