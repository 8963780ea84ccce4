//! CDNA's matrix instructions: what their shapes and fields ask for.

use rocjitsu_isa::{Instruction, MatrixShape, Modifier, NumberType, Operand, Role, Target, Value};

use super::element::Element;
use super::input::{Input, Route};
use super::{Addend, Arithmetic, Matrix, Method, double, field, single};
use crate::places::{Format, Refusal, Setting, required};
use crate::registers::{MAX_LANES, Row, Source, Word};
use crate::soft::Float;

/// The formats that an `f8f6f4` operation chooses between, here by CBSZ and BLGP.
const CHOSEN_FORMATS: [Float; 5] =
    [Float::FP8_OCP, Float::BF8_OCP, Float::FP6, Float::BF6, Float::FP4];

/// The lanes that B comes from, by BLGP.
const B_ROUTES: [Route; 8] = [
    Route::DIRECT,
    Route { keep: 31, first: 0 },
    Route { keep: 31, first: 32 },
    Route { keep: 63, first: 16 },
    Route { keep: 15, first: 0 },
    Route { keep: 15, first: 16 },
    Route { keep: 15, first: 32 },
    Route { keep: 15, first: 48 },
];

/// A lane's share of a matrix that has `columns` for each row of D.
fn share(shape: MatrixShape, columns: u8) -> u8 {
    (usize::from(shape.blocks) * usize::from(shape.size) * usize::from(columns) / MAX_LANES) as u8
}

pub fn lower(
    shape: MatrixShape,
    instruction: &Instruction,
    setting: &Setting,
) -> Result<Matrix, Refusal> {
    let cbsz = field(instruction, Modifier::Cbsz);
    let abid = field(instruction, Modifier::Abid);
    let blgp = field(instruction, Modifier::Blgp);
    let is_gfx90a = instruction.target() == Target::Gfx90a;

    let input = |role, element, depth| {
        let row = setting.row(required(instruction, role)?)?;
        let items = share(shape, depth);
        let flushes = match element {
            Element::F32 => setting.mode.denormals_32() & 1 == 0,
            Element::F16 | Element::Bf16 => is_gfx90a,
            _ => false,
        };
        let mut input = Input { flushes, ..Input::new(row, element, items) };
        // Eight registers are two operands of four, for the two halves of K.
        if input.rows() == 8 {
            input.run /= 2;
        }
        Ok(input)
    };
    let a_depth = if shape.is_sparse { shape.depth / 2 } else { shape.depth };
    let mut a = input(Role::Src0, element(shape.factors[0], cbsz, setting)?, a_depth)?;
    let mut b = input(Role::Src1, element(shape.factors[1], blgp, setting)?, shape.depth)?;
    let d = setting.row(required(instruction, Role::Dst)?)?;
    let third = required(instruction, Role::Src2)?;
    let is_double = a.element == Element::F64;

    let method = if shape.is_sparse {
        // The register holds as many sets of indices as fit.
        let set = if cbsz.is_multiple_of(4) { abid } else { 0 };
        let first_bit = set.wrapping_mul(2 * a.items) % 32;
        Method::Sparse { indices: setting.row(third)?, first_bit, sums: None }
    } else if is_double {
        Method::Double { negate: [1, 2, 4].map(|bit| blgp & bit != 0 && !is_gfx90a) }
    } else if instruction.operand(Role::ScaleA).is_some() {
        let (a, a_bit) = scale(instruction, setting, Role::ScaleA, 0)?;
        let (b, b_bit) = scale(instruction, setting, Role::ScaleB, 1)?;
        Method::Scaled { scales: [a, b], first_bits: [a_bit, b_bit] }
    } else {
        if shape.factors[0] != NumberType::F8f6f4 {
            a.route = a_route(cbsz, abid, shape)?;
            b.route = B_ROUTES[usize::from(blgp % 8)];
        }
        Method::Dense(None)
    };

    let execute = match (shape.size, is_double) {
        (4, true) => double::execute::<1>,
        (16, true) => double::execute::<4>,
        // Blocks of 4 by 4 are narrower than a vector, so all of them go side by side.
        (4, false) => single::<MAX_LANES>,
        (16, false) => single::<16>,
        (32, false) => single::<32>,
        _ => return Err(Refusal::Unsupported),
    };
    Ok(Matrix {
        execute: execute(setting.backend),
        blocks: shape.blocks,
        method,
        a,
        b,
        c: if shape.is_sparse {
            Addend::Rows(d)
        } else {
            addend(third, if is_double { Format::F64 } else { Format::F32 }, setting)?
        },
        d,
        d_rows: share(shape, shape.size) << u8::from(is_double),
        arithmetic: Arithmetic::of(shape, &a, Element::F32, setting),
    })
}

/// The type of a factor. `choice` counts only where the operation lets a modifier choose.
pub fn element(number: NumberType, choice: u8, setting: &Setting) -> Result<Element, Refusal> {
    let chosen = CHOSEN_FORMATS.get(usize::from(choice)).filter(|_| number == NumberType::F8f6f4);
    let chosen = chosen.map(|&format| Element::Small(format));
    chosen.or(Element::of(number, setting.features)).ok_or(Refusal::Unsupported)
}

/// Each `2 ^ cbsz` neighbouring blocks all take their A from the one numbered `abid` among them.
/// The hardware leaves it undefined what happens if there are not that many.
fn a_route(cbsz: u8, abid: u8, shape: MatrixShape) -> Result<Route, Refusal> {
    if cbsz == 0 {
        return Ok(Route::DIRECT);
    }
    if cbsz > 4 || 1 << cbsz > shape.blocks || abid >> cbsz != 0 {
        return Err(Refusal::Unsupported);
    }
    let within_group = ((1 << cbsz) - 1) * shape.size;
    Ok(Route { keep: Route::DIRECT.keep & !within_group, first: abid * shape.size })
}

pub fn addend(operand: Operand, format: Format, setting: &Setting) -> Result<Addend, Refusal> {
    let [low, high] = setting.source(operand, format)?;
    match (low.row, low.word) {
        (Row::ZERO, Word::ZERO) if format == Format::F64 => {
            Ok(Addend::Constant([low.constant, high.constant]))
        }
        (Row::ZERO, Word::ZERO) => Ok(Addend::Constant([low.constant; 2])),
        (row, Word::ZERO) => Ok(Addend::Rows(row)),
        _ => Err(Refusal::Unsupported),
    }
}

/// A scale's source, and the bit at which its byte starts. A float constant gives its exponent.
fn scale(
    instruction: &Instruction,
    setting: &Setting,
    role: Role,
    index: u8,
) -> Result<(Source, u8), Refusal> {
    let operand = required(instruction, role)?;
    let bit = |modifier| field(instruction, modifier) >> index & 1;
    let first_bit = match operand.value {
        Value::Float(_) => Float::F32.fraction_bits() as u8,
        _ => 8 * (2 * bit(Modifier::OpSelHi) + bit(Modifier::OpSel)),
    };
    Ok((setting.source(operand, Format::F32)?[0], first_bit))
}
