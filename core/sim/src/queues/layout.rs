//! What each workgroup of a dispatch needs.

/// The most observers of a VM.
pub const MAX_OBSERVERS: usize = 12;
/// The most waves of a workgroup.
pub const MAX_WAVES: usize = 32;
/// The most named barriers of a workgroup. They are numbered from 1.
pub const MAX_NAMED_BARRIERS: usize = 16;

/// The resources of each workgroup of a dispatch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkgroupLayout {
    /// Its waves.
    pub waves: u32,
    /// A wave's lanes.
    pub lanes: u32,
    /// A wave's VGPRs. Its AGPRs follow them.
    pub vgprs: u16,
    /// A wave's VGPRs and AGPRs.
    pub registers: u16,
    /// Its LDS.
    pub lds_bytes: u32,
    /// One lane's scratch.
    pub scratch_bytes: u32,
    /// Its named barriers.
    pub named_barriers: u8,
    /// Its waves can copy between memory and LDS while they go on.
    pub has_async_copies: bool,
    /// It runs under a debugger.
    pub is_debugged: bool,
    /// The state that a debugger and observers keep of it.
    pub observer_bytes: usize,
}
