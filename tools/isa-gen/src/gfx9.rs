//! The encodings of GCN 5 and CDNA.

use crate::layout::{Field, Layout, Set, Space};

pub const SETS: &[Set] = &[
    Set { targets: &["gfx900", "gfx902", "gfx909", "gfx90c"], since_gfx90a: false },
    Set { targets: &["gfx904"], since_gfx90a: false },
    Set { targets: &["gfx906"], since_gfx90a: false },
    Set { targets: &["gfx9-generic"], since_gfx90a: false },
    Set { targets: &["gfx908"], since_gfx90a: false },
    Set { targets: &["gfx90a"], since_gfx90a: true },
    Set { targets: &["gfx942", "gfx940", "gfx941"], since_gfx90a: true },
    Set { targets: &["gfx950"], since_gfx90a: true },
    Set { targets: &["gfx9-4-generic"], since_gfx90a: true },
];

const fn space(
    encoding: &'static str,
    (mask, bits): (u32, u32),
    opcode: Field,
    size: u8,
    seeds: &'static [u128],
    layout: fn(&str, &Set) -> Layout,
) -> Space {
    Space { encoding, mask, bits, opcode, size, seeds, layout }
}

/// An identity `quad_perm`, or for 64-bit operations `row_newbcast`, with all rows and banks.
const DPP: &[u128] = &[0xff00_e400 << 32, 0xff01_5000 << 32];

/// Where patterns overlap, the more specific comes first.
pub const SPACES: &[Space] = &[
    space("Vop1", (0xfe00_01ff, 0x7e00_00fa), Field(9, 8), 8, DPP, |_, _| dpp(vop1())),
    space("Vop1", (0xfe00_01ff, 0x7e00_00f9), Field(9, 8), 8, &[0], |_, _| sdwa(vop1())),
    space("Vop1", (0xfe00_0000, 0x7e00_0000), Field(9, 8), 4, &[0], |_, _| plain(vop1())),
    space("Vopc", (0xfe00_01ff, 0x7c00_00f9), Field(17, 8), 8, &[0], |_, _| sdwa_compare()),
    space("Vopc", (0xfe00_0000, 0x7c00_0000), Field(17, 8), 4, &[0], |_, _| plain(vopc())),
    space("Vop2", (0x8000_01ff, 0x0000_00fa), Field(25, 6), 8, DPP, |name, _| dpp(vop2(name))),
    space("Vop2", (0x8000_01ff, 0x0000_00f9), Field(25, 6), 8, &[0], |name, _| sdwa(vop2(name))),
    space("Vop2", (0x8000_0000, 0x0000_0000), Field(25, 6), 4, &[0], |name, _| plain(vop2(name))),
    space("Sop1", (0xff80_0000, 0xbe80_0000), Field(8, 8), 4, &[0], sop1),
    space("Sopc", (0xff80_0000, 0xbf00_0000), Field(16, 7), 4, &[0], sopc),
    space("Sopp", (0xff80_0000, 0xbf80_0000), Field(16, 7), 4, &[0], sopp),
    space("Sopk", (0xf000_0000, 0xb000_0000), Field(23, 5), 4, &[0], sopk),
    space("Sop2", (0xc000_0000, 0x8000_0000), Field(23, 7), 4, &[0], sop2),
    space("Smem", (0xfc00_0000, 0xc000_0000), Field(18, 8), 8, &[0, 1 << 17], smem),
    space("Exp", (0xfc00_0000, 0xc400_0000), Field(0, 0), 8, &[0xf], exp),
    space("Vop3p", (0xffff_0000, 0xd3ac_0000), Field(80, 7), 16, &[0xd380_0800 << 64], scaled),
    space("Vop3p", (0xff80_0000, 0xd380_0000), Field(16, 7), 8, &[0], vop3p),
    space("Vop3", (0xfc00_0000, 0xd000_0000), Field(16, 10), 8, &[0], vop3),
    space("Vintrp", (0xfc00_0000, 0xd400_0000), Field(16, 2), 4, &[0], vintrp),
    space("Ds", (0xfc00_0000, 0xd800_0000), Field(17, 8), 8, &[0, 1 << 16], ds),
    space("Global", (0xfc00_c000, 0xdc00_8000), Field(18, 7), 8, &[0, 1 << 16], segment),
    space("Scratch", (0xfc00_c000, 0xdc00_4000), Field(18, 7), 8, &[0, 1 << 16], segment),
    space("Flat", (0xfc00_c000, 0xdc00_0000), Field(18, 7), 8, &[0, 1 << 16], flat),
    space("Mubuf", (0xfc00_0000, 0xe000_0000), Field(18, 7), 8, &[0, 1 << 16], mubuf),
    space("Mtbuf", (0xfc00_0000, 0xe800_0000), Field(15, 4), 8, &[0], mtbuf),
    space("Mimg", (0xfc00_0000, 0xf000_0000), Field(18, 7), 8, &[0x100], mimg),
];

