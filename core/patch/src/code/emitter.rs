//! Writes instructions, with the waits that the hardware needs between them.

use heapless::Vec;
use rocjitsu_isa::hazard::{History, Remedy, Summary};
use rocjitsu_isa::{
    Counters, Dialect, Instruction, Modifier, Op, Operand, Register, Role, Special, Value, VgprMsbs,
};

use crate::storage::put;

/// The offset that gfx101x cannot branch by.
pub const BUGGY_BRANCH_OFFSET: u32 = 0x3f;

/// A number as an operand.
pub fn constant(bits: u32) -> Value {
    if (-16..=64).contains(&(bits as i32)) {
        Value::Integer(bits as i8)
    } else {
        Value::Literal(bits)
    }
}

pub struct Emitter<'o> {
    pub dialect: Dialect,
    output: &'o mut [u8],
    /// Where the next instruction goes in `output`.
    pub offset: u64,
    /// The instructions that it has made. Most lines are only copied, and need none.
    history: Option<History>,
    /// The high bits of VGPRs' numbers at this point. It changes them as its instructions need.
    pub msbs: VgprMsbs,
    /// An instruction could not be encoded.
    pub has_failed: bool,
}

impl<'o> Emitter<'o> {
    pub fn new(dialect: Dialect, output: &'o mut [u8], offset: u64) -> Self {
        Self { dialect, output, offset, history: None, msbs: VgprMsbs::NONE, has_failed: false }
    }

    pub fn generation(&self) -> u8 {
        self.dialect.target.generation()
    }

    /// The words of a lane mask.
    pub fn mask_words(&self) -> u16 {
        u16::from(self.dialect.lanes / 32)
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        put(self.output, self.offset, bytes);
        self.offset += bytes.len() as u64;
    }

    fn build(&self, op: Op, operands: &[(Role, Value)]) -> Option<Instruction> {
        let mut all = Vec::<_, 5>::new();
        operands.iter().try_for_each(|&(role, value)| all.push(Operand::new(role, value)).ok())?;
        Instruction::build(self.dialect, op, &all, &[]).ok()
    }

    pub fn emit(&mut self, op: Op, operands: &[(Role, Value)]) {
        self.push(self.build(op, operands));
    }

    /// An ALU instruction with a destination and its sources in order.
    pub fn alu<const N: usize>(&mut self, op: Op, destination: Register, sources: [Value; N]) {
        let mut operands = Vec::<_, 5>::from_array([(Role::Dst, destination.into())]);
        if matches!(op, Op::VAddCoU32 | Op::VAddcCoU32) {
            _ = operands.push((Role::CarryOut, Register::VCC.into()));
        }
        [Role::Src0, Role::Src1, Role::Src2]
            .into_iter()
            .zip(sources)
            .for_each(|it| _ = operands.push(it));
        self.emit(op, &operands);
    }

    pub fn immediate(&mut self, op: Op, bits: u32) {
        self.emit(op, &[(Role::Immediate, Value::Immediate(bits))]);
    }

    /// Stores or loads a VGPR, `offset` bytes past where an SGPR points in each lane's scratch.
    pub fn scratch(&mut self, stores: bool, vgpr: Register, base: Register, offset: u32) {
        let (op, role) = if stores {
            (Op::ScratchStoreDword, Role::Data0)
        } else {
            (Op::ScratchLoadDword, Role::Dst)
        };
        let instruction = self.build(op, &[(role, vgpr.into()), (Role::Base, base.into())]);
        self.push(
            instruction.and_then(|it| it.with_modifier(Modifier::Offset, offset as i32).ok()),
        );
        self.wait_for_translations();
    }

    pub fn set_msbs(&mut self, msbs: VgprMsbs) {
        if core::mem::replace(&mut self.msbs, msbs) != msbs {
            self.immediate(Op::SSetVgprMsb, msbs.0.into());
        }
    }

    pub fn set_exec(&mut self, value: Value) {
        self.alu(
            if self.mask_words() == 2 { Op::SMovB64 } else { Op::SMovB32 },
            Register::EXEC,
            [value],
        );
    }

    /// This changes SCC.
    pub fn invert_exec(&mut self) {
        self.alu(
            if self.mask_words() == 2 { Op::SNotB64 } else { Op::SNotB32 },
            Register::EXEC,
            [Register::EXEC.into()],
        );
    }

    /// Emits a branch over what `body` emits. The code before it must be settled, and the body must
    /// end drained, so that the two paths meet with nothing unfinished.
    pub fn skip_if(&mut self, branch: Op, body: impl FnOnce(&mut Self)) {
        self.immediate(branch, 0);
        let start = self.offset;
        let msbs = self.msbs;
        body(self);
        self.set_msbs(msbs);
        if self.offset - start == 4 * u64::from(BUGGY_BRANCH_OFFSET) {
            self.immediate(Op::SNop, 0);
        }
        let end = core::mem::replace(&mut self.offset, start - 4);
        let distance = Value::Immediate(((end - start) / 4) as u32);
        match self.build(branch, &[(Role::Immediate, distance)]) {
            Some(aimed) => self.bytes(&aimed.encode()),
            None => self.has_failed = true,
        }
        self.offset = end;
    }

