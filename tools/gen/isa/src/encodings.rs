//! The layouts that several families share.

use crate::layout::{Field, Layout, Set, Space, space};

pub const SCALAR: &[Space] = &[
    space("Sop1", (0xff80_0000, 0xbe80_0000), Field(8, 8), 4, &[0, 0x7d], sop1),
    space("Sopc", (0xff80_0000, 0xbf00_0000), Field(16, 7), 4, &[0], sopc),
    space("Sopp", (0xff80_0000, 0xbf80_0000), Field(16, 7), 4, &[0], sopp),
    space("Sopk", (0xf000_0000, 0xb000_0000), Field(23, 5), 4, &[0], sopk),
    space("Sop2", (0xc000_0000, 0x8000_0000), Field(23, 7), 4, &[0], sop2),
];

/// The role of the second source's field. In `v_fmamk_f32` and its like, a literal comes before it.
pub fn second_source(name: &str) -> &'static str {
    if name.contains("mk_") { "Src2" } else { "Src1" }
}

pub fn sop1(name: &str, _: &Set) -> Layout {
    let source = if name.starts_with("s_sendmsg") { "Immediate" } else { "Src0" };
    Layout::default().operand("Dst", 16, 7).operand(source, 0, 8)
}

pub fn sop2(name: &str, set: &Set) -> Layout {
    sop1(name, set).operand(second_source(name), 8, 8)
}

pub fn sopc(name: &str, _: &Set) -> Layout {
    let second = if name == "s_set_gpr_idx_on" { "Immediate" } else { "Src1" };
    Layout::default().operand("Src0", 0, 8).operand(second, 8, 8)
}

pub fn sopp(_: &str, _: &Set) -> Layout {
    Layout::default().operand("Immediate", 0, 16)
}

pub fn sopk(name: &str, set: &Set) -> Layout {
    let reads = ["s_cmpk", "s_setreg", "s_cbranch", "s_waitcnt"]
        .iter()
        .any(|start| name.starts_with(start));
    sopp(name, set).operand(if reads { "Src0" } else { "Dst" }, 16, 7)
}

pub fn vop1() -> Layout {
    Layout::default().operand("Dst", 17, 8)
}

pub fn vopc() -> Layout {
    Layout::default().operand("Src1", 9, 8)
}

pub fn vop2(name: &str) -> Layout {
    vop1().operand(second_source(name), 9, 8)
}

pub fn plain(layout: Layout) -> Layout {
    layout.operand("Src0", 0, 9)
}

/// The word that starts at bit `at` takes over the first source.
pub fn dpp(mut layout: Layout, at: u8) -> Layout {
    layout.operands.retain(|&(role, _)| role != "Src0");
    layout
        .companions("Src1", &[at + 22, at + 23])
        .operand("Src0", at, 8)
        .modifier("DppCtrl", at + 8, 9)
        .modifier("RowMask", at + 28, 4)
        .modifier("BankMask", at + 24, 4)
        .flags(&[("BoundCtrl", at + 19), ("Fi", at + 18)])
}

pub fn sdwa_sources(layout: Layout) -> Layout {
    let layout = layout.companions("Src1", &[56, 57, 58, 59, 60, 61, 63]);
    layout.operand("Src0", 32, 8).modifier("Src0Sel", 48, 3).modifier("Src1Sel", 56, 3)
}

pub fn sdwa(layout: Layout) -> Layout {
    let layout = layout.flags(&[("Clamp", 45)]).modifier("Omod", 46, 2);
    sdwa_sources(layout.modifier("DstSel", 40, 3).modifier("DstUnused", 43, 2))
}

pub fn sdwa_compare() -> Layout {
    sdwa_sources(vopc()).operand("Dst", 40, 7).choice(47)
}

/// The operands of VOP3 and VOP3P, in an instruction that starts at bit `at`.
pub fn three_sources(at: u8) -> Layout {
    let layout = Layout::default().operand("Dst", at, 8).operand("Src0", at + 32, 9);
    layout.operand("Src1", at + 41, 9).operand("Src2", at + 50, 9)
}

/// The same, where each source has a bit of `abs` or `neg_hi`, of `op_sel` and of `neg`.
pub fn modified_sources() -> Layout {
    let sources = ["Src0", "Src1", "Src2"].into_iter().zip(0..);
    sources.fold(three_sources(0), |layout, (role, n)| {
        layout.companions(role, &[8 + n, 11 + n, 61 + n])
    })
}

