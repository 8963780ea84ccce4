//! Modifiers as text, each with the space before it.

use core::fmt::{self, Formatter};

use super::{join, signed_hex};
use crate::syntax::{self, DATA_FORMATS, NUMBER_FORMATS, listed};
use crate::table::Setting;
use crate::{Encoding, Instruction, Modifier, Op, Role};

pub fn print(f: &mut Formatter, instruction: &Instruction, setting: &Setting) -> fmt::Result {
    let spelling = setting.spelling;
    let signed = setting.get(&instruction.words);
    let value = signed as u32;
    match setting.modifier {
        // These are printed among the operands, or with the data format.
        Modifier::ExportTarget | Modifier::Enable | Modifier::NumberFormat => Ok(()),
        Modifier::DataFormat => buffer_format(
            f,
            value,
            instruction.modifier(Modifier::NumberFormat).unwrap_or(0) as u32,
        ),
        Modifier::Format => unified_format(f, instruction.generation(), value),
        Modifier::DppCtrl => lane_pattern(f, value, instruction.generation()),
        Modifier::Dpp8 => {
            f.write_str(" dpp8:[")?;
            join(f, ",", (0..8).map(|lane| value >> (3 * lane) & 7))?;
            f.write_str("]")
        }
        Modifier::Offset if instruction.encoding() == Encoding::Smem => {
            let has_register = instruction.slot(Role::Offset).is_some();
            if value == 0 && matches!(instruction.generation(), 10 | 11) {
                return f.write_str(if has_register { "" } else { ", null" });
            }
            f.write_str(if has_register { " offset:" } else { ", " })?;
            signed_hex(f, signed)
        }
        _ if value == 0 && !setting.shows_zero => Ok(()),
        _ if setting.entries > 0 => bit_list(f, setting, value),
        Modifier::Offset if instruction.op() == Op::DsSwizzleB32 => swizzle(f, value),
        Modifier::Omod => f.write_str(listed(", mul:2, mul:4, div:2", value)),
        modifier if let Some((prefix, names)) = syntax::value_names(modifier) => {
            write!(f, " {spelling}:{prefix}{}", listed(names, value))
        }
        Modifier::RowMask | Modifier::BankMask | Modifier::Dmask => {
            write!(f, " {spelling}:{value:#x}")
        }
        Modifier::BitOp3 if value > 10 => write!(f, " {spelling}:{value:#x}"),
        Modifier::BoundCtrl | Modifier::Fi | Modifier::WaitVsrc | Modifier::IndexKey => {
            write!(f, " {spelling}:{value}")
        }
        Modifier::Th => temporal_hint(f, instruction, value),
        _ if setting.mask() == 1 => write!(f, " {spelling}"),
        _ => write!(f, " {spelling}:{signed}"),
    }
}

/// Prints the bits that the form has. A list that shows zeros has ones as its default.
fn bit_list(f: &mut Formatter, setting: &Setting, value: u32) -> fmt::Result {
    let bits = syntax::listed_bits(setting).map(|bit| u32::from(value & bit != 0));
    if setting.shows_zero && bits.clone().all(|bit| bit == 1) {
        return Ok(());
    }
    write!(f, " {}:[", setting.spelling)?;
    join(f, ",", bits)?;
    f.write_str("]")
}

fn quad(lanes: u32) -> impl Iterator<Item = u32> {
    (0..4).map(move |lane| lanes >> (2 * lane) & 3)
}

fn temporal_hint(f: &mut Formatter, instruction: &Instruction, hint: u32) -> fmt::Result {
    let scope = instruction.modifier(Modifier::Scope).unwrap_or(0);
    let kind = syntax::hint_kind(instruction.op());
    let name = match (kind, hint) {
        ("ATOMIC", ..4) => listed(syntax::ATOMIC_HINTS, hint),
        ("ATOMIC", _) if scope < 2 => return write!(f, " th:TH_ATOMIC_{hint:#x}"),
        ("ATOMIC", _) => listed(syntax::ATOMIC_HINTS, hint & 6),
        ("LOAD", 7) => return f.write_str(" th:0x7"),
        (_, 3) if scope == 3 => "BYPASS",
        ("LOAD", 3) => "LU",
        _ => listed(syntax::HINTS, hint),
    };
    write!(f, " th:TH_{kind}_{name}")
}

