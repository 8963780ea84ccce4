//! Making and changing instructions, and their bytes.
//!
//! Every change is decoded again and read back, so an [`Instruction`] is always valid and means
//! what was asked.

use core::ops::Deref;
use core::{array, fmt, ptr};

use crate::codes::{self, FIRST_VGPR};
use crate::sets::InstructionSet;
use crate::table::{Form, Opcode, Slot, SlotKind, Words};
use crate::{Dialect, Encoding, Instruction, Modifier, Op, Operand, Role, Target, Value};

/// Why an instruction cannot be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EncodeError {
    /// There are no tables for the target.
    UnsupportedTarget,
    /// The target does not have the operation.
    NoSuchOpcode,
    /// The instruction has no operand in that role.
    NoSuchOperand,
    /// The instruction has no such modifier.
    NoSuchModifier,
    /// The encoding cannot hold that value there.
    Unencodable,
    /// The branch's target is misaligned or too far away.
    BranchOutOfRange,
}

impl fmt::Display for EncodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::UnsupportedTarget => "the target's instructions cannot be encoded",
            Self::NoSuchOpcode => "the target has no such operation",
            Self::NoSuchOperand => "the instruction has no such operand",
            Self::NoSuchModifier => "the instruction has no such modifier",
            Self::Unencodable => "the encoding cannot hold that value",
            Self::BranchOutOfRange => "the branch's target is misaligned or too far away",
        })
    }
}

impl core::error::Error for EncodeError {}

/// The bytes of one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoded {
    bytes: [u8; Instruction::MAX_SIZE],
    size: u8,
}

impl Deref for Encoded {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.bytes.get(..self.size.into()).unwrap_or_default()
    }
}

impl Form {
    /// A valid instruction, but for its opcode field.
    pub(crate) fn words(&self) -> Words {
        array::from_fn(|index| self.bits.checked_shr(32 * index as u32).unwrap_or(0) as u32)
    }

    /// Stores an operand, but for its half, and tells whether the slot can hold its value.
    pub(crate) fn put(
        &self,
        set: &InstructionSet,
        slot: &Slot,
        operand: &Operand,
        words: &mut Words,
    ) -> bool {
        let code = match (slot.kind, operand.value) {
            (SlotKind::Immediate, Value::Immediate(number)) => number,
            (SlotKind::Code, value) if let Some(code) = codes::code(set.scalars, value) => code,
            _ => return false,
        };
        slot.field.set(words, code >> slot.shift);
        slot.scalar.set(words, (code < FIRST_VGPR).into());
        slot.abs.set(words, operand.abs.into());
        slot.neg.set(words, operand.neg.into());
        slot.sext.set(words, operand.sext.into());
        let literal = usize::from(self.size / 4) % 8;
        match operand.value {
            Value::Vgpr(_) => slot.acc.set(words, 0),
            Value::Agpr(_) => slot.acc.set(words, 1),
            Value::Literal(bits) => words[literal] = bits,
            Value::LongLiteral([low, high]) => {
                words[literal] = low;
                words[(literal + 1) % 8] = high;
            }
            Value::Immediate(number) => return number <= slot.field.max(),
            _ => {}
        }
        let stored = slot.code(words);
        stored == code & !u32::from(slot.opposite) && slot.allows(stored)
    }
}

impl Opcode {
    /// Stores its number.
    pub(crate) fn put(&self, set: &InstructionSet, words: &mut Words) {
        if let Some(space) = set.spaces.get(usize::from(self.space)) {
            space.opcode.set(words, self.number.into());
        }
    }

    /// An instruction for each arrangement of its operands, such as with and without a scalar
    /// base, to be filled in. Each register is the first of its kind.
    pub fn templates(
        &'static self,
        dialect: impl Into<Dialect>,
    ) -> impl Iterator<Item = Instruction> {
        let dialect = dialect.into();
        self.forms.iter().filter_map(move |form| {
            let set = InstructionSet::of(dialect)?;
            let mut words = form.words();
            self.put(set, &mut words);
            let whole = Instruction::from_words(dialect.target, set, words, usize::MAX).ok()?;
            whole.parts().find(|part| ptr::eq(part.opcode, self))
        })
    }
}

