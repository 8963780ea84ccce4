//! The encodings of gfx125x, where they are not gfx12's.

use crate::encodings::*;
use crate::layout::{Family, Field, Layout, Set, Space, space};
use crate::rdna::{self, DPP8_CODE, DPP16_CODE, LONG_DPP8, LONG_DPP16, long_dpp};

pub const FAMILY: Family = Family {
    name: "gfx125",
    generation: 12,
    spaces: &[SCALAR, rdna::SHORT_DPP, rdna::SHORT, LONG, rdna::PAIRS, WIDE_PAIRS, MEMORY],
    targets: &[&["gfx1250"], &["gfx1251"]],
};

const VOP3: Space = Space { layout: long, ..rdna::VOP3 };
/// Its opcode has one more bit than on gfx12.
const VOP3P: Space =
    Space { mask: 0xff00_0000, opcode: Field(16, 8), layout: packed_or_matrix, ..rdna::VOP3P };

/// The two words that bring a matrix operation's scales have no third source. LLVM 22 insists on v0
/// in its field, and later releases write 0, so the decoder takes anything.
const NO_THIRD_SCALE: u128 = 0x100 << 50;
const MATRIX: u128 = 0xcc00_0000 << 64 | NO_THIRD_SCALE;
const SCALED: Space = space(
    "Vop3p",
    (0xffff_0000, 0xcc35_0000),
    Field(80, 8),
    16,
    &[MATRIX, MATRIX | (1 << 14 | 3 << 59) << 64],
    scaled,
);

const LONG: &[Space] = &[
    long_dpp(VOP3, LONG_DPP16, |name, set| dpp(long(name, set), 64))
        .marked(Field(32, 9), DPP16_CODE),
    long_dpp(VOP3, LONG_DPP8, |name, set| rdna::dpp8(long(name, set), 64))
        .marked(Field(34, 7), DPP8_CODE >> 2),
    SCALED,
    Space { bits: 0xcc3a_0000, ..SCALED },
    long_dpp(VOP3P, LONG_DPP16, |name, set| dpp(vop3p(name, set), 64))
        .marked(Field(32, 9), DPP16_CODE),
    long_dpp(VOP3P, LONG_DPP8, |name, set| rdna::dpp8(vop3p(name, set), 64))
        .marked(Field(34, 7), DPP8_CODE >> 2),
    VOP3,
    Space { seeds: &[0, 1 << 14 | 3 << 59, NO_THIRD_SCALE], ..VOP3P },
];

/// VOPD3. Each half is studied beside a `v_dual_mov_b32`.
const WIDE_PAIR: Space =
    space("Vopd", (0xff00_0000, 0xcf00_0000), Field(18, 6), 12, &[8 << 12], |name, _| {
        half_of_pair(name, FIRST_HALF, SECOND_HALF)
    });

const WIDE_PAIRS: &[Space] = &[
    WIDE_PAIR,
    Space {
        opcode: Field(12, 6),
        seeds: &[8 << 18],
        layout: |name, _| half_of_pair(name, SECOND_HALF, FIRST_HALF),
        member: 1,
        ..WIDE_PAIR
    },
];

/// One half's opcode, destination, sources and negations.
type HalfFields = [Field; 6];
const FIRST_HALF: HalfFields =
    [Field(18, 6), Field(64, 8), Field(0, 9), Field(48, 8), Field(56, 8), Field(41, 3)];
const SECOND_HALF: HalfFields =
    [Field(12, 6), Field(88, 8), Field(32, 9), Field(72, 8), Field(80, 8), Field(44, 3)];

const NULL: u32 = 0x7c;
/// One dimension, one channel, and no fifth group.
const TENSOR: u128 = 1 | 1 << 22 | (NULL as u128) << 56;

