//! Random operands, modifiers and register contents, rich in edge values.

use rocjitsu_isa::{
    Arch, InlineFloat, Instruction, Modifier, Operand, Role, Special, Value, ValueType,
};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::Mode;

use crate::model::{Name, Type};
use crate::wave::{EXEC, M0, SCC, Wave, row};

fn random_typed(random: &mut Random, value_type: ValueType) -> u64 {
    match value_type {
        ValueType::F16 | ValueType::F16x2 => random.float(5, 10) << 16 | random.float(5, 10),
        ValueType::F32 | ValueType::F32x2 => random.float(8, 23) << 32 | random.float(8, 23),
        ValueType::Bf16 | ValueType::Bf16x2 => random.float(8, 7) << 16 | random.float(8, 7),
        ValueType::F64 => random.float(11, 52),
        _ => u64::from(random.word()) << 32 | u64::from(random.word()),
    }
}

fn random_value(random: &mut Random, operand: Operand, name: &Name, is_cdna5: bool) -> Value {
    // Few registers, so that operands often overlap. `overlaps` does that for the widest.
    let first = match operand.role {
        Role::Dst if operand.dwords > 2 => 40,
        Role::Src1 if operand.dwords > 4 => 16,
        _ => random.below(6) as u8 & !(operand.dwords.min(2) - 1),
    };
    let is_group_width = name.stem.starts_with("permlane_")
        && operand.role == if name.stem.ends_with("gen") { Role::Src1 } else { Role::Src2 };
    match random.below(14) {
        _ if operand.dwords > 2 => Value::Vgpr(first.into()),
        _ if name.stem.starts_with("movrel") && !matches!(operand.value, Value::Vgpr(_)) => {
            Value::Sgpr(first)
        }
        _ if name.stem.starts_with("movrel") || name.stem.contains("swap") => {
            Value::Vgpr(first.into())
        }
        _ if name.stem.contains("lane") && matches!(operand.value, Value::Vgpr(_)) => {
            Value::Vgpr(first.into())
        }
        // A group of lanes is a power of two wide.
        _ if is_group_width => Value::Integer(1 << random.below(6)),
        ..8 if name.stem.starts_with("permlane_") && operand.role == Role::Src1 => {
            Value::Integer(1 << random.below(6) | random.below(4) as i8)
        }
        4.. if operand.role == Role::Src2
            && (name.stem.ends_with("_co") || name.stem == "cndmask") =>
        {
            Value::Sgpr(first)
        }
        // A result and a lane mask are in registers.
        0..4 if operand.written || operand.value_type == ValueType::Untyped => {
            Value::Special(random.pick(&[Special::VccLo, Special::VccLo, Special::Null]))
        }
        0 => Value::Integer(random.below(81) as i8 - 16),
        1 if is_cdna5 || name.stem != "cvt" || name.source != Type::BF16 => {
            Value::Float(random.pick(&InlineFloat::ALL))
        }
        2 if is_cdna5 && random.one_in(2) => Value::LongLiteral([random.word(), random.word()]),
        2 => Value::Literal(random.word()),
        3 if is_cdna5 && random.one_in(2) => {
            Value::Special(random.pick(&[Special::ScratchBaseLo, Special::ScratchBaseHi]))
        }
        3 => Value::Special(random.pick(&[Special::VccLo, Special::M0, Special::Scc])),
        4 => Value::Agpr(first),
        5..7 => Value::Sgpr(first),
        7 => Value::Immediate(random.word() & 0xffff),
        _ => Value::Vgpr(first.into()),
    }
}

/// A value that the manuals define for this instruction.
fn random_modifier(random: &mut Random, modifier: Modifier, name: &Name) -> i32 {
    match modifier {
        Modifier::DstSel if name.result == Type::F16 => random.pick(&[4, 5, 6]),
        Modifier::DstSel if name.result.is_float() || name.stem.contains("cvt_pk") => 6,
        Modifier::Src0Sel if name.source.is_small() && name.stem == "cvt_pk" => {
            random.pick(&[4, 5])
        }
        Modifier::DstSel | Modifier::Src0Sel | Modifier::Src1Sel => random.below(7) as i32,
        Modifier::DstUnused => random.below(3) as i32,
        Modifier::RowMask | Modifier::BankMask if random.one_in(2) => 15,
        Modifier::BitOp3 if name.stem == "bitop2" && random.one_in(2) => {
            random.pick(&[0x14, 0x40, 0x54])
        }
        Modifier::DppCtrl if random.one_in(2) => 0x100 + random.below(0x70) as i32,
        Modifier::DppCtrl if random.one_in(2) => {
            random.pick(&[0x130, 0x134, 0x138, 0x13c, 0x140, 0x141, 0x142, 0x143])
        }
        Modifier::DppCtrl | Modifier::BitOp3 => random.bits(8) as i32,
        Modifier::Dpp8 => random.bits(24) as i32,
        Modifier::ByteSel => random.bits(2) as i32,
        Modifier::OpSel if name.stem.starts_with("permlane") => random.bits(2) as i32,
        Modifier::Clamp if name.source == Type::BF16 && name.stem == "cvt" => 0,
        Modifier::Clamp | Modifier::BoundCtrl | Modifier::Fi => random.one_in(3).into(),
        Modifier::Omod => random.bits(2) as i32,
        _ => random.bits(4) as i32,
    }
}

