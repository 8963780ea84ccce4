//! Conversions of floats of up to eight bits, and stochastic ones, in integer arithmetic.
//!
//! The bytes keep the meaning that they have on the old target, since the program's data is made for it.

use rocjitsu_isa::{Conversion, Instruction, Modifier, NumberType, Op, Register};

use super::floats::{DENORMALS, FP16_OVERFLOW, KEEP_DENORMALS, read_mode, with_mode};
use super::integers::next_random;
use super::lanes::append;
use super::{NO_RULE, OPERANDS, Operation, Outcome};
use crate::code::{Code, Source, alu};

const NAN: u32 = 0x7fc0_0000;
const INFINITY: u32 = 0x7f80_0000;
const MAGNITUDE: u32 = 0x7fff_ffff;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Format {
    pub bits: u32,
    fraction_bits: u32,
    bias: u32,
    /// The codes of the largest number, and of what an infinity and a NaN become.
    largest: u32,
    infinity: u32,
    nan: u32,
}

impl Format {
    const fn new(
        bits: u32,
        fraction_bits: u32,
        bias: u32,
        [largest, infinity, nan]: [u32; 3],
    ) -> Self {
        Self { bits, fraction_bits, bias, largest, infinity, nan }
    }

    /// What a type means to an instruction's target.
    pub fn of(number: NumberType, instruction: &Instruction) -> Option<Self> {
        Some(match (number, instruction.target().features().ocp_fp8) {
            (NumberType::F32, _) => Self::new(32, 23, 127, [INFINITY - 1, INFINITY, NAN]),
            (NumberType::Bf16, _) => Self::new(16, 7, 127, [0x7f7f, 0x7f80, 0x7fc0]),
            (NumberType::F16, _) => Self::new(16, 10, 15, [0x7bff, 0x7c00, 0x7e00]),
            (NumberType::Fp8, true) => Self::new(8, 3, 7, [0x7e, 0x7f, 0x7f]),
            (NumberType::Bf8, true) => Self::new(8, 2, 15, [0x7b, 0x7c, 0x7e]),
            (NumberType::Fp8, false) => Self::new(8, 3, 8, [0x7f, 0x80, 0x80]),
            (NumberType::Bf8, false) => Self::new(8, 2, 16, [0x7f, 0x80, 0x80]),
            (NumberType::Fp6, _) => Self::new(6, 3, 1, [0x1f; 3]),
            (NumberType::Bf6, _) => Self::new(6, 2, 3, [0x1f; 3]),
            (NumberType::Fp4, _) => Self::new(4, 1, 1, [7; 3]),
            _ => return None,
        })
    }

    fn sign(self) -> u32 {
        1 << ((self.bits - 1) % 32)
    }

    /// The bits of f32's fraction that it lacks.
    fn dropped(self) -> u32 {
        23 - self.fraction_bits
    }

    /// What its exponent field is short of f32's.
    fn rebias(self) -> u32 {
        127 - self.bias
    }

    /// Widens the element at a bit of some words to f32, which is exact.
    pub fn widen(self, code: &mut Code, result: Register, words: Source, start: u32) {
        code.scoped(|code| {
            let mut word = words.word(start / 32);
            let mut start = start % 32;
            if start + self.bits > 32 {
                let joined = code.vgpr();
                alu! { code; joined = VAlignbitB32(word.word(1), word, start); }
                word = joined.into();
                start = 0;
            }
            match (self.rebias(), start) {
                (0, 0) => alu! { code; result = VLshlrevB32(32 - self.bits, word); },
                (0, _) => alu! { code; result = VAndB32(0xffff_0000u32, word); },
                _ => self.rebiased(code, result, word, start),
            }
        });
    }

