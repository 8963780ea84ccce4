//! RDNA's matrix instructions: what their shapes and fields ask for.

use core::num::NonZeroU8;

use rocjitsu_isa::{Instruction, MatrixShape, Modifier, Role, Summation};

use super::element::Element;
use super::input::Input;
use super::mfma::addend;
use super::panel::Groups;
use super::sums::{SIZE, Sums};
use super::{Addend, Arithmetic, Matrix, Method, Numerics, field, single};
use crate::places::{Refusal, Setting, required};

pub fn lower(
    shape: MatrixShape,
    instruction: &Instruction,
    setting: &Setting,
) -> Result<Matrix, Refusal> {
    let bit = |modifier, index: u8| field(instruction, modifier) >> index & 1 != 0;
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
    let mut a = input(Role::Src0, 0, shape.depth >> u8::from(shape.is_sparse))?;
    let mut b = input(Role::Src1, 1, shape.depth)?;
    let destination = required(instruction, Role::Dst)?;
    let d = setting.row(destination)?;
    let third = required(instruction, Role::Src2)?;
    let element = element(shape.result)?;
    let arithmetic = Arithmetic::of(shape, &a, element, setting);
    let is_rdna3 = setting.features.summation == Some(Summation::Rdna3);
    a.flushes = is_rdna3 && a.element == Element::Bf16 && setting.numerics == Numerics::Hardware;
    b.flushes = a.flushes;
    // A step takes 16 bits of A on RDNA 3, and 64 on RDNA 4. The sparse forms' are not known.
    let step = (if is_rdna3 { 16 } else { 64 } / a.element.bits()) as u8;
    let step = if shape.is_sparse { shape.depth } else { step };
    let sums = Some(Sums {
        element,
        has_f32_addend: false,
        is_interleaved,
        is_high: bit(Modifier::OpSel, 2),
        abs: bit(Modifier::NegHi, 2) && !element.is_integer(),
        neg: bit(Modifier::NegLo, 2) && !element.is_integer(),
        clamp: NonZeroU8::new(step).filter(|_| bit(Modifier::Clamp, 0) && element.is_integer()),
    });
    let (method, c) = if shape.is_sparse {
        let first_bit = field(instruction, Modifier::IndexKey).wrapping_mul(2 * a.items) % 32;
        (Method::Sparse { indices: setting.row(third)?, first_bit, sums }, Addend::Rows(d))
    } else {
        (Method::Dense(sums), addend(third, element.format(), setting)?)
    };
    let execute = single::<SIZE>(setting.backend);
    let d_rows = destination.dwords;
    let matrix = Matrix { execute, blocks: 1, method, a, b, c, d, d_rows, arithmetic };
    #[cfg(target_arch = "x86_64")]
    if field(instruction, Modifier::NegLo) | field(instruction, Modifier::NegHi) == 0 {
        return Ok(super::rdna4::hasten(matrix, setting));
    }
    Ok(matrix)
}
