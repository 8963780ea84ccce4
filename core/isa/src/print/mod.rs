//! Instructions as text, in the syntax of LLVM 22's disassembler.

mod immediates;
mod modifiers;
mod operands;

use core::fmt::{self, Display, Formatter};

use crate::syntax::listed;
use crate::table::Slot;
use crate::{Encoding, Family, Instruction, Modifier, Op, Role, Value};

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Some(partner) = self.partner() else { return single(f, self) };
        let [first, second] =
            if self.is_second_of_pair() { [&partner, self] } else { [self, &partner] };
        single(f, first)?;
        f.write_str(" :: ")?;
        single(f, second)
    }
}

fn single(f: &mut Formatter, instruction: &Instruction) -> fmt::Result {
    f.write_str(instruction.mnemonic())?;
    match instruction.encoding() {
        Encoding::Exp => export(f, instruction),
        Encoding::Smem if instruction.op().facts().family == Family::Prefetch => {
            return prefetch(f, instruction);
        }
        _ => operand_list(f, instruction),
    }?;
    instruction
        .form
        .settings
        .iter()
        .try_for_each(|setting| modifiers::print(f, instruction, setting))
}

/// Whether VGPRs get `.l` and `.h`. For gfx12 LLVM leaves them out, so they only appear in an
/// instruction that has no other way to show a high half.
fn names_halves(instruction: &Instruction) -> bool {
    let shows_op_sel = || instruction.setting(Modifier::OpSel).is_some();
    let needs_suffix = |slot: &Slot| {
        slot.narrow
            && (slot.has_half_inside() || !shows_op_sel())
            && instruction.read_slot(slot).is_some_and(|it| it.high)
    };
    instruction.generation() == 11 || instruction.form.slots.iter().any(needs_suffix)
}

/// The offset comes before the last two operands.
fn prefetch(f: &mut Formatter, instruction: &Instruction) -> fmt::Result {
    f.write_str(" ")?;
    if let Some(base) = instruction.operand(Role::Base) {
        write!(f, "{base}, ")?;
    }
    signed_hex(f, instruction.modifier(Modifier::Offset).unwrap_or(0))?;
    instruction.operands().filter(|operand| operand.role != Role::Base).try_for_each(|operand| {
        f.write_str(", ")?;
        if let Value::Immediate(number) = operand.value {
            small_decimal(f, number)
        } else {
            operand.fmt(f)
        }
    })
}

fn image_address(f: &mut Formatter, instruction: &Instruction) -> fmt::Result {
    let parts = instruction.image_address();
    let [open, close] = if parts.len() > 1 { ["[", "]"] } else { [""; 2] };
    f.write_str(open)?;
    join(
        f,
        ", ",
        parts.iter().map(|&(first, count)| {
            fmt::from_fn(move |f| operands::registers(f, "v", first, count))
        }),
    )?;
    f.write_str(close)
}

fn operand_list(f: &mut Formatter, instruction: &Instruction) -> fmt::Result {
    let shown = instruction.form.slots.iter().filter(|slot| !slot.hidden);
    for (index, slot) in shown.enumerate() {
        let operand = instruction.read_slot(slot);
        let value = operand.map(|operand| operand.value);
        if instruction.op() == Op::SEndpgm && value == Some(Value::Immediate(0)) {
            break;
        }
        f.write_str(if index == 0 { " " } else { ", " })?;
        match (operand, value) {
            (_, Some(Value::Immediate(number))) => {
                immediates::print(f, instruction, slot, number)?;
            }
            _ if slot.role == Role::Address
                && instruction.encoding() == Encoding::Mimg
                && instruction.generation() > 9 =>
            {
                image_address(f, instruction)?
            }
            (_, Some(Value::Literal(bits))) if instruction.op() == Op::SSetregImm32B32 => {
                operands::shortest(f, bits)?;
            }
            // A literal that the opcode always has cannot be mistaken for an inline constant.
            (_, Some(Value::Literal(bits))) if slot.field.max() == 0 => write!(f, "{bits:#x}")?,
            (_, Some(Value::LongLiteral([0, high @ 1..=u32::MAX])))
                if matches!(instruction.op(), Op::VFmaakF64 | Op::VFmamkF64) =>
            {
                write!(f, "{high:#x}")?;
            }
            (_, Some(Value::Literal(bits)))
                if instruction.op() == Op::VPkFmacF16
                    && instruction.target().generation() >= 11 =>
            {
                operands::literal_of_twins(f, bits)?;
            }
            (Some(operand), _) => {
                operands::print(f, operand, slot.narrow && names_halves(instruction))?
            }
            (None, _) => f.write_str("off")?,
        }
    }
    Ok(())
}

fn export(f: &mut Formatter, instruction: &Instruction) -> fmt::Result {
    let target = instruction.modifier(Modifier::ExportTarget).unwrap_or(0) as u32;
    write!(f, " {}", listed(instruction.set.names.exports, target))?;
    let roles = if instruction.is_set(Modifier::Compr) {
        [Role::Data0, Role::Data0, Role::Data1, Role::Data1]
    } else {
        [Role::Data0, Role::Data1, Role::Data2, Role::Data3]
    };
    let enabled = instruction.modifier(Modifier::Enable).unwrap_or(0);
    for (index, role) in roles.into_iter().enumerate() {
        f.write_str(if index == 0 { " " } else { ", " })?;
        match instruction.operand(role).filter(|_| enabled >> index & 1 == 1) {
            Some(operand) => operand.fmt(f)?,
            None => f.write_str("off")?,
        }
    }
    Ok(())
}

fn signed_hex(f: &mut Formatter, number: i32) -> fmt::Result {
    write!(f, "{}{:#x}", if number < 0 { "-" } else { "" }, number.unsigned_abs())
}

/// Prints `items` with `separator` between them.
fn join(
    f: &mut Formatter,
    separator: &str,
    items: impl Iterator<Item = impl Display>,
) -> fmt::Result {
    for (index, item) in items.enumerate() {
        write!(f, "{}{item}", if index == 0 { "" } else { separator })?;
    }
    Ok(())
}

/// Prints a number in decimal if it could be an inline constant, and else in hexadecimal.
fn small_decimal(f: &mut Formatter, number: u32) -> fmt::Result {
    if number <= 64 { write!(f, "{number}") } else { write!(f, "{number:#x}") }
}
