//! How waves pass order on through memory: fences, and the flags that they set and read.
//!
//! Any atomic write is a flag, and on some targets any store may be one. It publishes all that its wave
//! knows, each ticket at the level that fences have brought it to. An atomic read takes that in.

use core::ops::Range;

use rocjitsu_isa::Scope;
use rocjitsu_sim::{Extent, Wave};
use zerocopy::FromZeros;

use super::clocks::{Clock, Times};
use super::knowledge::{Level, Past};
use super::memory::ranges;
use super::order::{Order, key};
use super::shadow::{Block, Full, pieces, state};
use super::stamp::{Kind, Stamp, scope_from_bits};
use super::state::{WaveState, WorkgroupState};
use super::tables::RaceTables;
use super::tickets::{Forest, Ticket};
use crate::{MemoryKind, Sink};

/// A write of more words than this is mostly data. Its flags share one past, as do those that come
/// after [`MAX_FLAGS`] others. That can hide a race, and never makes one up.
const MAX_WORDS: usize = 8;
const MAX_FLAGS: u32 = 1 << 14;
/// A runtime keeps the counter of a grid's barrier this near to the arguments, or in the host's memory.
const NEAR_ARGUMENTS: u64 = 1 << 14;

/// A workgroup, and the tables that it shares with all others.
pub struct Member<'m, 's> {
    pub tables: &'m RaceTables<'s>,
    pub sink: &'m dyn Sink,
    pub group: &'m mut WorkgroupState,
    pub waves: &'m mut [WaveState],
}

fn words(range: Range<u64>) -> impl Iterator<Item = u64> + Clone {
    (range.start / 4..range.end.div_ceil(4)).map(|word| 4 * word)
}

/// Brings the writes that a wave knows of in its workgroup to a level.
#[inline(always)]
pub fn raise(group: &mut WorkgroupState, own: &mut WaveState, level: Level) {
    own.clock.close_writes();
    group.raised[level as usize % Level::OF_WAVES.len()].join(&own.clock.known);
}

impl WorkgroupState {
    /// Visits each level from the highest down, with up to when a wave knows the others to be there.
    /// Those that add nothing to the one above are passed over.
    fn each_level(&mut self, known: &Times, mut visit: impl FnMut(&mut Self, Level, &Times)) {
        let mut above = Times::new_zeroed();
        for level in Level::OF_WAVES.into_iter().rev() {
            let mut times = above;
            let raised = if level == Level::Issued { known } else { &self.raised[level as usize] };
            times.join(&Times(core::array::from_fn(|wave| raised.of(wave).min(known.of(wave)))));
            if core::mem::replace(&mut above, times) != times {
                visit(self, level, &times);
            }
        }
    }
}

impl Member<'_, '_> {
    /// A write-back of the system's scope also covers what others had brought as far as the device.
    pub fn release_to_system(&mut self, me: usize) {
        let Some(seen) = self.waves.get_mut(me).map(|it| &mut it.knowledge.seen) else { return };
        if let on_device = seen[Level::Device]
            && !on_device.is_empty()
        {
            self.tables.order.lock().forest.join(&mut seen[Level::System], on_device);
        }
    }

    pub fn invalidate(&mut self, me: usize, scope: Scope) {
        let Some(own) = self.waves.get_mut(me).filter(|_| scope != Scope::Local) else { return };
        own.acquired = own.acquired.max(scope as u16);
        if !own.knowledge.has_acquired_all(scope) {
            own.knowledge.acquire(&mut self.tables.order.lock().forest, scope);
        }
    }

    /// Before ROCm 7, the barrier of a cooperative grid acquires when a wave comes to it, and not when
    /// it leaves. Programs cannot help that, and the wave loads none of their data in between.
    fn leave_grid_barrier(&mut self, me: usize) {
        let scope = self.waves.get(me).map(|own| scope_from_bits(own.acquired as u8));
        scope.into_iter().for_each(|scope| self.invalidate(me, scope));
    }

    /// Whether a block has a bit that stands for a [`MemoryKind`].
    #[inline]
    pub fn is(&self, kind: u64, wave: &Wave, block: Block, address: u64) -> bool {
        if !block.has(state::IS_CLASSIFIED) {
            let bits = match wave.outside(|| self.sink.memory_kind(address)) {
                MemoryKind::Device => 0,
                MemoryKind::HostVisible => state::IS_HOST_VISIBLE,
                MemoryKind::Uncached => state::IS_HOST_VISIBLE | state::IS_UNCACHED,
            };
            block.set(state::IS_CLASSIFIED | bits);
        }
        block.has(kind)
    }

