//! From bytes to an [`Instruction`].

use core::{array, fmt};

use crate::codes::{LITERAL, LONG_LITERAL};
use crate::image::{GATHERED_TEXELS, extra_words};
use crate::sets::{InstructionSet, PREFIX_BITS};
use crate::table::{Form, Opcode, Words};
use crate::{
    AtomicOp, Dialect, Effort, Encoding, Instruction, Modifier, Op, Role, Target, Value, Verb,
    VgprMsbs,
};

/// Why bytes are no instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    /// There are no tables for the target.
    UnsupportedTarget,
    /// The bytes end within the instruction.
    Truncated,
    /// The target has no such encoding or opcode.
    UnknownOpcode,
    /// A bit is set that the opcode must leave clear, or the reverse.
    ReservedBits,
    /// An operand is of a kind that the opcode does not take, misaligned, or out of range.
    InvalidOperand,
    /// A modifier has a value that means nothing.
    InvalidModifier,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::UnsupportedTarget => "the target's instructions cannot be decoded",
            Self::Truncated => "the bytes end within an instruction",
            Self::UnknownOpcode => "the target has no such opcode",
            Self::ReservedBits => "the instruction's reserved bits are wrong",
            Self::InvalidOperand => "the instruction cannot have that operand",
            Self::InvalidModifier => "a modifier has a value that means nothing",
        })
    }
}

impl core::error::Error for DecodeError {}

/// The words at the start of `bytes`, with zeros for what is missing.
#[inline]
fn first_words(bytes: &[u8]) -> Words {
    let (words, _) = bytes.as_chunks();
    match words.first_chunk::<8>() {
        Some(words) => array::from_fn(|index| u32::from_le_bytes(words[index])),
        None => array::from_fn(|index| words.get(index).map_or(0, |it| u32::from_le_bytes(*it))),
    }
}

/// For each count of words, the mask that keeps that many. Masking is much faster than a loop.
static LEADING_WORDS: [Words; 8] = {
    let mut masks = [[0; 8]; 8];
    let mut count = 1;
    while count < 8 {
        masks[count] = masks[count - 1];
        masks[count][count - 1] = u32::MAX;
        count += 1;
    }
    masks
};

/// The bits that a form's mask is laid over.
#[inline(always)]
fn form_bits(words: &Words) -> u128 {
    words[..4].iter().rev().fold(0, |bits, &word| bits << 32 | u128::from(word))
}

/// The opcode, its form, and its size without a literal.
#[inline(always)]
fn find_form(
    set: &InstructionSet,
    words: &Words,
    available: usize,
) -> Result<(&'static Opcode, &'static Form, u8), DecodeError> {
    let bits = form_bits(words);
    let first = set.first_space[(words[0] >> (32 - PREFIX_BITS)) as usize];
    let mut error = DecodeError::UnknownOpcode;
    for space in set.spaces.get(first.into()..).unwrap_or_default() {
        if words[0] & space.mask != space.bits {
            continue;
        }
        let key = usize::from(space.first_key) + space.opcode.get(words) as usize;
        let Some(opcode) = set.opcode(key) else { continue };
        if usize::from(space.size) > available {
            // A later space may have a shorter instruction, unless these bytes can start this one.
            let present = !(u128::MAX << (available / 4 * 32));
            if opcode.forms.iter().any(|form| (bits ^ form.bits) & form.mask & present == 0) {
                return Err(DecodeError::Truncated);
            }
        }
        match opcode.forms.iter().find(|form| (bits ^ form.bits) & form.mask == 0) {
            Some(form) => return Ok((opcode, form, space.size)),
            None => error = DecodeError::ReservedBits,
        }
        // The next space has the pair's second half, which is no instruction by itself.
        if opcode.encoding == Encoding::Vopd {
            break;
        }
    }
    Err(error)
}

/// The same words, with what LLVM wants in the fields that their instruction does not use.
#[cold]
fn without_unused_fields(set: &InstructionSet, mut words: Words) -> Words {
    let first = words[0];
    for space in set.spaces.iter().filter(|space| first & space.mask == space.bits) {
        let bits = form_bits(&words);
        let key = usize::from(space.first_key) + space.opcode.get(&words) as usize;
        let Some(opcode) = set.opcode(key) else { continue };
        let fits = |form: &&&Form| (bits ^ form.bits) & form.mask & !form.unused == 0;
        let Some(form) = opcode.forms.iter().find(fits) else { continue };
        let wrong = (bits ^ form.bits) & form.unused;
        for (word, at) in words.iter_mut().zip([0, 32, 64, 96]) {
            *word ^= (wrong >> at) as u32;
        }
        // The next space has the other half of a pair.
        if opcode.encoding != Encoding::Vopd {
            break;
        }
    }
    words
}

