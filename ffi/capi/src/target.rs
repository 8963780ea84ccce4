//! The numbers that C uses for processors and architectures.

use rocjitsu_isa::{Arch, Target};

use crate::arguments::Result;
use crate::status::*;

/// A generation of the instruction set: a `ROCJITSU_CODE_ARCH_*`.
pub type rj_code_arch_t = u32;

/// gfx908.
pub const ROCJITSU_CODE_ARCH_CDNA1: rj_code_arch_t = 0;
/// gfx90a.
pub const ROCJITSU_CODE_ARCH_CDNA2: rj_code_arch_t = 1;
/// gfx942.
pub const ROCJITSU_CODE_ARCH_CDNA3: rj_code_arch_t = 2;
/// gfx950.
pub const ROCJITSU_CODE_ARCH_CDNA4: rj_code_arch_t = 3;
/// gfx101x.
pub const ROCJITSU_CODE_ARCH_RDNA1: rj_code_arch_t = 4;
/// gfx103x.
pub const ROCJITSU_CODE_ARCH_RDNA2: rj_code_arch_t = 5;
/// gfx110x.
pub const ROCJITSU_CODE_ARCH_RDNA3: rj_code_arch_t = 6;
/// gfx115x.
pub const ROCJITSU_CODE_ARCH_RDNA3_5: rj_code_arch_t = 7;
/// gfx120x.
pub const ROCJITSU_CODE_ARCH_RDNA4: rj_code_arch_t = 8;
/// gfx6xx to gfx8xx.
pub const ROCJITSU_CODE_ARCH_EARLY_GCN: rj_code_arch_t = 256;
/// gfx900 to gfx906, gfx909 and gfx90c.
pub const ROCJITSU_CODE_ARCH_GCN5: rj_code_arch_t = 257;
/// gfx125x.
pub const ROCJITSU_CODE_ARCH_GFX125: rj_code_arch_t = 258;

/// A processor: a `ROCJITSU_CODE_TARGET_*`. From 0x100 on, the low byte is `EF_AMDGPU_MACH`.
pub type rj_code_target_t = u32;

