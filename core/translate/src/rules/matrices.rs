//! An MFMA as one or several of the same size that the target has, each for a part of K.
//!
//! The order along K does not matter as long as A and B agree on it. So each step takes the next values
//! from every lane.

use rocjitsu_isa::{Family, MatrixShape, Modifier, NumberType, Op, Operand, Role, Value};

use super::small_floats::{Format, Scale};
use super::{NO_RULE, OPERANDS, Operation, Outcome};
use crate::code::{Code, Source, alu};

/// Those of gfx942 and gfx950 both that the others are made of.
#[rustfmt::skip]
const STEPS: [Op; 17] = {
    use Op::*;
    [
        VMfmaF3216x16x16F16, VMfmaF3232x32x8F16, VMfmaF3216x16x16Bf16, VMfmaF3232x32x8Bf16,
        VMfmaF3232x32x42bBf16, VMfmaF3216x16x44bBf16, VMfmaF324x4x416bBf16,
        VMfmaI3216x16x32I8, VMfmaI3232x32x16I8, VMfmaF3216x16x4F32, VMfmaF3232x32x2F32,
        VSmfmacF3216x16x32F16, VSmfmacF3232x32x16F16, VSmfmacF3216x16x32Bf16, VSmfmacF3232x32x16Bf16,
        VSmfmacI3216x16x64I8, VSmfmacI3232x32x32I8,
    ]
};

/// The types that CBSZ and BLGP choose between in an `f8f6f4` operation.
const CHOICES: [NumberType; 5] =
    [NumberType::Fp8, NumberType::Bf8, NumberType::Fp6, NumberType::Bf6, NumberType::Fp4];

/// A lane's values of A and of B.
fn items(shape: MatrixShape) -> [u32; 2] {
    let dense = u32::from(shape.blocks) * u32::from(shape.size) * u32::from(shape.depth) / 64;
    [dense >> u32::from(shape.is_sparse), dense]
}

/// What a factor's values go through on their way to a step.
#[derive(Clone, Copy)]
enum Change {
    None,
    /// Zeros follow its one register.
    Padding,
    /// An xf32 loses the bits that do not count.
    Truncation,
    /// A small float becomes a bf16, which holds it exactly.
    Widening(Format, Option<Scale>),
}

struct Factor {
    first: Source,
    change: Change,
    /// Its values and its registers in one step.
    items: u32,
    words: u16,
}

impl Factor {
    fn in_step(&self, code: &mut Code, step: u32) -> Source {
        if let Change::None = self.change {
            return self.first.word(step * u32::from(self.words));
        }
        let result = code.0.vgprs(self.words);
        code.scoped(|code| match self.change {
            Change::Widening(format, scale) => {
                let high = code.vgpr();
                for word in 0..self.words {
                    let low = result.plus(word);
                    for (number, half) in [(low, 0), (high, 1)] {
                        let item = step * self.items + 2 * u32::from(word) + half;
                        format.widen(code, number, self.first, item * format.bits);
                        scale.into_iter().for_each(|it| it.apply(code, number));
                    }
                    alu! { code; low = VPermB32(high, low, 0x0706_0302); }
                }
            }
            Change::Truncation => {
                let is_nan = code.mask();
                let number = code.in_vgpr(self.first.word(step));
                alu! { code;
                    is_nan = VCmpUF32(number, number);
                    result = VAndB32(u32::MAX << 13, number);
                    result = VCndmaskB32(result, number, is_nan);
                }
            }
            _ => {
                code.copy(result, self.first);
                code.copy(result.plus(1), 0.into());
            }
        });
        result.into()
    }
}

fn copy_of(code: &mut Code, operand: Operand) -> Source {
    let copy = code.0.vgprs(operand.dwords.into());
    (0..operand.dwords)
        .for_each(|word| code.copy(copy.plus(word.into()), Source(operand).word(word.into())));
    copy.into()
}

/// An operand of eight registers is two of four, for the two halves of K. This gives each lane a run of
/// adjacent values instead, as the narrower operands have.
fn made_adjacent(code: &mut Code, operand: Source, size: u32) -> Source {
    let result = code.0.vgprs(8);
    code.scoped(|code| {
        let address = code.lane();
        let other = code.vgpr();
        let is_upper = code.lanes_with(32);
        alu! { code;
            other = VAndB32(64 - size, address);
            address = VAddLshlU32(address, other, 2);
        }
        for word in 0..8 {
            let own = result.plus(word as u16);
            for (fetched, half) in [(own, 0), (other, 4)] {
                code.permute(
                    fetched,
                    address,
                    4 * size * (word / 4),
                    operand.word(half + word % 4),
                );
            }
            code.wait_for_lds();
            alu! { code; own = VCndmaskB32(own, other, is_upper); }
        }
    });
    result.into()
}

