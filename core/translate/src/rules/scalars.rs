//! Scalar instructions.

use rocjitsu_isa::{Op, Operand, Register, Role, Special, Value};

use super::{OPERANDS, Operation, Outcome};
use crate::code::{Code, Parts, Source, alu};

/// From gfx942 on the hardware sets FLAT_SCRATCH, to what a kernel's prologue would.
pub fn discard_result(code: &mut Code, it: &Operation) -> Outcome {
    let mut parts = Parts::of(it.instruction);
    parts.set(Role::Dst, code.0.sgprs(2));
    code.0.emit(it.op, &parts.operands, &parts.modifiers);
    Ok(())
}

/// A scalar float instruction is its vector twin in the first lane.
pub fn float(code: &mut Code, it: &Operation, twin: Op) -> Outcome {
    let is_exec = |it: Operand| {
        matches!(it.value, Value::Special(Special::ExecLo | Special::ExecHi | Special::Null))
    };
    let takes_high = it.op == Op::SCvtHiF32F16;
    if it.instruction.operands().any(is_exec)
        || takes_high && matches!(it.sources[0].0.value, Value::Float(_))
    {
        return Err(OPERANDS);
    }
    let twin = match twin {
        Op::VFmaakF32 | Op::VFmamkF32 | Op::VFmacF32 => Op::VFmaF32,
        Op::VFmacF16 => Op::VFmaF16,
        twin => twin,
    };
    let count = [Role::Src0, Role::Src1, Role::Src2]
        .iter()
        .filter_map(|&role| it.instruction.operand(role))
        .count();
    code.with_exec(1, |code| {
        let mut sources: [Source; 3] = it.sources;
        sources[0] = code.half(sources[0], takes_high);
        let sources = sources.get(..count).unwrap_or_default();
        if it.result == Register::SCC {
            let holds = code.mask();
            let scc = Register::SCC;
            code.alu(twin, holds, sources, &[]);
            return alu! { code; scc = SCmpLgU32(holds, 0); };
        }
        // A result of 16 bits has zeros above it, where its twin leaves that half alone.
        let lane = code.vgpr();
        let result = it.result;
        alu! { code; lane = VMovB32(0); }
        code.alu(twin, lane, sources, &[]);
        alu! { code; result = VReadfirstlaneB32(lane); }
    });
    Ok(())
}

/// `s_trap 2`, which gfx110x may take for a nop. So the wave also tells the driver itself, and halts.
pub fn abort(code: &mut Code) -> Outcome {
    const GET_DOORBELL: u32 = 128;
    const INTERRUPT: u32 = 1;
    const DOORBELL_BITS: u32 = 0x3ff;
    const QUEUE_WAVE_ABORT: u32 = 0x400;
    let m0 = Register::M0;
    let doorbell = code.sgpr();
    code.immediate(Op::STrap, 2);
    let message = Operand::new(Role::Immediate, Value::Immediate(GET_DOORBELL));
    code.0.emit(Op::SSendmsgRtnB32, &[Operand::new(Role::Dst, doorbell.into()), message], &[]);
    code.immediate(Op::SWaitcnt, 0);
    alu! { code;
        doorbell = SAndB32(doorbell, DOORBELL_BITS);
        m0 = SOrB32(doorbell, QUEUE_WAVE_ABORT);
    }
    code.immediate(Op::SSendmsg, INTERRUPT);
    code.immediate(Op::SSethalt, 5);
    code.immediate(Op::SBranch, (-2i16).cast_unsigned().into());
    Ok(())
}
