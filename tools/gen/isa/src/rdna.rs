//! The encodings of RDNA: gfx10, gfx11 and gfx12.

use crate::encodings::*;
use crate::layout::{Family, Field, Layout, Set, Space, space};

pub const GFX10: Family = Family {
    name: "gfx10",
    generation: 10,
    spaces: &[SCALAR, SHORT_DPP, SDWA, SHORT, LONG, GFX10_ONLY],
    targets: &[
        &["gfx1010", "gfx10-1-generic"],
        &["gfx1011", "gfx1012"],
        &["gfx1013"],
        &[
            "gfx1030",
            "gfx1031",
            "gfx1032",
            "gfx1033",
            "gfx1034",
            "gfx1035",
            "gfx1036",
            "gfx10-3-generic",
        ],
    ],
};

pub const GFX11: Family = Family {
    name: "gfx11",
    generation: 11,
    spaces: &[SCALAR, SHORT_DPP, SHORT, LONG_DPP, LONG, PAIRS, SINCE_GFX11, GFX11_ONLY],
    targets: &[
        &["gfx1100", "gfx1101", "gfx1102", "gfx1103", "gfx11-generic"],
        &["gfx1150", "gfx1151", "gfx1152", "gfx1153"],
    ],
};

pub const GFX12: Family = Family {
    name: "gfx12",
    generation: 12,
    spaces: &[SCALAR, SHORT_DPP, SHORT, LONG_DPP, LONG, PAIRS, SINCE_GFX11, GFX12_ONLY],
    targets: &[&["gfx1200", "gfx1201", "gfx12-generic"]],
};

/// Every lane reads its own value.
const DPP16: u128 = 0xff00_e400;
const DPP8: u128 = 0xfac6_8800;
/// `row_share:0`, since an operation on 64 bits has no other kind of pattern.
const WIDE_DPP16: u128 = 0xff01_5000;
const SHORT_DPP16: &[u128] = &[DPP16 << 32, WIDE_DPP16 << 32];
/// In place of the first source. One more than `DPP8_CODE` also fetches inactive lanes.
pub const DPP16_CODE: u32 = 0xfa;
pub const DPP8_CODE: u32 = 0xe9;

pub const SHORT_DPP: &[Space] = &[
    space("Vop1", (0xfe00_01ff, 0x7e00_00fa), Field(9, 8), 8, SHORT_DPP16, |_, _| dpp(vop1(), 32)),
    space("Vop1", (0xfe00_01fc, 0x7e00_00e8), Field(9, 8), 8, &[DPP8 << 32 | 1], |_, _| {
        dpp8(vop1(), 32)
    }),
    space("Vopc", (0xfe00_01ff, 0x7c00_00fa), Field(17, 8), 8, SHORT_DPP16, |_, _| dpp(vopc(), 32)),
    space("Vopc", (0xfe00_01fc, 0x7c00_00e8), Field(17, 8), 8, &[DPP8 << 32 | 1], |_, _| {
        dpp8(vopc(), 32)
    }),
    space("Vop2", (0x8000_01ff, 0x0000_00fa), Field(25, 6), 8, SHORT_DPP16, |name, _| {
        dpp(vop2(name), 32)
    }),
    space("Vop2", (0x8000_01fc, 0x0000_00e8), Field(25, 6), 8, &[DPP8 << 32 | 1], |name, _| {
        dpp8(vop2(name), 32)
    }),
];

const SDWA: &[Space] = &[
    space("Vop1", (0xfe00_01ff, 0x7e00_00f9), Field(9, 8), 8, &[0], |_, _| sdwa(vop1())),
    space("Vopc", (0xfe00_01ff, 0x7c00_00f9), Field(17, 8), 8, &[0], |_, _| sdwa_compare()),
    space("Vop2", (0x8000_01ff, 0x0000_00f9), Field(25, 6), 8, &[0], |name, _| sdwa(vop2(name))),
];

