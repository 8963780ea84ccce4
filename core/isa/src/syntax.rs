//! The names and fields of LLVM's syntax, which the printer writes and the assembler reads.
//!
//! A list of names has commas between them, and a name's place is its value.

use core::iter;

use crate::table::Setting;
use crate::{Arch, Counters, Modifier, Op, Special, Verb};

pub const CHANNELS: &str = "x,y,z,w";
pub const PARAMETERS: &str = "p10,p20,p0";
pub const INDEXED: &str = "SRC0,SRC1,SRC2,DST";
pub const GEOMETRY_OPS: &str = "NOP,CUT,EMIT,EMIT_CUT";
pub const SYSTEM_OPS: &str = ",ECC_ERR_INTERRUPT,REG_RD,,TTRACE_PC";
pub const VERSIONS: &str = "7,,,,10,,11,,,12";
/// From bit 13 on.
pub const VERSION_BITS: &str = "W64,W32,MDP";
pub const DATA_FORMATS: &str = "INVALID,8,16,8_8,32,16_16,10_11_11,11_11_10,10_10_10_2,2_10_10_10,\
                                8_8_8_8,32_32,16_16_16_16,32_32_32,32_32_32_32,RESERVED_15";
pub const NUMBER_FORMATS: &str = "UNORM,SNORM,USCALED,SSCALED,UINT,SINT,RESERVED_6,FLOAT";
/// A load's third is `LU`, and in the system's scope the third is `BYPASS`.
pub const HINTS: &str = "RT,NT,HT,WB,NT_RT,RT_NT,NT_HT,NT_WB";
pub const ATOMIC_HINTS: &str = "RT,RETURN,NT,NT_RETURN,CASCADE_RT,,CASCADE_NT";

/// The name of a value, or nothing.
pub fn listed(names: &'static str, value: u32) -> &'static str {
    names.split([',']).nth(value as usize).unwrap_or_default()
}

/// The value of a name.
pub fn value_of(names: &str, name: &[u8]) -> Option<u32> {
    let place = names.as_bytes().split(|&it| it == b',').position(|it| it == name)?;
    (!name.is_empty()).then_some(place as u32)
}

/// A mnemonic's stem, and the suffix that names its encoding.
pub fn split_suffix(mnemonic: &[u8]) -> (&[u8], &[u8]) {
    let stem = match mnemonic {
        [stem @ .., b'_', b'e', b'6', b'4', b'_', b'd', b'p', b'p']
        | [stem @ .., b'_', b's', b'd', b'w', b'a']
        | [stem @ .., b'_', b'd', b'p', b'p']
        | [stem @ .., b'_', b'e', b'3', b'2']
        | [stem @ .., b'_', b'e', b'6', b'4'] => stem,
        _ => mnemonic,
    };
    (stem, mnemonic.get(stem.len()..).unwrap_or_default())
}

/// The prefix and the names of a modifier whose values have names.
pub fn value_names(modifier: Modifier) -> Option<(&'static str, &'static str)> {
    use Modifier::*;
    Some(match modifier {
        DstSel | Src0Sel | Src1Sel => ("", "BYTE_0,BYTE_1,BYTE_2,BYTE_3,WORD_0,WORD_1,DWORD"),
        DstUnused => ("UNUSED_", "PAD,SEXT,PRESERVE"),
        Dim => ("SQ_RSRC_IMG_", "1D,2D,3D,CUBE,1D_ARRAY,2D_ARRAY,2D_MSAA,2D_MSAA_ARRAY"),
        Scope => ("SCOPE_", "CU,SE,DEV,SYS"),
        MatrixAFormat | MatrixBFormat => ("MATRIX_FMT_", "FP8,BF8,FP6,BF6,FP4"),
        MatrixAScale | MatrixBScale => ("MATRIX_SCALE_", "ROW0,ROW1"),
        MatrixAScaleFormat | MatrixBScaleFormat => ("MATRIX_SCALE_FMT_", "E8,E5M3,E4M3"),
        _ => return None,
    })
}

/// The word in an operation's temporal hints that says what kind of access it is.
pub fn hint_kind(op: Op) -> &'static str {
    match op.facts().memory.map(|it| it.verb) {
        Some(Verb::Atomic(_)) => "ATOMIC",
        Some(Verb::Store) => "STORE",
        None if op.facts().counters == Counters::TENSOR => "STORE",
        _ => "LOAD",
    }
}

/// For each entry of a list such as `op_sel:[0,1,0]`, its bit in the modifier's value, or 0.
pub fn listed_bits(setting: &Setting) -> impl Iterator<Item = u32> + Clone {
    let is_by_source = matches!(setting.modifier, Modifier::NegLo | Modifier::NegHi);
    let mask = match setting.mask() {
        _ if setting.entries == 4 || is_by_source => 0xf,
        // The destination's bit comes after an entry for each source.
        0b1000 => 0b1000 | !u32::MAX.wrapping_shl(u32::from(setting.entries).wrapping_sub(1)),
        mask => mask,
    };
    let bits = [1, 2, 4, 8].into_iter().filter(move |bit| mask & bit != 0);
    bits.chain(iter::repeat(0)).take(setting.entries.into())
}

