//! The portable back end, which keeps a region's nodes and computes them one after another.
//!
//! It knows nothing of stages, chunks or registers, so it is what the others are compared with.

use core::array;
use core::mem::MaybeUninit;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicU8, AtomicU32, AtomicU64};

use rocjitsu_semantics::lanes::{Id, Primitive};
use rocjitsu_slots::Asserted;

use crate::ir::{Block, Class, Node, Nodes, Op, Program, Target, Words};
use crate::region::{Region, Span};
use crate::runner::{Arguments, Function};

/// The low words of a node's lanes, and then the high ones. A scalar has only the first of each.
#[repr(align(64))]
pub struct Value(#[expect(dead_code, reason = "it is reached through pointers")] [Words; 2]);

/// Moves a program's nodes and blocks into its data, and gives the place of the blocks.
pub fn keep(program: &mut Program) -> Span {
    let Program { nodes, blocks, patterns, data, .. } = program;
    for node in nodes.iter_mut() {
        if matches!(node.op, Op::Shaped | Op::Load { .. } | Op::Store { .. }) {
            *node = node.at(node.displacement(), data.constant(&patterns[node.pattern()].words));
        }
    }
    let first = data.extend(nodes.iter().copied());
    for (block, number) in blocks.iter_mut().zip(0..) {
        block.first_node = first + block.first_node * size_of::<Node>() as u32;
        block.position = number;
    }
    Span(data.extend(blocks.iter().copied()), size_of_val(&***blocks) as u32)
}

/// Runs a wave from a block on, and gives its exit and the fuel that is left. `spaces` are in the
/// order of [`Space`](crate::Space).
///
/// # Safety
/// As for [`Runner::run`](crate::Runner::run).
#[inline(never)]
pub unsafe fn evaluate(
    region: Region,
    mut number: u32,
    spaces: [*mut u8; 4],
    lanes: usize,
    fuel: i64,
    values: &mut [MaybeUninit<Value>],
) -> (usize, i64) {
    let mut evaluator = Evaluator { region, nodes: Nodes(&[]), spaces, lanes, fuel, values };
    loop {
        // SAFETY: `keep` put blocks and their nodes there, and the rest is the caller's promise.
        let target = unsafe {
            let block: &Block =
                region.value(region.header().code.0 + number * size_of::<Block>() as u32);
            evaluator.nodes = Nodes(region.values(block.first_node, block.nodes));
            evaluator.block(block)
        };
        match target {
            Target::Block(next) => number = next,
            Target::Exit(exit) => return (exit as usize, evaluator.fuel),
        }
    }
}

struct Evaluator<'e> {
    region: Region,
    nodes: Nodes<'e>,
    spaces: [*mut u8; 4],
    lanes: usize,
    fuel: i64,
    values: &'e mut [MaybeUninit<Value>],
}

/// Reads up to four bytes, or eight, as relaxed atomics.
unsafe fn load(host: *mut u8, bytes: usize) -> u64 {
    // SAFETY: the caller vouches for the bytes, and each atomic is aligned.
    unsafe {
        match bytes {
            4 if host.cast::<u32>().is_aligned() => {
                AtomicU32::from_ptr(host.cast()).load(Relaxed).into()
            }
            8 if host.cast::<u64>().is_aligned() => AtomicU64::from_ptr(host.cast()).load(Relaxed),
            _ => (0..bytes).rfold(0, |all, byte| {
                all << 8 | u64::from(AtomicU8::from_ptr(host.add(byte)).load(Relaxed))
            }),
        }
    }
}

/// The reverse of [`load`].
unsafe fn store(host: *mut u8, bytes: usize, bits: u64) {
    // SAFETY: as in `load`.
    unsafe {
        match bytes {
            4 if host.cast::<u32>().is_aligned() => {
                AtomicU32::from_ptr(host.cast()).store(bits as u32, Relaxed)
            }
            8 if host.cast::<u64>().is_aligned() => {
                AtomicU64::from_ptr(host.cast()).store(bits, Relaxed)
            }
            _ => (0..bytes.min(8)).for_each(|byte| {
                AtomicU8::from_ptr(host.add(byte)).store((bits >> (8 * byte)) as u8, Relaxed)
            }),
        }
    }
}

