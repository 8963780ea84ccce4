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

/// What the simulator and the tools need to know about an architecture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    /// Kernels may choose waves of 32 lanes.
    pub wave32: bool,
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
    /// 8-bit floats are the OCP formats, not the FNUZ ones.
    pub ocp_fp8: bool,
    /// A 16-bit result of VOP1 or VOP2 leaves the other half of its register alone.
    pub keeps_high_half: bool,
    /// VGPRs are allocated in multiples of this, in a wave of 64 lanes.
    pub vgpr_granule: u16,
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

const GCN: Features = Features {
    wave32: false,
    agprs: false,
    unified_vgprs: false,
    packed_workitem_ids: false,
    architected_scratch: false,
    kernarg_preload: false,
    ocp_fp8: false,
    keeps_high_half: false,
    vgpr_granule: 4,
    vgprs_per_simd: 256,
    waves_per_simd: 10,
    simds_per_cu: 4,
    lds_bytes: 64 << 10,
    lds_granule: 512,
};
const CDNA1: Features = Features { agprs: true, ..GCN };
const CDNA2: Features = Features {
    unified_vgprs: true,
    packed_workitem_ids: true,
    kernarg_preload: true,
    vgpr_granule: 8,
    vgprs_per_simd: 512,
    waves_per_simd: 8,
    ..CDNA1
};
const CDNA3: Features = Features { architected_scratch: true, ..CDNA2 };
const CDNA4: Features =
    Features { ocp_fp8: true, lds_bytes: 160 << 10, lds_granule: 1280, ..CDNA3 };
const RDNA1: Features = Features {
    wave32: true,
    keeps_high_half: true,
    vgprs_per_simd: 512,
    waves_per_simd: 20,
    simds_per_cu: 2,
    ..GCN
};
const RDNA2: Features = Features { waves_per_simd: 16, ..RDNA1 };
const RDNA3: Features = Features { packed_workitem_ids: true, architected_scratch: true, ..RDNA2 };
const RDNA4: Features = Features { ocp_fp8: true, ..RDNA3 };

impl Arch {
    /// The architecture's row in the table of features.
    pub const fn features(self) -> &'static Features {
        match self {
            Self::EarlyGcn | Self::Gcn5 => &GCN,
            Self::Cdna1 => &CDNA1,
            Self::Cdna2 => &CDNA2,
            Self::Cdna3 => &CDNA3,
            Self::Cdna4 => &CDNA4,
            Self::Rdna1 => &RDNA1,
            Self::Rdna2 => &RDNA2,
            Self::Rdna3 | Self::Rdna3_5 => &RDNA3,
            Self::Rdna4 | Self::Gfx125 => &RDNA4,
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
            pub const fn arch(self) -> Arch {
                match self {
                    $(Self::$variant => Arch::$arch,)*
                }
            }
        }
    };
}

targets! {
    Gfx900 "gfx900" 0x2c Gcn5;
    Gfx906 "gfx906" 0x2f Gcn5;
    Gfx908 "gfx908" 0x30 Cdna1;
    Gfx90a "gfx90a" 0x3f Cdna2;
    Gfx942 "gfx942" 0x4c Cdna3;
    Gfx950 "gfx950" 0x4f Cdna4;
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

    /// The features of the target's architecture.
    pub const fn features(self) -> &'static Features {
        self.arch().features()
    }
}
