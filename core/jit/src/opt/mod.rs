//! Building a region's blocks. Each node is simplified as it is made, and equal nodes are made once.

mod alu;
mod file;
mod flushes;
mod fold;
mod links;
mod masks;
mod memory;
mod nans;
mod shape;

use core::hash::{Hash, Hasher};

use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::{Storage, Table};

use self::alu::Expansion;
use self::file::File;
pub use self::links::{Link, Mark};
pub use self::memory::Places;
use crate::facts::Facts;
use crate::ir::{BLOCK_NODES, Block, Chunks, Class, Node, Op, Order, Outcomes, Program, all_bits};
use crate::live::Live;
use crate::region::{Exit, Guess, Guesses, Reason};

/// The constant 0 of 32 bits, which most operands have some of.
const ZERO: Id = 1;
const RECENT: u32 = 1024;
/// A block should end once it has this many nodes, which leaves room for one more instruction.
const CROWDED: Id = 1024;

/// What is known of a node beside what it computes.
#[derive(Clone, Copy, Default)]
struct Insight {
    /// The bits that are zero, in every lane.
    zeros: u64,
    /// It is a scalar that depends on a vector.
    is_late: bool,
    /// The block is only right if this is no NaN.
    is_suspect: bool,
    /// A NaN in it would reach a value that a guard looks at.
    is_watched: bool,
    /// The guard that checks it.
    guard: Id,
    /// The last guard that has shown it to be at least a constant.
    at_least: Id,
    /// Its number in the finished block, or 0 if nothing needs it.
    kept_as: Id,
}

/// The block that is being built.
#[derive(Clone, Copy, Default)]
struct OpenBlock {
    pc: u64,
    facts: Facts,
    live: Live,
    /// A scalar with the lanes that its vectors matter in, so far.
    span: Id,
    /// The last EXEC that is part of that.
    spanned: Id,
    /// A mask of the active lanes that need a path for rare values.
    unusual: Id,
    /// An instruction of it has been seen to need one.
    expects_unusual: bool,
    /// One of its FMAs has been seen to add a NaN.
    expects_nans: bool,
    /// An operation has a path for NaNs that has not been recorded.
    has_suspects: bool,
    guards: u32,
}

/// The instruction that is being translated.
#[derive(Clone, Copy, Default)]
struct Site {
    pc: u64,
    avoided: Guesses,
    live_after: Live,
    /// EXEC is narrower than it was when the instruction began, and will be restored.
    is_narrowed: bool,
}

/// A region that is being built.
pub struct Builder<'w> {
    pub(crate) program: Program<'w>,
    nodes: Table<'w, Node, Id>,
    insights: Table<'w, Insight, Id>,
    /// The last node with each hash. An entry may be stale, so it is compared before use.
    recent: Table<'w, Id>,
    file: File<'w>,
    expansion: Expansion<'w>,
    block: OpenBlock,
    site: Site,
    /// How many simplifications are under way.
    depth: u8,
    /// Something had no room.
    pub(crate) is_full: bool,
}

/// A quick hash, for keys that nobody chooses.
pub(crate) struct Mixer(pub u64);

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

