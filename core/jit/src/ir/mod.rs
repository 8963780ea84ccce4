//! A region as the back ends get it: blocks of nodes, each of which stands for a whole wave.
//!
//! No value passes from one block to the next except through the register file and the wave's
//! bases. A block is a transaction: all its guards come before its first effect, so a wave whose
//! guard fails is just as it was when the block began.

mod node;
mod pattern;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::{Asserted, Storage, Table};

pub use self::node::{Class, Node, Nodes, Op, Order, Outcomes, Space, all_bits};
pub use self::pattern::{Chunks, FLAT, Layout, PIECE_BYTES, Pattern, Patterns, Words, hash};
use crate::data::Data;
use crate::facts::Fact;
use crate::region::{Entry, Exit};

/// The most nodes of a block.
pub const BLOCK_NODES: usize = 4096;

/// Where a wave goes after a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// To the block with this number.
    Block(u32),
    /// Out, by the exit with this number.
    Exit(u32),
}

impl Default for Target {
    fn default() -> Self {
        Self::Exit(0)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub first_node: u32,
    pub nodes: u32,
    /// A scalar with a bit for each lane that the block's vectors matter in, or 0 for all lanes.
    pub span: Id,
    /// It takes the second target if this scalar is zero. With none, it takes the first.
    pub condition: Id,
    /// What it takes from the fuel.
    pub retired: u32,
    pub targets: [Target; 2],
    /// Where its back end has put it.
    pub position: u32,
}

/// The tables of the region that is being compiled.
pub struct Program<'w> {
    pub chunks: Chunks,
    pub nodes: Table<'w, Node>,
    pub blocks: Table<'w, Block>,
    pub entries: Table<'w, Entry>,
    pub exits: Table<'w, Exit>,
    pub facts: Table<'w, Fact>,
    pub patterns: Patterns<'w>,
    pub data: Data<'w>,
}

impl<'w> Program<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            chunks: Chunks { lanes: 64, width: 1 },
            nodes: Table::carve(storage, 96 << 10)?,
            blocks: Table::carve(storage, 8 << 10)?,
            entries: Table::carve(storage, 8 << 10)?,
            exits: Table::carve(storage, 16 << 10)?,
            facts: Table::carve(storage, 128 << 10)?,
            patterns: Patterns::carve(storage)?,
            data: Data::carve(storage)?,
        })
    }

    pub fn clear(&mut self, chunks: Chunks) {
        self.chunks = chunks;
        self.nodes.truncate(0);
        self.blocks.truncate(0);
        self.entries.truncate(0);
        self.exits.truncate(0);
        self.facts.truncate(0);
        self.patterns.clear();
        self.data.clear();
    }
}

impl Block {
    /// Its nodes, among those of its program.
    pub fn nodes_in<'n>(&self, all: &'n [Node]) -> Nodes<'n> {
        let own = self.first_node as usize..(self.first_node + self.nodes) as usize;
        Nodes(all.get(own).asserted().unwrap_or_default())
    }
}
