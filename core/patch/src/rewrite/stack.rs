//! Moving a kernel's stack up, to make room below it for what sites save.
//!
//! A stack of unknown depth may fill all the scratch that a dispatch gives, so nothing is safe above
//! it. It starts where the kernel's prologue points s32, just past the kernel's own frame.

use rocjitsu_isa::{Instruction, Op, Register, Role, Value};

use crate::analysis::{NONE, flag};
use crate::code::Emitter;
use crate::probe::STACK_POINTER;
use crate::{Cause, Patcher, Result};

/// What LLVM adds for a stack of unknown depth before code object version 5, which has a flag for it.
const ASSUMED_STACK_BYTES: u32 = 16 << 10;
const STACK_ALIGNMENT: u32 = 16;

/// A stack of unknown depth.
#[derive(Clone, Copy, Default)]
pub struct Stack {
    /// The line that sets the stack pointer, or [`NONE`].
    pub line: u32,
    /// Where that points in a lane's scratch.
    pub start: u32,
}

impl Stack {
    pub const NONE: Self = Self { line: NONE, start: 0 };
}

/// The constant that an instruction sets the stack pointer to, and whether a patch has moved it.
fn first_value(instruction: &Instruction) -> Option<(u32, bool)> {
    let value = |role| instruction.operand(role).map(|it| it.value);
    Register::of(value(Role::Dst)?).filter(|&it| it == STACK_POINTER)?;
    match (instruction.op(), value(Role::Src0).or(value(Role::Immediate))?) {
        (Op::SMovB32, Value::Integer(number @ 0..)) => Some((number as u32, false)),
        (Op::SMovB32, Value::Literal(bits)) | (Op::SMovkI32, Value::Immediate(bits @ ..0x8000)) => {
            Some((bits, false))
        }
        (Op::SCselectB32, same @ Value::Literal(bits)) if value(Role::Src1) == Some(same) => {
            Some((bits, true))
        }
        _ => None,
    }
}

impl Patcher<'_, '_> {
    /// What the stack pointer counts for a byte of each lane. Through a buffer it counts the wave's.
    fn stack_scale(&self, function: u32) -> u32 {
        let record = self.program.functions[function];
        let has_buffer = record.descriptor.properties().enable_sgpr_private_segment_buffer();
        if has_buffer { record.lanes.max(1).into() } else { 1 }
    }

    /// The stack of a kernel, if its depth is unknown.
    pub(super) fn find_stack(&self, function: u32) -> Stack {
        let program = &self.program;
        let record = self.program.functions[function];
        let is_assumed = record.has_calls != 0
            && program.object.version().is_some_and(|version| version < 5)
            && record.descriptor.private_segment_fixed_size.get() >= ASSUMED_STACK_BYTES;
        if !record.descriptor.properties().uses_dynamic_stack() && !is_assumed {
            return Stack::NONE;
        }
        let lines = program.lines_of(function).filter(|&it| program.lines[it].has(flag::REACHABLE));
        let settings = lines.filter_map(|line| {
            let (value, is_moved) =
                first_value(&program.decode(line, program.dialect(function)).ok()?)?;
            Some((!is_moved, line, value))
        });
        // The sites of an earlier patch may set the pointer too, for their probes.
        settings.min().map_or(Stack::NONE, |(_, line, value)| Stack {
            line,
            start: value / self.stack_scale(function),
        })
    }

    /// Where a kernel's stack starts in the output, if it moves.
    pub(super) fn moved_stack(&self, function: u32) -> Option<u32> {
        let group = self.group_of(function);
        let saved = u32::try_from(group.needs.scratch_bytes).unwrap_or(u32::MAX);
        let end = group.room.scratch_offset.saturating_add(saved);
        let moves = saved != 0 && self.plan.groups[function].stack.line != NONE;
        moves.then(|| end.checked_next_multiple_of(STACK_ALIGNMENT).unwrap_or(u32::MAX))
    }

    /// Refuses to save to scratch in a kernel whose stack cannot be moved out of the way.
    pub(super) fn check_stacks(&self) -> Result {
        let is_unsafe = |&function: &u32| {
            self.program.functions[function].descriptor.properties().uses_dynamic_stack()
                && self.group_of(function).needs.scratch_bytes != 0
                && self.plan.groups[function].stack.line == NONE
        };
        (1..self.program.functions.count()).find(is_unsafe).map_or(Ok(()), |function| {
            let first_line = self.program.functions[function].first_line;
            Err(Cause::UnknownStack.at(self.program.address_of(first_line)))
        })
    }

    /// Sets the stack pointer, in a form that nothing else has, so that a later patch can find it.
    pub(super) fn write_stack_start(&self, function: u32, start: u32, asm: &mut Emitter) {
        let value = Value::Literal(start.saturating_mul(self.stack_scale(function)));
        asm.alu(Op::SCselectB32, STACK_POINTER, [value; 2]);
    }
}