/// A named part of a 16-bit operand. Its bits need not be adjacent.
#[derive(Clone, Copy)]
pub struct Counter {
    pub name: &'static str,
    pub mask: u32,
}

impl Counter {
    const fn new(name: &'static str, mask: u32) -> Self {
        Self { name, mask }
    }

    /// Each of its bits in the operand, with the place of that bit in its value.
    fn bits(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..16).filter(|bit| self.mask >> bit & 1 != 0).zip(0..16)
    }

    pub fn get(&self, operand: u32) -> u32 {
        self.bits().fold(0, |value, (bit, place)| value | (operand >> bit & 1) << place)
    }

    /// The operand with as much of `value` as fits.
    pub fn set(&self, operand: u32, value: u32) -> u32 {
        self.bits().fold(operand & !self.mask, |it, (bit, place)| it | (value >> place & 1) << bit)
    }
}

/// The fields of `s_waitcnt`.
pub fn memory_counters(generation: u8) -> &'static [Counter] {
    const fn with_masks([memory, export, others]: [u32; 3]) -> [Counter; 3] {
        [
            Counter::new("vmcnt", memory),
            Counter::new("expcnt", export),
            Counter::new("lgkmcnt", others),
        ]
    }
    match generation {
        9 => &const { with_masks([0xc00f, 0x70, 0xf00]) },
        10 => &const { with_masks([0xc00f, 0x70, 0x3f00]) },
        _ => &const { with_masks([0xfc00, 0x7, 0x3f0]) },
    }
}

/// The fields of `s_waitcnt_depctr`.
pub fn dependency_counters(arch: Arch) -> &'static [Counter] {
    static ALL: [Counter; 7] = [
        Counter::new("depctr_hold_cnt", 0x80),
        Counter::new("depctr_sa_sdst", 0x1),
        Counter::new("depctr_va_vdst", 0xf000),
        Counter::new("depctr_va_sdst", 0xe00),
        Counter::new("depctr_va_ssrc", 0x100),
        Counter::new("depctr_va_vcc", 0x2),
        Counter::new("depctr_vm_vsrc", 0x1c),
    ];
    &ALL[usize::from(arch == Arch::Rdna1)..]
}

const DELAY_KINDS: &str = "NO_DEP,VALU_DEP_1,VALU_DEP_2,VALU_DEP_3,VALU_DEP_4,TRANS32_DEP_1,\
    TRANS32_DEP_2,TRANS32_DEP_3,FMA_ACCUM_CYCLE_1,SALU_CYCLE_1,SALU_CYCLE_2,SALU_CYCLE_3";

/// The fields of `s_delay_alu`, with the names of their values.
pub const DELAYS: [(Counter, &str); 3] = [
    (Counter::new("instid0", 0xf), DELAY_KINDS),
    (Counter::new("instskip", 0x70), "SAME,NEXT,SKIP_1,SKIP_2,SKIP_3,SKIP_4"),
    (Counter::new("instid1", 0x780), DELAY_KINDS),
];

pub fn special_name(special: Special, dwords: u8) -> &'static str {
    match special {
        Special::FlatScratchLo if dwords > 1 => "flat_scratch",
        Special::XnackMaskLo if dwords > 1 => "xnack_mask",
        Special::VccLo if dwords > 1 => "vcc",
        Special::ExecLo if dwords > 1 => "exec",
        Special::FlatScratchLo => "flat_scratch_lo",
        Special::FlatScratchHi => "flat_scratch_hi",
        Special::XnackMaskLo => "xnack_mask_lo",
        Special::XnackMaskHi => "xnack_mask_hi",
        Special::VccLo => "vcc_lo",
        Special::VccHi => "vcc_hi",
        Special::M0 => "m0",
        Special::Null => "null",
        Special::ExecLo => "exec_lo",
        Special::ExecHi => "exec_hi",
        Special::SharedBase => "src_shared_base",
        Special::SharedLimit => "src_shared_limit",
        Special::PrivateBase => "src_private_base",
        Special::PrivateLimit => "src_private_limit",
        Special::PopsExitingWaveId => "src_pops_exiting_wave_id",
        Special::Vccz => "src_vccz",
        Special::Execz => "src_execz",
        Special::Scc => "src_scc",
        Special::LdsDirect => "src_lds_direct",
        Special::ScratchBaseLo => "src_flat_scratch_base_lo",
        Special::ScratchBaseHi => "src_flat_scratch_base_hi",
    }
}
