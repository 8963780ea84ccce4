//! WMMA's scales: a byte for each 16 or 32 values along K, all in the lane of their row or column.

use rocjitsu_isa::{Instruction, MatrixShape, Modifier, Role, Value};

use super::element::{self, Element, NAN};
use super::kernel::{self, Ending, Product};
use super::panel::{Groups, Order, Panels, load};
use super::sums::SIZE;
use super::{field, vectors_in};
use crate::lanes::{Backend, Vectors};
use crate::places::{Format, Refusal, Setting, required};
use crate::registers::{Registers, Row, Word};
use crate::soft::Float;
use crate::summation::power_of_two;
use crate::value::{Compare, Int, U32};

/// K of every instruction with scales.
const DEPTH: usize = 128;
/// The most scales of a row or a column.
pub const MAX_SCALES: usize = DEPTH / 16;

/// Those of A and of B.
#[derive(Clone, Copy, Debug)]
pub struct Scales {
    sides: [Scale; 2],
    /// How many values share one.
    values: u8,
}

#[derive(Clone, Copy, Debug)]
enum Scale {
    /// In these registers: in their first 16 lanes, or with `is_high` in the next.
    Lanes { row: Row, is_high: bool, format: ScaleFormat },
    /// The low byte of `word ^ constant` serves all values.
    Uniform { word: Word, constant: u8, format: ScaleFormat },
}

/// None has a sign or an infinity, and all ones are a NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ScaleFormat {
    E8m0,
    E5m3,
    E4m3,
}

impl ScaleFormat {
    fn of(field: u8) -> Result<Self, Refusal> {
        let formats = [Self::E8m0, Self::E5m3, Self::E4m3];
        formats.get(usize::from(field)).copied().ok_or(Refusal::Unsupported)
    }

    /// The byte for 1.
    const fn one(self) -> u8 {
        match self {
            Self::E8m0 => 127,
            Self::E5m3 => 15 << 3,
            Self::E4m3 => 7 << 3,
        }
    }

    /// Widens the low byte of each word.
    #[inline(always)]
    fn widen<L: Backend>(self, words: U32<L>) -> U32<L> {
        let Int(lanes, vector) = words;
        let ones = match self {
            Self::E8m0 => return Int(lanes, element::scale(super::words(lanes), vector, 0)),
            Self::E5m3 => 0xff,
            Self::E4m3 => 0x7f,
        };
        let bias = self.one() >> 3;
        let byte = words & ones;
        let normal = (byte << 20) + (u64::from(127 - bias) << 23);
        let least = words.of(power_of_two(-2 - i32::from(bias)).into());
        let denormal = super::words(lanes).float_mul(lanes.i32_to_f32(byte.1), least.1);
        let number = byte.lt(8).select(Int(lanes, denormal), normal);
        byte.eq(ones).select(u64::from(NAN), number)
    }
}

impl Scale {
    fn lower(
        instruction: &Instruction,
        setting: &Setting,
        role: Role,
        is_high: bool,
        format: ScaleFormat,
    ) -> Result<Self, Refusal> {
        let operand = required(instruction, role)?;
        if operand.value == Value::Integer(0) {
            return Ok(Self::Uniform { word: Word::ZERO, constant: format.one(), format });
        }
        let [source, _] = setting.source(operand, Format::U32)?;
        Ok(match source.row {
            Row::ZERO => {
                Self::Uniform { word: source.word, constant: source.constant as u8, format }
            }
            row => Self::Lanes { row, is_high, format },
        })
    }

    #[inline(always)]
    fn format(self) -> ScaleFormat {
        let (Self::Lanes { format, .. } | Self::Uniform { format, .. }) = self;
        format
    }
}

