//! Random operands, modifiers and register contents, rich in edge values.

use rocjitsu_isa::{InlineFloat, Instruction, Modifier, Operand, Role, Special, Value, ValueType};
use rocjitsu_semantics::Mode;

use crate::model::{Name, Type};
use crate::support::Random;
use crate::wave::{EXEC, M0, SCC, Wave, row};

impl Random {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// A float with this many bits of exponent and fraction, which is often near 1 or special.
    pub fn float(&mut self, exponent_bits: usize, fraction_bits: usize) -> u64 {
        let (top, any) = ((1 << exponent_bits) - 1, self.bits(exponent_bits));
        let near = top / 2 - 10 + self.below(24) as u64;
        let exponent = self.pick(&[0, 1, top - 1, top, top / 2, any, any, near, near, near, near]);
        let (any, short) = (self.bits(fraction_bits), self.bits(5) << (fraction_bits - 5));
        let fraction = self.pick(&[0, 1, (1 << fraction_bits) - 1, short, short, any, any, any]);
        (self.bits(1) << exponent_bits | exponent) << fraction_bits | fraction
    }

    fn word(&mut self) -> u32 {
        let count = 1 + self.below(32);
        (match self.below(8) {
            0 => self.pick(&[
                0,
                1,
                !0,
                0x7fff_ffff,
                0x8000_0000,
                0x7fff_8000,
                0x8000_8000,
                0xff_ffff,
            ]),
            1 => self.bits(count),
            2 => !self.bits(count),
            3 => self.float(8, 23),
            4 => self.float(5, 10) << 16 | self.float(5, 10),
            _ => self.bits(32),
        }) as u32
    }

    fn typed(&mut self, value_type: ValueType) -> u64 {
        match value_type {
            ValueType::F16 | ValueType::F16x2 => self.float(5, 10) << 16 | self.float(5, 10),
            ValueType::F32 | ValueType::F32x2 => self.float(8, 23) << 32 | self.float(8, 23),
            ValueType::F64 => self.float(11, 52),
            _ => u64::from(self.word()) << 32 | u64::from(self.word()),
        }
    }

    fn value(&mut self, operand: Operand, name: &Name) -> Value {
        // Few registers, so that operands often overlap. `overlaps` does that for the widest.
        let first = match operand.role {
            Role::Dst if operand.dwords > 2 => 40,
            Role::Src1 if operand.dwords > 4 => 16,
            _ => self.below(6) as u8 & !(operand.dwords.min(2) - 1),
        };
        match self.below(14) {
            _ if operand.dwords > 2 => Value::Vgpr(first),
            _ if name.stem.starts_with("movrel") && !matches!(operand.value, Value::Vgpr(_)) => {
                Value::Sgpr(first)
            }
            _ if name.stem.starts_with("movrel") || name.stem.contains("swap") => {
                Value::Vgpr(first)
            }
            _ if name.stem.contains("lane") && matches!(operand.value, Value::Vgpr(_)) => {
                Value::Vgpr(first)
            }
            4.. if operand.role == Role::Src2
                && (name.stem.ends_with("_co") || name.stem == "cndmask") =>
            {
                Value::Sgpr(first)
            }
            // A result and a lane mask are in registers.
            0..4 if operand.written || operand.value_type == ValueType::Untyped => {
                Value::Special(self.pick(&[Special::VccLo, Special::VccLo, Special::Null]))
            }
            0 => Value::Integer(self.below(81) as i8 - 16),
            1 if name.stem != "cvt" || name.source != Type::BF16 => {
                Value::Float(self.pick(&InlineFloat::ALL))
            }
            2 => Value::Literal(self.word()),
            3 => Value::Special(self.pick(&[Special::VccLo, Special::M0, Special::Scc])),
            4 => Value::Agpr(first),
            5..7 => Value::Sgpr(first),
            7 => Value::Immediate(self.word() & 0xffff),
            _ => Value::Vgpr(first),
        }
    }

