//! RDNA's matrix instructions, all of which give 16 by 16 results.
//!
//! Their sums pass through four temporary rows in CDNA's layout, so that one kernel serves both.
//! A 16-bit result is summed in f32 and rounded once.

use rocjitsu_isa::{Instruction, MatrixShape, Modifier, Role};

use super::element::{Element, NAN};
use super::input::Input;
use super::kernel::{self, Ending, Product};
use super::mfma::addend;
use super::panel::Groups;
use super::{Addend, Matrix, Method, single};
use crate::lanes::Backend;
use crate::places::{Format, Refusal, Setting, required};
use crate::registers::{Registers, Row};
use crate::value::{Int, U32};

const SIZE: usize = 16;

/// Where C and D are, and what happens to them on the way.
#[derive(Clone, Copy, Debug)]
pub struct Sums {
    element: Element,
    /// The groups of 16 lanes take the rows in turn, and a 16-bit value has a word to itself.
    /// Otherwise each group has a run of rows, packed.
    is_interleaved: bool,
    /// A word's lone 16-bit value is its high half.
    is_high: bool,
    abs: bool,
    neg: bool,
    clamp: bool,
}

pub fn lower(
    shape: MatrixShape,
    instruction: &Instruction,
    setting: &Setting,
) -> Result<Matrix, Refusal> {
    let field = |modifier| instruction.modifier(modifier).unwrap_or(0) as u8;
    let bit = |modifier, index: u8| field(modifier) >> index & 1 != 0;
    let element = |number| Element::of(number, setting.features).ok_or(Refusal::Unsupported);
    let is_interleaved = setting.features.generation < 12;

    let input = |role, index: u8, depth: u8| {
        let mut element = element(shape.factors[usize::from(index % 2)])?;
        if let Element::Integer { signed, .. } = &mut element {
            *signed = bit(Modifier::NegLo, index);
        }
        // gfx11 repeats a factor in each 16 lanes. gfx12 spreads it, down to a word a lane.
        let words = (u32::from(depth) * element.bits() / 32) as u8;
        let groups = if is_interleaved { 1 } else { (setting.lanes / 16).min(words).max(1) };
        let mut input =
            Input::new(setting.row(required(instruction, role)?)?, element, depth / groups);
        input.groups = match (groups, element.bits()) {
            (1, _) => Groups::One,
            (2, _) => Groups::Two,
            (_, 16) => Groups::Four,
            _ => Groups::Crossed,
        };
        if element.bits() == 16 {
            input.run = depth / 4;
            input.negates =
                u8::from(bit(Modifier::NegLo, index)) | u8::from(bit(Modifier::NegHi, index)) << 1;
        }
        Ok(input)
    };
    let a = input(Role::Src0, 0, shape.depth >> u8::from(shape.is_sparse))?;
    let b = input(Role::Src1, 1, shape.depth)?;
    let d = setting.row(required(instruction, Role::Dst)?)?;
    let third = required(instruction, Role::Src2)?;
    let element = element(shape.result)?;
    let sums = Some(Sums {
        element,
        is_interleaved,
        is_high: bit(Modifier::OpSel, 2),
        abs: bit(Modifier::NegHi, 2) && !element.is_integer(),
        neg: bit(Modifier::NegLo, 2) && !element.is_integer(),
        clamp: bit(Modifier::Clamp, 0),
    });
    let (method, c) = if shape.is_sparse {
        let first_bit = field(Modifier::IndexKey).wrapping_mul(2 * a.items) % 32;
        (Method::Sparse { indices: setting.row(third)?, first_bit, sums }, Addend::Rows(d))
    } else {
        let format = match element {
            Element::F16 => Format::F16,
            Element::Bf16 => Format::Bf16,
            _ => Format::F32,
        };
        (Method::Dense(sums), addend(third, format, setting)?)
    };
    let execute = single::<SIZE>(setting.backend);
    let integer = element.is_integer();
    Ok(Matrix { execute, blocks: 1, method, a, b, c, d, d_rows: 0, integer, flushes: false })
}

