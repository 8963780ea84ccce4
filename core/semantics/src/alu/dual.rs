//! VOPD and VOPD3: two operations in one instruction, which both read before either writes.

use rocjitsu_isa::{Instruction, Modifier, Op, Operand, Role, Value};

use super::lower::Lowering;
use crate::places::{Format, Refusal};

/// Whether two operands have a VGPR in common.
fn overlap(a: Operand, b: Operand) -> bool {
    let (Value::Vgpr(a_first), Value::Vgpr(b_first)) = (a.value, b.value) else { return false };
    a_first < b_first + u16::from(b.dwords) && b_first < a_first + u16::from(a.dwords)
}

impl<'a> Lowering<'a> {
    /// Lowers a pair. The first result waits in a temporary if the second half reads its place.
    pub fn both(&mut self, second: &'a Instruction) -> Result<(), Refusal> {
        let destination = self.required(Role::Dst)?;
        let row = self.setting.row(destination)?;
        let mut sharers = second.operands().filter(|&it| overlap(it, destination)).peekable();
        if sharers.peek().is_some() {
            let format = if destination.dwords == 2 { Format::U64 } else { Format::U32 };
            self.detour = Some(self.temporary(format)?[0]);
        }
        // VOPD3 can name one register for both results, which the manual forbids.
        if sharers.any(|it| it.written) {
            return Err(Refusal::Unsupported);
        }
        self.half_of_pair()?;
        let detour = self.detour.take();
        self.instruction = second;
        self.half_of_pair()?;
        let Some(detour) = detour else { return Ok(()) };
        (0..destination.dwords.into()).try_for_each(|index| {
            self.push_op(Op::VMovB32, row.plus(index), &[detour.plus(index).into()])
        })
    }

    /// Compilers pair an AND, OR or XOR as a truth table, which is slower than the plain operation.
    fn half_of_pair(&mut self) -> Result<(), Refusal> {
        // The odd bits of the table are for a third source, which is zero.
        let op = match (self.instruction.op(), self.modifier(Modifier::BitOp3) & 0x55) {
            (Op::VBitop2B32, 0x40) => Op::VAndB32,
            (Op::VBitop2B32, 0x54) => Op::VOrB32,
            (Op::VBitop2B32, 0x14) => Op::VXorB32,
            (op, _) => op,
        };
        self.operation(op)
    }
}