pub const SHORT: &[Space] = &[
    space("Vop1", (0xfe00_0000, 0x7e00_0000), Field(9, 8), 4, &[0, 0x100], |_, _| plain(vop1())),
    space("Vopc", (0xfe00_0000, 0x7c00_0000), Field(17, 8), 4, &[0], |_, _| plain(vopc())),
    space("Vop2", (0x8000_0000, 0x0000_0000), Field(25, 6), 4, &[0], |name, _| plain(vop2(name))),
];

pub const VOP3: Space = space("Vop3", (0xfc00_0000, 0xd400_0000), Field(16, 10), 8, &[0], vop3);
pub const VOP3P: Space =
    space("Vop3p", (0xff80_0000, 0xcc00_0000), Field(16, 7), 8, &[0, 1 << 14 | 3 << 59], vop3p);
const LONG: &[Space] = &[VOP3, VOP3P];

pub const fn long_dpp(
    plain: Space,
    seeds: &'static [u128],
    layout: fn(&str, &Set) -> Layout,
) -> Space {
    Space { size: 12, seeds, layout, ..plain }
}

pub const LONG_DPP16: &[u128] =
    &[DPP16 << 64, DPP16 << 64 | 1 << 49, DPP16 << 64 | 1 << 14 | 3 << 59, WIDE_DPP16 << 64];
pub const LONG_DPP8: &[u128] = &[DPP8 << 64 | 1 << 32, DPP8 << 64 | 1 << 32 | 1 << 14 | 3 << 59];
const LONG_DPP: &[Space] = &[
    long_dpp(VOP3, LONG_DPP16, |name, set| dpp(vop3(name, set), 64))
        .marked(Field(32, 9), DPP16_CODE),
    long_dpp(VOP3, LONG_DPP8, |name, set| dpp8(vop3(name, set), 64))
        .marked(Field(34, 7), DPP8_CODE >> 2),
    long_dpp(VOP3P, LONG_DPP16, |name, set| dpp(vop3p(name, set), 64))
        .marked(Field(32, 9), DPP16_CODE),
    long_dpp(VOP3P, LONG_DPP8, |name, set| dpp8(vop3p(name, set), 64))
        .marked(Field(34, 7), DPP8_CODE >> 2),
];

pub const DS: Space = space("Ds", (0xfc00_0000, 0xd800_0000), Field(18, 8), 8, &[0, 1 << 17], ds);
const GFX10_FLAT: &[u128] = &[0, 1 << 16, 0x7d << 48];
const GFX10_TYPED: Space =
    space("Mtbuf", (0xfc00_0000, 0xe800_0000), Field(16, 3), 8, &[0], typed_buffer);
const GFX10_IMAGE: Space =
    space("Mimg", (0xfc00_0001, 0xf000_0000), Field(18, 7), 8, &[0x100, 0x9f00], image);

const GFX10_ONLY: &[Space] = &[
    space("Smem", (0xfc00_0000, 0xf400_0000), Field(18, 8), 8, &[0], smem),
    space("Vintrp", (0xfc00_0000, 0xc800_0000), Field(16, 2), 4, &[0], vintrp),
    space("Exp", (0xfc00_0000, 0xf800_0000), Field(0, 0), 8, &[0xf], exp),
    DS,
    space("Global", (0xfc00_c000, 0xdc00_8000), Field(18, 7), 8, GFX10_FLAT, flat),
    space("Scratch", (0xfc00_c000, 0xdc00_4000), Field(18, 7), 8, GFX10_FLAT, flat),
    space("Flat", (0xfc00_c000, 0xdc00_0000), Field(18, 7), 8, GFX10_FLAT, flat),
    space("Mubuf", (0xfc00_0000, 0xe000_0000), Field(18, 8), 8, &[0, 1 << 14], buffer),
    // The top bit of these opcodes stands apart from the others.
    GFX10_TYPED.marked(Field(53, 1), 0),
    GFX10_TYPED.marked(Field(53, 1), 1),
    GFX10_IMAGE,
    Space { bits: 0xf000_0001, ..GFX10_IMAGE },
];

