//! CDNA 5's matrix instructions, which are WMMA with a longer K in waves of 32 lanes.
//!
//! The two groups of 16 lanes take turns along K in A and B. C and D are as on RDNA 4, and 32 rows
//! are two operands of 16.

use core::num::NonZeroU8;

use rocjitsu_isa::{Instruction, MatrixShape, Modifier, NumberType, Role};

use super::element::Element;
use super::input::Input;
use super::kernel::{self, Ending, Product};
use super::mfma::{addend, element};
use super::panel::{self, Groups, Panels};
use super::scales::{MAX_SCALES, Scales};
use super::sums::{SIZE, Sums};
use super::{Addend, Arithmetic, Matrix, Method, field, words};
use crate::lanes::{Backend, Vectors};
use crate::per_backend;
use crate::places::{Refusal, Setting, required};
use crate::registers::{Registers, Row};

/// Enough for 32 rows of A and 16 columns of B, with their scales.
const CAPACITY: usize = 3 * SIZE * (128 + MAX_SCALES);
/// The registers of a block of f32, and its temporary rows.
const BLOCK_REGISTERS: u16 = 8;
const BLOCK_ROWS: u16 = 4;

/// Whether a WMMA is one of these. LLVM gives their targets RDNA 4's too.
pub fn has(shape: MatrixShape) -> bool {
    let depth = shape.depth >> u8::from(shape.is_sparse);
    match shape.factors[0] {
        NumberType::F32 => true,
        NumberType::F16 | NumberType::Bf16 => depth >= 32,
        _ => depth >= 64,
    }
}

pub fn lower(
    shape: MatrixShape,
    instruction: &Instruction,
    setting: &Setting,
) -> Result<Matrix, Refusal> {
    let blocks = shape.rows / SIZE as u8;
    let mut a = factor(shape, instruction, setting, 0)?;
    a.items = a.items.wrapping_mul(blocks);
    let b = factor(shape, instruction, setting, 1)?;
    let d = setting.row(required(instruction, Role::Dst)?)?;
    let third = required(instruction, Role::Src2)?;
    let result = element(shape.result, 0, setting)?;
    let saturates = setting.mode.fp16_overflow()
        || result.is_integer() && field(instruction, Modifier::Clamp) != 0;
    let sums = Sums {
        element: result,
        has_f32_addend: shape.addend != shape.result,
        is_interleaved: false,
        is_high: false,
        abs: field(instruction, Modifier::NegHi) & 4 != 0 && !result.is_integer(),
        neg: field(instruction, Modifier::NegLo) & 4 != 0 && !result.is_integer(),
        clamp: NonZeroU8::new(shape.depth).filter(|_| saturates),
    };
    let (method, c) = if shape.is_sparse {
        // The indices fill their operand. LLVM takes the key for a shift by half its width.
        let first_bit = field(instruction, Modifier::IndexKey).wrapping_mul(a.items);
        let indices = setting.row(third)?;
        (Method::Sparse { indices, first_bit, sums: Some(sums) }, Addend::Rows(d))
    } else {
        let method = if shape.scaled_values == 0 {
            Method::Dense(Some(sums))
        } else {
            let scales = Scales::lower(shape, [a.element, b.element], instruction, setting)?;
            Method::ScaledLines { scales, sums }
        };
        (method, addend(third, sums.addend().element.format(), setting)?)
    };
    Ok(Matrix {
        execute: execute(setting.backend),
        blocks,
        method,
        a,
        b,
        c,
        d,
        // A sparse operation's destination is as wide as C, even where D is narrower.
        d_rows: (blocks * BLOCK_REGISTERS as u8) >> u8::from(sums.are_halves()),
        arithmetic: Arithmetic::Fused { flushes: false },
    })
}

/// 16 rows of A, or with a `side` of 1 the columns of B.
fn factor(
    shape: MatrixShape,
    instruction: &Instruction,
    setting: &Setting,
    side: usize,
) -> Result<Input, Refusal> {
    let bit = |modifier| field(instruction, modifier) >> side & 1;
    let (role, format, number) = match side {
        0 => (Role::Src0, Modifier::MatrixAFormat, shape.factors[0]),
        _ => (Role::Src1, Modifier::MatrixBFormat, shape.factors[1]),
    };
    let mut element = element(number, field(instruction, format), setting)?;
    let negates = match (&mut element, bit(Modifier::NegLo), bit(Modifier::NegHi)) {
        (Element::Integer { signed, .. }, low, 0) => {
            *signed = low != 0;
            0
        }
        (Element::F16 | Element::Bf16, low, high) => low | high << 1,
        (Element::F32, low, 0) => low << 1,
        (_, 0, 0) => 0,
        _ => return Err(Refusal::Unsupported),
    };
    let is_packed = shape.is_sparse && side == 0;
    let run = match element.bits() {
        32 => 2,
        4 | 6 => 32,
        _ if number == NumberType::F8f6f4 || shape.is_sparse && !is_packed => 16,
        _ => 8,
    };
    let row = setting.row(required(instruction, role)?)?;
    let items = (shape.depth / 2) >> u8::from(is_packed);
    Ok(Input { run, groups: Groups::Two, negates, ..Input::new(row, element, items) })
}