/// The other half of a pair. The two halves' spaces are neighbours.
#[inline(never)]
pub(crate) fn partner_of(
    set: &InstructionSet,
    opcode: &Opcode,
    words: &Words,
) -> Result<(&'static Opcode, &'static Form), DecodeError> {
    let is_first = opcode.forms.iter().all(|form| form.slots.iter().all(|slot| !slot.second));
    let index = if is_first { opcode.space.wrapping_add(1) } else { opcode.space.wrapping_sub(1) };
    let space = set.spaces.get(usize::from(index)).ok_or(DecodeError::UnknownOpcode)?;
    let key = usize::from(space.first_key) + space.opcode.get(words) as usize;
    let partner = set.opcode(key).ok_or(DecodeError::UnknownOpcode)?;
    let bits = form_bits(words);
    let form = partner.forms.iter().find(|form| (bits ^ form.bits) & form.mask == 0);
    Ok((partner, form.ok_or(DecodeError::ReservedBits)?))
}

/// Whether every operand's code is allowed, and whether one may be a literal.
#[inline(always)]
fn check_codes(form: &Form, words: &Words) -> (bool, bool) {
    let mut allowed = true;
    let mut has_literal = false;
    for slot in form.slots {
        let code = slot.code(words);
        allowed &= slot.allows(code);
        has_literal |= code | 1 == LITERAL;
    }
    (allowed, has_literal)
}

/// The words of the literal, in an instruction that may have one.
#[inline(never)]
fn literal_words(target: Target, form: &Form, words: &Words) -> Result<u8, DecodeError> {
    let has = |code| form.slots.iter().any(|slot| slot.code(words) == code);
    match (has(LITERAL), has(LONG_LITERAL)) {
        (true, true) if target.generation() >= 11 => Err(DecodeError::InvalidOperand),
        (false, true) => Ok(if target.generation() >= 11 { 2 } else { 0 }),
        // The literal may be the partner's.
        _ => Ok(1),
    }
}

#[cold]
#[inline(never)]
fn with_more(size: u8, words: u8, available: usize) -> Result<u8, DecodeError> {
    Some(size + 4 * words)
        .filter(|&size| usize::from(size) <= available)
        .ok_or(DecodeError::Truncated)
}

impl Instruction {
    /// Decodes the instruction at the start of `bytes`.
    #[inline(always)] // Returning through memory would cost a third of the speed.
    pub fn decode(dialect: impl Into<Dialect>, bytes: &[u8]) -> Result<Self, DecodeError> {
        let dialect @ Dialect { target, .. } = dialect.into();
        let set = InstructionSet::of(dialect).ok_or(DecodeError::UnsupportedTarget)?;
        if bytes.len() < 4 {
            return Err(DecodeError::Truncated);
        }
        Self::from_words(target, set, first_words(bytes), bytes.len())
    }

    /// Decodes as the hardware does, which ignores the fields of operands that an instruction does
    /// not have. [`Self::decode`] refuses those wherever LLVM does.
    #[inline(always)]
    pub fn decode_to_run(dialect: impl Into<Dialect>, bytes: &[u8]) -> Result<Self, DecodeError> {
        let dialect = dialect.into();
        Self::decode(dialect, bytes)
            .or_else(|error| Self::decode_loosely(dialect, bytes).ok_or(error))
    }

    #[cold]
    #[inline(never)]
    fn decode_loosely(dialect: Dialect, bytes: &[u8]) -> Option<Self> {
        let set = InstructionSet::of(dialect).filter(|_| bytes.len() >= 4)?;
        let words = without_unused_fields(set, first_words(bytes));
        Self::from_words(dialect.target, set, words, bytes.len()).ok()
    }

    #[inline(always)]
    pub(crate) fn from_words(
        target: Target,
        set: &'static InstructionSet,
        words: Words,
        available: usize,
    ) -> Result<Self, DecodeError> {
        let (opcode, form, mut size) = find_form(set, &words, available)?;
        let (mut allowed, mut has_literal) = check_codes(form, &words);
        if opcode.encoding == Encoding::Vopd {
            let second = check_codes(partner_of(set, opcode, &words)?.1, &words);
            // A first half that does not exist leaves the search in the second's space.
            allowed &= second.0 && form.slots.iter().all(|slot| !slot.second);
            has_literal |= second.1;
        }
        if !allowed {
            return Err(DecodeError::InvalidOperand);
        }
        // With a branch here, a caller's next decode need not wait for the tables' loads.
        if has_literal {
            size = with_more(size, literal_words(target, form, &words)?, available)?;
        }
        if opcode.encoding == Encoding::Mimg {
            size = with_more(size, extra_words(target.generation(), words[0]), available)?;
        }
        let mask = &LEADING_WORDS[usize::from(size / 4 % 8)];
        let words = array::from_fn(|index| words[index] & mask[index]);
        let instruction = Self { set, opcode, form, words, size, target, msbs: VgprMsbs::NONE };
        if instruction.has_gaps() {
            instruction.check_gaps()?;
        }
        Ok(instruction)
    }

