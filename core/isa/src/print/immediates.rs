//! Operands that are numbers, many of which pack several fields.

use core::fmt::{self, Formatter};

use super::{join, small_decimal};
use crate::syntax::{self, Counter, listed};
use crate::table::Slot;
use crate::{Arch, Encoding, Instruction, Op, Role};

pub fn print(
    f: &mut Formatter,
    instruction: &Instruction,
    slot: &Slot,
    number: u32,
) -> fmt::Result {
    match instruction.op() {
        _ if slot.role == Role::Attribute => attribute(f, instruction.encoding(), number),
        _ if instruction.branch_target(0).is_some() => write!(f, "{number}"),
        Op::SEndpgm => write!(f, "{number}"),
        Op::SWaitcnt => waits(f, syntax::memory_counters(instruction.generation()), number),
        Op::SWaitcntDepctr => dependencies(f, instruction.target().arch(), number),
        Op::SDelayAlu => delay(f, number),
        Op::SVersion => version(f, number),
        Op::SSendmsg | Op::SSendmsghalt | Op::SSendmsgRtnB32 | Op::SSendmsgRtnB64 => {
            message(f, instruction, number)
        }
        Op::SGetregB32 | Op::SSetregB32 | Op::SSetregImm32B32 => {
            hardware_register(f, instruction.set.names.registers, number)
        }
        Op::SSetGprIdxOn | Op::SSetGprIdxMode => index_mode(f, number),
        Op::VInterpMovF32 => f.write_str(listed(syntax::PARAMETERS, number)),
        _ if slot.hex => write!(f, "{number:#x}"),
        _ => small_decimal(f, number),
    }
}

fn attribute(f: &mut Formatter, encoding: Encoding, number: u32) -> fmt::Result {
    let (attribute, channel) = match encoding {
        Encoding::Vintrp | Encoding::Ldsdir => (number >> 2, number & 3),
        _ => (number & 63, number >> 6),
    };
    write!(f, "attr{attribute}.{}", listed(syntax::CHANNELS, channel))
}

/// A counter with its largest value waits for nothing, and is left out unless all are so.
fn waits(f: &mut Formatter, counters: &[Counter], number: u32) -> fmt::Result {
    let is_awaited = |counter: &Counter| number & counter.mask != counter.mask;
    let waits = counters.iter().any(is_awaited);
    let shown = counters.iter().filter(|it| is_awaited(it) || !waits);
    join(
        f,
        " ",
        shown.map(|it| fmt::from_fn(move |f| write!(f, "{}({})", it.name, it.get(number)))),
    )
}

fn dependencies(f: &mut Formatter, arch: Arch, number: u32) -> fmt::Result {
    let counters = syntax::dependency_counters(arch);
    if counters.iter().fold(number, |rest, it| rest & !it.mask) != 0 {
        return write!(f, "{number:#x}");
    }
    waits(f, counters, number)
}

fn delay(f: &mut Formatter, number: u32) -> fmt::Result {
    if number & 0x7ff == 0 {
        return f.write_str("0");
    }
    let fields = syntax::DELAYS.map(|(field, names)| (field.name, names, field.get(number)));
    let text = |(field, names, value): (&'static str, _, _)| {
        fmt::from_fn(move |f| match listed(names, value) {
            "" => write!(f, "{field}(/* invalid {} value */)", field.trim_end_matches(['0', '1'])),
            name => write!(f, "{field}({name})"),
        })
    };
    join(f, " | ", fields.into_iter().filter(|field| field.2 != 0).map(text))
}

fn version(f: &mut Formatter, number: u32) -> fmt::Result {
    if number & 0x1f00 != 0 {
        return write!(f, "{number:#x}");
    }
    let flags = (0..3).filter(|bit| number >> (13 + bit) & 1 == 1);
    (1..flags.clone().count()).try_for_each(|_| f.write_str("("))?;
    match listed(syntax::VERSIONS, number & 0xff) {
        "" => write!(f, "{}", number & 0xff),
        generation => write!(f, "UC_VERSION_GFX{generation}"),
    }?;
    let text = |bit| {
        fmt::from_fn(move |f| write!(f, "|UC_VERSION_{}_BIT", listed(syntax::VERSION_BITS, bit)))
    };
    join(f, ")", flags.map(text))
}

fn message(f: &mut Formatter, instruction: &Instruction, number: u32) -> fmt::Result {
    let has_operations = instruction.generation() < 11;
    let (id, operation, stream) = if has_operations {
        (number & 15, number >> 4 & 7, number >> 8 & 3)
    } else {
        (number & 0xff, 0, 0)
    };
    match (id, operation, stream, listed(instruction.set.names.messages, id)) {
        (3, 0, 0, _) if has_operations => f.write_str("sendmsg(MSG_GS_DONE, GS_OP_NOP)"),
        (2 | 3, 1..=3, ..) => {
            let message = if id == 2 { "GS" } else { "GS_DONE" };
            write!(
                f,
                "sendmsg(MSG_{message}, GS_OP_{}, {stream})",
                listed(syntax::GEOMETRY_OPS, operation)
            )
        }
        (15, 1 | 2 | 4, 0, _) => {
            write!(f, "sendmsg(MSG_SYSMSG, SYSMSG_OP_{})", listed(syntax::SYSTEM_OPS, operation))
        }
        (_, 0, 0, message) if !message.is_empty() => write!(f, "sendmsg(MSG_{message})"),
        _ if number == id | operation << 4 | stream << 8 => {
            write!(f, "sendmsg({id}, {operation}, {stream})")
        }
        _ => write!(f, "{number}"),
    }
}

fn hardware_register(f: &mut Formatter, names: &'static str, number: u32) -> fmt::Result {
    let id = number & 63;
    let offset = number >> 6 & 31;
    let width = (number >> 11) + 1;
    match listed(names, id) {
        "" => write!(f, "hwreg({id}"),
        name => write!(f, "hwreg(HW_REG_{name}"),
    }?;
    if (offset, width) == (0, 32) { f.write_str(")") } else { write!(f, ", {offset}, {width})") }
}

fn index_mode(f: &mut Formatter, number: u32) -> fmt::Result {
    if number > 15 {
        return write!(f, "{number:#x}");
    }
    let indexed = (0..4).filter(|bit| number >> bit & 1 == 1);
    f.write_str("gpr_idx(")?;
    join(f, ",", indexed.map(|bit| listed(syntax::INDEXED, bit)))?;
    f.write_str(")")
}