/// Each half of a pair is studied beside a `v_dual_mov_b32`.
const PAIR: Space =
    space("Vopd", (0xfc00_0000, 0xc800_0000), Field(22, 4), 8, &[8 << 17], first_of_pair);

pub const PAIRS: &[Space] = &[
    PAIR,
    Space { opcode: Field(17, 5), seeds: &[8 << 22], layout: second_of_pair, member: 1, ..PAIR },
];

const SINCE_GFX11: &[Space] = &[
    space("Vinterp", (0xff80_0000, 0xcd00_0000), Field(16, 7), 8, &[0], vinterp),
    space("Ldsdir", (0xff00_0000, 0xce00_0000), Field(20, 2), 4, &[0], lds_direct),
    space("Exp", (0xfc00_0000, 0xf800_0000), Field(0, 0), 8, &[0xf], exp),
    DS,
];

const GFX11_FLAT: &[u128] = &[0, 1 << 14, 0x7c << 48];

const GFX11_ONLY: &[Space] = &[
    space("Smem", (0xfc00_0000, 0xf400_0000), Field(18, 8), 8, &[0], smem),
    space("Global", (0xfc03_0000, 0xdc02_0000), Field(18, 7), 8, GFX11_FLAT, flat),
    space("Scratch", (0xfc03_0000, 0xdc01_0000), Field(18, 7), 8, GFX11_FLAT, flat),
    space("Flat", (0xfc03_0000, 0xdc00_0000), Field(18, 7), 8, GFX11_FLAT, flat),
    space("Mubuf", (0xfc00_0000, 0xe000_0000), Field(18, 8), 8, &[0, 1 << 14], buffer),
    space("Mtbuf", (0xfc00_0000, 0xe800_0000), Field(15, 4), 8, &[0], typed_buffer),
    space("Mimg", (0xfc00_0000, 0xf000_0000), Field(18, 8), 8, &[0x100, 0x8f80], image),
];

pub const GFX12_FLAT: &[u128] = &[0, 1 << 52, 0x7c, 0x7c | 1 << 52];

const GFX12_ONLY: &[Space] = &[
    space("Smem", (0xfc00_0000, 0xf400_0000), Field(13, 6), 8, &[0], smem),
    space("Global", (0xff00_0000, 0xee00_0000), Field(14, 8), 12, GFX12_FLAT, flat),
    space("Scratch", (0xff00_0000, 0xed00_0000), Field(14, 8), 12, GFX12_FLAT, flat),
    space("Flat", (0xff00_0000, 0xec00_0000), Field(14, 8), 12, GFX12_FLAT, flat),
    space("Mtbuf", (0xfc3c_0000, 0xc420_0000), Field(14, 4), 12, &[0], typed_buffer),
    space("Mubuf", (0xfc00_0000, 0xc400_0000), Field(14, 8), 12, &[0, 1 << 52], buffer),
    space("Mimg", (0xfc00_0000, 0xd000_0000), Field(14, 8), 12, &[1 << 22, 0x3c0_0010], image),
    space("Mimg", (0xfc00_0000, 0xe400_0000), Field(14, 8), 12, &[1 << 22], sample),
];

pub fn dpp8(mut layout: Layout, at: u8) -> Layout {
    let code = at - 32;
    layout.operands.retain(|&(role, _)| role != "Src0");
    let layout = layout.operand("Src0", at, 8).modifier("Dpp8", at + 8, 24);
    layout.flags(&[("Fi", code + 1)]).one_of(Field(code, 2), &[1, 2])
}

fn first_of_pair(name: &str, _: &Set) -> Layout {
    let layout = Layout::default().operand("Dst", 56, 8).operand("Src0", 0, 9);
    Layout {
        foreign: Field(17, 5).mask() | Field(32, 24).mask(),
        ..layout.operand(second_source(name), 9, 8)
    }
}

fn second_of_pair(name: &str, _: &Set) -> Layout {
    let layout = Layout::default().operand("Dst", 49, 7).operand("Src0", 32, 9);
    let foreign = Field(0, 17).mask() | Field(22, 4).mask() | Field(56, 8).mask();
    Layout { foreign, ..layout.operand(second_source(name), 41, 8) }
}