fn sop1(_: &str, _: &Set) -> Layout {
    Layout::default().operand("Dst", 16, 7).operand("Src0", 0, 8)
}

fn sop2(name: &str, set: &Set) -> Layout {
    sop1(name, set).operand("Src1", 8, 8)
}

fn sopc(name: &str, _: &Set) -> Layout {
    let second = if name == "s_set_gpr_idx_on" { "Immediate" } else { "Src1" };
    Layout::default().operand("Src0", 0, 8).operand(second, 8, 8)
}

fn sopp(_: &str, _: &Set) -> Layout {
    Layout::default().operand("Immediate", 0, 16)
}

fn sopk(name: &str, set: &Set) -> Layout {
    let reads = ["s_cmpk", "s_setreg", "s_cbranch"].iter().any(|start| name.starts_with(start));
    sopp(name, set).operand(if reads { "Src0" } else { "Dst" }, 16, 7)
}

fn smem(name: &str, _: &Set) -> Layout {
    Layout::default()
        .operand(if name.starts_with("s_atc_probe") { "Immediate" } else { "Data" }, 6, 7)
        .operand("Base", 0, 6)
        .operand("Offset", 32, 7)
        .operand("Offset", 57, 7)
        .modifier("Offset", 32, 21)
        .flags(&[("Glc", 16)])
        .choice(14)
        .choice(17)
        .choice_if(name.contains("atomic"), 16)
}

fn vop1() -> Layout {
    Layout::default().operand("Dst", 17, 8)
}

fn vopc() -> Layout {
    Layout::default().operand("Src1", 9, 8)
}

fn vop2(name: &str) -> Layout {
    vop1().operand(if name.contains("mk_") { "Src2" } else { "Src1" }, 9, 8)
}

fn plain(layout: Layout) -> Layout {
    layout.operand("Src0", 0, 9)
}

fn dpp(layout: Layout) -> Layout {
    layout
        .operand("Src0", 32, 8)
        .modifier("DppCtrl", 40, 9)
        .modifier("RowMask", 60, 4)
        .modifier("BankMask", 56, 4)
        .flags(&[("BoundCtrl", 51)])
}

fn sdwa_sources(layout: Layout) -> Layout {
    layout.operand("Src0", 32, 8).modifier("Src0Sel", 48, 3).modifier("Src1Sel", 56, 3)
}

fn sdwa(layout: Layout) -> Layout {
    let layout = layout.flags(&[("Clamp", 45)]).modifier("Omod", 46, 2);
    sdwa_sources(layout.modifier("DstSel", 40, 3).modifier("DstUnused", 43, 2))
}

fn sdwa_compare() -> Layout {
    sdwa_sources(vopc()).operand("Dst", 40, 7).choice(47)
}

/// The operands of VOP3 and VOP3P, in an instruction that starts at bit `at`.
fn three_sources(at: u8) -> Layout {
    let layout = Layout::default().operand("Dst", at, 8).operand("Src0", at + 32, 9);
    layout.operand("Src1", at + 41, 9).operand("Src2", at + 50, 9)
}

fn vop3(name: &str, _: &Set) -> Layout {
    if name.starts_with("v_interp") {
        let source = if name.contains("mov") { "Immediate" } else { "Src0" };
        let layout = Layout::default().operand("Dst", 0, 8).operand("Attribute", 32, 8);
        let layout = layout.operand(source, 41, 9).operand("Src2", 50, 9);
        let layout = layout.flags(&[("High", 40), ("Clamp", 15)]);
        return layout.modifier("Omod", 59, 2).modifier("OpSel", 11, 4);
    }
    let layout = three_sources(0).operand("CarryOut", 8, 7);
    if name.starts_with("v_permlane") {
        return layout.flags(&[("BoundCtrl", 12), ("Fi", 11)]);
    }
    if name.starts_with("v_bitop3") {
        let table = [Field(61, 3), Field(8, 3), Field(59, 2)];
        return layout.scattered("BitOp3", &table).modifier("OpSel", 11, 4);
    }
    layout.modifier("OpSel", 11, 4).flags(&[("Clamp", 15)]).modifier("Omod", 59, 2)
}

fn vop3p(name: &str, _: &Set) -> Layout {
    if name.contains("mfma") && name != "v_mfma_ld_scale_b32" {
        return matrix(name, 0);
    }
    let layout = three_sources(0)
        .modifier("OpSel", 11, 3)
        .scattered("OpSelHi", &[Field(59, 2), Field(14, 1)])
        .modifier("NegLo", 61, 3)
        .modifier("NegHi", 8, 3)
        .flags(&[("Clamp", 15)]);
    Layout { filler: 1 << 14 | 3 << 59, ..layout }
}

