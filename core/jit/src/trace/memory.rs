//! Loads and stores of host memory. The caller's guards must have shown that it is there.

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{And, High, Join, Low};

use super::Trace;
use crate::graph::node::{Class, Node, Op, both};
use crate::x86::opcodes::*;

/// A value for each lane, at regular places. Values of 12 bytes are not side by side.
#[derive(Clone, Copy)]
pub struct Array {
    /// A host address, and the distance from it to the first lane's value.
    pub start: (Id, u32),
    /// The size of a value.
    pub bytes: u32,
    /// The distance from lane to lane in a chunk: `bytes`, or for a load also 0, or 4 if it is wider.
    pub step: u32,
    /// The distance from one chunk's values to the next's.
    pub stride: u32,
}

impl Trace<'_, '_> {
    /// 64 bits of the session, which do not change.
    pub fn field(&mut self, offset: usize) -> Id {
        self.compiler.graph.pure(Node::new(Op::Field, Class::Scalar, true, []).with(offset as u64))
    }

    /// A scalar of 1, 4 or 8 bytes. Only the last is not extended from 32 bits.
    pub fn load_scalar(&mut self, address: Id, distance: usize, bytes: u32) -> Id {
        let op = Op::Load(if bytes == 1 { MOVZX_BYTE } else { MOV });
        self.compiler
            .graph
            .push(Node::new(op, Class::Scalar, bytes == 8, [address]).with(distance as u64))
    }

    /// The words of every lane's value. A narrow one is extended with zeros.
    pub fn load(
        &mut self,
        Array { start: (address, distance), bytes, step, stride }: Array,
    ) -> [Id; 4] {
        let opcode = match (step != 0, bytes) {
            (true, 1) => VPMOVZXBD,
            (true, 2) => VPMOVZXWD,
            (true, _) => VMOVDQU32,
            (false, 1) => VPBROADCASTB,
            (false, 2) => VPBROADCASTW,
            (false, _) => VPBROADCASTD,
        };
        let node = Node::new(Op::Load(opcode), Class::Vector, false, [address]);
        let mut vectors = [0; 4];
        for (vector, index) in vectors.iter_mut().zip(0..bytes.div_ceil(4)) {
            let bits = both(distance + index * if step == bytes { 64 } else { 4 }, stride);
            *vector = self.compiler.graph.push(node.with(bits).varying(stride != 0));
        }
        let [a, b, c, d] = vectors;
        match (step == bytes, bytes) {
            (_, ..4) => [self.trim(a, bytes), 0, 0, 0],
            (true, 8) => {
                let [x, y] = self.deal(a, b);
                [x, y, 0, 0]
            }
            (true, 16) => {
                let [evens, odds] = self.deal(a, b);
                let [more_evens, more_odds] = self.deal(c, d);
                let [x, z] = self.deal(evens, more_evens);
                let [y, w] = self.deal(odds, more_odds);
                [x, y, z, w]
            }
            _ => vectors,
        }
    }

    /// Writes every lane's value. They must be side by side, and no two chunks may overlap.
    pub fn store(
        &mut self,
        Array { start: (address, distance), bytes, stride, .. }: Array,
        [x, y, z, w]: [Id; 4],
    ) {
        let vectors = match bytes {
            8 => [self.zip(x, y), [0; 2]],
            16 => {
                let [evens, more_evens] = self.zip(x, z);
                let [odds, more_odds] = self.zip(y, w);
                [self.zip(evens, odds), self.zip(more_evens, more_odds)]
            }
            _ => [[self.compiler.graph.vector(x), 0], [0; 2]],
        };
        let opcode = match bytes {
            1 => VPMOVDB,
            2 => VPMOVDW,
            _ => VMOVDQU32_STORE,
        };
        let graph = &mut self.compiler.graph;
        graph.push(Node::new(Op::Fence, Class::Scalar, false, []));
        for (&vector, index) in vectors.as_flattened().iter().zip(0..bytes.div_ceil(4)) {
            let node = Node::new(Op::Store(opcode), Class::Vector, false, [address, vector]);
            graph.push(node.with(both(distance + 64 * index, stride)).varying(true));
        }
        graph.push(Node::new(Op::Fence, Class::Scalar, false, []));
    }

    /// Up to 4 bytes for each active lane, at an offset below 2^31. It reads 4 bytes there.
    pub fn gather(&mut self, (address, distance): (Id, u32), offsets: Id, bytes: u32) -> Id {
        let lanes = self.active_lanes();
        let graph = &mut self.compiler.graph;
        let inputs = [address, graph.vector(offsets), 0, graph.mask(lanes)];
        let word = graph.push(
            Node::new(Op::Gather, Class::Vector, false, inputs).with(distance.into()).varying(true),
        );
        self.trim(word, bytes)
    }

    fn trim(&mut self, word: Id, bytes: u32) -> Id {
        self.with_constant(And, word, !u64::MAX.unbounded_shl(8 * bytes))
    }

    /// The even and the odd words of two vectors.
    fn deal(&mut self, first: Id, second: Id) -> [Id; 2] {
        let pair = self.compiler.graph.pair([first, second]);
        [Low, High].map(|half| self.apply(half, false, [pair, 0, 0]))
    }

    /// The reverse of [`Self::deal`].
    fn zip(&mut self, evens: Id, odds: Id) -> [Id; 2] {
        let graph = &mut self.compiler.graph;
        let [evens, odds] = [evens, odds].map(|id| graph.vector(id));
        let pair = graph.apply(Join, false, [evens, odds, 0]);
        graph.halves(pair)
    }
}