    fn rebiased(self, code: &mut Code, result: Register, word: Source, start: u32) {
        let [magnitude, other] = code.vgprs();
        let holds = code.mask();
        let least_denormal = (self.rebias() + 1 - self.fraction_bits) << 23;
        alu! { code;
            magnitude = VBfeU32(word, start, self.bits - 1);
            holds = VCmpGtU32(1u32 << (self.fraction_bits % 32), magnitude);
            other = VCvtF32U32(magnitude);
            other = VMulF32(least_denormal, other);
            result = VLshlAddU32(magnitude, self.dropped(), self.rebias() << 23);
            result = VCndmaskB32(result, other, holds);
        }
        if self.nan == self.sign() {
            alu! { code; other = VBfeU32(word, start, self.bits); holds = VCmpEqU32(self.nan, other); }
        } else if self.nan > self.largest {
            alu! { code; holds = VCmpLtU32(self.largest, magnitude); }
        }
        if self.nan > self.largest {
            alu! { code; result = VCndmaskB32(result, NAN, holds); }
        }
        if self.infinity != self.nan {
            alu! { code;
                holds = VCmpEqU32(self.infinity, magnitude);
                result = VCndmaskB32(result, INFINITY, holds);
            }
        }
        alu! { code;
            other = VLshlrevB32(32 - self.bits - start, word);
            result = VBfiB32(MAGNITUDE, result, other);
        }
    }

    /// Narrows an f32 in place: to the nearest, or by adding the top of `random` to what is dropped.
    fn narrow(self, code: &mut Code, number: Register, random: Option<Source>, overflow: Source) {
        const INFINITIES: u32 = 0x204;
        let dropped = self.dropped();
        let [shift, digits, kept] = code.vgprs();
        let holds = code.mask();
        // Bring the exponent to the format's, with a denormal's digits shifted into their places.
        alu! { code;
            shift = VBfeU32(number, 23, 8);
            shift = VMed3U32(shift, 1, self.rebias() + 1);
            shift = VAddU32(-1, shift);
            digits = VAndB32(MAGNITUDE, number);
            digits = VMadI32I24(shift, -1 << 23, digits);
            shift = VSubU32(self.rebias(), shift);
            shift = VMinU32(31, shift);
            kept = VLshrrevB32(shift, digits);
        }
        match random {
            Some(random) => alu! { code;
                digits = VLshrrevB32(32 - dropped, random);
                kept = VAddU32(kept, digits);
            },
            None => alu! { code;
                digits = VBfeU32(digits, 0, shift);
                digits = VMinU32(1, digits);
                kept = VOrB32(kept, digits);
                digits = VBfeU32(kept, dropped, 1);
                kept = VAdd3U32(kept, digits, (1u32 << (dropped % 32) >> 1) - 1);
            },
        }
        alu! { code;
            kept = VLshrrevB32(dropped, kept);
            holds = VCmpLtU32(self.largest, kept);
            kept = VCndmaskB32(kept, overflow, holds);
        }
        if self.bits == 16 {
            alu! { code;
                holds = VCmpClassF32(number, INFINITIES);
                kept = VCndmaskB32(kept, self.infinity, holds);
            }
        }
        alu! { code;
            holds = VCmpUF32(number, number);
            kept = VCndmaskB32(kept, self.nan, holds);
            number = VLshrrevB32(32 - self.bits, number);
            number = VAndOrB32(number, self.sign(), kept);
        }
        // The code that would be -0 is the NaN.
        if self.nan == self.sign() {
            alu! { code; holds = VCmpEqU32(0, kept); number = VCndmaskB32(number, 0, holds); }
        }
    }
}

/// A power of two, from a byte of E8M0.
#[derive(Clone, Copy)]
pub struct Scale {
    power: Register,
    /// 1, or a NaN if the scale is one.
    factor: Register,
}

impl Scale {
    pub fn read(code: &mut Code, word: Source, start: u32, divides: bool) -> Self {
        let [power, factor] = code.vgprs();
        alu! { code;
            power = VBfeU32(word.word(0), start, 8);
            factor = VAddU32(1, power);
            factor = VBfeI32(factor, 8, 1);
            factor = VAndB32(NAN, factor);
            factor = VOrB32(1f32.to_bits(), factor);
        }
        code.alu(
            if divides { Op::VSubU32 } else { Op::VSubrevU32 },
            power,
            &[127.into(), power.into()],
            &[],
        );
        Self { power, factor }
    }

    pub fn apply(self, code: &mut Code, number: Register) {
        alu! { code;
            number = VLdexpF32(number, self.power);
            number = VMulF32(number, self.factor);
        }
    }
}

pub fn convert(code: &mut Code, it: &Operation, conversion: Conversion) -> Outcome {
    // A bf16 has the denormals of the f32 that it goes through, but MODE does not flush them.
    match conversion.is_scaled && [conversion.from, conversion.to].contains(&NumberType::Bf16) {
        true => with_mode(code, DENORMALS, KEEP_DENORMALS, |code| {
            convert_elements(code, it, conversion)
        }),
        false => convert_elements(code, it, conversion),
    }
}

