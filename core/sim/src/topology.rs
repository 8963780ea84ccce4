//! The shape of a GPU: XCDs, shader engines and compute units.

use rocjitsu_isa::Target;

use crate::error::Error;

/// The most XCDs of a topology.
pub const MAX_XCDS: usize = 32;
/// The most compute units of a topology.
pub const MAX_CUS: usize = 1024;

/// The shape of a GPU.
///
/// Compute units are numbered as the bits of a CU mask are: consecutive numbers go round the XCDs,
/// then round the engines. The first `enabled_cus` of them exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topology {
    /// The processor.
    pub target: Target,
    /// Dies, each with a command processor.
    pub xcds: u32,
    /// Shader engines in an XCD.
    pub engines_per_xcd: u32,
    /// Compute units in a shader engine.
    pub cus_per_engine: u32,
    /// Compute units that take work.
    pub enabled_cus: u32,
}

/// Where a compute unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CuLocation {
    /// Its XCD.
    pub xcd: u32,
    /// Its engine within the XCD.
    pub engine: u32,
    /// Its place within the engine.
    pub cu: u32,
}

/// A product's topology.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// The short name, in lower case.
    pub name: &'static str,
    /// The name that it is sold under.
    pub product: &'static str,
    /// Its memory, in GiB. For an APU this is a usual share of the host's.
    pub memory_gib: u32,
    /// Its shape.
    pub topology: Topology,
}

const fn preset(
    name: &'static str,
    product: &'static str,
    target: Target,
    [xcds, engines_per_xcd, cus_per_engine]: [u32; 3],
    enabled_cus: u32,
    memory_gib: u32,
) -> Preset {
    let topology = Topology { target, xcds, engines_per_xcd, cus_per_engine, enabled_cus };
    Preset { name, product, memory_gib, topology }
}

/// The products that have presets. A target's name means the first with that target.
pub const PRESETS: &[Preset] = &[
    preset("mi25", "Radeon Instinct MI25", Target::Gfx900, [1, 4, 16], 64, 16),
    preset("mi50", "AMD Instinct MI50", Target::Gfx906, [1, 4, 16], 60, 32),
    preset("mi100", "AMD Instinct MI100", Target::Gfx908, [1, 8, 16], 120, 32),
    preset("mi210", "AMD Instinct MI210", Target::Gfx90a, [1, 8, 14], 104, 64),
    preset("mi300x", "AMD Instinct MI300X", Target::Gfx942, [8, 4, 10], 304, 192),
    preset("mi350x", "AMD Instinct MI350X", Target::Gfx950, [8, 4, 8], 256, 288),
    preset("rx5700xt", "AMD Radeon RX 5700 XT", Target::Gfx1010, [1, 2, 20], 40, 8),
    preset("v520", "AMD Radeon Pro V520", Target::Gfx1011, [1, 2, 20], 36, 8),
    preset("rx5500xt", "AMD Radeon RX 5500 XT", Target::Gfx1012, [1, 1, 24], 22, 8),
    preset("bc250", "AMD BC-250", Target::Gfx1013, [1, 2, 20], 24, 16),
    preset("rx6900xt", "AMD Radeon RX 6900 XT", Target::Gfx1030, [1, 4, 20], 80, 16),
    preset("rx6700xt", "AMD Radeon RX 6700 XT", Target::Gfx1031, [1, 2, 20], 40, 12),
    preset("rx6600xt", "AMD Radeon RX 6600 XT", Target::Gfx1032, [1, 2, 16], 32, 8),
    preset("vangogh", "AMD Custom GPU 0405", Target::Gfx1033, [1, 1, 8], 8, 16),
    preset("rx6500xt", "AMD Radeon RX 6500 XT", Target::Gfx1034, [1, 1, 16], 16, 4),
    preset("680m", "AMD Radeon 680M", Target::Gfx1035, [1, 1, 12], 12, 16),
    preset("raphael", "AMD Radeon Graphics", Target::Gfx1036, [1, 1, 2], 2, 16),
    preset("rx7900xtx", "AMD Radeon RX 7900 XTX", Target::Gfx1100, [1, 6, 16], 96, 24),
    preset("rx7800xt", "AMD Radeon RX 7800 XT", Target::Gfx1101, [1, 3, 20], 60, 16),
    preset("rx7600", "AMD Radeon RX 7600", Target::Gfx1102, [1, 2, 16], 32, 8),
    preset("780m", "AMD Radeon 780M", Target::Gfx1103, [1, 1, 12], 12, 16),
    preset("890m", "AMD Radeon 890M", Target::Gfx1150, [1, 1, 16], 16, 16),
    preset("8060s", "AMD Radeon 8060S", Target::Gfx1151, [1, 2, 20], 40, 64),
    preset("860m", "AMD Radeon 860M", Target::Gfx1152, [1, 1, 8], 8, 16),
    preset("820m", "AMD Radeon 820M", Target::Gfx1153, [1, 1, 4], 2, 16),
    preset("rx9060xt", "AMD Radeon RX 9060 XT", Target::Gfx1200, [1, 2, 16], 32, 16),
    preset("rx9070xt", "AMD Radeon RX 9070 XT", Target::Gfx1201, [1, 4, 16], 64, 16),
];

impl Preset {
    /// The preset for a product's or a target's name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let product = PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name));
        product.or_else(|| Self::of(Target::from_name(name)?))
    }

    /// A target's preset. The simulator runs the targets that have one.
    pub fn of(target: Target) -> Option<&'static Self> {
        PRESETS.iter().find(|preset| preset.topology.target == target)
    }
}

impl Topology {
    /// Checks the target and the counts.
    pub fn validate(&self) -> Result<(), Error> {
        Preset::of(self.target).ok_or(Error::UnsupportedTarget)?;
        let cus =
            self.xcds.saturating_mul(self.engines_per_xcd).saturating_mul(self.cus_per_engine);
        let valid = (1..=MAX_XCDS as u32).contains(&self.xcds)
            && cus <= MAX_CUS as u32
            && (self.xcds..=cus).contains(&self.enabled_cus);
        valid.then_some(()).ok_or(Error::InvalidTopology)
    }

    /// Where the compute unit with this number is.
    pub fn locate(&self, number: u32) -> CuLocation {
        let xcds = self.xcds.max(1);
        let engines = self.engines_per_xcd.max(1);
        let within = number / xcds;
        CuLocation { xcd: number % xcds, engine: within % engines, cu: within / engines }
    }
}
