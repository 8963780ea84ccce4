//! Each target's instruction set: the generated tables, indexed at compile time.

use crate::Target;
use crate::codes::Scalars;
use crate::table::{Opcode, Space};

/// The bits at the top of a first word that choose where the search for its space starts.
pub(crate) const PREFIX_BITS: u32 = 9;

/// The instructions of some targets.
pub(crate) struct InstructionSet {
    pub spaces: &'static [Space],
    /// For each prefix, the first space that can match.
    pub first_space: &'static [u8; 1 << PREFIX_BITS],
    /// The opcodes of the whole family.
    pub opcodes: &'static [Opcode],
    /// For each key, a place in `opcodes`, or one past their end.
    pub index: &'static [u16],
    pub scalars: &'static Scalars,
}

impl InstructionSet {
    #[inline]
    pub fn of(target: Target) -> Option<&'static Self> {
        gfx9::set(target)
    }

    #[inline]
    pub fn opcode(&self, key: usize) -> Option<&'static Opcode> {
        self.opcodes.get(usize::from(*self.index.get(key)?))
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
    ($($set:literal: $($target:ident)|+;)*) => {
        static FIRST_SPACE: [u8; 1 << PREFIX_BITS] = first_spaces(SPACES);

        pub fn set(target: Target) -> Option<&'static InstructionSet> {
            match target {
                $($(Target::$target)|+ => {
                    static SET: InstructionSet = InstructionSet {
                        spaces: SPACES,
                        first_space: &FIRST_SPACE,
                        opcodes: OPCODES,
                        index: &index::<KEYS>(SPACES, OPCODES, $set),
                        scalars: &SCALARS,
                    };
                    Some(&SET)
                })*
                _ => None,
            }
        }
    };
}

mod gfx9 {
    use super::{InstructionSet, PREFIX_BITS, first_spaces, index};
    use crate::codes::GFX9 as SCALARS;
    use crate::table::{ANY_CODE, Codes, Field, Form, Opcode, Setting, Slot, Space};
    use crate::{
        AccessKind as K, Encoding as E, Implicit, MemorySpace as S, Modifier as M, Op as O,
        Role as R, Target, ValueType as T,
    };

    include!("generated/gfx9.rs");
}