impl Sums {
    /// The register, the first lane and the first bit of a row of C or D.
    #[inline(always)]
    fn place(self, row: usize, is_wide: bool) -> (u16, usize, u64) {
        let (item, lane) = match (self.is_interleaved, is_wide) {
            (true, false) => (row / 2, row % 2 * SIZE),
            (true, true) => (row / 4, row % 4 * SIZE),
            (false, false) => (row % 8, row / 8 * SIZE),
            (false, true) => (row % 4, row / 8 * SIZE + row / 4 % 2 * 2 * SIZE),
        };
        match self.element.bits() {
            16 if self.is_interleaved => (item as u16, lane, 16 * u64::from(self.is_high)),
            16 => (item as u16 / 2, lane, 16 * (item as u64 % 2)),
            _ => (item as u16, lane, 0),
        }
    }

    /// Sets D to C plus the product.
    #[inline(always)]
    pub fn add<L: Backend>(
        self,
        lanes: L,
        registers: Registers,
        matrix: &Matrix,
        product: Product,
    ) {
        match (self.element, self.is_interleaved, registers.lanes()) {
            // The common cases are compiled with their layouts known.
            (Element::F32, false, 32) => {
                Self { element: Element::F32, is_interleaved: false, ..self }
                    .run(lanes, registers, matrix, product, false)
            }
            (Element::F32, true, 32) => {
                Self { element: Element::F32, is_interleaved: true, ..self }
                    .run(lanes, registers, matrix, product, false)
            }
            (.., count) => self.run(lanes, registers, matrix, product, count > 32),
        }
    }

    #[inline(always)]
    fn run<L: Backend>(
        self,
        lanes: L,
        registers: Registers,
        matrix: &Matrix,
        product: Product,
        is_wide: bool,
    ) {
        let temporary =
            |first: u16, row: usize| registers.row(Row::temporary(first + row as u16 % 4));
        let sign = 1 << 31;
        let zero = U32::splat(lanes, 0);
        for row in 0..SIZE {
            let (register, first, shift) = self.place(row, is_wide);
            for column in (0..SIZE).step_by(L::WIDTH) {
                let bits: U32<L> = match matrix.c {
                    Addend::Rows(c) => {
                        Int(lanes, lanes.load(registers.row(c.plus(register)), first + column))
                            >> shift
                    }
                    Addend::Constant([constant, _]) => zero.of(constant.into()),
                };
                let bits = match self.element {
                    Element::F16 => bits.f16_to_f32().bits(),
                    Element::Bf16 => bits << 16,
                    _ => bits,
                };
                let bits = bits & !(sign * u64::from(self.abs)) ^ (sign * u64::from(self.neg));
                // Integers may saturate, so C waits beside a sum that starts from zero.
                let (sum, beside) =
                    if self.element.is_integer() { (zero, Some(bits)) } else { (bits, None) };
                lanes.store(temporary(0, row), row / 4 * SIZE + column, sum.1);
                if let Some(c) = beside {
                    lanes.store(temporary(4, row), row / 4 * SIZE + column, c.1);
                }
            }
        }
        let ending = if self.element.is_integer() { Ending::Integer } else { Ending::Float };
        kernel::block::<L, SIZE>(lanes, registers, Row::temporary(0), product, ending);
        for row in 0..SIZE {
            let (register, first, shift) = self.place(row, is_wide);
            let to = registers.row(matrix.d.plus(register));
            for column in (0..SIZE).step_by(L::WIDTH) {
                let sum: U32<L> =
                    Int(lanes, lanes.load(temporary(0, row), row / 4 * SIZE + column));
                let number = sum.as_float().is_nan().select(u64::from(NAN), sum).as_float();
                let mut bits = match self.element {
                    Element::Integer { .. } => {
                        let c = Int(lanes, lanes.load(temporary(4, row), row / 4 * SIZE + column));
                        sum.signed().add_clamped(c, self.clamp).unsigned()
                    }
                    Element::F16 => number.to_f16(),
                    Element::Bf16 => number.to_bf16(),
                    _ => number.bits(),
                };
                if self.element.bits() == 16 {
                    let other: U32<L> = Int(lanes, lanes.load(to, first + column));
                    bits = (other & !(0xffff << shift)) | (bits << shift);
                }
                lanes.store(to, first + column, bits.1);
            }
        }
    }
}
