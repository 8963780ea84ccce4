//! Arithmetic on f32, and its conversions to and from 16 bits.

use rocjitsu_isa::{Modifier, Op, Operand, Register, Role, Value};
use rocjitsu_patch::hardware_field;

use super::{Operation, Outcome};
use crate::code::{Code, alu};

const SIGN: u32 = 1 << 31;
const QUIET: u32 = 1 << 22;
const MODE: u32 = 1;
/// Fields of MODE: what happens to f32's denormals, and that together with all rounding.
pub const DENORMALS: u32 = hardware_field(MODE, 4, 2);
pub const ROUNDING_AND_DENORMALS: u32 = hardware_field(MODE, 0, 6);
pub const KEEP_DENORMALS: u32 = 3;
pub const FP16_OVERFLOW: u32 = hardware_field(MODE, 23, 1);

pub fn read_mode(code: &mut Code, field: u32) -> Register {
    let sgpr = code.sgpr();
    let field = Operand::new(Role::Immediate, Value::Immediate(field));
    code.0.emit(Op::SGetregB32, &[Operand::new(Role::Dst, sgpr.into()), field], &[]);
    sgpr
}

/// Runs `body` with another value in a field of MODE. 0 flushes denormals and rounds to the nearest.
pub fn with_mode<T>(
    code: &mut Code,
    field: u32,
    value: u32,
    body: impl FnOnce(&mut Code) -> T,
) -> T {
    let saved = read_mode(code, field);
    let field = Operand::new(Role::Immediate, Value::Immediate(field));
    code.0.emit(
        Op::SSetregImm32B32,
        &[field, Operand::new(Role::Src0, Value::Literal(value))],
        &[],
    );
    let result = body(code);
    code.0.emit(Op::SSetregB32, &[field, Operand::new(Role::Src0, saved.into())], &[]);
    result
}

/// Applies `clamp` and the output modifier to a result, if the instruction has either.
fn finish(code: &mut Code, it: &Operation) {
    if it.without(&[Modifier::Clamp, Modifier::Omod]).is_err() {
        code.alu(Op::VMaxF32, it.result, &[it.result.into(); 2], &it.output_modifiers());
    }
}

/// `v_mad_f32` and its like round their product, and flush denormals whatever MODE says.
pub fn unfused(code: &mut Code, it: &Operation, multiply: Op) -> Outcome {
    let [a, b, c] = it.sources;
    let product = code.vgpr();
    with_mode(code, DENORMALS, 0, |code| {
        code.alu(multiply, product, &[a, b], &[]);
        code.alu(Op::VAddF32, it.result, &[product.into(), c], &it.output_modifiers());
    });
    Ok(())
}

pub fn from_bf16(code: &mut Code, it: &Operation) -> Outcome {
    it.without(&[Modifier::Omod])?;
    let half = code.half(it.sources[0], it.bit(Modifier::OpSel, 0));
    let half = code.signed(half, SIGN >> 16);
    let result = it.result;
    alu! { code; result = VLshlrevB32(16, half); }
    if it.modifier(Modifier::Clamp) != 0 {
        with_mode(code, DENORMALS, KEEP_DENORMALS, |code| finish(code, it));
    }
    Ok(())
}

pub fn to_bf16_pair(code: &mut Code, it: &Operation) -> Outcome {
    it.without(&[Modifier::Clamp, Modifier::Omod])?;
    let halves @ [low, high] = code.vgprs();
    let quiet = code.vgpr();
    let is_nan = code.mask();
    for (half, source) in halves.into_iter().zip(it.sources) {
        code.scoped(|code| {
            let number = code.signed(source, SIGN);
            alu! { code;
                is_nan = VCmpUF32(number, number);
                half = VBfeU32(number, 16, 1);
                half = VAdd3U32(number, half, 0x7fff);
                quiet = VOrB32(QUIET, number);
                half = VCndmaskB32(half, quiet, is_nan);
            }
        });
    }
    let result = it.result;
    alu! { code; result = VPermB32(high, low, 0x0706_0302); }
    Ok(())
}

pub fn to_f16_pair(code: &mut Code, it: &Operation) -> Outcome {
    let halves @ [low, high] = code.vgprs();
    for (half, source) in halves.into_iter().zip(it.sources) {
        code.alu(Op::VCvtF16F32, half, &[source], &it.output_modifiers());
    }
    let result = it.result;
    alu! { code; result = VLshlOrB32(high, 16, low); }
    Ok(())
}

/// `v_maximum3_f32` and `v_minimum3_f32`, in which the first NaN wins.
pub fn extreme(code: &mut Code, it: &Operation, of_numbers: Op) -> Outcome {
    let [choice, quiet] = code.vgprs();
    let is_nan = code.mask();
    code.alu(of_numbers, choice, &it.sources, &[]);
    for (source, result) in it.sources.into_iter().rev().zip([choice, choice, it.result]) {
        code.scoped(|code| {
            let number = code.signed(source, SIGN);
            alu! { code;
                is_nan = VCmpUF32(number, number);
                quiet = VOrB32(QUIET, number);
                result = VCndmaskB32(choice, quiet, is_nan);
            }
        });
    }
    finish(code, it);
    Ok(())
}

/// The same for each half.
pub fn packed_extreme(code: &mut Code, it: &Operation, of_numbers: Op) -> Outcome {
    use Modifier::{Clamp, NegHi, NegLo, OpSel, OpSelHi};
    let halves: [Register; 3] = code.vgprs();
    let [choice, is_nan] = code.vgprs();
    for ((pair, source), index) in halves.into_iter().zip(it.sources).zip(0..3) {
        // The greater of a number and itself is that number, with its modifiers applied.
        let twice = [OpSel, OpSelHi, NegLo, NegHi]
            .map(|modifier| (modifier, 3 * i32::from(it.bit(modifier, index))));
        code.copy(pair, source);
        code.alu(Op::VPkMaxF16, pair, &[pair.into(); 2], &twice);
    }
    code.alu(of_numbers, choice, &[halves[0].into(), halves[1].into()], &[]);
    code.alu(of_numbers, choice, &[choice.into(), halves[2].into()], &[]);
    for (pair, result) in halves.into_iter().rev().zip([choice, choice, it.result]) {
        alu! { code;
            is_nan = VAndB32(0x7fff_7fff, pair);
            is_nan = VPkSubI16(0x7c00_7c00, is_nan);
            is_nan = VPkAshrrevI16(0x000f_000f, is_nan);
            result = VBfiB32(is_nan, pair, choice);
        }
    }
    if it.modifier(Clamp) != 0 {
        code.alu(Op::VPkMaxF16, it.result, &[it.result.into(); 2], &[(Clamp, 1)]);
    }
    Ok(())
}
