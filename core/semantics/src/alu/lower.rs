//! From an instruction to steps: finding each port's operand, and splitting packed operations.

use rocjitsu_isa::{
    Encoding, Facts, Family, Half, Instruction, Modifier, Op, Operand, Role, Special, Value,
};

use super::Step;
use super::kernel::{Definition, Flags, Kernel, Operands};
use super::operations::{self, define, define_in};
use super::ports::Kind;
use super::recording::Recipe;
use crate::places::{Format, Refusal, Setting};
use crate::registers::{Row, Source, Word};
use crate::{HostBackend, Rounding};

const SOURCES: [Role; 3] = [Role::Src0, Role::Src1, Role::Src2];

pub struct Lowering<'a> {
    pub instruction: &'a Instruction,
    pub setting: &'a Setting,
    emit: &'a mut dyn FnMut(Step),
    temporaries: u16,
    /// DPP has saved EXEC and switched some lanes off.
    pub has_narrowed_exec: bool,
    /// The low half of EXEC is in the first temporary word, and sources read it there.
    pub has_saved_exec: bool,
    /// Where DPP put the first source, which both halves of a packed operation read.
    pub moved_source: Option<Row>,
    /// A row that stands in for the first source.
    pub stand_in: Option<Row>,
    /// A row that gets the result in place of the destination.
    pub detour: Option<Row>,
}

impl<'a> Lowering<'a> {
    pub fn new(
        instruction: &'a Instruction,
        setting: &'a Setting,
        emit: &'a mut dyn FnMut(Step),
    ) -> Self {
        Self {
            instruction,
            setting,
            emit,
            temporaries: 0,
            has_narrowed_exec: false,
            has_saved_exec: false,
            moved_source: None,
            stand_in: None,
            detour: None,
        }
    }

    pub fn instruction(&mut self) -> Result<(), Refusal> {
        let op = self.instruction.op();
        if self.cross_lane()? || self.relative()? || self.by_element()? || self.uniform()? {
            return Ok(());
        }
        if let Some(element) = operations::element_of(op) {
            return self.packed(define_in(element, self.setting).ok_or(Refusal::Unsupported)?);
        }
        self.operation(op)?;
        if op.facts().compares_into_exec()
            && let Some(mask) = self.operand(Role::Dst)?
        {
            self.copy_words(Word::EXEC, self.setting.word(mask)?)?;
        }
        Ok(())
    }

    /// Applies an operation to the instruction's operands, with all their modifiers.
    pub fn operation(&mut self, op: Op) -> Result<(), Refusal> {
        let definition = define_in(op, self.setting).ok_or(Refusal::Unsupported)?;
        let mut operands = self.inputs(&definition, None)?;
        if definition.is_scalar {
            if let Some(destination) = self.operand(Role::Dst)? {
                operands.word = self.setting.word(destination)?;
            }
            self.push(&definition, operands);
            return Ok(());
        }
        self.results(&definition, operands)?;
        self.restore_exec()
    }