fn convert_elements(code: &mut Code, it: &Operation, conversion: Conversion) -> Outcome {
    let format = |number| Format::of(number, it.instruction).ok_or(NO_RULE);
    let [from, to] = [format(conversion.from)?, format(conversion.to)?];
    it.without(&[Modifier::Clamp, Modifier::Omod])?;
    let count = u32::from(conversion.count);
    let first = it.sources[0].0;
    // Where the first source has only half of the elements, the second has every other one.
    let ways = (count * from.bits).div_ceil(32 * u32::from(first.dwords.max(1))).clamp(1, 2);
    let is_lone = from.bits >= 16 && count == ways;
    let has_modifiers = first.abs || first.neg;
    if has_modifiers && from.bits >= 16 && !is_lone || first.dwords > 1 && !it.sources[0].is_vgpr()
    {
        return Err(OPERANDS);
    }
    let op_sel = it.modifier(Modifier::OpSel);
    let from_start = match count * from.bits {
        bits @ (8 | 16) if from.bits <= 8 => (op_sel & 3) * bits % 32,
        16 => 16 * (op_sel & 1),
        _ => 0,
    };
    let to_bits = count * to.bits;
    let to_start = match to_bits {
        8 => 8 * (op_sel >> 2),
        16 => 16 * (op_sel >> 3),
        _ => 0,
    };

    let extra = |index: u32| it.sources.get(index as usize).copied().unwrap_or(0.into());
    let mut random = conversion.is_stochastic.then(|| extra(ways).word(0));
    let scale_source = extra(ways + u32::from(conversion.is_stochastic));
    let scale =
        conversion.is_scaled.then(|| Scale::read(code, scale_source, 23, to.bits < from.bits));
    // `FP16_OVFL` makes what overflows the largest number, which is one less than its infinity.
    let mut overflow = Source::from(to.largest);
    if to.bits != 32 && to.infinity != to.largest {
        let saturates = read_mode(code, FP16_OVERFLOW);
        let chosen = code.vgpr();
        alu! { code; chosen = VMadI32I24(saturates, -1, to.infinity); }
        overflow = chosen.into();
    }
    let destination = it.destination();
    let is_direct = to_bits >= 32 && !it.sources.iter().any(|it| it.0.overlaps(&destination));
    let result = if is_direct { it.result } else { code.0.vgprs(destination.dwords.into()) };
    let number = code.vgpr();
    let state = random.filter(|_| count > 1).map(|_| code.vgpr());
    for element in 0..count {
        let takes_high = conversion.splits_random && element % 2 == 1;
        if let Some((state, old)) = state.zip(random).filter(|_| element != 0 && !takes_high) {
            next_random(code, state, old);
            random = Some(state.into());
        }
        code.scoped(|code| {
            let mut source = extra(element % ways);
            if is_lone {
                source = code.signed(source, from.sign() << (from_start % 32));
            }
            from.widen(code, number, source, from_start + element / ways * from.bits);
            scale.into_iter().for_each(|it| it.apply(code, number));
            if (conversion.from, conversion.to) == (NumberType::F32, NumberType::Bf16) {
                // This flushes as MODE says. The other formats have no number as small as that.
                alu! { code; number = VMaxF32(number, number); }
            }
            let random = random.map(|word| {
                if !conversion.splits_random {
                    return word;
                }
                let half = code.vgpr();
                alu! { code; half = VPermB32(word, 0, if takes_high { 0x0706_0000 } else { 0x0504_0000 }); }
                half.into()
            });
            if to.bits != 32 {
                to.narrow(code, number, random, overflow);
            }
            append(code, result, element * to.bits, to.bits, number);
        });
    }
    if to_bits < 32 {
        let whole = it.result;
        alu! { code;
            result = VLshlrevB32(to_start, result);
            whole = VBfiB32(!u32::MAX.wrapping_shl(to_bits) << (to_start % 32), result, whole);
        }
    } else if !is_direct {
        (0..destination.dwords.into())
            .for_each(|word| code.copy(it.result.plus(word), result.plus(word).into()));
    }
    Ok(())
}
