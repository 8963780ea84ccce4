//! Instructions that become a step for each of their elements.

use rocjitsu_isa::{Conversion, Family, Modifier, Op, Operand, Role, Value};

use super::kernel::{Definition, Operands};
use super::lower::Lowering;
use super::operations::{self, FORMATS, Recode, Recoding};
use super::ports::Kind;
use crate::places::{Format, Refusal};
use crate::registers::{Row, Source};
use crate::soft::Float;

/// The rows of a result.
#[derive(Clone, Copy)]
struct Rows {
    first: Row,
    count: u16,
}

impl Rows {
    fn holds(self, row: Row) -> bool {
        (self.first..self.first.plus(self.count)).contains(&row)
    }
}

/// An operand of any width: its first word, and how many follow in the next rows.
#[derive(Clone, Copy)]
struct Words {
    first: Source,
    count: u16,
}

impl Words {
    fn get(self, index: u32) -> Source {
        match index as u16 {
            0 => self.first,
            index if index < self.count => self.first.row.plus(index).into(),
            _ => Source::ZERO,
        }
    }
}

impl Lowering<'_> {
    /// Lowers the instruction if it is one of this file's, and tells whether it was.
    pub fn by_element(&mut self) -> Result<bool, Refusal> {
        match self.facts().family {
            Family::Convert(conversion) => self.convert(conversion)?,
            _ if self.instruction.op() == Op::VMqsadU32U8 => self.sliding_differences()?,
            _ => return Ok(false),
        }
        self.restore_exec().map(|()| true)
    }

    fn result_rows(&self) -> Result<Rows, Refusal> {
        let destination = self.required(Role::Dst)?;
        Ok(Rows { first: self.setting.row(destination)?, count: destination.dwords.into() })
    }

    /// Where to build a result: in temporaries if it overlaps a source that is too wide to copy.
    fn room_for(&mut self, result: Rows) -> Result<Rows, Refusal> {
        let is_in_the_way = |source: Operand| {
            let rows =
                self.setting.row(source).map(|first| Rows { first, count: source.dwords.into() });
            rows.is_ok_and(|rows| {
                rows.count > result.count.max(2)
                    && (rows.holds(result.first) || result.holds(rows.first))
            })
        };
        if !self.instruction.operands().any(is_in_the_way) {
            return Ok(result);
        }
        let [first, _] = self.temporary(Format::U32)?;
        (1..result.count).try_for_each(|_| self.temporary(Format::U32).map(drop))?;
        Ok(Rows { first, ..result })
    }

    /// The words, or a copy of them if the result would replace some before their last use.
    fn apart_from(&mut self, result: Rows, words: Words) -> Result<Words, Refusal> {
        if !(0..words.count).any(|index| result.holds(words.get(index.into()).row)) {
            return Ok(words);
        }
        let mut first = None;
        for index in 0..words.count {
            let [row, _] = self.temporary(Format::U32)?;
            self.push_op(Op::VMovB32, row, &[words.get(index.into())])?;
            first.get_or_insert(row.into());
        }
        Ok(Words { first: first.unwrap_or(Source::ZERO), ..words })
    }

    /// A source of a conversion, and the bit at which op_sel puts a lone half.
    fn elements(
        &mut self,
        index: usize,
        format: Format,
        result: Rows,
    ) -> Result<(Words, u32), Refusal> {
        let operand = self.required([Role::Src0, Role::Src1, Role::Src2][index % 3])?;
        let is_lone = format.is_float() && operand.dwords == 1;
        if operand.dwords > 1 && !matches!(operand.value, Value::Vgpr(_)) {
            return Err(Refusal::Unsupported);
        }
        let operand = if is_lone { operand } else { Operand { abs: false, neg: false, ..operand } };
        let [first, shift] = self.source(operand, index, Kind::Exact(format), format, None)?;
        let words = self.apart_from(result, Words { first, count: operand.dwords.into() })?;
        Ok((words, if format.bits() == 16 { shift.constant } else { 0 }))
    }

    fn convert(&mut self, conversion: Conversion) -> Result<(), Refusal> {
        let Conversion { is_scaled, is_stochastic, .. } = conversion;
        let float = |number| Float::of(number, self.setting.features).ok_or(Refusal::Unsupported);
        let [from, to] = [float(conversion.from)?, float(conversion.to)?];
        let count = u32::from(conversion.count);
        let destination = self.result_rows()?;
        let op_sel = self.modifier(Modifier::OpSel);
        let result = self.room_for(destination)?;
        let format = match from {
            Float::F32 => Format::F32,
            Float::F16 => Format::F16,
            Float::BF16 => Format::Bf16,
            _ => Format::U32,
        };
        // No manual says which of several floats a modifier would reach.
        let first = self.required(Role::Src0)?;
        if (first.abs || first.neg)
            && format.is_float()
            && count > 1
            && (from != Float::F32 || first.dwords > 1)
        {
            return Err(Refusal::Unsupported);
        }
        // Where the first source has only half of the elements, the second has every other one.
        let ways = (count * from.bits()).div_ceil(32 * u32::from(first.dwords.max(1))).clamp(1, 2);
        let (even, half) = self.elements(0, format, result)?;
        let odd = if ways == 2 { self.elements(1, format, result)?.0 } else { even };
        let mut extras = [Source::ZERO; 2];
        if is_stochastic {
            extras[1] = self.elements(ways as usize, Format::U32, result)?.0.first;
        }
        if is_scaled {
            extras[0] = self
                .elements(ways as usize + usize::from(is_stochastic), Format::U32, result)?
                .0
                .first;
        }

        // What fills only a part of a word is placed by op_sel. RDNA names that half as a source.
        let byte = self.instruction.modifier(Modifier::ByteSel).map(|byte| byte as u32);
        let from_start = match count * from.bits() {
            _ if format.is_float() => half * u32::from(count == 1),
            16 if self.setting.features.generation > 9 => 0,
            bits @ (8 | 16) => byte.unwrap_or(op_sel & 3) * bits % 32,
            _ => 0,
        };
        let to_start = match count * to.bits() {
            8 => 8 * byte.unwrap_or(op_sel >> 2),
            16 => 16 * (op_sel >> 3),
            _ => 0,
        };
        let number = |format| FORMATS.iter().position(|&known| known == format).unwrap_or(0);
        let how = Recoding::new().with_from(number(from)).with_to(number(to));
        let how = how.with_is_scaled(is_scaled).with_is_stochastic(is_stochastic);
        let how = how.with_has_negative_nans(self.setting.features.negative_fp8_nans);
        let [spare, random] = self.temporary(Format::U64)?;
        for element in 0..count {
            if is_stochastic && element != 0 {
                self.push_op(Op::VPrngB32, random, &[extras[1]])?;
                extras[1] = random.into();
            }
            let words = if element % ways == 0 { even } else { odd };
            let read = from_start + element / ways * from.bits();
            let written = to_start + element * to.bits();
            let row = result.first.plus((written / 32) as u16);
            let rows = [row, if written % 32 + to.bits() > 32 { row.plus(1) } else { spare }];
            let operands = Operands {
                sources: [
                    [words.get(read / 32), words.get(read / 32 + 1)],
                    extras,
                    rows.map(Source::from),
                ],
                rows,
                selector: how.with_from_offset(read % 32).with_to_offset(written % 32).into_bits(),
                ..self.blank()
            };
            self.push(&Definition::vector_nearest::<Recode>(), operands);
        }
        for index in (0..result.count).filter(|_| result.first != destination.first) {
            let [to, from] = [destination, result].map(|rows| rows.first.plus(index));
            self.push_op(Op::VMovB32, to, &[from.into()])?;
        }
        Ok(())
    }

    /// `v_mqsad_u32_u8`: four masked sums, each from one byte further on.
    fn sliding_differences(&mut self) -> Result<(), Refusal> {
        let result = self.result_rows()?;
        let totals = self.required(Role::Src2)?;
        let [low, high] = self.words(self.required(Role::Src0)?, Format::U64)?;
        let [reference, _] = self.words(self.required(Role::Src1)?, Format::U32)?;
        let totals = Words { first: self.setting.row(totals)?.into(), count: result.count };
        let totals = self.apart_from(result, totals)?;
        let mut sources = [high, low, reference];
        for source in &mut sources {
            *source = self.apart_from(result, Words { first: *source, count: 1 })?.first;
        }
        let [window, _] = self.temporary(Format::U32)?;
        for index in 0..result.count {
            self.push_op(
                Op::VAlignbyteB32,
                window,
                &[sources[0], sources[1], u32::from(index).into()],
            )?;
            let mut operands =
                Operands { rows: [result.first.plus(index), Row::ZERO], ..self.blank() };
            operands.sources = [window.into(), sources[2], totals.get(index.into())]
                .map(|low| [low, Source::ZERO]);
            operands.flags.set_clamp(self.modifier(Modifier::Clamp) != 0);
            self.push(&operations::define(Op::VMsadU8).ok_or(Refusal::Unsupported)?, operands);
        }
        Ok(())
    }
}