/// gfx600.
pub const ROCJITSU_CODE_TARGET_GFX600: rj_code_target_t = 0x120;
/// gfx601.
pub const ROCJITSU_CODE_TARGET_GFX601: rj_code_target_t = 0x121;
/// gfx602.
pub const ROCJITSU_CODE_TARGET_GFX602: rj_code_target_t = 0x13a;
/// gfx700.
pub const ROCJITSU_CODE_TARGET_GFX700: rj_code_target_t = 0x122;
/// gfx701.
pub const ROCJITSU_CODE_TARGET_GFX701: rj_code_target_t = 0x123;
/// gfx702.
pub const ROCJITSU_CODE_TARGET_GFX702: rj_code_target_t = 0x124;
/// gfx703.
pub const ROCJITSU_CODE_TARGET_GFX703: rj_code_target_t = 0x125;
/// gfx704.
pub const ROCJITSU_CODE_TARGET_GFX704: rj_code_target_t = 0x126;
/// gfx705.
pub const ROCJITSU_CODE_TARGET_GFX705: rj_code_target_t = 0x13b;
/// gfx801.
pub const ROCJITSU_CODE_TARGET_GFX801: rj_code_target_t = 0x128;
/// gfx802.
pub const ROCJITSU_CODE_TARGET_GFX802: rj_code_target_t = 0x129;
/// gfx803.
pub const ROCJITSU_CODE_TARGET_GFX803: rj_code_target_t = 0x12a;
/// gfx805.
pub const ROCJITSU_CODE_TARGET_GFX805: rj_code_target_t = 0x13c;
/// gfx810.
pub const ROCJITSU_CODE_TARGET_GFX810: rj_code_target_t = 0x12b;
/// gfx900.
pub const ROCJITSU_CODE_TARGET_GFX900: rj_code_target_t = 0x12c;
/// gfx902.
pub const ROCJITSU_CODE_TARGET_GFX902: rj_code_target_t = 0x12d;
/// gfx904.
pub const ROCJITSU_CODE_TARGET_GFX904: rj_code_target_t = 0x12e;
/// gfx906.
pub const ROCJITSU_CODE_TARGET_GFX906: rj_code_target_t = 0x12f;
/// gfx908.
pub const ROCJITSU_CODE_TARGET_GFX908: rj_code_target_t = 8;
/// gfx909.
pub const ROCJITSU_CODE_TARGET_GFX909: rj_code_target_t = 0x131;
/// gfx90a.
pub const ROCJITSU_CODE_TARGET_GFX90A: rj_code_target_t = 0;
/// gfx90c.
pub const ROCJITSU_CODE_TARGET_GFX90C: rj_code_target_t = 0x132;
/// gfx940.
pub const ROCJITSU_CODE_TARGET_GFX940: rj_code_target_t = 0x140;
/// gfx941.
pub const ROCJITSU_CODE_TARGET_GFX941: rj_code_target_t = 0x14b;
/// gfx942.
pub const ROCJITSU_CODE_TARGET_GFX942: rj_code_target_t = 1;
/// gfx950.
pub const ROCJITSU_CODE_TARGET_GFX950: rj_code_target_t = 2;
/// gfx1010.
pub const ROCJITSU_CODE_TARGET_GFX1010: rj_code_target_t = 9;
/// gfx1011.
pub const ROCJITSU_CODE_TARGET_GFX1011: rj_code_target_t = 0x134;
/// gfx1012.
pub const ROCJITSU_CODE_TARGET_GFX1012: rj_code_target_t = 0x135;
/// gfx1013.
pub const ROCJITSU_CODE_TARGET_GFX1013: rj_code_target_t = 0x142;
/// gfx1030.
pub const ROCJITSU_CODE_TARGET_GFX1030: rj_code_target_t = 10;
/// gfx1031.
pub const ROCJITSU_CODE_TARGET_GFX1031: rj_code_target_t = 0x137;
/// gfx1032.
pub const ROCJITSU_CODE_TARGET_GFX1032: rj_code_target_t = 0x138;
/// gfx1033.
pub const ROCJITSU_CODE_TARGET_GFX1033: rj_code_target_t = 0x139;
/// gfx1034.
pub const ROCJITSU_CODE_TARGET_GFX1034: rj_code_target_t = 0x13e;
/// gfx1035.
pub const ROCJITSU_CODE_TARGET_GFX1035: rj_code_target_t = 0x13d;
/// gfx1036.
pub const ROCJITSU_CODE_TARGET_GFX1036: rj_code_target_t = 0x145;
/// gfx1100.
pub const ROCJITSU_CODE_TARGET_GFX1100: rj_code_target_t = 7;
/// gfx1101.
pub const ROCJITSU_CODE_TARGET_GFX1101: rj_code_target_t = 0x146;
/// gfx1102.
pub const ROCJITSU_CODE_TARGET_GFX1102: rj_code_target_t = 0x147;
/// gfx1103.
pub const ROCJITSU_CODE_TARGET_GFX1103: rj_code_target_t = 0x144;
/// gfx1150.
pub const ROCJITSU_CODE_TARGET_GFX1150: rj_code_target_t = 11;
/// gfx1151.
pub const ROCJITSU_CODE_TARGET_GFX1151: rj_code_target_t = 0x14a;
/// gfx1152.
pub const ROCJITSU_CODE_TARGET_GFX1152: rj_code_target_t = 0x155;
/// gfx1153.
pub const ROCJITSU_CODE_TARGET_GFX1153: rj_code_target_t = 0x158;
/// gfx1200.
pub const ROCJITSU_CODE_TARGET_GFX1200: rj_code_target_t = 3;
/// gfx1201.
pub const ROCJITSU_CODE_TARGET_GFX1201: rj_code_target_t = 4;
/// gfx1250.
pub const ROCJITSU_CODE_TARGET_GFX1250: rj_code_target_t = 5;
/// gfx1251.
pub const ROCJITSU_CODE_TARGET_GFX1251: rj_code_target_t = 6;
/// gfx9-generic.
pub const ROCJITSU_CODE_TARGET_GFX9_GENERIC: rj_code_target_t = 0x151;
/// gfx10-1-generic.
pub const ROCJITSU_CODE_TARGET_GFX10_1_GENERIC: rj_code_target_t = 0x152;
/// gfx10-3-generic.
pub const ROCJITSU_CODE_TARGET_GFX10_3_GENERIC: rj_code_target_t = 0x153;
/// gfx11-generic.
pub const ROCJITSU_CODE_TARGET_GFX11_GENERIC: rj_code_target_t = 0x154;
/// gfx12-generic.
pub const ROCJITSU_CODE_TARGET_GFX12_GENERIC: rj_code_target_t = 0x159;
/// gfx9-4-generic.
pub const ROCJITSU_CODE_TARGET_GFX9_4_GENERIC: rj_code_target_t = 0x15f;

