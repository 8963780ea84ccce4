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

impl Topology {
    /// Checks the counts.
    pub fn validate(&self) -> Result<(), Error> {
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
