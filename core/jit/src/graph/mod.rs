//! The values and effects of a stretch of code with no calls, in the order in which they happen.
//!
//! A node stands for a whole wave. One that `varies` becomes an x86 instruction for each *chunk* of
//! 16 lanes. Equal nodes are made once.

mod fold;
pub mod node;
mod vectors;

use core::hash::{Hash, Hasher};
use core::ops::Index;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::{Storage, Table};

use node::{Class, Node, Op};

pub const MAX_NODES: usize = 4096;
/// The constant 0 of 32 bits, which most operands have some of.
pub const ZERO: Id = 1;
const RECENT: usize = 1024;

pub struct Graph<'w> {
    nodes: Table<'w, Node, u16>,
    /// The last node with each hash. An entry may be stale, so it is compared before use.
    recent: [Id; RECENT],
    /// The first node of the step being recorded.
    pub step_start: Id,
    /// A wave has 64 lanes.
    pub is_wave64: bool,
    /// Some node had no room.
    pub is_full: bool,
}

impl Index<Id> for Graph<'_> {
    type Output = Node;

    #[inline(always)]
    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

/// A quick hash, for keys that nobody chooses.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = self.0.rotate_left(7) ^ bits;
    }

    fn write_usize(&mut self, bits: usize) {
        self.write_u64(bits as u64);
    }

    fn finish(&self) -> u64 {
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48
    }
}

impl<'w> Graph<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        let nodes = Table::carve(storage, MAX_NODES)?;
        Some(Self { nodes, recent: [0; _], step_start: 0, is_wave64: true, is_full: false })
    }

    /// Leaves only [`ZERO`], and node 0, which stands for an input that a node does not have.
    pub fn clear(&mut self) {
        self.nodes.reset(1);
        self.step_start = self.push(Node { zeros: u64::MAX, ..Node::default() });
    }

    pub fn len(&self) -> Id {
        self.nodes.count()
    }

    pub fn chunks(&self) -> u16 {
        if self.is_wave64 { 4 } else { 2 }
    }

    /// Appends a node, even if there is an equal one.
    #[inline(always)]
    pub fn push(&mut self, node: Node) -> Id {
        let id = self.nodes.push(node);
        self.is_full |= id.is_none();
        id.unwrap_or(0)
    }

    /// The node of a value that depends on nothing but its inputs.
    #[inline(always)]
    pub fn pure(&mut self, mut node: Node) -> Id {
        if node.class != Class::Scalar {
            node.varies |= node.inputs.iter().any(|&input| self[input].varies);
        }
        let inputs = node.inputs.iter().fold(0, |all, &input| all << 16 | u64::from(input));
        let mut mixer = Mixer(inputs ^ node.bits.rotate_left(23) ^ u64::from(node.wide) << 60);
        node.op.hash(&mut mixer);
        let hash = mixer.finish() as usize % RECENT;
        let known = self.recent[hash];
        if known == 0 || self.nodes.get(usize::from(known)) != Some(&node) {
            self.recent[hash] = self.push(node);
        }
        self.recent[hash]
    }

    #[inline]
    pub fn constant(&mut self, bits: u64, wide: bool) -> Id {
        let bits = bits & node::all_bits(wide);
        if bits == 0 && !wide {
            return ZERO;
        }
        self.pure(Node { wide, bits, zeros: !bits, ..Node::default() })
    }

    #[inline(always)]
    pub fn value(&self, id: Id) -> Option<u64> {
        (self[id].op == Op::Constant).then_some(self[id].bits)
    }

    #[inline(always)]
    pub fn is_scalar(&self, id: Id) -> bool {
        self[id].class == Class::Scalar
    }
}
