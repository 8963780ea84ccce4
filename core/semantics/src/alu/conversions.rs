//! Conversions of small floats and stochastic ones, as a step for each element.

use rocjitsu_isa::{Conversion, Fp8Infinity, Modifier, NumberType, Op, Operand, Role, Value};

use super::cross_lane::{FIRST_ROW, SECOND_ROW};
use super::elements::{Rows, Words};
use super::kernel::{Definition, Operands};
use super::lower::Lowering;
use super::operations::{BitFields, BlockScale, FORMATS, Recode, Recoding};
use super::ports::Kind;
use crate::places::{Format, Refusal};
use crate::registers::{Row, Source};
use crate::soft::Float;

/// Whether `scale_sel` takes the scales from the second row of lanes, and the byte for each row.
fn scale_choice(scale_sel: u32, element_bits: u32) -> Option<(bool, [u32; 2])> {
    let [low, middle, high, top] = [0, 1, 2, 3].map(|bit| scale_sel >> bit & 1);
    Some(match (element_bits, high, top) {
        // In blocks of 32 bytes, both rows have the same scale.
        (8, _, 0) => (low == 1, [2 * middle + high; 2]),
        (8, 0, _) => (middle == 1, [2 * middle, 2 * middle + 1]),
        (8, ..) => return None,
        (_, 0, _) => (low == 1, [2 * middle, 2 * middle + 1]),
        _ => (low == 1, [middle, middle + 2]),
    })
}

impl Lowering<'_> {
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

    /// Each lane's scale as the exponent of an f32, from the lane and the byte that `scale_sel` names.
    fn block_scale(&mut self, element_bits: u32) -> Result<Source, Refusal> {
        let choice = scale_choice(self.modifier(Modifier::ScaleSel), element_bits);
        let (is_second_row, [low, high]) = choice.ok_or(Refusal::Unsupported)?;
        let mut scales = self.words(self.required(Role::Src1)?, Format::U32)?;
        if scales[0].row != Row::ZERO {
            let control = if is_second_row { SECOND_ROW } else { FIRST_ROW };
            scales = self.fetch(scales, Format::U32, control)?;
        }
        let rows = self.temporary(Format::U32)?;
        let mut operands = Operands { rows, selector: high << 8 | low, ..self.blank() };
        operands.sources[0] = scales;
        self.push(&Definition::vector::<BlockScale>(), operands);
        Ok(rows[0].into())
    }

    /// The formats of the source's elements and of the result's.
    fn formats(&self, Conversion { from, to, .. }: Conversion) -> Result<[Float; 2], Refusal> {
        let features = self.setting.features;
        let is_e5m3 = features.e5m3
            && self.modifier(Modifier::Clamp) != 0
            && [from, to].contains(&NumberType::F32);
        let float = |number| match number {
            NumberType::Fp8 if is_e5m3 => Ok(Float::E5M3),
            _ => Float::of(number, features).ok_or(Refusal::Unsupported),
        };
        Ok([float(from)?, float(to)?])
    }

    /// What the steps of all elements have in common.
    fn recoding(&self, conversion: Conversion, [from, to]: [BitFields; 2]) -> Recoding {
        let features = self.setting.features;
        let number = |format| FORMATS.iter().position(|&known| known == format).unwrap_or(0);
        let may_spoil = features.fp8_infinity == Fp8Infinity::NanIfScaled && to.width == 8;
        Recoding::new()
            .with_from(number(from.format))
            .with_to(number(to.format))
            .with_is_scaled(conversion.is_scaled)
            .with_is_stochastic(conversion.is_stochastic)
            .with_splits_random(conversion.splits_random)
            .with_has_negative_nans(features.negative_fp8_nans && from.width.min(to.width) <= 8)
            .with_keeps_infinities(
                features.fp8_infinity == Fp8Infinity::Unchanged || to.width == 16,
            )
            .with_spoils_infinities(may_spoil && conversion.is_scaled)
    }

    pub fn convert(&mut self, conversion: Conversion) -> Result<(), Refusal> {
        let Conversion { is_scaled, is_stochastic, splits_random, .. } = conversion;
        let [from, to] = self.formats(conversion)?.map(BitFields::of);
        let count = u32::from(conversion.count);
        let destination = self.result_rows()?;
        let op_sel = self.modifier(Modifier::OpSel);
        let result = self.room_for(destination)?;
        let format = match from.format {
            Float::F32 => Format::F32,
            Float::F16 => Format::F16,
            Float::BF16 => Format::Bf16,
            _ => Format::U32,
        };
        // No manual says which of several floats a modifier would reach, where there is a scale.
        let first = self.required(Role::Src0)?;
        if (first.abs || first.neg)
            && format.is_float()
            && is_scaled
            && count > 1
            && (format != Format::F32 || first.dwords > 1)
        {
            return Err(Refusal::Unsupported);
        }
        // Where the first source has only half of the elements, the second has every other one.
        let ways = (count * from.width).div_ceil(32 * u32::from(first.dwords.max(1))).clamp(1, 2);
        let (even, half) = self.elements(0, format, result)?;
        let odd = if ways == 2 { self.elements(1, format, result)?.0 } else { even };
        let mut extras = [Source::ZERO; 2];
        if is_stochastic {
            extras[1] = self.elements(ways as usize, Format::U32, result)?.0.first;
        }
        if conversion.has_block_scale {
            extras[0] = self.block_scale(from.width)?;
        } else if is_scaled {
            extras[0] = self
                .elements(ways as usize + usize::from(is_stochastic), Format::U32, result)?
                .0
                .first;
        }

        // What fills only a part of a word is placed by op_sel. RDNA names that half as a source.
        let byte = self.instruction.modifier(Modifier::ByteSel).map(|byte| byte as u32);
        let from_start = match count * from.width {
            _ if format.is_float() => half * u32::from(count == 1),
            16 if self.setting.features.generation > 9 => 0,
            bits @ (8 | 16) => byte.unwrap_or(op_sel & 3) * bits % 32,
            _ => 0,
        };
        let to_start = match count * to.width {
            8 => 8 * byte.unwrap_or(op_sel >> 2),
            16 => 16 * u32::from(self.result_half().0),
            _ => 0,
        };
        let how = self.recoding(conversion, [from, to]);
        let [spare, random] = self.temporary(Format::U64)?;
        for element in 0..count {
            let how = how.with_takes_high_random(splits_random && element % 2 == 1);
            if is_stochastic && element != 0 && !how.takes_high_random() {
                self.push_op(Op::VPrngB32, random, &[extras[1]])?;
                extras[1] = random.into();
            }
            let words = if element % ways == 0 { even } else { odd };
            let read = from_start + element / ways * from.width;
            let written = to_start + element * to.width;
            let row = result.first.plus((written / 32) as u16);
            let rows = [row, if written % 32 + to.width > 32 { row.plus(1) } else { spare }];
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
        self.deliver(result, destination)
    }
}