impl<'w> Builder<'w> {
    pub(crate) fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            program: Program::carve(storage)?,
            nodes: Table::carve(storage, BLOCK_NODES)?,
            insights: Table::carve(storage, BLOCK_NODES)?,
            recent: Table::carve(storage, RECENT as usize)?,
            file: File::carve(storage)?,
            expansion: Expansion::carve(storage)?,
            block: OpenBlock::default(),
            site: Site::default(),
            depth: 0,
            is_full: false,
        })
    }

    pub(crate) fn clear(&mut self, chunks: Chunks) {
        self.program.clear(chunks);
        self.recent.reset(RECENT);
        self.file.clear();
        self.is_full = false;
    }

    /// Whether something has had no room, so that the region cannot be finished.
    pub fn is_full(&self) -> bool {
        self.is_full || self.program.data.is_full
    }

    /// Begins a block at `pc`, where these facts hold and these registers are live. Gives its number.
    pub fn begin_block(&mut self, pc: u64, facts: Facts, live: &Live) -> u32 {
        self.nodes.reset(1);
        self.insights.reset(1);
        self.push(Node::default(), u64::MAX);
        self.block = OpenBlock { pc, facts, live: *live, ..OpenBlock::default() };
        self.site = Site { pc, live_after: *live, ..Site::default() };
        self.file.begin(facts.among(&self.program.facts));
        self.program.blocks.count()
    }

    /// Begins an instruction, about which these guesses are not to be made.
    pub fn begin_instruction(&mut self, pc: u64, avoided: Guesses, live_after: &Live) {
        self.site = Site { pc, avoided, live_after: *live_after, is_narrowed: false };
        self.block.expects_unusual |= avoided.contains(Guess::Usual);
        self.block.expects_nans |= avoided.contains(Guess::Numbers);
    }

    /// Whether the block is so long that it should end before the next instruction.
    pub fn is_crowded(&self) -> bool {
        self.nodes.count() > CROWDED
    }

    /// Whether the block has made a guess.
    pub fn has_guards(&self) -> bool {
        self.block.guards != 0
    }

    /// Ends the block, whose registers have been [committed](Self::commit). It takes `retired` from
    /// the fuel, and goes by its first [`Link`] unless there is a condition and that is zero.
    pub fn end_block(&mut self, condition: Option<Id>, retired: u32) {
        let condition = condition.unwrap_or(0);
        let has_vectors = self.mark_needed([condition, 0]);
        let is_whole = self.block.span == 0 || self.has_all_lanes(self.block.span);
        let span = if has_vectors && !is_whole { self.block.span } else { 0 };
        if span != 0 {
            self.mark_needed([condition, span]);
        }
        let first_node = self.program.nodes.count();
        let mut count = 0;
        self.insights[0].kept_as = 0;
        for id in 0..self.nodes.count() {
            if id == 0 || self.insights[id].kept_as != 0 {
                let inputs = self.nodes[id].inputs.map(|input| self.insights[input].kept_as);
                self.is_full |=
                    self.program.nodes.push(Node { inputs, ..self.nodes[id] }).is_none();
                self.insights[id].kept_as = count;
                count += 1;
            }
        }
        let block = Block {
            first_node,
            nodes: self.program.nodes.count() - first_node,
            span: self.insights[span].kept_as,
            condition: self.insights[condition].kept_as,
            retired,
            ..Block::default()
        };
        self.is_full |= self.program.blocks.push(block).is_none();
    }

    /// Marks what the block's effects and these nodes need. Tells whether any of it is a vector.
    fn mark_needed(&mut self, wanted: [Id; 2]) -> bool {
        wanted.into_iter().for_each(|id| self.insights[id].kept_as = 1);
        let mut has_vectors = false;
        for id in (1..self.nodes.count()).rev() {
            let node = self.nodes[id];
            if node.is_root() || self.insights[id].kept_as != 0 {
                let outputs = if let Op::Call { outputs } = node.op { outputs.into() } else { 0 };
                (id..=id + outputs).for_each(|it| self.insights[it].kept_as = 1);
                node.inputs.into_iter().for_each(|input| self.insights[input].kept_as = 1);
                has_vectors |= node.class != Class::Scalar;
            }
        }
        has_vectors
    }

    /// Appends a node, even if there is an equal one.
    #[inline(always)]
    fn push(&mut self, node: Node, zeros: u64) -> Id {
        let is_late = matches!(node.op, Op::Pack | Op::ReadLane)
            || node.inputs.iter().any(|&input| self.insights[input].is_late);
        let zeros = zeros | !all_bits(node.wide);
        self.insights.push(Insight { zeros, is_late, ..Insight::default() });
        let id = self.nodes.push(node);
        self.is_full |= id.is_none();
        id.unwrap_or(0)
    }

    /// The node of a value that depends on nothing but its inputs, and has these bits zero.
    fn pure(&mut self, node: Node, zeros: u64) -> Id {
        let inputs = node.inputs.iter().fold(0, |all, &input| all << 16 | u64::from(input));
        let bits = node.bits.wrapping_mul(0x2545_f491_4f6c_dd1d);
        let mut mixer = Mixer(inputs ^ bits ^ bits >> 32 ^ u64::from(node.wide) << 50);
        node.op.hash(&mut mixer);
        let hash = mixer.finish() as u32 % RECENT;
        let known = self.recent[hash];
        if known != 0 && self.nodes.get(usize::from(known)) == Some(&node) {
            self.insights[known].zeros |= zeros;
            return known;
        }
        self.recent[hash] = self.push(node, zeros);
        self.recent[hash]
    }

    /// The same 32 or 64 bits in every lane.
    #[inline]
    pub fn constant(&mut self, bits: u64, wide: bool) -> Id {
        let bits = bits & all_bits(wide);
        if bits == 0 && !wide {
            return ZERO;
        }
        self.pure(Node { wide, bits, ..Node::default() }, !bits)
    }

    /// A constant of a value's width.
    pub fn constant_like(&mut self, id: Id, bits: u64) -> Id {
        self.constant(bits, self.nodes[id].wide)
    }

    /// The bits of a constant.
    #[inline(always)]
    pub fn value(&self, id: Id) -> Option<u64> {
        (self.nodes[id].op == Op::Constant).then_some(self.nodes[id].bits)
    }

    /// Whether all lanes share a value.
    #[inline(always)]
    pub fn is_scalar(&self, id: Id) -> bool {
        self.nodes[id].class == Class::Scalar
    }

    /// The bits of a value that may be ones.
    #[inline(always)]
    fn ones(&self, id: Id) -> u64 {
        !self.insights[id].zeros
    }

    /// The most that a word can be, by its bits.
    pub fn upper_bound(&self, id: Id) -> u32 {
        self.ones(id) as u32
    }

    /// Whether the instruction may make a guess.
    pub fn may_guess(&self, guess: Guess) -> bool {
        !self.site.avoided.contains(guess)
    }

    /// Guesses that a scalar condition holds, or that a mask has every active lane. Gives a guard
    /// that stands for this guess and for the guard `after`, which may be 0.
    pub fn guess(&mut self, guess: Guess, condition: Id, after: Id) -> Id {
        let distance = self.site.pc.wrapping_sub(self.block.pc) as i32;
        let condition = self.in_all_active(condition);
        self.guard(condition, after, Reason::Wrong(guess, distance))
    }

    /// Guesses that a signed scalar of 64 bits is at least so much, unless the block has guessed more.
    pub fn guess_at_least(&mut self, guess: Guess, value: Id, least: i64, after: Id) -> Id {
        let known = self.insights[value].at_least;
        let [condition, earlier, _] = self.nodes[known].inputs;
        let bound = self.nodes[self.nodes[condition].inputs[1]].bits as i64;
        if known != 0 && bound >= least && (after == 0 || earlier == after) {
            return known;
        }
        let bound = self.constant(least as u64, true);
        let holds = self.compare(Order::Signed, Outcomes::AT_LEAST, value, bound);
        let guard = self.guess(guess, holds, after);
        if self.nodes[holds].inputs == [value, bound, 0]
            && self.nodes[holds].op == Op::Compare(Order::Signed, Outcomes::AT_LEAST)
        {
            self.insights[value].at_least = guard;
        }
        guard
    }

    fn guard(&mut self, condition: Id, after: Id, reason: Reason) -> Id {
        let known = self.insights[condition].guard;
        if self.value(condition) == Some(1) {
            return after;
        } else if known != 0 && (after == 0 || self.nodes[known].inputs[1] == after) {
            return known;
        }
        let OpenBlock { pc, facts, .. } = self.block;
        let last = self.program.exits.count().wrapping_sub(1);
        let is_same = |exit: &Exit| exit.reason == reason && self.has_guards();
        let exit = match self.program.exits.last() {
            Some(exit) if is_same(exit) => last,
            _ => self.exit(pc, reason, facts),
        };
        let node = Node::new(Op::Guard, Class::Scalar, false, [condition, after]);
        self.insights[condition].guard = self.push(node.with(exit.into()), 0);
        self.block.guards += 1;
        self.insights[condition].guard
    }

    /// Takes a scalar of 64 bits from the fuel, beside what the block's end takes.
    pub fn spend(&mut self, amount: Id) {
        self.push(Node::new(Op::Spend, Class::Scalar, true, [amount]), 0);
    }

    /// The fuel when the block began.
    pub fn fuel(&mut self) -> Id {
        self.pure(Node::new(Op::Fuel, Class::Scalar, true, []), 0)
    }
}
