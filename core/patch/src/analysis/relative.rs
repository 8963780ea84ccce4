//! Addresses that code makes by adding a constant to the result of `s_getpc_b64`.

use rocjitsu_isa::{Class, Dialect, Instruction, Op, Register, Role, Value};

/// Compilers put other instructions among those of the sum, but not this many.
const MAX_INSTRUCTIONS: usize = 256;

/// A sum with the PC. Its places are offsets from its `s_getpc_b64`.
#[derive(Clone, Copy)]
pub struct Relative {
    /// From the end of `s_getpc_b64` to what the sum points at.
    pub distance: i64,
    pub subtracts: bool,
    /// The instructions for the low and the high word. One with a 64-bit literal is both.
    pub halves: [u32; 2],
    /// The constant is a literal plus this, which an `s_add_i32` puts into another SGPR first. That
    /// instruction is then both halves.
    pub addend: Option<u32>,
    /// The `s_setpc_b64` that goes there, if that is the next use.
    pub jump: Option<u32>,
    /// Something reads SCC before the sum does, on a target where making one at once changes it.
    pub keeps_scc: bool,
}

/// The role in which an addition has its constant, and that constant.
pub fn constant_of(instruction: &Instruction) -> Option<(Role, u32)> {
    [Role::Src1, Role::Src0].into_iter().find_map(|role| match instruction.operand(role)?.value {
        Value::Literal(bits) => Some((role, bits)),
        Value::Integer(number) => Some((role, number as u32)),
        _ => None,
    })
}

impl Relative {
    /// Reads the sum that starts with the first instruction of `code`.
    pub fn find(dialect: Dialect, code: &[u8]) -> Option<Self> {
        let low = Register::of(
            Instruction::decode_to_run(dialect, code).ok()?.operand(Role::Dst)?.value,
        )?;
        let mut sum = Self {
            distance: 0,
            subtracts: false,
            halves: [0; 2],
            addend: None,
            jump: None,
            keeps_scc: false,
        };
        if let Some(sum) = Self::through_sgpr(dialect, low, code) {
            return Some(sum);
        }
        let mut offset = 4;
        let mut found = 0;
        for _ in 0..MAX_INSTRUCTIONS {
            let Ok(instruction) = Instruction::decode_to_run(dialect, code.get(offset as usize..)?)
            else {
                break;
            };
            let usage = instruction.usage();
            let op = instruction.op();
            let half = low.plus(found.min(1));
            let is_on = |role| {
                instruction.operand(role).and_then(|it| Register::of(it.value)) == Some(half)
            };
            let expected = match (found, sum.subtracts) {
                (0, _) => [Op::SAddU32, Op::SSubU32],
                (_, false) => [Op::SAddcU32; 2],
                (_, true) => [Op::SSubbU32; 2],
            };
            let is_touched =
                |register| usage.reads.contains(register) || usage.writes.contains(register);
            if found == 2 && (is_touched(low) || is_touched(half)) {
                sum.jump = (op == Op::SSetpcB64).then_some(offset);
                break;
            } else if found == 0
                && op == Op::SAddU64
                && is_on(Role::Dst)
                && is_on(Role::Src0)
                && let Value::LongLiteral([low, high]) = instruction.operand(Role::Src1)?.value
            {
                sum.distance = i64::from(high) << 32 | i64::from(low);
                sum.halves = [offset; 2];
                found = 2;
            } else if found < 2
                && expected.contains(&op)
                && is_on(Role::Dst)
                && (is_on(Role::Src0) || is_on(Role::Src1))
            {
                sum.subtracts |= op == Op::SSubU32;
                sum.distance |= i64::from(constant_of(&instruction)?.1) << (32 * found);
                *sum.halves.get_mut(usize::from(found))? = offset;
                found += 1;
            } else if found == 0 && op == Op::SSextI32I16 {
                // gfx12 leaves the top bits of the PC clear.
            } else if found < 2 && (is_touched(half) || is_touched(low.plus(1))) {
                return None;
            } else if !matches!(
                instruction.class(),
                Class::ScalarAlu | Class::Control | Class::Wait
            ) && (found == 2
                || instruction.branch_target(0).is_some()
                || super::leaves(&instruction))
            {
                break;
            } else {
                sum.keeps_scc |= found == 0
                    && !dialect.target.features().wide_addresses
                    && usage.reads.contains(Register::SCC);
            }
            offset += instruction.size() as u32;
        }
        sum.distance = if sum.subtracts { sum.distance.wrapping_neg() } else { sum.distance };
        (found == 2).then_some(sum)
    }

    /// Reads Tensile's sum, whose distance an SGPR holds. One that may be negative is subtracted as its
    /// absolute value, and the code may test for that.
    fn through_sgpr(dialect: Dialect, low: Register, code: &[u8]) -> Option<Self> {
        let at = |offset: u32| {
            Some((offset, Instruction::decode_to_run(dialect, code.get(offset as usize..)?).ok()?))
        };
        let all = core::iter::successors(at(4), |(offset, it)| at(offset + it.size() as u32));
        let mut rest = all
            .take(MAX_INSTRUCTIONS)
            .filter(|it| !matches!(it.1.class(), Class::Control | Class::Wait));
        let values = |it: &Instruction| {
            [Role::Dst, Role::Src0, Role::Src1].map(|role| it.operand(role).map(|it| it.value))
        };
        let (place, first) = rest.next().filter(|it| it.1.op() == Op::SAddI32)?;
        let [Some(sgpr), Some(Value::Literal(literal)), Some(Value::Integer(addend))] =
            values(&first)
        else {
            return None;
        };
        let distance = i64::from(literal.cast_signed().wrapping_add(addend.into()));
        let mut next = rest.next()?.1;
        let is_tested = next.op() == Op::SCmpGeI32
            && values(&next) == [None, Some(sgpr), Some(Value::Integer(0))];
        if is_tested {
            rest.next().filter(|it| it.1.op() == Op::SCbranchScc1)?;
            next = rest.next()?.1;
        }
        let subtracts = next.op() == Op::SAbsI32 && values(&next) == [Some(sgpr), Some(sgpr), None];
        let (sum, carry) =
            if subtracts { (rest.next()?.1, rest.next()?.1) } else { (next, rest.next()?.1) };
        let ops = if subtracts { [Op::SSubU32, Op::SSubbU32] } else { [Op::SAddU32, Op::SAddcU32] };
        let [low, high] = [low, low.plus(1)].map(|it| Some(Value::from(it)));
        let is_sum = [sum.op(), carry.op()] == ops
            && values(&sum) == [low, low, Some(sgpr)]
            && values(&carry) == [high, high, Some(Value::Integer(0))]
            && (is_tested || subtracts == (distance < 0) || distance == 0);
        let jump = rest
            .next()
            .filter(|it| !is_tested && it.1.op() == Op::SSetpcB64 && values(&it.1)[1] == low);
        is_sum.then_some(Self {
            distance,
            subtracts,
            halves: [place; 2],
            addend: Some(i32::from(addend).cast_unsigned()),
            jump: jump.map(|it| it.0),
            keeps_scc: false,
        })
    }

    /// What it points at, if its `s_getpc_b64` is at `address`.
    pub fn target(&self, address: u64) -> u64 {
        address.wrapping_add(4).wrapping_add_signed(self.distance)
    }
}
