//! Logic and integer arithmetic.

use rocjitsu_isa::{Modifier, Op, Register, Role, Value};

use super::{OPERANDS, Operation, Outcome};
use crate::code::{Code, Parts, Source, alu};

/// The function of some sources with this table, in which the first source is the highest bit of the
/// index. Unless it is a constant or a source, it is computed in `result`, or else in a new VGPR.
fn function(code: &mut Code, table: u32, sources: &[Source], result: Option<Register>) -> Source {
    let [first, rest @ ..] = sources else { return (table & 1).wrapping_neg().into() };
    let entries = 1 << (rest.len() % 4);
    let all = !(u32::MAX << entries);
    let [set, clear] = [table >> entries & all, table & all];
    if set == clear {
        return function(code, set, rest, result);
    } else if (set, clear) == (all, 0) {
        return *first;
    }
    let otherwise = function(code, clear, rest, None);
    let then = (set != !clear & all).then(|| function(code, set, rest, None));
    let result = result.unwrap_or_else(|| code.vgpr());
    match then {
        Some(then) => alu! { code; result = VBfiB32(*first, then, otherwise); },
        None => alu! { code; result = VXorB32(*first, otherwise); },
    }
    result.into()
}

/// `v_bitop3_*`.
pub fn truth_table(code: &mut Code, it: &Operation) -> Outcome {
    let table = it.modifier(Modifier::BitOp3);
    if it.op == Op::VBitop3B32 {
        let value = function(code, table, &it.sources, Some(it.result));
        if Register::of(value.0.value) != Some(it.result) {
            code.copy(it.result, value);
        }
        return Ok(());
    } else if it.sources.iter().any(|it| matches!(it.0.value, Value::Float(_))) {
        return Err(OPERANDS);
    }
    let halves =
        [0, 1, 2].map(|index| code.half(it.sources[index], it.bit(Modifier::OpSel, index as u32)));
    let value = function(code, table, &halves, None);
    code.put_half(it.result, value, it.bit(Modifier::OpSel, 3));
    Ok(())
}

/// `v_ashr_pk_*`: two shifted integers, each saturated to a byte.
pub fn shift_and_pack(code: &mut Code, it: &Operation) -> Outcome {
    let [least, most] = if it.op == Op::VAshrPkI8I32 { [-128, 127] } else { [0, 255] };
    let bytes @ [low, high] = code.vgprs();
    for (byte, source) in bytes.into_iter().zip(it.sources) {
        alu! { code;
            byte = VAshrrevI32(it.sources[2], source);
            byte = VMaxI32(least, byte);
            byte = VMinI32(most, byte);
        }
    }
    alu! { code; low = VPermB32(high, low, 0x0400); }
    code.put_half(it.result, low.into(), it.bit(Modifier::OpSel, 3));
    Ok(())
}

/// A step of the shift register behind `v_prng_b32` and stochastic rounding.
pub fn next_random(code: &mut Code, result: Register, state: Source) {
    code.scoped(|code| {
        let taps = code.vgpr();
        alu! { code;
            taps = VAshrrevI32(31, state);
            taps = VAndB32(197, taps);
            result = VLshlrevB32(1, state);
            result = VXorB32(result, taps);
        }
    });
}

pub fn random(code: &mut Code, it: &Operation) -> Outcome {
    next_random(code, it.result, it.sources[0]);
    Ok(())
}

/// On gfx110x, `v_mad_u64_u32` may read its own result in place of a source.
pub fn wide_product(code: &mut Code, it: &Operation) -> Outcome {
    let apart = code.0.vgprs(2);
    let mut parts = Parts::of(it.instruction);
    parts.set(Role::Dst, apart);
    code.0.emit(it.op, &parts.operands, &parts.modifiers);
    (0..2).for_each(|word| code.copy(it.result.plus(word), apart.plus(word).into()));
    Ok(())
}
