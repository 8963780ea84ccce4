//! Processors, their architectures, and the one table of what each can do.

/// A generation of the instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arch {
    /// gfx6xx to gfx8xx.
    EarlyGcn,
    /// Vega: gfx900 to gfx906, gfx909 and gfx90c.
    Gcn5,
    /// gfx908.
    Cdna1,
    /// gfx90a.
    Cdna2,
    /// gfx942.
    Cdna3,
    /// gfx950.
    Cdna4,
    /// gfx101x.
    Rdna1,
    /// gfx103x.
    Rdna2,
    /// gfx110x.
    Rdna3,
    /// gfx115x.
    Rdna3_5,
    /// gfx120x.
    Rdna4,
    /// gfx125x.
    Gfx125,
}

/// Whose way of adding float products a processor has, in its dense matrix instructions and, on
/// RDNA, in its dot products.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is its architecture")]
pub enum Summation {
    Cdna1,
    Cdna2,
    Cdna3,
    Rdna3,
    Rdna4,
}

/// What an infinity becomes in an 8-bit float while `FP16_OVFL` is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fp8Infinity {
    /// The largest number.
    Largest,
    /// What it becomes without that bit.
    Unchanged,
    /// A NaN in a conversion with a scale, and otherwise the largest number.
    NanIfScaled,
}

/// What the simulator and the tools need to know about an architecture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    /// The 9 of gfx942, or 8 for all that are older. It decides the layout of instructions, buffer
    /// resources, hardware registers and matrices.
    pub generation: u8,
    /// Kernels may choose waves of 32 lanes.
    pub wave32: bool,
    /// Kernels may have waves of 64 lanes.
    pub wave64: bool,
    /// The most VGPRs that a wave has, beside any AGPRs.
    pub vgprs: u16,
    /// Operands of several VGPRs start at an even one.
    pub aligned_vgprs: bool,
    /// There are accumulation registers.
    pub agprs: bool,
    /// VGPRs and AGPRs share one allocation, split at the descriptor's `accum_offset`.
    pub unified_vgprs: bool,
    /// The three work-item ids arrive in v0, ten bits each.
    pub packed_workitem_ids: bool,
    /// The hardware sets FLAT_SCRATCH up, and no SGPR carries a scratch offset.
    pub architected_scratch: bool,
    /// The first kernel arguments can arrive in user SGPRs.
    pub kernarg_preload: bool,
    /// A kernel that asks for that is entered this far in, past a prologue for older firmware.
    pub preload_prologue_bytes: u16,
    /// 8-bit floats are the OCP formats, not the FNUZ ones.
    pub ocp_fp8: bool,
    /// A 16-bit result of VOP1 or VOP2 leaves the other half of its register alone.
    pub keeps_high_half: bool,
    /// A d16 load clears the other half of its register, because registers have ECC.
    pub d16_loads_clear: bool,
    /// An atomic f32 addition outside LDS keeps denormals.
    pub atomic_f32_denormals: bool,
    /// `v_dot2_*` flushes denormals and rounds to nearest, whatever MODE says.
    pub dot2_flushes: bool,
    /// How float products are added, where measurements of that are public.
    pub summation: Option<Summation>,
    /// Conversions of 8-bit floats give negative NaNs.
    pub negative_fp8_nans: bool,
    /// What `FP16_OVFL` makes of an infinity that is converted to an 8-bit float.
    pub fp8_infinity: Fp8Infinity,
    /// `clamp` makes a conversion between f32 and FP8 one of E5M3.
    pub e5m3: bool,
    /// `FP16_OVFL` applies to `v_cvt_pk_bf16_f32`.
    pub saturates_bf16: bool,
    /// An inline float for bf16 is the f32, so its value is in the high half.
    pub high_bf16_constants: bool,
    /// `v_pk_*_f32` reads one word of a scalar source, which stands for both of its halves.
    pub repeats_packed_scalars: bool,
    /// No branch may have the offset 0x3f, nor stand between an access to LDS and one to vector
    /// memory without a wait for stores.
    pub branch_bugs: bool,
    /// A wave of 32 lanes must be given at least 16 SGPRs, user and system ones together.
    pub user_sgpr_bug: bool,
    /// MODE has the IEEE and DX10_CLAMP bits. Without them a number always wins over a NaN in min
    /// and max, clamping turns a NaN into 0, and output modifiers always apply.
    pub ieee_mode: bool,
    /// Workgroup ids and the wave's number arrive in trap temporaries, not in SGPRs.
    pub ids_in_ttmps: bool,
    /// The bits of a flat instruction's offset that count.
    pub flat_offset_mask: i32,
    /// Offsets from a scalar base are signed, a flat address in scratch names its lane, and buffer
    /// resources have 57 bits of base and 45 of size.
    pub wide_addresses: bool,
    /// Workgroups can form clusters, and have named barriers.
    pub clusters: bool,
    /// Waves can copy between memory and LDS while they go on, by lanes or with the tensor data mover.
    pub async_copies: bool,
    /// A constant that is written to any field of MODE sets the high bits of VGPRs' numbers too, from its
    /// own bits 12 to 19. This is a bug of gfx1250, on which LLVM relies.
    pub setreg_sets_msbs: bool,
    /// The banks of LDS.
    pub lds_banks: u8,
    /// `ds_permute_b32` and `ds_bpermute_b32` stay within groups of this many lanes.
    pub permute_lanes: u8,
    /// The descriptor counts VGPRs in multiples of this in a wave of 64 lanes, and of twice this
    /// in a wave of 32.
    pub vgpr_granule: u16,
    /// The hardware hands VGPRs out in multiples of this, doubled likewise.
    pub vgpr_block: u16,
    /// VGPRs that the waves of 64 lanes on one SIMD share.
    pub vgprs_per_simd: u16,
    /// The most waves on one SIMD.
    pub waves_per_simd: u8,
    /// SIMDs in a compute unit.
    pub simds_per_cu: u8,
    /// The most LDS that a workgroup can have, in bytes.
    pub lds_bytes: u32,
    /// LDS is allocated in multiples of this many bytes.
    pub lds_granule: u32,
}

