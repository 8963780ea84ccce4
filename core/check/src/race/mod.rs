//! Accesses to LDS or memory that nothing orders, whichever came first in this run.
//!
//! Within a workgroup, order is a vector clock for each wave. Beyond it, order is sets of tickets,
//! which flags, signals and the host pass on. `docs/internals/races.md` has the whole picture.

mod barriers;
mod clocks;
mod copy;
mod flags;
mod idioms;
mod idle;
mod knowledge;
mod lds;
mod memory;
mod note;
mod order;
mod report;
mod shadow;
mod stamp;
mod state;
mod tables;
mod tickets;
mod verdict;

use heapless::Vec;
use rocjitsu_isa::{Instruction, Ordering, Register, Scope};
use rocjitsu_sim::{
    Barrier, Extent, Fetch, Footprint, Observer, PacketOrder, Segment, State, Wave, vectorised,
};
use zerocopy::FromZeros;

pub use self::copy::CopyOrder;
use self::flags::{Member, raise};
use self::knowledge::Level;
use self::memory::{Access, ranges};
use self::note::{Effect, Note};
use self::report::Later;
use self::shadow::Full;
use self::shadow::state::IS_UNCACHED;
use self::stamp::{Kind, Stamp};
use self::state::{WaveState, WorkgroupState};
pub use self::tables::RaceTables;
pub use self::verdict::{Distance, Missing, Race, Side};
use crate::flags::flag;
use crate::report::Reporter;

/// The checker of races on one GPU.
pub struct RaceChecker<'c> {
    pub(crate) reporter: Reporter<'c>,
    /// What it shares with those of the other GPUs.
    pub tables: &'c RaceTables<'c>,
    /// The number that it has there.
    pub gpu: u32,
}

impl Observer for RaceChecker<'_> {
    type Note = Note;
    type PerWorkgroup = WorkgroupState;
    type PerWave = WaveState;
    /// Three stamps. They are stored as three arrays, not word by word, so that loops vectorise.
    type PerLdsWord = [u64; 3];

    fn note(&self, instruction: &Instruction, pc: u64, fetch: &mut Fetch) -> Option<Note> {
        Note::of(instruction, pc, fetch)
    }

    fn packet_started(&self, packet: &PacketOrder) {
        self.tables.order.lock().start_packet(&self.tables.shadow, self.gpu, packet);
    }

    fn packet_finished(&self, packet: &PacketOrder) {
        self.tables.order.lock().finish_packet(&self.tables.shadow, self.gpu, packet);
    }

    fn workgroup_started(&self, _: &mut Wave, state: State<Self>) {
        state.workgroup.reset();
        state.waves.iter_mut().enumerate().for_each(|(number, wave)| wave.reset(number));
        if state.waves.len() > 1 {
            state.lds.zero();
        }
    }

    fn before(&self, wave: &mut Wave, state: State<Self>, note: &Note, footprint: &mut Footprint) {
        if state.workgroup.is_unchecked != 0 {
            return;
        }
        let stamps = state.lds.as_flattened_mut();
        let member = &mut self.member(state.workgroup, state.waves);
        let result = vectorised_result(
            #[inline(always)]
            || self.follow(member, stamps, wave, note, footprint),
        );
        if let Err(Full) = result {
            member.group.is_unchecked = 1;
            let address = footprint.extents(wave).first().map_or(0, |it| it.address);
            self.give_up(Some(wave), address);
        }
    }

    fn barrier_opened(&self, wave: &mut Wave, state: State<Self>) {
        state.workgroup.barrier.open(state.waves.iter_mut().map(|it| &mut it.clock));
        if state.workgroup.has_learnt != 0 {
            self.member(state.workgroup, state.waves).pool_knowledge(wave.live_waves());
        }
    }
}

#[inline(always)]
fn vectorised_result(work: impl FnOnce() -> Result<(), Full>) -> Result<(), Full> {
    let mut result = Ok(());
    vectorised(
        #[inline(always)]
        || result = work(),
    );
    result
}

