//! Dot products, as a multiply-add for each term.

use rocjitsu_isa::{Modifier, NumberType, Op, Operand, Value};

use super::floats::{ROUNDING_AND_DENORMALS, with_mode};
use super::{NO_RULE, OPERANDS, Operation, Outcome};
use crate::code::{Code, Source, alu};

pub fn product(code: &mut Code, it: &Operation, terms: u32, factor: NumberType) -> Outcome {
    use NumberType::*;
    match factor {
        F16 | Bf16 => of_halves(code, it, factor),
        I4 | I8 | I16 => of_integers(code, it, terms, [Op::VBfeI32, Op::VMadI32I24, Op::VAddI32]),
        U4 | U8 | U16 => of_integers(code, it, terms, [Op::VBfeU32, Op::VMadU32U24, Op::VAddU32]),
        _ => Err(NO_RULE),
    }
}

impl Operation<'_> {
    /// Whether a factor of the first or the second of two terms is the high half of its source.
    fn takes_high_half(&self, source: u32, term: u32) -> bool {
        let modifier = if term == 0 { Modifier::OpSel } else { Modifier::OpSelHi };
        self.instruction.modifier(modifier).map_or(term == 1, |_| self.bit(modifier, source))
    }
}

fn of_halves(code: &mut Code, it: &Operation, factor: NumberType) -> Outcome {
    use Modifier::{Clamp, NegHi, NegLo, OpSel, OpSelHi};
    if it.sources[..2].iter().any(|it| it.0.abs || it.0.neg) {
        return Err(OPERANDS);
    }
    let pairs = [0, 1].map(|index| code.in_vgpr(it.sources[index].word(0)));
    let sum = code.vgpr();
    let add_terms = |code: &mut Code| {
        let negates = it.bit(NegLo, 2);
        let mut addend = Source(Operand { neg: it.sources[2].0.neg ^ negates, ..it.sources[2].0 });
        for (term, result) in [(0, sum), (1, it.result)] {
            let negated = |source: Source, index| {
                Source(Operand {
                    neg: it.bit(if term == 0 { NegLo } else { NegHi }, index),
                    ..source.0
                })
            };
            let clamp = (Clamp, (it.modifier(Clamp) * term).cast_signed());
            let highs = [0, 1].map(|source| it.takes_high_half(source, term));
            code.scoped(|code| {
                if factor == NumberType::F16 {
                    let halves = (OpSel, i32::from(highs[0]) | i32::from(highs[1]) << 1);
                    let sources =
                        [negated(pairs[0], 0), negated(pairs[1], 1), code.in_vgpr(addend)];
                    return code.alu(
                        Op::VFmaMixF32,
                        result,
                        &sources,
                        &[halves, (OpSelHi, 3), clamp],
                    );
                }
                let factors @ [a, b] = code.vgprs();
                for ((wide, pair), is_high) in factors.into_iter().zip(pairs).zip(highs) {
                    match is_high {
                        true => alu! { code; wide = VAndB32(0xffff_0000u32, pair); },
                        false => alu! { code; wide = VLshlrevB32(16, pair); },
                    }
                }
                code.alu(
                    Op::VFmaF32,
                    result,
                    &[negated(a.into(), 0), negated(b.into(), 1), addend],
                    &[clamp],
                );
            });
            addend = sum.into();
        }
    };
    match it.instruction.target().features().dot2_flushes {
        true => with_mode(code, ROUNDING_AND_DENORMALS, 0, add_terms),
        false => add_terms(code),
    }
    Ok(())
}

fn of_integers(
    code: &mut Code,
    it: &Operation,
    terms: u32,
    [extract, multiply, add]: [Op; 3],
) -> Outcome {
    it.without(&[Modifier::NegLo, Modifier::NegHi])?;
    // Two products of 16 bits may overflow before they are saturated.
    let clamps = it.modifier(Modifier::Clamp) != 0;
    let is_odd = |it: &Source| matches!(it.0.value, Value::Float(_)) || it.0.abs || it.0.neg;
    if terms == 2 && (clamps || it.sources[..2].iter().any(is_odd)) {
        return Err(OPERANDS);
    }
    let width = 32 / terms.max(1);
    let [a, b, sum] = code.vgprs();
    for term in 0..terms {
        for (factor, index) in [(a, 0), (b, 1)] {
            let place = if terms == 2 { it.takes_high_half(index, term).into() } else { term };
            let source = it.sources[index as usize % 2].word(0);
            code.alu(extract, factor, &[source, (place * width).into(), width.into()], &[]);
        }
        let addend = if term == 0 { 0.into() } else { sum.into() };
        code.alu(multiply, sum, &[a.into(), b.into(), addend], &[]);
    }
    code.alu(
        add,
        it.result,
        &[it.sources[2].word(0), sum.into()],
        &[(Modifier::Clamp, clamps.into())],
    );
    Ok(())
}