impl Instruction {
    /// The shortest instruction for an operation, as a [template](Opcode::templates).
    pub fn new(dialect: impl Into<Dialect>, op: Op) -> Result<Self, EncodeError> {
        let dialect = dialect.into();
        let set = InstructionSet::of(dialect).ok_or(EncodeError::UnsupportedTarget)?;
        let opcodes = set.encodings_of(op).filter(|it| it.encoding != Encoding::Vopd);
        opcodes.flat_map(|opcode| opcode.templates(dialect)).next().ok_or(EncodeError::NoSuchOpcode)
    }

    /// `s_endpgm`.
    pub fn endpgm(target: Target) -> Result<Self, EncodeError> {
        Self::new(target, Op::SEndpgm)
    }

    /// `s_nop`, which waits for one more state than its immediate.
    pub fn nop(target: Target, immediate: u16) -> Result<Self, EncodeError> {
        Self::new(target, Op::SNop)?.with_value(Role::Immediate, Value::Immediate(immediate.into()))
    }

    /// An `s_branch` that goes to `destination` when it stands at `pc`.
    pub fn branch(target: Target, pc: u64, destination: u64) -> Result<Self, EncodeError> {
        Self::new(target, Op::SBranch)?.with_branch_target(pc, destination)
    }

    /// Whether the two have the same bytes, whatever their targets.
    #[inline]
    pub fn has_bits_of(&self, other: &Self) -> bool {
        (self.size, self.words) == (other.size, other.words)
    }

    /// Its bytes.
    pub fn encode(&self) -> Encoded {
        let bytes = array::from_fn(|index| self.words[index / 4].to_le_bytes()[index % 4]);
        Encoded { bytes, size: self.size }
    }

    /// A copy with another register or constant in one role.
    ///
    /// A literal can change the size. Roles that share a field change together, and so do
    /// operands that share a literal or a choice between VGPRs and AGPRs.
    pub fn with_value(&self, role: Role, value: Value) -> Result<Self, EncodeError> {
        let operand = self.operand(role).ok_or(EncodeError::NoSuchOperand)?;
        let high = operand.high && matches!(value, Value::Vgpr(_));
        self.with_operand(Operand { value, high, ..operand })
    }

    /// Like [`with_value`](Self::with_value), but also sets `high`, `abs`, `neg` and `sext`.
    pub fn with_operand(&self, operand: Operand) -> Result<Self, EncodeError> {
        let slot = self.slot(operand.role).ok_or(EncodeError::NoSuchOperand)?;
        let mut words = self.words;
        if !self.form.put(self.set, slot, &operand, &mut words) {
            return Err(EncodeError::Unencodable);
        } else if let Value::Vgpr(_) = operand.value {
            slot.half.set(&mut words, operand.high.into());
        }
        let meaning = |it: Operand| (it.value, it.high, it.abs, it.neg, it.sext);
        self.with_words(words, |new| {
            new.operand(operand.role).map(meaning) == Some(meaning(operand))
        })
    }

    /// A copy with another value for a modifier.
    ///
    /// That can add, remove or widen operands: `Glc` gives an atomic its destination.
    pub fn with_modifier(&self, modifier: Modifier, value: i32) -> Result<Self, EncodeError> {
        let mut words = self.words;
        self.setting(modifier).ok_or(EncodeError::NoSuchModifier)?.set(&mut words, value);
        self.with_words(words, |new| new.modifier(modifier) == Some(value))
    }

    /// A copy of a branch or call that goes to `destination` when it stands at `pc`.
    pub fn with_branch_target(&self, pc: u64, destination: u64) -> Result<Self, EncodeError> {
        self.branch_target(pc).ok_or(EncodeError::NoSuchOperand)?;
        let distance = destination.wrapping_sub(pc).wrapping_sub(4) as i64;
        if self.op() == Op::SAddPcI64 {
            let distance = distance.wrapping_sub(8).cast_unsigned();
            return self.with_value(Role::Src0, Value::long_literal(distance));
        }
        let words = i16::try_from(distance / 4).ok().filter(|_| distance % 4 == 0);
        let words = words.ok_or(EncodeError::BranchOutOfRange)?;
        self.with_value(Role::Immediate, Value::Immediate(words.cast_unsigned().into()))
    }

    fn with_words(
        &self,
        words: Words,
        is_as_asked: impl FnOnce(&Self) -> bool,
    ) -> Result<Self, EncodeError> {
        let new = Self::from_words(self.target, self.set, words, usize::MAX).ok();
        new.and_then(|new| new.parts().find(|part| ptr::eq(part.opcode, self.opcode)))
            .map(|new| Self { msbs: self.msbs, ..new })
            .filter(is_as_asked)
            .ok_or(EncodeError::Unencodable)
    }
}
