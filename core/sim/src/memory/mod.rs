//! Guest memory: regions of GPU addresses, each backed by the caller's bytes.

mod arena;
mod journal;
mod last_word;
mod page_fault;
mod pointer;
mod region;
mod scratch;
mod shadow;
mod table;
mod view;

pub use rocjitsu_semantics::places::{PRIVATE_APERTURE, SHARED_APERTURE};

pub use self::arena::{Allocation, Arena, LINE_BYTES};
pub use self::journal::Journal;
pub use self::last_word::may_update_part;
pub use self::page_fault::{HostPages, PageFaultHandler};
#[cfg(target_arch = "x86_64")]
pub use self::pointer::AvxQuad;
pub use self::pointer::{GuestPtr, Quad, Unit};
pub use self::region::{Permission, Region};
pub use self::scratch::ScratchAddress;
pub use self::shadow::Shadow;
pub use self::table::RegionTable;
pub use self::view::{FAULT_WORD_WRITE, Hint, MemoryView};

/// Where every workgroup sees the memory behind its own scratch. A buffer resource must be able
/// to hold this address, so it has 48 bits.
pub const SCRATCH_BASE: u64 = 0xf000_0000_0000;
/// Where the VM keeps the packets and arguments of one-call launches.
pub const LAUNCH_BASE: u64 = SCRATCH_BASE + (1 << 32);
/// The start of each 4 GiB that no region may overlap.
pub const RESERVED: [u64; 4] = [SCRATCH_BASE, LAUNCH_BASE, SHARED_APERTURE, PRIVATE_APERTURE];

/// One of the memories that a wave can access.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the hardware's names")]
pub enum Segment {
    Global,
    Lds,
    Scratch,
}
