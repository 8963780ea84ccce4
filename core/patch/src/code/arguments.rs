//! Filling a probe's argument registers, with every lane active.

use rocjitsu_isa::{
    Addressing, Instruction, MemOp, Modifier, Op, Operand, Register, RegisterSet, Role, Transfer,
    Value,
};

use super::emitter::{Emitter, constant};
use super::frame::Frame;
use crate::{Argument, access_word};

/// The VGPRs after the arguments that an address is computed in.
pub const ADDRESS_TEMPORARIES: u16 = 2;
/// The bit of a buffer resource's last word that scratch has.
const ADDS_LANE: u32 = 23;

/// The registers that an instruction's address is made of.
pub fn address_sources(instruction: &Instruction) -> RegisterSet {
    let mut sources = RegisterSet::NONE;
    if access_word(instruction) != 0 {
        for operand in [Role::Address, Role::Base, Role::Offset, Role::Group0]
            .into_iter()
            .filter_map(|role| instruction.operand(role))
        {
            sources
                .add(Register::of(operand.value).unwrap_or(Register::END), operand.dwords.into());
        }
        sources |= instruction.usage().reads & Register::M0;
    }
    sources
}

pub struct Arguments<'f, 'o> {
    pub asm: &'f mut Emitter<'o>,
    pub frame: &'f Frame,
    pub instruction: Instruction,
    pub site: u32,
    /// The first of the [`ADDRESS_TEMPORARIES`].
    pub temporary: Register,
}

impl Arguments<'_, '_> {
    fn set(&mut self, to: Register, bits: u32) {
        self.asm.alu(Op::VMovB32, to, [constant(bits)]);
    }

    pub fn pass(&mut self, to: Register, argument: Argument) {
        match argument {
            Argument::Constant(bits) => self.set(to, bits),
            Argument::WideConstant(bits) => {
                [0, 1].into_iter().for_each(|it| self.set(to.plus(it), (bits >> (32 * it)) as u32))
            }
            Argument::Site => self.set(to, self.site),
            Argument::Access => self.set(to, access_word(&self.instruction)),
            Argument::Register(register) => self.frame.fetch(self.asm, to, register),
            Argument::Exec => {
                self.frame.fetch(self.asm, to, Register::EXEC);
                if self.asm.mask_words() == 2 {
                    self.frame.fetch(self.asm, to.plus(1), Register::EXEC.plus(1))
                } else {
                    self.set(to.plus(1), 0)
                }
            }
            Argument::Address => self.address(to),
        }
    }

    /// Puts a word of an operand into a VGPR. What the instruction lacks is 0.
    fn word(&mut self, to: Register, role: Role, index: u16) {
        match self.instruction.operand(role).filter(|it| index < it.dwords.into()) {
            Some(Operand { value: Value::Integer(number), .. }) => self.set(to, number as u32),
            Some(Operand { value: Value::Float(float), .. }) => self.set(to, float.f32_bits()),
            Some(Operand { value, .. }) if let Some(first) = Register::of(value) => {
                self.frame.fetch(self.asm, to, first.plus(index))
            }
            _ => self.set(to, 0),
        }
    }

    fn add(&mut self, sum: Register, term: Value) {
        if term != constant(0) {
            self.asm.alu(Op::VAddU32, sum, [term, sum.into()]);
        }
    }

    /// Adds the first temporary, with this high word, to a pair.
    fn add_wide(&mut self, sum: Register, high: Value) {
        self.asm.alu(Op::VAddCoU32, sum, [self.temporary.into(), sum.into()]);
        self.asm.alu(Op::VAddcCoU32, sum.plus(1), [high, sum.plus(1).into(), Register::VCC.into()]);
    }