fn lane_pattern(f: &mut Formatter, dpp_ctrl: u32, generation: u8) -> fmt::Result {
    let low = dpp_ctrl & 15;
    match dpp_ctrl >> 4 {
        ..0x10 => {
            f.write_str(" quad_perm:[")?;
            join(f, ",", quad(dpp_ctrl))?;
            f.write_str("]")
        }
        0x10 => write!(f, " row_shl:{low}"),
        0x11 => write!(f, " row_shr:{low}"),
        0x12 => write!(f, " row_ror:{low}"),
        0x13 => write!(f, " wave_{}:1", listed("shl,rol,shr,ror", low / 4)),
        0x14 => write!(f, " row_{}", listed("mirror,half_mirror,bcast:15,bcast:31", low)),
        0x15 if generation == 9 => write!(f, " row_newbcast:{low}"),
        0x15 => write!(f, " row_share:{low}"),
        _ => write!(f, " row_xmask:{low}"),
    }
}

fn swizzle(f: &mut Formatter, pattern: u32) -> fmt::Result {
    if (0x8100..0xc000).contains(&pattern) {
        return write!(f, " offset:{pattern}");
    }
    let and = pattern & 31;
    let or = pattern >> 5 & 31;
    let xor = pattern >> 10 & 31;
    let group = 32 - and;
    f.write_str(" offset:swizzle(")?;
    match (and, or) {
        _ if pattern >= 0xe000 => write!(f, "FFT,{and}")?,
        _ if pattern >= 0xc000 => write!(f, "ROTATE,{},{or}", xor & 1)?,
        _ if pattern >= 0x8000 => {
            f.write_str("QUAD_PERM,")?;
            join(f, ",", quad(pattern))?;
        }
        (31, 0) if xor.is_power_of_two() => write!(f, "SWAP,{xor}")?,
        (31, 0) if xor > 0 && (xor + 1).is_power_of_two() => write!(f, "REVERSE,{}", xor + 1)?,
        _ if group > 1 && group.is_power_of_two() && or < group && xor == 0 => {
            write!(f, "BROADCAST,{group},{or}")?;
        }
        _ => {
            // Each bit of a lane's number is cleared, preserved, inverted or set.
            let from_zero = or ^ xor;
            let from_one = (and | or) ^ xor;
            let effect = |bit: u32| (from_zero >> bit & 1) << 1 | from_one >> bit & 1;
            f.write_str("BITMASK_PERM,\"")?;
            join(f, "", (0..5).rev().map(|bit| listed("0,p,i,1", effect(bit))))?;
            f.write_str("\"")?;
        }
    }
    f.write_str(")")
}

fn unified_format(f: &mut Formatter, generation: u8, format: u32) -> fmt::Result {
    match crate::buffer_format(generation, format as u8).map(|pair| pair.map(u32::from)) {
        Some([0, _]) => f.write_str(" format:[BUF_FMT_INVALID]"),
        Some([1, 0]) => Ok(()),
        Some([data, number]) => {
            write!(
                f,
                " format:[BUF_FMT_{}_{}]",
                listed(DATA_FORMATS, data),
                listed(NUMBER_FORMATS, number)
            )
        }
        None => write!(f, " format:{format}"),
    }
}

fn buffer_format(f: &mut Formatter, data: u32, number: u32) -> fmt::Result {
    match (listed(DATA_FORMATS, data), listed(NUMBER_FORMATS, number)) {
        ("8", "UNORM") => Ok(()),
        ("8", number) => write!(f, " format:[BUF_NUM_FORMAT_{number}]"),
        (data, "UNORM") => write!(f, " format:[BUF_DATA_FORMAT_{data}]"),
        (data, number) => write!(f, " format:[BUF_DATA_FORMAT_{data},BUF_NUM_FORMAT_{number}]"),
    }
}