    /// Has a write that has just ended its wave's time publish what the wave knows.
    pub fn publish(&mut self, wave: &Wave, extents: &[Extent], stamp: Stamp) -> Result<(), Full> {
        let shadow = &self.tables.shadow;
        let Some(own) = self.waves.get(wave.number() as usize) else { return Ok(()) };
        let known = own.clock.known;
        let seen = own.knowledge.seen;
        let flags = ranges(extents).flat_map(words);
        if flags.clone().nth(MAX_WORDS).is_none() {
            let mut is_for_host = false;
            for address in flags.clone() {
                is_for_host |=
                    self.is(state::IS_HOST_VISIBLE, wave, shadow.block(address)?, address);
            }
            let order = &mut *self.tables.order.lock();
            if is_for_host
                || order.flag_count() < MAX_FLAGS
                || flags.clone().all(|address| order.has_flag(shadow, address))
            {
                let mut past = self.past(order, &known, &seen, stamp.ticket());
                flags.for_each(|address| order.publish(shadow, address, &past));
                if is_for_host {
                    order.host.join(&mut order.forest, &past);
                }
                past.empty(&mut order.forest);
                return if order.has_overflowed() { Err(Full) } else { Ok(()) };
            }
        }
        for piece in ranges(extents).flat_map(pieces) {
            shadow.block(piece.start)?.set(state::HAS_SHARED_FLAGS);
        }
        // Most kernels store once, and then its stamps tell all.
        let is_first = known.0.iter().sum::<u32>() == 1 && seen.is_empty();
        if is_first && stamp.kind() == Kind::MaybeAtomic {
            return Ok(());
        }
        self.share(&mut self.tables.order.lock(), &known, &seen, stamp)
    }

    /// All that comes before a flag. Whoever sees that has seen its own write complete.
    fn past(&mut self, order: &mut Order, known: &Times, seen: &Past, own: Ticket) -> Past {
        let forest = &mut order.forest;
        let mut past = Past::default();
        forest.insert(&mut past[Level::System], own..own + 1);
        self.group.each_level(known, |group, level, times| {
            group.holder.insert(forest, &mut past[level], &Times::new_zeroed(), times);
        });
        past.join(forest, seen);
        past.join(forest, &self.group.holder.start);
        past
    }

    /// Adds the same to the past that flags share, which has the dispatch's start already.
    fn share(
        &mut self,
        order: &mut Order,
        known: &Times,
        seen: &Past,
        stamp: Stamp,
    ) -> Result<(), Full> {
        let Order { forest, shared, .. } = order;
        if stamp.kind().is_atomic() {
            forest.insert(&mut shared[Level::System], stamp.ticket()..stamp.ticket() + 1);
        }
        self.group.each_level(known, |group, level, times| {
            let before = &mut group.shared[level as usize % Level::OF_WAVES.len()];
            group.holder.insert(forest, &mut shared[level], before, times);
            before.join(times);
        });
        shared.join(forest, seen);
        if order.has_overflowed() { Err(Full) } else { Ok(()) }
    }

    /// Has a wave take in what the flags that it has just read have published. That comes after the
    /// read, since another thread may set a flag in between.
    #[inline(never)]
    pub fn read_flags(&mut self, wave: &Wave) -> Result<(), Full> {
        let me = wave.number() as usize;
        let Some(own) = self.waves.get_mut(me) else { return Ok(()) };
        let count = core::mem::take(&mut own.flag_count) as usize;
        let flags = own.flags;
        let mut seen = Past::default();
        let mut result = Ok(());
        for piece in flags.iter().take(count).flat_map(|&[start, end]| pieces(start..end)) {
            result = result.and(self.read_piece(wave, piece, &mut seen));
        }
        if !seen.is_empty() {
            let forest = &mut self.tables.order.lock().forest;
            self.learn(forest, me, &seen);
            seen.empty(forest);
        }
        let [first, _] = flags[0];
        let is_for_host =
            || self.tables.shadow.find(first).is_some_and(|it| it.has(state::IS_HOST_VISIBLE));
        if first / 4 == self.group.counter
            && (first.abs_diff(wave.kernargs().start) < NEAR_ARGUMENTS || is_for_host())
        {
            self.leave_grid_barrier(me);
        }
        result
    }

    fn learn(&mut self, forest: &mut Forest, me: usize, past: &Past) {
        if let Some(own) = self.waves.get_mut(me) {
            own.knowledge.seen.join(forest, past);
            self.group.has_learnt = 1;
        }
    }

    /// Has a wave that comes to global wave sync publish there. A barrier has two flags that take
    /// turns, so that a wave which leaves it late learns nothing of those that are at the next.
    pub fn enter_wave_sync(&mut self, me: usize, gpu: u32, ticket: Ticket, is_barrier: bool) {
        let Some(own) = self.waves.get_mut(me) else { return };
        own.clock.close();
        own.wave_syncs = own.wave_syncs.wrapping_add(is_barrier.into());
        own.wave_sync =
            key(gpu, if is_barrier { 4 + 4 * u64::from(own.wave_syncs % 2) } else { 0 });
        let flag = own.wave_sync;
        self.set_flag(me, flag, ticket);
    }

    /// Has it take in what the others have.
    #[cold]
    pub fn leave_wave_sync(&mut self, me: usize) {
        let Some(own) = self.waves.get_mut(me) else { return };
        let flag = core::mem::take(&mut own.wave_sync);
        self.learn_of_flag(me, flag);
        self.leave_grid_barrier(me);
    }

