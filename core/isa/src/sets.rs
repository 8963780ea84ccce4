//! Each target's instruction set: the generated tables, indexed at compile time.

use crate::codes::Scalars;
use crate::syntax::split_suffix;
use crate::table::{Names, Opcode, Space};
use crate::{Op, Target};

/// The bits at the top of a first word that choose where the search for its space starts.
pub(crate) const PREFIX_BITS: u32 = 9;

/// A target and a wave size, which decides how wide lane masks and matrices are. A bare target
/// stands for its usual size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dialect {
    /// The processor.
    pub target: Target,
    /// 32 or 64.
    pub lanes: u8,
}

impl From<Target> for Dialect {
    #[inline]
    fn from(target: Target) -> Self {
        Self { target, lanes: if target.generation() >= 10 { 32 } else { 64 } }
    }
}

impl Dialect {
    /// The target in each wave size that it has, the usual one first.
    pub fn all_of(target: Target) -> impl Iterator<Item = Self> {
        let features = target.features();
        [32, 64]
            .into_iter()
            .filter(move |&lanes| if lanes == 32 { features.wave32 } else { features.wave64 })
            .map(move |lanes| Self { target, lanes })
    }
}

/// The instructions of some targets, in one wave size.
pub(crate) struct InstructionSet {
    pub spaces: &'static [Space],
    /// For each prefix, the first space that can match.
    pub first_space: &'static [u8; 1 << PREFIX_BITS],
    /// The opcodes of the whole family.
    pub opcodes: &'static [Opcode],
    /// For each key, a place in `opcodes`, or one past their end.
    pub index: &'static [u16],
    /// The places in `opcodes`, in the order of their mnemonics' stems, and of their operations.
    by_name: &'static [u16],
    by_op: &'static [u16],
    /// Its bit in [`Opcode::sets`].
    member: u16,
    pub scalars: &'static Scalars,
    pub names: &'static Names,
    pub lanes: u8,
}

impl InstructionSet {
    #[inline]
    pub fn of(dialect: Dialect) -> Option<&'static Self> {
        match dialect.target.generation() {
            9 => gfx9::set(dialect),
            10 => gfx10::set(dialect),
            11 => gfx11::set(dialect),
            _ => gfx12::set(dialect).or_else(|| gfx125::set(dialect)),
        }
    }

    #[inline]
    pub fn opcode(&self, key: usize) -> Option<&'static Opcode> {
        self.opcodes.get(usize::from(*self.index.get(key)?))
    }

    pub fn has(&self, opcode: &Opcode) -> bool {
        opcode.sets & self.member != 0
    }

    /// The opcodes of the whole family that have a key, with the shortest and plainest first.
    fn equal_range<K: Ord + Copy>(
        &self,
        order: &'static [u16],
        key_of: impl Fn(&Opcode) -> K + Clone,
        key: K,
    ) -> impl Iterator<Item = &'static Opcode> + Clone {
        let all = self.opcodes;
        let opcode = move |place: &u16| all.get(usize::from(*place));
        let first = order.partition_point(|it| opcode(it).is_some_and(|it| key_of(it) < key));
        order.iter().skip(first).map_while(move |it| opcode(it).filter(|it| key_of(it) == key))
    }

    /// The family's opcodes whose mnemonics have this stem.
    pub fn named(&self, stem: &[u8]) -> impl Iterator<Item = &'static Opcode> + Clone {
        self.equal_range(self.by_name, |it| split_suffix(it.mnemonic.as_bytes()).0, stem)
    }

    /// Its own opcodes for an operation.
    pub fn encodings_of(&self, op: Op) -> impl Iterator<Item = &'static Opcode> + Clone {
        self.equal_range(self.by_op, Opcode::op, op).filter(|it| self.has(it))
    }
}

const fn first_spaces(spaces: &[Space]) -> [u8; 1 << PREFIX_BITS] {
    let mut first = [0; 1 << PREFIX_BITS];
    let mut prefix = 0;
    while prefix < first.len() {
        while (first[prefix] as usize) < spaces.len() {
            let space = &spaces[first[prefix] as usize];
            let word = (prefix as u32) << (32 - PREFIX_BITS);
            if ((word ^ space.bits) & space.mask) >> (32 - PREFIX_BITS) == 0 {
                break;
            }
            first[prefix] += 1;
        }
        prefix += 1;
    }
    first
}

const fn index<const KEYS: usize>(spaces: &[Space], opcodes: &[Opcode], set: u32) -> [u16; KEYS] {
    let mut index = [u16::MAX; KEYS];
    let mut place = 0;
    while place < opcodes.len() {
        let opcode = &opcodes[place];
        if opcode.sets >> set & 1 == 1 {
            let key = spaces[opcode.space as usize].first_key + opcode.number;
            index[key as usize] = place as u16;
        }
        place += 1;
    }
    index
}

macro_rules! instruction_sets {
    ($($set:literal $lanes:literal $names:ident: $($target:ident)|+;)*) => {
        static FIRST_SPACE: [u8; 1 << PREFIX_BITS] = first_spaces(SPACES);

        pub fn set(dialect: Dialect) -> Option<&'static InstructionSet> {
            match (dialect.target, dialect.lanes) {
                $(($(Target::$target)|+, $lanes) => {
                    static SET: InstructionSet = InstructionSet {
                        spaces: SPACES,
                        first_space: &FIRST_SPACE,
                        opcodes: OPCODES,
                        index: &index::<KEYS>(SPACES, OPCODES, $set),
                        by_name: BY_NAME,
                        by_op: BY_OP,
                        member: 1 << $set,
                        scalars: &SCALARS,
                        names: &$names,
                        lanes: $lanes,
                    };
                    Some(&SET)
                })*
                _ => None,
            }
        }
    };
}

macro_rules! families {
    ($($name:ident $generation:literal $file:literal;)*) => {$(
        mod $name {
            use super::{Dialect, InstructionSet, PREFIX_BITS, first_spaces, index};
            use crate::codes::{Scalars, scalars};
            use crate::table::{ANY_CODE, Codes, Field, Form, Names, Opcode, Setting, Slot, Space};
            use crate::{
                Encoding as E, Implicit, Modifier as M, Op as O, Role as R, Target, ValueType as T,
            };

            static SCALARS: Scalars = scalars($generation);

            include!($file);
        }
    )*};
}

families! {
    gfx9 9 "generated/gfx9.rs";
    gfx10 10 "generated/gfx10.rs";
    gfx11 11 "generated/gfx11.rs";
    gfx12 12 "generated/gfx12.rs";
    gfx125 12 "generated/gfx125.rs";
}
