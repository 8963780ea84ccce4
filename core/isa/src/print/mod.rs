//! Instructions as text, in the syntax of LLVM 22's disassembler.

mod immediates;
mod modifiers;
mod operands;

use core::fmt::{self, Display, Formatter};

use crate::{Encoding, Instruction, Modifier, Op, Role, Value};

impl Display for Instruction {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(self.mnemonic())?;
        if self.encoding() == Encoding::Exp {
            export(f, self)?;
        } else {
            operand_list(f, self)?;
        }
        self.form.settings.iter().try_for_each(|setting| modifiers::print(f, self, setting))
    }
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
                immediates::print(f, instruction, slot.role, number)?;
            }
            (_, Some(Value::Literal(bits))) if instruction.op() == Op::SSetregImm32B32 => {
                operands::shortest(f, bits)?;
            }
            // A literal that the opcode always has cannot be mistaken for an inline constant.
            (_, Some(Value::Literal(bits))) if slot.field.max() == 0 => write!(f, "{bits:#x}")?,
            (Some(operand), _) => operand.fmt(f)?,
            (None, _) => f.write_str("off")?,
        }
    }
    Ok(())
}

fn export(f: &mut Formatter, instruction: &Instruction) -> fmt::Result {
    match instruction.modifier(Modifier::ExportTarget).unwrap_or(0) {
        target @ ..8 => write!(f, " mrt{target}"),
        8 => f.write_str(" mrtz"),
        9 => f.write_str(" null"),
        target @ ..32 => write!(f, " pos{}", target - 12),
        target => write!(f, " param{}", target - 32),
    }?;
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

/// The name at `index`. Decoding has checked that there is one, wherever a field has room for more.
fn name(names: &[&'static str], index: u32) -> &'static str {
    names.get(index as usize).copied().unwrap_or_default()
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
