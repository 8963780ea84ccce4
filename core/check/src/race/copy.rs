//! Copies and fills that no kernel makes, against the stamps that are there.

use core::ops::Range;

use rocjitsu_isa::Scope;

use super::RaceChecker;
use super::knowledge::Knowledge;
use super::memory::Conflict;
use super::order::Order;
use super::shadow::{Full, Outcome, Visitor, pieces};
use super::stamp::{Cell, Kind, Stamp};
use super::tickets::Ticket;
use super::verdict::flaw;

/// A copy, from when the host asks for it until it is done. Zeros are one that is not followed.
#[derive(Debug, Default)]
pub struct CopyOrder {
    agent: u32,
    serial: u64,
    /// That of its accesses since it last set a flag, or 0.
    ticket: Ticket,
}

impl CopyOrder {
    /// Whether it is still followed. C may pass one that has ended, or any other bytes.
    fn is_live(&self, order: &Order) -> bool {
        let agent = order.agents.get(self.agent as usize);
        self.serial != 0 && agent.is_some_and(|it| it.origin.serial == self.serial)
    }
}

impl RaceChecker<'_> {
    /// Says that the host asks for a copy, which comes after what the host has seen so far.
    /// Findings tell copies apart by their tags.
    pub fn begin_copy(&self, tag: u64) -> CopyOrder {
        let mut order = self.tables.order.lock();
        let Ok(agent) = order.add_agent(&self.tables.shadow, self.gpu) else {
            return CopyOrder::default();
        };
        order.agents[agent].origin.tag = tag;
        CopyOrder { agent, serial: order.agents[agent].origin.serial, ticket: 0 }
    }

    /// Says that it has waited for the signal's value or the flag at an address.
    pub fn copy_acquires(&self, copy: &CopyOrder, address: u64) {
        let order = &mut *self.tables.order.lock();
        if copy.is_live(order) {
            let past = order.past_of(&self.tables.shadow, address);
            order.agents[copy.agent].start.join(&mut order.forest, &past);
        }
    }

    /// Says that it is about to write one.
    pub fn copy_releases(&self, copy: &mut CopyOrder, address: u64) {
        let order = &mut *self.tables.order.lock();
        if copy.is_live(order) {
            let end = order.end_of(copy.agent);
            order.agents[copy.agent].start.join(&mut order.forest, &end);
            order.publish(&self.tables.shadow, address, &end);
            copy.ticket = 0;
        }
    }

    /// Says that it is done or given up. With `is_awaited`, the host knows that.
    pub fn end_copy(&self, copy: CopyOrder, is_awaited: bool) {
        let order = &mut *self.tables.order.lock();
        if copy.is_live(order) {
            if is_awaited {
                let end = order.end_of(copy.agent);
                order.host.join(&mut order.forest, &end);
            }
            order.remove_agent(copy.agent);
        }
    }

    /// Says that it reads or writes some bytes, and reports a race with an earlier access.
    pub fn copy_accesses(&self, copy: &mut CopyOrder, range: Range<u64>, writes: bool) {
        let kind = if writes { Kind::Write } else { Kind::Read };
        match self.stamp_copy(copy, range.clone(), kind) {
            Ok(None) => {}
            Ok(Some(conflict)) => {
                let tag = self.tables.order.lock().agents[copy.agent].origin.tag;
                self.report_race_of_copy(tag, kind, conflict);
            }
            Err(Full) => self.give_up(None, range.start),
        }
    }

    fn stamp_copy(
        &self,
        copy: &mut CopyOrder,
        range: Range<u64>,
        kind: Kind,
    ) -> Result<Option<Conflict>, Full> {
        let agent = {
            let mut order = self.tables.order.lock();
            if !copy.is_live(&order) || order.has_overflowed() {
                return Err(Full);
            } else if copy.ticket == 0 {
                copy.ticket = order.ticket_for_copy(copy.agent)?;
            }
            order.agents[copy.agent]
        };
        let stamp = Stamp::new(copy.ticket, 0, Scope::System, kind);
        let mut conflict = None;
        let mut step = |mut cell: Cell, address: u64, bytes: u8| {
            let new = stamp.with_bytes(bytes);
            let overlaps =
                |old: &&mut Stamp| old.bytes() & bytes != 0 && old.with_bytes(0) != stamp;
            for old in cell.0.iter_mut().filter(overlaps) {
                let order = self.tables.order.lock();
                let Some(batch) = order.batch_of(old.ticket()) else { continue };
                let distance = agent.origin.distance_to(&batch.origin);
                let known = (&agent.start, &Knowledge::default());
                let is_own = old.ticket() == copy.ticket;
                match flaw(&order.forest, known, [*old, new], distance, distance.scope())
                    .filter(|_| !is_own)
                {
                    None if new.is_as_strict_as(*old) => *old = old.without(bytes),
                    Some(flaw) if new.conflicts_with(*old) => {
                        let address = address + u64::from((old.bytes() & bytes).trailing_zeros());
                        Conflict { address, old: *old, distance, flaw }.note(&mut conflict);
                    }
                    _ => {}
                }
            }
            cell.keep(new, copy.ticket);
            cell
        };
        let visitor = if kind.writes() { Visitor::Writer } else { Visitor::Reader(0) };
        let mut last = None;
        for piece in pieces(range) {
            let block = self.tables.shadow.block(piece.start)?;
            block.update_in_bulk(piece, visitor, |old, address, bytes| {
                let cell = match last {
                    Some((same, new)) if same == (old, bytes) => new,
                    _ => last.insert(((old, bytes), step(old, address, bytes))).1,
                };
                Outcome { cell, holds_anywhere: true, is_settled: false }
            })?;
        }
        Ok(conflict)
    }
}
