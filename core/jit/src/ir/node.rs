//! One value or effect of a block.

use rocjitsu_semantics::lanes::{Id, Primitive};

/// What kind of value a node has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Class {
    /// One number for the whole wave, extended with zeros. As a condition it is 0 or 1. Where a
    /// vector is wanted, it stands in every lane.
    #[default]
    Scalar,
    /// A number for each lane.
    Vector,
    /// A bit for each lane.
    Mask,
}

/// Memory that compiled code is handed when it runs, and so holds no pointer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    /// The wave's register file.
    File,
    /// The wave's [`Bases`](crate::Bases).
    Bases,
    /// The worker's session, whose layout is the caller's.
    Session,
    /// The region's own constants.
    Data,
}

/// What a comparison takes its inputs for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Order {
    Unsigned,
    Signed,
    Float,
}

/// A set of the ways in which a comparison can come out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcomes(pub u8);

#[allow(missing_docs, reason = "each is what its name says")]
impl Outcomes {
    pub const NONE: Self = Self(0);
    pub const LESS: Self = Self(1);
    pub const EQUAL: Self = Self(2);
    pub const AT_MOST: Self = Self(3);
    pub const GREATER: Self = Self(4);
    pub const UNEQUAL: Self = Self(5);
    pub const AT_LEAST: Self = Self(6);
    pub const UNORDERED: Self = Self(8);

    /// All that an order has, but these.
    pub(crate) fn negated(self, order: Order) -> Self {
        Self(self.0 ^ if order == Order::Float { 15 } else { 7 })
    }

    /// The same comparison, for inputs that change places.
    pub(crate) fn mirrored(self) -> Self {
        Self(self.0 & 10 | (self.0 & 1) << 2 | (self.0 & 4) >> 2)
    }

    /// Whether two values of 32 or 64 bits come out as one of these.
    #[inline]
    pub(crate) fn hold(self, order: Order, wide: bool, [a, b]: [u64; 2]) -> bool {
        let (less, equal) = match order {
            Order::Unsigned => (Primitive::Less, Primitive::Equal),
            Order::Signed => (Primitive::LessSigned, Primitive::Equal),
            Order::Float => (Primitive::FloatLess, Primitive::FloatEqual),
        };
        let outcome = less.evaluate(wide, [a, b, 0])
            | equal.evaluate(wide, [a, b, 0]) << 1
            | less.evaluate(wide, [b, a, 0]) << 2;
        self.0 & if outcome == 0 { Self::UNORDERED.0 } else { outcome as u8 } != 0
    }
}

