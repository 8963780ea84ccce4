//! DPP and SDWA, which a move has on every target. So a rule need know only its plain instruction.

use heapless::Vec;
use rocjitsu_isa::{Family, Modifier, Op, Operand, Role, Value, ValueType};

use super::{OPERANDS, Operation, Outcome};
use crate::code::{Code, Parts, Source, alu};

type Rule = fn(&mut Code, &Operation) -> Outcome;

const DWORD: i32 = 6;

pub fn expand(code: &mut Code, it: &Operation, rule: Rule) -> Outcome {
    let has = |modifier| it.instruction.modifier(modifier).is_some();
    if has(Modifier::DppCtrl) || has(Modifier::Dpp8) {
        dpp(code, it, rule)
    } else if has(Modifier::Src0Sel) {
        sdwa(code, it, rule)
    } else {
        rule(code, it)
    }
}

/// The operation with its first source in a register, and its result there too.
fn through<'i>(it: &Operation<'i>, register: rocjitsu_isa::Register) -> Operation<'i> {
    let mut plain = *it;
    plain.sources[0] = Source(Operand { value: register.into(), sext: false, ..it.sources[0].0 });
    plain
}

fn dpp(code: &mut Code, it: &Operation, rule: Rule) -> Outcome {
    use Modifier::*;
    (it.destination().dwords == 1).then_some(()).ok_or(OPERANDS)?;
    let mut control = Vec::<_, 6>::new();
    let given = it.instruction.modifiers();
    given
        .filter(|it| matches!(it.0, DppCtrl | Dpp8 | RowMask | BankMask | BoundCtrl | Fi))
        .for_each(|it| _ = control.push(it));
    let [fetched, is_written, one] = code.vgprs();
    alu! { code; fetched = VMovB32(0); is_written = VMovB32(0); one = VMovB32(1); }
    code.alu(Op::VMovB32, fetched, &[it.sources[0].word(0)], &control);
    code.alu(Op::VOrB32, is_written, &[one.into(); 2], &control);
    rule(code, &Operation { result: one, ..through(it, fetched) })?;
    let lanes = code.mask();
    let result = it.result;
    alu! { code;
        lanes = VCmpNeU32(0, is_written);
        result = VCndmaskB32(result, one, lanes);
    }
    Ok(())
}

fn sdwa(code: &mut Code, it: &Operation, rule: Rule) -> Outcome {
    use Modifier::*;
    let field = |modifier| (modifier, it.modifier(modifier).cast_signed());
    let part = code.vgpr();
    let first = Source(Operand { sext: it.sources[0].0.sext, ..it.sources[0].word(0).0 });
    let first = code.in_vgpr(first);
    code.alu(Op::VMovB32, part, &[first], &[field(Src0Sel), (DstUnused, 0)]);
    if it.instruction.modifier(DstSel).is_none_or(|it| it == DWORD) {
        return rule(code, &through(it, part));
    }
    rule(code, &Operation { result: part, ..through(it, part) })?;
    code.alu(Op::VMovB32, it.result, &[part.into()], &[field(DstSel), field(DstUnused)]);
    Ok(())
}

/// The same instruction, with its second source in a VGPR.
pub fn scalar_beside_dpp(code: &mut Code, it: &Operation) -> Outcome {
    // Which halves of a pair an inline constant fills depends on the operation.
    let Operand { value, value_type, .. } = it.sources[1].0;
    let is_pair = matches!(value_type, ValueType::F16x2 | ValueType::Bf16x2)
        || matches!(it.op.facts().family, Family::Dot { terms: 2, .. });
    if is_pair && matches!(value, Value::Float(_) | Value::Integer(_)) {
        return Err(OPERANDS);
    }
    let copy = code.vgpr();
    code.copy(copy, it.sources[1]);
    let mut parts = Parts::of(it.instruction);
    parts.set(Role::Src1, copy);
    code.0.emit(it.op, &parts.operands, &parts.modifiers);
    Ok(())
}