pub fn vop3(name: &str, set: &Set) -> Layout {
    if name.starts_with("v_interp") {
        let source = if name.contains("mov") { "Immediate" } else { "Src0" };
        let layout = Layout::default().operand("Dst", 0, 8).operand("Attribute", 32, 8);
        let layout = layout.operand(source, 41, 9).operand("Src2", 50, 9);
        let layout = layout.flags(&[("High", 40), ("Clamp", 15)]);
        return layout.modifier("Omod", 59, 2).modifier("OpSel", 11, 4);
    }
    let has_carry =
        ["_co_", "div_scale", "mad_u64", "mad_i64"].iter().any(|part| name.contains(part));
    let layout =
        if has_carry { modified_sources().operand("CarryOut", 8, 7) } else { modified_sources() };
    if name.starts_with("v_permlane") && name.contains("_swap_") {
        return layout.flags(&[("BoundCtrl", 12), ("Fi", 11)]);
    }
    match name {
        "v_cvt_f32_fp8" | "v_cvt_f32_bf8" if set.generation > 9 => {
            let layout = layout.flags(&[("Clamp", 15)]).modifier("Omod", 59, 2);
            return layout.scattered("ByteSel", &[Field(12, 1), Field(11, 1)]);
        }
        "v_cvt_sr_fp8_f32" | "v_cvt_sr_bf8_f32" if set.generation > 9 => {
            return layout.flags(&[("Clamp", 15)]).modifier("ByteSel", 13, 2);
        }
        _ => {}
    }
    if name.starts_with("v_bitop3") {
        let table = [Field(61, 3), Field(8, 3), Field(59, 2)];
        return layout.scattered("BitOp3", &table).modifier("OpSel", 11, 4);
    }
    let layout = layout.modifier("OpSel", 11, 4).flags(&[("Clamp", 15)]).modifier("Omod", 59, 2);
    // Where a comparison writes only EXEC, the assembler still names that as its destination.
    Layout { filler: if name.starts_with("v_cmpx") { 0x7e } else { 0 }, ..layout }
}

pub fn vop3p(name: &str, _: &Set) -> Layout {
    if name.starts_with("v_swmmac") {
        let layout = three_sources(0).modifier("IndexKey", 11, 3).modifier("NegLo", 61, 3);
        let layout = layout.modifier("NegHi", 8, 3).flags(&[("Clamp", 15)]);
        return Layout { filler: 1 << 14 | 3 << 59, ..layout };
    }
    let layout = modified_sources()
        .modifier("OpSel", 11, 3)
        .scattered("OpSelHi", &[Field(59, 2), Field(14, 1)])
        .modifier("NegLo", 61, 3)
        .modifier("NegHi", 8, 3)
        .flags(&[("Clamp", 15)]);
    let ignored =
        if name.starts_with("v_wmma") { Field(11, 4).mask() | Field(59, 2).mask() } else { 0 };
    Layout { filler: 1 << 14 | 3 << 59, ignored, ..layout }
}

pub fn vintrp(name: &str, _: &Set) -> Layout {
    let source = if name.contains("mov") { "Immediate" } else { "Src0" };
    Layout::default().operand("Dst", 18, 8).operand(source, 0, 8).operand("Attribute", 8, 8)
}

pub fn exp(_: &str, _: &Set) -> Layout {
    let layout = Layout::default().operand("Data0", 32, 8).operand("Data1", 40, 8);
    let layout = layout.operand("Data2", 48, 8).operand("Data3", 56, 8);
    let layout = layout.modifier("ExportTarget", 4, 6).modifier("Enable", 0, 4);
    layout.flags(&[("Done", 11), ("Compr", 10), ("Vm", 12), ("RowEn", 13)])
}

pub fn ds(name: &str, set: &Set) -> Layout {
    let layout = Layout::default()
        .operand(if name.starts_with("ds_gws") { "Data0" } else { "Address" }, 32, 8)
        .operand("Data0", 40, 8)
        .operand("Data1", 48, 8)
        .operand("Dst", 56, 8);
    let layout = if crate::corrections::has_two_addresses(name) {
        layout.modifier("Offset0", 0, 8).modifier("Offset1", 8, 8)
    } else {
        layout.modifier("Offset", 0, 16)
    };
    layout.flags(&[("Gds", if set.generation == 9 { 16 } else { 17 })])
}