const MEMORY: &[Space] = &[
    rdna::DS,
    space("Smem", (0xfc00_0000, 0xf400_0000), Field(13, 6), 8, &[0], smem),
    space("Global", (0xff00_0000, 0xee00_0000), Field(14, 8), 12, rdna::GFX12_FLAT, flat),
    space("Scratch", (0xff00_0000, 0xed00_0000), Field(14, 8), 12, rdna::GFX12_FLAT, flat),
    space("Flat", (0xff00_0000, 0xec00_0000), Field(14, 8), 12, rdna::GFX12_FLAT, flat),
    space("Mubuf", (0xfc00_0000, 0xc400_0000), Field(14, 8), 12, &[0, 1 << 52], buffer),
    space("Tensor", (0xfc00_0000, 0xd000_0000), Field(14, 8), 12, &[TENSOR], tensor),
];

fn long(name: &str, set: &Set) -> Layout {
    match name {
        _ if name.starts_with("v_cvt_scale_") => modified_sources().modifier("ScaleSel", 11, 4),
        "v_cvt_f32_fp8" | "v_cvt_f32_bf8" => modified_sources()
            .scattered("ByteSel", &[Field(12, 1), Field(11, 1)])
            .flags(&[("Clamp", 15)])
            .modifier("Omod", 59, 2),
        "v_cvt_f16_fp8" | "v_cvt_f16_bf8" => {
            // Only the destination has a bit of op_sel. Bit 13, which means nothing, pads the list.
            let op_sel = [Field(13, 1), Field(13, 1), Field(13, 2)];
            let layout = modified_sources().scattered("OpSel", &op_sel);
            layout.scattered("ByteSel", &[Field(12, 1), Field(11, 1)])
        }
        "v_cvt_sr_fp8_f32" | "v_cvt_sr_bf8_f32" => {
            modified_sources().modifier("ByteSel", 13, 2).flags(&[("Clamp", 15)])
        }
        "v_cvt_sr_fp8_f16" | "v_cvt_sr_bf8_f16" => {
            modified_sources().modifier("OpSel", 11, 2).modifier("ByteSel", 13, 2)
        }
        _ => vop3(name, set),
    }
}

fn packed_or_matrix(name: &str, set: &Set) -> Layout {
    match name {
        _ if name.contains("_ld_scale") => {
            let layout = Layout::default().operand("Src0", 32, 9).operand("Src1", 41, 9);
            Layout { reserved: Field(50, 9).mask(), ..reuse(scale_choices(layout), 0) }
        }
        _ if name.starts_with("v_wmma") || name.starts_with("v_swmmac") => {
            let layout = factors(name, 0);
            let names_formats = name.ends_with("f8f6f4") || name.ends_with("_f4");
            signs(if names_formats { layout } else { reuse(layout, 0) }, 0)
        }
        _ => vop3p(name, set),
    }
}

fn scaled(name: &str, _: &Set) -> Layout {
    let layout = factors(name, 64).operand("ScaleA", 32, 9).operand("ScaleB", 41, 9);
    Layout { foreign: Field(50, 9).mask(), ..signs(reuse(scale_choices(layout), 0), 64) }
}

/// The operands of a matrix operation that starts at bit `at`, and what says how to read them.
fn factors(name: &str, at: u8) -> Layout {
    let layout = three_sources(at);
    if name.starts_with("v_swmmac") {
        return Layout { filler: 3 << 59, ..layout.modifier("IndexKey", 11, 1) };
    }
    if !name.ends_with("f8f6f4") {
        let unused = if name.ends_with("_f4") { 1 << 14 | 3 << 59 } else { 3 << 59 };
        return Layout { filler: unused << at, ..layout };
    }
    // Formats 0 and 1 have eight bits, 2 and 3 have six, and 4 has four.
    let [a_high, a_middle, a_low] = [13, 12, 11].map(|bit| at + bit);
    let [b_high, b_middle, b_low] = [14, 60, 59].map(|bit| at + bit);
    // LLVM crashes where a narrow factor is not in VGPRs.
    Layout { preset: (1 << 40 | 1 << 49) << at, ..layout }
        .bit_patterns(&[a_high, a_middle, a_low], &["00-", "01-", "100"])
        .bit_patterns(&[b_high, b_middle, b_low], &["00-", "01-", "100"])
        .modifier("MatrixAFormat", a_low, 3)
        .scattered("MatrixBFormat", &[Field(b_low, 2), Field(b_high, 1)])
}

