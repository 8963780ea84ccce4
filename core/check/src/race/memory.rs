//! A wave's access to memory, against the stamps that are there.

use core::ops::Range;

use heapless::Vec;
use rocjitsu_isa::Scope;
use rocjitsu_sim::{Extent, Extents, SCRATCH_BASE, Segment, Wave};

use super::idle::{IdleWaves, MAX_HELD};
use super::knowledge::Level;
use super::shadow::{Block, Full, Outcome, Visitor, pieces};
use super::stamp::{Cell, Kind, Stamp};
use super::state::{Holder, WaveState};
use super::tables::RaceTables;
use super::verdict::{Distance, Flaw, are_atomic, flaw};

/// Each of 64 lanes may reach into two blocks.
const MAX_PIECES: usize = 128;

/// An earlier access that one races with.
#[derive(Clone, Copy)]
pub struct Conflict {
    pub address: u64,
    pub old: Stamp,
    pub distance: Distance,
    pub flaw: Flaw,
}

impl Conflict {
    /// Keeps the first of an access, unless a later one holds in more kinds of memory.
    pub fn note(self, first: &mut Option<Self>) {
        if first.is_none_or(|it| it.flaw.needs_caches && !self.flaw.needs_caches) {
            *first = Some(self);
        }
    }
}

/// The addresses of the extents that others can reach, with those that overlap joined.
#[inline(always)]
pub fn ranges(extents: &[Extent]) -> impl Iterator<Item = Range<u64>> + Clone {
    let is_shared =
        |it: &Extent| it.segment == Segment::Global && it.address >> 32 != SCRATCH_BASE >> 32;
    let end = |it: &Extent| it.address.saturating_add(it.bytes.into());
    let mut rest = extents;
    core::iter::from_fn(
        #[inline(always)]
        move || {
            let mut first = rest.split_off_first()?;
            while !is_shared(first) {
                first = rest.split_off_first()?;
            }
            let mut range = first.address..end(first);
            while let [next, others @ ..] = rest
                && next.address.wrapping_sub(range.start) <= range.end - range.start
                && is_shared(next)
            {
                range.end = range.end.max(end(next));
                rest = others;
            }
            Some(range)
        },
    )
}

/// How an earlier access stands to a new one.
#[derive(Clone, Copy)]
enum Relation {
    Before,
    /// Neither comes before the other, and neither needs to.
    Beside,
    Racing(Distance, Flaw),
}

/// One instruction's access.
pub struct Access<'a, 's> {
    pub tables: &'a RaceTables<'s>,
    pub holder: &'a mut Holder,
    pub own: &'a WaveState,
    pub idle: &'a IdleWaves,
    /// The wave has seen flags.
    pub has_learnt: bool,
    pub stamp: Stamp,
    pub conflict: Option<Conflict>,
    /// The conflicts within the workgroup in which an idle wave reads, each with that wave.
    pub with_idle: Vec<(Conflict, u32), MAX_HELD>,
}

impl Access<'_, '_> {
    /// Judges it, and leaves its stamps.
    #[inline(always)]
    pub fn make(&mut self, wave: &mut Wave, extents: &[Extent]) -> Result<(), Full> {
        let shadow = &self.tables.shadow;
        let agent = self.holder.serial;
        let visitor =
            if self.stamp.kind().writes() { Visitor::Writer } else { Visitor::Reader(agent) };
        let mut open = Vec::<(Block, Range<u64>), MAX_PIECES>::new();
        let settled = self.may_settle().then(|| shadow.settled_for(agent));
        let mut rest = Extents::new();
        if let Some(settled) = settled {
            settled.sift(extents, &mut rest);
        }
        for range in ranges(if settled.is_some() { &rest } else { extents }) {
            for piece in pieces(range.clone()) {
                if piece == range || !matches!(settled, Some(it) if it.covers(&piece)) {
                    let block = shadow.block(piece.start)?;
                    // Scattered cells are fetched side by side, which taking their locks would prevent.
                    block.prefetch(piece.start);
                    open.push((block, piece)).or(Err(Full))?;
                }
            }
        }
        for (block, piece) in &open {
            block.update(
                piece.clone(),
                visitor,
                #[inline(always)]
                |cell, address, bytes| self.step(wave, cell, address, bytes),
            )?;
        }
        Ok(())
    }

    /// A wave that has seen flags may come after the readers that a cell has.
    #[inline(always)]
    fn may_settle(&self) -> bool {
        self.stamp.kind().is_plain_read() && !self.has_learnt
    }

