//! The instructions that stay one instruction: nearly all.

use rocjitsu_isa::{
    Addressing, Arch, Dialect, Encoding, Family, Instruction, Modifier, NumberType, Op, Operand,
    Role, Special, Value, Verb,
};

/// An instruction that does the same in another dialect. With none, a rule has to expand it.
pub fn carry(instruction: &Instruction, dialect: Dialect) -> Option<Instruction> {
    match (instruction.target().arch(), dialect.target.arch()) {
        (Arch::Cdna2, Arch::Cdna3 | Arch::Cdna4) => from_cdna2(instruction, dialect),
        (Arch::Cdna3, Arch::Cdna4) | (Arch::Cdna4, Arch::Cdna3) if has_fp8(instruction.op()) => {
            None
        }
        (Arch::Rdna3_5, Arch::Rdna3) if fails_on_rdna3(instruction) => None,
        _ => instruction.in_dialect(dialect),
    }
}

/// Whether it has 8-bit floats, which are FNUZ on gfx942 and OCP on gfx950.
fn has_fp8(op: Op) -> bool {
    let types = match op.facts().family {
        Family::Convert(conversion) => [conversion.from, conversion.to],
        Family::Matrix(shape) => shape.factors,
        _ => return false,
    };
    types.iter().any(|it| matches!(it, NumberType::Fp8 | NumberType::Bf8))
}

/// Whether gfx110x takes an instruction of gfx115x, but does not do the same.
fn fails_on_rdna3(instruction: &Instruction) -> bool {
    match instruction.op() {
        Op::STrap => {
            instruction.operand(Role::Immediate).is_some_and(|it| it.value == Value::Immediate(2))
        }
        Op::VMadU64U32 | Op::VMadI64I32 => instruction
            .operand(Role::Dst)
            .is_some_and(|result| instruction.operands().any(|it| it.read && it.overlaps(&result))),
        _ => has_scalar_beside_dpp(instruction),
    }
}

/// From gfx115x on, the second source of DPP need not be a VGPR.
pub fn has_scalar_beside_dpp(instruction: &Instruction) -> bool {
    instruction.encoding() != Encoding::Vopd
        && instruction.size() > 8
        && instruction
            .modifier(Modifier::DppCtrl)
            .or(instruction.modifier(Modifier::Dpp8))
            .is_some()
        && instruction.operand(Role::Src1).is_some_and(|it| !matches!(it.value, Value::Vgpr(_)))
}

pub fn is_flat_scratch(operand: &Operand) -> bool {
    matches!(operand.value, Value::Special(Special::FlatScratchLo | Special::FlatScratchHi))
}

/// gfx90a has one L2 cache, and its code marks neither an atomic store nor an agent's release. gfx942 has
/// one for each XCD. So every store and atomic takes the system's scope, and so does a load that was to
/// pass the first cache.
fn from_cdna2(instruction: &Instruction, dialect: Dialect) -> Option<Instruction> {
    const SYSTEM: [(Modifier, i32); 2] = [(Modifier::Glc, 1), (Modifier::Sc1, 1)];
    const AGENT: [(Modifier, i32); 1] = [(Modifier::Sc1, 1)];
    let build = |op, scope: &[_]| Instruction::build(dialect, op, &[], scope).ok();
    match (instruction.op(), instruction.op().facts().family) {
        (Op::BufferWbinvl1 | Op::BufferWbinvl1Vol, _) => return build(Op::BufferInv, &AGENT),
        (Op::BufferInvl2, _) => return build(Op::BufferInv, &SYSTEM),
        (Op::BufferWbl2, _) => return build(Op::BufferWbl2, &SYSTEM),
        // The field that gfx90a ignores there negates on gfx942.
        (_, Family::Matrix(shape)) if shape.result == NumberType::F64 => {
            return instruction.with_modifier(Modifier::Blgp, 0).ok()?.in_dialect(dialect);
        }
        _ => {}
    }
    let is_scalar = matches!(
        instruction.encoding(),
        Encoding::Sop1 | Encoding::Sop2 | Encoding::Sopk | Encoding::Smem
    );
    if is_scalar && instruction.operand(Role::Dst).is_some_and(|it| is_flat_scratch(&it)) {
        return None;
    }
    let Some(access) = instruction.memory() else { return instruction.in_dialect(dialect) };
    let new = match instruction.encoding() {
        Encoding::Global | Encoding::Scratch if access.via_lds => to_lds(instruction, dialect)?,
        _ => instruction.in_dialect(dialect)?,
    };
    let is_shared = !access.is_scalar()
        && !matches!(access.addressing, Addressing::Lds | Addressing::Gds | Addressing::Scratch);
    let scope: &[_] = match access.verb {
        _ if !is_shared => &[],
        Verb::Atomic(_) => &AGENT,
        Verb::Load
            if [Modifier::Glc, Modifier::Sc1]
                .iter()
                .all(|&it| instruction.modifier(it) != Some(1)) =>
        {
            &[]
        }
        _ => &SYSTEM,
    };
    scope.iter().try_fold(new, |new, &(bit, value)| new.with_modifier(bit, value).ok())
}

/// A load into LDS has a bit for that on gfx90a, and an opcode of its own on gfx942.
fn to_lds(load: &Instruction, dialect: Dialect) -> Option<Instruction> {
    use Op::*;
    let op = match load.op() {
        GlobalLoadUbyte => GlobalLoadLdsUbyte,
        GlobalLoadSbyte => GlobalLoadLdsSbyte,
        GlobalLoadUshort => GlobalLoadLdsUshort,
        GlobalLoadSshort => GlobalLoadLdsSshort,
        GlobalLoadDword => GlobalLoadLdsDword,
        ScratchLoadUbyte => ScratchLoadLdsUbyte,
        ScratchLoadSbyte => ScratchLoadLdsSbyte,
        ScratchLoadUshort => ScratchLoadLdsUshort,
        ScratchLoadSshort => ScratchLoadLdsSshort,
        ScratchLoadDword => ScratchLoadLdsDword,
        _ => return None,
    };
    let mut parts = crate::code::Parts::of(load);
    parts.modifiers.retain(|it| it.0 != Modifier::Lds);
    Instruction::build(dialect, op, &parts.operands, &parts.modifiers).ok()
}
