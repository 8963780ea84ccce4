//! The encodings of GCN 5 and CDNA.

use crate::encodings::*;
use crate::layout::{Family, Field, Layout, Set, Space, space};

pub const FAMILY: Family = Family {
    name: "gfx9",
    generation: 9,
    spaces: &[SCALAR, SPACES],
    targets: &[
        &["gfx900", "gfx902", "gfx909", "gfx90c"],
        &["gfx904"],
        &["gfx906"],
        &["gfx9-generic"],
        &["gfx908"],
        &["gfx90a"],
        &["gfx942", "gfx940", "gfx941"],
        &["gfx950"],
        &["gfx9-4-generic"],
    ],
};

/// An identity `quad_perm`, or for 64-bit operations `row_newbcast`, with all rows and banks.
const DPP: &[u128] = &[0xff00_e400 << 32, 0xff01_5000 << 32];

/// The conversions from 8-bit floats need `dst_sel:DWORD`.
const SDWA: &[u128] = &[0, 6 << 40];

const SPACES: &[Space] = &[
    space("Vop1", (0xfe00_01ff, 0x7e00_00fa), Field(9, 8), 8, DPP, |_, _| dpp(vop1(), 32)),
    space("Vop1", (0xfe00_01ff, 0x7e00_00f9), Field(9, 8), 8, SDWA, |_, _| sdwa(vop1())),
    space("Vop1", (0xfe00_0000, 0x7e00_0000), Field(9, 8), 4, &[0], |_, _| plain(vop1())),
    space("Vopc", (0xfe00_01ff, 0x7c00_00f9), Field(17, 8), 8, &[0], |_, _| sdwa_compare()),
    space("Vopc", (0xfe00_0000, 0x7c00_0000), Field(17, 8), 4, &[0], |_, _| plain(vopc())),
    space("Vop2", (0x8000_01ff, 0x0000_00fa), Field(25, 6), 8, DPP, |name, _| dpp(vop2(name), 32)),
    space("Vop2", (0x8000_01ff, 0x0000_00f9), Field(25, 6), 8, &[0], |name, _| sdwa(vop2(name))),
    space("Vop2", (0x8000_0000, 0x0000_0000), Field(25, 6), 4, &[0], |name, _| plain(vop2(name))),
    space("Smem", (0xfc00_0000, 0xc000_0000), Field(18, 8), 8, &[0, 1 << 17], smem),
    space("Exp", (0xfc00_0000, 0xc400_0000), Field(0, 0), 8, &[0xf], exp),
    space("Vop3p", (0xffff_0000, 0xd3ac_0000), Field(80, 7), 16, &[0xd380_0800 << 64], scaled),
    space("Vop3p", (0xff80_0000, 0xd380_0000), Field(16, 7), 8, &[0], packed_or_matrix),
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

fn packed_or_matrix(name: &str, set: &Set) -> Layout {
    let is_matrix = name.contains("mfma") && name != "v_mfma_ld_scale_b32";
    if is_matrix { matrix(name, 0) } else { vop3p(name, set) }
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
    layout.choice_if(!set.since_gfx90a(), 55).choice_if(name.contains("atomic"), 14)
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
