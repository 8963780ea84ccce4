//! Rules about an instruction's operands together. The decoder lets such words through, as LLVM's
//! does, but the hardware computes nothing that can be relied on.

use core::ffi::CStr;
use core::ops::Range;

use heapless::Vec;

use crate::{
    Arch, Class, Encoding, Family, Implicit, Instruction, Modifier, NumberType, Op, Operand,
    Register, Role, Special, Value,
};

/// A rule. Each variant's message explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`message` has the explanations")]
pub enum Constraint {
    ConstantBus,
    Banks,
    LaneMask,
    PartialOverlap,
    Offset,
}

impl Constraint {
    /// A phrase that explains it.
    pub const fn message(self) -> &'static CStr {
        match self {
            Self::ConstantBus => {
                c"the instruction reads more SGPRs and literals than the constant bus carries"
            }
            Self::Banks => c"the halves of a pair need different banks of VGPRs here",
            Self::LaneMask => c"a carry or a condition must be in scalar registers",
            Self::PartialOverlap => {
                c"the accumulator must be the destination, or lie apart from it"
            }
            Self::Offset => c"the offset is negative, or too large for this kind of access",
        }
    }
}

/// A rule that is broken, the half of a pair in which, and the operand if one is to blame.
type Broken = (Constraint, usize, Option<Role>);

impl Operand {
    /// The numbers of its [`Register`]s, which are none for a constant.
    pub fn registers(&self) -> Range<u16> {
        Register::of(self.value).map_or(0..0, |it| it.0..it.plus(self.dwords.into()).0)
    }

    /// Whether the two have a register in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(Self::registers);
        own.start < other.end && other.start < own.end
    }
}

impl Instruction {
    pub(crate) fn broken_constraint(&self) -> Option<Broken> {
        match self.class() {
            Class::VectorAlu | Class::Matrix => self
                .overloads_bus()
                .or_else(|| self.shares_bank())
                .or_else(|| self.misplaces_third_source()),
            _ => {
                let is_unsigned = match self.encoding() {
                    Encoding::Smem => self.operand(Role::Base).is_some_and(|it| it.dwords == 4),
                    Encoding::Flat => self.generation() < 12,
                    _ => false,
                };
                let offset = self.modifier(Modifier::Offset)?;
                let is_cut = self.encoding() == Encoding::Flat
                    && offset & !self.target.features().flat_offset_mask != 0;
                (is_unsigned && (offset < 0 || is_cut)).then_some((Constraint::Offset, 0, None))
            }
        }
    }

    fn overloads_bus(&self) -> Option<Broken> {
        let op = self.op();
        let is_shift = matches!(op, Op::VLshlrevB64 | Op::VLshrrevB64 | Op::VAshrrevI64);
        let limit = if self.generation() == 9 || is_shift { 1 } else { 2 };
        let mut carried = Vec::<(Value, u8), 4>::new();
        for (half, part) in self.parts().enumerate() {
            let unnamed = [(Implicit::VCC, Special::VccLo, 2), (Implicit::M0, Special::M0, 1)];
            let unnamed = unnamed.into_iter().filter(|it| part.implicit_reads().contains(it.0));
            let sources = part.operands().filter(|it| it.read && it.role != Role::Dst);
            let all = unnamed.map(|it| (Value::Special(it.1), it.2, None));
            for (value, dwords, role) in
                all.chain(sources.map(|it| (it.value, it.dwords, Some(it.role))))
            {
                let source = match value {
                    Value::Special(Special::Null | Special::LdsDirect) => continue,
                    Value::Special(Special::ScratchBaseLo | Special::ScratchBaseHi) => continue,
                    // It takes a lane's number from M0 on a way of its own.
                    Value::Special(Special::M0)
                        if op == Op::VWritelaneB32 && role == Some(Role::Src1) =>
                    {
                        continue;
                    }
                    Value::Sgpr(_) | Value::Ttmp(_) | Value::Special(_) => (value, dwords),
                    Value::Literal(_) | Value::LongLiteral(_) => (value, dwords),
                    _ => continue,
                };
                if !carried.contains(&source)
                    && (carried.len() == limit || carried.push(source).is_err())
                {
                    return Some((Constraint::ConstantBus, half, role));
                }
            }
        }
        None
    }

    fn shares_bank(&self) -> Option<Broken> {
        let second = self.partner()?;
        let is_long = self.form.size > 8;
        let vgpr = |part: &Self, role| match part.operand(role)?.value {
            Value::Vgpr(number) => Some(number),
            _ => None,
        };
        let are_moves = self.op() == Op::VMovB32 && second.op() == Op::VMovB32;
        let allows_same = self.target.arch() == Arch::Gfx125;
        let banks = [(Role::Src0, 3), (Role::Src1, 3), (Role::Src2, if is_long { 3 } else { 1 })];
        if self.operand(Role::Dst)?.overlaps(&second.operand(Role::Dst)?) {
            return Some((Constraint::Banks, 1, Some(Role::Dst)));
        }
        let (role, _) = banks.into_iter().find(|&(role, mask)| {
            vgpr(self, role).zip(vgpr(&second, role)).is_some_and(|(own, other)| {
                (own ^ other) & mask == 0 && !(allows_same && own == other)
            })
        })?;
        (!are_moves || self.generation() < 12).then_some((Constraint::Banks, 1, Some(role)))
    }

    fn misplaces_third_source(&self) -> Option<Broken> {
        use Op::*;
        let third = self.operand(Role::Src2)?;
        let constraint = match (self.op(), self.op().facts().family) {
            (VCndmaskB32 | VCndmaskB16 | VAddcCoU32 | VSubbCoU32 | VSubbrevCoU32, _) => {
                matches!(third.value, Value::Vgpr(_)).then_some(Constraint::LaneMask)
            }
            (_, Family::Matrix(shape)) if !shape.is_wmma && !shape.is_sparse => {
                let result = self.operand(Role::Dst)?;
                // LLVM does not check the operations that take several formats.
                let is_checked = result.dwords > 4 && shape.factors[0] != NumberType::F8f6f4;
                (is_checked && third.overlaps(&result) && third.value != result.value)
                    .then_some(Constraint::PartialOverlap)
            }
            _ => None,
        };
        Some((constraint?, 0, Some(Role::Src2)))
    }
}
