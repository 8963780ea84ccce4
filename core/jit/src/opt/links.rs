//! The ways into, between and out of blocks, and the facts that hold along them.

use rocjitsu_semantics::registers::Row;

use super::Builder;
use crate::facts::{Fact, Facts};
use crate::ir::{Order, Outcomes, Target};
use crate::live::{Live, RowSet};
use crate::region::{Entry, Exit, Reason, Start};

/// A way on that has yet to be given its target.
#[derive(Clone, Copy, Debug)]
pub enum Link {
    /// From a block, if it has no condition or that holds.
    Taken(u32),
    /// From a block whose condition is zero.
    NotTaken(u32),
    /// From an exit, for a wave that comes back.
    Resume(u32),
}

impl Default for Link {
    fn default() -> Self {
        Self::Taken(0)
    }
}

/// How much of a region had been built at some moment between two blocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    nodes: u32,
    blocks: u32,
    entries: u32,
    exits: u32,
    data: u32,
}

impl Builder<'_> {
    /// Adds an exit at which these facts hold, and gives its number.
    pub fn exit(&mut self, pc: u64, reason: Reason, facts: Facts) -> u32 {
        let number = self.program.exits.push(Exit { pc, reason, resume: None, facts });
        self.is_full |= number.is_none();
        number.unwrap_or(0)
    }

    /// Lets waves come to the open block from elsewhere. See [`Entry`].
    pub fn entry(&mut self, pc: u64, idle: u32, label: u8) {
        let start = Start { position: self.program.blocks.count(), label };
        let entry = Entry { pc, idle, start, facts: self.block.facts };
        self.is_full |= self.program.entries.push(entry).is_none();
    }

    /// Has a wave with no fuel leave at the start of the open block, and resume there.
    pub fn safepoint(&mut self, label: u8) {
        let fuel = self.fuel();
        let none = self.constant(0, true);
        let has_fuel = self.compare(Order::Signed, Outcomes::GREATER, fuel, none);
        let guard = self.guard(has_fuel, 0, Reason::Fuel);
        let exit = self.nodes[guard].bits as u32;
        self.link(Link::Resume(exit), Target::Block(self.program.blocks.count()), label);
    }

    /// Gives a link its target. `label` is for the [`Start`] that it may make.
    pub fn link(&mut self, link: Link, target: Target, label: u8) {
        match (link, target) {
            _ if self.is_full => {}
            (Link::Taken(block), _) => self.program.blocks[block].targets[0] = target,
            (Link::NotTaken(block), _) => self.program.blocks[block].targets[1] = target,
            (Link::Resume(exit), Target::Block(position)) => {
                self.program.exits[exit].resume = Some(Start { position, label });
            }
            (Link::Resume(exit), Target::Exit(_)) => self.program.exits[exit].resume = None,
        }
    }

    /// What both say of the live registers. If that is all that `first` says, it is `first`.
    /// For the head of a loop it `widens`, so that few rounds reach facts that hold in all.
    pub fn meet(&mut self, first: Facts, second: Facts, live: &Live, widens: bool) -> Facts {
        let facts = first.meet(second, live, widens, &mut self.program.facts);
        self.is_full |= facts.is_none();
        facts.unwrap_or_default()
    }

    /// The number that the next block will have.
    pub fn next_block(&self) -> u32 {
        self.program.blocks.count()
    }

    /// The live registers that are lazy in `from`, and not in `to`.
    fn missing(&self, from: Facts, to: Facts, live: &Live) -> RowSet {
        let all = &self.program.facts;
        let is_lazy = |place| to.among(all).iter().any(|it| it.place == place && it.is_lazy);
        let mut missing = RowSet::default();
        for fact in from.among(all).iter().filter(|it| it.is_lazy && !is_lazy(it.place)) {
            Fact::register(fact)
                .into_iter()
                .filter(|&it| live.has_row(it))
                .for_each(|it| missing.insert(it));
        }
        missing
    }

    /// Whether a wave has to have rows written on its way from some facts to others.
    pub fn needs_adapting(&self, from: Facts, to: Facts, live: &Live) -> bool {
        self.missing(from, to, live) != RowSet::default()
    }

    /// Builds a block that writes those, if there are any. Gives its number.
    pub fn adapt(&mut self, from: Facts, to: Facts, live: &Live) -> Option<u32> {
        let missing = self.missing(from, to, live);
        missing.iter().next()?;
        let block = self.begin_block(0, from, live);
        missing.iter().for_each(|number| self.flush(Row::register(number)));
        self.commit(live);
        self.end_block(None, 0);
        Some(block)
    }

    /// The moment, for [`Self::rewind`].
    pub fn mark(&self) -> Mark {
        let program = &self.program;
        Mark {
            nodes: program.nodes.count(),
            blocks: program.blocks.count(),
            entries: program.entries.count(),
            exits: program.exits.count(),
            data: program.data.len() as u32,
        }
    }

    /// Forgets the blocks, entries, exits and data since a moment. Facts stay.
    pub fn rewind(&mut self, mark: Mark) {
        let program = &mut self.program;
        program.nodes.truncate(mark.nodes);
        program.blocks.truncate(mark.blocks);
        program.entries.truncate(mark.entries);
        program.exits.truncate(mark.exits);
        program.data.truncate(mark.data as usize);
    }
}