    /// A value that the manuals define for this instruction.
    fn modifier(&mut self, modifier: Modifier, name: &Name) -> i32 {
        match modifier {
            Modifier::DstSel if name.result == Type::F16 => self.pick(&[4, 5, 6]),
            Modifier::DstSel if name.result.is_float() || name.stem.contains("cvt_pk") => 6,
            Modifier::Src0Sel if name.source.is_small() && name.stem == "cvt_pk" => {
                self.pick(&[4, 5])
            }
            Modifier::DstSel | Modifier::Src0Sel | Modifier::Src1Sel => self.below(7) as i32,
            Modifier::DstUnused => self.below(3) as i32,
            Modifier::RowMask | Modifier::BankMask if self.one_in(2) => 15,
            Modifier::DppCtrl if self.one_in(2) => 0x100 + self.below(0x70) as i32,
            Modifier::DppCtrl if self.one_in(2) => {
                self.pick(&[0x130, 0x134, 0x138, 0x13c, 0x140, 0x141, 0x142, 0x143])
            }
            Modifier::DppCtrl | Modifier::BitOp3 => self.bits(8) as i32,
            Modifier::Dpp8 => self.bits(24) as i32,
            Modifier::ByteSel => self.bits(2) as i32,
            Modifier::OpSel if name.stem.starts_with("permlane") => self.bits(2) as i32,
            Modifier::Clamp if name.source == Type::BF16 && name.stem == "cvt" => 0,
            Modifier::Clamp | Modifier::BoundCtrl | Modifier::Fi => self.one_in(3).into(),
            Modifier::Omod => self.bits(2) as i32,
            _ => self.bits(4) as i32,
        }
    }

    /// Changes each part of a template, in whatever way its encoding takes.
    pub fn instruction(&mut self, template: Instruction) -> Instruction {
        let partner = template.partner().and_then(|partner| self.part(partner).partner());
        self.part(partner.unwrap_or(template))
    }

    fn part(&mut self, template: Instruction) -> Instruction {
        let (mut made, name) = (template, &Name::of(&template));
        for operand in template.operands() {
            let changed =
                (0..24).find_map(|_| made.with_value(operand.role, self.value(operand, name)).ok());
            made = changed.unwrap_or(made);
            // No manual defines these for a conversion of several floats in one operand.
            let is_plain = operand.role == Role::Src0
                && name.stem.starts_with("cvt_scalef32")
                && name.stem.contains("pk");
            for which in 0..4 {
                let mut operand = made.operand(operand.role).unwrap();
                *[&mut operand.abs, &mut operand.neg, &mut operand.sext, &mut operand.high]
                    [which] = !is_plain && self.one_in(3);
                made = made.with_operand(operand).unwrap_or(made);
            }
        }
        for (modifier, _) in template.modifiers() {
            let changed = (0..8)
                .find_map(|_| made.with_modifier(modifier, self.modifier(modifier, name)).ok());
            made = changed.unwrap_or(made);
        }
        made
    }

    /// The instruction with its result on each of its vector sources in turn: on the first register
    /// and, if there are several, on another.
    pub fn overlaps(&mut self, instruction: Instruction) -> Vec<Instruction> {
        let mut all = Vec::new();
        for source in instruction.operands().filter(|it| it.role != Role::Dst) {
            let Value::Vgpr(first) = source.value else { continue };
            let later = (source.dwords > 1).then(|| self.below(source.dwords.into()) as u8 & !1);
            let starts = [0].into_iter().chain(later).map(|offset| Value::Vgpr(first + offset));
            all.extend(starts.filter_map(|start| instruction.with_value(Role::Dst, start).ok()));
        }
        all
    }

    pub fn wave(&mut self, instruction: &Instruction) -> Wave {
        let mut wave = Wave::new(instruction.dialect().lanes.into());
        wave.s.fill_with(|| self.word());
        wave.s[SCC] &= 1;
        wave.s[M0] &= match instruction.op().name() {
            "s_movrelsd_2_b32" | "v_movrelsd_2_b32" | "v_swaprel_b32" => 0xfc07_fc07,
            name if name.contains("movrel") => 6,
            _ => !0,
        };
        if instruction.mnemonic().contains("rel") {
            wave.v.as_flattened_mut().fill_with(|| self.word());
        }
        let some = self.bits(64);
        wave.set_mask(EXEC, self.pick(&[!0, !0, !0, some, some, some, some << 20, 0]));
        for operand in instruction.parts().flat_map(|part| Vec::from_iter(part.operands())) {
            let Some(row) = row(operand) else { continue };
            for (lane, index) in
                (0..64).flat_map(|lane| (0..operand.dwords).step_by(2).map(move |i| (lane, i)))
            {
                let bits = self.typed(operand.value_type);
                wave.v[row + usize::from(index)][lane] = bits as u32;
                wave.v[row + usize::from(index) + 1][lane] = (bits >> 32) as u32;
            }
        }
        if self.one_in(2) {
            // Rounding, denormals, DX10_CLAMP, IEEE and FP16_OVFL.
            wave.mode = Mode::from_bits(self.bits(32) as u32 & 0x80_03ff);
        }
        if !instruction.target().features().ieee_mode {
            wave.mode = wave.mode.with_ieee(false).with_dx10_clamp(false);
        }
        wave
    }
}