pub fn product(code: &mut Code, it: &Operation, shape: MatrixShape) -> Outcome {
    use Modifier::{Abid, Blgp, Cbsz, OpSel, OpSelHi};
    use NumberType::*;
    let chooses = shape.factors[0] == F8f6f4;
    let element = match shape.factors[0] {
        same @ (F16 | Bf16 | I8) => same,
        Xf32 => F32,
        _ => Bf16,
    };
    let key = |it: MatrixShape| (it.size, it.blocks, it.is_sparse, it.is_wmma);
    let found = STEPS.into_iter().find_map(|op| match op.facts().family {
        Family::Matrix(step) if key(step) == key(shape) && step.factors[0] == element => {
            Some((op, step))
        }
        _ => None,
    });
    let (op, narrow) = found.ok_or(NO_RULE)?;
    let steps = (shape.depth / narrow.depth.max(1)).max(1);
    let mut formats = [None; 2];
    for ((format, number), choice) in formats.iter_mut().zip(shape.factors).zip([Cbsz, Blgp]) {
        let number = if chooses {
            *CHOICES.get(it.modifier(choice) as usize).ok_or(OPERANDS)?
        } else {
            number
        };
        *format = Format::of(number, it.instruction).filter(|it| it.bits <= 8);
    }
    let scales = [Role::ScaleA, Role::ScaleB].map(|role| it.instruction.operand(role));
    let destination = it.destination();
    // An earlier step must not overwrite what a later one reads.
    let is_in_the_way = |source: Source| steps > 1 && source.0.overlaps(&destination);
    let [a, b, third] = it.sources;
    let are_alike = a.0.dwords == b.0.dwords && scales[0].is_none();
    let is_split = |source: Source| source.0.dwords == 8 && !are_alike;
    if ![a, b].iter().all(|it| matches!(it.0.value, Value::Vgpr(_) | Value::Agpr(_))) {
        return Err(OPERANDS);
    }

    let body = |code: &mut Code| {
        let factors = [0, 1].map(|side| {
            let source = it.sources[side];
            let scale = scales[side].map(|scale| {
                let byte = 2 * u32::from(it.bit(OpSelHi, side as u32))
                    + u32::from(it.bit(OpSel, side as u32));
                let start = if matches!(scale.value, Value::Float(_)) { 23 } else { 8 * byte };
                Scale::read(code, scale.into(), start, false)
            });
            let is_agpr = matches!(source.0.value, Value::Agpr(_));
            let first = if is_split(source) {
                made_adjacent(code, source, shape.size.into())
            } else if is_in_the_way(source) || is_agpr && formats[side].is_some() {
                copy_of(code, source.0)
            } else {
                source
            };
            let change = match formats[side] {
                Some(format) => Change::Widening(format, scale),
                None if element == F32 => Change::Truncation,
                None if shape.depth < narrow.depth => Change::Padding,
                None => Change::None,
            };
            let items = items(narrow)[side];
            let per_word = if element == I8 {
                4
            } else if element == F32 {
                1
            } else {
                2
            };
            Factor { first, change, items, words: (items / per_word) as u16 }
        });
        let mut third =
            if shape.is_sparse && is_in_the_way(third) { copy_of(code, third.0) } else { third };
        for step in 0..u32::from(steps) {
            let mut modifiers = [Cbsz, Abid, Blgp]
                .map(|field| (field, if chooses { 0 } else { it.modifier(field) as i32 }));
            if shape.is_sparse {
                // The register of indices holds several sets, with two bits for each value of A.
                let set = if it.modifier(Cbsz).is_multiple_of(4) { it.modifier(Abid) } else { 0 };
                let earlier =
                    (set * items(shape)[0] % 16).checked_div(items(narrow)[0]).unwrap_or(0);
                modifiers = [(Cbsz, 0), (Abid, (earlier + step) as i32), (Blgp, 0)];
            }
            code.scoped(|code| {
                let [a, b] = factors.each_ref().map(|it| it.in_step(code, step));
                let operands = [
                    destination,
                    a.as_role(Role::Src0),
                    b.as_role(Role::Src1),
                    third.as_role(Role::Src2),
                ];
                code.0.emit(op, &operands, &modifiers);
            });
            if !shape.is_sparse {
                third = it.result.into();
            }
        }
    };
    let is_direct = element == shape.factors[0]
        && steps > 1
        && !is_split(b)
        && ![a, b].into_iter().chain(shape.is_sparse.then_some(third)).any(is_in_the_way);
    // An MFMA reads every lane, whatever EXEC holds.
    if is_direct {
        body(code)
    } else {
        code.with_exec(-1, body)
    }
    Ok(())
}
