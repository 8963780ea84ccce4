//! Choosing the instructions that move words: between lanes, and to and from host memory.

use core::array;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::Asserted;

use super::body::{Base, Instruction, Kind, Memory, Value};
use super::opcodes::*;
use super::select::{Pair, Selector};
use crate::ir::{Layout, Node, PIECE_BYTES, Words};

impl Selector<'_, '_, '_> {
    fn vector_bytes(&self) -> u32 {
        4 * self.emitter.chunks.width as u32
    }

    /// The memory of each chunk, which starts at the word of its first lane.
    fn chunked(&mut self, base: Base, starts: &Words, step: u8) -> Memory {
        let chunks = self.emitter.chunks;
        let memory = Memory { base, step: 0, starts: 0 };
        let has_step = |step: u8| {
            let expected = (0..)
                .map(|chunk| starts[0].wrapping_add(chunk * u32::from(step) * chunks.width as u32));
            chunks.of(starts).zip(expected).all(|(words, start)| words.first() == Some(&start))
        };
        match [0, step].into_iter().find(|&step| has_step(step)) {
            Some(step) => Memory { step, ..memory.plus(starts[0] as i32) },
            None => {
                // Tables that differ by a constant are one.
                let least = chunks.of(starts).filter_map(<[_]>::first).min().copied().unwrap_or(0);
                let firsts = array::from_fn::<_, 64, _>(|lane| {
                    starts[lane & !(chunks.width - 1)].wrapping_sub(least)
                });
                Memory { starts: self.emitter.data.constant(&firsts), ..memory.plus(least as i32) }
            }
        }
    }

    fn fetch(&mut self, opcode: Opcode, memory: Memory) -> Value {
        self.body.pure(Instruction::new(Kind::Load, opcode).at(memory))
    }

    pub fn load(&mut self, node: &Node, bytes: u8, word: u8) -> Value {
        let pattern = &self.emitter.patterns[node.pattern()];
        let base = Base::Pointer(node.inputs[0], node.displacement());
        let extent = pattern.max + u32::from(bytes);
        let offsets = pattern.words;
        let layout = self.emitter.chunks.layout(&offsets, bytes.into(), extent).asserted();
        layout
            .and_then(|layout| self.gather(base, (&offsets, layout), extent, [bytes, word]))
            .unwrap_or(0)
    }

    /// One word of the values at some offsets, in memory of `extent` bytes.
    fn gather(
        &mut self,
        base: Base,
        (offsets, layout): (&Words, Layout),
        extent: u32,
        [bytes, word]: [u8; 2],
    ) -> Option<Value> {
        let vector_bytes = self.vector_bytes();
        Some(match layout {
            Layout::Same => {
                let memory = self.chunked(base, offsets, 0).plus(4 * i32::from(word));
                let opcode = [VPBROADCASTB, VPBROADCASTW].get(usize::from(bytes).wrapping_sub(1));
                let value = self.fetch(*opcode.unwrap_or(&VPBROADCASTD), memory);
                if bytes >= 4 { value } else { self.unary(VPSRLD, value, 32 - 8 * bytes) }
            }
            Layout::Adjacent => {
                let memory = self.chunked(base, offsets, bytes);
                let pair = |it: &mut Self, first: u32| {
                    let vectors = [first, first + 1].map(|index| {
                        it.fetch(VMOVDQU32, memory.plus((index * vector_bytes) as i32))
                    });
                    it.deal(vectors)[usize::from(word % 2)]
                };
                match bytes {
                    1 => self.fetch(VPMOVZXBD, memory),
                    2 => self.fetch(VPMOVZXWD, memory),
                    4 => self.fetch(VMOVDQU32, memory),
                    8 => pair(self, 0),
                    _ => {
                        let pairs = [pair(self, 0), pair(self, 2)];
                        self.deal(pairs)[usize::from(word / 2 % 2)]
                    }
                }
            }
            Layout::Pieces(count) => {
                let mut vector = |index| self.pieces(base, offsets, extent, [count, index], bytes);
                match count {
                    1 => vector(0),
                    2 => {
                        let vectors = [vector(0), vector(1)];
                        self.split_in_pieces(vectors)[usize::from(word % 2)]
                    }
                    _ => {
                        let pairs = [[vector(0), vector(1)], [vector(2), vector(3)]];
                        let joined =
                            pairs.map(|pair| self.join_in_pieces(pair)[usize::from(word / 2 % 2)]);
                        let words = [0b01_00_01_00, 0b11_10_11_10][usize::from(word % 2)];
                        self.body.pure(Instruction::compute(VSHUFPS, joined).with(words))
                    }
                }
            }
            Layout::Near(vectors) => {
                let size = vectors * vector_bytes;
                let mut starts = [0; _];
                let width = self.emitter.chunks.width.max(1);
                for (starts, chunk) in starts.chunks_mut(width).zip(self.emitter.chunks.of(offsets))
                {
                    let lowest = chunk.iter().copied().min()?;
                    let end = chunk.iter().max()? + u32::from(bytes);
                    // A load that is aligned as the stores before it were can be given their data.
                    let aligned = lowest & !(vector_bytes - 1);
                    starts.fill(
                        if end - aligned <= size { aligned } else { lowest }.min(extent - size),
                    );
                }
                let memory = self.chunked(base, &starts, 4);
                let indices = array::from_fn(|lane| {
                    offsets[lane].wrapping_sub(starts[lane]) / 4 + u32::from(word)
                });
                let indices = self.constants(&indices);
                let tables = [0, vectors - 1]
                    .map(|index| self.fetch(VMOVDQU32, memory.plus((index * vector_bytes) as i32)));
                self.look_up(&tables[..vectors.min(2) as usize], indices)
            }
        })
    }

    /// For every four lanes, the piece at `index` of their `count`. Its lanes' values are in their order,
    /// and each has an equal share of it.
    fn pieces(
        &mut self,
        base: Base,
        offsets: &Words,
        extent: u32,
        [count, index]: [u32; 2],
        bytes: u8,
    ) -> Value {
        let lanes = (4 / count.max(1)) as usize;
        let first_lane = |lane: usize| ((lane & !3) + index as usize * lanes) % 64;
        let starts: Words = array::from_fn(|lane| {
            let own = offsets.iter().skip(first_lane(lane)).take(lanes);
            own.fold(extent - PIECE_BYTES, |least, &offset| least.min(offset))
        });
        let mut vector = 0;
        for quarter in 0..self.emitter.chunks.width / 4 {
            let memory =
                self.chunked(base, &array::from_fn(|lane| starts[(lane + 4 * quarter) % 64]), 4);
            let opcode = if quarter == 0 { VBROADCASTI32X4 } else { VINSERTI32X4 };
            let load = Instruction { kind: Kind::Load, ..Instruction::compute(opcode, [vector]) };
            vector = self.body.pure(load.with(quarter as u8).at(memory));
        }
        /// For `vpshufb`.
        const ZERO_BYTE: u32 = 0x80;
        let mut is_in_place = true;
        let used = self.emitter.chunks.lanes;
        let order = array::from_fn(|lane| {
            let (owner, word) = (lane as u32 % 4 / count.max(1), lane as u32 % count.max(1));
            let first =
                offsets[(first_lane(lane) + owner as usize) % 64].wrapping_sub(starts[lane]);
            let is_needed = 4 * word < bytes.into() && lane < used;
            is_in_place &= !is_needed || (first == 4 * owner * count && bytes >= 4);
            let source = |byte: u32| {
                if 4 * word + byte < bytes.into() {
                    first.wrapping_add(4 * word + byte)
                } else {
                    ZERO_BYTE
                }
            };
            u32::from_le_bytes([0, 1, 2, 3].map(|byte| source(byte) as u8))
        });
        if is_in_place {
            return vector;
        }
        let order = self.constants(&order);
        self.binary(VPSHUFB, vector, order)
    }

    /// In each piece of two vectors, the low words in turns, and the high ones.
    pub fn join_in_pieces(&mut self, [low, high]: Pair) -> Pair {
        [VPUNPCKLDQ, VPUNPCKHDQ].map(|opcode| self.binary(opcode, low, high))
    }

    /// The reverse of that.
    pub fn split_in_pieces(&mut self, halves: Pair) -> Pair {
        [0b10_00_10_00, 0b11_01_11_01]
            .map(|words| self.body.pure(Instruction::compute(VSHUFPS, halves).with(words)))
    }

    pub fn permute(&mut self, id: Id) -> Value {
        let [source, from, _] = self.nodes[id].inputs;
        if self.emitter.schedule.plans[id].is_local {
            let tables = [self.one(source)];
            let indices = self.one(from);
            return self.look_up(&tables, indices);
        }
        let words = self.emitter.spread(source);
        let extent = 4 * self.emitter.chunks.lanes as u32;
        let known = self.words_of(from).map(|lanes| lanes.map(|lane| lane % 64 * 4));
        known
            .and_then(|offsets| {
                let layout = self.emitter.chunks.layout(&offsets, 4, extent);
                let layout = layout.filter(|it| !matches!(it, Layout::Pieces(_)))?;
                self.gather(Base::Fixed(words), (&offsets, layout), extent, [4, 0])
            })
            .unwrap_or_else(|| {
                let vector_bytes = self.vector_bytes();
                let count = (extent / vector_bytes.max(1)).min(8);
                let tables: [Value; 8] = array::from_fn(|index| match (index as u32) < count {
                    true => {
                        self.resident(Memory::fixed(words.plus(index as i32 * vector_bytes as i32)))
                    }
                    false => 0,
                });
                let indices = self.one(from);
                self.look_up(&tables[..count as usize], indices)
            })
    }

    /// The words of a power of two of vectors, at the low bits of some indices.
    fn look_up(&mut self, tables: &[Value], indices: Value) -> Value {
        match *tables {
            [table] => self.binary(VPERMD, indices, table),
            [first, second] if self.is_avx512 => {
                self.body.pure(Instruction::compute(VPERMI2D, [first, second, indices]))
            }
            [_, _, ..] => {
                let (lower, upper) = tables.split_at(tables.len() / 2);
                let [clear, set] = [lower, upper].map(|half| self.look_up(half, indices));
                let bit = (lower.len() * self.emitter.chunks.width).trailing_zeros() as u8;
                if self.is_avx512 {
                    let bit = self.splat(1 << (bit % 32), false);
                    let mask = self
                        .body
                        .pure(Instruction::compute(VPTESTMD, [indices, bit]).giving_mask());
                    return self
                        .body
                        .pure(Instruction::compute(VPBLENDMD, [clear, set]).masked(mask));
                }
                let signs = self.unary(VPSLLD, indices, 31 - bit % 32);
                self.blend(signs, set, clear)
            }
            [] => 0,
        }
    }

    pub fn store_values(&mut self, node: &Node, bytes: u8) {
        let mut members = self.nodes.members(node.inputs[1]);
        let [x, y, z, w] = array::from_fn(|_| self.one(members.next().unwrap_or(0)));
        let base = Base::Pointer(node.inputs[0], node.displacement());
        let memory = self.chunked(base, &{ self.emitter.patterns[node.pattern()].words }, bytes);
        let vectors = match (bytes, self.is_avx512) {
            (1, true) => return self.store(VPMOVDB, [x, 0], memory),
            (1, false) => {
                let bytes = self.low_bytes(x);
                return self.store(VMOVQ_STORE, [bytes, 0], memory);
            }
            (2, true) => return self.store(VPMOVDW, [x, 0], memory),
            (2, false) => {
                let halves = self.low_halves(x);
                return self.store(VMOVDQU32_STORE.on_xmm(), [halves, 0], memory);
            }
            (4, _) => [[x, 0], [0; 2]],
            (8, _) => [self.zip([x, y]), [0; 2]],
            _ => {
                let [evens, odds] = [self.zip([x, z]), self.zip([y, w])];
                [0, 1].map(|half| self.zip([evens[half], odds[half]]))
            }
        };
        for (&vector, index) in vectors.as_flattened().iter().zip(0..u32::from(bytes / 4)) {
            self.store(
                VMOVDQU32_STORE,
                [vector, 0],
                memory.plus((index * self.vector_bytes()) as i32),
            );
        }
    }

    /// The even words of two vectors, and the odd ones.
    pub fn deal(&mut self, vectors: Pair) -> Pair {
        if self.is_avx512 {
            return [0, 1].map(|odd| self.shuffle(vectors, |word| 2 * word + odd));
        }
        self.split_in_pieces(vectors).map(|words| self.swap_middle(words))
    }

    /// The reverse of [`Self::deal`].
    pub fn zip(&mut self, vectors: Pair) -> Pair {
        if self.is_avx512 {
            return [0, 8]
                .map(|first| self.shuffle(vectors, |word| first + word / 2 + word % 2 * 16));
        }
        let joined = self.join_in_pieces(vectors);
        [0x20, 0x31]
            .map(|halves| self.body.pure(Instruction::compute(VPERM2I128, joined).with(halves)))
    }

    /// The low 16 bits of each word, side by side.
    pub fn low_halves(&mut self, words: Value) -> Value {
        match self.body[words] {
            Instruction {
                kind: Kind::Compute, opcode: VPMOVZXWD, inputs: [_, halves, ..], ..
            } => halves,
            Instruction { kind: Kind::Load, opcode: VPMOVZXWD, memory, .. } => self
                .fetch(if self.is_avx512 { VBROADCASTI32X8 } else { VMOVDQU32.on_xmm() }, memory),
            _ if self.is_avx512 => self.unary(VPMOVDW, words, 0),
            _ => {
                let order = self.table(|word| [0x0504_0100, 0x0d0c_0908][word % 2]);
                let halves = self.binary(VPSHUFB, words, order);
                self.swap_middle(halves)
            }
        }
    }
}