impl<'c> RaceChecker<'c> {
    #[inline(always)]
    fn member<'m>(
        &'m self,
        group: &'m mut WorkgroupState,
        waves: &'m mut [WaveState],
    ) -> Member<'m, 'c> {
        Member { tables: self.tables, sink: self.reporter.sink, group, waves }
    }

    /// Finishes with a wave's last instruction, and follows its next.
    #[inline(always)]
    fn follow(
        &self,
        member: &mut Member,
        stamps: &mut [u64],
        wave: &mut Wave,
        note: &Note,
        footprint: &mut Footprint,
    ) -> Result<(), Full> {
        let me = wave.number() as usize;
        let count = member.waves.len();
        let is_in_wave_sync = matches!(note.effect(), Effect::WaveSync { .. });
        match member.waves.get(me) {
            Some(own) if own.flag_count != 0 => member.read_flags(wave)?,
            Some(own) if own.awaited != 0 => member.pass_other(self.gpu, wave),
            // It runs that instruction again for as long as it has to wait.
            Some(own) if own.wave_sync != 0 && is_in_wave_sync => return Ok(()),
            Some(own) if own.wave_sync != 0 => member.leave_wave_sync(me),
            // Whoever polled a barrier's counter late would learn of those that have come to the next
            // barrier already, and no race with them would show. So all get to poll it first.
            _ if member.group.has_polled != 0 && note.effect() == Effect::Wait => {
                member.group.has_polled = 0;
                wave.yield_turn();
            }
            _ => {}
        }
        let Some(own) = member.waves.get_mut(me).filter(|own| !own.clock.is_spent()) else {
            return Err(Full);
        };
        if own.storing != 0 {
            self.tables.end_store(core::mem::take(&mut own.storing));
        }
        if let Some(opened) = member.group.barrier.pass(&own.clock) {
            own.acquire(opened, count);
        }
        match note.effect() {
            Effect::None if note.flags.has(flag::LDS | flag::GLOBAL) => {
                let extents = footprint.extents(wave);
                if extents.is_empty() && note.flags.has(flag::ASYNC) {
                    return self.move_tile(member, stamps, wave, note);
                }
                return self.access(member, stamps, wave, note, extents);
            }
            Effect::None if note.flags.has(flag::SIGNALS_OTHER | flag::AWAITS_OTHER) => {
                match note.other_barrier(wave) {
                    Some(it) if note.flags.has(flag::AWAITS_OTHER) => member.await_other(me, it),
                    Some(it) => member.signal_other(self.gpu, wave, it)?,
                    None => {}
                }
            }
            Effect::None => {
                if note.flags.has(flag::SIGNALS) {
                    member.group.barrier.signal(&mut own.clock);
                }
                if note.flags.has(flag::AWAITS) {
                    member.group.barrier.wait(&own.clock);
                }
            }
            Effect::Wait => {
                own.outstanding &= !note.counters;
                if own.may_raise != 0 && own.outstanding == 0 && note.waits_for_writes() {
                    own.may_raise = 0;
                    raise(member.group, own, note.level());
                }
            }
            Effect::Fence(ordering) => {
                if ordering != Ordering::Acquire {
                    raise(member.group, own, note.level());
                }
                if ordering != Ordering::Acquire && note.level() == Level::System {
                    member.release_to_system(me);
                }
                if ordering != Ordering::Release {
                    member.invalidate(me, note.scope());
                }
            }
            Effect::WaveSync { is_barrier } => {
                own.clock.close_writes();
                let time = own.clock.stamp(false);
                let ticket = member.group.holder.ticket((self.tables, self.gpu), wave, time)?;
                member.enter_wave_sync(me, self.gpu, ticket, is_barrier);
            }
            // A wave that has ended counts as having come to every barrier.
            Effect::End => {
                member.group.barrier.signal(&mut own.clock);
                if wave.cluster_index().is_some() {
                    member.signal_other(self.gpu, wave, Barrier::Cluster)?;
                }
                if member.group.has_learnt != 0 {
                    member.end_wave(wave);
                }
            }
        }
        Ok(())
    }

    /// Follows the tensor data mover, whose arrival at a barrier in LDS is an atomic like any other.
    #[inline(never)]
    fn move_tile(
        &self,
        member: &mut Member,
        stamps: &mut [u64],
        wave: &mut Wave,
        note: &Note,
    ) -> Result<(), Full> {
        for batch in wave.tile_extents() {
            vectorised_result(
                #[inline(always)]
                || self.access(member, stamps, wave, note, &batch),
            )?;
        }
        let me = wave.number() as usize;
        if let Some(barrier) = wave.tile_barrier() {
            if member.group.has_learnt != 0 {
                member.relay(me, true, false);
            }
            if let Some(own) = member.waves.get_mut(me) {
                member.group.atomics.release(clocks::buckets(&[barrier]), &mut own.clock);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn access(
        &self,
        member: &mut Member,
        stamps: &mut [u64],
        wave: &mut Wave,
        note: &Note,
        extents: &[Extent],
    ) -> Result<(), Full> {
        let me = wave.number() as usize;
        let count = member.waves.len();
        let flags = note.flags;
        if note.writes() && member.group.idle.contains(wave.number()) {
            let is_shared = extents.iter().any(|it| it.segment == Segment::Lds);
            if is_shared || ranges(extents).next().is_some() {
                self.end_idleness(&mut member.group.idle, wave);
            }
        }
        let synchronises = count > 1 && flags.has(flag::ATOMIC | flag::POLLS);
        let buckets = if synchronises { clocks::buckets(extents) } else { 0 };
        if buckets != 0 && member.group.has_learnt != 0 {
            member.relay(me, flags.has(flag::ATOMIC), flags.has(flag::RETURNS));
        }
        if buckets != 0 && flags.has(flag::POLLS) {
            lds::each_writer(stamps, extents, |writer, time| member.learn_from(me, writer, time));
        }
        let Some(own) = member.waves.get_mut(me) else { return Ok(()) };
        if buckets != 0 && flags.has(flag::RETURNS) {
            own.acquire(&member.group.atomics.released(buckets), count);
        }
        if count > 1
            && flags.has(flag::LDS)
            && let Some(case) = lds::follow(stamps, &mut own.clock, note, wave, extents)
        {
            self.reporter.report(wave, case);
        }
        if flags.has(flag::GLOBAL) && ranges(extents).next().is_some() {
            self.access_memory(member, wave, note, extents)?;
        }
        if let Some(own) =
            member.waves.get_mut(me).filter(|_| buckets != 0 && flags.has(flag::ATOMIC))
        {
            member.group.atomics.release(buckets, &mut own.clock);
        }
        Ok(())
    }

    #[inline(always)]
    fn access_memory(
        &self,
        member: &mut Member,
        wave: &mut Wave,
        note: &Note,
        extents: &[Extent],
    ) -> Result<(), Full> {
        let mut kind = note.kind(|register| is_zero(wave, register));
        let mut scope = note.scope();
        if let Some((uncached, first)) = note.uncached_kind().zip(ranges(extents).next())
            && member.is(IS_UNCACHED, wave, self.tables.shadow.block(first.start)?, first.start)
        {
            (kind, scope) = (uncached, Scope::System);
        }
        let Some(own) = member.waves.get_mut(wave.number() as usize) else { return Ok(()) };
        // A flag has a ticket of its own, since whoever sees it knows it to be complete.
        if kind.signals() {
            own.clock.close_writes();
        }
        let holder = &mut member.group.holder;
        let ticket =
            holder.ticket((self.tables, self.gpu), wave, own.clock.stamp(kind.writes()))?;
        let stamp = Stamp::new(ticket, self.tables.site(wave.pc()), scope, kind);
        if kind.writes() {
            own.stores = own.stores.wrapping_add(1);
            own.storing = ticket;
            self.tables.begin_store(ticket, own.stores);
            own.outstanding |= note.counters;
            own.may_raise = 1;
        }
        let has_learnt = member.group.has_learnt != 0 && !own.knowledge.seen.is_empty();
        if !note.speculates() {
            let idle = &mut member.group.idle;
            let mut access = Access {
                tables: self.tables,
                holder,
                own,
                idle,
                has_learnt,
                stamp,
                conflict: None,
                with_idle: Vec::new(),
            };
            access.make(wave, extents)?;
            let Access { conflict, with_idle, .. } = access;
            with_idle.iter().for_each(|&it| self.hold(idle, wave, kind, it));
            if let Some(conflict) = conflict {
                self.report_race(wave, Later::of(wave, kind), conflict);
            }
        }
        if kind.is_atomic() && note.flags.has(flag::RETURNS) {
            let flags = own.flags.iter_mut().zip(ranges(extents));
            own.flag_count = flags.map(|(flag, it)| *flag = [it.start, it.end]).count() as u16;
        }
        let word = extents.first().map_or(0, |it| it.address / 4);
        match kind {
            Kind::Accumulate => member.group.counter = word,
            Kind::AtomicRead if word == member.group.counter => member.group.has_polled = 1,
            _ => {}
        }
        if kind.signals() {
            own.clock.close();
            member.publish(wave, extents, stamp)?;
        }
        Ok(())
    }
}

/// Whether a register is 0 in each active lane.
fn is_zero(wave: &Wave, register: Register) -> bool {
    let exec = wave.exec();
    let lanes = wave.registers().get(register).unwrap_or_default();
    let is_active = |lane: u32| lanes.len() == 1 || exec >> lane & 1 != 0;
    lanes.iter().zip(0..).all(|(value, lane)| value.get() == 0 || !is_active(lane))
}
