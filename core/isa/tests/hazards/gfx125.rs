//! Where LLVM 22 is no oracle for gfx125x. `docs/reference/hazards.md` has each case.

use rocjitsu_isa::hazard::Conflict;
use rocjitsu_isa::{Class, Family, Hazard, Instruction, Modifier, NumberType, Op, Role, Value};

fn formats(instruction: &Instruction) -> [Option<i32>; 2] {
    [Modifier::MatrixAFormat, Modifier::MatrixBFormat].map(|it| instruction.modifier(it))
}

/// Whether LLVM 22 breaks a rule after some code. It lets `s_set_vgpr_msb` follow `s_setreg_b32`,
/// and of the kinds of WMMA that an instruction depends on, it counts from the first in its list.
pub fn is_oversight(before: &[Instruction], conflict: &Conflict) -> bool {
    let kind = |it: &Instruction| (it.op(), formats(it));
    let first = &before[conflict.first as usize];
    let mut recent = before.iter().rev().filter(|it| it.class() == Class::Matrix).take(9);
    conflict.rule.name == "vgpr-msb"
        || first.target().features().vgprs > 256
            && first.class() == Class::Matrix
            && recent.any(|it| kind(it) != kind(first))
}

/// How many more `v_nop` LLVM 22 puts between two instructions than later versions do.
pub fn surplus(first: &Instruction, second: &Instruction) -> u8 {
    let Family::Matrix(shape) = first.op().facts().family else { return 0 };
    match (shape.factors[0], formats(first)) {
        _ if second.op() == Op::VWmmaF3216x16x4F32 => 0,
        (NumberType::Fp8 | NumberType::Bf8, _) if shape.depth == 64 => 3,
        (NumberType::F8f6f4, [Some(4), Some(4)]) => 3,
        (NumberType::F8f6f4, [Some(0 | 1), _] | [_, Some(0 | 1)]) => 4,
        _ => 0,
    }
}

/// Whether LLVM separates two instructions that need nothing.
pub fn is_precaution(first: &Instruction, second: &Instruction) -> bool {
    let is_arrival = |it: &Instruction| it.op() == Op::DsAtomicAsyncBarrierArriveB64;
    let is_memory = |it: &Instruction| matches!(it.class(), Class::VectorMemory | Class::Lds);
    let field = second.operand(Role::Immediate).map(|it| it.value);
    let gets_status =
        second.op() == Op::SGetregB32 && matches!(field, Some(Value::Immediate(4 | 18)));
    let changes_status = first.op() != Op::SGetregB32
        && matches!(first.class(), Class::ScalarAlu | Class::VectorAlu | Class::Matrix);
    let is_copy = second.mem_op().is_some_and(|it| it.via_lds);
    let is_transcendental = first.op().facts().hazard == Hazard::Transcendental;
    let rewrites = !(first.usage().writes & second.usage().writes).is_empty();

    gets_status && !changes_status
        || is_arrival(first) && !is_memory(second)
        || is_arrival(second) && !is_memory(first)
        || first.op() == Op::VRcpF64
        || first.op() == Op::VSRcpF32 && second.op().facts().hazard == Hazard::LaneRead
        || is_transcendental && rewrites && second.crosses_lanes()
        || (is_transcendental || first.class() == Class::Matrix)
            && (is_copy || second.op().facts().swaps)
}

/// Takes from a kernel of two instructions what LLVM adds for either one alone: `s_set_vgpr_msb`,
/// two `v_nop` before `s_setreg_b32` of MODE's first bit, and waits before the first and after the second.
pub fn trim(code: &mut Vec<Instruction>) {
    if code[0].target().features().vgprs == 256 {
        return;
    }
    code.retain(|it| it.op() != Op::SSetVgprMsb);
    while let Some(place) =
        code.windows(3).position(|it| it[0].op() == Op::VNop && it[2].op() == Op::SSetregB32)
    {
        code.drain(place..place + 2);
    }
    let is_wait = |it: &Instruction| it.op() == Op::SWaitcntDepctr;
    let last = code.len() - 2;
    if is_wait(&code[last]) {
        code.remove(last);
    }
    if is_wait(&code[0]) {
        code.remove(0);
    }
}