    pub fn facts(&self) -> &'static Facts {
        self.instruction.op().facts()
    }

    /// A modifier, or 0.
    pub fn modifier(&self, modifier: Modifier) -> u32 {
        self.instruction.modifier(modifier).unwrap_or(0) as u32
    }

    /// One source's bit of a modifier.
    pub fn modifier_bit(&self, modifier: Modifier, source: usize) -> bool {
        self.modifier(modifier) >> source & 1 != 0
    }

    /// An operand, moved along by M0 if VGPRs are indexed.
    pub fn operand(&self, role: Role) -> Result<Option<Operand>, Refusal> {
        let Some(mut operand) = self.instruction.operand(role) else { return Ok(None) };
        let is_vop2 = self.instruction.encoding() == Encoding::Vop2;
        let is_accumulator = is_vop2 && self.facts().accumulates;
        let enable_bit = match role {
            Role::Src0 => 12,
            Role::Src1 => 13,
            Role::Src2 if !is_accumulator => 14,
            _ => 15,
        };
        if let Value::Vgpr(vgpr) = &mut operand.value
            && self.setting.index >> enable_bit & 1 != 0
        {
            let number = (*vgpr as u8).checked_add(self.setting.index as u8);
            *vgpr = number.ok_or(Refusal::Register)?.into();
        }
        Ok(Some(operand))
    }

    pub fn required(&self, role: Role) -> Result<Operand, Refusal> {
        self.operand(role)?.ok_or(Refusal::Unsupported)
    }

    /// Operands that read zeros and write where nothing looks.
    pub fn blank(&self) -> Operands {
        Operands {
            sources: [[Source::ZERO; 2]; 3],
            rows: [Row::temporary(0); 2],
            word: Word::DISCARD,
            mask_in: Word::VCC,
            mask_out: Word::DISCARD,
            flags: Flags::new(),
            selector: 0,
            mode: self.setting.mode,
        }
    }

    /// The rows of an unused temporary value.
    pub fn temporary(&mut self, format: Format) -> Result<[Row; 2], Refusal> {
        let first = Row::temporary(self.temporaries);
        self.temporaries += format.bits().div_ceil(32) as u16;
        let rows = [first, if format.bits() == 64 { first.plus(1) } else { Row::ZERO }];
        (self.temporaries <= Row::TEMPORARIES).then_some(rows).ok_or(Refusal::Unsupported)
    }

    pub fn push_described(&mut self, kernel: Kernel, recipe: &'static Recipe, operands: Operands) {
        (self.emit)(Step { operands, kernel, recipe });
    }

    /// Emits a step. Directed rounding runs in software, on the portable back end.
    pub fn push(&mut self, definition: &Definition, mut operands: Operands) {
        let is_f64 = |kind: &Kind| matches!(kind, Kind::Value(Format::F64));
        let rounding = match definition.output {
            _ if !definition.follows_rounding => Rounding::Nearest,
            Kind::Value(Format::F32) if !definition.inputs.iter().any(is_f64) => {
                self.setting.mode.round_32()
            }
            Kind::Value(format) if format.is_float() => self.setting.mode.round_16_64(),
            _ => Rounding::Nearest,
        };
        operands.flags.set_rounding(rounding);
        if matches!(definition.output, Kind::Exact(_)) {
            operands.mode = operands.mode.with_denormals_32(3).with_denormals_16_64(3);
        }
        let is_directed = rounding != Rounding::Nearest;
        let backend = if is_directed { HostBackend::PORTABLE } else { self.setting.backend };
        self.push_described((definition.kernel)(backend), definition.recipe, operands);
    }

    /// Emits a plain operation on low words.
    pub fn push_op(&mut self, op: Op, row: Row, sources: &[Source]) -> Result<(), Refusal> {
        let mut operands = Operands { rows: [row, Row::ZERO], ..self.blank() };
        operands.sources.iter_mut().zip(sources).for_each(|(slot, source)| slot[0] = *source);
        self.push(&define(op).ok_or(Refusal::Unsupported)?, operands);
        Ok(())
    }

    /// Emits a copy of a lane mask.
    pub fn copy_words(&mut self, to: Word, from: Word) -> Result<(), Refusal> {
        let mut operands = Operands { word: to, ..self.blank() };
        operands.sources[0] = [from.into(), from.plus(1).into()];
        let op = if self.setting.lanes == 32 { Op::SMovB32 } else { Op::SMovB64 };
        self.push(&define(op).ok_or(Refusal::Unsupported)?, operands);
        Ok(())
    }

    /// An operand's words. The two flags that no word holds are computed first.
    pub fn words(&mut self, operand: Operand, format: Format) -> Result<[Source; 2], Refusal> {
        let (mask, flag) = match operand.value {
            Value::Special(Special::Vccz) => (Word::VCC, Word::TEMPORARY.plus(2)),
            Value::Special(Special::Execz) => (Word::EXEC, Word::TEMPORARY.plus(3)),
            Value::Special(Special::ExecLo) if self.has_saved_exec => {
                return Ok([Word::TEMPORARY.into(), Source::ZERO]);
            }
            _ => return self.setting.source(operand, format),
        };
        let mut operands = Operands { mask_out: flag, ..self.blank() };
        operands.sources[0] = [mask.into(), mask.plus(1).into()];
        let is_zero = if self.setting.lanes == 32 { Op::SCmpEqU32 } else { Op::SCmpEqU64 };
        self.push(&define(is_zero).ok_or(Refusal::Unsupported)?, operands);
        Ok([flag.into(), Source::ZERO])
    }

    /// Binds an operation's inputs, with their modifiers.
    pub fn inputs(
        &mut self,
        definition: &Definition,
        half: Option<Half>,
    ) -> Result<Operands, Refusal> {
        let mut operands = self.blank();
        operands.flags.set_clamp(self.modifier(Modifier::Clamp) != 0);
        operands.selector = self.modifier(match self.instruction.op() {
            Op::VBitop2B32 | Op::VBitop3B16 | Op::VBitop3B32 => Modifier::BitOp3,
            _ => Modifier::NegLo,
        });
        if definition.is_scalar {
            operands.mask_out = Word::SCC;
        }
        let mut roles = SOURCES.into_iter().enumerate();
        let mut slot = 0;
        for &kind in definition.inputs {
            let words = match kind {
                Kind::Known => continue,
                Kind::Mask if definition.is_scalar => continue,
                Kind::Mask => {
                    // `v_div_fmas` has no field left for its mask, and reads VCC.
                    if let Some((_, role)) = roles.next() {
                        operands.mask_in = self.mask_source(self.required(role)?)?;
                    }
                    continue;
                }
                Kind::Exec => [Word::EXEC.into(), Word::EXEC.plus(1).into()],
                Kind::Old(format) => self.words(self.required(Role::Dst)?, format)?,
                Kind::Value(format) | Kind::Exact(format) => {
                    let (index, role) = roles.next().ok_or(Refusal::Unsupported)?;
                    match self.operand(role)? {
                        Some(operand) if definition.is_scalar => self.words(operand, format)?,
                        Some(operand) => self.source(operand, index, kind, format, half)?,
                        None => self.immediate(format)?,
                    }
                }
            };
            *operands.sources.get_mut(slot).ok_or(Refusal::Unsupported)? = words;
            slot += 1;
        }
        Ok(operands)
    }

    /// SOPK's immediate, extended as the operation's type says.
    fn immediate(&self, format: Format) -> Result<[Source; 2], Refusal> {
        let Value::Immediate(bits) = self.required(Role::Immediate)?.value else {
            return Err(Refusal::Unsupported);
        };
        Ok([if format == Format::I32 { bits as i16 as u32 } else { bits }.into(), Source::ZERO])
    }

    fn mask_source(&mut self, operand: Operand) -> Result<Word, Refusal> {
        if let Ok(word) = self.setting.word(operand) {
            return Ok(word);
        }
        if self.setting.row(operand).is_ok() {
            return Err(Refusal::Unsupported);
        }
        let mut operands = Operands { word: Word::TEMPORARY.plus(2), ..self.blank() };
        operands.sources[0] = self.words(operand, Format::U64)?;
        self.push(&define(Op::SMovB64).ok_or(Refusal::Unsupported)?, operands);
        Ok(operands.word)
    }

    /// Emits a vector operation with its results bound, and what its output modifiers add.
    fn results(&mut self, definition: &Definition, mut operands: Operands) -> Result<(), Refusal> {
        let Some(destination) = self.operand(Role::Dst)? else {
            // RDNA's `v_cmpx` writes only EXEC, which DPP must then leave as it is.
            operands.mask_out = Word::EXEC;
            self.has_narrowed_exec = false;
            self.push(definition, operands);
            return Ok(());
        };
        if let Some(carry) = self.operand(Role::CarryOut)? {
            operands.mask_out = self.setting.word(carry)?;
        }
        let (Kind::Value(format) | Kind::Exact(format)) = definition.output else {
            operands.mask_out = self.setting.word(destination)?;
            self.push(definition, operands);
            return Ok(());
        };
        let row = self.detour.map_or(self.setting.row(destination), Ok)?;
        let is_partial = self.instruction.modifier(Modifier::DstSel).is_some_and(|sel| sel != 6);
        operands.rows = match format.bits() {
            _ if is_partial => self.temporary(format)?,
            64 if destination.dwords == 2 => [row, row.plus(1)],
            64 => return Err(Refusal::Unsupported),
            16 => {
                let (high_half, keeps_other) = self.result_half();
                operands.flags.set_high_half(high_half);
                [row, if keeps_other { row } else { Row::ZERO }]
            }
            _ => [row, Row::ZERO],
        };
        self.push_finished(definition, operands)?;
        if is_partial { self.place_part(row, operands.rows[0]) } else { Ok(()) }
    }

    /// Whether a 16-bit result goes to the high half, and whether the other half is kept.
    pub fn result_half(&self) -> (bool, bool) {
        if let Family::Mixed { writes_high, .. } = self.facts().family {
            return (writes_high, true);
        }
        let high_half = self.modifier_bit(Modifier::OpSel, 3)
            || self.instruction.operand(Role::Dst).is_some_and(|it| it.high);
        let selects =
            self.instruction.modifier(Modifier::OpSel).is_some() && !self.facts().clears_other_half;
        (high_half, high_half || selects || self.setting.features.keeps_high_half)
    }

    /// Emits an operation once for each half. The low result waits in a temporary if the high
    /// half still has to read what it replaces.
    fn packed(&mut self, definition: Definition) -> Result<(), Refusal> {
        let destination = self.required(Role::Dst)?;
        let row = self.setting.row(destination)?;
        // LLVM takes SDWA on `v_pk_fmac_f16`, where no manual gives it a meaning.
        if self.instruction.modifier(Modifier::DstSel).is_some() {
            return Err(Refusal::Unsupported);
        }
        let mut low = self.inputs(&definition, Some(Half::Low))?;
        let mut high = self.inputs(&definition, Some(Half::High))?;
        if self.instruction.op() == Op::VPkMovB32 {
            let second = self.required(Role::Src1)?;
            high.sources[0][0] =
                self.words(second, Format::U32)?[self.modifier(Modifier::OpSel) as usize >> 1 & 1];
        }
        let is_pair = destination.dwords == 2;
        let is_read_later = high.sources.as_flattened().iter().any(|source| source.row == row);
        low.rows =
            if is_pair && !is_read_later { [row, Row::ZERO] } else { self.temporary(Format::U32)? };
        high.rows = if is_pair { [row.plus(1), Row::ZERO] } else { [row, low.rows[0]] };
        high.flags.set_high_half(!is_pair);
        self.push_finished(&definition, low)?;
        self.push_finished(&definition, high)?;
        if is_pair && is_read_later {
            self.push_op(Op::VMovB32, row, &[low.rows[0].into()])?;
        }
        self.restore_exec()
    }
}