per_backend! {
    fn execute[][](lanes, matrix: &Matrix, registers: Registers<'_>) -> () {
        run(lanes, matrix, registers)
    }
}

/// Reads every source before it writes D, which may so overlap any of them.
#[inline(always)]
fn run<L: Backend>(lanes: L, matrix: &Matrix, registers: Registers) {
    let mut storage = panel::storage::<CAPACITY>();
    let mut panels = Panels::new(&mut storage);
    let mut factors: [&[u32]; 2] = [&[]; 2];
    for (factor, input) in factors.iter_mut().zip([&matrix.a, &matrix.b]) {
        *factor = input.unpack_in_batches(lanes, registers, &mut panels);
    }
    let [mut a, b] = factors;
    let a_words = a.len() >> matrix.blocks.trailing_zeros();
    let (sums, indices, scales) = match matrix.method {
        Method::Dense(Some(sums)) => (sums, None, None),
        Method::Sparse { indices, first_bit, sums: Some(sums) } => {
            let panel =
                unpack_indices(lanes, registers, &mut panels, &matrix.a, indices, first_bit);
            (sums, Some(panel), None)
        }
        Method::ScaledLines { scales, sums } => {
            (sums, None, Some((scales, scales.unpack(lanes, registers, &mut panels, 1, 0))))
        }
        _ => return debug_assert!(false, "{matrix:?} is not CDNA 5's"),
    };
    // The commonest sums are compiled with their layout known.
    let sums = Sums { is_interleaved: false, ..sums };
    let singles = Sums { element: Element::F32, ..sums };

    for block in 0..u16::from(matrix.blocks) {
        let rows = Row::temporary(block * BLOCK_ROWS);
        let c = match matrix.c {
            Addend::Rows(c) => Addend::Rows(c.plus(block * BLOCK_REGISTERS)),
            constant => constant,
        };
        if sums.addend().are_halves() {
            sums.read(lanes, registers, c, rows, false);
        } else {
            singles.read(lanes, registers, c, rows, false);
        }
        let product = Product { a: a.split_off(..a_words).unwrap_or(a), b, indices };
        if let Some((scales, of_b)) = scales {
            let of_a = scales.unpack(lanes, registers, &mut panels, 0, usize::from(block) * SIZE);
            scales.add(lanes, registers, rows, Product { indices: None, ..product }, [of_a, of_b]);
        } else if sums.element.is_integer() {
            sums.add_integers(lanes, registers, product);
        } else {
            kernel::block::<L, SIZE>(lanes, registers, rows, product, Ending::Float);
        }
    }
    for block in 0..u16::from(matrix.blocks) {
        let rows = Row::temporary(block * BLOCK_ROWS);
        let d = matrix.d.plus(block * BLOCK_REGISTERS);
        if sums.element == Element::F32 {
            singles.write(lanes, registers, rows, d, false, false);
        } else {
            sums.write(lanes, registers, rows, d, false, false);
        }
    }
}

/// Makes a panel of the indices of a sparse A. A lane has two bits for each of its own values, from
/// `first_bit` on, and zeros follow its operand.
#[inline(always)]
fn unpack_indices<'a, L: Backend>(
    lanes: L,
    registers: Registers,
    panels: &mut Panels<'a>,
    a: &Input,
    indices: Row,
    first_bit: u8,
) -> &'a [u32] {
    let words = words(lanes);
    panels.fill_in_batches::<L, 8>(
        a.order(),
        #[inline(always)]
        |number, lane| {
            let bit = u16::from(first_bit) + 16 * number;
            let row = if bit < 2 * u16::from(a.items) { indices.plus(bit / 32) } else { Row::ZERO };
            let mut batch = [lanes.load(registers.row(row), lane); 8];
            for (item, index) in (0..).zip(&mut batch) {
                *index = words.shift_right(*index, words.splat(u32::from(bit & 16) + 2 * item));
            }
            batch
        },
    )
}