    #[inline(always)]
    fn step(&mut self, wave: &mut Wave, mut cell: Cell, address: u64, bytes: u8) -> Outcome {
        let mut new = self.stamp.with_bytes(bytes);
        let mut races = [None; 3];
        let mut is_peer = [false; 3];
        // Only ended writes may be beside the reads.
        let mut is_quiet = self.may_settle();
        let olds = cell.0.iter_mut().zip(&mut races).zip(&mut is_peer);
        for ((old, race), is_peer) in olds.filter(|it| it.0.0.bytes() != 0) {
            let distance = self.distance(*old);
            *is_peer = distance == Some(Distance::Dispatch) && old.kind() == new.kind();
            is_quiet &= !old.kind().writes() || distance.is_none();
            if old.bytes() & bytes == 0 || old.with_bytes(0) == self.stamp {
                continue;
            }
            match distance.map_or(Relation::Before, |it| self.relate(wave, *old, new, it)) {
                Relation::Before if new.is_as_strict_as(*old) => *old = old.without(bytes),
                Relation::Before | Relation::Beside => {}
                Relation::Racing(distance, flaw) => *race = Some((distance, flaw)),
            }
        }
        let is_clear = races.iter().all(Option::is_none);
        if !is_clear {
            new = self.weigh(wave, &mut cell, address, new, races);
        }
        let mut is_settled = is_quiet && cell.has_enough_reads(is_peer, None);
        if !is_settled {
            let place = cell.keep(new, self.holder.peers);
            is_settled = is_quiet && cell.has_enough_reads(is_peer, place);
        }
        Outcome { cell, holds_anywhere: is_clear, is_settled }
    }

    /// How far away an earlier access was, unless it had ended before the dispatch started.
    #[inline(always)]
    fn distance(&mut self, old: Stamp) -> Option<Distance> {
        match old.ticket() {
            ticket if ticket < self.holder.floor => None,
            ticket if self.holder.own(ticket).is_some() => Some(Distance::Workgroup),
            ticket => self.holder.distance(self.tables, ticket),
        }
    }

    #[inline(always)]
    fn relate(&self, wave: &Wave, old: Stamp, new: Stamp, distance: Distance) -> Relation {
        let own = self.holder.own(old.ticket());
        if own.is_some_and(|(wave, time)| self.own.clock.has_seen(wave, time)) {
            return Relation::Before;
        }
        let conflicts = new.conflicts_with(old);
        if conflicts && are_atomic(old, new, distance, distance.scope())
            || !conflicts && !self.has_learnt
        {
            return Relation::Beside;
        }
        self.relate_by_flags(wave, old, new, distance)
    }

    #[inline(never)]
    fn relate_by_flags(&self, wave: &Wave, old: Stamp, new: Stamp, distance: Distance) -> Relation {
        let order = self.tables.order.lock();
        let forest = &order.forest;
        let learnt = &self.own.knowledge;
        if !new.conflicts_with(old) {
            let is_seen = learnt.seen.has(forest, old.ticket(), Level::Issued);
            return if is_seen { Relation::Before } else { Relation::Beside };
        }
        let is_in_cluster = distance == Distance::Dispatch
            && wave.cluster_index().is_some()
            && order.batch_of(old.ticket()).is_some_and(|batch| {
                wave.shares_cluster_with(wave.grid().id_at(batch.holder(old.ticket()).0))
            });
        let scope = if is_in_cluster { Scope::Workgroup } else { distance.scope() };
        if are_atomic(old, new, distance, scope) {
            return Relation::Beside;
        }
        let flaw = flaw(forest, (&self.holder.start, learnt), [old, new], distance, scope);
        flaw.map_or(Relation::Before, |flaw| Relation::Racing(distance, flaw))
    }

    /// Notes the races in a cell, unless the access only repeats a write. Gives its stamp.
    #[cold]
    fn weigh(
        &mut self,
        wave: &mut Wave,
        cell: &mut Cell,
        address: u64,
        new: Stamp,
        races: [Option<(Distance, Flaw)>; 3],
    ) -> Stamp {
        let racing = || cell.0.into_iter().zip(races).filter_map(|(old, race)| Some((old, race?)));
        let is_store =
            |it: Stamp| matches!(it.kind(), Kind::Repeat | Kind::Write | Kind::MaybeAtomic);
        let mut repeats = |old: Stamp, distance| {
            let mut words =
                [0, 4].into_iter().filter(|at| (old.bytes() & new.bytes()) >> at & 15 != 0);
            // Another thread may have left its stamp and not yet its value.
            distance != Distance::Workgroup && !self.tables.await_store(old.ticket())
                || words.all(|at| !wave.changes(Segment::Global, address + at))
        };
        let mut stores = racing().filter(|it| is_store(it.0) && is_store(new)).peekable();
        if stores.peek().is_some() && stores.all(|(old, (distance, _))| repeats(old, distance)) {
            for old in cell.0.iter_mut().filter(|old| is_store(**old)) {
                *old = old.without(new.bytes());
            }
            return new.with_kind(Kind::Repeat);
        }
        for (old, (distance, flaw)) in racing() {
            let address = address + u64::from((old.bytes() & new.bytes()).trailing_zeros());
            self.note(wave.number(), Conflict { address, old, distance, flaw });
        }
        new
    }

    fn note(&mut self, wave: u32, conflict: Conflict) {
        let old = conflict.old;
        let reader = match self.holder.own(old.ticket()) {
            Some(_) if self.stamp.kind().is_plain_read() => Some(wave),
            Some((other, _)) if old.kind().is_plain_read() => Some(other as u32),
            _ => None,
        };
        let is_kept = reader.filter(|&it| self.idle.contains(it)).is_some_and(|reader| {
            self.with_idle.iter().any(|(it, wave)| (it.old.site(), *wave) == (old.site(), reader))
                || self.with_idle.push((conflict, reader)).is_ok()
        });
        if !is_kept {
            conflict.note(&mut self.conflict);
        }
    }
}