impl Evaluator<'_> {
    fn place(&mut self, id: Id) -> *mut Value {
        // The builder keeps a block within the values.
        debug_assert!(usize::from(id) < self.values.len());
        self.values.as_mut_ptr().wrapping_add(id.into()).cast()
    }

    /// One lane of an earlier node.
    #[inline(always)]
    fn lane(&self, id: Id, lane: usize) -> u64 {
        let node = &self.nodes[id];
        let lane = if node.class == Class::Scalar { 0 } else { lane % 64 };
        let Some(value) = self.values.get(usize::from(id)).asserted().filter(|_| id != 0) else {
            return 0;
        };
        // SAFETY: `set` or a call has written these words.
        unsafe {
            let words = value.as_ptr().cast::<u32>();
            let high = if node.wide { words.add(64 + lane).read() } else { 0 };
            u64::from(high) << 32 | u64::from(words.add(lane).read())
        }
    }

    #[inline(always)]
    fn set(&mut self, id: Id, value: impl Fn(&Self, usize) -> u64) {
        let lanes = if self.nodes[id].class == Class::Scalar { 1 } else { self.lanes };
        let words = self.place(id).cast::<u32>();
        for lane in 0..lanes.min(64) {
            let bits = value(self, lane);
            // SAFETY: a value has two words for each lane.
            unsafe {
                words.add(lane).write(bits as u32);
                words.add(64 + lane).write((bits >> 32) as u32);
            }
        }
    }

    /// Where a lane's value is, for a load or a store.
    fn host(&self, node: &Node, lane: usize) -> *mut u8 {
        let offset = if node.op == Op::Read { 0 } else { self.pattern(node)[lane % 64] };
        let address = self.lane(node.inputs[0], 0).wrapping_add_signed(node.displacement().into());
        core::ptr::with_exposed_provenance_mut(address.wrapping_add(offset.into()) as usize)
    }

    fn pattern(&self, node: &Node) -> &Words {
        // SAFETY: `keep` put the words there.
        unsafe { self.region.value(node.pattern()) }
    }

    /// # Safety
    /// As for [`evaluate`], as in the next two.
    unsafe fn block(&mut self, block: &Block) -> Target {
        let nodes = self.nodes;
        // A put replaces what its block reads, so all values come first.
        for id in nodes.ids().filter(|&id| !nodes[id].is_root() || nodes[id].op == Op::Guard) {
            let node = &nodes[id];
            if node.op == Op::Guard && self.lane(node.inputs[0], 0) == 0 {
                return Target::Exit(node.bits as u32);
            }
            // SAFETY: the caller's promise.
            unsafe { self.compute(id) };
        }
        for is_put in [true, false] {
            let is_due = |op| matches!(op, Op::Put(_) | Op::PutRow { .. } | Op::Spend) == is_put;
            // SAFETY: the caller's promise.
            nodes
                .ids()
                .filter(|&id| is_due(nodes[id].op))
                .for_each(|id| unsafe { self.affect(id) });
        }
        self.fuel -= i64::from(block.retired);
        block.targets[usize::from(block.condition != 0 && self.lane(block.condition, 0) == 0)]
    }

    unsafe fn compute(&mut self, id: Id) {
        let nodes = self.nodes;
        let node = &nodes[id];
        let [a, b, c] = node.inputs;
        let bytes = 4 << u8::from(node.wide);
        let at =
            |space: crate::Space| self.spaces[space as usize % 4].wrapping_add(node.bits as usize);
        // SAFETY: the caller's promise covers the spaces, and the guards host memory.
        unsafe {
            match node.op {
                Op::Constant => self.set(id, |_, _| node.bits),
                Op::Get(space) => {
                    let bits = load(at(space), bytes);
                    self.set(id, |_, _| bits);
                }
                Op::Address(space) => {
                    let address = at(space).expose_provenance();
                    self.set(id, |_, _| address as u64);
                }
                Op::Fuel => self.set(id, |it, _| it.fuel as u64),
                Op::Read => self.set(id, |it, _| load(it.host(node, 0), bytes)),
                Op::Apply(primitive) => {
                    let by_result = matches!(primitive, Primitive::Select);
                    let wide = if by_result { node.wide } else { nodes[a].wide };
                    self.set(id, |it, lane| {
                        primitive.evaluate(wide, [a, b, c].map(|input| it.lane(input, lane)))
                    });
                }
                Op::Compare(order, outcomes) => self.set(id, |it, lane| {
                    outcomes.hold(order, nodes[a].wide, [it.lane(a, lane), it.lane(b, lane)]).into()
                }),
                Op::Extreme(order, outcomes) => self.set(id, |it, lane| {
                    let inputs = [it.lane(a, lane), it.lane(b, lane)];
                    inputs[usize::from(!outcomes.hold(order, false, inputs))]
                }),
                Op::CountOnes => self.set(id, |it, _| it.lane(a, 0).count_ones().into()),
                Op::Not => self.set(id, |it, lane| it.lane(a, lane) ^ 1),
                Op::Pack => self.set(id, |it, _| {
                    (0..it.lanes).rfold(0, |bits, lane| bits << 1 | it.lane(a, lane))
                }),
                Op::Unpack => self.set(id, |it, lane| it.lane(a, 0) >> (lane % 64) & 1),
                Op::Row => {
                    let row = at(crate::Space::File).cast::<u32>();
                    self.set(id, |_, lane| row.add(lane).read().into());
                }
                Op::Shaped => {
                    self.set(id, |it, lane| it.lane(a, 0) + u64::from(it.pattern(node)[lane % 64]))
                }
                Op::ReadLane | Op::Permute => {
                    self.set(id, |it, lane| it.lane(a, it.lane(b, lane) as usize))
                }
                Op::Load { bytes, word } => self.set(id, |it, lane| {
                    load(it.host(node, lane).add(4 * usize::from(word)), bytes.min(4).into())
                }),
                Op::Gather => self.set(id, |it, lane| {
                    let address = it.lane(a, 0).wrapping_add(it.lane(c, lane));
                    load(core::ptr::with_exposed_provenance_mut(address as usize), 4)
                }),
                Op::Call { outputs } => {
                    let outputs = id + 1..id + 1 + Id::from(outputs);
                    outputs.clone().for_each(|output| self.set(output, |_, _| 0));
                    self.call(node, outputs);
                }
                _ => {}
            }
        }
    }

    unsafe fn affect(&mut self, id: Id) {
        let nodes = self.nodes;
        let node = &nodes[id];
        let [a, list, _] = node.inputs;
        let at =
            |space: crate::Space| self.spaces[space as usize % 4].wrapping_add(node.bits as usize);
        // SAFETY: as in `compute`.
        unsafe {
            match node.op {
                Op::Put(space) => store(at(space), 4 << u8::from(node.wide), self.lane(a, 0)),
                Op::PutRow { .. } => {
                    let row = at(crate::Space::File).cast::<u32>();
                    (0..self.lanes).for_each(|lane| row.add(lane).write(self.lane(a, lane) as u32));
                }
                Op::Spend => self.fuel -= self.lane(a, 0) as i64,
                Op::Store { bytes } => {
                    core::sync::atomic::fence(core::sync::atomic::Ordering::Release);
                    for lane in 0..self.lanes {
                        let words = nodes.members(list).zip([0, 32]);
                        let value = words
                            .fold(0, |all, (word, shift)| all | self.lane(word, lane) << shift);
                        store(self.host(node, lane), bytes.into(), value);
                    }
                }
                Op::Effect => {
                    let result = self.call(node, 0..0);
                    self.set(id, |_, _| result.into());
                }
                _ => {}
            }
        }
    }

    unsafe fn call(&mut self, node: &Node, outputs: core::ops::Range<Id>) -> u32 {
        let nodes = self.nodes;
        let mut members = nodes.members(node.inputs[0]).chain(outputs);
        let arguments: Arguments = array::from_fn(|_| match members.next() {
            Some(id) if nodes[id].class == Class::Scalar => self.lane(id, 0) as usize,
            Some(id) => self.place(id).expose_provenance(),
            None => 0,
        });
        // SAFETY: the builder was given such a function, and the caller vouches for the call.
        unsafe { core::mem::transmute::<usize, Function>(node.bits as usize)(&arguments) }
    }
}