/// What a node does. Parentheses name its inputs, and brackets what its `bits` hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Op {
    /// [value]
    #[default]
    Constant,
    /// The scalar that was there when the block began. [offset]
    Get(Space),
    /// [offset]
    Address(Space),
    /// The fuel when the block began.
    Fuel,
    /// A scalar in host memory. (pointer, guard) [displacement]
    Read,

    /// Never a comparison. On masks, only the three bitwise ones.
    Apply(Primitive),
    Compare(Order, Outcomes),
    /// The first input if it is less, or greater, than the second, and else the second.
    Extreme(Order, Outcomes),
    /// The bits that a scalar has set.
    CountOnes,
    /// The other lanes of a mask.
    Not,
    /// A mask as a scalar with a bit for each lane, and the reverse.
    Pack,
    Unpack,

    /// The row that was in the file when the block began. [offset]
    Row,
    /// A scalar plus a constant for each lane. (base) [pattern]
    Shaped,
    /// (vector, lane)
    ReadLane,
    /// (vector, the lane that each lane reads)
    Permute,
    /// One word of each lane's value in host memory, extended with zeros. (pointer, guard)
    /// [displacement and pattern]
    Load {
        bytes: u8,
        word: u8,
    },
    /// The word at an offset for each lane. (pointer, guard, offsets)
    Gather,

    /// Arguments, of which a vector is passed as the address of its words. (first, the others)
    List,
    /// Calls a function that only fills its outputs, which are the next nodes. Their addresses
    /// follow the list's arguments. (list, guard) [function]
    Call {
        outputs: u8,
    },
    /// (call)
    Output,
    /// Leaves unless the condition holds. The block has then had no effect. (condition, a guard
    /// that is to come first) [exit]
    Guard,

    /// Has so many cache lines fetched, whether or not they are there. (pointer) [displacement and count]
    Prefetch,
    /// (value) [offset]
    Put(Space),
    /// `is_free` says that an exit before this block needs nothing of the row. (value) [offset]
    PutRow {
        is_free: bool,
    },
    /// Writes a lazy row, in a back end that will put only some of its chunks. That may be before any
    /// guard. (base) [offset and pattern]
    Fill,
    /// Takes from the fuel. (amount)
    Spend,
    /// Writes the values of all lanes to host memory, after the puts. (pointer, list of words)
    /// [displacement and pattern]
    Store {
        bytes: u8,
    },
    /// Calls any function, after the puts, and gives its result. (list) [function]
    Effect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub op: Op,
    pub class: Class,
    /// Its value, or that of each lane, has 64 bits.
    pub wide: bool,
    /// Earlier nodes of the block. Node 0 stands for an input that it does not have.
    pub inputs: [Id; 3],
    pub bits: u64,
}

impl Node {
    #[inline(always)]
    pub fn new<const N: usize>(op: Op, class: Class, wide: bool, given: [Id; N]) -> Self {
        let inputs = core::array::from_fn(|index| given.get(index).copied().unwrap_or(0));
        Self { op, class, wide, inputs, bits: 0 }
    }

    #[inline(always)]
    pub fn with(self, bits: u64) -> Self {
        Self { bits, ..self }
    }

    /// The same for a load or a store.
    pub fn at(self, displacement: i32, pattern: u32) -> Self {
        self.with(u64::from(pattern) << 32 | u64::from(displacement as u32))
    }

    pub fn displacement(&self) -> i32 {
        self.bits as i32
    }

    /// The pattern of a shaped value, a load or a store.
    pub fn pattern(&self) -> u32 {
        (self.bits >> 32) as u32
    }

    /// Whether the block needs it even if nothing uses its value.
    pub fn is_root(&self) -> bool {
        use Op::*;
        matches!(
            self.op,
            Guard | Put(_) | PutRow { .. } | Fill | Prefetch | Spend | Store { .. } | Effect
        )
    }
}

/// The bits of a value of 32 or 64 bits.
#[inline(always)]
pub fn all_bits(wide: bool) -> u64 {
    if wide { u64::MAX } else { u32::MAX.into() }
}

/// The nodes of one block.
#[derive(Clone, Copy)]
pub struct Nodes<'n>(pub &'n [Node]);

impl core::ops::Index<Id> for Nodes<'_> {
    type Output = Node;

    #[inline(always)]
    fn index(&self, id: Id) -> &Node {
        const NONE: &Node =
            &Node { op: Op::Constant, class: Class::Scalar, wide: false, inputs: [0; 3], bits: 0 };
        rocjitsu_slots::Asserted::asserted(self.0.get(usize::from(id))).unwrap_or(NONE)
    }
}

impl<'n> Nodes<'n> {
    /// All but node 0.
    pub fn ids(self) -> core::ops::Range<Id> {
        1..self.0.len() as Id
    }

    #[inline(always)]
    pub fn constant(self, id: Id) -> Option<u64> {
        (self[id].op == Op::Constant).then_some(self[id].bits)
    }

    /// The members of a list.
    pub fn members(self, mut list: Id) -> impl Iterator<Item = Id> + 'n {
        core::iter::from_fn(move || {
            let [first, rest, _] = self[list].inputs;
            list = rest;
            (first != 0).then_some(first)
        })
    }
}