    /// Adds an offset in a register, times a scale. On gfx125x that of a lane is signed.
    fn add_operand(&mut self, sum: Register, role: Role, scale: u32) {
        if self.instruction.operand(role).is_none() {
            return;
        }
        let low = self.temporary;
        let high = low.plus(1);
        self.word(low, role, 0);
        let is_signed = role == Role::Address && self.has_wide_addresses();
        if !is_signed && scale == 1 {
            return self.add_wide(sum, constant(0));
        }
        let multiply_high = if is_signed { Op::VMulHiI32 } else { Op::VMulHiU32 };
        self.asm.alu(multiply_high, high, [low.into(), constant(scale)]);
        self.asm.alu(Op::VMulLoU32, low, [low.into(), constant(scale)]);
        self.add_wide(sum, high.into());
    }

    fn has_wide_addresses(&self) -> bool {
        self.instruction.target().features().wide_addresses
    }

    /// Puts the address that starts at a word of a descriptor into a pair.
    fn base_in(&mut self, low: Register, role: Role, first: u16) {
        let high = low.plus(1);
        let mask = if self.has_wide_addresses() { 0x1ff_ffff } else { 0xffff };
        self.word(low, role, first);
        self.word(high, role, first + 1);
        self.asm.alu(Op::VAndB32, high, [constant(mask), high.into()]);
    }

    /// Adds four times each lane's number.
    fn add_lane(&mut self, sum: Register) {
        let lane = self.temporary.plus(1);
        self.asm.alu(Op::VMbcntLoU32B32, lane, [constant(!0), constant(0)]);
        self.asm.alu(Op::VMbcntHiU32B32, lane, [constant(!0), lane.into()]);
        self.asm.alu(Op::VLshlAddU32, sum, [lane.into(), constant(2), sum.into()]);
    }

    fn modifier(&self, modifier: Modifier) -> u32 {
        self.instruction.modifier(modifier).unwrap_or(0) as u32
    }

    fn address(&mut self, low: Register) {
        let high = low.plus(1);
        let temporary = self.temporary;
        let mut offset = self.modifier(Modifier::Offset);
        let has_base = self.instruction.operand(Role::Base).is_some();
        let Some(op) = self.instruction.memory() else {
            return self.pass(low, Argument::WideConstant(0));
        };
        let scale = if op.scales_offset { op.bytes.into() } else { 1 };
        match op.addressing {
            Addressing::Gds | Addressing::Image => {
                return self.pass(low, Argument::WideConstant(0));
            }
            Addressing::Tensor => return self.base_in(low, Role::Group0, 2),
            Addressing::Lds => return self.in_lds(low, op),
            Addressing::Scratch => {
                self.word(low, Role::Address, 0);
                if scale != 1 {
                    self.asm.alu(Op::VMulLoU32, low, [low.into(), constant(scale)]);
                }
                self.word(high, Role::Base, 0);
                self.add(low, high.into());
                self.add(low, constant(offset));
                return self.set(high, 0);
            }
            Addressing::Buffer | Addressing::IndexedBuffer | Addressing::ScalarBuffer => {
                self.base_in(low, Role::Base, 0);
                if !op.is_scalar() {
                    self.within_buffer(low, core::mem::take(&mut offset));
                }
            }
            Addressing::Global
            | Addressing::Flat
            | Addressing::Scalar
            | Addressing::ScalarScratch => {
                [0, 1].into_iter().for_each(|it| {
                    self.word(low.plus(it), if has_base { Role::Base } else { Role::Address }, it)
                });
                if op.transfer == Transfer::ByLaneNumber {
                    self.set(temporary, 0);
                    self.add_lane(temporary);
                    self.add_wide(low, constant(0));
                } else if has_base {
                    self.add_operand(low, Role::Address, scale);
                } else if op.addressing == Addressing::Flat {
                    offset &= self.instruction.target().features().flat_offset_mask as u32;
                }
            }
        }
        self.add_operand(low, Role::Offset, scale);
        if offset != 0 {
            self.set(temporary, offset);
            self.add_wide(low, constant((offset as i32 >> 31) as u32));
        }
    }