fn scale_choices(layout: Layout) -> Layout {
    layout
        .flags(&[("MatrixAScale", 11), ("MatrixBScale", 59)])
        .modifier("MatrixAScaleFormat", 61, 2)
        .modifier("MatrixBScaleFormat", 8, 2)
}

fn reuse(layout: Layout, at: u8) -> Layout {
    layout.flags(&[("MatrixAReuse", at + 13), ("MatrixBReuse", at + 14)])
}

fn signs(layout: Layout, at: u8) -> Layout {
    layout.modifier("NegLo", at + 61, 3).modifier("NegHi", at + 8, 3).flags(&[("Clamp", at + 15)])
}

fn half_of_pair(name: &str, own: HalfFields, other: HalfFields) -> Layout {
    let [_, destination, first, second, third, Field(negations, _)] = own;
    let mut layout =
        Layout { foreign: other.into_iter().map(Field::mask).sum(), ..Layout::default() };
    layout.operands.extend([("Dst", destination), ("Src0", first), ("Src1", second)]);
    if name == "v_bitop2_b32" {
        return layout.scattered("BitOp3", &[third]);
    }
    layout.operands.push(("Src2", third));
    let sources = ["Src0", "Src1", "Src2"].into_iter().zip(negations..);
    sources.fold(layout, |layout, (role, bit)| layout.companions(role, &[bit]))
}

fn smem(name: &str, set: &Set) -> Layout {
    let mut layout = rdna::smem(name, set).flags(&[("Nv", 20)]);
    layout.reserved &= !(1 << 20);
    if name.starts_with("s_load") {
        layout.reserved &= !(1 << 56);
        layout.modifiers.insert(1, ("ScaleOffset", vec![Field(56, 1)]));
    }
    layout
}

fn cached(layout: Layout, name: &str) -> Layout {
    let layout = layout.modifier("Th", 52, 3).modifier("Scope", 50, 2).flags(&[("Nv", 7)]);
    layout.choice_if(name.contains("atomic"), 52)
}

/// Flat, global and scratch. An asynchronous copy has its place in LDS where the data would be.
fn flat(name: &str, _: &Set) -> Layout {
    let [data, result] = if name.contains("async") { ["LdsAddress"; 2] } else { ["Data0", "Dst"] };
    let layout = Layout::default().operand("Address", 64, 8).operand(data, 55, 8);
    let layout = layout.operand(result, 32, 8).operand("Base", 0, 7).modifier("Offset", 72, 24);
    let layout = cached(layout.flags(&[("ScaleOffset", 48)]), name);
    if name.starts_with("tensor") {
        return layout;
    }
    layout.choice_if(name.starts_with("scratch"), 49).exceptions(&[(Field(0, 7), NULL)])
}

fn buffer(name: &str, set: &Set) -> Layout {
    let mut layout = rdna::buffer(name, set);
    layout.reserved &= !(1 << 7);
    layout.modifiers.insert(layout.modifiers.len() - 1, ("Nv", vec![Field(7, 1)]));
    layout
}

/// A tensor of up to two dimensions needs only the first two groups of its descriptor.
fn tensor(name: &str, _: &Set) -> Layout {
    let groups = ["Group0", "Group1", "Group2", "Group3"].into_iter().zip((64..).step_by(8));
    let layout = groups.fold(Layout::default(), |layout, (role, low)| layout.operand(role, low, 8));
    let layout = cached(layout, name).exceptions(&[(Field(80, 16), NULL << 8 | NULL)]);
    // LLVM prints `r128`, and refuses to assemble it.
    Layout { reserved: 1 << 4, ..layout }
}
