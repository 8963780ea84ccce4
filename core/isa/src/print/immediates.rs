//! Operands that are numbers, many of which pack several fields.

use core::fmt::{self, Formatter};

use super::{join, listed, name, small_decimal};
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
        Op::SWaitcnt => counters(f, instruction.generation(), number),
        Op::SWaitcntDepctr => dependencies(f, instruction.target().arch() != Arch::Rdna1, number),
        Op::SDelayAlu => delay(f, number),
        Op::SVersion => version(f, number),
        Op::SSendmsg | Op::SSendmsghalt | Op::SSendmsgRtnB32 | Op::SSendmsgRtnB64 => {
            message(f, instruction, number)
        }
        Op::SGetregB32 | Op::SSetregB32 | Op::SSetregImm32B32 => {
            hardware_register(f, instruction.set.names.registers, number)
        }
        Op::SSetGprIdxOn | Op::SSetGprIdxMode => index_mode(f, number),
        Op::VInterpMovF32 => f.write_str(name(&["p10", "p20", "p0"], number)),
        _ if slot.hex => write!(f, "{number:#x}"),
        _ => small_decimal(f, number),
    }
}

fn attribute(f: &mut Formatter, encoding: Encoding, number: u32) -> fmt::Result {
    let (attribute, channel) = match encoding {
        Encoding::Vintrp | Encoding::Ldsdir => (number >> 2, number & 3),
        _ => (number & 63, number >> 6),
    };
    write!(f, "attr{attribute}.{}", name(&["x", "y", "z", "w"], channel))
}

/// Each is a name, a count and its largest value, which waits for nothing. Such a counter is left
/// out unless all are so.
fn waits(f: &mut Formatter, counters: &[(&str, u32, u32)]) -> fmt::Result {
    let waits = counters.iter().any(|(_, count, largest)| count != largest);
    let shown = counters.iter().filter(|(_, count, largest)| count != largest || !waits);
    join(f, " ", shown.map(|(name, count, _)| fmt::from_fn(move |f| write!(f, "{name}({count})"))))
}

fn counters(f: &mut Formatter, generation: u8, number: u32) -> fmt::Result {
    let ([memory, export, others], largest) = match generation {
        9 => ([number & 15 | number >> 14 << 4, number >> 4, number >> 8], 15),
        10 => ([number & 15 | number >> 14 << 4, number >> 4, number >> 8], 63),
        _ => ([number >> 10, number, number >> 4], 63),
    };
    waits(
        f,
        &[("vmcnt", memory, 63), ("expcnt", export & 7, 7), ("lgkmcnt", others & largest, largest)],
    )
}

fn dependencies(f: &mut Formatter, can_hold: bool, number: u32) -> fmt::Result {
    if number & if can_hold { 0x60 } else { 0xe0 } != 0 {
        return write!(f, "{number:#x}");
    }
    let fields = [
        ("depctr_hold_cnt", 7, 1),
        ("depctr_sa_sdst", 0, 1),
        ("depctr_va_vdst", 12, 15),
        ("depctr_va_sdst", 9, 7),
        ("depctr_va_ssrc", 8, 1),
        ("depctr_va_vcc", 1, 1),
        ("depctr_vm_vsrc", 2, 7),
    ];
    let counters = fields.map(|(name, place, largest)| (name, number >> place & largest, largest));
    waits(f, &counters[usize::from(!can_hold)..])
}

fn delay(f: &mut Formatter, number: u32) -> fmt::Result {
    const KINDS: &str = ",VALU_DEP_1,VALU_DEP_2,VALU_DEP_3,VALU_DEP_4,TRANS32_DEP_1,TRANS32_DEP_2,\
                         TRANS32_DEP_3,FMA_ACCUM_CYCLE_1,SALU_CYCLE_1,SALU_CYCLE_2,SALU_CYCLE_3";
    const SKIPS: &str = ",NEXT,SKIP_1,SKIP_2,SKIP_3,SKIP_4";
    if number & 0x7ff == 0 {
        return f.write_str("0");
    }
    let fields = [
        ("instid0", KINDS, number & 15),
        ("instskip", SKIPS, number >> 4 & 7),
        ("instid1", KINDS, number >> 7 & 15),
    ];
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
    match listed("7,,,,10,,11,,,12", number & 0xff) {
        "" => write!(f, "{}", number & 0xff),
        generation => write!(f, "UC_VERSION_GFX{generation}"),
    }?;
    let text = |bit| {
        fmt::from_fn(move |f| write!(f, "|UC_VERSION_{}_BIT", name(&["W64", "W32", "MDP"], bit)))
    };
    join(f, ")", flags.map(text))
}

fn message(f: &mut Formatter, instruction: &Instruction, number: u32) -> fmt::Result {
    const GEOMETRY: [&str; 4] = ["NOP", "CUT", "EMIT", "EMIT_CUT"];
    const SYSTEM: [&str; 5] = ["", "ECC_ERR_INTERRUPT", "REG_RD", "", "TTRACE_PC"];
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
            write!(f, "sendmsg(MSG_{message}, GS_OP_{}, {stream})", name(&GEOMETRY, operation))
        }
        (15, 1 | 2 | 4, 0, _) => {
            write!(f, "sendmsg(MSG_SYSMSG, SYSMSG_OP_{})", name(&SYSTEM, operation))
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
    join(f, ",", indexed.map(|bit| name(&["SRC0", "SRC1", "SRC2", "DST"], bit)))?;
    f.write_str(")")
}