const ARCHS: [Arch; 12] = [
    Arch::Cdna1,
    Arch::Cdna2,
    Arch::Cdna3,
    Arch::Cdna4,
    Arch::Rdna1,
    Arch::Rdna2,
    Arch::Rdna3,
    Arch::Rdna3_5,
    Arch::Rdna4,
    Arch::EarlyGcn,
    Arch::Gcn5,
    Arch::Gfx125,
];

pub(crate) fn arch_number(arch: Arch) -> rj_code_arch_t {
    match arch {
        Arch::Cdna1 => ROCJITSU_CODE_ARCH_CDNA1,
        Arch::Cdna2 => ROCJITSU_CODE_ARCH_CDNA2,
        Arch::Cdna3 => ROCJITSU_CODE_ARCH_CDNA3,
        Arch::Cdna4 => ROCJITSU_CODE_ARCH_CDNA4,
        Arch::Rdna1 => ROCJITSU_CODE_ARCH_RDNA1,
        Arch::Rdna2 => ROCJITSU_CODE_ARCH_RDNA2,
        Arch::Rdna3 => ROCJITSU_CODE_ARCH_RDNA3,
        Arch::Rdna3_5 => ROCJITSU_CODE_ARCH_RDNA3_5,
        Arch::Rdna4 => ROCJITSU_CODE_ARCH_RDNA4,
        Arch::EarlyGcn => ROCJITSU_CODE_ARCH_EARLY_GCN,
        Arch::Gcn5 => ROCJITSU_CODE_ARCH_GCN5,
        Arch::Gfx125 => ROCJITSU_CODE_ARCH_GFX125,
    }
}

pub(crate) fn arch(number: rj_code_arch_t) -> Result<Arch> {
    let found = ARCHS.into_iter().find(|&arch| arch_number(arch) == number);
    found.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)
}

pub(crate) const fn target_number(target: Target) -> rj_code_target_t {
    match target {
        Target::Gfx90a => ROCJITSU_CODE_TARGET_GFX90A,
        Target::Gfx942 => ROCJITSU_CODE_TARGET_GFX942,
        Target::Gfx950 => ROCJITSU_CODE_TARGET_GFX950,
        Target::Gfx1200 => ROCJITSU_CODE_TARGET_GFX1200,
        Target::Gfx1201 => ROCJITSU_CODE_TARGET_GFX1201,
        Target::Gfx1250 => ROCJITSU_CODE_TARGET_GFX1250,
        Target::Gfx1251 => ROCJITSU_CODE_TARGET_GFX1251,
        Target::Gfx1100 => ROCJITSU_CODE_TARGET_GFX1100,
        Target::Gfx908 => ROCJITSU_CODE_TARGET_GFX908,
        Target::Gfx1010 => ROCJITSU_CODE_TARGET_GFX1010,
        Target::Gfx1030 => ROCJITSU_CODE_TARGET_GFX1030,
        Target::Gfx1150 => ROCJITSU_CODE_TARGET_GFX1150,
        _ => 0x100 + target.machine() as u32,
    }
}

pub(crate) fn target(number: rj_code_target_t) -> Result<Target> {
    // A table, because every decoded instruction comes through here.
    static TARGETS: [Option<Target>; 0x200] = {
        let mut targets = [None; 0x200];
        let mut index = 0;
        while index < Target::ALL.len() {
            targets[target_number(Target::ALL[index]) as usize] = Some(Target::ALL[index]);
            index += 1;
        }
        targets
    };
    TARGETS.get(number as usize).copied().flatten().ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)
}
