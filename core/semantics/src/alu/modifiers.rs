//! Modifiers, each applied in one place, as steps before or after the operation.
//!
//! Negation and the choice of a half fold into the operand and cost no step.

use rocjitsu_isa::{Encoding, Family, Half, Modifier, NumberType, Op, Operand, Value, ValueType};

use super::kernel::{Definition, Operands};
use super::lower::Lowering;
use super::operations::{self, Finish};
use super::ports::Kind;
use crate::places::{Format, Refusal};
use crate::registers::{Row, Source, Word};

/// The offset and the width of what an SDWA select names, unless that is the whole word.
fn part(select: i32) -> Option<(u32, u32)> {
    match select as u32 {
        byte @ 0..4 => Some((8 * byte, 8)),
        half @ 4..6 => Some((16 * (half - 4), 16)),
        _ => None,
    }
}

impl Lowering<'_> {
    /// Source `index` of a vector operation, as the operation is to see it.
    pub fn source(
        &mut self,
        mut operand: Operand,
        index: usize,
        kind: Kind,
        port: Format,
        half: Option<Half>,
    ) -> Result<[Source; 2], Refusal> {
        let family = self.facts().family;
        if let (Family::Dot { terms: 2, factor, .. }, 0 | 1) = (family, index) {
            return self.pair(operand, index, factor);
        }
        // A mixed operation takes each source as f32 or, where op_sel_hi says so, in 16 bits.
        let is_mixed = matches!(family, Family::Mixed { .. });
        let is_widened = is_mixed && self.modifier_bit(Modifier::OpSelHi, index);
        let format = match family {
            _ if !is_widened => port,
            Family::Mixed { narrow: NumberType::Bf16, .. } => Format::Bf16,
            _ => Format::F16,
        };
        let upper = match half {
            Some(Half::High) => self.is_high_from_high(index),
            None if self.instruction.op() == Op::SCvtHiF32F16 => true,
            None if index == 2 && self.instruction.op() == Op::VFmacF16 => self.result_half().0,
            None if self.takes_high_constant(operand) => true,
            _ => operand.high || self.modifier_bit(Modifier::OpSel, index),
        };
        let negation = if half == Some(Half::High) { Modifier::NegHi } else { Modifier::NegLo };
        operand.neg ^= format.is_float() && self.modifier_bit(negation, index);
        if let Family::Dot { terms: 4, result: NumberType::F32, .. } = family {
            operand.abs = self.modifier_bit(Modifier::NegHi, index);
        }

        let has_f32_constant = format == Format::Bf16 && self.setting.features.high_bf16_constants;
        let constants = if has_f32_constant { Format::F32 } else { format };
        let mut words = self.first_words(operand, index, constants)?;
        match format.bits() {
            16 => words[1] = (16 * u32::from(upper)).into(),
            32 if half.is_some() => {
                let is_repeated = self.setting.features.repeats_packed_scalars
                    && !matches!(operand.value, Value::Vgpr(_));
                words[0] = words[usize::from(upper && !is_repeated)];
            }
            _ => {}
        }
        if index == 0 {
            words = self.apply_dpp(words, format)?;
        }
        let select = [Modifier::Src0Sel, Modifier::Src1Sel].get(index).copied();
        // An operation that takes a whole word may still be given a register's high half.
        let is_lone_half =
            matches!(operand.value_type, ValueType::B16 | ValueType::F16) && !is_mixed;
        let high_half = (upper && is_lone_half).then_some((16, 16));
        match select
            .and_then(|select| self.instruction.modifier(select))
            .and_then(part)
            .or(high_half)
        {
            Some((offset, 16)) if format.bits() == 16 => words[1] = offset.into(),
            Some((offset, width)) => {
                let [row, _] = self.temporary(Format::U32)?;
                let extract = if operand.sext { Op::VBfeI32 } else { Op::VBfeU32 };
                self.push_op(extract, row, &[words[0], offset.into(), width.into()])?;
                words[0] = row.into();
            }
            None => {}
        }

        let sign = match format.bits() {
            // A conversion reads both halves at once.
            16 if half.is_none() && operand.value_type == ValueType::F16x2 => 0x8000_8000,
            16 => 0x8000 << words[1].constant,
            _ => 1 << 31,
        };
        let signed = &mut words[usize::from(format.bits() == 64)];
        if operand.abs && (signed.row, signed.word) == (Row::ZERO, Word::ZERO) {
            signed.constant &= !sign;
        } else if operand.abs {
            let [row, _] = self.temporary(Format::U32)?;
            self.push_op(Op::VAndB32, row, &[*signed, (!sign).into()])?;
            *signed = row.into();
        }
        signed.constant ^= if operand.neg { sign } else { 0 };

        if matches!(kind, Kind::Value(_)) && self.denormals(format) & 1 == 0 {
            words = self.through(operations::flush(format), format, words, Finish::FLUSH)?;
        }
        if is_widened {
            let widen = if format == Format::Bf16 { Op::VCvtF32Bf16 } else { Op::VCvtF32F16 };
            words = self.through(operations::define(widen), port, words, 0)?;
        }
        Ok(words)
    }

    /// A source's words, before any modifier.
    fn first_words(
        &mut self,
        operand: Operand,
        index: usize,
        format: Format,
    ) -> Result<[Source; 2], Refusal> {
        let mut words = self.words(operand, format)?;
        if let (0, Some(row)) = (index, self.stand_in) {
            words[0] = row.into();
        }
        if matches!(operand.value, Value::Float(_) | Value::Integer(_))
            && self.repeats_constant(operand)
        {
            words[0].constant = (words[0].constant & 0xffff) * 0x1_0001;
        }
        Ok(words)
    }

    /// Whether a source is an inline constant whose bf16 is in the high half, with no op_sel to say so.
    fn takes_high_constant(&self, operand: Operand) -> bool {
        self.setting.features.high_bf16_constants
            && operand.value_type == ValueType::Bf16
            && matches!(operand.value, Value::Float(_) | Value::Integer(_))
            && self.instruction.modifier(Modifier::OpSel).is_none()
    }

    /// Whether an inline constant's low half stands in both halves of a pair of floats. From gfx11 on
    /// it does where op_sel_hi cannot put it there. Conversions and two dot products go the other way.
    fn repeats_constant(&self, operand: Operand) -> bool {
        self.setting.features.generation >= 11
            && matches!(operand.value_type, ValueType::F16x2 | ValueType::Bf16x2)
            && match (self.instruction.op(), self.instruction.encoding()) {
                (Op::VDot2F32Bf16, _) => true,
                (Op::VDot2cF32F16, Encoding::Vop2) | (Op::VCvtPkFp8F16 | Op::VCvtPkBf8F16, _) => {
                    false
                }
                _ => self.instruction.modifier(Modifier::OpSelHi).is_none(),
            }
    }

    /// A source whose two halves an operation reads at once.
    fn pair(
        &mut self,
        operand: Operand,
        index: usize,
        factor: NumberType,
    ) -> Result<[Source; 2], Refusal> {
        let format = match factor {
            NumberType::F16 => Format::F16,
            NumberType::Bf16 => Format::Bf16,
            _ => Format::U32,
        };
        let mut words = self.first_words(operand, index, format)?;
        if index == 0 {
            words = self.apply_dpp(words, format)?;
        }
        let halves = [self.modifier_bit(Modifier::OpSel, index), self.is_high_from_high(index)];
        if halves != [false, true] {
            let [low, high] = halves.map(|is_upper| if is_upper { 0x0302 } else { 0x0100 });
            let [row, _] = self.temporary(Format::U32)?;
            self.push_op(Op::VPermB32, row, &[Source::ZERO, words[0], (high << 16 | low).into()])?;
            words[0] = row.into();
        }
        if format.is_float() {
            // An encoding without neg_hi has that bit in the place of abs.
            let low = operand.neg || self.modifier_bit(Modifier::NegLo, index);
            let high = operand.abs || self.modifier_bit(Modifier::NegHi, index);
            words[0].constant ^= u32::from(low) << 15 | u32::from(high) << 31;
        }
        Ok(words)
    }

    /// Whether a source's high half feeds the high result, as it does where there is no op_sel_hi.
    fn is_high_from_high(&self, index: usize) -> bool {
        self.instruction.modifier(Modifier::OpSelHi).is_none_or(|bits| bits >> index & 1 != 0)
    }

    /// MODE's two bits for a format: keep denormal inputs, and keep denormal results.
    fn denormals(&self, format: Format) -> u32 {
        match format {
            Format::F32 => self.setting.mode.denormals_32(),
            Format::F16 | Format::F64 => self.setting.mode.denormals_16_64(),
            _ => 3,
        }
    }

    /// Passes a source through an operation, into a temporary.
    fn through(
        &mut self,
        definition: Option<Definition>,
        format: Format,
        words: [Source; 2],
        selector: u32,
    ) -> Result<[Source; 2], Refusal> {
        let mut operands = Operands { rows: self.temporary(format)?, selector, ..self.blank() };
        operands.sources[0] = words;
        self.push(&definition.ok_or(Refusal::Unsupported)?, operands);
        Ok(operands.rows.map(Source::from))
    }

    /// Emits a vector operation, and what MODE and its output modifiers do to a float result.
    pub fn push_finished(
        &mut self,
        definition: &Definition,
        operands: Operands,
    ) -> Result<(), Refusal> {
        let (Kind::Value(format) | Kind::Exact(format)) = definition.output else {
            self.push(definition, operands);
            return Ok(());
        };
        let unquiet = self.note_nan(definition, format, &operands)?;
        self.push(definition, operands);

        let mut later = Operands { selector: self.finishing(definition, format), ..operands };
        later.selector |= if operands.flags.clamp() { Finish::CLAMP } else { 0 };
        later.sources[0] = operands.rows.map(Source::from);
        if format.bits() == 16 {
            later.sources[0][1] = (16 * u32::from(operands.flags.high_half())).into();
            later.rows[1] = operands.rows[0];
        }
        if let Some(finish) = operations::finish(format).filter(|_| later.selector != 0) {
            // Scaling the result of a transcendental overflows to infinity in any rounding mode.
            let follows_rounding = definition.follows_rounding;
            later.mode = later.mode.with_denormals_16_64(3);
            self.push(&Definition { follows_rounding, ..finish }, later);
        }
        if let Some((unquiet, nan)) = unquiet {
            later.sources[1] = nan;
            self.push(&unquiet, later);
        }
        if operands.flags.clamp() {
            self.clamp_pair(operands);
        }
        Ok(())
    }

    /// Clamps each half of a result that an operation makes as one word, if it is a pair of floats.
    fn clamp_pair(&mut self, operands: Operands) {
        let format = match self.instruction.op() {
            Op::VCvtPkrtzF16F32 | Op::VCvtPkF16F32 | Op::VPackB32F16 => Format::F16,
            Op::VCvtPkBf16F32 => Format::Bf16,
            _ => return,
        };
        let row = operands.rows[0];
        let mode = operands.mode.with_denormals_16_64(3);
        for (finish, start) in operations::finish(format).iter().cycle().zip([0u32, 16]) {
            let mut half = Operands { rows: [row; 2], selector: Finish::CLAMP, mode, ..operands };
            half.sources[0] = [row.into(), start.into()];
            half.flags.set_high_half(start != 0);
            self.push(finish, half);
        }
    }

    /// The flushing and the omod that apply to a result, as the selector of [`Finish`].
    fn finishing(&self, definition: &Definition, format: Format) -> u32 {
        let mode_flushes = self.denormals(format) & 2 == 0;
        // Where MODE has an IEEE bit, omod is only for results that need not be IEEE's. Those of the
        // f32 transcendentals never are.
        let is_inexact = mode_flushes || (format == Format::F32 && !definition.follows_rounding);
        let scales = !self.setting.features.ieee_mode || (!self.setting.mode.ieee() && is_inexact);
        let omod = if scales { self.modifier(Modifier::Omod) } else { 0 };
        // An f16 is flushed as it is narrowed.
        let flushes =
            mode_flushes && matches!(definition.output, Kind::Value(Format::F32 | Format::F64));
        omod | if flushes { Finish::FLUSH } else { 0 }
    }

    /// Operations quiet their NaNs. Where MODE says not to, this emits a step that keeps the first
    /// NaN among the sources, and gives the step that puts it back, with where it is kept.
    fn note_nan(
        &mut self,
        definition: &Definition,
        format: Format,
        operands: &Operands,
    ) -> Result<Option<(Definition, [Source; 2])>, Refusal> {
        let is_alike =
            |kind: &Kind| matches!(kind, Kind::Value(it) | Kind::Exact(it) if *it == format);
        let count = definition.inputs.iter().take_while(|kind| is_alike(kind)).count();
        let signals = !self.setting.mode.quiets() && count != 0;
        let Some([first_nan, unquiet]) = operations::signalling(format).filter(|_| signals) else {
            return Ok(None);
        };
        let mut noting = Operands { rows: self.temporary(format)?, ..self.blank() };
        noting
            .sources
            .iter_mut()
            .zip(operands.sources)
            .take(count)
            .for_each(|(to, from)| *to = from);
        self.push(&first_nan, noting);
        Ok(Some((unquiet, noting.rows.map(Source::from))))
    }

    /// Puts a result into the part of its register that SDWA selects.
    pub fn place_part(&mut self, row: Row, result: Row) -> Result<(), Refusal> {
        let select = self.instruction.modifier(Modifier::DstSel).and_then(part);
        let (offset, width) = select.ok_or(Refusal::Unsupported)?;
        let result_source = Source::from(result);
        let unused = self.modifier(Modifier::DstUnused);
        let extend = if unused == 1 { Op::VBfeI32 } else { Op::VBfeU32 };
        self.push_op(extend, result, &[result_source, Source::ZERO, width.into()])?;
        if unused != 2 {
            return self.push_op(Op::VLshlrevB32, row, &[offset.into(), result_source]);
        }
        self.push_op(Op::VLshlrevB32, result, &[offset.into(), result_source])?;
        let mask = ((1 << width) - 1) << offset;
        self.push_op(Op::VBfiB32, row, &[mask.into(), result_source, row.into()])
    }
}
