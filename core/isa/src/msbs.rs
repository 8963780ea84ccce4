//! The high bits of VGPRs' numbers, which on gfx125x are a wave's state and not in its instructions.

use crate::table::Slot;
use crate::{Encoding, Instruction, Op, Operand, Role, Value, Verb};

/// Bits 8 and 9 of the VGPR numbers of an instruction's three sources and of its destination, two
/// for each in that order. It is the low byte of `s_set_vgpr_msb`'s operand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct VgprMsbs(pub u8);

const DESTINATION: u8 = 3;
/// The number of MODE for `s_setreg_b32`, and the lowest of the eight bits there.
const MODE: u32 = 1;
const MODE_SHIFT: u32 = 12;

impl VgprMsbs {
    /// Every operand is among the first 256 VGPRs. A kernel starts so, and so does a function.
    pub const NONE: Self = Self(0);

    /// The bits of MODE that hold them.
    pub const MODE_MASK: u32 = 0xff << MODE_SHIFT;

    /// Those in a value of MODE, which has the destination's first.
    #[inline]
    pub const fn from_mode(mode: u32) -> Self {
        Self(((mode >> MODE_SHIFT) as u8).rotate_right(2))
    }

    /// Their part of MODE.
    #[inline]
    pub const fn mode_bits(self) -> u32 {
        (self.0.rotate_left(2) as u32) << MODE_SHIFT
    }

    /// What they are once `instruction` has run, unless a register decides that.
    pub fn after(self, instruction: &Instruction) -> Option<Self> {
        let number = |role| match instruction.operand(role)?.value {
            Value::Immediate(number) | Value::Literal(number) => Some(number),
            _ => None,
        };
        match instruction.op() {
            Op::SSetVgprMsb => Some(Self(number(Role::Immediate)? as u8)),
            Op::SSetregB32 | Op::SSetregImm32B32
                if instruction.target.features().has_vgpr_msbs() =>
            {
                let field = number(Role::Immediate)?;
                let low = field >> 6 & 31;
                let mask = u32::MAX >> (31 - (field >> 11 & 31)) << low;
                match number(Role::Src0) {
                    _ if field & 63 != MODE => Some(self),
                    Some(bits) if instruction.always_sets_msbs() => Some(Self::from_mode(bits)),
                    _ if mask & Self::MODE_MASK == 0 => Some(self),
                    bits => Some(Self::from_mode(self.mode_bits() & !mask | bits? << low & mask)),
                }
            }
            _ => Some(self),
        }
    }
}

impl Instruction {
    /// The same instruction, as a wave with these high bits runs it. Its operands then have their
    /// whole numbers. Other targets than gfx125x have no such state, and ignore it.
    #[inline]
    #[must_use]
    pub fn with_vgpr_msbs(self, msbs: VgprMsbs) -> Self {
        if self.target.features().has_vgpr_msbs() { Self { msbs, ..self } } else { self }
    }

    /// Whether it sets the high bits if it writes any part of MODE.
    pub fn always_sets_msbs(&self) -> bool {
        self.op() == Op::SSetregImm32B32 && self.target.features().setreg_sets_msbs
    }

    /// The high bits that its operands are read with. Decoding gives none.
    pub fn vgpr_msbs(&self) -> VgprMsbs {
        self.msbs
    }

    /// The same instruction with any VGPR in one role, and the high bits that this needs.
    pub fn with_any_vgpr(&self, role: Role, vgpr: u16) -> Result<Self, crate::EncodeError> {
        let msbs = self.msbs_for(&Operand::new(role, Value::Vgpr(vgpr)), self.msbs);
        self.with_vgpr_msbs(msbs).with_value(role, Value::Vgpr(vgpr))
    }

    /// The high bits, with those that an operand of this instruction needs.
    pub(crate) fn msbs_for(&self, operand: &Operand, others: VgprMsbs) -> VgprMsbs {
        match (operand.value, self.slot(operand.role).and_then(|slot| self.place_of_msbs(slot))) {
            (Value::Vgpr(vgpr), Some(place)) => {
                VgprMsbs(others.0 & !(3 << (2 * place)) | ((vgpr >> 8) as u8 & 3) << (2 * place))
            }
            _ => others,
        }
    }

    /// Which pair of bits an operand takes.
    fn place_of_msbs(&self, slot: &Slot) -> Option<u8> {
        let is_load = || self.op().facts().memory.is_some_and(|op| op.verb == Verb::Load);
        Some(match slot.role {
            // An accumulator shares the destination's field, and so does a buffer's data.
            Role::Dst => DESTINATION,
            Role::Src2 if slot.hidden => DESTINATION,
            Role::Data0 if self.encoding() == Encoding::Mubuf => DESTINATION,
            Role::LdsAddress if is_load() => DESTINATION,
            Role::Src0 | Role::Address => 0,
            Role::Src1 | Role::Data0 | Role::LdsAddress => 1,
            Role::Src2 | Role::Data1 => 2,
            _ => return None,
        })
    }

    /// The number of the VGPR that a field with 0 names in this slot.
    #[cold]
    pub(crate) fn first_vgpr(&self, slot: &Slot) -> u16 {
        self.place_of_msbs(slot).map_or(0, |place| u16::from(self.msbs.0 >> (2 * place) & 3) << 8)
    }
}
