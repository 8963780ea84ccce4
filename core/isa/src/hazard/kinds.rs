//! The kinds of instruction that the rules tell apart.

use super::operands::{HardwareField, immediate};
use super::remedy::Dependencies;
use crate::{
    Addressing, Arch, AtomicOp, Class, Effort, Encoding, Family, Hazard, Implicit, Instruction,
    MatrixShape, MemOp, Modifier, NumberType, Op, Register, RegisterFile, Role, Special, Transfer,
    Value, Verb,
};

/// A bit for each kind. An instruction is of several at once.
pub type Kinds = u64;

macro_rules! kinds {
    ($($(#[$doc:meta])* $name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "they name constants")]
        enum Bit { $($name),* }
        $($(#[$doc])* pub const $name: Kinds = 1 << Bit::$name as u32;)*
    };
}

kinds! {
    /// Any vector ALU instruction, matrices too.
    VALU
    /// Any but `v_nop`.
    WORKING_VALU
    DPP
    TRANSCENDENTAL
    DOT
    LANE_READ
    LANE_WRITE
    PERMLANE
    AGPR_READ
    AGPR_WRITE
    DIV_FMAS
    FMA_F64
    /// It works on f64.
    DOUBLE
    /// A half of a VOPD pair, in either form, or a swap.
    TWO_RESULTS
    /// SDWA or op_sel moves its result away from the low bits.
    SHIFTS_RESULT
    /// A VALU instruction with a literal, or with a scalar source other than EXEC.
    TAKES_SCALAR
    /// A VALU instruction that writes a scalar register other than EXEC.
    GIVES_SCALAR
    /// CDNA's matrix instructions: those on f64, those on f32 from gfx942 on, and all others.
    DGEMM
    SGEMM
    XDL
    WMMA
    /// One that runs beside later VALU instructions: on gfx125x, any with factors of up to 16 bits.
    XDL_WMMA

    /// Scalar arithmetic and moves.
    SALU
    /// Such an instruction that waits for the scalar loads before it to take their operands.
    SALU_IN_ORDER
    /// It reads a scalar register other than EXEC, and so waits for a VALU that writes one.
    SALU_READER
    SETREG
    /// It sets MODE's VSKIP bit and nothing else.
    SET_VSKIP
    /// It sets the wave's priority, or halts it.
    SET_STATUS
    GETREG
    /// It reads flags that the ALUs set as they finish.
    GET_STATUS
    SET_VGPR_MSB
    RFE
    DENORM_MODE
    /// A branch to a fixed place.
    BRANCH
    /// A call, or a jump to an address in registers.
    JUMP
    /// It reads M0 earlier than the ALU forwards it.
    READS_M0_EARLY
    /// In either ALU.
    WRITES_VCC

    SMEM
    /// Buffers, images, tensors, global memory and scratch.
    VMEM
    /// What is encoded as FLAT, which includes global memory and scratch.
    FLAT
    /// Buffers and images.
    BUFFER
    LDS
    DS_NOP
    EXPORT
    /// It sends more than 64 bits from each lane, and reads the last of them late.
    WIDE_STORE
    FLOAT_ATOMIC
    FILLS_LDS
    /// A copy between memory and LDS that goes on beside the wave, by lanes or of a tensor.
    ASYNC_COPY
    /// An arrival at a barrier in LDS that follows such copies.
    ASYNC_ARRIVE

    /// Any wait for a counter of memory operations.
    WAITS_MEMORY
    /// One for all of them.
    WAITS_ALL
    WAITS_SCALAR_LOADS
    WAITS_STORES
    /// Waits for dependency counters, by their names in assembly.
    WAITS_SA_SDST
    WAITS_VA_VDST
    WAITS_VA_SDST
    WAITS_VA_VCC
    WAITS_VM_VSRC
    /// One wait for both `sa_sdst` and `va_sdst`, and one for every dependency counter.
    WAITS_SDSTS
    WAITS_ALUS
}

pub const NONE: Kinds = 0;
pub const ANY: Kinds = !0;
pub const MFMA: Kinds = DGEMM | SGEMM | XDL;
pub const MATRIX: Kinds = MFMA | WMMA | XDL_WMMA;
/// What goes to the vector memory units or to LDS.
pub const MEMORY: Kinds = VMEM | FLAT | LDS | EXPORT;

fn when(holds: bool, kinds: Kinds) -> Kinds {
    if holds { kinds } else { NONE }
}

/// The kinds of an instruction, or of one half of a VOPD pair.
pub fn of(instruction: &Instruction) -> Kinds {
    let own = match instruction.class() {
        Class::VectorAlu | Class::Matrix => vector(instruction),
        Class::ScalarAlu => scalar(instruction),
        Class::ScalarMemory => SMEM,
        Class::VectorMemory | Class::Lds => memory(instruction),
        Class::Export => EXPORT,
        Class::Branch | Class::ConditionalBranch => BRANCH,
        Class::IndirectBranch | Class::Call => JUMP | scalar(instruction),
        Class::Wait => wait(instruction),
        Class::End | Class::Barrier | Class::Control => NONE,
    };
    own | match instruction.op() {
        Op::SSetregB32 | Op::SSetregImm32B32 => {
            SETREG | when(HardwareField::of(instruction) == HardwareField::VSKIP, SET_VSKIP)
        }
        Op::SSetvskip => SETREG,
        Op::SSetprio | Op::SSethalt => SET_STATUS,
        Op::SGetregB32 => GETREG | when(HardwareField::of(instruction).is_status(), GET_STATUS),
        Op::SSetVgprMsb if instruction.target().features().setreg_sets_msbs => SET_VGPR_MSB,
        Op::DsAtomicAsyncBarrierArriveB64 => ASYNC_ARRIVE,
        Op::SRfeB64 | Op::SRfeRestoreB64 => RFE,
        Op::SDenormMode => DENORM_MODE,
        Op::SSendmsg | Op::SSendmsghalt | Op::STtracedata => READS_M0_EARLY,
        Op::SCbranchVccz | Op::SCbranchVccnz => SALU_READER,
        _ => NONE,
    }
}

fn is_scalar_but_exec(value: Value) -> bool {
    Register::of(value).is_some_and(|register| register < Register::SCC)
}

fn vector(instruction: &Instruction) -> Kinds {
    let facts = instruction.op().facts();
    let by_hazard = match facts.hazard {
        Hazard::Ordinary | Hazard::AgprMove => NONE,
        Hazard::LaneRead => LANE_READ,
        Hazard::LaneWrite => LANE_WRITE,
        Hazard::LanePermute => PERMLANE,
        Hazard::Transcendental => TRANSCENDENTAL,
    };
    let by_family = match facts.family {
        Family::Dot { .. } => DOT,
        Family::Matrix(shape) => matrix(shape, instruction.target().arch()),
        _ => NONE,
    };
    let by_operation = match instruction.op() {
        Op::VAccvgprReadB32 => AGPR_READ,
        Op::VAccvgprWriteB32 => AGPR_WRITE,
        Op::VDivFmasF32 | Op::VDivFmasF64 => DIV_FMAS,
        Op::VFmaF64 | Op::VFmacF64 => FMA_F64,
        _ => NONE,
    };
    let mut by_operands = NONE;
    instruction.each_operand(|operand| {
        let is_scalar = is_scalar_but_exec(operand.value);
        let is_literal = matches!(operand.value, Value::Literal(_) | Value::LongLiteral(_));
        by_operands |= when(operand.read && is_scalar || is_literal, TAKES_SCALAR)
            | when(operand.written && is_scalar, GIVES_SCALAR)
            | when(operand.value == Value::Special(Special::LdsDirect), READS_M0_EARLY);
    });
    let is_dpp = [Modifier::DppCtrl, Modifier::Dpp8].map(|it| instruction.setting(it).is_some());
    VALU | by_hazard
        | by_family
        | by_operation
        | by_operands
        | when(instruction.implicit_reads().contains(Implicit::VCC), TAKES_SCALAR)
        | when(instruction.op() != Op::VNop, WORKING_VALU)
        | when(facts.effort == Effort::Double, DOUBLE)
        | when(facts.swaps || instruction.encoding() == Encoding::Vopd, TWO_RESULTS)
        | when(facts.is_graphics, READS_M0_EARLY)
        | when(is_dpp.contains(&true), DPP)
        | when(shifts_result(instruction), SHIFTS_RESULT)
}

fn shifts_result(instruction: &Instruction) -> bool {
    const WHOLE_WORD: i32 = 6;
    // The conversions that round at random choose a byte with two bits.
    let destination_bits = match instruction.op().facts().family {
        Family::Convert(it) if it.is_stochastic && it.count == 1 && !it.is_scaled => 0b1100,
        _ => 0b1000,
    };
    let op_sel = instruction.modifier(Modifier::OpSel).unwrap_or(0);
    instruction.modifier(Modifier::DstSel).is_some_and(|part| part != WHOLE_WORD)
        || instruction.encoding() == Encoding::Vop3 && op_sel & destination_bits != 0
}

fn matrix(shape: MatrixShape, arch: Arch) -> Kinds {
    match shape.factors[0] {
        NumberType::F32 | NumberType::F64 if shape.is_wmma => WMMA,
        _ if shape.is_wmma => WMMA | when(arch == Arch::Gfx125, XDL_WMMA),
        NumberType::F64 => DGEMM,
        NumberType::F32 if matches!(arch, Arch::Cdna3 | Arch::Cdna4) => SGEMM,
        _ => XDL,
    }
}

/// Which of a gap's four numbers applies after an instruction. It is 0 but for matrices.
pub fn speed(instruction: &Instruction) -> u8 {
    let length = match instruction.op().facts().family {
        Family::Matrix(shape) if shape.is_wmma => coexecution_slots(instruction, shape),
        Family::Matrix(shape) => passes(instruction, shape) / 2,
        _ => 1,
    };
    length.trailing_zeros() as u8
}

/// How many VALU instructions may start while a WMMA of gfx125x runs: 1, 2, 4 or 8.
fn coexecution_slots(instruction: &Instruction, shape: MatrixShape) -> u8 {
    let dense = match shape.factors[0] {
        NumberType::Iu8 => 8,
        NumberType::Fp8 | NumberType::Bf8 if shape.depth == 64 => return 1,
        NumberType::F8f6f4 if instruction.chooses_fp4_factors() => return 1,
        _ => 4,
    };
    if shape.is_sparse { dense / 2 } else { dense }
}

/// How long an MFMA runs, in passes of four cycles: 2, 4, 8 or 16.
fn passes(instruction: &Instruction, shape: MatrixShape) -> u8 {
    let arch = instruction.target().arch();
    let has_eight_bits = |format| instruction.modifier(format).is_some_and(|it| it < 2);
    let is_fast = match shape.factors[0] {
        NumberType::F64 if shape.size == 4 => return 4,
        NumberType::F64 if arch == Arch::Cdna4 => return 16,
        NumberType::F64 | NumberType::F32 => false,
        NumberType::F8f6f4 => !has_eight_bits(Modifier::Cbsz) && !has_eight_bits(Modifier::Blgp),
        _ => shape.blocks == 1 && matches!(arch, Arch::Cdna3 | Arch::Cdna4),
    };
    shape.size / if is_fast { 4 } else { 2 }
}

fn scalar(instruction: &Instruction) -> Kinds {
    let mut reads = false;
    instruction.each_operand(|it| reads |= it.read && is_scalar_but_exec(it.value));
    let is_indexed = instruction.op().facts().indexes == Some(RegisterFile::Sgprs)
        && instruction.implicit_reads().contains(Implicit::M0);
    SALU | when(!matches!(instruction.op(), Op::SSetvskip | Op::SVersion), SALU_IN_ORDER)
        | when(reads, SALU_READER)
        | when(is_indexed, READS_M0_EARLY)
}

fn memory(instruction: &Instruction) -> Kinds {
    let unit = match instruction.encoding() {
        Encoding::Ds | Encoding::Ldsdir => LDS,
        Encoding::Flat => FLAT,
        Encoding::Global | Encoding::Scratch => FLAT | VMEM,
        Encoding::Tensor => VMEM,
        _ => VMEM | BUFFER,
    };
    let Some(MemOp { addressing, verb, transfer, via_lds, is_async, .. }) = instruction.mem_op()
    else {
        return unit | when(instruction.is_set(Modifier::Gds), READS_M0_EARLY);
    };
    // A buffer access with an offset in a register takes long enough to issue.
    let has_offset = instruction.operand(Role::Offset).and_then(|it| Register::of(it.value));
    let is_wide = instruction.operand(Role::Data0).is_some_and(|data| data.dwords > 2)
        && has_offset.is_none()
        && !matches!(addressing, Addressing::Lds | Addressing::Gds | Addressing::Image);
    let is_float_atomic = matches!(
        verb,
        Verb::Atomic(
            AtomicOp::FloatAdd
                | AtomicOp::FloatMin
                | AtomicOp::FloatMax
                | AtomicOp::FloatCompareSwap
        )
    );
    let fills_lds = via_lds && verb == Verb::Load;
    // An asynchronous copy has its address in LDS in a VGPR or in its descriptor, not in M0.
    let reads_m0 = via_lds && !is_async && !(fills_lds && unit & BUFFER != 0)
        || addressing == Addressing::Gds
        || transfer == Transfer::ByLaneNumber;
    unit | when(is_wide, WIDE_STORE)
        | when(is_float_atomic && unit != LDS, FLOAT_ATOMIC)
        | when(fills_lds, FILLS_LDS)
        | when(via_lds && is_async, ASYNC_COPY)
        | when(reads_m0, READS_M0_EARLY)
        | when(instruction.op() == Op::DsNop, DS_NOP)
}

fn wait(instruction: &Instruction) -> Kinds {
    const DEPENDENCIES: [(Dependencies, Kinds); 7] = [
        (Dependencies::SA_SDST, WAITS_SA_SDST),
        (Dependencies::VA_VDST, WAITS_VA_VDST),
        (Dependencies::VA_SDST, WAITS_VA_SDST),
        (Dependencies::VA_VCC, WAITS_VA_VCC),
        (Dependencies::VM_VSRC, WAITS_VM_VSRC),
        (Dependencies::SDSTS, WAITS_SDSTS),
        (Dependencies::ALL, WAITS_ALUS),
    ];
    let bits = immediate(instruction);
    let for_dependencies = |bits: u32| {
        DEPENDENCIES.iter().fold(NONE, |kinds, &(it, kind)| kinds | when(it.is_in(bits), kind))
    };
    match instruction.op() {
        Op::SWaitcntDepctr => for_dependencies(bits),
        Op::SWaitIdle => {
            WAITS_MEMORY | WAITS_ALL | WAITS_SCALAR_LOADS | WAITS_STORES | for_dependencies(0)
        }
        op => {
            let [_, _, scalar_loads] = instruction.leaves_outstanding();
            WAITS_MEMORY
                | when(op == Op::SWaitcnt && bits == 0, WAITS_ALL)
                | when(op == Op::SWaitcntVscnt && bits == 0, WAITS_STORES)
                | when(scalar_loads == Some(0), WAITS_SCALAR_LOADS)
        }
    }
}