    /// Whether some field has values that mean nothing, which the tables cannot express.
    #[inline]
    fn has_gaps(&self) -> bool {
        match self.encoding() {
            Encoding::Vop1 | Encoding::Vop2 | Encoding::Vopc => self.form.size > 4,
            Encoding::Vop3 | Encoding::Vop3p if self.form.size > 8 => true,
            Encoding::Mimg | Encoding::Exp => true,
            _ => self.op() == Op::VInterpMovF32,
        }
    }

    #[inline(never)]
    fn check_gaps(self) -> Result<(), DecodeError> {
        if !self.modifiers().all(|(modifier, value)| self.is_meaningful(modifier, value)) {
            return Err(DecodeError::InvalidModifier);
        }
        let extra = extra_words(self.generation(), self.words[0]);
        if self.encoding() == Encoding::Mimg
            && extra != 0
            && usize::from(extra) != (self.image_address().len() + 2) / 4
        {
            return Err(DecodeError::InvalidOperand);
        }
        let features = self.target.features();
        let fits = |first: u16, dwords: u8| {
            first + u16::from(dwords) <= features.vgprs
                && !(features.aligned_vgprs && dwords > 1 && first % 2 == 1)
        };
        let valid = self.operands().all(|operand| match operand.value {
            Value::Vgpr(first) => fits(first, operand.dwords),
            Value::Agpr(first) => fits(first.into(), operand.dwords),
            Value::Immediate(parameter) if operand.role == Role::Immediate => parameter < 3,
            _ => true,
        });
        if valid { Ok(()) } else { Err(DecodeError::InvalidOperand) }
    }

    fn is_meaningful(&self, modifier: Modifier, value: i32) -> bool {
        match modifier {
            Modifier::DstSel | Modifier::Src0Sel | Modifier::Src1Sel => value < 7,
            Modifier::DstUnused | Modifier::MatrixAScaleFormat | Modifier::MatrixBScaleFormat => {
                value < 3
            }
            Modifier::DppCtrl => self.has_lane_pattern(value),
            Modifier::ExportTarget => self
                .set
                .names
                .exports
                .split([','])
                .nth(value as usize)
                .is_some_and(|name| !name.is_empty()),
            Modifier::Tfe if value == 1 && self.is_set(Modifier::D16) => {
                self.slot(Role::Dst).is_none_or(|slot| slot.dwords != GATHERED_TEXELS)
            }
            Modifier::Dmask
                if let Some(Verb::Atomic(atomic)) = self.op().facts().memory.map(|it| it.verb) =>
            {
                // The channels are the halves of 64-bit data, and the two values of a compare.
                let compares = matches!(atomic, AtomicOp::CompareSwap | AtomicOp::FloatCompareSwap);
                let narrow = if compares { 0b11 } else { 0b1 };
                let has_status = value == 1 && self.is_set(Modifier::Tfe);
                value == narrow || value == narrow * (narrow + 2) || has_status
            }
            _ => true,
        }
    }

    fn has_lane_pattern(&self, dpp_ctrl: i32) -> bool {
        let is_wide = |role| self.slot(role).is_some_and(|slot| slot.dwords > 1);
        // `row_newbcast` came with gfx90a, where it is all that a 64-bit operation can do.
        let has_newbcast = self.target.features().unified_vgprs;
        let is_rdna = self.generation() > 9;
        match dpp_ctrl {
            // gfx1251's wide ALU has the same pattern, as `row_share`.
            _ if self.target == Target::Gfx1251
                && (is_wide(Role::Dst) || self.op().facts().effort != Effort::Ordinary) =>
            {
                matches!(dpp_ctrl, 0x150..=0x15f)
            }
            0x150..=0x16f if is_rdna => true,
            0x130 | 0x134 | 0x138 | 0x13c | 0x142 | 0x143 if is_rdna => false,
            0x150..=0x15f => has_newbcast,
            _ if has_newbcast && (is_wide(Role::Dst) || is_wide(Role::Src0)) => false,
            0x100 | 0x110 | 0x120 => false,
            0..=0x130 | 0x134 | 0x138 | 0x13c | 0x140..=0x143 => true,
            _ => false,
        }
    }
}
