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
        let mut sum =
            Self { distance: 0, subtracts: false, halves: [0; 2], jump: None, keeps_scc: false };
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

    /// What it points at, if its `s_getpc_b64` is at `address`.
    pub fn target(&self, address: u64) -> u64 {
        address.wrapping_add(4).wrapping_add_signed(self.distance)
    }
}