impl Features {
    /// Whether VGPRs' numbers have high bits that are not in instructions: see [`crate::VgprMsbs`].
    #[inline]
    pub const fn has_vgpr_msbs(&self) -> bool {
        self.vgprs > 256
    }
}

const GCN: Features = Features {
    generation: 9,
    wave32: false,
    wave64: true,
    vgprs: 256,
    aligned_vgprs: false,
    agprs: false,
    unified_vgprs: false,
    packed_workitem_ids: false,
    architected_scratch: false,
    kernarg_preload: false,
    preload_prologue_bytes: 0,
    ocp_fp8: false,
    keeps_high_half: false,
    d16_loads_clear: false,
    atomic_f32_denormals: false,
    dot2_flushes: false,
    summation: None,
    negative_fp8_nans: false,
    fp8_infinity: Fp8Infinity::Largest,
    e5m3: false,
    saturates_bf16: false,
    high_bf16_constants: false,
    repeats_packed_scalars: false,
    branch_bugs: false,
    user_sgpr_bug: false,
    ieee_mode: true,
    ids_in_ttmps: false,
    flat_offset_mask: 0xfff,
    wide_addresses: false,
    clusters: false,
    async_copies: false,
    setreg_sets_msbs: false,
    lds_banks: 32,
    permute_lanes: 64,
    vgpr_granule: 4,
    vgpr_block: 4,
    vgprs_per_simd: 256,
    waves_per_simd: 10,
    simds_per_cu: 4,
    lds_bytes: 64 << 10,
    lds_granule: 512,
};
const EARLY_GCN: Features = Features { generation: 8, ..GCN };
const CDNA1: Features =
    Features { agprs: true, d16_loads_clear: true, summation: Some(Summation::Cdna1), ..GCN };
const CDNA2: Features = Features {
    unified_vgprs: true,
    aligned_vgprs: true,
    packed_workitem_ids: true,
    kernarg_preload: true,
    preload_prologue_bytes: 256,
    dot2_flushes: true,
    summation: Some(Summation::Cdna2),
    vgpr_granule: 8,
    vgpr_block: 8,
    vgprs_per_simd: 512,
    waves_per_simd: 8,
    ..CDNA1
};
const CDNA3: Features = Features {
    architected_scratch: true,
    atomic_f32_denormals: true,
    summation: Some(Summation::Cdna3),
    ..CDNA2
};
const CDNA4: Features = Features {
    ocp_fp8: true,
    summation: None,
    lds_banks: 64,
    lds_bytes: 160 << 10,
    lds_granule: 1280,
    ..CDNA3
};
const RDNA1: Features = Features {
    generation: 10,
    branch_bugs: true,
    wave32: true,
    flat_offset_mask: 0x7ff,
    permute_lanes: 32,
    keeps_high_half: true,
    vgprs_per_simd: 512,
    waves_per_simd: 20,
    simds_per_cu: 2,
    ..GCN
};
const RDNA2: Features = Features { vgpr_block: 8, waves_per_simd: 16, branch_bugs: false, ..RDNA1 };
const RDNA3: Features = Features {
    generation: 11,
    flat_offset_mask: 0xfff,
    packed_workitem_ids: true,
    architected_scratch: true,
    atomic_f32_denormals: true,
    summation: Some(Summation::Rdna3),
    ..RDNA2
};
const RDNA4: Features = Features {
    generation: 12,
    ocp_fp8: true,
    summation: Some(Summation::Rdna4),
    negative_fp8_nans: true,
    fp8_infinity: Fp8Infinity::Unchanged,
    ieee_mode: false,
    ids_in_ttmps: true,
    flat_offset_mask: -1,
    permute_lanes: 64,
    ..RDNA3
};
const GFX125: Features = Features {
    wave64: false,
    vgprs: 1024,
    aligned_vgprs: true,
    summation: None,
    fp8_infinity: Fp8Infinity::NanIfScaled,
    e5m3: true,
    saturates_bf16: true,
    high_bf16_constants: true,
    repeats_packed_scalars: true,
    kernarg_preload: true,
    d16_loads_clear: true,
    wide_addresses: true,
    clusters: true,
    async_copies: true,
    lds_banks: 64,
    vgpr_granule: 8,
    simds_per_cu: 4,
    lds_bytes: 320 << 10,
    lds_granule: 2048,
    ..RDNA4
};