/// Changes each part of a template, in whatever way its encoding takes.
pub fn random_instruction(random: &mut Random, template: Instruction) -> Instruction {
    let partner = template.partner().and_then(|partner| random_part(random, partner).partner());
    random_part(random, partner.unwrap_or(template))
}

fn random_part(random: &mut Random, template: Instruction) -> Instruction {
    let mut made = template;
    let name = &Name::of(&template);
    let is_cdna5 = template.target().arch() == Arch::Gfx125;
    for operand in template.operands() {
        let changed = (0..24).find_map(|_| {
            made.with_value(operand.role, random_value(random, operand, name, is_cdna5)).ok()
        });
        made = changed.unwrap_or(made);
        // No manual defines these for a conversion of several floats in one operand.
        let is_plain = operand.role == Role::Src0
            && name.stem.starts_with("cvt_scalef32")
            && name.stem.contains("pk");
        for which in 0..4 {
            let mut operand = made.operand(operand.role).unwrap();
            *[&mut operand.abs, &mut operand.neg, &mut operand.sext, &mut operand.high][which] =
                !is_plain && random.one_in(3);
            made = made.with_operand(operand).unwrap_or(made);
        }
    }
    for (modifier, _) in template.modifiers() {
        let changed = (0..8).find_map(|_| {
            made.with_modifier(modifier, random_modifier(random, modifier, name)).ok()
        });
        made = changed.unwrap_or(made);
    }
    made
}

/// The instruction with its result on each of its vector sources in turn: on the first register
/// and, if there are several, on another.
pub fn random_overlaps(random: &mut Random, instruction: Instruction) -> Vec<Instruction> {
    let mut all = Vec::new();
    for source in instruction.operands().filter(|it| it.role != Role::Dst) {
        let Value::Vgpr(first) = source.value else { continue };
        let later = (source.dwords > 1).then(|| random.below(source.dwords.into()) as u16 & !1);
        let starts = [0].into_iter().chain(later).map(|offset| Value::Vgpr(first + offset));
        all.extend(starts.filter_map(|start| instruction.with_value(Role::Dst, start).ok()));
    }
    all
}

pub fn random_wave(random: &mut Random, instruction: &Instruction) -> Wave {
    let mut wave = Wave::new(instruction.dialect().lanes.into());
    wave.s.fill_with(|| random.word());
    wave.s[SCC] &= 1;
    wave.s[M0] &= match instruction.op().name() {
        "s_movrelsd_2_b32" | "v_movrelsd_2_b32" | "v_swaprel_b32" => 0xfc07_fc07,
        name if name.contains("movrel") => 6,
        _ => !0,
    };
    if instruction.mnemonic().contains("rel") {
        wave.v.as_flattened_mut().fill_with(|| random.word());
    }
    let some = random.bits(64);
    wave.set_mask(EXEC, random.pick(&[!0, !0, !0, some, some, some, some << 20, 0]));
    for operand in instruction.parts().flat_map(|part| Vec::from_iter(part.operands())) {
        let Some(row) = row(operand) else { continue };
        for (lane, index) in
            (0..64).flat_map(|lane| (0..operand.dwords).step_by(2).map(move |i| (lane, i)))
        {
            let bits = random_typed(random, operand.value_type);
            wave.v[row + usize::from(index)][lane] = bits as u32;
            wave.v[row + usize::from(index) + 1][lane] = (bits >> 32) as u32;
        }
    }
    if random.one_in(2) {
        // Rounding, denormals, DX10_CLAMP, IEEE and FP16_OVFL.
        wave.mode = Mode::from_bits(random.bits(32) as u32 & 0x80_03ff);
    }
    if !instruction.target().features().ieee_mode {
        wave.mode = wave.mode.with_ieee(false).with_dx10_clamp(false);
    }
    wave
}
