//! Operands that are numbers, many of which pack several fields.

use core::fmt::{self, Formatter};

use super::{join, name, small_decimal};
use crate::{Arch, Encoding, Instruction, Op, Role};

pub fn print(f: &mut Formatter, instruction: &Instruction, role: Role, number: u32) -> fmt::Result {
    match instruction.op() {
        _ if role == Role::Attribute => attribute(f, instruction.encoding(), number),
        _ if instruction.branch_target(0).is_some() => write!(f, "{number}"),
        Op::SEndpgm => write!(f, "{number}"),
        Op::SWaitcnt => counters(f, number),
        Op::SSendmsg | Op::SSendmsghalt => message(f, number),
        Op::SGetregB32 | Op::SSetregB32 | Op::SSetregImm32B32 => {
            hardware_register(f, instruction.target().arch(), number)
        }
        Op::SSetGprIdxOn | Op::SSetGprIdxMode => index_mode(f, number),
        Op::VInterpMovF32 => f.write_str(name(&["p10", "p20", "p0"], number)),
        _ if instruction.encoding() == Encoding::Sopk => write!(f, "{number:#x}"),
        _ => small_decimal(f, number),
    }
}

fn attribute(f: &mut Formatter, encoding: Encoding, number: u32) -> fmt::Result {
    let (attribute, channel) = match encoding {
        Encoding::Vintrp => (number >> 2, number & 3),
        _ => (number & 63, number >> 6),
    };
    write!(f, "attr{attribute}.{}", name(&["x", "y", "z", "w"], channel))
}

/// A counter at its largest value waits for nothing, and is left out unless all are.
fn counters(f: &mut Formatter, number: u32) -> fmt::Result {
    let counters = [
        ("vmcnt", number & 15 | number >> 14 << 4, 63),
        ("expcnt", number >> 4 & 7, 7),
        ("lgkmcnt", number >> 8 & 15, 15),
    ];
    let waits = counters.iter().any(|(_, count, largest)| count != largest);
    let mut separator = "";
    for (name, count, largest) in counters {
        if count != largest || !waits {
            write!(f, "{separator}{name}({count})")?;
            separator = " ";
        }
    }
    Ok(())
}

fn message(f: &mut Formatter, number: u32) -> fmt::Result {
    const MESSAGES: [&str; 16] = [
        "",
        "INTERRUPT",
        "GS",
        "GS_DONE",
        "SAVEWAVE",
        "STALL_WAVE_GEN",
        "HALT_WAVES",
        "ORDERED_PS_DONE",
        "EARLY_PRIM_DEALLOC",
        "GS_ALLOC_REQ",
        "GET_DOORBELL",
        "",
        "",
        "",
        "",
        "SYSMSG",
    ];
    const GEOMETRY: [&str; 4] = ["NOP", "CUT", "EMIT", "EMIT_CUT"];
    const SYSTEM: [&str; 5] = ["", "ECC_ERR_INTERRUPT", "REG_RD", "", "TTRACE_PC"];
    let (id, operation, stream) = (number & 15, number >> 4 & 7, number >> 8 & 3);
    let message = name(&MESSAGES, id);
    match (id, operation, stream) {
        (1 | 4..=10, 0, 0) => write!(f, "sendmsg(MSG_{message})"),
        (3, 0, 0) => write!(f, "sendmsg(MSG_{message}, GS_OP_NOP)"),
        (2 | 3, 1..=3, _) => {
            write!(f, "sendmsg(MSG_{message}, GS_OP_{}, {stream})", name(&GEOMETRY, operation))
        }
        (15, 1 | 2 | 4, 0) => {
            write!(f, "sendmsg(MSG_{message}, SYSMSG_OP_{})", name(&SYSTEM, operation))
        }
        _ if number & !0x37f == 0 => write!(f, "sendmsg({id}, {operation}, {stream})"),
        _ => write!(f, "{number}"),
    }
}

fn hardware_register(f: &mut Formatter, arch: Arch, number: u32) -> fmt::Result {
    const STATE: [&str; 7] =
        ["MODE", "STATUS", "TRAPSTS", "HW_ID", "GPR_ALLOC", "LDS_ALLOC", "IB_STS"];
    const BASES: [&str; 5] = ["SH_MEM_BASES", "TBA_LO", "TBA_HI", "TMA_LO", "TMA_HI"];
    const SNAPSHOT: [&str; 4] = ["DATA", "DATA1", "PC_LO", "PC_HI"];
    let (id, offset, width) = (number & 63, number >> 6 & 31, (number >> 11) + 1);
    let has_chiplets = matches!(arch, Arch::Cdna3 | Arch::Cdna4);
    match id {
        1..=7 => write!(f, "hwreg(HW_REG_{}", name(&STATE, id - 1)),
        15..=19 => write!(f, "hwreg(HW_REG_{}", name(&BASES, id - 15)),
        20 if has_chiplets => f.write_str("hwreg(HW_REG_XCC_ID"),
        21..=24 if has_chiplets => {
            write!(f, "hwreg(HW_REG_SQ_PERF_SNAPSHOT_{}", name(&SNAPSHOT, id - 21))
        }
        _ => write!(f, "hwreg({id}"),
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