    /// Points a pair of SGPRs at an offset of the output.
    pub fn point(&mut self, pair: Register, offset: u64) {
        self.emit(Op::SGetpcB64, &[(Role::Dst, pair.into())]);
        let distance = offset.wrapping_sub(self.offset);
        let high = pair.plus(1);
        if self.dialect.target.features().wide_addresses {
            return self.alu(Op::SAddU64, pair, [pair.into(), Value::long_literal(distance)]);
        } else if self.generation() >= 12 {
            self.alu(Op::SSextI32I16, high, [high.into()]);
        }
        self.alu(Op::SAddU32, pair, [pair.into(), Value::Literal(distance as u32)]);
        self.alu(Op::SAddcU32, high, [high.into(), Value::Literal((distance >> 32) as u32)]);
    }

    /// Waits for every load and store.
    pub fn wait_for_memory(&mut self) {
        let ops: &[Op] = if self.generation() < 12 {
            &[Op::SWaitcnt]
        } else {
            &[Op::SWaitLoadcntDscnt, Op::SWaitKmcnt]
        };
        ops.iter().for_each(|&op| self.immediate(op, 0));
        self.wait_for_stores();
    }

    /// Waits for what raises these counters. Where one such instruction is gone, later waits that count
    /// on it would be too lax.
    pub fn wait_for(&mut self, counters: Counters) {
        match counters {
            Counters::NONE | Counters::SCALAR => {}
            Counters::ASYNC => self.immediate(Op::SWaitAsynccnt, 0),
            Counters::TENSOR => self.immediate(Op::SWaitTensorcnt, 0),
            _ => self.wait_for_memory(),
        }
    }

    /// RDNA counts stores apart from loads.
    pub fn wait_for_stores(&mut self) {
        match self.generation() {
            9 => {}
            10 | 11 => self.emit(Op::SWaitcntVscnt, &[(Role::Src0, Value::Special(Special::Null))]),
            _ => self.immediate(Op::SWaitStorecnt, 0),
        }
    }

    /// On gfx125x an access may be replayed, and read its registers again, until its addresses have been
    /// translated.
    fn wait_for_translations(&mut self) {
        if self.dialect.target.features().wide_addresses {
            self.immediate(Op::SWaitXcnt, 0);
        }
    }

    /// Waits until nothing that other code has issued can read or write a register.
    pub fn drain(&mut self, has_matrices: bool, has_images: bool) {
        self.wait_for_memory();
        self.wait_for_translations();
        if has_images && self.generation() == 12 {
            [Op::SWaitSamplecnt, Op::SWaitBvhcnt].into_iter().for_each(|op| self.immediate(op, 0));
        }
        self.outwait(has_matrices);
    }

    /// Waits until no rule can tie what follows to other code before it. That leaves out memory.
    pub fn outwait(&mut self, has_matrices: bool) {
        let remedies = Remedy::for_any_past(self.dialect, has_matrices);
        remedies.filter(|&it| it != Remedy::WaitForStores).for_each(|it| self.provide(it));
    }

    /// Waits until any one instruction may follow those so far.
    pub fn finish(&mut self) {
        let dialect = self.dialect;
        self.history().unfinished(dialect).for_each(|remedy| self.provide(remedy));
    }

    /// Waits until other code may follow, as if the instructions so far had not been there.
    pub fn settle(&mut self) {
        let dialect = self.dialect;
        self.history().traces(dialect).for_each(|remedy| self.provide(remedy));
    }

    pub fn history(&mut self) -> &mut History {
        self.history.get_or_insert_with(History::midway)
    }

    pub fn provide(&mut self, remedy: Remedy) {
        let start = self.offset;
        for instruction in remedy.instructions(self.dialect) {
            self.history().push(&Summary::of(&instruction), 0);
            self.bytes(&instruction.encode());
        }
        self.has_failed |= self.offset == start;
    }

    /// Waits until an instruction may come.
    pub fn prepare(&mut self, next: &Summary) {
        while !self.has_failed
            && let Some(conflict) = self.history().conflict(next)
        {
            self.provide(conflict.remedy);
        }
    }

    /// Emits an instruction. None is one that could not be encoded.
    pub fn push(&mut self, instruction: Option<Instruction>) {
        let Some(instruction) = instruction else { return self.has_failed = true };
        if self.msbs != instruction.vgpr_msbs()
            && instruction.operands().any(|it| matches!(it.value, Value::Vgpr(_)))
        {
            self.set_msbs(instruction.vgpr_msbs());
        }
        let summary = Summary::of(&instruction);
        self.prepare(&summary);
        self.history().push(&summary, 0);
        self.bytes(&instruction.encode());
    }
}