// Processors that differ from the rest of their architecture.
const GFX6: Features = Features { lds_bytes: 32 << 10, lds_granule: 256, ..EARLY_GCN };
const RDNA3_LARGE: Features = Features { vgpr_block: 12, vgprs_per_simd: 768, ..RDNA3 };
const RDNA4_LARGE: Features = Features { vgpr_block: 12, vgprs_per_simd: 768, ..RDNA4 };

impl Arch {
    /// The architecture's row in the table of features.
    #[inline]
    pub const fn features(self) -> &'static Features {
        match self {
            Self::EarlyGcn => &EARLY_GCN,
            Self::Gcn5 => &GCN,
            Self::Cdna1 => &CDNA1,
            Self::Cdna2 => &CDNA2,
            Self::Cdna3 => &CDNA3,
            Self::Cdna4 => &CDNA4,
            Self::Rdna1 => &RDNA1,
            Self::Rdna2 => &RDNA2,
            Self::Rdna3 | Self::Rdna3_5 => &RDNA3,
            Self::Rdna4 => &RDNA4,
            Self::Gfx125 => &GFX125,
        }
    }
}

macro_rules! targets {
    ($($variant:ident $name:literal $machine:literal $arch:ident;)*) => {
        /// A processor that an ELF header can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Target {
            $(#[doc = $name] $variant = $machine,)*
        }

        impl Target {
            /// Every target.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that `-mcpu` takes.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The target's generation.
            #[inline]
            pub const fn arch(self) -> Arch {
                match self {
                    $(Self::$variant => Arch::$arch,)*
                }
            }
        }
    };
}

// LLVM has retired gfx940 and gfx941, but libraries of ROCm 6 hold code for them.
targets! {
    Gfx600 "gfx600" 0x20 EarlyGcn;
    Gfx601 "gfx601" 0x21 EarlyGcn;
    Gfx602 "gfx602" 0x3a EarlyGcn;
    Gfx700 "gfx700" 0x22 EarlyGcn;
    Gfx701 "gfx701" 0x23 EarlyGcn;
    Gfx702 "gfx702" 0x24 EarlyGcn;
    Gfx703 "gfx703" 0x25 EarlyGcn;
    Gfx704 "gfx704" 0x26 EarlyGcn;
    Gfx705 "gfx705" 0x3b EarlyGcn;
    Gfx801 "gfx801" 0x28 EarlyGcn;
    Gfx802 "gfx802" 0x29 EarlyGcn;
    Gfx803 "gfx803" 0x2a EarlyGcn;
    Gfx805 "gfx805" 0x3c EarlyGcn;
    Gfx810 "gfx810" 0x2b EarlyGcn;
    Gfx900 "gfx900" 0x2c Gcn5;
    Gfx902 "gfx902" 0x2d Gcn5;
    Gfx904 "gfx904" 0x2e Gcn5;
    Gfx906 "gfx906" 0x2f Gcn5;
    Gfx908 "gfx908" 0x30 Cdna1;
    Gfx909 "gfx909" 0x31 Gcn5;
    Gfx90a "gfx90a" 0x3f Cdna2;
    Gfx90c "gfx90c" 0x32 Gcn5;
    Gfx940 "gfx940" 0x40 Cdna3;
    Gfx941 "gfx941" 0x4b Cdna3;
    Gfx942 "gfx942" 0x4c Cdna3;
    Gfx950 "gfx950" 0x4f Cdna4;
    Gfx1010 "gfx1010" 0x33 Rdna1;
    Gfx1011 "gfx1011" 0x34 Rdna1;
    Gfx1012 "gfx1012" 0x35 Rdna1;
    Gfx1013 "gfx1013" 0x42 Rdna1;
    Gfx1030 "gfx1030" 0x36 Rdna2;
    Gfx1031 "gfx1031" 0x37 Rdna2;
    Gfx1032 "gfx1032" 0x38 Rdna2;
    Gfx1033 "gfx1033" 0x39 Rdna2;
    Gfx1034 "gfx1034" 0x3e Rdna2;
    Gfx1035 "gfx1035" 0x3d Rdna2;
    Gfx1036 "gfx1036" 0x45 Rdna2;
    Gfx1100 "gfx1100" 0x41 Rdna3;
    Gfx1101 "gfx1101" 0x46 Rdna3;
    Gfx1102 "gfx1102" 0x47 Rdna3;
    Gfx1103 "gfx1103" 0x44 Rdna3;
    Gfx1150 "gfx1150" 0x43 Rdna3_5;
    Gfx1151 "gfx1151" 0x4a Rdna3_5;
    Gfx1152 "gfx1152" 0x55 Rdna3_5;
    Gfx1153 "gfx1153" 0x58 Rdna3_5;
    Gfx1200 "gfx1200" 0x48 Rdna4;
    Gfx1201 "gfx1201" 0x4e Rdna4;
    Gfx1250 "gfx1250" 0x49 Gfx125;
    Gfx1251 "gfx1251" 0x5a Gfx125;
    Gfx9Generic "gfx9-generic" 0x51 Gcn5;
    Gfx10_1Generic "gfx10-1-generic" 0x52 Rdna1;
    Gfx10_3Generic "gfx10-3-generic" 0x53 Rdna2;
    Gfx11Generic "gfx11-generic" 0x54 Rdna3;
    Gfx12Generic "gfx12-generic" 0x59 Rdna4;
    Gfx9_4Generic "gfx9-4-generic" 0x5f Cdna3;
}