    /// The second address of a pair goes in the high word.
    fn in_lds(&mut self, low: Register, op: MemOp) {
        if self.instruction.operand(Role::Address).is_some() {
            self.word(low, Role::Address, 0);
        } else {
            self.frame.fetch(self.asm, low, Register::M0);
            let mask = if self.has_wide_addresses() { 0xf_ffff } else { 0xffff };
            self.asm.alu(Op::VAndB32, low, [constant(mask), low.into()]);
        }
        if op.transfer == Transfer::ByLaneNumber {
            self.add_lane(low);
        }
        let mut offset = self.modifier(Modifier::Offset);
        if let Transfer::Pair(values) = op.transfer {
            let step = u32::from(values) * u32::from(op.bytes);
            let second = self.modifier(Modifier::Offset1) * step;
            self.asm.alu(Op::VAddU32, low.plus(1), [constant(second), low.into()]);
            offset = self.modifier(Modifier::Offset0) * step;
        } else {
            self.set(low.plus(1), 0);
        }
        self.add(low, constant(offset));
    }

    /// Puts a buffer's stride into a VGPR.
    fn stride(&mut self, to: Register, spare: Register) {
        /// A nibble for each scale of gfx125x's stride, with how far that shifts it.
        const SHIFTS: u32 = 0x5320;
        if !self.has_wide_addresses() {
            self.word(to, Role::Base, 1);
            return self.asm.alu(Op::VBfeU32, to, [to.into(), constant(16), constant(14)]);
        }
        self.word(to, Role::Base, 3);
        self.asm.alu(Op::VBfeU32, spare, [to.into(), constant(26), constant(2)]);
        self.asm.alu(Op::VLshlAddU32, spare, [spare.into(), constant(2), constant(0)]);
        self.asm.alu(Op::VBfeU32, spare, [constant(SHIFTS), spare.into(), constant(4)]);
        self.asm.alu(Op::VBfeU32, to, [to.into(), constant(12), constant(14)]);
        self.asm.alu(Op::VLshlAddU32, to, [to.into(), spare.into(), constant(0)]);
    }

    /// Adds what the lanes and the instruction give. Of swizzled layouts, this knows that of scratch.
    fn within_buffer(&mut self, sum: Register, offset: u32) {
        let within = self.temporary;
        let other = self.temporary.plus(1);
        let [has_index, has_offset] =
            [Modifier::Idxen, Modifier::Offen].map(|it| self.modifier(it) as u16);
        if has_index != 0 {
            self.stride(within, other);
            self.word(other, Role::Address, 0);
            self.asm.alu(Op::VMulLoU32, within, [within.into(), other.into()]);
            self.add_wide(sum, constant(0));
        }
        self.word(within, Role::Address, if has_offset != 0 { has_index } else { u16::MAX });
        self.add(within, constant(offset));
        if let Some(resource) =
            self.instruction.operand(Role::Base).and_then(|it| Register::of(it.value))
            && !self.has_wide_addresses()
        {
            let frame = self.frame;
            let instruction = self.instruction;
            let site = self.site;
            self.asm.emit(
                Op::SBitcmp1B32,
                &[(Role::Src0, resource.plus(3).into()), (Role::Src1, constant(ADDS_LANE))],
            );
            self.asm.skip_if(Op::SCbranchScc0, |asm| {
                asm.alu(Op::VLshrrevB32, other, [constant(2), within.into()]);
                asm.alu(Op::VAndB32, within, [constant(3), within.into()]);
                asm.alu(
                    Op::VLshlAddU32,
                    within,
                    [other.into(), constant(2 + asm.dialect.lanes.trailing_zeros()), within.into()],
                );
                Arguments { asm, frame, instruction, site, temporary: within }.add_lane(within);
            });
        }
        self.add_wide(sum, constant(0));
    }
}