    /// Has a wave publish at a flag that stands for a barrier, in a time that it has just ended.
    pub fn set_flag(&mut self, me: usize, flag: u64, ticket: Ticket) {
        let Some(&WaveState { clock: Clock { known, .. }, knowledge, .. }) = self.waves.get(me)
        else {
            return;
        };
        let order = &mut *self.tables.order.lock();
        let mut past = self.past(order, &known, &knowledge.seen, ticket);
        order.publish(&self.tables.shadow, flag, &past);
        past.empty(&mut order.forest);
    }

    /// Has a wave take in what has been published there.
    pub fn learn_of_flag(&mut self, me: usize, flag: u64) {
        let mut order = self.tables.order.lock();
        let past = order.past_of(&self.tables.shadow, flag);
        self.learn(&mut order.forest, me, &past);
    }

    fn read_piece(&mut self, wave: &Wave, piece: Range<u64>, seen: &mut Past) -> Result<(), Full> {
        let tables = self.tables;
        let block = tables.shadow.block(piece.start)?;
        let is_host_visible = self.is(state::IS_HOST_VISIBLE, wave, block, piece.start);
        let mut has_setter = false;
        let mut last = 0;
        block.each_stamp(piece.clone(), |stamp| {
            let ticket = stamp.ticket();
            if ticket < self.group.holder.floor || core::mem::replace(&mut last, ticket) == ticket {
                return;
            }
            let signals = stamp.kind().signals() || stamp.kind() == Kind::Repeat;
            match self.group.holder.own(ticket) {
                Some((writer, time)) if signals || stamp.kind().writes() => {
                    self.learn_from(wave.number() as usize, writer, time);
                }
                None if signals && self.group.holder.distance(tables, ticket).is_some() => {
                    let forest = &mut tables.order.lock().forest;
                    forest.insert(&mut seen[Level::System], ticket..ticket + 1);
                }
                _ => return,
            }
            has_setter |= signals;
        });
        let takes_shared = has_setter && block.has(state::HAS_SHARED_FLAGS);
        let mut flags = words(piece).filter(|&address| block.note(address) != 0).peekable();
        if takes_shared || is_host_visible || flags.peek().is_some() {
            let order = &mut *tables.order.lock();
            let common = [(takes_shared, order.shared), (is_host_visible, order.host)];
            common.iter().filter(|it| it.0).for_each(|it| seen.join(&mut order.forest, &it.1));
            for address in flags {
                let past = order.past_of(&tables.shadow, address);
                seen.join(&mut order.forest, &past);
            }
        }
        Ok(())
    }

    /// A write that another wave of the workgroup polls is a release, though it looks like any other.
    pub fn learn_from(&mut self, me: usize, writer: usize, time: u32) {
        let count = self.waves.len();
        let Ok([own, other]) = self.waves.get_disjoint_mut([me, writer]) else { return };
        own.acquire(&other.clock.reveal(time), count);
        if self.group.has_learnt != 0 && own.knowledge != other.knowledge {
            own.knowledge.join(&mut self.tables.order.lock().forest, &other.knowledge);
        }
    }

    /// Has an atomic pass on what its wave has learnt of others, and take in what earlier ones did.
    pub fn relay(&mut self, me: usize, releases: bool, acquires: bool) {
        let Some(own) = self.waves.get_mut(me).map(|it| &mut it.knowledge) else { return };
        if *own != self.group.relayed {
            let forest = &mut self.tables.order.lock().forest;
            if acquires {
                own.join(forest, &self.group.relayed);
            }
            if releases {
                self.group.relayed.join(forest, own);
            }
        }
    }

    /// Has all waves that have not ended know what any does.
    pub fn pool_knowledge(&mut self, live: u32) {
        let mut waves = self.waves.iter_mut().zip(0..).filter(|it| live >> it.1 & 1 != 0);
        let Some((first, _)) = waves.next() else { return };
        let mut others = heapless::Vec::<_, { rocjitsu_sim::MAX_WAVES }>::new();
        waves.for_each(|(wave, _)| _ = others.push(&mut wave.knowledge));
        if others.iter().any(|it| **it != first.knowledge) {
            let forest = &mut self.tables.order.lock().forest;
            others.iter().for_each(|other| first.knowledge.join(forest, other));
            for other in others {
                other.empty(forest);
                other.join(forest, &first.knowledge);
            }
        }
    }

    /// What a wave has seen comes before its dispatch's end. The last one gives back all the sets.
    pub fn end_wave(&mut self, wave: &Wave) {
        let Some(own) = self.waves.get(wave.number() as usize) else { return };
        let Order { forest, agents, .. } = &mut *self.tables.order.lock();
        agents[self.group.holder.agent].end.join(forest, &own.knowledge.seen);
        if wave.live_waves().count_ones() == 1 {
            self.waves.iter_mut().for_each(|it| it.knowledge.empty(forest));
            self.group.relayed.empty(forest);
        }
    }
}