impl Target {
    /// The `EF_AMDGPU_MACH` number.
    pub const fn machine(self) -> u8 {
        self as u8
    }

    /// The target with this `EF_AMDGPU_MACH` number.
    pub fn from_machine(machine: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|target| target.machine() == machine)
    }

    /// The target with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|target| target.name().eq_ignore_ascii_case(name))
    }

    /// See [`Features::generation`].
    #[inline]
    pub const fn generation(self) -> u8 {
        self.arch().features().generation
    }

    /// The features of the target's architecture, with the sizes of this very processor.
    pub const fn features(self) -> &'static Features {
        match self {
            Self::Gfx600 | Self::Gfx601 | Self::Gfx602 => &GFX6,
            Self::Gfx1100 => &Features { user_sgpr_bug: true, ..RDNA3_LARGE },
            Self::Gfx1102 | Self::Gfx11Generic => &Features { user_sgpr_bug: true, ..RDNA3 },
            Self::Gfx1101 | Self::Gfx1151 => &RDNA3_LARGE,
            Self::Gfx1200 | Self::Gfx1201 => &RDNA4_LARGE,
            Self::Gfx1250 => &Features { setreg_sets_msbs: true, ..GFX125 },
            _ => self.arch().features(),
        }
    }

    /// The generic target whose code this processor runs too. A generic target gives itself.
    pub const fn generic(self) -> Option<Self> {
        match (self, self.arch()) {
            (Self::Gfx940 | Self::Gfx941, _) => None,
            (_, Arch::EarlyGcn | Arch::Cdna1 | Arch::Cdna2 | Arch::Gfx125) => None,
            (_, Arch::Gcn5) => Some(Self::Gfx9Generic),
            (_, Arch::Cdna3 | Arch::Cdna4) => Some(Self::Gfx9_4Generic),
            (_, Arch::Rdna1) => Some(Self::Gfx10_1Generic),
            (_, Arch::Rdna2) => Some(Self::Gfx10_3Generic),
            (_, Arch::Rdna3 | Arch::Rdna3_5) => Some(Self::Gfx11Generic),
            (_, Arch::Rdna4) => Some(Self::Gfx12Generic),
        }
    }

    /// Whether code built for this target runs on `gpu`: it is that processor, or its family.
    pub fn runs_on(self, gpu: Self) -> bool {
        self == gpu || gpu.generic() == Some(self)
    }

    /// Whether this names a family of processors.
    pub fn is_generic(self) -> bool {
        self.generic() == Some(self)
    }

    /// Whether a target id can turn `xnack` on or off.
    pub const fn has_xnack(self) -> bool {
        match self.arch() {
            Arch::EarlyGcn => matches!(self, Self::Gfx801 | Self::Gfx810),
            Arch::Rdna2 | Arch::Rdna3 | Arch::Rdna3_5 | Arch::Rdna4 | Arch::Gfx125 => false,
            _ => true,
        }
    }

    /// Whether a target id can turn `sramecc` on or off.
    pub const fn has_sramecc(self) -> bool {
        self.features().agprs || matches!(self, Self::Gfx906)
    }
}