fn vinterp(_: &str, _: &Set) -> Layout {
    three_sources(0).flags(&[("Clamp", 15)]).modifier("OpSel", 11, 4).modifier("WaitExp", 8, 3)
}

fn lds_direct(_: &str, _: &Set) -> Layout {
    let layout = Layout::default().operand("Dst", 0, 8).operand("Attribute", 8, 8);
    layout.modifier("WaitVdst", 16, 4).modifier("WaitVsrc", 23, 1)
}

fn null(set: &Set) -> u32 {
    if set.generation == 10 { 0x7d } else { 0x7c }
}

/// The cache policy of a vector access, given where gfx10 and gfx11 have `glc`, `slc` and `dlc`.
fn cached(layout: Layout, name: &str, set: &Set, [glc, slc, dlc]: [u8; 3]) -> Layout {
    let is_atomic = name.contains("atomic");
    match set.generation {
        12 => Layout { reserved: 1 << 7 | 1 << 48, ..layout }
            .modifier("Th", 52, 3)
            .modifier("Scope", 50, 2)
            .choice_if(is_atomic, 52),
        _ => layout.flags(&[("Glc", glc), ("Slc", slc), ("Dlc", dlc)]).choice_if(is_atomic, glc),
    }
}

pub fn smem(name: &str, set: &Set) -> Layout {
    let is_hint = name.starts_with("s_atc_probe") || name.contains("prefetch");
    let width = if is_hint && set.generation == 12 { 5 } else { 7 };
    let layout = Layout::default().operand(if is_hint { "Immediate" } else { "Data" }, 6, width);
    let layout = layout.operand("Base", 0, 6).operand("Offset", 57, 7);
    let layout = layout.modifier("Offset", 32, if set.generation == 12 { 24 } else { 21 });
    let layout = match set.generation {
        10 => layout.flags(&[("Glc", 16), ("Dlc", 14)]).choice_if(name.contains("atomic"), 16),
        11 => layout.flags(&[("Glc", 14), ("Dlc", 13)]),
        _ => Layout { reserved: 1 << 20 | 1 << 56 | Field(11, 7 - width).mask(), ..layout }
            .modifier("Th", 23, 2)
            .modifier("Scope", 21, 2),
    };
    if ["prefetch", "_inv", "_wb", "time", "waveid"].iter().any(|part| name.contains(part)) {
        return layout;
    }
    Layout { scaffold: 8 << 32, ..layout.exceptions(&[(Field(57, 7), null(set))]) }
}

/// Flat, global and scratch.
fn flat(name: &str, set: &Set) -> Layout {
    let (address, data, result, base) =
        if set.generation == 12 { (64, 55, 32, 0) } else { (32, 40, 56, 48) };
    let layout = Layout::default().operand("Address", address, 8).operand("Data0", data, 8);
    let layout = layout.operand("Dst", result, 8);
    let layout = match set.generation {
        10 => cached(layout.modifier("Offset", 0, 12), name, set, [16, 17, 12]),
        11 => cached(layout.modifier("Offset", 0, 13), name, set, [14, 15, 13]),
        _ => cached(layout.modifier("Offset", 72, 24), name, set, [0; 3]),
    };
    if name.starts_with("flat") {
        return Layout { preset: Field(base, 7).place(null(set)), ..layout };
    }
    let layout = layout.operand("Base", base, 7);
    let off = (Field(base, 7), null(set));
    // Scratch may have no VGPR address either.
    match (set.generation, name.starts_with("scratch")) {
        (10, true) => layout.flags(&[("Lds", 13)]).choice(13).exceptions(&[off, (off.0, 0x7f)]),
        (10, false) => layout.flags(&[("Lds", 13)]).choice(13).exceptions(&[off]),
        (generation, is_scratch) => {
            layout.choice_if(is_scratch, if generation == 11 { 55 } else { 49 }).exceptions(&[off])
        }
    }
}

