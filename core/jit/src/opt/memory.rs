//! Host memory and calls. The caller's guards must have shown that what is accessed is there.

use rocjitsu_semantics::lanes::Id;

use super::{Builder, ZERO};
use crate::ir::{Class, FLAT, Node, Op, Space, Words};
use crate::runner::Function;

/// A value for each lane in host memory, at offsets that are known.
#[derive(Clone, Copy)]
pub struct Places {
    /// The lowest of them is `displacement` bytes past this.
    pub pointer: Id,
    #[allow(missing_docs, reason = "see `pointer`")]
    pub displacement: i32,
    /// A shaped value, whose pattern gives the offsets from there.
    pub shaped: Id,
    /// The size of a value.
    pub bytes: u8,
    /// What shows that all from the lowest to the end of the highest can be accessed.
    pub guard: Id,
}

impl Builder<'_> {
    /// The scalar that was at an offset when the block began.
    pub fn get(&mut self, space: Space, offset: usize, wide: bool) -> Id {
        self.pure(Node::new(Op::Get(space), Class::Scalar, wide, []).with(offset as u64), 0)
    }

    /// Writes a scalar there, once all guards have passed.
    pub fn put(&mut self, space: Space, offset: usize, value: Id) {
        let node = Node::new(Op::Put(space), Class::Scalar, self.nodes[value].wide, [value]);
        self.push(node.with(offset as u64), 0);
    }

    /// The host's address of an offset.
    pub fn address(&mut self, space: Space, offset: usize) -> Id {
        self.pure(Node::new(Op::Address(space), Class::Scalar, true, []).with(offset as u64), 0)
    }

    /// Keeps values in the region, and gives their offset there. They are never dropped.
    pub fn keep<T>(&mut self, values: impl IntoIterator<Item = T>) -> u32 {
        self.program.data.extend(values)
    }

    /// A scalar in host memory.
    pub fn read(&mut self, pointer: Id, displacement: i32, wide: bool, guard: Id) -> Id {
        self.pure(
            Node::new(Op::Read, Class::Scalar, wide, [pointer, guard]).at(displacement, FLAT),
            0,
        )
    }

    fn pattern_of(&self, places: &Places) -> u32 {
        self.shape(places.shaped).map_or(FLAT, |it| it.1)
    }

    /// The offset of each lane's place.
    pub fn lane_offsets(&self, places: &Places) -> Words {
        self.program.patterns[self.pattern_of(places)].words
    }

    /// The offsets of the places, as a vector.
    pub fn offsets_of(&mut self, places: &Places) -> Id {
        let offsets = self.with_pattern(ZERO, self.pattern_of(places));
        self.vector(offsets)
    }

    /// The words of each lane's value, if a few vector moves can fetch them.
    pub fn load(&mut self, places: &Places) -> Option<[Id; 4]> {
        let &Places { pointer, displacement, bytes, guard, .. } = places;
        let number = self.pattern_of(places);
        let pattern = &self.program.patterns[number];
        let extent = pattern.max.checked_add(bytes.into())?;
        self.program.chunks.layout(&pattern.words, bytes.into(), extent)?;
        let zeros = u64::MAX.unbounded_shl(8 * u32::from(bytes));
        Some([0, 1, 2, 3].map(|word| match word < bytes.div_ceil(4) {
            // A word that all lanes read may be part of an address.
            true if number == FLAT && bytes >= 4 => {
                self.read(pointer, displacement + 4 * i32::from(word), false, guard)
            }
            true => {
                let node =
                    Node::new(Op::Load { bytes, word }, Class::Vector, false, [pointer, guard]);
                self.pure(node.at(displacement, number), zeros)
            }
            false => 0,
        }))
    }

    /// The word at each lane's offset from a pointer, if the host has a quick way to that. The guard has
    /// shown that all can be read. Offsets of many bits are left to a call, which looks for order in them.
    pub fn gather(&mut self, pointer: Id, offsets: Id, guard: Id) -> Option<Id> {
        (self.program.chunks.can_gather() && self.upper_bound(offsets) >> 20 == 0).then_some(())?;
        let offsets = self.vector(offsets);
        Some(self.pure(Node::new(Op::Gather, Class::Vector, false, [pointer, guard, offsets]), 0))
    }

    /// Where lanes have their values close together, later waves mostly have theirs just after. The
    /// host cannot tell, if each wave reads from several places in turn.
    pub fn prefetch_after(&mut self, places: &Places) {
        const LINE_BYTES: u32 = 64;
        const WAVES_AHEAD: u32 = 2;
        let extent = self.program.patterns[self.pattern_of(places)].max + u32::from(places.bytes);
        if extent == self.program.chunks.lanes as u32 * u32::from(places.bytes) {
            let displacement = places.displacement.wrapping_add_unsigned(WAVES_AHEAD * extent);
            let node = Node::new(Op::Prefetch, Class::Scalar, false, [places.pointer]);
            self.pure(node.at(displacement, extent.div_ceil(LINE_BYTES)), 0);
        }
    }

    /// Whether [`Self::store`] can write the places.
    pub fn can_store(&self, places: &Places) -> bool {
        let pattern = &self.program.patterns[self.pattern_of(places)];
        self.program.chunks.can_store(&pattern.words, places.bytes.into())
    }

    /// Writes the words of the values of all lanes, once all guards have passed.
    pub fn store(&mut self, places: &Places, words: &[Id]) {
        let list = self.list(&[], words);
        let node = Node::new(
            Op::Store { bytes: places.bytes },
            Class::Vector,
            false,
            [places.pointer, list],
        );
        self.push(node.at(places.displacement, self.pattern_of(places)), 0);
    }

    fn list(&mut self, scalars: &[Id], vectors: &[Id]) -> Id {
        let mut list = 0;
        let members =
            scalars.iter().map(|&id| (id, false)).chain(vectors.iter().map(|&id| (id, true)));
        for (id, is_vector) in members.rev() {
            let member = if is_vector { self.vector(id) } else { id };
            list = self.push(Node::new(Op::List, Class::Scalar, false, [member, list]), 0);
        }
        list
    }

    /// Calls a function that has no effect but to fill up to four vectors, whose addresses follow
    /// its other arguments. Their words have these bits zero. It may fill whole chunks of which only
    /// some lanes are active, and need not fill the others.
    pub fn call(
        &mut self,
        function: Function,
        (scalars, vectors): (&[Id], &[Id]),
        guard: Id,
        (outputs, zeros): (u8, u64),
    ) -> [Id; 4] {
        let list = self.list(scalars, vectors);
        let node = Node::new(Op::Call { outputs }, Class::Scalar, false, [list, guard]);
        let call = self.push(node.with(function as usize as u64), 0);
        let output = Node::new(Op::Output, Class::Vector, false, [call]);
        [0, 1, 2, 3].map(|index| if index < outputs { self.push(output, zeros) } else { 0 })
    }

    /// Calls any function once the block has written its registers, and gives the result. A vector
    /// is passed as the address of its words, which are right in the active lanes.
    pub fn effect(&mut self, function: Function, scalars: &[Id], vectors: &[Id]) -> Id {
        if !vectors.is_empty() {
            let exec = self.exec();
            self.include(exec);
        }
        let node = Node::new(Op::Effect, Class::Scalar, false, [self.list(scalars, vectors)]);
        self.push(node.with(function as usize as u64), 0)
    }

    /// Says that the block is about to compute vectors in the active lanes.
    pub fn use_active_lanes(&mut self) {
        let exec = self.exec();
        self.include(exec);
    }
}