impl Scales {
    /// Refuses the formats that the hardware does not define: only FP4 may have scales with a
    /// fraction, and two factors of FP4 must have scales of one format.
    pub fn lower(
        shape: MatrixShape,
        factors: [Element; 2],
        instruction: &Instruction,
        setting: &Setting,
    ) -> Result<Self, Refusal> {
        let a = ScaleFormat::of(field(instruction, Modifier::MatrixAScaleFormat))?;
        let b = ScaleFormat::of(field(instruction, Modifier::MatrixBScaleFormat))?;
        let is_defined = match factors.map(|factor| factor == Element::Small(Float::FP4)) {
            [true, true] => a == b,
            [a_is_fp4, b_is_fp4] => {
                (a_is_fp4 || a == ScaleFormat::E8m0) && (b_is_fp4 || b == ScaleFormat::E8m0)
            }
        };
        if !is_defined {
            return Err(Refusal::Unsupported);
        }
        // 32 rows have scales in all lanes.
        let a_is_high =
            field(instruction, Modifier::MatrixAScale) != 0 && usize::from(shape.rows) == SIZE;
        let b_is_high = field(instruction, Modifier::MatrixBScale) != 0;
        let sides = [
            Scale::lower(instruction, setting, Role::ScaleA, a_is_high, a)?,
            Scale::lower(instruction, setting, Role::ScaleB, b_is_high, b)?,
        ];
        Ok(Self { sides, values: shape.scaled_values })
    }

    /// How many a row or a column has.
    #[inline(always)]
    fn count(self) -> usize {
        DEPTH >> self.values.trailing_zeros()
    }

    /// Their VGPRs, each as a first row and a count.
    #[inline]
    pub fn rows(self) -> [(Row, u16); 2] {
        self.sides.map(|side| match side {
            Scale::Lanes { row, .. } => (row, self.count() as u16 / 4),
            Scale::Uniform { .. } => (Row::ZERO, 0),
        })
    }

    /// Their scalar words.
    #[inline]
    pub fn words(self) -> [Word; 2] {
        self.sides.map(|side| match side {
            Scale::Lanes { .. } => Word::ZERO,
            Scale::Uniform { word, .. } => word,
        })
    }

    /// Makes a panel of those of A or of B, for the 16 rows or columns from `first` on.
    #[inline(always)]
    pub fn unpack<'a, L: Backend>(
        self,
        lanes: L,
        registers: Registers,
        panels: &mut Panels<'a>,
        side: usize,
        first: usize,
    ) -> &'a [u32] {
        let scale = self.sides[side % 2];
        panels.fill::<L, SIZE>(
            Order { items: self.count(), run: 1, groups: Groups::One },
            #[inline(always)]
            |item, lane| {
                let words = match scale {
                    Scale::Lanes { row, is_high, .. } => {
                        let row = registers.row(row.plus(item as u16 / 4));
                        let lane = first + SIZE * usize::from(is_high) + lane;
                        let words: U32<L> = Int(lanes, lanes.load(row, lane));
                        words >> u64::from(item % 4 * 8)
                    }
                    Scale::Uniform { word, constant, .. } => {
                        U32::splat(lanes, (registers.get(word) ^ u32::from(constant)).into())
                    }
                };
                scale.format().widen(words).1
            },
        )
    }

    /// Adds a product to the block at `d`, with these panels of scales.
    #[inline(always)]
    pub fn add<L: Backend>(
        self,
        lanes: L,
        registers: Registers,
        d: Row,
        mut product: Product,
        [a, b]: [&[u32]; 2],
    ) {
        // Powers of two add no bits to a sum, and sums of FP4 by FP4 have 11 to spare.
        let sums_fit = self.sides[0].format() == self.sides[1].format();
        for (a, b) in a.as_chunks::<SIZE>().0.iter().zip(b.as_chunks().0) {
            let Some(part) = product.take(usize::from(self.values) * SIZE) else { return };
            let ending = if sums_fit && are_moderate(lanes, [a, b]) {
                Ending::ScaledInF32 { a, b }
            } else {
                Ending::Scaled { a, b }
            };
            kernel::block::<L, SIZE>(lanes, registers, d, part, ending);
        }
    }
}

/// Whether the product of any two of these scales is a normal f32.
#[inline(always)]
fn are_moderate<L: Backend>(lanes: L, lines: [&[u32; SIZE]; 2]) -> bool {
    let least = u64::from(power_of_two(-63));
    let range = u64::from(power_of_two(63)) - least;
    let mut greatest = U32::splat(lanes, 0);
    for line in lines {
        for lane in vectors_in::<L>(SIZE) {
            let scales: U32<L> = Int(lanes, load::<L, SIZE>(line, lane));
            greatest = greatest.max(scales - least);
        }
    }
    !greatest.gt(range).may_have_any()
}