fn addressed(layout: Layout, name: &str, set: &Set) -> Layout {
    let (layout, [idxen, offen]) = if set.generation == 12 {
        let layout = layout.operand("Address", 64, 8).operand("Data", 32, 8);
        (layout.operand("Base", 41, 7).operand("Offset", 0, 7), [63, 62])
    } else {
        let layout = layout.operand("Address", 32, 8).operand("Data", 40, 8);
        (
            layout.operand("Base", 48, 5).operand("Offset", 56, 8),
            if set.generation == 10 { [13, 12] } else { [55, 54] },
        )
    };
    let layout = layout.flags(&[("Idxen", idxen), ("Offen", offen)]).choice(idxen).choice(offen);
    let layout = if set.generation == 12 {
        layout.modifier("Offset", 72, 24)
    } else {
        layout.modifier("Offset", 0, 12)
    };
    cached(layout, name, set, if set.generation == 10 { [14, 54, 15] } else { [14, 12, 13] })
}

pub fn buffer(name: &str, set: &Set) -> Layout {
    let layout = addressed(Layout::default(), name, set);
    match set.generation {
        10 => layout.flags(&[("Lds", 16), ("Tfe", 55)]).choice(16).choice(55),
        11 => layout.flags(&[("Tfe", 53)]).choice(53),
        _ => Layout { filler: 1 << 55, ..layout.flags(&[("Tfe", 22)]).choice(22) },
    }
}

fn typed_buffer(name: &str, set: &Set) -> Layout {
    addressed(
        Layout::default().modifier("Format", if set.generation == 12 { 55 } else { 19 }, 7),
        name,
        set,
    )
}

/// The addresses are left to the decoder, since their number depends on several modifiers.
fn image(name: &str, set: &Set) -> Layout {
    if set.generation == 12 {
        let layout = gfx12_image(name, set, &[]).flags(&[("Tfe", 55), ("D16", 5)]);
        return Layout { foreign: layout.foreign | Field(56, 8).mask(), ..layout };
    }
    let layout =
        Layout::default().operand("Data", 40, 8).operand("Base", 48, 5).modifier("Dmask", 8, 4);
    let (layout, more_addresses) = if set.generation == 10 {
        let layout = layout.operand("Sampler", 53, 5).modifier("Dim", 3, 3).flags(&[("Unorm", 12)]);
        let flags = [("R128", 15), ("A16", 62), ("Tfe", 16), ("Lwe", 17), ("D16", 63)];
        (cached(layout, name, set, [13, 25, 7]).flags(&flags), Field(1, 2))
    } else {
        let layout = layout.operand("Sampler", 58, 5).modifier("Dim", 2, 3).flags(&[("Unorm", 7)]);
        let flags = [("R128", 15), ("A16", 16), ("Tfe", 53), ("Lwe", 54), ("D16", 17)];
        (cached(layout, name, set, [14, 12, 13]).flags(&flags), Field(0, 1))
    };
    let preset = if name.contains("cmpswap") { 0x300 } else { 0 };
    Layout { preset, foreign: more_addresses.mask() | Field(32, 8).mask(), ..layout }
}

fn sample(name: &str, set: &Set) -> Layout {
    let layout = gfx12_image(name, set, &[("Unorm", 13)]).operand("Sampler", 55, 7);
    layout.flags(&[("Tfe", 3), ("Lwe", 40), ("D16", 5)])
}

fn gfx12_image(name: &str, set: &Set, flags: &[(&'static str, u8)]) -> Layout {
    let layout = Layout::default().operand("Data", 32, 8).operand("Base", 41, 7);
    let layout = layout.modifier("Dmask", 22, 4).modifier("Dim", 0, 3).flags(flags);
    let layout = cached(layout, name, set, [0; 3]).flags(&[("R128", 4), ("A16", 6)]);
    let preset = if name.contains("cmpswap") { 3 << 22 } else { 0 };
    Layout { preset, foreign: Field(64, 32).mask(), ..layout }
}