fn matrix(name: &str, at: u8) -> Layout {
    let mut layout = three_sources(at);
    if at > 0 {
        layout = layout.operand("ScaleA", 32, 9).operand("ScaleB", 41, 9);
        layout = layout.modifier("OpSel", 11, 2).modifier("OpSelHi", 59, 2);
    }
    if name.ends_with("f8f6f4") {
        // CBSZ and BLGP name the formats of A and B: 2 and 3 have six bits, and 4 has four.
        for low in [at + 8, at + 61] {
            layout = layout.exceptions(&[(Field(low + 1, 2), 1), (Field(low, 3), 4)]);
        }
    }
    layout.modifier("Cbsz", at + 8, 3).modifier("Abid", at + 11, 4).modifier("Blgp", at + 61, 3)
}

fn scaled(name: &str, _: &Set) -> Layout {
    matrix(name, 64)
}

fn vintrp(name: &str, _: &Set) -> Layout {
    let source = if name.contains("mov") { "Immediate" } else { "Src0" };
    Layout::default().operand("Dst", 18, 8).operand(source, 0, 8).operand("Attribute", 8, 8)
}

fn exp(_: &str, _: &Set) -> Layout {
    let layout = Layout::default().operand("Data0", 32, 8).operand("Data1", 40, 8);
    let layout = layout.operand("Data2", 48, 8).operand("Data3", 56, 8);
    let layout = layout.modifier("ExportTarget", 4, 6).modifier("Enable", 0, 4);
    layout.flags(&[("Done", 11), ("Compr", 10), ("Vm", 12)])
}

fn ds(name: &str, _: &Set) -> Layout {
    let layout = Layout::default()
        .operand(if name.starts_with("ds_gws") { "Data0" } else { "Address" }, 32, 8)
        .operand("Data0", 40, 8)
        .operand("Data1", 48, 8)
        .operand("Dst", 56, 8);
    let layout = if crate::facts::has_two_addresses(name) {
        layout.modifier("Offset0", 0, 8).modifier("Offset1", 8, 8)
    } else {
        layout.modifier("Offset", 0, 16)
    };
    layout.flags(&[("Gds", 16)])
}

fn flat(name: &str, _: &Set) -> Layout {
    Layout::default()
        .operand("Address", 32, 8)
        .operand("Data0", 40, 8)
        .operand("Dst", 56, 8)
        .modifier("Offset", 0, 13)
        .flags(&[("Glc", 16), ("Slc", 17), ("Sc1", 25)])
        .choice_if(name.contains("atomic"), 16)
}

/// Global and scratch. Bit 13 is `lds`, or from gfx942 on says that scratch has a VGPR address.
fn segment(name: &str, set: &Set) -> Layout {
    let layout = flat(name, set).operand("Base", 48, 7).flags(&[("Lds", 13)]);
    layout.choice(13).exceptions(&[(Field(48, 7), 0x7f)])
}

fn buffer(layout: Layout) -> Layout {
    let layout = layout.operand("Address", 32, 8).operand("Data", 40, 8).operand("Base", 48, 5);
    let layout = layout.operand("Offset", 56, 8).flags(&[("Idxen", 13), ("Offen", 12)]);
    layout.modifier("Offset", 0, 12).choice(13).choice(12)
}

fn mubuf(name: &str, set: &Set) -> Layout {
    let mut flags = [("Glc", 14), ("Slc", 17), ("Sc1", 15), ("Lds", 16), ("Tfe", 55)];
    if name == "buffer_store_lds_dword" {
        flags[..4].rotate_right(1);
    }
    let layout = buffer(Layout::default()).flags(&flags).choice(16);
    layout.choice_if(!set.since_gfx90a, 55).choice_if(name.contains("atomic"), 14)
}

fn mtbuf(_: &str, _: &Set) -> Layout {
    let layout = Layout::default().modifier("DataFormat", 19, 4).modifier("NumberFormat", 23, 3);
    buffer(layout).flags(&[("Glc", 14), ("Slc", 54), ("Sc1", 53)])
}

fn mimg(name: &str, _: &Set) -> Layout {
    let layout = Layout::default().operand("Address", 32, 8).operand("Data", 40, 8);
    let layout = layout.operand("Base", 48, 5).operand("Sampler", 53, 5).modifier("Dmask", 8, 4);
    let layout = layout.flags(&[("Unorm", 12), ("Glc", 13), ("Slc", 25), ("Sc1", 7), ("A16", 15)]);
    let layout = layout.flags(&[("Tfe", 16), ("Lwe", 17), ("Da", 14), ("D16", 63)]);
    let preset = if name.ends_with("cmpswap") { 0x300 } else { 0 };
    Layout { preset, ..layout.choice_if(name.contains("atomic"), 13) }
}
